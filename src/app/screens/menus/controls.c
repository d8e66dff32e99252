#include "app/screens/page.h"
#include "app/screens/screens.h"

/* A cell's id is its action times COLUMNS, plus its device times BINDING_SLOTS, plus its slot. */
enum { COLUMNS = BOUND_DEVICES * BINDING_SLOTS, DEFAULTS = ACTION_COUNT * COLUMNS, BACK };
enum { CELL_WIDTH = 76, CELLS_X = 90, ROWS_TOP = HEADING_HEIGHT + 14, PATIENCE_MS = 5000 };

enum { PAGE_WIDTH = 432, FOOT_GAP = 4 };

_Static_assert(ROWS_TOP + (ACTION_COUNT + 1) * THUMB_HEIGHT + FOOT_GAP + PAGE_MARGIN <=
                       FRAME_HEIGHT &&
                   BACK + 1 <= MENU_CAPACITY,
               "every action fits");

/* Settings call the fire button by the name of what it first fired. */
static label title_of(int wanted) {
    return wanted == ACTION_FIRE ? label_of("CUT, PULSE") : label_upper(ACTIONS[wanted].name);
}

static hl_box page_box(const app *host) {
    return page_centered(PAGE_WIDTH, ROWS_TOP - HEADING_HEIGHT + FOOT_GAP +
                                         (ACTION_COUNT + 1) * page_row_height(host));
}

typedef struct rebinding {
    bool is_waiting; /* for the key or button of the selected cell */
    int64_t since;
} rebinding;

static bool is_waiting(const screen *self) {
    return ((const rebinding *)self->state)->is_waiting;
}

static void set_waiting(screen *self, bool waiting) {
    *(rebinding *)self->state = (rebinding){waiting, self->app->now};
    self->app->needs_drawing = true;
}

static device device_of(int id) {
    return (device)(id % COLUMNS / BINDING_SLOTS);
}

static hl_box cell_box(const app *host, int id) {
    hl_box page = page_box(host);
    int height = page_row_height(host);
    int x = page.x + CELLS_X + id % COLUMNS * (CELL_WIDTH + 3) + (int)device_of(id) * 12;
    return (hl_box){x, page.y + ROWS_TOP + id / COLUMNS * height, CELL_WIDTH, height};
}

/* What an action is left without, or NULL. Esc always pauses, and a stick always steers. */
static const char *lack_of(const app *host, action which) {
    const bindings *controls = &host->data.options.controls;
    const int *keys = controls->codes[DEVICE_KEYBOARD][which];
    const int *pad = controls->codes[DEVICE_PAD][which];
    if (keys[0] == UNBOUND && keys[1] == UNBOUND && which != ACTION_PAUSE) {
        return "key";
    }
    return pad[0] == UNBOUND && pad[1] == UNBOUND && which > ACTION_RIGHT ? "button" : NULL;
}

static label cell_name(const screen *self, int id) {
    int code =
        self->app->data.options.controls.codes[device_of(id)][id / COLUMNS][id % BINDING_SLOTS];
    if (is_waiting(self) && id == self->selected) {
        return label_of("PRESS…");
    }
    return device_of(id) == DEVICE_KEYBOARD ? hint_for_scancode(self->app, code)
                                            : hint_for_button(self->app, code);
}

static void lay_out(const screen *self, menu *controls) {
    for (int id = 0; id < DEFAULTS; id++) {
        hl_box box = cell_box(self->app, id);
        menu_add(controls, id, CONTROL_CELL, &box, cell_name(self, id).text);
    }
    hl_box row = page_first_row(self->app, page_box(self->app));
    row.y = cell_box(self->app, DEFAULTS).y + FOOT_GAP;
    row.w = (row.w - COLUMN_GAP) / 2;
    hl_box beside = hl_box_moved(row, (hl_point){row.w + COLUMN_GAP, 0});
    menu_add(controls, DEFAULTS, CONTROL_ROW, &beside, "RESTORE THE DEFAULTS");
    menu_add(controls, BACK, CONTROL_ROW, &row, "BACK");
}

static void choose(screen *self, int id, int step) {
    (void)step;
    if (id == BACK) {
        screen_pop(self->app);
    } else if (id == DEFAULTS) {
        self->app->data.options.controls = bindings_default();
        app_apply_options(self->app);
    } else if (id != CONTROL_SIDEWAYS) {
        self->selected = id;
        set_waiting(self, true);
    }
}

static void assign(screen *self, int id, int code) {
    bindings_assign(&self->app->data.options.controls, device_of(id), (action)(id / COLUMNS),
                    id % BINDING_SLOTS, code);
    app_apply_options(self->app);
    audio_play(self->app->sound, AUDIO_CUE_CONFIRM);
}

/* A pad may have no button to spare for it, so waiting also ends by itself. */
static void advance(screen *self, int64_t microseconds) {
    const rebinding *state = self->state;
    (void)microseconds;
    if (state->is_waiting && app_milliseconds_since(self->app, state->since) > PATIENCE_MS) {
        set_waiting(self, false);
    }
}

static void take_new_binding(screen *self, const input_event *press) {
    int id = self->selected;
    if (press->source == device_of(id) && !binding_is_reserved(press->source, press->code)) {
        assign(self, id, press->code);
    } else if (press->intent != INTENT_BACK) {
        audio_play(self->app->sound, AUDIO_CUE_DENIED);
        return;
    }
    set_waiting(self, false);
    input_stop_repeating(&self->app->devices);
}

/* While it waits, no key or button has its usual meaning. */
static bool take_input(screen *self, const input_event *event) {
    if (!is_waiting(self)) {
        return false;
    }
    if (event->kind == INPUT_POINTER_DOWN || event->kind == INPUT_DROP) {
        set_waiting(self, false);
    } else if (event->kind == INPUT_PRESS && event->code != UNBOUND) {
        take_new_binding(self, event);
    }
    return event->kind != INPUT_DROP;
}

static bool take_press(screen *self, const input_event *press) {
    bool clearing = input_is_button(press, SDL_CONTROLLER_BUTTON_X) ||
                    input_is_key(press, SDL_SCANCODE_DELETE) ||
                    input_is_key(press, SDL_SCANCODE_BACKSPACE);
    int selected = int_max(self->selected, 0);
    if (clearing && press->intent == INTENT_NONE && selected < DEFAULTS) {
        assign(self, selected, UNBOUND);
    }
    return false;
}

static void draw_hints(const screen *self, ui_context ui) {
    hint waiting[] = {{label_of("ESC"), "cancel"},
                      {label_of("ENTER F1-F4 F11 F12"), "cannot be bound"}};
    hint browsing[] = {
        {hint_for_confirm(self->app), "change"},
        {hint_for_key(self->app, "DELETE", SDL_CONTROLLER_BUTTON_X), "clear"},
        {hint_for_back(self->app), "back"},
    };

    if (is_waiting(self)) {
        widget_hints(ui, waiting, SDL_arraysize(waiting));
    } else if (input_pointer_leads(&self->app->devices)) {
        hints_draw(self->app, ui, "change", "back");
    } else {
        widget_hints(ui, browsing, SDL_arraysize(browsing));
    }
}

/* Beside the heading: what it waits for, or else the first action that cannot be done. */
static void draw_remark(const screen *self, ui_context ui, hl_point at) {
    if (is_waiting(self)) {
        bool is_key = device_of(self->selected) == DEVICE_KEYBOARD;
        widget_text_right(ui, at, INK_GOLD, is_key ? "Press the new key" : "Press the new button");
        return;
    }
    for (action each = ACTION_UP; each < ACTION_COUNT; each++) {
        if (lack_of(self->app, each)) {
            label words = label_of("%s has no %s", title_of(each).text, lack_of(self->app, each));
            widget_text_right(ui, at, INK_ALARM, words.text);
            return;
        }
    }
}

static void draw(screen *self, ui_context ui) {
    const app *host = self->app;
    hl_box page = page_box(host);
    page_draw(self, ui, page, "CONTROLS");
    int heads_y = page.y + ROWS_TOP - 12;
    widget_text_centered(ui, (hl_point){cell_box(host, 1).x - 1, heads_y}, INK_DIM, "KEYBOARD");
    widget_text_centered(ui, (hl_point){cell_box(host, 3).x - 1, heads_y}, INK_DIM, "GAMEPAD");
    for (action each = ACTION_UP; each < ACTION_COUNT; each++) {
        int y = box_center(cell_box(host, (int)each * COLUMNS)).y - 4;
        widget_text(ui, (hl_point){page.x + 18, y}, lack_of(host, each) ? INK_ALARM : INK_TEXT,
                    title_of(each).text);
    }
    draw_remark(self, ui, (hl_point){page.x + page.w - 18, page.y + 17});
    draw_hints(self, ui);
}

const screen_kind SCREEN_CONTROLS = {.state_size = sizeof(rebinding),
                                     .take_input = take_input,
                                     .take_press = take_press,
                                     .lay_out = lay_out,
                                     .choose = choose,
                                     .advance = advance,
                                     .draw = draw,
                                     .is_page = true};
