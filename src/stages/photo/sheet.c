/* Finds the sheet. With its strokes gone, a photo falls into regions of even colour: paper in the
 * light, paper in a sharp shadow, filled shapes, and the desk. The work is done on small cells. */
#include "stages/photo/darkroom.h"

#include "base/box.h"

#include <SDL.h>

enum {
    CELLS_ACROSS = 280,
    STROKE_DEPTH = 20,
    EDGE_WIDTH = 3, /* in cells */
    /* The rest are in per cent. */
    EDGE_STEP = 11,      /* of brightness, from one side of a cell to the other */
    EDGE_TINT = 9,       /* of colour, over twice as far */
    SHADOW_TINT = 20,    /* by which a shadow may change the paper's colour */
    PAINT_TINT = 36,     /* no light changes it so much */
    DARKEST_SHADOW = 36, /* of the paper's brightness, behind a sharp edge */
    PAINT_LIGHT = 28,    /* and behind a soft one */
};

typedef enum cell_kind { EDGE, EVEN, SEEN, PAPER, UNSURE, FILLED, DESK, SEAM } cell_kind;

typedef struct color {
    int of[CHANNELS];
} color;

/* The first and the last cell of paper in a row or a column. */
typedef struct extent {
    int first, last;
} extent;

typedef struct region {
    int first, count;
    color mean;
    hl_box bounds;
    int grain; /* in sixteenths of a level */
    int sides; /* of the photo that it touches */
    int64_t merit;
} region;

typedef struct survey {
    darkroom *room;
    int step; /* a cell's side */
    plane kinds, near, paper[CHANNELS];
    extent *rows, *columns;
    region main;
} survey;

/* ---- Colours -------------------------------------------------------------------------------- */

static int brightness(color self) {
    return self.of[RED] + self.of[GREEN] + self.of[BLUE] + 1;
}

/* By how many per cent they differ, if they are made equally bright. */
static int tint_between(color a, color b) {
    enum { GRAIN = 16 };
    int least = INT32_MAX;
    int most = 0;
    for (int c = 0; c < CHANNELS; c++) {
        int ratio = (a.of[c] + GRAIN) * 1024 / (b.of[c] + GRAIN);
        least = int_min(least, ratio);
        most = int_max(most, ratio);
    }
    return (most - least) * 100 / most;
}

static color color_at(const survey *self, int x, int y) {
    return (color){{plane_get(self->paper[0], x, y), plane_get(self->paper[1], x, y),
                    plane_get(self->paper[2], x, y)}};
}

static hl_point place_of(const survey *self, int cell) {
    return (hl_point){cell % self->kinds.w, cell / self->kinds.w};
}

/* The pixel in its middle. */
static int pixel_of(const survey *self, hl_point cell) {
    const darkroom *room = self->room;
    return int_min(cell.y * self->step + self->step / 2, room->h - 1) * room->w +
           int_min(cell.x * self->step + self->step / 2, room->w - 1);
}

/* At the photo's edge a sliver of desk passes for a stroke, and would lead from the paper to the
 * desk by easy steps. So a cell there goes by the nearest that lies further in. */
static hl_point inner_place_of(const survey *self, int cell) {
    const plane kinds = self->kinds;
    const hl_point at = place_of(self, cell);
    int inset = int_min(self->room->broad / self->step + 4, int_min(kinds.w, kinds.h) / 4);
    return (hl_point){int_clamp(at.x, inset, kinds.w - 1 - inset),
                      int_clamp(at.y, inset, kinds.h - 1 - inset)};
}

/* ---- Regions -------------------------------------------------------------------------------- */

static bool is_edge_across(const survey *self, hl_point at, int dx, int dy) {
    int a = brightness(color_at(self, at.x - dx, at.y - dy));
    int b = brightness(color_at(self, at.x + dx, at.y + dy));
    return SDL_abs(a - b) * 100 > EDGE_STEP * (int_max(a, b) + 48) ||
           tint_between(color_at(self, at.x - 2 * dx, at.y - 2 * dy),
                        color_at(self, at.x + 2 * dx, at.y + 2 * dy)) > EDGE_TINT;
}

static void find_edges(survey *self) {
    for (int i = 0; i < plane_size(self->kinds); i++) {
        int pixel = pixel_of(self, place_of(self, i));
        for (int c = 0; c < CHANNELS; c++) {
            self->paper[c].at[i] = self->room->paper[c].at[pixel];
        }
    }
    for (int i = 0; i < plane_size(self->kinds); i++) {
        hl_point at = inner_place_of(self, i);
        bool is_edge = is_edge_across(self, at, 1, 0) || is_edge_across(self, at, 0, 1);
        self->kinds.at[i] = is_edge ? EDGE : EVEN;
    }
    for (int i = 0; i < plane_size(self->kinds); i++) {
        hl_point at = inner_place_of(self, i);
        for (int c = 0; c < CHANNELS; c++) {
            self->paper[c].at[i] = (uint8_t)plane_get(self->paper[c], at.x, at.y);
        }
    }
}

/* By how much its middle pixel is darker than the paper. */
static int depth_of(const survey *self, hl_point cell) {
    int pixel = pixel_of(self, cell);
    return self->room->paper[GREEN].at[pixel] - self->room->color[GREEN].at[pixel];
}

/* Marks the region, and leaves its cells in the darkroom's patch. Its merit as the sheet grows with
 * its size, its whiteness, what is drawn on it, and its nearness to the middle. */
static region take_region(survey *self, int first, cell_kind mark) {
    const plane kinds = self->kinds;
    region made = {.first = first,
                   .count = plane_flood(kinds, first, (uint8_t)mark, self->room->patch)};
    for (int i = 0; i < made.count; i++) {
        hl_point at = place_of(self, self->room->patch[i]);
        color here = color_at(self, at.x, at.y);
        int white = int_min(here.of[RED], int_min(here.of[GREEN], here.of[BLUE]));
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
    const hl_box bounds = made.bounds;
    made.sides = (bounds.x == 0) + (bounds.y == 0) + (bounds.x + bounds.w == kinds.w) +
                 (bounds.y + bounds.h == kinds.h);
    return made;
}

/* ---- Where the paper is --------------------------------------------------------------------- */

/* `near` becomes whether a cell of that kind is within reach. */
static void find_near(survey *self, cell_kind kind, int reach) {
    for (int i = 0; i < plane_size(self->kinds); i++) {
        self->near.at[i] = self->kinds.at[i] == kind;
    }
    plane_spread_high(self->near, reach, self->room->spare);
}

static void widen(extent *self, int place) {
    *self = (extent){int_min(self->first, place), int_max(self->last, place)};
}

static void measure_extents(survey *self) {
    for (int i = 0; i < self->kinds.h + self->kinds.w; i++) {
        self->rows[i] = (extent){INT32_MAX, -1};
    }
    for (int i = 0; i < plane_size(self->kinds); i++) {
        if (self->kinds.at[i] == PAPER) {
            hl_point at = place_of(self, i);
            widen(&self->rows[at.y], at.x);
            widen(&self->columns[at.x], at.y);
        }
    }
}

/* 1 for paper to its left and right, and 1 more for paper above and below. */
static int enclosure_of(const survey *self, int cell) {
    hl_point at = place_of(self, cell);
    return (self->rows[at.y].first < at.x && at.x < self->rows[at.y].last) +
           (self->columns[at.x].first < at.y && at.y < self->columns[at.x].last);
}

/* Of the region that was last taken. */
static bool is_enclosed(const survey *self, const region *taken, int ways) {
    int enclosed = 0;
    for (int i = 0; i < taken->count; i++) {
        enclosed += enclosure_of(self, self->room->patch[i]) >= ways;
    }
    return enclosed * 5 >= taken->count * 4;
}

static bool is_near(const survey *self, const region *taken) {
    for (int i = 0; i < taken->count; i++) {
        if (self->near.at[self->room->patch[i]]) {
            return true;
        }
    }
    return false;
}

static void mark_region(survey *self, const region *taken, cell_kind kind) {
    for (int i = 0; i < taken->count; i++) {
        self->kinds.at[self->room->patch[i]] = (uint8_t)kind;
    }
}

/* ---- What each region is -------------------------------------------------------------------- */

/* The fine tip of a filled shape may join it to the paper, so what is plainly paint is let go. */
static void find_main_region(survey *self) {
    for (int i = 0; i < plane_size(self->kinds); i++) {
        if (self->kinds.at[i] == EVEN) {
            region found = take_region(self, i, SEEN);
            self->main = found.merit >= self->main.merit ? found : self->main;
        }
    }
    int count = self->main.count ? take_region(self, self->main.first, PAPER).count : 0;
    for (int i = 0; i < count; i++) {
        hl_point at = place_of(self, self->room->patch[i]);
        color here = color_at(self, at.x, at.y);
        if (tint_between(here, self->main.mean) > PAINT_TINT ||
            brightness(here) * 100 < brightness(self->main.mean) * PAINT_LIGHT) {
            self->kinds.at[self->room->patch[i]] = SEEN;
        }
    }
}

/* Whether it is more of the same sheet, in another light or beyond a broad stroke. */
static bool is_paper_too(const survey *self, const region *other) {
    const region *main = &self->main;
    int light = brightness(other->mean) * 100 / brightness(main->mean);
    bool lies_around = main->sides <= 1 && other->sides > 2 * main->sides;
    bool is_rougher = other->grain > main->grain * 3 / 2 + 16;
    bool is_scrap = other->count * 50 < plane_size(self->kinds);
    if (lies_around || is_rougher || is_scrap || light < DARKEST_SHADOW ||
        tint_between(other->mean, main->mean) > SHADOW_TINT) {
        return false;
    }
    if (is_enclosed(self, other, 2)) {
        return other->count * 3 > plane_size(self->kinds);
    }
    return is_near(self, other) || (light >= 80 && other->count * 5 >= main->count);
}

/* Paper curls, so a little of the desk may lie between two corners of the sheet. */
static bool is_filled_shape(const survey *self, const region *other) {
    if (other->sides > 0 && tint_between(other->mean, self->main.mean) <= PAINT_TINT) {
        return false;
    }
    return is_enclosed(self, other, 1);
}

static void sort_regions(survey *self) {
    measure_extents(self);
    find_near(self, PAPER, 3 * EDGE_WIDTH);
    for (int i = 0; i < plane_size(self->kinds); i++) {
        if (self->kinds.at[i] == SEEN) {
            region other = take_region(self, i, UNSURE);
            mark_region(self, &other,
                        self->main.count && is_paper_too(self, &other) ? PAPER : UNSURE);
        }
    }
    measure_extents(self);
    for (int i = 0; i < plane_size(self->kinds); i++) {
        if (self->kinds.at[i] == UNSURE) {
            region other = take_region(self, i, DESK);
            mark_region(self, &other, is_filled_shape(self, &other) ? FILLED : DESK);
        }
    }
}

/* The sky's blue, the grass's green or the sun's yellow, and light enough to lie on paper. */
static bool is_crayon(const survey *self, int cell) {
    const hl_point at = place_of(self, cell);
    const color here = color_at(self, at.x, at.y);
    int kept[CHANNELS];
    for (int c = 0; c < CHANNELS; c++) {
        kept[c] = here.of[c] * 100 / (self->main.mean.of[c] + 1);
    }
    bool is_cool = kept[RED] * 6 <= int_max(kept[GREEN], kept[BLUE]) * 5 &&
                   here.of[RED] * 11 <= int_max(here.of[GREEN], here.of[BLUE]) * 10;
    return (kept[RED] + kept[GREEN] + kept[BLUE] >= 155 && is_cool) ||
           (kept[GREEN] >= 80 && kept[RED] * 9 <= kept[GREEN] * 10 &&
            kept[BLUE] * 10 <= kept[GREEN] * 7);
}

/* Children colour up to the sheet's edge. Such a band lies along one side of the paper, or in a
 * corner, where a cloth of that colour would lie around it. */
static bool is_band(const survey *self, const region *other) {
    const hl_box paper = self->main.bounds;
    const hl_box band = other->bounds;
    const hl_box shared = hl_box_intersection(band, paper);
    bool is_long = band.w * 2 > paper.w || band.h * 2 > paper.h;
    return other->count * 100 >= plane_size(self->kinds) && !box_holds(band, box_center(paper)) &&
           other->count < self->main.count &&
           (is_long ? hl_boxes_overlap(band, hl_box_grown(paper, 3 * EDGE_WIDTH))
                    : shared.w * shared.h * 5 >= band.w * band.h * 4);
}

static void find_bands(survey *self) {
    plane_copy(self->near, self->kinds);
    for (int i = 0; i < plane_size(self->kinds); i++) {
        bool is_open = self->kinds.at[i] == DESK || self->kinds.at[i] == EDGE;
        self->kinds.at[i] = is_open && is_crayon(self, i) ? UNSURE : self->kinds.at[i];
    }
    for (int i = 0; i < plane_size(self->kinds); i++) {
        if (self->kinds.at[i] == UNSURE) {
            region other = take_region(self, i, FILLED);
            for (int k = is_band(self, &other) ? other.count : 0; k < other.count; k++) {
                self->kinds.at[self->room->patch[k]] = self->near.at[self->room->patch[k]];
            }
        }
    }
}

static void give_edges_to(survey *self, cell_kind kind) {
    find_near(self, kind, EDGE_WIDTH + 1);
    for (int i = 0; i < plane_size(self->kinds); i++) {
        bool is_taken = self->kinds.at[i] == EDGE && self->near.at[i];
        self->kinds.at[i] = is_taken ? (uint8_t)kind : self->kinds.at[i];
    }
}

/* Something rough, such as crayon or a carpet, is all edges. */
static void sort_edges(survey *self) {
    give_edges_to(self, DESK);
    find_near(self, PAPER, EDGE_WIDTH);
    for (int i = 0; i < plane_size(self->kinds); i++) {
        if (self->kinds.at[i] == EDGE && !self->near.at[i]) {
            self->kinds.at[i] = enclosure_of(self, i) > 0 ? FILLED : DESK;
        }
    }
    give_edges_to(self, FILLED);
    for (int i = 0; i < plane_size(self->kinds); i++) {
        if (self->kinds.at[i] == EDGE) {
            self->kinds.at[i] = enclosure_of(self, i) > 0 ? SEAM : DESK;
        }
    }
}

/* ---- What follows from that ----------------------------------------------------------------- */

/* From the nearest paper in each of four directions, of which the nearer counts for more. */
static void guess_paper_under(survey *self, hl_point cell) {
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

/* `near` becomes whether a cell is in the rim. */
static void find_rim(survey *self) {
    const plane kinds = self->kinds;
    for (int i = 0; i < plane_size(kinds); i++) {
        hl_point at = place_of(self, i);
        self->near.at[i] = kinds.at[i] == DESK || kinds.at[i] == SEAM || at.x == 0 || at.y == 0 ||
                           at.x == kinds.w - 1 || at.y == kinds.h - 1;
    }
    plane_spread_high(self->near, self->room->broad / self->step + 2, self->room->spare);
}

static void hand_over(const survey *self) {
    darkroom *room = self->room;
    for (int y = 0; y < room->h; y++) {
        for (int x = 0; x < room->w; x++) {
            int cell = y / self->step * self->kinds.w + x / self->step;
            int i = y * room->w + x;
            room->zones.at[i] = self->kinds.at[cell] == DESK     ? ZONE_DESK
                                : self->near.at[cell]            ? ZONE_DOUBTFUL
                                : self->kinds.at[cell] == FILLED ? ZONE_FILLED
                                                                 : ZONE_SHEET;
            for (int c = 0; self->kinds.at[cell] == FILLED && c < CHANNELS; c++) {
                room->paper[c].at[i] = SDL_max(room->paper[c].at[i], self->paper[c].at[cell]);
            }
        }
    }
}

static void survey_sheet(survey *self) {
    find_edges(self);
    find_main_region(self);
    sort_regions(self);
    find_bands(self);
    sort_edges(self);
    for (int i = 0; i < plane_size(self->kinds); i++) {
        if (self->kinds.at[i] == FILLED) {
            guess_paper_under(self, place_of(self, i));
        }
    }
    find_rim(self);
    hand_over(self);
}

bool darkroom_find_sheet(darkroom *self) {
    int step = int_max(int_sqrt((int64_t)self->w * self->h) / CELLS_ACROSS, 2);
    int w = (self->w + step - 1) / step;
    int h = (self->h + step - 1) / step;
    uint8_t *cells = SDL_calloc((size_t)w * (size_t)h, 2 + CHANNELS);
    extent *extents = SDL_calloc((size_t)w + (size_t)h, sizeof *extents);
    bool has_room = cells && extents;
    if (has_room) {
        survey work = {self,
                       step,
                       {cells, w, h},
                       {cells + w * h, w, h},
                       .rows = extents,
                       .columns = extents + h};
        for (int c = 0; c < CHANNELS; c++) {
            work.paper[c] = (plane){cells + (2 + c) * w * h, w, h};
        }
        survey_sheet(&work);
    }
    SDL_free(cells);
    SDL_free(extents);
    return has_room;
}
