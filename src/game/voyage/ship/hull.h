/* What is left of the ship: a mask that bites take from, and repairs or chips add to. */
#ifndef GAME_VOYAGE_SHIP_HULL_H
#define GAME_VOYAGE_SHIP_HULL_H

#include "game/voyage/shapes.h"

/* There are zones around the hull, from the ship's reach inwards. Skimming pays by zone, and a Cut
 * lands where ROOM_ZONE is clear. */
enum { ZONE_COUNT = 4, ROOM_ZONE = 2 };

/* The widest zone, with a pixel around it, spans no more. */
enum { ZONE_MAX_SIDE = (GROWN_HULL_WIDTH + 2 * (WIDEST_SKIM + 2) + 7) / 8 * 8 };

/* All its masks are in the frame of the ship's shape. */
typedef struct hull {
    const ship_shape *ship;
    hl_mask *mask;
    hl_mask *zones[ZONE_COUNT];
    hl_mask *reach;  /* the outline of the widest zone */
    hl_mask *scars;  /* all that has ever been bitten off; it decides nothing */
    hl_mask *unhurt; /* it is raw where it has less than this; that decides nothing either */
    hl_box range;    /* where on screen the middle of the core may be */
    int radius;      /* about that */
    grain grains[GROWN_HULL_HEIGHT][GROWN_HULL_WIDTH]; /* only if it has a limit */
} hull;

/* False when out of memory; release it even then. */
bool hull_reserve(hull *self);
void hull_release(hull *self);
void hull_copy(hull *self, const hull *from);

void hull_begin(hull *self, const ship_shape *ship);

/* Takes the pixels of `bite` but not the core, and then all that no longer hangs on the core.
 * `bite` is used up. */
void hull_bite(hull *self, hl_mask *bite);

/* Takes all but that many pixels, the nearest to the core, and never the core. */
void hull_keep_only(hull *self, int pixels);

/* The missing pixel that is nearest to the core. False if it is whole, or one for chips. */
bool hull_next_growth(const hull *self, hl_point *pixel);
void hull_grow(hull *self, hl_point pixel);

/* The pixels' grains are the caller's to set. */
void hull_add(hull *self, const hl_mask *pixels);

meter hull_left(const hull *self);

#endif
