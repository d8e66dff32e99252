/* SplitMix64, for random streams and for hashes.
 * Draw once per statement: C leaves the order of arguments open. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stddef.h>
#include <stdint.h>

static inline uint64_t random_next(uint64_t *stream) {
    uint64_t bits = *stream += UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

/* Both ends included. */
static inline int random_between(uint64_t *stream, int low, int high) {
    return low + (int)((random_next(stream) >> 32) * (uint64_t)(high - low + 1) >> 32);
}

static inline void hash_add(uint64_t *hash, uint64_t value) {
    uint64_t stream = *hash ^ value;
    *hash = random_next(&stream);
}

static inline void hash_add_all(uint64_t *hash, const int64_t *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        hash_add(hash, (uint64_t)values[i]);
    }
}

#define HASH_ALL(hash, ...)                            \
    hash_add_all(hash, (const int64_t[]){__VA_ARGS__}, \
                 sizeof(int64_t[]){__VA_ARGS__} / sizeof(int64_t))

#endif
