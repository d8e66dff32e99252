/* What can be chosen before a mode is flown, and what each choice means. */
#include "app/play/career.h"
#include "app/screens/page.h"
#include "app/screens/run_labels.h"
#include "app/screens/screens.h"
#include "render/figures/portrait.h"

#include <time.h>

enum { FLY, WORLD, PART, SECTOR, SPEED, LEVEL, SHIP, BACK };
enum { PAGE_WIDTH = 520, MENU_WIDTH = 230, ROOM = 176, GAP = 16, SHIP_ZOOM = 3, MOST_ROWS = 6 };
enum { SLOWEST = 50, SPEED_STEP = 10 };

typedef struct briefing {
    mode listed;
    int world;
    bool wants_boss;
} briefing;

static bool enter(screen *self, const void *argument) {
    briefing *state = self->state;
    state->listed = *(const mode *)argument;
    state->world = state->listed.asks == ASKS_WORLD
                       ? self->app->choices.world
                       : career_resume(&self->app->data, state->listed).start / SECTORS_PER_WORLD;
    return true;
}

static void leave(screen *self) {
    career_keep_choices(&self->app->data, &self->app->choices);
}

static bool offers_boss(const screen *self) {
    const briefing *state = self->state;
    return state->listed.asks == ASKS_WORLD && career_has_met_boss(&self->app->data, state->world);
}

static mode chosen_mode(const screen *self) {
    const briefing *state = self->state;
    mode chosen = state->listed;
    if (chosen.asks == ASKS_WORLD) {
        chosen = mode_of_stage(career_world(state->world));
        chosen.start = state->wants_boss && offers_boss(self) ? SECTOR_BOSS : SECTOR_FIELD;
        return chosen;
    }
    chosen.start =
        chosen.asks == ASKS_SECTOR ? self->app->choices.start : career_start_of(state->world);
    return chosen;
}

static game_setup chosen_setup(const screen *self) {
    mode chosen = chosen_mode(self);
    return mode_setup(&chosen, 0, self->app->choices);
}

static int sector_count(const screen *self) {
    return store_sector_reached(&self->app->data, chosen_setup(self).stage) + 1;
}

static hl_box page_box(const screen *self) {
    bool has_ships = chosen_setup(self).stage->rules->ships != NULL;
    int row = page_row_height(self->app);
    return page_centered(PAGE_WIDTH, has_ships ? int_max(ROOM, MOST_ROWS * row) : 4 * row);
}

static bool sets_place(const screen *self) {
    return ((const briefing *)self->state)->listed.asks == ASKS_FIRST_WORLD &&
           !self->app->choices.has_seed;
}

/* Asked anew each time, since another copy of the game may have moved the place on. */
static bool loses_place(const screen *self) {
    const briefing *state = self->state;
    return sets_place(self) &&
           career_start_of(state->world) < career_resume(&self->app->data, state->listed).start;
}

static void lay_out(const screen *self, menu *controls) {
    const briefing *state = self->state;
    const game_setup setup = chosen_setup(self);
    const game_rules *rules = setup.stage->rules;
    hl_box row = page_first_row(self->app, page_box(self));
    row.w = MENU_WIDTH;
    menu_add(controls, FLY, CONTROL_ROW, &row,
             loses_place(self) ? "FLY, AND LOSE YOUR PLACE" : "FLY")
        ->is_final = loses_place(self);
    if (state->listed.asks == ASKS_SECTOR) {
        menu_add(controls, SECTOR, CONTROL_CHOICE, &row, "FROM SECTOR")->value =
            label_of("%d OF %d", setup.start + 1, sector_count(self));
        menu_add(controls, SPEED, CONTROL_CHOICE, &row, "SPEED")->value =
            label_of("%d%%", self->app->choices.speed);
    } else if (state->listed.asks != ASKS_NOTHING) {
        menu_add(controls, WORLD, CONTROL_CHOICE, &row,
                 state->listed.asks == ASKS_WORLD ? "WORLD" : "FROM")
            ->value = label_upper(career_world(state->world)->title);
    }
    if (offers_boss(self)) {
        menu_add(controls, PART, CONTROL_CHOICE, &row, "FROM")->value =
            label_of("%s", state->wants_boss ? "THE BOSS" : "THE START");
    }
    if (rules->ships) {
        menu_add(controls, LEVEL, CONTROL_CHOICE, &row, "LEVEL")->value =
            label_upper(rules->levels[setup.level].name);
        menu_add(controls, SHIP, CONTROL_CHOICE, &row, "SHIP")->value =
            label_upper(rules->ships[setup.ship].name);
    }
    menu_add(controls, BACK, CONTROL_ROW, &row, "BACK");
}

static void change(screen *self, int id, int step) {
    briefing *state = self->state;
    mode_choices *choices = &self->app->choices;
    const store *data = &self->app->data;
    if (id == WORLD) {
        state->world = int_wrap(state->world + step, career_worlds_open(data));
        choices->world = state->listed.asks == ASKS_WORLD ? state->world : choices->world;
    } else if (id == PART) {
        state->wants_boss = !state->wants_boss;
    } else if (id == SECTOR) {
        choices->start = int_wrap(choices->start + step, sector_count(self));
    } else if (id == SPEED) {
        choices->speed = int_clamp(choices->speed + step * SPEED_STEP, SLOWEST, FULL_SPEED);
    } else if (id == LEVEL) {
        choices->level = int_wrap(choices->level + step, career_levels_open(data));
    } else if (id == SHIP) {
        choices->ship = int_wrap(choices->ship + step, career_ships_open(data));
    }
}

static void choose(screen *self, int id, int step) {
    mode chosen = chosen_mode(self);
    if (id == BACK) {
        screen_pop(self->app);
    } else if (step != 0) {
        change(self, id, step);
    } else {
        if (sets_place(self)) {
            career_set_place(&self->app->data, chosen.start / SECTORS_PER_WORLD);
        }
        screen_switch(self->app, &SCREEN_PLAY, &chosen);
    }
}

/* Moves `at` below it. */
static void write_paragraph(ui_context ui, hl_box *at, uint32_t color, const char *text) {
    if (text && text[0]) {
        at->y += text_draw_wrapped(ui.target, ui.face, (hl_point){at->x, at->y}, at->w,
                                   (text_style){.color = color}, text) +
                 5;
    }
}

static label standing(const screen *self) {
    mode chosen = chosen_mode(self);
    run_summary next = mode_next_run(&chosen, self->app->choices, &self->app->pictures);
    const run_summary *best = scores_best(&self->app->data.tables, &next);
    if (chosen.ranking == RANKING_NONE || chosen.start > 0) {
        return label_of("This run stays off the score tables.");
    }
    const char *ghost = chosen.ranking == RANKING_DAILY ? ". Its ghost flies with you." : "";
    return best ? label_of("Best: %s%s", label_score(&best->id, best->score).text, ghost)
                : (label){""};
}

static void draw_ship(const screen *self, ui_context ui, hl_box at, game_setup setup) {
    const game_rules *rules = setup.stage->rules;
    const art *pictures = art_shelf_get(&self->app->pictures, rules);
    const rules_choice *ship = &rules->ships[setup.ship];
    int width = 96;
    if (pictures) {
        figure hull =
            figure_of(FIGURE_SHIP, &art_kit(pictures)->pictures[ship->picture], (hl_point){0});
        portrait_draw_ship(ui.target, &hull, NULL, (hl_point){at.x + width / 2 - 6, at.y + 36},
                           SHIP_ZOOM);
    }
    at = (hl_box){at.x + width, at.y + 6, at.w - width, 0};
    write_paragraph(ui, &at, INK_TEXT, ship->about);
    write_paragraph(ui, &at, INK_DIM, career_next_prize(&self->app->data).text);
}

static void draw_notes(const screen *self, ui_context ui, hl_box at) {
    const briefing *state = self->state;
    game_setup setup = chosen_setup(self);
    const game_rules *rules = setup.stage->rules;
    int top = at.y;
    world_view world = {.rule = state->listed.about};
    if (rules->introduce) {
        rules->introduce(&setup, &world);
    }
    write_paragraph(ui, &at, INK_MINT,
                    state->listed.ranking == RANKING_DAILY
                        ? label_of("%s: %s", world.title, world.rule).text
                        : world.rule);
    if (world.twist) {
        write_paragraph(ui, &at, INK_GOLD, label_of("%s: %s", world.twist, world.twist_rule).text);
    }
    write_paragraph(ui, &at, INK_TEXT, rules->levels ? rules->levels[setup.level].about : NULL);
    write_paragraph(ui, &at, INK_GOLD, standing(self).text);
    if (rules->ships) {
        draw_ship(self, ui, (hl_box){at.x, top + ROOM - 82, at.w, 0}, setup);
    }
}

static void draw(screen *self, ui_context ui) {
    const mode *listed = &((const briefing *)self->state)->listed;
    hl_box box = page_box(self);
    hl_box row = page_first_row(self->app, box);
    page_draw(self, ui, box, label_upper(listed->title).text);
    if (listed->ranking == RANKING_DAILY) {
        widget_text_right(ui, (hl_point){row.x + row.w - 6, box.y + 17}, INK_SKY,
                          label_next_daily((int64_t)time(NULL)).text);
    }
    draw_notes(self, ui,
               (hl_box){row.x + MENU_WIDTH + GAP, row.y + 5, row.w - MENU_WIDTH - GAP - 4, 0});
    hints_draw(self->app, ui, self->selected == BACK ? "select" : "fly", "back");
}

const screen_kind SCREEN_BRIEFING = {.state_size = sizeof(briefing),
                                     .enter = enter,
                                     .leave = leave,
                                     .lay_out = lay_out,
                                     .choose = choose,
                                     .draw = draw,
                                     .is_page = true};
