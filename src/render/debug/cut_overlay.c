#include "render/debug/cut_overlay.h"

#include "base/box.h"
#include "base/vector.h"
#include "render/debug/overlay.h"
#include "render/draw/theme.h"
#include "render/hud/guide.h"

enum { SHOWN_TICKS = TICKS_PER_SECOND / 2, NORMAL_LENGTH = 14 };

void cut_overlay_draw_core(canvas *target, const game_view *view) {
    if (view->ship.core) {
        canvas_mask(target, view->ship.core, view->ship.hull.at, 1, INK_CORE);
    }
}

static void draw_normal(canvas *target, hl_point from, hl_point normal, int length) {
    vector way = {normal.x * length, normal.y * length};
    canvas_line(target, from, point_add(from, vector_pixel(way)), INK_NORMAL, 0);
    canvas_fill(target, (hl_box){from.x - 1, from.y - 1, 3, 3}, INK_NORMAL);
}

static void draw_center(canvas *target, hl_point at) {
    canvas_fill(target, (hl_box){at.x - 3, at.y, 7, 1}, INK_WHITE);
    canvas_fill(target, (hl_box){at.x, at.y - 3, 1, 7}, INK_WHITE);
}

/* A tick across the line: short where there was no room, and long where there was no time. */
static void draw_try(canvas *target, landing_try tried, hl_point line) {
    bool has_room = tried.kind != LANDING_IN_ROCK;
    vector across = vector_with_length((vector){-line.y, line.x}, has_room ? 6 : 3);
    hl_point arm = {across.x, across.y};
    canvas_line(target, point_subtract(tried.at, arm), point_add(tried.at, arm),
                has_room ? INK_GOLD : INK_BITE, 0);
}

static void draw_cut(painter *brushes, canvas *target, const figure *hull, const cut_view *cut,
                     int dash) {
    canvas_line(target, cut->from, cut->to, INK_CUT_LINE, dash);
    for (int i = 0; i < cut->try_count; i++) {
        if (cut->tries[i].kind != LANDING_CLEAR) {
            draw_try(target, cut->tries[i], point_subtract(cut->to, cut->from));
        }
    }
    guide_draw_landing(brushes, target, hull, cut, INK_CUT_LINE, OPAQUE_INK);
}

static bool is_shown(const game_view *view, int32_t tick) {
    return tick > 0 && view->tick - tick < SHOWN_TICKS;
}

void cut_overlay_draw(painter *brushes, canvas *target, const game_view *view,
                      const cut_view *guide, const figure_list *figures) {
    const ship_view *ship = &view->ship;
    for (const figure *each = figures->figures; each < figures->figures + figures->count; each++) {
        if (each->is_loose) {
            draw_center(target, each->center);
        }
    }
    for (int i = 0; view->contacts && i < CONTACT_CAPACITY; i++) {
        if (is_shown(view, view->contacts[i].tick)) {
            draw_normal(target, view->contacts[i].pixel, view->contacts[i].normal, NORMAL_LENGTH);
        }
    }
    if (ship->cut && is_shown(view, ship->cut->tick)) {
        draw_cut(brushes, target, &ship->hull, ship->cut, 0);
    } else if (guide->landing.kind != LANDING_NONE) {
        draw_cut(brushes, target, &ship->hull, guide, 1);
    }
    if (ship->bite && is_shown(view, ship->bite->tick)) {
        canvas_ring(target, (hl_circle){ship->bite->pixel, ship->bite->radius}, INK_BITE,
                    OPAQUE_INK);
        draw_normal(target, ship->bite->pixel, ship->bite->normal, NORMAL_LENGTH);
    }
    cut_overlay_draw_core(target, view);
}

void cut_overlay_draw_legend(canvas *target, const font *face, hl_point at) {
    const hl_point level = {1, 0};
    hl_point swatch = box_center(overlay_add_swatch(target, face, &at, "core"));
    canvas_fill(target, (hl_box){swatch.x - 2, swatch.y - 2, 5, 5}, INK_CORE);
    canvas_ring(target, (hl_circle){box_center(overlay_add_swatch(target, face, &at, "bite")), 4},
                INK_BITE, OPAQUE_INK);
    swatch = box_center(overlay_add_swatch(target, face, &at, "Cut"));
    canvas_line(target, (hl_point){swatch.x - 5, swatch.y}, (hl_point){swatch.x + 5, swatch.y},
                INK_CUT_LINE, 1);
    swatch = box_center(overlay_add_swatch(target, face, &at, "no room to land"));
    draw_try(target, (landing_try){swatch, LANDING_IN_ROCK}, level);
    swatch = box_center(overlay_add_swatch(target, face, &at, "hit after landing"));
    draw_try(target, (landing_try){swatch, LANDING_TIGHT}, level);
    draw_center(target, box_center(overlay_add_swatch(target, face, &at, "centre of a piece")));
    swatch = box_center(overlay_add_swatch(target, face, &at, "contact normal"));
    draw_normal(target, (hl_point){swatch.x - 4, swatch.y}, (hl_point){HL_FIXED_ONE, 0}, 9);
}
