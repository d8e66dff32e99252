#include "app/screen.h"
#include "base/error.h"
#include "store/replay_file.h"

enum {
    SLOWDOWN_STEPS = 4,
    /* A shorter first run has not met all the hints, so the next shows them again. */
    TAUGHT_TICKS = 15 * TICKS_PER_SECOND,
};

void play_start(app *self, run_mode mode) {
    play_finish(self);
    run_plan plan = {
        mode, {screen_next_seed(self), 0}, FULL_SPEED, art_is_replaced(self->pictures)};
    if (mode == MODE_DAILY) {
        plan.setup = daily_of_today().setup;
    } else if (mode == MODE_PRACTICE) {
        plan.setup.first_sector = self->practice_sector;
        plan.speed = self->practice_speed;
    }
    demo_rest(&self->attract);
    play_resume(self);
    session_start(&self->run, plan, &self->data);
    scene_reset(self->stage);
}

void play_pause(app *self) {
    if (screen_is(self, &SCREEN_PLAY)) {
        screen_switch(self, &SCREEN_PAUSE);
    }
}

void play_resume(app *self) {
    screen_switch(self, &SCREEN_PLAY);
    input_forget_taps(&self->devices);
    self->mouse_is_leading = false;
}

void play_finish(app *self) {
    if (!self->run.is_live) {
        return;
    }
    session_finish(&self->run, &self->data);
    if (self->given.record && !replay_save(&self->run.recording, self->given.record)) {
        self->recording_failed = true;
        error_about("Cannot write %s", self->given.record);
        screen_report(self, SDL_GetError());
    }
    if (self->data.options.hints && self->game->run.tick >= TAUGHT_TICKS) {
        self->data.options.hints = false;
        store_save_settings(&self->data);
    }
}

static void tick(app *self) {
    session *run = &self->run;
    bool ticked =
        session_tick(run, input_take_command(&self->devices, &self->data.options.controls));
    if (ticked) {
        scene_observe(self->stage, self->game);
        audio_observe(self->sound, self->game);
        if (self->devices.last_device == DEVICE_PAD) {
            pads_rumble(&self->gamepads, self->devices.pad, &self->game->run.events);
        }
        pacer_hold_back(&run->pace, scene_hit_stop_ms(self->game), session_speed(run));
    } else {
        screen_report(self, SDL_GetError());
    }
    if (!ticked || game_is_over(self->game)) {
        play_finish(self);
        screen_switch(self, &SCREEN_RESULTS);
    }
}

static void advance(app *self, int64_t microseconds) {
    session *run = &self->run;
    if (run->held) {
        return;
    }
    pacer_add(&run->pace, microseconds, session_speed(run));
    while (run->is_live && pacer_take(&run->pace)) {
        tick(self);
    }
}

static bool is_moving(const app *self) {
    return !self->run.held;
}

static int ghost_key(const app *self) {
    action taken = bindings_action(&self->data.options.controls, DEVICE_KEYBOARD, SDL_SCANCODE_G);
    return taken == ACTION_COUNT ? SDL_SCANCODE_G : SDL_SCANCODE_F5;
}

bool play_use_tool(app *self, press pressed) {
    session *run = &self->run;
    if (pressed.source != DEVICE_KEYBOARD || pressed.repeated) {
        return false;
    }
    if (pressed.code == ghost_key(self) && (self->debug || run->ghost)) {
        run->ghost = !run->ghost;
        return true;
    }
    if (!self->debug || pressed.code < SDL_SCANCODE_F2 || pressed.code > SDL_SCANCODE_F4) {
        return false;
    }
    run->recording.run.assisted = true;
    if (pressed.code == SDL_SCANCODE_F4) {
        run->slowdown = (run->slowdown + 1) % SLOWDOWN_STEPS;
        return true;
    }
    if (!screen_is(self, &SCREEN_PLAY)) {
        play_resume(self);
        run->held = false;
    }
    run->held = pressed.code == SDL_SCANCODE_F3 || !run->held;
    if (pressed.code == SDL_SCANCODE_F3) {
        tick(self);
    }
    return true;
}

static bool take_event(app *self, const SDL_Event *incoming) {
    bool clicked = incoming->type == SDL_MOUSEBUTTONDOWN;
    bool stepping_on = incoming->type == SDL_KEYDOWN && incoming->key.repeat && self->run.held &&
                       incoming->key.keysym.scancode == SDL_SCANCODE_F3;
    if (clicked) {
        play_pause(self);
    } else if (stepping_on) {
        tick(self);
    }
    return clicked || stepping_on;
}

static bool take_press(app *self, press pressed) {
    bool escape = pressed.source == DEVICE_KEYBOARD && pressed.intent == INTENT_BACK;
    bool start = pressed.source == DEVICE_PAD && pressed.code == SDL_CONTROLLER_BUTTON_START &&
                 pressed.action == ACTION_COUNT;
    if (escape || start || pressed.action == ACTION_PAUSE) {
        audio_play(self->sound, AUDIO_CUE_BACK);
        play_pause(self);
    } else {
        play_use_tool(self, pressed);
    }
    return true;
}

static label steering_label(const app *self) {
    if (self->devices.last_device == DEVICE_PAD) {
        return label_of("STICK");
    }
    return label_of("%s %s %s %s", screen_action_label(self, ACTION_UP).text,
                    screen_action_label(self, ACTION_LEFT).text,
                    screen_action_label(self, ACTION_DOWN).text,
                    screen_action_label(self, ACTION_RIGHT).text);
}

void play_draw_field(app *self, int crash_ms) {
    const session *run = &self->run;
    label steer = steering_label(self);
    label focus = screen_action_label(self, ACTION_FOCUS);
    label pulse = screen_action_label(self, ACTION_PULSE);
    label tools = label_of("%s" SESSION_TOOL_KEYS, label_key(self->face, ghost_key(self)).text);
    scene_view view = screen_view(self);
    view.hud = true;
    view.crash_ms = crash_ms;
    view.best_score = run->best_before;
    view.badge = session_badge(run);
    view.rival = session_rival(run);
    view.debug = self->debug;
    view.debug_keys = run->is_live ? tools.text : NULL;
    view.tick_nanoseconds = run->tick_nanoseconds;
    view.shake &= !screen_is(self, &SCREEN_PAUSE) && !run->held;
    if (self->data.options.hints && screen_is(self, &SCREEN_PLAY)) {
        view.steer_keys = steer.text;
        view.focus_key = focus.text;
        view.pulse_key = pulse.text;
    }
    scene_draw(self->stage, self->frame, self->game, &view);
}

static void draw(app *self, pen with) {
    (void)with;
    play_draw_field(self, 0);
}

const screen SCREEN_PLAY = {.take_event = take_event,
                            .take_press = take_press,
                            .advance = advance,
                            .is_moving = is_moving,
                            .draw = draw};
