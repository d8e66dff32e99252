#include "app/sharing.h"

#include "base/error.h"
#include "base/path.h"
#include "sprites/image.h"
#include "store/bundle.h"
#include "store/calendar.h"
#include "store/replays/replay_file.h"
#include "store/transfer.h"

#include <time.h>

static void tell_of_file(app *host, const char *done, const char *name) {
    char message[NOTICE_SIZE];
    SDL_snprintf(message, sizeof message, "%s %s", done, name);
    app_tell(host, message, false);
}

/* ---- The line ------------------------------------------------------------------------------- */

shared_line sharing_line(const run_summary *run) {
    label seed = label_of(" · %sseed %llu", run->chosen_seed ? "chosen " : "",
                          (unsigned long long)run->id.seed);
    shared_line line;
    SDL_snprintf(line.text, sizeof line.text, "Hairline · %s%s · %s points%s",
                 run_id_title(&run->id), run_id_has_seed(&run->id) ? seed.text : "",
                 label_count(run->score).text, run_is_ranked(run) ? "" : " (not ranked)");
    return line;
}

/* As a page's query, or as flags. No link can hold a player's picture. */
static label way_to_stage(const run_id *id, bool is_link) {
    unsigned long long seed = id->seed;
    if (id->picture[0]) {
        return (label){""};
    }
    if (!run_id_has_seed(id)) {
        return label_of(is_link ? "?stage=%s" : " · hairline --stage %s", id->stage);
    }
    return label_of(is_link ? "?stage=%s&seed=%llu" : " · hairline --stage %s --seed %llu",
                    id->stage, seed);
}

void sharing_copy_line(app *host, const run_summary *run) {
    shared_line line = sharing_line(run);
    label way = way_to_stage(&run->id, host->given.browser != NULL);
    if (host->given.browser) {
        host->given.browser->copy_link(line.text, way.text);
        return;
    }
    SDL_strlcat(line.text, way.text, sizeof line.text);
    if (SDL_SetClipboardText(line.text) == 0) {
        app_tell(host, "Copied", false);
    } else {
        error_about("Cannot copy");
        app_report(host, SDL_GetError());
    }
}

/* ---- Files ---------------------------------------------------------------------------------- */

/* Under the first number that is free. */
static bool write_numbered(const data_folder *data, file_title title, bytes file, data_path *path) {
    int number = 0;
    do {
        label name = label_of("%s/%s-%03d%s", title.folder, title.stem, ++number, title.extension);
        *path = data_folder_path(data, name.text);
    } while (file_exists(path->text));
    return folder_make(data_folder_path(data, title.folder).text) &&
           file_write(path->text, file.data, file.size);
}

bool sharing_put_file(app *host, file_title title, bytes file, char *outcome, size_t room) {
    if (host->given.browser) {
        label name = label_of("%s%s", title.stem, title.extension);
        host->given.browser->download(name.text, file);
        SDL_snprintf(outcome, room, "Downloading %s", name.text);
        return true;
    }
    data_path path;
    bool is_written = write_numbered(&host->data.folder, title, file, &path);
    SDL_snprintf(outcome, room, "Saved %s", path.text);
    return is_written;
}

/* Frees the file, which without data is one that could not be made. */
static void hand_over(app *host, const char *what, file_title title, bytes file) {
    char outcome[NOTICE_SIZE];
    if (file.data && sharing_put_file(host, title, file, outcome, sizeof outcome)) {
        app_tell(host, outcome, false);
    } else {
        error_about("Cannot save %s", what);
        app_report(host, SDL_GetError());
    }
    SDL_free(file.data);
}

static label stem_of_today(void) {
    date today = date_from_time(time_as_local((int64_t)time(NULL)));
    return label_of("hairline-%u", (unsigned)date_seed(today));
}

void sharing_save_screenshot(app *host) {
    hand_over(host, "the screenshot", (file_title){"screenshots", stem_of_today().text, ".png"},
              image_encode_png(host->frame->surface));
}

void sharing_export(app *host) {
    store_refresh(&host->data);
    hand_over(host, "your progress",
              (file_title){"exports", stem_of_today().text, BUNDLE_EXTENSION},
              transfer_export(&host->data));
}

void sharing_save_replay(app *host, const replay *recording) {
    char name[RUN_FILE_NAME_SIZE];
    if (host->given.browser) {
        run_file_name(&recording->run, name);
        hand_over(host, "the replay", (file_title){"", name, ""}, replay_encode(recording));
        return;
    }
    run_kept_name(&recording->run, name);
    store_keep_replay(&host->data, recording);
    if (!store_find_waiting(&host->data, name)) {
        tell_of_file(host, "Saved", store_replay_path(&host->data, name).text);
    } else if (!host->data.is_stuck) {
        app_tell(host, "It will be saved once another copy of the game has finished.", false);
    }
}

void sharing_keep_replay(app *host, const replay *recording) {
    char usual[RUN_FILE_NAME_SIZE];
    char kept[RUN_FILE_NAME_SIZE];
    run_file_name(&recording->run, usual);
    run_kept_name(&recording->run, kept);
    if (!file_exists(store_replay_path(&host->data, usual).text) &&
        !file_exists(store_replay_path(&host->data, kept).text)) {
        store_keep_replay(&host->data, recording);
        if (!host->data.is_stuck) {
            app_tell(host, "Kept under Replays", false);
        }
    }
}

bool sharing_merge_file(app *host, const char *path, int *new_runs) {
    bytes file;
    bool merged = file_read(path, BUNDLE_MAX_SIZE, &file) == READ_OK &&
                  transfer_import(&host->data, file, new_runs);
    SDL_free(file.data);
    if (!merged) {
        error_about("Cannot import %s", path_file_name(path));
        app_report(host, SDL_GetError());
    }
    return merged;
}

void sharing_import(app *host, const char *path) {
    int new_runs = 0;
    if (sharing_merge_file(host, path, &new_runs)) {
        label message = label_of("Progress imported, and merged with yours: %d new score%s",
                                 new_runs, new_runs == 1 ? "" : "s");
        app_tell(host, message.text, false);
    }
}
