#include "store/waiting.h"

#include "base/array.h"

#include <SDL.h>

void waiting_clear(waiting_list *self) {
    EACH_WAITING(each, self) {
        SDL_free(each->file.data);
    }
    SDL_free(self->files);
    *self = (waiting_list){0};
}

bool waiting_add(waiting_list *self, waiting_file added) {
    waiting_file *files =
        array_insert(self->files, &self->count, self->count, &added, sizeof added);
    if (!files) {
        SDL_free(added.file.data);
        return false;
    }
    self->files = files;
    self->removals += added.is_removal;
    return true;
}

waiting_file *waiting_find(const waiting_list *self, const char *name) {
    for (int i = self->count - 1; i >= 0; i--) {
        if (SDL_strcmp(self->files[i].name, name) == 0) {
            return &self->files[i];
        }
    }
    return NULL;
}

bool waiting_removes(const waiting_list *self, const char *stage_name) {
    return self->removals > 0 && waiting_find(self, stage_name);
}

bool waiting_removes_run(const void *list, const run_summary *run) {
    return waiting_removes(list, run->id.stage);
}

void waiting_forget(waiting_list *self, waiting_file *done) {
    if (done) {
        self->removals -= done->is_removal;
        SDL_free(done->file.data);
        SDL_zerop(done);
    }
}

void waiting_close_gaps(waiting_list *self) {
    int left = 0;
    EACH_WAITING(each, self) {
        self->files[left] = *each;
        left += each->name[0] != 0;
    }
    self->count = left;
}
