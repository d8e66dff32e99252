/* The images of outlines/, and what each is to the rules. */
#ifndef GAME_CLASSIC_SHAPES_H
#define GAME_CLASSIC_SHAPES_H

#include "game/classic/constants.h"
#include "game/classic/pattern.h"

/* Name, family, frames and ticks a frame. A family's members stand together. */
/* clang-format off */
#define EACH_SHAPE(ROW) \
    ROW("ship", FAMILY_SHIP, 1, 0) \
    ROW("gem", FAMILY_GEM, 1, 0) \
    ROW("cell", FAMILY_CELL, 1, 0) \
    ROW("shield", FAMILY_SHIELD, 1, 0) \
    ROW("pebble_0", FAMILY_PEBBLE, 1, 0) \
    ROW("pebble_1", FAMILY_PEBBLE, 1, 0) \
    ROW("pebble_2", FAMILY_PEBBLE, 1, 0) \
    ROW("pebble_3", FAMILY_PEBBLE, 1, 0) \
    ROW("stone_0", FAMILY_STONE, 1, 0) \
    ROW("stone_1", FAMILY_STONE, 1, 0) \
    ROW("stone_2", FAMILY_STONE, 1, 0) \
    ROW("stone_3", FAMILY_STONE, 1, 0) \
    ROW("boulder_0", FAMILY_BOULDER, 1, 0) \
    ROW("boulder_1", FAMILY_BOULDER, 1, 0) \
    ROW("boulder_2", FAMILY_BOULDER, 1, 0) \
    ROW("boulder_3", FAMILY_BOULDER, 1, 0) \
    ROW("giant_0", FAMILY_GIANT, 1, 0) \
    ROW("giant_1", FAMILY_GIANT, 1, 0) \
    ROW("giant_2", FAMILY_GIANT, 1, 0) \
    ROW("geode_0", FAMILY_GEODE, 1, 0) \
    ROW("geode_1", FAMILY_GEODE, 1, 0) \
    ROW("geode_2", FAMILY_GEODE, 1, 0) \
    ROW("bar_0", FAMILY_BAR, 1, 0) \
    ROW("bar_1", FAMILY_BAR, 1, 0) \
    ROW("claw_0", FAMILY_CLAW, 1, 0) \
    ROW("claw_1", FAMILY_CLAW, 1, 0) \
    ROW("comet_0", FAMILY_COMET, 1, 0) \
    ROW("comet_1", FAMILY_COMET, 1, 0) \
    ROW("jaw_0", FAMILY_JAW, 12, 10) \
    ROW("vent_0", FAMILY_VENT, 12, 8) \
    ROW("monolith_top_0", FAMILY_MONOLITH_TOP, 1, 0) \
    ROW("monolith_top_1", FAMILY_MONOLITH_TOP, 1, 0) \
    ROW("monolith_middle_0", FAMILY_MONOLITH_MIDDLE, 1, 0) \
    ROW("monolith_middle_1", FAMILY_MONOLITH_MIDDLE, 1, 0) \
    ROW("monolith_bottom_0", FAMILY_MONOLITH_BOTTOM, 1, 0) \
    ROW("monolith_bottom_1", FAMILY_MONOLITH_BOTTOM, 1, 0)
/* clang-format on */

enum { SHAPE_COUNT = 36 };

#endif
