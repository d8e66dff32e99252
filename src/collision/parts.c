/* Connected parts, and their borders. */
#include "collision/error.h"
#include "collision/row.h"

/* The pixels of a stripe's row y that touch the part from above or below. */
static uint64_t touching(const hl_mask *part, int stripe, int y, hl_connectivity connectivity) {
    const int reach = connectivity == HL_CONNECT_8 ? 1 : 0;
    const int x = part->bounds.x + 64 * stripe;
    uint64_t pixels = 0;
    for (int dx = -reach; dx <= reach; dx++) {
        pixels |= layout_window(part, x + dx, part->bounds.y + y - 1) |
                  layout_window(part, x + dx, part->bounds.y + y + 1);
    }
    return pixels;
}

static void add_run_at(hl_mask *part, const hl_mask *mask, int x, int y) {
    row_paint(part, y, row_previous(mask, y, x, false) + 1, row_next(mask, y, x, false), true);
}

/* Adds the runs of row y that touch the part, and says whether there were any. */
static bool flood_row(hl_mask *part, const hl_mask *mask, int y, hl_connectivity connectivity) {
    bool grew = false;
    for (int stripe = 0; stripe < layout_stripes(mask); stripe++) {
        const uint64_t *taken = &layout_stripe(part, stripe)[y];
        uint64_t seeds = layout_stripe(mask, stripe)[y] & ~*taken;
        seeds &= seeds != 0 ? touching(part, stripe, y, connectivity) : 0;
        for (; seeds != 0; seeds &= ~*taken) {
            add_run_at(part, mask, 64 * stripe + bits_first(seeds), y);
            grew = true;
        }
    }
    return grew;
}

/* A flood fill without a stack, which would have to be allocated. All rows above y are finished,
 * until row y grows: then the one above it is looked at again. */
static void flood(hl_mask *part, const hl_mask *mask, hl_connectivity connectivity) {
    add_run_at(part, mask, row_next(mask, 0, 0, true), 0);
    int lowest = 0;
    for (int y = 1; y <= lowest + 1 && y < mask->bounds.h;) {
        if (flood_row(part, mask, y, connectivity)) {
            lowest = max_int(lowest, y);
            y = max_int(y - 1, 0);
        } else {
            y++;
        }
    }
}

static bool copy_part_into(hl_mask *out, const hl_mask *mask, hl_connectivity connectivity) {
    if (!hl_check_apart(out, mask)) {
        return false;
    }
    if (connectivity != HL_CONNECT_8 && connectivity != HL_CONNECT_4) {
        return hl_fail("the connectivity must be HL_CONNECT_8 or HL_CONNECT_4");
    }
    if (!hl_layout_reset(out, mask->size, mask->bounds)) {
        return false;
    }
    if (mask->count > 0) {
        flood(out, mask, connectivity);
    }
    hl_layout_settle(out);
    return true;
}

bool hl_mask_take_part_into(hl_mask *out, hl_mask *mask, hl_connectivity connectivity) {
    return copy_part_into(out, mask, connectivity) && hl_mask_erase(mask, ORIGIN, out, ORIGIN);
}

hl_mask *hl_mask_take_part(hl_mask *mask, hl_connectivity connectivity) {
    hl_mask *out = hl_mask_create(0, 0);
    /* Finishing can fail, so the part is erased only afterwards. */
    out = hl_layout_finish(out, out && copy_part_into(out, mask, connectivity));
    if (out != NULL) {
        hl_mask_erase(mask, ORIGIN, out, ORIGIN);
    }
    return out;
}

bool hl_mask_outline_into(hl_mask *out, const hl_mask *mask) {
    if (!hl_check_apart(out, mask) || !hl_layout_reset(out, mask->size, mask->bounds)) {
        return false;
    }
    for (int stripe = 0; stripe < layout_stripes(mask); stripe++) {
        const int x = mask->bounds.x + 64 * stripe;
        for (int row = 0; row < mask->bounds.h; row++) {
            const int y = mask->bounds.y + row;
            const uint64_t inner = layout_window(mask, x - 1, y) & layout_window(mask, x + 1, y) &
                                   layout_window(mask, x, y - 1) & layout_window(mask, x, y + 1);
            layout_stripe(out, stripe)[row] = layout_stripe(mask, stripe)[row] & ~inner;
        }
    }
    hl_layout_settle(out);
    return true;
}

hl_mask *hl_mask_outline(const hl_mask *mask) {
    hl_mask *out = hl_mask_create(0, 0);
    return hl_layout_finish(out, out && hl_mask_outline_into(out, mask));
}

/* Where to go on from a corner, keeping solid pixels on the right. Headings count clockwise from
 * "to the right". */
static int next_heading(const hl_mask *mask, hl_point corner, int heading,
                        hl_connectivity connectivity) {
    static const hl_point ahead_on_left[4] = {{0, -1}, {0, 0}, {-1, 0}, {-1, -1}};
    const hl_point left = point_moved(corner, ahead_on_left[heading]);
    const hl_point right = point_moved(corner, ahead_on_left[(heading + 1) % 4]);
    const bool right_is_solid = hl_mask_get(mask, right.x, right.y);
    if (hl_mask_get(mask, left.x, left.y) && (right_is_solid || connectivity == HL_CONNECT_8)) {
        return (heading + 3) % 4;
    }
    return right_is_solid ? heading : (heading + 1) % 4;
}

int hl_mask_polygon(const hl_mask *mask, hl_connectivity connectivity, hl_point *corners,
                    int capacity) {
    static const hl_point steps[4] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    if (mask->count == 0) {
        return 0;
    }
    const hl_point start = {mask->bounds.x + row_next(mask, 0, 0, true), mask->bounds.y};
    hl_point corner = start;
    int heading = 3;
    int count = 0;
    do {
        const int next = next_heading(mask, corner, heading, connectivity);
        if (next != heading && count++ < capacity && corners != NULL) {
            corners[count - 1] = corner;
        }
        heading = next;
        corner = point_moved(corner, steps[heading]);
    } while (corner.x != start.x || corner.y != start.y);
    return count;
}
