#include "collision/mask/region.h"

#include "collision/core/block.h"
#include "collision/mask/trim.h"

#include <assert.h>

static hl_box seen_by_mask(const pixel_region *region, int i, hl_box box) {
    return hl_box_moved(box, (hl_point){-region->at[i].x, -region->at[i].y});
}

void hl_region_read(const pixel_region *region, hl_box block, uint64_t *rows) {
    const hl_box box = hl_box_moved(region->box, (hl_point){-block.x, -block.y});
    const uint64_t columns = bits_between(box.x, min_int(box.x + box.w, block.w));
    for (int y = 0; y < block.h; y++) {
        rows[y] = y >= box.y && y < box.y + box.h ? columns : 0;
    }
    for (int i = 0; i < region->mask_count; i++) {
        uint64_t solid[BLOCK_SIDE];
        hl_layout_read(region->masks[i], seen_by_mask(region, i, block), solid);
        for (int y = 0; y < block.h; y++) {
            rows[y] &= solid[y];
        }
    }
}

static hl_box bounds_by_scanning(const pixel_region *region) {
    hl_box bounds = {0};
    for (hl_box block = {0}; box_next_block(region->box, &block);) {
        uint64_t rows[BLOCK_SIDE] = {0};
        hl_region_read(region, block, rows);
        bounds = box_union(bounds, block_bounds(block, rows));
    }
    return bounds;
}

hl_box hl_region_bounds(const pixel_region *region) {
    if (box_is_empty(region->box)) {
        return (hl_box){0};
    }
    if (region->mask_count != 1) {
        return region->mask_count == 0 ? region->box : bounds_by_scanning(region);
    }
    const hl_box bounds = hl_bounds_within(region->masks[0], seen_by_mask(region, 0, region->box));
    return box_is_empty(bounds) ? bounds : hl_box_moved(bounds, region->at[0]);
}

bool hl_region_first(const pixel_region *region, hl_point *pixel) {
    const hl_box box = region->box;
    for (int y = box.y; y < box.y + box.h; y++) {
        for (int x = box.x; x < box.x + box.w; x += 64) {
            const uint64_t pixels = region_window(region, x, y);
            if (pixels != 0) {
                *pixel = (hl_point){x + bits_first(pixels), y};
                return true;
            }
        }
    }
    return false;
}

/* The sum of the set bits' indices. A run [left, right) adds the triangle up to its right end less
 * the triangle up to its left. */
static int sum_of_indices(uint64_t pixels) {
    int sum = 0;
    for (uint64_t ends = pixels & ~(pixels >> 1); ends != 0; ends &= ends - 1) {
        sum += bits_first(ends) * (bits_first(ends) + 1);
    }
    for (uint64_t starts = pixels & ~(pixels << 1); starts != 0; starts &= starts - 1) {
        sum -= bits_first(starts) * (bits_first(starts) - 1);
    }
    return sum / 2;
}

bool hl_region_centroid(const pixel_region *region, hl_point *pixel) {
    const hl_box box = region->box;
    int64_t count = 0;
    int64_t sum_x = 0;
    int64_t sum_y = 0;
    for (int x = 0; x < box.w; x += 64) {
        for (int y = 0; y < box.h; y++) {
            const uint64_t pixels = region_window(region, box.x + x, box.y + y);
            const int found = bits_count(pixels);
            count += found;
            sum_x += found * x + sum_of_indices(pixels);
            sum_y += found * y;
        }
    }
    if (count == 0) {
        return false;
    }
    /* A pixel's centre lies half a pixel past its index. */
    *pixel = (hl_point){box.x + (int)((2 * sum_x + count) / (2 * count)),
                        box.y + (int)((2 * sum_y + count) / (2 * count))};
    return true;
}

bool hl_region_nearest(const pixel_region *region, hl_point to, hl_point *pixel) {
    const hl_box box = region->box;
    int64_t best = INT64_MAX;
    for (int y = box.y; y < box.y + box.h; y++) {
        const int64_t dy = y - to.y;
        for (int x = box.x; x < box.x + box.w && dy * dy < best; x += 64) {
            const uint64_t pixels = region_window(region, x, y);
            const uint64_t before = pixels & bits_below(to.x - x);
            const uint64_t after = pixels & ~before;
            const int candidates[2] = {before ? bits_last(before) : -1,
                                       after ? bits_first(after) : -1};
            for (int i = 0; i < 2; i++) {
                const int64_t dx = x + candidates[i] - to.x;
                if (candidates[i] >= 0 && dx * dx + dy * dy < best) {
                    best = dx * dx + dy * dy;
                    *pixel = (hl_point){x + candidates[i], y};
                }
            }
        }
    }
    return best != INT64_MAX;
}

bool hl_region_copy_into(hl_mask *out, const pixel_region *region, const hl_mask *model) {
    /* The bounds of two masks' overlap take long to find, so only lack of room is worth it. */
    const bool fits =
        out->capacity == 0 || hl_layout_bytes(region->box.w, region->box.h) <= out->capacity;
    const hl_box frame = region->mask_count == 2 && fits ? region->box : hl_region_bounds(region);
    /* The first mask's copy writes every word. */
    assert(region->mask_count > 0 || box_is_empty(frame));
    if (!hl_layout_prepare(out, model->size, frame)) {
        return false;
    }
    out->picture = model->picture;
    for (int i = 0; i < region->mask_count; i++) {
        hl_layout_paint(out, frame, region->masks[i], region->at[i],
                        i == 0 ? PAINT_COPY : PAINT_KEEP, false);
    }
    hl_layout_settle(out);
    return true;
}
