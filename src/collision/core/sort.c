#include "collision/core/sort.h"

#include "collision/core/bits.h"

#include <string.h>

enum { MAX_DIGIT_BITS = 12, FEW_KEYS = 24, KEY_GROUP = 4 };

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

/* Counts each of a few keys under its digit, and with `sorted` writes it where the count stood. All
 * reading comes before the writing: a CPU may not read on while it does not know where a write
 * will go. */
static inline void tally_keys(const uint64_t *keys, int count, int shift, size_t last_digit,
                              size_t *next, uint64_t *sorted) {
    uint64_t group[KEY_GROUP];
    size_t places[KEY_GROUP];
    for (int i = 0; i < count; i++) {
        group[i] = keys[i];
    }
    for (int i = 0; i < count; i++) {
        places[i] = next[(group[i] >> shift) & last_digit]++;
    }
    for (int i = 0; i < count && sorted != NULL; i++) {
        sorted[places[i]] = group[i];
    }
}

static inline void tally_all_keys(const uint64_t *keys, size_t count, int shift, size_t last_digit,
                                  size_t *next, uint64_t *sorted) {
    size_t i = 0;
    for (; i + KEY_GROUP <= count; i += KEY_GROUP) {
        tally_keys(keys + i, KEY_GROUP, shift, last_digit, next, sorted);
    }
    for (; i < count; i++) {
        tally_keys(keys + i, 1, shift, last_digit, next, sorted);
    }
}

static void sort_by_digit(const uint64_t *keys, uint64_t *sorted, size_t count, int shift,
                          int bits) {
    const size_t digits = (size_t)1 << bits;
    size_t next[1 << MAX_DIGIT_BITS];
    memset(next, 0, digits * sizeof *next);
    tally_all_keys(keys, count, shift, digits - 1, next, NULL);
    for (size_t digit = 0, start = 0; digit < digits; digit++) {
        const size_t found = next[digit];
        next[digit] = start;
        start += found;
    }
    tally_all_keys(keys, count, shift, digits - 1, next, sorted);
}

uint64_t *hl_sort(uint64_t *keys, uint64_t *spare, size_t count, int shift, int bits) {
    if (count <= FEW_KEYS) {
        sort_by_insertion(keys, count);
        return keys;
    }
    /* More digits than keys would cost more than the pass that they save. */
    const int widest = (int)clamp64(bits_last(count) - 1, 8, MAX_DIGIT_BITS);
    for (int passes = (bits + widest - 1) / widest; passes > 0; passes--) {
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
