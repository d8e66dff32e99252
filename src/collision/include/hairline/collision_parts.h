/* The pieces of a mask: finding them, weighing them, and outlining them for a physics engine. A
 * part of collision.h, whose conventions hold. */
#include <hairline/collision.h>

#ifndef HAIRLINE_COLLISION_PARTS_H
#define HAIRLINE_COLLISION_PARTS_H

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Finding and weighing ------------------------------------------------------------------- */

typedef struct hl_part {
    hl_box bounds;
    int64_t count;
    hl_point first; /* its first pixel in row order */
} hl_part;

/* All connected parts in one pass, by their first pixel in row order. Returns how many there are,
 * or -1 on failure, and writes the first `capacity`. It allocates only if the solid pixels span
 * more than 1024 from left to right. */
HL_API int hl_mask_parts(const hl_mask *mask, hl_connectivity connectivity, hl_part *parts,
                         int capacity);

/* As hl_mask_crop(), but with only the part that holds `pixel`, and only if that part is loose: it
 * lies inside `area` and has no pixel on the area's edge. Otherwise, and if the pixel is clear, the
 * result is empty. The cost follows the area, not the mask, and `out` needs room for the area.
 *
 * For a part from hl_mask_parts(), pass its `first` and hl_box_grown(bounds, 1). */
HL_API hl_mask *hl_mask_part_at(const hl_mask *mask, hl_point pixel, hl_connectivity connectivity,
                                hl_box area);
HL_API bool hl_mask_part_at_into(hl_mask *out, const hl_mask *mask, hl_point pixel,
                                 hl_connectivity connectivity, hl_box area);

/* The mean of the solid pixels' centres, to a double's precision; the centre of pixel 0 is 0.5.
 * False if the mask is empty. */
HL_API bool hl_mask_center_of_mass(const hl_mask *mask, double *x, double *y);

/* The moment of inertia, with a mass of 1 at each solid pixel's centre: the sum of their squared
 * distances from their mean, rounded down. It is 0 for a single pixel. */
HL_API int64_t hl_mask_inertia(const hl_mask *mask);

/* ---- Outlining ------------------------------------------------------------------------------ */

/* Corner (x, y) is the top left of pixel (x, y). Solid is to the right of each edge, so an outer
 * border runs clockwise on screen, and a hole's the other way. */
typedef struct hl_polygon {
    const hl_point *corners;
    int count;
    int hole_in; /* the index of the outer border of the part that has this hole; -1 for no hole */
} hl_polygon;

typedef struct hl_outlines {
    const hl_polygon *polygons;
    int count;
} hl_outlines;

/* Every border of every part, by their first corners in row order; each polygon begins with that
 * corner. With a tolerance of 0 they follow the pixels' edges. With more, corners are left out that
 * lie within that distance of the edge that replaces them, but at least three stay, and so do those
 * that keep a border from crossing itself or another. Borders touch only where two pixels share
 * just a corner. */
HL_API hl_outlines *hl_mask_trace(const hl_mask *mask, hl_connectivity connectivity,
                                  hl_fixed tolerance);

/* The same shape as hl_mask_trace() outlines with HL_CONNECT_4, with its holes empty, cut into
 * convex polygons of 3 to `most_corners` corners; Box2D takes 8. They do not overlap, and each runs
 * clockwise on screen with no three corners in a line. With a tolerance of half a pixel or more, a
 * piece that is thinner than that is left out, since physics engines refuse slivers. The cost
 * follows the square of the number of a part's corners, so give a tolerance of a pixel or more. */
HL_API hl_outlines *hl_mask_convex_pieces(const hl_mask *mask, hl_fixed tolerance,
                                          int most_corners);

/* NULL is harmless. */
HL_API void hl_outlines_destroy(hl_outlines *outlines);

/* The convex hull of the solid pixels' corners, clockwise from the first in row order, with no
 * three in a line. Returns how many corners there are, and writes the first `capacity`. */
HL_API int hl_mask_hull(const hl_mask *mask, hl_point *corners, int capacity);

#ifdef __cplusplus
}
#endif

#endif
