/* Lifts a drawing off the paper that it was photographed on. It is all done in integers, so that
 * the same pixels give the same drawing everywhere. Pictures here are ARGB8888. */
#ifndef STAGES_PHOTO_PHOTO_H
#define STAGES_PHOTO_PHOTO_H

#include <SDL.h>

enum { USUAL_INK = 5, MOST_INK = 10 };

/* The drawing in bright colours, and 0 elsewhere. A large photo is shrunk by a whole number first.
 * NULL if there is none, or no memory, and SDL_GetError() says which. */
SDL_Surface *photo_lift(const SDL_Surface *photo, int ink);

#endif
