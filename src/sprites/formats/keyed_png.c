#include "sprites/formats/keyed_png.h"

#include "sprites/formats/inflate.h"

#include <stdlib.h>

/* The pixels that are stored together: all of them, or one of the seven grids of interlacing. */
typedef struct pass {
    int x, y, step_x, step_y;
} pass;

static const pass WHOLE_IMAGE = {0, 0, 1, 1};
static const pass INTERLACED[] = {{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4},
                                  {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};

enum { FILTER_NONE, FILTER_LEFT, FILTER_UP, FILTER_AVERAGE, FILTER_PAETH };

static int channel_count(const png_header *header) {
    return header->color_type == PNG_RGB ? 3 : 1;
}

bool png_read_key(png_header *header, reader transparency) {
    header->keyed = header->color_type == PNG_GREY || header->color_type == PNG_RGB;
    for (int channel = 0; header->keyed && channel < channel_count(header); channel++) {
        header->key[channel] = reader_big(&transparency, 2) & ((1u << header->depth) - 1);
    }
    return !header->keyed || (!transparency.ran_out && transparency.at == transparency.size);
}

static int pass_columns(const png_header *header, pass grid) {
    return ((int)header->w - grid.x + grid.step_x - 1) / grid.step_x;
}

static int pass_rows(const png_header *header, pass grid) {
    int rows = ((int)header->h - grid.y + grid.step_y - 1) / grid.step_y;
    return pass_columns(header, grid) > 0 ? rows : 0;
}

/* Without the byte before it that names its filter. */
static size_t row_size(const png_header *header, pass grid) {
    return (size_t)(pass_columns(header, grid) * channel_count(header) * header->depth + 7) / 8;
}

static int predict(int filter, int left, int up, int up_left) {
    switch (filter) {
    case FILTER_LEFT:
        return left;
    case FILTER_UP:
        return up;
    case FILTER_AVERAGE:
        return (left + up) / 2;
    case FILTER_PAETH: {
        int guess = left + up - up_left;
        int nearer = abs(guess - left) <= abs(guess - up) ? left : up;
        return abs(guess - nearer) <= abs(guess - up_left) ? nearer : up_left;
    }
    default:
        return 0;
    }
}

/* `above` is NULL for a pass's first row. */
static void unfilter(int filter, uint8_t *row, const uint8_t *above, size_t size,
                     size_t pixel_size) {
    for (size_t i = 0; i < size; i++) {
        int left = i >= pixel_size ? row[i - pixel_size] : 0;
        int up = above ? above[i] : 0;
        int up_left = above && i >= pixel_size ? above[i - pixel_size] : 0;
        row[i] = (uint8_t)(row[i] + predict(filter, left, up, up_left));
    }
}

static uint32_t read_sample(const uint8_t *row, int index, int depth) {
    const uint8_t *first = row + index * depth / 8;
    if (depth == 16) {
        return (uint32_t)first[0] << 8 | first[1];
    }
    return (uint32_t)first[0] >> (8 - depth - index * depth % 8) & ((1u << depth) - 1);
}

static uint32_t read_pixel(const png_header *header, const uint8_t *row, int column) {
    int channels = channel_count(header);
    int depth = header->depth;
    bool is_key = true;
    uint32_t color = 0;
    for (int channel = 0; channel < channels; channel++) {
        uint32_t sample = read_sample(row, column * channels + channel, depth);
        is_key &= sample == header->key[channel];
        color = color << 8 | (depth == 16 ? sample >> 8 : sample * 255 / ((1u << depth) - 1));
    }
    return (is_key ? 0 : 0xFF000000) | (channels == 1 ? color * 0x010101 : color);
}

/* Returns where the next pass starts, or NULL. */
static uint8_t *decode_pass(SDL_Surface *image, const png_header *header, pass grid,
                            uint8_t *stored) {
    size_t size = row_size(header, grid);
    size_t pixel_size = (size_t)(channel_count(header) * header->depth + 7) / 8;
    int columns = pass_columns(header, grid);
    const uint8_t *above = NULL;
    for (int line = 0; line < pass_rows(header, grid); line++) {
        int filter = *stored++;
        if (filter > FILTER_PAETH) {
            return NULL;
        }
        unfilter(filter, stored, above, size, pixel_size);
        uint32_t *row = image_row(image, grid.y + line * grid.step_y);
        for (int column = 0; column < columns; column++) {
            row[grid.x + column * grid.step_x] = read_pixel(header, stored, column);
        }
        above = stored;
        stored += size;
    }
    return stored;
}

SDL_Surface *keyed_png_decode(const png_header *header, reader pixel_data) {
    const pass *passes = header->interlaced ? INTERLACED : &WHOLE_IMAGE;
    int pass_count = header->interlaced ? (int)SDL_arraysize(INTERLACED) : 1;
    size_t size = 0;
    for (int i = 0; i < pass_count; i++) {
        size += (size_t)pass_rows(header, passes[i]) * (1 + row_size(header, passes[i]));
    }
    uint8_t *stored = SDL_malloc(SDL_max(size, 1));
    SDL_Surface *image = stored ? image_create((int)header->w, (int)header->h) : NULL;
    if (!image) {
        SDL_free(stored);
        SDL_OutOfMemory();
        return NULL;
    }
    uint8_t *next = inflate_zlib(pixel_data, stored, size) ? stored : NULL;
    for (int i = 0; next && i < pass_count; i++) {
        next = decode_pass(image, header, passes[i], next);
    }
    if (!next) {
        SDL_FreeSurface(image);
        image = NULL;
        format_damaged("the PNG's pixels do not decompress");
    }
    SDL_free(stored);
    return image;
}
