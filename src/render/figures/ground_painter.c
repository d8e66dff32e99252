#include "render/figures/ground_painter.h"

#include "base/box.h"
#include "base/random.h"

#include <string.h>

enum {
    DEEPEST = 18, /* in pixels: all that is deeper is lit alike */
    MARGIN = DEEPEST + 2,
    PATCH_SIDE = SQUARE_SIDE + 2 * MARGIN,
    /* The lengths of a step along an axis and along a diagonal. */
    STRAIGHT = 3,
    DIAGONAL = 4,
    UNREACHED = 0x7F, /* deeper than DEEPEST, and a step more still fits a byte */
    BEVEL = 7 * STRAIGHT,
    ROW_BYTES = SQUARE_SIDE / 8,
};

/* The squares on screen, and one more on every side. */
typedef struct ground_bits {
    hl_point first; /* the square at [1][1] */
    uint8_t rows[(SQUARE_ROWS + 2) * SQUARE_SIDE][(SQUARE_COLUMNS + 2) * ROW_BYTES];
    uint64_t hashes[SQUARE_ROWS + 2][SQUARE_COLUMNS + 2]; /* 0 for one that is empty */
} ground_bits;

static uint32_t bits_of_row(const ground_bits *self, int column, int y) {
    const uint8_t *bytes = &self->rows[y][column * ROW_BYTES];
    return bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static void read_bits(ground_bits *self, const figure *ground) {
    self->first = (hl_point){int_max(-ground->at.x, 0) / SQUARE_SIDE, 0};
    hl_box area = {(self->first.x - 1) * SQUARE_SIDE, -SQUARE_SIDE,
                   (SQUARE_COLUMNS + 2) * SQUARE_SIDE, (SQUARE_ROWS + 2) * SQUARE_SIDE};
    hl_mask_to_bits(ground->mask, area, self->rows[0], sizeof self->rows[0]);
    for (int row = 0; row < SQUARE_ROWS + 2; row++) {
        for (int column = 0; column < SQUARE_COLUMNS + 2; column++) {
            uint64_t hash = 0;
            for (int y = row * SQUARE_SIDE; y < (row + 1) * SQUARE_SIDE; y++) {
                hash = (hash ^ hash >> 29 ^ bits_of_row(self, column, y)) * 0x9E3779B97F4A7C15U;
            }
            self->hashes[row][column] = hash;
        }
    }
}

static uint64_t key_of(const ground_bits *bits, const brush *paint, int column, int row) {
    uint64_t key =
        (uintptr_t)paint->stone ^ (uintptr_t)paint->relief << 7 ^ (uintptr_t)paint->colors;
    hash_add(&key, (uint64_t)bits->first.x + (uint64_t)column);
    for (int i = 0; i < 9; i++) {
        hash_add(&key, bits->hashes[row + i / 3][column + i % 3]);
    }
    return key;
}

typedef uint8_t depth_patch[PATCH_SIDE][PATCH_SIDE];

/* It has no carry from pixel to pixel, so that the compiler can do many at once. */
static void take_depths_from(uint8_t *restrict row, const uint8_t *restrict before) {
    for (int x = 1; x < PATCH_SIDE - 1; x++) {
        uint8_t corner = SDL_min(before[x - 1], before[x + 1]);
        uint8_t least = SDL_min((uint8_t)(corner + DIAGONAL), (uint8_t)(before[x] + STRAIGHT));
        row[x] = SDL_min(row[x], least);
    }
}

/* Each pass brings the distance to the nearest clear pixel from the side that it starts on. */
static void measure_depths(depth_patch depths, const hl_mask *mask, hl_point corner) {
    hl_mask_to_bytes(mask, (hl_box){corner.x - MARGIN, corner.y - MARGIN, PATCH_SIDE, PATCH_SIDE},
                     depths[0], PATCH_SIDE);
    for (int y = 0; y < PATCH_SIDE; y++) {
        for (int x = 0; x < PATCH_SIDE; x++) {
            depths[y][x] &= UNREACHED;
        }
    }
    for (int step = 1; step >= -1; step -= 2) {
        int first = step > 0 ? 1 : PATCH_SIDE - 2;
        for (int y = first; y > 0 && y < PATCH_SIDE - 1; y += step) {
            uint8_t *row = depths[y];
            take_depths_from(row, depths[y - step]);
            for (int x = first, depth = row[x - step]; x > 0 && x < PATCH_SIDE - 1; x += step) {
                depth = int_min(row[x], depth + STRAIGHT);
                row[x] = (uint8_t)depth;
            }
        }
    }
}

/* Darker with depth, and brighter on a bevel that faces the light. */
static int shade_at(depth_patch depths, int x, int y) {
    int across = int_min(depths[y][x + 2], BEVEL) - int_min(depths[y][x - 2], BEVEL);
    int down = int_min(depths[y + 2][x], BEVEL) - int_min(depths[y - 2][x], BEVEL);
    return 26 + across + down * 3 / 2 - int_min(depths[y][x], DEEPEST * STRAIGHT) * 5 / 4;
}

static void paint_square(ground_square *self, const brush *paint, hl_point corner) {
    depth_patch depths;
    measure_depths(depths, paint->drawn->mask, corner);
    for (int y = 0; y < SQUARE_SIDE; y++) {
        self->rims[y] = 0;
        for (int x = 0; x < SQUARE_SIDE; x++) {
            if (depths[MARGIN + y][MARGIN + x] == 0) {
                continue;
            }
            bool is_rim = depths[MARGIN + y][MARGIN + x] == STRAIGHT;
            int shade = shade_at(depths, MARGIN + x, MARGIN + y) + dither_at(x, y);
            self->rims[y] |= (uint32_t)is_rim << x;
            self->colors[y][x] =
                brush_color(paint, (hl_point){corner.x + x, corner.y + y}, shade, is_rim);
        }
    }
}

/* A whole row is a copy of a known size, which needs no call. */
static void copy_solid(uint32_t *restrict pixels, const uint32_t *restrict colors, uint32_t solid) {
    if (solid == UINT32_MAX) {
        memcpy(pixels, colors, SQUARE_SIDE * sizeof *pixels);
        return;
    }
    for (; solid != 0; solid &= solid - 1) {
        pixels[int_lowest_bit(solid)] = colors[int_lowest_bit(solid)];
    }
}

static void draw_rim(uint32_t *pixels, uint32_t rim, const brush *paint, hl_point first) {
    for (; rim != 0; rim &= rim - 1) {
        int x = int_lowest_bit(rim);
        uint32_t ink = brush_edge(paint, (hl_point){first.x + x, first.y}).rim;
        pixels[x] = ink ? ink : pixels[x];
    }
}

static void draw_square(const ground_square *self, canvas *target, const brush *paint,
                        const ground_bits *bits, hl_point square) {
    hl_point corner = {(bits->first.x + square.x) * SQUARE_SIDE, square.y * SQUARE_SIDE};
    hl_point at = point_add(corner, paint->drawn->at);
    hl_box seen = hl_box_intersection((hl_box){at.x, at.y, SQUARE_SIDE, SQUARE_SIDE}, target->clip);
    int skipped = seen.x - at.x;
    uint32_t shown = seen.w > 0 ? UINT32_MAX >> (SQUARE_SIDE - seen.w) : 0;
    for (int y = seen.y - at.y; y < seen.y - at.y + seen.h; y++) {
        uint32_t *pixels = target->pixels + (at.y + y) * target->w + seen.x;
        uint32_t solid =
            bits_of_row(bits, square.x + 1, SQUARE_SIDE + corner.y + y) >> skipped & shown;
        copy_solid(pixels, &self->colors[y][skipped], solid);
        draw_rim(pixels, self->rims[y] >> skipped & shown, paint,
                 (hl_point){corner.x + skipped, corner.y + y});
    }
}

void ground_painter_draw(ground_painter *self, canvas *target, const brush *paint) {
    ground_bits bits;
    read_bits(&bits, paint->drawn);
    for (int row = 0; row < SQUARE_ROWS; row++) {
        for (int column = 0; column < SQUARE_COLUMNS; column++) {
            if (bits.hashes[row + 1][column + 1] == 0) {
                continue;
            }
            int in_ground = bits.first.x + column;
            ground_square *square = &self->squares[row][in_ground % SQUARE_COLUMNS];
            uint64_t key = key_of(&bits, paint, column, row);
            if (square->key != key) {
                square->key = key;
                paint_square(square, paint, (hl_point){in_ground * SQUARE_SIDE, row * SQUARE_SIDE});
            }
            draw_square(square, target, paint, &bits, (hl_point){column, row});
        }
    }
}
