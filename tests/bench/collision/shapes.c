#include "bench/collision/shapes.h"

#include "bench/collision/race.h"

#include <math.h>
#include <stdlib.h>

#define TURN 6.283185307179586

enum { CORNERS = 48 };

/* One sprite's own proportions. */
typedef struct shape_look {
    double cosine, sine; /* of its heading */
    double slimness;     /* 0 to 1 */
    double radii[CORNERS + 1];
} shape_look;

const char *shape_name(shape_kind shape) {
    static const char *const names[SHAPE_COUNT] = {"rock", "ship", "ring", "C", "noise", "grain"};
    return names[shape];
}

static double random_unit(random_stream *random) {
    return random_bits(random) / 4294967296.0;
}

static shape_look random_look(random_stream *random) {
    const double heading = TURN * random_unit(random);
    shape_look look = {cos(heading), sin(heading), random_unit(random), {0}};
    for (int lumps = 2; lumps <= 7; lumps++) {
        const double phase = TURN * random_unit(random);
        for (int i = 0; i < CORNERS; i++) {
            look.radii[i] += 0.16 / lumps * sin(TURN * lumps * i / CORNERS + phase);
        }
    }
    for (int i = 0; i < CORNERS; i++) {
        look.radii[i] = fmin(1, 0.85 + look.radii[i] + 0.04 * random_unit(random));
    }
    look.radii[CORNERS] = look.radii[0];
    return look;
}

static bool in_rock(const shape_look *look, double x, double y, double radius) {
    if (radius < 0.55 || radius > 1) {
        return radius < 0.55;
    }
    const double place = (atan2(y, x) / TURN + 0.5) * (CORNERS - 1e-9);
    const int corner = (int)place;
    const double along = place - corner;
    return radius <= look->radii[corner] * (1 - along) + look->radii[corner + 1] * along;
}

/* x and y run from -1 to 1, with x along the heading. */
static bool in_shape(shape_kind shape, const shape_look *look, double x, double y,
                     random_stream *random) {
    const double radius = sqrt(x * x + y * y);
    const bool in_ring = radius <= 1 && radius >= 0.75 + 0.1 * look->slimness;
    const bool in_hull = x > -0.8 && fabs(y) < (1 - x) * (0.14 - 0.05 * look->slimness);
    const bool in_wing = fabs(y) < 0.55 && fabs(x + 0.15 + fabs(y)) < 0.2 - 0.2 * fabs(y);
    switch (shape) {
    case SHAPE_ROCK:
        return in_rock(look, x, y, radius);
    case SHAPE_SHIP:
        return in_hull || in_wing;
    case SHAPE_RING:
        return in_ring;
    case SHAPE_C:
        return in_ring && x < fabs(y);
    default:
        return random_one_in(random, shape == SHAPE_NOISE ? 50 : 5);
    }
}

uint8_t *shape_draw(shape_kind shape, int side, random_stream *random) {
    uint8_t *bytes = allocate((size_t)side, (size_t)side);
    const shape_look look = random_look(random);
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
            const double x = (2.0 * column + 1) / side - 1;
            const double y = (2.0 * row + 1) / side - 1;
            const bool solid = in_shape(shape, &look, x * look.cosine + y * look.sine,
                                        y * look.cosine - x * look.sine, random);
            bytes[row * side + column] = solid ? 255 : 0;
        }
    }
    bytes[0] |= shape == SHAPE_NOISE && side < 32 ? 255 : 0; /* so that none is empty */
    return bytes;
}

hl_mask *shape_mask(shape_kind shape, int side, random_stream *random) {
    uint8_t *bytes = shape_draw(shape, side, random);
    hl_mask *mask = hl_mask_from_bytes(bytes, side, side, side, 0);
    require(mask != NULL, hl_last_error());
    free(bytes);
    return mask;
}

hl_mask *shape_cave(int side, random_stream *random) {
    enum { CELL = 32 };
    const int across = side / CELL + 2;
    double *heights = allocate((size_t)across * (size_t)across, sizeof *heights);
    for (int i = 0; i < across * across; i++) {
        heights[i] = random_unit(random);
    }
    heights[0] = 1; /* so that none is empty */
    uint8_t *bytes = allocate((size_t)side, (size_t)side);
    for (int i = 0; i < side * side; i++) {
        const int x = i % side, y = i / side;
        const double *near = &heights[y / CELL * across + x / CELL];
        const double right = (double)(x % CELL) / CELL, down = (double)(y % CELL) / CELL;
        bytes[i] = (near[0] * (1 - right) + near[1] * right) * (1 - down) +
                       (near[across] * (1 - right) + near[across + 1] * right) * down >
                   0.5;
    }
    hl_mask *mask = hl_mask_from_bytes(bytes, side, side, side, 0);
    require(mask != NULL, hl_last_error());
    free(bytes);
    free(heights);
    return mask;
}
