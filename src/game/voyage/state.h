/* All the state of a run. Each other file of the folder is one rule that works on it. */
#ifndef GAME_VOYAGE_STATE_H
#define GAME_VOYAGE_STATE_H

#include "game/voyage/body.h"
#include "game/voyage/helm.h"
#include "game/voyage/hull.h"
#include "game/voyage/plan.h"

enum { BODY_SLOTS = 200, ITEM_SLOTS = 48, SCRATCH_COUNT = 3 };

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
    helm helm;
    hl_point was; /* its pixel before this tick */
    int flare_ticks;
    int repair; /* the pixels still to be grown */
    int charge;
} ship_state;

typedef struct score_state {
    int64_t points;
    int hundredths; /* of a point, that a bitten hull has earned towards the next */
    int multiplier;
    int multiplier_left;
    int hold_ticks; /* for which skimming still holds the multiplier */
    bool is_closed; /* nothing pays any more */
    bool ghosted;
} score_state;

/* How far the field has got, and the passage that is entering. */
typedef struct course_state {
    uint64_t random;
    int speed;
    int64_t scrolled; /* in subpixels */
    int leg;          /* of the route */
    uint64_t flown;   /* a bit for each passage */
    const passage *passage;
    int start; /* how far the field had scrolled when it began */
    int placed;
    int shift;
    bool is_mirrored;
} course_state;

typedef struct boss_state {
    int phase; /* 0 before it comes, and BOSS_PHASES + 1 once it has fallen */
    int ticks; /* since it came, and then since it fell */
    uint64_t random;
    int32_t spin;
    int meteor_ticks;
    int move, move_ticks, travel_ticks;
    vector from, to;
    int anchor_mass; /* when it announced the move */
} boss_state;

/* What is kept only to be shown. It decides nothing, and is not hashed. */
typedef struct run_record {
    event_list events;
    tally_view tally;
    closest_rock closest;
    closest_rock shave; /* the closest of the pass that is under way */
    int shave_ticks;
    int closest_shave, box_deaths, cuts;
    tick_counts counts;
    hl_point crash_pixel;
    bite_view bite;
    cut_view cut;
    contact_mark contacts[CONTACT_CAPACITY];
    unsigned next_contact;
} run_record;

/* What assignment copies. */
typedef struct voyage_run {
    const world_plan *plan;
    uint64_t seed;
    int32_t tick;
    game_end end;
    command last_command;
    ship_state ship;
    score_state score;
    course_state course;
    boss_state boss;
    item items[ITEM_SLOTS];
    int item_count;
    int next_id;
    run_record record;
} voyage_run;

typedef struct voyage {
    const shape_set *shapes;
    voyage_run run;
    hull hull;
    body *bodies; /* once tidied: all that nothing moves, and then the pieces from the heaviest */
    int body_count, body_slots;
    hl_mask *scratch[SCRATCH_COUNT];
} voyage;

#define EACH_BODY(name, game) \
    for (body * (name) = (game)->bodies; (name) < (game)->bodies + (game)->body_count; (name)++)

/* Both give NULL when out of memory. */
voyage *voyage_create(const shape_set *shapes);
voyage *voyage_snapshot(const voyage *game);
void voyage_destroy(voyage *game);
void voyage_copy(voyage *to, const voyage *from);

/* The next slot, with a new id, to be begun or copied into. NULL if there is none. */
body *voyage_add_body(voyage *game);

/* Drops the bodies that are gone, and puts the others in order. It moves them. */
void voyage_tidy_bodies(voyage *game);

/* NULL if it is gone. */
body *voyage_body(const voyage *game, int id);

static inline void voyage_tell(voyage *game, game_event happened) {
    event_put(&game->run.record.events, happened);
}

static inline hl_point voyage_core(const voyage *game) {
    return helm_pixel(&game->run.ship.helm);
}

/* Where the hull's masks lie when the middle of the core is at `core`. */
static inline hl_point voyage_hull_at(const voyage *game, hl_point core) {
    return point_subtract(core, game->hull.ship->middle);
}

#endif
