#include "app/flight.h"
#include "app/screens/screens.h"
#include "input/steering.h"

static bool enter(screen *self, const void *argument) {
    app *host = self->app;
    session *run = self->state;
    run->mode = *(const mode *)argument;
    run->speed = run->mode.is_adjustable ? host->choices.speed : FULL_SPEED;
    game_setup setup = mode_setup(&run->mode, app_next_seed(host), host->choices);
    const art *pictures = art_shelf_get(&host->pictures, setup.stage->rules);
    if (!pictures || !session_start(run, pictures, setup, &host->data)) {
        return false;
    }
    host->debug = (debug_view){.shown = host->debug.shown};
    steering_forget_taps(&host->devices);
    scene_reset(host->scene);
    return true;
}

static void leave(screen *self) {
    flight_finish(self->app, self->state);
    session_release(self->state);
}

static void let_tick_be_felt(app *host, session *run) {
    game_view view = game_view_of(run->game);
    scene_observe(host->scene, &view);
    audio_observe(host->sound, &view);
    if (host->devices.last_with_buttons == DEVICE_PAD) {
        pads_rumble(&host->gamepads, host->devices.buttons.pad, view.events);
    }
    pacer_hold_back(&run->pace, scene_hit_stop_ms(&view), flight_speed(host, run));
}

static void tick(screen *self) {
    app *host = self->app;
    session *run = self->state;
    bool ticked =
        session_tick(run, steering_take_command(&host->devices, &host->data.options.controls));
    if (ticked) {
        let_tick_be_felt(host, run);
    } else {
        app_report(host, SDL_GetError());
    }
    if (!ticked || game_is_over(run->game)) {
        flight_finish(host, run);
        input_stop_repeating(&host->devices);
        screen_push(host, &SCREEN_RESULTS, NULL);
    }
}

static bool is_flying(const screen *self) {
    return !self->app->debug.held;
}

static void advance(screen *self, int64_t microseconds) {
    session *run = self->state;
    if (!is_flying(self)) {
        return;
    }
    pacer_add(&run->pace, microseconds, flight_speed(self->app, run));
    while (run->is_live && pacer_take(&run->pace)) {
        tick(self);
    }
}

static audio_scene sound(const screen *self) {
    return is_flying(self) ? AUDIO_PLAY : AUDIO_PAUSED;
}

static void open_pause(screen *self) {
    input_stop_repeating(&self->app->devices);
    screen_push(self->app, &SCREEN_PAUSE, NULL);
}

static bool take_input(screen *self, const input_event *event) {
    bool clicked = event->kind == INPUT_POINTER_DOWN;
    bool stepping_on = event->kind == INPUT_KEY_REPEAT && input_is_key(event, SDL_SCANCODE_F3) &&
                       self->app->debug.held;
    if (clicked) {
        open_pause(self);
    } else if (stepping_on) {
        tick(self);
    }
    return clicked || stepping_on;
}

static bool take_press(screen *self, const input_event *press) {
    bool free_start =
        input_is_button(press, SDL_CONTROLLER_BUTTON_START) && press->action == ACTION_COUNT;
    if (input_is_key(press, SDL_SCANCODE_ESCAPE) || free_start || press->action == ACTION_PAUSE) {
        audio_play(self->app->sound, AUDIO_CUE_BACK);
        open_pause(self);
        return true;
    }
    flight_tool tool = flight_tool_for(self->app, self->state, press);
    flight_use_tool(self->app, self->state, tool);
    if (tool == TOOL_STEP) {
        tick(self);
    }
    return true;
}

static void draw(screen *self, ui_context ui) {
    const session *run = self->state;
    flight_words words;
    scene_options options = flight_scene_options(self->app, run, &words);
    options.shake &= is_flying(self);
    flight_add_hints(self->app, &options, &words);
    scene_draw(self->app->scene, ui.target, run->game, &options);
}

static void draw_backdrop(screen *self, canvas *target) {
    const session *run = self->state;
    scene_options options = app_scene_options(self->app);
    scene_draw(self->app->scene, target, run->game, &options);
}

const screen_kind SCREEN_PLAY = {.state_size = sizeof(session),
                                 .enter = enter,
                                 .leave = leave,
                                 .take_input = take_input,
                                 .take_press = take_press,
                                 .interrupt = open_pause,
                                 .advance = advance,
                                 .is_moving = is_flying,
                                 .is_flying = is_flying,
                                 .sound = sound,
                                 .draw = draw,
                                 .backdrop.draw = draw_backdrop};
