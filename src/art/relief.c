/* The outline is blown up like a cushion, and then given facets, plates or pores. */
#include "art/relief.h"

#include "base/box.h"
#include "base/random.h"

/* Depths are in twelfths of a pixel. */
enum { PIXEL = 12, DIAGONAL = 17, STEEPEST = 13 };

typedef struct texture {
    int bevel; /* how far in from the rim it keeps rising, in pixels */
    int cell;  /* the width of a facet or a plate */
    int tilt;  /* of a facet, at most */
    int seam;  /* how much darker their borders are; ice has lighter ones */
    bool is_plated;
} texture;

static texture texture_of(figure_surface surface) {
    switch (surface) {
    case SURFACE_ICE:
        return (texture){10, 22, 5, -7, false};
    case SURFACE_HULK:
        return (texture){3, 24, 1, 9, true};
    case SURFACE_GIRDER:
        return (texture){4, 8, 0, 8, true};
    case SURFACE_ROSE:
        return (texture){8, 5, 2, 5, false};
    case SURFACE_BRASS:
        return (texture){7, 40, 0, 0, false};
    default:
        return (texture){24, 15, 3, 5, false};
    }
}

/* From each solid pixel to the nearest clear one. Those on the image's edge count as clear. */
static uint16_t *measure_depths(const hl_mask *outline, hl_point size) {
    uint16_t *depths = SDL_calloc((size_t)size.x * (size_t)size.y, sizeof *depths);
    for (int step = 1; depths && step >= -1; step -= 2) {
        for (int y = step > 0 ? 1 : size.y - 2; y > 0 && y < size.y - 1; y += step) {
            uint16_t *row = depths + y * size.x;
            const uint16_t *before = row - step * size.x;
            for (int x = step > 0 ? 1 : size.x - 2; x > 0 && x < size.x - 1; x += step) {
                int known = step > 0 ? hl_mask_get(outline, x, y) * UINT16_MAX : row[x];
                int least = int_min(int_min(before[x - 1], before[x + 1]) + DIAGONAL,
                                    int_min(before[x], row[x - step]) + PIXEL);
                row[x] = (uint16_t)int_min(known, least);
            }
        }
    }
    return depths;
}

/* Steepest at the rim, and level from the bevel inwards. */
static hl_point cushion_at(const uint16_t *depths, hl_point size, hl_point at, int bevel) {
    enum { REACH = 2 };
    hl_point outwards = {0, 0};
    for (int side = -REACH; side <= REACH; side += 2 * REACH) {
        for (int along = -1; along <= 1; along++) {
            hl_point beside = {int_clamp(at.x + side, 0, size.x - 1),
                               int_clamp(at.y + along, 0, size.y - 1)};
            hl_point above = {int_clamp(at.x + along, 0, size.x - 1),
                              int_clamp(at.y + side, 0, size.y - 1)};
            outwards.x -= side / REACH * depths[beside.y * size.x + beside.x];
            outwards.y -= side / REACH * depths[above.y * size.x + above.x];
        }
    }
    int slope = STEEPEST * int_max((bevel + 1) * PIXEL - depths[at.y * size.x + at.x], 0);
    int whole = 3 * 2 * REACH * PIXEL * bevel * PIXEL;
    return (hl_point){outwards.x * slope / whole, outwards.y * slope / whole};
}

typedef struct facet {
    uint64_t dice; /* the same for all its pixels */
    bool is_border;
} facet;

static uint64_t dice_of(uint64_t seed, int column, int row) {
    HASH_ALL(&seed, column, row);
    return seed;
}

/* Laid like bricks. */
static facet plate_at(uint64_t seed, hl_point at, int width) {
    int height = width * 2 / 3;
    int x = at.x + at.y / height % 2 * width / 2;
    return (facet){dice_of(seed, x / width, at.y / height), x % width == 0 || at.y % height == 0};
}

/* Each cell of a grid has a point somewhere in it, and a pixel belongs to the nearest. */
static facet facet_at(uint64_t seed, hl_point at, int cell) {
    facet found = {0};
    int nearest = INT32_MAX;
    int second = INT32_MAX;
    for (int i = 0; i < 4; i++) {
        hl_point grid = {(at.x + cell / 2) / cell - i % 2, (at.y + cell / 2) / cell - i / 2};
        uint64_t dice = dice_of(seed, grid.x, grid.y);
        hl_point off = {grid.x * cell + (int)(dice >> 24 & 255) * cell / 256 - at.x,
                        grid.y * cell + (int)(dice >> 32 & 255) * cell / 256 - at.y};
        int distance = off.x * off.x + off.y * off.y;
        second = int_min(second, int_max(distance, nearest));
        found.dice = distance < nearest ? dice : found.dice;
        nearest = int_min(nearest, distance);
    }
    found.is_border = second - nearest < cell && (found.dice >> 40 & 3) != 0;
    return found;
}

/* From -most to most. */
static int thrown(uint64_t dice, int which, int most) {
    return (int)(dice >> 8 * which & 255) % (2 * most + 1) - most;
}

static uint16_t relief_at(hl_point normal, facet face, texture made) {
    int red = int_clamp(normal.x + thrown(face.dice, 0, made.tilt), -15, 15) + RELIEF_FLAT;
    int green = int_clamp(normal.y + thrown(face.dice, 1, made.tilt), -15, 15) + RELIEF_FLAT;
    int blue = RELIEF_PLAIN_STONE + 2 + thrown(face.dice, 2, 2) - face.is_border * made.seam;
    return (uint16_t)((red * RELIEF_STEPS + green) * RELIEF_STEPS + blue);
}

SDL_Surface *relief_create(const hl_mask *outline, figure_surface surface) {
    const hl_point size = hl_mask_size(outline);
    const uint64_t seed = hl_mask_hash(outline);
    texture made = texture_of(surface);
    made.bevel = int_clamp(int_min(size.x, size.y) / 2 - 1, 1, made.bevel);
    uint16_t *depths = measure_depths(outline, size);
    SDL_Surface *relief =
        depths ? SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 16, SDL_PIXELFORMAT_RGB555)
               : NULL;
    for (int i = 0; relief && i < size.x * size.y; i++) {
        hl_point at = {i % size.x, i / size.x};
        if (depths[i] > 0) {
            ((uint16_t *)relief->pixels)[at.y * (relief->pitch / 2) + at.x] =
                relief_at(cushion_at(depths, size, at, made.bevel),
                          (made.is_plated ? plate_at : facet_at)(seed, at, made.cell), made);
        }
    }
    SDL_free(depths);
    return relief;
}
