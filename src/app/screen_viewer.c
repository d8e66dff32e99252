#include "app/screen.h"
#include "base/error.h"
#include "store/replay_file.h"

enum { STEP_BACK, PLAY, STEP_ON, SPEED, MASKS, BACK };
enum {
    SLOWEST = -3,
    FASTEST = 3,
    JUMP_TICKS = 5 * TICKS_PER_SECOND,
    SCRUB_DELAY_MS = 250,
    BAR_LINGER_MS = 2500,
    LOUPE_MS = 1500,
    BAR_HEIGHT = 44,
    LEGEND_HEIGHT = 38,
};

static void leave(app *self) {
    playback_destroy(self->watching.playing);
    replay_clear(&self->watching.loaded);
    self->watching = (viewer){0};
    scene_reset(self->stage);
}

/* Takes over `loaded`, even on failure. */
static bool open_viewer(app *self, replay loaded, const replay *recording) {
    demo_rest(&self->attract);
    playback *playing =
        playback_create(recording, self->pictures, self->stage, self->face, self->given.assets);
    if (!playing) {
        replay_clear(&loaded);
        return false;
    }
    if (screen_is(self, &SCREEN_VIEWER)) {
        screen_pop(self);
    }
    self->watching = (viewer){.playing = playing, .loaded = loaded, .touched_at = self->now};
    if (recording != &self->run.recording) {
        playing->recording = &self->watching.loaded;
    }
    screen_push(self, &SCREEN_VIEWER);
    return true;
}

bool viewer_open_file(app *self, const char *path) {
    replay loaded = {0};
    return (replay_load(&loaded, path) == READ_OK && open_viewer(self, loaded, &loaded)) ||
           error_about("%s", path);
}

bool viewer_open_session(app *self, bool at_end) {
    if (!open_viewer(self, (replay){0}, &self->run.recording)) {
        return false;
    }
    self->watching.paused = at_end;
    playback_seek(self->watching.playing, at_end ? self->run.recording.run.ticks : 0);
    return true;
}

static void seek(app *self, int32_t tick) {
    playback_seek(self->watching.playing, tick);
    playback_catch_up(self->watching.playing);
    self->watching.ended_at = self->now;
}

static void seek_by(app *self, int ticks) {
    seek(self, self->watching.playing->goal + ticks);
}

static int speed_percent(const viewer *view) {
    return view->speed < 0 ? FULL_SPEED >> -view->speed : FULL_SPEED << view->speed;
}

/* It moves aside for the ship, but not from under the mouse. */
static hl_box bar_box(const app *self) {
    int ship_y = ship_at(&self->watching.playing->game->run.ship).y;
    int low = FRAME_HEIGHT - BAR_HEIGHT - 4 - (self->debug ? LEGEND_HEIGHT : 0);
    bool at_top = !self->mouse_is_leading && ship_y > low - 36;
    return (hl_box){110, at_top ? FIELD_TOP + 4 : low, 420, BAR_HEIGHT};
}

static hl_box timeline_box(const app *self) {
    hl_box bar = bar_box(self);
    return (hl_box){bar.x + 56, bar.y + 9, bar.w - 112, 3};
}

static void lay_out(const app *self, menu *items) {
    static const char *const speeds[] = {"1/8", "1/4", "1/2", "1", "2", "4", "8"};
    const viewer *view = &self->watching;
    const char *unit = view->paused ? "TICK" : "5 S";
    label names[] = {
        [STEP_BACK] = label_of("← %s", unit),
        [PLAY] = label_of("%s %s", screen_fixed_label(self, "SPACE", SDL_CONTROLLER_BUTTON_A).text,
                          view->paused ? "PLAY" : "PAUSE"),
        [STEP_ON] = label_of("%s →", unit),
        [SPEED] = label_of("↑↓ SPEED ×%s", speeds[view->speed - SLOWEST]),
        [MASKS] =
            label_of("%s MASKS", screen_fixed_label(self, "F1", SDL_CONTROLLER_BUTTON_BACK).text),
        [BACK] = label_of("%s BACK", screen_fixed_label(self, "ESC", SDL_CONTROLLER_BUTTON_B).text),
    };
    static const int widths[] = {46, 80, 46, 92, 68, 66};
    hl_box bar = bar_box(self);
    int x = bar.x + 6;
    for (int id = 0; id <= BACK; x += widths[id++] + 2) {
        hl_box box = {x, bar.y + 21, widths[id], ROW_HEIGHT};
        menu_add(items, id, ITEM_CELL, &box, names[id].text);
    }
}

static void choose(app *self, int id, int step) {
    viewer *view = &self->watching;
    int stride = view->paused ? 1 : JUMP_TICKS;
    (void)step;
    if (id == STEP_BACK || id == STEP_ON) {
        seek_by(self, id == STEP_BACK ? -stride : stride);
    } else if (id == PLAY) {
        view->paused = !view->paused;
        if (!view->paused && playback_is_at_end(view->playing)) {
            seek(self, 0);
        }
    } else if (id == SPEED) {
        view->speed = view->speed == FASTEST ? SLOWEST : view->speed + 1;
    } else if (id == MASKS) {
        self->debug = !self->debug;
    } else if (id == BACK) {
        screen_pop(self);
    }
}

static void take_jump(app *self, press pressed) {
    bool key = pressed.source == DEVICE_KEYBOARD;
    if (pressed.code == (key ? SDL_SCANCODE_PAGEUP : (int)SDL_CONTROLLER_BUTTON_LEFTSHOULDER)) {
        seek_by(self, -JUMP_TICKS);
    } else if (pressed.code ==
               (key ? SDL_SCANCODE_PAGEDOWN : (int)SDL_CONTROLLER_BUTTON_RIGHTSHOULDER)) {
        seek_by(self, JUMP_TICKS);
    } else if (key && (pressed.code == SDL_SCANCODE_HOME || pressed.code == SDL_SCANCODE_END)) {
        seek(self, pressed.code == SDL_SCANCODE_HOME ? 0 : GAME_MAX_TICKS);
    }
}

static bool take_press(app *self, press pressed) {
    viewer *view = &self->watching;
    view->touched_at = self->now;
    if (pressed.intent == INTENT_CONFIRM || (pressed.action == ACTION_PAUSE && !pressed.repeated)) {
        choose(self, PLAY, 0);
    } else if (pressed.intent == INTENT_LEFT || pressed.intent == INTENT_RIGHT) {
        /* While paused, holding scrubs instead. */
        if (!pressed.repeated || !view->paused) {
            choose(self, pressed.intent == INTENT_LEFT ? STEP_BACK : STEP_ON, 0);
        }
    } else if (pressed.intent == INTENT_UP || pressed.intent == INTENT_DOWN) {
        view->speed =
            int_clamp(view->speed + (pressed.intent == INTENT_UP ? 1 : -1), SLOWEST, FASTEST);
    } else {
        take_jump(self, pressed);
    }
    return pressed.intent != INTENT_BACK;
}

static bool take_event(app *self, const SDL_Event *incoming) {
    viewer *view = &self->watching;
    hl_box line = timeline_box(self);
    bool clicked =
        incoming->type == SDL_MOUSEBUTTONDOWN && incoming->button.button == SDL_BUTTON_LEFT;
    if (incoming->type == SDL_MOUSEBUTTONUP) {
        view->dragging = false;
    }
    if (!clicked && incoming->type != SDL_MOUSEMOTION) {
        return false;
    }
    hl_box pointer = {clicked ? incoming->button.x : incoming->motion.x,
                      clicked ? incoming->button.y : incoming->motion.y, 1, 1};
    view->touched_at = self->now;
    view->dragging |= clicked && hl_boxes_overlap(pointer, hl_box_grown(line, 7));
    if (view->dragging) {
        int64_t along = int_clamp(pointer.x - line.x, 0, line.w);
        /* A mouse sends many events a frame, so the way there is left to the next advance. */
        playback_seek(view->playing,
                      (int32_t)(along * view->playing->recording->run.ticks / line.w));
        view->ended_at = self->now;
    }
    return view->dragging;
}

static void scrub(app *self, int64_t microseconds) {
    intent held = self->devices.holding.intent;
    int64_t held_ms = self->devices.held_microseconds / 1000 - SCRUB_DELAY_MS;
    if ((held != INTENT_LEFT && held != INTENT_RIGHT) || held_ms < 0) {
        return;
    }
    /* From a crawl up to twice real time. */
    pacer_add(&self->watching.pace, microseconds, (int)SDL_min(20 + held_ms / 10, 2 * FULL_SPEED));
    int ticks = 0;
    while (pacer_take(&self->watching.pace)) {
        ticks++;
    }
    seek_by(self, held == INTENT_LEFT ? -ticks : ticks);
    self->needs_drawing = true;
}

static void play_on(app *self, int64_t microseconds) {
    viewer *view = &self->watching;
    pacer_add(&view->pace, microseconds, speed_percent(view));
    while (pacer_take(&view->pace)) {
        if (playback_tick(view->playing) && view->speed <= 1) {
            audio_observe(self->sound, view->playing->game);
        }
    }
    view->paused = playback_is_at_end(view->playing);
    view->ended_at = self->now;
}

static void advance(app *self, int64_t microseconds) {
    viewer *view = &self->watching;
    if (playback_is_seeking(view->playing)) {
        playback_catch_up(view->playing);
        view->ended_at = self->now;
    } else if (view->paused) {
        scrub(self, microseconds);
    } else if (!view->dragging) {
        play_on(self, microseconds);
    }
}

static bool is_moving(const app *self) {
    const viewer *view = &self->watching;
    return !view->paused || view->dragging || playback_is_seeking(view->playing) ||
           (view->playing->game->run.crashed &&
            screen_milliseconds_since(self, view->ended_at) < LOUPE_MS);
}

static void draw_bar(const app *self, pen with) {
    const playback *playing = self->watching.playing;
    int32_t tick = playing->game->run.tick;
    int32_t length = playing->recording->run.ticks;
    hl_box bar = bar_box(self);
    hl_box line = timeline_box(self);
    int done = (int)((int64_t)line.w * playing->goal / int_max(length, 1));
    theme_panel(with.target, bar);
    canvas_fill(with.target, line, INK_BORDER);
    canvas_fill(with.target, (hl_box){line.x, line.y, done, line.h}, INK_MINT);
    canvas_fill(with.target, (hl_box){line.x + done - 1, line.y - 3, 3, 9}, INK_WHITE);
    label now = label_of("%s.%02d", label_time(tick).text,
                         (int)(tick % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND));
    widget_text(with, (hl_point){bar.x + 8, line.y - 2}, INK_TEXT, now.text);
    widget_text_right(with, (hl_point){bar.x + bar.w - 8, line.y - 2}, INK_DIM,
                      label_time(length).text);
    menu items;
    screen_lay_out(self, &items);
    menu_draw(&items, with, self->mouse_is_leading ? screen_shown(self)->selected : NO_ITEM);
}

static void draw(app *self, pen with) {
    const viewer *view = &self->watching;
    const playback *playing = view->playing;
    scene_view looks = screen_view(self);
    looks.hud = true;
    looks.debug = self->debug;
    looks.shake &= !view->paused;
    looks.crash_ms = screen_milliseconds_since(self, view->ended_at);
    looks.badge = playing->recording->run.replaced_art ? "REPLAY · REPLACED ART" : "REPLAY";
    /* The last picture stays up during a seek, which may first go back a long way. */
    if (!playback_is_seeking(playing)) {
        scene_draw(playing->stage, with.target, playing->game, &looks);
    }
    if (view->paused || screen_milliseconds_since(self, view->touched_at) < BAR_LINGER_MS) {
        draw_bar(self, with);
    }
    if (playing->first_mismatch > 0) {
        int second = (playing->first_mismatch + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
        label words = label_of("From second %d on, this is not the run that was recorded", second);
        theme_panel(with.target, (hl_box){160, 72, 320, 21});
        widget_text_centered(with, (hl_point){FRAME_WIDTH / 2, 79}, INK_ALARM, words.text);
    }
}

const screen SCREEN_VIEWER = {.leave = leave,
                              .take_event = take_event,
                              .take_press = take_press,
                              .lay_out = lay_out,
                              .choose = choose,
                              .advance = advance,
                              .is_moving = is_moving,
                              .draw = draw};
