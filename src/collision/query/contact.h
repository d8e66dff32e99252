/* Which way is out, by the conventions of obstacle.h. */
#ifndef COLLISION_QUERY_CONTACT_H
#define COLLISION_QUERY_CONTACT_H

#include "collision/query/obstacle.h"

/* The direction of (x, y) at a length of HL_FIXED_ONE; (0, 0) if it has none. */
hl_point hl_contact_direction(int64_t x, int64_t y);

/* hl_separation(). */
bool hl_contact_escape(const hl_mask *a, hl_point at, const obstacle *b, int limit, hl_point *move);

/* Fills in the pixel and the normal of a hit whose other fields are set. */
void hl_contact_describe(const hl_mask *a, const obstacle *b, hl_hit *hit);

#endif
