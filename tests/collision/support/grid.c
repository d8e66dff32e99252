#include "collision/support/grid.h"

#include <math.h>
#include <stdlib.h>

static void *zeroed(size_t count, size_t size) {
    void *memory = calloc(count + 1, size);
    if (memory == NULL) {
        abort();
    }
    return memory;
}

pixel_grid grid_create(hl_point size, hl_box box) {
    return (pixel_grid){size, box, zeroed((size_t)box.w * (size_t)box.h, sizeof(bool))};
}

void grid_destroy(pixel_grid *grid) {
    free(grid->cells);
    grid->cells = NULL;
}

static hl_box box_with(hl_box box, int x, int y) {
    if (box.w == 0) {
        return (hl_box){x, y, 1, 1};
    }
    const int left = x < box.x ? x : box.x;
    const int top = y < box.y ? y : box.y;
    const int right = x < box.x + box.w ? box.x + box.w : x + 1;
    const int bottom = y < box.y + box.h ? box.y + box.h : y + 1;
    return (hl_box){left, top, right - left, bottom - top};
}

hl_box grid_bounds(const pixel_grid *grid) {
    hl_box bounds = {0};
    EACH_PIXEL (x, y, grid->box) {
        bounds = grid_get(grid, x, y) ? box_with(bounds, x, y) : bounds;
    }
    return bounds;
}

int64_t grid_count(const pixel_grid *grid) {
    int64_t count = 0;
    EACH_PIXEL (x, y, grid->box) {
        count += grid_get(grid, x, y);
    }
    return count;
}

static uint64_t mixed(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * 0x9E3779B97F4A7C15;
    return hash ^ (hash >> 32);
}

uint64_t grid_hash(const pixel_grid *grid) {
    const hl_box bounds = grid_bounds(grid);
    uint64_t hash = mixed(mixed(0xCBF29CE484222325, (uint32_t)bounds.x), (uint32_t)bounds.y);
    hash = mixed(mixed(hash, (uint32_t)bounds.w), (uint32_t)bounds.h);
    uint64_t word = 0;
    EACH_PIXEL (x, y, bounds) {
        const int column = x - bounds.x;
        word |= (uint64_t)grid_get(grid, x, y) << (column % 64);
        if (column % 64 == 63 || column == bounds.w - 1) {
            hash = mixed(hash, word);
            word = 0;
        }
    }
    return hash;
}

bool grid_first(const pixel_grid *grid, hl_point *pixel) {
    EACH_PIXEL (x, y, grid->box) {
        if (grid_get(grid, x, y)) {
            *pixel = (hl_point){x, y};
            return true;
        }
    }
    return false;
}

bool grid_centroid(const pixel_grid *grid, hl_point *pixel) {
    const double count = (double)grid_count(grid);
    double sum_x = 0;
    double sum_y = 0;
    EACH_PIXEL (x, y, grid->box) {
        sum_x += grid_get(grid, x, y) ? x + 0.5 : 0;
        sum_y += grid_get(grid, x, y) ? y + 0.5 : 0;
    }
    if (count > 0) {
        *pixel = (hl_point){(int)floor(sum_x / count), (int)floor(sum_y / count)};
    }
    return count > 0;
}

static hl_box image_of(const pixel_grid *grid) {
    return (hl_box){0, 0, grid->size.x, grid->size.y};
}

static pixel_grid over_image_too(const pixel_grid *grid) {
    return grid_create(grid->size,
                       box_with(box_with(grid_bounds(grid), 0, 0), grid->size.x, grid->size.y));
}

static bool placed_get(const pixel_grid *grid, hl_point at, int x, int y) {
    return grid_get(grid, (int64_t)x - at.x, (int64_t)y - at.y);
}

pixel_grid grid_filled(const pixel_grid *a, hl_box box, bool solid) {
    const pixel_grid out = over_image_too(a);
    EACH_PIXEL (x, y, out.box) {
        const bool painted = box_holds(box, x, y) && (!solid || box_holds(image_of(a), x, y));
        *grid_cell(&out, x, y) = painted ? solid : grid_get(a, x, y);
    }
    return out;
}

pixel_grid grid_drawn(const pixel_grid *a, const pixel_grid *b, hl_point at) {
    const pixel_grid out = over_image_too(a);
    EACH_PIXEL (x, y, out.box) {
        *grid_cell(&out, x, y) =
            grid_get(a, x, y) || (box_holds(image_of(a), x, y) && placed_get(b, at, x, y));
    }
    return out;
}

pixel_grid grid_erased(const pixel_grid *a, const pixel_grid *b, hl_point at) {
    const pixel_grid out = grid_create(a->size, a->box);
    EACH_PIXEL (x, y, out.box) {
        *grid_cell(&out, x, y) = grid_get(a, x, y) && !placed_get(b, at, x, y);
    }
    return out;
}

pixel_grid grid_intersected(const pixel_grid *a, const pixel_grid *b, hl_point at) {
    const pixel_grid out = grid_create(a->size, a->box);
    EACH_PIXEL (x, y, out.box) {
        *grid_cell(&out, x, y) = grid_get(a, x, y) && placed_get(b, at, x, y);
    }
    return out;
}

pixel_grid grid_xored(const pixel_grid *a, const pixel_grid *b, hl_point at) {
    const pixel_grid out = over_image_too(a);
    EACH_PIXEL (x, y, out.box) {
        const bool may_change = grid_get(a, x, y) || box_holds(image_of(a), x, y);
        *grid_cell(&out, x, y) = grid_get(a, x, y) != (may_change && placed_get(b, at, x, y));
    }
    return out;
}

pixel_grid grid_refitted(const pixel_grid *a, hl_box area) {
    const pixel_grid out =
        grid_create((hl_point){area.w, area.h}, hl_box_moved(a->box, (hl_point){-area.x, -area.y}));
    EACH_PIXEL (x, y, out.box) {
        *grid_cell(&out, x, y) = grid_get(a, area.x + x, area.y + y);
    }
    return out;
}

pixel_grid grid_inverted(const pixel_grid *a) {
    const pixel_grid out = grid_create(a->size, image_of(a));
    EACH_PIXEL (x, y, out.box) {
        *grid_cell(&out, x, y) = !grid_get(a, x, y);
    }
    return out;
}

pixel_grid grid_cropped(const pixel_grid *a, hl_box area) {
    const pixel_grid out = grid_create((hl_point){area.w, area.h}, (hl_box){0, 0, area.w, area.h});
    EACH_PIXEL (x, y, out.box) {
        *grid_cell(&out, x, y) = grid_get(a, (int64_t)area.x + x, (int64_t)area.y + y);
    }
    return out;
}

static bool is_near(const pixel_grid *grid, int x, int y, int radius, bool solid) {
    const hl_box around = hl_box_grown((hl_box){0, 0, 1, 1}, radius);
    EACH_PIXEL (dx, dy, around) {
        if (dx * dx + dy * dy <= radius * radius && grid_get(grid, x + dx, y + dy) == solid) {
            return true;
        }
    }
    return false;
}

pixel_grid grid_grown(const pixel_grid *a, int radius) {
    const pixel_grid out = grid_create(a->size, hl_box_grown(grid_bounds(a), radius));
    EACH_PIXEL (x, y, out.box) {
        *grid_cell(&out, x, y) = is_near(a, x, y, radius, true);
    }
    return out;
}

pixel_grid grid_shrunk(const pixel_grid *a, int radius) {
    const pixel_grid out = grid_create(a->size, a->box);
    EACH_PIXEL (x, y, out.box) {
        *grid_cell(&out, x, y) = !is_near(a, x, y, radius, false);
    }
    return out;
}

pixel_grid grid_outline(const pixel_grid *a) {
    const pixel_grid out = grid_create(a->size, a->box);
    EACH_PIXEL (x, y, out.box) {
        *grid_cell(&out, x, y) = grid_get(a, x, y) && is_near(a, x, y, 1, false);
    }
    return out;
}

pixel_grid grid_part_at(const pixel_grid *a, hl_point pixel, hl_connectivity connectivity) {
    const pixel_grid out = grid_create(a->size, a->box);
    hl_point *waiting = zeroed((size_t)a->box.w * (size_t)a->box.h, sizeof *waiting);
    int count = 0;
    if (grid_get(a, pixel.x, pixel.y)) {
        waiting[count++] = pixel;
        *grid_cell(&out, pixel.x, pixel.y) = true;
    }
    while (count > 0) {
        const hl_point at = waiting[--count];
        const hl_box around = {at.x - 1, at.y - 1, 3, 3};
        EACH_PIXEL (x, y, around) {
            const bool joined = connectivity == HL_CONNECT_8 || x == at.x || y == at.y;
            if (joined && grid_get(a, x, y) && !grid_get(&out, x, y)) {
                waiting[count++] = (hl_point){x, y};
                *grid_cell(&out, x, y) = true;
            }
        }
    }
    free(waiting);
    return out;
}

pixel_grid grid_first_part(const pixel_grid *a, hl_connectivity connectivity) {
    hl_point first = {0, 0};
    grid_first(a, &first);
    return grid_part_at(a, first, connectivity);
}

pixel_grid grid_loose_part(const pixel_grid *a, hl_point pixel, hl_connectivity connectivity,
                           hl_box area) {
    pixel_grid part = grid_part_at(a, pixel, connectivity);
    bool held = false;
    EACH_PIXEL (x, y, part.box) {
        held |= grid_get(&part, x, y) && !box_holds(hl_box_grown(area, -1), x, y);
    }
    const pixel_grid out =
        held ? grid_create((hl_point){area.w, area.h}, (hl_box){0}) : grid_cropped(&part, area);
    grid_destroy(&part);
    return out;
}

/* A generous box around where the transform takes a box. */
static hl_box box_transformed(hl_box box, const hl_transform *transform) {
    const double radians = transform->angle * (6.283185307179586 / 65536);
    const double pivot_x = transform->pivot_x / 65536.0;
    const double pivot_y = transform->pivot_y / 65536.0;
    hl_box around = {0};
    for (int corner = 0; corner < 4; corner++) {
        const double x = (box.x + (corner & 1) * box.w - pivot_x) * transform->scale_x /
                         (transform->flip_x ? -65536.0 : 65536.0);
        const double y = (box.y + (corner >> 1) * box.h - pivot_y) * transform->scale_y /
                         (transform->flip_y ? -65536.0 : 65536.0);
        around = box_with(around, (int)(pivot_x + x * cos(radians) - y * sin(radians)),
                          (int)(pivot_y + x * sin(radians) + y * cos(radians)));
    }
    return hl_box_grown(around, 3);
}

pixel_grid grid_transformed(const pixel_grid *a, const hl_transform *transform) {
    hl_sampler sampler;
    if (!hl_sampler_from_transform(transform, &sampler)) {
        abort();
    }
    const pixel_grid out = grid_create(a->size, box_transformed(grid_bounds(a), transform));
    EACH_PIXEL (x, y, out.box) {
        const hl_point source = hl_sample(&sampler, x, y);
        *grid_cell(&out, x, y) = grid_get(a, source.x, source.y);
    }
    return out;
}
