/* Sweeps and rays. A path may be 2^33 steps long, so the walk starts, by arithmetic, just before
 * the boxes meet, and stops when they part. A NULL a is the ray's single pixel. */
#include "collision/contact.h"
#include "collision/layout.h"

/* One axis of the path, counted in steps taken along it. */
typedef struct path_axis {
    int from, sign;
    int64_t length;
    int64_t first, last; /* the steps at which the boxes meet on this axis */
} path_axis;

typedef struct step_counts {
    int64_t x, y;
} step_counts;

/* The boxes meet while the position is within [low, high]. */
static path_axis axis_between(int from, int to, int64_t low, int64_t high) {
    const int64_t length = abs64((int64_t)to - from);
    const int64_t first = to < from ? from - high : low - from;
    const int64_t last = to < from ? from - low : high - from;
    return (path_axis){from, to < from ? -1 : 1, length, first > 0 ? first : 0,
                       last < length ? last : length};
}

/* How many steps the other axis has taken when this one takes the step after `done`. It is the
 * header's inequality solved, with the product divided first so that nothing overflows. */
static int64_t steps_beside(const path_axis *axis, int64_t done, const path_axis *other,
                            bool wins_ties) {
    const uint64_t length = (uint64_t)axis->length;
    const uint64_t product = (uint64_t)done * (uint64_t)other->length;
    const uint64_t rest = 2 * (product % length) + length + (uint64_t)other->length - wins_ties;
    return (int64_t)(product / length + rest / (2 * length));
}

/* The last place before the boxes meet, or the path's start. */
static step_counts approach(const path_axis *x, const path_axis *y) {
    step_counts by_x = {0, 0};
    step_counts by_y = {0, 0};
    if (x->first > 0) {
        by_x = (step_counts){x->first - 1, steps_beside(x, x->first - 1, y, true)};
    }
    if (y->first > 0) {
        by_y = (step_counts){steps_beside(y, y->first - 1, x, false), y->first - 1};
    }
    return by_x.x + by_x.y > by_y.x + by_y.y ? by_x : by_y;
}

static hl_point position(const path_axis *x, const path_axis *y, step_counts steps) {
    return (hl_point){(int)(x->from + x->sign * steps.x), (int)(y->from + y->sign * steps.y)};
}

/* Finds hit->free_at and hit->hit_at. */
static bool walk(const hl_mask *a, const path_axis *x, const path_axis *y, const hl_mask *b,
                 hl_point b_at, hl_hit *hit) {
    step_counts steps = approach(x, y);
    /* The two products may wrap; their difference is small. */
    int64_t lead = (int64_t)((uint64_t)(2 * steps.x + 1) * (uint64_t)y->length -
                             (uint64_t)(2 * steps.y + 1) * (uint64_t)x->length);
    hit->free_at = position(x, y, steps);
    while (steps.x <= x->last && steps.y <= y->last) {
        hit->hit_at = position(x, y, steps);
        if (hl_contact_exists(a, point_seen_from(hit->hit_at, b_at), b)) {
            hit->started_overlapping = steps.x + steps.y == 0;
            return true;
        }
        hit->free_at = hit->hit_at;
        if (lead <= 0) {
            steps.x++;
            lead += 2 * y->length;
        } else {
            steps.y++;
            lead -= 2 * x->length;
        }
    }
    return false;
}

static hl_point normal_of(const hl_hit *hit, const hl_mask *a, const hl_mask *b, hl_point b_at) {
    const hl_point at = point_seen_from(hit->free_at, b_at);
    if (hit->started_overlapping) {
        return hl_contact_normal(a, at, b, hl_contact_area);
    }
    const hl_point normal = hl_contact_normal(a, at, b, hl_contact_exists);
    const hl_point back = point_seen_from(hit->free_at, hit->hit_at);
    if (normal.x * back.x + normal.y * back.y > 0) {
        return normal;
    }
    return (hl_point){back.x * HL_FIXED_ONE, back.y * HL_FIXED_ONE};
}

static bool travel(const hl_mask *a, hl_point from, hl_point to, const hl_mask *b, hl_point b_at,
                   hl_hit *hit) {
    const hl_box mover = a == NULL ? (hl_box){0, 0, 1, 1} : a->bounds;
    const int64_t left = (int64_t)b_at.x + b->bounds.x - mover.x;
    const int64_t top = (int64_t)b_at.y + b->bounds.y - mover.y;
    const path_axis x = axis_between(from.x, to.x, left - mover.w + 1, left + b->bounds.w - 1);
    const path_axis y = axis_between(from.y, to.y, top - mover.h + 1, top + b->bounds.h - 1);
    hl_hit found = {0};
    if (x.first > x.last || y.first > y.last || !walk(a, &x, &y, b, b_at, &found)) {
        return false;
    }
    if (hit != NULL) {
        found.pixel = found.hit_at;
        if (a != NULL) {
            hl_overlap_first(a, found.hit_at, b, b_at, &found.pixel);
        }
        found.normal = normal_of(&found, a, b, b_at);
        *hit = found;
    }
    return true;
}

bool hl_sweep(const hl_mask *a, hl_point from, hl_point to, const hl_mask *b, hl_point b_at,
              hl_hit *hit) {
    return travel(a, from, to, b, b_at, hit);
}

bool hl_ray(hl_point from, hl_point to, const hl_mask *b, hl_point b_at, hl_hit *hit) {
    return travel(NULL, from, to, b, b_at, hit);
}
