/* How a camera was held, as JPEG, PNG and WebP files all record it. SDL2_image ignores it. */
#ifndef SPRITES_FORMATS_EXIF_H
#define SPRITES_FORMATS_EXIF_H

#include "sprites/formats/format.h"

enum { EXIF_UPRIGHT = 1 };

/* From 1 to 8. Data that is empty, damaged or silent about it gives EXIF_UPRIGHT. */
int exif_orientation(reader data);

/* Consumes `stored`, which has 32 bits a pixel, and keeps its colorkey. */
SDL_Surface *exif_set_upright(SDL_Surface *stored, int orientation);

#endif
