/* What the loader knows about each file format. SDL2_image decodes whatever it decodes rightly; the
 * other files here check what it does not, and each opens by saying what that is. */
#ifndef SPRITES_FORMATS_FORMAT_H
#define SPRITES_FORMATS_FORMAT_H

#include "base/reader.h"
#include "sprites/surface.h"

typedef struct image_size {
    int64_t w, h;
} image_size;

/* Each function gets the file at its start. When one fails, either the reader has run out, which
 * means that the file is cut short, or SDL_GetError() has the cause. */
typedef struct image_format {
    const char *name;
    bool (*recognize)(reader file);
    /* Reads no further than it must, and allocates nothing. */
    bool (*measure)(reader *file, image_size *size);
    /* Only for a file that has been measured, and found within the limits. */
    SDL_Surface *(*decode)(reader *file);

    /* These may be NULL, and are only for a file that has been decoded. */
    reader (*find_exif)(reader file);   /* empty if there is none */
    bool (*is_read_alike)(reader file); /* by SDL2_image alone; NULL for never */
    int (*count_frames)(reader file);
} image_format;

extern const image_format format_bmp, format_gif, format_jpeg, format_png, format_qoi, format_tga,
    format_webp;

/* Of a GIF that has been decoded: `count` frames from the `first` on, in rows of `columns`. */
SDL_Surface *format_gif_decode_frames(reader file, int first, int count, int columns);

/* For a format that SDL2_image always reads rightly. */
bool format_is_always_read_alike(reader file);

/* SDL2_image's reading of the file, in whichever pixel format it likes. */
SDL_Surface *format_ask_sdl(reader file, const image_format *format);

/* Sets the error to "is damaged: ...", and returns false. */
bool format_damaged(const char *how);

/* A sample that runs from 0 to `most`, on the scale from 0 to 255. */
static inline uint32_t format_widen(uint32_t sample, uint32_t most) {
    return (uint32_t)(((uint64_t)sample * 255 + most / 2) / most);
}

/* Writers of 32-bit BMPs and TGAs that have no use for the fourth byte leave it 0 throughout. */
void format_make_opaque_if_all_clear(SDL_Surface *image);

#endif
