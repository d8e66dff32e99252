#include "pilot/flight.h"

void flight_with_pilot(game_state *game, pilot *flying, uint64_t seed, int32_t ticks) {
    game_start(game, (game_setup){.seed = seed});
    while (!game->run.crashed && game->run.tick < ticks) {
        game_tick(game, pilot_command(flying, game));
    }
}

/* The ship is put in its seat, since a crash on the way there would prove nothing about it. */
void flight_in_seat(game_state *game, int seat, uint64_t seed, int32_t ticks) {
    int column = seat % 3 - 1;
    int row = seat / 3 - 1;
    game_start(game, (game_setup){.seed = seed});
    steering limits = ship_steering(game->shapes, (command){0});
    ship *sitter = &game->run.ship;
    if (column != 0) {
        sitter->position.x = column < 0 ? limits.lowest.x : limits.highest.x;
    }
    if (row != 0) {
        sitter->position.y = row < 0 ? limits.lowest.y : limits.highest.y;
    }
    while (!game->run.crashed && game->run.tick < ticks) {
        game_tick(game, (command){0});
    }
}

const char *flight_seat_name(int seat) {
    static const char *const NAMES[SEAT_COUNT] = {
        "top left",   "top edge",    "top right",   "left edge",   "pressing nothing",
        "right edge", "bottom left", "bottom edge", "bottom right"};
    return NAMES[seat];
}
