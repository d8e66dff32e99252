/* Whether a boss has a safe spot, and whether it can be skipped. */
#include <stdio.h>
#include <stdlib.h>

#include "bench/game/reports.h"
#include "bench/game/workers.h"
#include "game/voyage/bosses/boss.h"
#include "voyage/sandbox.h"

enum { COLUMNS = 9, ROWS = 5, PLACES = COLUMNS * ROWS, PATIENCE = 60 * SECOND };

/* From edge to edge, corners included. */
static hl_point place_of(int index) {
    hl_box range = box.world->hull.range;
    return (hl_point){range.x + (range.w - 1) * (index % COLUMNS) / (COLUMNS - 1),
                      range.y + (range.h - 1) * (index / COLUMNS) / (ROWS - 1)};
}

/* For each phase, how long a ship that stands in one place goes untouched. */
static void stand_still(const void *world, int seed, void *result) {
    const voyage_run *run = &box.world->run;
    for (int phase = 1; phase <= BOSS_PHASES; phase++) {
        sandbox_meet_boss(world, (uint64_t)seed, phase);
        ship_motion_put(&box.world->run.ship.motion, place_of(seed - 1));
        int32_t began = run->tick;
        while (run->end == END_NONE && run->deeds.tally.bites == 0 &&
               run->tick - began < PATIENCE) {
            sandbox_run((command){0}, 1);
        }
        ((double *)result)[phase - 1] = (double)(run->tick - began) / SECOND;
    }
}

/* Whether a phase ends for a ghost that goes everywhere and never cuts. */
static void wait_it_out(const void *world, int seed, void *result) {
    sandbox_start(world, (uint64_t)seed, SECTOR_BOSS);
    for (int32_t tick = 0; tick < 3 * PATIENCE; tick++) {
        command input = sandbox_flail((uint64_t)seed, tick);
        input.fire = false;
        input.ghost = true;
        game_tick(box.game, input);
    }
    *(int *)result = box.world->run.act != ACT_BOSS || box.world->run.boss.phase > 1;
}

void report_bosses(void) {
    enum { WAITS = 4 };
    printf("A ship stands still at each of %d places in each phase; another flies through the boss "
           "as a ghost for three minutes, with no Cut (goals: no place is safe for a minute, and "
           "no phase ends)\n",
           PLACES);
    for (int world = 0; world < SANDBOX_WORLDS; world++) {
        const char *name = sandbox_world_name(world);
        double *seconds = workers_run(stand_still, name, PLACES, BOSS_PHASES * sizeof *seconds);
        int *ended = workers_run(wait_it_out, name, WAITS, sizeof *ended);
        int skips = 0;
        for (int i = 0; i < WAITS; i++) {
            skips += ended[i];
        }
        printf("  %-8s touched after %.0f s at the median and %.0f at most; %d phases ended\n",
               name, percentile(seconds, PLACES * BOSS_PHASES, 50),
               percentile(seconds, PLACES * BOSS_PHASES, 100), skips);
        free(seconds);
        free(ended);
    }
}
