/* The line under a score on the results: its place, who won the race, or why it does not rank. */
#ifndef APP_SCREENS_FLIGHT_VERDICT_H
#define APP_SCREENS_FLIGHT_VERDICT_H

#include "app/play/session.h"
#include "app/screens/run_labels.h"

bool verdict_is_record(const session *run);

/* Who won between an answer and its challenge. It `is_own` if the player has just flown it. */
label verdict_of_race(const run_summary *answer, bool is_own);

label verdict_of(const session *run, uint32_t *color);

#endif
