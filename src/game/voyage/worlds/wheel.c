/* The Wheel: a rim of iron blades that closes about the ship, and spokes of ice that grow from its
 * hub. A spoke grows back, unless it is severed close to the hub. */
#include "game/voyage/worlds/worlds.h"

#define SPOKES(shape, count, in_phase)                                                           \
    {                                                                                            \
        &MATERIAL_ICE, shape, HOLD_ROOT, .phase = (in_phase), .falls_at = 45, .copies = (count), \
                                         .orbit = 28, .comes_in = (in_phase), .growth = 23,      \
                                         .shatters = (in_phase) == 1                             \
    }

static const boss_layer LAYERS[] = {
    {&MATERIAL_METAL, SHAPE_WHEEL_HUB, HOLD_ANCHOR, .growth = 40},
    {&MATERIAL_METAL, SHAPE_WHEEL_BLADE, HOLD_ANCHOR, .copies = 18, .tilt = 9, .orbit = 20,
     .swell = 100},
    SPOKES(SHAPE_WHEEL_SPOKE_0, 4, 1),
    SPOKES(SHAPE_WHEEL_SPOKE_1, 5, 2),
    SPOKES(SHAPE_WHEEL_SPOKE_2, 6, 3),
};

/* The hub never stays put: it cannot grow into the ship, which would else be safe inside it. */
enum { HUB_X = FIELD_WIDTH / 2, LEFT_X = HUB_X - 8, RIGHT_X = HUB_X + 8 };

static const boss_move CLOSING[] = {
    {.goal = {RIGHT_X, MIDDLE_ROW, 0, 0}, .reach = 196, .speed = 60, .rest_ticks = 3 * SECOND},
    {.goal = {LEFT_X, MIDDLE_ROW, 0, 0}, .reach = 166, .speed = 24, .rest_ticks = 2 * SECOND},
};

static const boss_move BREATHING[] = {
    {.goal = {RIGHT_X, MIDDLE_ROW, 0, 0}, .reach = 154, .speed = 26, .rest_ticks = 2 * SECOND},
    {.goal = {LEFT_X, MIDDLE_ROW, 0, 0}, .reach = 176, .speed = 40, .rest_ticks = SECOND},
};

static const boss_move ROLLING[] = {
    {.goal = {HUB_X + 90, MIDDLE_ROW, 0, 0}, .reach = 152, .speed = 34, .rest_ticks = SECOND / 2},
    {.goal = {HUB_X - 90, MIDDLE_ROW, 0, 0}, .reach = 162, .speed = 44, .rest_ticks = SECOND / 2},
};

const boss_plan BOSS_WHEEL = {
    "Wheel",
    &BOSS_KIND_LAYERED,
    COUNTED(LAYERS),
    .entry = {HUB_X, MIDDLE_ROW},
    .first_reach = 400,
    .encloses = true,
    .phases = {
        {"Sever each spoke close to the hub", COUNTED(CLOSING), .spin = 24},
        {"A long stump grows back", COUNTED(BREATHING), .spin = -28},
        {"Roll with it, and sever them all", COUNTED(ROLLING), .spin = 30},
    }};
