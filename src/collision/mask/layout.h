/* How a mask lies in memory, and how to change it without breaking that.
 *
 * A mask stores only its frame, which as a rule is its bounds. "Local" coordinates count from the
 * frame's top-left pixel.
 *
 * The pixels are cut into stripes 64 wide. A stripe holds one word for each row, top to bottom, so
 * that a vector holds several rows, which all need the same shift. Zero words follow each stripe,
 * and a kernel may run on into them instead of minding the last row. After the stripes comes the
 * summary (summary.h).
 *
 * Keeping the frame tight and the summary true would make an edit of a large mask cost far more
 * than it touches. So an edit leaves such a mask "loose": its frame may have a margin to grow into,
 * and it has no summary until it is next written as a whole.
 *
 * To write a mask: hl_layout_reset() or hl_layout_reframe(), change the words, hl_layout_settle().
 * In between only the frame and the words are right, and queries must not be asked. */
#ifndef COLLISION_MASK_LAYOUT_H
#define COLLISION_MASK_LAYOUT_H

#include "collision/core/geometry.h"
#include "collision/kernel/kernel.h"

/* A block that begins in a stripe ends in it or in its zero words. */
enum { WORD_BLOCK = 8 };

/* What decides how a mask is best compared. An empty mask has none of them. */
enum {
    TRAIT_NARROW = 1,     /* one stripe */
    TRAIT_TWO_BLOCKS = 2, /* more than ROW_BLOCK rows */
    TRAIT_BANDED = 4,     /* more than UNBANDED_ROWS */
    TRAIT_SUMMARISED = 8, /* the summary is of use, as it is not for noise */
    TRAIT_SPARSE = 16,    /* few pixels are solid, so a hit is long in coming */
    TRAIT_TINY = 32       /* at most half a ROW_BLOCK each way, so also as it turns */
};

/* The most pixels that a mask has whose edits keep it tight and summarised. */
enum { SPRITE_PIXELS = 1 << 17 };

/* One more than the coarsest level of bands that HL_MAX_SIDE rows have. */
enum { LEVELS = 10 };

struct hl_mask {
    hl_box frame;
    int64_t left, top, width, height; /* the frame again, as the box test wants it */
    uint64_t *words;
    uint8_t traits;
    bool loose;
    uint8_t padding; /* bytes from the allocation to `words`, which is aligned within it */
    uint16_t level_starts[LEVELS];
    int16_t *lower_bands, *upper_bands, *rows; /* the summary, in this order */
    uint16_t band_stride;
    uint16_t stride;  /* words from one stripe to the next */
    int unsummarised; /* how many pixels lie in the holes of tangled rows */
    hl_point size;
    hl_box picture; /* the image that it was first cut from, in its own coordinates */
    hl_box bounds;
    int count;
    uint32_t capacity; /* bytes from `words` on */
};

static inline int layout_stripes(const hl_mask *mask) {
    return (mask->frame.w + 63) >> 6;
}

static inline uint64_t *layout_stripe(const hl_mask *mask, int stripe) {
    return mask->words + (ptrdiff_t)stripe * mask->stride;
}

static inline bool layout_holds(const hl_mask *mask, int x, int y) {
    const unsigned column = (unsigned)x - (unsigned)mask->frame.x;
    const unsigned row = (unsigned)y - (unsigned)mask->frame.y;
    return column < (unsigned)mask->frame.w && row < (unsigned)mask->frame.h &&
           (layout_stripe(mask, (int)(column / 64))[row] >> (column % 64) & 1);
}

static inline hl_box layout_image(const hl_mask *mask) {
    return (hl_box){0, 0, mask->size.x, mask->size.y};
}

/* A `picture`, for a mask whose origin lies at `corner` of the one that has it now. */
static inline hl_box picture_seen_from(hl_box picture, hl_point corner) {
    const hl_point at = point_seen_from((hl_point){picture.x, picture.y}, corner);
    return (hl_box){at.x, at.y, picture.w, picture.h};
}

static inline hl_box layout_local(const hl_mask *mask, hl_box box) {
    return hl_box_moved(box, (hl_point){-mask->frame.x, -mask->frame.y});
}

/* The word that holds a pixel of the frame, in the mask's coordinates. */
static inline uint64_t *layout_word(const hl_mask *mask, int x, int y) {
    return layout_stripe(mask, (x - mask->frame.x) >> 6) + (y - mask->frame.y);
}

/* The 64 pixels from (x, y) on, in the mask's coordinates, for any x and y not beyond FAR_AWAY. */
static inline uint64_t layout_window(const hl_mask *mask, int x, int y) {
    x -= mask->frame.x;
    y -= mask->frame.y;
    if (y < 0 || y >= mask->frame.h || x <= -64 || x >= mask->frame.w) {
        return 0;
    }
    const int stripe = x >> 6;
    const uint64_t low = stripe >= 0 ? layout_stripe(mask, stripe)[y] : 0;
    const uint64_t high =
        stripe + 1 < layout_stripes(mask) ? layout_stripe(mask, stripe + 1)[y] : 0;
    return bits_join(low, high, x & 63);
}

/* Writes a word for each row of a block (block.h) that is not beyond FAR_AWAY. */
void hl_layout_read(const hl_mask *mask, hl_box block, uint64_t *rows);

/* Paints `area`, a box inside the frame, with the pixels of a brush that is placed at `at`, or with
 * all of them if that is NULL. PAINT_KEEP and PAINT_COPY also clear the rest of each word that they
 * touch, and need an area within the brush's rows. A mask may be its own brush if at.y is 0. If it
 * is `counting`, the count is kept right. */
void hl_layout_paint(hl_mask *mask, hl_box area, const hl_mask *brush, hl_point at, paint_mode mode,
                     bool counting);

/* Makes each pixel the parity of those in its row up to it. */
void hl_layout_fill_between_marks(hl_mask *mask);

/* The box test, which an empty mask can pass. `offset` gets b's frame as seen from a's. */
static inline bool layout_frames_meet(const hl_mask *a, hl_point a_at, const hl_mask *b,
                                      hl_point b_at, hl_point *offset) {
    const int64_t dx = (int64_t)b_at.x - a_at.x + b->left - a->left;
    const int64_t dy = (int64_t)b_at.y - a_at.y + b->top - a->top;
    *offset = (hl_point){(int)dx, (int)dy};
    /* One comparison for each axis: two would go either way for sprites that are far apart. */
    return (uint64_t)(dx + b->width - 1) < (uint64_t)(a->width + b->width - 1) &&
           (uint64_t)(dy + b->height - 1) < (uint64_t)(a->height + b->height - 1);
}

/* The bytes that a mask with a frame of w x h takes. */
size_t hl_layout_bytes(int w, int h);

/* What hl_mask_reserve() sets aside: twice that, because growing, shrinking and finding a part keep
 * the old pixels beside the new. */
static inline size_t layout_reserved_bytes(int w, int h) {
    return 2 * hl_layout_bytes(w, h);
}

/* Whether a mask may have this frame. */
static inline bool layout_allows(hl_box frame) {
    return max_int(frame.w, frame.h) <= HL_MAX_SIDE && min_int(frame.x, frame.y) >= -HL_MAX_REACH &&
           max_int(frame.x + frame.w, frame.y + frame.h) - 1 <= HL_MAX_REACH;
}

/* Fails unless it may. */
bool hl_layout_check_frame(hl_box frame);
/* Fails, for pixels beyond HL_MAX_REACH. */
bool hl_layout_refuse_reach(void);

/* Makes `capacity` at least `bytes`, and keeps the contents. */
bool hl_layout_make_room(hl_mask *mask, size_t bytes);

/* Makes the mask a clear frame in an image of `size`, which is its own picture. On failure it is as
 * it was. */
bool hl_layout_reset(hl_mask *mask, hl_point size, hl_box frame);

/* The same for one who will write every word of the frame, which are left as they happen to be. */
bool hl_layout_prepare(hl_mask *mask, hl_point size, hl_box frame);

/* hl_layout_reset() with the image and the picture of another mask, or of itself. */
bool hl_layout_reset_like(hl_mask *mask, const hl_mask *model, hl_box frame);

/* hl_layout_reset() with all of an image as the frame, for a mask that may be NULL. */
bool hl_layout_reset_to_image(hl_mask *mask, int w, int h);

/* Moves the pixels into a frame that holds the present one or lies within it, and drops those
 * outside. The room must be there. */
void hl_layout_reframe(hl_mask *mask, hl_box frame);

/* Inverts all of the image, drops what is outside it, and settles. The room must be there. */
void hl_layout_invert(hl_mask *mask);

/* Moves the pixels of a mask that is not empty, to bounds that are allowed. */
void hl_layout_move(hl_mask *mask, hl_point by);

/* Trims, counts and summarises. */
void hl_layout_settle(hl_mask *mask);

/* Settles a mask that is loose. */
void hl_layout_tighten(hl_mask *mask);

/* Ends an X() that called X_into() on a new mask: gives back the room that it did not need, or, if
 * the mask was not made, destroys it and returns NULL. */
hl_mask *hl_layout_finish(hl_mask *mask, bool made);

#endif
