/* Whether the Voyage can be won, by whom, and how long that takes. */
#include <stdio.h>
#include <stdlib.h>

#include "bench/game/reports.h"
#include "bench/game/workers.h"
#include "game/catalog.h"
#include "game/pilot.h"
#include "voyage/habits.h"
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
    double won, reached, untouched, seconds, boss_seconds, score, crashes, grade;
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
    flown->grade = run->deeds.tally.worlds[world].grade;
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
        flown->whole.score += now->score;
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

/* The highest of some figures over the lowest. */
static double spread_of(double *figures, int count) {
    return percentile(figures, count, 100) / percentile(figures, count, 1);
}

static void report_expert(int seeds) {
    double by_ship[SHIP_COUNT];
    for (int ship = 0; ship < SHIP_COUNT; ship++) {
        trips flown = fly_trips((request){PILOT_EXPERT, .ship = ship}, seeds);
        double by_world[SANDBOX_WORLDS];
        printf("The expert in the %s (goals: 95%% of each world, a boss in 30 to 50 s, and 85%% "
               "unbroken in 9 to 13 minutes)\n",
               VOYAGE_SHIPS[ship].name);
        print_worlds(flown);
        print_whole(flown);
        for (int world = 0; world < SANDBOX_WORLDS; world++) {
            by_world[world] = PERCENTILE(flown, world, score, 50);
        }
        by_ship[ship] = PERCENTILE(flown, SANDBOX_WORLDS, score, 50);
        printf("  median %.0f; its best world pays %.2f times its worst (goal: at most 1.5)\n",
               by_ship[ship], spread_of(by_world, SANDBOX_WORLDS));
        fflush(stdout);
        free(flown.all);
    }
    printf("The best ship scores %.2f times the worst (goal: at most 1.17)\n",
           spread_of(by_ship, SHIP_COUNT));
}

static void print_grades(trips flown) {
    printf("  its wins are graded (goal: three grades or more)");
    for (const char *grade = GRADE_LETTERS; *grade; grade++) {
        int count = 0;
        for (int i = 0; i < flown.count * SANDBOX_WORLDS; i++) {
            count += flown.all[i / SANDBOX_WORLDS].worlds[i % SANDBOX_WORLDS].grade == *grade;
        }
        printf(" %c %d", *grade, count);
    }
    printf("\n");
}

/* The best of the habits that park and cut, each on a seed of its own, in the Voyage. */
static void report_parking(int seeds) {
    double *scores = required(calloc(HABIT_COUNT, sizeof *scores));
    int count = 0;
    for (int i = 0; i < HABIT_COUNT && count < 3 * seeds; i++) {
        const habit tried = habit_at(i);
        start_at(&(request){0}, 1 + (uint64_t)(count % seeds), 0);
        while (tried.parks && tried.rhythm > 0 && !game_is_over(box.game) &&
               game_ticks(box.game) < LONGEST_WORLD) {
            game_tick(box.game, habit_command(&tried, box.game));
        }
        scores[count] = (double)box.world->run.score.points;
        count += game_ticks(box.game) > 0;
    }
    printf("A ship that parks and cuts, in %d ways: median %.0f, 95th percentile %.0f, best %.0f "
           "(goal: less than the beginner who finishes)\n",
           count, percentile(scores, count, 50), percentile(scores, count, 95),
           percentile(scores, count, 100));
    free(scores);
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
    printf("The beginner, in each world alone (goals: fewer wins from world to world, and 40%% in "
           "the last)\n");
    print_worlds(flown);
    print_grades(flown);
    printf("  where it wins all five they add up to %.0f at the median, on %d seeds\n",
           PERCENTILE(flown, SANDBOX_WORLDS, score, 50), SUM(flown, SANDBOX_WORLDS, won));
    fflush(stdout);
    free(flown.all);
    flown = fly_trips((request){PILOT_BEGINNER, .level = CALM, .retries = true}, seeds);
    printf("  on Calm, continuing, it sees the ending on %d (goal: all), after at most %.0f "
           "crashes and %d in all\n",
           SUM(flown, SANDBOX_WORLDS, won), PERCENTILE(flown, SANDBOX_WORLDS, crashes, 100),
           SUM(flown, SANDBOX_WORLDS, crashes));
    free(flown.all);
}

void report_pilots(int seeds, const char *who) {
    printf("The Voyage on seeds 1 to %d. Three figures are the 5th, 50th and 95th percentile of "
           "the wins.\n",
           seeds);
    if (!who || *who == 'd') {
        report_dodger(seeds);
    }
    if (!who || *who == 'b') {
        report_parking(seeds);
        report_beginner(seeds);
    }
    if (!who || *who == 'e') {
        report_expert(seeds);
    }
}
