#include "game/voyage/course.h"

#include <assert.h>
#include <string.h>

#include "base/random.h"
#include "game/voyage/items.h"

enum {
    /* Where a rock's middle is when it enters: the largest is then a warning's time from view. */
    ENTRY_X = FIELD_WIDTH + ROCK_MAX_SIDE / 2 + 110,
    FIRST_X = 330, /* where the first passage starts, so that there is rock from the first tick */
    RUN_OUT = 430, /* between the last passage and the boss */
    EASING_TICKS = 4, /* for each change of the speed by one */
    LEG_WHOLE = 100,
};

const shape *family_pick(const voyage *game, const family *kind, uint64_t *random) {
    return &game->shapes->shapes[(int)kind->first + random_between(random, 0, kind->count - 1)];
}

static int pixels_scrolled(const course_state *course) {
    return (int)(course->scrolled / SUBPIXELS);
}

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

static void begin_passage(voyage *game) {
    course_state *course = &game->run.course;
    char tier = game->run.plan->route[course->leg];
    course->placed = 0;
    course->passage = NULL;
    if (tier == '\0') {
        return;
    }
    int choices = find_unflown(game, tier - '0', -1);
    assert(choices > 0 && game->run.plan->passage_count <= MOST_PASSAGES);
    int chosen = find_unflown(game, tier - '0', random_between(&course->random, 0, choices - 1));
    course->flown |= UINT64_C(1) << chosen;
    course->passage = &game->run.plan->passages[chosen];
    course->is_mirrored = random_between(&course->random, 0, 1);
    course->shift = random_between(&course->random, -course->passage->sway, course->passage->sway);
}

static void set_going(body *rock, const course_state *course, const placement *wanted,
                      uint64_t *random) {
    int climb = course->is_mirrored ? -wanted->climb : wanted->climb;
    rock->velocity = (vector){-speed_of(course->speed) - speed_of(wanted->rush), speed_of(climb)};
    rock->spin = random_between(random, spin_of(wanted->spin) / 2, spin_of(wanted->spin));
    rock->spin *= random_between(random, 0, 1) ? 1 : -1;
    int speed = course->speed + wanted->rush;
    int x = body_center(rock).x;
    int announced_x = FIELD_WIDTH + rock->radius + speed * WARNING_TICKS / SECOND;
    body_shift(rock, (hl_point){wanted->rush > 0 ? announced_x - x : 0,
                                -climb * (x - FIELD_WIDTH / 2) / speed});
}

/* One that does not spin may still lie either way up. */
static uint32_t first_angle(const course_state *course, const placement *wanted, uint64_t *random) {
    uint32_t any = (uint32_t)random_next(random);
    int tilt = course->is_mirrored ? -wanted->tilt : wanted->tilt;
    return wanted->spin > 0 ? any : (any & UINT32_C(1) << 31) + (uint32_t)tilt * (UINT32_MAX / 360);
}

/* Draws one number from the field's stream, whether or not there is a slot for it. */
static void place(voyage *game, const placement *wanted) {
    course_state *course = &game->run.course;
    uint64_t random = random_next(&course->random);
    const shape *of = family_pick(game, wanted->family, &random);
    hl_point at = {ENTRY_X + course->start + wanted->x - pixels_scrolled(course),
                   MIDDLE_ROW + course->shift + (course->is_mirrored ? -wanted->y : wanted->y)};
    at.x += random_between(&random, -wanted->jitter, wanted->jitter);
    at.y += random_between(&random, -wanted->jitter, wanted->jitter);
    /* All rock crosses from one pixel to the next on the same tick, so that gaps hold still. */
    vector position = vector_from_pixel(at);
    position.x -= (int32_t)(course->scrolled % SUBPIXELS);
    if (!wanted->family->material) {
        items_set_adrift(game, wanted->family->first == SHAPE_GEM, position);
        return;
    }
    body *rock = voyage_add_body(game);
    if (rock) {
        body_begin(rock, of, wanted->family->material, position,
                   first_angle(course, wanted, &random));
        set_going(rock, course, wanted, &random);
        items_seal(game, rock, wanted->gems, random);
    }
}

static void place_all_due(voyage *game) {
    course_state *course = &game->run.course;
    while (course->passage) {
        const passage *now = course->passage;
        int entered = pixels_scrolled(course) - course->start;
        if (course->placed < now->count && now->placements[course->placed].x <= entered) {
            place(game, &now->placements[course->placed++]);
        } else if (now->length <= entered) {
            course->start += now->length;
            course->leg++;
            begin_passage(game);
        } else {
            return;
        }
    }
}

void course_begin(voyage *game, bool at_its_end) {
    const world_plan *plan = game->run.plan;
    game->run.course = (course_state){.random = game->run.seed,
                                      .speed = at_its_end ? plan->boss_speed : plan->slowest,
                                      .leg = at_its_end ? (int)strlen(plan->route) : 0,
                                      .start = at_its_end ? -RUN_OUT : FIRST_X - ENTRY_X};
    begin_passage(game);
    place_all_due(game);
}

static int wanted_speed(const voyage *game) {
    const world_plan *plan = game->run.plan;
    int rising = int_clamp(game->run.tick / SECOND - plan->slow_seconds, 0, plan->rising_seconds);
    return game->run.boss.phase > 0
               ? plan->boss_speed
               : plan->slowest + (plan->fastest - plan->slowest) * rising / plan->rising_seconds;
}

/* Bodies keep their velocities on screen, so all that drifts with the field is told of a change. */
static void ease_speed(voyage *game) {
    course_state *course = &game->run.course;
    int was = course->speed;
    course->speed = int_clamp(wanted_speed(game), was - 1, was + 1);
    EACH_BODY(each, game) {
        if (each->hold == HOLD_PATH && !each->material->bursts) {
            each->velocity.x -= speed_of(course->speed) - speed_of(was);
        }
    }
}

void course_tick(voyage *game) {
    place_all_due(game);
    if (game->run.tick % EASING_TICKS == 0) {
        ease_speed(game);
    }
    game->run.course.scrolled += speed_of(game->run.course.speed);
}

bool course_is_over(const voyage *game) {
    const course_state *course = &game->run.course;
    return !course->passage && pixels_scrolled(course) - course->start >= RUN_OUT;
}

meter course_progress(const voyage *game) {
    const course_state *course = &game->run.course;
    int length = course->passage ? course->passage->length : RUN_OUT;
    int entered = int_clamp(pixels_scrolled(course) - course->start, 0, length);
    return (meter){course->leg * LEG_WHOLE + entered * LEG_WHOLE / length,
                   ((int)strlen(game->run.plan->route) + 1) * LEG_WHOLE};
}
