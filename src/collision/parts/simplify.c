#include "collision/parts/simplify.h"

#include "collision/core/geometry.h"

typedef struct closed_polygon {
    hl_point *corners;
    int count;
    int kept; /* the corners before this index are the result so far */
} closed_polygon;

typedef struct far_corner {
    int index;
    int64_t distance; /* 16.16 */
} far_corner;

/* In 16.16, rounded down. */
static int64_t length_of(hl_point vector) {
    return square_root((uint64_t)point_dot(vector, vector) << 32);
}

/* From the edge between the origin and `end`, never too low. */
static int64_t distance_from_edge(hl_point point, hl_point end, int64_t length) {
    const int64_t along = point_dot(point, end);
    if (length == 0 || along <= 0 || along >= point_dot(end, end)) {
        return length_of(along <= 0 ? point : point_seen_from(point, end)) + 1;
    }
    return ((abs64(point_cross(point, end)) << 32) + length - 1) / length;
}

/* Of the corners between two, the one that is furthest from the edge that would join those. */
static far_corner furthest_between(const closed_polygon *polygon, int first, int last) {
    const hl_point start = polygon->corners[first];
    const hl_point end = point_seen_from(polygon->corners[last % polygon->count], start);
    const int64_t length = length_of(end);
    far_corner furthest = {first, -1};
    for (int i = first + 1; i < last; i++) {
        const int64_t distance =
            distance_from_edge(point_seen_from(polygon->corners[i], start), end, length);
        furthest = distance > furthest.distance ? (far_corner){i, distance} : furthest;
    }
    return furthest;
}

/* Keeps corner `first`, and those that are needed on the way to `last`. Kept corners move forwards,
 * over ones that are done with. */
static void keep_needed(closed_polygon *polygon, int first, int last, hl_fixed tolerance) {
    for (;;) {
        const far_corner furthest = furthest_between(polygon, first, last);
        if (furthest.distance <= tolerance) {
            polygon->corners[polygon->kept++] = polygon->corners[first];
            return;
        }
        keep_needed(polygon, first, furthest.index, tolerance);
        first = furthest.index;
    }
}

int hl_simplify(hl_point *corners, int count, hl_fixed tolerance) {
    closed_polygon polygon = {.count = count};
    polygon.corners = corners;
    /* Three corners stay whatever the tolerance: the first, the one furthest from it, and the one
     * furthest from the edge between those. */
    const int opposite = furthest_between(&polygon, 0, count).index;
    const far_corner before = furthest_between(&polygon, 0, opposite);
    const far_corner after = furthest_between(&polygon, opposite, count);
    const int third = before.distance >= after.distance ? before.index : after.index;
    keep_needed(&polygon, 0, min_int(opposite, third), tolerance);
    keep_needed(&polygon, min_int(opposite, third), max_int(opposite, third), tolerance);
    keep_needed(&polygon, max_int(opposite, third), count, tolerance);
    return polygon.kept;
}
