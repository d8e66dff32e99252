/* A chain of corners gives way to the chord between its ends if it keeps near that chord, and no
 * other corner lies on the chord or between the two. The second rule keeps borders from crossing: a
 * border that stays outside the space between a chain and its chord cannot cross one without the
 * other.
 *
 * Where two pixels share only a corner, borders pass that point twice. Each of the two corners
 * there is judged as if it lay a hair's breadth inside its own turn, which keeps them apart. */
#include "collision/parts/simplify.h"

#include "collision/core/geometry.h"
#include "collision/core/sort.h"

/* Every corner is listed as y, x, the way into its turn, and its index, from the high bits down. */
enum { INDEX_BITS = 32, TURN_BITS = 2, X_SHIFT = INDEX_BITS + TURN_BITS, PLACE_BITS = 15 };

typedef struct corner_index {
    const uint64_t *keys; /* in rising order */
    int count;
    hl_point origin;
} corner_index;

typedef struct closed_polygon {
    const hl_point *corners;
    int count;
    int first_index; /* among all polygons' corners */
    const corner_index *all;
    hl_fixed tolerance;
    hl_point *kept; /* where the next corner that stays is written */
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

/* ---- Other corners -------------------------------------------------------------------------- */

static uint64_t key_of_place(const corner_index *all, hl_point place) {
    const hl_point local = point_seen_from(place, all->origin);
    return ((uint64_t)local.y << PLACE_BITS | (uint64_t)local.x) << X_SHIFT;
}

static hl_point place_of_key(const corner_index *all, uint64_t key) {
    const hl_point local = {(int)(key >> X_SHIFT & bits_below(PLACE_BITS)),
                            (int)(key >> (X_SHIFT + PLACE_BITS))};
    return point_moved(local, all->origin);
}

static hl_point turn_of_key(uint64_t key) {
    return (hl_point){key >> INDEX_BITS & 1 ? 1 : -1, key >> INDEX_BITS & 2 ? 1 : -1};
}

static void list_keys(const closed_polygon *polygon, uint64_t *keys) {
    const hl_point *corners = polygon->corners;
    for (int i = 0, before = polygon->count - 1; i < polygon->count; before = i++) {
        const hl_point turn =
            point_moved(point_seen_from(corners[before], corners[i]),
                        point_seen_from(corners[(i + 1) % polygon->count], corners[i]));
        const int index = polygon->first_index + i;
        keys[index] = key_of_place(polygon->all, corners[i]) |
                      (uint64_t)((turn.x > 0) + 2 * (turn.y > 0)) << INDEX_BITS | (uint64_t)index;
    }
}

/* The first that does not come before a place in row order. */
static int first_key_from(const corner_index *all, hl_point place) {
    const uint64_t key = key_of_place(all, place);
    int low = 0;
    for (int high = all->count; low < high;) {
        const int middle = low + (high - low) / 2;
        low = all->keys[middle] < key ? middle + 1 : low;
        high = all->keys[middle] < key ? high : middle;
    }
    return low;
}

static bool is_passed_twice(const corner_index *all, hl_point place) {
    const int next = first_key_from(all, place) + 1;
    return next < all->count && points_equal(place_of_key(all, all->keys[next]), place);
}

/* Which side of an edge a corner lies on, as the sign of point_cross(). */
static int64_t side_of(hl_point from, hl_point to, hl_point corner, hl_point turn) {
    const hl_point edge = point_seen_from(to, from);
    const int64_t side = point_cross(edge, point_seen_from(corner, from));
    return side != 0 ? side : point_cross(edge, turn);
}

static bool is_in_the_way(const closed_polygon *polygon, int first, int last, uint64_t key) {
    const hl_point corner = place_of_key(polygon->all, key);
    const hl_point turn = turn_of_key(key);
    hl_point from = polygon->corners[last % polygon->count];
    const hl_point to_start = point_seen_from(polygon->corners[first], corner);
    const hl_point to_end = point_seen_from(from, corner);
    if (point_cross(to_start, to_end) == 0 && point_dot(to_start, to_end) < 0) {
        return true;
    }
    /* It is between the two if an odd number of their edges pass to one side of it. */
    bool is_between = false;
    const int level = 2 * corner.y + turn.y;
    for (int i = first; i <= last; i++) {
        const hl_point to = polygon->corners[i % polygon->count];
        if ((2 * from.y < level) != (2 * to.y < level)) {
            is_between ^= (side_of(from, to, corner, turn) > 0) == (to.y > from.y);
        }
        from = to;
    }
    return is_between;
}

/* `reach` is how far the chain strays from its chord, in whole pixels. */
static bool is_chord_clear(const closed_polygon *polygon, int first, int last, int reach) {
    const corner_index *all = polygon->all;
    const hl_point start = polygon->corners[first];
    const hl_point end = polygon->corners[last % polygon->count];
    if (is_passed_twice(all, start) || is_passed_twice(all, end)) {
        return false; /* the other chain from there could take the same chord */
    }
    const hl_point chord = point_seen_from(end, start);
    const int64_t widest = reach * (abs64(chord.x) + abs64(chord.y));
    const int left = max_int(min_int(start.x, end.x) - reach, all->origin.x);
    const int right = max_int(start.x, end.x) + reach;
    const int bottom = max_int(start.y, end.y) + reach;
    int k = first_key_from(
        all, (hl_point){left, max_int(min_int(start.y, end.y) - reach, all->origin.y)});
    while (k < all->count && place_of_key(all, all->keys[k]).y <= bottom) {
        const hl_point place = place_of_key(all, all->keys[k]);
        if (place.x < left || place.x > right) {
            k = first_key_from(all, (hl_point){left, place.y + (place.x > right)});
            continue;
        }
        const int own = (int)(uint32_t)all->keys[k] - polygon->first_index;
        const bool is_of_chain = own >= 0 && own < polygon->count &&
                                 ((own >= first && own <= last) || own == last % polygon->count);
        if (!is_of_chain && abs64(point_cross(chord, point_seen_from(place, start))) <= widest &&
            is_in_the_way(polygon, first, last, all->keys[k])) {
            return false;
        }
        k++;
    }
    return true;
}

/* ---- Choosing ------------------------------------------------------------------------------- */

/* Keeps corner `first`, and those that are needed on the way to `last`. */
static void keep_needed(closed_polygon *polygon, int first, int last) {
    while (last - first > 1) {
        const far_corner furthest = furthest_between(polygon, first, last);
        if (furthest.distance <= polygon->tolerance &&
            is_chord_clear(polygon, first, last, (int)(furthest.distance / HL_FIXED_ONE) + 1)) {
            break;
        }
        keep_needed(polygon, first, furthest.index);
        first = furthest.index;
    }
    *polygon->kept++ = polygon->corners[first];
}

/* Three corners stay whatever the tolerance: the first, the one furthest from it, and the one
 * furthest from the edge between those. */
static void simplify_polygon(closed_polygon *polygon) {
    const int opposite = furthest_between(polygon, 0, polygon->count).index;
    const far_corner before = furthest_between(polygon, 0, opposite);
    const far_corner after = furthest_between(polygon, opposite, polygon->count);
    const int third = before.distance >= after.distance ? before.index : after.index;
    keep_needed(polygon, 0, min_int(opposite, third));
    keep_needed(polygon, min_int(opposite, third), max_int(opposite, third));
    keep_needed(polygon, max_int(opposite, third), polygon->count);
}

static void go_to_next(closed_polygon *polygon, int count) {
    polygon->corners += polygon->count;
    polygon->first_index += polygon->count;
    polygon->count = count;
}

bool hl_simplify(outline_list *outlines, hl_box bounds, hl_fixed tolerance) {
    const size_t count = (size_t)outlines->corner_count;
    uint64_t *keys = hl_allocate(count + 1, 2 * sizeof *keys);
    hl_point *kept = keys != NULL ? hl_allocate(count + 1, sizeof *kept) : NULL;
    if (kept == NULL) {
        hl_release(keys);
        return false;
    }
    hl_polygon *polygons = outlines->polygons.items;
    corner_index all = {.count = (int)count, .origin = {bounds.x, bounds.y}};
    const closed_polygon none = {outlines->corners.items, .all = &all, .tolerance = tolerance,
                                 .kept = kept};
    closed_polygon polygon = none;
    for (int i = 0; i < outlines->shown.count; i++) {
        go_to_next(&polygon, polygons[i].count);
        list_keys(&polygon, keys);
    }
    all.keys = hl_sort(keys, keys + count, count, X_SHIFT, 2 * PLACE_BITS);
    polygon = none;
    for (int i = 0; i < outlines->shown.count; i++) {
        const hl_point *first_kept = polygon.kept;
        go_to_next(&polygon, polygons[i].count);
        simplify_polygon(&polygon);
        polygons[i].count = (int)(polygon.kept - first_kept);
    }
    hl_release(keys);
    hl_release(outlines->corners.items);
    outlines->corners = (hl_buffer){kept, count + 1};
    outlines->corner_count = (int)(polygon.kept - kept);
    return true;
}
