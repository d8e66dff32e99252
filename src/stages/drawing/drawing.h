/* A stage that is drawn in the game: a list of strokes, of which an ordinary map is made.
 *
 * Files and links hold the strokes, so what a stroke paints never changes. Failures leave their
 * cause in SDL_GetError(). */
#ifndef STAGES_DRAWING_DRAWING_H
#define STAGES_DRAWING_DRAWING_H

#include "stages/painted.h"

enum {
    DRAWING_WIDTH = 6000,
    DRAWING_GRID = 4,   /* every point lies on a grid of this many pixels */
    LONGEST_STEP = 128, /* from one point of a stroke to the next, along either axis */
    MOST_STROKES = 2000,
    MOST_POINTS = 6000,
    BRUSH_COUNT = 3,
    MOST_FOR_A_MEDAL = 999999999,
};

extern const int BRUSH_WIDTHS[BRUSH_COUNT];

/* In paint that is open it erases. Of a mark it has one point, and no brush. */
typedef struct stroke {
    pigment paint;
    int brush;
    bool goes_on;     /* it was made together with the one before, as in a word */
    int first, count; /* of the drawing's points */
} stroke;

typedef struct drawing {
    map_plan plan; /* its title, world, speed, goal and medals count */
    int stroke_count, point_count;
    int undone; /* strokes that follow those, and can be brought back */
    stroke strokes[MOST_STROKES];
    hl_point points[MOST_POINTS];
} drawing;

/* What a player changes, one at a time. */
typedef enum drawing_part {
    DRAWN_STROKES,
    DRAWN_TITLE,
    DRAWN_WORLD,
    DRAWN_SPEED,
    DRAWN_GOAL,
    DRAWN_PARTS,
} drawing_part;

/* With no strokes. NULL when out of memory; free it with SDL_free(). */
drawing *drawing_create(void);

/* Through those pixels, as nearly as a few points of the grid allow. What was undone is lost.
 * False, with no stroke added, if it is full. */
bool drawing_add(drawing *self, stroke style, const hl_point *pixels, int count);

/* Leaves it with that many, and the rest undone until another is added. So this both undoes and
 * redoes. */
void drawing_set_count(drawing *self, int stroke_count);

/* Likewise, but the rest cannot be redone. */
void drawing_cut_to(drawing *self, int stroke_count);

/* That plan for it. Medals are for one stage as it was flown, so only a new title keeps them. */
map_plan drawing_replanned(const drawing *self, map_plan plan);

/* Its map ends a little after its last paint. */
int drawing_width(const drawing *self);

/* Its stage, in that family. NULL on failure. */
painted_stage *drawing_make_stage(const drawing *self, const char *family);

/* What is undone is for its author alone. `data` is NULL when out of memory. */
bytes drawing_pack(const drawing *self, bool with_undone);

/* Whether it begins with all the strokes of the other. Those that are undone count in both. */
bool drawing_goes_on_from(const drawing *self, const drawing *other);

/* Strokes that are undone do not count. */
bool drawing_has_same(const drawing *a, const drawing *b, drawing_part part);

/* If it differs from `won` only in its title and in lesser medals. Says whether it took them. */
bool drawing_take_medals(drawing *self, const drawing *won);

/* Whether the bytes begin as a packed one does. */
bool drawing_is_packed(bytes file);
drawing *drawing_unpack(bytes file);

/* Both of those last steps at once. */
painted_stage *drawing_unpack_stage(bytes file, const char *family);

#endif
