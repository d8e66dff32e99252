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
        const bool is_coloured = self->lines[i].grey * 3 < self->lines[i].profile[0] * 2;
        if (is_coloured || !parts_two_tones(self, &self->lines[i])) {
            self->lines[i] = self->lines[--self->count];
        }
    }
    return is_done;
}

/* `way` is -1 for the side at which `across` begins, and 1 for the other. NULL if it has none. */
static const line *outermost_edge(const family *self, int way) {
    const line *found = NULL;
    int furthest = 0;
    for (int i = 0; i < self->count; i++) {
        int out = way * (across_at(self, &self->lines[i], self->length / 2) - self->breadth / 2);
        found = out > furthest ? &self->lines[i] : found;
        furthest = int_max(furthest, out);
    }
    return found;
}

static void mark_beyond(const family *self, const line *edge, int way) {
    for (int along = 0; along < self->length; along++) {
        int across = across_at(self, edge, along) + way * self->reach;
        for (; across >= 0 && across < self->breadth; across += way) {
            uint8_t *marked = &self->room->zones.at[pixel_at(self, along, across)];
            *marked = SDL_min(*marked, ZONE_BEYOND);
        }
    }
}

/* One such line, or two, may be a fold with more of the drawing past it. */
void families_mark_beyond(const family both[2]) {
    enum { SIDES = 4 };
    const line *edges[SIDES];
    int count = 0;
    for (int side = 0; side < SIDES; side++) {
        edges[side] = outermost_edge(&both[side / 2], side % 2 ? 1 : -1);
        count += edges[side] != NULL;
    }
    for (int side = 0; count >= 3 && side < SIDES; side++) {
        if (edges[side]) {
            mark_beyond(&both[side / 2], edges[side], side % 2 ? 1 : -1);
        }
    }
}
