#include "stages/notes.h"

/* NULL if there is no room. */
static stage_note *add(stage_notes *self) {
    self->unlisted += self->count == MOST_NOTES;
    return self->count < MOST_NOTES ? &self->notes[self->count++] : NULL;
}

void notes_add_line(stage_notes *self, int line, const char *format, ...) {
    stage_note *added = add(self);
    if (added) {
        *added = (stage_note){.is_in_text = true};
        size_t length = (size_t)SDL_snprintf(added->text, NOTE_SIZE, "line %d: ", line);
        va_list values;
        va_start(values, format);
        SDL_vsnprintf(added->text + length, NOTE_SIZE - length, format, values);
        va_end(values);
    }
}

void notes_add_pixel(stage_notes *self, hl_point pixel, const char *mistake) {
    stage_note *added = add(self);
    if (added) {
        *added = (stage_note){.pixel = pixel};
        SDL_snprintf(added->text, NOTE_SIZE, "pixel (%d, %d): %s", pixel.x, pixel.y, mistake);
    }
}
