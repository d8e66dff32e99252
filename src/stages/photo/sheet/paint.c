/* Where colours lie side by side, each is the lighter in some channel, so between them they make
 * up something that passes for paper, or for the desk. This finds the paint that was missed so. */
#include "stages/photo/sheet/survey.h"

enum { PAINT_TINT = 26 }; /* in per cent; more than a shadow's */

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

/* `near` becomes whether the photo shows a colour there, over more than a stroke's width. `rows`
 * and `columns` become those of the paper that is bare. */
static void find_broad_colour(survey *self) {
    const plane coloured = self->near;
    const plane bare = {self->room->scratch.at, coloured.w, coloured.h};
    for (int i = 0; i < plane_size(coloured); i++) {
        const color here = seen_at(self->room, pixel_of(self, place_of(self, i)));
        coloured.at[i] = color_tint(here, self->main.mean) > PAINT_TINT ? COLOURED : PLAIN;
        bare.at[i] = coloured.at[i] ? FILLED : self->kinds.at[i];
    }
    survey_measure_extents(self, bare);
    /* Slits between the colours are closed, and then strokes go. */
    const int reach = self->room->broad / self->step;
    plane_spread_high(coloured, 1, self->room->spare);
    plane_spread_low(coloured, reach + 1, self->room->spare);
    plane_spread_high(coloured, reach, self->room->spare);
}

/* A shadow may have a colour too, so it must join known paint, and have bare paper all around. */
static void fill_rest_of_shapes(survey *self) {
    const plane missed = self->near;
    find_broad_colour(self);
    for (int i = 0; i < plane_size(missed); i++) {
        if (missed.at[i] == COLOURED && self->kinds.at[i] == FILLED) {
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
