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

/* The values are a heap with the greatest on top. This replaces that one. */
static void sink(int *heap, int count, int value) {
    int at = 0;
    for (int child = 1; child < count; child = 2 * at + 1) {
        child += child + 1 < count && heap[child + 1] > heap[child];
        if (heap[child] <= value) {
            break;
        }
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = value;
}

void hl_lowest_offer(lowest_values *lowest, int value) {
    int *heap = lowest->values;
    int at = lowest->offered++;
    if (at < lowest->capacity) {
        for (; at > 0 && heap[(at - 1) / 2] < value; at = (at - 1) / 2) {
            heap[at] = heap[(at - 1) / 2];
        }
        heap[at] = value;
    } else if (lowest->capacity > 0 && value < heap[0]) {
        sink(heap, lowest->capacity, value);
    }
}

void hl_lowest_sort(lowest_values *lowest) {
    int *heap = lowest->values;
    const int count = lowest->offered < lowest->capacity ? lowest->offered : lowest->capacity;
    for (int end = count; end > 1; end--) {
        const int greatest = heap[0];
        sink(heap, end - 1, heap[end - 1]);
        heap[end - 1] = greatest;
    }
}
