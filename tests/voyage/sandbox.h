/* A game of the Voyage with its real art, and ways to set up what is in it. */
#ifndef TESTS_VOYAGE_SANDBOX_H
#define TESTS_VOYAGE_SANDBOX_H

#include "art/art.h"
#include "game/game.h"
#include "game/voyage/state.h"

typedef struct sandbox {
    art *pictures;
    game_state *game;
    voyage *world; /* the inside of `game` */
} sandbox;

extern sandbox box;

/* cmocka group fixtures. */
int sandbox_open(void **state);
int sandbox_close(void **state);

enum { SANDBOX_WORLDS = 5 };

/* Of the stage in which the Voyage's world of this place is flown alone. */
const char *sandbox_world_name(int place);

void sandbox_start(const char *name, uint64_t seed, int sector);
void sandbox_start_belt(uint64_t seed, int sector);

/* A field that stands still and stays empty, with the core at SHIP_HOME. */
void sandbox_start_empty(void);

/* The same under the rules of any world, whose ground is all clear. */
void sandbox_start_still(const char *name);

/* The Deep, just after the fork that leads into that leg, which is the second or a later one. With
 * a `world` that is not negative, it is in the one of that place. */
void sandbox_dive_to(uint64_t seed, int leg, int world);

/* In the Deep: gives the hull all that its limit allows within a box of its frame. */
void sandbox_grow_hull(hl_box covered);

/* A rock on a path, which is good until the next tick. Its velocity is in pixels a second. */
body *sandbox_add_rock(shape_id of, hl_point middle, hl_point velocity);

/* The same, but a block that covers just this box on screen. */
body *sandbox_add_block(hl_box covered, const material *made_of, hl_point velocity);

/* For a field that stands still. */
void sandbox_add_ground(hl_box covered);

/* Turns to dust one part of the boss that could be cut now, if there is one. */
void sandbox_crumble_target(void);

/* Starts at a boss, and takes it apart as a ghost until that phase begins. */
void sandbox_meet_boss(const char *world, uint64_t seed, int phase);

/* Cuts new rocks in open places until this many pieces are on screen. Returns how many are. */
int sandbox_crowd(int pieces, uint64_t *random);

/* Leaves only the hull within `radius` of the middle of the core. */
void sandbox_wreck_hull(voyage *game, int radius);

void sandbox_run(command input, int ticks);

/* The ship flares, and so carves what it touches and is never bitten. */
void sandbox_tick_unhurt(command input);

/* The last tick's first event of a kind; NULL if there was none. */
const game_event *sandbox_event(event_kind kind);

/* Runs until there is one, for at most `ticks`. */
const game_event *sandbox_await(command input, event_kind kind, int ticks);

/* Wild steering that changes every few ticks, with a Cut now and then. */
command sandbox_flail(uint64_t seed, int32_t tick);

#endif
