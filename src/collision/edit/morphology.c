/* Growing, shrinking and convolving: each paints a mask at every pixel of a shape.
 *
 * That is done a run of the shape at a time. A run is two overlapping pieces whose length is a
 * power of two, and the mask is painted at one end of each. The longest pieces go first. Between
 * one length and the next the result is painted onto itself, moved by the shorter, which draws out
 * all that is there so far. So the cost is two passes for a run, whatever the mask is like. */
#include "collision/core/error.h"
#include "collision/mask/row.h"

#include <string.h>

static bool check_radius(const hl_mask *mask, int radius) {
    return hl_check_given(mask, "mask") && hl_check_not_negative(radius, "radius");
}

/* Makes room for `frame`, and behind it a copy of the present pixels that `old` then shows. */
static bool set_aside(hl_mask *mask, hl_box frame, hl_mask *old) {
    const size_t offset = hl_layout_bytes(frame.w, frame.h);
    hl_layout_tighten(mask);
    const size_t bytes = (size_t)layout_stripes(mask) * (size_t)mask->stride * sizeof(uint64_t);
    if (!hl_layout_check_frame(frame) || !hl_layout_make_room(mask, offset + bytes)) {
        return false;
    }
    *old = *mask;
    old->words = memcpy((char *)mask->words + offset, mask->words, bytes);
    return true;
}

typedef struct stamping {
    hl_mask *out;
    const hl_mask *stamp;
    paint_mode mode; /* PAINT_ADD or PAINT_KEEP */
    int way;         /* pieces are drawn out to the right (1) or to the left (-1) */
    int length;      /* of the pieces whose turn it is */
} stamping;

static void stamp_at(const stamping *job, const hl_mask *stamp, hl_point at) {
    const hl_box frame = job->out->frame;
    const hl_box area =
        job->mode == PAINT_KEEP ? frame : box_intersection(frame, hl_box_moved(stamp->bounds, at));
    hl_layout_paint(job->out, area, stamp, at, job->mode, false);
}

/* For the `length` places from `at` on, the job's way. */
static void stamp_run(const stamping *job, hl_point at, int length) {
    if (length >= job->length && length < 2 * job->length) {
        stamp_at(job, job->stamp, at);
        if (length > job->length) {
            stamp_at(job, job->stamp, (hl_point){at.x + job->way * (length - job->length), at.y});
        }
    }
}

/* Steps from the longest pieces to the next, or returns false after those of one pixel. */
static bool halve_pieces(stamping *job) {
    job->length /= 2;
    if (job->length > 0) {
        job->out->bounds = job->out->frame;
        stamp_at(job, job->out, (hl_point){job->way * job->length, 0});
    }
    return job->length > 0;
}

static void stamp_disc(stamping job, int center_x, int radius) {
    job.length = 1 << bits_last(2 * (uint64_t)radius + 1);
    do {
        for (int dy = -radius; dy <= radius; dy++) {
            const int half = (int)square_root((uint64_t)(radius * radius - dy * dy));
            stamp_run(&job, (hl_point){center_x - job.way * half, dy}, 2 * half + 1);
        }
    } while (halve_pieces(&job));
}

bool hl_mask_grow(hl_mask *mask, int radius) {
    if (!check_radius(mask, radius)) {
        return false;
    }
    if (mask->count == 0) {
        return true;
    }
    const hl_box bounds = mask->bounds;
    if (!hl_check_size(bounds.w + 2 * (int64_t)radius, bounds.h + 2 * (int64_t)radius)) {
        return false;
    }
    const hl_box frame = {bounds.x - radius, bounds.y - radius, bounds.w + 2 * radius,
                          bounds.h + 2 * radius};
    hl_mask old;
    if (!set_aside(mask, frame, &old) || !hl_layout_reset_like(mask, mask, frame)) {
        return false;
    }
    stamp_disc((stamping){mask, &old, PAINT_ADD, .way = 1}, 0, radius);
    hl_layout_settle(mask);
    return true;
}

bool hl_mask_shrink(hl_mask *mask, int radius) {
    if (!check_radius(mask, radius)) {
        return false;
    }
    const hl_box bounds = mask->bounds;
    if (2 * (int64_t)radius >= min_int(bounds.w, bounds.h)) {
        return hl_mask_fill(mask, bounds, false);
    }
    const hl_box frame = {bounds.x, bounds.y + radius, bounds.w, bounds.h - 2 * radius};
    hl_mask old;
    if (!set_aside(mask, bounds, &old) || !hl_layout_reset_like(mask, mask, frame)) {
        return false;
    }
    /* Drawing out reads to the right of the result, so that is made at the frame's left edge. */
    hl_layout_paint(mask, frame, NULL, ORIGIN, PAINT_ADD, false);
    stamp_disc((stamping){mask, &old, PAINT_KEEP, .way = -1}, -radius, radius);
    hl_layout_settle(mask);
    if (mask->count > 0) {
        hl_layout_move(mask, (hl_point){radius, 0});
    }
    return true;
}

/* At each position at which b covers the stamp's origin. */
static void stamp_mirrored(stamping job, const hl_mask *b) {
    job.length = 1 << bits_last((uint64_t)b->bounds.w);
    do {
        for (int y = 0; y < b->frame.h; y++) {
            for (pixel_run run = {0}; row_next_run(b, y, &run);) {
                stamp_run(&job, (hl_point){1 - b->frame.x - run.right, -b->frame.y - y},
                          run.right - run.left);
            }
        }
    } while (halve_pieces(&job));
}

bool hl_mask_convolve_into(hl_mask *out, const hl_mask *a, const hl_mask *b) {
    if (!hl_check_apart(out, a) || !hl_check_apart(out, b)) {
        return false;
    }
    const hl_box frame = {a->bounds.x - (b->bounds.x + b->bounds.w - 1),
                          a->bounds.y - (b->bounds.y + b->bounds.h - 1),
                          a->bounds.w + b->bounds.w - 1, a->bounds.h + b->bounds.h - 1};
    if (!hl_layout_reset(out, a->size, a->count > 0 && b->count > 0 ? frame : (hl_box){0})) {
        return false;
    }
    if (out->frame.w > 0) {
        stamp_mirrored((stamping){out, a, PAINT_ADD, .way = 1}, b);
    }
    hl_layout_settle(out);
    return true;
}

hl_mask *hl_mask_convolve(const hl_mask *a, const hl_mask *b) {
    hl_mask *out = hl_mask_create(0, 0);
    return hl_layout_finish(out, out && hl_mask_convolve_into(out, a, b));
}
