#include "app/screen.h"

enum { FULLSCREEN, SCALING, SHAKE, CONTRAST, HINTS, MUSIC, EFFECTS, CONTROLS, BACK };
enum { GROUP_GAP = 7, VOLUME_STEP = FULL_VOLUME / SLIDER_STEPS };

static const hl_box PAGE = {170, 52, 300, 244};

static void add_switch(menu *items, int id, hl_box *row, const char *name, bool on) {
    menu_add(items, id, ITEM_CHOICE, row, name)->value = label_of("%s", on ? "ON" : "OFF");
}

static int volume_level(int volume) {
    return (volume + VOLUME_STEP - 1) / VOLUME_STEP;
}

static void add_volume(menu *items, int id, hl_box *row, const char *name, int volume) {
    menu_item *item = menu_add(items, id, ITEM_SLIDER, row, name);
    item->level = volume_level(volume);
    item->value = label_of("%d", volume);
}

static void lay_out(const app *self, menu *items) {
    const settings *options = &self->data.options;
    hl_box row = {PAGE.x + 8, PAGE.y + HEADING_HEIGHT, PAGE.w - 16, ROW_HEIGHT};
    add_switch(items, FULLSCREEN, &row, "FULLSCREEN", options->fullscreen);
    menu_add(items, SCALING, ITEM_CHOICE, &row, "SCALING")->value =
        label_of("%s", options->fitted ? "FIT" : "WHOLE");
    add_switch(items, SHAKE, &row, "SHAKE", options->shake);
    add_switch(items, CONTRAST, &row, "HIGH CONTRAST", options->high_contrast);
    add_switch(items, HINTS, &row, "HINTS", options->hints);
    row.y += GROUP_GAP;
    add_volume(items, MUSIC, &row, "MUSIC", options->music_volume);
    add_volume(items, EFFECTS, &row, "EFFECTS", options->effects_volume);
    row.y += GROUP_GAP;
    menu_add(items, CONTROLS, ITEM_BUTTON, &row, "CONTROLS…");
    menu_add(items, BACK, ITEM_BUTTON, &row, "BACK");
}

static void choose(app *self, int id, int step) {
    settings *options = &self->data.options;
    bool *switches[] = {&options->fullscreen, &options->fitted, &options->shake,
                        &options->high_contrast, &options->hints};
    if (id == CONTROLS) {
        screen_push(self, &SCREEN_CONTROLS);
    } else if (id == BACK) {
        screen_pop(self);
    } else if (id >= FULLSCREEN && id <= HINTS) {
        *switches[id] = !*switches[id];
        screen_apply_options(self);
    } else if ((id == MUSIC || id == EFFECTS) && step != 0) {
        int *volume = id == MUSIC ? &options->music_volume : &options->effects_volume;
        *volume = int_clamp(volume_level(*volume) + step, 0, SLIDER_STEPS) * VOLUME_STEP;
        screen_apply_options(self);
    }
}

static void draw(app *self, pen with) {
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
    int selected = int_max(screen_top(self)->selected, 0);
    screen_draw_page(self, with, PAGE, "OPTIONS");
    screen_draw_menu(self, with);
    hl_point at = {PAGE.x + 18, PAGE.y + PAGE.h - 17};
    widget_rule(with, (hl_point){PAGE.x + 14, at.y - 9}, PAGE.w - 28, INK_BORDER);
    widget_text(with, at, INK_DIM, about[selected]);
    screen_draw_hints(self, with, selected < MUSIC ? "change" : "select", "back");
}

const screen SCREEN_OPTIONS = {.lay_out = lay_out, .choose = choose, .draw = draw};
