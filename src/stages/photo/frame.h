/* The photo in a screenshot, between a gallery's bars or on a browser's page. */
#ifndef STAGES_PHOTO_FRAME_H
#define STAGES_PHOTO_FRAME_H

#include <SDL.h>
#include <hairline/collision.h>

/* What a frame around that pixel of an ARGB8888 picture holds. Empty if there is no frame. */
hl_box frame_find(const SDL_Surface *image, hl_point middle);

#endif
