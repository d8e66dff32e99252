/* Rolling hills, the same on every platform. */
#ifndef TESTS_COLLISION_HILLS_H
#define TESTS_COLLISION_HILLS_H

#include <hairline/collision.h>

/* The first solid row of column x, in a map of height h. It stays between 0.3 h and 0.7 h. */
int hills_top(int x, int h);

hl_mask *hills_mask(int w, int h);

#endif
