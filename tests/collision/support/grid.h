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

typedef struct Grid {
    hl_point size; /* of the image */
    hl_box box;    /* what `cells` covers */
    bool *cells;
} Grid;

Grid grid_create(hl_point size, hl_box box);
void grid_destroy(Grid *grid);

static inline bool box_holds(hl_box box, int64_t x, int64_t y) {
    return x >= box.x && y >= box.y && x < (int64_t)box.x + box.w && y < (int64_t)box.y + box.h;
}

static inline bool *grid_cell(const Grid *grid, int64_t x, int64_t y) {
    return &grid->cells[(y - grid->box.y) * grid->box.w + (x - grid->box.x)];
}

static inline bool grid_get(const Grid *grid, int64_t x, int64_t y) {
    return box_holds(grid->box, x, y) && *grid_cell(grid, x, y);
}

hl_box grid_bounds(const Grid *grid);
int64_t grid_count(const Grid *grid);
uint64_t grid_hash(const Grid *grid);
bool grid_centroid(const Grid *grid, hl_point *pixel);

/* Each returns a new grid. `at` is b's position as seen from a. */
Grid grid_filled(const Grid *a, hl_box box, bool solid);
Grid grid_drawn(const Grid *a, const Grid *b, hl_point at);
Grid grid_erased(const Grid *a, const Grid *b, hl_point at);
Grid grid_intersected(const Grid *a, const Grid *b, hl_point at);
Grid grid_inverted(const Grid *a);
Grid grid_cropped(const Grid *a, hl_box area);
Grid grid_grown(const Grid *a, int radius);
Grid grid_shrunk(const Grid *a, int radius);
Grid grid_outline(const Grid *a);
Grid grid_first_part(const Grid *a, hl_connectivity connectivity);
Grid grid_transformed(const Grid *a, const hl_transform *transform);

#endif
