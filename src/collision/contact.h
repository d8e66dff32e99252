/* Which way is out. Here b is at the origin, and `at` is not beyond FAR_AWAY. */
#ifndef COLLISION_CONTACT_H
#define COLLISION_CONTACT_H

#include <hairline/collision.h>

/* How much a overlaps b, by some measure. A NULL a is a single pixel. */
typedef int64_t contact_weight(const hl_mask *a, hl_point at, const hl_mask *b);

/* The overlap's area. */
contact_weight hl_contact_area;
/* 1 if there is any overlap, else 0. */
contact_weight hl_contact_exists;

/* The normal of collision.h. */
hl_point hl_contact_normal(const hl_mask *a, hl_point at, const hl_mask *b, contact_weight *weight);

#endif
