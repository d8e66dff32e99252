#include "store/store.h"

#include "store/replay_file.h"
#include "store/replay_list.h"
#include "store/scores_file.h"

#define SETTINGS_NAME "settings.ini"
#define SCORES_NAME "scores.txt"
#define LAST_RUN_NAME "replays/" LAST_REPLAY_NAME

void store_path(const store *self, const char *name, char path[PATH_SIZE]) {
    path[0] = '\0';
    if (self->folder[0]) {
        SDL_snprintf(path, PATH_SIZE, "%s/%s", self->folder, name);
    }
}

void store_replay_path(const store *self, const char *name, char path[PATH_SIZE]) {
    store_path(self, "replays/", path);
    if (path[0]) {
        SDL_strlcat(path, name, PATH_SIZE);
    }
}

static bool take_lock(store *self, file_lock *lock) {
    char path[PATH_SIZE];
    if (!self->folder[0]) {
        listener_tell(self->told,
                      "Cannot save: there is no data folder. Name one with --data-dir.");
        return false;
    }
    store_path(self, "lock", path);
    if (!folder_make(self->folder) || !file_lock_take(lock, path)) {
        listener_tell(self->told, "Cannot save in %s: %s", self->folder, SDL_GetError());
        return false;
    }
    return true;
}

static bool set_aside(store *self, const char *name) {
    char cause[256];
    char path[PATH_SIZE];
    char aside[PATH_SIZE + 32];
    int number = 0;
    SDL_strlcpy(cause, SDL_GetError(), sizeof cause);
    store_path(self, name, path);
    do {
        SDL_snprintf(aside, sizeof aside, "%s.damaged-%d", path, ++number);
    } while (file_exists(aside));
    if (!file_move(path, aside)) {
        listener_tell(self->told, "%s is damaged (%s) and cannot be set aside: %s", name, cause,
                      SDL_GetError());
        return false;
    }
    listener_tell(self->told, "%s was set aside as %s.damaged-%d: %s", name, name, number, cause);
    return true;
}

/* Whether a file that has just been read may be replaced. */
static bool make_way(store *self, const char *name, read_status status, bool locked) {
    if (status == READ_DAMAGED && locked) {
        return set_aside(self, name);
    }
    if (status != READ_OK && status != READ_MISSING) {
        listener_tell(self->told, "Cannot save to %s, which is left untouched: %s", name,
                      SDL_GetError());
        return false;
    }
    return locked;
}

static read_status read_file(const store *self, const char *name, size_t limit, bytes *file) {
    char path[PATH_SIZE];
    store_path(self, name, path);
    return file_read(path, limit, file);
}

/* Frees `file`, whose data is NULL if it could not be made. */
static bool write_file(store *self, const char *name, bytes file) {
    char path[PATH_SIZE];
    store_path(self, name, path);
    bool written = file.data && file_write(path, file.data, file.size);
    if (!written) {
        listener_tell(self->told, "Cannot save %s: %s", name, SDL_GetError());
    }
    SDL_free(file.data);
    return written;
}

static void load_settings(store *self, bool locked) {
    bytes file;
    read_status status = read_file(self, SETTINGS_NAME, SETTINGS_MAX_FILE_SIZE, &file);
    if (status == READ_OK) {
        status = settings_parse(&self->options, file.data, file.size, self->told);
    }
    SDL_free(file.data);
    self->saved_options = self->options;
    self->lacks_settings = make_way(self, SETTINGS_NAME, status, locked) && status != READ_OK;
}

void store_save_settings(store *self) {
    file_lock lock;
    if (!take_lock(self, &lock)) {
        return;
    }
    bytes file;
    settings on_disk;
    read_status status = read_file(self, SETTINGS_NAME, SETTINGS_MAX_FILE_SIZE, &file);
    if (status == READ_OK) {
        status = settings_parse(&on_disk, file.data, file.size, (listener){0});
    }
    if (make_way(self, SETTINGS_NAME, status, true)) {
        size_t kept = status == READ_OK ? file.size : 0;
        if (write_file(self, SETTINGS_NAME,
                       settings_rewrite(file.data, kept, &self->saved_options, &self->options))) {
            self->saved_options = self->options;
            self->lacks_settings = false;
        }
    }
    SDL_free(file.data);
    file_lock_release(&lock);
}

static read_status merge_scores_file(store *self) {
    bytes file;
    read_status status = read_file(self, SCORES_NAME, SCORES_MAX_FILE_SIZE, &file);
    if (status == READ_OK) {
        status = scores_parse(&self->tables, file.data, file.size);
    }
    SDL_free(file.data);
    return status;
}

void store_refresh_scores(store *self) {
    merge_scores_file(self);
}

static void load_scores(store *self, bool locked) {
    read_status status = merge_scores_file(self);
    if (make_way(self, SCORES_NAME, status, locked) && status == READ_DAMAGED) {
        write_file(self, SCORES_NAME, scores_encode(&self->tables));
    }
}

static void save_replay(store *self, const replay *recording, const char *name) {
    char path[PATH_SIZE];
    replay old = {0};
    store_path(self, "replays", path);
    folder_make(path);
    store_path(self, name, path);
    read_status status = replay_load(&old, path);
    replay_clear(&old);
    if (make_way(self, name, status, true)) {
        write_file(self, name, replay_encode(recording));
    }
}

/* The replay is written before the score that names it, and the replay of the run that lost its
 * place is removed last, so that a kill leaves at worst one replay too many. */
static void save_score(store *self, const replay *recording) {
    const run_summary *run = &recording->run;
    bool writable = make_way(self, SCORES_NAME, merge_scores_file(self), true);
    run_summary loser = {0};
    bool contested = scores_last_place(&self->tables, run, &loser);
    scores_add(&self->tables, run);
    if (!writable) {
        return;
    }
    char name[RUN_FILE_NAME_SIZE];
    char path[PATH_SIZE];
    if (scores_place(&self->tables, run) > 0) {
        run_file_name(run, name);
        SDL_snprintf(path, sizeof path, "replays/%s", name);
        save_replay(self, recording, path);
    }
    if (write_file(self, SCORES_NAME, scores_encode(&self->tables)) && contested &&
        scores_place(&self->tables, &loser) == 0) {
        run_file_name(&loser, name);
        store_replay_path(self, name, path);
        file_remove(path);
    }
}

void store_save_run(store *self, const replay *recording, int sector) {
    self->tables.sector_reached =
        int_clamp(sector, self->tables.sector_reached, GAME_MAX_FIRST_SECTOR);
    file_lock lock;
    if (!take_lock(self, &lock)) {
        scores_add(&self->tables, &recording->run);
        return;
    }
    save_score(self, recording);
    save_replay(self, recording, LAST_RUN_NAME);
    file_lock_release(&lock);
}

/* SDL takes an empty XDG_DATA_HOME for the root, where the standard says to ignore it. */
static char *preference_folder(void) {
    const char *data_home = SDL_getenv("XDG_DATA_HOME");
    const char *home = SDL_getenv("HOME");
    if (data_home && !*data_home && home) {
        char usual[PATH_SIZE];
        SDL_snprintf(usual, sizeof usual, "%s/.local/share", home);
        SDL_setenv("XDG_DATA_HOME", usual, 1);
    }
    return SDL_GetPrefPath("", "hairline");
}

void store_open(store *self, const char *folder, listener told) {
    *self = (store){.told = told, .options = settings_default()};
    char *preferred = folder ? NULL : preference_folder();
    folder = folder ? folder : preferred;
    if (folder && SDL_strlcpy(self->folder, folder, sizeof self->folder) > FOLDER_MAX_LENGTH) {
        listener_tell(told, "The data folder's name is longer than %d bytes", FOLDER_MAX_LENGTH);
        self->folder[0] = '\0';
    }
    SDL_free(preferred);
    file_lock lock;
    bool locked = take_lock(self, &lock);
    load_settings(self, locked);
    load_scores(self, locked);
    if (locked) {
        file_lock_release(&lock);
    }
}

void store_close(store *self) {
    scores_clear(&self->tables);
}
