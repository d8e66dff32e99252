#include "game/voyage/placing.h"

#include "base/random.h"
#include "game/voyage/course.h"
#include "game/voyage/growth.h"
#include "game/voyage/items.h"
#include "game/voyage/motion.h"

/* A run that starts at the boss finds nothing further left. */
enum { CLEAR_OF_HOME = 330 };

const shape *family_pick(const voyage *game, const family *kind, uint64_t *random) {
    return &game->shapes->shapes[(int)kind->first + random_between(random, 0, kind->count - 1)];
}

/* A free rock that does not spin may still lie either way up. */
static uint32_t first_angle(const course_state *course, const placement *wanted, uint64_t *random) {
    uint32_t any = (uint32_t)random_next(random);
    bool has_top = wanted->family->hold != HOLD_PATH || wanted->falls || wanted->period > 0;
    bool turns_over = wanted->family->hold != HOLD_PATH;
    int mirrored = (turns_over ? 180 : 0) - wanted->tilt;
    uint32_t tilt = angle_of(course->is_mirrored ? mirrored : wanted->tilt);
    return wanted->spin > 0 ? any : tilt + (has_top ? 0 : any & angle_of(180));
}

/* A comet begins just a warning's time from view. */
static void set_going(body *rock, const course_state *course, const placement *wanted,
                      uint64_t *random) {
    int speed = int_max(course->speed + wanted->rush, 1);
    int x = body_center(rock).x;
    if (rock->material->bursts && wanted->rush > 0) {
        x = FIELD_WIDTH + rock->radius + speed * WARNING_TICKS / SECOND;
        body_shift(rock, (hl_point){x - body_center(rock).x, 0});
    }
    rock->spin = random_between(random, spin_of(wanted->spin) / 2, spin_of(wanted->spin));
    rock->spin *= random_between(random, 0, 1) ? 1 : -1;
    int cue = wanted->cue > 0 ? wanted->cue : FIELD_WIDTH / 2;
    motion_begin(rock, wanted, course->is_mirrored, (cue - x) * SECOND / speed);
}

void placing_put(voyage *game, const placement *wanted) {
    course_state *course = &game->run.course;
    const family *kind = wanted->family;
    uint64_t random = random_next(&course->random);
    const shape *of = family_pick(game, kind, &random);
    hl_point at = {ENTRY_X + course->start + wanted->x - course_scrolled(course),
                   MIDDLE_ROW + course->shift + (course->is_mirrored ? -wanted->y : wanted->y)};
    if (at.x < CLEAR_OF_HOME) {
        return;
    }
    at.x += random_between(&random, -wanted->jitter, wanted->jitter);
    at.y += random_between(&random, -wanted->jitter, wanted->jitter);
    /* All rock crosses from one pixel to the next on the same tick, so that gaps hold still. */
    vector position = vector_from_pixel(at);
    position.x -= (int32_t)(course->scrolled % SUBPIXELS);
    if (!kind->material) {
        items_set_adrift(game, kind->first == SHAPE_GEM, position);
        return;
    }
    body *rock = voyage_add_body(game);
    if (!rock) {
        return;
    }
    body_begin(rock, of, kind->material, kind->hold,
               (pose){position, first_angle(course, wanted, &random)});
    set_going(rock, course, wanted, &random);
    if (wanted->growth > 0) {
        growth_begin(rock, wanted->growth);
    } else if (!kind->material->is_hard && !wanted->falls) {
        items_seal(game, rock, wanted->gems + game->run.twist->gems, random);
    }
}
