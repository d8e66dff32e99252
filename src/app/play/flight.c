#include "app/play/flight.h"

#include "app/challenges.h"
#include "app/play/lessons.h"
#include "app/play/trials.h"
#include "app/screens/hints.h"
#include "base/error.h"
#include "input/steering.h"
#include "stages/kept.h"
#include "stages/parcel.h"
#include "store/replays/replay_file.h"

#include <time.h>

enum { SLOWDOWN_STEPS = 4, FREE_STUDIES = 1 };

/* Another copy of the game may have removed it during the run, whose replay needs it. */
static void restore_stage(app *host, const session *run) {
    painted_stage *flown = run->mode.painted;
    if (flown && flown->is_kept && !run->mode.rival && game_ticks(run->game) > 0 &&
        !stage_describe_kept(&host->data, painted_name(flown)).title[0]) {
        stage_keep(flown, &host->data, !host->given.browser, (int64_t)time(NULL));
    }
}

void flight_finish(app *host, session *run) {
    if (!run->is_live) {
        return;
    }
    restore_stage(host, run);
    session_finish(run, &host->data);
    if (run->mode.rival) {
        challenge_note_race(host, run);
    }
    if (host->given.record &&
        !parcel_save(&run->recording, run->mode.painted, host->given.record)) {
        host->recording_failed = true;
        error_about("Cannot write %s", host->given.record);
        app_report(host, SDL_GetError());
    }
    if (host->data.options.hints && run->has_learned) {
        host->data.options.hints = false;
        store_save_settings(&host->data);
    }
}

bool flight_is_retry(const session *run, const input_event *press) {
    return run->mode.painted && press->kind == INPUT_PRESS && press->action == ACTION_COUNT &&
           (input_is_key(press, SDL_SCANCODE_R) || input_is_button(press, SDL_CONTROLLER_BUTTON_X));
}

void flight_resume(app *host, session *run) {
    run->count_in = INT64_C(1000) * COUNT_IN_STEPS * COUNT_IN_STEP_MS;
    steering_start_afresh(&host->devices);
}

void flight_note_stillness(const app *host, session *run) {
    run->is_studied |= host->debug.shown && game_ticks(run->game) > 0;
}

/* For the tables, or against a friend. */
static bool counts(const session *run) {
    const run_summary *summary = &run->recording.run;
    return run_is_ranked(summary) || (run_is_answer(summary) && !summary->assisted);
}

void flight_judge_stillness(session *run) {
    if (run->is_studied && counts(run)) {
        run->recording.run.assisted = ++run->studies > FREE_STUDIES;
    }
    run->is_studied = false;
}

bool flight_has_no_free_look(const session *run) {
    return run->studies >= FREE_STUDIES && counts(run) && !run->is_studied;
}

const char *flight_warning_of_looks(const app *host, const session *run) {
    if (!counts(run) || !((run->is_studied && host->debug.shown) || run->studies > 0)) {
        return NULL;
    }
    return run->studies < FREE_STUDIES
               ? "One pause with the masks up is free. With two, this run would not count."
           : run->is_studied
               ? "A second pause with the masks up: this run will not count."
               : "The masks are down, since with another look this run would not count.";
}

int flight_speed(const app *host, const session *run) {
    return run->speed >> host->debug.slowdown;
}

/* G, or the next letter that is free. */
static SDL_Scancode ghost_key(const app *host) {
    int key = SDL_SCANCODE_G;
    while (bindings_action(&host->data.options.controls, DEVICE_KEYBOARD, key) != ACTION_COUNT) {
        key++;
    }
    return (SDL_Scancode)key;
}

flight_tool flight_tool_for(const app *host, const session *run, const input_event *press) {
    bool shown = host->debug.shown;
    if (press->kind != INPUT_PRESS) {
        return TOOL_NONE;
    }
    if (input_is_key(press, ghost_key(host)) && (shown || run->ghost)) {
        return TOOL_GHOST;
    }
    return !shown                                 ? TOOL_NONE
           : input_is_key(press, SDL_SCANCODE_F2) ? TOOL_HOLD
           : input_is_key(press, SDL_SCANCODE_F3) ? TOOL_STEP
           : input_is_key(press, SDL_SCANCODE_F4) ? TOOL_SLOW
                                                  : TOOL_NONE;
}

void flight_use_tool(app *host, session *run, flight_tool tool) {
    debug_view *debug = &host->debug;
    /* A ghost's ticks mark the run by themselves. */
    run->recording.run.assisted |= tool != TOOL_NONE && tool != TOOL_GHOST;
    if (tool == TOOL_GHOST) {
        run->ghost = !run->ghost;
    } else if (tool == TOOL_SLOW) {
        debug->slowdown = (debug->slowdown + 1) % SLOWDOWN_STEPS;
    } else if (tool != TOOL_NONE) {
        debug->held = tool == TOOL_STEP || !debug->held;
    }
}

static const char *badge(const app *host, const session *run) {
    static const char *const SLOW[] = {"SLOW 1/2", "SLOW 1/4", "SLOW 1/8"};
    const run_summary *summary = &run->recording.run;
    if (run->is_live && host->debug.held) {
        return "HELD";
    }
    if (run->is_live && run->ghost) {
        return "GHOST";
    }
    if (run->is_live && host->debug.slowdown > 0) {
        return SLOW[host->debug.slowdown - 1];
    }
    if (summary->replaced_art) {
        return "REPLACED ART";
    }
    if (summary->assisted && summary->ranking != RANKING_NONE) {
        return "UNRANKED";
    }
    if (summary->id.start > 0 && summary->ranking != RANKING_NONE && !run->seed_badge.text[0]) {
        return run->mode.asks == ASKS_FIRST_WORLD ? "CONTINUED" : "PRACTICE";
    }
    return run->mode.badge || !run->seed_badge.text[0] ? run->mode.badge : run->seed_badge.text;
}

scene_options flight_scene_options(const app *host, const session *run, flight_words *words) {
    words->tools = label_of("%s" FLIGHT_TOOL_KEYS, hint_for_scancode(host, ghost_key(host)).text);
    scene_options options = app_scene_options(host);
    options.hud = true;
    options.best_score = run->best_before;
    options.best_name = run->mode.rival ? run->mode.rival->sender : NULL;
    options.badge = badge(host, run);
    options.rival = session_rival(run);
    options.debug = host->debug.shown;
    device in_hand = host->devices.last_device;
    bool has_keys = in_hand == DEVICE_KEYBOARD || in_hand == DEVICE_MOUSE;
    options.debug_keys = run->is_live && has_keys ? words->tools.text : NULL;
    options.is_still = run->is_live && host->debug.held;
    options.tick_nanoseconds = run->tick_nanoseconds;
    return options;
}

static label steering_label(const app *host) {
    static const char *const WITHOUT_KEYS[] = {[DEVICE_PAD] = "STICK",
                                               [DEVICE_MOUSE] = "the mouse",
                                               [DEVICE_FINGER] = "a finger: drag anywhere"};
    if (host->devices.last_device != DEVICE_KEYBOARD) {
        return label_of("%s", WITHOUT_KEYS[host->devices.last_device]);
    }
    return label_of("%s %s %s %s", hint_for_action(host, ACTION_UP).text,
                    hint_for_action(host, ACTION_LEFT).text,
                    hint_for_action(host, ACTION_DOWN).text,
                    hint_for_action(host, ACTION_RIGHT).text);
}

void flight_add_hints(const app *host, const session *run, scene_options *options,
                      flight_words *words) {
    if (run->mode.is_lesson) {
        label key = hint_for_pause(host);
        words->lesson = label_of("Lesson %d of %d. To skip them, pause%s%s.",
                                 trials_place(mode_stage(&run->mode)) + 1, LESSON_COUNT,
                                 key.text[0] ? " with " : "", key.text);
        options->lesson_note = words->lesson.text;
    }
    if (host->data.options.hints || run->mode.painted) {
        words->steer = steering_label(host);
        words->focus = hint_for_action(host, ACTION_FOCUS);
        words->fire = hint_for_action(host, ACTION_FIRE);
        options->steer_keys = words->steer.text;
        options->focus_key = words->focus.text[0] ? words->focus.text : NULL;
        options->fire_key = words->fire.text;
        options->aim_verb = hint_for_aiming(host);
    }
}
