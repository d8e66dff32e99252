/* A stage that is made from a picture, as the trials and a player's own are.
 *
 * A map is worked out once from the picture's pixels and a plan. Any number of games then fly it,
 * and none changes it. Files name each value of these enums, and hashes hold its number: add new
 * ones at the end. */
#ifndef GAME_MAP_H
#define GAME_MAP_H

#include "game/figure.h"
#include "game/stage.h"
#include "game/world.h"

enum {
    MAP_HEIGHT = 326, /* the field's */
    MAP_MAX_WIDTH = 8192,
    MAP_MAX_PARTS = 4000, /* patches of one pigment in a map */
    MAP_TITLE_SIZE = 25,
    MAP_ABOUT_SIZE = 61,
    MAP_FILE_NAME_SIZE = 48,
    MEDAL_COUNT = 3,
    MAP_SECTOR_WIDTH = 8, /* a run of a player's own may start after any number of these */
    PLAYERS_CHOICE = -1,
};

/* What a pixel stands for. Each patch of matter is one body, and each mark one thing. */
typedef enum pigment {
    PIGMENT_OPEN,
    PIGMENT_GROUND,
    PIGMENT_ROCK,
    PIGMENT_ICE,
    PIGMENT_METAL,
    PIGMENT_STRUT,
    PIGMENT_CORAL,
    PIGMENT_FOSSIL,
    PIGMENT_TUMBLER,
    PIGMENT_ROTOR,
    PIGMENT_FALLER,
    PIGMENT_START, /* the first of the marks */
    PIGMENT_GEM,
    PIGMENT_REPAIR,
    PIGMENT_LAMP,
    PIGMENT_COMET,
    PIGMENT_COUNT
} pigment;

/* What medals are given for. */
typedef enum goal_kind {
    GOAL_SCORE,
    GOAL_GEMS,
    GOAL_SPLITS,
    GOAL_CLEAN_SPLITS,
    GOAL_SHARE, /* the smaller piece's percentage, in the most even split */
    GOAL_SHARDS,
    GOAL_FOSSILS,
    GOAL_MULTIPLIER,
    GOAL_SHAVES,
    GOAL_HULL, /* per cent */
    GOAL_FEWEST_BITES,
    GOAL_FEWEST_CUTS,
    GOAL_FEWEST_PIXELS, /* of the hull */
    GOAL_COUNT
} goal_kind;

static inline bool goal_wants_fewer(goal_kind goal) {
    return goal == GOAL_FEWEST_BITES || goal == GOAL_FEWEST_CUTS || goal == GOAL_FEWEST_PIXELS;
}

/* What the field waits for before it begins to scroll. */
typedef enum drill_kind {
    DRILL_NONE,
    DRILL_STEER,
    DRILL_SKIM,
    DRILL_CUT,
    DRILL_HULL,
    DRILL_FOCUS,
    DRILL_AIM, /* a Cut that goes up or down into rock */
    DRILL_COUNT
} drill_kind;

static inline bool drill_wants_cut(drill_kind drill) {
    return drill == DRILL_CUT || drill == DRILL_AIM;
}

typedef enum lamp_kind {
    LAMPS_STEADY,
    LAMPS_WIDE,
    LAMPS_BLINKING,
    LAMPS_SWEEPING,
    LAMP_KIND_COUNT
} lamp_kind;

typedef struct map_plan {
    const stage *world;      /* lends its sky, music, ground and gravity */
    int medals[MEDAL_COUNT]; /* what the goal asks for bronze, silver and gold */
    goal_kind goal;
    drill_kind drill;
    lamp_kind lamps;
    int speed;       /* pixels a second */
    int spin;        /* of tumblers and rotors, in degrees a second */
    int cuts;        /* that the ship holds */
    int hull;        /* the percentage of it that the ship starts with */
    int ship, level; /* places in the rules' lists, or PLAYERS_CHOICE */
    bool has_medals;
    char title[MAP_TITLE_SIZE], about[MAP_ABOUT_SIZE]; /* these decide nothing */
} map_plan;

/* For a mistake that lies at no pixel. */
#define MAP_AS_A_WHOLE ((hl_point){INT32_MIN, 0})

#define MAP_NOTE_OF_SPECK "this is a stray speck of paint; leaving it out"

/* Hears of what a painter got wrong. The map is made all the same. */
typedef struct map_critic {
    void (*note)(void *context, hl_point pixel, const char *mistake);
    void *context;
} map_critic;

typedef struct map_source {
    const map_plan *plan;
    const char *file_name; /* by which a replay asks for a player's picture; NULL for a trial */
    uint8_t *pigments;     /* CHART_HEIGHT rows of `width`, which may be changed */
    uint64_t colors; /* of a plain picture, hashed. They go into its name, and decide nothing */
    int width;
    bool is_map; /* or else a plain picture: all rock or open, and drawn in its own colours */
    map_critic critic;
} map_source;

/* NULL on failure, and `cause` says why. */
stage_map *map_create(const map_source *source, const char **cause);
void map_destroy(stage_map *self);

const world_theme *map_theme(const stage_map *self);

/* Whether some of it may be left out in flight, for want of slots. */
bool map_is_crowded(const stage_map *self);

/* Of all that decides a run of it. */
uint64_t map_hash(const stage_map *self);

/* Of a player's own: OWN_PREFIX and its hash, and its picture's file. Both are empty for a trial.
 */
const char *map_name(const stage_map *self);
const char *map_file_name(const stage_map *self);

/* By that name, or by the one that it would have without its colours, as release 1.1 gave it. */
bool map_is_named(const stage_map *self, const char *name);

/* The pictures that must be given their paint before it is drawn; NULL past the last. A plain
 * picture has one. A map has one for each body, and `surface` says what that is lit as. */
picture *map_picture_at(stage_map *self, int index, figure_surface *surface);

#endif
