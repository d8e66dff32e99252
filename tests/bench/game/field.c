#include <stdio.h>
#include <stdlib.h>

#include "bench/game/reports.h"
#include "classic/flight.h"

typedef struct outcome {
    int survivors;
    double mean_score, points_per_second;
    double seconds[3]; /* the quartiles */
} outcome;

static double seconds_flown(const game_state *game) {
    return (double)game_ticks(game) / TICKS_PER_SECOND;
}

static outcome fly_seeds(game_state *game, pilot_style style, int seeds) {
    pilot *flying = required(pilot_create(game_kit_of(game), style));
    double *seconds = required(calloc(seeds, sizeof *seconds));
    double all_seconds = 0;
    outcome result = {0};
    for (int seed = 1; seed <= seeds; seed++) {
        flight_with_pilot(game, flying, seed, 4 * MINUTE);
        all_seconds += seconds[seed - 1] = seconds_flown(game);
        result.survivors += !game_is_over(game);
        result.mean_score += (double)game_view_of(game).score / seeds;
        if (game_is_over(game) && style != PILOT_BEGINNER) {
            printf("  seed %d ends at %.1f s on %s\n", seed, seconds_flown(game),
                   flight_killer(game));
        }
    }
    result.points_per_second = result.mean_score * seeds / all_seconds;
    for (int i = 0; i < 3; i++) {
        result.seconds[i] = percentile(seconds, seeds, 25 * (i + 1));
    }
    free(seconds);
    pilot_destroy(flying);
    return result;
}

static void report_seats(game_state *game, int seeds) {
    printf("Runs that end within a minute (goal: 95%%)\n");
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        int ended = 0;
        for (int seed = 1; seed <= seeds; seed++) {
            flight_in_seat(game, seat, seed, MINUTE);
            ended += game_is_over(game);
        }
        printf("  %-18s %d of %d\n", flight_seat_name(seat), ended, seeds);
    }
}

void report_field(const art *pictures, int seeds) {
    game_state *game = required(game_create(art_kit(pictures)));
    report_seats(game, seeds);

    outcome beginner = fly_seeds(game, PILOT_BEGINNER, seeds);
    printf("The beginner lasts %.0f s at the median, quartiles %.0f and %.0f s (goal: 30 to 60)\n",
           beginner.seconds[1], beginner.seconds[0], beginner.seconds[2]);
    fflush(stdout);

    outcome skimmer = fly_seeds(game, PILOT_EXPERT, seeds);
    printf("The autopilot survives four minutes on %d of %d seeds (goal: 95%%)\n",
           skimmer.survivors, seeds);
    fflush(stdout);

    outcome cautious = fly_seeds(game, PILOT_DODGER, seeds);
    printf("Skimming scores %.0f, keeping away %.0f with %d survivors: %.0f times as much, and "
           "%.0f times a second (goal: 5)\n",
           skimmer.mean_score, cautious.mean_score, cautious.survivors,
           skimmer.mean_score / cautious.mean_score,
           skimmer.points_per_second / cautious.points_per_second);
    game_destroy(game);
}
