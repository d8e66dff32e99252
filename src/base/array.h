/* An array on the heap that grows. It starts as NULL, and is released with SDL_free(). */
#ifndef BASE_ARRAY_H
#define BASE_ARRAY_H

#include "base/file.h"
#include <stddef.h>

/* For sorting by a number of any type: -1, 0 or 1. */
#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

/* Puts a copy of `item` before place `at`, and raises `count`. Returns where the array now is, or
 * NULL, with nothing changed, when out of memory. */
void *array_insert(void *array, int *count, int at, const void *item, size_t item_size);

/* With room for one more byte. `data` is NULL when out of memory. */
bytes bytes_copy(bytes original);

/* False if either has no data. */
bool bytes_are_same(bytes a, bytes b);

#endif
