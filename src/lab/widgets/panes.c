#include "lab/widgets/panes.h"

#include "render/draw/theme.h"

/* More would only cover the sheet. */
enum { MOST_OUTLINED = 4096 };

pane pane_in(hl_box box, const actor *sprite, pane_kind kind) {
    hl_point size = kind == PANE_SHEET ? artwork_size(sprite->pose.art) : sprite->frame.size;
    return (pane){sprite, kind, view_fitted(box, (hl_box){0, 0, size.x, size.y}), size};
}

static hl_box shown_area(const pane *self) {
    return view_box_to_frame(&self->through, (hl_box){0, 0, self->size.x, self->size.y});
}

bool pane_pixel_at(const pane *self, hl_point point, hl_point *pixel) {
    hl_point at = view_to_world(&self->through, point);
    *pixel = (hl_point){int_clamp(at.x, 0, self->size.x - 1), int_clamp(at.y, 0, self->size.y - 1)};
    return box_holds(shown_area(self), point);
}

uint32_t over_checkers(uint32_t pixel, int x, int y) {
    uint32_t checker = (x / 4 + y / 4) % 2 ? 0x34324A : 0x242238;
    return color_mix(checker, pixel & 0xFFFFFF, (int)((pixel >> 24) * OPAQUE_INK / 255));
}

static uint32_t color_at(const pane *self, hl_point point) {
    const actor *sprite = self->sprite;
    hl_point at;
    pane_pixel_at(self, point, &at);
    if (self->kind == PANE_MASK) {
        return hl_mask_get(sprite->upright, at.x, at.y) ? INK_WHITE : 0x000000;
    }
    uint32_t pixel = self->kind == PANE_SHEET ? image_row(sprite->pose.art->pixels, at.y)[at.x]
                                              : actor_pixel(sprite, at);
    return over_checkers(pixel, point.x, point.y);
}

void pane_outline(const pane *self, canvas *target, hl_box pixels, uint32_t color, int dash) {
    canvas_outline(target, hl_box_grown(view_box_to_frame(&self->through, pixels), 1), color, dash);
}

void pane_draw(const pane *self, canvas *target) {
    const actor *sprite = self->sprite;
    hl_box area = shown_area(self), trimmed = hl_mask_bounds(sprite->upright);
    canvas_fill(target, self->through.frame, INK_PANEL);
    for (int y = area.y; y < area.y + area.h; y++) {
        for (int x = area.x; x < area.x + area.w; x++) {
            canvas_plot(target, x, y, color_at(self, (hl_point){x, y}));
        }
    }
    canvas_outline(target, hl_box_grown(area, 1), INK_BORDER, 0);
    if (self->kind == PANE_MASK && trimmed.w > 0) {
        pane_outline(self, target, trimmed, INK_MINT, 2);
    }
    if (self->kind == PANE_SHEET) {
        for (int i = 0; i < int_min(pose_frame_count(&sprite->pose), MOST_OUTLINED); i++) {
            pane_outline(self, target, pose_frame_at(&sprite->pose, i).area, INK_DIM, 0);
        }
        pane_outline(self, target, sprite->frame.area, INK_MINT, 0);
    }
}
