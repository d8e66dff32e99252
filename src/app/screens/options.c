#include "app/page.h"
#include "app/screens/screens.h"

enum { FULLSCREEN, SCALING, SHAKE, CONTRAST, HINTS, MUSIC, EFFECTS, CONTROLS, BACK };
enum { GROUP_GAP = 7, VOLUME_STEP = FULL_VOLUME / SLIDER_STEPS };

static const hl_box PAGE = {170, 52, 300, 244};

static void add_switch(menu *controls, int id, hl_box *row, const char *name, bool on) {
    menu_add(controls, id, CONTROL_CHOICE, row, name)->value = label_of("%s", on ? "ON" : "OFF");
}

static int volume_level(int volume) {
    return (volume + VOLUME_STEP - 1) / VOLUME_STEP;
}

static void add_volume(menu *controls, int id, hl_box *row, const char *name, int volume) {
    control *item = menu_add(controls, id, CONTROL_SLIDER, row, name);
    item->level = volume_level(volume);
    item->value = label_of("%d", volume);
}

static void lay_out(const screen *self, menu *controls) {
    const settings *options = &self->app->data.options;
    hl_box row = page_first_row(PAGE);
    add_switch(controls, FULLSCREEN, &row, "FULLSCREEN", options->fullscreen);
    menu_add(controls, SCALING, CONTROL_CHOICE, &row, "SCALING")->value =
        label_of("%s", options->fitted ? "FIT" : "WHOLE");
    add_switch(controls, SHAKE, &row, "SHAKE", options->shake);
    add_switch(controls, CONTRAST, &row, "HIGH CONTRAST", options->high_contrast);
    add_switch(controls, HINTS, &row, "HINTS", options->hints);
    row.y += GROUP_GAP;
    add_volume(controls, MUSIC, &row, "MUSIC", options->music_volume);
    add_volume(controls, EFFECTS, &row, "EFFECTS", options->effects_volume);
    row.y += GROUP_GAP;
    menu_add(controls, CONTROLS, CONTROL_ROW, &row, "CONTROLS…");
    menu_add(controls, BACK, CONTROL_ROW, &row, "BACK");
}

static void choose(screen *self, int id, int step) {
    settings *options = &self->app->data.options;
    bool *switches[] = {&options->fullscreen, &options->fitted, &options->shake,
                        &options->high_contrast, &options->hints};
    if (id == CONTROLS) {
        screen_push(self->app, &SCREEN_CONTROLS, NULL);
    } else if (id == BACK) {
        screen_pop(self->app);
    } else if (id >= FULLSCREEN && id <= HINTS) {
        *switches[id] = !*switches[id];
        app_apply_options(self->app);
    } else if ((id == MUSIC || id == EFFECTS) && step != 0) {
        int *volume = id == MUSIC ? &options->music_volume : &options->effects_volume;
        *volume = int_clamp(volume_level(*volume) + step, 0, SLIDER_STEPS) * VOLUME_STEP;
        app_apply_options(self->app);
    }
}

static void draw(screen *self, ui_context ui) {
    static const char *const about[] = {
        [FULLSCREEN] = "Also F11 or Alt+Enter, at any time.",
        [SCALING] = "Whole keeps pixels even; fit fills the window.",
        [SHAKE] = "The picture jolts with a Pulse or a hit.",
        [CONTRAST] = "Brighter rock on a plain background.",
        [HINTS] = "The next run teaches the controls.",
        [MUSIC] = "It gains layers with your multiplier.",
        [EFFECTS] = "The skim tone rises as the gap closes.",
        [CONTROLS] = "Choose your own keys and buttons.",
        [BACK] = "Changes are saved as you make them.",
    };
    int selected = int_max(self->selected, 0);
    page_draw(self, ui, PAGE, "OPTIONS");
    hl_point at = {PAGE.x + 18, PAGE.y + PAGE.h - 17};
    widget_rule(ui, (hl_point){PAGE.x + 14, at.y - 9}, PAGE.w - 28, INK_BORDER);
    widget_text(ui, at, INK_DIM, about[selected]);
    hints_draw(self->app, ui, selected < MUSIC ? "change" : "select", "back");
}

const screen_kind SCREEN_OPTIONS = {
    .lay_out = lay_out, .choose = choose, .draw = draw, .is_page = true};
