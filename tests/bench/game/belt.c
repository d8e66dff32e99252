/* Whether the Belt teaches and rewards what it should. */
#include <stdio.h>
#include <stdlib.h>

#include "bench/game/reports.h"
#include "game/pilot.h"
#include "game/voyage/pilots/pilot.h"
#include "voyage/sandbox.h"

enum { MINUTE = 60 * SECOND, LONGEST = 10 * MINUTE, TEACHING_TICKS = 30 * SECOND };

typedef struct first_minutes {
    double median_score;
    int early_splits, past_four;
} first_minutes;

static first_minutes fly_first_minutes(pilot_style style, int seeds) {
    const voyage_run *run = &box.world->run;
    pilot *flying = required(pilot_create(art_kit(box.pictures), style));
    double *scores = required(calloc((size_t)seeds, sizeof *scores));
    first_minutes all = {0};
    for (int seed = 1; seed <= seeds; seed++) {
        sandbox_start_belt((uint64_t)seed, 0);
        while (!game_is_over(box.game) && run->tick < MINUTE) {
            game_tick(box.game, pilot_command(flying, box.game));
            all.early_splits += run->tick == TEACHING_TICKS && run->deeds.tally.splits > 0;
        }
        scores[seed - 1] = (double)run->score.points;
        all.past_four += run->deeds.tally.best_multiplier > 4;
    }
    all.median_score = percentile(scores, seeds, 50);
    free(scores);
    pilot_destroy(flying);
    return all;
}

static void report_first_minutes(int seeds) {
    first_minutes beginner = fly_first_minutes(PILOT_BEGINNER, seeds);
    printf("In the first minute the expert's median is %.0f and the dodger's %.0f (goal: twice)\n",
           fly_first_minutes(PILOT_EXPERT, seeds).median_score,
           fly_first_minutes(PILOT_DODGER, seeds).median_score);
    printf("  the beginner splits a rock within 30 s on %d (goal: 90%%), and passes x4 on %d "
           "(goal: 50%%)\n",
           beginner.early_splits, beginner.past_four);
}

typedef struct routine {
    const char *name;
    command held;
    bool cuts, flails;
} routine;

static command command_of(const routine *self, int seed, int32_t tick) {
    command made = self->flails ? sandbox_flail((uint64_t)seed, tick) : self->held;
    made.fire = self->cuts && tick % 2;
    return made;
}

static void report_habits(int seeds) {
    static const routine HABITS[] = {
        {"pressing nothing", .cuts = false},
        {"cutting at once", .cuts = true},
        {"cutting, wild stick", .cuts = true, .flails = true},
        {"top left", .held = {.x = -15, .y = -15}},
        {"top right", .held = {.x = 15, .y = -15}},
        {"bottom left", .held = {.x = -15, .y = 15}},
        {"bottom right", .held = {.x = 15, .y = 15}},
    };
    double *seconds = required(calloc((size_t)seeds, sizeof *seconds));
    printf("Without skill (goals: no win, and 15 s for pressing nothing)\n");
    for (const routine *each = HABITS; each < HABITS + SDL_arraysize(HABITS); each++) {
        int wins = 0;
        for (int seed = 1; seed <= seeds; seed++) {
            sandbox_start_belt((uint64_t)seed, 0);
            while (!game_is_over(box.game) && game_ticks(box.game) < LONGEST) {
                game_tick(box.game, command_of(each, seed, game_ticks(box.game)));
            }
            wins += box.world->run.end == END_WON;
            seconds[seed - 1] = (double)game_ticks(box.game) / SECOND;
        }
        printf("  %-20s %d wins, %.0f s at the median\n", each->name, wins,
               percentile(seconds, seeds, 50));
    }
    free(seconds);
}

/* An expert that is given a smaller hull for nothing, keeps it so, and plans with it. */
static void fly_wrecked(int radius, int seeds, double *scores) {
    shape_set small = *box.world->shapes;
    sandbox_start_belt(1, 0);
    sandbox_wreck_hull(box.world, radius);
    small.ships[0].whole = required(hl_mask_copy(box.world->hull.mask));
    voyage_pilot *flying = required(voyage_pilot_create(&small, PILOT_EXPERT));
    for (int seed = 1; seed <= seeds; seed++) {
        sandbox_start_belt((uint64_t)seed, 0);
        sandbox_wreck_hull(box.world, radius);
        while (!game_is_over(box.game) && game_ticks(box.game) < MINUTE) {
            box.world->run.ship.repair *= radius == HULL_MAX_SIDE;
            game_tick(box.game, voyage_pilot_command(flying, box.world));
        }
        scores[seed - 1] = (double)box.world->run.score.points;
    }
    voyage_pilot_destroy(flying);
    hl_mask_destroy(small.ships[0].whole);
}

static void report_wrecking(int seeds) {
    static const int RADII[] = {HULL_MAX_SIDE, 7, 4};
    double *scores = required(calloc((size_t)seeds, sizeof *scores));
    printf("The expert's first minute with less hull (goal: never more)\n");
    for (size_t i = 0; i < SDL_arraysize(RADII); i++) {
        fly_wrecked(RADII[i], seeds, scores);
        sandbox_start_belt(1, 0);
        sandbox_wreck_hull(box.world, RADII[i]);
        meter left = hull_left(&box.world->hull);
        printf("  %3d%%: quartiles %.0f, %.0f and %.0f; best %.0f\n", 100 * left.part / left.whole,
               percentile(scores, seeds, 25), percentile(scores, seeds, 50),
               percentile(scores, seeds, 75), percentile(scores, seeds, 100));
        fflush(stdout);
    }
    free(scores);
}

void report_belt(int seeds) {
    report_habits(seeds);
    report_wrecking(seeds);
    report_first_minutes(seeds);
}
