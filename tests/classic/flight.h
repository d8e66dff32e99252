/* Whole runs without a window, flown by a pilot or by a hand that holds one direction. */
#ifndef TESTS_CLASSIC_FLIGHT_H
#define TESTS_CLASSIC_FLIGHT_H

#include "game/pilot.h"

enum { MINUTE = 60 * TICKS_PER_SECOND, SEAT_COUNT = 9 };

/* Both start a run and play it until the crash or until `ticks`; the game holds the outcome. */
void flight_with_pilot(game_state *game, pilot *flying, uint64_t seed, int32_t ticks);
void flight_in_seat(game_state *game, int seat, uint64_t seed, int32_t ticks);

/* The name of the image that ended the run. */
const char *flight_killer(const game_state *game);

/* The seats are the starting place, the four edges and the four corners. */
const char *flight_seat_name(int seat);

#endif
