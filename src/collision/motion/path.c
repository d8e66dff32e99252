#include "collision/motion/path.h"

static path_axis axis_between(int from, int to) {
    const int64_t length = abs64((int64_t)to - from);
    return (path_axis){.from = from, .sign = to < from ? -1 : 1, .length = length, .last = length};
}

static void go_to(sweep_path *path, int64_t x_done, int64_t y_done) {
    path->x.done = x_done;
    path->y.done = y_done;
    /* The two products may wrap; their difference is small. */
    path->lead = (int64_t)((uint64_t)(2 * x_done + 1) * (uint64_t)path->y.length -
                           (uint64_t)(2 * y_done + 1) * (uint64_t)path->x.length);
}

sweep_path hl_path_between(hl_point from, hl_point to) {
    sweep_path path = {.x = axis_between(from.x, to.x), .y = axis_between(from.y, to.y)};
    go_to(&path, 0, 0);
    return path;
}

/* How many steps the other axis has taken when this one takes the step after `done`. It is the
 * header's inequality solved, with a large product divided first so that nothing overflows. */
static int64_t steps_beside(const path_axis *axis, int64_t done, const path_axis *other,
                            bool wins_ties) {
    const uint64_t length = (uint64_t)axis->length;
    const uint64_t product = (uint64_t)done * (uint64_t)other->length;
    const uint64_t whole = product >> 62 != 0 ? product / length : 0;
    const uint64_t rest =
        2 * (product - whole * length) + length + (uint64_t)other->length - wins_ties;
    return (int64_t)(whole + rest / (2 * length));
}

/* Goes to the last place at which no more than `done` steps are done along the axis. */
static void go_until_x(sweep_path *path, int64_t done) {
    go_to(path, done, steps_beside(&path->x, done, &path->y, true));
}

static void go_until_y(sweep_path *path, int64_t done) {
    go_to(path, steps_beside(&path->y, done, &path->x, false), done);
}

/* Ends the axis where its position leaves [low, high], and returns the steps it takes to enter. */
static int64_t confine_axis(path_axis *axis, int64_t low, int64_t high) {
    const int64_t first = axis->sign < 0 ? axis->from - high : low - axis->from;
    const int64_t last = axis->sign < 0 ? axis->from - low : high - axis->from;
    axis->last = first > axis->last || first > last ? -1 : clamp64(last, -1, axis->last);
    return first;
}

void hl_path_confine(sweep_path *path, hl_box mover, hl_box target, hl_point origin) {
    const int64_t left = (int64_t)origin.x + target.x - mover.x;
    const int64_t top = (int64_t)origin.y + target.y - mover.y;
    const int64_t first_x = confine_axis(&path->x, left - mover.w + 1, left + target.w - 1);
    const int64_t first_y = confine_axis(&path->y, top - mover.h + 1, top + target.h - 1);
    if (!path_is_over(path) && first_x > 0) {
        go_until_x(path, first_x - 1);
    }
    if (!path_is_over(path) && first_y > path->y.done) {
        go_until_y(path, first_y - 1);
    }
}

/* How many steps will be done along the axis when the mover reaches the room's far side. */
static int64_t steps_to_wall(const path_axis *axis, int start, int length, int room_start,
                             int room_length) {
    const int ahead =
        axis->sign < 0 ? start - room_start : room_start + room_length - start - length;
    return clamp64(axis->done + ahead, 0, axis->length);
}

void hl_path_cross(sweep_path *path, hl_box mover, hl_box room) {
    const int64_t x = steps_to_wall(&path->x, mover.x, mover.w, room.x, room.w);
    const int64_t y = steps_to_wall(&path->y, mover.y, mover.h, room.y, room.h);
    go_to(path, x, y);
    /* The lead in the room's far corner says through which side the path leaves, unless it ends
     * there. A room is at most 2^22 wide, so that lead is still far from wrapping. */
    if (path->lead <= 0 && x < path->x.length) {
        go_until_x(path, x);
    } else if (y < path->y.length) {
        go_until_y(path, y);
    }
}
