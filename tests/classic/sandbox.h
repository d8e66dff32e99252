/* A game on shapes that are made by arithmetic, so that the rules can be tested without SDL. */
#ifndef TESTS_CLASSIC_SANDBOX_H
#define TESTS_CLASSIC_SANDBOX_H

#include "game/classic/world.h"

/* The ship is a full 17x13 box, and a bar a full 120x16 box. A geode is two boxes with a channel
 * between them, a jaw the same with a channel that widens, a comet one pixel wide. The rest are
 * ellipses. */
enum { HULL_W = 17, HULL_H = 13, BAR_W = 120, BAR_H = 16 };

/* cmocka group fixtures. They make the table and `game`. */
int sandbox_open(void **state);
int sandbox_close(void **state);
extern world *game;

/* Starts a run in which nothing will ever spawn. */
void sandbox_clear(void);

/* With its image's corner at `at`. It stands still unless the caller gives it a velocity. */
hazard *sandbox_put(shape_family family, hl_point at);
void sandbox_put_pickup(shape_family family, hl_point at);

/* A bar that lies `gap` empty pixels under the hull and reaches past it on both sides. */
hazard *sandbox_put_bar_below(int gap);

void sandbox_run(int ticks, command input);

/* The last tick's first event of this kind, or NULL. */
const game_event *sandbox_event(event_kind kind);

/* Steers at random, and changes its mind a few times a second. */
command sandbox_fidget(uint64_t *stream, command last);

#endif
