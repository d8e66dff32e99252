#include "render/figures/portrait.h"

#include "base/box.h"
#include "base/vector.h"
#include "render/draw/theme.h"
#include "render/figures/hull_color.h"

enum { INK_PATCH = 0x9A6A3C };

static uint32_t patched_color(const figure *hull, const hl_mask *scars, hl_point pixel) {
    static const hl_point SIDES[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    uint32_t color = hull_color(hull, pixel);
    if (!scars || !hl_mask_get(scars, pixel.x, pixel.y)) {
        return color;
    }
    for (size_t i = 0; i < SDL_arraysize(SIDES); i++) {
        hl_point next = point_add(pixel, SIDES[i]);
        if (hl_mask_get(hull->mask, next.x, next.y) && !hl_mask_get(scars, next.x, next.y)) {
            return INK_FLAME;
        }
    }
    return color_mix(color, INK_PATCH, (pixel.x / 3 + pixel.y / 3) % 2 ? 170 : 205);
}

void portrait_draw_ship(canvas *target, const figure *hull, const hl_mask *scars, hl_point middle,
                        int zoom) {
    hl_box box = hl_mask_bounds(hull->mask);
    hl_point corner = {middle.x - zoom * box.w / 2, middle.y - zoom * box.h / 2};
    for (int y = 0; y < box.h; y++) {
        for (int x = 0; x < box.w; x++) {
            if (hl_mask_get(hull->mask, box.x + x, box.y + y)) {
                canvas_fill(target, (hl_box){corner.x + zoom * x, corner.y + zoom * y, zoom, zoom},
                            patched_color(hull, scars, (hl_point){box.x + x, box.y + y}));
            }
        }
    }
}

void portrait_draw_cut(painter *brushes, canvas *target, const best_cut_view *cut, hl_point middle,
                       int opening) {
    hl_box first = figure_bounds(&cut->halves[0]);
    hl_box second = figure_bounds(&cut->halves[1]);
    hl_point shift = point_subtract(middle, box_center(box_around(first, second)));
    hl_point between = point_subtract(box_center(second), box_center(first));
    vector apart = vector_with_length((vector){between.x, between.y}, opening);
    for (int i = 0; i < 2; i++) {
        figure half = cut->halves[i];
        int side = 2 * i - 1;
        half.at = point_add(point_add(half.at, shift), (hl_point){side * apart.x, side * apart.y});
        painter_draw(brushes, target, &half, (paint_style){.unlit_edges = true});
    }
}
