#include <stdio.h>
#include <stdlib.h>

#include "bench/game/reports.h"
#include "classic/flight.h"
#include "game/catalog.h"
#include "render/scene.h"

enum { SEED = 1, RUN_TICKS = 4 * MINUTE, TICKS_PER_FRAME = 2, ROUNDS = 5, BUSIEST_REPEATS = 2000 };

/* The autopilot's run, with Pulse fired whenever it is charged and beside rock. Skimming all the
 * while, it is as much work as a player can make. Returns its length. */
static int record_run(game_state *game, command *commands) {
    pilot *flying = required(pilot_create(game_kit_of(game), PILOT_EXPERT));
    game_start(game, (game_setup){.stage = catalog_classic(), .seed = SEED});
    while (!game_is_over(game) && game_ticks(game) < RUN_TICKS) {
        command next = pilot_command(flying, game);
        game_view view = game_view_of(game);
        next.fire = charges_held(&view.charge) > 0 && view.closest.gap != NO_GAP;
        commands[game_ticks(game)] = next;
        game_tick(game, next);
    }
    pilot_destroy(flying);
    return game_ticks(game);
}

static void report_simulation(game_state *game, const command *commands, int ticks) {
    double times[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        double start = milliseconds_now();
        game_start(game, (game_setup){.stage = catalog_classic(), .seed = SEED});
        for (int tick = 0; tick < ticks; tick++) {
            game_tick(game, commands[tick]);
        }
        times[round] = milliseconds_now() - start;
    }
    printf("Simulation, %d s with %d Pulses: %.0f times real time (goal: 500)\n",
           ticks / TICKS_PER_SECOND, game_view_of(game).charge.fired,
           1000.0 * ticks / TICKS_PER_SECOND / percentile(times, ROUNDS, 50));
}

typedef struct studio {
    game_state *game;
    scene *scene;
    canvas *frame;
    scene_options options;
} studio;

static void studio_advance(studio *self, const command *commands, int to_tick) {
    if (game_ticks(self->game) > to_tick) {
        game_start(self->game, (game_setup){.stage = catalog_classic(), .seed = SEED});
        scene_reset(self->scene);
    }
    while (game_ticks(self->game) < to_tick) {
        game_tick(self->game, commands[game_ticks(self->game)]);
        game_view view = game_view_of(self->game);
        scene_observe(self->scene, &view);
    }
}

static double studio_time_frame(studio *self) {
    double start = milliseconds_now();
    scene_draw(self->scene, self->frame, self->game, &self->options);
    return milliseconds_now() - start;
}

static void report_composing(studio *self, const command *commands, int ticks) {
    int frames = ticks / TICKS_PER_FRAME;
    double *times = required(calloc(frames + BUSIEST_REPEATS, sizeof *times));
    int busiest = 0;
    double longest = 0;
    for (int i = 0; i < frames; i++) {
        studio_advance(self, commands, i * TICKS_PER_FRAME);
        times[i] = studio_time_frame(self);
        /* Timed twice, so that an interruption is not taken for a busy frame. */
        double again = times[i] > longest ? studio_time_frame(self) : 0;
        if (again > longest) {
            longest = SDL_min(again, times[i]);
            busiest = i * TICKS_PER_FRAME;
        }
    }
    double median = percentile(times, frames, 50);
    double whole_run = percentile(times, frames, 99);
    studio_advance(self, commands, busiest);
    for (int i = 0; i < BUSIEST_REPEATS; i++) {
        times[i] = studio_time_frame(self);
    }
    printf("Composing, F1 %s: median %.2f ms; 99th percentile %.2f ms over the run, %.2f ms on its "
           "busiest frame (goal: 2)\n",
           self->options.debug ? "on" : "off", median, whole_run,
           percentile(times, BUSIEST_REPEATS, 99));
    free(times);
}

void report_speed(const art *pictures) {
    font *face = required(font_load(NULL));
    command *commands = required(calloc(RUN_TICKS, sizeof *commands));
    studio set = {.game = required(game_create(art_kit(pictures))),
                  .scene = required(scene_create(face)),
                  .frame = required(canvas_create(FRAME_WIDTH, FRAME_HEIGHT)),
                  .options = {.hud = true, .shake = true}};
    int ticks = record_run(set.game, commands);
    report_simulation(set.game, commands, ticks);
    report_composing(&set, commands, ticks);
    set.options.debug = true;
    report_composing(&set, commands, ticks);

    canvas_destroy(set.frame);
    scene_destroy(set.scene);
    game_destroy(set.game);
    free(commands);
    font_destroy(face);
}
