/* Draws the two sprites and one method's shapes through a view, at any zoom. A's shape has a solid
 * line and B's a dashed one, and what they share is hatched, so that no meaning rests on colour. */
#ifndef LAB_WIDGETS_ARENA_H
#define LAB_WIDGETS_ARENA_H

#include "lab/subjects/bench.h"
#include "lab/widgets/view.h"
#include "render/draw/canvas.h"

typedef enum arena_look { LOOK_ART, LOOK_DIM_ART, LOOK_SILHOUETTES } arena_look;

extern const uint32_t ACTOR_INKS[ACTOR_COUNT];

/* Covers the view's frame, which is at most FRAME_WIDTH wide. */
void arena_draw(canvas *target, const view *through, const bench *sprites, method shown,
                arena_look look);

/* The colour that enlarged overlapping pixels have at a place in the frame. */
uint32_t arena_hatched_overlap(hl_point at);

/* Between two pixels of the world. */
void arena_draw_line(canvas *target, const view *through, hl_point from, hl_point to,
                     uint32_t color, int dash);

/* The line across the gap, or the contact with its normal. */
void arena_draw_measures(canvas *target, const view *through, const bench *sprites);

#endif
