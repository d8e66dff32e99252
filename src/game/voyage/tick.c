#include "game/voyage/tick.h"

#include "game/voyage/assembly.h"
#include "game/voyage/bite.h"
#include "game/voyage/boss.h"
#include "game/voyage/course.h"
#include "game/voyage/cut.h"
#include "game/voyage/items.h"
#include "game/voyage/pieces.h"
#include "game/voyage/scoring.h"
#include "game/voyage/skimming.h"

void voyage_start(voyage *game, const game_setup *setup) {
    game->run = (voyage_run){
        .plan = setup->stage->plan,
        .seed = setup->seed,
        .ship = {.was = SHIP_HOME, .charge = MOST_CUTS * CUT_COST},
        .score = scoring_at_start(),
        .record = {.tally.best_multiplier = 1, .closest.gap = NO_GAP, .closest_shave = NO_GAP}};
    game->body_count = 0;
    helm_put(&game->run.ship.helm, SHIP_HOME);
    hull_begin(&game->hull, &game->shapes->ship);
    course_begin(game, setup->start == SECTOR_BOSS);
}

static void begin_tick(voyage_run *run, command input) {
    run->tick++;
    run->record.events.count = 0;
    run->record.counts = (tick_counts){0};
    run->record.closest.gap = NO_GAP;
    run->ship.flare_ticks -= run->ship.flare_ticks > 0;
    if (input.ghost) {
        run->score.ghosted = true;
        run->score.points = 0;
    }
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
    course_tick(game);
    boss_tick(game);
    assembly_burn(game);
    move_ship(game, input);
    pieces_move(game);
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
