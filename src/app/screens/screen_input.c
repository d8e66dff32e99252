#include "app/screens/screen_input.h"

static void select_control(screen *self, const control *wanted, const control *selected) {
    if (wanted != selected) {
        self->selected = wanted->id;
        audio_play(self->app->sound, AUDIO_CUE_MOVE);
        self->app->needs_drawing = true;
    }
}

static void choose(screen *self, int id, int step) {
    self->app->needs_drawing = true;
    self->kind->choose(self, id, step);
    if (id != CONTROL_SIDEWAYS) {
        audio_play(self->app->sound, step == 0 ? AUDIO_CUE_CONFIRM : AUDIO_CUE_MOVE);
    }
}

static void work_control(screen *self, const control *chosen, int step) {
    app *host = self->app;
    if (!chosen->is_final || !app_has_just_confirmed(host)) {
        host->confirmed_at = step == 0 ? host->now : host->confirmed_at;
        host->confirmed_box = chosen->box;
        choose(self, chosen->id, step);
    }
}

static void navigate(screen *self, const input_event *press) {
    menu controls;
    screen_lay_out(self, &controls);
    const control *selected = menu_find(&controls, self->selected);
    if (!selected) {
        return;
    }
    bool repeated = press->kind == INPUT_REPEAT;
    int step = (press->intent == INTENT_RIGHT) - (press->intent == INTENT_LEFT);
    if (press->intent == INTENT_CONFIRM || (step != 0 && control_is_adjustable(selected))) {
        if (!repeated || selected->kind == CONTROL_SLIDER) {
            work_control(self, selected, step);
        }
        return;
    }
    const control *next = menu_neighbor(&controls, selected, press->intent);
    if (next) {
        select_control(self, next, selected);
    } else if (step != 0 && !repeated) {
        choose(self, CONTROL_SIDEWAYS, step);
    }
}

static void take_press(screen *self, const input_event *press) {
    const screen_kind *kind = self->kind;
    self->app->needs_drawing = true;
    if ((kind->take_press && kind->take_press(self, press)) || press->intent == INTENT_NONE) {
        return;
    }
    if (press->intent != INTENT_BACK) {
        navigate(self, press);
    } else if (self->below) {
        audio_play(self->app->sound, AUDIO_CUE_BACK);
        screen_pop(self->app);
    }
}

static void point_at(screen *self, const input_event *pointer, bool clicked) {
    menu controls;
    screen_lay_out(self, &controls);
    const control *under = menu_control_at(&controls, pointer->at);
    const control *selected = menu_find(&controls, self->selected);
    if (!under) {
        return;
    }
    select_control(self, under, selected);
    bool dragged = pointer->button == POINTER_PRIMARY && under == selected;
    int step = control_click_step(under, pointer->at);
    if (under->kind == CONTROL_SLIDER ? step != 0 && (clicked || dragged) : clicked) {
        work_control(self, under, step);
    }
}

/* A finger chooses as it lifts, so that a thumb can slide to what it meant. Only then does a
 * browser allow what a tap asks of it. One that landed on another screen chooses nothing. */
static void touch(screen *self, const input_event *finger) {
    self->finger = finger->kind == INPUT_POINTER_DOWN ? finger->finger : self->finger;
    if (finger->finger == self->finger) {
        bool lifted = finger->kind == INPUT_POINTER_UP;
        self->finger = lifted ? NO_FINGER : self->finger;
        point_at(self, finger, lifted);
    }
}

void screen_work_menu(screen *self, const input_event *event) {
    bool has_moved = event->kind == INPUT_POINTER_MOVE && !app_mouse_is_resting(self->app, event);
    bool clicked = event->kind == INPUT_POINTER_DOWN && event->button == POINTER_PRIMARY;
    if (event->kind == INPUT_PRESS || event->intent != INTENT_NONE) {
        take_press(self, event);
    } else if (event->source == DEVICE_FINGER) {
        touch(self, event);
    } else if (clicked || has_moved) {
        point_at(self, event, clicked);
    }
}

bool screen_offer(screen *self, const input_event *event) {
    bool taken = self->kind->take_input && self->kind->take_input(self, event);
    self->app->needs_drawing |= taken;
    return taken;
}
