/* Edits that paint a region onto a mask. Each costs what it touches: a sprite is small enough to be
 * kept trimmed and summarised, and anything larger is left loose (layout.h). */
#include "collision/core/block.h"
#include "collision/core/error.h"
#include "collision/mask/region.h"
#include "collision/mask/summary.h"
#include "collision/mask/trim.h"

#include <string.h>

static bool is_sprite(const hl_mask *mask, hl_box frame) {
    return !mask->loose && box_area(layout_image(mask)) <= SPRITE_PIXELS &&
           box_area(frame) <= SPRITE_PIXELS;
}

/* The region lies within the frame, and has at most one mask. */
static void paint_region(hl_mask *mask, const pixel_region *region, paint_mode mode) {
    hl_layout_paint(mask, region->box, region->masks[0], region->at[0], mode, true);
}

/* `bounds`, with a margin of 3 / `share` of its size wherever the image lets pixels be added. */
static hl_box with_margin(const hl_mask *mask, hl_box bounds, int share) {
    const int x = 3 * (bounds.w + BLOCK_SIDE) / share;
    const int y = 3 * (bounds.h + BLOCK_SIDE) / share;
    const hl_box wanted = {bounds.x - x, bounds.y - y, bounds.w + 2 * x, bounds.h + 2 * y};
    return box_union(bounds, box_intersection(wanted, layout_image(mask)));
}

/* A margin in proportion to the mask makes growing cheap on the whole. But where hl_mask_reserve()
 * may have promised that these bounds need no allocation, it must fit the room that is there. */
static hl_box frame_to_grow_into(const hl_mask *mask, hl_box bounds) {
    const bool has_room = layout_reserved_bytes(bounds.w, bounds.h) <= mask->capacity;
    for (int share = 1;; share *= 2) {
        const hl_box frame = with_margin(mask, bounds, share);
        if (layout_allows(frame) &&
            (!has_room || hl_layout_bytes(frame.w, frame.h) <= mask->capacity)) {
            return frame;
        }
    }
}

/* Makes the frame hold `bounds`, which hold the present ones. */
static bool extend_frame(hl_mask *mask, hl_box bounds) {
    if (box_contains(mask->frame, bounds)) {
        return true;
    }
    if (!hl_layout_check_frame(bounds)) {
        return false;
    }
    const hl_box frame = is_sprite(mask, bounds) ? bounds : frame_to_grow_into(mask, bounds);
    if (!hl_layout_make_room(mask, hl_layout_bytes(frame.w, frame.h))) {
        return false;
    }
    if (!box_contains(frame, mask->frame)) {
        hl_layout_reframe(mask, mask->bounds);
    }
    hl_layout_reframe(mask, frame);
    return true;
}

/* Ends an edit of `area` that has left the pixels with these bounds. */
static void finish_edit(hl_mask *mask, hl_box area, hl_box bounds) {
    if (mask->count > 0 && !is_sprite(mask, mask->frame)) {
        mask->bounds = bounds;
        hl_summary_drop(mask);
    } else if (boxes_equal(bounds, mask->bounds) && boxes_equal(bounds, mask->frame)) {
        hl_summary_update(mask, area.y - bounds.y, area.y + area.h - bounds.y);
    } else {
        hl_layout_settle(mask);
    }
}

/* What is left of `bounds` now that pixels of `area` may be gone. */
static hl_box bounds_after_removal(const hl_mask *mask, hl_box bounds, hl_box area) {
    if (mask->count == 0) {
        return (hl_box){0};
    }
    return box_contains(hl_box_grown(bounds, -1), area) ? bounds : hl_trim(mask, bounds);
}

/* The region lies within the image. */
static bool add_region(hl_mask *mask, pixel_region region) {
    region.box = hl_region_bounds(&region);
    if (box_is_empty(region.box)) {
        return true;
    }
    const hl_box bounds = box_union(mask->bounds, region.box);
    if (!extend_frame(mask, bounds)) {
        return false;
    }
    paint_region(mask, &region, PAINT_ADD);
    finish_edit(mask, region.box, bounds);
    return true;
}

/* The region lies within the bounds. */
static void remove_region(hl_mask *mask, pixel_region region) {
    if (!box_is_empty(region.box)) {
        paint_region(mask, &region, PAINT_REMOVE);
        finish_edit(mask, region.box, bounds_after_removal(mask, mask->bounds, region.box));
    }
}

/* b's pixels in a box of a. */
static pixel_region brush_within(hl_box box, hl_point a_at, const hl_mask *b, hl_point b_at) {
    return region_within(region_of_box(box), b, point_seen_from(b_at, a_at));
}

/* Makes a box solid that holds all that is solid, so nothing that was there need be read or moved.
 */
static bool replace_by_box(hl_mask *mask, hl_box box) {
    const hl_box picture = mask->picture;
    if (!hl_layout_prepare(mask, mask->size, box)) {
        return false;
    }
    for (int stripe = 0; stripe < box.w / 64; stripe++) {
        memset(layout_stripe(mask, stripe), 0xFF, (size_t)box.h * sizeof(uint64_t));
    }
    for (int y = 0; y < box.h && box.w % 64 != 0; y++) {
        layout_stripe(mask, box.w / 64)[y] = bits_below(box.w % 64);
    }
    mask->picture = picture;
    mask->count = box.w * box.h;
    mask->bounds = box;
    if (mask->count > SPRITE_PIXELS) {
        hl_summary_drop(mask);
    } else {
        hl_summary_of_box(mask);
    }
    return true;
}

bool hl_mask_fill(hl_mask *mask, hl_box box, bool solid) {
    if (!hl_check_given(mask, "mask")) {
        return false;
    }
    if (solid) {
        box = box_intersection(box, layout_image(mask));
        const bool covers_all = !box_is_empty(box) && boxes_equal(box, layout_image(mask)) &&
                                box_contains(box, mask->bounds);
        return covers_all ? replace_by_box(mask, box) : add_region(mask, region_of_box(box));
    }
    remove_region(mask, region_of_box(box_intersection(box, mask->bounds)));
    return true;
}

bool hl_mask_set(hl_mask *mask, int x, int y, bool solid) {
    return hl_check_given(mask, "mask") &&
           (hl_mask_get(mask, x, y) == solid || hl_mask_fill(mask, (hl_box){x, y, 1, 1}, solid));
}

bool hl_mask_draw(hl_mask *a, hl_point a_at, const hl_mask *b, hl_point b_at) {
    return hl_check_apart(a, b) && add_region(a, brush_within(layout_image(a), a_at, b, b_at));
}

bool hl_mask_erase(hl_mask *a, hl_point a_at, const hl_mask *b, hl_point b_at) {
    if (!hl_check_apart(a, b)) {
        return false;
    }
    remove_region(a, brush_within(a->bounds, a_at, b, b_at));
    return true;
}

bool hl_mask_intersect(hl_mask *a, hl_point a_at, const hl_mask *b, hl_point b_at) {
    if (!hl_check_apart(a, b)) {
        return false;
    }
    const pixel_region kept = brush_within(a->bounds, a_at, b, b_at);
    hl_layout_reframe(a, kept.box);
    paint_region(a, &kept, PAINT_KEEP);
    hl_layout_settle(a);
    return true;
}

/* Outside the image pixels are only removed: above it, below it and on either side. */
static void remove_outside_image(hl_mask *mask, pixel_region region) {
    const hl_point size = mask->size;
    const hl_box all = region.box;
    const hl_box sides[] = {{-FAR_AWAY, -FAR_AWAY, 2 * FAR_AWAY, FAR_AWAY},
                            {-FAR_AWAY, size.y, 2 * FAR_AWAY, FAR_AWAY},
                            {-FAR_AWAY, 0, FAR_AWAY, size.y},
                            {size.x, 0, FAR_AWAY, size.y}};
    for (int i = 0; i < 4; i++) {
        region.box = box_intersection(all, sides[i]);
        paint_region(mask, &region, PAINT_REMOVE);
    }
}

bool hl_mask_xor(hl_mask *a, hl_point a_at, const hl_mask *b, hl_point b_at) {
    if (!hl_check_apart(a, b)) {
        return false;
    }
    pixel_region inside = brush_within(layout_image(a), a_at, b, b_at);
    inside.box = hl_region_bounds(&inside);
    const hl_box bounds = box_union(a->bounds, inside.box);
    const pixel_region all = brush_within(bounds, a_at, b, b_at);
    if (box_is_empty(all.box)) {
        return true;
    }
    if (!extend_frame(a, bounds)) {
        return false;
    }
    paint_region(a, &inside, PAINT_TOGGLE);
    remove_outside_image(a, all);
    finish_edit(a, all.box, bounds_after_removal(a, bounds, all.box));
    return true;
}

bool hl_mask_invert(hl_mask *mask) {
    if (!hl_check_given(mask, "mask") ||
        !hl_layout_make_room(mask, hl_layout_bytes(mask->size.x, mask->size.y))) {
        return false;
    }
    hl_layout_invert(mask);
    return true;
}
