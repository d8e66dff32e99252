/* Parts a photo into regions, and tells which are paper, which are paint and which are the desk. */
#include "stages/photo/sheet/survey.h"

/* In per cent. */
enum {
    EDGE_STEP = 11,      /* of brightness, from one side of a cell to the other */
    EDGE_TINT = 9,       /* of colour, over twice as far */
    SHADOW_TINT = 20,    /* by which a shadow may change the paper's colour */
    PAINT_TINT = 36,     /* no light changes it so much */
    DARKEST_SHADOW = 36, /* of the paper's brightness, behind a sharp edge */
    PAINT_LIGHT = 28,    /* and behind a soft one */
};

/* ---- Edges ---------------------------------------------------------------------------------- */

/* At the photo's edge a sliver of desk passes for a stroke, and would lead from the paper to the
 * desk by easy steps. So a cell there goes by the nearest that lies further in. */
static hl_point inner_place_of(const survey *self, int cell) {
    const plane kinds = self->kinds;
    const hl_point at = place_of(self, cell);
    int inset = margin_of(self);
    return (hl_point){int_clamp(at.x, inset, kinds.w - 1 - inset),
                      int_clamp(at.y, inset, kinds.h - 1 - inset)};
}

static bool is_edge_across(const survey *self, hl_point at, int dx, int dy) {
    int a = brightness(color_at(self, at.x - dx, at.y - dy));
    int b = brightness(color_at(self, at.x + dx, at.y + dy));
    return SDL_abs(a - b) * 100 > EDGE_STEP * (int_max(a, b) + 48) ||
           color_tint(color_at(self, at.x - 2 * dx, at.y - 2 * dy),
                      color_at(self, at.x + 2 * dx, at.y + 2 * dy)) > EDGE_TINT;
}

/* A region would leak out between two cells of its edge that only share a corner. */
static void seal_corners(plane kinds) {
    for (int y = 0; y + 1 < kinds.h; y++) {
        uint8_t *upper = &kinds.at[y * kinds.w];
        const uint8_t *lower = upper + kinds.w;
        for (int x = 0; x + 1 < kinds.w; x++) {
            if (upper[x] != upper[x + 1] && upper[x] == lower[x + 1] && upper[x + 1] == lower[x]) {
                upper[x] = upper[x + 1] = EDGE;
            }
        }
    }
}

void survey_find_edges(survey *self) {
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
    seal_corners(self->kinds);
    for (int i = 0; i < plane_size(self->kinds); i++) {
        hl_point at = inner_place_of(self, i);
        for (int c = 0; c < CHANNELS; c++) {
            self->paper[c].at[i] = (uint8_t)plane_get(self->paper[c], at.x, at.y);
        }
    }
}

/* ---- What each region is -------------------------------------------------------------------- */

/* Of the region that was last taken. */
static bool is_enclosed(const survey *self, const region *taken, int ways) {
    int enclosed = 0;
    for (int i = 0; i < taken->count; i++) {
        enclosed += survey_enclosure(self, self->room->patch[i]) >= ways;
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

/* Returns the next best. */
static region find_likeliest_region(survey *self) {
    region second = {0};
    for (int i = 0; i < plane_size(self->kinds); i++) {
        if (self->kinds.at[i] == EVEN) {
            const region found = survey_take_region(self, i, SEEN);
            const region lesser = found.merit >= self->main.merit ? self->main : found;
            self->main = found.merit >= self->main.merit ? found : self->main;
            second = lesser.merit >= second.merit ? lesser : second;
        }
    }
    return second;
}

/* Paint may cover more of a sheet than it leaves bare. Unlike coloured paper on a white desk, it
 * has no straight edges. */
static bool is_painted_on(survey *self, const region *bare) {
    if (!box_holds(bare->bounds, box_center(self->main.bounds)) ||
        whiteness(bare->mean) * 5 < whiteness(self->main.mean) * 6 ||
        color_tint(bare->mean, self->main.mean) <= SHADOW_TINT) {
        return false;
    }
    const region paint = survey_take_region(self, self->main.first, PAPER);
    survey_measure_extents(self, self->kinds);
    survey_mark_region(self, &paint, SEEN);
    return survey_is_hand_drawn(self);
}

/* The fine tip of a filled shape may join it to the paper, so what is plainly paint is let go. */
static void find_main_region(survey *self) {
    const region second = find_likeliest_region(self);
    self->main = is_painted_on(self, &second) ? second : self->main;
    int count = self->main.count ? survey_take_region(self, self->main.first, PAPER).count : 0;
    for (int i = 0; i < count; i++) {
        hl_point at = place_of(self, self->room->patch[i]);
        color here = color_at(self, at.x, at.y);
        if (color_tint(here, self->main.mean) > PAINT_TINT ||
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
        color_tint(other->mean, main->mean) > SHADOW_TINT) {
        return false;
    }
    if (is_enclosed(self, other, 2)) {
        return other->count * 3 > plane_size(self->kinds);
    }
    return is_near(self, other) || (light >= 80 && other->count * 5 >= main->count);
}

/* Paper curls, so a little of the desk may lie between two corners of the sheet. */
static bool is_filled_shape(const survey *self, const region *other) {
    if (other->sides > 0 && color_tint(other->mean, self->main.mean) <= PAINT_TINT) {
        return false;
    }
    return is_enclosed(self, other, 1);
}

/* A piece of a hard shadow that a drawn shape has cut off has the very colour of the rest. */
static bool is_like_paper_nearby(const survey *self, const region *other) {
    enum { REACH = 70, STRIDE = 3, ENOUGH = 20, TINT = 7, LIGHT = 12 };
    const hl_box area = hl_box_intersection(hl_box_grown(other->bounds, REACH),
                                            (hl_box){0, 0, self->kinds.w, self->kinds.h});
    const int light = brightness(other->mean);
    int alike = 0;
    for (int i = 0; i < area.w * area.h && alike < ENOUGH; i += STRIDE) {
        const hl_point at = {area.x + i % area.w, area.y + i / area.w};
        const color here = color_at(self, at.x, at.y);
        alike += plane_get(self->kinds, at.x, at.y) == PAPER &&
                 SDL_abs(brightness(here) - light) * 100 <= LIGHT * light &&
                 color_tint(here, other->mean) <= TINT;
    }
    return alike == ENOUGH;
}

static void find_more_paper(survey *self) {
    survey_measure_extents(self, self->kinds);
    survey_find_near(self, PAPER, 3 * EDGE_WIDTH);
    for (int i = 0; i < plane_size(self->kinds); i++) {
        if (self->kinds.at[i] == SEEN) {
            region other = survey_take_region(self, i, UNSURE);
            survey_mark_region(self, &other,
                               self->main.count && is_paper_too(self, &other) ? PAPER : UNSURE);
        }
    }
}

void survey_sort_regions(survey *self) {
    find_main_region(self);
    find_more_paper(self);
    survey_measure_extents(self, self->kinds);
    for (int i = 0; i < plane_size(self->kinds); i++) {
        if (self->kinds.at[i] == UNSURE) {
            region other = survey_take_region(self, i, DESK);
            if (self->room->has_cloth || is_filled_shape(self, &other)) {
                survey_mark_region(self, &other,
                                   is_like_paper_nearby(self, &other) ? PAPER : FILLED);
            }
        }
    }
}

/* ---- What each edge is ---------------------------------------------------------------------- */

static void give_edges_to(survey *self, cell_kind kind) {
    survey_find_near(self, kind, EDGE_WIDTH + 1);
    for (int i = 0; i < plane_size(self->kinds); i++) {
        bool is_taken = self->kinds.at[i] == EDGE && self->near.at[i];
        self->kinds.at[i] = is_taken ? (uint8_t)kind : self->kinds.at[i];
    }
}

static bool is_on_sheet(const survey *self, int cell) {
    return self->room->has_cloth || survey_enclosure(self, cell) > 0;
}

/* Something rough, such as crayon or a carpet, is all edges. */
void survey_sort_edges(survey *self) {
    give_edges_to(self, DESK);
    survey_find_near(self, PAPER, EDGE_WIDTH);
    for (int i = 0; i < plane_size(self->kinds); i++) {
        if (self->kinds.at[i] == EDGE && !self->near.at[i]) {
            self->kinds.at[i] = is_on_sheet(self, i) ? FILLED : DESK;
        }
    }
    give_edges_to(self, FILLED);
    for (int i = 0; i < plane_size(self->kinds); i++) {
        if (self->kinds.at[i] == EDGE) {
            self->kinds.at[i] = is_on_sheet(self, i) ? SEAM : DESK;
        }
    }
}
