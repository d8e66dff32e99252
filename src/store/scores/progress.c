#include "store/scores/progress.h"

#include "base/array.h"
#include "store/scores/checked_lines.h"

#include <SDL.h>
#include <assert.h>

progress_entry progress_entry_of(const char *what, const char *subject, int64_t value) {
    assert(value >= 0 && SDL_strlen(what) + 1 + SDL_strlen(subject) < PROGRESS_NAME_SIZE);
    progress_entry entry = {.value = value};
    SDL_snprintf(entry.name, sizeof entry.name, "%s.%s", what, subject);
    return entry;
}

void progress_clear(progress *self) {
    SDL_free(self->entries);
    *self = (progress){0};
}

/* `at` becomes the place where the name stands, or would. */
static bool find(const progress *self, const char *name, int *at) {
    *at = 0;
    for (int end = self->count; *at < end;) {
        int middle = (*at + end) / 2;
        if (SDL_strcmp(name, self->entries[middle].name) <= 0) {
            end = middle;
        } else {
            *at = middle + 1;
        }
    }
    return *at < self->count && SDL_strcmp(name, self->entries[*at].name) == 0;
}

const progress_entry *progress_named(const progress *self, const char *name) {
    int at;
    return find(self, name, &at) ? &self->entries[at] : NULL;
}

progress_entry progress_find(const progress *self, const char *what, const char *subject) {
    progress_entry none = progress_entry_of(what, subject, 0);
    const progress_entry *found = progress_named(self, none.name);
    return found ? *found : none;
}

int64_t progress_get(const progress *self, const char *what, const char *subject) {
    return progress_find(self, what, subject).value;
}

bool progress_merge(progress *self, progress_entry entry) {
    int at;
    if (find(self, entry.name, &at)) {
        progress_entry *known = &self->entries[at];
        if (entry.time != known->time ? entry.time > known->time : entry.value > known->value) {
            *known = entry;
        }
        return true;
    }
    progress_entry *entries = array_insert(self->entries, &self->count, at, &entry, sizeof entry);
    self->entries = entries ? entries : self->entries;
    return entries != NULL;
}

bool progress_merge_all(progress *self, const progress *other) {
    bool merged = true;
    for (int i = 0; merged && i < other->count; i++) {
        merged = progress_merge(self, other->entries[i]);
    }
    return merged;
}

static bool is_name(span text) {
    for (size_t i = 0; i < text.length; i++) {
        if (text.text[i] <= ' ' || text.text[i] > '~') {
            return false;
        }
    }
    return text.length > 0 && text.length < PROGRESS_NAME_SIZE;
}

static read_status take_entry(void *context, span line) {
    span name = span_split(&line, ' ');
    uint64_t value = 0;
    uint64_t time = 0;
    if (!is_name(name) || !checked_lines_take_number(&line, "value", INT64_MAX, &value) ||
        !checked_lines_take_number(&line, "time", INT64_MAX, &time) || line.length > 0) {
        return READ_DAMAGED;
    }
    progress_entry entry = {.time = (int64_t)time, .value = (int64_t)value};
    SDL_memcpy(entry.name, name.text, name.length);
    return progress_merge(context, entry) ? READ_OK : READ_FAILED;
}

static const checked_lines_kind PROGRESS = {
    "progress", "entries", PROGRESS_FORMAT, PROGRESS_MAX_FILE_SIZE, NULL, take_entry};

read_status progress_parse(progress *self, const uint8_t *data, size_t size) {
    return checked_lines_parse(&PROGRESS, data, size, self);
}

bytes progress_encode(const progress *self) {
    checked_lines_writer file = checked_lines_begin(&PROGRESS, PROGRESS_FORMAT, self->count, "");
    for (int i = 0; i < self->count; i++) {
        const progress_entry *entry = &self->entries[i];
        char line[CHECKED_LINE_SIZE];
        SDL_snprintf(line, sizeof line, "%s value=%lld time=%lld", entry->name,
                     (long long)entry->value, (long long)entry->time);
        checked_lines_add(&file, line);
    }
    return checked_lines_finish(&file);
}
