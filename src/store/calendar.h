/* Dates, from seconds since 1970. Files and the Daily use those of UTC. */
#ifndef STORE_CALENDAR_H
#define STORE_CALENDAR_H

#include <stdint.h>

/* The last second of the year 9999. Times outside 0 to this are clamped. */
#define CALENDAR_LAST_SECOND INT64_C(253402300799)

typedef struct date {
    int year, month, day; /* months and days count from 1 */
} date;

date date_from_time(int64_t seconds);

/* The same moment with the player's time zone added, so that it gives their date and hour. */
int64_t time_as_local(int64_t seconds);

/* The next midnight. */
int64_t time_of_next_day(int64_t seconds);

/* The date's digits, as in 20270131: the seed of that day's Daily. */
uint64_t date_seed(date when);
date date_from_seed(uint64_t seed);

#endif
