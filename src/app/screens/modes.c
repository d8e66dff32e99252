#include "app/page.h"
#include "app/run_labels.h"
#include "app/screens/screens.h"

#include <time.h>

/* A card's id is its place in MODES. */
enum { SECTOR = -10, SPEED, SEED, BACK };
enum { CARD_HEIGHT = 36, PAGE_WIDTH = 360, FOOT_GAP = 6 };
enum { SLOWEST = 50, SPEED_STEP = 10 };

/* From the top of the first card. */
static int card_top(const app *host, int index) {
    int top = 0;
    for (int i = 0; i < index; i++) {
        top += CARD_HEIGHT + (MODES[i].is_adjustable ? 2 * page_row_height(host) : 0);
    }
    return top;
}

static hl_box page_box(const app *host) {
    return page_centered(PAGE_WIDTH,
                         card_top(host, MODE_COUNT) + FOOT_GAP + 2 * page_row_height(host));
}

static hl_box card_box(const app *host, int index) {
    hl_box row = page_first_row(host, page_box(host));
    return (hl_box){row.x, row.y + card_top(host, index), row.w, CARD_HEIGHT};
}

/* The choices are of the first mode that has any. */
static const mode *adjustable_mode(void) {
    const mode *found = MODES;
    while (!found->is_adjustable) {
        found++;
    }
    return found;
}

static int sector_count(const app *host) {
    return store_sector_reached(&host->data, mode_stage(adjustable_mode())) + 1;
}

static void lay_out_choices(const app *host, menu *controls, hl_box under_card) {
    hl_box row = {under_card.x + 16, under_card.y, under_card.w - 16, page_row_height(host)};
    menu_add(controls, SECTOR, CONTROL_CHOICE, &row, "FROM SECTOR")->value =
        label_of("%d OF %d", host->choices.start + 1, sector_count(host));
    menu_add(controls, SPEED, CONTROL_CHOICE, &row, "SPEED")->value =
        label_of("%d%%", host->choices.speed);
}

static void lay_out(const screen *self, menu *controls) {
    for (int i = 0; i < MODE_COUNT; i++) {
        hl_box row = card_box(self->app, i);
        menu_add(controls, i, CONTROL_ROW, &row, "");
        if (&MODES[i] == adjustable_mode()) {
            lay_out_choices(self->app, controls, row);
        }
    }
    const mode_choices *choices = &self->app->choices;
    hl_box row = hl_box_moved(card_box(self->app, MODE_COUNT), (hl_point){0, FOOT_GAP});
    row.h = page_row_height(self->app);
    menu_add(controls, SEED, CONTROL_ROW, &row, "SEED…")->value =
        choices->has_seed ? label_of("%llu", (unsigned long long)choices->seed)
                          : label_of("RANDOM");
    menu_add(controls, BACK, CONTROL_ROW, &row, "BACK");
}

static void choose(screen *self, int id, int step) {
    mode_choices *choices = &self->app->choices;
    if (id == BACK) {
        screen_pop(self->app);
    } else if (id == SEED) {
        screen_push(self->app, &SCREEN_SEED, NULL);
    } else if (id == SECTOR && step != 0) {
        choices->start = int_wrap(choices->start + step, sector_count(self->app));
    } else if (id == SPEED && step != 0) {
        choices->speed = int_clamp(choices->speed + step * SPEED_STEP, SLOWEST, FULL_SPEED);
    } else if (id != CONTROL_SIDEWAYS) {
        screen_switch(self->app, &SCREEN_PLAY, id >= 0 ? &MODES[id] : adjustable_mode());
    }
}

static void draw_card(const screen *self, ui_context ui, int index) {
    const mode *shown = &MODES[index];
    hl_box box = card_box(self->app, index);
    run_summary next = mode_next_run(shown, &self->app->pictures);
    const run_summary *best = scores_best(&self->app->data.tables, &next);
    bool selected = self->selected == index || (self->selected == NO_CONTROL && index == 0);
    text_style name = {.color = selected ? INK_MINT : INK_TEXT, .scale = 2};
    int width = text_draw(ui.target, ui.face, (hl_point){box.x + 10, box.y + 5}, name,
                          label_upper(shown->title).text);
    if (shown->ranking == RANKING_DAILY) {
        widget_text(ui, (hl_point){box.x + 20 + width, box.y + 12}, INK_SKY,
                    label_next_daily((int64_t)time(NULL)).text);
    }
    widget_text(ui, (hl_point){box.x + 10, box.y + 24}, INK_DIM, shown->about);
    if (best) {
        widget_text_right(ui, (hl_point){box.x + box.w - 10, box.y + 12}, INK_GOLD,
                          label_of("BEST  %s", label_count(best->score).text).text);
    }
}

static void draw(screen *self, ui_context ui) {
    page_draw(self, ui, page_box(self->app), "MODES");
    for (int i = 0; i < MODE_COUNT; i++) {
        draw_card(self, ui, i);
    }
    hints_draw(self->app, ui, self->selected == BACK || self->selected == SEED ? "select" : "fly",
               "back");
}

const screen_kind SCREEN_MODES = {
    .lay_out = lay_out, .choose = choose, .draw = draw, .is_page = true};
