/* What the game asks of the store, and gives it for the next save. saving.c does the rest. */
#include "store/store.h"

#include "base/array.h"
#include "base/path.h"
#include "game/catalog.h"
#include "store/replays/replay_file.h"
#include "store/replays/replay_list.h"

int store_sector_reached(const store *self, const stage *flown) {
    int64_t sector = progress_get(&self->reached, "reached", flown->name);
    sector = SDL_max(sector, flown == catalog_classic() ? self->tables.classic_sector : 0);
    return (int)SDL_min(sector, flown->last_start);
}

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
    forget_named(self, name_with(name, "").text);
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
    if (catalog_is_own(name) && SDL_strcmp(name_of_folder(name), STAGES_NAME) == 0 &&
        !waiting_removes(&self->waiting, name_with(name, "").text)) {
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
    scores_drop(&self->tables, waiting_removes_run, &self->waiting);
    self->scores_wait = self->progress_waits = true;
}

read_status store_read_file(const store *self, const char *name, bytes *file) {
    const waiting_file *waiting = waiting_find(&self->waiting, name);
    if (!waiting) {
        return data_folder_read(
            &self->folder, name_in_folder(name).text,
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
