#include "game/voyage/invariants.h"

#include "game/voyage/scoring.h"

#define REQUIRE(condition) \
    if (!(condition)) {    \
        return #condition; \
    }

static bool holds_all_of(const hl_mask *outer, const hl_mask *inner) {
    return hl_overlap_area(outer, ORIGIN, inner, ORIGIN) == hl_mask_count(inner);
}

static const char *check_ship(const voyage *game) {
    const ship_shape *ship = game->hull.ship;
    REQUIRE(holds_all_of(game->hull.mask, ship->core))
    REQUIRE(holds_all_of(ship->limit ? ship->limit : ship->whole, game->hull.mask))
    REQUIRE(box_holds(game->hull.range, voyage_core(game)))
    REQUIRE(game->run.ship.charge >= 0)
    REQUIRE(cuts_held(game) <= most_cuts(game) || game->run.end == END_CRASHED)
    REQUIRE(game->run.score.multiplier >= 1)
    REQUIRE(game->run.score.points >= game->run.score.before_world)
    return NULL;
}

static const char *check_body(const voyage *game, const body *self) {
    hl_box turned = hl_box_moved(hl_mask_bounds(self->turned), body_at(self));
    REQUIRE(self->id > 0 && self->id <= game->run.next_id && voyage_body(game, self->id) == self)
    REQUIRE(self->mass == hl_mask_count(self->mask))
    REQUIRE(turned.w == 0 || (turned.x == self->bounds.x && turned.y == self->bounds.y))
    REQUIRE(self->hold != HOLD_LOOSE || (self->mass > 0 && self->inertia > 0))
    bool gives_way = self->hold == HOLD_LOOSE && !self->material->bursts;
    for (const body *heavier = voyage_first_solid(game); gives_way && heavier < self; heavier++) {
        REQUIRE(heavier->is_gone || heavier->material->bursts || !bodies_overlap(self, heavier))
    }
    return NULL;
}

const char *voyage_broken_invariant(const voyage *game) {
    const char *broken = check_ship(game);
    EACH_BODY(each, game) {
        broken = broken || each->is_gone ? broken : check_body(game, each);
    }
    return broken;
}
