#include "render/lanes.h"

#include "base/box.h"
#include "base/vector.h"
#include "render/theme.h"

enum { CHEVRON_SPACING = 32, BOSS_ROW_PITCH = 44 };

/* A lane's own axes, each of length SUBPIXELS. */
typedef struct lane_axes {
    hl_point start;
    vector along, across;
} lane_axes;

static hl_point point_in(const lane_axes *axes, int along, int across) {
    vector off = {axes->along.x * along + axes->across.x * across,
                  axes->along.y * along + axes->across.y * across};
    return point_add(axes->start, vector_pixel(off));
}

static void draw_chevron(canvas *target, const lane_axes *axes, hl_point tip, int size,
                         int opacity) {
    for (int i = -size; i <= size; i++) {
        hl_point at = point_in(axes, tip.x - SDL_abs(i), tip.y + i);
        canvas_tint(target, (hl_box){at.x, at.y, 2, 2}, INK_ALARM, opacity);
    }
}

/* In runs of pixels across the way that it mostly goes, so that none is tinted twice. */
static void draw_band(canvas *target, const lane_view *way, const lane_axes *axes) {
    hl_point line = point_subtract(way->to, way->from.center);
    bool is_steep = SDL_abs(line.y) > SDL_abs(line.x);
    int steps = int_max(SDL_abs(is_steep ? line.y : line.x), 1);
    int half = way->from.radius * SUBPIXELS / SDL_abs(is_steep ? axes->along.y : axes->along.x);
    for (int step = 0; step <= steps; step++) {
        hl_point at = {axes->start.x + line.x * step / steps,
                       axes->start.y + line.y * step / steps};
        hl_box run = is_steep ? (hl_box){at.x - half, at.y, 2 * half + 1, 1}
                              : (hl_box){at.x, at.y - half, 1, 2 * half + 1};
        canvas_tint(target, run, INK_ALARM, 20);
        canvas_blend(target, run.x, run.y, INK_ALARM, 70);
        canvas_blend(target, run.x + run.w - 1, run.y + run.h - 1, INK_ALARM, 70);
    }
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

void lanes_draw(canvas *target, const game_view *view) {
    for (const lane_view *way = view->lanes; way < view->lanes + view->lane_count; way++) {
        hl_point line = point_subtract(way->to, way->from.center);
        int length = int_sqrt(line.x * line.x + line.y * line.y);
        if (length == 0) {
            continue;
        }
        vector along = vector_with_length(vector_from_pixel(line), SUBPIXELS);
        lane_axes axes = {way->from.center, along, {-along.y, along.x}};
        if (way->is_boss) {
            draw_charge(target, way, &axes, length, view->tick);
            continue;
        }
        draw_band(target, way, &axes);
        for (int step = CHEVRON_SPACING; step < length; step += CHEVRON_SPACING) {
            draw_chevron(target, &axes, (hl_point){step, 0}, 3, 70);
        }
    }
}
