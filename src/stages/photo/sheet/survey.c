#include "stages/photo/sheet/survey.h"

enum { STROKE_DEPTH = 20 };

int color_tint(color a, color b) {
    enum { GRAIN = 16 };
    int least = INT32_MAX;
    int most = 1;
    for (int c = 0; c < CHANNELS; c++) {
        int ratio = (a.of[c] + GRAIN) * 1024 / (b.of[c] + GRAIN);
        least = int_min(least, ratio);
        most = int_max(most, ratio);
    }
    return (most - least) * 100 / most;
}

static int strongest(color self) {
    return int_max(self.of[RED], int_max(self.of[GREEN], self.of[BLUE]));
}

/* In per cent of the paper's. */
static color share_kept(const survey *self, color here) {
    color kept;
    for (int c = 0; c < CHANNELS; c++) {
        kept.of[c] = here.of[c] * 100 / (self->main.mean.of[c] + 1);
    }
    return kept;
}

/* In a negative a red or brown desk has the colour of the sky. And against a ground that lacks some
 * channel, even a dark desk would seem light. */
static bool can_judge_hue(const survey *self, color here) {
    return !self->room->is_negative &&
           !(self->room->is_coloured && strongest(here) * 5 < strongest(self->main.mean) * 3);
}

bool survey_is_cool(const survey *self, color here) {
    const color kept = share_kept(self, here);
    return can_judge_hue(self, here) &&
           kept.of[RED] * 6 <= int_max(kept.of[GREEN], kept.of[BLUE]) * 5 &&
           here.of[RED] * 11 <= int_max(here.of[GREEN], here.of[BLUE]) * 10;
}

bool survey_is_crayon(const survey *self, color here) {
    const color kept = share_kept(self, here);
    const bool is_yellow = kept.of[GREEN] >= 80 && kept.of[RED] * 9 <= kept.of[GREEN] * 10 &&
                           kept.of[BLUE] * 10 <= kept.of[GREEN] * 7;
    const bool is_grass =
        kept.of[GREEN] >= 50 && int_max(kept.of[RED], kept.of[BLUE]) * 3 <= kept.of[GREEN] * 2;
    return ((is_grass || brightness(kept) > 155) && survey_is_cool(self, here)) ||
           (is_yellow && can_judge_hue(self, here));
}

/* By how much its middle pixel is darker than the paper. */
static int depth_of(const survey *self, hl_point cell) {
    int pixel = pixel_of(self, cell);
    return self->room->paper[GREEN].at[pixel] - self->room->color[GREEN].at[pixel];
}

/* Its merit grows with its size, its whiteness, what is drawn on it, and its nearness to the
 * middle. */
region survey_take_region(survey *self, int first, cell_kind mark) {
    const plane kinds = self->kinds;
    region made = {.first = first,
                   .count = plane_flood(kinds, first, (uint8_t)mark, self->room->patch)};
    for (int i = 0; i < made.count; i++) {
        hl_point at = place_of(self, self->room->patch[i]);
        color here = color_at(self, at.x, at.y);
        int white = whiteness(here);
        int inward = int_min(int_min(at.x, kinds.w - at.x) * 16 / kinds.w,
                             int_min(at.y, kinds.h - at.y) * 16 / kinds.h);
        int depth = SDL_abs(depth_of(self, at));
        bool is_drawn = depth > STROKE_DEPTH;
        made.merit += white * white * (1 + inward) * (is_drawn ? 4 : 1);
        made.grain += 16 * int_min(depth, STROKE_DEPTH);
        made.bounds = box_around(made.bounds, (hl_box){at.x, at.y, 1, 1});
        for (int c = 0; c < CHANNELS; c++) {
            made.mean.of[c] += here.of[c];
        }
    }
    for (int c = 0; c < CHANNELS; c++) {
        made.mean.of[c] /= made.count;
    }
    made.grain /= made.count;
    made.sides = survey_sides_touched(self, made.bounds);
    return made;
}

int survey_sides_touched(const survey *self, hl_box cells) {
    return (cells.x == 0) + (cells.y == 0) + (cells.x + cells.w == self->kinds.w) +
           (cells.y + cells.h == self->kinds.h);
}

void survey_mark_region(survey *self, const region *taken, cell_kind kind) {
    for (int i = 0; i < taken->count; i++) {
        self->kinds.at[self->room->patch[i]] = (uint8_t)kind;
    }
}

void survey_find_near(survey *self, cell_kind kind, int reach) {
    for (int i = 0; i < plane_size(self->kinds); i++) {
        self->near.at[i] = self->kinds.at[i] == kind;
    }
    plane_spread_high(self->near, reach, self->room->spare);
}

hl_box survey_measure_extents(survey *self, plane cells) {
    const extent empty = {INT16_MAX, -1};
    for (int y = 0; y < cells.h; y++) {
        self->rows[y] = empty;
    }
    for (int x = 0; x < cells.w; x++) {
        self->columns[x] = empty;
    }
    hl_box bounds = {0};
    for (int i = 0; i < plane_size(cells); i++) {
        if (cells.at[i] == PAPER) {
            hl_point at = place_of(self, i);
            extent_widen(&self->rows[at.y], at.x);
            extent_widen(&self->columns[at.x], at.y);
            bounds = box_around(bounds, (hl_box){at.x, at.y, 1, 1});
        }
    }
    return bounds;
}

int survey_enclosure(const survey *self, int cell) {
    hl_point at = place_of(self, cell);
    return (self->rows[at.y].first < at.x && at.x < self->rows[at.y].last) +
           (self->columns[at.x].first < at.y && at.y < self->columns[at.x].last);
}

/* From the nearest paper in each of four directions, of which the nearer counts for more. */
void survey_guess_paper_under(survey *self, hl_point cell) {
    static const hl_point WAYS[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const hl_box whole = {0, 0, self->kinds.w, self->kinds.h};
    color sum = self->main.mean;
    int weights = 1;
    for (size_t way = 0; way < SDL_arraysize(WAYS); way++) {
        hl_point at = cell;
        int distance = 0;
        do {
            at = point_add(at, WAYS[way]);
            distance++;
        } while (box_holds(whole, at) && self->kinds.at[at.y * whole.w + at.x] != PAPER);
        int weight = box_holds(whole, at) ? (1 << 16) / distance : 0;
        for (int c = 0; c < CHANNELS; c++) {
            sum.of[c] += weight * plane_get(self->paper[c], at.x, at.y);
        }
        weights += weight;
    }
    for (int c = 0; c < CHANNELS; c++) {
        self->paper[c].at[cell.y * whole.w + cell.x] = (uint8_t)(sum.of[c] / weights);
    }
}
