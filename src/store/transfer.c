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
           SDL_strcmp(name_of_folder(name), STAGES_NAME) == 0;
}

/* ---- Out ------------------------------------------------------------------------------------ */

typedef struct packing {
    const store *from;
    bundle_writer bundle;
    size_t part_size, records_size;
    export_taker *take;
    void *context;
    bool failed;
} packing;

static void pack_and_free(packing *state, const char *name, bytes file) {
    bundle_add(&state->bundle, name, file);
    SDL_free(file.data);
}

static void begin_part(packing *state) {
    state->bundle = (bundle_writer){0};
    pack_and_free(state, SCORES_NAME, scores_encode(&state->from->tables));
    pack_and_free(state, PROGRESS_NAME, progress_encode(&state->from->reached));
    state->records_size = state->bundle.file.size;
}

static void end_part(packing *state) {
    state->bundle.failed |= state->failed;
    bytes part = bundle_finish(&state->bundle);
    state->failed = !part.data || !state->take(state->context, part);
}

static void pack(packing *state, const char *name, bytes file) {
    char inside[BUNDLE_NAME_SIZE];
    SDL_snprintf(inside, sizeof inside, "%s/%s", name_of_folder(name),
                 is_plain_name(name) ? name : "run.hlr");
    size_t packed = state->bundle.file.size;
    if (packed > state->records_size && packed + file.size + 2 * sizeof inside > state->part_size) {
        end_part(state);
        begin_part(state);
    }
    bundle_add(&state->bundle, inside, file);
}

static void pack_saved(void *context, const char *folder, const char *name) {
    packing *state = context;
    bool is_replay = path_has_extension(name, ".hlr");
    if (state->failed || state->bundle.failed || !(is_replay || is_stage_name(name)) ||
        !span_ends(span_of(folder), name_of_folder(name)) ||
        waiting_find(&state->from->waiting, name)) {
        return;
    }
    bytes file;
    read_status status = store_read_file(state->from, name, &file);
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
        state->failed = true;
    }
}

bool transfer_export_parts(const store *from, size_t part_size, export_taker *take, void *context) {
    packing state = {.from = from, .part_size = part_size, .take = take, .context = context};
    begin_part(&state);
    pack_folder(&state, STAGES_NAME);
    pack_folder(&state, REPLAYS_NAME);
    EACH_WAITING(each, &from->waiting) {
        if (each->file.data) {
            pack(&state, each->name, each->file);
        }
    }
    end_part(&state);
    return !state.failed;
}

static bool keep_part(void *whole, bytes part) {
    *(bytes *)whole = part;
    return true;
}

bytes transfer_export(const store *from) {
    bytes whole = {0};
    transfer_export_parts(from, SIZE_MAX, keep_part, &whole);
    return whole;
}

/* ---- From store to store -------------------------------------------------------------------- */

static bool append_copy(store *into, waiting_file waiting) {
    waiting.file = waiting.is_removal ? waiting.file : bytes_copy(waiting.file);
    return (waiting.file.data || waiting.is_removal) && waiting_add(&into->waiting, waiting);
}

/* A last run gives way only to a later one. Any other name stands for one file. */
static bool is_wanted(const waiting_list *known, const waiting_file *arriving) {
    const waiting_file *namesake = waiting_find(known, arriving->name);
    return arriving->name[0] && (!namesake || namesake->run.played_at <= arriving->run.played_at);
}

bool transfer_unsaved(store *into, const store *from) {
    bool copied = scores_merge(&into->tables, &from->tables) &&
                  progress_merge_all(&into->reached, &from->reached);
    into->scores_wait = true;
    into->progress_waits |= from->reached.count > 0;
    /* Only those that waited before are searched, or thousands would each search thousands. */
    const int waited = into->waiting.count;
    for (int i = 0; copied && i < from->waiting.count; i++) {
        const waiting_list before = {into->waiting.files, .count = waited};
        copied = !is_wanted(&before, &from->waiting.files[i]) ||
                 append_copy(into, from->waiting.files[i]);
    }
    return copied;
}

/* ---- In ------------------------------------------------------------------------------------- */

typedef struct unpacking {
    const store *into;
    stage_merger *merge; /* NULL when recovering */
    arrivals news;
    store arrived; /* it has no folder */
} unpacking;

/* What the store has under that name, saved or not. Nothing there is READ_MISSING. */
static read_status find_namesake(const unpacking *state, const char *name, run_summary *run) {
    const waiting_file *waiting = waiting_find(&state->into->waiting, name);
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
    if (status == READ_OK && !state->merge && SDL_strcmp(arriving->name, LAST_REPLAY_NAME) == 0) {
        return arriving->run.played_at >= namesake.played_at;
    }
    if (SDL_strcmp(arriving->name, LAST_REPLAY_NAME) == 0 &&
        scores_place(&state->arrived.tables, &arriving->run) > 0) {
        return false;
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
    bool taken =
        !find_name(state, &arriving, is_readable) || append_copy(&state->arrived, arriving);
    return taken ? READ_OK : READ_FAILED;
}

bool transfer_take_file(const store *into, store *arrived, const char *file_name, bytes file) {
    waiting_file arriving = {.file = file};
    (void)into;
    SDL_strlcpy(arriving.name, file_name, sizeof arriving.name);
    return append_copy(arrived, arriving);
}

static read_status unpack_stage_file(unpacking *state, const char *name, bytes file) {
    stage_merger *merge = state->merge ? state->merge : transfer_take_file;
    bytes known = {0};
    const bool is_known =
        store_read_file(state->into, name, &known) == READ_OK && bytes_are_same(known, file);
    SDL_free(known.data);
    return is_known || merge(state->into, &state->arrived, name, file) ? READ_OK : READ_FAILED;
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

static int count_stages(const waiting_list *files) {
    int count = 0;
    EACH_WAITING(each, files) {
        count += path_has_extension(each->name, ".png") || stage_is_draft(each->name);
    }
    return count;
}

/* A number that can fall is the player's own word, and stands. Only the place may be taken on. */
static void yield_to_own(progress *arrived, const progress *own) {
    for (progress_entry *each = arrived->entries; each && each < arrived->entries + arrived->count;
         each++) {
        const progress_entry *known = progress_named(own, each->name);
        bool is_further =
            known && span_starts(span_of(each->name), "place.") && each->value > known->value;
        if (is_further) {
            each->time = SDL_max(each->time, known->time);
        } else if (known && (known->time > 0 || each->time > 0)) {
            *each = *known;
        }
    }
}

/* The replay of each run that the arriving ones are about to displace gets a kept name. */
static bool keep_displaced(unpacking *state) {
    const store *into = state->into;
    scores after = {0};
    bool kept = scores_merge(&after, &into->tables) && scores_merge(&after, &state->arrived.tables);
    for (int i = 0; kept && i < into->tables.count; i++) {
        waiting_file copy = {.run = into->tables.runs[i]};
        run_file_name(&copy.run, copy.name);
        if (scores_place(&after, &copy.run) == 0 &&
            store_read_file(into, copy.name, &copy.file) == READ_OK) {
            state->news.displaced++;
            run_kept_name(&copy.run, copy.name);
            kept = waiting_add(&state->arrived.waiting, copy);
        }
    }
    scores_clear(&after);
    return kept;
}

bool transfer_import(store *into, bytes file, stage_merger *merge, arrivals *news) {
    unpacking state = {.into = into, .merge = merge};
    store_refresh(into);
    bool imported = bundle_read(file, unpack, &state) == READ_OK;
    if (imported && merge) {
        yield_to_own(&state.arrived.reached, &into->reached);
        imported = keep_displaced(&state);
    }
    if (imported) {
        int known = count_placed(&into->tables, &state.arrived.tables);
        imported = transfer_unsaved(into, &state.arrived);
        *news = state.news;
        news->stages = count_stages(&state.arrived.waiting);
        news->runs = count_placed(&into->tables, &state.arrived.tables) - known;
    }
    store_release(&state.arrived);
    return imported;
}
