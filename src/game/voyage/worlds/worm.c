/* The Worm: it eats tunnels through the reef, and when it is cut both halves live. */
#include "game/voyage/worlds/worlds.h"

/* Its head, a link, and its tail. */
static const boss_layer LAYERS[] = {
    {&MATERIAL_STRUT, SHAPE_WORM_HEAD, HOLD_ANCHOR, &MATERIAL_SCAB, .phase = EVERY_PHASE},
    {&MATERIAL_STRUT, SHAPE_WORM_LINK, HOLD_ANCHOR, &MATERIAL_SCAB, .phase = EVERY_PHASE},
    {&MATERIAL_STRUT, SHAPE_WORM_TAIL, HOLD_ANCHOR, &MATERIAL_SCAB, .phase = EVERY_PHASE},
};

const boss_plan BOSS_WORM = {"Worm", &BOSS_KIND_WORM, COUNTED(LAYERS),
                             .entry = {FIELD_WIDTH - 130, MIDDLE_ROW},
                             .phases = {
                                 {"Cut it when it is soft. Both halves live", .speed = 112},
                                 {"A piece of three links or fewer dies", .speed = 126},
                                 {"The shorter it is, the faster", .speed = 144},
                             }};
