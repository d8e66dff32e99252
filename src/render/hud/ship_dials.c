#include "render/hud/ship_dials.h"

#include "base/box.h"
#include "render/draw/theme.h"

enum { PIP_RADIUS = 2, PIP_PITCH = 7, CLOCK_GAP = 14, FADE_MS = 100, DIMMING = 130 };

static int opacity_of(meter aiming) {
    return OPAQUE_INK * int_clamp(aiming.part - TAP_MS, 0, FADE_MS) / FADE_MS;
}

void ship_dials_dim_sky(canvas *target, meter aiming) {
    if (opacity_of(aiming) > 0) {
        canvas_tint(target, target->clip, INK_NIGHT, DIMMING * opacity_of(aiming) / OPAQUE_INK);
    }
}

/* The slash of a Cut, which fills from its foot. */
static void draw_pip(canvas *target, hl_point at, meter charge) {
    bool is_held = charge.part >= charge.whole;
    if (is_held) {
        canvas_glow(target, (hl_circle){at, 3 * PIP_RADIUS}, INK_SKY, 90);
    }
    for (int i = 0; i <= 2 * PIP_RADIUS; i++) {
        bool is_filled = charge.part * (2 * PIP_RADIUS + 1) >= charge.whole * (i + 1);
        hl_box step = {at.x - PIP_RADIUS + i - 1, at.y + PIP_RADIUS - i, is_held ? 3 : 2, 1};
        canvas_tint(target, step, INK_SKY, is_held ? 230 : is_filled ? 130 : 50);
    }
}

/* Under the stern, or over it at the bottom of the field. */
static void draw_charges(canvas *target, const charge_view *charge, hl_box hull) {
    int below = hull.y + hull.h + 3 + PIP_RADIUS;
    hl_point at = {int_max(box_center(hull).x - PIP_PITCH * (charge->most_held + 1) / 2, 4),
                   below + PIP_RADIUS < FRAME_HEIGHT ? below : hull.y - 4 - PIP_RADIUS};
    for (int i = 0; i < charge->most_held; i++, at.x += PIP_PITCH) {
        draw_pip(target, at, (meter){charge->amount - i * charge->cost, charge->cost});
    }
}

/* A ring that runs out clockwise, from the top. */
static void draw_clock(canvas *target, hl_box hull, meter aiming) {
    int radius = int_max(hull.w, hull.h) / 2 + CLOCK_GAP;
    hl_point middle = box_center(hull);
    double spent = (double)aiming.part / aiming.whole;
    for (int y = -radius - 1; y <= radius + 1; y++) {
        for (int x = -radius - 1; x <= radius + 1; x++) {
            if (SDL_abs(x * x + y * y - radius * radius) <= 2 * radius) {
                bool is_left = 0.5 - SDL_atan2(x, y) / (2 * 3.14159265) >= spent;
                canvas_blend(target, middle.x + x, middle.y + y, INK_SKY,
                             opacity_of(aiming) / (is_left ? 1 : 6));
            }
        }
    }
}

void ship_dials_draw(canvas *target, const game_view *view, meter aiming) {
    if (!view->charge.is_cut || view->end != END_NONE) {
        return;
    }
    hl_box hull = view_whole_hull(view);
    draw_charges(target, &view->charge, view->ship.limit ? figure_bounds(&view->ship.hull) : hull);
    if (opacity_of(aiming) > 0) {
        draw_clock(target, hull, aiming);
    }
}
