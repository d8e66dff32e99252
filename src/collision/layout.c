#include "collision/layout.h"

#include "collision/adapter.h"
#include "collision/error.h"
#include "collision/memory.h"
#include "collision/summary.h"

#include <string.h>

enum { CACHE_LINE = 64 };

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
    mask->bounds = frame;
    mask->left = frame.x;
    mask->top = frame.y;
    mask->width = frame.w;
    mask->height = frame.h;
    if (frame.w == 0) {
        return;
    }
    mask->stride = stride_for(frame.h);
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
        if (mask->bounds.w > 0) {
            memcpy(words, mask->words, hl_layout_bytes(mask->bounds.w, mask->bounds.h));
        }
    }
    hl_release(mask->block);
    mask->block = block;
    mask->words = words;
    mask->capacity = capacity;
    set_frame(mask, mask->bounds);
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
    set_frame(mask, frame);
    if (!box_is_empty(frame)) {
        memset(mask->words, 0, word_count(frame.w, frame.h) * sizeof(uint64_t));
    }
    return true;
}

/* Every word moves towards the block's start, so going forwards reads each before it is lost. */
static void narrow(hl_mask *mask, const hl_mask *old) {
    const hl_box frame = mask->bounds;
    const int left = frame.x - old->bounds.x;
    const int top = frame.y - old->bounds.y;
    for (int stripe = 0; stripe < layout_stripes(mask); stripe++) {
        const int source = stripe + left / 64;
        const uint64_t *low = layout_stripe(old, source) + top;
        /* Without a next stripe, whatever comes in lies beyond the frame and is cut off. */
        const uint64_t *high = source + 1 < layout_stripes(old) ? low + old->stride : low;
        const uint64_t inside = bits_below(frame.w - 64 * stripe);
        uint64_t *words = layout_stripe(mask, stripe);
        for (int y = 0; y < frame.h; y++) {
            words[y] = bits_join(low[y], high[y], left % 64) & inside;
        }
        memset(words + frame.h, 0, (size_t)(mask->stride - frame.h) * sizeof *words);
    }
}

/* Every word moves towards the block's end, so this goes backwards. */
static void widen(hl_mask *mask, const hl_mask *old) {
    for (int stripe = layout_stripes(mask) - 1; stripe >= 0; stripe--) {
        uint64_t *words = layout_stripe(mask, stripe);
        for (int y = mask->stride - 1; y >= 0; y--) {
            words[y] = layout_window(old, mask->bounds.x + 64 * stripe, mask->bounds.y + y);
        }
    }
}

void hl_layout_reframe(hl_mask *mask, hl_box frame) {
    const hl_mask old = *mask;
    set_frame(mask, frame);
    if (mask->bounds.w > old.bounds.w || mask->bounds.h > old.bounds.h) {
        widen(mask, &old);
    } else if (!boxes_equal(mask->bounds, old.bounds)) {
        narrow(mask, &old);
    }
    if (mask->bounds.w > 0) {
        uint64_t *end = layout_stripe(mask, layout_stripes(mask));
        memset(end, 0, (size_t)((char *)mask->lower_bands - (char *)end));
    }
}

static uint64_t solid_columns(const hl_mask *mask, int stripe) {
    const uint64_t *words = layout_stripe(mask, stripe);
    uint64_t columns = 0;
    for (int y = 0; y < mask->bounds.h; y++) {
        columns |= words[y];
    }
    return columns;
}

static bool row_is_clear(const hl_mask *mask, int y) {
    uint64_t pixels = 0;
    for (int stripe = 0; stripe < layout_stripes(mask); stripe++) {
        pixels |= layout_stripe(mask, stripe)[y];
    }
    return pixels == 0;
}

hl_box hl_layout_tight_bounds(const hl_mask *mask) {
    int top = 0;
    while (top < mask->bounds.h && row_is_clear(mask, top)) {
        top++;
    }
    if (top == mask->bounds.h) {
        return (hl_box){0};
    }
    int bottom = mask->bounds.h;
    while (row_is_clear(mask, bottom - 1)) {
        bottom--;
    }
    int first = 0;
    uint64_t first_columns = solid_columns(mask, first);
    while (first_columns == 0) {
        first_columns = solid_columns(mask, ++first);
    }
    int last = layout_stripes(mask);
    uint64_t last_columns = 0;
    while (last_columns == 0) {
        last_columns = --last == first ? first_columns : solid_columns(mask, last);
    }
    const int left = 64 * first + bits_first(first_columns);
    const int right = 64 * last + bits_last(last_columns) + 1;
    return (hl_box){mask->bounds.x + left, mask->bounds.y + top, right - left, bottom - top};
}

void hl_layout_settle(hl_mask *mask) {
    hl_layout_reframe(mask, hl_layout_tight_bounds(mask));
    hl_summary_rebuild(mask);
}

hl_mask *hl_layout_finish(hl_mask *mask, bool made) {
    if (made) {
        const size_t needed = hl_layout_bytes(mask->bounds.w, mask->bounds.h);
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
