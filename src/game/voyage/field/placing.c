#include "game/voyage/field/placing.h"

#include "base/random.h"
#include "game/voyage/bodies/growth.h"
#include "game/voyage/bodies/items.h"
#include "game/voyage/bodies/motion.h"
#include "game/voyage/bosses/boss.h"
#include "game/voyage/deep/deck.h"
#include "game/voyage/field/spawner.h"

/* A run that starts at the boss finds nothing further left. */
enum { CLEAR_OF_HOME = 330 };

const shape *family_pick(const voyage *game, const family *kind, uint64_t *random) {
    return &game->shapes->shapes[(int)kind->first + random_between(random, 0, kind->count - 1)];
}

/* A free rock that does not spin may still lie either way up. */
static uint32_t first_angle(const spawner_state *spawner, const placement *wanted,
                            uint64_t *random) {
    uint32_t any = (uint32_t)random_next(random);
    bool has_top = wanted->family->hold != HOLD_PATH || wanted->falls || wanted->period > 0;
    bool turns_over = wanted->family->hold != HOLD_PATH;
    int mirrored = (turns_over ? 180 : 0) - wanted->tilt;
    uint32_t tilt = angle_of(spawner->is_mirrored ? mirrored : wanted->tilt);
    return wanted->spin > 0 ? any : tilt + (has_top ? 0 : any & angle_of(180));
}

/* A comet begins just a warning's time from view. */
static void set_going(body *rock, const spawner_state *spawner, const placement *wanted,
                      uint64_t *random) {
    int speed = int_max(spawner->speed + wanted->rush, 1);
    int x = body_center(rock).x;
    if (rock->material->bursts && wanted->rush > 0) {
        x = FIELD_WIDTH + rock->radius + speed * WARNING_TICKS / SECOND;
        body_shift(rock, (hl_point){x - body_center(rock).x, 0});
    }
    rock->spin = random_between(random, spin_of(wanted->spin) / 2, spin_of(wanted->spin));
    rock->spin *= random_between(random, 0, 1) ? 1 : -1;
    int cue = wanted->cue > 0 ? wanted->cue : FIELD_WIDTH / 2;
    motion_begin(rock, wanted, spawner->is_mirrored, (cue - x) * SECOND / speed);
}

void placing_put(voyage *game, const placement *wanted) {
    spawner_state *spawner = &game->run.spawner;
    const family *kind = wanted->family;
    uint64_t random = random_next(&spawner->random);
    matter made = {family_pick(game, kind, &random), kind->material, wanted->growth};
    hl_point at = {spawner_entry_x(game) + spawner->start + wanted->x - spawner_scrolled(spawner),
                   MIDDLE_ROW + spawner->shift + (spawner->is_mirrored ? -wanted->y : wanted->y)};
    if (at.x < CLEAR_OF_HOME) {
        return;
    }
    at.x += random_between(&random, -wanted->jitter, wanted->jitter);
    at.y += random_between(&random, -wanted->jitter, wanted->jitter);
    /* All rock crosses from one pixel to the next on the same tick, so that gaps hold still. */
    vector position = vector_from_pixel(at);
    position.x -= (int32_t)(spawner->scrolled % SUBPIXELS);
    if (!kind->material) {
        items_set_adrift(game, kind->first == SHAPE_GEM || voyage_is_deep(game), position);
        return;
    }
    body *rock = voyage_add_body(game);
    if (!rock) {
        return;
    }
    made = deck_mix(game, wanted, made, random);
    body_begin(rock, made.shape, made.material, kind->hold,
               (pose){position, first_angle(spawner, wanted, &random)});
    set_going(rock, spawner, wanted, &random);
    rock->spin += (int32_t)((int64_t)rock->spin * game->run.twist.whirl / 100);
    if (made.growth > 0) {
        growth_begin(rock, made.growth);
    } else if (!made.material->is_hard && !wanted->falls) {
        items_seal(game, rock, wanted->gems + game->run.twist.gems, random);
    }
}

enum { METEOR_SPEED = 250, METEOR_SPIN = 300 };

/* From the further of the top and the bottom, aimed at where the ship is now. */
static void drop_meteor(voyage *game) {
    uint64_t random = random_next(&game->run.meteors.random);
    const family *kind = game->run.plan->meteors;
    const shape *of = family_pick(game, kind, &random);
    hl_point ship = voyage_core(game);
    int edge = ship.y < MIDDLE_ROW ? FIELD_HEIGHT + of->radius : VOYAGE_TOP - of->radius;
    hl_point entry = {int_clamp(ship.x + random_between(&random, -140, 60), 0, FIELD_WIDTH), edge};
    vector velocity =
        vector_with_length(vector_from_pixel(point_subtract(ship, entry)), speed_of(METEOR_SPEED));
    body *meteor = voyage_add_body(game);
    if (meteor) {
        vector lead = vector_scaled(velocity, WARNING_TICKS, 1);
        body_begin(meteor, of, kind->material, HOLD_PATH,
                   (pose){vector_subtract(vector_from_pixel(entry), lead), 0});
        meteor->velocity = velocity;
        meteor->spin = spin_of(METEOR_SPIN);
        voyage_tell(game, (game_event){.kind = EVENT_COMET_WARNING, .at = entry});
    }
}

void meteors_tick(voyage *game) {
    voyage_run *run = &game->run;
    int shower = run->act == ACT_FIELD ? run->twist.meteors : 0;
    int interval = run->act == ACT_BOSS ? boss_phase_of(game)->meteor_ticks
                   : shower > 0         ? SHOWER_TICKS / shower
                                        : 0;
    if (interval > 0 && --run->meteors.ticks == 0) {
        run->meteors.ticks = interval;
        drop_meteor(game);
    }
}

enum { COLLAPSE_TICKS = 5, COLLAPSE_WIDTH = 70, COLLAPSE_SPEED = 300, CREEP_TICKS = 3 };

/* The wall creeps in from out of sight, which is its warning. */
void collapse_tick(voyage *game) {
    voyage_run *run = &game->run;
    if (run->act != ACT_ESCAPE || !run->plan->collapse || run->tick % COLLAPSE_TICKS != 0) {
        return;
    }
    uint64_t random = random_next(&run->meteors.random);
    const shape *of = family_pick(game, run->plan->collapse, &random);
    int front = int_min((run->tick - run->act_began) / CREEP_TICKS, COLLAPSE_WIDTH) - of->radius;
    hl_point at = {front - random_between(&random, 0, COLLAPSE_WIDTH - of->radius),
                   VOYAGE_TOP - of->radius};
    body *rock = voyage_add_body(game);
    if (rock) {
        body_begin(rock, of, run->plan->collapse->material, HOLD_PATH,
                   (pose){vector_from_pixel(at), (uint32_t)random_next(&random)});
        rock->velocity.y =
            speed_of(COLLAPSE_SPEED + random_between(&random, 0, COLLAPSE_SPEED / 3));
    }
}
