/* A few words are typed on the keyboard, or on a keypad that any device can work. */
#include "app/screens/hints.h"
#include "app/screens/page.h"
#include "app/screens/screens.h"
#include "base/unicode.h"

#include <string.h>

/* A key's id is its place here. The last four are only for a title. */
static const char KEYS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-!? '&,.";

enum { KEY_COUNT = sizeof KEYS - 1, DONE = KEY_COUNT, ERASE, BACK };
enum { KEY_ROWS = 4, KEY_PITCH = 48, SHOWN_HEIGHT = 30 };

static bool enter(screen *self, const void *argument) {
    *(typed_words *)self->state = *(const typed_words *)argument;
    self->selected = DONE;
    SDL_StartTextInput();
    return true;
}

static void leave(screen *self) {
    (void)self;
    SDL_StopTextInput();
}

static int column_count(const typed_words *words) {
    return KEY_COUNT / KEY_ROWS - !words->is_title;
}

static hl_box page_box(const screen *self) {
    return page_centered(column_count(self->state) * KEY_PITCH - COLUMN_GAP + 2 * PAGE_MARGIN,
                         SHOWN_HEIGHT + (KEY_ROWS + 1) * (page_row_height(self->app) + 2));
}

static void lay_out(const screen *self, menu *controls) {
    static const char *const NAMES[] = {"DONE", "← ERASE", "BACK"};
    const int columns = column_count(self->state);
    hl_box first = page_first_row(self->app, page_box(self));
    first.y += SHOWN_HEIGHT;
    for (int i = 0; i < columns * KEY_ROWS; i++) {
        hl_box key = {first.x + i % columns * KEY_PITCH, first.y + i / columns * (first.h + 2),
                      KEY_PITCH - COLUMN_GAP, first.h};
        menu_add(controls, i, CONTROL_CELL, &key,
                 KEYS[i] == ' ' ? "SPACE" : label_of("%c", KEYS[i]).text);
    }
    const int third = (first.w + COLUMN_GAP) / 3;
    for (int i = 0; i <= BACK - DONE; i++) {
        hl_box cell = {first.x + i * third, first.y + KEY_ROWS * (first.h + 2), third - COLUMN_GAP,
                       first.h};
        menu_add(controls, DONE + i, CONTROL_CELL, &cell, NAMES[i]);
    }
}

/* In a stage's text, # and ; would begin a comment. */
static bool can_hold(const screen *self, const char *text) {
    const typed_words *words = self->state;
    if (words->is_title) {
        return font_covers(self->app->face, text) && !strpbrk(text, "#;");
    }
    const label keys = label_of("%.*s", column_count(words) * KEY_ROWS, KEYS);
    return text[strspn(text, keys.text)] == '\0';
}

static void add(screen *self, const char *typed) {
    typed_words *words = self->state;
    const label added = label_upper(typed);
    if (!can_hold(self, added.text)) {
        app_tell(self->app, "That sign cannot be used here.", true);
    } else if (SDL_strlen(words->text) + SDL_strlen(added.text) > words->longest) {
        app_tell(self->app, "There is no room for more.", true);
    } else if (words->text[0] || added.text[0] != ' ') {
        SDL_strlcat(words->text, added.text, sizeof words->text);
    }
}

static void choose(screen *self, int id, int step) {
    typed_words *words = self->state;
    const size_t length = SDL_strlen(words->text);
    (void)step;
    if (id >= 0 && id < KEY_COUNT) {
        add(self, label_of("%c", KEYS[id]).text);
    } else if (id == ERASE && length > 0) {
        /* The last letter may have several bytes. */
        unicode_copy(words->text, length, label_of("%s", words->text).text);
    } else if (id == DONE || id == BACK) {
        screen_pop(self->app);
    }
    if (id == DONE) {
        words->take(self->app, words->text);
    }
}

/* A key that types must not work the menu too, as Space and WASD would. */
static bool take_input(screen *self, const input_event *event) {
    const bool is_down = event->source == DEVICE_KEYBOARD &&
                         (event->kind == INPUT_PRESS || event->kind == INPUT_KEY_REPEAT);
    if (event->kind == INPUT_TEXT) {
        add(self, event->text);
    } else if (is_down && input_is_key(event, SDL_SCANCODE_BACKSPACE)) {
        choose(self, ERASE, 0);
    } else if (!is_down || event->letter < ' ' || (event->letter & SDLK_SCANCODE_MASK)) {
        return false;
    }
    input_stop_repeating(&self->app->devices);
    self->selected = DONE;
    return true;
}

static void draw(screen *self, ui_context ui) {
    const typed_words *words = self->state;
    const hl_box box = page_box(self);
    page_draw(self, ui, box, words->heading);
    text_print(ui.target, ui.face, (hl_point){box_center(box).x, box.y + HEADING_HEIGHT + 5},
               (text_style){.color = INK_GOLD, .scale = 2, .align = ALIGN_CENTER}, "%s_",
               words->text);
    hints_draw(self->app, ui, "select", "back");
}

const screen_kind SCREEN_TYPING = {.state_size = sizeof(typed_words),
                                   .enter = enter,
                                   .leave = leave,
                                   .take_input = take_input,
                                   .lay_out = lay_out,
                                   .choose = choose,
                                   .draw = draw,
                                   .is_page = true};
