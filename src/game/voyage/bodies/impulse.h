/* Pushing pieces: the dynamics of rigid bodies, in integers. Nothing moves any other body. */
#ifndef GAME_VOYAGE_BODIES_IMPULSE_H
#define GAME_VOYAGE_BODIES_IMPULSE_H

#include "game/voyage/bodies/body.h"

/* In pixels a second: along each axis, and of a piece's furthest pixel about its centre. */
enum { PIECE_TOP_SPEED = 240, PIECE_TOP_RIM_SPEED = 90 };

/* Pushes at a pixel on screen, in a direction of length HL_FIXED_ONE. The impulse is a mass times
 * a velocity. */
void impulse_apply(body *self, hl_point pixel, vector direction, int64_t impulse);

/* Bounces `a` off `b` where they touch. `normal` points out of b. Returns the speed at which they
 * were closing there, or 0 if they were not. */
int32_t impulse_bounce(body *a, body *b, hl_point pixel, vector normal);

#endif
