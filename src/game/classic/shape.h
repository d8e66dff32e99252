/* The const table that a game borrows: the masks of every image, and what is
 * worked out from them once. Any number of games may share one. */
#ifndef GAME_CLASSIC_SHAPE_H
#define GAME_CLASSIC_SHAPE_H

#include "game/classic/shapes.h"

enum { SHAPE_NO_EDGE = 0xFFFF, GAP_FAR = 0xFF };

typedef struct shape_rule {
    const char *name;
    shape_family family;
    int frames;
    int ticks_per_frame;
} shape_rule;

typedef struct shape {
    const shape_rule *rule;
    int index; /* in the list of shapes */
    const picture *picture;
    hl_point size;
    const hl_mask *frames[PICTURE_MAX_FRAMES];
    hl_mask *footprint; /* solid where any frame is */
    int radius;         /* no pixel is further from the centre, at any angle */
    /* For each pixel of the image, its number among those on any frame's edge, or SHAPE_NO_EDGE. */
    uint16_t *edge_numbers;
    int edge_count;
} shape;

typedef struct shape_table {
    shape shapes[SHAPE_COUNT];
    const shape *ship;
    /* The gap from the hull to each pixel of gap_area (in the ship's coordinates), or GAP_FAR. */
    uint8_t *gaps;
    hl_box gap_area;
    hl_mask *reach; /* those whose gap is SKIM_REACH, with gap_area for its image */
    hl_mask *pulse_disc, *crater_disc;
    int longest_side, most_edge_pixels; /* of any hazard, at any angle */
    /* Of all the masks: runs can be compared only if it is the same. */
    uint64_t fingerprint;
} shape_table;

/* Borrows `pictures`, one for each shape; no side may pass SHAPE_MAX_SIDE
 * (the ship's, SHIP_MAX_SIDE). NULL when out of memory. */
PRIVATE shape_table *shape_table_create(const picture *pictures);
PRIVATE void shape_table_destroy(shape_table *table);

/* The family's members take turns as `choice` rises. */
PRIVATE const shape *shape_table_pick(const shape_table *table, shape_family family,
                                      uint32_t choice);

/* Whether the pixel is solid and one of its eight neighbours is not. */
PRIVATE bool mask_has_edge_at(const hl_mask *mask, hl_point pixel);

/* The number of the edge pixel at `pixel`, which must lie in the image, or SHAPE_NO_EDGE. */
static inline int shape_edge_number(const shape *self, hl_point pixel) {
    return self->edge_numbers[pixel.y * self->size.x + pixel.x];
}

/* The empty pixels between the hull and a pixel in the ship's coordinates, or GAP_FAR. */
static inline int shape_table_gap(const shape_table *table, hl_point pixel) {
    hl_box area = table->gap_area;
    int x = pixel.x - area.x;
    int y = pixel.y - area.y;
    return x >= 0 && y >= 0 && x < area.w && y < area.h ? table->gaps[y * area.w + x] : GAP_FAR;
}

/* The distance between two pixels' centres, rounded down, less one; 0 when they touch. */
PRIVATE int gap_from_squared_distance(int64_t squared);

#endif
