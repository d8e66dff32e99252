#include "render/debug/trace_overlay.h"

#include "base/box.h"
#include "render/debug/overlay.h"
#include "render/draw/theme.h"

static void draw_trace(canvas *target, trace shown) {
    hl_point line = point_subtract(shown.to, shown.from);
    if (shown.kind == TRACE_KEEP_OUT) {
        canvas_ring(target, (hl_circle){shown.from, SDL_abs(line.x)}, INK_BUD, OPAQUE_INK);
        return;
    }
    uint32_t color = shown.kind == TRACE_RAY ? INK_RAY : INK_CRACK;
    canvas_line(target, shown.from, shown.to, color, shown.kind == TRACE_RAY ? 4 : 0);
    canvas_outline(target, (hl_box){shown.to.x - 1, shown.to.y - 1, 3, 3}, color, 0);
}

void trace_overlay_draw(painter *brushes, canvas *target, const figure_list *figures) {
    for (const figure *each = figures->figures; each < figures->figures + figures->count; each++) {
        if (each->limit) {
            painter_draw_limit(brushes, target, each, 220);
        }
    }
    for (int i = 0; i < figures->trace_count; i++) {
        draw_trace(target, figures->traces[i]);
    }
}

static void draw_swatch(canvas *target, trace_kind kind, hl_box swatch) {
    hl_point middle = box_center(swatch);
    hl_point half = {kind == TRACE_KEEP_OUT ? 4 : 5, 0};
    hl_point from = kind == TRACE_KEEP_OUT ? middle : point_subtract(middle, half);
    draw_trace(target, (trace){kind, from, point_add(middle, half)});
}

void trace_overlay_draw_legend(canvas *target, const font *face, hl_point at) {
    hl_box swatch = overlay_add_swatch(target, face, &at, "metal");
    canvas_fill(target, swatch, INK_HARD_MASK);
    canvas_outline(target, swatch, INK_TEXT, 0);
    draw_swatch(target, TRACE_RAY, overlay_add_swatch(target, face, &at, "ray"));
    draw_swatch(target, TRACE_CRACK, overlay_add_swatch(target, face, &at, "crack"));
    canvas_outline(target, overlay_add_swatch(target, face, &at, "coral to come"), INK_BUD, 1);
    draw_swatch(target, TRACE_KEEP_OUT, overlay_add_swatch(target, face, &at, "no coral here"));
}
