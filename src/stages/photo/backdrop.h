/* What lies behind the subject of an ARGB8888 picture. */
#ifndef STAGES_PHOTO_BACKDROP_H
#define STAGES_PHOTO_BACKDROP_H

#include <SDL.h>
#include <hairline/collision.h>

typedef enum backdrop_kind {
    BACKDROP_KEYED,   /* transparency, or one colour */
    BACKDROP_PAPER,   /* or a blackboard: in any light, and perhaps on a desk */
    BACKDROP_CHEQUER, /* the squares that stand for transparency, painted in */
} backdrop_kind;

typedef struct backdrop {
    backdrop_kind kind;
    hl_box area;    /* the photo, within any frame, plain margin or wide desk */
    bool is_framed; /* as in a screenshot */
    int tones[2];   /* of the dark squares and the light ones */
    int square;     /* their side */
} backdrop;

backdrop backdrop_find(const SDL_Surface *image);

/* Whether its strokes are lighter than a dark ground. */
bool backdrop_is_chalked(const SDL_Surface *image);

/* Whether more than a few stray pixels have that very colour. */
bool backdrop_shows(const SDL_Surface *image, uint32_t key);

/* A copy that is 0 where the chequerboard shows. NULL when out of memory. */
SDL_Surface *backdrop_remove_chequer(const backdrop *self, SDL_Surface *image);

#endif
