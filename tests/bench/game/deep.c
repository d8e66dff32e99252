/* How long the Deep lasts, for whom, and whether its chips and its forks are worth having. */
#include <stdio.h>
#include <stdlib.h>

#include "bench/game/reports.h"
#include "bench/game/workers.h"
#include "game/pilot.h"
#include "voyage/habits.h"
#include "voyage/sandbox.h"

enum { MINUTE = 60 * SECOND, LONGEST_RUN = 40 * MINUTE, OWN_WAY = -1, PARKERS_PER_SEED = 3 };

typedef struct request {
    const char *name;
    pilot_style style;
    int way; /* both ways of every fork are made this one, whichever the pilot flies into */
    bool refuses_chips, parks;
} request;

typedef struct dive {
    double metres, minutes, has_ended, mass;
} dive;

static command steer(const request *wanted, pilot *flying, const habit *parked) {
    fork_way *ways = box.world->run.descent.ways;
    if (wanted->way != OWN_WAY) {
        ways[!wanted->way] = ways[wanted->way];
    }
    box.world->chip_count = wanted->refuses_chips ? 0 : box.world->chip_count;
    return wanted->parks ? habit_command(parked, box.game) : pilot_command(flying, box.game);
}

/* The `nth` of the habits that park, with a rhythm of Cuts or without. */
static habit parker(int nth) {
    int index = -1;
    while (nth > 0) {
        nth -= habit_at(++index % HABIT_COUNT).parks;
    }
    return habit_at(index % HABIT_COUNT);
}

static void fly_dive(const void *asked, int seed, void *result) {
    const request *wanted = asked;
    const habit parked = parker(seed);
    pilot *flying = required(pilot_create(art_kit(box.pictures), wanted->style));
    sandbox_start("deep", (uint64_t)seed, 0);
    while (!game_is_over(box.game) && game_ticks(box.game) < LONGEST_RUN) {
        game_tick(box.game, steer(wanted, flying, &parked));
    }
    *(dive *)result =
        (dive){(double)box.world->run.score.points, (double)game_ticks(box.game) / MINUTE,
               game_is_over(box.game), (double)hl_mask_count(box.world->largest.mask)};
    pilot_destroy(flying);
}

static double percentile_at(const dive *flown, int count, size_t offset, int percent) {
    double *values = required(calloc((size_t)count, sizeof *values));
    for (int i = 0; i < count; i++) {
        values[i] = *(const double *)((const char *)&flown[i] + offset);
    }
    double found = percentile(values, count, percent);
    free(values);
    return found;
}

#define PERCENTILE(field, percent) percentile_at(flown, count, offsetof(dive, field), percent)

/* The caller frees them. */
static dive *report_dives(request wanted, int count) {
    dive *flown = workers_run(fly_dive, &wanted, count, sizeof *flown);
    int ended = 0;
    for (int i = 0; i < count; i++) {
        ended += flown[i].has_ended > 0;
    }
    printf("  %-30s ended %3d; %4.1f, %4.1f, %4.1f min; %6.0f, %6.0f, %6.0f m; best %6.0f m; "
           "hull %3.0f px\n",
           wanted.name, ended, PERCENTILE(minutes, 5), PERCENTILE(minutes, 50),
           PERCENTILE(minutes, 95), PERCENTILE(metres, 5), PERCENTILE(metres, 50),
           PERCENTILE(metres, 95), PERCENTILE(metres, 100), PERCENTILE(mass, 50));
    fflush(stdout);
    return flown;
}

static void report_forks(int seeds) {
    dive *upper = report_dives((request){"Expert, by every upper way", .way = 0}, seeds);
    dive *lower = report_dives((request){"Expert, by every lower way", .way = 1}, seeds);
    int wins = 0;
    for (int i = 0; i < seeds; i++) {
        wins += upper[i].metres > lower[i].metres;
    }
    printf("  The upper ways go further on %d seeds (goal: neither on all)\n", wins);
    free(upper);
    free(lower);
}

void report_deep(int seeds, const char *who) {
    static const request OTHERS[] = {{"beginner", PILOT_BEGINNER, OWN_WAY, false, false},
                                     {"dodger", PILOT_DODGER, OWN_WAY, false, false},
                                     {"expert", PILOT_EXPERT, OWN_WAY, false, false},
                                     {"refusing every chip", PILOT_EXPERT, OWN_WAY, true, false},
                                     {"parking", PILOT_EXPERT, OWN_WAY, false, true}};
    printf("The Deep on seeds 1 to %d: the 5th, 50th and 95th percentile, and the median of the "
           "largest hull.\nGoals: every run ends; the expert's median is 8 to 15 minutes, the "
           "beginner's 2 to 5, and nobody goes as far as the expert.\n",
           seeds);
    for (size_t i = 0; i < SDL_arraysize(OTHERS); i++) {
        if (!who || *who == OTHERS[i].name[0]) {
            free(report_dives(OTHERS[i], OTHERS[i].parks ? PARKERS_PER_SEED * seeds : seeds));
        }
    }
    if (!who || *who == 'f') {
        report_forks(seeds);
    }
}
