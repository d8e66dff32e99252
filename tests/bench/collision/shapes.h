/* The benchmark's sprites: square pictures, each different, with a byte of 0 or 255 a pixel. */
#ifndef BENCH_SHAPES_H
#define BENCH_SHAPES_H

#include "collision/support/random.h"

typedef enum shape_kind {
    SHAPE_ROCK,  /* a lumpy disc with a rough edge */
    SHAPE_SHIP,  /* a thin hull with swept wings, at any heading */
    SHAPE_RING,  /* about a tenth of the side thick */
    SHAPE_C,     /* a ring with a quarter missing */
    SHAPE_NOISE, /* one pixel in fifty */
    SHAPE_GRAIN, /* one pixel in five: nearly every test ends at its first word */
    SHAPE_COUNT
} shape_kind;

const char *shape_name(shape_kind shape);

/* The caller frees it. */
uint8_t *shape_draw(shape_kind shape, int side, random_stream *random);
hl_mask *shape_mask(shape_kind shape, int side, random_stream *random);

/* A map of many parts, large and small: smooth noise with features of about 32 px, half solid. */
hl_mask *shape_cave(int side, random_stream *random);

#endif
