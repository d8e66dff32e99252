/* A radix sort. It allocates nothing. */
#ifndef COLLISION_CORE_SORT_H
#define COLLISION_CORE_SORT_H

#include <stddef.h>
#include <stdint.h>

/* Sorts keys that are alike above `bits` bits from bit `shift` up, and already in order below them.
 * `spare` is as long as `keys`; the result is in whichever of the two is returned. */
uint64_t *hl_sort(uint64_t *keys, uint64_t *spare, size_t count, int shift, int bits);

#endif
