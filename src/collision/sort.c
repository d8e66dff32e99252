#include "collision/sort.h"

#include <string.h>

enum { MAX_DIGIT_BITS = 9, FEW_KEYS = 24 };

static void sort_by_insertion(uint64_t *keys, size_t count) {
    for (size_t i = 1; i < count; i++) {
        const uint64_t key = keys[i];
        size_t at = i;
        for (; at > 0 && keys[at - 1] > key; at--) {
            keys[at] = keys[at - 1];
        }
        keys[at] = key;
    }
}

static void sort_by_digit(const uint64_t *keys, uint64_t *sorted, size_t count, int shift,
                          int bits) {
    const size_t digits = (size_t)1 << bits;
    size_t next[1 << MAX_DIGIT_BITS];
    memset(next, 0, digits * sizeof *next);
    for (size_t i = 0; i < count; i++) {
        next[(keys[i] >> shift) & (digits - 1)]++;
    }
    for (size_t digit = 0, start = 0; digit < digits; digit++) {
        const size_t found = next[digit];
        next[digit] = start;
        start += found;
    }
    for (size_t i = 0; i < count; i++) {
        sorted[next[(keys[i] >> shift) & (digits - 1)]++] = keys[i];
    }
}

uint64_t *hl_sort(uint64_t *keys, uint64_t *spare, size_t count, int shift, int bits) {
    if (count <= FEW_KEYS) {
        sort_by_insertion(keys, count);
        return keys;
    }
    for (int passes = (bits + MAX_DIGIT_BITS - 1) / MAX_DIGIT_BITS; passes > 0; passes--) {
        const int digit_bits = bits / passes;
        sort_by_digit(keys, spare, count, shift, digit_bits);
        uint64_t *sorted = spare;
        spare = keys;
        keys = sorted;
        shift += digit_bits;
        bits -= digit_bits;
    }
    return keys;
}
