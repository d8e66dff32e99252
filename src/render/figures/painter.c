#include "render/figures/painter.h"

#include "base/box.h"
#include "render/draw/theme.h"
#include "render/figures/stencil_walk.h"

enum { BEAM_OPACITY = 140, BEAM_SHIMMER = 22 };

void painter_init(painter *self) {
    normal_table_init(&self->normals);
}

static void tint_solid(const stencil *shape, uint32_t *row, int y, uint32_t color, int opacity) {
    for (solid_run run = {0}; stencil_next_run(shape, &shape->solid, y, &run);) {
        for (int x = run.first; x < run.end; x++) {
            row[x] = color_mix(row[x], color, opacity);
        }
    }
}

static void tint_rim(const stencil *shape, uint32_t *row, int y, uint32_t color, int opacity) {
    for (column_walk at = {0}; stencil_next_column(shape, &shape->rim, y, &at);) {
        row[at.x] = color_mix(row[at.x], color, opacity);
    }
}

/* The rim comes last, since an edge bleeds inwards. */
static void paint_body(const stencil *shape, canvas *target, const brush *paint) {
    brush_fill(paint, shape, target);
    for (int y = 0; y < shape->seen.h && paint->flare > 0; y++) {
        tint_solid(shape, stencil_frame_row(shape, target, y), y, INK_FLARE, paint->flare);
    }
    brush_rim(paint, shape, target);
}

/* The rock's own colour shows in it, and a dark line sets it off. */
static void paint_sealed(const stencil *shape, canvas *target, const brush *paint) {
    const int opacity = 190 + brush_glimmer(paint) / 4;
    for (int y = 0; y < shape->seen.h; y++) {
        uint32_t *row = stencil_frame_row(shape, target, y);
        for (column_walk at = {0}; stencil_next_column(shape, &shape->solid, y, &at);) {
            const int x = at.x;
            uint32_t color = brush_color(paint, stencil_in_mask(shape, x, y), 0, false);
            color = stencil_has(&shape->rim, x, y) ? color_mix(color, 0x7A3410, 200) : color;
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
    stencil_dot_rim(&self->shape, drawn->mask);
    for (int y = 0; y < shape->seen.h; y++) {
        tint_rim(shape, stencil_frame_row(shape, target, y), y, INK_BUD, opacity);
    }
}
