#include "sprites/formats/exif.h"

enum { ORIENTATION_TAG = 0x0112 };

static uint32_t read_number(reader *exif, int bytes) {
    return reader_has(exif, 0, "II") ? reader_little(exif, bytes) : reader_big(exif, bytes);
}

int exif_orientation(reader data) {
    if (data.size == 0) {
        return EXIF_UPRIGHT;
    }
    /* JPEG puts this word first, and some writers of the other formats copy it. */
    reader_take(&data, reader_has(&data, 0, "Exif") ? sizeof "Exif" + 1 : 0);
    reader exif = reader_part(&data, data.size - data.at);
    reader_seek(&exif, 4);
    reader_seek(&exif, read_number(&exif, 4));
    for (uint32_t left = read_number(&exif, 2); left > 0 && !exif.ran_out; left--) {
        uint32_t tag = read_number(&exif, 2);
        reader_take(&exif, 6);
        uint32_t value = read_number(&exif, 2);
        reader_take(&exif, 2);
        if (tag == ORIENTATION_TAG && value >= 1 && value <= 8) {
            return (int)value;
        }
    }
    return EXIF_UPRIGHT;
}

SDL_Surface *exif_set_upright(SDL_Surface *stored, int orientation) {
    if (orientation == EXIF_UPRIGHT) {
        return stored;
    }
    bool transposed = orientation >= 5;
    bool flip_x = orientation == 2 || orientation == 3 || orientation >= 7;
    bool flip_y = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    SDL_Surface *upright = SDL_CreateRGBSurfaceWithFormat(0, transposed ? stored->h : stored->w,
                                                          transposed ? stored->w : stored->h, 32,
                                                          stored->format->format);
    for (int y = 0; upright && y < stored->h; y++) {
        const uint32_t *row = image_row(stored, flip_y ? stored->h - 1 - y : y);
        for (int x = 0; x < stored->w; x++) {
            image_row(upright, transposed ? x : y)[transposed ? y : x] =
                row[flip_x ? stored->w - 1 - x : x];
        }
    }
    uint32_t key;
    if (upright && SDL_HasColorKey(stored) && SDL_GetColorKey(stored, &key) == 0) {
        SDL_SetColorKey(upright, SDL_TRUE, key);
    }
    SDL_FreeSurface(stored);
    return upright;
}
