#include "app/screens/run_labels.h"

#include "game/view.h"

label label_time(int32_t ticks) {
    int seconds = ticks / TICKS_PER_SECOND;
    return label_of("%d:%02d", seconds / 60, seconds % 60);
}

label label_date(date when) {
    return label_of("%04d-%02d-%02d", when.year, when.month, when.day);
}

label label_day_of(int64_t seconds) {
    return seconds > 0 ? label_date(date_from_time(time_as_local(seconds))) : label_of("-");
}

label label_next_daily(int64_t now) {
    int64_t next = time_of_next_day(now);
    int minute = (int)(time_as_local(next) / 60 % (INT64_C(24) * 60));
    int left = (int)((next - now + 59) / 60);
    return label_of("Changes at %02d:%02d, in %d %s", minute / 60, minute % 60,
                    left < 120 ? left : left / 60, left < 120 ? "min" : "h");
}

label label_best(int64_t score) {
    return label_of("BEST  %s", label_count(score).text);
}

label label_gap(int gap) {
    return gap == NO_GAP ? label_of("-") : label_of("%d PX", gap);
}
