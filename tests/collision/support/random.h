/* Seeded random numbers, the same on every platform. */
#ifndef TESTS_COLLISION_RANDOM_H
#define TESTS_COLLISION_RANDOM_H

#include <hairline/collision.h>

typedef struct random_stream {
    uint64_t state;
} random_stream;

static inline uint32_t random_bits(random_stream *random) {
    random->state += 0x9E3779B97F4A7C15;
    uint64_t mixed = (random->state ^ (random->state >> 31)) * 0xD6E8FEB86659FD93;
    mixed = (mixed ^ (mixed >> 32)) * 0xD6E8FEB86659FD93;
    return (uint32_t)(mixed >> 32);
}

/* Both ends included. */
static inline int random_between(random_stream *random, int low, int high) {
    const uint64_t range = (uint64_t)((int64_t)high - low + 1);
    return (int)(low + (int64_t)(random_bits(random) * range >> 32));
}

static inline bool random_one_in(random_stream *random, int count) {
    return random_between(random, 1, count) == 1;
}

static inline hl_point random_point(random_stream *random, int low, int high) {
    const int x = random_between(random, low, high);
    const int y = random_between(random, low, high);
    return (hl_point){x, y};
}

/* A pixel of a box, or one just beyond its right or bottom edge. */
static inline hl_point random_pixel(random_stream *random, hl_box box) {
    const int x = random_between(random, box.x, box.x + box.w);
    const int y = random_between(random, box.y, box.y + box.h);
    return (hl_point){x, y};
}

static inline hl_connectivity random_connectivity(random_stream *random) {
    return random_one_in(random, 2) ? HL_CONNECT_4 : HL_CONNECT_8;
}

/* A position at which b's bounds meet those of an a at the origin, or miss by up to `margin`. */
static inline hl_point random_offset(random_stream *random, const hl_mask *a, const hl_mask *b,
                                     int margin) {
    const hl_box p = hl_mask_bounds(a);
    const hl_box q = hl_mask_bounds(b);
    const int x = random_between(random, 1 - q.w - margin, p.w - 1 + margin);
    const int y = random_between(random, 1 - q.h - margin, p.h - 1 + margin);
    return (hl_point){x + p.x - q.x, y + p.y - q.y};
}

#endif
