#include "store/calendar.h"

#include <stdbool.h>
#include <time.h>

enum { SECONDS_PER_DAY = 24 * 60 * 60 };

static bool is_leap(int year) {
    return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
}

static int days_in_month(date when) {
    static const int days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    return days[when.month - 1] + (when.month == 2 && is_leap(when.year));
}

date date_from_time(int64_t seconds) {
    seconds = seconds > CALENDAR_LAST_SECOND ? CALENDAR_LAST_SECOND : seconds;
    int days = seconds < 0 ? 0 : (int)(seconds / SECONDS_PER_DAY);
    date when = {1970, 1, 1};
    for (; days >= 365 + is_leap(when.year); when.year++) {
        days -= 365 + is_leap(when.year);
    }
    for (; days >= days_in_month(when); when.month++) {
        days -= days_in_month(when);
    }
    when.day += days;
    return when;
}

int64_t time_as_local(int64_t seconds) {
    time_t moment = (time_t)seconds;
    const struct tm *local = moment == seconds ? localtime(&moment) : NULL;
    if (!local) {
        return seconds;
    }
    /* No zone is a day away, so the weekdays tell on which side of midnight it is. */
    int weekday = (int)((seconds / SECONDS_PER_DAY + 4) % 7);
    int days_ahead = (local->tm_wday - weekday + 8) % 7 - 1;
    return (seconds / SECONDS_PER_DAY + days_ahead) * SECONDS_PER_DAY +
           (local->tm_hour * 60 + local->tm_min) * 60 + local->tm_sec;
}

int64_t time_of_next_day(int64_t seconds) {
    return (seconds / SECONDS_PER_DAY + 1) * SECONDS_PER_DAY;
}

uint64_t date_seed(date when) {
    return (uint64_t)when.year * 10000 + (uint64_t)when.month * 100 + (uint64_t)when.day;
}

date date_from_seed(uint64_t seed) {
    return (date){(int)(seed / 10000 % 10000), (int)(seed / 100 % 100), (int)(seed % 100)};
}
