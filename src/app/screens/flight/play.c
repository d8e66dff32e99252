#include "app/play/flight.h"
#include "app/play/flight_buttons.h"
#include "app/play/lessons.h"
#include "app/play/sketchbook.h"
#include "app/screens/screens.h"
#include "input/steering.h"
#include "render/draw/theme.h"
#include "stages/kept.h"

#include <time.h>

/* Those that the HUD has room for. */
enum { SHORT_SEEDS = 1000000000 };

static void note_chosen_seed(session *run) {
    uint64_t seed = run->recording.run.id.seed;
    run->recording.run.chosen_seed = true;
    run->seed_badge =
        seed < SHORT_SEEDS ? label_of("SEED %u", (unsigned)seed) : label_of("FIXED SEED");
}

static bool enter(screen *self, const void *argument) {
    app *host = self->app;
    session *run = self->state;
    run->mode = *(const mode *)argument;
    painted_stage *painted = painted_hold(run->mode.painted);
    game_setup setup = mode_setup(&run->mode, app_next_seed(host), host->choices);
    const art *pictures = art_shelf_get(&host->pictures, setup.stage->rules);
    if (!pictures || !session_start(run, pictures, setup, &host->data)) {
        return false;
    }
    run->speed = run->mode.asks == ASKS_SECTOR ? host->choices.speed : game_view_of(run->game).pace;
    run->recording.run.assisted = run->speed < game_view_of(run->game).pace;
    host->debug = (debug_view){.shown = host->debug.shown};
    stage_watch_follow(&host->watch, painted ? &painted->origin : NULL);
    if (painted && !run->mode.rival && !run->mode.is_draft) {
        stage_keep(painted, &host->data, !host->given.browser, (int64_t)time(NULL));
        store_save(&host->data);
    } else if (!painted && !run->mode.rival && host->choices.has_seed &&
               run->mode.ranking != RANKING_DAILY) {
        note_chosen_seed(run);
    }
    steering_start_afresh(&host->devices);
    scene_reset(host->scene);
    return true;
}

static void leave(screen *self) {
    flight_finish(self->app, self->state);
    session_release(self->state);
}

static void save_copy(screen *self, store *into) {
    session *run = self->state;
    if (run->is_live && game_ticks(run->game) > 0) {
        session_save(run, into);
    }
}

static steered_ship steered(const screen *self) {
    game_view view = game_view_of(((const session *)self->state)->game);
    return (steered_ship){view_whole_hull(&view), view_field(&view)};
}

static void let_tick_be_felt(app *host, session *run) {
    game_view view = game_view_of(run->game);
    scene_observe(host->scene, &view);
    run->has_learned |= scene_has_taught(host->scene);
    audio_observe(host->sound, &view);
    if (view.ship.cut && view.ship.cut->tick == view.tick) {
        steering_follow_jump(&host->devices, view.ship.cut->landing.at);
    }
    bool pad_in_hand =
        host->devices.last_with_buttons == DEVICE_PAD && !host->devices.target.is_set;
    if (pad_in_hand && host->data.options.rumble) {
        pads_rumble(&host->gamepads, host->devices.buttons.pad, view.events);
    }
    pacer_hold_back(&run->pace, scene_hit_stop_ms(&view), flight_speed(host, run));
}

static void end_run(screen *self) {
    app *host = self->app;
    session *run = self->state;
    if (run->mode.is_draft && game_view_of(run->game).end == END_WON &&
        run_is_ranked(&run->recording.run)) {
        sketchbook_finish(host, run);
    }
    flight_finish(host, run);
    input_stop_repeating(&host->devices);
    game_end end = run->recording.run.end;
    if (run->mode.is_lesson && end == END_WON) {
        lessons_go_on(host, mode_stage(&run->mode));
        return;
    }
    bool retries = run->mode.is_lesson && end == END_CRASHED;
    screen_push(host, retries ? &SCREEN_LESSON_RETRY : &SCREEN_RESULTS, NULL);
    if (end == END_WON && run->mode.asks == ASKS_FIRST_WORLD) {
        screen_push(host, &SCREEN_ENDING, NULL);
    }
}

/* Whether a Cut is being aimed. A press begins that only if it will spend a charge, so there is no
 * free pause. */
static bool take_aim(screen *self) {
    input *devices = &self->app->devices;
    const bindings *controls = &self->app->data.options.controls;
    const game_state *game = ((const session *)self->state)->game;
    if (steering_is_about_to_fire(devices) && !game_view_of(game).last_command.fire &&
        game_guide(game, (command){0}).landing.kind != LANDING_NONE) {
        steering_begin_aim(devices, controls);
    }
    return devices->aim.is_held;
}

static void tick(screen *self) {
    app *host = self->app;
    session *run = self->state;
    const bindings *controls = &host->data.options.controls;
    run->count_in = 0;
    flight_judge_stillness(run);
    take_aim(self);
    bool ticked = session_tick(
        run, steering_take_command(&host->devices, controls, steered(self).hull), &host->data);
    if (ticked) {
        let_tick_be_felt(host, run);
    } else {
        app_report(host, SDL_GetError());
    }
    if (!ticked || game_is_over(run->game)) {
        end_run(self);
    }
}

static bool is_flying(const screen *self) {
    return !self->app->debug.held;
}

/* Returns what is left of the time. */
static int64_t count_in(screen *self, int64_t microseconds) {
    session *run = self->state;
    int64_t counted = SDL_min(microseconds, run->count_in);
    run->count_in -= counted;
    if (counted > 0) {
        steering_forget_taps(&self->app->devices);
        flight_note_stillness(self->app, run);
    }
    return microseconds - counted;
}

static void advance(screen *self, int64_t microseconds) {
    session *run = self->state;
    if (!is_flying(self)) {
        return;
    }
    microseconds = count_in(self, microseconds);
    if (take_aim(self)) {
        if (steering_hold_aim(&self->app->devices, &self->app->data.options.controls,
                              &microseconds)) {
            return;
        }
        run->pace = (pacer){0};
        tick(self);
    }
    pacer_add(&run->pace, microseconds, flight_speed(self->app, run));
    while (run->is_live && !take_aim(self) && pacer_take(&run->pace)) {
        tick(self);
    }
}

static audio_scene sound(const screen *self) {
    return is_flying(self) && ((const session *)self->state)->count_in == 0 ? AUDIO_PLAY
                                                                            : AUDIO_PAUSED;
}

/* A Cut that is being aimed is made first. */
static void open_pause(screen *self) {
    if (self->app->devices.aim.is_held) {
        tick(self);
    }
    if (!((const session *)self->state)->is_live) {
        return;
    }
    if (self->app->debug.shown && flight_has_no_free_look(self->state)) {
        app_toggle_debug(self->app);
    }
    input_stop_repeating(&self->app->devices);
    screen_push(self->app, &SCREEN_PAUSE, NULL);
}

/* From a drawing, the same press goes straight back to it. */
static void stop_flying(screen *self) {
    audio_play(self->app->sound, AUDIO_CUE_BACK);
    if (((const session *)self->state)->mode.is_draft) {
        sketchbook_return(self->app);
    } else {
        open_pause(self);
    }
}

static void take_pointer(screen *self, const input_event *pointer) {
    app *host = self->app;
    bool pressed = pointer->kind == INPUT_POINTER_DOWN;
    flight_button button = pressed ? flight_button_at(host, pointer) : NO_BUTTON;
    if (button == BUTTON_PAUSE || pointer->intent == INTENT_BACK) {
        stop_flying(self);
    } else if (button == BUTTON_MASKS) {
        app_toggle_debug(host);
    } else if (app_mouse_is_resting(host, pointer) && !host->devices.target.is_set) {
        target_give_way(&host->devices.target, pointer->at);
    } else if (pointer->source != DEVICE_MOUSE || !app_repeats_choice(host, pointer)) {
        steering_take_pointer(&host->devices, pointer, steered(self), button == BUTTON_FIRE);
    }
}

static bool take_input(screen *self, const input_event *event) {
    bool stepping_on = event->kind == INPUT_KEY_REPEAT && input_is_key(event, SDL_SCANCODE_F3) &&
                       self->app->debug.held;
    if (input_is_pointer(event)) {
        take_pointer(self, event);
    } else if (stepping_on) {
        tick(self);
    }
    return input_is_pointer(event) || stepping_on;
}

/* It is saved first, since it may be the best, and so the next run's ghost. */
static void restart(screen *self) {
    session *run = self->state;
    flight_finish(self->app, run);
    if (!screen_switch(self->app, &SCREEN_PLAY, &run->mode)) {
        screen_push(self->app, &SCREEN_RESULTS, NULL);
    }
}

static bool take_press(screen *self, const input_event *press) {
    bool free_start =
        input_is_button(press, SDL_CONTROLLER_BUTTON_START) && press->action == ACTION_COUNT;
    if (input_is_key(press, SDL_SCANCODE_ESCAPE) || free_start || press->action == ACTION_PAUSE) {
        stop_flying(self);
        return true;
    }
    if (flight_is_retry(self->state, press)) {
        restart(self);
        return true;
    }
    flight_tool tool = flight_tool_for(self->app, self->state, press);
    flight_use_tool(self->app, self->state, tool);
    if (tool == TOOL_STEP) {
        tick(self);
    }
    return true;
}

/* Beside the ship, which is where the eyes have to be when it ends. */
static void draw_count(const screen *self, ui_context ui) {
    enum { SCALE = 3, GAP = 12, HEIGHT = SCALE * TEXT_CAPITAL_HEIGHT };
    int64_t left = ((const session *)self->state)->count_in;
    hl_box hull = steered(self).hull;
    int above = hull.y - GAP - HEIGHT;
    hl_point at = {box_center(hull).x,
                   above > app_room(self->app).y ? above : hull.y + hull.h + GAP};
    text_style style = {INK_WHITE, SCALE, ALIGN_CENTER, .outlined = true};
    text_print(ui.target, ui.face, at, style, "%d",
               (int)((left - 1) / 1000 / COUNT_IN_STEP_MS) + 1);
}

static void draw(screen *self, ui_context ui) {
    const session *run = self->state;
    flight_words words;
    scene_options options = flight_scene_options(self->app, run, &words);
    const input *devices = &self->app->devices;
    command aimed = steering_aimed_command(devices, &self->app->data.options.controls);
    options.aimed = &aimed;
    if (devices->aim.is_held) {
        options.aiming = (meter){(int)(devices->aim.held / 1000), AIM_LONGEST_MICROSECONDS / 1000};
    }
    options.shake &= is_flying(self) && run->count_in == 0 && !devices->aim.is_held;
    flight_add_hints(self->app, run, &options, &words);
    scene_draw(self->app->scene, ui.target, run->game, &options);
    game_view view = game_view_of(run->game);
    flight_buttons_draw(self->app, ui, &view);
    if (run->count_in > 0 && is_flying(self)) {
        draw_count(self, ui);
    }
}

/* What the HUD's bar hides is no part of the stage, so that stays hidden. */
static void draw_backdrop(screen *self, canvas *target) {
    const session *run = self->state;
    const game_view view = game_view_of(run->game);
    scene_options options = app_scene_options(self->app);
    scene_draw(self->app->scene, target, run->game, &options);
    canvas_fill(target, (hl_box){0, 0, FRAME_WIDTH, view_field(&view).y}, INK_NIGHT);
}

const screen_kind SCREEN_PLAY = {.state_size = sizeof(session),
                                 .enter = enter,
                                 .leave = leave,
                                 .save_copy = save_copy,
                                 .take_input = take_input,
                                 .take_press = take_press,
                                 .interrupt = open_pause,
                                 .advance = advance,
                                 .is_moving = is_flying,
                                 .is_flying = is_flying,
                                 .is_watched = is_flying,
                                 .sound = sound,
                                 .draw = draw,
                                 .backdrop.draw = draw_backdrop};
