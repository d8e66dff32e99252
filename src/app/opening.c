#include "app/opening.h"

#include "app/screens/screens.h"
#include "app/sharing.h"
#include "base/error.h"
#include "base/path.h"
#include "sprites/image.h"
#include "stages/sources.h"
#include "store/bundle.h"
#include "store/replays/replay_file.h"
#include "store/replays/replay_link.h"

/* In bytes. Decoding and fitting it takes long enough to be noticed. */
enum { LARGE_PICTURE = 200 << 10 };

bool opening_is_progress(const char *path) {
    return bundle_is_at(path) || (path_has_extension(path, BUNDLE_EXTENSION) &&
                                  !replay_is_at(path) && !image_is_at(path));
}

bool opening_is_challenge(const char *path) {
    if (!replay_is_at(path)) {
        return replay_link_is_in(path) && !file_exists(path);
    }
    replay found = {0};
    bool is_challenge = replay_load(&found, path) == READ_OK && found.sender[0];
    replay_clear(&found);
    return is_challenge;
}

void opening_paste(app *host) {
    char *text = SDL_GetClipboardText();
    if (text && replay_link_is_in(text)) {
        screen_break_in(host, &SCREEN_CHALLENGE, text);
    } else {
        app_tell(host, "The clipboard holds no challenge. Copy the whole of a friend's link first.",
                 true);
    }
    SDL_free(text);
}

static void preview(app *host, long_work *work) {
    /* It may be another picture under an old name. */
    stage_watch_follow(&host->watch, NULL);
    screen_break_in(host, &SCREEN_PREVIEW, work->path);
}

static void open_picture(app *host, const char *path) {
    long_work work = {"OPENING", .finish = preview};
    SDL_strlcpy(work.path, path, sizeof work.path);
    screen_work(host, &work, LARGE_PICTURE);
}

/* A file is known by its contents. Where those say nothing, its name says whose error to show. */
void opening_take(app *host, const char *path) {
    const bool is_replay = replay_is_at(path);
    if (opening_is_challenge(path)) {
        screen_break_in(host, &SCREEN_CHALLENGE, path);
    } else if (opening_is_progress(path)) {
        sharing_import(host, path);
    } else if (!is_replay && stage_is_at(path)) {
        open_picture(host, path);
    } else if (is_replay || path_has_extension(path, ".hlr") || !file_is_ordinary(path)) {
        screen_break_in(host, &SCREEN_VIEWER, &(viewing){.path = path, .is_kept = true});
    } else {
        screen_interrupt(host->top);
        error_set("%s: it is not a picture, a replay or exported progress", path);
        app_report(host, SDL_GetError());
    }
}
