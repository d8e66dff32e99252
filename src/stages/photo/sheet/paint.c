/* Where colours lie side by side, each is the lighter in some channel, so between them they make
 * up something that passes for paper, or for the desk. This finds the paint that was missed so. */
#include "stages/photo/sheet/survey.h"

/* In per cent. */
enum {
    PAINT_TINT = 26, /* more than a shadow's */
    PASTEL_TINT = 12,
    PASTEL_LIGHT = 88, /* of the paper's, in its best channel */
};

enum { PLAIN, COLOURED, JOINED };

/* The desk comes in from the photo's edge. */
static void fill_islands(survey *self) {
    const plane unseen = self->near;
    plane_copy(unseen, self->kinds);
    for (int i = 0; i < plane_size(unseen); i++) {
        if (unseen.at[i] == DESK) {
            const region island = {.count = plane_flood(unseen, i, SEEN, self->room->patch)};
            const hl_box bounds = plane_bounds(unseen, self->room->patch, island.count);
            if (survey_sides_touched(self, bounds) == 0) {
                survey_mark_region(self, &island, FILLED);
            }
        }
    }
}

static color seen_in(const survey *self, int cell) {
    return seen_at(self->room, pixel_of(self, place_of(self, cell)));
}

/* It leaves some channel as light as the paper, and no shadow does. */
static bool is_pastel(const survey *self, color here) {
    const color paper = self->main.mean;
    bool is_light = false;
    for (int c = 0; c < CHANNELS; c++) {
        is_light |= here.of[c] * 100 >= paper.of[c] * PASTEL_LIGHT;
    }
    return is_light && color_tint(here, paper) > PASTEL_TINT && !self->room->is_negative &&
           !self->room->is_coloured;
}

/* `near` becomes whether the photo shows a colour there, over more than a stroke's width. `rows`
 * and `columns` become those of the paper that is bare. */
static void find_broad_colour(survey *self) {
    const plane coloured = self->near;
    const plane bare = {self->room->scratch.at, coloured.w, coloured.h};
    for (int i = 0; i < plane_size(coloured); i++) {
        const color here = seen_in(self, i);
        const bool is_paint =
            color_tint(here, self->main.mean) > PAINT_TINT || is_pastel(self, here);
        coloured.at[i] = is_paint ? COLOURED : PLAIN;
        bare.at[i] = coloured.at[i] ? FILLED : self->kinds.at[i];
    }
    survey_measure_extents(self, bare);
    /* Slits between the colours are closed, and then strokes go. */
    const int reach = self->room->broad / self->step;
    plane_spread_high(coloured, 1, self->room->spare);
    plane_spread_low(coloured, reach + 1, self->room->spare);
    plane_spread_high(coloured, reach, self->room->spare);
}

/* A shadow may have a colour too, so it must join known paint or a pastel, and have bare paper all
 * around. */
static void fill_rest_of_shapes(survey *self) {
    const plane missed = self->near;
    find_broad_colour(self);
    for (int i = 0; i < plane_size(missed); i++) {
        if (missed.at[i] == COLOURED &&
            (self->kinds.at[i] == FILLED || is_pastel(self, seen_in(self, i)))) {
            plane_flood(missed, i, JOINED, self->room->patch);
        }
    }
    for (int i = 0; i < plane_size(missed); i++) {
        missed.at[i] = missed.at[i] == JOINED && self->kinds.at[i] != FILLED;
    }
    /* The paper beside it has taken some of its colour. */
    plane_spread_high(missed, EDGE_WIDTH, self->room->spare);
    for (int i = 0; i < plane_size(missed); i++) {
        if (missed.at[i] && self->kinds.at[i] != DESK && survey_enclosure(self, i) == 2) {
            self->kinds.at[i] = FILLED;
        }
    }
}

void survey_find_missed_paint(survey *self) {
    fill_islands(self);
    fill_rest_of_shapes(self);
}
