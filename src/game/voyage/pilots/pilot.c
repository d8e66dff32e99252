#include "game/voyage/pilots/pilot.h"

#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "game/voyage/maps/trial.h"
#include "game/voyage/pilots/router.h"
#include "game/voyage/pilots/tactics.h"
#include "game/voyage/scoring.h"
#include "game/voyage/ship/landing.h"

enum {
    HELD_LEGS = HOLD_TICKS / LEG_TICKS,
    BOSS_URGENCY = 2,
    SAFE_LANDING_LEGS = 14,
    WIDEST_SEARCH_LEGS = 16,  /* only a hit that comes sooner is worth the widest search */
    RIGHTMOST_LANDING = 480,  /* further on, a Cut for points leaves too little warning */
    FLUSTERED_TICKS = SECOND, /* after a late press, before it can think of another */
    WIDEST_RETREAT = 50,
    NO_MOVE = -1,
};

struct voyage_pilot {
    const pilot_profile *style;
    const shape_set *shapes; /* whose hulls it plans for: a benchmark lends it smaller ones */
    router *finder;
    sketch paper;
    route flying;
    int32_t planned_at;
    int32_t expected_tick; /* any other means that the game has jumped or begun anew */
    uint64_t random;
    int keys;          /* the move that the hands are making */
    int32_t keys_from; /* the first tick at which that can change */
    int lag;           /* for which it has yet to lag behind the plan */
    int32_t press_at;  /* the tick at which slow hands will press Cut, or last did */
    int press_move;    /* and the way that they will steer then, or NO_MOVE for as they are */
};

voyage_pilot *voyage_pilot_create(const shape_set *shapes, pilot_style style) {
    voyage_pilot *self = malloc(sizeof *self);
    if (!self) {
        return NULL;
    }
    *self = (voyage_pilot){.style = profile_of(style),
                           .shapes = shapes,
                           .finder = router_create(profile_of(style)),
                           .paper = {mask_with_room(shapes->room), mask_with_room(shapes->room)},
                           .expected_tick = -1};
    if (!self->finder || !self->paper.rock || !self->paper.kerf) {
        voyage_pilot_destroy(self);
        return NULL;
    }
    return self;
}

void voyage_pilot_destroy(voyage_pilot *self) {
    router_destroy(self->finder);
    hl_mask_destroy(self->paper.rock);
    hl_mask_destroy(self->paper.kerf);
    free(self);
}

static route_request request_from(const voyage *game, ship_motion start) {
    route_request wanted = {.start = start};
    wanted.urgency = tactics_station(game, &wanted.station) ? BOSS_URGENCY : 0;
    return wanted;
}

static void hold_after_cut(route_request *wanted, int move) {
    wanted->held_legs = HELD_LEGS;
    memset(wanted->earlier.moves, move, HELD_LEGS);
}

static void replan(voyage_pilot *self, const voyage *game, int legs_flown) {
    route_request wanted = request_from(game, game->run.ship.motion);
    memcpy(wanted.earlier.moves, self->flying.moves + legs_flown, MOST_LEGS - legs_flown);
    if (game->run.tick == self->press_at + 1) {
        hold_after_cut(&wanted, self->keys);
    }
    for (; wanted.effort < self->style->efforts; wanted.effort++) {
        wanted.earlier = router_find(self->finder, game, &wanted);
        int enough = wanted.effort == 0 ? self->style->horizon_legs : WIDEST_SEARCH_LEGS;
        /* A narrow search takes backing away for safety, even in a dead end. */
        bool backs_away = self->style->retreat_cost > 0 && wanted.effort == 0 &&
                          wanted.earlier.retreat > WIDEST_RETREAT;
        if (wanted.earlier.safe_legs >= enough && !backs_away) {
            break;
        }
    }
    self->flying = wanted.earlier;
    self->planned_at = game->run.tick;
}

static int safe_legs_after(voyage_pilot *self, const voyage *game, const cut_view *cut, int move) {
    ship_motion landed = {.velocity = game->run.ship.motion.velocity};
    ship_motion_put(&landed, cut->landing.at);
    route_request wanted = request_from(game, landed);
    hold_after_cut(&wanted, move);
    return router_find(self->finder, game, &wanted).safe_legs;
}

/* The direction whose landing leaves the longest way on, if that beats staying. */
static int find_escape(voyage_pilot *self, const voyage *game) {
    int best = NO_MOVE;
    int longest = self->flying.safe_legs + 1;
    for (int move = 1; move <= DIRECTION_COUNT && longest < self->style->horizon_legs; move++) {
        cut_view cut = landing_find(game, command_of_move(move));
        int legs =
            cut.landing.kind == LANDING_IN_ROCK ? 0 : safe_legs_after(self, game, &cut, move);
        if (legs > longest) {
            longest = legs;
            best = move;
        }
    }
    return best;
}

/* It keeps its last charge for an escape or a boss, and asks more of the one before. In the Deep a
 * hull that has lost its chips needs new ones more than it needs an escape. */
static int least_worth(const voyage_pilot *self, const voyage *game) {
    bool is_starving =
        voyage_is_deep(game) && hl_mask_count(game->hull.mask) <= game->hull.ship->area;
    int spare = !self->style->is_greedy ? 0 : is_starving ? MOST_CUTS : cuts_held(game) - 1;
    return spare == 0 ? WORTH_ANY_CUT : WORTH_A_SPARE_CUT * int_max(MOST_CUTS - spare, 1);
}

static int find_strike(voyage_pilot *self, const voyage *game) {
    int best = NO_MOVE;
    int most = least_worth(self, game);
    for (int move = 1; move <= DIRECTION_COUNT; move++) {
        cut_view cut = landing_find(game, command_of_move(move));
        int worth = tactics_worth(game, &cut, self->paper);
        bool is_wise = worth >= WORTH_ANY_CUT || cut.landing.at.x <= RIGHTMOST_LANDING;
        if (worth >= most && is_wise &&
            safe_legs_after(self, game, &cut, move) >= SAFE_LANDING_LEGS) {
            most = worth + 1;
            best = move;
        }
    }
    return best;
}

static void press_when_able(voyage_pilot *self, const voyage *game, int move) {
    self->press_at =
        game->run.tick + profile_reaction_legs(self->style, game->run.level->pace) * LEG_TICKS;
    self->press_move = move;
}

static void consider_cutting(voyage_pilot *self, const voyage *game, command held) {
    const pilot_profile *style = self->style;
    int pause = style->reaction_legs > 0 ? FLUSTERED_TICKS : FREE_FLIGHT_TICKS;
    if (cuts_held(game) == 0 || game->run.tick < self->press_at + pause) {
        return;
    }
    int move = self->flying.safe_legs < style->escape_legs ? find_escape(self, game) : NO_MOVE;
    if (move == NO_MOVE && (style->is_greedy || game->run.act == ACT_BOSS)) {
        move = find_strike(self, game);
    }
    if (move != NO_MOVE || router_foresees_hit(self->finder, game, held, style->alarm_legs)) {
        press_when_able(self, game, move);
    }
}

/* What the hands make of the move that is meant. The world stands still while a Cut is aimed, so
 * aiming takes no tick, but the hand is still on that direction afterwards. */
static int move_hands(voyage_pilot *self, int32_t tick, int meant) {
    const bool presses = tick == self->press_at;
    if (presses) {
        self->keys = self->press_move != NO_MOVE ? self->press_move : self->keys;
        self->keys_from = tick + 1 + HOLD_TICKS;
    } else if (meant != self->keys && self->lag-- <= 0 && tick >= self->keys_from) {
        self->keys = meant;
        self->keys_from = self->style->has_keys ? tick + KEY_TICKS : tick;
        self->lag = self->style->has_keys ? random_between(&self->random, 0, KEY_LAG) : 0;
    }
    return self->keys;
}

static void keep_up(voyage_pilot *self, const voyage *game) {
    int32_t tick = game->run.tick;
    if (voyage_is_deep(game)) {
        router_fit(self->finder, game->hull.mask, game->hull.ship->middle);
    } else if (tick != self->expected_tick) {
        const ship_shape *ship = &self->shapes->ships[game->hull.ship->plan - SHIP_PLANS];
        router_fit(self->finder, ship->whole, ship->middle);
    }
    if (tick != self->expected_tick) {
        self->random = ~game->run.seed;
        self->press_at = self->keys_from = tick - FLUSTERED_TICKS;
        self->keys = self->lag = 0;
        replan(self, game, MOST_LEGS);
    } else if (tick == self->press_at + 1) {
        replan(self, game, MOST_LEGS);
    } else if (tick - self->planned_at == self->style->replan_legs * LEG_TICKS) {
        replan(self, game, self->style->replan_legs);
    }
    self->expected_tick = tick + 1;
}

command voyage_pilot_command(voyage_pilot *self, const voyage *game) {
    if (trial_awaited(game) != DRILL_NONE) {
        return tactics_for_lesson(game, trial_awaited(game));
    }
    keep_up(self, game);
    int flown = game->run.tick - self->planned_at;
    int move = self->flying.moves[flown / LEG_TICKS];
    if (flown % LEG_TICKS == 0) {
        consider_cutting(self, game, command_of_move(move));
    }
    command made = command_of_move(move_hands(self, game->run.tick, move));
    made.fire = game->run.tick == self->press_at;
    return made;
}
