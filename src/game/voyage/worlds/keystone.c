/* The Keystone: slabs of stone on glowing seams, around plates of iron on glowing keys, around a
 * heart of crystal. */
#include "game/voyage/worlds/worlds.h"

static const boss_layer LAYERS[] = {
    {&MATERIAL_STONE, SHAPE_KEYSTONE_HEART, HOLD_ANCHOR, .phase = 3, .gems = 6, .falls_at = 22,
     .shatters = true},
    {&MATERIAL_EMBER, SHAPE_KEYSTONE_KEYS, HOLD_BOUND, .phase = 2},
    {&MATERIAL_IRON, SHAPE_KEYSTONE_PLATES, HOLD_BOUND, .phase = 0},
    {&MATERIAL_EMBER, SHAPE_KEYSTONE_SEAMS, HOLD_BOUND, .phase = 1},
    {&MATERIAL_STONE, SHAPE_KEYSTONE_SLABS, HOLD_BOUND, .phase = 0},
};

/* It fills the field from top to bottom, and can only press forwards. */
static const boss_move LOOMING[] = {
    {.goal = {530, MIDDLE_ROW, 0, 0}, .speed = 100, .rest_ticks = 4 * SECOND},
    {.goal = {430, MIDDLE_ROW, 0, 0}, .speed = 70, .rest_ticks = 2 * SECOND},
};

static const boss_move RAMMING[] = {
    {.goal = {490, MIDDLE_ROW, 0, 0}, .speed = 110, .rest_ticks = 3 * SECOND / 2},
    {.goal = {270, MIDDLE_ROW - 50, 90, 100}, .speed = 105, .rest_ticks = SECOND},
};

/* It draws back, charges at the ship, and then lies spent. */
static const boss_move HUNTING[] = {
    {.goal = {70, MIDDLE_ROW - 60, 500, 120}, .flees = true, .speed = 240},
    {.goal = {110, MIDDLE_ROW - 115, 420, 230},
     .speed = 210,
     .rest_ticks = 3 * SECOND,
     .opens = true},
};

const boss_plan BOSS_KEYSTONE = {
    "Keystone", &BOSS_KIND_LAYERED, COUNTED(LAYERS),
    .entry = {FIELD_WIDTH + BOSS_MAX_SIDE / 2, MIDDLE_ROW},
    .phases = {
        {"Cut into its glowing seams", COUNTED(LOOMING), 12, .meteor_ticks = 3 * SECOND},
        {"Iron stops a Cut: strike the keys", COUNTED(RAMMING), -16,
         .meteor_ticks = 7 * SECOND / 2},
        {"Dodge, then cut its heart while it glows", COUNTED(HUNTING), 50,
         .meteor_ticks = 2 * SECOND, .is_guarded = true},
    }};
