/* WebP. SDL2_image is right about it, where it reads it at all, but does not say why it fails. */
#include "sprites/formats/format.h"

enum { FIRST_CHUNK = 12, FIRST_CHUNK_DATA = 20, IS_ANIMATED = 0x02 };

static bool recognize(reader file) {
    return reader_has(&file, 0, "RIFF") && reader_has(&file, 8, "WEBP");
}

static bool measure(reader *file, image_size *size) {
    reader_seek(file, FIRST_CHUNK_DATA);
    if (reader_has(file, FIRST_CHUNK, "VP8 ")) {
        reader_take(file, 6);
        size->w = reader_little(file, 2) & 0x3FFF;
        size->h = reader_little(file, 2) & 0x3FFF;
    } else if (reader_has(file, FIRST_CHUNK, "VP8L")) {
        reader_take(file, 1);
        uint32_t packed = reader_little(file, 4);
        *size = (image_size){(packed & 0x3FFF) + 1, (packed >> 14 & 0x3FFF) + 1};
    } else if (!reader_has(file, FIRST_CHUNK, "VP8X")) {
        return format_damaged("its WebP header is not valid");
    } else if (reader_little(file, 4) & IS_ANIMATED) {
        SDL_SetError("is an animated WebP; save one frame, or all of them as a sprite sheet");
        return false;
    } else {
        size->w = reader_little(file, 3) + 1;
        size->h = reader_little(file, 3) + 1;
    }
    return true;
}

static SDL_Surface *decode(reader *file) {
    reader_seek(file, 4);
    bool whole = reader_take(file, reader_little(file, 4));
    return whole ? image_into_argb(format_ask_sdl(*file, &format_webp)) : NULL;
}

static reader find_exif(reader file) {
    reader_seek(&file, FIRST_CHUNK);
    for (;;) {
        bool is_exif = reader_has(&file, file.at, "EXIF");
        reader_take(&file, 4);
        reader data = reader_part(&file, reader_little(&file, 4));
        if (is_exif || file.ran_out) {
            return data;
        }
        reader_take(&file, data.size % 2);
    }
}

const image_format format_webp = {"WebP",
                                  recognize,
                                  measure,
                                  .decode = decode,
                                  .find_exif = find_exif,
                                  .is_read_alike = format_is_always_read_alike};
