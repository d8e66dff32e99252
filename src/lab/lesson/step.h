/* What a step of the lesson is, and which there are. */
#ifndef LAB_LESSON_STEP_H
#define LAB_LESSON_STEP_H

#include "lab/widgets/arena.h"
#include "lab/widgets/sidebar.h"

/* Between a step's sentence and the buttons that turn the steps. */
enum { STAGE_TOP = 68, STAGE_BOTTOM = 324, MOST_FINDINGS = 12 };

/* A line of the sidebar. */
typedef struct finding {
    label name, value;
    const char *meaning;
    uint32_t ink;
} finding;

typedef struct findings {
    finding rows[MOST_FINDINGS];
    int count;
} findings;

typedef struct lesson_step {
    const char *title, *sentence;
    const char *task; /* what to drag, and what the marks mean */
    void (*arrange)(lab *self);
    void (*report)(const lab *self, findings *found);
    method shown;
    arena_look look;
    int arena_height; /* 0 for no arena */

    /* These may be NULL. The arena's own handling stands in for those of input. */
    const tool *tools; /* in the sidebar's rows 4 and 5 */
    const gloss *glosses;
    void (*draw)(const lab *self, canvas *target); /* after the arena */
    void (*press)(lab *self, pointer_button button);
    void (*drag)(lab *self, hl_point from);
    void (*nudge)(lab *self, hl_point by);
    void (*advance)(lab *self, int milliseconds);
    bool (*is_moving)(const lab *self);
    hl_box (*subject)(const lab *self); /* what the view is fitted to, if not both sprites */
} lesson_step;

enum { WHOLE_STAGE = STAGE_BOTTOM - STAGE_TOP };

extern const lesson_step STEP_BOXES, STEP_SHRUNKEN, STEP_CIRCLE, STEP_BITS, STEP_TRIMMING,
    STEP_INTERSECTION, STEP_WORDS, STEP_TURNING, STEP_SWEEP;

void findings_add(findings *self, const char *name, label value, uint32_t ink, const char *meaning);

/* What a method says, and what the pixels say. */
void findings_add_verdicts(findings *self, const lab *owner, method way);

/* Slides A against B from the upper left, and then by `beyond` pixels more. */
void lesson_meet(lab *self, int beyond);

/* Where the two trimmed boxes meet. */
hl_box lesson_intersection(const lab *self);

#endif
