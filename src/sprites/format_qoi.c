/* QOI. SDL2_image fills in missing pixels, so they are counted first. */
#include "sprites/format.h"

enum { RUN = 0xC0, RGB = 0xFE, RGBA = 0xFF, END_MARK_SIZE = 8 };

static bool recognize(reader file) {
    return reader_has(&file, 0, "qoif");
}

static bool measure(reader *file, image_size *size) {
    reader_seek(file, 4);
    size->w = reader_big(file, 4);
    size->h = reader_big(file, 4);
    reader_take(file, 2);
    return true;
}

static SDL_Surface *decode(reader *file) {
    image_size size;
    measure(file, &size);
    for (int64_t left = size.w * size.h; left > 0 && !file->ran_out;) {
        uint32_t tag = reader_byte(file);
        left -= tag >= RUN && tag < RGB ? tag - RUN + 1 : 1;
        reader_take(file, tag == RGBA ? 4 : tag == RGB ? 3 : tag >> 6 == 2);
    }
    const uint8_t *end_mark = reader_take(file, END_MARK_SIZE);
    if (!end_mark || memcmp(end_mark, "\0\0\0\0\0\0\0\1", END_MARK_SIZE) != 0) {
        format_damaged("the QOI's pixels do not end where they should");
        return NULL;
    }
    return image_into_argb(format_ask_sdl(*file, &format_qoi));
}

const image_format format_qoi = {"QOI", recognize, measure, decode};
