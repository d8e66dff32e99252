/* What differs between the editions of these rules. A released edition never changes, so that its
 * replays keep their scores: a fault is mended by a new column, which only the newest row has.
 * Each column is named for a behaviour, and is read in one place. */
#ifndef GAME_VOYAGE_EDITIONS_H
#define GAME_VOYAGE_EDITIONS_H

#include "game/voyage/choices.h"

typedef struct edition {
    /* Nothing passes through anything. */
    bool iron_crushes;      /* or else it squeezes the ship out, by any way */
    bool flare_carves_path; /* even where the hull has passed a thin wall within the tick */

    /* A hand needs longer than a program to get clear. */
    int flare_ticks; /* after a bite */

    /* A medal is for the trial's idea. */
    bool judges_at_finish;       /* or else a second later */
    bool rock_counts_once;       /* however often its pieces are cut */
    bool sheds_only_when_struck; /* or else any blow drops whatever nothing holds */
    bool cracks_shed;            /* what a crack frees falls at once */
    bool ramming_spoils_fossils;
    int medal_points;
    int most_trial_points; /* for flying, where medals pay; 0 for no limit */

    /* Every world counts. */
    int kept_after_bite;      /* per cent of the multiplier */
    int slow_multiplier;      /* from this value on it rises ever more slowly; 0 for never */
    int ship_pay[SHIP_COUNT]; /* per cent, in a world */

    /* No dead time. */
    int rest_ticks;         /* between two worlds */
    bool rest_ends_at_home; /* so that the next world's rock can be near at once */
} edition;

/* From the oldest. */
static const edition EDITIONS[] = {
    {.flare_ticks = TICKS_PER_SECOND / 2,
     .medal_points = 100000,
     .most_trial_points = 99999,
     .ship_pay = {100, 100, 100},
     .rest_ticks = 6 * TICKS_PER_SECOND},
    {.iron_crushes = true,
     .flare_carves_path = true,
     .flare_ticks = 3 * TICKS_PER_SECOND / 4,
     .judges_at_finish = true,
     .rock_counts_once = true,
     .sheds_only_when_struck = true,
     .cracks_shed = true,
     .ramming_spoils_fossils = true,
     .medal_points = 1000000,
     .kept_after_bite = 50,
     .slow_multiplier = 20,
     .ship_pay = {100, 100, 90},
     .rest_ticks = 4 * TICKS_PER_SECOND,
     .rest_ends_at_home = true},
};

enum { EDITION_COUNT = sizeof EDITIONS / sizeof EDITIONS[0] };

#endif
