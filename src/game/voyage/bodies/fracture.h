/* Taking pixels from a body, and what becomes of the rest. None of these moves a body in the list:
 * new ones are added at its end, and others are only marked as gone. */
#ifndef GAME_VOYAGE_BODIES_FRACTURE_H
#define GAME_VOYAGE_BODIES_FRACTURE_H

#include "game/voyage/state.h"

/* A part with fewer pixels, or none that lies CRUMB_DEPTH inside it, turns to dust. */
enum { CRUMB_PIXELS = 40, CRUMB_DEPTH = 2, FRESH_TICKS = 2 * SECOND };

/* A line on screen with round ends, and so a disc if they are one pixel. */
typedef struct blow {
    hl_point from, to;
    int thickness;
    bool is_cut; /* only a Cut frees gems, and leaves faces that pay */
} blow;

static inline blow blow_of_disc(hl_point center, int radius, bool is_cut) {
    return (blow){center, center, 2 * radius + 1, is_cut};
}

/* Areas in pixels: of what was taken, and of the two largest parts that are left. The ground counts
 * as no part. */
typedef struct damage {
    int lost, larger, smaller;
} damage;

bool fracture_reaches(voyage *game, const body *struck, blow tool);

/* If it falls into several parts they come loose and fly apart, but for those that are held. */
damage fracture_strike(voyage *game, body *struck, blow tool);

/* Makes a body of each of its parts. It keeps the largest itself, and they all move as it did. */
damage fracture_divide(voyage *game, body *whole);

void fracture_crumble(voyage *game, body *self, bool by_cut);
void fracture_crumble_all(voyage *game);

#endif
