/* One connected part of a mask or of terrain, by a flood fill that allocates nothing. */
#include "collision/core/error.h"
#include "collision/mask/row.h"
#include "collision/query/obstacle.h"

/* The two masks have the same frame, and coordinates are local. */
typedef struct flood_fill {
    hl_mask *part;
    const hl_mask *whole;
    hl_connectivity connectivity;
    hl_box fence;
    int first_stripe, last_stripe; /* that the part has pixels in */
    bool is_out; /* the part has reached beyond the fence, and the fill has stopped */
} flood_fill;

/* The part's pixels in the rows above and below y; none beyond its stripes. */
static uint64_t part_beside_row(const flood_fill *fill, int stripe, int y) {
    if (stripe < fill->first_stripe || stripe > fill->last_stripe) {
        return 0;
    }
    const uint64_t *words = layout_stripe(fill->part, stripe);
    return words[y + 1] | (y > 0 ? words[y - 1] : 0); /* a zero word follows the last row */
}

static void add_run_at(flood_fill *fill, int x, int y) {
    const int left = row_previous(fill->whole, y, x, false) + 1;
    const int right = row_next(fill->whole, y, x, false);
    row_paint(fill->part, y, left, right, true);
    fill->first_stripe = min_int(fill->first_stripe, left / 64);
    fill->last_stripe = max_int(fill->last_stripe, (right - 1) / 64);
    fill->is_out |= !box_contains(fill->fence, (hl_box){left, y, right - left, 1});
}

/* Adds the runs of row y that touch the part, and says whether there were any. */
static bool flood_row(flood_fill *fill, int y) {
    bool grew = false;
    const int last = min_int(fill->last_stripe + 1, layout_stripes(fill->whole) - 1);
    uint64_t before = 0;
    uint64_t beside = part_beside_row(fill, max_int(fill->first_stripe - 1, 0), y);
    for (int stripe = max_int(fill->first_stripe - 1, 0); stripe <= last; stripe++) {
        const uint64_t after = part_beside_row(fill, stripe + 1, y);
        const uint64_t diagonal = beside << 1 | before >> 63 | beside >> 1 | after << 63;
        const uint64_t touching = beside | (fill->connectivity == HL_CONNECT_8 ? diagonal : 0);
        before = beside;
        beside = after;
        const uint64_t *taken = &layout_stripe(fill->part, stripe)[y];
        uint64_t seeds =
            touching != 0 ? layout_stripe(fill->whole, stripe)[y] & ~*taken & touching : 0;
        for (; seeds != 0; seeds &= ~*taken) {
            add_run_at(fill, 64 * stripe + bits_first(seeds), y);
            grew = true;
        }
    }
    return grew;
}

/* There is no stack, which would have to be allocated. All rows above y are finished, until row y
 * grows: then the one above it is looked at again. */
static void flood_from(flood_fill *fill, hl_point seed) {
    fill->first_stripe = fill->last_stripe = seed.x / 64;
    add_run_at(fill, seed.x, seed.y);
    int lowest = seed.y;
    for (int y = max_int(seed.y - 1, 0);
         y <= lowest + 1 && y < fill->whole->frame.h && !fill->is_out;) {
        if (flood_row(fill, y)) {
            lowest = max_int(lowest, y);
            y = max_int(y - 1, 0);
        } else {
            y++;
        }
    }
}

/* The top rows of the bounds within `reach` of x, in whole stripes of the frame. */
static hl_box window_around(const hl_mask *mask, int x, int reach) {
    const hl_box bounds = mask->bounds;
    const int left = mask->frame.x + ((max_int(x - reach, bounds.x) - mask->frame.x) & -64);
    const int right = mask->frame.x + ((x + reach - mask->frame.x) | 63) + 1;
    return (hl_box){left, bounds.y, min_int(right, bounds.x + bounds.w) - left,
                    min_int(2 * reach, bounds.h)};
}

/* False if the part may go on outside the window. The room must be there. */
static bool flood_window(hl_mask *out, const hl_mask *mask, hl_connectivity connectivity, int x,
                         hl_box window) {
    const hl_box bounds = mask->bounds;
    const int left = window.x > bounds.x;
    const int right = window.x + window.w < bounds.x + bounds.w;
    hl_mask whole = *mask;
    whole.words = layout_word(mask, window.x, window.y);
    whole.frame = window;
    hl_layout_reset_like(out, mask, window);
    flood_fill fill = {
        out, &whole, connectivity,
        .fence = {left, 0, window.w - left - right, window.h - (window.h < bounds.h)}};
    flood_from(&fill, (hl_point){x - window.x, 0});
    return !fill.is_out;
}

/* The part is sought in ever larger windows, so that the cost follows its size. */
static bool copy_first_part_into(hl_mask *out, const hl_mask *mask, hl_connectivity connectivity) {
    if (!hl_check_apart(out, mask) || !hl_check_connectivity(connectivity)) {
        return false;
    }
    const hl_box all = window_around(mask, mask->bounds.x, HL_MAX_SIDE);
    if (mask->count == 0) {
        hl_layout_reset_like(out, mask, (hl_box){0});
    } else if (hl_layout_make_room(out, hl_layout_bytes(all.w, all.h))) {
        const int x = mask->frame.x + row_next(mask, mask->bounds.y - mask->frame.y, 0, true);
        for (int reach = 64;
             !flood_window(out, mask, connectivity, x, window_around(mask, x, reach));) {
            reach *= 3;
        }
    } else {
        return false;
    }
    hl_layout_settle(out);
    return true;
}

bool hl_mask_take_part_into(hl_mask *out, hl_mask *mask, hl_connectivity connectivity) {
    return copy_first_part_into(out, mask, connectivity) &&
           hl_mask_erase(mask, ORIGIN, out, ORIGIN);
}

hl_mask *hl_mask_take_part(hl_mask *mask, hl_connectivity connectivity) {
    hl_mask *out = hl_mask_create(0, 0);
    /* Finishing can fail, so the part is erased only afterwards. */
    out = hl_layout_finish(out, out && copy_first_part_into(out, mask, connectivity));
    if (out != NULL) {
        hl_mask_erase(mask, ORIGIN, out, ORIGIN);
    }
    return out;
}

static bool copy_loose_part_into(hl_mask *out, obstacle source, hl_point pixel,
                                 hl_connectivity connectivity, hl_box area) {
    if (!hl_check_connectivity(connectivity) || !hl_check_size(area.w, area.h)) {
        return false;
    }
    const hl_point size = {area.w, area.h};
    const hl_point corner = {area.x, area.y};
    const bool seeded = hl_boxes_overlap(area, (hl_box){pixel.x, pixel.y, 1, 1}) &&
                        hl_obstacle_overlaps(NULL, obstacle_sees(&source, pixel), &source);
    const hl_box frame = seeded ? (hl_box){0, 0, area.w, area.h} : (hl_box){0};
    const size_t bytes = hl_layout_bytes(frame.w, frame.h);
    if (!hl_layout_make_room(out, 2 * bytes) || !hl_layout_reset(out, size, frame)) {
        return false;
    }
    out->picture =
        picture_seen_from(source.mask != NULL ? source.mask->picture : source.extent, corner);
    if (seeded) {
        /* The area's pixels go in the room behind the part's. */
        hl_mask whole = *out;
        whole.words += bytes / sizeof *whole.words;
        hl_obstacle_copy(&whole, &source, corner);
        flood_fill fill = {out, &whole, connectivity, .fence = hl_box_grown(frame, -1)};
        flood_from(&fill, point_seen_from(pixel, corner));
        hl_layout_reframe(out, fill.is_out ? (hl_box){0} : frame);
    }
    hl_layout_settle(out);
    return true;
}

bool hl_mask_part_at_into(hl_mask *out, const hl_mask *mask, hl_point pixel,
                          hl_connectivity connectivity, hl_box area) {
    return hl_check_apart(out, mask) &&
           copy_loose_part_into(out, obstacle_of_mask(mask, ORIGIN), pixel, connectivity, area);
}

hl_mask *hl_mask_part_at(const hl_mask *mask, hl_point pixel, hl_connectivity connectivity,
                         hl_box area) {
    hl_mask *out = hl_mask_create(0, 0);
    return hl_layout_finish(out, out && hl_mask_part_at_into(out, mask, pixel, connectivity, area));
}

bool hl_terrain_part_at_into(hl_mask *out, const hl_terrain *terrain, hl_point pixel,
                             hl_connectivity connectivity, hl_box area) {
    return hl_check_given(out, "mask") && hl_check_given(terrain, "terrain") &&
           copy_loose_part_into(out, hl_obstacle_of_terrain(terrain), pixel, connectivity, area);
}
