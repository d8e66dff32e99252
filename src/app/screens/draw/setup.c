/* All of a drawing but its strokes. */
#include "app/play/career.h"
#include "app/play/sketchbook.h"
#include "app/play/trials.h"
#include "app/screens/page.h"
#include "app/screens/screens.h"
#include "app/sharing.h"
#include "render/hud/medals.h"

enum { TITLE, WORLD, SPEED, GOAL, SAVE, NEW, OTHERS, BACK };
enum { PAGE_WIDTH = 340, NOTE_HEIGHT = 22, SLOWEST = 60, FASTEST = 220, SPEED_STEP = 20 };

static const goal_kind GOALS[] = {GOAL_SCORE,  GOAL_GEMS,         GOAL_SPLITS,
                                  GOAL_SHAVES, GOAL_FEWEST_BITES, GOAL_FEWEST_CUTS};

static hl_box page_box(const app *host) {
    return page_centered(PAGE_WIDTH, (BACK + 1) * page_row_height(host) + NOTE_HEIGHT);
}

static void lay_out(const screen *self, menu *controls) {
    const map_plan *plan = &self->app->sketch->page->plan;
    hl_box row = page_first_row(self->app, page_box(self->app));
    menu_add(controls, TITLE, CONTROL_ROW, &row, "TITLE…")->value = label_of("%s", plan->title);
    menu_add(controls, WORLD, CONTROL_CHOICE, &row, "WORLD")->value =
        label_upper(plan->world->title);
    menu_add(controls, SPEED, CONTROL_CHOICE, &row, "SPEED")->value = label_of("%d", plan->speed);
    menu_add(controls, GOAL, CONTROL_CHOICE, &row, "MEDALS FOR")->value = label_upper(
        label_of("%s%s", goal_wants_fewer(plan->goal) ? "few " : "", goal_title(plan->goal)).text);
    menu_add(controls, SAVE, CONTROL_ROW, &row, "SAVE AS A MAP");
    menu_add(controls, NEW, CONTROL_ROW, &row, "NEW DRAWING")->value = label_of("this one is kept");
    menu_add(controls, OTHERS, CONTROL_ROW, &row, "OPEN ANOTHER…");
    menu_add(controls, BACK, CONTROL_ROW, &row, "BACK");
}

static void take_title(app *host, const char *title) {
    map_plan plan = host->sketch->page->plan;
    SDL_strlcpy(plan.title, title[0] ? title : plan.title, sizeof plan.title);
    sketchbook_set_plan(host, plan);
}

static const stage *next_world(const stage *now, int step) {
    int count = 1;
    int place = 0;
    for (; career_world(count); count++) {
        place = career_world(count) == now ? count : place;
    }
    return career_world(int_wrap(place + step, count));
}

static goal_kind next_goal(goal_kind now, int step) {
    int place = 0;
    while (place + 1 < (int)SDL_arraysize(GOALS) && GOALS[place] != now) {
        place++;
    }
    return GOALS[int_wrap(place + step, SDL_arraysize(GOALS))];
}

static void change(app *host, int id, int step) {
    map_plan plan = host->sketch->page->plan;
    plan.world = id == WORLD ? next_world(plan.world, step) : plan.world;
    plan.speed =
        id == SPEED ? int_clamp(plan.speed + step * SPEED_STEP, SLOWEST, FASTEST) : plan.speed;
    plan.goal = id == GOAL ? next_goal(plan.goal, step) : plan.goal;
    sketchbook_set_plan(host, plan);
}

static void choose(screen *self, int id, int step) {
    app *host = self->app;
    if (id == TITLE) {
        typed_words asked = {"TITLE", .longest = MAP_TITLE_SIZE - 1, .take = take_title,
                             .is_title = true};
        const char *title = host->sketch->page->plan.title;
        SDL_strlcpy(asked.text, SDL_strcmp(title, FIRST_TITLE) == 0 ? "" : title,
                    sizeof asked.text);
        screen_push(host, &SCREEN_TYPING, &asked);
    } else if (id == WORLD || id == SPEED || id == GOAL) {
        change(host, id, step < 0 ? -1 : 1);
    } else if (id == SAVE) {
        sharing_save_map(host, host->sketch->stage);
    } else if (id == NEW && !sketchbook_open(host, "")) {
        app_report(host, SDL_GetError());
    } else if (id == OTHERS && screen_switch(host, &SCREEN_TITLE, NULL)) {
        trials_show_pictures(host, OWN_PREFIX);
    } else if (id == NEW || id == BACK) {
        screen_pop(host);
    }
}

static void draw(screen *self, ui_context ui) {
    const map_plan *plan = &self->app->sketch->page->plan;
    const hl_box box = page_box(self->app);
    self->below->kind->draw(self->below, ui);
    widget_page(ui, box, "THIS STAGE");
    screen_draw_menu(self, ui);
    widget_text_centered(ui, (hl_point){box_center(box).x, box.y + box.h - NOTE_HEIGHT}, INK_GOLD,
                         plan->has_medals
                             ? label_of("Gold is what you did: %s.",
                                        goal_demand(plan->goal, plan->medals[MEDAL_COUNT - 1]).text)
                                   .text
                             : "Finish it from its start, and your own run sets its medals.");
}

const screen_kind SCREEN_DRAW_SETUP = {.lay_out = lay_out, .choose = choose, .draw = draw};
