#include "app/flight.h"

#include "app/hints.h"
#include "base/error.h"
#include "store/replay_file.h"

enum {
    SLOWDOWN_STEPS = 4,
    /* A shorter first run has not met all the hints, so the next shows them again. */
    TAUGHT_TICKS = 15 * TICKS_PER_SECOND,
};

void flight_finish(app *host, session *run) {
    if (!run->is_live) {
        return;
    }
    session_finish(run, &host->data);
    if (host->given.record && !replay_save(&run->recording, host->given.record)) {
        host->recording_failed = true;
        error_about("Cannot write %s", host->given.record);
        app_report(host, SDL_GetError());
    }
    if (host->data.options.hints && game_ticks(run->game) >= TAUGHT_TICKS) {
        host->data.options.hints = false;
        store_save_settings(&host->data);
    }
}

int flight_speed(const app *host, const session *run) {
    return run->speed >> host->debug.slowdown;
}

static SDL_Scancode ghost_key(const app *host) {
    action taken = bindings_action(&host->data.options.controls, DEVICE_KEYBOARD, SDL_SCANCODE_G);
    return taken == ACTION_COUNT ? SDL_SCANCODE_G : SDL_SCANCODE_F5;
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
    return summary->assisted && summary->ranking != RANKING_NONE ? "UNRANKED" : run->mode.badge;
}

scene_options flight_scene_options(const app *host, const session *run, flight_words *words) {
    words->tools = label_of("%s" FLIGHT_TOOL_KEYS, label_key(host->face, ghost_key(host)).text);
    scene_options options = app_scene_options(host);
    options.hud = true;
    options.best_score = run->best_before;
    options.badge = badge(host, run);
    options.rival = session_rival(run);
    options.debug = host->debug.shown;
    options.debug_keys = run->is_live ? words->tools.text : NULL;
    options.tick_nanoseconds = run->tick_nanoseconds;
    return options;
}

static label steering_label(const app *host) {
    if (host->devices.last_with_buttons == DEVICE_PAD) {
        return label_of("STICK");
    }
    return label_of("%s %s %s %s", hint_for_action(host, ACTION_UP).text,
                    hint_for_action(host, ACTION_LEFT).text,
                    hint_for_action(host, ACTION_DOWN).text,
                    hint_for_action(host, ACTION_RIGHT).text);
}

void flight_add_hints(const app *host, scene_options *options, flight_words *words) {
    if (host->data.options.hints) {
        words->steer = steering_label(host);
        words->focus = hint_for_action(host, ACTION_FOCUS);
        words->fire = hint_for_action(host, ACTION_FIRE);
        options->steer_keys = words->steer.text;
        options->focus_key = words->focus.text;
        options->fire_key = words->fire.text;
    }
}
