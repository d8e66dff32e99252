#include "app/sharing.h"

#include "app/play/career.h"
#include "app/screens/run_labels.h"
#include "app/screens/screens.h"
#include "base/error.h"
#include "base/path.h"
#include "game/catalog.h"
#include "sprites/image.h"
#include "stages/kept.h"
#include "stages/merging.h"
#include "stages/parcel.h"
#include "store/bundle.h"
#include "store/calendar.h"
#include "store/replays/replay_file.h"
#include "store/transfer.h"

#include <time.h>

/* In bytes of a file: work on one that large takes long enough to be noticed. */
enum { MANY_SCORES = 32 << 10, LARGE_EXPORT = 128 << 10 };

static void tell_of_file(app *host, const char *done, const char *name) {
    char message[NOTICE_SIZE];
    SDL_snprintf(message, sizeof message, "%s %s", done, name);
    app_tell(host, message, false);
}

/* ---- The line ------------------------------------------------------------------------------- */

shared_line sharing_line(const app *host, const run_summary *run, const painted_stage *flown) {
    const run_id *id = &run->id;
    label seed =
        label_of(" · %sseed %llu", run->chosen_seed ? "chosen " : "", (unsigned long long)id->seed);
    label choices = id->ship[0] ? label_of(" · %s · %s", id->level, id->ship) : (label){""};
    shared_line line;
    SDL_snprintf(line.text, sizeof line.text, "Hairline · %s%s%s · %s%s%s",
                 flown ? parcel_title(flown) : label_stage_of(&host->data, id).text, choices.text,
                 run_id_has_seed(id) ? seed.text : "", label_score(id, run->score).text,
                 run_id_is_endless(id) ? "" : " points", run_is_ranked(run) ? "" : " (not ranked)");
    return line;
}

/* As a page's query, or as flags. No link can hold a player's picture. */
static shared_line way_to_stage(const run_id *id, bool is_link) {
    label seed = label_of("%llu", (unsigned long long)id->seed);
    const char *const pairs[][2] = {
        {"seed", run_id_has_seed(id) ? seed.text : ""}, {"ship", id->ship}, {"level", id->level}};
    shared_line way = {""};
    if (catalog_is_own(id->stage)) {
        return way;
    }
    SDL_snprintf(way.text, sizeof way.text, is_link ? "?stage=%s" : " · hairline --stage %s",
                 id->stage);
    for (size_t i = 0; i < SDL_arraysize(pairs); i++) {
        if (pairs[i][1][0]) {
            SDL_strlcat(way.text,
                        label_of(is_link ? "&%s=%s" : " --%s %s", pairs[i][0], pairs[i][1]).text,
                        sizeof way.text);
        }
    }
    return way;
}

void sharing_copy(app *host, const char *text, const char *done) {
    if (text && SDL_SetClipboardText(text) == 0) {
        app_tell(host, done, false);
    } else {
        error_about("Cannot copy");
        app_report(host, SDL_GetError());
    }
}

void sharing_copy_line(app *host, const run_summary *run, const painted_stage *flown) {
    shared_line line = sharing_line(host, run, flown);
    shared_line way = way_to_stage(&run->id, host->given.browser != NULL);
    if (host->given.browser) {
        host->given.browser->copy_link(line.text, way.text);
        return;
    }
    SDL_strlcat(line.text, way.text, sizeof line.text);
    sharing_copy(host, line.text, "Copied");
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

typedef struct exporting {
    app *host;
    int parts;
    char outcome[NOTICE_SIZE];
} exporting;

static bool put_part(void *context, bytes part) {
    exporting *state = context;
    label stem = state->parts++ == 0 ? stem_of_today()
                                     : label_of("%s-part-%d", stem_of_today().text, state->parts);
    bool is_put =
        sharing_put_file(state->host, (file_title){"exports", stem.text, BUNDLE_EXTENSION}, part,
                         state->outcome, sizeof state->outcome);
    SDL_free(part.data);
    return is_put;
}

static void export_all(app *host, long_work *work) {
    exporting state = {.host = host};
    (void)work;
    store_refresh(&host->data);
    if (!transfer_export_parts(&host->data, BUNDLE_MAX_SIZE, put_part, &state)) {
        error_about("Cannot save your progress");
        app_report(host, SDL_GetError());
        return;
    }
    kept_list kept = {0};
    kept_list_read(&kept, &host->data);
    if (kept.count > 0) {
        SDL_strlcat(state.outcome, ", with all of Your pictures in it", sizeof state.outcome);
    }
    kept_list_clear(&kept);
    if (state.parts > 1) {
        SDL_strlcat(state.outcome,
                    label_of(", the last of %d parts. Import them all.", state.parts).text,
                    sizeof state.outcome);
    }
    app_tell(host, state.outcome, state.parts > 1);
}

void sharing_export(app *host) {
    long_work work = {"EXPORTING", .finish = export_all};
    SDL_strlcpy(work.path, data_folder_path(&host->data.folder, SCORES_NAME).text,
                sizeof work.path);
    screen_work(host, &work, MANY_SCORES);
}

static void save_wrapped(app *host, const replay *recording) {
    char name[RUN_FILE_NAME_SIZE];
    if (host->given.browser) {
        run_file_name(&recording->run, name);
        hand_over(host, "the replay", (file_title){"", name, ""}, replay_encode(recording));
        return;
    }
    run_kept_name(&recording->run, name);
    store_keep_replay(&host->data, recording);
    if (!waiting_find(&host->data.waiting, name)) {
        tell_of_file(host, "Saved", store_replay_path(&host->data, name).text);
    } else if (!host->data.is_stuck) {
        app_tell(host, "It will be saved once another copy of the game has finished.", false);
    }
}

void sharing_save_replay(app *host, const replay *recording, const painted_stage *flown) {
    replay wrapped;
    if (parcel_wrap(&wrapped, recording, flown)) {
        save_wrapped(host, &wrapped);
    } else {
        app_report(host, SDL_GetError());
    }
    SDL_free(wrapped.stage.data);
}

void sharing_save_map(app *host, const painted_stage *drawn) {
    stage_text text = stage_text_default();
    text.plan = drawn->text.plan;
    hand_over(host, "the map's text", (file_title){"maps", "drawing", ".ini"},
              stage_text_print(&text));
    hand_over(host, "the map", (file_title){"maps", "drawing", ".png"},
              image_encode_png(drawn->pixels));
}

/* ---- What comes in -------------------------------------------------------------------------- */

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

static bool merge(app *host, const char *path, stage_merger *merge_stage, arrivals *news) {
    bytes file;
    bool merged = file_read(path, BUNDLE_MAX_SIZE, &file) == READ_OK &&
                  transfer_import(&host->data, file, merge_stage, news);
    SDL_free(file.data);
    if (!merged) {
        error_about("Cannot import %s", path_file_name(path));
        app_report(host, SDL_GetError());
    }
    return merged;
}

/* What has been merged is saved, and takes effect. */
static void settle(app *host) {
    store_save(&host->data);
    career_recall_choices(&host->data, &host->choices);
    if (host->top->kind->uncover) {
        host->top->kind->uncover(host->top);
    }
}

bool sharing_merge_file(app *host, const char *path, int *new_runs) {
    arrivals news = {0};
    bool merged = merge(host, path, NULL, &news);
    *new_runs = news.runs;
    settle(host);
    return merged;
}

/* The first step merges, and the others write. */
static bool import_some(app *host, long_work *work) {
    meter *done = &work->done;
    if (done->whole > 0) {
        done->part = store_write_ahead(&host->data, done->part);
    } else if (!merge(host, work->path, stage_merge_file, &work->news)) {
        work->has_failed = true;
        return false;
    }
    done->whole = host->data.waiting.count;
    return done->part < done->whole;
}

static label counted(int count, const char *thing) {
    return label_of("%d %s%s", count, thing, count == 1 ? "" : "s");
}

static void finish_import(app *host, long_work *work) {
    const arrivals *news = &work->news;
    char message[NOTICE_SIZE];
    if (work->has_failed) {
        return;
    }
    if (news->stages > 0) {
        store_save(&host->data); /* or each read would search all the files that waited */
        stage_settle_drawings(&host->data);
    }
    settle(host);
    label displaced = label_of(" %s of yours fell off a table. See Replays.",
                               counted(news->displaced, "run").text);
    SDL_snprintf(message, sizeof message, "Progress imported, and merged with yours: %s, and %s.%s",
                 counted(news->runs, "new score").text,
                 news->stages > 0 ? "new or changed stages" : "no new stage",
                 news->displaced > 0 ? displaced.text : "");
    app_tell(host, message, news->displaced > 0);
}

void sharing_import(app *host, const char *path) {
    long_work work = {"IMPORTING", import_some, .finish = finish_import};
    SDL_strlcpy(work.path, path, sizeof work.path);
    screen_work(host, &work, LARGE_EXPORT);
}
