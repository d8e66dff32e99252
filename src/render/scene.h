/* Draws a game under any rules: the field, its effects, the HUD, the collision view and the loupe.
 * A scene keeps only what is cosmetic, and never writes to the game. */
#ifndef RENDER_SCENE_H
#define RENDER_SCENE_H

#include "render/draw/text.h"
#include "render/options.h"

typedef struct scene scene;

/* Borrows `face`. NULL on failure, and SDL_GetError() says why. */
scene *scene_create(const font *face);
void scene_destroy(scene *self);

/* Drops all effects: for a new run, or a jump in a replay. */
void scene_reset(scene *self);

/* Call once after each game_tick. Effects move with the ticks, so they stop when the game does. */
void scene_observe(scene *self, const game_view *view);

/* Covers the whole canvas, which is FRAME_WIDTH by FRAME_HEIGHT. */
void scene_draw(scene *self, canvas *target, const game_state *game, const scene_options *options);

/* For drawing figures elsewhere. */
struct painter *scene_painter(scene *self);

/* Whether the player has done all that the hints ask, since the last reset. */
bool scene_has_taught(const scene *self);

/* The field as it was last seen, less the collision view's legend if that is shown. Whatever is
 * drawn over a scene keeps within this. */
hl_box scene_room(const scene *self, bool debug);

/* How long to hold back the next tick, so that the last one's blow is felt. Mostly 0. */
int scene_hit_stop_ms(const game_view *view);

/* Whether a still picture has the loupe open on a bite. */
bool scene_shows_bite(const game_view *view);

/* After a crash or a bite: a box of 216 by 250 pixels, clear of the ship and the loupe. */
hl_box scene_results_box(const game_view *view, hl_box room);

#endif
