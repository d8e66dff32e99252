/* Masks through the sampler. */
#include "collision/error.h"
#include "collision/summary.h"

/* How far the estimated frame may exceed what the pixels can reach, on each side. */
enum { ESTIMATE_SLACK = 4 };

typedef struct Range {
    double low, high;
} Range;

static void range_include(Range *range, double value) {
    range->low = value < range->low ? value : range->low;
    range->high = value > range->high ? value : range->high;
}

/* The values that per_u * u + per_v * v takes on the mask's solid pixels, in local coordinates. */
static Range project(const hl_mask *mask, double per_u, double per_v) {
    const uint16_t *lefts = summary_rows(mask, ROW_LEFT);
    const uint16_t *rights = summary_rows(mask, ROW_RIGHT);
    Range range = {1e30, -1e30};
    for (int y = 0; y < mask->bounds.h; y++) {
        if (rights[y] > 0) {
            range_include(&range, per_u * lefts[y] + per_v * y);
            range_include(&range, per_u * rights[y] + per_v * y);
        }
    }
    return (Range){range.low + (per_v < 0 ? per_v : 0), range.high + (per_v > 0 ? per_v : 0)};
}

/* A box that surely holds the result. Floats are safe here: the margin covers their rounding, and
 * the result is trimmed to the same pixels whatever the box was. */
static bool estimate_frame(const hl_mask *mask, const hl_sampler *local, hl_box *frame) {
    const double scale = 4294967296.0 / ((double)local->u_per_x * (double)local->v_per_y -
                                         (double)local->u_per_y * (double)local->v_per_x);
    const double x_per_u = (double)local->v_per_y * scale;
    const double x_per_v = (double)-local->u_per_y * scale;
    const double y_per_u = (double)-local->v_per_x * scale;
    const double y_per_v = (double)local->u_per_x * scale;
    const double u = (double)local->u / 4294967296.0;
    const double v = (double)local->v / 4294967296.0;
    const double x = -(x_per_u * u + x_per_v * v);
    const double y = -(y_per_u * u + y_per_v * v);
    const Range xs = project(mask, x_per_u, x_per_v);
    const Range ys = project(mask, y_per_u, y_per_v);
    const hl_point low = hl_point_from_floats(x + xs.low + 0.9, y + ys.low + 0.9);
    const hl_point high = hl_point_from_floats(x + xs.high + 0.1, y + ys.high + 0.1);

    const int64_t w = (int64_t)high.x - low.x + 1;
    const int64_t h = (int64_t)high.y - low.y + 1;
    if (w > HL_MAX_SIDE + 2 * ESTIMATE_SLACK || h > HL_MAX_SIDE + 2 * ESTIMATE_SLACK) {
        return hl_check_size(w, h);
    }
    if (min_int(low.x, low.y) < -HL_MAX_REACH - ESTIMATE_SLACK ||
        max_int(high.x, high.y) > HL_MAX_REACH + ESTIMATE_SLACK) {
        return hl_layout_check_frame((hl_box){FAR_AWAY, 0, 1, 1});
    }
    *frame = (hl_box){low.x, low.y, (int)w, (int)h};
    return true;
}

/* The result's `count` pixels from (x, y) on. */
static uint64_t sample_word(const hl_mask *mask, const hl_sampler *local, int x, int y, int count) {
    int64_t u = local->u + x * local->u_per_x + y * local->u_per_y;
    int64_t v = local->v + x * local->v_per_x + y * local->v_per_y;
    uint64_t pixels = 0;
    for (int i = 0; i < count; i++, u += local->u_per_x, v += local->v_per_x) {
        const uint64_t column = (uint64_t)u >> 32;
        const uint64_t row = (uint64_t)v >> 32;
        if (column < (uint64_t)mask->bounds.w && row < (uint64_t)mask->bounds.h) {
            pixels |= (layout_stripe(mask, (int)(column / 64))[row] >> (column % 64) & 1) << i;
        }
    }
    return pixels;
}

/* A dry run, for when the estimate's few spare pixels would cost an allocation or a refusal. */
static hl_box exact_frame(const hl_mask *mask, const hl_sampler *local, hl_box estimate) {
    hl_box frame = {0};
    for (int y = estimate.y; y < estimate.y + estimate.h; y++) {
        for (int x = estimate.x; x < estimate.x + estimate.w; x += 64) {
            const int count = min_int(64, estimate.x + estimate.w - x);
            const uint64_t pixels = sample_word(mask, local, x, y, count);
            if (pixels != 0) {
                const int left = bits_first(pixels);
                frame = hl_box_union(frame, (hl_box){x + left, y, bits_last(pixels) + 1 - left, 1});
            }
        }
    }
    return frame;
}

static bool has_room(const hl_mask *out, hl_box frame) {
    return hl_layout_bytes(frame.w, frame.h) <= out->capacity;
}

static bool choose_frame(const hl_mask *out, const hl_mask *mask, const hl_sampler *local,
                         hl_box *frame) {
    if (!estimate_frame(mask, local, frame)) {
        return false;
    }
    const bool allowed = layout_allows(*frame);
    if (!allowed || (out->capacity > 0 && !has_room(out, *frame))) {
        const hl_box exact = exact_frame(mask, local, *frame);
        *frame = !allowed || has_room(out, exact) ? exact : *frame;
    }
    return true;
}

bool hl_mask_transform_into(hl_mask *out, const hl_mask *mask, const hl_transform *transform) {
    hl_sampler local;
    if (!hl_check_apart(out, mask) || !hl_sampler_from_transform(transform, &local)) {
        return false;
    }
    local.u -= mask->bounds.x * ((int64_t)1 << 32);
    local.v -= mask->bounds.y * ((int64_t)1 << 32);
    hl_box frame = {0};
    if ((mask->count > 0 && !choose_frame(out, mask, &local, &frame)) ||
        !hl_layout_reset(out, mask->size, frame)) {
        return false;
    }
    for (int stripe = 0; stripe < layout_stripes(out); stripe++) {
        const int count = min_int(64, frame.w - 64 * stripe);
        for (int y = 0; y < frame.h; y++) {
            layout_stripe(out, stripe)[y] =
                sample_word(mask, &local, frame.x + 64 * stripe, frame.y + y, count);
        }
    }
    hl_layout_settle(out);
    return true;
}

hl_mask *hl_mask_transform(const hl_mask *mask, const hl_transform *transform) {
    hl_mask *out = hl_mask_create(0, 0);
    return hl_layout_finish(out, out && hl_mask_transform_into(out, mask, transform));
}

bool hl_mask_rotate_into(hl_mask *out, const hl_mask *mask, hl_angle angle) {
    if (!hl_check_given(mask, "mask")) {
        return false;
    }
    const hl_transform turn = hl_transform_about_center(mask->size.x, mask->size.y, angle);
    return hl_mask_transform_into(out, mask, &turn);
}

hl_mask *hl_mask_rotate(const hl_mask *mask, hl_angle angle) {
    hl_mask *out = hl_mask_create(0, 0);
    return hl_layout_finish(out, out && hl_mask_rotate_into(out, mask, angle));
}
