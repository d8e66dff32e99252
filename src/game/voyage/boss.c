#include "game/voyage/boss.h"

#include "base/random.h"
#include "game/voyage/assembly.h"
#include "game/voyage/course.h"
#include "game/voyage/fracture.h"
#include "game/voyage/items.h"
#include "game/voyage/scoring.h"

enum {
    ENTRY_X = FIELD_WIDTH + BOSS_MAX_SIDE / 2,
    SPIN_EASING = 48, /* it gains one part in this many of the spin that it lacks, each tick */
    METEOR_SPEED = 250,
    METEOR_SPIN = 300,
    QUIET_TICKS = 3 * SECOND, /* without meteors, at the start of a phase */
    REST_TICKS = 3 * SECOND,  /* between its fall and the end */
    WOUND_PERCENT = 10,
    EASE_ONE = 4096,
};

static const boss_plan *plan_of(const voyage *game) {
    return game->run.plan->boss;
}

static const boss_phase *phase_of(const voyage *game) {
    return &plan_of(game)->phases[game->run.boss.phase - 1];
}

vector boss_place_after(const boss_state *self, int ticks) {
    int travelled = int_clamp(self->move_ticks + ticks - WARNING_TICKS, 0, self->travel_ticks);
    int64_t t = (int64_t)travelled * EASE_ONE / self->travel_ticks;
    int64_t eased = t * t * (3 * EASE_ONE - 2 * t) / EASE_ONE;
    vector way = vector_subtract(self->to, self->from);
    return vector_add(self->from, vector_scaled(way, eased, EASE_ONE * EASE_ONE));
}

bool boss_is_moving(const boss_state *self) {
    return boss_is_fighting(self) && self->move_ticks < WARNING_TICKS + self->travel_ticks;
}

static int anchor_mass(const voyage *game) {
    const body *anchor = assembly_anchor(game);
    return anchor ? anchor->mass : 0;
}

static hl_point goal_of(const boss_move *move, hl_point from, hl_point ship) {
    hl_point wanted = move->flees ? (hl_point){ship.x > from.x ? 0 : FIELD_WIDTH, from.y} : ship;
    return (hl_point){int_clamp(wanted.x, move->goal.x, move->goal.x + move->goal.w),
                      int_clamp(wanted.y, move->goal.y, move->goal.y + move->goal.h)};
}

static void announce_move(voyage *game, int index, vector from) {
    boss_state *boss = &game->run.boss;
    const boss_move *move = &phase_of(game)->moves[index];
    hl_point goal = goal_of(move, vector_pixel(from), voyage_core(game));
    int distance = int_sqrt(point_squared(point_subtract(goal, vector_pixel(from))));
    boss->move = index;
    boss->move_ticks = 0;
    boss->travel_ticks = int_max(distance * SECOND / move->speed, SECOND / 2);
    boss->from = from;
    boss->to = vector_from_pixel(goal);
    boss->anchor_mass = anchor_mass(game);
    voyage_tell(game, (game_event){.kind = EVENT_BOSS_MOVE, .at = goal});
}

static void begin_phase(voyage *game, vector at) {
    boss_state *boss = &game->run.boss;
    boss->phase++;
    boss->meteor_ticks = QUIET_TICKS;
    EACH_BODY(part, game) {
        if (boss_is_target(game, part)) {
            items_seal(game, part, part->layer->gems, random_next(&boss->random));
        }
    }
    announce_move(game, 0, at);
    voyage_tell(
        game, (game_event){.kind = EVENT_BOSS_PHASE, .at = vector_pixel(at), .value = boss->phase});
}

static void arrive(voyage *game) {
    const boss_plan *plan = plan_of(game);
    boss_state *boss = &game->run.boss;
    vector at = vector_from_pixel((hl_point){ENTRY_X, MIDDLE_ROW});
    boss->random = ~game->run.seed;
    uint32_t angle = (uint32_t)random_next(&boss->random);
    for (const boss_layer *layer = plan->layers; layer < plan->layers + plan->layer_count;
         layer++) {
        body *whole = voyage_add_body(game);
        if (whole) {
            body_begin(whole, &game->shapes->shapes[layer->shape],
                       layer->phase > 0 ? &MATERIAL_IRON : layer->material, at, angle);
            whole->layer = layer;
            whole->hold = layer == plan->layers ? HOLD_ANCHOR : HOLD_BOUND;
            fracture_divide(game, whole);
        }
    }
    begin_phase(game, at);
}

bool boss_is_target(const voyage *game, const body *part) {
    return body_is_bound(part) && !part->is_gone && part->layer->phase == game->run.boss.phase;
}

static int area_of(const voyage *game, const boss_layer *layer) {
    return (int)hl_mask_count(game->shapes->shapes[layer->shape].mask);
}

/* How much of the present phase's target has yet to go. */
static meter target_left(const voyage *game) {
    meter left = {0, 1};
    int spared = 0;
    EACH_BODY(part, game) {
        if (boss_is_target(game, part)) {
            spared = part->layer->falls_at * area_of(game, part->layer) / 100;
            left = (meter){left.part + part->mass, area_of(game, part->layer) - spared};
        }
    }
    return (meter){int_max(left.part - spared, 0), left.whole};
}

meter boss_left(const voyage *game) {
    meter target = target_left(game);
    int phases_to_come = BOSS_PHASES - game->run.boss.phase;
    return (meter){int_max(phases_to_come * target.whole + target.part, 0),
                   BOSS_PHASES * target.whole};
}

/* All rock goes with it, so that nothing can take the win away. */
static void fall(voyage *game, hl_point at) {
    boss_state *boss = &game->run.boss;
    voyage_tell(game, (game_event){.kind = EVENT_BOSS_FALL, .at = at});
    EACH_BODY(each, game) {
        if (!each->is_gone) {
            fracture_crumble(game, each, true);
        }
    }
    scoring_tally(game, BOSS_PAR_SECONDS - boss->ticks / SECOND);
    game->run.ship.repair = game->hull.ship->area;
    boss->phase = BOSS_PHASES + 1;
    boss->ticks = 0;
}

/* From the further of the top and the bottom, aimed at where the ship is now. */
static void drop_meteor(voyage *game) {
    uint64_t random = random_next(&game->run.boss.random);
    const family *kind = plan_of(game)->meteors;
    const shape *of = family_pick(game, kind, &random);
    hl_point ship = voyage_core(game);
    int edge = ship.y < MIDDLE_ROW ? FIELD_HEIGHT + of->radius : VOYAGE_TOP - of->radius;
    hl_point entry = {int_clamp(ship.x + random_between(&random, -140, 60), 0, FIELD_WIDTH), edge};
    vector velocity =
        vector_with_length(vector_from_pixel(point_subtract(ship, entry)), speed_of(METEOR_SPEED));
    body *meteor = voyage_add_body(game);
    if (meteor) {
        vector lead = vector_scaled(velocity, WARNING_TICKS, 1);
        body_begin(meteor, of, kind->material, vector_subtract(vector_from_pixel(entry), lead), 0);
        meteor->velocity = velocity;
        meteor->spin = spin_of(METEOR_SPIN);
        voyage_tell(game, (game_event){.kind = EVENT_COMET_WARNING, .at = entry});
    }
}

static void move_on(voyage *game) {
    boss_state *boss = &game->run.boss;
    const boss_phase *phase = phase_of(game);
    int rested = boss->move_ticks - WARNING_TICKS - boss->travel_ticks;
    bool is_wounded = 100 * anchor_mass(game) < (100 - WOUND_PERCENT) * boss->anchor_mass;
    if (rested >= (is_wounded ? 0 : phase->moves[boss->move].rest_ticks)) {
        announce_move(game, (boss->move + 1) % phase->move_count, boss->to);
    }
    vector velocity = vector_subtract(boss_place_after(boss, 1), boss_place_after(boss, 0));
    boss->move_ticks++;
    boss->spin += (spin_of(phase->spin) - boss->spin) / SPIN_EASING;
    EACH_BODY(part, game) {
        if (body_is_bound(part)) {
            part->velocity = velocity;
            part->spin = boss->spin;
        }
    }
}

static void guard_target(voyage *game) {
    const boss_state *boss = &game->run.boss;
    const boss_phase *phase = phase_of(game);
    bool is_open = !phase->is_guarded || (phase->moves[boss->move].opens && !boss_is_moving(boss));
    EACH_BODY(part, game) {
        if (boss_is_target(game, part)) {
            if (is_open && part->material->is_hard) {
                scoring_lend_cut(game);
                voyage_tell(game,
                            (game_event){.kind = EVENT_BOSS_OPEN, .at = box_center(part->bounds)});
            }
            part->material = is_open ? part->layer->material : &MATERIAL_IRON;
        }
    }
}

static void fight(voyage *game) {
    boss_state *boss = &game->run.boss;
    vector at = boss_place_after(boss, 0);
    bool is_over = target_left(game).part == 0;
    if (is_over && boss->phase == BOSS_PHASES) {
        fall(game, vector_pixel(at));
        return;
    }
    if (is_over) {
        begin_phase(game, at);
    }
    game->run.score.is_closed |= boss->ticks >= BOSS_PAYING_SECONDS * SECOND;
    move_on(game);
    guard_target(game);
    if (--boss->meteor_ticks == 0) {
        boss->meteor_ticks = phase_of(game)->meteor_ticks;
        drop_meteor(game);
    }
}

void boss_tick(voyage *game) {
    boss_state *boss = &game->run.boss;
    if (boss->phase == 0 && !course_is_over(game)) {
        return;
    }
    boss->ticks++;
    if (boss->phase == 0) {
        arrive(game);
    } else if (boss_is_fighting(boss)) {
        fight(game);
    } else if (boss->ticks == REST_TICKS) {
        game->run.end = END_WON;
    }
}
