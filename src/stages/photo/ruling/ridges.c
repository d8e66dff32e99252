/* Where a thin line crosses a strip, it is a ridge: darker than what lies on both sides of it. */
#include "stages/photo/ruling/family.h"

enum { BARE = 40 }; /* paper is no deeper in shade */

/* The strokes and specks of a coloured-in sky line up too, but have colour between them. */
static bool is_ridge(int before, int here, int after) {
    return here >= int_max(before, after) + RIDGE && int_min(before, after) <= BARE;
}

static bool is_on_thin_line(const family *self, int along, int across) {
    return is_ridge(depth_at(self, along, across - self->reach), depth_at(self, along, across),
                    depth_at(self, along, across + self->reach));
}

/* From the gentlest to 45 degrees, up and down in turn. */
static int slope_of(int tried) {
    return (tried + 1) / 2 * (tried % 2 ? 4 : -4);
}

/* Evenly spaced lines also lead to their neighbours, but not at one slope over gaps that have no
 * common measure. */
static int votes_for(const family *self, int along, int across, int slope) {
    static const int GAPS[] = {11, 29, 47};
    int votes = 0;
    for (size_t i = 0; i < SDL_arraysize(GAPS); i++) {
        votes += is_on_thin_line(self, along + GAPS[i], across + rounded(slope * GAPS[i]));
    }
    return votes;
}

/* That on which most thin lines go on. Every third strip is asked. */
static int commonest_slope(const family *self) {
    enum { SLOPES = ONE / 2 + 1 };
    int votes[SLOPES] = {0};
    for (int i = 0; i < self->strips / 3 * self->breadth; i++) {
        const int along = middle_of(i / self->breadth * 3);
        const int across = i % self->breadth;
        const bool is_asked = is_on_thin_line(self, along, across);
        for (int tried = 0; is_asked && tried < SLOPES; tried++) {
            votes[tried] += votes_for(self, along, across, slope_of(tried));
        }
    }
    int best = 0;
    for (int tried = 1; tried < SLOPES; tried++) {
        best = votes[tried] > votes[best] ? tried : best;
    }
    return slope_of(best);
}

/* The mean along the slope, less the darkest two, which may be of lines that cross it. */
static int depth_through(const family *self, int strip, int across) {
    int sum = 0;
    int darkest[2] = {0};
    for (int off = 1 - STRIP / 2; off < STRIP / 2; off += 2) {
        int depth = depth_at(self, middle_of(strip) + off, across + rounded(off * self->slope));
        darkest[1] = int_max(darkest[1], int_min(darkest[0], depth));
        darkest[0] = int_max(darkest[0], depth);
        sum += depth;
    }
    return (sum - darkest[0] - darkest[1]) / (STRIP / 2 - 2);
}

void family_find_ridges(family *self) {
    self->slope = commonest_slope(self);
    plane depths = {self->room->spare, self->breadth, 1};
    for (int strip = 0; strip < self->strips; strip++) {
        for (int across = 0; across < self->breadth; across++) {
            depths.at[across] = (uint8_t)depth_through(self, strip, across);
        }
        for (int across = 0; across < self->breadth; across++) {
            int here = depths.at[across];
            *ridge_at(self, strip, across) =
                here > plane_get(depths, across - 1, 0) &&
                here >= plane_get(depths, across + 1, 0) &&
                is_ridge(plane_get(depths, across - self->reach, 0), here,
                         plane_get(depths, across + self->reach, 0));
        }
    }
}
