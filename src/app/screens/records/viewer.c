#include "app/replay/playback.h"
#include "app/screens/page.h"
#include "app/screens/run_labels.h"
#include "app/screens/screens.h"
#include "app/sharing.h"
#include "app/stage_finder.h"
#include "base/error.h"
#include "store/replays/replay_file.h"

#include <time.h>

enum { STEP_BACK, PLAY, STEP_ON, SPEED, MASKS, SHARE, BACK };
enum {
    SLOWEST = -3,
    FASTEST = 3,
    JUMP_TICKS = 5 * TICKS_PER_SECOND,
    SCRUB_DELAY_MS = 250,
    BAR_LINGER_MS = 2500,
    LOUPE_MS = 1500,
    BAR_WIDTH = 490,
    BESIDE_INSET = 100,
};

typedef struct viewer {
    playback playing;
    replay loaded;        /* empty while a session's own recording is shown */
    painted_stage *stage; /* NULL if it needs none */
    pacer pace;
    int speed; /* an index, with 0 for real time */
    bool paused, dragging;
    int64_t touched_at, ended_at;
} viewer;

static viewer *viewer_of(const screen *self) {
    return self->state;
}

static bool enter(screen *self, const void *argument) {
    const viewing *wanted = argument;
    app *host = self->app;
    viewer *state = self->state;
    const replay *recording = wanted->path ? &state->loaded : wanted->recording;
    if ((wanted->path && replay_load(&state->loaded, wanted->path) != READ_OK) ||
        !stage_find_for_run(&host->data, recording, wanted->stage, &state->stage) ||
        !playback_start(&state->playing, recording, &host->pictures,
                        state->stage ? state->stage->map : NULL, host->scene)) {
        return wanted->path && error_about("%s", wanted->name ? wanted->name : wanted->path);
    }
    if (wanted->is_kept && state->stage && !recording->stage.data) {
        stage_keep(state->stage, &host->data, !host->given.browser, (int64_t)time(NULL));
    }
    if (wanted->is_kept) {
        sharing_keep_replay(host, recording);
    }
    state->touched_at = host->now;
    state->paused = wanted->at_end;
    playback_seek(&state->playing, wanted->at_end ? recording->run.ticks : 0);
    return true;
}

static void leave(screen *self) {
    viewer *state = self->state;
    if (state->playing.game) {
        scene_reset(self->app->scene);
    }
    playback_release(&state->playing);
    replay_clear(&state->loaded);
    painted_let_go(state->stage);
}

/* The scene is shared, and what was on top may have left its sparks there. */
static void uncover(screen *self) {
    scene_reset(self->app->scene);
}

static void interrupt(screen *self) {
    viewer_of(self)->paused = true;
    viewer_of(self)->dragging = false;
}

static void seek(screen *self, int32_t tick) {
    playback_seek(&viewer_of(self)->playing, tick);
    playback_catch_up(&viewer_of(self)->playing);
    viewer_of(self)->ended_at = self->app->now;
}

static void seek_by(screen *self, int ticks) {
    seek(self, viewer_of(self)->playing.goal + ticks);
}

static int speed_percent(const viewer *state) {
    return state->speed < 0 ? FULL_SPEED >> -state->speed : FULL_SPEED << state->speed;
}

/* The timeline has a row, and the controls another. */
static int bar_height(const screen *self) {
    return 2 * page_row_height(self->app) + 8;
}

static bool is_bar_shown(const screen *self) {
    const viewer *state = self->state;
    return state->paused || app_milliseconds_since(self->app, state->touched_at) < BAR_LINGER_MS;
}

/* It moves aside for the ship, but not from under the mouse or onto a crash's loupe. */
static hl_box bar_box(const screen *self) {
    game_view view = game_view_of(viewer_of(self)->playing.game);
    int ship_y = view.ship.hull.at.y;
    hl_box room = app_room(self->app);
    int low = room.y + room.h - bar_height(self) - 4;
    bool at_top =
        !input_pointer_leads(&self->app->devices) && ship_y > low - 36 && view.end != END_CRASHED;
    int x = self->app->debug.shown ? BESIDE_INSET : (FRAME_WIDTH - BAR_WIDTH) / 2;
    return (hl_box){x, at_top ? room.y + 4 : low, BAR_WIDTH, bar_height(self)};
}

static hl_box timeline_box(const screen *self) {
    hl_box bar = bar_box(self);
    return (hl_box){bar.x + 56, bar.y + page_row_height(self->app) / 2, bar.w - 112, 3};
}

static label after_key(label key, const char *name) {
    return label_of("%s%s%s", key.text, key.text[0] ? " " : "", name);
}

static void lay_out(const screen *self, menu *controls) {
    static const char *const speeds[] = {"1/8", "1/4", "1/2", "1", "2", "4", "8"};
    const viewer *state = self->state;
    const char *unit = state->paused ? "TICK" : "5 S";
    bool by_pointer = input_pointer_leads(&self->app->devices);
    label names[] = {
        [STEP_BACK] = label_of("← %s", unit),
        [PLAY] = after_key(hint_for_key(self->app, "SPACE", SDL_CONTROLLER_BUTTON_A),
                           state->paused ? "PLAY" : "PAUSE"),
        [STEP_ON] = label_of("%s →", unit),
        [SPEED] = label_of("%sSPEED ×%s", by_pointer ? "" : "↑↓ ", speeds[state->speed - SLOWEST]),
        [MASKS] = after_key(hint_for_masks(self->app), "MASKS"),
        [SHARE] = after_key(hint_for_share(self->app), "SHARE"),
        [BACK] = after_key(hint_for_key(self->app, "ESC", SDL_CONTROLLER_BUTTON_B), "BACK"),
    };
    static const int widths[] = {46, 80, 46, 92, 68, 68, 66};
    hl_box bar = bar_box(self);
    int x = bar.x + 6;
    int height = page_row_height(self->app);
    for (int id = 0; id <= BACK; x += widths[id++] + 2) {
        hl_box box = {x, bar.y + height + 3, widths[id], height};
        menu_add(controls, id, CONTROL_CELL, &box, names[id].text);
    }
}

static void choose(screen *self, int id, int step) {
    viewer *state = self->state;
    int stride = state->paused ? 1 : JUMP_TICKS;
    (void)step;
    if (id == STEP_BACK || id == STEP_ON) {
        seek_by(self, id == STEP_BACK ? -stride : stride);
    } else if (id == PLAY) {
        state->paused = !state->paused;
        if (!state->paused && playback_is_at_end(&state->playing)) {
            seek(self, 0);
        }
    } else if (id == SPEED) {
        state->speed = state->speed == FASTEST ? SLOWEST : state->speed + 1;
    } else if (id == MASKS) {
        app_toggle_debug(self->app);
    } else if (id == SHARE) {
        const replay *recording = state->playing.recording;
        state->paused = true;
        screen_push(self->app, &SCREEN_SHARE,
                    &(shared_run){&recording->run, recording, .stage = state->stage});
    } else if (id == BACK) {
        screen_pop(self->app);
    }
}

static void take_jump(screen *self, const input_event *press) {
    if (input_is_key(press, SDL_SCANCODE_PAGEUP) ||
        input_is_button(press, SDL_CONTROLLER_BUTTON_LEFTSHOULDER)) {
        seek_by(self, -JUMP_TICKS);
    } else if (input_is_key(press, SDL_SCANCODE_PAGEDOWN) ||
               input_is_button(press, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER)) {
        seek_by(self, JUMP_TICKS);
    } else if (input_is_key(press, SDL_SCANCODE_HOME)) {
        seek(self, 0);
    } else if (input_is_key(press, SDL_SCANCODE_END)) {
        seek(self, GAME_MAX_TICKS);
    }
}

static bool take_press(screen *self, const input_event *press) {
    viewer *state = self->state;
    state->touched_at = self->app->now;
    if (press->intent == INTENT_CONFIRM ||
        (press->action == ACTION_PAUSE && press->kind != INPUT_REPEAT)) {
        choose(self, PLAY, 0);
    } else if (press->intent == INTENT_LEFT || press->intent == INTENT_RIGHT) {
        /* While paused, holding scrubs instead. */
        if (press->kind != INPUT_REPEAT || !state->paused) {
            choose(self, press->intent == INTENT_LEFT ? STEP_BACK : STEP_ON, 0);
        }
    } else if (press->intent == INTENT_UP || press->intent == INTENT_DOWN) {
        state->speed =
            int_clamp(state->speed + (press->intent == INTENT_UP ? 1 : -1), SLOWEST, FASTEST);
    } else if (hints_is_share(press)) {
        choose(self, SHARE, 0);
    } else {
        take_jump(self, press);
    }
    return press->intent != INTENT_BACK;
}

/* The pointer drags the timeline. */
static bool take_input(screen *self, const input_event *event) {
    viewer *state = self->state;
    hl_box line = timeline_box(self);
    bool clicked = event->kind == INPUT_POINTER_DOWN && event->button == POINTER_PRIMARY;
    state->dragging &= event->kind != INPUT_POINTER_UP;
    if (event->finger > 0 || (!clicked && event->kind != INPUT_POINTER_MOVE)) {
        return false;
    }
    /* A tap where the bar is not to be seen only brings it up. */
    bool was_hidden = !is_bar_shown(self) && event->source == DEVICE_FINGER;
    hl_box grip = hl_box_grown(line, page_row_height(self->app) / 2 - 1);
    state->touched_at = self->app->now;
    state->dragging |= clicked && !was_hidden && box_holds(grip, event->at);
    if (state->dragging) {
        int64_t along = int_clamp(event->at.x - line.x, 0, line.w);
        /* A mouse sends many events a frame, so the way there is left to the next advance. */
        playback_seek(&state->playing,
                      (int32_t)(along * state->playing.recording->run.ticks / line.w));
        state->ended_at = self->app->now;
    }
    return state->dragging || was_hidden;
}

static void scrub(screen *self, int64_t microseconds) {
    intent held = self->app->devices.buttons.holding.intent;
    int64_t held_ms = self->app->devices.buttons.held_microseconds / 1000 - SCRUB_DELAY_MS;
    if ((held != INTENT_LEFT && held != INTENT_RIGHT) || held_ms < 0) {
        return;
    }
    /* From a crawl up to twice real time. */
    pacer_add(&viewer_of(self)->pace, microseconds,
              (int)SDL_min(20 + held_ms / 10, 2 * FULL_SPEED));
    int ticks = 0;
    while (pacer_take(&viewer_of(self)->pace)) {
        ticks++;
    }
    seek_by(self, held == INTENT_LEFT ? -ticks : ticks);
    self->app->needs_drawing = true;
}

static void play_on(screen *self, int64_t microseconds) {
    viewer *state = self->state;
    pacer_add(&state->pace, microseconds * game_view_of(state->playing.game).pace / FULL_SPEED,
              speed_percent(state));
    while (pacer_take(&state->pace)) {
        if (playback_tick(&state->playing) && state->speed <= 1) {
            game_view view = game_view_of(state->playing.game);
            audio_observe(self->app->sound, &view);
        }
    }
    state->paused = playback_is_at_end(&state->playing);
    state->ended_at = self->app->now;
}

static void advance(screen *self, int64_t microseconds) {
    viewer *state = self->state;
    if (playback_is_seeking(&state->playing)) {
        playback_catch_up(&state->playing);
        state->ended_at = self->app->now;
    } else if (state->paused) {
        scrub(self, microseconds);
    } else if (!state->dragging) {
        play_on(self, microseconds);
    }
}

static bool is_moving(const screen *self) {
    const viewer *state = self->state;
    return !state->paused || state->dragging || playback_is_seeking(&state->playing) ||
           (game_view_of(state->playing.game).end == END_CRASHED &&
            app_milliseconds_since(self->app, state->ended_at) < LOUPE_MS);
}

static bool is_watched(const screen *self) {
    return !viewer_of(self)->paused;
}

static audio_scene sound(const screen *self) {
    return is_watched(self) ? AUDIO_PLAY : AUDIO_PAUSED;
}

static void draw_bar(const screen *self, ui_context ui) {
    const playback *playing = &viewer_of(self)->playing;
    int32_t tick = game_ticks(playing->game);
    int32_t length = playing->recording->run.ticks;
    hl_box bar = bar_box(self);
    hl_box line = timeline_box(self);
    int done = (int)((int64_t)line.w * playing->goal / int_max(length, 1));
    theme_panel(ui.target, bar);
    canvas_fill(ui.target, line, INK_BORDER);
    canvas_fill(ui.target, (hl_box){line.x, line.y, done, line.h}, INK_MINT);
    canvas_fill(ui.target, (hl_box){line.x + done - 1, line.y - 3, 3, 9}, INK_WHITE);
    label now = label_of("%s.%02d", label_time(tick).text,
                         (int)(tick % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND));
    widget_text(ui, (hl_point){bar.x + 8, line.y - 2}, INK_TEXT, now.text);
    widget_text_right(ui, (hl_point){bar.x + bar.w - 8, line.y - 2}, INK_DIM,
                      label_time(length).text);
    menu controls;
    screen_lay_out(self, &controls);
    menu_draw(&controls, ui, input_pointer_leads(&self->app->devices) ? self->selected : NO_CONTROL,
              self->app->devices.pointers.mouse);
}

static void draw(screen *self, ui_context ui) {
    const viewer *state = self->state;
    const playback *playing = &state->playing;
    scene_options options = app_scene_options(self->app);
    options.hud = true;
    options.debug = self->app->debug.shown;
    options.shake &= !state->paused;
    options.is_still = state->paused;
    options.crash_ms = app_milliseconds_since(self->app, state->ended_at);
    options.badge = playing->recording->run.replaced_art ? "REPLAY · REPLACED ART" : "REPLAY";
    /* The last picture stays up during a seek, which may first go back a long way. */
    if (!playback_is_seeking(playing)) {
        scene_draw(playing->scene, ui.target, playing->game, &options);
    }
    if (is_bar_shown(self)) {
        draw_bar(self, ui);
    }
    if (playing->first_mismatch > 0) {
        int second = (playing->first_mismatch + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
        label words = label_of("From second %d on, this is not the run that was recorded", second);
        int y = app_room(self->app).y + 52;
        theme_panel(ui.target, (hl_box){160, y, 320, 21});
        widget_text_centered(ui, (hl_point){FRAME_WIDTH / 2, y + 7}, INK_ALARM, words.text);
    }
}

const screen_kind SCREEN_VIEWER = {.state_size = sizeof(viewer),
                                   .enter = enter,
                                   .leave = leave,
                                   .uncover = uncover,
                                   .take_input = take_input,
                                   .take_press = take_press,
                                   .interrupt = interrupt,
                                   .lay_out = lay_out,
                                   .choose = choose,
                                   .advance = advance,
                                   .is_moving = is_moving,
                                   .is_watched = is_watched,
                                   .sound = sound,
                                   .draw = draw};
