#include "app/demo.h"

#include "app/process.h"

enum { FLIGHT_TICKS = 150 * TICKS_PER_SECOND };

void demo_start(demo *self, uint64_t seed) {
    game_start(self->game, (game_setup){.seed = seed});
    scene_reset(self->stage);
}

void demo_advance(demo *self, int64_t microseconds) {
    if (!self->autopilot) {
        self->autopilot = pilot_create(self->game->shapes, PILOT_SKIMMER);
    }
    if (!self->autopilot) {
        return;
    }
    pacer_add(&self->pace, microseconds, FULL_SPEED);
    while (pacer_take(&self->pace)) {
        game_tick(self->game, pilot_command(self->autopilot, self->game));
        scene_observe(self->stage, self->game);
        if (game_is_over(self->game) || self->game->run.tick >= FLIGHT_TICKS) {
            demo_start(self, self->game->run.setup.seed + 1);
        }
    }
}

void demo_rest(demo *self) {
    pilot_destroy(self->autopilot);
    self->autopilot = NULL;
    process_release_memory();
}
