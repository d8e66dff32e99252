/* How often each value of a byte has been seen. All zero has seen none. */
#ifndef BASE_HISTOGRAM_H
#define BASE_HISTOGRAM_H

#include <stdint.h>

typedef struct histogram {
    int counts[256];
    int total;
} histogram;

static inline void histogram_add(histogram *self, int value) {
    self->counts[value]++;
    self->total++;
}

/* The least value that so many per cent do not exceed. */
static inline int histogram_percentile(const histogram *self, int percent) {
    int value = 0;
    for (int64_t seen = self->counts[0]; seen * 100 < (int64_t)self->total * percent;) {
        seen += self->counts[++value];
    }
    return value;
}

#endif
