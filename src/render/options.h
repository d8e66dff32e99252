/* What is drawn besides the field itself. All zero is the bare field, as behind the title. */
#ifndef RENDER_OPTIONS_H
#define RENDER_OPTIONS_H

#include "game/game.h"

/* After a crash the picture stands still for this long before the loupe opens. */
enum { CRASH_FREEZE_MS = 250 };

/* Aiming shows only after this long, so that a tap flashes nothing. */
enum { TAP_MS = 110 };

typedef struct scene_options {
    bool hud;
    bool high_contrast;
    bool shake;
    bool debug;              /* the collision view */
    bool is_still;           /* paused: a recent bite is shown in the loupe */
    int64_t best_score;      /* shown in the HUD if above 0 */
    const char *best_name;   /* whose that is, if not the player's own */
    const char *badge;       /* a few words for the HUD, such as "DAILY" or "UNRANKED" */
    const game_state *rival; /* an earlier run whose ship flies along as an outline */

    const command *aimed; /* what the guide shows; without it, the last command */
    meter aiming;         /* in milliseconds, while the run stands still for a Cut to be aimed */

    /* A first run's hints are shown if these name the keys. A pointer has none for Focus. */
    const char *steer_keys, *focus_key, *fire_key;
    const char *aim_verb; /* what the device in hand does to aim, such as "swipe" */

    const char *lesson_note; /* under a lesson's words, such as how to skip it */

    const char *debug_keys; /* a line for the collision view's legend, such as "G ghost · . step" */
    int crash_ms;           /* since the crash; the loupe opens at CRASH_FREEZE_MS */
    int tick_nanoseconds;   /* what the last game_tick took; 0 if unknown */
} scene_options;

static inline const char *scene_best_name(const scene_options *options) {
    return options->best_name ? options->best_name : "BEST";
}

#endif
