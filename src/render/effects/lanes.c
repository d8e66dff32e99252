#include "render/effects/lanes.h"

#include "base/box.h"
#include "base/vector.h"
#include "render/draw/theme.h"

enum { CHEVRON_SPACING = 32, BOSS_ROW_PITCH = 44 };

/* A lane's own axes, each of length SUBPIXELS. */
typedef struct lane_axes {
    hl_point start;
    vector along, across;
} lane_axes;

static lane_axes axes_along(hl_point start, vector direction) {
    vector along = vector_with_length(direction, SUBPIXELS);
    return (lane_axes){start, along, {-along.y, along.x}};
}

static hl_point point_in(const lane_axes *axes, int along, int across) {
    vector off = {axes->along.x * along + axes->across.x * across,
                  axes->along.y * along + axes->across.y * across};
    return point_add(axes->start, vector_pixel(off));
}

static void draw_chevron(canvas *target, const lane_axes *axes, hl_point tip, int size,
                         int opacity) {
    for (int i = -size; i <= size; i++) {
        hl_point at = point_in(axes, tip.x - SDL_abs(i), tip.y + i);
        for (int corner = 0; corner < 4; corner++) {
            canvas_blend(target, at.x + corner % 2, at.y + corner / 2, INK_ALARM, opacity);
        }
    }
}

static void draw_runs(canvas *target, hl_box runs, bool is_steep) {
    canvas_tint(target, runs, INK_ALARM, 20);
    for (int i = 0; i < (is_steep ? runs.h : runs.w); i++) {
        hl_point along = {is_steep ? 0 : i, is_steep ? i : 0};
        canvas_blend(target, runs.x + along.x, runs.y + along.y, INK_ALARM, 70);
        canvas_blend(target, runs.x + runs.w - 1 - along.x, runs.y + runs.h - 1 - along.y,
                     INK_ALARM, 70);
    }
}

/* In runs of pixels across the way that it mostly goes, so that none is tinted twice. Those that
 * lie side by side are drawn as one. */
static void draw_band(canvas *target, const lane_view *way, const lane_axes *axes) {
    hl_point line = point_subtract(way->to, way->from.center);
    bool is_steep = SDL_abs(line.y) > SDL_abs(line.x);
    int steps = int_max(SDL_abs(is_steep ? line.y : line.x), 1);
    int half = way->from.radius * SUBPIXELS / SDL_abs(is_steep ? axes->along.y : axes->along.x);
    hl_box runs = {0};
    for (int step = 0; step <= steps; step++) {
        hl_point at = {axes->start.x + line.x * step / steps,
                       axes->start.y + line.y * step / steps};
        hl_box run = is_steep ? (hl_box){at.x - half, at.y, 2 * half + 1, 1}
                              : (hl_box){at.x, at.y - half, 1, 2 * half + 1};
        if (step > 0 && (is_steep ? run.x != runs.x : run.y != runs.y)) {
            draw_runs(target, runs, is_steep);
            runs = run;
        }
        runs = step > 0 ? box_around(runs, run) : run;
    }
    draw_runs(target, runs, is_steep);
}

/* The ground that it will cover, up to the ring where it will stop. */
static void draw_charge(canvas *target, const lane_view *way, const lane_axes *axes, int length,
                        int32_t tick) {
    int radius = way->from.radius;
    int rows = radius / BOSS_ROW_PITCH;
    canvas_ring(target, (hl_circle){way->to, radius}, INK_ALARM, 130);
    for (int across = -rows * BOSS_ROW_PITCH; across <= radius; across += BOSS_ROW_PITCH) {
        int end = length + int_sqrt(radius * radius - across * across);
        for (int along = (int)(tick % CHEVRON_SPACING); along < end; along += CHEVRON_SPACING) {
            draw_chevron(target, axes, (hl_point){along, across}, 6, 70);
        }
    }
}

/* Arrows from where its edge is to the ring where it will be. */
static void draw_swell(canvas *target, const lane_view *way, int32_t tick) {
    enum { ARROWS = 20 };
    int side = way->to_radius > way->from.radius ? 1 : -1;
    int length = SDL_abs(way->to_radius - way->from.radius);
    canvas_ring(target, (hl_circle){way->to, way->to_radius}, INK_ALARM, 170);
    for (int i = 0; i < ARROWS; i++) {
        double angle = 6.2832 * i / ARROWS;
        vector out = {(int32_t)(SDL_cos(angle) * SUBPIXELS), (int32_t)(SDL_sin(angle) * SUBPIXELS)};
        lane_axes axes = axes_along(way->to, (vector){side * out.x, side * out.y});
        for (int back = CHEVRON_SPACING - (int)(tick / 2 % CHEVRON_SPACING); back < length + 16;
             back += CHEVRON_SPACING) {
            draw_chevron(target, &axes, (hl_point){side * way->to_radius - back, 0}, 4, 80);
        }
    }
}

static void draw_trail(canvas *target, const lane_view *way, const lane_axes *axes, int length) {
    draw_chevron(target, axes, (hl_point){length / 2, 0}, 5, 110);
    for (int side = -1; side <= 1; side += 2) {
        hl_point at = point_in(axes, length / 2, side * way->from.radius);
        canvas_tint(target, (hl_box){at.x, at.y, 2, 2}, INK_ALARM, 150);
    }
}

static void draw_lane(canvas *target, const lane_view *way, int32_t tick) {
    hl_point line = point_subtract(way->to, way->from.center);
    int length = int_sqrt(line.x * line.x + line.y * line.y);
    lane_axes axes = axes_along(way->from.center, vector_from_pixel(line));
    if (way->kind == LANE_RING) {
        draw_swell(target, way, tick);
    } else if (length > 0 && way->kind == LANE_CHARGE) {
        draw_charge(target, way, &axes, length, tick);
    } else if (length > 0 && way->kind == LANE_TRAIL) {
        draw_trail(target, way, &axes, length);
    } else if (length > 0) {
        draw_band(target, way, &axes);
        for (int step = CHEVRON_SPACING; step < length; step += CHEVRON_SPACING) {
            draw_chevron(target, &axes, (hl_point){step, 0}, 3, 70);
        }
    }
}

/* Its edges close in dash by dash while it is announced. Arrows show the way that it sweeps. */
static void draw_beam(canvas *target, const beam_view *light) {
    if (light->dark.part > 0) {
        int left = OPAQUE_INK * light->dark.part / light->dark.whole;
        uint32_t color = color_mix(INK_BEAM, 0x7A3420, left);
        canvas_line(target, light->source, light->first, color, 2 + left / 48);
        canvas_line(target, light->source, light->last, color, 2 + left / 48);
    }
    hl_point edge = point_subtract(light->turning > 0 ? light->last : light->first, light->source);
    lane_axes axes = axes_along(
        light->source, (vector){-edge.y * light->turning * 256, edge.x * light->turning * 256});
    int length = light->turning != 0 ? int_sqrt(edge.x * edge.x + edge.y * edge.y) : 0;
    for (int out = 2 * CHEVRON_SPACING; out < length; out += 2 * CHEVRON_SPACING) {
        draw_chevron(target, &axes, (hl_point){12, -light->turning * out}, 4, 130);
    }
}

void lanes_draw(canvas *target, const game_view *view) {
    for (int i = 0; i < view->lane_count; i++) {
        draw_lane(target, &view->lanes[i], view->tick);
    }
    for (int i = 0; i < view->beam_count; i++) {
        draw_beam(target, &view->beams[i]);
    }
}
