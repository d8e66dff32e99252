/* A mask's copies, and what can be read off it. */
#include "collision/core/error.h"
#include "collision/mask/region.h"
#include "collision/mask/row.h"

#include <string.h>

bool hl_mask_reserve(hl_mask *mask, int w, int h) {
    return hl_check_given(mask, "mask") && hl_check_size(w, h) &&
           hl_layout_make_room(mask, layout_reserved_bytes(w, h));
}

bool hl_mask_copy_into(hl_mask *out, const hl_mask *mask) {
    if (!hl_check_apart(out, mask)) {
        return false;
    }
    if (mask->loose) {
        const pixel_region all = region_of_mask(mask);
        return hl_region_copy_into(out, &all, mask);
    }
    if (!hl_layout_prepare(out, mask->size, mask->frame)) {
        return false;
    }
    if (mask->count > 0) {
        memcpy(out->words, mask->words, hl_layout_bytes(mask->frame.w, mask->frame.h));
    }
    out->picture = mask->picture;
    out->bounds = mask->bounds;
    out->count = mask->count;
    out->unsummarised = mask->unsummarised;
    out->traits = mask->traits;
    out->loose = false;
    return true;
}

hl_mask *hl_mask_copy(const hl_mask *mask) {
    hl_mask *out = hl_mask_create(0, 0);
    return hl_layout_finish(out, out && hl_mask_copy_into(out, mask));
}

bool hl_mask_crop_into(hl_mask *out, const hl_mask *mask, hl_box area) {
    if (!hl_check_apart(out, mask) || !hl_check_size(area.w, area.h)) {
        return false;
    }
    const pixel_region region = region_within(region_of_box((hl_box){0, 0, area.w, area.h}), mask,
                                              point_seen_from(ORIGIN, (hl_point){area.x, area.y}));
    const hl_mask model = {.size = {area.w, area.h},
                           .picture = picture_seen_from(mask->picture, (hl_point){area.x, area.y})};
    return hl_region_copy_into(out, &region, &model);
}

hl_mask *hl_mask_crop(const hl_mask *mask, hl_box area) {
    hl_mask *out = hl_mask_create(0, 0);
    return hl_layout_finish(out, out && hl_mask_crop_into(out, mask, area));
}

bool hl_mask_refit(hl_mask *mask, hl_box area) {
    if (!hl_check_given(mask, "mask") || !hl_check_size(area.w, area.h)) {
        return false;
    }
    const hl_point by = point_seen_from(ORIGIN, (hl_point){area.x, area.y});
    if (mask->count > 0) {
        if (!hl_layout_check_frame(hl_box_moved(mask->bounds, by))) {
            return false;
        }
        hl_layout_move(mask, by);
    }
    mask->size = (hl_point){area.w, area.h};
    mask->picture = picture_seen_from(mask->picture, (hl_point){area.x, area.y});
    return true;
}

hl_point hl_mask_size(const hl_mask *mask) {
    return mask->size;
}

hl_box hl_mask_bounds(const hl_mask *mask) {
    return mask->bounds;
}

int64_t hl_mask_count(const hl_mask *mask) {
    return mask->count;
}

bool hl_mask_get(const hl_mask *mask, int x, int y) {
    return layout_holds(mask, x, y);
}

bool hl_mask_centroid(const hl_mask *mask, hl_point *pixel) {
    const pixel_region region = region_of_mask(mask);
    return pixel == NULL ? mask->count > 0 : hl_region_centroid(&region, pixel);
}

void hl_mask_to_bytes(const hl_mask *mask, hl_box area, uint8_t *bytes, int pitch) {
    if (box_is_empty(area)) {
        return;
    }
    for (int y = 0; y < area.h; y++) {
        memset(bytes + (ptrdiff_t)y * pitch, 0, (size_t)area.w);
    }
    const hl_box shown = box_intersection(area, mask->frame);
    const int left = shown.x - mask->frame.x;
    for (int y = shown.y; y < shown.y + shown.h; y++) {
        uint8_t *row = bytes + (ptrdiff_t)(y - area.y) * pitch + (shown.x - area.x);
        pixel_run run = {left, left};
        while (row_next_run(mask, y - mask->frame.y, &run) && run.left < left + shown.w) {
            const int length = min_int(run.right, left + shown.w) - run.left;
            memset(row + (run.left - left), 255, (size_t)length);
        }
    }
}

static uint64_t hash_in(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * 0x9E3779B97F4A7C15;
    return hash ^ (hash >> 32);
}

uint64_t hl_mask_hash(const hl_mask *mask) {
    uint64_t hash = 0xCBF29CE484222325;
    hash = hash_in(hash, (uint32_t)mask->bounds.x);
    hash = hash_in(hash, (uint32_t)mask->bounds.y);
    hash = hash_in(hash, (uint32_t)mask->bounds.w);
    hash = hash_in(hash, (uint32_t)mask->bounds.h);
    for (int y = 0; y < mask->bounds.h; y++) {
        for (int x = 0; x < mask->bounds.w; x += 64) {
            hash = hash_in(hash, layout_window(mask, mask->bounds.x + x, mask->bounds.y + y));
        }
    }
    return hash;
}
