#include "app/run_labels.h"

#include "game/view.h"

label label_time(int32_t ticks) {
    int seconds = ticks / TICKS_PER_SECOND;
    return label_of("%d:%02d", seconds / 60, seconds % 60);
}

label label_date(date when) {
    return label_of("%04d-%02d-%02d", when.year, when.month, when.day);
}

label label_gap(int gap) {
    return gap == NO_GAP ? label_of("-") : label_of("%d PX", gap);
}
