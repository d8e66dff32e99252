/* What a leg of the Deep is dealt: passages that the run has not yet shown, and then its fork. */
#ifndef GAME_VOYAGE_DEEP_DECK_H
#define GAME_VOYAGE_DEEP_DECK_H

#include "game/voyage/state.h"

/* From the start of a fork's passage: the tip of the wall between its ways, and the line at which
 * one of them is taken. */
enum { FORK_TIP = 300, FORK_LINE = FORK_TIP + 60 };

/* Gives the spawner its next passage, and the way up that it lies. */
void deck_deal(voyage *game);

bool deck_has_dealt_fork(const voyage *game);

/* Of a placed body. */
bool deck_is_of_fork(const body *rock);

/* What a placement is made of. */
typedef struct matter {
    const shape *shape;
    const material *material;
    int growth;
} matter;

/* `usual`, or rock of another world that takes about as much room. */
matter deck_mix(const voyage *game, const placement *wanted, matter usual, uint64_t random);

#endif
