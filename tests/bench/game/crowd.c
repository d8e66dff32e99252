/* The Voyage's speed with a hundred pieces on screen. */
#include <stdio.h>
#include <stdlib.h>

#include "bench/game/reports.h"
#include "game/voyage/scoring.h"
#include "render/scene.h"
#include "voyage/sandbox.h"

enum { PIECES = 100, FRAMES = 3600, TICKS_PER_FRAME = 2 };

/* The ship flies wildly among them, always charged, and flares so that it cannot crash. New pieces
 * make up for those that leave, outside the timing. Returns the milliseconds of the ticks. */
static double advance(scene *shown) {
    double taken = 0;
    for (int i = 0; i < TICKS_PER_FRAME; i++) {
        box.world->run.ship.flare_ticks = 2;
        box.world->run.ship.charge = MOST_CUTS * CUT_COST;
        command input = sandbox_flail(1, game_ticks(box.game));
        double start = milliseconds_now();
        game_tick(box.game, input);
        taken += milliseconds_now() - start;
        game_view view = game_view_of(box.game);
        scene_observe(shown, &view);
    }
    return taken;
}

static void time_crowd(scene *shown, canvas *frame, bool debug) {
    static double times[FRAMES];
    const scene_options options = {.hud = true, .shake = true, .debug = debug};
    uint64_t random = 1;
    double ticking = 0;
    int fewest = PIECES;
    sandbox_start_belt(1, 0);
    scene_reset(shown);
    for (int i = 0; i < FRAMES; i++) {
        fewest = int_min(fewest, sandbox_crowd(PIECES, &random));
        double start = milliseconds_now();
        ticking += advance(shown);
        scene_draw(shown, frame, box.game, &options);
        times[i] = milliseconds_now() - start;
    }
    printf("%d pieces or more, F1 %s: two ticks and a frame take %.2f ms at the median and %.2f ms "
           "at the 99th percentile (goal: 4.17); the simulation runs at %.0f times real time "
           "(goal: 200)\n",
           fewest, debug ? "on" : "off", percentile(times, FRAMES, 50),
           percentile(times, FRAMES, 99), 1000.0 * FRAMES * TICKS_PER_FRAME / SECOND / ticking);
}

void report_crowd(void) {
    font *face = required(font_load(NULL));
    scene *shown = required(scene_create(face));
    canvas *frame = required(canvas_create(FRAME_WIDTH, FRAME_HEIGHT));
    required(sandbox_open(NULL) == 0 ? &box : NULL);
    time_crowd(shown, frame, false);
    time_crowd(shown, frame, true);
    sandbox_close(NULL);
    canvas_destroy(frame);
    scene_destroy(shown);
    font_destroy(face);
}
