#include "app/opening.h"
#include "app/play/career.h"
#include "app/play/trials.h"
#include "app/screens/page.h"
#include "app/screens/run_labels.h"
#include "app/screens/screens.h"

/* A mode's id is its place in MODES. The cards lie in two columns. */
enum { SEED = -10, BACK, TRIALS, PICTURES, PASTE };
enum { GRID_COUNT = 2 };
enum { CARD_HEIGHT = 46, PAGE_WIDTH = 580, FOOT_GAP = 6 };

static int card_rows(void) {
    return (MODE_COUNT + GRID_COUNT + 1) / 2;
}

static hl_box page_box(const app *host) {
    return page_centered(PAGE_WIDTH, card_rows() * CARD_HEIGHT + FOOT_GAP + page_row_height(host));
}

static hl_box cell_box(const app *host, int row, int column) {
    hl_box all = page_first_row(host, page_box(host));
    int half = (all.w - COLUMN_GAP) / 2;
    return (hl_box){all.x + column * (half + COLUMN_GAP), all.y + row * CARD_HEIGHT, half,
                    CARD_HEIGHT};
}

static hl_box card_box(const app *host, int index) {
    return cell_box(host, index / 2, index % 2);
}

static hl_box foot_box(const app *host, int column) {
    hl_box cell = cell_box(host, card_rows(), column);
    return (hl_box){cell.x, cell.y + FOOT_GAP, cell.w, page_row_height(host)};
}

static label note_on(app *host, const mode *shown) {
    if (shown->asks == ASKS_WORLD) {
        return label_of("%d OPEN", career_worlds_open(&host->data));
    }
    run_summary next = mode_next_run(shown, host->choices, &host->pictures);
    const run_summary *best = scores_best(&host->data.tables, &next);
    return best ? label_best(best) : (label){""};
}

/* They follow the Voyage and the Deep. */
static void add_grids(const app *host, menu *controls) {
    hl_box card = card_box(host, MODE_DEEP + 1);
    control *trials = menu_add(controls, TRIALS, CONTROL_CARD, &card, "TRIALS");
    trials->about = "Short stages, each with one idea and three medals.";
    trials->value = label_of("MEDALS  %d", career_trial_medals(&host->data));
    card = card_box(host, MODE_DEEP + 2);
    menu_add(controls, PICTURES, CONTROL_CARD, &card, "YOUR PICTURES")->about =
        "Fly through a logo, a drawing or a map of your own.";
}

static void lay_out(const screen *self, menu *controls) {
    const mode_choices *choices = &self->app->choices;
    for (int i = 0; i < MODE_COUNT; i++) {
        hl_box card = card_box(self->app, i > MODE_DEEP ? i + GRID_COUNT : i);
        control *added =
            menu_add(controls, i, CONTROL_CARD, &card, label_upper(MODES[i].title).text);
        added->value = note_on(self->app, &MODES[i]);
        added->about = MODES[i].about;
    }
    add_grids(self->app, controls);
    hl_box seed = foot_box(self->app, 0);
    hl_box back = foot_box(self->app, 1);
    menu_add(controls, SEED, CONTROL_ROW, &seed, "SEED…")->value =
        choices->has_seed ? label_of("%llu", (unsigned long long)choices->seed)
                          : label_of("RANDOM");
    if (!self->app->given.browser) {
        hl_box paste = {back.x, back.y, back.w / 2, back.h};
        back = (hl_box){back.x + paste.w + COLUMN_GAP, back.y, paste.w - COLUMN_GAP, back.h};
        menu_add(controls, PASTE, CONTROL_ROW, &paste, "PASTE A LINK");
    }
    menu_add(controls, BACK, CONTROL_ROW, &back, "BACK");
}

static void choose(screen *self, int id, int step) {
    (void)step;
    if (id == BACK) {
        screen_pop(self->app);
    } else if (id == TRIALS) {
        screen_push(self->app, &SCREEN_GRID, "");
    } else if (id == PICTURES) {
        trials_show_pictures(self->app, OWN_PREFIX);
    } else if (id == PASTE) {
        opening_paste(self->app);
    } else if (id == SEED) {
        screen_push(self->app, &SCREEN_SEED, NULL);
    } else if (id >= 0 &&
               (MODES[id].asks != ASKS_NOTHING || mode_stage(&MODES[id])->rules->ships)) {
        screen_push(self->app, &SCREEN_BRIEFING, &MODES[id]);
    } else if (id >= 0) {
        screen_switch(self->app, &SCREEN_PLAY, &MODES[id]);
    }
}

static void draw(screen *self, ui_context ui) {
    page_draw(self, ui, page_box(self->app), "MODES");
    hints_draw(self->app, ui, "select", "back");
}

const screen_kind SCREEN_MODES = {
    .lay_out = lay_out, .choose = choose, .draw = draw, .is_page = true};
