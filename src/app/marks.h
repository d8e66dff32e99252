/* Copies of a game along a replay, from which it can be played on to any later tick. They lie
 * closest around where it was last played, and further apart with the distance from there.
 * All zero is none. */
#ifndef APP_MARKS_H
#define APP_MARKS_H

#include "game/game.h"

/* Playing from one to the next fits a frame. */
enum { MARK_SPACING = 15 * TICKS_PER_SECOND, MARK_CAPACITY = 32 };

typedef struct marks {
    game_state *games[MARK_CAPACITY]; /* in the order of their ticks */
    int count;
} marks;

void marks_release(marks *self);

/* Call after every tick. Without the memory for another mark, those that there are must do. */
void marks_follow(marks *self, const game_state *game);

/* The latest that is not after `tick`, or NULL. */
const game_state *marks_before(const marks *self, int32_t tick);

#endif
