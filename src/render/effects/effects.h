/* Sparks, rings, floating words and shake. They have a random stream of their own, are drawn under
 * everything solid, and glow, so that none can be taken for rock or hide any. */
#ifndef RENDER_EFFECTS_EFFECTS_H
#define RENDER_EFFECTS_EFFECTS_H

#include "base/vector.h"
#include "game/view.h"
#include "render/draw/text.h"

enum { SPARK_SLOTS = 1536, RING_SLOTS = 12, WORD_SLOTS = 12, MOST_SHAKE = 3 };

typedef struct spark {
    vector position, velocity;
    uint32_t color;
    int ticks_left, ticks;
} spark;

typedef struct ring {
    hl_circle full;
    uint32_t color;
    int ticks_left, ticks;
} ring;

typedef struct word {
    char text[16];
    hl_point at;
    uint32_t color;
    int ticks_left;
} word;

/* All zero is no effects. When slots run out, the oldest give way. */
typedef struct effects {
    spark sparks[SPARK_SLOTS];
    ring rings[RING_SLOTS];
    word words[WORD_SLOTS];
    unsigned spark_slots; /* how many of them are used: set it before adding any */
    unsigned next_spark, next_ring, next_word;
    int shake_ticks;
    uint64_t random;
} effects;

typedef struct burst {
    int count;
    int spread; /* pixels about the centre */
    int speed;  /* the most, in pixels a second */
    int wind;   /* rightwards, in pixels a second */
    int ticks;
    uint32_t color;
} burst;

void effects_add_sparks(effects *self, hl_point center, burst kind);
void effects_add_spark(effects *self, vector position, vector velocity, uint32_t color, int ticks);
void effects_add_ring(effects *self, hl_point center, int radius, uint32_t color, int ticks);

/* In subpixels a tick. */
int32_t effects_speed(int pixels);

/* In any direction, and at least a quarter of the length. */
vector effects_random_vector(effects *self, int32_t longest);

/* The colour of skimming at this gap. */
uint32_t effects_gap_ink(int gap);

/* Once a tick. */
void effects_age(effects *self);
void effects_draw(const effects *self, canvas *target, const font *face);

/* How far the field is thrown, at most MOST_SHAKE along each axis. */
hl_point effects_shake(int ticks_left);

#endif
