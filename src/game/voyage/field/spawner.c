#include "game/voyage/field/spawner.h"

#include <assert.h>
#include <string.h>

#include "base/random.h"
#include "game/voyage/deep/deck.h"
#include "game/voyage/field/ground.h"
#include "game/voyage/field/placing.h"
#include "game/voyage/field/tunnel.h"

enum {
    FIRST_X = 330,    /* where the first passage starts, when the ship is at home */
    EASING_TICKS = 4, /* for each change of the speed by one */
    REST_SPEED = 240,
    LEG_WHOLE = 100,
    DEEP_BOSS_TICKS = 40 * SECOND, /* then the field stops, so that sparing a boss gains nothing */
};

/* What follows an escape. */
static const knot WIDENING[] = {{200, 0, OPEN_HALF}, {FIELD_WIDTH, 0, OPEN_HALF}, {0}};
static const passage WAY_OUT = {"way out", .length = FIELD_WIDTH, .tunnel = WIDENING};

/* The `nth` of those that the tier has not yet shown; with -1, how many there are. */
static int find_unflown(const voyage *game, int tier, int nth) {
    const world_plan *plan = game->run.plan;
    int count = 0;
    for (int i = 0; i < plan->passage_count; i++) {
        if (plan->passages[i].tier == tier && !(game->run.spawner.flown >> i & 1) &&
            count++ == nth) {
            return i;
        }
    }
    return count;
}

static const passage *deal(voyage *game, int tier) {
    spawner_state *spawner = &game->run.spawner;
    int choices = find_unflown(game, tier, -1);
    assert(choices > 0 && game->run.plan->passage_count <= MOST_PASSAGES);
    int chosen = find_unflown(game, tier, random_between(&spawner->random, 0, choices - 1));
    spawner->flown |= UINT64_C(1) << chosen;
    return &game->run.plan->passages[chosen];
}

static int legs_of(const spawner_state *spawner) {
    return (int)strlen(spawner->route);
}

static void follow_route(voyage *game) {
    spawner_state *spawner = &game->run.spawner;
    const passage *after = game->run.act == ACT_ESCAPE ? &WAY_OUT : game->run.plan->arena;
    bool is_on_route = spawner->leg < legs_of(spawner);
    spawner->passage = is_on_route ? deal(game, spawner->route[spawner->leg] - '0') : after;
    spawner->route_end = spawner->leg == legs_of(spawner) ? spawner->start : spawner->route_end;
    spawner->is_mirrored =
        random_between(&spawner->random, 0, 1) && passage_can_be_mirrored(spawner->passage);
}

static void begin_passage(voyage *game) {
    spawner_state *spawner = &game->run.spawner;
    if (voyage_is_deep(game) && !game->run.descent.has_boss) {
        deck_deal(game);
    } else {
        follow_route(game);
    }
    spawner->placed = 0;
    spawner->shift =
        random_between(&spawner->random, -spawner->passage->sway, spawner->passage->sway);
}

/* Lays the ground and places the rock of the present passage, as far as they have entered. */
static void bring_in(voyage *game, int entered) {
    spawner_state *spawner = &game->run.spawner;
    const passage *now = spawner->passage;
    for (; spawner->laid < spawner->start + int_min(entered, now->length); spawner->laid++) {
        ground_lay(game, spawner->laid + spawner_entry_x(game), spawner->laid - spawner->start);
    }
    while (spawner->placed < now->count && now->placements[spawner->placed].x <= entered) {
        placing_put(game, &now->placements[spawner->placed++]);
    }
}

static void bring_in_all(voyage *game) {
    spawner_state *spawner = &game->run.spawner;
    for (;;) {
        int entered = spawner_scrolled(spawner) - spawner->start;
        bring_in(game, entered);
        if (entered < spawner->passage->length) {
            return;
        }
        spawner->mouth = tunnel_end(game);
        spawner->start += spawner->passage->length;
        spawner->leg++;
        begin_passage(game);
    }
}

static int wanted_speed(const voyage *game) {
    const voyage_run *run = &game->run;
    const world_plan *plan = run->plan;
    int seconds = (run->tick - run->world_began) / SECOND;
    int rising = int_clamp(seconds - plan->slow_seconds, 0, plan->rising_seconds);
    int usual = plan->slowest + (plan->fastest - plan->slowest) * rising / plan->rising_seconds;
    if (voyage_is_deep(game)) {
        bool is_stalling = run->boss.ticks > DEEP_BOSS_TICKS && run->act == ACT_BOSS;
        return is_stalling ? 0 : run->act == ACT_BOSS ? plan->boss_speed : run->descent.speed;
    }
    const int by_act[] = {[ACT_FIELD] = usual + usual * run->twist.haste / 100,
                          [ACT_BOSS] = plan->boss_speed,
                          [ACT_ESCAPE] = plan->escape_speed,
                          [ACT_REST] = REST_SPEED};
    return spawner_scrolled(&run->spawner) < GROUND_LONGEST ? by_act[run->act] : 0;
}

void spawner_begin(voyage *game, spawner_entry entry) {
    const world_plan *plan = game->run.plan;
    spawner_state *spawner = &game->run.spawner;
    bool at_boss = entry == ENTER_AT_BOSS;
    int start = at_boss                  ? -plan->run_out
                : entry == ENTER_AT_HOME ? FIRST_X - spawner_entry_x(game)
                                         : 0;
    *spawner = (spawner_state){.random = voyage_world_seed(&game->run),
                               .route = plan->route,
                               .leg = at_boss ? (int)strlen(plan->route) : 0,
                               .start = start,
                               .laid = start,
                               .mouth = {.half = OPEN_HALF}};
    spawner->speed = at_boss ? plan->boss_speed : wanted_speed(game);
    begin_passage(game);
    bring_in_all(game);
    ground_follow(game);
}

/* Rock that is still there keeps its place between two pixels. */
void spawner_go_on(voyage *game, int start) {
    spawner_state *spawner = &game->run.spawner;
    *spawner = (spawner_state){.random = voyage_world_seed(&game->run),
                               .speed = spawner->speed,
                               .scrolled = spawner->scrolled % SUBPIXELS,
                               .route = "",
                               .start = start,
                               .laid = start,
                               .mouth = {.half = OPEN_HALF}};
    begin_passage(game);
}

/* It begins once the present stretch of the arena has entered. */
void spawner_begin_escape(voyage *game) {
    game->run.spawner.route = game->run.plan->escape;
    game->run.spawner.leg = -1;
}

void spawner_advance(voyage *game) {
    spawner_state *spawner = &game->run.spawner;
    if (game->run.act != ACT_REST) {
        bring_in_all(game);
    }
    if (game->run.tick % EASING_TICKS == 0 || game->run.act == ACT_REST) {
        spawner->speed = int_clamp(wanted_speed(game), spawner->speed - 1, spawner->speed + 1);
    }
    spawner->scrolled += speed_of(spawner->speed);
}

bool spawner_is_over(const voyage *game) {
    const spawner_state *spawner = &game->run.spawner;
    int run_out = game->run.act == ACT_ESCAPE ? ENTRY_X + WIDENING[0].x : game->run.plan->run_out;
    return spawner->leg >= legs_of(spawner) &&
           spawner_scrolled(spawner) - spawner->route_end >= run_out + game->run.descent.lead;
}

meter spawner_progress(const voyage *game) {
    const spawner_state *spawner = &game->run.spawner;
    int whole = (legs_of(spawner) + 1) * LEG_WHOLE;
    int length = spawner->passage->length;
    int entered = int_clamp(spawner_scrolled(spawner) - spawner->start, 0, length);
    return (meter){int_clamp(spawner->leg * LEG_WHOLE + entered * LEG_WHOLE / length, 0, whole),
                   whole};
}
