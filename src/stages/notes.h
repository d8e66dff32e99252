/* The mistakes that were found in a stage's files. They do not keep it from being flown. */
#ifndef STAGES_NOTES_H
#define STAGES_NOTES_H

#include <SDL.h>
#include <hairline/collision.h>

enum { MOST_NOTES = 40, NOTE_SIZE = 320 };

typedef struct stage_note {
    char text[NOTE_SIZE]; /* it begins with any line or pixel that it is about */
    hl_point pixel;
    bool has_pixel, is_in_text;
} stage_note;

/* All zero holds none. */
typedef struct stage_notes {
    stage_note notes[MOST_NOTES];
    int count;
    int unlisted; /* how many more there were */
} stage_notes;

/* About the picture as a whole. */
void notes_add(stage_notes *self, SDL_PRINTF_FORMAT_STRING const char *format, ...)
    SDL_PRINTF_VARARG_FUNC(2);

void notes_add_line(stage_notes *self, int line, SDL_PRINTF_FORMAT_STRING const char *format, ...)
    SDL_PRINTF_VARARG_FUNC(3);

void notes_add_pixel(stage_notes *self, hl_point pixel, const char *mistake);

#endif
