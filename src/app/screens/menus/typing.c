/* A few words are typed on the keyboard, or on a keypad that any device can work. */
#include "app/screens/hints.h"
#include "app/screens/page.h"
#include "app/screens/screens.h"
#include "base/unicode.h"

/* A key's id is its place here. */
static const char KEYS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-!? ";

enum { KEY_COUNT = sizeof KEYS - 1, DONE = KEY_COUNT, ERASE, BACK };
enum { COLUMNS = 10, ROWS = KEY_COUNT / COLUMNS + 1, KEY_PITCH = 48, SHOWN_HEIGHT = 30 };

static bool enter(screen *self, const void *argument) {
    *(typed_words *)self->state = *(const typed_words *)argument;
    self->selected = DONE;
    return true;
}

static hl_box page_box(const app *host) {
    return page_centered(COLUMNS * KEY_PITCH - COLUMN_GAP + 2 * PAGE_MARGIN,
                         SHOWN_HEIGHT + ROWS * (page_row_height(host) + 2));
}

static void lay_out(const screen *self, menu *controls) {
    static const char *const NAMES[] = {"DONE", "← ERASE", "BACK"};
    hl_box first = page_first_row(self->app, page_box(self->app));
    first.y += SHOWN_HEIGHT;
    for (int i = 0; i < KEY_COUNT; i++) {
        hl_box key = {first.x + i % COLUMNS * KEY_PITCH, first.y + i / COLUMNS * (first.h + 2),
                      KEY_PITCH - COLUMN_GAP, first.h};
        menu_add(controls, i, CONTROL_CELL, &key,
                 KEYS[i] == ' ' ? "SPACE" : label_of("%c", KEYS[i]).text);
    }
    const int third = (first.w + COLUMN_GAP) / 3;
    for (int i = 0; i <= BACK - DONE; i++) {
        hl_box cell = {first.x + i * third, first.y + (ROWS - 1) * (first.h + 2),
                       third - COLUMN_GAP, first.h};
        menu_add(controls, DONE + i, CONTROL_CELL, &cell, NAMES[i]);
    }
}

static void choose(screen *self, int id, int step) {
    typed_words *words = self->state;
    const size_t length = SDL_strlen(words->text);
    (void)step;
    if (id >= 0 && id < KEY_COUNT && length < words->longest && (length > 0 || KEYS[id] != ' ')) {
        words->text[length] = KEYS[id];
        words->text[length + 1] = '\0';
    } else if (id == ERASE && length > 0) {
        /* A title from a file may end in a letter of several bytes. */
        unicode_copy(words->text, length, label_of("%s", words->text).text);
    } else if (id == DONE || id == BACK) {
        screen_pop(self->app);
    }
    if (id == DONE) {
        words->take(self->app, words->text);
    }
}

/* -1 if the key types none of them. */
static int id_of_key(const app *host, const input_event *key) {
    SDL_Keycode letter =
        host->given.browser ? host->given.browser->letter_of(key->code) : SDLK_UNKNOWN;
    letter = letter == SDLK_UNKNOWN ? key->letter : letter;
    if ((key->modifiers & KMOD_SHIFT) && letter > ' ' && letter < 'A') {
        letter = letter == '1' ? '!' : letter == '/' ? '?' : SDLK_UNKNOWN;
    }
    const char *found = letter > 0 && letter < 128 ? SDL_strchr(KEYS, SDL_toupper(letter)) : NULL;
    return input_is_key(key, SDL_SCANCODE_BACKSPACE) ? ERASE : found ? (int)(found - KEYS) : -1;
}

static bool take_input(screen *self, const input_event *event) {
    bool is_typed = event->source == DEVICE_KEYBOARD &&
                    (event->kind == INPUT_PRESS || event->kind == INPUT_KEY_REPEAT);
    int id = is_typed ? id_of_key(self->app, event) : -1;
    if (id >= 0) {
        input_stop_repeating(&self->app->devices);
        self->selected = DONE;
        choose(self, id, 0);
    }
    return id >= 0;
}

static void draw(screen *self, ui_context ui) {
    const typed_words *words = self->state;
    const hl_box box = page_box(self->app);
    page_draw(self, ui, box, words->heading);
    text_print(ui.target, ui.face, (hl_point){box_center(box).x, box.y + HEADING_HEIGHT + 5},
               (text_style){.color = INK_GOLD, .scale = 2, .align = ALIGN_CENTER}, "%s_",
               words->text);
    hints_draw(self->app, ui, "select", "back");
}

const screen_kind SCREEN_TYPING = {.state_size = sizeof(typed_words),
                                   .enter = enter,
                                   .take_input = take_input,
                                   .lay_out = lay_out,
                                   .choose = choose,
                                   .draw = draw,
                                   .is_page = true};
