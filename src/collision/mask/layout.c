#include "collision/mask/layout.h"

#include "collision/core/adapter.h"
#include "collision/core/block.h"
#include "collision/core/error.h"
#include "collision/core/memory.h"
#include "collision/mask/summary.h"
#include "collision/mask/trim.h"

#include <assert.h>
#include <string.h>

enum { CACHE_LINE = 64, MOVED_ROWS = 256 };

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

/* The zero words after each stripe, and any more after the last. */
static void clear_margins(hl_mask *mask) {
    for (int stripe = 0; stripe < layout_stripes(mask); stripe++) {
        uint64_t *margin = layout_stripe(mask, stripe) + mask->frame.h;
        const bool is_last = stripe + 1 == layout_stripes(mask);
        const void *end =
            is_last ? (void *)mask->lower_bands : (void *)layout_stripe(mask, stripe + 1);
        memset(margin, 0, (size_t)((const char *)end - (char *)margin));
    }
}

bool hl_layout_prepare(hl_mask *mask, hl_point size, hl_box frame) {
    if (!hl_layout_check_frame(frame) ||
        !hl_layout_make_room(mask, hl_layout_bytes(frame.w, frame.h))) {
        return false;
    }
    mask->size = size;
    mask->picture = layout_image(mask);
    set_frame(mask, frame);
    clear_margins(mask);
    return true;
}

bool hl_layout_reset(hl_mask *mask, hl_point size, hl_box frame) {
    if (!hl_layout_prepare(mask, size, frame)) {
        return false;
    }
    if (!box_is_empty(frame)) {
        memset(mask->words, 0, (size_t)layout_stripes(mask) * mask->stride * sizeof(uint64_t));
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

/* The `wanted` ones of 64 columns from (x, y) down, in local coordinates; y is inside the frame. */
static inline brush_words columns_from(const hl_mask *mask, int x, int y, uint64_t wanted) {
    /* Where a stripe is missing its neighbour stands in, and is cut off as not inside. */
    const int last = layout_stripes(mask) - 1;
    return (brush_words){layout_stripe(mask, min_int(max_int(x >> 6, 0), last)) + y,
                         layout_stripe(mask, max_int(min_int((x >> 6) + 1, last), 0)) + y, x & 63,
                         wanted & bits_between(-x, mask->frame.w - x), 0};
}

void hl_layout_read(const hl_mask *mask, hl_box block, uint64_t *rows) {
    const hl_box local = layout_local(mask, block);
    const int top = max_int(-local.y, 0);
    const int bottom = min_int(mask->frame.h - local.y, block.h);
    if (top > 0 || bottom < block.h) {
        memset(rows, 0, (size_t)block.h * sizeof *rows);
    }
    if (top < bottom) {
        const brush_words words = columns_from(mask, local.x, local.y + top, bits_below(block.w));
        block_join(rows + top, words.low, words.high, words.shift, words.kept, bottom - top);
    }
}

void hl_layout_paint(hl_mask *mask, hl_box area, const hl_mask *brush, hl_point at, paint_mode mode,
                     bool counting) {
    if (box_is_empty(area)) {
        return;
    }
    const hl_box local = layout_local(mask, area);
    const int first = local.x / 64;
    const int last = (local.x + local.w - 1) / 64;
    const kernel_table *kernel = hl_kernel_in_use();
    for (int n = 0; n <= last - first; n++) {
        /* Towards where the brush comes from, so that a mask's own words are read unpainted. */
        const int stripe = at.x > 0 ? last - n : first + n;
        const int left = local.x - 64 * stripe;
        const uint64_t columns = bits_between(left, left + local.w);
        uint64_t *words = layout_stripe(mask, stripe) + local.y;
        paint_job job = {words, local.h, mode, counting, {words, words, .flipped = columns}};
        if (brush != NULL) {
            const hl_box seen = layout_local(brush, hl_box_moved(area, point_times(at, -1)));
            assert(seen.y >= 0 && seen.y + seen.h <= brush->frame.h);
            job.brush = columns_from(brush, seen.x - left, seen.y, columns);
        }
        const int gained = kernel->paint(&job);
        mask->count += counting ? gained : 0;
    }
}

void hl_layout_fill_between_marks(hl_mask *mask) {
    const int rows = mask->frame.h;
    for (int stripe = 0; stripe < layout_stripes(mask); stripe++) {
        uint64_t *words = layout_stripe(mask, stripe);
        const uint64_t *before = layout_stripe(mask, max_int(stripe - 1, 0));
        const uint64_t inside = bits_below(mask->frame.w - 64 * stripe);
        for (int y = 0; y < rows; y++) {
            uint64_t word = words[y] ^ (stripe > 0 ? before[y] >> 63 : 0);
            for (int shift = 1; shift < 64; shift *= 2) {
                word ^= word << shift;
            }
            words[y] = word & inside;
        }
    }
}

static void set_words(uint64_t *words, int count, uint64_t word) {
    for (int i = 0; i < count; i++) {
        words[i] = word;
    }
}

/* Fills the n-th piece of the stripes from the old frame, with which it shares its memory. */
static void move_piece(hl_mask *mask, const hl_mask *old, int n, int per_stripe, bool inverting) {
    const int first = n % per_stripe * MOVED_ROWS;
    const int rows = min_int(MOVED_ROWS, mask->frame.h - first);
    const int x = n / per_stripe * 64;
    const hl_box seen =
        layout_local(old, (hl_box){mask->frame.x + x, mask->frame.y + first, 64, rows});
    const int top = (int)clamp64(-seen.y, 0, rows);
    const int bottom = (int)clamp64(old->frame.h - seen.y, top, rows);
    const uint64_t columns = bits_below(mask->frame.w - x);
    const uint64_t flipped = inverting ? columns : 0;
    uint64_t *words = layout_stripe(mask, n / per_stripe) + first;
    if (top < bottom) {
        _Alignas(CACHE_LINE) uint64_t moved[MOVED_ROWS];
        paint_job job = {moved, bottom - top, PAINT_COPY, false,
                         columns_from(old, seen.x, seen.y + top, columns)};
        job.brush.flipped = flipped;
        hl_kernel_in_use()->paint(&job);
        memcpy(words + top, moved, (size_t)(bottom - top) * sizeof *words);
    }
    set_words(words, top, flipped);
    set_words(words + bottom, rows - bottom, flipped);
}

static void move_words(hl_mask *mask, const hl_mask *old, bool inverting) {
    /* In a larger frame every word lies later than it did, and in a smaller one earlier. This order
     * reads each before it is overwritten. */
    const bool backwards = mask->frame.w > old->frame.w || mask->frame.h > old->frame.h;
    const int per_stripe = (mask->frame.h + MOVED_ROWS - 1) / MOVED_ROWS;
    const int count = layout_stripes(mask) * per_stripe;
    for (int n = 0; n < count; n++) {
        move_piece(mask, old, backwards ? count - 1 - n : n, per_stripe, inverting);
    }
    clear_margins(mask);
}

void hl_layout_reframe(hl_mask *mask, hl_box frame) {
    if (!boxes_equal(frame, mask->frame)) {
        const hl_mask old = *mask;
        set_frame(mask, frame);
        move_words(mask, &old, false);
    }
}

void hl_layout_invert(hl_mask *mask) {
    const hl_box image = layout_image(mask);
    const bool is_inside = box_contains(image, mask->frame);
    const bool keeps_summary = is_inside && !mask->loose && mask->count > 0;
    if (!is_inside) {
        hl_layout_reframe(mask, box_intersection(mask->bounds, image));
    }
    const hl_mask old = *mask;
    set_frame(mask, image);
    if (keeps_summary) {
        hl_summary_carry(mask, &old);
    }
    move_words(mask, &old, true);
    if (keeps_summary && boxes_equal(hl_trim(mask, image), image)) {
        mask->bounds = image;
        hl_summary_invert(mask, old.frame.x);
    } else {
        hl_layout_settle(mask);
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
