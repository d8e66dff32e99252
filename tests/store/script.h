/* Seeded input for tests that need a run, whatever it scores. */
#ifndef TESTS_STORE_SCRIPT_H
#define TESTS_STORE_SCRIPT_H

#include "store/replays/replay.h"

uint32_t script_random(uint64_t *state, uint32_t below);

/* Any tilt, with Focus and Pulse now and then. */
command script_command(uint64_t *state);

/* A ghost's run, which no rock can cut short. Each command is held for `hold` ticks. */
void script_record(replay *recording, game_state *game, uint64_t seed, int32_t ticks, int hold);

#endif
