/* All the state of a run. Each other file of the folder is one rule that works on it. */
#ifndef GAME_VOYAGE_STATE_H
#define GAME_VOYAGE_STATE_H

#include "game/voyage/bodies/body.h"
#include "game/voyage/editions.h"
#include "game/voyage/ship/hull.h"
#include "game/voyage/ship/ship_motion.h"

enum { BODY_SLOTS = 200, ITEM_SLOTS = 48, CRACK_SLOTS = 24, CHIP_SLOTS = 6, SCRATCH_COUNT = 3 };

/* Every threat is announced for this long. */
enum { WARNING_TICKS = 108 };

typedef enum item_state { ITEM_ADRIFT, ITEM_SEALED, ITEM_HOMING } item_state;

/* A gem or a repair. */
typedef struct item {
    bool is_gem;
    item_state state;
    vector position; /* of its middle */
    int host;        /* while sealed: the body's id, and where in its frame */
    hl_point in_host;
    int ticks; /* that it has been homing */
} item;

typedef struct ship_state {
    ship_motion motion;
    hl_point was; /* its pixel before this tick */
    int flare_ticks;
    int repair; /* the pixels still to be grown */
    int charge;
} ship_state;

typedef struct score_state {
    int64_t points;
    int64_t before_world; /* of those */
    int hundredths;       /* of a point, that a bitten hull has earned towards the next */
    int multiplier;
    int multiplier_left;
    int rise;       /* towards the multiplier's next step */
    int hold_ticks; /* for which skimming still holds the multiplier */
    int most;       /* points; 0 for no limit */
    bool is_closed; /* nothing pays any more */
    bool ghosted;
} score_state;

/* How far the field has got, and the passage that is entering. */
typedef struct spawner_state {
    uint64_t random;
    int speed;
    int64_t scrolled;  /* in subpixels */
    const char *route; /* the world's, or its escape */
    int leg;           /* of that; the arena's come after it */
    int route_end;     /* how far the field had scrolled when they began */
    uint64_t flown;    /* a bit for each passage */
    const passage *passage;
    int start;  /* how far the field had scrolled when it began */
    int laid;   /* and how far for the next column of ground */
    knot mouth; /* where its tunnel begins */
    int placed;
    int shift;
    bool is_mirrored;
} spawner_state;

/* A boss of layers, and the move that it is making. */
typedef struct layered_state {
    int64_t turned; /* in all, so that a layer can take a share of it */
    int32_t spin;
    int move, move_ticks, travel_ticks;
    vector from, to;
    int32_t reach_from, reach_to;
    int target_left; /* when it announced the move */
} layered_state;

enum { WORM_SLOTS = 6, TRAIL_POINTS = 120, TRAIL_STRIDE = 8 };

/* The links from `first` up to `end`; with none, the slot is free. */
typedef struct worm {
    int first, end;
    int64_t travelled; /* by its head along the trail, in subpixels */
    int laid;          /* points of the trail, of which the latest are kept */
    vector trail[TRAIL_POINTS];
    uint32_t headings[TRAIL_POINTS];
    int scab_ticks; /* for which it is still iron */
    hl_point goal;
    int goal_strides;
    bool is_hunting; /* its goal is the ship instead */
} worm;

typedef struct boss_state {
    int phase;      /* from 1; 0 before it comes */
    int only_phase; /* that is fought, in the Deep; or else 0 */
    int ticks;      /* that it has fought */
    uint64_t random;
    hl_point at;       /* its hub, or where it was last hurt */
    int32_t opened_at; /* the tick */
    layered_state layered;
    worm worms[WORM_SLOTS];
} boss_state;

typedef struct meteor_state {
    uint64_t random;
    int ticks; /* until the next */
} meteor_state;

typedef struct crack {
    uint64_t random;
    int host; /* a body's id, and where in its frame the tip is */
    hl_point in_host;
    vector heading;
    int steps_left;
} crack;

typedef struct trial_state {
    int drilled; /* in ticks */
    bool is_judged;
    int result, medal; /* once it is */
} trial_state;

enum { NO_TWIST = -1 };

/* One side of a fork: places in the itinerary and in TWISTS. */
typedef struct fork_way {
    int world, twist;
} fork_way;

/* How far a run of the Deep has got. */
typedef struct descent_state {
    int leg;                 /* from 1; 0 in any other stage */
    int64_t travelled;       /* in subpixels */
    int speed;               /* of this leg's field */
    int lead;                /* how much further off than usual rock must enter at that speed */
    int length;              /* of the field before the leg's fork */
    bool has_boss;           /* that is still to fall */
    const world_plan *guest; /* whose rock is mixed in, or NULL */
    fork_way ways[2];
    int visits[2][MOST_WORLDS];     /* to each world's field, and to its boss */
    uint64_t flown[MOST_WORLDS][2]; /* a bit for each passage: as it is written, and mirrored */
    int dealt;
    int twist_times[TWIST_COUNT], twist_order[TWIST_COUNT], twist_count;
    int chips; /* that have stuck */
    int wear;  /* towards the next that crumbles */
} descent_state;

typedef enum world_act { ACT_FIELD, ACT_BOSS, ACT_ESCAPE, ACT_REST } world_act;

/* What the ship has done. A map's lesson and medal go by it. */
typedef struct run_deeds {
    tally_view tally;
    closest_rock closest;
    closest_rock shave; /* the closest of the pass that is under way */
    int shave_ticks;
    int closest_shave, cuts;
    cut_view cut; /* the latest */
} run_deeds;

/* What is kept only to be shown. It decides nothing. */
typedef struct run_record {
    event_list events;
    int box_deaths;
    tick_counts counts;
    hl_point crush;
    hl_point crash_pixel;
    bool is_burnt; /* it was a beam that ended the run */
    bite_view bite;
    contact_mark contacts[CONTACT_CAPACITY];
    unsigned next_contact;
    crack_step crack_steps[CRACK_STEP_CAPACITY];
    unsigned next_crack_step;
    int first_world;
    best_cut_view best_cut; /* but for its halves */
} run_record;

/* What assignment copies. */
typedef struct voyage_run {
    const itinerary *itinerary; /* a run has either this or a map */
    const stage_map *map;
    const edition *edition;
    const level_plan *level;
    twist_plan twist; /* the sum of those that are on */
    const world_plan *plan;
    uint64_t seed;
    int world; /* its place in the itinerary */
    world_act act;
    int32_t tick, world_began, act_began;
    game_end end;
    command last_command;
    ship_state ship;
    score_state score;
    spawner_state spawner;
    boss_state boss;
    meteor_state meteors;
    trial_state trial;
    descent_state descent;
    crack cracks[CRACK_SLOTS];
    int crack_count;
    item items[ITEM_SLOTS];
    int item_count;
    int next_id;
    run_deeds deeds;
    run_record record;
} voyage_run;

typedef struct voyage {
    const shape_set *shapes;
    voyage_run run;
    hull hull;
    body *bodies; /* once tidied: all that nothing moves, and then the pieces from the heaviest */
    int body_count, body_slots;
    hl_terrain *terrain; /* its face is the slot before the first body */
    bool has_ground;
    body chips[CHIP_SLOTS];
    int chip_count;
    hull largest;   /* in the Deep; it decides nothing */
    body halves[2]; /* of the best cut; they decide nothing */
    hl_mask *scratch[SCRATCH_COUNT];
} voyage;

#define EACH_BODY(name, game) \
    for (body * (name) = (game)->bodies; (name) < (game)->bodies + (game)->body_count; (name)++)

/* The ground's face too, first. */
#define EACH_SOLID(name, game)                                                                   \
    for (body * (name) = voyage_first_solid(game); (name) < (game)->bodies + (game)->body_count; \
         (name)++)

static inline body *voyage_ground(const voyage *game) {
    return game->bodies - 1;
}

static inline body *voyage_first_solid(const voyage *game) {
    return game->has_ground ? voyage_ground(game) : game->bodies;
}

/* Both give NULL when out of memory. */
voyage *voyage_create(const shape_set *shapes);
voyage *voyage_snapshot(const voyage *game);
void voyage_destroy(voyage *game);
void voyage_copy(voyage *to, const voyage *from);

/* The next slot, with a new id, to be begun or copied into. NULL if there is none. */
body *voyage_add_body(voyage *game);

/* Drops the bodies that are gone, and puts the others in order. It moves them. */
void voyage_tidy_bodies(voyage *game);

/* A body, or the ground's face. NULL if it is gone. */
body *voyage_body(const voyage *game, int id);

static inline bool voyage_is_deep(const voyage *game) {
    return game->run.descent.leg > 0;
}

/* A world deals the same passages whether it is flown alone or in the Voyage. */
static inline uint64_t voyage_world_seed(const voyage_run *run) {
    return run->seed + ((uint64_t)run->plan->code << 40) + ((uint64_t)run->descent.leg << 44);
}

static inline void voyage_tell(voyage *game, game_event happened) {
    event_put(&game->run.record.events, happened);
}

static inline hl_point voyage_core(const voyage *game) {
    return ship_motion_pixel(&game->run.ship.motion);
}

/* Where the hull's masks lie when the middle of the core is at `core`. */
static inline hl_point voyage_hull_at(const voyage *game, hl_point core) {
    return point_subtract(core, game->hull.ship->middle);
}

#endif
