/* The part of a player's plain picture that is to be flown, as its text asks. */
#ifndef STAGES_SUBJECT_H
#define STAGES_SUBJECT_H

#include "stages/photo/backdrop.h"
#include "stages/text.h"

typedef struct subject {
    SDL_Surface *image; /* ARGB8888; NULL on failure, and SDL_GetError() says why */
    hl_box area;        /* of the picture, that it shows */
    backdrop_kind behind;
    cutout rule; /* settled: what is solid in `image` */
} subject;

/* It may share the picture's pixels, and so must be freed first, with SDL_FreeSurface(). */
subject subject_find(SDL_Surface *whole, const stage_text *text);

#endif
