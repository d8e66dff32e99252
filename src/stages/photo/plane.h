/* One byte for each pixel, and the filters that work on it. Where one takes `spare`, that is room
 * for as many bytes again. */
#ifndef STAGES_PHOTO_PLANE_H
#define STAGES_PHOTO_PLANE_H

#include "base/integer.h"

#include <hairline/collision.h>
#include <stddef.h>

typedef struct plane {
    uint8_t *at;
    int w, h;
} plane;

static inline int plane_size(plane self) {
    return self.w * self.h;
}

static inline hl_point plane_place(plane self, int i) {
    return (hl_point){i % self.w, i / self.w};
}

/* Outside it, the nearest pixel. */
static inline int plane_get(plane self, int x, int y) {
    return self.at[int_clamp(y, 0, self.h - 1) * self.w + int_clamp(x, 0, self.w - 1)];
}

void plane_copy(plane to, plane from);

/* By one pixel each way. */
void plane_blur(plane self, uint8_t *spare);

/* Each pixel takes the highest, or the lowest, value in the square that reaches so far from it. */
void plane_spread_high(plane self, int reach, uint8_t *spare);
void plane_spread_low(plane self, int reach, uint8_t *spare);

/* Gives `mark` to the patch of equal pixels that holds `first`, which must have another value.
 * Returns how many there are, and lists them in `patch`. Corners join. */
int plane_flood(plane self, int first, uint8_t mark, int *patch);

hl_box plane_bounds(plane self, const int *patch, int count);

#endif
