/* A photo while its drawing is lifted off the paper, and the steps of that work in their order. */
#ifndef STAGES_PHOTO_DARKROOM_H
#define STAGES_PHOTO_DARKROOM_H

#include "stages/photo/plane.h"

#include <stdbool.h>

/* As they lie in a pixel, from its lowest byte. */
enum { BLUE, GREEN, RED, CHANNELS };

/* From the least likely to hold a drawing to the most. */
typedef enum zone {
    ZONE_DESK,
    ZONE_PRINT,
    ZONE_BEYOND,   /* a desk as white as the paper, past the sheet's edge */
    ZONE_DOUBTFUL, /* beside those, a sharp shadow or the photo's edge */
    ZONE_SHEET,
    ZONE_FILLED, /* a broad shape with a clear edge */
} zone;

typedef struct darkroom {
    int w, h;
    int broad; /* half the width of the broadest stroke; what is broader is a filled shape */
    bool is_ruled;
    bool has_cloth;   /* and so all the desk is known */
    bool is_negative; /* so chalk on a blackboard is ink on paper */
    bool is_coloured; /* its ground is, so what was lighter than that has been made darker */
    plane color[CHANNELS];
    plane paper[CHANNELS]; /* how each pixel would look with nothing drawn on it */
    plane zones;
    plane shade[CHANNELS]; /* how much darker than its paper it is, where 255 is black */
    plane ink;             /* 0 where there is none */
    plane scratch;
    uint8_t *spare; /* for filters */
    int *patch;     /* for floods */
} darkroom;

/* In sheet/. Finds `zones`, and mends `paper` under filled shapes. If it finds that the ground
 * `is_coloured`, it changes `color`, and must be asked again. False when out of memory. */
bool darkroom_find_sheet(darkroom *self);

/* In ruling/. Takes printed lines out of `zones`. False when out of memory. */
bool darkroom_erase_ruling(darkroom *self);

/* In ink.c. `amount` is from 0 to MOST_INK. False when out of memory. */
bool darkroom_find_ink(darkroom *self, int amount);

/* In fixings.c, for that last step. Takes what holds the sheet out of `ink`, which must be 0 or one
 * other value. False when out of memory. */
bool darkroom_erase_fixings(darkroom *self);

/* Its shade in the channel that has most. */
static inline int darkroom_deepest(const darkroom *self, int i) {
    return int_max(self->shade[RED].at[i],
                   int_max(self->shade[GREEN].at[i], self->shade[BLUE].at[i]));
}

/* The grey in its shade; the rest is colour. */
static inline int darkroom_palest(const darkroom *self, int i) {
    return int_min(self->shade[RED].at[i],
                   int_min(self->shade[GREEN].at[i], self->shade[BLUE].at[i]));
}

#endif
