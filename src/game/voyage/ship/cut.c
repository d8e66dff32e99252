#include "game/voyage/ship/cut.h"

#include "game/voyage/bodies/attachments.h"
#include "game/voyage/bodies/cracks.h"
#include "game/voyage/deep/chips.h"
#include "game/voyage/scoring.h"
#include "game/voyage/ship/landing.h"

/* The stretch of the line that lies between the body's first and last pixels on it. */
static blow stretch_within(const body *rock, blow kerf) {
    hl_hit in;
    hl_hit out;
    if (hl_ray(kerf.from, kerf.to, rock->turned, body_at(rock), &in) &&
        hl_ray(kerf.to, kerf.from, rock->turned, body_at(rock), &out)) {
        kerf.from = in.pixel;
        kerf.to = out.pixel;
    } else {
        kerf.from = kerf.to = nearest_on_line(kerf.from, kerf.to, box_center(rock->bounds));
    }
    return kerf;
}

/* The best is the one that paid most before any multiplier. The ending shows its halves. */
static void keep_if_best(voyage *game, const body *larger, int first_new, damage done) {
    best_cut_view *best = &game->run.record.best_cut;
    int share = split_share(done.smaller, done.larger);
    bool is_better = split_worth(done.smaller, share) > split_worth(best->area, best->share);
    for (int i = first_new; is_better && larger->script && i < game->body_count; i++) {
        if (game->bodies[i].mass == done.smaller) {
            *best =
                (best_cut_view){game->run.plan->theme.title, .area = done.smaller, .share = share};
            body_copy(&game->halves[0], larger);
            body_copy(&game->halves[1], &game->bodies[i]);
        }
    }
}

static void slice(voyage *game, body *rock, blow kerf) {
    assert(!rock->material->is_hard);
    blow within = stretch_within(rock, kerf);
    if (rock->material->burns) {
        attachments_light(game, rock, within.from);
        return;
    }
    bool counts = scoring_counts_split(game, rock);
    rock->first_cut = rock->first_cut > 0 ? rock->first_cut : game->run.tick;
    hl_point middle = {(within.from.x + within.to.x) / 2, (within.from.y + within.to.y) / 2};
    if (rock->material->snaps) {
        fracture_crumble(game, rock, true);
        scoring_split(game, rock->mass, 0, middle, counts);
        chips_throw(game, rock, middle);
        return;
    }
    int first_new = game->body_count;
    damage done = fracture_strike(game, rock, kerf);
    voyage_tell(game,
                (game_event){
                    .kind = EVENT_KERF, .at = within.from, .area = done.lost, .toward = within.to});
    if (done.smaller > 0) {
        scoring_split(game, done.smaller, done.larger, middle, counts);
        keep_if_best(game, rock, first_new, done);
        chips_throw(game, &game->bodies[first_new], middle);
    }
    if (rock->material->cracks) {
        cracks_begin(game, within);
    }
}

/* The pieces that it makes are not struck again. */
static void slice_all(voyage *game, blow tool) {
    const body *end = game->bodies + game->body_count;
    for (body *rock = voyage_first_solid(game); rock < end; rock++) {
        if (!rock->material->is_hard && fracture_reaches(game, rock, tool)) {
            slice(game, rock, tool);
        }
    }
}

static void land(voyage *game, const cut_view *cut) {
    assert(cut->landing.kind != LANDING_NONE);
    ship_state *ship = &game->run.ship;
    ship_motion_put(&ship->motion, cut->landing.at);
    ship->motion.knock = (vector){0, 0};
    ship->flare_ticks = int_max(ship->flare_ticks, FREE_FLIGHT_TICKS + 1);
    if (cut->landing.kind == LANDING_IN_ROCK) {
        voyage_tell(game,
                    (game_event){.kind = EVENT_CHAMBER, .at = cut->to, .value = CHAMBER_RADIUS});
        slice_all(game, blow_of_disc(cut->to, CHAMBER_RADIUS, true));
    } else if (cut->landing.kind == LANDING_SHORT && !cut->reaches_seam) {
        voyage_tell(game, (game_event){.kind = EVENT_CLANG, .at = cut->to});
    }
}

void cut_fire(voyage *game, command input) {
    if (cuts_held(game) == 0) {
        voyage_tell(game, (game_event){.kind = EVENT_PULSE_EMPTY,
                                       .at = voyage_core(game),
                                       .value = most_cuts(game)});
        return;
    }
    cut_view *cut = &game->run.deeds.cut;
    *cut = landing_find(game, input);
    cut->tick = game->run.tick;
    game->run.ship.charge -= CUT_COST;
    game->run.deeds.cuts++;
    voyage_tell(game, (game_event){.kind = EVENT_CUT, .at = cut->from, .toward = cut->landing.at});
    attachments_note_holds(game);
    slice_all(game, (blow){cut->from, cut->to, KERF, true});
    land(game, cut);
    attachments_shed(game, true);
}
