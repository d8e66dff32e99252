/* The line under a score on the results: its place, who won the race, or why it does not rank. */
#ifndef APP_SCREENS_FLIGHT_VERDICT_H
#define APP_SCREENS_FLIGHT_VERDICT_H

#include "app/play/session.h"
#include "app/screens/run_labels.h"

bool verdict_is_record(const session *run);

/* What lies between a run and the one that it answers, as "BY 163". */
label verdict_margin(const run_summary *answer);

label verdict_of(const session *run, uint32_t *color);

#endif
