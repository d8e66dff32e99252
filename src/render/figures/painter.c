#include "render/figures/painter.h"

#include "base/box.h"
#include "render/draw/theme.h"
#include "render/figures/stencil_walk.h"

enum { BEAM_OPACITY = 140, BEAM_SHIMMER = 22, INK_FLARE = 0xD8F6FF };

void painter_init(painter *self) {
    normal_table_init(&self->normals);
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

/* How much of INK_FLARE covers it. */
static int flare_of(const figure *drawn) {
    return drawn->kind == FIGURE_SHIP ? drawn->heat * 3 / 4 : 0;
}

static void bleed_edge(const stencil *shape, canvas *target, hl_point at, uint32_t ink) {
    static const hl_point SIDES[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (size_t i = 0; i < SDL_arraysize(SIDES); i++) {
        hl_point next = point_add(at, SIDES[i]);
        if (box_holds((hl_box){0, 0, shape->seen.w, shape->seen.h}, next) &&
            stencil_row_has(&shape->solid[next.y], next.x) &&
            !stencil_row_has(&shape->rim[next.y], next.x)) {
            stencil_frame_row(shape, target, next.y)[next.x] = ink;
        }
    }
}

static uint32_t plain_rim_color(const brush *paint, hl_point pixel, hl_point source) {
    uint32_t color = brush_color(paint, source, dither_at(pixel.x, pixel.y), true);
    return color_mix(color, INK_FLARE, flare_of(paint->drawn));
}

/* A pixel that is hidden still bleeds. */
static void paint_rim(const stencil *shape, canvas *target, int y, const brush *paint) {
    const bool has_edges = figure_is_hazard(paint->drawn) || paint->drawn->edge_at;
    uint32_t *row = stencil_frame_row(shape, target, y);
    EACH_COLUMN(x, &shape->rim[y], shape->seen.w) {
        hl_point pixel = stencil_in_mask(shape, x, y);
        hl_point source = hl_sample(&paint->drawn->sampler, pixel.x, pixel.y);
        edge_inks inks = has_edges ? brush_edge(paint, source) : (edge_inks){0};
        if (stencil_row_has(&shape->solid[y], x)) {
            row[x] = inks.rim ? inks.rim : plain_rim_color(paint, pixel, source);
        }
        if (inks.inside) {
            bleed_edge(shape, target, (hl_point){x, y}, inks.inside);
        }
    }
}

/* The rim comes last, since an edge bleeds inwards. */
static void paint_body(const stencil *shape, canvas *target, const brush *paint) {
    brush_fill(paint, shape, target);
    for (int y = 0; y < shape->seen.h && flare_of(paint->drawn) > 0; y++) {
        tint_solid(shape, stencil_frame_row(shape, target, y), y, INK_FLARE,
                   flare_of(paint->drawn));
    }
    for (int y = 0; y < shape->seen.h; y++) {
        paint_rim(shape, target, y, paint);
    }
}

/* The rock's own colour shows in it, and a dark line sets it off. */
static void paint_sealed(const stencil *shape, canvas *target, const brush *paint) {
    const int opacity = 190 + brush_glimmer(paint) / 4;
    for (int y = 0; y < shape->seen.h; y++) {
        uint32_t *row = stencil_frame_row(shape, target, y);
        EACH_COLUMN(x, &shape->solid[y], shape->seen.w) {
            uint32_t color = brush_color(paint, stencil_in_mask(shape, x, y), 0, false);
            color = stencil_row_has(&shape->rim[y], x) ? color_mix(color, 0x7A3410, 200) : color;
            row[x] = color_mix(row[x], color, opacity);
        }
    }
}

/* Light that the sky shows through, with a hard edge. */
static void paint_beam(const stencil *shape, canvas *target, paint_style style) {
    for (int y = 0; y < shape->seen.h; y++) {
        bool shimmers = (shape->seen.y + y + style.tick / 4) % 4 < 2;
        uint32_t *row = stencil_frame_row(shape, target, y);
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

static bool is_opaque_body(const figure *drawn) {
    return drawn->kind != FIGURE_GROUND && drawn->kind != FIGURE_BEAM && !drawn->is_sealed;
}

/* From the nearest, so that no pixel is painted twice: a boss's parts lie several deep. */
static void draw_bodies(painter *self, canvas *target, const figure *bodies, int count,
                        paint_style style) {
    SDL_zero(self->nearer);
    for (int i = count - 1; i >= 0; i--) {
        brush paint;
        stencil_take(&self->shape, bodies[i].mask, bodies[i].at, target->clip);
        if (self->shape.seen.h > 0) {
            stencil_slide_under(&self->shape, &self->nearer);
            brush_init(&paint, &self->normals, &bodies[i], style);
            paint_body(&self->shape, target, &paint);
        }
    }
}

void painter_draw_all(painter *self, canvas *target, const figure_list *list, paint_style style) {
    for (int first = 0, end = 0; first < list->count; first = end) {
        while (end < list->count && is_opaque_body(&list->figures[end])) {
            end++;
        }
        if (end > first) {
            draw_bodies(self, target, &list->figures[first], end - first, style);
        } else {
            painter_draw(self, target, &list->figures[end++], style);
        }
    }
}

void painter_draw_silhouette(painter *self, canvas *target, const figure *drawn, uint32_t inside,
                             uint32_t rim) {
    const stencil *shape = &self->shape;
    stencil_take(&self->shape, drawn->mask, drawn->at, target->clip);
    for (int y = 0; y < shape->seen.h; y++) {
        tint_solid(shape, stencil_frame_row(shape, target, y), y, inside, OPAQUE_INK);
        tint_rim(shape, stencil_frame_row(shape, target, y), y, rim, OPAQUE_INK);
    }
}

void painter_draw_outline(painter *self, canvas *target, const figure *drawn, uint32_t color,
                          int opacity) {
    const stencil *shape = &self->shape;
    stencil_take(&self->shape, drawn->mask, drawn->at, target->clip);
    for (int y = 0; y < shape->seen.h; y++) {
        tint_rim(shape, stencil_frame_row(shape, target, y), y, color, opacity);
    }
}

void painter_draw_limit(painter *self, canvas *target, const figure *drawn, int opacity) {
    const stencil *shape = &self->shape;
    stencil_take(&self->shape, drawn->limit, drawn->at, target->clip);
    for (int y = 0; y < shape->seen.h; y++) {
        uint32_t *row = stencil_frame_row(shape, target, y);
        EACH_COLUMN(x, &shape->rim[y], shape->seen.w) {
            hl_point pixel = stencil_in_mask(shape, x, y);
            if ((pixel.x + pixel.y) % 2 == 0 && !hl_mask_get(drawn->mask, pixel.x, pixel.y)) {
                row[x] = color_mix(row[x], INK_BUD, opacity);
            }
        }
    }
}
