/* BMP. SDL reads 16- and 32-bit pixels only where their bit fields match a pixel format of its own,
 * so those are decoded here. */
#include "sprites/formats/format.h"

enum { PLAIN = 0, RUNS_8 = 1, RUNS_4 = 2, FIELDS = 3, ALPHA_FIELDS = 6 };
enum { OS2_HEADER_SIZE = 12, INFO_HEADER_SIZE = 40, ALPHA_HEADER_SIZE = 56, FIELDS_OFFSET = 54 };

typedef struct bmp_header {
    uint32_t pixels_offset, size, compression;
    int64_t w, h;
    int depth;
    bool top_down;
} bmp_header;

static bool recognize(reader file) {
    /* Text may start with "BM" too, but has no zeros where a header's size has them. */
    reader_seek(&file, 16);
    return reader_has(&file, 0, "BM") && reader_little(&file, 2) == 0;
}

static int64_t read_signed(reader *file) {
    int64_t value = reader_little(file, 4);
    return value > INT32_MAX ? value - UINT32_MAX - 1 : value;
}

static bmp_header read_header(reader *file) {
    bmp_header header = {0};
    reader_seek(file, 10);
    header.pixels_offset = reader_little(file, 4);
    header.size = reader_little(file, 4);
    bool old = header.size == OS2_HEADER_SIZE;
    header.w = old ? reader_little(file, 2) : read_signed(file);
    header.h = old ? reader_little(file, 2) : read_signed(file);
    header.top_down = header.h < 0;
    header.h = header.top_down ? -header.h : header.h;
    reader_take(file, 2);
    header.depth = (int)reader_little(file, 2);
    header.compression = old ? PLAIN : reader_little(file, 4);
    return header;
}

static bool is_readable(const bmp_header *header) {
    int depth = header->depth;
    switch (header->compression) {
    case PLAIN:
        return depth == 24 || (depth > 0 && depth <= 32 && (depth & (depth - 1)) == 0);
    case RUNS_8:
    case RUNS_4:
        return depth == (header->compression == RUNS_8 ? 8 : 4) && !header->top_down;
    case FIELDS:
    case ALPHA_FIELDS:
        return depth == 16 || depth == 32;
    default:
        return false;
    }
}

static bool measure(reader *file, image_size *size) {
    bmp_header header = read_header(file);
    *size = (image_size){header.w, header.h};
    if ((header.size != OS2_HEADER_SIZE && header.size < INFO_HEADER_SIZE) ||
        !is_readable(&header)) {
        SDL_SetError("is a kind of BMP that is not read (%d bits a pixel, compression %u, header "
                     "of %u bytes); save it as a PNG",
                     header.depth, (unsigned)header.compression, (unsigned)header.size);
        return false;
    }
    return true;
}

/* Steps over run-length coded pixels, up to their end mark. */
static void skip_runs(reader *file, int depth) {
    enum { END_OF_IMAGE = 1, JUMP = 2 };
    while (!file->ran_out) {
        uint32_t run = reader_byte(file);
        uint32_t value = reader_byte(file);
        if (run == 0 && value == END_OF_IMAGE) {
            return;
        }
        if (run == 0 && value >= JUMP) {
            reader_take(file, value == JUMP ? 2 : (value * (uint32_t)depth + 15) / 16 * 2);
        }
    }
}

typedef struct bit_fields {
    uint32_t red, green, blue, alpha;
} bit_fields;

static bit_fields read_fields(reader *file, const bmp_header *header) {
    if (header->compression == PLAIN) {
        return header->depth == 16 ? (bit_fields){0x7C00, 0x03E0, 0x001F, 0}
                                   : (bit_fields){0xFF0000, 0xFF00, 0xFF, 0xFF000000};
    }
    bit_fields fields = {0};
    reader_seek(file, FIELDS_OFFSET);
    fields.red = reader_little(file, 4);
    fields.green = reader_little(file, 4);
    fields.blue = reader_little(file, 4);
    if (header->compression == ALPHA_FIELDS || header->size >= ALPHA_HEADER_SIZE) {
        fields.alpha = reader_little(file, 4);
    }
    return fields;
}

static uint32_t read_field(uint32_t pixel, uint32_t field, uint32_t if_absent) {
    return field ? format_widen(pixel & field, field) : if_absent;
}

static SDL_Surface *decode_fields(const bmp_header *header, bit_fields fields, reader pixels) {
    SDL_Surface *image = image_create((int)header->w, (int)header->h);
    for (int line = 0; image && line < image->h; line++) {
        reader stored = reader_part(&pixels, pixels.size / (size_t)image->h);
        uint32_t *row = image_row(image, header->top_down ? line : image->h - 1 - line);
        for (int x = 0; x < image->w; x++) {
            uint32_t pixel = reader_little(&stored, header->depth / 8);
            row[x] =
                color_argb(read_field(pixel, fields.alpha, 255), read_field(pixel, fields.red, 0),
                           read_field(pixel, fields.green, 0), read_field(pixel, fields.blue, 0));
        }
    }
    if (image && header->compression == PLAIN) {
        format_make_opaque_if_all_clear(image);
    }
    return image;
}

static SDL_Surface *decode(reader *file) {
    bmp_header header = read_header(file);
    bool has_fields = header.depth == 16 || header.depth == 32;
    bit_fields fields = has_fields ? read_fields(file, &header) : (bit_fields){0};
    reader_seek(file, header.pixels_offset);
    reader pixels = {0};
    if (header.compression == RUNS_8 || header.compression == RUNS_4) {
        skip_runs(file, header.depth);
    } else {
        pixels = reader_part(file, (uint64_t)((header.w * header.depth + 31) / 32 * 4 * header.h));
    }
    if (file->ran_out) {
        return NULL;
    }
    return has_fields ? decode_fields(&header, fields, pixels)
                      : image_into_argb(format_ask_sdl(*file, &format_bmp));
}

const image_format format_bmp = {"BMP", recognize, measure, .decode = decode};
