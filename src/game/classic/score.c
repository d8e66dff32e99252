#include "game/classic/score.h"

static void score_add(run_state *run, int points) {
    run->score = run->ghosted ? 0 : run->score + points;
}

static void charge_add(world *game, int amount) {
    int most = MAX_PULSES * PULSE_COST;
    game->run.charge = int_min(game->run.charge + amount, most);
}

static void multiplier_feed(world *game, int points, hl_point at) {
    run_state *run = &game->run;
    run->multiplier_ticks = MULTIPLIER_HOLD_TICKS;
    run->multiplier_progress = int_min(run->multiplier_progress + points, MULTIPLIER_STEP);
    if (run->multiplier_progress == MULTIPLIER_STEP && run->multiplier < MAX_MULTIPLIER) {
        run->multiplier++;
        run->multiplier_progress = 0;
        event_add(&run->events, EVENT_MULTIPLIER_UP, at, run->multiplier);
    }
}

void score_skim(world *game, int points, hl_point at) {
    run_state *run = &game->run;
    score_add(run, points * run->multiplier);
    event_add(&run->events, EVENT_SKIM, at, points * run->multiplier);
    multiplier_feed(game, points, at);

    int held = world_pulses_held(game);
    charge_add(game, points);
    if (world_pulses_held(game) > held) {
        event_add(&run->events, EVENT_CHARGED, at, 0);
    }
}

void score_pickup(world *game, shape_family family, hl_point at) {
    run_state *run = &game->run;
    if (family == FAMILY_GEM) {
        int points = GEM_POINTS * run->multiplier;
        score_add(run, points);
        run->multiplier_ticks = MULTIPLIER_HOLD_TICKS;
        event_add(&run->events, EVENT_GEM, at, points);
    } else if (family == FAMILY_CELL) {
        charge_add(game, PULSE_COST);
        event_add(&run->events, EVENT_CELL, at, 0);
    } else {
        run->shielded = true;
        event_add(&run->events, EVENT_SHIELD, at, 0);
    }
}

void score_tick(world *game) {
    run_state *run = &game->run;
    bool pay_day = run->tick % (TICKS_PER_SECOND / POINTS_PER_SECOND) == 0;
    score_add(run, pay_day ? 1 : 0);

    if (run->multiplier_ticks > 0 && --run->multiplier_ticks == 0) {
        run->multiplier_progress = 0;
        if (run->multiplier > 1) {
            run->multiplier--;
            run->multiplier_ticks = MULTIPLIER_HOLD_TICKS;
            event_add(&run->events, EVENT_MULTIPLIER_DOWN, box_center(world_ship_bounds(game)),
                      run->multiplier);
        }
    }
}
