/* An image file that may be animated. Failures return false, and SDL_GetError() names the file and
 * the cause. */
#ifndef SPRITES_ANIMATION_H
#define SPRITES_ANIMATION_H

#include "base/file.h"
#include "sprites/sheet.h"

/* The frames that are held have at most this many pixels together. */
enum { ANIMATION_MAX_PIXELS = IMAGE_MAX_SIDE * IMAGE_MAX_SIDE, ANIMATION_ALL_FRAMES = INT32_MAX };

typedef struct animation {
    SDL_Surface *image; /* as image_load() gives it, with the frames laid out in a near square */
    sheet_grid grid;    /* where they lie; its last row may have cells to spare */
    int held;           /* how many they are */
    int frame_count;    /* in the file */
    bool is_gif;        /* only a GIF's later frames can be read */
    bool is_lossy;
    bool is_read_alike; /* by SDL2_image alone, which gets some files wrong */
} animation;

/* Up to `most` frames from the `first` on, each as it is shown. The caller frees the image. */
bool animation_load(animation *self, const char *path, int first, int most);
bool animation_load_memory(animation *self, bytes file, const char *name, int first, int most);

#endif
