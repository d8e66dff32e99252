/* The images that the Lab's sprites can wear: some of the game's, and the user's latest files.
 * Failures return NULL or false, and SDL_GetError() says why. */
#ifndef LAB_GALLERY_H
#define LAB_GALLERY_H

#include <SDL.h>
#include <hairline/collision_sdl.h>

enum { GALLERY_ROOM = 20 };

typedef struct artwork {
    char name[64];
    SDL_Surface *pixels;      /* ARGB8888; a colorkey's pixels are opaque here, so that they show */
    hl_surface_options solid; /* with that colorkey */
    int columns;
    int alpha_counts[256];
} artwork;

typedef struct gallery {
    artwork items[GALLERY_ROOM];
    int count, built_in_count;
    int next_slot;
} gallery;

/* Release the gallery even after a failure. */
bool gallery_load(gallery *self, const char *assets_folder);
void gallery_release(gallery *self);

/* When the gallery is full, the file takes the place of the oldest one that is not worn. */
const artwork *gallery_add_file(gallery *self, const char *path, const artwork *const worn[2]);

/* `name` must be that of a built-in image. */
const artwork *gallery_built_in(const gallery *self, const char *name);

/* The image `steps` after `from`, going round. */
const artwork *gallery_step(const gallery *self, const artwork *from, int steps);

#endif
