#include "render/aura.h"

#include "render/theme.h"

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

static void draw_lane(canvas *target, const hazard *comet, int32_t tick) {
    hl_box reach = hazard_reach(comet);
    hl_point center = box_center(reach);
    int radius = comet->is.radius;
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
static void draw_edge_mark(canvas *target, const game_state *game, const hazard *rock) {
    hl_box reach = hazard_reach(rock);
    hl_box hull = game_ship_bounds(game);
    int warning = pixel_from_subpixels(-rock->is.velocity.x * game->rules->warning_ticks);
    int nearness = hull.x + hull.w + warning + 40 - FIELD_WIDTH;
    int opacity = int_clamp(nearness * 4, 0, 200);
    for (int i = 0; opacity > 0 && i < 6; i++) {
        canvas_tint(target, (hl_box){FIELD_WIDTH - 1 - i, reach.y, 1, reach.h}, INK_ALARM,
                    opacity >> i / 2 * 2);
    }
}

void aura_draw_warnings(canvas *target, const game_state *game) {
    for (const hazard *rock = game->hazards; rock < game->hazards + HAZARD_SLOTS; rock++) {
        if (!hazard_is_solid(rock)) {
            continue;
        }
        if (hazard_is_comet(rock)) {
            draw_lane(target, rock, game->run.tick);
        } else if (box_center(hazard_reach(rock)).x >= FIELD_WIDTH) {
            draw_edge_mark(target, game, rock);
        }
    }
}

static void draw_tail(canvas *target, const figure *comet) {
    hl_point center = box_center(comet->bounds);
    for (int behind = 0; behind < TAIL_LENGTH; behind += 8) {
        int left = TAIL_LENGTH - behind;
        hl_circle puff = {{center.x + behind, center.y}, 6 + comet->bounds.h * left / 130};
        canvas_glow(target, puff, INK_FLAME, 12 + left * left / 110);
    }
}

static void draw_halo(canvas *target, const figure *item, int32_t tick) {
    shape_family family = item->shape->rule->family;
    uint32_t color = family == FAMILY_GEM ? INK_GOLD : family == FAMILY_CELL ? INK_SKY : INK_MINT;
    hl_point center = box_center(item->bounds);
    canvas_glow(target, (hl_circle){center, 20}, color, 70 + wave(tick, 120, 50));
    canvas_ring(target, (hl_circle){center, 9 + (int)(tick % 120) / 20}, color,
                120 - (int)(tick % 120));
}

static void draw_flame(canvas *target, const game_state *game, hl_box hull) {
    int thrust = game->run.ship.velocity.x * 3 / SUBPIXELS;
    int length = int_max(7 + thrust, 2) + wave(game->run.tick, 10, 3);
    hl_point nozzle = {hull.x, box_center(hull).y};
    canvas_glow(target, (hl_circle){{nozzle.x - 2, nozzle.y}, 11}, INK_FLAME, 110);
    for (int i = 0; i < length; i++) {
        int opacity = 230 * (length - i) / length;
        canvas_tint(target, (hl_box){nozzle.x - i, nozzle.y - 1, 1, 3}, INK_FLAME, opacity / 2);
        canvas_blend(target, nozzle.x - i, nozzle.y, INK_GOLD, opacity);
    }
}

/* A dotted line around all that the hull would skim. */
static void draw_reach(canvas *target, const game_state *game) {
    hl_box area = game->shapes->gap_area;
    hl_point at = ship_at(&game->run.ship);
    for (int y = area.y; y < area.y + area.h; y++) {
        for (int x = area.x + (y & 1); x < area.x + area.w; x += 2) {
            if (shape_table_gap(game->shapes, (hl_point){x, y}) == SKIM_REACH) {
                canvas_blend(target, at.x + x, at.y + y, INK_MINT, 130);
            }
        }
    }
}

static void draw_ship_aura(canvas *target, const game_state *game, hl_box hull) {
    const run_state *run = &game->run;
    draw_flame(target, game, hull);
    if (run->last_command.focus) {
        draw_reach(target, game);
    }
    if (run->closest.gap != NO_GAP) {
        canvas_glow(target, (hl_circle){run->closest.on_rock, 16}, INK_MINT,
                    130 - 12 * run->closest.gap);
    }
    if (run->shielded || run->shield_ticks > 0) {
        hl_circle bubble = {box_center(hull), hull.w / 2 + 5};
        int strength = run->shielded ? 110 + wave(run->tick, 100, 60) : 40 + 3 * run->shield_ticks;
        canvas_ring(target, bubble, INK_MINT, int_min(strength, OPAQUE_INK));
        canvas_glow(target, (hl_circle){bubble.center, bubble.radius + 8}, INK_MINT, 60);
    }
}

void aura_draw_glows(canvas *target, const game_state *game, const cast *figures) {
    for (const figure *next = figures->figures; next < figures->figures + figures->count; next++) {
        shape_family family = next->shape->rule->family;
        if (family == FAMILY_COMET) {
            draw_tail(target, next);
        } else if (family_is_pickup(family)) {
            draw_halo(target, next, game->run.tick);
        } else if (family == FAMILY_SHIP && !game->run.crashed) {
            draw_ship_aura(target, game, next->bounds);
        }
    }
}
