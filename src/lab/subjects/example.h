/* Placements that show each method failing, with a line that says why it does. */
#ifndef LAB_SUBJECTS_EXAMPLE_H
#define LAB_SUBJECTS_EXAMPLE_H

#include "lab/subjects/bench.h"

enum { EXAMPLE_COUNT = 6 };

typedef struct example {
    const char *caption;
    const char *names[ACTOR_COUNT];
    int degrees[ACTOR_COUNT];
    hl_point from, to; /* for bench_slide() */
    int beyond;
    method shown;
    bool animated; /* B is */
} example;

extern const example EXAMPLES[EXAMPLE_COUNT];

/* False on failure, and SDL_GetError() says why. */
bool example_set_up(const example *self, bench *sprites, const gallery *images);

#endif
