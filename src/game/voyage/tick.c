#include "game/voyage/tick.h"

#include "game/voyage/assembly.h"
#include "game/voyage/beams.h"
#include "game/voyage/bite.h"
#include "game/voyage/charts/trial.h"
#include "game/voyage/course.h"
#include "game/voyage/cracks.h"
#include "game/voyage/cut.h"
#include "game/voyage/ground.h"
#include "game/voyage/growth.h"
#include "game/voyage/items.h"
#include "game/voyage/journey.h"
#include "game/voyage/meteors.h"
#include "game/voyage/motion.h"
#include "game/voyage/pieces.h"
#include "game/voyage/scoring.h"
#include "game/voyage/skimming.h"

void voyage_start(voyage *game, const game_setup *setup) {
    game->run = (voyage_run){
        .itinerary = setup->stage->plan,
        .level = &LEVEL_PLANS[setup->level],
        .chart = setup->chart,
        .seed = setup->seed,
        .ship.was = SHIP_HOME,
        .record = {.tally.best_multiplier = 1, .closest.gap = NO_GAP, .closest_shave = NO_GAP}};
    game->body_count = 0;
    helm_put(&game->run.ship.helm, SHIP_HOME);
    hull_begin(&game->hull, &game->shapes->ships[setup->ship]);
    if (setup->chart) {
        trial_begin(game);
    } else {
        journey_begin(game, setup->start);
    }
}

static void begin_tick(voyage_run *run, command input) {
    run->tick++;
    run->record.events.count = 0;
    run->record.counts = (tick_counts){0};
    run->ship.flare_ticks -= run->ship.flare_ticks > 0;
    if (input.ghost) {
        run->score.ghosted = true;
        run->score.points = run->score.before_world = 0;
    }
}

static void bring_on_field(voyage *game) {
    if (game->run.chart) {
        trial_tick(game);
        return;
    }
    journey_tick(game);
    course_tick(game);
    meteors_tick(game);
}

static void move_ship(voyage *game, command input) {
    thrust wanted = thrust_of(input);
    game->run.ship.was = voyage_core(game);
    helm_move(&game->run.ship.helm, &wanted, game->hull.ship->range);
}

game_end voyage_tick(voyage *game, command input) {
    begin_tick(&game->run, input);
    if (input.fire && !game->run.last_command.fire) {
        cut_fire(game, input);
    }
    bring_on_field(game);
    game->run.record.closest.gap = NO_GAP; /* a drill has had its look at the last tick's */
    assembly_burn(game);
    cracks_tick(game);
    beams_burn(game);
    motion_tick(game);
    move_ship(game, input);
    pieces_move(game);
    ground_follow(game);
    growth_tick(game);
    pieces_settle(game);
    if (bite_tick(game, input.ghost)) {
        pieces_settle(game);
    }
    if (game->run.end != END_CRASHED) {
        skimming_tick(game);
        items_tick(game);
        scoring_tick(game);
    }
    game->run.last_command = input;
    return game->run.end;
}
