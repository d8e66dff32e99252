#include "render/hud/trial_cards.h"

#include "base/box.h"
#include "render/draw/theme.h"
#include "render/hud/hud.h"
#include "render/hud/medals.h"
#include "render/hud/world_cards.h"

enum {
    NAME_TICKS = 7 * TICKS_PER_SECOND / 2,
    CARD_ROW = 104,
    CARD_HALF = 44,
    CHECK = 6,
    INSET_ROOM = 110
};

/* Faint and full of holes, so that it cannot be taken for rock. */
static void draw_finish(canvas *target, const font *face, const game_view *view) {
    int x = view->trial.finish_x;
    for (int i = 0; x < FRAME_WIDTH && i < 3 * FRAME_HEIGHT / CHECK; i += 2) {
        canvas_tint(target, (hl_box){x + i % 3 * CHECK, i / 3 * CHECK, CHECK, CHECK}, INK_MINT, 56);
    }
    text_draw(target, face, (hl_point){x + 3 * CHECK + 10, box_center(view_field(view)).y - 7},
              (text_style){.color = INK_DEEP_MINT, .scale = 2},
              view->end == END_NONE ? "FINISH" : "");
}

static label lesson_words(drill_kind awaited, const scene_options *options) {
    switch (awaited) {
    case DRILL_STEER:
        return options->steer_keys ? label_of("Steer with %s", options->steer_keys)
                                   : label_of("Steer");
    case DRILL_SKIM:
        return label_of("Fly close beside the rock");
    case DRILL_CUT:
    case DRILL_AIM:
        return options->fire_key
                   ? label_of("Hold %s, %s, let go", options->fire_key, options->aim_verb)
                   : label_of("Aim a Cut at the rock");
    case DRILL_HULL:
        return label_of("Bump a rock with a wing");
    default:
        return options->focus_key ? label_of("Hold %s and steer, to creep", options->focus_key)
                                  : label_of("Move slowly, to creep");
    }
}

/* Lower if the top of the field is taken. */
static int card_row(const canvas *target, const game_view *view) {
    return CARD_ROW + int_max(target->clip.y - view_field(view).y, 0);
}

static void draw_lesson(canvas *target, const font *face, const game_view *view,
                        const scene_options *options) {
    const trial_view *trial = &view->trial;
    hl_point at = {FRAME_WIDTH / 2, card_row(target, view) - 20};
    canvas card = card_opened(target, at.y, CARD_HALF, view->tick + 1, INT32_MAX);
    card_say(&card, face, (hl_point){at.x, at.y - 24}, INK_WHITE, 2,
             lesson_words(trial->awaited, options).text);
    card_say(&card, face, (hl_point){at.x, at.y - 2}, INK_MINT, 1, trial->plan->about);
    hud_draw_meter(&card, (hl_box){at.x - 60, at.y + 13, 120, 5}, trial->drilled, INK_MINT);
    at.y += 24;
    if (drill_wants_cut(trial->awaited)) {
        card_say(&card, face, at, INK_SKY, 1,
                 "Time stands still until the ring round you runs out.");
        at.y += TEXT_LINE_HEIGHT;
    }
    card_say(&card, face, at, INK_DIM, 1, options->lesson_note ? options->lesson_note : "");
}

static void draw_name(canvas *target, const font *face, const game_view *view,
                      const scene_options *options) {
    const map_plan *plan = view->trial.plan;
    bool was_drilled = plan->drill != DRILL_NONE;
    label title = label_upper(was_drilled ? "Well done" : plan->title);
    int scale = text_width(face, title.text, 3) <= 300 ? 3 : 2;
    const char *about = was_drilled ? "Now fly to the finish" : plan->about;
    int half = int_max(text_width(face, title.text, scale), text_width(face, about, 1)) / 2;
    hl_point at = {int_max(half + (options->debug ? INSET_ROOM : 16), 150), card_row(target, view)};
    canvas card = card_opened(target, at.y, CARD_HALF, view->world.ticks, NAME_TICKS);
    card_say(&card, face, (hl_point){at.x, at.y - 5 - 7 * scale}, INK_TEXT, scale, title.text);
    canvas_tint(&card, (hl_box){at.x - 110, at.y + 1, 220, 1}, INK_MINT, 150);
    card_say(&card, face, (hl_point){at.x, at.y + 9}, INK_MINT, 1, about);
    if (plan->has_medals) {
        label gold = goal_demand(plan->goal, plan->medals[MEDAL_COUNT - 1]);
        card_say(&card, face, (hl_point){at.x, at.y + 21}, INK_GOLD, 1,
                 label_of("Gold: %s", gold.text).text);
    }
}

void trial_cards_draw(canvas *target, const font *face, const game_view *view,
                      const scene_options *options) {
    draw_finish(target, face, view);
    if (!options->hud || view->end != END_NONE) {
        return;
    }
    if (view->trial.awaited != DRILL_NONE) {
        draw_lesson(target, face, view, options);
    } else if (view->world.ticks < NAME_TICKS) {
        draw_name(target, face, view, options);
    }
}
