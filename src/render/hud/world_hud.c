#include "render/hud/world_hud.h"

#include "base/box.h"
#include "render/draw/label.h"
#include "render/draw/theme.h"
#include "render/figures/hull_color.h"
#include "render/hud/deep_signs.h"
#include "render/hud/hud.h"
#include "render/hud/medals.h"

enum {
    UPPER_Y = 6,
    LOWER_Y = 22,
    SCORE_X = 6,
    MULTIPLIER_X = 122, /* clear of eight digits, which a good Voyage scores */
    MULTIPLIER_WIDTH = 52,
    MIDDLE_X = 182,
    MIDDLE_RIGHT = 490,
    GAUGE_X = 520,
    CHARGES_X = 550,
    CHARGES_WIDTH = 87,
    ROOMY_CHARGES = 3, /* more than these have no room for their name */
    INK_LOST = 0x3A1830,
    LOSS_TICKS = TICKS_PER_SECOND,
};

static void draw_score(canvas *target, const font *face, const game_view *view,
                       const scene_options *options) {
    const int64_t best = options->best_score;
    label (*written)(int64_t) = view->world.is_endless ? label_metres : label_count;
    label score = written(view->score);
    bool fits = SCORE_X + text_width(face, score.text, 2) < MULTIPLIER_X;
    text_draw(target, face, (hl_point){SCORE_X, fits ? 2 : UPPER_Y},
              (text_style){.color = INK_TEXT, .scale = fits ? 2 : 1}, score.text);
    if (best > 0) {
        text_print(target, face, (hl_point){SCORE_X, LOWER_Y},
                   (text_style){.color = view->score > best ? INK_GOLD : INK_DIM}, "%s %s",
                   scene_best_name(options), written(best).text);
    }
}

static void draw_multiplier(canvas *target, const font *face, const multiplier_view *multiplier) {
    uint32_t color = multiplier->value > 4 ? INK_GOLD : multiplier->value > 1 ? INK_MINT : INK_DIM;
    text_print(target, face, (hl_point){MULTIPLIER_X, 2}, (text_style){.color = color, .scale = 2},
               "×%d", multiplier->value);
    hl_box left = {MULTIPLIER_X, LOWER_Y + 1, MULTIPLIER_WIDTH, 5};
    hud_draw_meter(target, left, multiplier->time_left, color);
    if (multiplier->is_held && multiplier->value > 1) {
        canvas_outline(target, hl_box_grown(left, 2), INK_WHITE, 0);
    }
}

/* Pixels that are missing show as a shadow, which glows for a moment after a bite. */
static uint32_t gauge_color(const game_view *view, hl_point pixel) {
    const ship_view *ship = &view->ship;
    if (hl_mask_get(ship->hull.mask, pixel.x, pixel.y)) {
        bool is_raw = ship->hull.edge_at(ship->hull.owner, pixel) == EDGE_RAW;
        return is_raw ? INK_FLAME : hull_color(&ship->hull, pixel);
    }
    int since = ship->bite ? int_min(view->tick - ship->bite->tick, LOSS_TICKS) : LOSS_TICKS;
    return color_mix(INK_ALARM, INK_LOST, OPAQUE_INK * since / LOSS_TICKS);
}

/* At twice its size, or as near to that as the bar allows. One that chips stick to is life size. */
static void draw_gauge(canvas *target, const game_view *view, int bar_height) {
    const ship_view *ship = &view->ship;
    hl_box box = hl_mask_bounds(ship->limit ? ship->limit : ship->whole);
    int height = ship->limit ? box.h : int_min(2 * box.h, bar_height - 2);
    height = int_max(int_min(height, (2 * (CHARGES_X - GAUGE_X) - 5) * box.h / box.w), 1);
    int width = box.w * height / box.h;
    hl_point corner = {GAUGE_X - width / 2, (bar_height - height) / 2};
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            hl_point pixel = {box.x + (2 * x + 1) * box.w / (2 * width),
                              box.y + (2 * y + 1) * box.h / (2 * height)};
            if (hl_mask_get(ship->hull.mask, pixel.x, pixel.y) ||
                hl_mask_get(ship->whole, pixel.x, pixel.y)) {
                canvas_plot(target, corner.x + x, corner.y + y, gauge_color(view, pixel));
            }
        }
    }
}

/* Whether the next touch from some side would end the run. */
static bool core_is_bare(const ship_view *ship) {
    hl_box socket = hl_box_grown(hl_mask_bounds(ship->core), 1);
    for (int i = 0; i < socket.w * socket.h; i++) {
        hl_point pixel = {socket.x + i % socket.w, socket.y + i / socket.w};
        hl_point out = point_subtract(pixel, box_center(socket));
        hl_point away = {pixel.x + GROWN_HULL_WIDTH * out.x, pixel.y + GROWN_HULL_WIDTH * out.y};
        if (!hl_ray(pixel, away, ship->hull.mask, (hl_point){0, 0}, NULL)) {
            return true;
        }
    }
    return false;
}

static void draw_health(canvas *target, const font *face, const game_view *view) {
    const ship_view *ship = &view->ship;
    hl_point at = {CHARGES_X, UPPER_Y - 1};
    if (view->is_glass) {
        text_draw(target, face, at, (text_style){.color = INK_SKY}, "GLASS HULL");
        return;
    }
    /* In the Deep the count decides the Cuts, so the warning takes turns with it. */
    const bool is_bare = core_is_bare(ship);
    if (is_bare && (!ship->limit || view->tick / TICKS_PER_SECOND % 2 == 0)) {
        text_draw(target, face, at, (text_style){.color = INK_ALARM}, "CORE EXPOSED");
        return;
    }
    if (ship->limit) {
        text_print(target, face, at, (text_style){.color = is_bare ? INK_ALARM : INK_MINT},
                   "HULL %d PX", (int)hl_mask_count(ship->hull.mask));
        return;
    }
    int percent = (int)(100 * hl_mask_count(ship->hull.mask) / hl_mask_count(ship->whole));
    text_print(target, face, at, (text_style){.color = percent < 100 ? INK_FLAME : INK_DIM},
               "HULL %d%%", percent);
}

static void draw_charges(canvas *target, const font *face, const charge_view *charge) {
    const int pitch = CHARGES_WIDTH / int_max(charge->most_held, ROOMY_CHARGES);
    for (int i = 0; i < charge->most_held; i++) {
        bool is_held = i < charges_held(charge);
        hl_box cell = {CHARGES_X + i * pitch, LOWER_Y - 4, pitch - 3, 11};
        hud_draw_meter(target, cell, (meter){charge->amount - i * charge->cost, charge->cost},
                       is_held ? INK_SKY : 0x34608F);
        text_draw(target, face, (hl_point){box_center(cell).x, cell.y + 2},
                  (text_style){.color = INK_NIGHT, .align = ALIGN_CENTER},
                  is_held && charge->most_held <= ROOMY_CHARGES ? charge->name : "");
    }
}

/* The badges are on this line, which no hint takes. */
static void draw_progress(canvas *target, const font *face, const game_view *view,
                          const scene_options *options) {
    const world_view *world = &view->world;
    hl_point at = {MIDDLE_X, LOWER_Y};
    label name = label_upper(world->is_escaping ? "Escape"
                             : world->boss_hint ? world->boss
                                                : world->title);
    at.x += text_draw(
        target, face, at,
        (text_style){.color = world->boss_hint || world->is_escaping ? INK_ALARM : INK_DIM},
        name.text);
    at.x = hud_draw_badges(target, face, (hl_point){at.x + 8, at.y}, view, options);
    hl_box bar = {at.x, LOWER_Y + 2, MIDDLE_RIGHT - at.x, 3};
    if (world->boss_hint) {
        hud_draw_meter(target, hl_box_grown(bar, 1), world->boss_left, INK_ALARM);
        return;
    }
    hud_draw_meter(target, bar, world->progress, 0x6A64A8);
    canvas_fill(target, (hl_box){MIDDLE_RIGHT - 3, LOWER_Y, 3, TEXT_CAPITAL_HEIGHT}, INK_ALARM);
}

/* What the goal counts, and the medals that finishing with that would earn. */
static void draw_goal(canvas *target, const font *face, const trial_view *trial) {
    hl_point at = {MIDDLE_RIGHT - MEDAL_ROW_WIDTH, UPPER_Y + 3};
    medals_draw_row(target, at, trial->medal);
    text_print(target, face, (hl_point){at.x - 6, UPPER_Y},
               (text_style){.color = INK_GOLD, .align = ALIGN_RIGHT}, "%s %s",
               label_upper(goal_title(trial->plan->goal)).text,
               goal_figure(trial->plan->goal, trial->result).text);
}

static void draw_status(canvas *target, const font *face, const game_view *view,
                        const char *instruction) {
    const world_view *world = &view->world;
    int seconds = view->tick / TICKS_PER_SECOND;
    text_print(target, face, (hl_point){MIDDLE_X, UPPER_Y}, (text_style){.color = INK_TEXT},
               "%d:%02d", seconds / 60, seconds % 60);
    if (view->trial.plan && view->trial.plan->has_medals) {
        draw_goal(target, face, &view->trial);
    }
    bool tells_of_overtime = world->is_overtime && seconds % 6 < 2;
    instruction = instruction ? instruction : "Dodge until it can be cut";
    const char *advice = tells_of_overtime            ? "Overtime: no more points"
                         : world->is_escaping         ? "The cave is falling in. Get out!"
                         : world->boss_hint           ? instruction
                         : deep_signs_show_fork(view) ? "A fork: fly above or below the wall"
                                                      : world->twist;
    text_draw(target, face, (hl_point){MIDDLE_RIGHT, UPPER_Y},
              (text_style){.color = INK_GOLD, .align = ALIGN_RIGHT}, advice ? advice : "");
}

void world_hud_draw(canvas *target, const font *face, const game_view *view,
                    const scene_options *options, const char *hint, const char *instruction) {
    int height = view_field(view).y;
    canvas_fill(target, (hl_box){0, 0, FRAME_WIDTH, height}, INK_PANEL);
    canvas_fill(target, (hl_box){0, height - 1, FRAME_WIDTH, 1}, INK_BORDER);
    draw_score(target, face, view, options);
    if (view->world.is_endless) {
        deep_signs_draw_twists(target, (hl_point){MULTIPLIER_X, 4}, &view->deep);
    } else {
        draw_multiplier(target, face, &view->multiplier);
    }
    draw_progress(target, face, view, options);
    draw_gauge(target, view, height);
    draw_health(target, face, view);
    draw_charges(target, face, &view->charge);
    if (hint && !view->world.boss) {
        hud_draw_hint(target, face, hint);
    } else {
        draw_status(target, face, view, instruction);
    }
}
