/* A set of rules with its pictures: all that any number of games share, and none changes. */
#ifndef GAME_KIT_H
#define GAME_KIT_H

#include "game/rules.h"

typedef struct game_kit {
    const game_rules *rules;
    const picture *pictures;
    void *prepared; /* NULL if the rules prepare nothing */
} game_kit;

/* Borrows `pictures`, one for each that the rules name. False when out of memory. */
bool game_kit_init(game_kit *self, const game_rules *rules, const picture *pictures);

/* All zero is harmless. */
void game_kit_release(game_kit *self);

/* Runs of a stage can be compared, and replayed, only under one fingerprint. */
uint64_t game_kit_fingerprint(const game_kit *self, const stage *flown);

/* Adds a map, which may be NULL, to a fingerprint. Doing so again takes it out. */
static inline uint64_t fingerprint_with(uint64_t fingerprint, const stage_map *map) {
    return map ? fingerprint ^ map_hash(map) : fingerprint;
}

/* What the rules' functions take as `shapes`. */
static inline const void *game_kit_shapes(const game_kit *self) {
    return self->prepared ? self->prepared : (const void *)self->pictures;
}

#endif
