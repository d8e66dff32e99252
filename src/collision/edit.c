/* Edits that paint a region onto a mask. One that leaves the bounds alone costs only its rows. */
#include "collision/error.h"
#include "collision/region.h"
#include "collision/summary.h"

typedef enum paint_mode { PAINT_ADD, PAINT_REMOVE, PAINT_KEEP, PAINT_TOGGLE } paint_mode;

static uint64_t painted(uint64_t old, uint64_t pixels, paint_mode paint) {
    switch (paint) {
    case PAINT_ADD:
        return old | pixels;
    case PAINT_REMOVE:
        return old & ~pixels;
    case PAINT_KEEP:
        return old & pixels;
    default:
        return old ^ pixels;
    }
}

/* Paints the words that `area`, a box inside the frame, touches. */
static void paint_words(hl_mask *mask, hl_box area, const pixel_region *region, paint_mode paint) {
    const hl_box frame = mask->bounds;
    for (int stripe = (area.x - frame.x) / 64; frame.x + 64 * stripe < area.x + area.w; stripe++) {
        uint64_t *words = layout_stripe(mask, stripe);
        for (int y = area.y; y < area.y + area.h; y++) {
            const uint64_t old = words[y - frame.y];
            const uint64_t now =
                painted(old, region_window(region, frame.x + 64 * stripe, y), paint);
            mask->count += bits_count(now) - bits_count(old);
            words[y - frame.y] = now;
        }
    }
}

static void update_rows(hl_mask *mask, hl_box area) {
    hl_summary_update(mask, area.y - mask->bounds.y, area.y + area.h - mask->bounds.y);
}

static bool add_region(hl_mask *mask, pixel_region region) {
    region.box = hl_region_bounds(&region);
    if (box_is_empty(region.box)) {
        return true;
    }
    const hl_box frame = hl_box_union(mask->bounds, region.box);
    if (boxes_equal(frame, mask->bounds)) {
        paint_words(mask, region.box, &region, PAINT_ADD);
        update_rows(mask, region.box);
        return true;
    }
    if (!hl_layout_check_frame(frame) ||
        !hl_layout_make_room(mask, hl_layout_bytes(frame.w, frame.h))) {
        return false;
    }
    hl_layout_reframe(mask, frame);
    paint_words(mask, region.box, &region, PAINT_ADD);
    hl_layout_settle(mask);
    return true;
}

static bool reaches_border(hl_box area, hl_box frame) {
    return area.x == frame.x || area.x + area.w == frame.x + frame.w || area.y == frame.y ||
           area.y + area.h == frame.y + frame.h;
}

/* The region lies within the mask's bounds. */
static void remove_region(hl_mask *mask, pixel_region region) {
    if (box_is_empty(region.box)) {
        return;
    }
    paint_words(mask, region.box, &region, PAINT_REMOVE);
    if (reaches_border(region.box, mask->bounds) &&
        !boxes_equal(hl_layout_tight_bounds(mask), mask->bounds)) {
        hl_layout_settle(mask);
    } else {
        update_rows(mask, region.box);
    }
}

static hl_box image_box(const hl_mask *mask) {
    return (hl_box){0, 0, mask->size.x, mask->size.y};
}

bool hl_mask_fill(hl_mask *mask, hl_box box, bool solid) {
    if (!hl_check_given(mask, "mask")) {
        return false;
    }
    if (solid) {
        return add_region(mask, region_of_box(hl_box_intersection(box, image_box(mask))));
    }
    remove_region(mask, region_of_box(hl_box_intersection(box, mask->bounds)));
    return true;
}

bool hl_mask_set(hl_mask *mask, int x, int y, bool solid) {
    return hl_check_given(mask, "mask") &&
           (hl_mask_get(mask, x, y) == solid || hl_mask_fill(mask, (hl_box){x, y, 1, 1}, solid));
}

bool hl_mask_draw(hl_mask *a, hl_point a_at, const hl_mask *b, hl_point b_at) {
    return hl_check_apart(a, b) && add_region(a, region_within(region_of_box(image_box(a)), b,
                                                               point_seen_from(b_at, a_at)));
}

bool hl_mask_erase(hl_mask *a, hl_point a_at, const hl_mask *b, hl_point b_at) {
    if (!hl_check_apart(a, b)) {
        return false;
    }
    remove_region(a, region_within(region_of_box(a->bounds), b, point_seen_from(b_at, a_at)));
    return true;
}

bool hl_mask_intersect(hl_mask *a, hl_point a_at, const hl_mask *b, hl_point b_at) {
    if (!hl_check_apart(a, b)) {
        return false;
    }
    const pixel_region kept =
        region_within(region_of_box(a->bounds), b, point_seen_from(b_at, a_at));
    hl_layout_reframe(a, kept.box);
    paint_words(a, a->bounds, &kept, PAINT_KEEP);
    hl_layout_settle(a);
    return true;
}

bool hl_mask_invert(hl_mask *mask) {
    if (!hl_check_given(mask, "mask") ||
        !hl_layout_make_room(mask, hl_layout_bytes(mask->size.x, mask->size.y))) {
        return false;
    }
    const pixel_region image = region_of_box(image_box(mask));
    hl_layout_reframe(mask, hl_box_intersection(mask->bounds, image.box));
    hl_layout_reframe(mask, image.box);
    paint_words(mask, mask->bounds, &image, PAINT_TOGGLE);
    hl_layout_settle(mask);
    return true;
}
