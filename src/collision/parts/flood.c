/* One connected part of a mask or of terrain, by a flood fill that allocates nothing. */
#include "collision/core/error.h"
#include "collision/mask/row.h"
#include "collision/query/obstacle.h"

/* The two masks have the same frame, and coordinates are local. */
typedef struct flood_fill {
    hl_mask *part;
    const hl_mask *whole;
    hl_connectivity connectivity;
    bool at_edge; /* the part has reached the frame's edge */
} flood_fill;

/* The pixels of a stripe's row y that touch the part from above or below. */
static uint64_t touching_part(const flood_fill *fill, int stripe, int y) {
    const hl_mask *part = fill->part;
    const int reach = fill->connectivity == HL_CONNECT_8 ? 1 : 0;
    const int x = part->frame.x + 64 * stripe;
    uint64_t pixels = 0;
    for (int dx = -reach; dx <= reach; dx++) {
        pixels |= layout_window(part, x + dx, part->frame.y + y - 1) |
                  layout_window(part, x + dx, part->frame.y + y + 1);
    }
    return pixels;
}

static void add_run_at(flood_fill *fill, int x, int y) {
    const hl_box frame = fill->whole->frame;
    const int left = row_previous(fill->whole, y, x, false) + 1;
    const int right = row_next(fill->whole, y, x, false);
    row_paint(fill->part, y, left, right, true);
    fill->at_edge |= left == 0 || right == frame.w || y == 0 || y == frame.h - 1;
}

/* Adds the runs of row y that touch the part, and says whether there were any. */
static bool flood_row(flood_fill *fill, int y) {
    bool grew = false;
    for (int stripe = 0; stripe < layout_stripes(fill->whole); stripe++) {
        const uint64_t *taken = &layout_stripe(fill->part, stripe)[y];
        uint64_t seeds = layout_stripe(fill->whole, stripe)[y] & ~*taken;
        seeds &= seeds != 0 ? touching_part(fill, stripe, y) : 0;
        for (; seeds != 0; seeds &= ~*taken) {
            add_run_at(fill, 64 * stripe + bits_first(seeds), y);
            grew = true;
        }
    }
    return grew;
}

/* There is no stack, which would have to be allocated. All rows above y are finished, until row y
 * grows: then the one above it is looked at again. */
static void flood_from(flood_fill *fill, hl_point seed, bool until_edge) {
    add_run_at(fill, seed.x, seed.y);
    int lowest = seed.y;
    for (int y = max_int(seed.y - 1, 0);
         y <= lowest + 1 && y < fill->whole->frame.h && !(until_edge && fill->at_edge);) {
        if (flood_row(fill, y)) {
            lowest = max_int(lowest, y);
            y = max_int(y - 1, 0);
        } else {
            y++;
        }
    }
}

static bool copy_first_part_into(hl_mask *out, hl_mask *mask, hl_connectivity connectivity) {
    if (!hl_check_apart(out, mask) || !hl_check_connectivity(connectivity) ||
        !hl_layout_reset_like(out, mask, mask->bounds)) {
        return false;
    }
    hl_layout_tighten(mask);
    if (mask->count > 0) {
        flood_fill fill = {.part = out, .whole = mask, .connectivity = connectivity};
        flood_from(&fill, (hl_point){row_next(mask, 0, 0, true), 0}, false);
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
        flood_fill fill = {.part = out, .whole = &whole, .connectivity = connectivity};
        flood_from(&fill, point_seen_from(pixel, corner), true);
        hl_layout_reframe(out, fill.at_edge ? (hl_box){0} : frame);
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
