/* JPEG. SDL2_image fills in missing pixels, and takes the black ink of CMYK for alpha. */
#include "base/error.h"
#include "base/integer.h"
#include "sprites/formats/format.h"

#include <SDL_image.h>

enum {
    FIRST_RESTART = 0xD0,
    START = 0xD8,
    END = 0xD9,
    SCAN = 0xDA,
    INTERVAL = 0xDD,
    METADATA = 0xE1
};

/* ---- Segments -------------------------------------------------------------------------------- */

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

static reader find_exif(reader file) {
    reader segment = {0};
    for (uint32_t marker; (marker = read_segment(&file, &segment)) != END;) {
        if (marker == METADATA && reader_has(&segment, 0, "Exif")) {
            return segment;
        }
    }
    return reader_part(&file, 0);
}

static bool has_end_marker(reader file) {
    reader segment;
    while (read_segment(&file, &segment) != END) {
    }
    return !file.ran_out;
}

static bool is_read_alike(reader file) {
    reader segment = {0};
    return has_end_marker(file) && find_frame(&file, &segment) && reader_take(&segment, 4) &&
           reader_byte(&segment) != 4;
}

/* ---- Pixels ---------------------------------------------------------------------------------- */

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

/* Otherwise SDL2_image would try its other formats on it, and take it for an SVG if it says so. */
static bool is_well_formed(reader file) {
    SDL_RWops *source = SDL_RWFromConstMem(file.bytes, (int)file.size);
    const bool is_known = source && IMG_isJPG(source);
    if (source) {
        SDL_RWclose(source);
    }
    return is_known || format_damaged("the JPEG has stray bytes between its parts");
}

static SDL_Surface *decode_pixels(reader file) {
    SDL_Surface *decoded = is_well_formed(file) ? format_ask_sdl(file, &format_jpeg) : NULL;
    bool has_inks = decoded && decoded->format->format == SDL_PIXELFORMAT_BGRA32;
    SDL_Surface *image = image_into_argb(decoded);
    if (image && has_inks) {
        mix_inks(image);
    }
    return image;
}

/* ---- A file with no end marker --------------------------------------------------------------- */

/* Some cameras and programs leave it out. Such a file is whole if it has begun every scan and every
 * restart interval, and if the picture does not depend on what follows its last byte. */

enum { COEFFICIENTS = 64, BLOCK_SIDE = 8, FILLING_SIZE = 256 };

typedef struct scan_tally {
    reader frame, last_scan; /* their segments */
    reader last_data;
    int finished; /* coefficients, of all channels, that have had their last bit */
    uint32_t interval;
} scan_tally;

static int coefficients_finished_by(reader scan) {
    int channels = (int)reader_byte(&scan);
    reader_take(&scan, 2 * (uint64_t)channels);
    int first = (int)reader_byte(&scan), last = (int)reader_byte(&scan);
    return reader_byte(&scan) % 16 == 0 ? channels * int_max(last - first + 1, 0) : 0;
}

static scan_tally tally_scans(reader file) {
    scan_tally tally = {0};
    reader segment = {0};
    for (uint32_t marker; (marker = read_segment(&file, &segment)) != END;) {
        if (starts_frame(marker)) {
            tally.frame = segment;
        } else if (marker == INTERVAL) {
            tally.interval = reader_big(&segment, 2);
        } else if (marker == SCAN) {
            tally.finished = int_min(tally.finished + coefficients_finished_by(segment), INT16_MAX);
            tally.last_scan = segment;
            tally.last_data = file;
        }
    }
    return tally;
}

static uint32_t divide_up(uint32_t count, uint32_t by) {
    return (count + by - 1) / by;
}

/* A unit covers a block of the coarsest channel, or in a scan of one channel a block of that. */
static uint32_t count_units(reader frame, reader scan) {
    uint32_t alone = reader_byte(&scan) == 1 ? reader_byte(&scan) : UINT32_MAX;
    reader_take(&frame, 1);
    uint32_t h = reader_big(&frame, 2), w = reader_big(&frame, 2);
    uint32_t most_across = 1, most_down = 1, across = 1, down = 1;
    for (uint32_t left = reader_byte(&frame); left > 0; left--) {
        uint32_t name = reader_byte(&frame), samples = reader_big(&frame, 2) >> 8;
        most_across = SDL_max(most_across, samples / 16);
        most_down = SDL_max(most_down, samples % 16);
        across = name == alone ? samples / 16 : across;
        down = name == alone ? samples % 16 : down;
    }
    return divide_up(w * across, most_across * BLOCK_SIDE) *
           divide_up(h * down, most_down * BLOCK_SIDE);
}

static uint32_t count_intervals(reader data) {
    uint32_t count = 1;
    for (size_t i = data.at + 1; i < data.size; i++) {
        count += data.bytes[i - 1] == 0xFF && data.bytes[i] / 8 == FIRST_RESTART / 8;
    }
    return count;
}

static bool has_begun_every_part(reader file) {
    scan_tally tally = tally_scans(file);
    int channels = tally.frame.size > 5 ? tally.frame.bytes[5] : 0;
    if (channels == 0 || tally.finished < channels * COEFFICIENTS) {
        return false;
    }
    return tally.interval == 0 ||
           count_intervals(tally.last_data) >=
               divide_up(count_units(tally.frame, tally.last_scan), tally.interval);
}

/* With some bytes after its own, and then the marker. */
static SDL_Surface *decode_filled(reader file, uint8_t filling) {
    const size_t size = file.size + FILLING_SIZE + 2;
    uint8_t *ended = SDL_malloc(size);
    if (!ended) {
        error_out_of_memory();
        return NULL;
    }
    SDL_memcpy(ended, file.bytes, file.size);
    SDL_memset(ended + file.size, filling, FILLING_SIZE);
    SDL_memcpy(ended + size - 2, (uint8_t[]){0xFF, END}, 2);
    SDL_Surface *image = decode_pixels(reader_over(ended, size));
    SDL_free(ended);
    return image;
}

/* Without half a marker, and without the zeros that stand for the rest of a broken download. */
static reader without_padding(reader file) {
    while (file.size > 3 && SDL_memcmp(file.bytes + file.size - 3, (uint8_t[3]){0}, 3) == 0) {
        file.size--;
    }
    file.size -= file.bytes[file.size - 1] == 0xFF;
    return file;
}

static SDL_Surface *decode_if_whole(reader file) {
    static const uint8_t OTHER_FILLINGS[] = {0x6D, 0xD6};
    file = without_padding(file);
    SDL_Surface *image = has_begun_every_part(file) ? decode_filled(file, 0) : NULL;
    for (size_t i = 0; image && i < SDL_arraysize(OTHER_FILLINGS); i++) {
        SDL_Surface *other = decode_filled(file, OTHER_FILLINGS[i]);
        if (!other || SDL_memcmp(image->pixels, other->pixels,
                                 (size_t)image->h * (size_t)image->pitch) != 0) {
            SDL_FreeSurface(image);
            image = NULL;
        }
        SDL_FreeSurface(other);
    }
    return image;
}

static SDL_Surface *decode(reader *file) {
    if (has_end_marker(*file)) {
        return decode_pixels(*file);
    }
    SDL_Surface *image = decode_if_whole(*file);
    file->ran_out = !image;
    return image;
}

const image_format format_jpeg = {"JPEG",
                                  recognize,
                                  measure,
                                  .decode = decode,
                                  .find_exif = find_exif,
                                  .is_read_alike = is_read_alike};
