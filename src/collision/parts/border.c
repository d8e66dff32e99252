/* A mask's border: as pixels, as one polygon, and as its convex hull. */
#include "collision/parts/border.h"

#include "collision/core/error.h"
#include "collision/mask/row.h"

#include <assert.h>

bool hl_mask_outline_into(hl_mask *out, const hl_mask *mask) {
    if (!hl_check_apart(out, mask) || !hl_layout_reset_like(out, mask, mask->bounds)) {
        return false;
    }
    for (int stripe = 0; stripe < layout_stripes(out); stripe++) {
        const int x = mask->bounds.x + 64 * stripe;
        for (int row = 0; row < mask->bounds.h; row++) {
            const int y = mask->bounds.y + row;
            const uint64_t inner = layout_window(mask, x - 1, y) & layout_window(mask, x + 1, y) &
                                   layout_window(mask, x, y - 1) & layout_window(mask, x, y + 1);
            layout_stripe(out, stripe)[row] = layout_window(mask, x, y) & ~inner;
        }
    }
    hl_layout_settle(out);
    return true;
}

hl_mask *hl_mask_outline(const hl_mask *mask) {
    hl_mask *out = hl_mask_create(0, 0);
    return hl_layout_finish(out, out && hl_mask_outline_into(out, mask));
}

border_walk hl_border_step(const hl_mask *mask, border_walk walk, hl_connectivity connectivity) {
    walk.corner = point_moved(walk.corner, heading_step(walk.heading));
    const hl_point left = border_pixel_beside(walk, false);
    const hl_point right = border_pixel_beside(walk, true);
    const bool right_is_solid = hl_mask_get(mask, right.x, right.y);
    if (hl_mask_get(mask, left.x, left.y) && (right_is_solid || connectivity == HL_CONNECT_8)) {
        walk.heading = heading_turned(walk.heading, -1);
    } else if (!right_is_solid) {
        walk.heading = heading_turned(walk.heading, 1);
    }
    return walk;
}

/* The caller's array, which may be too short for what is written to it. */
typedef struct corner_list {
    hl_point *corners;
    int capacity, count;
} corner_list;

static corner_list corner_list_in(hl_point *corners, int capacity) {
    return (corner_list){corners, corners == NULL ? 0 : capacity, 0};
}

static void list_corner(corner_list *list, hl_point corner) {
    if (list->count++ < list->capacity) {
        list->corners[list->count - 1] = corner;
    }
}

int hl_mask_polygon(const hl_mask *mask, hl_connectivity connectivity, hl_point *corners,
                    int capacity) {
    if (mask->count == 0) {
        return 0;
    }
    const int top = mask->bounds.y;
    const hl_point start = {mask->frame.x + row_next(mask, top - mask->frame.y, 0, true), top};
    corner_list list = corner_list_in(corners, capacity);
    border_walk walk = {start, HEADING_RIGHT};
    border_heading before = HEADING_UP;
    do {
        if (walk.heading != before) {
            list_corner(&list, walk.corner);
        }
        before = walk.heading;
        walk = hl_border_step(mask, walk, connectivity);
    } while (!points_equal(walk.corner, start));
    return list.count;
}

/* One side of a hull, from the top down. Each of its edges has a direction of its own, and the
 * shortest 2000 directions add up to far more than a mask is wide and high. */
typedef struct hull_side {
    int count;
    hl_point corners[2000];
} hull_side;

/* `bend` is 1 on the right, where the side turns clockwise, and -1 on the left. */
static void extend_side(hull_side *side, hl_point corner, int bend) {
    for (; side->count >= 2; side->count--) {
        const hl_point from = side->corners[side->count - 2];
        const hl_point edge = point_seen_from(side->corners[side->count - 1], from);
        if (bend * point_cross(edge, point_seen_from(corner, from)) > 0) {
            break;
        }
    }
    assert(side->count < (int)(sizeof side->corners / sizeof *side->corners));
    side->corners[side->count++] = corner;
}

static void find_side(const hl_mask *mask, int bend, hull_side *side) {
    side->count = 0;
    for (int y = mask->bounds.y; y < mask->bounds.y + mask->bounds.h; y++) {
        const pixel_run extent = row_extent(mask, y - mask->frame.y);
        const int x = mask->frame.x + (bend > 0 ? extent.right : extent.left);
        for (int edge = 0; edge < 2 && extent.right > 0; edge++) {
            /* The row above has ended at this height too, and the outer of the two counts. */
            const hl_point *last = &side->corners[max_int(side->count - 1, 0)];
            const bool level = side->count > 0 && last->y == y + edge;
            if (!level || bend * (x - last->x) > 0) {
                side->count -= level;
                extend_side(side, (hl_point){x, y + edge}, bend);
            }
        }
    }
}

int hl_mask_hull(const hl_mask *mask, hl_point *corners, int capacity) {
    if (mask->count == 0) {
        return 0;
    }
    hull_side left, right;
    find_side(mask, -1, &left);
    find_side(mask, 1, &right);
    assert(left.count >= 2);
    corner_list list = corner_list_in(corners, capacity);
    list_corner(&list, left.corners[0]);
    for (int i = 0; i < right.count; i++) {
        list_corner(&list, right.corners[i]);
    }
    for (int i = left.count - 1; i > 0; i--) {
        list_corner(&list, left.corners[i]);
    }
    return list.count;
}
