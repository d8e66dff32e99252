/* A plain picture, made as high as the field. It is all done in integers, so that the same pixels
 * give the same stage everywhere. */
#ifndef STAGES_FIT_H
#define STAGES_FIT_H

#include "sprites/cutout.h"

#include <hairline/collision.h>

typedef enum fit_kind {
    FIT_AUTO,  /* full if that leaves a way through, and otherwise with lanes */
    FIT_FULL,  /* from the top of the field to its bottom */
    FIT_LANES, /* with room to pass above and below */
    FIT_NONE,  /* as it is, which must be MAP_HEIGHT high */
    FIT_COUNT
} fit_kind;

/* MAP_HEIGHT high: opaque where it is solid, and 0 elsewhere. `rule` is settled. NULL on failure,
 * such as when all of it is solid or clear, and SDL_GetError() says why. If it `swerves`, its
 * copies reach into the lanes in turn, as they did in release 1.1. */
SDL_Surface *fit_picture(const SDL_Surface *image, cutout rule, fit_kind fit, bool swerves);

/* By what whole number it may be shrunk, if that is the box around what is solid in it. */
int fit_shrinkage(const SDL_Surface *image, hl_box solid);

/* Of `whole` pixels, those that fall to one of `count`: the first as x, and how many as y. */
hl_point fit_share_of(int whole, int index, int count);

#endif
