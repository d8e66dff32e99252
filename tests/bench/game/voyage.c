/* Whether the Voyage can be won, by whom, and how long that takes. */
#include <stdio.h>
#include <stdlib.h>

#include "bench/game/reports.h"
#include "bench/game/workers.h"
#include "game/catalog.h"
#include "game/pilot.h"
#include "voyage/sandbox.h"

enum { MINUTE = 60 * SECOND, LONGEST_WORLD = 10 * MINUTE, CALM = 1, MOST_RETRIES = 30 };

typedef struct request {
    pilot_style style;
    int ship, level;
    bool never_cuts; /* and it stops at each boss */
    bool restarts;   /* at each world, as if it were flown alone */
    bool retries;    /* a world until it is won; otherwise it goes on to the next */
} request;

/* All are counts, seconds or points, so that any can be summed or sorted. */
typedef struct leg {
    double won, reached, untouched, seconds, boss_seconds, score, crashes;
} leg;

typedef struct trip {
    leg worlds[SANDBOX_WORLDS], whole;
} trip;

static void start_at(const request *wanted, uint64_t seed, int world) {
    game_start(box.game, (game_setup){catalog_find("voyage"), seed, world * SECTORS_PER_WORLD,
                                      .ship = wanted->ship, .level = wanted->level});
}

/* Flies the world that the run is in. True if the run has gone on from it. */
static bool fly_world(const request *wanted, pilot *flying, leg *flown) {
    const voyage_run *run = &box.world->run;
    const int world = run->world;
    const int32_t began = run->tick;
    while (run->world == world && run->end == END_NONE && run->tick - began < LONGEST_WORLD &&
           !(wanted->never_cuts && run->act == ACT_BOSS)) {
        command made = pilot_command(flying, box.game);
        made.fire &= !wanted->never_cuts;
        game_tick(box.game, made);
        flown->boss_seconds += run->act == ACT_BOSS ? 1.0 / SECOND : 0;
    }
    flown->won = run->deeds.tally.worlds[world].name != NULL;
    flown->reached = flown->boss_seconds > 0;
    flown->untouched = flown->reached > 0 && run->deeds.tally.bites == 0;
    flown->seconds += (double)(run->tick - began) / SECOND;
    flown->score = (double)run->deeds.tally.worlds[world].score;
    flown->crashes += run->end == END_CRASHED;
    return flown->won > 0;
}

/* A retry has a new seed, as it has for a player. */
static void fly_trip(const void *asked, int seed, void *result) {
    const request *wanted = asked;
    trip *flown = result;
    pilot *flying = required(pilot_create(art_kit(box.pictures), wanted->style));
    bool goes_on = false;
    flown->whole.won = 1;
    for (int world = 0; world < SANDBOX_WORLDS; world++) {
        leg *now = &flown->worlds[world];
        int tries = 0;
        do {
            if (!goes_on || wanted->restarts) {
                start_at(wanted, (uint64_t)seed + (uint64_t)tries * 1000003, world);
            }
            goes_on = fly_world(wanted, flying, now);
        } while (!goes_on && wanted->retries && ++tries <= MOST_RETRIES);
        flown->whole.won *= now->won;
        flown->whole.seconds += now->seconds;
        flown->whole.crashes += now->crashes;
    }
    pilot_destroy(flying);
}

typedef struct trips {
    trip *all;
    int count;
} trips;

static trips fly_trips(request wanted, int seeds) {
    return (trips){workers_run(fly_trip, &wanted, seeds, sizeof(trip)), seeds};
}

/* A world's, or with SANDBOX_WORLDS the whole trip's. */
static const leg *leg_of(const trip *self, int world) {
    return world < SANDBOX_WORLDS ? &self->worlds[world] : &self->whole;
}

static double figure_at(const leg *self, size_t offset) {
    return *(const double *)((const char *)self + offset);
}

static int sum_at(trips flown, int world, size_t offset) {
    double sum = 0;
    for (int i = 0; i < flown.count; i++) {
        sum += figure_at(leg_of(&flown.all[i], world), offset);
    }
    return (int)sum;
}

/* Among the seeds on which that leg was won. */
static double percentile_at(trips flown, int world, size_t offset, int percent) {
    double *values = required(calloc((size_t)flown.count, sizeof *values));
    int count = 0;
    for (int i = 0; i < flown.count; i++) {
        const leg *each = leg_of(&flown.all[i], world);
        values[count] = figure_at(each, offset);
        count += each->won > 0;
    }
    double found = count > 0 ? percentile(values, count, percent) : 0;
    free(values);
    return found;
}

#define SUM(flown, world, field) sum_at(flown, world, offsetof(leg, field))
#define PERCENTILE(flown, world, field, percent) \
    percentile_at(flown, world, offsetof(leg, field), percent)

static void print_worlds(trips flown) {
    for (int world = 0; world < SANDBOX_WORLDS; world++) {
        printf("  %-8s won %3d; boss %3.0f, %3.0f, %3.0f s; score %8.0f, %8.0f, %8.0f\n",
               sandbox_world_name(world), SUM(flown, world, won),
               PERCENTILE(flown, world, boss_seconds, 5),
               PERCENTILE(flown, world, boss_seconds, 50),
               PERCENTILE(flown, world, boss_seconds, 95), PERCENTILE(flown, world, score, 5),
               PERCENTILE(flown, world, score, 50), PERCENTILE(flown, world, score, 95));
    }
}

static void print_whole(trips flown) {
    printf("  unbroken won %3d, in %.1f to %.1f minutes\n", SUM(flown, SANDBOX_WORLDS, won),
           PERCENTILE(flown, SANDBOX_WORLDS, seconds, 1) / 60,
           PERCENTILE(flown, SANDBOX_WORLDS, seconds, 100) / 60);
}

static void report_expert(int seeds) {
    for (int ship = 0; ship < SHIP_COUNT; ship++) {
        trips flown = fly_trips((request){PILOT_EXPERT, .ship = ship}, seeds);
        printf("The expert in the %s (goals: 95%% of each world, a boss in 30 to 50 s, and 85%% "
               "unbroken in 9 to 13 minutes)\n",
               VOYAGE_SHIPS[ship].name);
        print_worlds(flown);
        print_whole(flown);
        free(flown.all);
    }
}

static void report_dodger(int seeds) {
    trips flown = fly_trips((request){PILOT_DODGER, .never_cuts = true}, seeds);
    printf("The dodger, with no Cut (goal: it reaches every boss)\n");
    for (int world = 0; world < SANDBOX_WORLDS; world++) {
        printf("  %-8s reached %3d, and without a bite %3d\n", sandbox_world_name(world),
               SUM(flown, world, reached), SUM(flown, world, untouched));
    }
    free(flown.all);
}

static void report_beginner(int seeds) {
    trips flown = fly_trips((request){PILOT_BEGINNER, .restarts = true}, seeds);
    printf("The beginner, in each world alone (goal: fewer wins from world to world)\n");
    print_worlds(flown);
    free(flown.all);
    flown = fly_trips((request){PILOT_BEGINNER, .level = CALM, .retries = true}, seeds);
    printf("  on Calm, continuing, it sees the ending on %d (goal: all), after at most %.0f "
           "crashes and %d in all\n",
           SUM(flown, SANDBOX_WORLDS, won), PERCENTILE(flown, SANDBOX_WORLDS, crashes, 100),
           SUM(flown, SANDBOX_WORLDS, crashes));
    free(flown.all);
}

void report_pilots(int seeds) {
    printf("The Voyage on seeds 1 to %d. Three figures are the 5th, 50th and 95th percentile of "
           "the wins.\n",
           seeds);
    report_dodger(seeds);
    report_beginner(seeds);
    report_expert(seeds);
}
