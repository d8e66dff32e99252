/* Words and numbers that float in the field. Each keeps to open sky, so that it hides no rock and
 * no rock hides it. */
#ifndef RENDER_EFFECTS_CALLOUTS_H
#define RENDER_EFFECTS_CALLOUTS_H

#include "base/vector.h"
#include "game/view.h"
#include "render/draw/label.h"

enum { CALLOUT_SLOTS = 8 };

typedef struct callout {
    label text, under; /* the second may be empty; with it, the first is twice as large */
    uint32_t color;
    vector position; /* of its middle */
    int ticks_left;
} callout;

/* All zero is none. When slots run out, the oldest give way. */
typedef struct callouts {
    callout items[CALLOUT_SLOTS];
    unsigned next;
} callouts;

void callouts_add(callouts *self, hl_point at, uint32_t color, label text, label under);

/* Once a tick. They drift with the field, at `speed` pixels a second. */
void callouts_age(callouts *self, int speed);

/* Moves each to the nearest place that is clear of the figures and of the others. One that has no
 * such place is not drawn. */
void callouts_draw(callouts *self, canvas *target, const font *face, const figure_list *figures);

#endif
