#include "app/screens/page.h"
#include "app/screens/screens.h"
#include "app/sharing.h"

enum { FULLSCREEN, SCALING, SHAKE, CONTRAST, HINTS, RUMBLE, MUSIC, EFFECTS, DEAD_ZONE };
enum { CONTROLS = DEAD_ZONE + 1, EXPORT, IMPORT, RESET, BACK, ROW_COUNT };
enum { ROW_WIDTH = 284, FOOT_HEIGHT = 22 };

typedef struct option_row {
    const char *name, *about;
    size_t offset; /* of a switch or a slider, in a settings */
    int most;      /* makes it a slider */
} option_row;

static const option_row ROWS[ROW_COUNT] = {
    [FULLSCREEN] = {"FULLSCREEN", "Also F11 or Alt+Enter, at any time.",
                    offsetof(settings, fullscreen), 0},
    [SCALING] = {"SCALING", "Fit fills the window; whole mixes no pixels.",
                 offsetof(settings, fitted), 0},
    [SHAKE] = {"SHAKE", "The picture jolts with a Cut, a Pulse or a hit.",
               offsetof(settings, shake), 0},
    [CONTRAST] = {"HIGH CONTRAST", "Brighter rock on a plain background.",
                  offsetof(settings, high_contrast), 0},
    [HINTS] = {"HINTS", "They go off once you have done what they say.", offsetof(settings, hints),
               0},
    [RUMBLE] = {"RUMBLE", "A gamepad shakes with a close pass or a hit.",
                offsetof(settings, rumble), 0},
    [MUSIC] = {"MUSIC", "It gains layers with your multiplier.", offsetof(settings, music_volume),
               FULL_VOLUME},
    [EFFECTS] = {"EFFECTS", "The skim tone rises as the gap closes.",
                 offsetof(settings, effects_volume), FULL_VOLUME},
    [DEAD_ZONE] = {"DEAD ZONE", "Raise it if a resting stick moves the ship.",
                   offsetof(settings, dead_zone), WIDEST_DEAD_ZONE},
    [CONTROLS] = {.name = "CONTROLS…", .about = "Choose your own keys and buttons."},
    [EXPORT] = {.name = "EXPORT PROGRESS",
                .about = "Your scores, replays and own pictures, as one file."},
    [IMPORT] = {.name = "IMPORT PROGRESS", .about = "Merges such a file with what is here."},
    [RESET] = {.name = "RESET OPTIONS", .about = "Keys, scores and replays stay as they are."},
    [BACK] = {.name = "BACK", .about = "Changes are saved as you make them."},
};

typedef struct options_page {
    bool is_asking; /* whether to reset */
} options_page;

static bool *switch_of(app *host, int id) {
    return (bool *)((char *)&host->data.options + ROWS[id].offset);
}

static int *slider_of(app *host, int id) {
    return (int *)(void *)((char *)&host->data.options + ROWS[id].offset);
}

static int slider_level(app *host, int id) {
    return (*slider_of(host, id) * SLIDER_STEPS + ROWS[id].most - 1) / ROWS[id].most;
}

static bool is_asking(const screen *self) {
    return ((const options_page *)self->state)->is_asking && self->selected == RESET;
}

/* SDL cannot shake a gamepad from a browser. */
static bool is_offered(const app *host, int id) {
    return id != RUMBLE || !host->given.browser;
}

static int rows_in_column(const app *host) {
    int rows = ROW_COUNT - !is_offered(host, RUMBLE);
    return host->devices.for_thumbs ? (rows + 1) / 2 : rows;
}

static hl_box page_box(const app *host) {
    int columns = host->devices.for_thumbs ? 2 : 1;
    return page_centered(columns * (ROW_WIDTH + COLUMN_GAP) - COLUMN_GAP + 2 * PAGE_MARGIN,
                         rows_in_column(host) * page_row_height(host) + FOOT_HEIGHT);
}

static void lay_out(const screen *self, menu *controls) {
    static const char *const words[2][2] = {{"OFF", "ON"}, {"WHOLE", "FIT"}};
    app *host = self->app;
    hl_box first = page_first_row(host, page_box(host));
    first.w = ROW_WIDTH;
    for (int id = 0; id < ROW_COUNT; id++) {
        if (!is_offered(host, id)) {
            continue;
        }
        control *row = menu_add(controls, id, CONTROL_ROW, &(hl_box){0}, ROWS[id].name);
        if (ROWS[id].most > 0) {
            row->kind = CONTROL_SLIDER;
            row->level = slider_level(host, id);
            row->value = label_of("%d", *slider_of(host, id));
        } else if (id < CONTROLS) {
            row->kind = CONTROL_CHOICE;
            row->value = label_of("%s", words[id == SCALING][*switch_of(host, id)]);
        } else if (id == RESET && is_asking(self)) {
            row->value = label_of("ONCE MORE TO RESET");
            row->is_final = true;
        }
    }
    menu_arrange_in_columns(controls, first, rows_in_column(host));
}

static void reset(app *host) {
    bindings kept = host->data.options.controls;
    host->data.options = settings_default();
    host->data.options.controls = kept;
    app_apply_options(host);
}

static void change(app *host, int id, int step) {
    if (ROWS[id].most == 0) {
        *switch_of(host, id) = !*switch_of(host, id);
    } else if (step != 0) {
        int level = int_clamp(slider_level(host, id) + step, 0, SLIDER_STEPS);
        *slider_of(host, id) = level * ROWS[id].most / SLIDER_STEPS;
    }
    app_apply_options(host);
}

static void choose(screen *self, int id, int step) {
    app *host = self->app;
    bool was_asking = is_asking(self);
    ((options_page *)self->state)->is_asking = id == RESET && !was_asking;
    if (id >= 0 && id < CONTROLS) {
        change(host, id, step);
    } else if (id == CONTROLS) {
        screen_push(host, &SCREEN_CONTROLS, NULL);
    } else if (id == EXPORT) {
        sharing_export(host);
    } else if (id == IMPORT) {
        screen_ask_for_file(host, FILE_PROGRESS);
    } else if (id == RESET && was_asking) {
        reset(host);
    } else if (id == BACK) {
        screen_pop(host);
    }
}

static void draw(screen *self, ui_context ui) {
    int selected = int_max(self->selected, 0);
    hl_box box = page_box(self->app);
    page_draw(self, ui, box, "OPTIONS");
    hl_point at = {box.x + 18, box.y + box.h - 17};
    widget_rule(ui, (hl_point){box.x + 14, at.y - 8}, box.w - 28, INK_BORDER);
    widget_text(ui, at, INK_DIM, ROWS[selected].about);
    hints_draw(self->app, ui, selected < MUSIC ? "change" : "select", "back");
}

const screen_kind SCREEN_OPTIONS = {.state_size = sizeof(options_page),
                                    .lay_out = lay_out,
                                    .choose = choose,
                                    .draw = draw,
                                    .is_page = true};
