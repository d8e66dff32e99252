#include "store/replays/replay_list.h"

#include "base/array.h"
#include "base/path.h"
#include "store/replays/replay_file.h"

#include <SDL.h>

typedef struct listed_replay {
    char *name;
    int64_t freshness;
} listed_replay;

static replay_entry read_entry(const char *folder, const char *name) {
    char path[2 * PATH_SIZE];
    replay recording = {0};
    SDL_snprintf(path, sizeof path, "%s/%s", folder, name);
    read_status status = replay_load(&recording, path);
    replay_entry entry = {name, status, recording.run};
    replay_clear(&recording);
    return entry;
}

static int64_t freshness_of(const char *folder, const char *name) {
    if (SDL_strcmp(name, LAST_REPLAY_NAME) == 0) {
        return INT64_MAX;
    }
    if (run_time_in_name(name)) {
        return run_time_in_name(name);
    }
    char usual[RUN_FILE_NAME_SIZE];
    replay_entry entry = read_entry(folder, name);
    run_file_name(&entry.run, usual);
    return run_time_in_name(usual);
}

static void add_file(void *context, const char *folder, const char *name) {
    replay_list *list = context;
    if (!path_has_extension(name, ".hlr")) {
        return;
    }
    listed_replay added = {SDL_strdup(name), freshness_of(folder, name)};
    listed_replay *files =
        added.name ? array_insert(list->files, &list->count, list->count, &added, sizeof added)
                   : NULL;
    if (files) {
        list->files = files;
    } else {
        SDL_free(added.name);
    }
}

static int SDLCALL compare_files(const void *left, const void *right) {
    const listed_replay *a = left;
    const listed_replay *b = right;
    if (a->freshness != b->freshness) {
        return a->freshness > b->freshness ? -1 : 1;
    }
    return SDL_strcmp(a->name, b->name);
}

void replay_list_read(replay_list *self, const char *folder) {
    replay_list_clear(self);
    SDL_strlcpy(self->folder, folder, sizeof self->folder);
    folder_list(folder, add_file, self);
    if (self->count > 1) {
        SDL_qsort(self->files, (size_t)self->count, sizeof *self->files, compare_files);
    }
}

void replay_list_clear(replay_list *self) {
    for (int i = 0; i < self->count; i++) {
        SDL_free(self->files[i].name);
    }
    SDL_free(self->files);
    self->files = NULL;
    self->count = 0;
}

replay_entry replay_list_at(const replay_list *self, int index) {
    return read_entry(self->folder, self->files[index].name);
}
