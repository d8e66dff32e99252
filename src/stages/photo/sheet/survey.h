/* A photo as small cells, while its sheet is found. With its strokes gone, it falls into regions of
 * even colour: paper in the light, paper in a sharp shadow, filled shapes, and the desk. */
#ifndef STAGES_PHOTO_SHEET_SURVEY_H
#define STAGES_PHOTO_SHEET_SURVEY_H

#include "base/box.h"
#include "stages/photo/darkroom.h"

#include <SDL.h>

enum { EDGE_WIDTH = 3 }; /* in cells */

typedef enum cell_kind {
    /* What a cell may be on the way. */
    EDGE, /* between two regions */
    EVEN,
    SEEN,   /* even, and its region has been measured */
    UNSURE, /* even, and not paper */
    /* What it is in the end. */
    PAPER,
    FILLED, /* with paint */
    DESK,
    SEAM, /* an edge within the sheet, such as a shadow's */
} cell_kind;

typedef struct color {
    int of[CHANNELS];
} color;

/* The first and the last cell of paper in a row or a column. */
typedef struct extent {
    int first, last;
} extent;

typedef struct region {
    int first, count; /* of its cells */
    color mean;
    hl_box bounds;
    int grain;     /* in sixteenths of a level */
    int sides;     /* of the photo that it touches */
    int64_t merit; /* as the sheet */
} region;

typedef struct survey {
    darkroom *room;
    int step; /* a cell's side */
    plane kinds;
    plane near;            /* scratch */
    plane paper[CHANNELS]; /* the darkroom's, for each cell */
    extent *rows, *columns;
    region main; /* the likeliest to be paper */
} survey;

/* ---- The steps, in their order -------------------------------------------------------------- */

/* In regions.c. Each cell becomes EDGE or EVEN. */
void survey_find_edges(survey *self);

/* In cloth.c. A patterned one that lies around the sheet becomes DESK. */
void survey_find_cloth(survey *self);

/* In regions.c. Finds `main`, and what is EVEN becomes PAPER, FILLED or DESK. */
void survey_sort_regions(survey *self);

/* In bands.c, if there is no cloth. What is coloured in up to the sheet's edge becomes FILLED. */
void survey_find_bands(survey *self);

/* In regions.c. What is EDGE becomes FILLED, DESK or SEAM. */
void survey_sort_edges(survey *self);

/* In slivers.c. A thin strip of desk along the photo's edge becomes DESK. */
void survey_find_slivers(survey *self);

/* In paint.c. Paint that has passed for paper or for the desk becomes FILLED. */
void survey_find_missed_paint(survey *self);

/* In ground.c, once the darkroom has been told all that, since it spoils the survey. */
void survey_find_coloured_ground(survey *self);

/* ---- What they share ------------------------------------------------------------------------ */

/* In bands.c. Whether the outline of `main`, by `rows` and `columns`, is too bent to be a cut one.
 */
bool survey_is_hand_drawn(const survey *self);

/* By how many per cent they differ, if they are made equally bright. */
int color_tint(color a, color b);

/* Blue or green, however dark. */
bool survey_is_cool(const survey *self, color here);

/* The sky's blue, the grass's green or the sun's yellow, and light enough to lie on paper. */
bool survey_is_crayon(const survey *self, color here);

/* Marks the region, and leaves its cells in the darkroom's `patch`. */
region survey_take_region(survey *self, int first, cell_kind mark);

/* Of the photo's four. */
int survey_sides_touched(const survey *self, hl_box cells);

/* The one that was last taken. */
void survey_mark_region(survey *self, const region *taken, cell_kind kind);

/* `near` becomes whether a cell of that kind is within reach. */
void survey_find_near(survey *self, cell_kind kind, int reach);

/* Finds `rows` and `columns` of what is PAPER in those cells, and returns its bounds. */
hl_box survey_measure_extents(survey *self, plane cells);

/* Sets its `paper` from the PAPER around it. */
void survey_guess_paper_under(survey *self, hl_point cell);

/* 1 for paper to its left and right, and 1 more for paper above and below. */
int survey_enclosure(const survey *self, int cell);

static inline bool extent_is_empty(extent self) {
    return self.last < self.first;
}

/* `way` is -1 for the first, and 1 for the last. */
static inline int extent_end(extent self, int way) {
    return way < 0 ? self.first : self.last;
}

static inline void extent_widen(extent *self, int place) {
    *self = (extent){int_min(self->first, place), int_max(self->last, place)};
}

static inline int brightness(color self) {
    return self.of[RED] + self.of[GREEN] + self.of[BLUE] + 1;
}

static inline int whiteness(color self) {
    return int_min(self.of[RED], int_min(self.of[GREEN], self.of[BLUE]));
}

static inline color color_at(const survey *self, int x, int y) {
    return (color){{plane_get(self->paper[0], x, y), plane_get(self->paper[1], x, y),
                    plane_get(self->paper[2], x, y)}};
}

/* As the photo shows it, less its grain. */
static inline color seen_at(const darkroom *room, int pixel) {
    return (color){{room->shade[0].at[pixel], room->shade[1].at[pixel], room->shade[2].at[pixel]}};
}

static inline hl_point place_of(const survey *self, int cell) {
    return plane_place(self->kinds, cell);
}

/* So many cells from the photo's edge go by what lies further in. */
static inline int margin_of(const survey *self) {
    return int_min(self->room->broad / self->step + 4, int_min(self->kinds.w, self->kinds.h) / 4);
}

/* The pixel in its middle. */
static inline int pixel_of(const survey *self, hl_point cell) {
    const darkroom *room = self->room;
    return int_min(cell.y * self->step + self->step / 2, room->h - 1) * room->w +
           int_min(cell.x * self->step + self->step / 2, room->w - 1);
}

#endif
