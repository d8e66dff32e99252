#include "app/screen.h"

/* A cell's id is its action times COLUMNS, plus its device times BINDING_SLOTS, plus its slot. */
enum { COLUMNS = DEVICE_COUNT * BINDING_SLOTS, DEFAULTS = ACTION_COUNT * COLUMNS, BACK };
enum { CELL_WIDTH = 76, CELLS_X = 90, ROWS_TOP = HEADING_HEIGHT + 18, PATIENCE_MS = 5000 };

static const hl_box PAGE = {104, 52, 432, 244};

static device device_of(int id) {
    return (device)(id % COLUMNS / BINDING_SLOTS);
}

static hl_box cell_box(int id) {
    int x = PAGE.x + CELLS_X + id % COLUMNS * (CELL_WIDTH + 3) + (int)device_of(id) * 12;
    return (hl_box){x, PAGE.y + ROWS_TOP + id / COLUMNS * (ROW_HEIGHT + 1), CELL_WIDTH, ROW_HEIGHT};
}

static label cell_name(const app *self, int id) {
    int code = self->data.options.controls.codes[device_of(id)][id / COLUMNS][id % BINDING_SLOTS];
    if (id == self->rebinding) {
        return label_of("PRESS…");
    }
    return device_of(id) == DEVICE_KEYBOARD
               ? label_key(self->face, code)
               : label_button(pads_find(&self->gamepads, self->devices.pad), code);
}

static void lay_out(const app *self, menu *items) {
    for (int id = 0; id < DEFAULTS; id++) {
        hl_box box = cell_box(id);
        menu_add(items, id, ITEM_CELL, &box, cell_name(self, id).text);
    }
    hl_box row = {PAGE.x + 8, PAGE.y + PAGE.h - 2 * ROW_HEIGHT - 8, PAGE.w - 16, ROW_HEIGHT};
    menu_add(items, DEFAULTS, ITEM_BUTTON, &row, "RESTORE THE DEFAULTS");
    menu_add(items, BACK, ITEM_BUTTON, &row, "BACK");
}

static void choose(app *self, int id, int step) {
    (void)step;
    if (id == BACK) {
        screen_pop(self);
    } else if (id == DEFAULTS) {
        self->data.options.controls = bindings_default();
        screen_apply_options(self);
    } else if (id != ITEM_SIDEWAYS) {
        self->rebinding = id;
        screen_top(self)->opened_at = self->now;
    }
}

static void assign(app *self, int id, int code) {
    bindings_assign(&self->data.options.controls, device_of(id), (action)(id / COLUMNS),
                    id % BINDING_SLOTS, code);
    screen_apply_options(self);
    audio_play(self->sound, AUDIO_CUE_CONFIRM);
}

/* A pad may have no button to spare for it, so waiting also ends by itself. */
static void advance(app *self, int64_t microseconds) {
    if (self->rebinding != NO_ITEM &&
        screen_milliseconds_since(self, screen_top(self)->opened_at) > PATIENCE_MS) {
        self->rebinding = NO_ITEM;
        self->needs_drawing = true;
    }
    if (self->screens[0].kind == &SCREEN_TITLE) {
        demo_advance(&self->attract, microseconds);
    }
}

static void leave(app *self) {
    self->rebinding = NO_ITEM;
}

static bool take_event(app *self, const SDL_Event *incoming) {
    bool waiting = self->rebinding != NO_ITEM;
    if (incoming->type == SDL_MOUSEBUTTONDOWN || incoming->type == SDL_DROPFILE) {
        self->rebinding = NO_ITEM;
    }
    return waiting && incoming->type >= SDL_MOUSEMOTION && incoming->type <= SDL_MOUSEWHEEL;
}

static bool take_press(app *self, press pressed) {
    int id = self->rebinding;
    if (id == NO_ITEM) {
        bool clearing = pressed.source == DEVICE_PAD ? pressed.code == SDL_CONTROLLER_BUTTON_X
                                                     : pressed.code == SDL_SCANCODE_DELETE ||
                                                           pressed.code == SDL_SCANCODE_BACKSPACE;
        int selected = int_max(screen_top(self)->selected, 0);
        if (clearing && pressed.intent == INTENT_NONE && selected < DEFAULTS) {
            assign(self, selected, UNBOUND);
        }
        return false;
    }
    if (pressed.repeated || pressed.code == UNBOUND) {
        return true;
    }
    if (pressed.source == device_of(id) && !binding_is_reserved(pressed.source, pressed.code)) {
        assign(self, id, pressed.code);
    } else if (pressed.intent != INTENT_BACK) {
        audio_play(self->sound, AUDIO_CUE_DENIED);
        return true;
    }
    self->rebinding = NO_ITEM;
    self->devices.holding.intent = INTENT_NONE;
    return true;
}

static void draw_hints(const app *self, pen with) {
    hint waiting[] = {{label_of("ESC"), "cancel"},
                      {label_of("ENTER F1-F5 F11 F12"), "cannot be bound"}};
    hint browsing[] = {
        {screen_fixed_label(self, "ENTER", SDL_CONTROLLER_BUTTON_A), "change"},
        {screen_fixed_label(self, "DELETE", SDL_CONTROLLER_BUTTON_X), "clear"},
        {screen_fixed_label(self, "ESC", SDL_CONTROLLER_BUTTON_B), "back"},
    };

    if (self->rebinding == NO_ITEM) {
        widget_hints(with, browsing, SDL_arraysize(browsing));
        return;
    }
    widget_hints(with, waiting, SDL_arraysize(waiting));
    widget_text_right(with, (hl_point){PAGE.x + PAGE.w - 18, PAGE.y + 17}, INK_GOLD,
                      device_of(self->rebinding) == DEVICE_KEYBOARD ? "Press the new key"
                                                                    : "Press the new button");
}

static void draw(app *self, pen with) {
    static const char *const names[ACTION_COUNT] = {"UP",    "DOWN",  "LEFT", "RIGHT",
                                                    "FOCUS", "PULSE", "PAUSE"};
    screen_draw_page(self, with, PAGE, "CONTROLS");
    int heads_y = PAGE.y + ROWS_TOP - 13;
    widget_text_centered(with, (hl_point){cell_box(1).x - 1, heads_y}, INK_DIM, "KEYBOARD");
    widget_text_centered(with, (hl_point){cell_box(3).x - 1, heads_y}, INK_DIM, "GAMEPAD");
    for (int i = 0; i < ACTION_COUNT; i++) {
        widget_text(with, (hl_point){PAGE.x + 18, cell_box(i * COLUMNS).y + 5}, INK_TEXT, names[i]);
    }
    screen_draw_menu(self, with);
    draw_hints(self, with);
}

const screen SCREEN_CONTROLS = {.leave = leave,
                                .take_event = take_event,
                                .take_press = take_press,
                                .lay_out = lay_out,
                                .choose = choose,
                                .advance = advance,
                                .draw = draw};
