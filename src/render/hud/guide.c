#include "render/hud/guide.h"

#include "base/box.h"
#include "render/draw/theme.h"

enum { DOT_SPACING = 5, CLEAR_OF_HULL = 14, FAINT = 120, CROSS_ARM = 4, DIAMOND = 5 };

static void draw_dots(canvas *target, const cut_view *cut, int spacing, uint32_t color,
                      int opacity) {
    hl_point line = point_subtract(cut->to, cut->from);
    int length = int_sqrt(line.x * line.x + line.y * line.y);
    int end = length - (cut->landing.kind == LANDING_SHORT ? 0 : CLEAR_OF_HULL);
    for (int step = CLEAR_OF_HULL; step <= end; step += spacing) {
        canvas_blend(target, cut->from.x + line.x * step / length,
                     cut->from.y + line.y * step / length, color, opacity);
    }
}

static void draw_diamond(canvas *target, hl_point at, uint32_t color) {
    for (int i = -DIAMOND; i <= DIAMOND; i++) {
        canvas_plot(target, at.x + i, at.y - (DIAMOND - SDL_abs(i)), color);
        canvas_plot(target, at.x + i, at.y + (DIAMOND - SDL_abs(i)), color);
    }
}

void guide_draw_landing(painter *brushes, canvas *target, const figure *hull, const cut_view *cut,
                        uint32_t color, int opacity) {
    hl_point at = cut->landing.at;
    if (cut->landing.kind != LANDING_IN_ROCK) {
        figure there = {.mask = hull->mask,
                        .at = point_add(hull->at, point_subtract(at, hull->center))};
        painter_draw_outline(brushes, target, &there, color, opacity);
        return;
    }
    canvas_ring(target, (hl_circle){at, cut->chamber_radius}, INK_ALARM, OPAQUE_INK);
    for (int i = -CROSS_ARM; i <= CROSS_ARM; i++) {
        canvas_plot(target, at.x + i, at.y + i, INK_WHITE);
        canvas_plot(target, at.x + i, at.y - i, INK_WHITE);
    }
}

void guide_draw(painter *brushes, canvas *target, const figure *hull, const cut_view *cut,
                meter aiming) {
    if (cut->landing.kind == LANDING_NONE) {
        return;
    }
    bool is_bold = aiming.part >= TAP_MS;
    if (cut->reaches_seam) {
        draw_dots(target, cut, 1, INK_WHITE, 220);
        draw_diamond(target, cut->to, INK_WHITE);
    } else if (cut->reaches_rock) {
        draw_dots(target, cut, is_bold ? 1 : 2, INK_WHITE, 220);
    } else {
        draw_dots(target, cut, is_bold ? 3 : DOT_SPACING, 0xB8E4FF, 190);
    }
    guide_draw_landing(brushes, target, hull, cut,
                       cut->landing.kind == LANDING_TIGHT ? INK_FLAME : INK_SKY,
                       is_bold ? OPAQUE_INK : FAINT);
}
