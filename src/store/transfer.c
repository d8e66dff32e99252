#include "store/transfer.h"

#include "base/array.h"
#include "base/error.h"
#include "base/path.h"
#include "game/catalog.h"
#include "store/bundle.h"
#include "store/replays/replay_file.h"
#include "store/replays/replay_list.h"
#include "store/scores/scores.h"

#define IN_REPLAYS REPLAYS_NAME "/"
#define IN_STAGES STAGES_NAME "/"

_Static_assert(sizeof IN_REPLAYS + WAITING_NAME_SIZE <= BUNDLE_NAME_SIZE, "every name fits");

/* One that every system takes for a file in the folder itself. */
static bool is_plain_name(const char *name) {
    for (const char *letter = name; *letter; letter++) {
        if ((uint8_t)*letter < ' ' || SDL_strchr("/\\:*?\"<>|", *letter)) {
            return false;
        }
    }
    return SDL_strlen(name) < WAITING_NAME_SIZE;
}

static bool is_replay_name(const char *name) {
    return is_plain_name(name) && path_has_extension(name, ".hlr");
}

static bool is_stage_name(const char *name) {
    return is_plain_name(name) && catalog_is_own(name) &&
           SDL_strcmp(store_folder_of(name), STAGES_NAME) == 0;
}

/* ---- Out ------------------------------------------------------------------------------------ */

typedef struct packing {
    const store *from;
    bundle_writer bundle;
} packing;

static void pack_and_free(packing *state, const char *name, bytes file) {
    bundle_add(&state->bundle, name, file);
    SDL_free(file.data);
}

static void pack(packing *state, const char *name, bytes file) {
    char inside[BUNDLE_NAME_SIZE];
    SDL_snprintf(inside, sizeof inside, "%s/%s", store_folder_of(name),
                 is_plain_name(name) ? name : "run.hlr");
    bundle_add(&state->bundle, inside, file);
}

static void pack_saved(void *context, const char *folder, const char *name) {
    packing *state = context;
    bool is_replay = path_has_extension(name, ".hlr");
    if (state->bundle.failed || !(is_replay || is_stage_name(name)) ||
        !span_ends(span_of(folder), store_folder_of(name))) {
        return;
    }
    bytes file;
    read_status status = is_replay ? file_read(store_replay_path(state->from, name).text,
                                               REPLAY_MAX_FILE_SIZE, &file)
                                   : store_read_stage_file(state->from, name, &file);
    /* Another copy of the game may just have removed it, and an oversized one is no replay. */
    if (status == READ_OK || status == READ_FAILED) {
        pack(state, name, file);
    }
    if (status == READ_FAILED) {
        error_about("%s", name);
    }
    SDL_free(file.data);
}

static void pack_folder(packing *state, const char *name) {
    data_path folder = data_folder_path(&state->from->folder, name);
    if (folder_exists(folder.text) && !folder_list(folder.text, pack_saved, state)) {
        state->bundle.failed = true;
    }
}

bytes transfer_export(const store *from) {
    packing state = {.from = from};
    pack_and_free(&state, SCORES_NAME, scores_encode(&from->tables));
    pack_and_free(&state, PROGRESS_NAME, progress_encode(&from->reached));
    pack_folder(&state, REPLAYS_NAME);
    pack_folder(&state, STAGES_NAME);
    for (int i = 0; i < from->waiting_count; i++) {
        pack(&state, from->waiting[i].name, from->waiting[i].file);
    }
    return bundle_finish(&state.bundle);
}

/* ---- From store to store -------------------------------------------------------------------- */

static bool queue_copy(store *into, waiting_file waiting) {
    waiting.file = bytes_copy(waiting.file);
    return waiting.file.data && store_queue(into, waiting);
}

static bool merge_records(store *into, const store *from) {
    bool merged = scores_merge(&into->tables, &from->tables);
    for (int i = 0; merged && i < from->reached.count; i++) {
        merged = progress_merge(&into->reached, from->reached.entries[i]);
    }
    into->scores_wait = true;
    into->progress_waits |= from->reached.count > 0;
    return merged;
}

/* A last run gives way only to a later one. */
static bool is_outdated(const store *into, const waiting_file *arriving) {
    const waiting_file *known = store_find_waiting(into, arriving->name);
    return known && known->run.played_at > arriving->run.played_at;
}

bool transfer_unsaved(store *into, const store *from) {
    bool copied = merge_records(into, from);
    for (int i = 0; copied && i < from->waiting_count; i++) {
        copied = is_outdated(into, &from->waiting[i]) || queue_copy(into, from->waiting[i]);
    }
    return copied;
}

/* ---- In ------------------------------------------------------------------------------------- */

typedef struct unpacking {
    const store *into;
    store arrived; /* it has no folder */
} unpacking;

/* What the store has under that name, saved or not. Nothing there is READ_MISSING. */
static read_status find_namesake(const unpacking *state, const char *name, run_summary *run) {
    const waiting_file *waiting = store_find_waiting(&state->arrived, name);
    waiting = waiting ? waiting : store_find_waiting(state->into, name);
    replay saved = {0};
    read_status status =
        waiting ? READ_OK : replay_load(&saved, store_replay_path(state->into, name).text);
    *run = waiting ? waiting->run : saved.run;
    replay_clear(&saved);
    return status;
}

/* Whether it is wanted. One whose name is taken by another run is given that of a kept replay. */
static bool find_name(const unpacking *state, waiting_file *arriving, bool is_readable) {
    run_summary namesake;
    read_status status = find_namesake(state, arriving->name, &namesake);
    if (status == READ_MISSING || !is_readable) {
        return status == READ_MISSING;
    }
    if (status == READ_OK && run_is_same(&namesake, &arriving->run)) {
        return false;
    }
    if (status == READ_OK && SDL_strcmp(arriving->name, LAST_REPLAY_NAME) == 0) {
        return arriving->run.played_at >= namesake.played_at;
    }
    if (!arriving->needs_place) {
        run_kept_name(&arriving->run, arriving->name);
    }
    return true;
}

/* One that this release cannot read is carried all the same: a later one may. */
static read_status unpack_replay(unpacking *state, const char *name, bytes file) {
    replay recording = {0};
    bool is_readable = replay_parse(&recording, file.data, file.size) == READ_OK;
    waiting_file arriving = {.file = file, .run = recording.run};
    replay_clear(&recording);
    run_file_name(&arriving.run, arriving.name);
    arriving.needs_place = is_readable && SDL_strcmp(arriving.name, name) == 0;
    SDL_strlcpy(arriving.name, name, sizeof arriving.name);
    bool taken = !find_name(state, &arriving, is_readable) || queue_copy(&state->arrived, arriving);
    return taken ? READ_OK : READ_FAILED;
}

/* Its name is its hash, so one that is here already can only be the same, or better. */
static read_status unpack_stage_file(unpacking *state, const char *name, bytes file) {
    bytes known = {0};
    read_status status = store_read_stage_file(state->into, name, &known);
    SDL_free(known.data);
    if (status == READ_OK) {
        return READ_OK;
    }
    waiting_file arriving = {.file = file};
    SDL_strlcpy(arriving.name, name, sizeof arriving.name);
    return queue_copy(&state->arrived, arriving) ? READ_OK : READ_FAILED;
}

static read_status unpack(void *context, const char *name, bytes file) {
    unpacking *state = context;
    read_status status = READ_NEWER;
    if (SDL_strcmp(name, SCORES_NAME) == 0) {
        status = scores_parse(&state->arrived.tables, file.data, file.size);
    } else if (SDL_strcmp(name, PROGRESS_NAME) == 0) {
        status = progress_parse(&state->arrived.reached, file.data, file.size);
    } else if (span_starts(span_of(name), IN_REPLAYS) &&
               is_replay_name(name + sizeof IN_REPLAYS - 1)) {
        status = unpack_replay(state, name + sizeof IN_REPLAYS - 1, file);
    } else if (span_starts(span_of(name), IN_STAGES) &&
               is_stage_name(name + sizeof IN_STAGES - 1)) {
        status = unpack_stage_file(state, name + sizeof IN_STAGES - 1, file);
    } else {
        error_set("this release has no place for it");
    }
    if (status != READ_OK) {
        error_about("%s", name);
    }
    return status;
}

static int count_placed(const scores *tables, const scores *runs) {
    int count = 0;
    for (int i = 0; i < runs->count; i++) {
        count += scores_place(tables, &runs->runs[i]) > 0;
    }
    return count;
}

bool transfer_import(store *into, bytes file, int *new_runs) {
    unpacking state = {.into = into};
    bool imported = bundle_read(file, unpack, &state) == READ_OK;
    if (imported) {
        int known = count_placed(&into->tables, &state.arrived.tables);
        imported = transfer_unsaved(into, &state.arrived);
        *new_runs = count_placed(&into->tables, &state.arrived.tables) - known;
    }
    store_release(&state.arrived);
    if (imported) {
        store_save(into);
    }
    return imported;
}
