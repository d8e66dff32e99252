/* A boss that is built of layers about a hub. The hub travels, the layers turn about it, and the
 * boss's reach moves them out and in. */
#include "game/voyage/bosses/boss.h"

#include "base/random.h"
#include "game/voyage/bodies/attachments.h"
#include "game/voyage/bodies/fracture.h"
#include "game/voyage/bodies/growth.h"
#include "game/voyage/bodies/items.h"
#include "game/voyage/field/placing.h"

enum {
    SPIN_EASING = 48, /* it gains one part in this many of the spin that it lacks, each tick */
    WOUND_PERCENT = 10,
    EASE_ONE = 4096,
    FALLING_LANE = 190,
    RIM_DEPTH = 30,
    BUDDING_TICKS = 3 * SECOND / 2, /* for which a layer's outline shows before it grows */
};

static const boss_plan *plan_of(const voyage *game) {
    return game->run.plan->boss;
}

/* ---- Where things are ----------------------------------------------------------------------- */

/* Of the hub. */
typedef struct stance {
    vector place;
    int32_t reach; /* in subpixels */
} stance;

/* Whether the move that it has announced is still to be finished. */
static bool is_moving(const layered_state *self) {
    return self->move_ticks < WARNING_TICKS + self->travel_ticks;
}

/* As far as that move tells. */
static stance stance_after(const layered_state *self, int ticks) {
    assert(self->travel_ticks > 0);
    int travelled = int_clamp(self->move_ticks + ticks - WARNING_TICKS, 0, self->travel_ticks);
    int64_t t = (int64_t)travelled * EASE_ONE / self->travel_ticks;
    int64_t eased = t * t * (3 * EASE_ONE - 2 * t) / EASE_ONE;
    vector way = vector_scaled(vector_subtract(self->to, self->from), eased, EASE_ONE * EASE_ONE);
    int64_t opened = (self->reach_to - self->reach_from) * eased / (EASE_ONE * EASE_ONE);
    return (stance){vector_add(self->from, way), self->reach_from + (int32_t)opened};
}

static pose pose_after(const layered_state *layered, const boss_layer *layer, int copy, int ticks) {
    stance hub = stance_after(layered, ticks);
    int64_t turned =
        (layered->turned + (int64_t)layered->spin * ticks) * (100 + layer->gearing) / 100;
    uint32_t bearing =
        (uint32_t)turned + angle_of(layer->bearing + 360 * copy / int_max(layer->copies, 1));
    int64_t out = (int64_t)layer->orbit * SUBPIXELS + (int64_t)hub.reach * layer->swell / 100;
    return (pose){vector_add(hub.place, vector_scaled(vector_up(bearing), out, SUBPIXELS)),
                  bearing + angle_of(layer->tilt)};
}

static pose foresee(const voyage *game, const body *part, int ticks) {
    return pose_after(&game->run.boss.layered, part->layer, part->place, ticks);
}

/* ---- Its parts ------------------------------------------------------------------------------ */

static void add_part(voyage *game, const boss_layer *layer, int copy) {
    body *part = voyage_add_body(game);
    if (!part) {
        return;
    }
    body_begin(part, &game->shapes->shapes[layer->shape],
               layer->phase > 0 ? boss_guard_of(layer) : layer->material, layer->hold,
               pose_after(&game->run.boss.layered, layer, copy, 0));
    part->layer = layer;
    part->place = copy;
    if (layer->growth > 0) {
        part->clock = -BUDDING_TICKS;
        growth_begin(part, layer->growth);
    } else {
        fracture_divide(game, part);
    }
}

static bool is_due(const boss_state *boss, const boss_layer *layer) {
    bool has_gone = (layer->phase > 0 && layer->phase < boss->phase) ||
                    (layer->goes_after > 0 && layer->goes_after < boss->phase);
    return int_max(layer->comes_in, boss_first_phase(boss)) == boss->phase && !has_gone;
}

static void add_layers(voyage *game) {
    const boss_plan *plan = plan_of(game);
    for (const boss_layer *layer = plan->layers; layer < plan->layers + plan->layer_count;
         layer++) {
        for (int copy = 0; is_due(&game->run.boss, layer) && copy < int_max(layer->copies, 1);
             copy++) {
            add_part(game, layer, copy);
        }
    }
}

static int area_of(const voyage *game, const boss_layer *layer) {
    return (int)hl_mask_count(game->shapes->shapes[layer->shape].mask);
}

static int spared_of(const voyage *game, const boss_layer *layer) {
    return layer->falls_at * area_of(game, layer) / 100;
}

/* What is still growing counts as whole. */
static meter target_left(const voyage *game) {
    meter left = {0, 1};
    EACH_BODY(part, game) {
        if (boss_is_target(game, part)) {
            int area = area_of(game, part->layer);
            int spared = spared_of(game, part->layer);
            left.part += int_max((growth_is_ripe(part) ? part->mass : area) - spared, 1);
            left.whole = (area - spared) * int_max(part->layer->copies, 1);
        }
    }
    return left;
}

/* A target is iron until it has grown, and turns to dust once too little of it is left. */
static void tend_targets(voyage *game) {
    const layered_state *layered = &game->run.boss.layered;
    const boss_phase *phase = boss_phase_of(game);
    bool is_open = !phase->is_guarded || (phase->moves[layered->move].opens && !is_moving(layered));
    EACH_BODY(part, game) {
        if (!boss_is_target(game, part)) {
            continue;
        }
        if (!part->material->is_hard && part->mass <= spared_of(game, part->layer)) {
            fracture_crumble(game, part, true);
        }
        boss_open(game, part, is_open && growth_is_ripe(part));
    }
}

/* ---- Its moves ------------------------------------------------------------------------------ */

static hl_point goal_of(const boss_move *move, hl_point from, hl_point ship) {
    hl_point wanted = move->flees ? (hl_point){ship.x > from.x ? 0 : FIELD_WIDTH, from.y} : ship;
    return (hl_point){int_clamp(wanted.x, move->goal.x, move->goal.x + move->goal.w),
                      int_clamp(wanted.y, move->goal.y, move->goal.y + move->goal.h)};
}

/* A boss that encloses the ship opens wide if it finds the ship outside. */
static int reach_of(const voyage *game, const boss_move *move, stance now) {
    int distance = point_length(point_subtract(voyage_core(game), vector_pixel(now.place)));
    bool has_lost_ship = plan_of(game)->encloses && distance > now.reach / SUBPIXELS + RIM_DEPTH;
    return has_lost_ship ? plan_of(game)->first_reach : move->reach;
}

static void announce_move(voyage *game, int index) {
    layered_state *layered = &game->run.boss.layered;
    const boss_move *move = &boss_phase_of(game)->moves[index];
    stance now = stance_after(layered, 0);
    int reach = reach_of(game, move, now);
    hl_point goal = goal_of(move, vector_pixel(now.place), voyage_core(game));
    int distance = int_max(point_length(point_subtract(goal, vector_pixel(now.place))),
                           abs(reach - now.reach / SUBPIXELS));
    layered->move = index;
    layered->move_ticks = 0;
    layered->travel_ticks = int_max(distance * SECOND / move->speed, SECOND / 2);
    layered->from = now.place;
    layered->to = vector_from_pixel(goal);
    layered->reach_from = now.reach;
    layered->reach_to = reach * SUBPIXELS;
    layered->target_left = target_left(game).part;
    if (distance > 0) {
        voyage_tell(game, (game_event){.kind = EVENT_BOSS_MOVE, .at = goal});
    }
}

static void stand_at_entry(voyage *game) {
    const boss_plan *plan = plan_of(game);
    boss_state *boss = &game->run.boss;
    uint32_t any = (uint32_t)random_next(&boss->random);
    boss->layered = (layered_state){.turned = plan->phases[0].spin != 0 ? any : 0,
                                    .travel_ticks = 1,
                                    .from = vector_from_pixel(plan->entry),
                                    .to = vector_from_pixel(plan->entry),
                                    .reach_from = plan->first_reach * SUBPIXELS,
                                    .reach_to = plan->first_reach * SUBPIXELS};
    boss->at = plan->entry;
}

static void begin_phase(voyage *game) {
    boss_state *boss = &game->run.boss;
    if (boss->phase == boss_first_phase(boss)) {
        stand_at_entry(game);
    }
    add_layers(game);
    EACH_BODY(part, game) {
        if (boss_is_target(game, part)) {
            items_seal(game, part, part->layer->gems, random_next(&boss->random));
        }
        if (body_is_of_boss(part) && part->layer == plan_of(game)->layers) {
            part->lamp = boss_phase_of(game)->lamp;
            part->clock = part->lamp ? part->lamp->on : part->clock;
        }
        if (body_is_of_boss(part) && boss->phase > 1 &&
            part->layer->goes_after == boss->phase - 1) {
            fracture_crumble(game, part, true);
        }
    }
    attachments_shed(game, true);
    announce_move(game, 0);
}

/* From the top and the bottom in turn, slowly, between the boss and the left edge. */
static void send_shelter(voyage *game, int count) {
    uint64_t random = random_next(&game->run.boss.random);
    const family *kind = plan_of(game)->shelters;
    const shape *of = family_pick(game, kind, &random);
    int side = count % 2 ? 1 : -1;
    vector velocity = {-speed_of(12), -side * speed_of(44)};
    hl_point edge = {random_between(&random, 250, 270) + 46 * side,
                     MIDDLE_ROW + side * (VOYAGE_FIELD.h / 2 + of->radius)};
    body *rock = voyage_add_body(game);
    if (rock) {
        body_begin(rock, of, kind->material, HOLD_PATH,
                   (pose){vector_from_pixel(edge), (uint32_t)random_next(&random)});
        rock->velocity = velocity;
        rock->spin = side * spin_of(16);
    }
}

static void move_on(voyage *game) {
    boss_state *boss = &game->run.boss;
    layered_state *layered = &boss->layered;
    const boss_phase *phase = boss_phase_of(game);
    tend_targets(game);
    int rested = layered->move_ticks - WARNING_TICKS - layered->travel_ticks;
    bool is_wounded = phase->moves[layered->move].opens &&
                      100 * target_left(game).part < (100 - WOUND_PERCENT) * layered->target_left;
    if (rested >= (is_wounded ? 0 : phase->moves[layered->move].rest_ticks)) {
        announce_move(game, (layered->move + 1) % phase->move_count);
    }
    layered->spin += (spin_of(phase->spin) - layered->spin) / SPIN_EASING;
    layered->turned += layered->spin;
    layered->move_ticks++;
    boss->at = vector_pixel(stance_after(layered, 0).place);
    EACH_BODY(part, game) {
        if (body_is_of_boss(part)) {
            body_head_for(part, foresee(game, part, 0));
        }
    }
    if (phase->shelter_ticks > 0 && boss->ticks % phase->shelter_ticks == 1) {
        send_shelter(game, boss->ticks / phase->shelter_ticks);
    }
}

/* ---- Its warnings --------------------------------------------------------------------------- */

/* A part flies straight out from the hub. */
static void add_shed_part(const voyage *game, game_view *view, const body *part) {
    hl_point middle = body_mass_center(part);
    vector out = vector_towards(point_subtract(middle, game->run.boss.at));
    hl_circle from = {middle, int_max(part->bounds.w, part->bounds.h) / 2};
    hl_point to = point_ahead(middle, out, FALLING_LANE);
    view_add_lane(view, (lane_view){LANE_BAND, from, to, from.radius});
}

/* How far from the hub it reaches with that reach. From inside, it is the rim that matters. */
static int radius_with(const voyage *game, int reach) {
    int radius = 0;
    EACH_BODY(part, game) {
        if (body_is_of_boss(part)) {
            const boss_layer *layer = part->layer;
            int extent = layer->orbit > 0 ? part->pivot.y : part->radius;
            radius = int_max(radius, layer->orbit + reach * layer->swell / 100 + extent);
        }
    }
    return plan_of(game)->encloses ? reach : radius;
}

static void describe_lanes(const voyage *game, game_view *view) {
    const layered_state *layered = &game->run.boss.layered;
    stance now = stance_after(layered, 0);
    if (is_moving(layered)) {
        hl_circle from = {vector_pixel(now.place), radius_with(game, now.reach / SUBPIXELS)};
        view_add_lane(
            view, (lane_view){layered->reach_to != layered->reach_from ? LANE_RING : LANE_CHARGE,
                              from, vector_pixel(layered->to),
                              radius_with(game, layered->reach_to / SUBPIXELS)});
    }
    const body *falling[BODY_SLOTS];
    for (int i = 0, count = attachments_foresee(game, falling); i < count; i++) {
        add_shed_part(game, view, falling[i]);
    }
}

const boss_kind BOSS_KIND_LAYERED = {begin_phase, move_on, target_left, foresee, describe_lanes};
