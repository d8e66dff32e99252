/* Small integer helpers that C11 lacks. In a word of pixels the leftmost is the lowest bit. */
#ifndef COLLISION_CORE_BITS_H
#define COLLISION_CORE_BITS_H

#include <stdint.h>

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

/* A compiler may not see that min_int() of two of these needs no wider lanes of a vector. */
static inline int16_t min16(int16_t a, int16_t b) {
    return (int16_t)(a < b ? a : b);
}

static inline int16_t max16(int16_t a, int16_t b) {
    return (int16_t)(a > b ? a : b);
}

static inline int64_t clamp64(int64_t value, int64_t low, int64_t high) {
    return value < low ? low : value > high ? high : value;
}

static inline int64_t abs64(int64_t value) {
    return value < 0 ? -value : value;
}

/* Each byte becomes the number of its set bits. */
static inline uint64_t bits_in_bytes(uint64_t word) {
    word -= (word >> 1) & 0x5555555555555555;
    word = (word & 0x3333333333333333) + ((word >> 2) & 0x3333333333333333);
    return (word + (word >> 4)) & 0x0F0F0F0F0F0F0F0F;
}

/* Not the builtin: for a CPU that may lack the instruction it becomes a slower library call. */
static inline int bits_count(uint64_t word) {
    return (int)((bits_in_bytes(word) * 0x0101010101010101) >> 56);
}

/* The index of the lowest set bit of a word that is not 0. */
static inline int bits_first(uint64_t word) {
#ifdef __GNUC__
    return __builtin_ctzll(word);
#else
    return bits_count(~word & (word - 1));
#endif
}

/* The index of the highest set bit of a word that is not 0. */
static inline int bits_last(uint64_t word) {
#ifdef __GNUC__
    return 63 - __builtin_clzll(word);
#else
    for (int shift = 1; shift < 64; shift *= 2) {
        word |= word >> shift;
    }
    return bits_count(word) - 1;
#endif
}

/* The lowest `count` bits, for any count. */
static inline uint64_t bits_below(int count) {
    return count >= 64 ? UINT64_MAX : count <= 0 ? 0 : ((uint64_t)1 << count) - 1;
}

/* Bits [from, to), for any from and to. */
static inline uint64_t bits_between(int from, int to) {
    return bits_below(to) & ~bits_below(from);
}

/* The 64 bits that start `shift` (0 to 63) bits into `low` and run on into `high`. */
static inline uint64_t bits_join(uint64_t low, uint64_t high, int shift) {
    return (low >> shift) | (high << 1 << (63 - shift));
}

static inline uint64_t bits_reversed(uint64_t word) {
    word = (word >> 1 & 0x5555555555555555) | (word & 0x5555555555555555) << 1;
    word = (word >> 2 & 0x3333333333333333) | (word & 0x3333333333333333) << 2;
    word = (word >> 4 & 0x0F0F0F0F0F0F0F0F) | (word & 0x0F0F0F0F0F0F0F0F) << 4;
    word = (word >> 8 & 0x00FF00FF00FF00FF) | (word & 0x00FF00FF00FF00FF) << 8;
    word = (word >> 16 & 0x0000FFFF0000FFFF) | (word & 0x0000FFFF0000FFFF) << 16;
    return word >> 32 | word << 32;
}

/* Rounded down. Newton's steps fall from a guess that is too high, until they reach it. */
static inline uint32_t square_root(uint64_t value) {
    if (value == 0) {
        return 0;
    }
    const int half = bits_last(value) / 2 + 1;
    uint64_t root = (uint64_t)1 << half;
    for (uint64_t next = (root + (value >> half)) / 2; next < root;
         next = (root + value / root) / 2) {
        root = next;
    }
    return (uint32_t)root;
}

#endif
