/* The const table that a game borrows: the masks of every image that the rules name, and what is
 * worked out from them once. Any number of games may share one. */
#ifndef GAME_SHAPE_H
#define GAME_SHAPE_H

#include "game/rules.h"

enum { SHAPE_MAX_SIDE = 400, SHIP_MAX_SIDE = 64, SHAPE_NO_EDGE = 0xFFFF, GAP_FAR = 0xFF };

/* The frames of one image, all of one size. */
typedef struct frame_masks {
    const hl_mask *frames[SHAPE_MAX_FRAMES];
} frame_masks;

typedef struct shape {
    const shape_rule *rule;
    int index; /* in the rules' list */
    hl_point size;
    const hl_mask *frames[SHAPE_MAX_FRAMES];
    hl_mask *footprint; /* solid where any frame is */
    int radius;         /* no pixel is further from the centre, at any angle */
    /* For each pixel of the image, its number among those on any frame's edge, or SHAPE_NO_EDGE. */
    uint16_t *edge_numbers;
    int edge_count;
} shape;

typedef struct shape_table {
    const game_rules *rules;
    shape *shapes;
    const shape *ship;
    /* The gap from the hull to each pixel of gap_area (in the ship's coordinates), or GAP_FAR. */
    uint8_t *gaps;
    hl_box gap_area;
    hl_mask *pulse_disc, *crater_disc;
    int longest_side, most_edge_pixels; /* of any hazard, at any angle */
    /* Of all the masks: runs can be compared only if it is the same. */
    uint64_t fingerprint;
} shape_table;

/* Borrows `masks`' masks, one entry for each of the rules' shapes; no side may pass SHAPE_MAX_SIDE
 * (the ship's, SHIP_MAX_SIDE). NULL when out of memory. */
shape_table *shape_table_create(const game_rules *rules, const frame_masks *masks);
void shape_table_destroy(shape_table *table);

/* The family's members take turns as `choice` rises. */
const shape *shape_table_pick(const shape_table *table, shape_family family, uint32_t choice);

/* Whether the pixel is solid and one of its eight neighbours is not. */
bool mask_has_edge_at(const hl_mask *mask, hl_point pixel);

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
int gap_from_squared_distance(int64_t squared);

#endif
