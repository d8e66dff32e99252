/* The Heart: a crust, ribs and valves, each a ring with gaps that turns against the next. They all
 * swell with its beat. */
#include "game/voyage/worlds/worlds.h"

static const boss_layer LAYERS[] = {
    {&MATERIAL_STONE, SHAPE_HEART_MUSCLE, HOLD_ANCHOR, &MATERIAL_SCAB, .phase = 3, .gems = 6,
     .falls_at = 30, .shatters = true},
    {&MATERIAL_METAL, SHAPE_HEART_VALVE, HOLD_ANCHOR, .copies = 2, .orbit = 62, .swell = 20},
    {&MATERIAL_EMBER, SHAPE_HEART_ARTERY, HOLD_ANCHOR, .phase = 2, .copies = 4, .bearing = 45,
     .orbit = 82, .swell = 35},
    {&MATERIAL_METAL, SHAPE_HEART_RIB, HOLD_ANCHOR, .copies = 3, .orbit = 105, .swell = 60,
     .gearing = -240, .goes_after = 2},
    {&MATERIAL_STONE, SHAPE_HEART_CRUST, HOLD_ANCHOR, .phase = 1, .gems = 1, .falls_at = 62,
     .copies = 4, .orbit = 140, .swell = 100, .gearing = -10},
    {&MATERIAL_METAL, SHAPE_HEART_CUSP, HOLD_ANCHOR, .copies = 3, .orbit = 86, .swell = 50,
     .gearing = -260, .comes_in = 3, .growth = 20},
};

static const boss_move BEATING[] = {
    {.goal = {490, MIDDLE_ROW, 0, 0}, .speed = 110, .rest_ticks = SECOND},
    {.goal = {450, MIDDLE_ROW, 0, 0}, .reach = 56, .speed = 76, .rest_ticks = SECOND / 4},
};

static const boss_move POUNDING[] = {
    {.goal = {470, MIDDLE_ROW, 0, 0}, .speed = 120, .rest_ticks = 3 * SECOND / 2},
    {.goal = {300, MIDDLE_ROW - 30, 110, 60}, .reach = 70, .speed = 130, .rest_ticks = SECOND / 4},
};

static const boss_move RACING[] = {
    {.goal = {110, MIDDLE_ROW - 20, 420, 40}, .flees = true, .speed = 170},
    {.goal = {180, MIDDLE_ROW - 50, 280, 100},
     .reach = 40,
     .speed = 170,
     .rest_ticks = 6 * SECOND,
     .opens = true},
};

const boss_plan BOSS_HEART = {
    "Heart", &BOSS_KIND_LAYERED, COUNTED(LAYERS),
    .entry = {FIELD_WIDTH + BOSS_MAX_SIDE / 2, MIDDLE_ROW},
    .phases = {
        {"Cut its crust to pieces", COUNTED(BEATING), 22, .meteor_ticks = 3 * SECOND},
        {"Cut the arteries through the gaps", COUNTED(POUNDING), -22,
         .meteor_ticks = 5 * SECOND / 2},
        {"When the gaps line up, cut the heart", COUNTED(RACING), 28, .meteor_ticks = 2 * SECOND,
         .is_guarded = true},
    }};
