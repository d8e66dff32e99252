#include "app/opening.h"

#include "app/screens/screens.h"
#include "app/sharing.h"
#include "base/path.h"
#include "sprites/image.h"
#include "stages/sources.h"
#include "store/bundle.h"

/* In bytes. Decoding and fitting it takes long enough to be noticed. */
enum { LARGE_PICTURE = 200 << 10 };

bool opening_is_progress(const char *path) {
    return path_has_extension(path, BUNDLE_EXTENSION) || bundle_is_at(path);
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

void opening_take(app *host, const char *path) {
    if (opening_is_progress(path)) {
        sharing_import(host, path);
    } else if (stage_is_file_name(path) || image_format_at(path)) {
        open_picture(host, path);
    } else {
        screen_break_in(host, &SCREEN_VIEWER, &(viewing){.path = path, .is_kept = true});
    }
}
