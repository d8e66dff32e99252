#include "render/hud/world_cards.h"

#include "base/box.h"
#include "render/draw/label.h"
#include "render/draw/theme.h"

enum {
    FADE_TICKS = TICKS_PER_SECOND / 2,
    DARK_TICKS = 12,
    NAME_TICKS = 7 * TICKS_PER_SECOND / 2,
    OPENING_TICKS = 30,
    TALLY_DELAY = TICKS_PER_SECOND,
    LINE_TICKS = 36, /* between the lines of a tally */
};

static bool has_next(const world_view *world) {
    return world->number.part < world->number.whole;
}

void world_cards_fade(canvas *target, const game_view *view) {
    const world_view *world = &view->world;
    int from_dark = FADE_TICKS;
    if (world->rest.part > 0 && has_next(world)) {
        from_dark = world->rest.whole - world->rest.part;
    } else if (view->deep.has_fork) {
        from_dark = 2 * (view->deep.fork_x - view->ship.hull.center.x);
    } else if (view_is_in_world(view) && world->ticks < view->tick) {
        from_dark = int_max(world->ticks - DARK_TICKS, 0);
    }
    if (from_dark < FADE_TICKS) {
        canvas_tint(target, target->clip, INK_NIGHT,
                    OPAQUE_INK - OPAQUE_INK * int_max(from_dark, 0) / FADE_TICKS);
    }
}

canvas card_opened(const canvas *target, int row, int half, int since, int whole) {
    half = half * int_clamp(int_min(since, whole - since), 0, OPENING_TICKS) / OPENING_TICKS;
    return canvas_clipped(target, (hl_box){0, row - half, FRAME_WIDTH, 2 * half});
}

void card_say(canvas *target, const font *face, hl_point at, uint32_t color, int scale,
              const char *words) {
    text_draw(target, face, at, (text_style){color, scale, ALIGN_CENTER, true}, words);
}

static label line_above(const world_view *world) {
    label twist = label_upper(world->twist ? world->twist : "");
    if (world->is_endless) {
        return world->number.part > 1 ? label_of("LEG %d%s%s", world->number.part,
                                                 world->twist ? ": " : "", twist.text)
                                      : twist;
    }
    if (world->twist) {
        return label_of("DAILY: %s", twist.text);
    }
    return world->number.whole > 1
               ? label_of("WORLD %d OF %d", world->number.part, world->number.whole)
               : twist;
}

/* A run's first world has rock on its right already. */
static void draw_name(canvas *target, const font *face, const game_view *view) {
    const world_view *world = &view->world;
    hl_point at = {world->ticks == view->tick ? view->field.home.x : FRAME_WIDTH / 2, 104};
    canvas card = card_opened(target, at.y, 44, world->ticks, NAME_TICKS);
    label above = line_above(world);
    card_say(&card, face, (hl_point){at.x, at.y - 38}, world->twist ? INK_GOLD : INK_DIM, 1,
             above.text);
    card_say(&card, face, (hl_point){at.x, at.y - 26}, INK_TEXT, 3, label_upper(world->title).text);
    canvas_tint(&card, (hl_box){at.x - 110, at.y + 1, 220, 1}, INK_MINT, 150);
    card_say(&card, face, (hl_point){at.x, at.y + 9}, INK_MINT, 1, world->rule);
    card_say(&card, face, (hl_point){at.x, at.y + 21}, INK_GOLD, 1,
             world->twist ? world->twist_rule : "");
}

static void draw_tally(canvas *target, const font *face, const game_view *view) {
    const world_view *world = &view->world;
    const world_result *won = &view->tally.worlds[world->number.part - 1];
    const struct {
        const char *name;
        int64_t points;
    } lines[] = {{"Flown", won->score - view->tally.hull_bonus - view->tally.speed_bonus},
                 {"Hull bonus", view->tally.hull_bonus},
                 {"Speed bonus", view->tally.speed_bonus},
                 {"Total", won->score}};
    int since = world->rest.part - TALLY_DELAY;
    hl_point at = {view->ship.hull.center.x < FRAME_WIDTH / 2 ? 440 : 200, 170};
    canvas card = card_opened(target, at.y, 70, since, world->rest.whole - TALLY_DELAY);
    card_say(&card, face, (hl_point){at.x, at.y - 56}, INK_TEXT, 2, label_upper(world->title).text);
    canvas_tint(&card, (hl_box){at.x - 120, at.y - 34, 240, 1}, INK_MINT, 150);
    for (int i = 0; i < (int)SDL_arraysize(lines) && i * LINE_TICKS < since; i++) {
        text_style style = {.color = i == 3 ? INK_GOLD : INK_TEXT, .outlined = true};
        int y = at.y - 22 + 15 * i;
        text_draw(&card, face, (hl_point){at.x - 120, y}, style, lines[i].name);
        style.align = ALIGN_RIGHT;
        text_draw(&card, face, (hl_point){at.x + 36, y}, style, label_count(lines[i].points).text);
    }
    if (since > 5 * LINE_TICKS) {
        canvas_glow(&card, (hl_circle){{at.x + 88, at.y + 4}, 44}, INK_GOLD, 70);
        card_say(&card, face, (hl_point){at.x + 88, at.y - 22}, INK_DIM, 1, "GRADE");
        text_print(&card, face, (hl_point){at.x + 90, at.y - 8},
                   (text_style){INK_GOLD, 5, ALIGN_CENTER, false}, "%c", won->grade);
    }
}

void world_cards_draw(canvas *target, const font *face, const game_view *view) {
    const world_view *world = &view->world;
    if (world->ticks < NAME_TICKS && !world->boss && view->end == END_NONE) {
        draw_name(target, face, view);
    } else if (world->rest.part > TALLY_DELAY && has_next(world)) {
        draw_tally(target, face, view);
    }
}
