/* Convex pieces. A part's borders are rings of corners, with solid on their right. A cut from one
 * corner to another that it sees parts a ring in two, or joins a hole's ring to another. Each
 * corner that turns left is cut from until none does; then no hole is left, and each ring is
 * convex. */
#include "collision/core/error.h"
#include "collision/core/geometry.h"
#include "collision/parts/outlines.h"

#include <assert.h>

typedef struct ring_corner {
    hl_point at;
    int before, after;
    int refused_by; /* the latest search for a cut that found this corner hidden */
    bool is_listed;
} ring_corner;

typedef struct ring_set {
    hl_buffer room;
    ring_corner *corners; /* in the room */
    int count;
    int searches;
    int most_corners; /* of a piece */
    bool drops_slivers;
} ring_set;

static hl_point way_between(const ring_set *rings, int from, int to) {
    const hl_point a = rings->corners[from].at;
    const hl_point b = rings->corners[to].at;
    return (hl_point){b.x - a.x, b.y - a.y};
}

/* The two edges that leave a corner. Solid lies clockwise of the first, up to the second. */
typedef struct corner_arms {
    hl_point ahead, behind;
} corner_arms;

static corner_arms arms_of(const ring_set *rings, int i) {
    return (corner_arms){way_between(rings, i, rings->corners[i].after),
                         way_between(rings, i, rings->corners[i].before)};
}

static bool turns_left(corner_arms arms) {
    return point_cross(arms.ahead, arms.behind) < 0;
}

static bool leads_inside(corner_arms arms, hl_point way) {
    const bool past_first = point_cross(arms.ahead, way) > 0;
    const bool short_of_second = point_cross(way, arms.behind) > 0;
    return turns_left(arms) ? past_first || short_of_second : past_first && short_of_second;
}

/* Whether a cut that way would leave no left turn on either side of it. */
static bool mends(corner_arms arms, hl_point way) {
    return turns_left(arms) && point_cross(arms.ahead, way) >= 0 &&
           point_cross(way, arms.behind) >= 0;
}

/* Within 7 degrees. */
static bool runs_beside(hl_point arm, hl_point way) {
    return 8 * abs64(point_cross(arm, way)) < point_dot(arm, way);
}

/* Short cuts that mend their ends make few pieces, and physics engines refuse slivers. INT64_MAX if
 * the cut would not lie in solid at both ends. */
static int64_t cost_of_cut(const ring_set *rings, int from, int to) {
    const hl_point way = way_between(rings, from, to);
    const hl_point back = point_times(way, -1);
    const corner_arms start = arms_of(rings, from);
    const corner_arms end = arms_of(rings, to);
    if (!leads_inside(start, way) || !leads_inside(end, back)) {
        return INT64_MAX;
    }
    const bool is_sharp = runs_beside(start.ahead, way) || runs_beside(start.behind, way) ||
                          runs_beside(end.ahead, back) || runs_beside(end.behind, back);
    return point_dot(way, way) * (mends(start, way) ? 1 : 4) * (mends(end, back) ? 1 : 2) *
           (is_sharp ? 256 : 1);
}

static bool are_opposite(int64_t a, int64_t b) {
    return (a < 0 && b > 0) || (a > 0 && b < 0);
}

/* Whether no edge crosses the cut, and no corner lies on it between its ends. */
static bool is_in_sight(const ring_set *rings, int from, int to) {
    const hl_point way = way_between(rings, from, to);
    for (int i = 0; i < rings->count; i++) {
        const int after = rings->corners[i].after;
        const hl_point start = way_between(rings, from, i);
        const int64_t side = point_cross(way, start);
        if (side == 0 && point_dot(start, way_between(rings, to, i)) < 0) {
            return false;
        }
        if (are_opposite(side, point_cross(way, way_between(rings, from, after))) &&
            are_opposite(point_cross(way_between(rings, i, after), start),
                         point_cross(way_between(rings, i, after), way_between(rings, to, i)))) {
            return false;
        }
    }
    return true;
}

/* A corner that turns left always sees another. */
static int best_cut_from(ring_set *rings, int from) {
    for (const int search = ++rings->searches;;) {
        int best = -1;
        int64_t least = INT64_MAX;
        for (int to = 0; to < rings->count; to++) {
            const hl_point way = way_between(rings, from, to);
            if (point_dot(way, way) < least && rings->corners[to].refused_by != search) {
                const int64_t cost = cost_of_cut(rings, from, to);
                best = cost < least ? to : best;
                least = cost < least ? cost : least;
            }
        }
        assert(best >= 0);
        if (is_in_sight(rings, from, best)) {
            return best;
        }
        rings->corners[best].refused_by = search;
    }
}

static void link_corners(ring_set *rings, int from, int to) {
    rings->corners[from].after = to;
    rings->corners[to].before = from;
}

static bool make_ring_room(ring_set *rings, int more) {
    const bool made =
        hl_buffer_reserve(&rings->room, (size_t)rings->count + (size_t)more, sizeof(ring_corner));
    rings->corners = rings->room.items;
    return made;
}

/* Each side of the cut needs both ends, so they get twins. */
static bool cut_between(ring_set *rings, int from, int to) {
    if (!make_ring_room(rings, 2)) {
        return false;
    }
    const int from_twin = rings->count++;
    const int to_twin = rings->count++;
    rings->corners[from_twin] = rings->corners[from];
    rings->corners[to_twin] = rings->corners[to];
    link_corners(rings, from_twin, rings->corners[from].after);
    link_corners(rings, rings->corners[to].before, to_twin);
    link_corners(rings, to_twin, from_twin);
    link_corners(rings, from, to);
    return true;
}

static bool add_ring(ring_set *rings, const hl_polygon *polygon) {
    if (!make_ring_room(rings, polygon->count)) {
        return false;
    }
    const int first = rings->count;
    for (int i = 0; i < polygon->count; i++) {
        rings->corners[rings->count++] =
            (ring_corner){.at = polygon->corners[i],
                          .before = first + (i + polygon->count - 1) % polygon->count,
                          .after = first + (i + 1) % polygon->count};
    }
    return true;
}

/* Takes the corners that do not turn out of a convex ring. Returns how many are left, with `*first`
 * one of them. */
static int straighten_ring(ring_set *rings, int *first) {
    int count = 0;
    for (int i = *first; !rings->corners[i].is_listed; i = rings->corners[i].after) {
        const corner_arms arms = arms_of(rings, i);
        rings->corners[i].is_listed = true;
        if (point_cross(arms.ahead, arms.behind) == 0) {
            link_corners(rings, rings->corners[i].before, rings->corners[i].after);
        } else {
            *first = count++ == 0 ? i : *first;
        }
    }
    return count;
}

/* Whether a convex ring lies within half a pixel of one of its edges. */
static bool is_sliver(const ring_set *rings, int first, int count) {
    for (int n = 0, i = first; n < count; n++, i = rings->corners[i].after) {
        const hl_point edge = arms_of(rings, i).ahead;
        int64_t furthest = 0;
        for (int k = rings->corners[i].after; k != i; k = rings->corners[k].after) {
            const int64_t height = point_cross(edge, way_between(rings, i, k));
            furthest = height > furthest ? height : furthest;
        }
        if (4 * furthest * furthest < point_dot(edge, edge)) {
            return true;
        }
    }
    return false;
}

/* Lists a convex ring, halved until its pieces have few enough corners. */
static bool list_ring(ring_set *rings, int first, int count, outline_list *pieces) {
    assert(count >= 3);
    int i = first;
    if (count > rings->most_corners) {
        for (int n = 0; n < count / 2; n++) {
            i = rings->corners[i].after;
        }
        const int twin = rings->count;
        return cut_between(rings, first, i) && list_ring(rings, twin, count / 2 + 1, pieces) &&
               list_ring(rings, i, count - count / 2 + 1, pieces);
    }
    if (rings->drops_slivers && is_sliver(rings, first, count)) {
        return true;
    }
    for (int n = 0; n < count; n++, i = rings->corners[i].after) {
        if (!hl_outlines_add_corner(pieces, rings->corners[i].at)) {
            return false;
        }
    }
    return hl_outlines_add_polygon(pieces, -1);
}

static bool cut_up_part(ring_set *rings, outline_list *pieces) {
    bool done = true;
    for (int i = 0; done && i < rings->count; i++) {
        while (done && turns_left(arms_of(rings, i))) {
            done = cut_between(rings, i, best_cut_from(rings, i));
        }
    }
    for (int i = 0; done && i < rings->count; i++) {
        int first = i;
        const int count = straighten_ring(rings, &first);
        done = count == 0 || list_ring(rings, first, count, pieces);
    }
    return done;
}

static bool cut_up_parts(const hl_outlines *borders, ring_set rings, outline_list *pieces) {
    /* For an outer border its first hole, and for a hole the part's next; 0 after the last. */
    int *next_holes = hl_allocate((size_t)borders->count + 1, sizeof(int));
    bool done = next_holes != NULL;
    for (int i = 0; done && i < borders->count; i++) {
        const int part = borders->polygons[i].hole_in;
        next_holes[i] = part < 0 ? 0 : next_holes[part];
        next_holes[part < 0 ? i : part] = part < 0 ? 0 : i;
    }
    for (int part = 0; done && part < borders->count; part++) {
        if (borders->polygons[part].hole_in < 0) {
            rings.count = 0;
            int border = part;
            do {
                done = add_ring(&rings, &borders->polygons[border]);
                border = next_holes[border];
            } while (done && border != 0);
            done = done && cut_up_part(&rings, pieces);
        }
    }
    hl_release(rings.room.items);
    hl_release(next_holes);
    return done;
}

hl_outlines *hl_mask_convex_pieces(const hl_mask *mask, hl_fixed tolerance, int most_corners) {
    if (most_corners < 3) {
        hl_fail("a piece needs at least 3 corners, not %d", most_corners);
        return NULL;
    }
    hl_outlines *borders = hl_mask_trace(mask, HL_CONNECT_4, tolerance);
    outline_list *pieces = borders != NULL ? hl_outlines_begin() : NULL;
    const ring_set rings = {.most_corners = most_corners,
                            .drops_slivers = tolerance >= HL_FIXED_ONE / 2};
    const bool made = pieces != NULL && cut_up_parts(borders, rings, pieces);
    hl_outlines_destroy(borders);
    return hl_outlines_finish(pieces, made);
}
