/* A sweep against a turning mask. No turned mask is made: at each angle the mover's few pixels are
 * mapped back into the unturned one, by the sampler that hl_mask_transform() would use. */
#include "collision/motion/path.h"
#include "collision/query/contact.h"

/* The angle that moves a pixel by half a pixel, at a distance of one: 65536 / (4 pi). */
enum { HALF_PIXEL_ANGLE = 5215 };

typedef struct turning_mask {
    const hl_spin *spin;
    int stride;
    int64_t turned;
    hl_sampler sampler; /* of the pose, turned that far */
    obstacle seen;      /* through that sampler */
} turning_mask;

/* From the pivot to the further end of a span, in 16.16. */
static int64_t reach_along(hl_fixed pivot, int start, int length) {
    const int64_t before = abs64((int64_t)start * HL_FIXED_ONE - pivot);
    const int64_t after = abs64(((int64_t)start + length) * HL_FIXED_ONE - pivot);
    return before > after ? before : after;
}

/* The header's r; any beyond FAR_AWAY / 2 are alike. */
static int spin_radius(const hl_mask *b, const hl_transform *pose) {
    const int64_t reach = reach_along(pose->pivot_x, b->bounds.x, b->bounds.w) +
                          reach_along(pose->pivot_y, b->bounds.y, b->bounds.h);
    const int64_t scale = max_int(pose->scale_x, pose->scale_y);
    const int64_t farthest = (int64_t)FAR_AWAY / 2 << 32;
    return (int)(((reach > farthest / scale ? farthest : reach * scale) + UINT32_MAX) >> 32);
}

/* All that the mask can cover, as far as hl_sample() goes. */
static hl_box spin_extent(const hl_transform *pose, int radius) {
    const hl_box pivot = {pose->pivot_x >> 16, pose->pivot_y >> 16, 1, 1};
    return box_intersection(hl_box_grown(pivot, radius + 1),
                            hl_box_grown((hl_box){0, 0, 1, 1}, HL_MAX_REACH));
}

static hl_angle angle_of(const turning_mask *b) {
    return (hl_angle)(b->spin->pose.angle + b->turned);
}

static void turn_to(turning_mask *b, int64_t turned) {
    hl_transform pose = b->spin->pose;
    b->turned = turned;
    pose.angle = angle_of(b);
    hl_sampler_from_transform(&pose, &b->sampler);
}

/* How far it has turned when the mover takes its k-th step. The product is at most 2^31 * 2^33,
 * which fits only without a sign. */
static int64_t turned_by_step(const turning_mask *b, const sweep_path *path, int64_t k) {
    const uint64_t places = (uint64_t)(path->x.length + path->y.length + 1);
    const int64_t turned = (int64_t)((uint64_t)abs64(b->spin->turn) * (uint64_t)k / places);
    return b->spin->turn < 0 ? -turned : turned;
}

/* Turns b until it meets a or has turned that far. */
static bool turns_into(turning_mask *b, int64_t until, const hl_mask *a, hl_point at) {
    while (b->turned != until) {
        turn_to(b, b->turned + clamp64(until - b->turned, -b->stride, b->stride));
        if (hl_obstacle_overlaps(a, at, &b->seen)) {
            return true;
        }
    }
    return false;
}

/* Finds all of the hit but its pixel and normal, and leaves b as it is then. */
static bool walk_beside(const hl_mask *a, sweep_path path, turning_mask *b, hl_hit *hit) {
    hl_path_confine(&path, a->bounds, b->seen.extent, b->seen.origin);
    if (!path_is_over(&path)) {
        turn_to(b, turned_by_step(b, &path, path_steps_done(&path)));
    }
    for (hit->free_at = path_position(&path); !path_is_over(&path); path_step(&path)) {
        hit->hit_at = path_position(&path);
        const hl_point at = obstacle_sees(&b->seen, hit->hit_at);
        if (hl_obstacle_overlaps(a, at, &b->seen)) {
            return true;
        }
        hit->free_at = hit->hit_at;
        if (turns_into(b, turned_by_step(b, &path, path_steps_done(&path) + 1), a, at)) {
            return true;
        }
    }
    return false;
}

bool hl_sweep_turning(const hl_mask *a, hl_point from, hl_point to, const hl_mask *b, hl_point b_at,
                      const hl_spin *spin, hl_hit *hit, hl_angle *angle) {
    if (a->count == 0 || b->count == 0 ||
        min_int(spin->pose.scale_x, spin->pose.scale_y) < HL_MIN_SCALE) {
        return false;
    }
    const int radius = spin_radius(b, &spin->pose);
    turning_mask turning = {.spin = spin, .stride = max_int(1, HALF_PIXEL_ANGLE / radius)};
    turning.seen = (obstacle){.mask = b,
                              .sampler = &turning.sampler,
                              .origin = b_at,
                              .extent = spin_extent(&spin->pose, radius)};
    hl_hit found = {0};
    if (!walk_beside(a, hl_path_between(from, to), &turning, &found)) {
        return false;
    }
    if (hit != NULL) {
        found.started_overlapping = points_equal(found.free_at, found.hit_at);
        hl_contact_describe(a, &turning.seen, &found);
        *hit = found;
    }
    if (angle != NULL) {
        *angle = angle_of(&turning);
    }
    return true;
}
