/* Decodes the PNGs whose transparent colour SDL2_image loses: greyscale ones, which come back as
 * garbled RGB565, and 16-bit ones, where the key needs the low bytes that it throws away. */
#ifndef SPRITES_FORMATS_KEYED_PNG_H
#define SPRITES_FORMATS_KEYED_PNG_H

#include "sprites/formats/format.h"

enum { PNG_GREY = 0, PNG_RGB = 2, PNG_PALETTE = 3 };

typedef struct png_header {
    uint32_t w, h;
    int depth, color_type;
    bool interlaced, keyed;
    uint32_t key[3]; /* one sample for each channel */
} png_header;

/* Takes the key from a tRNS chunk's data, if the colour type has keys. False if it does not fit. */
bool png_read_key(png_header *header, reader transparency);

/* `pixel_data` is the joined data of the IDAT chunks. The result is ARGB8888. */
SDL_Surface *keyed_png_decode(const png_header *header, reader pixel_data);

#endif
