/* On a desk or a fridge nearly as white as itself, a sheet shows by the shadow of its edges: long
 * lines near the photo's border, and straighter than a hand draws. */
#include "stages/photo/ruling/family.h"

enum { FAINTEST_STEP = 3 }; /* from the sheet's tone to the desk's */

/* Whether the two sides of it differ by more than the slope of the light explains. */
static bool parts_two_tones(const family *self, const line *edge) {
    static const int WEIGHTS[] = {1, -3, 3, -1};
    for (int c = 0; c < CHANNELS; c++) {
        int step = 0;
        int seen = 0;
        for (int strip = 0; strip < self->strips; strip++) {
            seen += edge->stops[strip].is_seen;
            for (int k = 0; k < 4 && edge->stops[strip].is_seen; k++) {
                int across = rounded(edge->stops[strip].across) + (2 * k - 3) * (self->reach + 6);
                step +=
                    WEIGHTS[k] * self->room->paper[c].at[pixel_at(self, middle_of(strip), across)];
            }
        }
        if (SDL_abs(step) >= 2 * FAINTEST_STEP * seen) {
            return true;
        }
    }
    return false;
}

bool family_find_sheet_edges(family *self) {
    self->count = 0;
    for (int i = 0; i < self->strips * self->breadth; i++) {
        bool is_outer = SDL_abs(2 * (i % self->breadth) - self->breadth) * 5 > self->breadth * 3;
        self->ridges[i] = self->ridges[i] != NO_RIDGE && is_outer ? FREE_RIDGE : NO_RIDGE;
    }
    bool is_done = family_take_lines(self, (demand){50, 55, 2});
    for (int i = self->count - 1; i >= 0; i--) {
        if (!parts_two_tones(self, &self->lines[i])) {
            self->lines[i] = self->lines[--self->count];
        }
    }
    return is_done;
}
