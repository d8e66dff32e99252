#include "render/effects/glow.h"

#include "base/box.h"
#include "base/vector.h"
#include "render/draw/theme.h"

enum { HEARTBEAT_TICKS = 120, HEART_GIRTH = 130 /* more than a link of a worm has */ };
enum { TAIL_LENGTH = 96, CHEVRON_SPACING = 32 };

/* Rises and falls between 0 and `height`. */
static int wave(int32_t tick, int period, int height) {
    return SDL_abs((int)(tick % period) * 2 - period) * height / period;
}

static void draw_chevron(canvas *target, hl_point tip, int size, int opacity) {
    for (int i = -size; i <= size; i++) {
        canvas_tint(target, (hl_box){tip.x + SDL_abs(i), tip.y + i, 2, 1}, INK_ALARM, opacity);
    }
}

static void draw_lane(canvas *target, hl_box reach, int32_t tick) {
    hl_point center = box_center(reach);
    int radius = reach.h / 2 - 1;
    hl_box lane = {0, center.y - radius, int_min(center.x, FIELD_WIDTH), 2 * radius + 1};
    canvas_tint(target, lane, INK_ALARM, 18);
    canvas_tint(target, (hl_box){0, lane.y, lane.w, 1}, INK_ALARM, 56);
    canvas_tint(target, (hl_box){0, lane.y + lane.h - 1, lane.w, 1}, INK_ALARM, 56);
    for (int x = -(int)(tick * 2 % CHEVRON_SPACING); x < lane.w - 8; x += CHEVRON_SPACING) {
        draw_chevron(target, (hl_point){x, center.y}, 3, 90);
    }
    for (int i = 1; reach.x >= FIELD_WIDTH && i <= 3; i++) {
        draw_chevron(target, (hl_point){FIELD_WIDTH - 4 - 7 * i, center.y}, 6,
                     130 + wave(tick + 6 * i, 40, 126));
    }
}

/* From further left than a warning's time of scrolling, the rock itself is warning enough. */
static void draw_edge_mark(canvas *target, const game_view *view, const warning *rock) {
    hl_box reach = rock->box;
    hl_box hull = figure_bounds(&view->ship.hull);
    int nearness = hull.x + hull.w + rock->lead + 40 - FIELD_WIDTH;
    int opacity = int_clamp(nearness * 4, 0, 200);
    for (int i = 0; opacity > 0 && i < 6; i++) {
        canvas_tint(target, (hl_box){FIELD_WIDTH - 1 - i, reach.y, 1, reach.h}, INK_ALARM,
                    opacity >> i / 2 * 2);
    }
}

/* The edge that the ship is about to be pinned to, in a red that beats. */
static void draw_crush(canvas *target, const game_view *view) {
    enum { DEPTH = 44, HALF_LENGTH = 70, BEAT = TICKS_PER_SECOND / 4 };
    const hl_box field = view_field(view);
    const hl_point ship = view->ship.hull.center;
    const hl_point way = view->crush;
    const int strength = 210 - 110 * (view->tick % BEAT) / BEAT;
    for (int i = 0; i < DEPTH; i++) {
        int half = HALF_LENGTH * (DEPTH * DEPTH - i * i) / (DEPTH * DEPTH);
        hl_box line =
            SDL_abs(way.x) >= SDL_abs(way.y)
                ? (hl_box){way.x < 0 ? i : field.w - 1 - i, ship.y - half, 1, 2 * half}
                : (hl_box){ship.x - half, way.y < 0 ? field.y + i : field.y + field.h - 1 - i,
                           2 * half, 1};
        canvas_tint(target, line, INK_ALARM, strength * (DEPTH - i) / DEPTH);
    }
}

void glow_draw_warnings(canvas *target, const game_view *view) {
    if ((view->crush.x != 0 || view->crush.y != 0) && view->end == END_NONE) {
        draw_crush(target, view);
    }
    for (const warning *next = view->warnings; next < view->warnings + view->warning_count;
         next++) {
        if (next->kind == WARNING_LANE) {
            draw_lane(target, next->box, view->tick);
        } else {
            draw_edge_mark(target, view, next);
        }
    }
}

static void draw_tail(canvas *target, const figure *comet) {
    hl_point center = box_center(figure_bounds(comet));
    vector way = {comet->velocity.x, comet->velocity.y};
    uint32_t color = comet->surface == SURFACE_ICE    ? INK_SKY
                     : comet->surface == SURFACE_KELP ? INK_BUD
                                                      : INK_FLAME;
    for (int behind = 0; behind < TAIL_LENGTH && !comet->is_loose; behind += 8) {
        int left = TAIL_LENGTH - behind;
        vector ahead = vector_with_length(way, behind);
        hl_circle puff = {{center.x - ahead.x, center.y - ahead.y},
                          6 + figure_bounds(comet).h * left / 130};
        canvas_glow(target, puff, color, 12 + left * left / 110);
    }
}

/* Light that spills from a seam into the cracks around it. */
static void draw_embers(canvas *target, const figure *seam, int32_t tick) {
    hl_box box = figure_bounds(seam);
    hl_circle light = {box_center(box), int_min(int_max(box.w, box.h), 40)};
    canvas_glow(target, light, INK_FLAME, 150 + wave(tick, 96, 60));
}

static bool is_heart(const figure *part) {
    bool is_large = figure_bounds(part).w + figure_bounds(part).h > HEART_GIRTH;
    return part->surface == SURFACE_HEART || (part->surface == SURFACE_SCAB && is_large);
}

/* Two beats and a rest, and brighter while it can be cut. */
static void draw_heartbeat(canvas *target, const figure *heart, int32_t tick) {
    int since = tick % HEARTBEAT_TICKS;
    int beat = int_max(40 - (since < 28 ? since : since - 28), 0);
    canvas_glow(target, (hl_circle){heart->center, 84 + beat / 2}, INK_ALARM,
                (heart->is_hard ? 60 : 120) + beat);
}

static void draw_halo(canvas *target, const figure *item, int32_t tick) {
    uint32_t color = item->kind == FIGURE_GEM    ? INK_GOLD
                     : item->kind == FIGURE_CELL ? INK_SKY
                                                 : INK_MINT;
    hl_point center = box_center(figure_bounds(item));
    canvas_glow(target, (hl_circle){center, 20}, color, 70 + wave(tick, 120, 50));
    canvas_ring(target, (hl_circle){center, 9 + (int)(tick % 120) / 20}, color,
                120 - (int)(tick % 120));
}

/* A repair's halo, with a ring that closes as its time runs out. */
static void draw_chip_halo(canvas *target, const figure *chip, int32_t tick) {
    int left = int_min(4 * chip->heat, FULL_HEAT);
    canvas_glow(target, (hl_circle){chip->center, 22}, INK_MINT,
                (90 + wave(tick, 60, 50)) * left / FULL_HEAT);
    canvas_ring(target, (hl_circle){chip->center, 7 + 10 * chip->heat / FULL_HEAT}, INK_MINT, 130);
}

/* It comes from the last of the hull that is in line with its middle. */
static hl_point nozzle_of(const ship_view *ship, hl_box hull) {
    hl_point nozzle = {hull.x, ship->core ? ship->hull.center.y : box_center(hull).y};
    while (ship->core && !hl_overlaps_point(ship->hull.mask, ship->hull.at, nozzle)) {
        nozzle.x++;
    }
    return nozzle;
}

/* A ship that banks trails its flame the other way. */
static void draw_flame(canvas *target, const game_view *view, hl_box hull) {
    const ship_view *ship = &view->ship;
    int thrust = ship->hull.velocity.x * 3 / SUBPIXELS;
    int length = int_max((ship->core ? 11 : 7) + thrust, 2) + wave(view->tick, 10, 3);
    int lean = ship->core ? -ship->hull.velocity.y : 0;
    hl_point nozzle = nozzle_of(ship, hull);
    canvas_glow(target, (hl_circle){{nozzle.x - 2, nozzle.y}, 11}, INK_FLAME, 110);
    for (int i = 0; i < length; i++) {
        int opacity = 230 * (length - i) / length;
        int y = nozzle.y + lean * i / (4 * SUBPIXELS);
        canvas_tint(target, (hl_box){nozzle.x - i, y - 1, 1, 3}, INK_FLAME, opacity / 2);
        canvas_blend(target, nozzle.x - i, y, INK_GOLD, opacity);
    }
}

/* A dotted line around all that the hull would skim. The dots keep their places on the hull. */
static void draw_reach(canvas *target, const ship_view *ship) {
    hl_box box = hl_mask_bounds(ship->reach);
    hl_point at = ship->reach_at;
    for (int y = box.y; y < box.y + box.h; y++) {
        for (int x = box.x + ((box.x + at.y + y - ship->hull.at.y) & 1); x < box.x + box.w;
             x += 2) {
            if (hl_mask_get(ship->reach, x, y)) {
                canvas_blend(target, at.x + x, at.y + y, INK_MINT, 130);
            }
        }
    }
}

static void draw_ship_glow(canvas *target, const game_view *view, hl_box hull) {
    draw_flame(target, view, hull);
    if (view->last_command.focus && view->ship.reach) {
        draw_reach(target, &view->ship);
    }
    if (view->closest.gap != NO_GAP) {
        canvas_glow(target, (hl_circle){view->closest.on_rock, 16}, INK_MINT,
                    int_max(130 - 12 * view->closest.gap, 26));
    }
    if (view->ship.hull.heat > 0) {
        canvas_glow(target, (hl_circle){view->ship.hull.center, 26}, INK_SKY,
                    view->ship.hull.heat * 2 / 3);
    }
    if (view->ship.shielded || view->ship.shield_ticks > 0) {
        hl_circle bubble = {box_center(hull), hull.w / 2 + 5};
        int strength = view->ship.shielded ? 110 + wave(view->tick, 100, 60)
                                           : 40 + 3 * view->ship.shield_ticks;
        canvas_ring(target, bubble, INK_MINT, int_min(strength, OPAQUE_INK));
        canvas_glow(target, (hl_circle){bubble.center, bubble.radius + 8}, INK_MINT, 60);
    }
}

void glow_draw(canvas *target, const game_view *view, const figure_list *figures) {
    for (const figure *next = figures->figures; next < figures->figures + figures->count; next++) {
        if (next->kind == FIGURE_CHIP) {
            draw_chip_halo(target, next, view->tick);
        } else if (next->kind == FIGURE_COMET) {
            draw_tail(target, next);
        } else if (next->surface == SURFACE_EMBER) {
            draw_embers(target, next, view->tick);
        } else if (is_heart(next)) {
            draw_heartbeat(target, next, view->tick);
        } else if (figure_is_pickup(next) && !next->is_sealed) {
            draw_halo(target, next, view->tick);
        } else if (next->kind == FIGURE_SHIP && view->end != END_CRASHED) {
            draw_ship_glow(target, view, figure_bounds(next));
        }
    }
}
