/* The line under a score on the results: its place, who won the race, or why it does not rank. */
#ifndef APP_SCREENS_FLIGHT_VERDICT_H
#define APP_SCREENS_FLIGHT_VERDICT_H

#include "app/play/session.h"
#include "app/screens/run_labels.h"

bool verdict_is_record(const session *run);

/* Whoever finished beats whoever did not. Between two alike, the score decides. */
bool verdict_beats(const run_summary *own, const run_summary *other);

label verdict_of(const session *run, uint32_t *color);

#endif
