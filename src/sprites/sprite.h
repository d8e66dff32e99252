/* An image's pixels and the masks made from them, owned together so that they cannot disagree. */
#ifndef SPRITES_SPRITE_H
#define SPRITES_SPRITE_H

#include <SDL.h>
#include <hairline/collision_sdl.h>

typedef struct sprite {
    /* ARGB8888, the whole sheet. Opaque where a mask is solid, and 0 everywhere else. */
    SDL_Surface *pixels;
    int frame_w, frame_h;
    int columns, frame_count; /* frames run along the rows */
    hl_mask **masks;          /* one for each frame */
} sprite;

/* Cuts `image`, which stays the caller's, into a grid of frames.
 * NULL on failure, and SDL_GetError() says why. */
sprite *sprite_create(SDL_Surface *image, int columns, int rows, const hl_surface_options *options);
void sprite_destroy(sprite *self);

/* Where a frame lies in `pixels`. */
hl_box sprite_frame_area(const sprite *self, int frame);

#endif
