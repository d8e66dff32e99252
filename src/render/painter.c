#include "render/painter.h"

#include "base/box.h"
#include "render/stencil_walk.h"
#include "render/theme.h"

enum { BEAM_OPACITY = 140, BEAM_SHIMMER = 22 };

void painter_init(painter *self) {
    normal_table_init(&self->normals);
}

static uint32_t *frame_row(const stencil *shape, canvas *target, int y) {
    return target->pixels + (shape->seen.y + y) * target->w + shape->seen.x;
}

static hl_point in_mask(const stencil *shape, int x, int y) {
    return point_add(shape->corner, (hl_point){x, y});
}

static void tint_solid(const stencil *shape, uint32_t *row, int y, uint32_t color, int opacity) {
    for (solid_run run = {0}; stencil_next_run(shape, y, &run);) {
        for (int x = run.first; x < run.end; x++) {
            row[x] = color_mix(row[x], color, opacity);
        }
    }
}

static void tint_rim(const stencil *shape, uint32_t *row, int y, uint32_t color, int opacity) {
    EACH_COLUMN(x, &shape->rim[y], shape->seen.w) {
        row[x] = color_mix(row[x], color, opacity);
    }
}

static void paint_row(const stencil *shape, uint32_t *row, int y, const brush *paint) {
    for (solid_run run = {0}; stencil_next_run(shape, y, &run);) {
        brush_paint_run(paint, row + run.first, in_mask(shape, run.first, y), run.end - run.first);
    }
    EACH_COLUMN(x, &shape->rim[y], shape->seen.w) {
        row[x] = brush_turned_color(paint, in_mask(shape, x, y), true);
    }
    if (paint->drawn->kind == FIGURE_SHIP && paint->drawn->heat > 0) {
        tint_solid(shape, row, y, 0xD8F6FF, paint->drawn->heat * 3 / 4);
    }
}

static void bleed_edge(const stencil *shape, canvas *target, hl_point at, uint32_t ink) {
    static const hl_point SIDES[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (size_t i = 0; i < SDL_arraysize(SIDES); i++) {
        hl_point next = point_add(at, SIDES[i]);
        if (box_holds((hl_box){0, 0, shape->seen.w, shape->seen.h}, next) &&
            stencil_row_has(&shape->solid[next.y], next.x) &&
            !stencil_row_has(&shape->rim[next.y], next.x)) {
            frame_row(shape, target, next.y)[next.x] = ink;
        }
    }
}

static void light_edge(const stencil *shape, canvas *target, int y, const brush *paint) {
    uint32_t *row = frame_row(shape, target, y);
    EACH_COLUMN(x, &shape->rim[y], shape->seen.w) {
        hl_point pixel = in_mask(shape, x, y);
        edge_inks inks = brush_edge(paint, hl_sample(&paint->drawn->sampler, pixel.x, pixel.y));
        row[x] = inks.rim ? inks.rim : row[x];
        if (inks.inside) {
            bleed_edge(shape, target, (hl_point){x, y}, inks.inside);
        }
    }
}

/* An edge bleeds into the row below, and so is lit a row behind. */
static void paint_body(const stencil *shape, canvas *target, const brush *paint) {
    for (int y = 0; y <= shape->seen.h; y++) {
        if (y < shape->seen.h) {
            paint_row(shape, frame_row(shape, target, y), y, paint);
        }
        if (y > 0 && (figure_is_hazard(paint->drawn) || paint->drawn->edge_at)) {
            light_edge(shape, target, y - 1, paint);
        }
    }
}

/* The rock's own colour shows in it, and a dark line sets it off. */
static void paint_sealed(const stencil *shape, canvas *target, const brush *paint) {
    const int opacity = 190 + brush_glimmer(paint) / 4;
    for (int y = 0; y < shape->seen.h; y++) {
        uint32_t *row = frame_row(shape, target, y);
        EACH_COLUMN(x, &shape->solid[y], shape->seen.w) {
            uint32_t color = brush_color(paint, in_mask(shape, x, y), 0, false);
            color = stencil_row_has(&shape->rim[y], x) ? color_mix(color, 0x7A3410, 200) : color;
            row[x] = color_mix(row[x], color, opacity);
        }
    }
}

/* Light that the sky shows through, with a hard edge. */
static void paint_beam(const stencil *shape, canvas *target, paint_style style) {
    for (int y = 0; y < shape->seen.h; y++) {
        bool shimmers = (shape->seen.y + y + style.tick / 4) % 4 < 2;
        uint32_t *row = frame_row(shape, target, y);
        tint_solid(shape, row, y, INK_BEAM, BEAM_OPACITY + shimmers * BEAM_SHIMMER);
        tint_rim(shape, row, y, 0xFFF4D0, OPAQUE_INK);
    }
}

void painter_draw(painter *self, canvas *target, const figure *drawn, paint_style style) {
    brush paint;
    if (drawn->kind == FIGURE_GROUND) {
        brush_init(&paint, &self->normals, drawn, style);
        ground_painter_draw(&self->ground, target, &paint);
        return;
    }
    stencil_take(&self->shape, drawn->mask, drawn->at, target->clip);
    if (drawn->kind == FIGURE_BEAM) {
        paint_beam(&self->shape, target, style);
    } else if (self->shape.seen.h > 0) {
        brush_init(&paint, &self->normals, drawn, style);
        (drawn->is_sealed ? paint_sealed : paint_body)(&self->shape, target, &paint);
    }
}

void painter_draw_silhouette(painter *self, canvas *target, const figure *drawn, uint32_t inside,
                             uint32_t rim) {
    const stencil *shape = &self->shape;
    stencil_take(&self->shape, drawn->mask, drawn->at, target->clip);
    for (int y = 0; y < shape->seen.h; y++) {
        tint_solid(shape, frame_row(shape, target, y), y, inside, OPAQUE_INK);
        tint_rim(shape, frame_row(shape, target, y), y, rim, OPAQUE_INK);
    }
}

void painter_draw_outline(painter *self, canvas *target, const figure *drawn, uint32_t color,
                          int opacity) {
    const stencil *shape = &self->shape;
    stencil_take(&self->shape, drawn->mask, drawn->at, target->clip);
    for (int y = 0; y < shape->seen.h; y++) {
        tint_rim(shape, frame_row(shape, target, y), y, color, opacity);
    }
}

void painter_draw_limit(painter *self, canvas *target, const figure *drawn, int opacity) {
    const stencil *shape = &self->shape;
    stencil_take(&self->shape, drawn->limit, drawn->at, target->clip);
    for (int y = 0; y < shape->seen.h; y++) {
        uint32_t *row = frame_row(shape, target, y);
        EACH_COLUMN(x, &shape->rim[y], shape->seen.w) {
            hl_point pixel = in_mask(shape, x, y);
            if ((pixel.x + pixel.y) % 2 == 0 && !hl_mask_get(drawn->mask, pixel.x, pixel.y)) {
                row[x] = color_mix(row[x], INK_BUD, opacity);
            }
        }
    }
}
