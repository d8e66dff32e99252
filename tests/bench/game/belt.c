/* Whether the Belt is fair, and whether it rewards what it should. */
#include <stdio.h>
#include <stdlib.h>

#include "bench/game/reports.h"
#include "game/pilot.h"
#include "game/voyage/pilots/pilot.h"
#include "voyage/sandbox.h"

enum { MINUTE = 60 * SECOND, LONGEST = 10 * MINUTE, TEACHING_TICKS = 30 * SECOND };

/* A figure for each seed. */
typedef struct flights {
    double *seconds, *boss_seconds, *scores, *first_minutes;
    int wins, early_splits, past_four, uncut_fields;
} flights;

static void fly_once(flights *all, pilot *flying, int seed) {
    const voyage_run *run = &box.world->run;
    int32_t came = 0;
    int32_t fell = LONGEST;
    bool has_split_early = false;
    sandbox_start_belt((uint64_t)seed, 0);
    while (!game_is_over(box.game) && run->tick < LONGEST) {
        game_tick(box.game, pilot_command(flying, box.game));
        has_split_early |= run->tick <= TEACHING_TICKS && run->record.tally.splits > 0;
        if (run->tick <= MINUTE) {
            all->first_minutes[seed - 1] = (double)run->score.points;
        }
        if (run->boss.phase > 0 && came == 0) {
            came = run->tick;
            all->uncut_fields += run->record.cuts == 0 && run->record.tally.bites == 0;
        }
        fell = sandbox_event(EVENT_BOSS_FALL) ? int_min(fell, run->tick) : fell;
    }
    all->seconds[seed - 1] = (double)run->tick / SECOND;
    all->boss_seconds[seed - 1] = (double)(fell - came) / SECOND;
    all->scores[seed - 1] = (double)run->score.points;
    all->wins += run->end == END_WON;
    all->early_splits += has_split_early;
    all->past_four += run->record.tally.best_multiplier > 4;
}

/* The caller frees `seconds`. */
static flights fly_seeds(pilot_style style, int seeds) {
    pilot *flying = required(pilot_create(art_kit(box.pictures), style));
    double *figures = required(calloc(4 * (size_t)seeds, sizeof *figures));
    flights all = {.seconds = figures,
                   .boss_seconds = figures + seeds,
                   .scores = figures + 2 * seeds,
                   .first_minutes = figures + 3 * seeds};
    for (int seed = 1; seed <= seeds; seed++) {
        fly_once(&all, flying, seed);
    }
    pilot_destroy(flying);
    printf("The %s wins %d of %d, with a median score of %.0f; the boss falls in %.0f, %.0f and "
           "%.0f s at the 5th, 50th and 95th percentile\n",
           pilot_style_name(style), all.wins, seeds, percentile(all.scores, seeds, 50),
           percentile(all.boss_seconds, seeds, 5), percentile(all.boss_seconds, seeds, 50),
           percentile(all.boss_seconds, seeds, 95));
    fflush(stdout);
    return all;
}

static void report_pilots(int seeds) {
    flights expert = fly_seeds(PILOT_EXPERT, seeds);
    printf("  (goals: 95%% won, and 30 to 50 s)\n");
    flights dodger = fly_seeds(PILOT_DODGER, seeds);
    printf("  it reaches the boss with no Cut and no bite on %d\n", dodger.uncut_fields);
    printf("First minute: the expert's lowest score is %.0f and the dodger's highest %.0f; the "
           "medians are %.0f and %.0f (goal: twice)\n",
           percentile(expert.first_minutes, seeds, 1), percentile(dodger.first_minutes, seeds, 100),
           percentile(expert.first_minutes, seeds, 50),
           percentile(dodger.first_minutes, seeds, 50));
    flights beginner = fly_seeds(PILOT_BEGINNER, seeds);
    printf("  it lasts %.0f s at the median (goal: 60), splits a rock within 30 s on %d (goal: "
           "90%%), and passes x4 on %d (goal: 50%%)\n",
           percentile(beginner.seconds, seeds, 50), beginner.early_splits, beginner.past_four);
    free(expert.seconds);
    free(dodger.seconds);
    free(beginner.seconds);
}

typedef struct habit {
    const char *name;
    command held;
    bool cuts, flails;
} habit;

static command command_of(const habit *self, int seed, int32_t tick) {
    command made = self->flails ? sandbox_flail((uint64_t)seed, tick) : self->held;
    made.fire = self->cuts && tick % 2;
    return made;
}

static void report_habits(int seeds) {
    static const habit HABITS[] = {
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
    for (const habit *each = HABITS; each < HABITS + SDL_arraysize(HABITS); each++) {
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
    required(sandbox_open(NULL) == 0 ? &box : NULL);
    report_habits(seeds);
    report_wrecking(seeds);
    report_pilots(seeds);
    sandbox_close(NULL);
}
