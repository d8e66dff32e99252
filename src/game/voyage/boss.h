/* A world's boss: its coming, its moves and its fall. It has no hit points. A phase ends when
 * enough of one of its layers is gone. */
#ifndef GAME_VOYAGE_BOSS_H
#define GAME_VOYAGE_BOSS_H

#include "game/voyage/state.h"

/* After this long nothing scores, so that keeping a boss alive earns nothing. */
enum { BOSS_PAYING_SECONDS = 90, BOSS_PAR_SECONDS = 60 };

/* Before anything moves. */
void boss_tick(voyage *game);

static inline bool boss_is_fighting(const boss_state *self) {
    return self->phase >= 1 && self->phase <= BOSS_PHASES;
}

/* Where its middle will be, as far as the move that it has announced tells. */
vector boss_place_after(const boss_state *self, int ticks);

/* Whether that move is still to be finished. */
bool boss_is_moving(const boss_state *self);

/* Whether this is what the present phase wants cut. */
bool boss_is_target(const voyage *game, const body *part);

/* Of the pixels that must be cut, with an equal share for each phase. */
meter boss_left(const voyage *game);

#endif
