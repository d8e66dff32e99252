/* Copies of a game along a replay, from which it can be played on to any later tick. They lie
 * closest around where it was last played, and further apart with the distance from there.
 * All zero is none. */
#ifndef APP_REPLAY_SNAPSHOTS_H
#define APP_REPLAY_SNAPSHOTS_H

#include "game/game.h"

/* Playing from one to the next fits a frame. */
enum { SNAPSHOT_SPACING = 15 * TICKS_PER_SECOND, SNAPSHOT_CAPACITY = 32 };

typedef struct snapshots {
    game_state *games[SNAPSHOT_CAPACITY]; /* in the order of their ticks */
    int count;
} snapshots;

void snapshots_release(snapshots *self);

/* Call after every tick. Without the memory for another snapshot, those that there are must do. */
void snapshots_follow(snapshots *self, const game_state *game);

/* The latest that is not after `tick`, or NULL. */
const game_state *snapshots_before(const snapshots *self, int32_t tick);

#endif
