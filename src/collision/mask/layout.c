#include "collision/mask/layout.h"

#include "collision/core/adapter.h"
#include "collision/core/block.h"
#include "collision/core/error.h"
#include "collision/core/memory.h"
#include "collision/mask/summary.h"
#include "collision/mask/trim.h"

#include <string.h>

enum { CACHE_LINE = 64 };

static void release_words(const hl_mask *mask) {
    if (mask->words != NULL) {
        hl_release((char *)mask->words - mask->padding);
    }
}

hl_mask *hl_mask_create(int w, int h) {
    hl_mask *mask = hl_check_size(w, h) ? hl_allocate(1, sizeof *mask) : NULL;
    if (mask != NULL) {
        *mask = (hl_mask){.size = {w, h}, .picture = {0, 0, w, h}};
    }
    return mask;
}

void hl_mask_destroy(hl_mask *mask) {
    if (mask != NULL) {
        release_words(mask);
        hl_release(mask);
    }
}

/* A whole number of cache lines. */
static int stride_for(int h) {
    return (h + 2 * (WORD_BLOCK - 1)) & -WORD_BLOCK;
}

/* A lone stripe is compared 32 or 64 rows at a time, so more zeros follow it. */
static size_t word_count(int w, int h) {
    const int lone_stripe = stride_for(h) - WORD_BLOCK + (h > ROW_BLOCK ? 2 : 1) * ROW_BLOCK;
    return (size_t)max_int((w + 63) / 64 * stride_for(h), lone_stripe);
}

size_t hl_layout_bytes(int w, int h) {
    return w <= 0 || h <= 0 ? 0 : word_count(w, h) * sizeof(uint64_t) + hl_summary_bytes(h);
}

static void set_frame(hl_mask *mask, hl_box frame) {
    frame = box_is_empty(frame) ? (hl_box){0} : frame;
    mask->frame = frame;
    mask->left = frame.x;
    mask->top = frame.y;
    mask->width = frame.w;
    mask->height = frame.h;
    if (frame.w == 0) {
        return;
    }
    mask->stride = (uint16_t)stride_for(frame.h);
    hl_summary_place(mask, (int16_t *)(mask->words + word_count(frame.w, frame.h)));
}

bool hl_layout_refuse_reach(void) {
    return hl_fail("the result would lie more than %d pixels from its origin", HL_MAX_REACH);
}

bool hl_layout_check_frame(hl_box frame) {
    return hl_check_size(frame.w, frame.h) && (layout_allows(frame) || hl_layout_refuse_reach());
}

static bool move_to_new_block(hl_mask *mask, size_t capacity) {
    char *block = NULL;
    uint64_t *words = NULL;
    if (capacity > 0) {
        block = hl_allocate(capacity + CACHE_LINE - 1, 1);
        if (block == NULL) {
            return false;
        }
        words = (uint64_t *)(block + (0 - (uintptr_t)block) % CACHE_LINE);
        if (mask->frame.w > 0) {
            memcpy(words, mask->words, hl_layout_bytes(mask->frame.w, mask->frame.h));
        }
    }
    release_words(mask);
    mask->padding = (uint8_t)((uintptr_t)words - (uintptr_t)block);
    mask->words = words;
    mask->capacity = (uint32_t)capacity;
    set_frame(mask, mask->frame);
    return true;
}

bool hl_layout_make_room(hl_mask *mask, size_t bytes) {
    return bytes <= mask->capacity || move_to_new_block(mask, bytes);
}

bool hl_layout_reset(hl_mask *mask, hl_point size, hl_box frame) {
    if (!hl_layout_check_frame(frame) ||
        !hl_layout_make_room(mask, hl_layout_bytes(frame.w, frame.h))) {
        return false;
    }
    mask->size = size;
    mask->picture = layout_image(mask);
    set_frame(mask, frame);
    if (!box_is_empty(frame)) {
        memset(mask->words, 0, word_count(frame.w, frame.h) * sizeof(uint64_t));
    }
    return true;
}

bool hl_layout_reset_like(hl_mask *mask, const hl_mask *model, hl_box frame) {
    const hl_box picture = model->picture;
    if (!hl_layout_reset(mask, model->size, frame)) {
        return false;
    }
    mask->picture = picture;
    return true;
}

bool hl_layout_reset_to_image(hl_mask *mask, int w, int h) {
    return hl_check_given(mask, "mask") &&
           hl_layout_reset(mask, (hl_point){w, h}, (hl_box){0, 0, w, h});
}

void hl_layout_read(const hl_mask *mask, hl_box block, uint64_t *rows) {
    const hl_box local = layout_local(mask, block);
    const int top = max_int(-local.y, 0);
    const int bottom = min_int(mask->frame.h - local.y, block.h);
    const uint64_t inside = bits_between(-local.x, min_int(mask->frame.w - local.x, block.w));
    if (top > 0 || bottom < block.h || inside == 0) {
        memset(rows, 0, (size_t)block.h * sizeof *rows);
    }
    if (top < bottom && inside != 0) {
        /* Where a stripe is missing its neighbour stands in, and is cut off as not inside. */
        const int low = max_int(local.x >> 6, 0);
        const int high = min_int((local.x >> 6) + 1, layout_stripes(mask) - 1);
        block_join(rows + top, layout_stripe(mask, low) + (local.y + top),
                   layout_stripe(mask, high) + (local.y + top), local.x & 63, inside, bottom - top);
    }
}

/* Fills the n-th block of the stripes, their zero words included, from the old frame. */
static void move_block(hl_mask *mask, const hl_mask *old, int n) {
    const int per_stripe = blocks_across(mask->stride);
    const hl_box local = {n / per_stripe * BLOCK_SIDE, n % per_stripe * BLOCK_SIDE, BLOCK_SIDE,
                          BLOCK_SIDE};
    const hl_box block = box_intersection(
        hl_box_moved(local, (hl_point){mask->frame.x, mask->frame.y}), mask->frame);
    uint64_t rows[BLOCK_SIDE] = {0};
    hl_layout_read(old, block, rows);
    memcpy(layout_stripe(mask, n / per_stripe) + local.y, rows,
           (size_t)min_int(BLOCK_SIDE, mask->stride - local.y) * sizeof *rows);
}

void hl_layout_reframe(hl_mask *mask, hl_box frame) {
    const hl_mask old = *mask;
    set_frame(mask, frame);
    if (mask->frame.w > 0 && !boxes_equal(mask->frame, old.frame)) {
        /* In a larger frame every word lies later than it did, and in a smaller one earlier. This
         * order reads each before it is overwritten. */
        const bool backwards = mask->frame.w > old.frame.w || mask->frame.h > old.frame.h;
        const int count = layout_stripes(mask) * blocks_across(mask->stride);
        for (int n = 0; n < count; n++) {
            move_block(mask, &old, backwards ? count - 1 - n : n);
        }
        uint64_t *end = layout_stripe(mask, layout_stripes(mask));
        memset(end, 0, (size_t)((char *)mask->lower_bands - (char *)end));
    }
}

void hl_layout_move(hl_mask *mask, hl_point by) {
    if (!layout_allows(hl_box_moved(mask->frame, by))) {
        hl_layout_tighten(mask);
    }
    mask->bounds = hl_box_moved(mask->bounds, by);
    set_frame(mask, hl_box_moved(mask->frame, by));
}

void hl_layout_settle(hl_mask *mask) {
    hl_layout_reframe(mask, hl_trim(mask, mask->frame));
    mask->bounds = mask->frame;
    mask->loose = false;
    hl_summary_rebuild(mask);
}

void hl_layout_tighten(hl_mask *mask) {
    if (mask->loose) {
        hl_layout_settle(mask);
    }
}

hl_mask *hl_layout_finish(hl_mask *mask, bool made) {
    if (made) {
        const size_t needed = hl_layout_bytes(mask->frame.w, mask->frame.h);
        if (mask->capacity <= needed + needed / 4 || move_to_new_block(mask, needed)) {
            return mask;
        }
    }
    hl_mask_destroy(mask);
    return NULL;
}

hl_mask *hl_adapter_finish(hl_mask *mask, bool made) {
    return hl_layout_finish(mask, made);
}
