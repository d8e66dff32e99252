#include "store/transfer.h"

#include "base/error.h"
#include "base/path.h"
#include "store/bundle.h"
#include "store/replay_file.h"
#include "store/replay_list.h"
#include "store/scores_file.h"

#define IN_REPLAYS REPLAYS_NAME "/"

_Static_assert(sizeof IN_REPLAYS + REPLAY_NAME_SIZE <= BUNDLE_NAME_SIZE, "every name fits");

/* One that every system takes for a replay's file in the folder itself. */
static bool is_replay_name(const char *name) {
    for (const char *letter = name; *letter; letter++) {
        if ((uint8_t)*letter < ' ' || SDL_strchr("/\\:*?\"<>|", *letter)) {
            return false;
        }
    }
    return path_has_extension(name, ".hlr") && SDL_strlen(name) < REPLAY_NAME_SIZE;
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

static void pack_replay(packing *state, const char *name, bytes file) {
    char inside[BUNDLE_NAME_SIZE];
    SDL_snprintf(inside, sizeof inside, IN_REPLAYS "%s", is_replay_name(name) ? name : "run.hlr");
    bundle_add(&state->bundle, inside, file);
}

static void pack_saved_replay(void *context, const char *folder, const char *name) {
    packing *state = context;
    (void)folder;
    if (state->bundle.failed || !path_has_extension(name, ".hlr")) {
        return;
    }
    bytes file;
    read_status status =
        file_read(store_replay_path(state->from, name).text, REPLAY_MAX_FILE_SIZE, &file);
    /* Another copy of the game may just have removed it, and an oversized one is no replay. */
    if (status == READ_OK || status == READ_FAILED) {
        pack_replay(state, name, file);
    }
    if (status == READ_FAILED) {
        error_about("%s", name);
    }
    SDL_free(file.data);
}

bytes transfer_export(const store *from) {
    packing state = {.from = from};
    pack_and_free(&state, SCORES_NAME, scores_encode(&from->tables));
    pack_and_free(&state, PROGRESS_NAME, progress_encode(&from->reached));
    data_path folder = store_replay_path(from, ".");
    if (folder_exists(folder.text) && !folder_list(folder.text, pack_saved_replay, &state)) {
        state.bundle.failed = true;
    }
    for (int i = 0; i < from->replay_count; i++) {
        pack_replay(&state, from->replays[i].name, from->replays[i].file);
    }
    return bundle_finish(&state.bundle);
}

/* ---- From store to store -------------------------------------------------------------------- */

static bool queue_copy(store *into, waiting_replay waiting) {
    uint8_t *copy = SDL_malloc(waiting.file.size + 1);
    if (!copy) {
        return error_out_of_memory();
    }
    waiting.file.data = SDL_memcpy(copy, waiting.file.data, waiting.file.size);
    return store_queue(into, waiting);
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
static bool is_outdated(const store *into, const waiting_replay *arriving) {
    const waiting_replay *known = store_find_waiting(into, arriving->name);
    return known && known->run.played_at > arriving->run.played_at;
}

bool transfer_unsaved(store *into, const store *from) {
    bool copied = merge_records(into, from);
    for (int i = 0; copied && i < from->replay_count; i++) {
        copied = is_outdated(into, &from->replays[i]) || queue_copy(into, from->replays[i]);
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
    const waiting_replay *waiting = store_find_waiting(&state->arrived, name);
    waiting = waiting ? waiting : store_find_waiting(state->into, name);
    replay saved = {0};
    read_status status =
        waiting ? READ_OK : replay_load(&saved, store_replay_path(state->into, name).text);
    *run = waiting ? waiting->run : saved.run;
    replay_clear(&saved);
    return status;
}

/* Whether it is wanted. One whose name is taken by another run is given that of a kept replay. */
static bool find_name(const unpacking *state, waiting_replay *arriving, bool is_readable) {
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
    waiting_replay arriving = {.file = file, .run = recording.run};
    replay_clear(&recording);
    run_file_name(&arriving.run, arriving.name);
    arriving.needs_place = is_readable && SDL_strcmp(arriving.name, name) == 0;
    SDL_strlcpy(arriving.name, name, sizeof arriving.name);
    bool taken = !find_name(state, &arriving, is_readable) || queue_copy(&state->arrived, arriving);
    return taken ? READ_OK : READ_FAILED;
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
