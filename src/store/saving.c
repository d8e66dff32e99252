/* The store's dealings with the data folder: reading it, and saving what waits. */
#include "store/store.h"

#include "base/path.h"
#include "game/catalog.h"
#include "store/removal.h"
#include "store/replays/replay_file.h"
#include "store/replays/replay_list.h"

enum { WRITE_AHEAD_MS = 12 };

data_path store_replay_path(const store *self, const char *name) {
    return data_folder_path(&self->folder, name_in_folder(name).text);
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

void store_refresh(store *self) {
    uint64_t stamp = file_stamp(data_folder_path(&self->folder, SCORES_NAME).text);
    if (stamp != self->scores_stamp) {
        scores saved = {0};
        read_scores(self, &saved);
        scores_drop(&saved, waiting_removes_run, &self->waiting);
        scores_merge(&self->tables, &saved);
        scores_clear(&saved);
        self->scores_stamp = stamp;
    }
    read_progress(self);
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

static bool is_saved(const store *self, const char *name) {
    return file_exists(store_replay_path(self, name).text);
}

/* A stage's text follows its picture, and a replay its stage's text. So whatever is on disk can be
 * used, however the saving ends. */
static bool must_wait(const store *self, const waiting_file *waiting) {
    const char *name = waiting->name;
    bool is_text = path_has_extension(name, ".ini");
    data_name needed = is_text ? name_with(name, ".png") : name_with(waiting->run.id.stage, ".ini");
    return catalog_is_own(needed.text) && !is_saved(self, needed.text) &&
           waiting_find(&self->waiting, needed.text);
}

/* A stage's files are named by what they hold, so one that is there may always be replaced. */
static bool write_file(store *self, const waiting_file *waiting) {
    if (waiting->needs_place && scores_place(&self->tables, &waiting->run) == 0) {
        return true;
    }
    data_path name = name_in_folder(waiting->name);
    folder_make(data_folder_path(&self->folder, name_of_folder(waiting->name)).text);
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
    return !is_saved(state->into, name_with(run->id.stage, ".ini").text) &&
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
    scores_drop(&before, waiting_removes_run, &self->waiting);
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
