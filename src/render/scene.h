/* Draws a game: the field, its effects, the HUD, the collision view and the loupe.
 * A scene keeps only what is cosmetic, and never writes to the game. */
#ifndef RENDER_SCENE_H
#define RENDER_SCENE_H

#include "art/art.h"
#include "game/game.h"
#include "render/text.h"

/* After a crash the picture stands still for this long before the loupe opens. */
enum { CRASH_FREEZE_MS = 250 };

typedef struct scene scene;

/* All zero is the bare field, as behind the title. */
typedef struct scene_view {
    bool hud;
    bool high_contrast;
    bool shake;
    int crash_ms;            /* since the crash; the loupe opens at CRASH_FREEZE_MS */
    int64_t best_score;      /* shown in the HUD if above 0 */
    const char *badge;       /* a few words for the HUD, such as "DAILY" or "UNRANKED" */
    const game_state *rival; /* an earlier run whose ship flies along as an outline */

    /* A first run's hints are shown if these name the keys. */
    const char *steer_keys, *focus_key, *pulse_key;

    bool debug;             /* the collision view */
    const char *debug_keys; /* one line for its legend, such as "G ghost · . step" */
    int tick_nanoseconds;   /* what the last game_tick took; 0 if unknown */
} scene_view;

/* Borrows both. NULL on failure, and SDL_GetError() says why. */
scene *scene_create(const art *pictures, const font *face);
void scene_destroy(scene *self);

/* Drops all effects: for a new run, or a jump in a replay. */
void scene_reset(scene *self);

/* Call once after each game_tick. Effects move with the ticks, so they stop when the game does. */
void scene_observe(scene *self, const game_state *game);

/* Covers the whole canvas, which is FRAME_WIDTH by FRAME_HEIGHT. */
void scene_draw(scene *self, canvas *target, const game_state *game, const scene_view *view);

/* How long to hold back the next tick, so that the last one's blow is felt. Mostly 0. */
int scene_hit_stop_ms(const game_state *game);

/* After a crash: a box of 216 by 250 pixels that covers neither the ship nor the loupe. */
hl_box scene_results_box(const game_state *game);

#endif
