/* How keys, pads and the mouse work the menu of whichever screen is on top. */
#include "app/screen.h"

enum { SETTLING_MS = 200 };

static void select_item(app *self, const menu_item *item, const menu_item *selected) {
    if (item != selected) {
        screen_top(self)->selected = item->id;
        audio_play(self->sound, AUDIO_CUE_MOVE);
        self->needs_drawing = true;
    }
}

static void choose(app *self, int id, int step) {
    screen_top(self)->kind->choose(self, id, step);
    if (id != ITEM_SIDEWAYS) {
        audio_play(self->sound, step == 0 ? AUDIO_CUE_CONFIRM : AUDIO_CUE_MOVE);
    }
}

static void navigate(app *self, press pressed) {
    menu items;
    screen_lay_out(self, &items);
    const menu_item *selected = menu_find(&items, screen_top(self)->selected);
    if (!selected) {
        return;
    }
    int step = (pressed.intent == INTENT_RIGHT) - (pressed.intent == INTENT_LEFT);
    if (pressed.intent == INTENT_CONFIRM || (step != 0 && menu_item_is_adjustable(selected))) {
        if (!pressed.repeated || selected->kind == ITEM_SLIDER) {
            choose(self, selected->id, step);
        }
        return;
    }
    const menu_item *next = menu_neighbor(&items, selected, pressed.intent);
    if (next) {
        select_item(self, next, selected);
    } else if (step != 0 && !pressed.repeated) {
        choose(self, ITEM_SIDEWAYS, step);
    }
}

void screen_take_press(app *self, press pressed) {
    const screen *kind = screen_top(self)->kind;
    self->needs_drawing = true;
    if ((kind->take_press && kind->take_press(self, pressed)) || pressed.intent == INTENT_NONE) {
        return;
    }
    if (pressed.intent != INTENT_BACK) {
        navigate(self, pressed);
    } else if (self->depth > 1) {
        audio_play(self->sound, AUDIO_CUE_BACK);
        screen_pop(self);
    }
}

static void point_at(app *self, hl_point at, bool clicked, bool dragged) {
    menu items;
    screen_lay_out(self, &items);
    const menu_item *item = menu_item_at(&items, at);
    const menu_item *selected = menu_find(&items, screen_top(self)->selected);
    if (!item) {
        return;
    }
    select_item(self, item, selected);
    int step = menu_item_click_step(item, at);
    if (item->kind == ITEM_SLIDER ? step != 0 && (clicked || (dragged && item == selected))
                                  : clicked) {
        self->needs_drawing = true;
        choose(self, item->id, step);
    }
}

static void press_by_mouse(app *self, intent wanted) {
    screen_take_press(self, (press){DEVICE_KEYBOARD, UNBOUND, ACTION_COUNT, wanted, false});
}

void screen_take_mouse(app *self, const SDL_Event *incoming) {
    /* A window that opens or moves under a resting mouse must not change what Enter does. */
    bool settled = screen_milliseconds_since(self, self->window_moved_at) > SETTLING_MS;
    if (incoming->type == SDL_MOUSEMOTION && settled) {
        point_at(self, (hl_point){incoming->motion.x, incoming->motion.y}, false,
                 (incoming->motion.state & SDL_BUTTON_LMASK) != 0);
    } else if (incoming->type == SDL_MOUSEWHEEL && incoming->wheel.y != 0) {
        press_by_mouse(self, incoming->wheel.y > 0 ? INTENT_UP : INTENT_DOWN);
    } else if (incoming->type == SDL_MOUSEBUTTONDOWN &&
               incoming->button.button == SDL_BUTTON_LEFT) {
        point_at(self, (hl_point){incoming->button.x, incoming->button.y}, true, false);
    } else if (incoming->type == SDL_MOUSEBUTTONDOWN &&
               incoming->button.button == SDL_BUTTON_RIGHT) {
        press_by_mouse(self, INTENT_BACK);
    }
}
