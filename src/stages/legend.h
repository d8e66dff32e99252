/* The colours that a map is painted in. Pictures here are ARGB8888. */
#ifndef STAGES_LEGEND_H
#define STAGES_LEGEND_H

#include "game/map.h"
#include "stages/notes.h"

typedef struct legend_entry {
    const char *name;
    uint32_t paint; /* in a map */
    uint32_t looks; /* roughly, in the game */
} legend_entry;

extern const legend_entry LEGEND[PIGMENT_COUNT];

/* Whether any pixel has the start's very colour. */
bool legend_finds_start(const SDL_Surface *map);

/* One pigment for each pixel. A soft edge goes to the nearer of the colours that meet there. Any
 * other colour stands for the nearest in the legend, and is a mistake. */
void legend_read(const SDL_Surface *map, uint8_t *pigments, stage_notes *notes);

#endif
