/* The ways into trials and a player's own stages, and back out of them. Each function that opens a
 * screen tells the player of a failure, and then changes nothing. */
#ifndef APP_PLAY_TRIALS_H
#define APP_PLAY_TRIALS_H

#include "app/state.h"

/* A trial, or a stage that was kept. */
bool trials_fly(app *host, const char *name);
bool trials_fly_stage(app *host, painted_stage *flown);

/* The one after it in the grid; NULL after the last, and for any other stage. */
const stage *trials_next(const stage *flown);

/* The lessons are the first of the trials. */
enum { LESSON_COUNT = DRILL_COUNT - 1 };

/* From 1. */
int trials_lesson_number(const stage *flown);

/* What Play does for a newcomer: the first lesson that has not been won. False if there is none, or
 * they have been skipped. */
bool trials_begin_lessons(app *host);

/* The next lesson, or after the last the Voyage. */
void trials_go_on_from_lesson(app *host, const stage *won);
void trials_skip_lessons(app *host);

/* Of a picture or its text. It takes the place of any that is showing, and pauses a run. */
void trials_preview(app *host, const char *path);

/* To where the stage of a run is chosen, over the title: its preview, or its grid. */
void trials_go_back(app *host, const painted_stage *flown);

/* What a menu calls that place. */
const char *trials_name_of_way_back(const painted_stage *flown);

/* Shows the preview anew if the files of a player's stage have changed. */
void trials_follow_files(app *host);

#endif
