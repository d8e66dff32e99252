/* Polygons on their way to the user. Their corners lie one after another in one array. */
#ifndef COLLISION_PARTS_OUTLINES_H
#define COLLISION_PARTS_OUTLINES_H

#include "collision/core/memory.h"

#include <hairline/collision.h>

typedef struct outline_list {
    hl_outlines shown; /* first, so that the user's pointer is this one's */
    hl_buffer polygons, corners;
    int corner_count;
    int open_corners; /* the last so many belong to no polygon yet */
} outline_list;

outline_list *hl_outlines_begin(void);
bool hl_outlines_add_corner(outline_list *outlines, hl_point corner);
/* Makes the open corners a polygon. */
bool hl_outlines_add_polygon(outline_list *outlines, int hole_in);
/* Lets the polygons point at their corners; or, if they were not made, destroys all and returns
 * NULL. */
hl_outlines *hl_outlines_finish(outline_list *outlines, bool made);

#endif
