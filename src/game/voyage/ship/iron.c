#include "game/voyage/ship/iron.h"

enum {
    FURTHEST_CARRY = 5, /* no point of any iron moves further in a tick */
    FURTHEST_PUSH = 24,
    FURTHEST_SQUEEZE = 64,
    SQUEEZED_FLARE_TICKS = SECOND / 4,
    CLOSING_TICKS = 3 * SECOND / 2,
    NEAR_EDGE = 100,
};

static bool hull_overlaps(const voyage *game, hl_point core, const body *rock) {
    return hl_overlaps(game->hull.mask, voyage_hull_at(game, core), rock->turned, body_at(rock));
}

/* On its way from before the tick to there, as the rock saw it. */
static bool core_meets(const voyage *game, hl_point core, const body *rock, hl_hit *hit) {
    hl_point from = point_add(game->run.ship.was, point_subtract(body_center(rock), rock->was));
    return hl_sweep(game->hull.ship->core, voyage_hull_at(game, from), voyage_hull_at(game, core),
                    rock->turned, body_at(rock), hit);
}

static bool can_be_carried_to(const voyage *game, hl_point core) {
    hl_box near = box_about(core, game->hull.radius + 2 * FURTHEST_CARRY);
    EACH_SOLID(rock, game) {
        if (rock->material->is_hard && boxes_meet(near, rock->bounds) &&
            (hull_overlaps(game, core, rock) || core_meets(game, core, rock, NULL))) {
            return false;
        }
    }
    return box_holds(game->hull.range, core);
}

/* The nearest to where the ship was. */
static bool find_room(const voyage *game, hl_point *room) {
    enum { SIDE = 2 * FURTHEST_CARRY + 1 };
    int least = INT32_MAX;
    for (int i = 0; i < SIDE * SIDE; i++) {
        hl_point by = {i % SIDE - FURTHEST_CARRY, i / SIDE - FURTHEST_CARRY};
        if (point_squared(by) < least &&
            can_be_carried_to(game, point_add(game->run.ship.was, by))) {
            least = point_squared(by);
            *room = point_add(game->run.ship.was, by);
        }
    }
    return least < INT32_MAX;
}

/* A pixel at a time along either axis, so that it slides along what it cannot enter. */
static hl_point creep(const voyage *game, hl_point at, hl_point way) {
    while (way.x != 0 || way.y != 0) {
        bool is_across = abs(way.x) >= abs(way.y);
        hl_point step = {is_across ? int_clamp(way.x, -1, 1) : 0,
                         is_across ? 0 : int_clamp(way.y, -1, 1)};
        way = point_subtract(way, step);
        at = can_be_carried_to(game, point_add(at, step)) ? point_add(at, step) : at;
    }
    return at;
}

bool iron_make_way(voyage *game) {
    ship_state *ship = &game->run.ship;
    const hl_point wanted = voyage_core(game);
    hl_point room = ship->was;
    bool has_room = find_room(game, &room);
    hl_point reached = has_room ? creep(game, room, point_subtract(wanted, ship->was)) : room;
    ship_motion_shift(&ship->motion, vector_from_pixel(point_subtract(reached, wanted)),
                      game->hull.range);
    return has_room;
}

const body *iron_on_core(const voyage *game, hl_point *pixel) {
    EACH_SOLID(rock, game) {
        hl_hit hit;
        if (rock->material->is_hard && core_meets(game, voyage_core(game), rock, &hit)) {
            *pixel = hit.pixel;
            return rock;
        }
    }
    return NULL;
}

/* ---- In the first edition ------------------------------------------------------------------- */

/* The shortest straight move that frees the hull and keeps it on screen, or else (0, 0). */
static hl_point way_out(const voyage *game, const body *rock) {
    static const hl_point WAYS[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (int i = 0; i < 4 * FURTHEST_SQUEEZE; i++) {
        hl_point move = {WAYS[i % 4].x * (i / 4 + 1), WAYS[i % 4].y * (i / 4 + 1)};
        hl_point core = point_add(voyage_core(game), move);
        if (box_holds(game->hull.range, core) && !hull_overlaps(game, core, rock)) {
            return move;
        }
    }
    return ORIGIN;
}

void iron_squeeze_out(voyage *game, const body *rock) {
    ship_state *ship = &game->run.ship;
    hl_point push = {0, 0};
    hl_separation(game->hull.mask, voyage_hull_at(game, voyage_core(game)), rock->turned,
                  body_at(rock), FURTHEST_PUSH, &push);
    ship_motion_shift(&ship->motion, vector_from_pixel(push), game->hull.range);
    if (hull_overlaps(game, voyage_core(game), rock)) {
        ship_motion_shift(&ship->motion, vector_from_pixel(way_out(game, rock)), game->hull.range);
        ship->flare_ticks = int_max(ship->flare_ticks, SQUEEZED_FLARE_TICKS);
    }
}

/* ---- The warning ---------------------------------------------------------------------------- */

/* Where a ship that the rock pushed all the way would meet the edge, as a move. */
static hl_point way_to_edge(const voyage *game, vector velocity) {
    hl_box range = game->hull.range;
    hl_point core = voyage_core(game);
    return abs(velocity.x) >= abs(velocity.y)
               ? (hl_point){range.x + (velocity.x > 0 ? range.w - 1 : 0) - core.x, 0}
               : (hl_point){0, range.y + (velocity.y > 0 ? range.h - 1 : 0) - core.y};
}

bool iron_is_closing_in(const voyage *game, hl_point *pushed) {
    hl_point at = voyage_hull_at(game, voyage_core(game));
    EACH_SOLID(rock, game) {
        hl_point travel = vector_pixel(vector_scaled(rock->velocity, CLOSING_TICKS, 1));
        hl_point to_edge = way_to_edge(game, rock->velocity);
        hl_point before_edge = point_subtract(travel, to_edge);
        if (rock->material->is_hard && rock->hold != HOLD_LOOSE &&
            point_length(to_edge) <= NEAR_EDGE && point_squared(travel) > point_squared(to_edge) &&
            hl_sweep(game->hull.mask, at, point_subtract(at, before_edge), rock->turned,
                     body_at(rock), NULL)) {
            *pushed = travel;
            return true;
        }
    }
    return false;
}
