#include "collision/edit/turning.h"

#include "collision/mask/row.h"

#define PIXEL 4294967296.0 /* in 32.32, which all places here are in */

enum {
    LEAST_STEP = 1 << 22, /* a side that lies more level than this crosses a row too vaguely */
    PIXELS_PER_SIDE = 6,  /* that take as long to sample as it does to mark */
    POLLED_ROWS = 11,     /* one in so many tells how many sides a mask has */
    FLOAT_ERROR = 512     /* more than the doubles can put into a place */
};

/* The sides that run one way from corners (u, v) of the mask's pixels. Each lies along a line of
 * its grid: u if they are upright, and else v. In the result,
 *
 *   a side reaches up by `height` from       y + u * y_per_u + v * y_per_v
 *   its line crosses a row a pixel before    x + line * x_per_line + row * x_per_row */
typedef struct side_map {
    int64_t y, y_per_u, y_per_v;
    int64_t x, x_per_line, x_per_row;
    uint32_t height;
    uint32_t doubt; /* a place with no more of a fraction may lie on either side of a centre */
} side_map;

static double determinant(const hl_sampler *local) {
    return ((double)local->u_per_x * (double)local->v_per_y -
            (double)local->u_per_y * (double)local->v_per_x) /
           (PIXEL * PIXEL);
}

/* Without scaling, no side is tall enough to cross two rows. */
static bool only_turns(const hl_sampler *local) {
    const double area = determinant(local) * determinant(local);
    return abs64(local->u_per_x) == abs64(local->v_per_y) &&
           abs64(local->u_per_y) == abs64(local->v_per_x) && area > 1 - 1e-8 && area < 1 + 1e-8 &&
           abs64(local->u_per_x) >= LEAST_STEP && abs64(local->v_per_x) >= LEAST_STEP;
}

/* Of the upright sides or the level ones, from the result's local coordinates. Every place is put
 * `error` further on, so that one which is in doubt has a small fraction. */
static side_map map_sides(const hl_sampler *from, bool upright, int error) {
    const double y_per_u = (double)-from->v_per_x / determinant(from);
    const double y_per_v = (double)from->u_per_x / determinant(from);
    const double y = -(y_per_u * (double)from->u + y_per_v * (double)from->v) / PIXEL;
    const int64_t descent = (int64_t)(upright ? y_per_v : y_per_u);
    const double x_per_step = PIXEL / (double)(upright ? from->u_per_x : from->v_per_x);
    return (side_map){
        .y = (int64_t)y + (descent > 0 ? descent : 0) + error,
        .y_per_u = (int64_t)y_per_u,
        .y_per_v = (int64_t)y_per_v,
        .x = (int64_t)(PIXEL - x_per_step * (double)(upright ? from->u : from->v)) + error,
        .x_per_line = (int64_t)(x_per_step * PIXEL),
        .x_per_row = (int64_t)(-x_per_step * (double)(upright ? from->u_per_y : from->v_per_y)),
        .height = (uint32_t)abs64(descent),
        .doubt = 2 * (uint32_t)error};
}

/* The sides that start in a stripe, of which there may be one more than it has. */
static inline uint64_t sides_at(const hl_mask *mask, int stripe, int v, bool upright) {
    const uint64_t *words = layout_stripe(mask, stripe) + v;
    const bool is_stored = stripe < layout_stripes(mask);
    const uint64_t word = is_stored ? *words : 0;
    if (upright) {
        return word ^ (word << 1 | (stripe > 0 ? words[-mask->stride] >> 63 : 0));
    }
    return word ^ (is_stored && v > 0 ? words[-1] : 0);
}

/* Grain has too many sides, and a speck too few pixels. */
static bool has_short_outline(const hl_mask *mask) {
    int64_t sides = 0;
    for (int stripe = 0; stripe < layout_stripes(mask); stripe++) {
        for (int v = POLLED_ROWS / 2; v < mask->frame.h; v += POLLED_ROWS) {
            sides += bits_count(sides_at(mask, stripe, v, true) | sides_at(mask, stripe, v, false));
        }
    }
    return (sides * POLLED_ROWS + mask->frame.w) * PIXELS_PER_SIDE < box_area(mask->frame);
}

/* Whether a side crosses a row is as good as random, so one that does not flips no bit, in place of
 * a branch. */
static inline void mark_crossing(const hl_mask *out, int64_t x, int64_t row, bool crosses) {
    const uint64_t column = x < 0 ? 0 : (uint64_t)x >> 32;
    const uint64_t mark =
        crosses & (column < (uint64_t)out->width) & ((uint64_t)row < (uint64_t)out->height);
    out->words[(column / 64 * out->stride + row) & (0 - mark)] ^= mark << column % 64;
}

/* Widens `unsure` by the rows where a crossing is in doubt, or a bend: an end of an upright side.
 */
static inline void mark_sides(hl_mask *out, const hl_mask *mask, side_map map, bool upright,
                              row_range *unsure) {
    const hl_mask to = *out, from = *mask; /* which writing a word cannot change */
    for (int stripe = 0; stripe <= from.frame.w / 64; stripe++) {
        for (int v = 0; v <= from.frame.h; v++) {
            for (uint64_t sides = sides_at(&from, stripe, v, upright); sides; sides &= sides - 1) {
                const int u = 64 * stripe + bits_first(sides);
                const int64_t y = map.y + v * map.y_per_v + u * map.y_per_u;
                const int64_t row = y >> 32;
                const int64_t x = map.x + (upright ? u : v) * map.x_per_line + row * map.x_per_row;
                mark_crossing(&to, x, row, (uint32_t)y < map.height);
                if ((uint32_t)x <= map.doubt ||
                    (upright &&
                     ((uint32_t)y <= map.doubt || (uint32_t)y - map.height <= map.doubt))) {
                    *unsure = (row_range){min_int(unsure->top, (int)row - 1),
                                          max_int(unsure->bottom, (int)row + 1)};
                }
            }
        }
    }
}

row_range hl_turn_outline(hl_mask *out, const hl_mask *mask, const hl_sampler *local) {
    if (out->frame.h == 0 || !only_turns(local) || !has_short_outline(mask)) {
        return (row_range){0, out->frame.h};
    }
    hl_sampler from = *local;
    from.u += out->frame.x * from.u_per_x + out->frame.y * from.u_per_y;
    from.v += out->frame.x * from.v_per_x + out->frame.y * from.v_per_y;
    /* Each step of a map is rounded, by less than 1. */
    const int error = mask->frame.w + mask->frame.h + out->frame.h + FLOAT_ERROR;
    row_range unsure = {out->frame.h, 0};
    mark_sides(out, mask, map_sides(&from, true, error), true, &unsure);
    mark_sides(out, mask, map_sides(&from, false, error), false, &unsure);
    hl_layout_fill_between_marks(out);
    unsure = (row_range){max_int(unsure.top, 0), min_int(unsure.bottom, out->frame.h)};
    for (int y = unsure.top; y < unsure.bottom; y++) {
        row_paint(out, y, 0, out->frame.w, false);
    }
    return unsure;
}
