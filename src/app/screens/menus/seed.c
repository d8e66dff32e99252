/* A seed is typed on the keyboard, or on a keypad that any device can work. */
#include "app/screens/page.h"
#include "app/screens/screens.h"
#include "base/number.h"

/* A digit's id is itself. */
enum { FLY = 10, ERASE, RANDOM, BACK };
enum { KEY_WIDTH = 56, KEY_PITCH = KEY_WIDTH + COLUMN_GAP, SHOWN_HEIGHT = 44, DIGITS = 20 };

typedef struct typing {
    char digits[DIGITS + 1];
} typing;

static char *digits_of(const screen *self) {
    return ((typing *)self->state)->digits;
}

static bool enter(screen *self, const void *argument) {
    (void)argument;
    if (self->app->choices.has_seed) {
        SDL_ulltoa(self->app->choices.seed, digits_of(self), 10);
    }
    self->selected = FLY;
    return true;
}

static hl_box page_box(const app *host) {
    return page_centered(5 * KEY_PITCH - COLUMN_GAP + 2 * PAGE_MARGIN,
                         SHOWN_HEIGHT + 4 * (page_row_height(host) + 2));
}

static void lay_out(const screen *self, menu *controls) {
    static const char *const names[] = {"FLY", "← ERASE", "RANDOM SEEDS", "BACK"};
    hl_box first = page_first_row(self->app, page_box(self->app));
    first.y += SHOWN_HEIGHT;
    int pitch = first.h + 2;
    for (int i = 0; i < 10; i++) {
        hl_box key = {first.x + i % 5 * KEY_PITCH, first.y + i / 5 * pitch, KEY_WIDTH, first.h};
        menu_add(controls, (i + 1) % 10, CONTROL_CELL, &key, label_of("%d", (i + 1) % 10).text);
    }
    int half = (first.w - COLUMN_GAP) / 2;
    for (int i = 0; i <= BACK - FLY; i++) {
        hl_box cell = {first.x + i % 2 * (half + COLUMN_GAP), first.y + (2 + i / 2) * pitch, half,
                       first.h};
        menu_add(controls, FLY + i, CONTROL_CELL, &cell, names[i]);
    }
}

static bool read_seed(const char *digits, uint64_t *seed) {
    return number_parse(digits, SDL_strlen(digits), 10, UINT64_MAX, seed);
}

static void type_digit(screen *self, int digit) {
    label longer = label_of("%s%d", digits_of(self), digit);
    uint64_t seed = 0;
    if (read_seed(longer.text, &seed)) {
        SDL_ulltoa(seed, digits_of(self), 10);
    } else {
        app_tell(self->app, "No seed is larger than 18446744073709551615.", true);
    }
}

static void choose(screen *self, int id, int step) {
    app *host = self->app;
    char *digits = digits_of(self);
    (void)step;
    if (id >= 0 && id < FLY) {
        type_digit(self, id);
    } else if (id == ERASE && digits[0]) {
        digits[SDL_strlen(digits) - 1] = '\0';
    } else if (id == FLY) {
        host->choices.has_seed = read_seed(digits, &host->choices.seed);
        screen_switch(host, &SCREEN_PLAY, &host->choices.play);
    } else if (id == RANDOM || id == BACK) {
        host->choices.has_seed &= id == BACK;
        screen_pop(host);
    }
}

/* By the key's place, since some layouts have digits only with Shift. -1 if it is none. */
static int digit_of(int scancode) {
    int first = scancode >= SDL_SCANCODE_KP_1 ? SDL_SCANCODE_KP_1 : SDL_SCANCODE_1;
    return scancode >= first && scancode < first + 10 ? (scancode - first + 1) % 10 : -1;
}

static bool take_input(screen *self, const input_event *event) {
    bool typed = event->source == DEVICE_KEYBOARD &&
                 (event->kind == INPUT_PRESS || event->kind == INPUT_KEY_REPEAT);
    int id = input_is_key(event, SDL_SCANCODE_BACKSPACE) ? ERASE : digit_of(event->code);
    if (typed && id >= 0) {
        input_stop_repeating(&self->app->devices);
        self->selected = FLY;
        choose(self, id, 0);
    }
    return typed && id >= 0;
}

static void draw(screen *self, ui_context ui) {
    hl_box box = page_box(self->app);
    hl_point at = {box_center(box).x, box.y + HEADING_HEIGHT + 4};
    page_draw(self, ui, box, "SEED");
    text_style large = {.color = INK_GOLD, .scale = 2, .align = ALIGN_CENTER};
    text_print(ui.target, ui.face, at, large, "%s_", digits_of(self));
    widget_text_centered(ui, (hl_point){at.x, at.y + 24}, INK_DIM,
                         "The same seed deals everyone the same field.");
    hints_draw(self->app, ui, "select", "back");
}

const screen_kind SCREEN_SEED = {.state_size = sizeof(typing),
                                 .enter = enter,
                                 .take_input = take_input,
                                 .lay_out = lay_out,
                                 .choose = choose,
                                 .draw = draw,
                                 .is_page = true};
