/* An authored stretch of the field: where its hazards and pickups lie, and how far a seed may vary
 * them. */
#ifndef GAME_CLASSIC_PATTERN_H
#define GAME_CLASSIC_PATTERN_H

#include "game/classic/units.h"

/* Shapes that may stand in for one another. A seed picks among a family's members. */
typedef enum shape_family {
    FAMILY_SHIP,
    FAMILY_GEM,
    FAMILY_CELL,
    FAMILY_SHIELD,
    FAMILY_PEBBLE,
    FAMILY_STONE,
    FAMILY_BOULDER,
    FAMILY_GIANT,
    FAMILY_GEODE,
    FAMILY_BAR,
    FAMILY_CLAW,
    FAMILY_COMET,
    FAMILY_JAW,
    FAMILY_VENT,
    FAMILY_MONOLITH_TOP,
    FAMILY_MONOLITH_MIDDLE,
    FAMILY_MONOLITH_BOTTOM,
} shape_family;

/* How a placement's y is read. */
typedef enum anchor {
    ANCHOR_CENTER, /* the shape's centre is at y */
    ANCHOR_ABOVE,  /* at any angle, the shape stays half a corridor above y */
    ANCHOR_BELOW,
    ANCHOR_RAISED, /* the centre is half a corridor above y */
    ANCHOR_LOWERED,
} anchor;

typedef struct placement {
    shape_family family;
    int x; /* of the centre, from the pattern's start */
    int y; /* from the middle of the field */
    anchor anchor;
    int jitter; /* the seed moves it up to this far along each axis */
    int spin;   /* degrees a second; the seed takes between half and all of it, either way round */
    int climb;  /* downwards; it is at y when it passes the ship's starting place */
    int rush;   /* added to the scrolling speed */
} placement;

typedef struct pattern {
    const char *name;
    int from_second;
    bool ends_sector;
    int sway; /* the seed moves the whole pattern up or down by up to this, and may mirror it */
    int placement_count;
    const placement *placements;
} pattern;

enum { PATTERN_COUNT = 24 };

PRIVATE const pattern *pattern_at(int index);

static inline bool family_is_pickup(shape_family family) {
    return family == FAMILY_GEM || family == FAMILY_CELL || family == FAMILY_SHIELD;
}

static inline bool family_is_hazard(shape_family family) {
    return family >= FAMILY_PEBBLE;
}

static inline bool family_is_monolith(shape_family family) {
    return family >= FAMILY_MONOLITH_TOP;
}

#endif
