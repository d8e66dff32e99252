#include "app/app.h"

#include "app/opening.h"
#include "app/play/career.h"
#include "app/play/sketchbook.h"
#include "app/screens/screen_input.h"
#include "app/screens/screens.h"
#include "app/stage_finder.h"
#include "base/error.h"
#include "lab/lab.h"
#include "store/replays/replay_link.h"

#include <time.h>

enum { SAVE_RETRY_MS = 2000 };

static void tell_player(void *context, const char *message) {
    app_report(context, message);
}

static bool load(app *self) {
    self->face = font_load(self->given.assets);
    self->scene = self->face ? scene_create(self->face) : NULL;
    self->frame = self->scene ? canvas_create(FRAME_WIDTH, FRAME_HEIGHT) : NULL;
    return self->frame != NULL;
}

/* The store is not open yet, but a kept stage can be read from its folder. */
static bool open_replay(app *self) {
    const arguments *given = &self->given;
    painted_stage *offered = given->picture ? stage_offer_file(given->picture) : NULL;
    data_folder_choose(&self->data.folder, given->data_dir, (listener){0});
    bool opened =
        (offered || !given->picture) &&
        screen_try_push(self, &SCREEN_VIEWER, &(viewing){.path = given->replay, .stage = offered});
    painted_let_go(offered);
    return opened;
}

static bool open_first_screens(app *self) {
    const arguments *given = &self->given;
    if (!screen_try_push(self, &SCREEN_TITLE, NULL)) {
        return false;
    }
    if (given->task == TASK_LAB) {
        return screen_try_push(self, &SCREEN_LAB, given->images);
    }
    if (given->task == TASK_REPLAY) {
        return open_replay(self);
    }
    return !given->picture || screen_try_push(self, &SCREEN_PREVIEW, given->picture);
}

/* What the command line or the link asks to fly: nothing, if `wanted` is left without a stage. */
static bool find_mode(const arguments *given, mode *wanted) {
    const stage *flown = NULL;
    if (!arguments_find_stage(given, &flown)) {
        return given->browser
                   ? error_set("The link's stage, %.32s, is not in this release.", given->stage)
                   : false;
    }
    if (flown && stage_needs_map(flown)) {
        painted_stage *trial = stage_load_trial(flown);
        *wanted = trial ? mode_of_painted(trial) : *wanted;
        return trial && mode_insist(wanted, given->named);
    }
    if (flown) {
        *wanted = given->has_seed ? mode_of_field(flown, given->seed) : mode_of_stage(flown);
    }
    return !flown || mode_insist(wanted, given->named);
}

/* A link is not to be mended by whoever follows it, so there the game starts all the same. */
static bool choose_play(app *self, mode *wanted) {
    const arguments *given = &self->given;
    bool found = find_mode(given, wanted);
    if (!found && given->browser) {
        app_tell(self, SDL_GetError(), true);
    }
    self->choices.play = MODES[MODE_VOYAGE];
    if (wanted->stage && given->has_seed) {
        mode_fix_field(&self->choices, wanted, given->seed);
    }
    return found || given->browser;
}

static bool check_dropped(const char *path) {
    return !path || file_exists(path) || replay_link_is_in(path) ||
           error_set("%s: there is no such file", path);
}

static void open_store(app *self) {
    store_open(&self->data, self->given.data_dir, (listener){tell_player, self});
    if (self->given.browser) {
        self->data.folder.has_turn = self->given.browser->has_turn_to_save;
        /* A page may enter fullscreen only when asked to, there and then. */
        self->data.options.fullscreen = false;
    }
    app_obey_options(self);
    career_recall_choices(&self->data, &self->choices);
    SCREEN_TITLE.uncover(screen_lowest(self));
}

/* Once the scores are there, which a run is measured against. */
static void greet(app *self, const mode *wanted) {
    if (art_is_replaced(art_shelf_get(&self->pictures, mode_stage(&self->choices.play)->rules))) {
        notices_add(&self->messages, "Replaced art: runs stay off the score tables.", true);
    }
    if (self->given.dropped) {
        opening_take(self, self->given.dropped);
    }
    /* Nobody is watching at the very moment that a page has loaded. */
    if (wanted->stage && screen_switch(self, &SCREEN_PLAY, wanted) && self->given.browser) {
        screen_interrupt(self->top);
    }
}

app *app_create(const arguments *given) {
    app *self = SDL_calloc(1, sizeof *self);
    if (!self) {
        error_out_of_memory();
        return NULL;
    }
    self->given = *given;
    self->pictures.folder = given->assets;
    self->debug.shown = given->debug;
    self->choices =
        (mode_choices){.speed = FULL_SPEED, .has_seed = given->has_seed, .seed = given->seed};
    self->dice = SDL_GetPerformanceCounter() ^ (uint64_t)time(NULL) << 32;
    self->host_time = -1;
    if (given->browser && given->browser->is_touched()) {
        self->devices.last_device = DEVICE_FINGER;
    }
    /* A bad file is refused before any window flashes up. */
    mode wanted = {0};
    if (choose_play(self, &wanted) && check_dropped(given->dropped) && load(self) &&
        open_first_screens(self) && window_open(&self->display, given->assets, given->browser)) {
        open_store(self);
        greet(self, &wanted);
    } else {
        error_text cause = error_keep();
        app_destroy(self);
        error_set("%s", cause.text);
        self = NULL;
    }
    painted_let_go(wanted.painted);
    return self;
}

void app_close_screens(app *self) {
    while (self->top) {
        screen_pop(self);
    }
    screen_free_closed(self);
}

void app_save_as_if_closed(const app *self, store *into) {
    progress_merge_all(&into->reached, &self->data.reached);
    for (screen *each = self->top; each; each = each->below) {
        if (each->kind->save_copy) {
            each->kind->save_copy(each, into);
        }
    }
}

void app_destroy(app *self) {
    if (!self) {
        return;
    }
    app_close_screens(self);
    replay_clear(&self->best_answer);
    sketchbook_destroy(self->sketch);
    lab_destroy(self->lab);
    store_close(&self->data);
    pads_stop(&self->gamepads);
    audio_close(self->sound);
    window_close(&self->display);
    canvas_destroy(self->frame);
    scene_destroy(self->scene);
    font_destroy(self->face);
    art_shelf_release(&self->pictures);
    SDL_free(self);
}

void app_finish_starting(app *self) {
    const settings *options = &self->data.options;
    self->sound = audio_open();
    audio_set_volumes(self->sound, options->music_volume, options->effects_volume);
    pads_start(&self->gamepads);
    /* A file that is there from the start is one that people can find and edit. */
    if (self->data.lacks_settings) {
        store_save_settings(&self->data);
    }
    if (self->given.browser) {
        self->given.browser->attach(self);
    }
}

/* The screen whose backdrop moves behind the top one, or NULL. */
static screen *moving_backdrop(const app *self) {
    screen *lowest = screen_lowest(self);
    bool is_seen = self->top->kind->is_page && !self->unfocused;
    return is_seen && lowest->kind->backdrop.advance ? lowest : NULL;
}

static bool is_moving(const app *self) {
    const screen_kind *kind = self->top->kind;
    return !self->minimised &&
           (moving_backdrop(self) || (kind->is_moving && kind->is_moving(self->top)));
}

static bool is_flying(const app *self) {
    return self->top->kind->is_flying && self->top->kind->is_flying(self->top);
}

static audio_scene sound_scene(const app *self) {
    if (self->minimised || (self->unfocused && !is_moving(self))) {
        return AUDIO_PAUSED;
    }
    return self->top->kind->sound ? self->top->kind->sound(self->top) : AUDIO_MENU;
}

/* SDL does nothing unless this is a change. */
static void mind_screensaver(const app *self) {
    const screen_kind *kind = self->top->kind;
    if (!self->minimised && kind->is_watched && kind->is_watched(self->top)) {
        SDL_DisableScreenSaver();
    } else {
        SDL_EnableScreenSaver();
    }
}

/* Not in flight, where a slow disk would be felt. */
static void retry_saving(app *self) {
    if (store_is_waiting(&self->data) && !is_flying(self) && !self->top->kind->saves_for_itself &&
        app_milliseconds_since(self, self->save_tried_at) >= SAVE_RETRY_MS) {
        self->save_tried_at = self->now;
        store_retry(&self->data);
    }
}

/* A picture that was only previewed over some other run must not interrupt that run. */
static bool is_flying_watched_stage(const app *self) {
    const painted_stage *flown =
        screen_lowest(self)->kind == &SCREEN_PLAY ? session_under(self->top)->mode.painted : NULL;
    return flown && SDL_strcmp(flown->origin.picture, self->watch.origin.picture) == 0;
}

/* In a browser a file changes only by being dropped again, which shows it anyway. */
static void follow_files(app *self) {
    bool is_in_sight = self->top->kind == &SCREEN_PREVIEW || is_flying_watched_stage(self);
    if (!self->given.browser && is_in_sight && stage_watch_has_news(&self->watch, self->now)) {
        screen_break_in(self, &SCREEN_PREVIEW, self->watch.origin.picture);
    }
}

static void advance_screens(app *self, int64_t microseconds) {
    input_event repeat;
    if (buttons_repeat(&self->devices.buttons, microseconds, &repeat) &&
        !screen_offer(self->top, &repeat)) {
        screen_work_menu(self->top, &repeat);
    }
    screen *behind = moving_backdrop(self);
    if (behind) {
        behind->kind->backdrop.advance(behind, microseconds);
    }
    if (self->top->kind->advance) {
        self->top->kind->advance(self->top, microseconds);
    }
}

void app_advance(app *self, int64_t until) {
    int64_t passed = self->host_time < 0 ? 0 : until - self->host_time;
    passed = SDL_clamp(passed, 0, LONGEST_STEP_MICROSECONDS);
    self->host_time = SDL_max(self->host_time, until);
    screen_free_closed(self);
    audio_set_scene(self->sound, sound_scene(self));
    mind_screensaver(self);
    self->needs_drawing |= input_settle(&self->devices);
    if (self->minimised || passed == 0) {
        return;
    }
    self->now += passed;
    self->needs_drawing |= !is_flying(self) && notices_advance(&self->messages, passed);
    self->needs_drawing |= is_moving(self);
    retry_saving(self);
    follow_files(self);
    advance_screens(self, passed);
}

void app_draw(app *self) {
    ui_context ui = {self->frame, self->face};
    self->top->kind->draw(self->top, ui);
    if (!is_flying(self)) {
        notices_draw(&self->messages, ui, app_room(self).y);
    }
    SDL_ShowCursor(!is_flying(self));
    self->needs_drawing = false;
}

bool app_is_idle(const app *self) {
    return !is_moving(self) && self->devices.buttons.holding.intent == INTENT_NONE;
}
