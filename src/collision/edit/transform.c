/* Masks through the sampler. */
#include "collision/core/adapter.h"
#include "collision/core/error.h"
#include "collision/edit/turning.h"
#include "collision/kernel/kernel.h"
#include "collision/mask/row.h"

/* How far the estimated frame may exceed what the pixels can reach, on each side. */
enum { ESTIMATE_SLACK = 4 };

typedef struct real_range {
    double low, high;
} real_range;

/* What is sampled: a box of a mask, through a sampler. Both are in local coordinates. */
typedef struct sampled_mask {
    const hl_mask *mask;
    hl_box window;
    hl_sampler local;
} sampled_mask;

/* The values that per_u * u + per_v * v takes on some pixels; low > high while there are none. */
typedef struct projection {
    double per_u, per_v;
    real_range range;
} projection;

/* Adds a run's upper edge. */
static inline void project_run(projection *self, double left, double right, double v) {
    const double low = self->per_u * (self->per_u < 0 ? right : left) + self->per_v * v;
    const double high = self->per_u * (self->per_u < 0 ? left : right) + self->per_v * v;
    self->range.low = low < self->range.low ? low : self->range.low;
    self->range.high = high > self->range.high ? high : self->range.high;
}

/* With the lower edges too. */
static real_range whole_range(projection self) {
    return (real_range){self.range.low + (self.per_v < 0 ? self.per_v : 0),
                        self.range.high + (self.per_v > 0 ? self.per_v : 0)};
}

static inline void project(const sampled_mask *source, projection *xs, projection *ys) {
    const hl_box window = source->window;
    for (int y = window.y; y < window.y + window.h; y++) {
        const pixel_run extent = row_extent(source->mask, y);
        const int left = max_int(extent.left, window.x);
        const int right = min_int(extent.right, window.x + window.w);
        if (left < right) {
            project_run(xs, left, right, y);
            project_run(ys, left, right, y);
        }
    }
}

/* A box that surely holds the result. Floats are safe here: the margin covers their rounding, and
 * the result is trimmed to the same pixels whatever the box was. */
static bool estimate_frame(const sampled_mask *source, hl_box *frame) {
    const hl_sampler *local = &source->local;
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
    projection along_x = {x_per_u, x_per_v, {1e30, -1e30}};
    projection along_y = {y_per_u, y_per_v, {1e30, -1e30}};
    project(source, &along_x, &along_y);
    const real_range xs = whole_range(along_x);
    const real_range ys = whole_range(along_y);
    if (xs.low > xs.high) {
        return true;
    }
    const hl_point low = hl_point_from_floats(x + xs.low + 0.9, y + ys.low + 0.9);
    const hl_point high = hl_point_from_floats(x + xs.high + 0.1, y + ys.high + 0.1);

    const int64_t w = (int64_t)high.x - low.x + 1;
    const int64_t h = (int64_t)high.y - low.y + 1;
    if (w > HL_MAX_SIDE + 2 * ESTIMATE_SLACK || h > HL_MAX_SIDE + 2 * ESTIMATE_SLACK) {
        return hl_check_size(w, h);
    }
    if (min_int(low.x, low.y) < -HL_MAX_REACH - ESTIMATE_SLACK ||
        max_int(high.x, high.y) > HL_MAX_REACH + ESTIMATE_SLACK) {
        return hl_layout_refuse_reach();
    }
    *frame = (hl_box){low.x, low.y, (int)w, (int)h};
    return true;
}

/* One row of the result, on its way across the source. */
typedef struct row_track {
    int64_t u, v;    /* at x = 0 */
    int left, right; /* where it is inside the window */
} row_track;

/* Where a place in 32.32 lies past the start of a span. */
static int64_t past(int64_t place, int start) {
    return place - start * ((int64_t)1 << 32);
}

static bool is_inside(const sampled_mask *source, const row_track *track, int x) {
    const hl_box window = source->window;
    return (uint64_t)past(track->u + x * source->local.u_per_x, window.x) >> 32 <
               (uint64_t)window.w &&
           (uint64_t)past(track->v + x * source->local.v_per_x, window.y) >> 32 <
               (uint64_t)window.h;
}

/* Narrows a range of x to where 0 <= start + x * step < size, give or take a rounding error. */
static void clip(real_range *range, int64_t start, int64_t step, int size) {
    const int64_t end = (int64_t)size << 32;
    if (step == 0) {
        range->high = start >= 0 && start < end ? range->high : -FAR_AWAY;
        return;
    }
    const double per_step = 1 / (double)step;
    const double enters = (double)(step > 0 ? -start : end - start) * per_step;
    const double leaves = (double)(step > 0 ? end - start : -start) * per_step;
    range->low = enters > range->low ? enters : range->low;
    range->high = leaves < range->high ? leaves : range->high;
}

/* Floats guess the ends, a little too wide, and the integers have the last word. */
static row_track track_row(const sampled_mask *source, hl_box frame, int y) {
    const hl_sampler *local = &source->local;
    row_track track = {.u = local->u + y * local->u_per_y, .v = local->v + y * local->v_per_y};
    real_range range = {frame.x, frame.x + frame.w - 1};
    clip(&range, past(track.u, source->window.x), local->u_per_x, source->window.w);
    clip(&range, past(track.v, source->window.y), local->v_per_x, source->window.h);
    if (range.low > range.high + 0.001) {
        return track;
    }
    track.left = (int)(range.low + FAR_AWAY + 0.99) - FAR_AWAY;
    track.right = (int)(range.high + FAR_AWAY + 0.01) - FAR_AWAY + 1;
    while (track.left < track.right && !is_inside(source, &track, track.left)) {
        track.left++;
    }
    while (track.left < track.right && !is_inside(source, &track, track.right - 1)) {
        track.right--;
    }
    return track;
}

/* With one stripe there is no address to work out, and plain loads then beat a kernel's gathers. */
static uint64_t sample_stripe(const sample_walk *walk) {
    int64_t u = walk->u + (walk->count - 1) * walk->u_step;
    int64_t v = walk->v + (walk->count - 1) * walk->v_step;
    uint64_t pixels = 0;
    for (int i = 0; i < walk->count; i++, u -= walk->u_step, v -= walk->v_step) {
        pixels = 2 * pixels + (walk->words[v >> 32] >> (u >> 32 & 63) & 1);
    }
    return pixels;
}

/* A walk along one row of the source needs no sampling if it only copies, mirrors or stays within a
 * run or a gap. False if it does more. */
static bool sample_level(const hl_mask *mask, const sample_walk *walk, uint64_t *pixels) {
    const int first = (int)(walk->u >> 32);
    const int last = (int)((walk->u + (walk->count - 1) * walk->u_step) >> 32);
    const int x = mask->frame.x + min_int(first, last);
    const int y = mask->frame.y + (int)(walk->v >> 32);
    const uint64_t word = layout_window(mask, x, y);
    if (abs64(walk->u_step) == (int64_t)1 << 32) {
        *pixels = walk->u_step > 0 ? word & bits_below(walk->count)
                                   : bits_reversed(word) >> (64 - walk->count);
        return true;
    }
    const uint64_t alike = 0 - (word & 1);
    *pixels = alike & bits_below(walk->count);
    for (int done = 0, span = (int)abs64(last - first) + 1; done < span; done += 64) {
        if (done > 256 ||
            ((layout_window(mask, x + done, y) ^ alike) & bits_below(span - done)) != 0) {
            return false;
        }
    }
    return true;
}

/* The 64 pixels from word_x on, which is left of the track's end. */
static uint64_t sample_word(const sampled_mask *source, const row_track *track, int word_x) {
    const hl_mask *mask = source->mask;
    const hl_sampler *local = &source->local;
    const int first = max_int(track->left, word_x);
    const sample_walk walk = {mask->words,
                              mask->stride,
                              track->u + first * local->u_per_x,
                              track->v + first * local->v_per_x,
                              local->u_per_x,
                              local->v_per_x,
                              min_int(track->right, word_x + 64) - first};
    uint64_t pixels;
    if (walk.v_step != 0 || !sample_level(mask, &walk, &pixels)) {
        pixels = mask->frame.w <= 64 ? sample_stripe(&walk) : hl_kernel_in_use()->sample(&walk);
    }
    return pixels << (first - word_x);
}

static void sample_row(hl_mask *out, const sampled_mask *source, const row_track *track, int y) {
    const int x = out->frame.x;
    if (track->left >= track->right) {
        return;
    }
    for (int stripe = (track->left - x) / 64; x + 64 * stripe < track->right; stripe++) {
        layout_stripe(out, stripe)[y] = sample_word(source, track, x + 64 * stripe);
    }
}

/* The tracks are all found first, so that no row's walk has to wait for its own. */
static void sample_rows(hl_mask *out, const sampled_mask *source, int top, int bottom) {
    row_track tracks[ROW_BLOCK];
    const int count = min_int(bottom - top, ROW_BLOCK);
    for (int i = 0; i < count; i++) {
        tracks[i] = track_row(source, out->frame, out->frame.y + top + i);
    }
    for (int i = 0; i < count; i++) {
        sample_row(out, source, &tracks[i], top + i);
    }
}

/* A dry run, for when the estimate's few spare pixels would cost an allocation or a refusal. */
static hl_box exact_frame(const sampled_mask *source, hl_box estimate) {
    hl_box frame = {0};
    for (int y = estimate.y; y < estimate.y + estimate.h; y++) {
        const row_track track = track_row(source, estimate, y);
        for (int x = track.left; x < track.right; x += 64) {
            const uint64_t pixels = sample_word(source, &track, x);
            if (pixels != 0) {
                const int left = bits_first(pixels);
                frame = box_union(frame, (hl_box){x + left, y, bits_last(pixels) + 1 - left, 1});
            }
        }
    }
    return frame;
}

static bool has_room(const hl_mask *out, hl_box frame) {
    return hl_layout_bytes(frame.w, frame.h) <= out->capacity;
}

static bool choose_frame(const hl_mask *out, const sampled_mask *source, hl_box *frame) {
    if (!estimate_frame(source, frame)) {
        return false;
    }
    const bool allowed = layout_allows(*frame);
    if (!allowed || (out->capacity > 0 && !has_room(out, *frame))) {
        const hl_box exact = exact_frame(source, *frame);
        *frame = !allowed || has_room(out, exact) ? exact : *frame;
    }
    return true;
}

bool hl_adapter_sample_into(hl_mask *out, const hl_mask *mask, hl_box window, hl_sampler sampler,
                            hl_point size) {
    if (!hl_check_apart(out, mask) || !hl_check_size(size.x, size.y)) {
        return false;
    }
    sampler.u = past(sampler.u, mask->frame.x);
    sampler.v = past(sampler.v, mask->frame.y);
    const sampled_mask source = {mask, layout_local(mask, box_intersection(window, mask->bounds)),
                                 sampler};
    hl_box frame = {0};
    if ((!box_is_empty(source.window) && !choose_frame(out, &source, &frame)) ||
        !hl_layout_reset(out, size, frame)) {
        return false;
    }
    const row_range rest = boxes_equal(source.window, layout_local(mask, mask->bounds))
                               ? hl_turn_outline(out, mask, &sampler)
                               : (row_range){0, out->frame.h};
    for (int top = rest.top; top < rest.bottom; top += ROW_BLOCK) {
        sample_rows(out, &source, top, rest.bottom);
    }
    hl_layout_settle(out);
    return true;
}

bool hl_mask_transform_into(hl_mask *out, const hl_mask *mask, const hl_transform *transform) {
    hl_sampler sampler;
    return hl_check_apart(out, mask) && hl_sampler_from_transform(transform, &sampler) &&
           hl_adapter_sample_into(out, mask, mask->bounds, sampler, mask->size);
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
