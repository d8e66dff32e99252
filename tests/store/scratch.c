#include "scratch.h"

#include "support/test.h"

void scratch_create(scratch *self) {
    SDL_snprintf(self->folder, sizeof self->folder, "scratch Ελένη Müller %llx",
                 (unsigned long long)(SDL_GetPerformanceCounter() ^ (uintptr_t)self << 16));
    assert_true(folder_make(self->folder));
}

static void remove_within(void *context, const char *folder, const char *name) {
    char path[PATH_SIZE];
    SDL_snprintf(path, sizeof path, "%s/%s", folder, name);
    folder_list(path, remove_within, context);
    file_remove(path);
}

void scratch_remove(scratch *self) {
    folder_list(self->folder, remove_within, NULL);
    assert_true(file_remove(self->folder));
}

const char *scratch_path(scratch *self, const char *name) {
    SDL_snprintf(self->path, sizeof self->path, "%s/%s", self->folder, name);
    return self->path;
}

void scratch_write(scratch *self, const char *name, const char *text) {
    assert_true(file_write(scratch_path(self, name), text, SDL_strlen(text)));
}

static char *read_text(scratch *self, const char *name) {
    return SDL_LoadFile(scratch_path(self, name), NULL);
}

bool scratch_holds(scratch *self, const char *name, const char *text) {
    char *found = read_text(self, name);
    bool same = found && SDL_strcmp(found, text) == 0;
    SDL_free(found);
    return same;
}

bool scratch_mentions(scratch *self, const char *name, const char *part) {
    char *found = read_text(self, name);
    bool mentioned = found && SDL_strstr(found, part);
    SDL_free(found);
    return mentioned;
}

static void count_one(void *count, const char *folder, const char *name) {
    (void)folder;
    (void)name;
    ++*(int *)count;
}

int scratch_count(scratch *self, const char *folder) {
    int count = 0;
    folder_list(scratch_path(self, folder), count_one, &count);
    return count;
}

static void note(void *context, const char *message) {
    transcript *self = context;
    SDL_strlcat(self->text, message, sizeof self->text);
    SDL_strlcat(self->text, "\n", sizeof self->text);
    self->count++;
}

listener transcript_listener(transcript *self) {
    *self = (transcript){0};
    return (listener){note, self};
}

void transcript_expect(const transcript *self, const char *words) {
    if (!SDL_strstr(self->text, words)) {
        fail_msg("expected \"%s\" in:\n%s", words, self->text);
    }
}

replay made_up_run(run_ranking ranking, uint64_t seed, int64_t score) {
    replay made = {.run = {.id = run_id_classic(),
                           .ranking = ranking,
                           .played_at = 1800000000 + score,
                           .score = score,
                           .hash = seed * 31 + (uint64_t)score,
                           .closest_shave = NO_GAP}};
    made.run.id.seed = seed;
    return made;
}
