/* Edits that paint a region onto a mask. Each costs what it touches: a sprite is small enough to be
 * kept trimmed and summarised, and anything larger is left loose (layout.h). */
#include "collision/core/block.h"
#include "collision/core/error.h"
#include "collision/mask/region.h"
#include "collision/mask/summary.h"
#include "collision/mask/trim.h"

/* The most pixels that a sprite's image or frame has. */
enum { SPRITE_PIXELS = 1 << 17 };

typedef enum paint_mode { PAINT_ADD, PAINT_REMOVE, PAINT_KEEP, PAINT_TOGGLE } paint_mode;

static bool is_sprite(const hl_mask *mask, hl_box frame) {
    return !mask->loose && box_area(layout_image(mask)) <= SPRITE_PIXELS &&
           box_area(frame) <= SPRITE_PIXELS;
}

/* Returns those of the columns in which something was solid before. */
static uint64_t flip_columns(uint64_t *words, int rows, uint64_t columns) {
    uint64_t seen = 0;
    UNROLLED
    for (int y = 0; y < rows; y++) {
        seen |= words[y];
        words[y] ^= columns;
    }
    return seen & columns;
}

/* Paints a box inside the frame. */
static void fill_words(hl_mask *mask, hl_box box, bool solid) {
    const hl_box local = layout_local(mask, box);
    for (int stripe = local.x / 64; 64 * stripe < local.x + local.w; stripe++) {
        uint64_t *words = layout_stripe(mask, stripe) + local.y;
        const int left = local.x - 64 * stripe;
        const uint64_t columns = bits_between(left, left + local.w);
        /* A map is mostly filled where it is clear, and there flipping is all it takes. */
        if (solid && flip_columns(words, local.h, columns) == 0) {
            mask->count += bits_count(columns) * local.h;
            continue;
        }
        /* Flipped or not, the pixels that are now solid are those that change. */
        mask->count += (solid ? 1 : -1) * block_count(words, local.h, columns);
        for (int y = 0; y < local.h; y++) {
            words[y] = solid ? words[y] | columns : words[y] & ~columns;
        }
    }
}

static uint64_t painted(uint64_t old, uint64_t pixels, paint_mode mode) {
    switch (mode) {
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
static void paint_words(hl_mask *mask, hl_box area, const pixel_region *region, paint_mode mode) {
    const int into_stripe = (area.x - mask->frame.x) % 64;
    const hl_box aligned = {area.x - into_stripe, area.y, area.w + into_stripe, area.h};
    for (hl_box block = {0}; box_next_block(aligned, &block);) {
        uint64_t *words = layout_word(mask, block.x, block.y);
        uint64_t pixels[BLOCK_SIDE];
        hl_region_read(region, block, pixels);
        const uint64_t columns = mode == PAINT_KEEP ? UINT64_MAX : block_columns(pixels, block.h);
        mask->count -= block_count(words, block.h, columns);
        for (int y = 0; y < block.h; y++) {
            words[y] = painted(words[y], pixels[y], mode);
        }
        mask->count += block_count(words, block.h, columns);
    }
}

/* The region lies within the frame. */
static void paint_region(hl_mask *mask, const pixel_region *region, paint_mode mode) {
    if (region->mask_count == 0 && mode != PAINT_TOGGLE) {
        fill_words(mask, region->box, mode == PAINT_ADD);
    } else if (!box_is_empty(region->box)) {
        paint_words(mask, region->box, region, mode);
    }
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

bool hl_mask_fill(hl_mask *mask, hl_box box, bool solid) {
    if (!hl_check_given(mask, "mask")) {
        return false;
    }
    if (solid) {
        return add_region(mask, region_of_box(box_intersection(box, layout_image(mask))));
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
    const pixel_region image = region_of_box(layout_image(mask));
    hl_layout_reframe(mask, box_intersection(mask->bounds, image.box));
    hl_layout_reframe(mask, image.box);
    paint_region(mask, &image, PAINT_TOGGLE);
    hl_layout_settle(mask);
    return true;
}
