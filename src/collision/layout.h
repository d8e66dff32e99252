/* How a mask lies in memory, and how to change it without breaking that.
 *
 * A mask stores only its bounds. "Local" coordinates count from the bounds' top-left pixel.
 *
 * The pixels are cut into stripes 64 wide. A stripe holds one word for each row, top to bottom, so
 * that a vector holds several rows, which all need the same shift. Zero words follow each stripe,
 * and a kernel may run on into them instead of minding the last row. After the stripes comes the
 * summary (summary.h).
 *
 * To write a mask: hl_layout_reset() or hl_layout_reframe(), change the words, hl_layout_settle().
 * In between, `bounds` is only a frame around the pixels, and queries must not be asked. */
#ifndef COLLISION_LAYOUT_H
#define COLLISION_LAYOUT_H

#include "collision/geometry.h"

enum { STRIPE_PADDING = 8 };

struct hl_mask {
    hl_box bounds;
    uint64_t *words;
    uint16_t *summary;
    int stride;       /* words from one stripe to the next */
    int tangled_rows; /* how many rows have more than two runs */
    hl_point size;
    int64_t count;
    void *block;     /* the allocation that `words` is aligned within */
    size_t capacity; /* bytes from `words` on */
};

static inline int layout_stripes(const hl_mask *mask) {
    return (mask->bounds.w + 63) >> 6;
}

static inline uint64_t *layout_stripe(const hl_mask *mask, int stripe) {
    return mask->words + (ptrdiff_t)stripe * mask->stride;
}

/* The 64 pixels from (x, y) on, in the mask's coordinates, for any x and y not beyond FAR_AWAY. */
static inline uint64_t layout_window(const hl_mask *mask, int x, int y) {
    x -= mask->bounds.x;
    y -= mask->bounds.y;
    if (y < 0 || y >= mask->bounds.h || x <= -64 || x >= mask->bounds.w) {
        return 0;
    }
    const int stripe = x >> 6;
    const uint64_t low = stripe >= 0 ? layout_stripe(mask, stripe)[y] : 0;
    const uint64_t high =
        stripe + 1 < layout_stripes(mask) ? layout_stripe(mask, stripe + 1)[y] : 0;
    return bits_join(low, high, x & 63);
}

/* The bytes that a mask with bounds of w x h takes. */
size_t hl_layout_bytes(int w, int h);

/* Whether a mask may have these bounds. */
static inline bool layout_allows(hl_box frame) {
    return max_int(frame.w, frame.h) <= HL_MAX_SIDE && min_int(frame.x, frame.y) >= -HL_MAX_REACH &&
           max_int(frame.x + frame.w, frame.y + frame.h) - 1 <= HL_MAX_REACH;
}

/* Fails unless it may. */
bool hl_layout_check_frame(hl_box frame);

/* Makes `capacity` at least `bytes`, and keeps the contents. */
bool hl_layout_make_room(hl_mask *mask, size_t bytes);

/* Makes the mask a clear frame in an image of `size`. On failure it is as it was. */
bool hl_layout_reset(hl_mask *mask, hl_point size, hl_box frame);

/* Moves the pixels into a frame that holds the present one or lies within it, and drops those
 * outside. The room must be there. */
void hl_layout_reframe(hl_mask *mask, hl_box frame);

/* The smallest box around the pixels that are now in the frame. */
hl_box hl_layout_tight_bounds(const hl_mask *mask);

/* Trims, counts and summarises. */
void hl_layout_settle(hl_mask *mask);

/* Ends an X() that called X_into() on a new mask: gives back the room that it did not need, or, if
 * the mask was not made, destroys it and returns NULL. */
hl_mask *hl_layout_finish(hl_mask *mask, bool made);

#endif
