/* Where the learner is in the lesson. All zero is its start. */
#ifndef LAB_LESSON_PROGRESS_H
#define LAB_LESSON_PROGRESS_H

#include <hairline/collision.h>

typedef struct lesson_progress {
    int step;
    hl_point window; /* the corner of the pixels that are shown as bits */
    hl_point flight; /* from one frame to the next */
    int word;        /* that is being compared */
    int word_milliseconds;
    bool is_stepped; /* by hand, so the words do not go on by themselves */
} lesson_progress;

#endif
