/* The two sorts of the broad phase. Neither allocates. */
#ifndef COLLISION_SORT_H
#define COLLISION_SORT_H

#include <stddef.h>
#include <stdint.h>

/* Sorts keys that have `bits` bits from bit `shift` up, and are already in order below that.
 * `spare` is as long as `keys`; the result is in whichever of the two is returned. */
uint64_t *hl_sort(uint64_t *keys, uint64_t *spare, size_t count, int shift, int bits);

/* Keeps the lowest `capacity` of the values that it is offered, in the caller's array. */
typedef struct lowest_values {
    int *values;
    int capacity;
    int offered;
} lowest_values;

void hl_lowest_offer(lowest_values *lowest, int value);
/* Puts them in rising order. Offer nothing afterwards. */
void hl_lowest_sort(lowest_values *lowest);

#endif
