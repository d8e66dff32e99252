#include "stages/photo/sheet/survey.h"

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

void survey_find_bands(survey *self) {
    plane_copy(self->near, self->kinds);
    for (int i = 0; i < plane_size(self->kinds); i++) {
        bool is_open = self->kinds.at[i] == DESK || self->kinds.at[i] == EDGE;
        self->kinds.at[i] = is_open && is_crayon(self, i) ? UNSURE : self->kinds.at[i];
    }
    for (int i = 0; i < plane_size(self->kinds); i++) {
        if (self->kinds.at[i] == UNSURE) {
            region other = survey_take_region(self, i, FILLED);
            for (int k = is_band(self, &other) ? other.count : 0; k < other.count; k++) {
                self->kinds.at[self->room->patch[k]] = self->near.at[self->room->patch[k]];
            }
        }
    }
}
