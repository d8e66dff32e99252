#include "store/store.h"

#include "base/array.h"
#include "base/path.h"
#include "base/span.h"
#include "game/catalog.h"
#include "store/removal.h"
#include "store/replays/replay_file.h"
#include "store/replays/replay_list.h"
#include "store/scores/scores.h"

enum { WRITE_AHEAD_MS = 12 };

const char *store_folder_of(const char *name) {
    bool is_stage = path_has_extension(name, ".png") || path_has_extension(name, ".ini") ||
                    path_has_extension(name, DRAWING_EXTENSION);
    return is_stage ? STAGES_NAME : REPLAYS_NAME;
}

/* Within the data folder. */
static data_path place_of(const char *name) {
    data_path path;
    SDL_snprintf(path.text, sizeof path.text, "%s/%s", store_folder_of(name), name);
    return path;
}

data_path store_replay_path(const store *self, const char *name) {
    return data_folder_path(&self->folder, place_of(name).text);
}

/* ---- Reading -------------------------------------------------------------------------------- */

/* `file` is the caller's to free. */
static read_status read_settings(const store *self, settings *into, bytes *file, listener told) {
    read_status status =
        data_folder_read(&self->folder, SETTINGS_NAME, SETTINGS_MAX_FILE_SIZE, file);
    return status == READ_OK ? settings_parse(into, file->data, file->size, told) : status;
}

static read_status read_scores(const store *self, scores *into) {
    bytes file;
    read_status status = data_folder_read(&self->folder, SCORES_NAME, SCORES_MAX_FILE_SIZE, &file);
    status = status == READ_OK ? scores_parse(into, file.data, file.size) : status;
    SDL_free(file.data);
    return status;
}

static read_status read_progress(store *self) {
    bytes file;
    read_status status =
        data_folder_read(&self->folder, PROGRESS_NAME, PROGRESS_MAX_FILE_SIZE, &file);
    status = status == READ_OK ? progress_parse(&self->reached, file.data, file.size) : status;
    SDL_free(file.data);
    return status;
}

static bool is_being_removed(const void *owner, const run_summary *run) {
    return waiting_removes(&((const store *)owner)->waiting, run->id.stage);
}

void store_refresh(store *self) {
    uint64_t stamp = file_stamp(data_folder_path(&self->folder, SCORES_NAME).text);
    if (stamp != self->scores_stamp) {
        scores saved = {0};
        read_scores(self, &saved);
        scores_drop(&saved, is_being_removed, self);
        scores_merge(&self->tables, &saved);
        scores_clear(&saved);
        self->scores_stamp = stamp;
    }
    read_progress(self);
}

int store_sector_reached(const store *self, const stage *flown) {
    int64_t sector = progress_get(&self->reached, "reached", flown->name);
    sector = SDL_max(sector, flown == catalog_classic() ? self->tables.classic_sector : 0);
    return (int)SDL_min(sector, flown->last_start);
}

/* ---- Saving: each gives true when nothing is left to do ------------------------------------- */

static bool write_and_free(store *self, const char *name, bytes file) {
    bool written = data_folder_write(&self->folder, name, file);
    SDL_free(file.data);
    return written;
}

static bool save_settings(store *self) {
    bytes file;
    settings on_disk;
    read_status status = read_settings(self, &on_disk, &file, (listener){0});
    size_t kept = status == READ_OK ? file.size : 0;
    bool saved =
        data_folder_make_way(&self->folder, SETTINGS_NAME, status) &&
        write_and_free(self, SETTINGS_NAME,
                       settings_rewrite(file.data, kept, &self->saved_options, &self->options));
    SDL_free(file.data);
    if (saved) {
        self->saved_options = self->options;
        self->lacks_settings = false;
    }
    return saved;
}

static void drop_progress_of_removed(store *self) {
    int kept = 0;
    for (int i = 0; i < self->reached.count; i++) {
        const char *dot = SDL_strchr(self->reached.entries[i].name, '.');
        self->reached.entries[kept] = self->reached.entries[i];
        kept += !dot || !waiting_removes(&self->waiting, dot + 1);
    }
    self->reached.count = kept;
}

static bool save_progress(store *self) {
    read_status status = read_progress(self);
    drop_progress_of_removed(self);
    return data_folder_make_way(&self->folder, PROGRESS_NAME, status) &&
           write_and_free(self, PROGRESS_NAME, progress_encode(&self->reached));
}

static read_status check_old_replay(const store *self, const char *name) {
    replay old = {0};
    read_status status = replay_load(&old, store_replay_path(self, name).text);
    replay_clear(&old);
    return status;
}

typedef struct stage_file_name {
    char text[WAITING_NAME_SIZE];
} stage_file_name;

static stage_file_name stage_file(span stem, const char *extension) {
    stage_file_name name;
    SDL_snprintf(name.text, sizeof name.text, "%.*s%s", (int)stem.length, stem.text, extension);
    return name;
}

static bool is_saved(const store *self, const char *name) {
    return file_exists(store_replay_path(self, name).text);
}

/* A stage's text follows its picture, and a replay its stage's text. So whatever is on disk can be
 * used, however the saving ends. */
static bool must_wait(const store *self, const waiting_file *waiting) {
    const char *name = waiting->name;
    bool is_text = path_has_extension(name, ".ini");
    stage_file_name needed = is_text ? stage_file((span){name, path_stem_length(name)}, ".png")
                                     : stage_file(span_of(waiting->run.id.stage), ".ini");
    return catalog_is_own(needed.text) && !is_saved(self, needed.text) &&
           waiting_find(&self->waiting, needed.text);
}

/* A stage's files are named by what they hold, so one that is there may always be replaced. */
static bool write_file(store *self, const waiting_file *waiting) {
    if (waiting->needs_place && scores_place(&self->tables, &waiting->run) == 0) {
        return true;
    }
    data_path name = place_of(waiting->name);
    folder_make(data_folder_path(&self->folder, store_folder_of(waiting->name)).text);
    bool is_replay = path_has_extension(waiting->name, ".hlr");
    read_status status = is_replay ? check_old_replay(self, waiting->name) : READ_OK;
    return data_folder_make_way(&self->folder, name.text, status) &&
           data_folder_write(&self->folder, name.text, waiting->file);
}

static void save_file(store *self, waiting_file *waiting) {
    if (waiting->name[0] && !waiting->is_removal && !must_wait(self, waiting) &&
        write_file(self, waiting)) {
        waiting_forget(&self->waiting, waiting);
    }
}

/* True if no run on the tables is left without its replay. */
static bool save_files(store *self) {
    static const char *const IN_ORDER[] = {DRAWING_EXTENSION, ".png", ".ini", ".hlr"};
    bool tables_are_whole = true;
    for (size_t kind = 0; kind < SDL_arraysize(IN_ORDER); kind++) {
        EACH_WAITING(each, &self->waiting) {
            if (path_has_extension(each->name, IN_ORDER[kind])) {
                save_file(self, each);
                tables_are_whole &= !each->needs_place;
            }
        }
    }
    waiting_close_gaps(&self->waiting);
    return tables_are_whole;
}

/* One goes on waiting until the scores and the progress have been saved without it. */
static void carry_out_removals(store *self) {
    EACH_WAITING(waiting, &self->waiting) {
        if (waiting->is_removal && removal_delete_files(&self->folder, waiting->name) &&
            !self->scores_wait && !self->progress_waits) {
            waiting_forget(&self->waiting, waiting);
        }
    }
    waiting_close_gaps(&self->waiting);
}

typedef struct saving {
    const store *into;
    const scores *before;
} saving;

/* Its stage could not be saved, or another copy of the game has removed it. */
static bool lacks_its_stage(const void *context, const run_summary *run) {
    const saving *state = context;
    char name[RUN_FILE_NAME_SIZE];
    if (!catalog_is_own(run->id.stage) || scores_place(state->before, run) > 0) {
        return false;
    }
    run_file_name(run, name);
    return !is_saved(state->into, stage_file(span_of(run->id.stage), ".ini").text) &&
           !is_saved(state->into, name);
}

static void remove_displaced_replays(store *self, const scores *before) {
    for (int i = 0; i < before->count; i++) {
        if (scores_place(&self->tables, &before->runs[i]) == 0) {
            char name[RUN_FILE_NAME_SIZE];
            run_file_name(&before->runs[i], name);
            file_remove(store_replay_path(self, name).text);
        }
    }
}

/* Replays are written before the scores that name them, and those of the runs that lost their
 * places are removed last, so that a kill or a full disk leaves at worst one replay too many. */
static bool save_scores_and_replays(store *self) {
    scores before = {0};
    bool writable = data_folder_make_way(&self->folder, SCORES_NAME, read_scores(self, &before));
    scores_drop(&before, is_being_removed, self);
    if (writable && !scores_merge(&self->tables, &before)) {
        listener_tell(self->folder.told, "Cannot save %s: %s", SCORES_NAME, SDL_GetError());
        writable = false;
    }
    bool tables_are_whole = save_files(self);
    /* In the end a score without its replay beats no score. */
    if (writable && !tables_are_whole && !self->is_closing) {
        listener_tell(self->folder.told, "Cannot save %s without its replays", SCORES_NAME);
        writable = false;
    }
    if (writable) {
        scores_drop(&self->tables, lacks_its_stage, &(saving){self, &before});
    }
    bool saved = writable && write_and_free(self, SCORES_NAME, scores_encode(&self->tables));
    if (saved) {
        self->scores_stamp = file_stamp(data_folder_path(&self->folder, SCORES_NAME).text);
    }
    /* One that is displaced may be waiting under a kept name. */
    if (saved && self->waiting.count == self->waiting.removals) {
        remove_displaced_replays(self, &before);
    }
    scores_clear(&before);
    return saved;
}

/* It needs the lock. */
static void save_what_waits(store *self) {
    if (self->scores_wait) {
        self->scores_wait = !save_scores_and_replays(self);
    } else {
        save_files(self);
    }
    self->progress_waits = self->progress_waits && !save_progress(self);
    carry_out_removals(self);
    self->settings_wait = self->settings_wait && !save_settings(self);
}

static lock_status save(store *self, int patience_ms) {
    lock_status status = data_folder_lock(&self->folder, patience_ms);
    if (status == LOCK_TAKEN) {
        save_what_waits(self);
        data_folder_unlock(&self->folder);
    }
    if (status != LOCK_BUSY) {
        self->is_stuck = self->scores_wait || self->waiting.count > 0;
        self->has_told_why = store_is_waiting(self);
    }
    return status;
}

bool store_is_waiting(const store *self) {
    return self->settings_wait || self->scores_wait || self->progress_waits ||
           self->waiting.count > 0;
}

void store_retry(store *self) {
    listener told = self->folder.told;
    self->folder.told = self->has_told_why ? (listener){0} : told;
    save(self, 0);
    self->folder.told = told;
}

void store_save(store *self) {
    save(self, SAVE_PATIENCE_MS);
}

int store_write_ahead(store *self, int place) {
    if (data_folder_lock(&self->folder, 0) != LOCK_TAKEN) {
        return self->waiting.count;
    }
    uint64_t end = SDL_GetTicks64() + WRITE_AHEAD_MS;
    while (place < self->waiting.count && SDL_GetTicks64() < end) {
        save_file(self, &self->waiting.files[place++]);
    }
    data_folder_unlock(&self->folder);
    return place;
}

void store_save_settings(store *self) {
    self->settings_wait = true;
    store_save(self);
}

/* ---- Adding to what waits -------------------------------------------------------------------- */

static void forget_named(store *self, const char *name) {
    waiting_forget(&self->waiting, waiting_find(&self->waiting, name));
    waiting_close_gaps(&self->waiting);
}

static void queue_or_tell(store *self, const char *name, waiting_file added) {
    SDL_strlcpy(added.name, name, sizeof added.name);
    if (added.file.data) {
        forget_named(self, name);
    }
    if (!added.file.data || !waiting_add(&self->waiting, added)) {
        listener_tell(self->folder.told, "Cannot save %s: %s", name, SDL_GetError());
    }
}

static void queue_replay(store *self, const replay *recording, const char *name, bool needs_place) {
    waiting_file added = {
        .file = replay_encode(recording), .needs_place = needs_place, .run = recording->run};
    queue_or_tell(self, name, added);
}

void store_keep_replay(store *self, const replay *recording) {
    char name[RUN_FILE_NAME_SIZE];
    run_kept_name(&recording->run, name);
    queue_replay(self, recording, name, false);
    store_save(self);
}

void store_keep_stage_file(store *self, const char *name, bytes file) {
    forget_named(self, stage_file((span){name, path_stem_length(name)}, "").text);
    queue_or_tell(self, name, (waiting_file){.file = file});
}

typedef struct stage_listing {
    const store *from;
    folder_visitor *visit;
    void *context;
} stage_listing;

static void list_unless_removed(void *context, const char *folder, const char *name) {
    const stage_listing *listing = context;
    const store *self = listing->from;
    if (catalog_is_own(name) && SDL_strcmp(store_folder_of(name), STAGES_NAME) == 0 &&
        !waiting_removes(&self->waiting,
                         stage_file((span){name, path_stem_length(name)}, "").text)) {
        listing->visit(listing->context, folder, name);
    }
}

void store_list_stage_files(const store *self, folder_visitor *visit, void *context) {
    stage_listing listing = {self, visit, context};
    folder_list(data_folder_path(&self->folder, STAGES_NAME).text, list_unless_removed, &listing);
    EACH_WAITING(each, &self->waiting) {
        list_unless_removed(&listing, "", each->name);
    }
}

void store_remove_stage(store *self, const char *name) {
    waiting_file removal = {.is_removal = true};
    SDL_strlcpy(removal.name, name, sizeof removal.name);
    EACH_WAITING(each, &self->waiting) {
        if (SDL_strstr(each->name, name) || SDL_strcmp(each->run.id.stage, name) == 0) {
            waiting_forget(&self->waiting, each);
        }
    }
    waiting_close_gaps(&self->waiting);
    waiting_add(&self->waiting, removal);
    scores_drop(&self->tables, is_being_removed, self);
    self->scores_wait = self->progress_waits = true;
}

read_status store_read_file(const store *self, const char *name, bytes *file) {
    const waiting_file *waiting = waiting_find(&self->waiting, name);
    if (!waiting) {
        return data_folder_read(
            &self->folder, place_of(name).text,
            path_has_extension(name, ".hlr") ? REPLAY_MAX_FILE_SIZE : STAGE_MAX_FILE_SIZE, file);
    }
    *file = bytes_copy(waiting->file);
    return file->data ? READ_OK : READ_FAILED;
}

void store_raise_progress(store *self, const char *what, const char *subject, int64_t value) {
    if (value > progress_get(&self->reached, what, subject)) {
        progress_merge(&self->reached, progress_entry_of(what, subject, value));
        self->progress_waits = true;
    }
}

void store_set_progress(store *self, const char *what, const char *subject, int64_t value,
                        int64_t now) {
    progress_entry entry = progress_find(&self->reached, what, subject);
    if (entry.value != value || !progress_named(&self->reached, entry.name)) {
        entry.value = value;
        entry.time = SDL_max(now, entry.time + (entry.time < INT64_MAX));
        progress_merge(&self->reached, entry);
        self->progress_waits = true;
    }
}

void store_save_run(store *self, const replay *recording) {
    const run_summary *run = &recording->run;
    store_raise_progress(self, "won", run->id.stage,
                         run->end == END_WON && !run->assisted && !run->replaced_art);
    scores_add(&self->tables, run);
    self->scores_wait = true;
    if (scores_place(&self->tables, run) > 0) {
        char name[RUN_FILE_NAME_SIZE];
        run_file_name(run, name);
        queue_replay(self, recording, name, true);
    }
    queue_replay(self, recording, LAST_REPLAY_NAME, false);
    store_save(self);
}

/* ---- Opening and closing -------------------------------------------------------------------- */

/* Whether the file was damaged and has been set aside, so that its sound lines must be saved. */
static bool was_set_aside(store *self, const char *name, read_status status) {
    return data_folder_make_way(&self->folder, name, status) && status == READ_DAMAGED;
}

void store_open(store *self, const char *folder, listener told) {
    *self = (store){.options = settings_default()};
    data_folder_choose(&self->folder, folder, told);
    data_folder_lock(&self->folder, SAVE_PATIENCE_MS);

    bytes file;
    read_status status = read_settings(self, &self->options, &file, told);
    SDL_free(file.data);
    self->saved_options = self->options;
    self->lacks_settings =
        data_folder_make_way(&self->folder, SETTINGS_NAME, status) && status != READ_OK;
    self->scores_wait = was_set_aside(self, SCORES_NAME, read_scores(self, &self->tables));
    self->progress_waits = was_set_aside(self, PROGRESS_NAME, read_progress(self));
    self->scores_stamp = file_stamp(data_folder_path(&self->folder, SCORES_NAME).text);
    save_what_waits(self);
    self->has_told_why = store_is_waiting(self);
    data_folder_unlock(&self->folder);
}

void store_close(store *self) {
    self->is_closing = true;
    if (store_is_waiting(self) && save(self, CLOSING_PATIENCE_MS) == LOCK_BUSY) {
        listener_tell(self->folder.told,
                      "Cannot save in %s: another copy of the game is holding the folder",
                      self->folder.path);
    }
    store_release(self);
}

void store_release(store *self) {
    waiting_clear(&self->waiting);
    scores_clear(&self->tables);
    progress_clear(&self->reached);
    *self = (store){0};
}
