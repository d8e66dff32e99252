/* What the screens of a run share: play, the pause and the results. */
#ifndef APP_PLAY_FLIGHT_H
#define APP_PLAY_FLIGHT_H

#include "app/play/session.h"
#include "app/state.h"

/* For F1's legend, after the name of the ghost key. */
#define FLIGHT_TOOL_KEYS " ghost · F2 hold · F3 step · F4 slow"

enum { COUNT_IN_STEPS = 3, COUNT_IN_STEP_MS = 400 };

/* Saves the run, if it is still under way. */
void flight_finish(app *host, session *run);

/* R or a pad's X, in a map, unless it is bound to something else. */
bool flight_is_retry(const session *run, const input_event *press);

/* For a run that has been paused. It waits for a short count first. */
void flight_resume(app *host, session *run);

/* Call while a run stands still, and before each tick. The collision view forecasts hits, so a run
 * that goes on from more than one still picture of it has been flown in stop-motion. */
void flight_note_stillness(const app *host, session *run);
void flight_judge_stillness(session *run);

/* Then a pause puts the masks down, so that only the player's own choice can cost the rank. */
bool flight_has_no_free_look(const session *run);

/* For the pause; NULL if there is nothing to say. */
const char *flight_warning_of_looks(const app *host, const session *run);

/* In per cent, slow motion included. */
int flight_speed(const app *host, const session *run);

typedef enum flight_tool { TOOL_NONE, TOOL_GHOST, TOOL_HOLD, TOOL_STEP, TOOL_SLOW } flight_tool;

/* Which of F1's keys was pressed. */
flight_tool flight_tool_for(const app *host, const session *run, const input_event *press);

/* A step only holds the run; the tick is the caller's to play. */
void flight_use_tool(app *host, session *run, flight_tool tool);

/* What a scene's options point to. */
typedef struct flight_words {
    label tools, steer, focus, fire, lesson;
} flight_words;

/* With the HUD, but no hints. */
scene_options flight_scene_options(const app *host, const session *run, flight_words *words);

/* Adds a first run's hints, if they are wanted, or a lesson's. */
void flight_add_hints(const app *host, const session *run, scene_options *options,
                      flight_words *words);

#endif
