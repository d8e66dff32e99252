/* What a tick in a world sets off: the Cut's flash, dust, sparks and callouts. */
#ifndef RENDER_EFFECTS_WORLD_EFFECTS_H
#define RENDER_EFFECTS_WORLD_EFFECTS_H

#include "render/effects/callouts.h"
#include "render/effects/hull_debris.h"

enum { FLASH_SLOTS = 4 };

/* The line of light that a Cut leaves. It drifts with the rock that it went through. */
typedef struct flash {
    hl_point from, to;
    int speed;
    int ticks_left;
} flash;

/* All zero is no effects. */
typedef struct world_effects {
    flash flashes[FLASH_SLOTS];
    unsigned next_flash;
    callouts words;
    hull_debris hull;
} world_effects;

/* Once a tick. Its sparks, rings and shake go to `pool`. */
void world_effects_observe(world_effects *self, effects *pool, const game_view *view);

/* Before the figures are drawn. Words keep out of `taken`. */
void world_effects_draw(world_effects *self, canvas *target, const font *face,
                        const figure_list *figures, hl_box taken);

#endif
