/* What can be flown, and the choices that make one run of it. */
#ifndef GAME_STAGE_H
#define GAME_STAGE_H

#include <stdbool.h>
#include <stdint.h>

typedef struct game_rules game_rules;
typedef struct stage_map stage_map;

/* Stages, ships and levels are stored by name: lower-case letters, digits and hyphens. */
enum { GAME_NAME_SIZE = 32 };

/* In a stage of worlds, each has two sectors at which a run may start. */
enum { SECTOR_FIELD, SECTOR_BOSS, SECTORS_PER_WORLD };

/* The last two are flown from a map. One record stands for all of a player's own pictures. */
typedef enum stage_kind { STAGE_MODE, STAGE_WORLD, STAGE_TRIAL, STAGE_OWN } stage_kind;

/* The name of a player's own stage begins with this. */
#define OWN_PREFIX "own-"

/* Once released it never changes. A changed stage is a further record, with the same name and a
 * higher revision, so that replays of the old one still play. */
typedef struct stage {
    const game_rules *rules;
    const char *name;
    int revision; /* from 1 */
    stage_kind kind;
    const char *title;
    int last_start;   /* a run may begin at any of its sectors up to this one */
    const void *plan; /* the rules' own */
} stage;

static inline bool stage_needs_map(const stage *self) {
    return self->kind == STAGE_TRIAL || self->kind == STAGE_OWN;
}

/* With the commands, this decides all of a run. */
typedef struct game_setup {
    const stage *stage;
    uint64_t seed;
    int start;            /* the first sector, from 0 */
    int editions_back;    /* from the rules' newest, which every new run takes */
    int ship, level;      /* places in the rules' lists */
    const stage_map *map; /* if the stage needs one; it must outlive the game */
} game_setup;

#endif
