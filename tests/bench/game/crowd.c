/* The Voyage's speed with a hundred pieces on screen. */
#include <stdio.h>
#include <stdlib.h>

#include "bench/game/reports.h"
#include "game/voyage/scoring.h"
#include "render/scene.h"
#include "voyage/sandbox.h"

enum { PIECES = 100, FRAMES = 3600, TICKS_PER_FRAME = 2 };

/* The ship flies wildly among them, always charged, and flares so that it cannot crash. */
static void tick_wildly(void) {
    box.world->run.ship.charge = MOST_CUTS * CUT_COST;
    sandbox_tick_unhurt(sandbox_flail(1, game_ticks(box.game)));
}

static void advance(scene *shown) {
    for (int i = 0; i < TICKS_PER_FRAME; i++) {
        tick_wildly();
        if (shown) {
            game_view view = game_view_of(box.game);
            scene_observe(shown, &view);
        }
    }
}

/* Fills `times` with each frame's milliseconds; without a scene, those of its ticks alone. New
 * pieces make up for those that leave, outside the timing. Returns the fewest there were. */
static int time_frames(scene *shown, canvas *frame, bool debug, double times[FRAMES]) {
    const scene_options options = {.hud = true, .shake = true, .debug = debug};
    uint64_t random = 1;
    int fewest = PIECES;
    sandbox_start_belt(1, 0);
    for (int i = 0; i < FRAMES; i++) {
        fewest = int_min(fewest, sandbox_crowd(PIECES, &random));
        double start = milliseconds_now();
        advance(shown);
        if (shown) {
            scene_draw(shown, frame, box.game, &options);
        }
        times[i] = milliseconds_now() - start;
    }
    return fewest;
}

static void report_simulation(void) {
    static double times[FRAMES];
    int fewest = time_frames(NULL, NULL, false, times);
    double all = 0;
    for (int i = 0; i < FRAMES; i++) {
        all += times[i];
    }
    printf("With %d pieces or more the simulation runs at %.0f times real time (goal: 200)\n",
           fewest, 1000.0 * FRAMES * TICKS_PER_FRAME / SECOND / all);
}

static void report_frames(scene *shown, canvas *frame, bool debug) {
    static double times[FRAMES];
    scene_reset(shown);
    time_frames(shown, frame, debug, times);
    printf("  two ticks and a frame, F1 %s: median %.2f ms; 99th percentile %.2f ms (goal: 4.17)\n",
           debug ? "on" : "off", percentile(times, FRAMES, 50), percentile(times, FRAMES, 99));
}

void report_crowd(void) {
    font *face = required(font_load(NULL));
    scene *shown = required(scene_create(face));
    canvas *frame = required(canvas_create(FRAME_WIDTH, FRAME_HEIGHT));
    report_simulation();
    report_frames(shown, frame, false);
    report_frames(shown, frame, true);
    canvas_destroy(frame);
    scene_destroy(shown);
    font_destroy(face);
}
