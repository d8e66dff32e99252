/* A run's figures, as the screens write them. */
#ifndef APP_SCREENS_RUN_LABELS_H
#define APP_SCREENS_RUN_LABELS_H

#include "render/draw/label.h"
#include "store/calendar.h"
#include "store/store.h"

/* "1:05" */
label label_time(int32_t ticks);

/* "2027-01-31" */
label label_date(date when);

/* The player's own date at that moment, or a dash for 0. */
label label_day_of(int64_t seconds);

/* "Changes at 01:00, in 5 h", by the player's clock. */
label label_next_daily(int64_t now);

/* "12,345", or in the Deep "1,234 m" */
label label_score(const run_id *id, int64_t score);

/* "BEST  12,345" */
label label_best(const run_summary *best);

/* "2 PX", or a dash for NO_GAP. */
label label_gap(int gap);

/* Its title. */
label label_stage_of(const store *data, const run_id *id);

/* In capitals: the run's mode, or else its stage, and its level unless that is the usual one. */
label label_title_of(const store *data, const run_summary *run);

#endif
