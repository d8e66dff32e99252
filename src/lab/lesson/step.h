/* What a step of the lesson is, and which there are. */
#ifndef LAB_LESSON_STEP_H
#define LAB_LESSON_STEP_H

#include "lab/widgets/arena.h"
#include "lab/widgets/sidebar.h"

/* Between a step's sentence and the buttons that turn the steps. */
enum { STAGE_TOP = 79, STAGE_BOTTOM = 324, MOST_FINDINGS = 12 };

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

    /* These may be NULL. The lesson's own handling stands in for those of input. */
    const tool *tools; /* in the sidebar's rows 4 and 5 */
    const gloss *glosses;
    void (*draw)(const lab *self, canvas *target); /* after the arena */
    void (*press)(lab *self, pointer_button button);
    void (*drag)(lab *self, hl_point from);
    void (*nudge)(lab *self, hl_point by);
    void (*advance)(lab *self, int milliseconds);
    bool (*is_moving)(const lab *self);
    hl_box (*subject)(const lab *self); /* what the view is fitted to, if not both sprites */
    const char *image; /* a built-in one that A wears, whatever it wears in the other steps */
} lesson_step;

enum { WHOLE_STAGE = STAGE_BOTTOM - STAGE_TOP };

extern const lesson_step STEP_BOXES, STEP_SHRUNKEN, STEP_CIRCLE, STEP_ALPHA, STEP_KEY,
    STEP_TRIMMING, STEP_INTERSECTION, STEP_WORDS, STEP_TURNING, STEP_SWEEP, STEP_RECAP;

void findings_add(findings *self, const char *name, label value, uint32_t ink, const char *meaning);

void findings_add_verdict(findings *self, const lab *owner, method way);

/* What a method says, and what the pixels say. */
void findings_add_verdicts(findings *self, const lab *owner, method way);

/* The view stays as the step has set it, and nothing can be moved out of it. This is as much of
 * `by` as leaves a box of the world in sight. */
hl_point lesson_within_sight(const lab *self, hl_box box, hl_point by);

/* A press takes the sprite that it is on, and anywhere else the selected one. */
void lesson_press(lab *self, pointer_button button);

/* By how many pixels of the world the pointer has come. */
hl_point lesson_dragged(const lab *self, hl_point from);

/* Moves the selected sprite. */
void lesson_nudge(lab *self, hl_point by);

/* Slides A against B from the upper left, and then by `beyond` pixels more. */
void lesson_meet(lab *self, int beyond);

/* Where the two trimmed boxes meet. */
hl_box lesson_intersection(const lab *self);

#endif
