#include "collision/support/specimen.h"

#include <stdlib.h>
#include <string.h>

static int random_side(random_stream *random, int max_side) {
    static const int edges[] = {0,  1,  2,  7,   8,   9,   16,  17,  31,  32,  33,
                                63, 64, 65, 127, 128, 129, 191, 192, 193, 256, 257};
    const int edge = edges[random_between(random, 0, sizeof edges / sizeof *edges - 1)];
    return edge <= max_side && random_one_in(random, 2) ? edge
                                                        : random_between(random, 1, max_side);
}

static void paint_ellipse(pixel_grid *grid, hl_point center, hl_point radii, bool solid) {
    EACH_PIXEL (x, y, grid->box) {
        const int64_t u = (int64_t)(x - center.x) * radii.y;
        const int64_t v = (int64_t)(y - center.y) * radii.x;
        if (u * u + v * v <= (int64_t)radii.x * radii.x * radii.y * radii.y) {
            *grid_cell(grid, x, y) = solid;
        }
    }
}

static hl_point random_inside(random_stream *random, hl_point size) {
    return random_pixel(random, (hl_box){0, 0, size.x, size.y});
}

static void paint_blobs(pixel_grid *grid, random_stream *random) {
    const hl_point half = {grid->size.x / 2 + 1, grid->size.y / 2 + 1};
    paint_ellipse(grid, half, half, !random_one_in(random, 4));
    for (int n = random_between(random, 0, 5); n > 0; n--) {
        const hl_point center = random_inside(random, grid->size);
        const hl_point radii = random_inside(random, half);
        paint_ellipse(grid, center, (hl_point){radii.x + 1, radii.y + 1}, random_one_in(random, 2));
    }
}

static void paint_ring(pixel_grid *grid, random_stream *random) {
    const hl_point half = {grid->size.x / 2 + 1, grid->size.y / 2 + 1};
    const int thickness = random_between(random, 1, 6);
    paint_ellipse(grid, half, half, true);
    paint_ellipse(grid, half, (hl_point){half.x - thickness, half.y - thickness}, false);
}

static void paint_lines(pixel_grid *grid, random_stream *random) {
    const hl_point slope = random_point(random, -3, 3);
    const int period = random_between(random, 2, 150);
    EACH_PIXEL (x, y, grid->box) {
        *grid_cell(grid, x, y) = (x * slope.x + y * slope.y) % period == 0;
    }
}

static void toggle_noise(pixel_grid *grid, random_stream *random, int one_in) {
    EACH_PIXEL (x, y, grid->box) {
        *grid_cell(grid, x, y) ^= random_one_in(random, one_in);
    }
}

static void paint_something(pixel_grid *grid, random_stream *random) {
    const int kind = random_between(random, 0, 15);
    if (kind < 8) {
        paint_blobs(grid, random);
    } else if (kind < 10) {
        paint_ring(grid, random);
    } else if (kind < 12) {
        paint_lines(grid, random);
    } else if (kind == 12) {
        toggle_noise(grid, random, 1);
    }
    if (kind >= 14 || random_one_in(random, 5)) {
        toggle_noise(grid, random, 2 << random_between(random, 0, 10));
    }
}

mask_specimen specimen_random(random_stream *random, int max_side) {
    const int w = random_side(random, max_side);
    const int h = random_side(random, max_side);
    pixel_grid grid = grid_create((hl_point){w, h}, (hl_box){0, 0, w, h});
    paint_something(&grid, random);
    return (mask_specimen){grid, hl_mask_from_bytes((const uint8_t *)grid.cells, w, h, w, 0)};
}

void specimen_destroy(mask_specimen *specimen) {
    grid_destroy(&specimen->grid);
    hl_mask_destroy(specimen->mask);
}

hl_transform random_transform(random_stream *random, hl_point size) {
    const hl_angle angle = (hl_angle)random_bits(random);
    hl_transform transform = hl_transform_about_center(size.x, size.y, angle);
    transform.angle &= random_one_in(random, 3) ? 0xE000 : 0xFFFF;
    transform.flip_x = random_one_in(random, 3);
    transform.flip_y = random_one_in(random, 3);
    if (random_one_in(random, 2)) {
        transform.pivot_x += random_between(random, -40 * HL_FIXED_ONE, 40 * HL_FIXED_ONE);
        transform.pivot_y += random_between(random, -40 * HL_FIXED_ONE, 40 * HL_FIXED_ONE);
    }
    if (random_one_in(random, 2)) {
        transform.scale_x = random_between(random, HL_FIXED_ONE / 8, 7 * HL_FIXED_ONE / 4);
        transform.scale_y = random_between(random, HL_FIXED_ONE / 8, 7 * HL_FIXED_ONE / 4);
    }
    return transform;
}

static hl_box random_box(random_stream *random, hl_point size) {
    const hl_point corner = random_inside(random, size);
    const hl_point sides = random_inside(random, size);
    return (hl_box){corner.x - size.x / 3, corner.y - size.y / 3, sides.x, sides.y};
}

/* Takes over the expected grid, and returns the name. */
static const char *expect(mask_specimen *specimen, bool done, pixel_grid expected,
                          const char *name) {
    if (!done) {
        abort();
    }
    grid_destroy(&specimen->grid);
    specimen->grid = expected;
    return name;
}

static const char *edit(mask_specimen *specimen, const mask_specimen *tool, random_stream *random) {
    hl_mask *mask = specimen->mask;
    const pixel_grid *grid = &specimen->grid;
    const hl_point at = random_offset(random, mask, tool->mask, 2);
    const hl_point a_at = random_point(random, -999, 999);
    const hl_point b_at = {a_at.x + at.x, a_at.y + at.y};
    const hl_box box = random_box(random, grid->size);
    const bool solid = random_one_in(random, 2);
    const int radius = random_between(random, 0, 4);
    switch (random_between(random, 0, 11)) {
    case 0:
        return expect(specimen, hl_mask_set(mask, box.x, box.y, solid),
                      grid_filled(grid, (hl_box){box.x, box.y, 1, 1}, solid), "set");
    case 1:
        return expect(specimen, hl_mask_fill(mask, box, solid), grid_filled(grid, box, solid),
                      "fill");
    case 2:
    case 3:
        return expect(specimen, hl_mask_draw(mask, a_at, tool->mask, b_at),
                      grid_drawn(grid, &tool->grid, at), "draw");
    case 4:
    case 5:
        return expect(specimen, hl_mask_erase(mask, a_at, tool->mask, b_at),
                      grid_erased(grid, &tool->grid, at), "erase");
    case 6:
        return expect(specimen, hl_mask_intersect(mask, a_at, tool->mask, b_at),
                      grid_intersected(grid, &tool->grid, at), "intersect");
    case 7:
        return expect(specimen, hl_mask_invert(mask), grid_inverted(grid), "invert");
    case 8:
        return expect(specimen, hl_mask_grow(mask, radius), grid_grown(grid, radius), "grow");
    case 9:
        return expect(specimen, hl_mask_xor(mask, a_at, tool->mask, b_at),
                      grid_xored(grid, &tool->grid, at), "xor");
    case 10:
        return expect(specimen, hl_mask_refit(mask, box), grid_refitted(grid, box), "refit");
    default:
        return expect(specimen, hl_mask_shrink(mask, radius), grid_shrunk(grid, radius), "shrink");
    }
}

/* Writes into `out`, which becomes the specimen's mask. */
static const char *derive(mask_specimen *specimen, hl_mask *out, const mask_specimen *tool,
                          random_stream *random) {
    hl_mask *mask = specimen->mask;
    const pixel_grid *grid = &specimen->grid;
    const hl_point at = random_offset(random, mask, tool->mask, 2);
    const hl_box box = random_box(random, grid->size);
    const hl_transform transform = random_transform(random, grid->size);
    const hl_connectivity connectivity = random_connectivity(random);
    specimen->mask = out;
    switch (random_between(random, 0, 8)) {
    case 0:
        return expect(specimen, hl_mask_crop_into(out, mask, box), grid_cropped(grid, box), "crop");
    case 1:
        return expect(specimen, hl_mask_outline_into(out, mask), grid_outline(grid), "outline");
    case 2:
        return expect(specimen, hl_mask_take_part_into(out, mask, connectivity),
                      grid_first_part(grid, connectivity), "take_part");
    case 3:
        return expect(specimen, hl_overlap_mask_into(out, mask, (hl_point){0, 0}, tool->mask, at),
                      grid_intersected(grid, &tool->grid, at), "overlap_mask");
    case 4:
        return expect(specimen, hl_mask_copy_into(out, mask), grid_filled(grid, (hl_box){0}, true),
                      "copy");
    default:
        return expect(specimen, hl_mask_transform_into(out, mask, &transform),
                      grid_transformed(grid, &transform), "transform");
    }
}

void specimen_loosen(const mask_specimen *specimen, random_stream *random) {
    const hl_box bounds = hl_mask_bounds(specimen->mask);
    const hl_point size = specimen->grid.size;
    const hl_point beyond = random_point(random, 0, 70);
    const hl_point pixel = {bounds.w + beyond.x, beyond.y};
    const int margin = random_between(random, 0, 70);
    const hl_box map = {bounds.x - margin, bounds.y - margin, 4000, 4000};
    if (!hl_mask_refit(specimen->mask, map) ||
        !hl_mask_set(specimen->mask, margin + pixel.x, pixel.y, true) ||
        !hl_mask_set(specimen->mask, margin + pixel.x, pixel.y, false) ||
        !hl_mask_refit(specimen->mask, (hl_box){-map.x, -map.y, size.x, size.y})) {
        abort();
    }
}

const char *specimen_change(mask_specimen *specimen, const mask_specimen *tool,
                            random_stream *random) {
    if (random_one_in(random, 5)) {
        specimen_loosen(specimen, random);
    }
    if (!random_one_in(random, 3)) {
        return edit(specimen, tool, random);
    }
    /* What was in the output before must leave no trace. */
    hl_mask *old = specimen->mask;
    hl_mask *out = random_one_in(random, 2) ? hl_mask_copy(tool->mask) : hl_mask_create(0, 0);
    const char *name = derive(specimen, out, tool, random);
    hl_mask_destroy(old);
    return name;
}

mask_specimen specimen_worn(random_stream *random, int max_side) {
    mask_specimen specimen = specimen_random(random, max_side);
    mask_specimen tool = specimen_random(random, max_side);
    for (int changes = random_between(random, 0, 2); changes > 0; changes--) {
        specimen_change(&specimen, &tool, random);
    }
    if (random_one_in(random, 4)) {
        specimen_loosen(&specimen, random);
    }
    specimen_destroy(&tool);
    return specimen;
}

static bool bytes_equal_grid(const hl_mask *mask, const pixel_grid *grid, hl_box area) {
    const int pitch = area.w + 1;
    uint8_t *bytes = malloc((size_t)pitch * (size_t)area.h + 1);
    if (bytes == NULL) {
        abort();
    }
    memset(bytes, 7, (size_t)pitch * (size_t)area.h);
    hl_mask_to_bytes(mask, area, bytes, pitch);
    bool equal = true;
    EACH_PIXEL (x, y, area) {
        const uint8_t *row = bytes + (y - area.y) * pitch;
        equal &= row[x - area.x] == (grid_get(grid, x, y) ? 255 : 0) && row[area.w] == 7 &&
                 hl_mask_get(mask, x, y) == grid_get(grid, x, y);
    }
    free(bytes);
    return equal;
}

bool mask_equals_grid(const hl_mask *mask, const pixel_grid *grid) {
    const hl_box bounds = grid_bounds(grid);
    const hl_box mask_bounds = hl_mask_bounds(mask);
    const hl_box middle = {bounds.x + bounds.w / 3, bounds.y + 1, bounds.w / 2, bounds.h / 2};
    hl_point centroid = {0, 0};
    hl_point mask_centroid = {0, 0};
    return memcmp(&bounds, &mask_bounds, sizeof bounds) == 0 &&
           hl_mask_size(mask).x == grid->size.x && hl_mask_size(mask).y == grid->size.y &&
           hl_mask_count(mask) == grid_count(grid) && hl_mask_hash(mask) == grid_hash(grid) &&
           hl_mask_centroid(mask, &mask_centroid) == grid_centroid(grid, &centroid) &&
           centroid.x == mask_centroid.x && centroid.y == mask_centroid.y &&
           bytes_equal_grid(mask, grid, hl_box_grown(bounds, 2)) &&
           bytes_equal_grid(mask, grid, middle);
}
