/* Five ways to decide whether two sprites collide. Each gives a sprite a shape, and says "hit" when
 * the two shapes overlap. So what is drawn is what was tested. */
#ifndef LAB_SUBJECTS_METHOD_H
#define LAB_SUBJECTS_METHOD_H

#include "lab/subjects/actor.h"

typedef enum method {
    METHOD_FULL_BOX,
    METHOD_SHRUNKEN_BOX,
    METHOD_CIRCLE,
    METHOD_TRIMMED_BOX,
    METHOD_PIXELS,
    METHOD_COUNT,
} method;

typedef enum verdict { VERDICT_MISS, VERDICT_HIT, VERDICT_FALSE_HIT, VERDICT_MISSED_HIT } verdict;

typedef struct outline {
    hl_box box;
    bool is_round; /* the circle that fills the box */
} outline;

/* For METHOD_PIXELS, whose shape is the mask, an empty outline. */
outline method_outline(method way, const actor *sprite);

/* The pixels of an outline in one row, as a box one pixel high that may be empty. */
hl_box outline_row(outline shape, int y);

/* Two circles overlap if their centres are nearer than their radii add up to. */
int64_t outline_squared_distance(outline a, outline b);
int outline_both_radii(outline a, outline b);

/* What the method says, judged by what the pixels say. */
verdict method_judge(method way, const actor *a, const actor *b);

#endif
