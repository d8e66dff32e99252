/* The images that the Lab's sprites can wear: some of the game's, and the user's latest files.
 * Failures return NULL or false, and SDL_GetError() says why. */
#ifndef LAB_SUBJECTS_GALLERY_H
#define LAB_SUBJECTS_GALLERY_H

#include "sprites/atlas/atlas.h"

enum { GALLERY_ROOM = 20 };

typedef struct artwork {
    char name[256];
    SDL_Surface *pixels; /* ARGB8888; a colorkey's pixels are opaque here, so that they show */
    atlas listed;        /* if it has frames, they stand for the grid's */
    cutout solid;        /* as it was last worn, and so is the grid */
    sheet_grid grid;
    int own_key; /* the file's colorkey, or KEY_ALPHA */
    int frames_left_out;
    int alpha_counts[256];
    bool is_own;        /* the user's */
    bool is_read_alike; /* by IMG_Load() */
} artwork;

static inline hl_point artwork_size(const artwork *self) {
    return (hl_point){self->pixels->w, self->pixels->h};
}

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

/* The gallery owns the atlas from then on. */
void gallery_give_atlas(gallery *self, const artwork *art, atlas listed);

void gallery_remember(gallery *self, const artwork *art, cutout solid, sheet_grid grid);

/* `name` must be that of a built-in image. */
const artwork *gallery_built_in(const gallery *self, const char *name);

/* The image `steps` after `from`, going round. */
const artwork *gallery_step(const gallery *self, const artwork *from, int steps);

#endif
