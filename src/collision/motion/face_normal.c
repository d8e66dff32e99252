/* The normal of the face that a hit touched. The positions at which a overlaps b form a shape of
 * their own, and a hit's last step crosses one edge of its border. That border is followed both
 * ways, as far as it stays one face. */
#include "collision/motion/face_normal.h"

#include "collision/parts/border.h"
#include "collision/query/contact.h"

enum {
    FACE_REACH = 8,   /* edges each way */
    STRAIGHT_RUN = 3, /* a slope's stairs are shorter than this one way or the other */
    /* A run that begins within reach is seen to be straight. */
    FACE_EDGES = FACE_REACH + STRAIGHT_RUN - 1,
    DEEPEST_OVERLAP = 32
};

/* The border on one side of the crossed edge. Headings are all as met going clockwise. */
typedef struct face_side {
    border_heading headings[FACE_EDGES];
} face_side;

/* `inward` leads from the free position across the edge. Clockwise is a `way` of 1, and back -1. */
static face_side follow_border(face_probe probe, hl_point free_at, border_heading inward, int way) {
    face_side side;
    for (int i = 0; i < FACE_EDGES; i++) {
        const hl_point ahead = point_moved(free_at, heading_step(heading_turned(inward, -way)));
        const hl_point round_the_corner = point_moved(ahead, heading_step(inward));
        if (probe.is_blocked(probe.context, ahead)) {
            inward = heading_turned(inward, -way);
        } else if (probe.is_blocked(probe.context, round_the_corner)) {
            free_at = ahead;
        } else {
            free_at = round_the_corner;
            inward = heading_turned(inward, way);
        }
        side.headings[i] = heading_turned(inward, -1);
    }
    return side;
}

static int run_length(const face_side *side, int start, border_heading heading) {
    int end = start;
    while (end < FACE_EDGES && side->headings[end] == heading) {
        end++;
    }
    return end - start;
}

/* The heading of a side's first straight run, and how many runs come before it; more than any side
 * has if there is none. The crossed edge's own run is not straight, and does not count. */
static int find_straight_run(const face_side *side, border_heading own, border_heading *heading) {
    int runs = 0;
    for (int i = run_length(side, 0, own), length; i < FACE_REACH; i += length, runs++) {
        *heading = side->headings[i];
        length = run_length(side, i, *heading);
        if (length >= STRAIGHT_RUN) {
            return runs;
        }
    }
    return FACE_REACH;
}

/* The way in which the face's straight runs head. If two as near disagree, neither is the face. */
static border_heading straight_heading(const face_side *sides, border_heading own) {
    if (run_length(&sides[0], 0, own) + 1 + run_length(&sides[1], 0, own) >= STRAIGHT_RUN) {
        return own;
    }
    border_heading headings[2] = {own, own};
    const int first = find_straight_run(&sides[0], own, &headings[0]);
    const int second = find_straight_run(&sides[1], own, &headings[1]);
    if (first == second && (first == FACE_REACH || headings[0] != headings[1])) {
        return own;
    }
    return headings[second < first];
}

/* This side's share of the sum of the chords: an edge is in every chord that reaches past it. */
static hl_point sum_of_side(const face_side *side, border_heading own, border_heading straight) {
    hl_point sum = ORIGIN;
    for (int i = 0; i < FACE_REACH; i++) {
        const border_heading heading = side->headings[i];
        if (heading == heading_turned(own, 2) ||
            (heading != straight && run_length(side, i, heading) >= STRAIGHT_RUN)) {
            break;
        }
        sum.x += (FACE_REACH - i) * heading_step(heading).x;
        sum.y += (FACE_REACH - i) * heading_step(heading).y;
    }
    return sum;
}

hl_point hl_face_normal_across(face_probe probe, hl_point free_at, hl_point step) {
    border_heading inward = step.y > 0 ? HEADING_DOWN : HEADING_UP;
    inward = step.x > 0 ? HEADING_RIGHT : step.x < 0 ? HEADING_LEFT : inward;
    const border_heading own = heading_turned(inward, -1);
    const face_side sides[2] = {follow_border(probe, free_at, inward, 1),
                                follow_border(probe, free_at, inward, -1)};
    const border_heading straight = straight_heading(sides, own);
    hl_point along = {FACE_REACH * heading_step(own).x, FACE_REACH * heading_step(own).y};
    along = point_moved(along, sum_of_side(&sides[0], own, straight));
    along = point_moved(along, sum_of_side(&sides[1], own, straight));
    return hl_contact_direction(along.y, -along.x);
}

typedef struct mover_and_obstacle {
    const hl_mask *a;
    const obstacle *b;
} mover_and_obstacle;

static bool overlaps_obstacle(const void *context, hl_point at) {
    const mover_and_obstacle *pair = context;
    return hl_obstacle_overlaps(pair->a, at, pair->b);
}

static hl_point face_normal(const hl_mask *a, const hl_hit *hit, obstacle b) {
    const face_probe probe = {overlaps_obstacle, &(mover_and_obstacle){a, &b}};
    const hl_point at = obstacle_sees(&b, hit->free_at);
    if (!hit->started_overlapping) {
        return hl_face_normal_across(probe, at, point_seen_from(hit->hit_at, hit->free_at));
    }
    hl_point move;
    if (!hl_contact_escape(a, at, &b, DEEPEST_OVERLAP, &move)) {
        return hit->normal;
    }
    /* The move is the shortest, so a step back along its longer axis overlaps again. */
    const bool along_x = abs64(move.x) > abs64(move.y);
    return hl_face_normal_across(probe, point_moved(at, move),
                                 along_x ? (hl_point){-move.x, 0} : (hl_point){0, -move.y});
}

hl_point hl_face_normal(const hl_mask *a, const hl_hit *hit, const hl_mask *b, hl_point b_at) {
    return face_normal(a, hit, obstacle_of_mask(b, b_at));
}

hl_point hl_terrain_face_normal(const hl_mask *a, const hl_hit *hit, const hl_terrain *terrain) {
    return face_normal(a, hit, hl_obstacle_of_terrain(terrain));
}
