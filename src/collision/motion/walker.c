#include "collision/motion/walker.h"

#include "collision/motion/path.h"

#include <limits.h>

enum {
    GENTLE_STAIRS = 2, /* so many make a foothold */
    ANY_STAIRS = 8,    /* and so do so many, even as high as the gait allows */
    WIDEST_DODGE = 4,  /* seen from above, a wall within 14 degrees of square stops a body */
    NO_STAIR = INT_MIN
};

static bool can_step(const walker *self, hl_point at, int dx, int dy) {
    return surroundings_allow(self->world, at, (hl_point){dx, dy});
}

static void move_by(walker *self, hl_point by) {
    self->footing.at = point_moved(self->footing.at, by);
}

/* In 16.16. */
static int64_t stair_length(int64_t height) {
    return height >= 1 << 15 ? height * HL_FIXED_ONE
                             : square_root((uint64_t)(height * height + 1) << 32);
}

/* ---- Seen from the side --------------------------------------------------------------------- */

/* A ceiling is a floor upside down, so these take the `down` that leads into it: 1 or -1. */

/* How far the body must rise at `at` to go a pixel sideways; NO_STAIR if the gait cannot. */
static int rise_beside(const walker *self, hl_point at, int dx, int down) {
    for (int rise = 0; rise < self->gait.step_up; rise++) {
        if (!can_step(self, at, 0, -down * (rise + 1))) {
            break;
        }
        if (can_step(self, at, dx, -down * (rise + 1))) {
            return rise + 1;
        }
    }
    return NO_STAIR;
}

/* How far it would fall from `at`; NO_STAIR if that is more than `most`. */
static int drop_from(const walker *self, hl_point at, int most, int down) {
    /* Further down it would be below all the ground, or any one sprite. */
    const surroundings *world = self->world;
    const int tallest = max_int(world->ground.extent.h, world->scene != NULL ? HL_MAX_SIDE : 0);
    for (int drop = 0; drop <= min_int(max_int(most, 0), tallest + world->body->bounds.h); drop++) {
        if (!can_step(self, point_moved(at, (hl_point){0, down * drop}), 0, down)) {
            return drop;
        }
    }
    return NO_STAIR;
}

typedef enum stretch_end { END_NONE, END_WALL, END_DROP } stretch_end;

/* The ground that a body could walk to and fro on, as far as it has been looked at. */
typedef struct ground_stretch {
    int stairs, gentle_stairs;
} ground_stretch;

/* Follows it to one side, until it ends or has proved to be a foothold. */
static stretch_end follow_stretch(const walker *self, hl_point at, int dx, int down,
                                  ground_stretch *stretch) {
    while (stretch->gentle_stairs < GENTLE_STAIRS && stretch->stairs < ANY_STAIRS) {
        const bool rises = !can_step(self, at, dx, 0);
        const hl_point beside = point_moved(at, (hl_point){dx, 0});
        const int height = rises ? rise_beside(self, at, dx, down)
                                 : drop_from(self, beside, self->gait.step_up, down);
        if (height == NO_STAIR) {
            return rises ? END_WALL : END_DROP;
        }
        at = point_moved(beside, (hl_point){0, rises ? -down * height : down * height});
        stretch->stairs++;
        stretch->gentle_stairs += height < max_int(self->gait.step_up, 1);
    }
    return END_NONE;
}

/* For a body that cannot go down from `at`: the move by which it slips off a stair in ground too
 * steep for it, or (0, 0) if it has a floor. Such a stair is a short stretch with a wall at one end
 * and a drop at the other. A peak, a pit and the edge of a ledge are none. */
static hl_point slip_from(const walker *self, hl_point at, int down) {
    ground_stretch stretch = {0};
    const stretch_end left = follow_stretch(self, at, -1, down, &stretch);
    const stretch_end right = follow_stretch(self, at, 1, down, &stretch);
    if (right == END_NONE || left == right) {
        return ORIGIN;
    }
    const int dx = left == END_DROP ? -1 : 1;
    for (int across = 1; across <= stretch.stairs + 1 && can_step(self, at, dx, 0); across++) {
        at = point_moved(at, (hl_point){dx, 0});
        if (can_step(self, at, 0, down)) {
            return (hl_point){dx * across, down};
        }
    }
    return ORIGIN;
}

/* Where a step down leads from `at`, as a move. A walk asks this of one place many times. */
static hl_point fall_from(walker *self, hl_point at) {
    if (!self->knows_fall || !points_equal(at, self->fall_at)) {
        self->knows_fall = true;
        self->fall_at = at;
        self->fall = can_step(self, at, 0, 1)         ? DOWNWARDS
                     : gait_is_from_above(self->gait) ? ORIGIN
                                                      : slip_from(self, at, 1);
    }
    return self->fall;
}

static bool has_floor(walker *self, hl_point at) {
    return fall_from(self, at).y == 0;
}

/* How far a step to the side takes it down, or up if negative; NO_STAIR if it is refused. */
static int stair_beside(walker *self, int dx, bool keeps_to_floor) {
    const hl_point at = self->footing.at;
    const bool is_blocked = !can_step(self, at, dx, 0);
    if (can_step(self, at, 0, 1)) {
        return is_blocked ? NO_STAIR : 0;
    }
    if (!is_blocked) {
        const int most = keeps_to_floor ? self->gait.snap_down : 0;
        return max_int(drop_from(self, point_moved(at, (hl_point){dx, 0}), most, 1), 0);
    }
    const int rise = rise_beside(self, at, dx, 1);
    return rise != NO_STAIR && has_floor(self, point_moved(at, (hl_point){dx, -rise})) ? -rise
                                                                                       : NO_STAIR;
}

static void step_up_or_down(walker *self, int dy) {
    const hl_point at = self->footing.at;
    const hl_point move = dy > 0                      ? fall_from(self, at)
                          : can_step(self, at, 0, dy) ? (hl_point){0, dy}
                                                      : slip_from(self, at, dy);
    self->footing.ceiling |= dy < 0 && move.y == 0;
    move_by(self, move);
}

/* ---- Keeping its speed ---------------------------------------------------------------------- */

/* One call's walk. Lengths are in 16.16. */
typedef struct walk_plan {
    hl_point start;
    hl_point way;   /* the whole move that is asked for */
    hl_point along; /* seen from above: the direction of the wall that it slides along, if any */
    int64_t left;   /* how much further it may go along the ground or that wall */
    bool has_moved;
} walk_plan;

/* From 0 to 255, with no pattern that a slope's stairs could fall in with. */
static int dither_at(hl_point at) {
    const uint32_t mixed = (uint32_t)at.x * 0x9E3779B9U + (uint32_t)at.y * 0x85EBCA6BU;
    return (int)((mixed ^ mixed >> 15) * 0x2C1B3C6DU >> 24);
}

/* Makes a move of that length, if the walk has not gone far enough. A walker that keeps no debt
 * always gets its first move, and rounds by its position for the last: up as often as gives the
 * right speed on the whole. */
static void spend(walker *self, walk_plan *plan, hl_point move, int64_t length) {
    const int64_t needed = self->keeps_debt ? 0 : length * dither_at(self->footing.at) / 256;
    if (length <= 0 || plan->left > needed || (!self->keeps_debt && !plan->has_moved)) {
        move_by(self, move);
        plan->left -= length;
        plan->has_moved = true;
    }
}

static void step_sideways(walker *self, walk_plan *plan, int dx) {
    const int dy = stair_beside(self, dx, plan->way.y >= 0);
    if (dy == NO_STAIR) {
        self->footing.wall = true;
    } else {
        spend(self, plan, (hl_point){dx, dy}, stair_length(abs64(dy)));
    }
}

/* ---- Seen from above ------------------------------------------------------------------------ */

/* How far the body must go to one side before it can take the step; 0 if that is too far. */
static int dodge_width(const walker *self, hl_point step, hl_point side) {
    hl_point at = self->footing.at;
    for (int width = 1; width <= WIDEST_DODGE && can_step(self, at, side.x, side.y); width++) {
        at = point_moved(at, side);
        if (can_step(self, at, step.x, step.y)) {
            return width;
        }
    }
    return 0;
}

/* Of a move, only the part along a wall is kept. */
static void turn_along(const walker *self, walk_plan *plan, hl_point normal) {
    const hl_point gone = point_seen_from(self->footing.at, plan->start);
    plan->along =
        point_times((hl_point){-normal.y, normal.x}, point_cross(normal, plan->way) < 0 ? -1 : 1);
    plan->left = point_dot(plan->way, plan->along) - point_dot(gone, plan->along) - self->debt;
}

/* For a step that is blocked. If the way along the wall leads on in the step's direction, then only
 * one of the wall's stairs is in the way, and the body goes round it. */
static void go_round(walker *self, walk_plan *plan, hl_point step) {
    const hl_point across = {step.y != 0, step.x != 0};
    const int widths[2] = {dodge_width(self, step, point_times(across, -1)),
                           dodge_width(self, step, across)};
    if (widths[0] + widths[1] == 0) {
        return;
    }
    const hl_point normal = hl_surroundings_normal(self->world, self->footing.at, step);
    turn_along(self, plan, normal);
    const int sign = (int)clamp64(point_dot(plan->along, across), -1, 1);
    const int width = sign == 0 ? 0 : widths[sign > 0];
    if (width == 0 || point_dot(plan->along, step) <= 0 ||
        WIDEST_DODGE * point_dot(plan->way, plan->along) < abs64(point_dot(plan->way, normal))) {
        return;
    }
    /* A pixel at a time is smoother, unless the walk's other steps would take it back. */
    const hl_point side = point_times(across, sign);
    const hl_point move = width == 1 || point_dot(side, plan->way) < 0
                              ? point_moved(point_times(side, width), step)
                              : side;
    spend(self, plan, move, point_dot(move, plan->along));
}

static void step_from_above(walker *self, walk_plan *plan, hl_point step) {
    if (can_step(self, self->footing.at, step.x, step.y)) {
        spend(self, plan, step, point_dot(step, plan->along));
        return;
    }
    self->footing.wall |= step.x != 0;
    self->footing.ceiling |= step.y < 0;
    go_round(self, plan, step);
}

/* ---- A whole walk --------------------------------------------------------------------------- */

void hl_walk(walker *self, hl_point from, hl_point to) {
    const bool is_from_above = gait_is_from_above(self->gait);
    sweep_path path = hl_path_between(from, to);
    walk_plan plan = {.start = self->footing.at,
                      .way = point_seen_from(to, from),
                      .left = (is_from_above ? 0 : path.x.length * HL_FIXED_ONE) - self->debt};
    for (hl_point step = path_step(&path); !path_is_over(&path); step = path_step(&path)) {
        if (is_from_above) {
            step_from_above(self, &plan, step);
        } else if (step.x != 0) {
            step_sideways(self, &plan, step.x);
        } else {
            step_up_or_down(self, step.y);
        }
    }
    if (path.x.length + path.y.length > 0) {
        self->debt = clamp64(-plan.left, 0, INT32_MAX);
    }
    self->footing.floor = has_floor(self, self->footing.at);
}
