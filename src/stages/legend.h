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

/* What is transparent is open. Outside the map it is the nearest pixel's. */
uint32_t legend_color_at(const SDL_Surface *map, int x, int y);

/* Among those that have a bit in `allowed`. */
pigment legend_nearest(uint32_t color, unsigned allowed);

void legend_name_stranger(stage_notes *notes, hl_point at, uint32_t color, pigment used);

/* Whether any pixel has the start's very colour. */
bool legend_finds_start(const SDL_Surface *map);

/* One pigment for each pixel. A soft edge goes to the nearer of the colours that meet there. Any
 * other colour stands for the nearest in the legend, and is a mistake. */
void legend_read(const SDL_Surface *map, uint8_t *pigments, stage_notes *notes);

#endif
