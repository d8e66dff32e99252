#include "game/voyage/course.h"

#include <assert.h>
#include <string.h>

#include "base/random.h"
#include "game/voyage/ground.h"
#include "game/voyage/placing.h"
#include "game/voyage/tunnel.h"

enum {
    FIRST_X = 330,    /* where the first passage starts, when the ship is at home */
    EASING_TICKS = 4, /* for each change of the speed by one */
    REST_SPEED = 240,
    LEG_WHOLE = 100,
};

/* What follows an escape. */
static const knot WIDENING[] = {{200, 0, OPEN_HALF}, {FIELD_WIDTH, 0, OPEN_HALF}, {0}};
static const passage WAY_OUT = {"way out", .length = FIELD_WIDTH, .tunnel = WIDENING};

/* The `nth` of those that the tier has not yet shown; with -1, how many there are. */
static int find_unflown(const voyage *game, int tier, int nth) {
    const world_plan *plan = game->run.plan;
    int count = 0;
    for (int i = 0; i < plan->passage_count; i++) {
        if (plan->passages[i].tier == tier && !(game->run.course.flown >> i & 1) &&
            count++ == nth) {
            return i;
        }
    }
    return count;
}

static const passage *deal(voyage *game, int tier) {
    course_state *course = &game->run.course;
    int choices = find_unflown(game, tier, -1);
    assert(choices > 0 && game->run.plan->passage_count <= MOST_PASSAGES);
    int chosen = find_unflown(game, tier, random_between(&course->random, 0, choices - 1));
    course->flown |= UINT64_C(1) << chosen;
    return &game->run.plan->passages[chosen];
}

static bool has_falling_rock(const passage *self) {
    for (int i = 0; i < self->count; i++) {
        if (self->placements[i].falls) {
            return true;
        }
    }
    return false;
}

static int legs_of(const course_state *course) {
    return (int)strlen(course->route);
}

static void begin_passage(voyage *game) {
    course_state *course = &game->run.course;
    const passage *after = game->run.act == ACT_ESCAPE ? &WAY_OUT : game->run.plan->arena;
    bool is_on_route = course->leg >= 0 && course->leg < legs_of(course);
    course->passage = is_on_route ? deal(game, course->route[course->leg] - '0') : after;
    course->route_end = course->leg == legs_of(course) ? course->start : course->route_end;
    course->placed = 0;
    course->is_mirrored =
        random_between(&course->random, 0, 1) && !has_falling_rock(course->passage);
    course->shift = random_between(&course->random, -course->passage->sway, course->passage->sway);
}

/* Lays the ground and places the rock of the present passage, as far as they have entered. */
static void bring_in(voyage *game, int entered) {
    course_state *course = &game->run.course;
    const passage *now = course->passage;
    for (; course->laid < course->start + int_min(entered, now->length); course->laid++) {
        ground_lay(game, course->laid + ENTRY_X, course->laid - course->start);
    }
    while (course->placed < now->count && now->placements[course->placed].x <= entered) {
        placing_put(game, &now->placements[course->placed++]);
    }
}

static void bring_in_all(voyage *game) {
    course_state *course = &game->run.course;
    for (;;) {
        int entered = course_scrolled(course) - course->start;
        bring_in(game, entered);
        if (entered < course->passage->length) {
            return;
        }
        course->mouth = tunnel_end(game);
        course->start += course->passage->length;
        course->leg++;
        begin_passage(game);
    }
}

static int wanted_speed(const voyage *game) {
    const voyage_run *run = &game->run;
    const world_plan *plan = run->plan;
    int seconds = (run->tick - run->world_began) / SECOND;
    int rising = int_clamp(seconds - plan->slow_seconds, 0, plan->rising_seconds);
    int usual = plan->slowest + (plan->fastest - plan->slowest) * rising / plan->rising_seconds;
    const int by_act[] = {[ACT_FIELD] = usual + usual * run->twist->haste / 100,
                          [ACT_BOSS] = plan->boss_speed,
                          [ACT_ESCAPE] = plan->escape_speed,
                          [ACT_REST] = REST_SPEED};
    return course_scrolled(&run->course) < GROUND_LONGEST ? by_act[run->act] : 0;
}

void course_begin(voyage *game, course_entry entry) {
    const world_plan *plan = game->run.plan;
    course_state *course = &game->run.course;
    bool at_boss = entry == ENTER_AT_BOSS;
    int start = at_boss ? -plan->run_out : entry == ENTER_AT_HOME ? FIRST_X - ENTRY_X : 0;
    *course = (course_state){.random = voyage_world_seed(&game->run),
                             .route = plan->route,
                             .leg = at_boss ? (int)strlen(plan->route) : 0,
                             .start = start,
                             .laid = start,
                             .mouth = {.half = OPEN_HALF}};
    course->speed = at_boss ? plan->boss_speed : wanted_speed(game);
    begin_passage(game);
    bring_in_all(game);
    ground_follow(game);
}

/* It begins once the present stretch of the arena has entered. */
void course_begin_escape(voyage *game) {
    game->run.course.route = game->run.plan->escape;
    game->run.course.leg = -1;
}

void course_tick(voyage *game) {
    course_state *course = &game->run.course;
    if (game->run.act != ACT_REST) {
        bring_in_all(game);
    }
    if (game->run.tick % EASING_TICKS == 0 || game->run.act == ACT_REST) {
        course->speed = int_clamp(wanted_speed(game), course->speed - 1, course->speed + 1);
    }
    course->scrolled += speed_of(course->speed);
}

bool course_is_over(const voyage *game) {
    const course_state *course = &game->run.course;
    int run_out = game->run.act == ACT_ESCAPE ? ENTRY_X + WIDENING[0].x : game->run.plan->run_out;
    return course->leg >= legs_of(course) && course_scrolled(course) - course->route_end >= run_out;
}

meter course_progress(const voyage *game) {
    const course_state *course = &game->run.course;
    int whole = (legs_of(course) + 1) * LEG_WHOLE;
    int length = course->passage->length;
    int entered = int_clamp(course_scrolled(course) - course->start, 0, length);
    return (meter){int_clamp(course->leg * LEG_WHOLE + entered * LEG_WHOLE / length, 0, whole),
                   whole};
}
