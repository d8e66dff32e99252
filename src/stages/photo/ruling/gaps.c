/* A stroke that runs along a printed line hides it, or leads the search astray. But a ruling is
 * even, so that line lies halfway between its neighbours. */
#include "stages/photo/ruling/family.h"

#include "base/histogram.h"

/* In pixels, in the middle of the photo. */
static int gap_between(const family *self, const line *from, const line *to) {
    return across_at(self, to, self->length / 2) - across_at(self, from, self->length / 2);
}

static int usual_gap(const family *self) {
    histogram gaps = {0};
    for (int i = 0; i < self->count; i++) {
        int least = 255;
        for (int k = 0; k < self->count; k++) {
            const int gap = gap_between(self, &self->lines[i], &self->lines[k]);
            least = gap > 0 ? int_min(least, gap) : least;
        }
        histogram_add(&gaps, least);
    }
    return histogram_percentile(&gaps, 50);
}

/* As dark as the paler of the two. */
static line line_between(const family *self, const line *a, const line *b) {
    line made = a->profile[0] < b->profile[0] ? *a : *b;
    for (int strip = 0; strip < self->strips; strip++) {
        made.stops[strip].across = (a->stops[strip].across + b->stops[strip].across) / 2;
    }
    return made;
}

/* Whether some line runs all along it, and is not much darker. */
static bool is_known(const family *self, const line *wanted) {
    for (const line *each = self->lines; each < self->lines + self->count; each++) {
        int strays = 0;
        for (int strip = 0; strip < self->strips; strip++) {
            strays += SDL_abs(each->stops[strip].across - wanted->stops[strip].across) > 2 * ONE;
        }
        if (strays * 8 <= self->strips && each->profile[0] * 2 <= wanted->profile[0] * 3) {
            return true;
        }
    }
    return false;
}

bool family_fill_gaps(family *self) {
    const int count = self->count >= FEWEST ? self->count : 0;
    const int pitch = usual_gap(self);
    for (int i = 0; i < count * count; i++) {
        const line *first = &self->lines[i / count];
        const line *third = &self->lines[i % count];
        if (SDL_abs(gap_between(self, first, third) - 2 * pitch) * 3 > pitch) {
            continue;
        }
        const line second = line_between(self, first, third);
        if (!is_known(self, &second) && !family_add_line(self, &second)) {
            return false;
        }
    }
    return true;
}
