/* The images that the Lab's sprites can wear: some of the game's, and the user's latest files.
 * Failures return NULL or false, and SDL_GetError() says why. */
#ifndef LAB_SUBJECTS_GALLERY_H
#define LAB_SUBJECTS_GALLERY_H

#include "sprites/atlas/atlas.h"

enum { GALLERY_ROOM = 20, MOST_WORN = 4 };

/* How a sheet is cut, unless an atlas says. */
typedef struct sheet_cut {
    sheet_grid grid;
    int spare_cells; /* at the grid's end, which hold no frame */
    bool is_sized;   /* the frames' size was set, and no longer follows from their number */
} sheet_cut;

typedef struct artwork {
    char name[256];
    char *path;              /* NULL unless it is the user's */
    SDL_Surface *pixels;     /* ARGB8888; a colorkey's pixels are opaque here, so that they show */
    cutout solid, own_solid; /* as it was last worn, and as it came */
    sheet_cut cut, own_cut;
    char *atlas_path; /* these two are NULL unless an atlas cuts it */
    const atlas_page *page;
    atlas listed;
    int frames_left_out;
    int alpha_counts[256];
    int opened;          /* by the gallery's clock */
    bool is_read_alike;  /* by IMG_Load() */
    bool is_animation;   /* its frames lie as the loader has put them, so it is no sheet to cut */
    bool has_lost_atlas; /* to the latest edit */
} artwork;

static inline hl_point artwork_size(const artwork *self) {
    return (hl_point){self->pixels->w, self->pixels->h};
}

/* With as many frames of that size as fit, less the clear columns and rows at the end. */
sheet_grid artwork_fill(const artwork *self, cutout solid, sheet_grid grid);

typedef struct gallery {
    artwork items[GALLERY_ROOM];
    int count, built_in_count;
    int clock; /* counts the files that have been opened */
} gallery;

/* Release the gallery even after a failure. */
bool gallery_load(gallery *self, const char *assets_folder);
void gallery_release(gallery *self);

/* A file that is there already gets its new pixels, and is cut as it was if that still fits. Else,
 * when the gallery is full, it takes the place of the oldest one that is not worn. */
const artwork *gallery_add_file(gallery *self, const char *path,
                                const artwork *const worn[MOST_WORN]);

/* Cuts an image by its page of the atlas in that file. After a failure it is cut as it was. */
bool gallery_give_atlas(gallery *self, const artwork *art, const char *path);
void gallery_remove_atlas(gallery *self, const artwork *art);

void gallery_remember(gallery *self, const artwork *art, cutout solid, sheet_cut cut);

/* Of the files opened after `since`, the latest with that name, or failing that with its stem.
 * NULL, with no error, if there is none. */
const artwork *gallery_find(const gallery *self, const char *name, int since);

/* `name` must be that of a built-in image. */
const artwork *gallery_built_in(const gallery *self, const char *name);

/* The image `steps` after `from`, going round. */
const artwork *gallery_step(const gallery *self, const artwork *from, int steps);

#endif
