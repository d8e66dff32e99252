/* A map in a file that a player has just opened: how it is known, and how it is made ready for the
 * legend. Pictures here are ARGB8888. */
#ifndef STAGES_FRESH_MAP_H
#define STAGES_FRESH_MAP_H

#include "stages/notes.h"

typedef enum map_likeness {
    UNLIKE_A_MAP,
    NEARLY_A_MAP, /* it has the colours of one, and either its height or its start */
    LIKE_A_MAP,
} map_likeness;

map_likeness fresh_map_likeness(const SDL_Surface *image);

/* Says what keeps a picture that is NEARLY_A_MAP from being one. */
void fresh_map_note_lack(const SDL_Surface *image, stage_notes *notes);

/* A copy that is as high as the field, and that the legend reads as it was meant. NULL on failure,
 * and SDL_GetError() says why. */
SDL_Surface *fresh_map_prepare(const SDL_Surface *image, stage_notes *notes);

#endif
