/* Everything that decides a score, as data behind a version number.
 *
 * A released version never changes, its image files included: replays name it. New rules go into a
 * new rules_vN.c beside the old. */
#ifndef GAME_RULES_H
#define GAME_RULES_H

#include "game/pattern.h"

enum { SKIM_REACH = 8, SHAPE_MAX_FRAMES = 16 };

/* One image file: `frames` pictures side by side. */
typedef struct shape_rule {
    const char *name;
    shape_family family;
    int frames;
    int ticks_per_frame;
} shape_rule;

/* A number that moves evenly from `start` to `end` over the rules' ramp_ticks. */
typedef struct ramp {
    int start, end;
} ramp;

/* Lengths are pixels and speeds are pixels a second. */
typedef struct game_rules {
    int version;

    hl_point ship_start;
    int ship_speed, focus_speed;
    int speed_up_ticks, stop_ticks;

    int skim_points[SKIM_REACH + 1]; /* for an edge pixel, by the gap */
    int points_per_second, gem_points;
    int max_multiplier;
    int multiplier_step; /* skim points, before multiplying, that raise it by one */
    int multiplier_hold_ticks;

    int pulse_cost; /* skim points, before multiplying */
    int max_pulses;
    int pulse_radius, crater_radius;
    int shield_ticks; /* a shield goes on carving for this long after its first hit */
    int pickup_reach;
    int crumb_pixels; /* a smaller piece turns to dust */
    int piece_drift;

    int angle_steps; /* to a turn; a power of two */
    int ramp_ticks;
    ramp scroll_speed;
    ramp corridor;    /* the narrowest way through */
    ramp pattern_gap; /* clear space after a pattern */
    ramp stray_gap;   /* between the rocks that line the top and the bottom */
    int warning_ticks;
    int sector_ticks;
    int rest_ticks; /* after a sector's monolith */

    const shape_rule *shapes;
    int shape_count;
    const pattern *patterns;
    int pattern_count;
} game_rules;

/* The rules that new runs are played under. */
const game_rules *rules_current(void);

/* NULL if this release does not know the version. */
const game_rules *rules_find(int version);

int rules_ramp(const game_rules *rules, ramp range, int32_t field_tick);

#endif
