#include "classic/flight.h"

#include "game/catalog.h"
#include "game/classic/world.h"

void flight_with_pilot(game_state *game, pilot *flying, uint64_t seed, int32_t ticks) {
    game_start(game, (game_setup){.stage = catalog_classic(), .seed = seed});
    while (!game_is_over(game) && game_ticks(game) < ticks) {
        game_tick(game, pilot_command(flying, game));
    }
}

/* The ship is put in its seat, since a crash on the way there would prove nothing about it. */
void flight_in_seat(game_state *game, int seat, uint64_t seed, int32_t ticks) {
    int column = seat % 3 - 1;
    int row = seat / 3 - 1;
    game_start(game, (game_setup){.stage = catalog_classic(), .seed = seed});
    world *inside = game_world(game);
    hl_box hull = hl_mask_bounds(inside->shapes->ship->frames[0]);
    ship *sitter = &inside->run.ship;
    if (column != 0) {
        sitter->position.x =
            column < 0 ? -hull.x * SUBPIXELS : (FIELD_WIDTH - hull.x - hull.w + 1) * SUBPIXELS - 1;
    }
    if (row != 0) {
        sitter->position.y = row < 0 ? (FIELD_TOP - hull.y) * SUBPIXELS
                                     : (FIELD_HEIGHT - hull.y - hull.h + 1) * SUBPIXELS - 1;
    }
    while (!game_is_over(game) && game_ticks(game) < ticks) {
        game_tick(game, (command){0});
    }
}

const char *flight_killer(const game_state *game) {
    const world *inside = game_world(game);
    return inside->hazards[inside->run.crash.hazard].state.shape->rule->name;
}

const char *flight_seat_name(int seat) {
    static const char *const NAMES[SEAT_COUNT] = {
        "top left",   "top edge",    "top right",   "left edge",   "pressing nothing",
        "right edge", "bottom left", "bottom edge", "bottom right"};
    return NAMES[seat];
}
