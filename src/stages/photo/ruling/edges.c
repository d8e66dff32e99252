/* On a desk or a fridge nearly as white as itself, a sheet shows by the shadow of its edges: long
 * lines away from the photo's middle, and straighter than a hand draws. A fold is such a line
 * nearer the middle. */
#include "stages/photo/ruling/family.h"

enum { FAINTEST_STEP = 3 }; /* from the sheet's tone to the desk's */
enum { DEEPEST_FOLD = 44 }; /* in shade */

/* In per cent of the way from the photo's middle to its border. */
enum { NEAREST_EDGE = 40, NEAREST_SURE_EDGE = 60 };

static int percent_out(const family *self, int across) {
    return SDL_abs(2 * across - self->breadth) * 100 / self->breadth;
}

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

/* Seen at a slant, opposite edges are far from parallel. */
static bool take_fanning_lines(family *self) {
    static const int TURNS[] = {0, ONE / 6, -ONE / 6, ONE / 3, -ONE / 3};
    const int usual = self->slope;
    bool is_done = true;
    for (size_t i = 0; i < SDL_arraysize(TURNS) && is_done; i++) {
        self->slope = usual + TURNS[i];
        is_done = family_take_lines(self, (demand){33, 36, 2});
    }
    self->slope = usual;
    return is_done;
}

/* Fainter than pencil, and seen from near one side of the photo to near the other. */
static bool is_fold(const family *self, const line *found) {
    int first = 0;
    int last = self->strips - 1;
    while (!found->stops[first].is_seen) {
        first++;
    }
    while (!found->stops[last].is_seen) {
        last--;
    }
    return found->profile[0] <= DEEPEST_FOLD && (last - first) * 5 >= self->strips * 3;
}

static bool is_edge_or_fold(const family *self, const line *found) {
    if (found->grey * 3 < found->profile[0] * 2) {
        return false;
    }
    return percent_out(self, across_at(self, found, self->length / 2)) >= NEAREST_EDGE
               ? parts_two_tones(self, found)
               : is_fold(self, found);
}

bool family_find_sheet_edges(family *self) {
    self->count = 0;
    for (int i = 0; i < self->strips * self->breadth; i++) {
        self->ridges[i] = self->ridges[i] != NO_RIDGE ? FREE_RIDGE : NO_RIDGE;
    }
    const bool is_done = take_fanning_lines(self);
    for (int i = self->count - 1; i >= 0; i--) {
        if (!is_edge_or_fold(self, &self->lines[i])) {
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

static bool is_far_out(const family *self, const line *edge) {
    return edge && percent_out(self, across_at(self, edge, self->length / 2)) >= NEAREST_SURE_EDGE;
}

/* Past one that may be a fold, only the rest of its shadow is in doubt. */
static void mark_beyond(const family *self, const line *edge, int way, bool is_sure) {
    const int depth = is_sure ? self->breadth : self->room->broad / 2;
    for (int along = 0; along < self->length; along++) {
        int across = across_at(self, edge, along) + way * self->reach;
        for (int left = depth; left > 0 && across >= 0 && across < self->breadth; left--) {
            uint8_t *marked = &self->room->zones.at[pixel_at(self, along, across)];
            *marked = (uint8_t)int_min(*marked, is_sure ? ZONE_BEYOND : ZONE_DOUBTFUL);
            across += way;
        }
    }
}

/* One such line or two, or any that is far in, may be a fold with more of the drawing past it. */
void families_mark_beyond(const family both[2]) {
    enum { SIDES = 4 };
    const line *edges[SIDES];
    int count = 0;
    for (int side = 0; side < SIDES; side++) {
        edges[side] = outermost_edge(&both[side / 2], side % 2 ? 1 : -1);
        count += is_far_out(&both[side / 2], edges[side]);
    }
    for (int side = 0; side < SIDES; side++) {
        if (edges[side]) {
            mark_beyond(&both[side / 2], edges[side], side % 2 ? 1 : -1,
                        count >= 3 && is_far_out(&both[side / 2], edges[side]));
        }
    }
}
