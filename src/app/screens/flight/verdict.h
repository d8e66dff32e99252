/* The line under a score on the results: its place, who won the race, or why it does not rank. */
#ifndef APP_SCREENS_FLIGHT_VERDICT_H
#define APP_SCREENS_FLIGHT_VERDICT_H

#include "app/play/session.h"
#include "app/screens/run_labels.h"

bool verdict_is_record(const session *run);

/* Who won between an answer and its challenge. `pilot` flew the answer; NULL is the player. */
label verdict_of_race(const run_summary *answer, const char *pilot);

label verdict_of(const session *run, uint32_t *color);

#endif
