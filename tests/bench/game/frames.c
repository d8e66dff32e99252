/* The time of every frame of a whole Voyage, as the expert flies it. */
#include <stdio.h>
#include <stdlib.h>

#include "bench/game/reports.h"
#include "game/pilot.h"
#include "render/scene.h"
#include "voyage/sandbox.h"

enum { TICKS_PER_FRAME = 2, MOST_FRAMES = 15 * 60 * 60, STARTING_FRAMES = 60 };

/* Of two ticks and a frame, without the pilot's thinking. */
static double time_frame(pilot *flying, scene *shown, canvas *frame) {
    double spent = 0;
    for (int i = 0; i < TICKS_PER_FRAME; i++) {
        command made = pilot_command(flying, box.game);
        spent -= milliseconds_now();
        game_tick(box.game, made);
        game_view view = game_view_of(box.game);
        scene_observe(shown, &view);
        spent += milliseconds_now();
    }
    spent -= milliseconds_now();
    scene_draw(shown, frame, box.game, &(scene_options){.hud = true, .shake = true});
    return spent + milliseconds_now();
}

static void report_world(pilot *flying, scene *shown, canvas *frame) {
    static double times[MOST_FRAMES];
    const voyage_run *run = &box.world->run;
    const world_plan *plan = run->plan;
    int count = 0;
    while (count < MOST_FRAMES && run->plan == plan && !game_is_over(box.game)) {
        times[count++] = time_frame(flying, shown, frame);
    }
    if (count > STARTING_FRAMES) {
        double at_start = percentile(times, STARTING_FRAMES, 100);
        printf(
            "  %-8s median %.2f ms; 99th percentile %.2f; longest %.2f, in its first second %.2f\n",
            plan->theme.name, percentile(times, count, 50), percentile(times, count, 99),
            percentile(times, count, 100), at_start);
    }
}

void report_frames_of_voyage(void) {
    font *face = required(font_load(NULL));
    scene *shown = required(scene_create(face));
    canvas *frame = required(canvas_create(FRAME_WIDTH, FRAME_HEIGHT));
    pilot *flying = required(pilot_create(art_kit(box.pictures), PILOT_EXPERT));
    printf("Two ticks and a frame, through a whole Voyage (goal: none over 16.7 ms)\n");
    sandbox_start("voyage", 1, 0);
    for (int world = 0; world < SANDBOX_WORLDS; world++) {
        report_world(flying, shown, frame);
    }
    pilot_destroy(flying);
    canvas_destroy(frame);
    scene_destroy(shown);
    font_destroy(face);
}
