/* What the player asks for during one tick. It is the game's only input, and what a replay stores.
 */
#ifndef GAME_COMMAND_H
#define GAME_COMMAND_H

#include <stdbool.h>
#include <stdint.h>

enum { COMMAND_FULL_TILT = 15 };

typedef struct command {
    /* Right and down, each within +-COMMAND_FULL_TILT. The game shortens longer diagonals. */
    int8_t x, y;
    bool focus;
    bool fire;  /* held; it acts on the tick it goes down */
    bool ghost; /* held; the ship flies through rock, and the run scores nothing */
} command;

#endif
