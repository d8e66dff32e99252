/* All that the screen, the sound and the store may know of a run, whatever its rules. A part that
 * the rules leave at zero is not shown. A view's pointers last until its game next changes. */
#ifndef GAME_VIEW_H
#define GAME_VIEW_H

#include "game/command.h"
#include "game/event.h"
#include "game/evidence.h"
#include "game/field.h"
#include "game/figure.h"
#include "game/map.h"
#include "game/world.h"

enum {
    NO_GAP = -1,
    WARNING_CAPACITY = 96,
    LANE_CAPACITY = 64,
    BEAM_CAPACITY = 12,
    MOST_WORLDS = 8,
    TWIST_COUNT = 12,
    PIXELS_PER_METRE = 10,
};

typedef enum game_end { END_NONE, END_CRASHED, END_WON } game_end;

typedef struct meter {
    int part, whole;
} meter;

typedef struct ship_view {
    figure hull;
    const hl_mask *reach; /* the furthest pixels that the hull skims */
    hl_point reach_at;
    bool shielded;
    int shield_ticks; /* left to a shield that has taken its hit */

    /* Only for a hull that can be bitten. These masks lie where the hull's does. */
    const hl_mask *core, *whole;
    const hl_mask *limit;  /* of one that chips stick to: all that it may cover */
    const hl_mask *scars;  /* all that has ever been bitten off */
    const bite_view *bite; /* the latest, or NULL */
    const cut_view *cut;   /* likewise */
} ship_view;

/* The rock nearest to the hull, within the reach of skimming. */
typedef struct closest_rock {
    int gap; /* the empty pixels between the two, or NO_GAP */
    hl_point on_ship, on_rock;
} closest_rock;

typedef struct field_view {
    int sector;         /* from 0 */
    meter sector_ticks; /* how far the sector has got */
    int64_t scrolled;   /* in pixels */
    int speed;          /* in pixels a second */
    hl_point home;      /* where the ship starts */
    int top;            /* its first row, if the HUD needs more than FIELD_TOP */
} field_view;

/* A stage has either sectors or a world. */
typedef struct world_view {
    const world_theme *theme;
    const char *title, *rule;       /* the theme's, or a map's own */
    const char *twist, *twist_rule; /* a Daily's, or NULL */
    meter number;                   /* among the stage's worlds, from 1 */
    int ticks;                      /* since it began */
    meter progress;                 /* towards the boss, or through the escape */
    const char *boss;               /* its title, once it has come */
    const char *boss_hint;          /* what beats its present phase; NULL once it has fallen */
    bool boss_is_open;              /* that can be done now */
    bool is_escaping;
    bool is_endless; /* the score is metres flown */
    meter rest;      /* in ticks, from 1, once it is won */
    meter phase;
    meter boss_left;
    bool is_overtime; /* nothing scores any more */
} world_view;

/* Of a stage that is flown from a map. */
typedef struct trial_view {
    const map_plan *plan;
    drill_kind awaited; /* the field stands still until this is done */
    meter drilled;
    int result;       /* of the plan's goal, so far */
    int medal;        /* that finishing with it earns: 0 for none, and MEDAL_COUNT for gold */
    int medal_points; /* that each medal adds to the score */
    int finish_x;     /* on screen */
} trial_view;

/* One way through a fork. */
typedef struct way_view {
    const world_theme *world;
    const char *boss;         /* the title of the one that waits there, or NULL */
    const twist_theme *twist; /* NULL once there is none left to add */
} way_view;

/* Of the Deep, whose world is endless. Its leg is the world's number. */
typedef struct deep_view {
    bool has_fork;
    int fork_x;       /* on screen: the way that the core is in as this passes it is taken */
    way_view ways[2]; /* the upper first */
    struct {
        const twist_theme *theme;
        int times;
    } twists[TWIST_COUNT]; /* those that are on, from the first taken */
    int twist_count;
    int chips;      /* that have stuck */
    figure largest; /* the hull, when it had most pixels */
} deep_view;

/* From the worst. */
#define GRADE_LETTERS "DCBAS"

/* One with no name has not been won in this run. */
typedef struct world_result {
    const char *name, *title;
    int64_t score;
    char grade;
} world_result;

/* The split that was worth most. */
typedef struct best_cut_view {
    const char *world; /* its title */
    int area, share;   /* of the smaller piece; 0 if there has been none */
    figure halves[2];  /* where they were on screen */
} best_cut_view;

/* What has been done in a run. */
typedef struct tally_view {
    int splits, clean_splits, gems, bites, best_multiplier;
    int shards, fossils, shaves, best_share;
    int64_t hull_bonus, speed_bonus; /* of the world that was last won */
    char grade;                      /* that winning with this score earns */
    char next_grade;                 /* 0 if there is none */
    int64_t next_grade_score;
    world_result worlds[MOST_WORLDS];
} tally_view;

typedef struct multiplier_view {
    int value, most; /* without a cap, `most` is 0 */
    meter progress, time_left;
    bool is_held; /* it is not running down */
} multiplier_view;

/* Of what the fire button spends. */
typedef struct charge_view {
    const char *name;
    int amount, cost, most_held;
    int fired;   /* in the whole run */
    bool is_cut; /* or else a blast */
} charge_view;

static inline int charges_held(const charge_view *self) {
    return self->cost > 0 ? self->amount / self->cost : 0;
}

typedef enum warning_kind {
    WARNING_EDGE, /* a rock is about to enter at the right */
    WARNING_LANE, /* a comet is about to cross the field, or is crossing it */
} warning_kind;

typedef struct warning {
    warning_kind kind;
    hl_box box; /* holds the hazard at any angle, with a pixel to spare */
    int lead;   /* how far it travels while it is announced */
} warning;

/* The way that something fast or large is about to take, or is taking, in any direction. */
typedef enum lane_kind {
    LANE_BAND,
    LANE_CHARGE, /* of a boss */
    LANE_RING,   /* a boss opens or closes */
    LANE_TRAIL,  /* one stretch of a winding way */
} lane_kind;

typedef struct lane_view {
    lane_kind kind;
    hl_circle from;
    hl_point to;
    int to_radius;
} lane_view;

/* A beam that shines or is about to: the triangle that it would light if nothing were in its way.
 */
typedef struct beam_view {
    hl_point source, first, last;
    meter dark;  /* how much of its warning is left */
    int turning; /* 1 if it sweeps clockwise, -1 if the other way, or 0 */
} beam_view;

/* The collision work of the last tick. */
typedef struct tick_counts {
    int pairs, box_hits, pixel_hits;
} tick_counts;

typedef struct game_view {
    /* The game fills in these three, and its rules the rest. */
    int32_t tick;
    game_end end;
    command last_command;

    int pace; /* per cent of the usual speed, at which the ticks are meant to be played */
    int64_t score;
    bool ghosted; /* the ghost key was used: the score is 0 and stays so */
    ship_view ship;
    closest_rock closest;
    hl_point crash_pixel;
    bool is_burnt;  /* a beam ended the run */
    bool is_glass;  /* any touch does */
    hl_point crush; /* the way to the edge against which iron is about to pin the ship, or zero */
    field_view field;
    world_view world;
    trial_view trial;
    deep_view deep;
    tally_view tally;
    best_cut_view best_cut;
    multiplier_view multiplier;
    charge_view charge;

    int closest_shave; /* the run's smallest gap to a rock that was survived, or NO_GAP */
    int box_deaths;    /* rocks whose box met the ship's, though their pixels did not */
    tick_counts counts;
    const contact_mark *contacts; /* CONTACT_CAPACITY of them, or NULL */

    const event_list *events; /* never NULL */
    int warning_count;
    warning warnings[WARNING_CAPACITY];
    int lane_count;
    lane_view lanes[LANE_CAPACITY];
    int beam_count;
    beam_view beams[BEAM_CAPACITY];
} game_view;

/* Or else in a sector of Classic. */
static inline bool view_is_in_world(const game_view *self) {
    return self->world.theme != NULL;
}

/* One that does not fit is left out. */
static inline void view_add_lane(game_view *self, lane_view added) {
    if (self->lane_count < LANE_CAPACITY) {
        self->lanes[self->lane_count++] = added;
    }
}

/* The box of the ship's pixels as if none had been bitten off, so that a bite does not move it. */
static inline hl_box view_whole_hull(const game_view *self) {
    const ship_view *ship = &self->ship;
    const hl_mask *whole = ship->limit ? ship->limit : ship->whole ? ship->whole : ship->hull.mask;
    return hl_box_moved(hl_mask_bounds(whole), ship->hull.at);
}

/* Where the latest bite's wound is now. There must have been one. */
static inline hl_point view_wound(const game_view *self) {
    hl_point at = self->ship.hull.at;
    return (hl_point){at.x + self->ship.bite->in_hull.x, at.y + self->ship.bite->in_hull.y};
}

/* All that lies below the HUD. */
static inline hl_box view_field(const game_view *self) {
    int top = self->field.top > 0 ? self->field.top : FIELD_TOP;
    return (hl_box){0, top, FIELD_WIDTH, FIELD_HEIGHT - top};
}

#endif
