#include "game/score.h"

static void score_add(run_state *run, int points) {
    run->score = run->ghosted ? 0 : run->score + points;
}

static void charge_add(game_state *game, int amount) {
    int most = game->rules->max_pulses * game->rules->pulse_cost;
    game->run.charge = int_min(game->run.charge + amount, most);
}

static void multiplier_feed(game_state *game, int points, hl_point at) {
    const game_rules *rules = game->rules;
    run_state *run = &game->run;
    run->multiplier_ticks = rules->multiplier_hold_ticks;
    run->multiplier_progress = int_min(run->multiplier_progress + points, rules->multiplier_step);
    if (run->multiplier_progress == rules->multiplier_step &&
        run->multiplier < rules->max_multiplier) {
        run->multiplier++;
        run->multiplier_progress = 0;
        event_add(&run->events, EVENT_MULTIPLIER_UP, at, run->multiplier);
    }
}

void score_skim(game_state *game, int points, hl_point at) {
    run_state *run = &game->run;
    score_add(run, points * run->multiplier);
    event_add(&run->events, EVENT_SKIM, at, points * run->multiplier);
    multiplier_feed(game, points, at);

    int held = game_pulses_held(game);
    charge_add(game, points);
    if (game_pulses_held(game) > held) {
        event_add(&run->events, EVENT_CHARGED, at, 0);
    }
}

void score_pickup(game_state *game, shape_family family, hl_point at) {
    run_state *run = &game->run;
    if (family == FAMILY_GEM) {
        int points = game->rules->gem_points * run->multiplier;
        score_add(run, points);
        run->multiplier_ticks = game->rules->multiplier_hold_ticks;
        event_add(&run->events, EVENT_GEM, at, points);
    } else if (family == FAMILY_CELL) {
        charge_add(game, game->rules->pulse_cost);
        event_add(&run->events, EVENT_CELL, at, 0);
    } else {
        run->shielded = true;
        event_add(&run->events, EVENT_SHIELD, at, 0);
    }
}

void score_tick(game_state *game) {
    run_state *run = &game->run;
    bool pay_day = run->tick % (TICKS_PER_SECOND / game->rules->points_per_second) == 0;
    score_add(run, pay_day ? 1 : 0);

    if (run->multiplier_ticks > 0 && --run->multiplier_ticks == 0) {
        run->multiplier_progress = 0;
        if (run->multiplier > 1) {
            run->multiplier--;
            run->multiplier_ticks = game->rules->multiplier_hold_ticks;
            event_add(&run->events, EVENT_MULTIPLIER_DOWN, box_center(game_ship_bounds(game)),
                      run->multiplier);
        }
    }
}
