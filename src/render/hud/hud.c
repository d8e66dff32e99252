#include "render/hud/hud.h"

#include "base/box.h"
#include "render/draw/palette.h"
#include "render/draw/theme.h"

enum {
    SMALL_Y = 6,
    SCORE_X = 6,
    MULTIPLIER_X = 106,
    MIDDLE_X = 180,
    MIDDLE_WIDTH = 316,
    CHARGES_X = 534,
    CHARGES_WIDTH = 100,
    TITLE_TICKS = 3 * TICKS_PER_SECOND,
};

void hud_draw_meter(canvas *target, hl_box box, meter level, uint32_t color) {
    canvas_fill(target, box, 0x201C3C);
    box.w = box.w * int_clamp(level.part, 0, level.whole) / int_max(level.whole, 1);
    canvas_fill(target, box, color);
}

static void draw_score(canvas *target, const font *face, const game_view *view) {
    char digits[24];
    SDL_snprintf(digits, sizeof digits, "%07" SDL_PRIs64, (Sint64)view->score);
    int scale = SDL_strlen(digits) > 8 ? 1 : 2;
    hl_point at = {SCORE_X, scale == 2 ? 2 : SMALL_Y};
    int width =
        text_draw(target, face, at, (text_style){.color = 0x2A2650, .scale = scale}, digits);
    SDL_snprintf(digits, sizeof digits, "%" SDL_PRIs64, (Sint64)view->score);
    text_draw(target, face, (hl_point){at.x + width, at.y},
              (text_style){.color = INK_TEXT, .scale = scale, .align = ALIGN_RIGHT}, digits);
}

static void draw_multiplier(canvas *target, const font *face, const multiplier_view *multiplier) {
    uint32_t color = multiplier->value == multiplier->most ? INK_GOLD
                     : multiplier->value > 1               ? INK_MINT
                                                           : INK_DIM;
    text_print(target, face, (hl_point){MULTIPLIER_X, 2}, (text_style){.color = color, .scale = 2},
               "×%d", multiplier->value);
    hud_draw_meter(target, (hl_box){MULTIPLIER_X + 27, 4, 38, 6}, multiplier->progress, color);
    hud_draw_meter(target, (hl_box){MULTIPLIER_X + 27, 12, 38, 2}, multiplier->time_left, INK_DIM);
}

static void draw_charges(canvas *target, const font *face, const charge_view *charge) {
    int held = charges_held(charge);
    text_draw(target, face, (hl_point){CHARGES_X - 4, SMALL_Y},
              (text_style){.color = held ? INK_SKY : INK_DIM, .align = ALIGN_RIGHT}, charge->name);
    int width = CHARGES_WIDTH / charge->most_held;
    for (int i = 0; i < charge->most_held; i++) {
        hl_box cell = {CHARGES_X + i * width + 2, 6, width - 5, 7};
        hud_draw_meter(target, cell, (meter){charge->amount - i * charge->cost, charge->cost},
                       i < held ? INK_SKY : 0x34608F);
        if (i < held) {
            canvas_outline(target, hl_box_grown(cell, 2), INK_WHITE, 0);
        }
    }
}

int hud_draw_badges(canvas *target, const font *face, hl_point at, const game_view *view,
                    const scene_options *options) {
    text_style style = {.color = INK_GOLD};
    if (options->badge) {
        at.x += text_draw(target, face, at, style, options->badge) + 10;
    }
    if (view->ghosted) {
        style.color = INK_ALARM;
        at.x += text_draw(target, face, at, style, "NO SCORE") + 10;
    }
    return at.x;
}

static void draw_progress(canvas *target, const font *face, const game_view *view,
                          const scene_options *options) {
    int seconds = view->tick / TICKS_PER_SECOND;
    hl_point at = {MIDDLE_X + 6, SMALL_Y};
    text_style dim = {.color = INK_DIM};
    if (view->field.sector_ticks.whole > 0) {
        at.x += text_print(target, face, at, dim, "SECTOR %d", view->field.sector + 1) + 10;
    }
    at.x += text_print(target, face, at, (text_style){.color = INK_TEXT}, "%d:%02d", seconds / 60,
                       seconds % 60) +
            10;
    hud_draw_badges(target, face, at, view, options);
    if (options->best_score > 0) {
        dim.align = ALIGN_RIGHT;
        dim.color = view->score > options->best_score ? INK_GOLD : INK_DIM;
        text_print(target, face, (hl_point){MIDDLE_X + MIDDLE_WIDTH - 8, SMALL_Y}, dim,
                   "%s %" SDL_PRIs64, scene_best_name(options), (Sint64)options->best_score);
    }
}

void hud_draw_hint(canvas *target, const font *face, const char *hint) {
    hl_box box = {MIDDLE_X, 2, MIDDLE_WIDTH - 4, FIELD_TOP - 5};
    canvas inside = canvas_clipped(target, box);
    canvas_fill(&inside, box, INK_MINT);
    text_draw(&inside, face, (hl_point){box_center(box).x, SMALL_Y},
              (text_style){.color = INK_NIGHT, .align = ALIGN_CENTER}, hint);
}

void hud_draw(canvas *target, const font *face, const game_view *view, const scene_options *options,
              const char *hint) {
    canvas_fill(target, (hl_box){0, 0, FRAME_WIDTH, FIELD_TOP}, INK_PANEL);
    hud_draw_meter(target, (hl_box){0, FIELD_TOP - 1, FRAME_WIDTH, 1}, view->field.sector_ticks,
                   0x5A5490);
    draw_score(target, face, view);
    if (view->multiplier.value > 0) {
        draw_multiplier(target, face, &view->multiplier);
    }
    if (view->charge.most_held > 0) {
        draw_charges(target, face, &view->charge);
    }
    if (hint) {
        hud_draw_hint(target, face, hint);
    } else {
        draw_progress(target, face, view, options);
    }
}

void hud_draw_badge_under_hint(canvas *target, const font *face, const game_view *view,
                               const scene_options *options) {
    if (options->badge) {
        hud_draw_badges(target, face, (hl_point){MIDDLE_X + 6, FIELD_TOP + 4}, view, options);
    }
}

void hud_draw_sector_title(canvas *target, const font *face, const game_view *view) {
    int since = view->field.sector_ticks.part;
    int opacity = int_min(int_min(since, TITLE_TICKS - since) * 6, OPAQUE_INK);
    if (opacity <= 0 || view->end == END_CRASHED) {
        return;
    }
    /* It opens and closes like an eye, from a hairline. */
    int sector = view->field.sector;
    int half = 22 * opacity / OPAQUE_INK;
    hl_point center = {view->field.home.x + (view->tick < TITLE_TICKS ? 0 : 160), 84};
    canvas slit = canvas_clipped(target, (hl_box){0, center.y - half, FRAME_WIDTH, 2 * half + 1});
    text_print(&slit, face, (hl_point){center.x, center.y - 12},
               (text_style){.color = INK_DIM, .align = ALIGN_CENTER}, "SECTOR %d", sector + 1);
    canvas_tint(&slit, (hl_box){center.x - 70, center.y, 140, 1}, INK_MINT, opacity / 2);
    text_draw(&slit, face, (hl_point){center.x, center.y + 6},
              (text_style){.color = INK_TEXT, .scale = 2, .align = ALIGN_CENTER},
              palette_for(sector, false)->name);
}
