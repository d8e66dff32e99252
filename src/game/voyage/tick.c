#include "game/voyage/tick.h"

#include "game/voyage/bodies/attachments.h"
#include "game/voyage/bodies/beams.h"
#include "game/voyage/bodies/cracks.h"
#include "game/voyage/bodies/growth.h"
#include "game/voyage/bodies/items.h"
#include "game/voyage/bodies/motion.h"
#include "game/voyage/bodies/pieces.h"
#include "game/voyage/deep/chips.h"
#include "game/voyage/deep/descent.h"
#include "game/voyage/field/ground.h"
#include "game/voyage/field/journey.h"
#include "game/voyage/field/placing.h"
#include "game/voyage/field/spawner.h"
#include "game/voyage/invariants.h"
#include "game/voyage/maps/trial.h"
#include "game/voyage/scoring.h"
#include "game/voyage/ship/bite.h"
#include "game/voyage/ship/cut.h"
#include "game/voyage/ship/iron.h"
#include "game/voyage/ship/skimming.h"

void voyage_start(voyage *game, const game_setup *setup) {
    assert(setup->ship >= 0 && setup->ship < SHIP_COUNT);
    game->run = (voyage_run){
        .itinerary = setup->stage->plan,
        .edition = &EDITIONS[EDITION_COUNT - 1 - setup->editions_back],
        .level = &LEVEL_PLANS[setup->level],
        .map = setup->map,
        .seed = setup->seed,
        .ship.was = SHIP_HOME,
        .deeds = {.tally.best_multiplier = 1, .closest.gap = NO_GAP, .closest_shave = NO_GAP}};
    game->body_count = game->chip_count = 0;
    ship_motion_put(&game->run.ship.motion, SHIP_HOME);
    bool is_deep = !setup->map && journey_is_deep(game->run.itinerary, setup->seed);
    hull_begin(&game->hull,
               (is_deep ? game->shapes->deep_ships : game->shapes->ships) + setup->ship);
    if (setup->map) {
        trial_begin(game, setup->start * MAP_SECTOR_WIDTH);
    } else if (is_deep) {
        descent_begin(game);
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
    if (game->run.map) {
        trial_tick(game);
        return;
    }
    (voyage_is_deep(game) ? descent_tick : journey_tick)(game);
    spawner_advance(game);
    meteors_tick(game);
    collapse_tick(game);
}

static void move_ship(voyage *game, command input) {
    thrust wanted = thrust_of(input);
    game->run.ship.was = voyage_core(game);
    ship_motion_move(&game->run.ship.motion, &wanted, game->hull.range);
}

static void warn_of_crush(voyage *game) {
    enum { ALARM_TICKS = SECOND / 4 };
    run_record *record = &game->run.record;
    bool was_warned = record->crush.x != 0 || record->crush.y != 0;
    record->crush = ORIGIN;
    if (iron_is_closing_in(game, &record->crush) &&
        (!was_warned || game->run.tick % ALARM_TICKS == 0)) {
        voyage_tell(game, (game_event){.kind = EVENT_CRUSH_WARNING,
                                       .at = voyage_core(game),
                                       .toward = record->crush});
    }
}

game_end voyage_tick(voyage *game, command input) {
    assert(game->run.end == END_NONE);
    begin_tick(&game->run, input);
    if (input.fire && !game->run.last_command.fire) {
        cut_fire(game, input);
    }
    bring_on_field(game);
    game->run.deeds.closest.gap = NO_GAP; /* a drill has had its look at the last tick's */
    attachments_burn(game);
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
        chips_tick(game);
        scoring_tick(game);
        warn_of_crush(game);
    }
    game->run.last_command = input;
#ifdef HAIRLINE_COSTLY_CHECKS
    assert(!voyage_broken_invariant(game));
#endif
    return game->run.end;
}
