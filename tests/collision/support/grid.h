/* The textbook mask, a bool for each pixel, and every way to change one, written as plainly as the
 * header's words. It is the oracle, and shares no code with the library but hl_sample(). */
#ifndef TESTS_COLLISION_GRID_H
#define TESTS_COLLISION_GRID_H

#include <hairline/collision.h>

/* Visits every pixel of a box in row order. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names to declare. */
#define EACH_PIXEL(column, row, box)                        \
    for (int row = (box).y; row < (box).y + (box).h; row++) \
        for (int column = (box).x; column < (box).x + (box).w; column++)
/* NOLINTEND(bugprone-macro-parentheses) */

typedef struct pixel_grid {
    hl_point size; /* of the image */
    hl_box box;    /* what `cells` covers */
    bool *cells;
} pixel_grid;

pixel_grid grid_create(hl_point size, hl_box box);
void grid_destroy(pixel_grid *grid);

static inline bool box_holds(hl_box box, int64_t x, int64_t y) {
    return x >= box.x && y >= box.y && x < (int64_t)box.x + box.w && y < (int64_t)box.y + box.h;
}

static inline bool *grid_cell(const pixel_grid *grid, int64_t x, int64_t y) {
    return &grid->cells[(y - grid->box.y) * grid->box.w + (x - grid->box.x)];
}

static inline bool grid_get(const pixel_grid *grid, int64_t x, int64_t y) {
    return box_holds(grid->box, x, y) && *grid_cell(grid, x, y);
}

hl_box grid_bounds(const pixel_grid *grid);
int64_t grid_count(const pixel_grid *grid);
uint64_t grid_hash(const pixel_grid *grid);
bool grid_first(const pixel_grid *grid, hl_point *pixel);
bool grid_centroid(const pixel_grid *grid, hl_point *pixel);

/* Each returns a new grid. `at` is b's position as seen from a. */
pixel_grid grid_filled(const pixel_grid *a, hl_box box, bool solid);
pixel_grid grid_drawn(const pixel_grid *a, const pixel_grid *b, hl_point at);
pixel_grid grid_erased(const pixel_grid *a, const pixel_grid *b, hl_point at);
pixel_grid grid_intersected(const pixel_grid *a, const pixel_grid *b, hl_point at);
pixel_grid grid_xored(const pixel_grid *a, const pixel_grid *b, hl_point at);
pixel_grid grid_refitted(const pixel_grid *a, hl_box area);
pixel_grid grid_inverted(const pixel_grid *a);
pixel_grid grid_cropped(const pixel_grid *a, hl_box area);
pixel_grid grid_grown(const pixel_grid *a, int radius);
pixel_grid grid_shrunk(const pixel_grid *a, int radius);
pixel_grid grid_outline(const pixel_grid *a);
pixel_grid grid_part_at(const pixel_grid *a, hl_point pixel, hl_connectivity connectivity);
pixel_grid grid_loose_part(const pixel_grid *a, hl_point pixel, hl_connectivity connectivity,
                           hl_box area);
pixel_grid grid_first_part(const pixel_grid *a, hl_connectivity connectivity);
pixel_grid grid_transformed(const pixel_grid *a, const hl_transform *transform);

#endif
