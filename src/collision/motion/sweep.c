/* Sweeps and rays. A NULL a is the ray's single pixel. */
#include "collision/motion/sweep.h"

#include "collision/mask/trim.h"
#include "collision/query/contact.h"
#include "collision/terrain/tree.h"

/* The box that a path spans from `at`, which is where it is for the obstacle, until it leaves a
 * square. The path is taken to its last place there. */
static hl_box cross_square(sweep_path *path, hl_point at, int side) {
    const hl_box square = {path->x.sign < 0 ? at.x - side + 1 : at.x,
                           path->y.sign < 0 ? at.y - side + 1 : at.y, side, side};
    const hl_point from = path_position(path);
    hl_path_cross(path, (hl_box){at.x, at.y, 1, 1}, square);
    const hl_point way = point_seen_from(path_position(path), from);
    return (hl_box){at.x + min_int(way.x, 0), at.y + min_int(way.y, 0), (int)abs64(way.x) + 1,
                    (int)abs64(way.y) + 1};
}

/* Each walk leaves the path at the first overlap and returns true, with `free_at` the place before
 * it. */
static bool walk_by_steps(const hl_mask *a, sweep_path *path, const obstacle *b,
                          hl_point *free_at) {
    for (; !path_is_over(path); path_step(path)) {
        if (hl_overlaps(a, obstacle_sees(b, path_position(path)), b->mask, ORIGIN)) {
            return true;
        }
        *free_at = path_position(path);
    }
    return false;
}

/* A short stretch of a path, which each patch of the mover takes in turn. */
typedef struct path_stretch {
    sweep_path start;
    hl_point first;  /* where it begins, among its places */
    int free_places; /* how many of them come before any overlap */
    bool has_patch;
} path_stretch;

static bool walk_patch(void *context, const near_patch *patch) {
    path_stretch *stretch = context;
    sweep_path path = stretch->start;
    hl_point place = stretch->first;
    int count = 0;
    for (; count < stretch->free_places && !patch_overlap(patch, place, false); count++) {
        place = point_moved(place, path_step(&path));
    }
    stretch->free_places = count;
    stretch->has_patch = true;
    return count == 0;
}

/* Stretches grow while nothing comes close to the mover, and shrink until it can be walked. */
static bool walk_by_stretches(const hl_mask *a, sweep_path *path, const obstacle *b,
                              hl_point *free_at) {
    for (int side = PATCH_PLACES; !path_is_over(path);) {
        const hl_point at = obstacle_sees(b, path_position(path));
        sweep_path crossed = *path;
        const hl_box places = cross_square(&crossed, at, side);
        const int count = places.w + places.h - 1;
        path_stretch stretch = {*path, {at.x - places.x, at.y - places.y}, count, false};
        if (side == PATCH_PLACES) {
            hl_obstacle_visit(a, places, b, walk_patch, &stretch);
        } else if (hl_obstacle_visit(a, places, b, NULL, NULL)) {
            side /= 2;
            continue;
        }
        if (stretch.free_places < count) {
            for (int i = 0; i < stretch.free_places; i++, path_step(path)) {
                *free_at = path_position(path);
            }
            return true;
        }
        *path = crossed;
        *free_at = path_position(path);
        path_step(path);
        side = stretch.has_patch ? side : min_int(2 * side, HL_MAX_TERRAIN_SIDE / 2);
    }
    return false;
}

/* A ray's way through one tile, which it may leave without a hit. */
static bool walk_in_tile(sweep_path *path, const uint64_t *rows, hl_point *free_at) {
    sweep_path here = *path; /* a copy stays in registers */
    const hl_point entry = path_position(&here);
    hl_point at = entry;
    hl_point before = *free_at;
    bool found = false;
    while (!path_is_over(&here) && ((at.x ^ entry.x) | (at.y ^ entry.y)) >> TILE_SHIFT == 0) {
        found = rows[at.y % BLOCK_SIDE] >> at.x % BLOCK_SIDE & 1;
        if (found) {
            break;
        }
        before = at;
        at = point_moved(at, path_step(&here));
    }
    *path = here;
    *free_at = before;
    return found;
}

/* Takes a ray to its last place in a cell, if nothing is solid in the box that it spans there. */
static bool cross_if_clear(sweep_path *path, const hl_terrain *terrain, tree_cell cell) {
    const hl_point from = path_position(path);
    sweep_path crossed = *path;
    hl_path_cross(&crossed, (hl_box){from.x, from.y, 1, 1}, cell_box(cell));
    if (cell.block != CLEAR_BLOCK) {
        const hl_point to = path_position(&crossed);
        const uint64_t *rows = tree_block_of(terrain, cell.block)->rows;
        const uint64_t spanned =
            bits_between(min_int(from.x, to.x) - cell.x, max_int(from.x, to.x) - cell.x + 1);
        if (cell.block == SOLID_BLOCK ||
            (spanned & block_columns(rows + min_int(from.y, to.y) - cell.y,
                                     (int)abs64(to.y - from.y) + 1)) != 0) {
            return false;
        }
    }
    *path = crossed;
    return true;
}

static bool walk_ray_by_cells(sweep_path *path, const hl_terrain *terrain, hl_point *free_at) {
    while (!path_is_over(path)) {
        const hl_point at = path_position(path);
        if (tree_holds(terrain, at)) {
            const tree_cell cell = tree_cell_at(terrain, at);
            if (!cross_if_clear(path, terrain, cell)) {
                if (walk_in_tile(path, tree_block_of(terrain, cell.block)->rows, free_at)) {
                    return true;
                }
                continue;
            }
        }
        *free_at = path_position(path);
        path_step(path);
    }
    return false;
}

/* A ray's way from corner to corner of a block, which it may leave without a hit. */
static bool walk_in_block(sweep_path *path, const uint64_t *rows, hl_box block, hl_point *free_at) {
    sweep_path here = *path;
    hl_point at = {here.x.sign < 0 ? block.w - 1 : 0, here.y.sign < 0 ? block.h - 1 : 0};
    hl_point step = ORIGIN;
    bool found = false;
    for (int left = block.w + block.h - 1; left > 0 && !path_is_over(&here); left--) {
        found = rows[at.y] >> at.x & 1;
        if (found) {
            break;
        }
        step = path_step(&here);
        at = point_moved(at, step);
    }
    if (!points_equal(step, ORIGIN)) {
        *free_at = point_moved(path_position(&here), (hl_point){-step.x, -step.y});
    }
    *path = here;
    return found;
}

static bool walk_ray_by_squares(sweep_path *path, const obstacle *b, hl_point *free_at) {
    while (!path_is_over(path)) {
        sweep_path crossed = *path;
        const hl_box spanned =
            cross_square(&crossed, obstacle_sees(b, path_position(path)), BLOCK_SIDE);
        if (hl_is_clear_within(b->mask, spanned)) {
            *path = crossed;
            *free_at = path_position(path);
            path_step(path);
            continue;
        }
        uint64_t rows[BLOCK_SIDE];
        hl_layout_read(b->mask, spanned, rows);
        if (walk_in_block(path, rows, spanned, free_at)) {
            return true;
        }
    }
    return false;
}

bool hl_sweep_along(const hl_mask *a, sweep_path *path, const obstacle *b, hl_hit *hit) {
    hl_point free_at = path_position(path);
    hl_path_confine(path, mover_bounds(a), b->extent, b->origin);
    bool found;
    if (b->terrain != NULL) {
        found = a != NULL ? walk_by_stretches(a, path, b, &free_at)
                          : walk_ray_by_cells(path, b->terrain, &free_at);
    } else {
        found = a != NULL ? walk_by_steps(a, path, b, &free_at)
                          : walk_ray_by_squares(path, b, &free_at);
    }
    if (found) {
        *hit = (hl_hit){.free_at = free_at,
                        .hit_at = path_position(path),
                        .started_overlapping = path_steps_done(path) == 0};
    }
    return found;
}

static bool travel(const hl_mask *a, hl_point from, hl_point to, obstacle b, hl_hit *hit) {
    sweep_path path = hl_path_between(from, to);
    const bool found = hl_sweep_along(a, &path, &b, hit != NULL ? hit : &(hl_hit){0});
    if (found && hit != NULL) {
        hl_contact_describe(a, &b, hit);
    }
    return found;
}

double hl_hit_fraction(const hl_hit *hit, hl_point from, hl_point to) {
    const sweep_path whole = hl_path_between(from, to);
    const sweep_path part = hl_path_between(from, hit->hit_at);
    const int64_t steps = whole.x.length + whole.y.length;
    const int64_t taken = clamp64(part.x.length + part.y.length, 0, steps);
    return steps == 0 ? 0 : (double)taken / (double)steps;
}

bool hl_sweep(const hl_mask *a, hl_point from, hl_point to, const hl_mask *b, hl_point b_at,
              hl_hit *hit) {
    return travel(a, from, to, obstacle_of_mask(b, b_at), hit);
}

bool hl_ray(hl_point from, hl_point to, const hl_mask *b, hl_point b_at, hl_hit *hit) {
    return travel(NULL, from, to, obstacle_of_mask(b, b_at), hit);
}

bool hl_terrain_sweep(const hl_mask *a, hl_point from, hl_point to, const hl_terrain *terrain,
                      hl_hit *hit) {
    return travel(a, from, to, hl_obstacle_of_terrain(terrain), hit);
}

bool hl_terrain_ray(hl_point from, hl_point to, const hl_terrain *terrain, hl_hit *hit) {
    return travel(NULL, from, to, hl_obstacle_of_terrain(terrain), hit);
}
