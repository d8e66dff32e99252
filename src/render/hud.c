#include "render/hud.h"

#include "render/palette.h"
#include "render/theme.h"

enum {
    SMALL_Y = 6,
    SCORE_X = 6,
    MULTIPLIER_X = 106,
    MIDDLE_X = 180,
    MIDDLE_WIDTH = 316,
    PULSE_X = 534,
    PULSE_WIDTH = 100,
    TITLE_TICKS = 3 * TICKS_PER_SECOND,
};

static void draw_meter(canvas *target, hl_box box, int part, int whole, uint32_t color) {
    canvas_fill(target, box, 0x201C3C);
    box.w = box.w * int_clamp(part, 0, whole) / whole;
    canvas_fill(target, box, color);
}

static void draw_score(canvas *target, const font *face, const run_state *run) {
    char digits[24];
    SDL_snprintf(digits, sizeof digits, "%07" SDL_PRIs64, (Sint64)run->score);
    int scale = SDL_strlen(digits) > 8 ? 1 : 2;
    hl_point at = {SCORE_X, scale == 2 ? 2 : SMALL_Y};
    int width =
        text_draw(target, face, at, (text_style){.color = 0x2A2650, .scale = scale}, digits);
    SDL_snprintf(digits, sizeof digits, "%" SDL_PRIs64, (Sint64)run->score);
    text_draw(target, face, (hl_point){at.x + width, at.y},
              (text_style){.color = INK_TEXT, .scale = scale, .align = ALIGN_RIGHT}, digits);
}

static void draw_multiplier(canvas *target, const font *face, const game_state *game) {
    const game_rules *rules = game->rules;
    const run_state *run = &game->run;
    uint32_t color = run->multiplier == rules->max_multiplier ? INK_GOLD
                     : run->multiplier > 1                    ? INK_MINT
                                                              : INK_DIM;
    text_print(target, face, (hl_point){MULTIPLIER_X, 2}, (text_style){.color = color, .scale = 2},
               "×%d", run->multiplier);
    draw_meter(target, (hl_box){MULTIPLIER_X + 27, 4, 38, 6}, run->multiplier_progress,
               rules->multiplier_step, color);
    draw_meter(target, (hl_box){MULTIPLIER_X + 27, 12, 38, 2}, run->multiplier_ticks,
               rules->multiplier_hold_ticks, INK_DIM);
}

static void draw_pulses(canvas *target, const font *face, const game_state *game) {
    const game_rules *rules = game->rules;
    int held = game_pulses_held(game);
    text_draw(target, face, (hl_point){PULSE_X - 4, SMALL_Y},
              (text_style){.color = held ? INK_SKY : INK_DIM, .align = ALIGN_RIGHT}, "PULSE");
    int width = PULSE_WIDTH / rules->max_pulses;
    for (int i = 0; i < rules->max_pulses; i++) {
        hl_box cell = {PULSE_X + i * width + 2, 6, width - 5, 7};
        draw_meter(target, cell, game->run.charge - i * rules->pulse_cost, rules->pulse_cost,
                   i < held ? INK_SKY : 0x34608F);
        if (i < held) {
            canvas_outline(target, hl_box_grown(cell, 2), INK_WHITE, 0);
        }
    }
}

static void draw_progress(canvas *target, const font *face, const game_state *game,
                          const scene_view *view) {
    int seconds = game->run.tick / TICKS_PER_SECOND;
    hl_point at = {MIDDLE_X + 6, SMALL_Y};
    text_style dim = {.color = INK_DIM};
    at.x += text_print(target, face, at, dim, "SECTOR %d", game_sector(game) + 1) + 10;
    at.x += text_print(target, face, at, (text_style){.color = INK_TEXT}, "%d:%02d", seconds / 60,
                       seconds % 60) +
            10;
    if (view->badge) {
        at.x += text_draw(target, face, at, (text_style){.color = INK_GOLD}, view->badge) + 10;
    }
    if (game->run.ghosted) {
        text_draw(target, face, at, (text_style){.color = INK_ALARM}, "NO SCORE");
    }
    if (view->best_score > 0) {
        dim.align = ALIGN_RIGHT;
        dim.color = game->run.score > view->best_score ? INK_GOLD : INK_DIM;
        text_print(target, face, (hl_point){MIDDLE_X + MIDDLE_WIDTH - 8, SMALL_Y}, dim,
                   "BEST %" SDL_PRIs64, (Sint64)view->best_score);
    }
}

static void draw_hint(canvas *target, const font *face, const char *hint) {
    hl_box box = {MIDDLE_X, 2, MIDDLE_WIDTH - 4, FIELD_TOP - 5};
    canvas inside = canvas_clipped(target, box);
    canvas_fill(&inside, box, INK_MINT);
    text_draw(&inside, face, (hl_point){box_center(box).x, SMALL_Y},
              (text_style){.color = INK_NIGHT, .align = ALIGN_CENTER}, hint);
}

void hud_draw(canvas *target, const font *face, const game_state *game, const scene_view *view,
              const char *hint) {
    int sector_ticks = game->rules->sector_ticks;
    canvas_fill(target, (hl_box){0, 0, FRAME_WIDTH, FIELD_TOP}, INK_PANEL);
    draw_meter(target, (hl_box){0, FIELD_TOP - 1, FRAME_WIDTH, 1},
               game_field_tick(game) % sector_ticks, sector_ticks, 0x5A5490);
    draw_score(target, face, &game->run);
    draw_multiplier(target, face, game);
    draw_pulses(target, face, game);
    if (hint) {
        draw_hint(target, face, hint);
    } else {
        draw_progress(target, face, game, view);
    }
}

void hud_draw_sector_title(canvas *target, const font *face, const game_state *game) {
    int since = game_field_tick(game) % game->rules->sector_ticks;
    int opacity = int_min(int_min(since, TITLE_TICKS - since) * 6, OPAQUE_INK);
    if (opacity <= 0 || game->run.crashed) {
        return;
    }
    /* It opens and closes like an eye, from a hairline. */
    int sector = game_sector(game);
    int half = 22 * opacity / OPAQUE_INK;
    hl_point center = {game->rules->ship_start.x + (game->run.tick < TITLE_TICKS ? 0 : 160), 84};
    canvas slit = canvas_clipped(target, (hl_box){0, center.y - half, FRAME_WIDTH, 2 * half + 1});
    text_print(&slit, face, (hl_point){center.x, center.y - 12},
               (text_style){.color = INK_DIM, .align = ALIGN_CENTER}, "SECTOR %d", sector + 1);
    canvas_tint(&slit, (hl_box){center.x - 70, center.y, 140, 1}, INK_MINT, opacity / 2);
    text_draw(&slit, face, (hl_point){center.x, center.y + 6},
              (text_style){.color = INK_TEXT, .scale = 2, .align = ALIGN_CENTER},
              palette_for(sector, false)->name);
}
