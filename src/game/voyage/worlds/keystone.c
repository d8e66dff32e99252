/* The Keystone: slabs of stone on glowing seams, around plates of iron on glowing keys, around a
 * heart of crystal. */
#include "game/voyage/units.h"
#include "game/voyage/worlds/worlds.h"

static const family METEORS = {SHAPE_COMET_0, 2, &MATERIAL_COMET};

static const boss_layer LAYERS[] = {
    {SHAPE_KEYSTONE_HEART, &MATERIAL_STONE, .phase = 3, .gems = 6, .falls_at = 22},
    {SHAPE_KEYSTONE_KEYS, &MATERIAL_EMBER, .phase = 2},
    {SHAPE_KEYSTONE_PLATES, &MATERIAL_IRON, .phase = 0},
    {SHAPE_KEYSTONE_SEAMS, &MATERIAL_EMBER, .phase = 1},
    {SHAPE_KEYSTONE_SLABS, &MATERIAL_STONE, .phase = 0},
};

/* It fills the field from top to bottom, and can only press forwards. */
static const boss_move LOOMING[] = {{{530, MIDDLE_ROW, 0, 0}, 100, 4 * SECOND},
                                    {{430, MIDDLE_ROW, 0, 0}, 70, 2 * SECOND}};

static const boss_move RAMMING[] = {{{490, MIDDLE_ROW, 0, 0}, 110, 2 * SECOND},
                                    {{300, MIDDLE_ROW - 50, 60, 100}, 130, SECOND}};

static const boss_move HUNTING[] = {{{500, MIDDLE_ROW - 60, 0, 120}, 220, SECOND / 2},
                                    {{70, MIDDLE_ROW - 125, 500, 250}, 240, SECOND}};

const boss_plan BOSS_KEYSTONE = {
    "Keystone",
    &METEORS,
    COUNTED(LAYERS),
    {{"Cut into its glowing seams", 13, 3 * SECOND, COUNTED(LOOMING)},
     {"Iron stops a Cut: strike the glowing keys", -20, 5 * SECOND / 2, COUNTED(RAMMING)},
     {"Its heart is bare: cut it apart", 50, 2 * SECOND, COUNTED(HUNTING)}},
};
