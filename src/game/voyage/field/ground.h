/* A world's floor, roof or cave: the library's terrain, laid as it enters and dropped behind.
 *
 * The stretch that is near the screen is cropped into a body, its face. That body's frame is the
 * terrain's, and it is never turned, so every rule that meets rock meets the ground too. */
#ifndef GAME_VOYAGE_FIELD_GROUND_H
#define GAME_VOYAGE_FIELD_GROUND_H

#include "game/voyage/state.h"

/* The field stops scrolling here, after about an hour of one boss at the least. */
enum { GROUND_LONGEST = 250000 };

/* A row of the terrain is that row of the screen, and it goes on below. */
enum { GROUND_HEIGHT = 400 };

/* No larger island comes loose. */
enum { ISLAND_SIDE = 220 };

/* Its terrain and its face, with all the room that they need. Release it even if that fails. */
bool ground_reserve(voyage *game);

/* Empties it for a new world. */
void ground_begin(voyage *game);
void ground_begin_as(voyage *game, const shape *tile, const material *made_of);

/* Lays a column of the terrain, which is `x` from the start of the passage that is entering. */
void ground_lay(voyage *game, int column, int x);

/* The same, from column `x` of a mask that has the terrain's rows. */
void ground_lay_from(voyage *game, int column, const hl_mask *painted, int x);

/* Brings the face to where the field has scrolled. */
void ground_follow(voyage *game);

/* These take masks in the terrain's frame. */
void ground_erase(voyage *game, const hl_mask *tool);

/* Takes out of the ground one part that touches `rim` and nothing else holds, and gives the corner
 * of `island` in the terrain. `rim` is used up. False if there is none left. */
bool ground_take_island(voyage *game, hl_mask *rim, hl_mask *island, hl_point *corner);

/* Erases what lies within `margin` of the body. */
void ground_make_room(voyage *game, const body *around, int margin);

/* The body becomes a part of it. */
void ground_take_in(voyage *game, body *landed);

/* How far the body can drop, once it is clear of any roof that it hangs in. */
int ground_room_below(const voyage *game, const body *falling);

/* All of it turns to dust. */
void ground_crumble(voyage *game);

#endif
