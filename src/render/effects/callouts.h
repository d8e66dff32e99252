/* Words and numbers that float in the field. Each keeps to open sky, so that it hides no rock and
 * no rock hides it. */
#ifndef RENDER_EFFECTS_CALLOUTS_H
#define RENDER_EFFECTS_CALLOUTS_H

#include "base/vector.h"
#include "game/view.h"
#include "render/draw/label.h"

enum { CALLOUT_SLOTS = 8 };

/* Words on one topic that come close together are merged. */
typedef enum callout_topic {
    TOPIC_SPLIT,
    TOPIC_SHAVE,
    TOPIC_GEM,
    TOPIC_REPAIR,
    TOPIC_CHIP,
    TOPIC_NO_CHARGE,
    TOPIC_BREAK,
    TOPIC_FALL,
} callout_topic;

typedef struct callout {
    callout_topic topic;
    int count;         /* of the events that it stands for */
    int64_t points;    /* of them all */
    label text, under; /* the second may be empty; with it, the first is twice as large */
    uint32_t color;
    vector position; /* of its middle */
    int ticks;       /* since the latest of them */
} callout;

/* All zero is none. When slots run out, the oldest give way. */
typedef struct callouts {
    callout items[CALLOUT_SLOTS];
    unsigned next;
} callouts;

/* Counts an event towards a recent callout on its topic, or else a new one at `at`. The caller then
 * gives that its words and its colour. */
callout *callouts_add(callouts *self, callout_topic topic, hl_point at, int points);

/* Once a tick. They drift with the field, at `speed` pixels a second. */
void callouts_age(callouts *self, int speed);

/* Moves each to the nearest place that is clear of the figures, of the others and of `taken`, and
 * well clear of the ship and of fresh pieces. One that has no such place is not drawn. */
void callouts_draw(callouts *self, canvas *target, const font *face, const figure_list *figures,
                   hl_box taken);

#endif
