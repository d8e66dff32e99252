#include "store/data_folder.h"

#include "base/error.h"

#include <assert.h>

/* SDL takes an empty XDG_DATA_HOME for the root, where the standard says to ignore it. Each value
 * is used at once, since on Windows SDL_getenv has one buffer for all. */
static char *preference_folder(void) {
    const char *data_home = SDL_getenv("XDG_DATA_HOME");
    const char *home = data_home && !*data_home ? SDL_getenv("HOME") : NULL;
    if (home) {
        char usual[PATH_SIZE];
        SDL_snprintf(usual, sizeof usual, "%s/.local/share", home);
        SDL_setenv("XDG_DATA_HOME", usual, 1);
    }
    char *folder = SDL_GetPrefPath("", "hairline");
    if (folder) {
        folder[SDL_strlen(folder) - 1] = '\0'; /* SDL ends it with a separator */
    }
    return folder;
}

void data_folder_choose(data_folder *self, const char *path, listener told) {
    *self = (data_folder){.told = told};
    char *preferred = path ? NULL : preference_folder();
    path = path ? path : preferred;
    if (path && SDL_strlcpy(self->path, path, sizeof self->path) > FOLDER_MAX_LENGTH) {
        listener_tell(told, "The data folder's name is longer than %d bytes", FOLDER_MAX_LENGTH);
        self->path[0] = '\0';
    }
    SDL_free(preferred);
}

data_path data_folder_path(const data_folder *self, const char *name) {
    data_path path = {""};
    if (self->path[0]) {
        SDL_snprintf(path.text, sizeof path.text, "%s/%s", self->path, name);
    }
    return path;
}

lock_status data_folder_lock(data_folder *self, int patience_ms) {
    assert(!self->locked);
    if (!self->path[0]) {
        listener_tell(self->told,
                      "Cannot save: there is no data folder. Name one with --data-dir.");
        return LOCK_FAILED;
    }
    if (self->has_turn && !self->has_turn()) {
        return LOCK_BUSY;
    }
    lock_status status = LOCK_FAILED;
    if (folder_make(self->path)) {
        status = file_lock_take(&self->lock, data_folder_path(self, "lock").text, patience_ms);
    }
    if (status == LOCK_FAILED) {
        listener_tell(self->told, "Cannot save in %s: %s", self->path, SDL_GetError());
    }
    self->locked = status == LOCK_TAKEN;
    return status;
}

void data_folder_unlock(data_folder *self) {
    if (self->locked) {
        file_lock_release(&self->lock);
    }
    self->locked = false;
}

read_status data_folder_read(const data_folder *self, const char *name, size_t limit, bytes *file) {
    return file_read(data_folder_path(self, name).text, limit, file);
}

static bool set_aside(data_folder *self, const char *name) {
    error_text cause = error_keep();
    data_path path = data_folder_path(self, name);
    char aside[PATH_SIZE + 32];
    int number = 0;
    do {
        SDL_snprintf(aside, sizeof aside, "%s.damaged-%d", path.text, ++number);
    } while (file_exists(aside));
    if (!file_move(path.text, aside)) {
        listener_tell(self->told, "%s is damaged (%s) and cannot be set aside: %s", name,
                      cause.text, SDL_GetError());
        return false;
    }
    listener_tell(self->told, "%s was set aside as %s.damaged-%d: %s", name, name, number,
                  cause.text);
    return true;
}

bool data_folder_make_way(data_folder *self, const char *name, read_status status) {
    if (status == READ_DAMAGED && self->locked) {
        return set_aside(self, name);
    }
    if (status != READ_OK && status != READ_MISSING) {
        listener_tell(self->told, "Cannot save to %s, which is left untouched: %s", name,
                      SDL_GetError());
        return false;
    }
    return self->locked;
}

bool data_folder_write(data_folder *self, const char *name, bytes file) {
    assert(self->locked);
    bool written = file.data && file_write(data_folder_path(self, name).text, file.data, file.size);
    if (!written) {
        listener_tell(self->told, "Cannot save %s: %s", name, SDL_GetError());
    }
    return written;
}
