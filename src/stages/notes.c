#include "stages/notes.h"

/* Its words go on from any that `begun` holds. */
static void add(stage_notes *self, stage_note begun, const char *format, va_list values) {
    size_t length = SDL_strlen(begun.text);
    SDL_vsnprintf(begun.text + length, NOTE_SIZE - length, format, values);
    if (self->count < MOST_NOTES) {
        self->notes[self->count++] = begun;
    } else {
        self->unlisted++;
    }
}

void notes_add(stage_notes *self, const char *format, ...) {
    va_list values;
    va_start(values, format);
    add(self, (stage_note){0}, format, values);
    va_end(values);
}

void notes_add_line(stage_notes *self, int line, const char *format, ...) {
    stage_note begun = {.is_in_text = true};
    SDL_snprintf(begun.text, NOTE_SIZE, "line %d: ", line);
    va_list values;
    va_start(values, format);
    add(self, begun, format, values);
    va_end(values);
}

void notes_add_pixel(stage_notes *self, hl_point pixel, const char *mistake) {
    int place = self->count;
    notes_add(self, "pixel (%d, %d): %s", pixel.x, pixel.y, mistake);
    if (self->count > place) {
        self->notes[place].pixel = pixel;
        self->notes[place].has_pixel = true;
    }
}
