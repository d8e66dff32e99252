#include "script.h"
#include "game/catalog.h"

uint32_t script_random(uint64_t *state, uint32_t below) {
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(*state >> 33) % below;
}

command script_command(uint64_t *state) {
    command made = {0};
    made.x = (int8_t)((int)script_random(state, 2 * COMMAND_FULL_TILT + 1) - COMMAND_FULL_TILT);
    made.y = (int8_t)((int)script_random(state, 2 * COMMAND_FULL_TILT + 1) - COMMAND_FULL_TILT);
    made.focus = script_random(state, 4) == 0;
    made.fire = script_random(state, 8) == 0;
    return made;
}

void script_record(replay *recording, game_state *game, uint64_t seed, int32_t ticks, int hold) {
    uint64_t state = seed;
    command held = {0};
    game_start(game, (game_setup){.stage = catalog_classic(), .seed = seed});
    replay_begin(recording, game, RANKING_TOP_TEN);
    for (int32_t tick = 0; tick < ticks; tick++) {
        held = tick % hold == 0 ? script_command(&state) : held;
        held.ghost = true;
        replay_record_tick(recording, game, held);
    }
    replay_finish(recording, game);
}
