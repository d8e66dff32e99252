/* Finds the sheet, and tells the darkroom where it is and how its paper looks under any paint. */
#include "stages/photo/sheet/survey.h"

enum { CELLS_ACROSS = 280 };

enum { INSIDE, BY_SEAM, BY_DESK };

/* `near` becomes what a cell is beside. The photo's edge counts as the desk. */
static void find_rim(survey *self) {
    const plane kinds = self->kinds;
    for (int i = 0; i < plane_size(kinds); i++) {
        hl_point at = place_of(self, i);
        const bool is_desk = kinds.at[i] == DESK || at.x == 0 || at.y == 0 || at.x == kinds.w - 1 ||
                             at.y == kinds.h - 1;
        self->near.at[i] = is_desk ? BY_DESK : kinds.at[i] == SEAM ? BY_SEAM : INSIDE;
    }
    plane_spread_high(self->near, self->room->broad / self->step + 2, self->room->spare);
}

/* A dense scribble is full of seams, but is darker than a shadow's edge could make it seem. */
static bool is_deep(const survey *self, int cell) {
    const hl_point at = place_of(self, cell);
    return brightness(seen_at(self->room, pixel_of(self, at))) * 5 <
           brightness(color_at(self, at.x, at.y)) * 2;
}

static zone zone_of(const survey *self, int cell) {
    if (self->kinds.at[cell] == DESK) {
        return ZONE_DESK;
    }
    if (self->near.at[cell] == BY_DESK ||
        (self->near.at[cell] == BY_SEAM && !is_deep(self, cell))) {
        return ZONE_DOUBTFUL;
    }
    return self->kinds.at[cell] == FILLED ? ZONE_FILLED : ZONE_SHEET;
}

/* From the cells to their pixels. */
static void hand_over(const survey *self) {
    darkroom *room = self->room;
    for (int y = 0; y < room->h; y++) {
        for (int x = 0; x < room->w; x++) {
            int cell = y / self->step * self->kinds.w + x / self->step;
            int i = y * room->w + x;
            room->zones.at[i] = (uint8_t)zone_of(self, cell);
            for (int c = 0; self->kinds.at[cell] == FILLED && c < CHANNELS; c++) {
                room->paper[c].at[i] = SDL_max(room->paper[c].at[i], self->paper[c].at[cell]);
            }
        }
    }
}

static void survey_sheet(survey *self) {
    survey_find_edges(self);
    survey_find_cloth(self);
    survey_sort_regions(self);
    if (!self->room->has_cloth) {
        survey_find_bands(self);
    }
    survey_sort_edges(self);
    survey_find_slivers(self);
    survey_find_missed_paint(self);
    for (int i = 0; i < plane_size(self->kinds); i++) {
        if (self->kinds.at[i] == FILLED) {
            survey_guess_paper_under(self, place_of(self, i));
        }
    }
    find_rim(self);
    hand_over(self);
    if (!self->room->is_coloured && !self->room->is_negative) {
        survey_find_coloured_ground(self);
    }
}

bool darkroom_find_sheet(darkroom *self) {
    int step = int_max(int_sqrt((int64_t)self->w * self->h) / CELLS_ACROSS, 2);
    int w = (self->w + step - 1) / step;
    int h = (self->h + step - 1) / step;
    uint8_t *cells = SDL_calloc((size_t)w * (size_t)h, 2 + CHANNELS);
    extent *extents = SDL_calloc((size_t)w + (size_t)h, sizeof *extents);
    bool has_room = cells && extents;
    if (has_room) {
        survey work = {.room = self,
                       .step = step,
                       .kinds = {cells, w, h},
                       .near = {cells + w * h, w, h},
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
