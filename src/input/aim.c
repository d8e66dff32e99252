#include "input/aim.h"

#include "base/box.h"
#include "game/command.h"

enum {
    /* Tilts that add up to this have moved the ship by about three pixels. */
    LEAST_COURSE = 24,
    /* Fingers never leave two keys at quite the same time. */
    STRAIGHTENING_MICROSECONDS = 80000,
};

static int extent_of(hl_point direction) {
    return int_max(SDL_abs(direction.x), SDL_abs(direction.y));
}

hl_point aim_way_of(hl_point direction, int least) {
    if (extent_of(direction) < least) {
        return (hl_point){0, 0};
    }
    double scale = (double)COMMAND_FULL_TILT / extent_of(direction);
    return (hl_point){(int)SDL_lround(direction.x * scale), (int)SDL_lround(direction.y * scale)};
}

void aim_note_course(cut_aim *self, hl_point tilt) {
    recent_course *course = &self->course;
    course->tilts[course->oldest] = tilt;
    course->oldest = (course->oldest + 1) % AIM_RECENT_TICKS;
    hl_point sum = {0, 0};
    for (int i = 0; i < AIM_RECENT_TICKS; i++) {
        sum = point_add(sum, course->tilts[i]);
    }
    if (!aim_is_none(tilt) && extent_of(sum) >= LEAST_COURSE) {
        course->way = aim_way_of(sum, 1);
        course->ticks_left = AIM_RECENT_TICKS;
    } else if (course->ticks_left > 0) {
        course->ticks_left--;
    } else {
        course->way = (hl_point){0, 0};
    }
}

void aim_begin(cut_aim *self, hl_point way) {
    self->is_held = true;
    self->way = way;
    self->held = self->straightened = 0;
}

/* Of two fingers, the one that has moved further means it. */
static hl_point swiped_way(const cut_aim *self) {
    hl_point longest = {0, 0};
    for (int i = 0; i < FINGER_CAPACITY; i++) {
        longest = extent_of(self->swipes[i]) > extent_of(longest) ? self->swipes[i] : longest;
    }
    return pointer_has_left((hl_point){0, 0}, longest) ? aim_way_of(longest, 1) : (hl_point){0, 0};
}

static bool straightens(hl_point from, hl_point to) {
    bool is_diagonal = from.x != 0 && SDL_abs(from.x) == SDL_abs(from.y);
    return is_diagonal && ((to.x == from.x && to.y == 0) || (to.y == from.y && to.x == 0));
}

void aim_turn(cut_aim *self, hl_point pushed, int64_t microseconds) {
    bool is_straightening = straightens(self->way, pushed);
    self->straightened = is_straightening ? self->straightened + microseconds : 0;
    hl_point wanted = aim_is_none(pushed) ? swiped_way(self) : pushed;
    if (!aim_is_none(wanted) &&
        (!is_straightening || self->straightened >= STRAIGHTENING_MICROSECONDS)) {
        self->way = wanted;
    }
}
