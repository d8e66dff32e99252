/* How a placed body moves. Its path is a formula of its clock, so it is known for any time to come,
 * and nothing that happens in the field changes it. */
#ifndef GAME_VOYAGE_BODIES_MOTION_H
#define GAME_VOYAGE_BODIES_MOTION_H

#include "game/voyage/state.h"

/* Takes it from the place that its placement names to where it is at that clock. */
void motion_begin(body *self, const placement *script, bool is_mirrored, int clock);

/* Sets each placed body's velocity and spin for this tick, and ends the falls that are over. */
void motion_tick(voyage *game);

/* Of any body, as far as can be seen or has been announced. */
pose motion_foresee(const voyage *game, const body *self, int ticks);

/* Whether it has been announced that it will fall, or it is falling. */
static inline bool motion_is_falling(const body *self) {
    return body_is_placed(self) && self->script->falls && self->clock >= -WARNING_TICKS;
}

/* How far to the left it travels while it is announced. */
static inline int motion_warning_lead(const body *self) {
    return pixel_from_subpixels(-self->velocity.x * WARNING_TICKS);
}

/* How far up a leap takes it. */
int motion_leap_height(const placement *script);

#endif
