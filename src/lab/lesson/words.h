/* The pixel test, slowed down: the intersection's rows from the top, and in each the words of A
 * that reach into it, up to the first hit. A word's lowest bit is its leftmost pixel. */
#ifndef LAB_LESSON_WORDS_H
#define LAB_LESSON_WORDS_H

#include "lab/subjects/actor.h"

enum { WORD_BITS = 64 };

typedef struct word_test {
    int word_count; /* up to the first hit, or all; 0 if the boxes do not meet */
    int index;      /* of the one that the rest describes */
    hl_box span;    /* the pixels of the intersection that it covers, in the world */
    uint64_t a, b;  /* as each mask keeps it */
    uint64_t shifted;
    int shift;             /* by which B's is moved to the right */
    int64_t pixels_looped; /* what a loop over the intersection has tested by the end of it */
} word_test;

/* An index past the last counts as the last. */
word_test word_test_at(const actor *a, const actor *b, int index);

#endif
