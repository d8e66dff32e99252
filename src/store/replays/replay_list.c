#include "store/replays/replay_list.h"

#include "base/array.h"
#include "base/path.h"
#include "store/replays/replay_file.h"

#include <SDL.h>

static void add_file(void *context, const char *folder, const char *name) {
    replay_list *list = context;
    if (!path_has_extension(name, ".hlr")) {
        return;
    }
    char path[PATH_SIZE];
    replay recording = {0};
    SDL_snprintf(path, sizeof path, "%s/%s", folder, name);
    read_status status = replay_load(&recording, path);
    replay_entry entry = {SDL_strdup(name), status, recording.run};
    replay_clear(&recording);
    replay_entry *entries =
        entry.name ? array_insert(list->entries, &list->count, list->count, &entry, sizeof entry)
                   : NULL;
    if (entries) {
        list->entries = entries;
    } else {
        SDL_free(entry.name);
    }
}

static int64_t freshness(const replay_entry *entry) {
    return SDL_strcmp(entry->name, LAST_REPLAY_NAME) == 0 ? INT64_MAX : entry->run.played_at;
}

static int SDLCALL compare_entries(const void *left, const void *right) {
    const replay_entry *a = left;
    const replay_entry *b = right;
    if (freshness(a) != freshness(b)) {
        return freshness(a) > freshness(b) ? -1 : 1;
    }
    return SDL_strcmp(a->name, b->name);
}

void replay_list_read(replay_list *self, const char *folder) {
    replay_list_clear(self);
    folder_list(folder, add_file, self);
    if (self->count > 1) {
        SDL_qsort(self->entries, (size_t)self->count, sizeof *self->entries, compare_entries);
    }
}

void replay_list_clear(replay_list *self) {
    for (int i = 0; i < self->count; i++) {
        SDL_free(self->entries[i].name);
    }
    SDL_free(self->entries);
    *self = (replay_list){0};
}
