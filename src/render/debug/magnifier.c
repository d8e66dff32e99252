#include "render/debug/magnifier.h"

#include "render/draw/theme.h"

void magnifier_take(magnifier *self, const canvas *source, hl_point center) {
    self->area = (hl_box){center.x - MAGNIFIER_SIDE / 2, center.y - MAGNIFIER_SIDE / 2,
                          MAGNIFIER_SIDE, MAGNIFIER_SIDE};
    for (int row = 0; row < MAGNIFIER_SIDE; row++) {
        for (int column = 0; column < MAGNIFIER_SIDE; column++) {
            int x = self->area.x + column;
            int y = self->area.y + row;
            self->pixels[row][column] =
                canvas_holds(source, x, y) ? source->pixels[y * source->w + x] : INK_NIGHT;
        }
    }
}

hl_box magnifier_cell(const magnifier *self, hl_point pixel, hl_point at, int zoom) {
    return (hl_box){at.x + (pixel.x - self->area.x) * zoom, at.y + (pixel.y - self->area.y) * zoom,
                    zoom, zoom};
}

void magnifier_draw(const magnifier *self, canvas *target, hl_point at, int zoom) {
    for (int row = 0; row < MAGNIFIER_SIDE; row++) {
        for (int column = 0; column < MAGNIFIER_SIDE; column++) {
            uint32_t color = self->pixels[row][column];
            hl_box cell = {at.x + column * zoom, at.y + row * zoom, zoom, zoom};
            canvas_fill(target, cell, color_mix(color, INK_BORDER, 56));
            canvas_fill(target, (hl_box){cell.x, cell.y, zoom - 1, zoom - 1}, color);
        }
    }
}
