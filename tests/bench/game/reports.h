/* The game benchmark's parts. Each prints its figures beside their goals. */
#ifndef TESTS_BENCH_GAME_REPORTS_H
#define TESTS_BENCH_GAME_REPORTS_H

#include "art/art.h"

#include <SDL.h>

/* Whether Classic's field is fair, and whether it is dull, over seeds 1 to `seeds`. */
void report_field(const art *pictures, int seeds);

/* These and the next two need the sandbox open. The first is whether the Belt teaches and rewards
 * what it should. */
void report_belt(int seeds);
void report_pilots(int seeds, const char *who); /* one pilot's name, or NULL for all */
void report_deep(int seeds, const char *who);
void report_bosses(void);

void report_frames_of_voyage(void);

/* The seconds of a recorded Voyage that take the most work. */
void report_busiest(void);

/* The Voyage's ticks and frames with a hundred pieces on screen. */
void report_crowd(void);

/* Classic's simulation against real time, and composing against a frame's budget. */
void report_speed(const art *pictures);

/* The time to the first frame and the peak memory, with the software renderer. */
void report_startup(void);

/* The lists of stages, scores and replays, when they are long. */
void report_screens(void);

/* Processor time, which other programs on the machine do not add to. */
double milliseconds_now(void);

/* Ends the program if `made` is NULL. */
void *required(void *made);

/* Sorts the values, and returns the one that `percent` of them do not exceed. */
double percentile(double *values, int count, int percent);

#endif
