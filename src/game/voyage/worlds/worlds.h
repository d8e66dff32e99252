/* The worlds and their bosses, each in a file of its own, and the words that they are written in.
 *
 * In a passage y runs from -163 at the top to 163 at the bottom. */
#ifndef GAME_VOYAGE_WORLDS_WORLDS_H
#define GAME_VOYAGE_WORLDS_WORLDS_H

#include "game/voyage/bosses/boss.h"

extern const world_plan WORLD_BELT, WORLD_GLACIER, WORLD_WRECK, WORLD_REEF, WORLD_CORE;
/* Their first revisions, which only replays fly. */
extern const world_plan WORLD_BELT_1, WORLD_GLACIER_1, WORLD_WRECK_1, WORLD_REEF_1, WORLD_CORE_1;
extern const boss_plan BOSS_KEYSTONE, BOSS_WHEEL, BOSS_LIGHTHOUSE, BOSS_WORM, BOSS_HEART;

static const family GEM = {SHAPE_GEM, 1, NULL, HOLD_PATH};
static const family REPAIR = {SHAPE_REPAIR, 1, NULL, HOLD_PATH};

/* All that stands on a root is this tall, and what the ground does not hide of it is seen. */
enum { STEM = 150 };

/* clang-format off */
#define PUT(kind, at_x, at_y, ...) {&(kind), .x = (at_x), .y = (at_y), __VA_ARGS__}
#define STILL(kind, at_x, at_y) PUT(kind, at_x, at_y, .spin = 0)
#define SET(kind, at_x, at_y) PUT(kind, at_x, at_y, .spin = 24)
#define LOOSE(kind, at_x, at_y) PUT(kind, at_x, at_y, .jitter = 6, .spin = 32)
#define RICH(kind, at_x, at_y, count) PUT(kind, at_x, at_y, .spin = 24, .gems = (count))
#define SPINS(kind, at_x, at_y, most) PUT(kind, at_x, at_y, .spin = (most))
#define BOBS(kind, at_x, at_y, far, ticks) PUT(kind, at_x, at_y, .bob = (far), .period = (ticks))

/* By the row of its tip, before it leans. */
#define STANDS(kind, at_x, tip, ...) PUT(kind, at_x, (tip) + STEM, .tilt = __VA_ARGS__)
#define HANGS(kind, at_x, tip, ...) PUT(kind, at_x, (tip) - STEM, .tilt = 180 + __VA_ARGS__)

/* When it passes that column of the screen. */
#define DROPS(kind, at_x, at_y, column) PUT(kind, at_x, at_y, .cue = (column), .falls = true)
#define LEAPS(kind, at_x, at_y, column, speed) \
    PUT(kind, at_x, at_y, .spin = 300, .cue = (column), .leap = (speed), .falls = true)

/* Knots of {x, y, half the height}. */
#define WAY(...) (const knot[]){__VA_ARGS__, {0}}

#define GUESTS(...) (const guest[]){__VA_ARGS__, {0}}

/* A row of a world's table: its name, rock, tier and length, and then whatever else it has. */
#define PASSAGE(name, rock, in_tier, ...) {name, COUNTED(rock), in_tier, .length = __VA_ARGS__}
/* clang-format on */

#endif
