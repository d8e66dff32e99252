#include "lab/widgets/panes.h"

#include "render/draw/theme.h"

/* More frames, or smaller ones, would only cover the sheet with lines. */
enum { MOST_OUTLINED = 4096, LEAST_OUTLINED = 4 };

pane pane_in(hl_box box, const actor *sprite, pane_kind kind) {
    const hl_box posed = actor_image_box(sprite);
    hl_point size = kind == PANE_SHEET   ? artwork_size(sprite->pose.art)
                    : kind == PANE_FRAME ? sprite->frame.size
                                         : (hl_point){posed.w, posed.h};
    return (pane){sprite, kind, view_fitted(box, (hl_box){0, 0, size.x, size.y}), size,
                  kind == PANE_MASK ? (hl_point){posed.x, posed.y} : (hl_point){0, 0}};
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
        return hl_overlaps_point(sprite->mask, (hl_point){0, 0}, point_add(at, self->corner))
                   ? INK_WHITE
                   : 0x000000;
    }
    uint32_t pixel = self->kind == PANE_SHEET ? image_row(sprite->pose.art->pixels, at.y)[at.x]
                                              : actor_pixel(sprite, at);
    return over_checkers(pixel, point.x, point.y);
}

void pane_outline(const pane *self, canvas *target, hl_box pixels, uint32_t color, int dash) {
    canvas_outline(target, hl_box_grown(view_box_to_frame(&self->through, pixels), 1), color, dash);
}

/* Faintly, so that the art stays in sight. */
static void outline_frame(const pane *self, canvas *target, hl_box area) {
    const hl_box box = view_box_to_frame(&self->through, area);
    const hl_box edges[] = {{box.x, box.y, box.w, 1},
                            {box.x, box.y + box.h - 1, box.w, 1},
                            {box.x, box.y + 1, 1, box.h - 2},
                            {box.x + box.w - 1, box.y + 1, 1, box.h - 2}};
    for (size_t i = 0;
         box.w >= LEAST_OUTLINED && box.h >= LEAST_OUTLINED && i < SDL_arraysize(edges); i++) {
        canvas_tint(target, edges[i], INK_MINT, int_min(6 * int_min(box.w, box.h), 110));
    }
}

void pane_draw(const pane *self, canvas *target) {
    const actor *sprite = self->sprite;
    const hl_box area = shown_area(self);
    canvas_fill(target, self->through.frame, INK_PANEL);
    for (int y = area.y; y < area.y + area.h; y++) {
        for (int x = area.x; x < area.x + area.w; x++) {
            canvas_plot(target, x, y, color_at(self, (hl_point){x, y}));
        }
    }
    canvas_outline(target, hl_box_grown(area, 1), INK_BORDER, 0);
    if (self->kind == PANE_SHEET) {
        for (int i = 0; i < int_min(pose_frame_count(&sprite->pose), MOST_OUTLINED); i++) {
            outline_frame(self, target, pose_frame_at(&sprite->pose, i).area);
        }
        pane_outline(self, target, sprite->frame.area, INK_MINT, 0);
    }
}

void pane_outline_trimmed(const pane *self, canvas *target) {
    const hl_box trimmed = hl_box_moved(hl_mask_bounds(self->sprite->mask),
                                        (hl_point){-self->corner.x, -self->corner.y});
    if (trimmed.w > 0) {
        pane_outline(self, target, trimmed, INK_MINT, 2);
    }
}
