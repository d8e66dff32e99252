#include "render/effects/hull_debris.h"

#include "base/box.h"
#include "base/random.h"
#include "render/draw/theme.h"
#include "render/figures/hull_color.h"

enum { SHATTER_MS = 1400, SHATTER_REACH = 9, TUMBLE_TICKS = 130, TUMBLE_TURN = 1500 };

/* What the bite itself took is sprayed. What it only cut off tumbles away in one piece. */
static void throw_pixel(effects *into, const game_view *view, hl_point pixel) {
    const bite_view *bite = view->ship.bite;
    hl_point on_screen = point_add(view->ship.hull.at, pixel);
    hl_point off = point_subtract(on_screen, bite->pixel);
    vector drift = {-effects_speed(view->field.speed), 0};
    vector velocity = {-off.y * TUMBLE_TURN, off.x * TUMBLE_TURN};
    int ticks = TUMBLE_TICKS;
    if (off.x * off.x + off.y * off.y <= bite->radius * (bite->radius + 1)) {
        velocity = vector_add(effects_random_vector(into, effects_speed(130)),
                              (vector){bite->normal.x / 2, bite->normal.y / 2});
        ticks = random_between(&into->random, 40, 90);
    }
    effects_add_spark(into, vector_from_pixel(on_screen), vector_add(drift, velocity),
                      hull_color(&view->ship.hull, pixel), ticks);
}

/* One pixel is tried each tick, so the more raw edge there is, the more sparks. */
static void trail_sparks(effects *into, const game_view *view) {
    const figure *hull = &view->ship.hull;
    hl_box box = hl_mask_bounds(hull->mask);
    hl_point pixel = {random_between(&into->random, box.x, box.x + box.w - 1), 0};
    pixel.y = random_between(&into->random, box.y, box.y + box.h - 1);
    if (hl_mask_get(hull->mask, pixel.x, pixel.y) &&
        hull->edge_at(hull->owner, pixel) == EDGE_RAW) {
        effects_add_sparks(into, point_add(hull->at, pixel),
                           (burst){2, 1, 50, -view->field.speed - 30, 60, INK_FLAME});
    }
}

void hull_debris_observe(hull_debris *self, effects *into, const game_view *view) {
    const ship_view *ship = &view->ship;
    bool is_bitten = ship->bite && ship->bite->tick == view->tick;
    for (int y = 0; is_bitten && y < SCRAP_SIDE; y++) {
        for (int x = 0; x < SCRAP_SIDE; x++) {
            if (self->solid[y][x] && !hl_mask_get(ship->hull.mask, x, y)) {
                throw_pixel(into, view, (hl_point){x, y});
            }
        }
    }
    hl_mask_to_bytes(ship->hull.mask, (hl_box){0, 0, SCRAP_SIDE, SCRAP_SIDE}, &self->solid[0][0],
                     SCRAP_SIDE);
    trail_sparks(into, view);
}

void hull_debris_draw_shattered(canvas *target, const game_view *view, int milliseconds) {
    const figure *hull = &view->ship.hull;
    int left = OPAQUE_INK * int_max(SHATTER_MS - milliseconds, 0) / SHATTER_MS;
    int flown = OPAQUE_INK - left * left / OPAQUE_INK * left / OPAQUE_INK;
    uint64_t stream = (uint64_t)view->tick;
    for (int i = 0; i < SCRAP_SIDE * SCRAP_SIDE; i++) {
        hl_point pixel = {i % SCRAP_SIDE, i / SCRAP_SIDE};
        if (!hl_mask_get(hull->mask, pixel.x, pixel.y)) {
            continue;
        }
        hl_point at = point_add(hull->at, pixel);
        hl_point way = point_subtract(at, hull->center);
        bool stays = hl_mask_get(view->ship.core, pixel.x, pixel.y);
        int reach = stays ? 0 : flown * random_between(&stream, SHATTER_REACH / 3, SHATTER_REACH);
        at.x += (2 * way.x + random_between(&stream, -3, 3)) * reach / (2 * OPAQUE_INK);
        at.y += (2 * way.y + random_between(&stream, -3, 3)) * reach / (2 * OPAQUE_INK);
        canvas_blend(target, at.x, at.y, hull_color(hull, pixel),
                     stays ? OPAQUE_INK : int_min(70 + 2 * left, OPAQUE_INK));
    }
    canvas_plot(target, view->crash_pixel.x, view->crash_pixel.y, INK_OVERLAP);
}
