/* JPEG. SDL2_image fills in missing pixels, takes the black ink of CMYK for alpha, and leaves a
 * photo lying on its side. */
#include "sprites/formats/format.h"

enum { FIRST_RESTART = 0xD0, START = 0xD8, END = 0xD9, METADATA = 0xE1, ORIENTATION_TAG = 0x0112 };

static bool recognize(reader file) {
    return reader_has(&file, 0, "\xFF\xD8\xFF");
}

/* Steps over pixel data to the next marker that has a segment, and returns it, or END. */
static uint32_t read_segment(reader *file, reader *segment) {
    uint32_t before = 0, marker = 0;
    while (before != 0xFF || marker <= 1 || marker == 0xFF ||
           (marker >= FIRST_RESTART && marker <= START)) {
        before = marker;
        marker = reader_byte(file);
        if (file->ran_out) {
            return END;
        }
    }
    uint32_t length = marker == END ? 0 : reader_big(file, 2);
    *segment = reader_part(file, length < 2 ? 0 : length - 2);
    return file->ran_out ? END : marker;
}

static bool starts_frame(uint32_t marker) {
    return marker >> 4 == 0xC && (marker == 0xC0 || marker % 4 != 0);
}

/* The segment with the picture's size and channels, from its height on. */
static bool find_frame(reader *file, reader *segment) {
    for (uint32_t marker; (marker = read_segment(file, segment)) != END;) {
        if (starts_frame(marker)) {
            reader_take(segment, 1);
            return true;
        }
    }
    return format_damaged("the JPEG holds no picture");
}

static bool measure(reader *file, image_size *size) {
    reader segment = {0};
    if (!find_frame(file, &segment)) {
        return false;
    }
    size->h = reader_big(&segment, 2);
    size->w = reader_big(&segment, 2);
    return true;
}

static uint32_t read_exif_number(reader *exif, int bytes) {
    return reader_has(exif, 0, "II") ? reader_little(exif, bytes) : reader_big(exif, bytes);
}

/* Exif's number for it, from 1 (upright) to 8. */
static uint32_t read_orientation(reader segment) {
    reader_take(&segment, sizeof "Exif" + 1);
    reader exif = reader_part(&segment, segment.size - segment.at);
    reader_seek(&exif, 4);
    reader_seek(&exif, read_exif_number(&exif, 4));
    for (uint32_t left = read_exif_number(&exif, 2); left > 0 && !exif.ran_out; left--) {
        uint32_t tag = read_exif_number(&exif, 2);
        reader_take(&exif, 6);
        uint32_t value = read_exif_number(&exif, 2);
        reader_take(&exif, 2);
        if (tag == ORIENTATION_TAG && value >= 1 && value <= 8) {
            return value;
        }
    }
    return 1;
}

/* Consumes `stored`. */
static SDL_Surface *set_upright(SDL_Surface *stored, uint32_t orientation) {
    bool transposed = orientation >= 5;
    bool flip_x = orientation == 2 || orientation == 3 || orientation >= 7;
    bool flip_y = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    SDL_Surface *upright =
        transposed ? image_create(stored->h, stored->w) : image_create(stored->w, stored->h);
    for (int y = 0; upright && y < stored->h; y++) {
        const uint32_t *row = image_row(stored, flip_y ? stored->h - 1 - y : y);
        for (int x = 0; x < stored->w; x++) {
            image_row(upright, transposed ? x : y)[transposed ? y : x] =
                row[flip_x ? stored->w - 1 - x : x];
        }
    }
    SDL_FreeSurface(stored);
    return upright;
}

/* With libjpeg, the inverted cyan, magenta, yellow and black arrive as blue, green, red and alpha.
 * Other back ends convert the inks themselves. */
static void mix_inks(SDL_Surface *image) {
    for (int y = 0; y < image->h; y++) {
        uint32_t *row = image_row(image, y);
        for (int x = 0; x < image->w; x++) {
            uint32_t light = row[x] >> 24;
            row[x] =
                color_argb(255, (row[x] & 0xFF) * light / 255, (row[x] >> 8 & 0xFF) * light / 255,
                           (row[x] >> 16 & 0xFF) * light / 255);
        }
    }
}

static uint32_t find_orientation(reader *file) {
    uint32_t orientation = 1;
    reader segment = {0};
    for (uint32_t marker; (marker = read_segment(file, &segment)) != END;) {
        if (marker == METADATA && orientation == 1 && reader_has(&segment, 0, "Exif")) {
            orientation = read_orientation(segment);
        }
    }
    return orientation;
}

static bool is_cmyk(reader file) {
    reader segment = {0};
    return find_frame(&file, &segment) && reader_take(&segment, 4) && reader_byte(&segment) == 4;
}

bool format_jpeg_is_read_alike(reader file) {
    return !is_cmyk(file) && find_orientation(&file) == 1;
}

static SDL_Surface *decode(reader *file) {
    uint32_t orientation = find_orientation(file);
    SDL_Surface *decoded = file->ran_out ? NULL : format_ask_sdl(*file, &format_jpeg);
    bool has_inks = decoded && decoded->format->format == SDL_PIXELFORMAT_BGRA32;
    SDL_Surface *image = image_into_argb(decoded);
    if (image && has_inks) {
        mix_inks(image);
    }
    return image && orientation != 1 ? set_upright(image, orientation) : image;
}

const image_format format_jpeg = {"JPEG", recognize, measure, decode};
