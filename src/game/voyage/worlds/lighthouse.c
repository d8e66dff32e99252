/* The Lighthouse: a lantern on legs between two towers, which stays brace. Rock drifts across in
 * front of it, and is the only shelter from its beam. */
#include "game/voyage/worlds/worlds.h"

static const family SHELTERS = {SHAPE_SLAG_1, 2, &MATERIAL_STONE, HOLD_PATH};

static const boss_layer LAYERS[] = {
    {&MATERIAL_METAL, SHAPE_LIGHTHOUSE_LANTERN, HOLD_ANCHOR, .phase = 0},
    {&MATERIAL_STRUT, SHAPE_LIGHTHOUSE_LEGS, HOLD_BOUND, .phase = 2},
    {&MATERIAL_STRUT, SHAPE_LIGHTHOUSE_STAYS, HOLD_BOUND, .phase = 1},
    {&MATERIAL_METAL, SHAPE_LIGHTHOUSE_PIERS, HOLD_BOUND, .phase = 0},
    {&MATERIAL_METAL, SHAPE_LIGHTHOUSE_TOWERS, HOLD_BOUND, .phase = 0},
    {&MATERIAL_STRUT, SHAPE_LIGHTHOUSE_ARM, HOLD_ROOT, .phase = 3, .copies = 6, .orbit = 34,
     .comes_in = 3, .growth = 30},
};

static const lamp SWEEPING = {-90, 8, 640, .on = 330, .off = 260, .sweep = 52, .burns = true};
static const lamp BLAZING = {-90, 11, 640, .on = 280, .off = 300, .sweep = 56, .burns = true};
static const lamp TURNING = {-90, 7, 640, .is_twin = true, .on = 700, .off = 260, .burns = true};

static const boss_move STANDING[] = {
    {.goal = {530, MIDDLE_ROW, 0, 0}, .speed = 90, .rest_ticks = SECOND / 2},
    {.goal = {530, MIDDLE_ROW, 0, 0}, .speed = 90, .rest_ticks = 5 * SECOND, .opens = true},
};

static const boss_move STRIDING[] = {
    {.goal = {560, MIDDLE_ROW, 0, 0}, .speed = 60, .rest_ticks = SECOND / 2},
    {.goal = {480, MIDDLE_ROW, 0, 0}, .speed = 70, .rest_ticks = 4 * SECOND, .opens = true},
};

static const boss_move ADRIFT[] = {
    {.goal = {470, MIDDLE_ROW - 40, 0, 80}, .speed = 40, .rest_ticks = 2 * SECOND},
    {.goal = {400, MIDDLE_ROW - 40, 0, 80}, .speed = 40, .rest_ticks = 2 * SECOND},
};

const boss_plan BOSS_LIGHTHOUSE = {
    "Lighthouse",
    &BOSS_KIND_LAYERED,
    COUNTED(LAYERS),
    .entry = {FIELD_WIDTH + BOSS_MAX_SIDE / 2, MIDDLE_ROW},
    .shelters = &SHELTERS,
    .phases = {
        {"Shelter behind rock, and cut a stay that glows", COUNTED(STANDING), .lamp = &SWEEPING,
         .is_guarded = true, .meteor_ticks = 3 * SECOND, .shelter_ticks = 5 * SECOND / 2},
        {"Cut its legs when they glow", COUNTED(STRIDING), .lamp = &BLAZING,
         .meteor_ticks = 5 * SECOND / 2, .shelter_ticks = 5 * SECOND / 2, .is_guarded = true},
        {"Turn with its beams, and cut its arms", COUNTED(ADRIFT), 38, &TURNING,
         .meteor_ticks = 2 * SECOND, .shelter_ticks = 3 * SECOND},
    }};
