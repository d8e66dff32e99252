/* Masks from geometry: a circle, a thick line and a polygon. */
#include "collision/core/error.h"
#include "collision/mask/row.h"

bool hl_mask_from_circle_into(hl_mask *out, int radius) {
    const int64_t side = 2 * (int64_t)radius + 1;
    if (!hl_check_not_negative(radius, "radius") || !hl_check_size(side, side) ||
        !hl_layout_reset_to_image(out, (int)side, (int)side)) {
        return false;
    }
    for (int dy = -radius; dy <= radius; dy++) {
        const int half = (int)square_root((uint64_t)(radius * radius - dy * dy));
        row_paint(out, radius + dy, radius - half, radius + half + 1, true);
    }
    hl_layout_settle(out);
    return true;
}

hl_mask *hl_mask_from_circle(int radius) {
    hl_mask *out = hl_mask_create(0, 0);
    return hl_layout_finish(out, out && hl_mask_from_circle_into(out, radius));
}

/* Makes `out` a clear frame from `before` ahead of the least of the points to `after` beyond the
 * greatest. */
static bool reset_around(hl_mask *out, const hl_point *points, int count, int before, int after) {
    hl_point low = points[0];
    hl_point high = points[0];
    for (int i = 1; i < count; i++) {
        low = (hl_point){min_int(low.x, points[i].x), min_int(low.y, points[i].y)};
        high = (hl_point){max_int(high.x, points[i].x), max_int(high.y, points[i].y)};
    }
    const int64_t w = (int64_t)high.x - low.x + before + after;
    const int64_t h = (int64_t)high.y - low.y + before + after;
    const hl_point corner = point_seen_from(low, (hl_point){before, before});
    return hl_check_given(out, "mask") && hl_check_size(w, h) &&
           hl_layout_reset(out, ORIGIN, (hl_box){corner.x, corner.y, (int)w, (int)h});
}

static void settle_figure(hl_mask *out) {
    hl_layout_settle(out);
    out->size = (hl_point){(int)clamp64(out->bounds.x + out->bounds.w, 0, HL_MAX_SIDE),
                           (int)clamp64(out->bounds.y + out->bounds.h, 0, HL_MAX_SIDE)};
}

/* A line from the origin. */
typedef struct thick_line {
    hl_point end;
    int64_t thickness;
} thick_line;

static inline bool line_holds(const thick_line *line, hl_point pixel) {
    const int64_t along = point_dot(pixel, line->end);
    const int64_t squared_length = point_dot(line->end, line->end);
    /* Twice the distance, squared, is compared with the thickness, squared. */
    int64_t excess;
    hl_point away;
    if (along <= 0 || along >= squared_length) {
        away = along <= 0 ? pixel : point_seen_from(pixel, line->end);
        excess = 4 * point_dot(away, away) - line->thickness * line->thickness;
    } else {
        const int64_t cross = point_cross(line->end, pixel);
        away = cross > 0 ? (hl_point){-line->end.y, line->end.x}
                         : (hl_point){line->end.y, -line->end.x};
        excess = 4 * cross * cross - line->thickness * line->thickness * squared_length;
    }
    return excess < 0 || (excess == 0 && point_precedes(away, ORIGIN));
}

/* The last pixel of the line in a row, on the way from one that is `inside` to one that is not. */
static int line_edge(const thick_line *line, int y, int inside, int outside) {
    while (abs64(outside - inside) > 1) {
        const int middle = inside + (outside - inside) / 2;
        *(line_holds(line, (hl_point){middle, y}) ? &inside : &outside) = middle;
    }
    return inside;
}

/* The figure is convex, so if the row has a pixel, it has one beside the line's nearest point. */
static pixel_run line_run(const thick_line *line, hl_box box, int y) {
    const hl_point end = line->end;
    const int64_t level = clamp64(y, min_int(end.y, 0), max_int(end.y, 0));
    const int nearest = end.y == 0 ? 0 : (int)(level * end.x / end.y);
    for (int x = nearest - 1; x <= nearest + 1; x++) {
        if (line_holds(line, (hl_point){x, y})) {
            return (pixel_run){line_edge(line, y, x, box.x - 1),
                               line_edge(line, y, x, box.x + box.w) + 1};
        }
    }
    return (pixel_run){0};
}

/* Of a line of no length, which is a disc: each end is a few steps from that of the row above. */
static int disc_edge(int thickness, int y, int x, int way) {
    const thick_line disc = {ORIGIN, thickness};
    while (x != 0 && !line_holds(&disc, (hl_point){x, y})) {
        x -= way;
    }
    while (line_holds(&disc, (hl_point){x + way, y})) {
        x += way;
    }
    return x;
}

static pixel_run disc_run(int thickness, int y, pixel_run above) {
    if (!line_holds(&(thick_line){ORIGIN, thickness}, (hl_point){0, y})) {
        return (pixel_run){0};
    }
    return (pixel_run){disc_edge(thickness, y, above.left, -1),
                       disc_edge(thickness, y, max_int(above.right - 1, 0), 1) + 1};
}

bool hl_mask_from_line_into(hl_mask *out, hl_point from, hl_point to, int thickness) {
    if (!hl_check_not_negative(thickness, "thickness") ||
        !reset_around(out, (hl_point[]){from, to}, 2, thickness / 2, thickness - thickness / 2)) {
        return false;
    }
    const thick_line line = {point_seen_from(to, from), thickness};
    const hl_box box = hl_box_seen_from(out->frame, from);
    pixel_run run = {0};
    for (int y = 0; y < out->frame.h && thickness > 0; y++) {
        run = points_equal(from, to) ? disc_run(thickness, box.y + y, run)
                                     : line_run(&line, box, box.y + y);
        row_paint(out, y, run.left - box.x, run.right - box.x, true);
    }
    settle_figure(out);
    return true;
}

hl_mask *hl_mask_from_line(hl_point from, hl_point to, int thickness) {
    hl_mask *out = hl_mask_create(0, 0);
    return hl_layout_finish(out, out && hl_mask_from_line_into(out, from, to, thickness));
}

/* In each row that an edge crosses, flips the first pixel whose centre is not to the left of it. */
static void mark_crossings(hl_mask *out, hl_point from, hl_point to) {
    const hl_point corner = {out->frame.x, out->frame.y};
    const hl_point top = point_seen_from(from.y < to.y ? from : to, corner);
    const hl_point bottom = point_seen_from(from.y < to.y ? to : from, corner);
    const int64_t w = bottom.x - top.x;
    const int64_t h = bottom.y - top.y;
    for (int y = top.y; y < bottom.y; y++) {
        /* The crossing less a half, rounded up. */
        const int x = (int)((2 * h * top.x + (2 * (y - top.y) + 1) * w + h - 1) / (2 * h));
        if (x < out->frame.w) {
            layout_stripe(out, x / 64)[y] ^= (uint64_t)1 << (x & 63);
        }
    }
}

bool hl_mask_from_polygon_into(hl_mask *out, const hl_point *corners, int count) {
    if (!hl_check_not_negative(count, "count") ||
        (count > 0 && !hl_check_given(corners, "list of corners")) ||
        !reset_around(out, count > 0 ? corners : &ORIGIN, count, 0, 0)) {
        return false;
    }
    for (int i = 0; i < count && out->frame.w > 0; i++) {
        mark_crossings(out, corners[i], corners[(i + 1) % count]);
    }
    hl_layout_fill_between_marks(out);
    settle_figure(out);
    return true;
}

hl_mask *hl_mask_from_polygon(const hl_point *corners, int count) {
    hl_mask *out = hl_mask_create(0, 0);
    return hl_layout_finish(out, out && hl_mask_from_polygon_into(out, corners, count));
}
