/* Arithmetic on whole numbers. */
#ifndef BASE_INTEGER_H
#define BASE_INTEGER_H

#include <stdint.h>

static inline int int_min(int a, int b) {
    return a < b ? a : b;
}

static inline int int_max(int a, int b) {
    return a > b ? a : b;
}

static inline int int_clamp(int value, int low, int high) {
    return int_max(low, int_min(value, high));
}

/* From 0 to count - 1, going round in either direction. */
static inline int int_wrap(int value, int count) {
    return (value % count + count) % count;
}

/* The index of the lowest set bit of a word that is not 0. */
static inline int int_lowest_bit(uint64_t word) {
#ifdef __GNUC__
    return __builtin_ctzll(word);
#else
    int index = 0;
    while ((word >> index & 1) == 0) {
        index++;
    }
    return index;
#endif
}

/* The square root, rounded down. */
static inline int int_sqrt(int64_t value) {
    int64_t bit = 1;
    while (bit < INT64_C(1) << 30 && 4 * bit * bit <= value) {
        bit <<= 1;
    }
    int64_t root = 0;
    for (; bit > 0; bit >>= 1) {
        if ((root + bit) * (root + bit) <= value) {
            root += bit;
        }
    }
    return (int)root;
}

#endif
