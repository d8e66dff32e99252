#include "app/play/demo.h"

#include "app/platform/process.h"
#include "base/error.h"

enum { FLIGHT_TICKS = 150 * TICKS_PER_SECOND };

static void begin_flight(demo *self, game_setup setup) {
    game_start(self->game, setup);
    scene_reset(self->scene);
}

bool demo_start(demo *self, const game_kit *kit, game_setup setup, scene *shown) {
    *self = (demo){.game = game_create(kit), .scene = shown};
    if (self->game) {
        begin_flight(self, setup);
    }
    return self->game || error_out_of_memory();
}

void demo_release(demo *self) {
    pilot_destroy(self->autopilot);
    game_destroy(self->game);
    *self = (demo){0};
}

void demo_advance(demo *self, int64_t microseconds) {
    if (!self->autopilot) {
        self->autopilot = pilot_create(game_kit_of(self->game), PILOT_EXPERT);
    }
    if (!self->autopilot) {
        return;
    }
    pacer_add(&self->pace, microseconds, FULL_SPEED);
    while (pacer_take(&self->pace)) {
        game_tick(self->game, pilot_command(self->autopilot, self->game));
        game_view view = game_view_of(self->game);
        scene_observe(self->scene, &view);
        if (game_is_over(self->game) || view.tick >= FLIGHT_TICKS) {
            game_setup next = game_setup_of(self->game);
            next.seed++;
            begin_flight(self, next);
        }
    }
}

void demo_rest(demo *self) {
    pilot_destroy(self->autopilot);
    self->autopilot = NULL;
    process_release_memory();
}
