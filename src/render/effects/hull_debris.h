/* The ship's own pixels, flying off: those that a bite takes, and at the end all of them. They fade
 * and scatter, so that none is taken for something solid. */
#ifndef RENDER_EFFECTS_HULL_DEBRIS_H
#define RENDER_EFFECTS_HULL_DEBRIS_H

#include "render/effects/effects.h"

enum { SCRAP_SIDE = GROWN_HULL_WIDTH };

/* The hull as it was a tick ago. All zero knows of none. */
typedef struct hull_debris {
    uint8_t solid[SCRAP_SIDE][SCRAP_SIDE];
} hull_debris;

/* Once a tick. */
void hull_debris_observe(hull_debris *self, effects *into, const game_view *view);

/* After a crash. Only the core stays where it was. */
void hull_debris_draw_shattered(canvas *target, const game_view *view, int milliseconds);

#endif
