/* The shortest move that parts two things. Moves are tried in ever larger rings, and each ring row
 * by row, outwards. */
#include "collision/mask/row.h"
#include "collision/query/contact.h"

/* Within this distance, trying every move is the quickest. */
enum { SHALLOW = 8 };

typedef struct escape_search {
    const hl_mask *a;
    hl_point at;
    const obstacle *b;
    int64_t known; /* every move of up to this length, squared, overlaps */
    bool found;
    hl_point move;
    int64_t squared; /* until something is found, the ring's */
} escape_search;

/* If a run of a overlaps one of b in b's row y, how far a must go `way` to part those two; else 0.
 */
static int steps_to_part_row(const hl_mask *a, hl_point at, const hl_mask *b, int y, int way) {
    const hl_box shared = box_intersection(hl_box_moved(a->bounds, at), b->bounds);
    for (int x = shared.x; x < shared.x + shared.w; x += 64) {
        const uint64_t both = layout_window(a, x - at.x, y - at.y) & layout_window(b, x, y);
        if (both != 0) {
            const hl_point in_b = {x + bits_first(both) - b->frame.x, y - b->frame.y};
            const hl_point in_a = {x + bits_first(both) - at.x - a->frame.x, y - at.y - a->frame.y};
            const hl_mask *ahead = way > 0 ? b : a;
            const hl_mask *behind = way > 0 ? a : b;
            const hl_point from = way > 0 ? in_b : in_a;
            const hl_point back = way > 0 ? in_a : in_b;
            return row_next(ahead, from.y, from.x, false) - from.x + back.x -
                   row_previous(behind, back.y, back.x, false) - 1;
        }
    }
    return 0;
}

/* How many moves from this one on, along x, are sure to overlap; 0 if this one does not. */
static int overlapping_moves(const escape_search *search, hl_point move, int way) {
    const hl_point at = point_moved(search->at, move);
    if (search->known >= SHALLOW * SHALLOW && search->a != NULL &&
        obstacle_is_plain_mask(search->b)) {
        const hl_box shared =
            box_intersection(hl_box_moved(search->a->bounds, at), search->b->extent);
        static const int QUARTERS[] = {2, 1, 3};
        for (int i = 0; i < 3; i++) {
            const int y = shared.y + shared.h * QUARTERS[i] / 4;
            const int steps = steps_to_part_row(search->a, at, search->b->mask, y, way);
            if (steps > 0) {
                return steps;
            }
        }
    }
    return hl_obstacle_overlaps(search->a, at, search->b);
}

static void search_half_row(escape_search *search, hl_point move, int way) {
    while (point_dot(move, move) <= search->squared) {
        const int skipped = overlapping_moves(search, move, way);
        if (skipped == 0) {
            if (point_dot(move, move) < search->squared || !search->found ||
                point_precedes(move, search->move)) {
                search->found = true;
                search->move = move;
                search->squared = point_dot(move, move);
            }
            return;
        }
        move.x += way * skipped;
    }
}

static void search_ring(escape_search *search) {
    int inner = search->known < 0 ? 0 : (int)square_root((uint64_t)search->known) + 1;
    for (int dy = 0; (int64_t)dy * dy <= search->squared; dy++) {
        /* The least |dx| that is not known to overlap. */
        while (inner > 0 &&
               point_dot((hl_point){inner - 1, dy}, (hl_point){inner - 1, dy}) > search->known) {
            inner--;
        }
        for (int y = -dy; y <= dy; y += max_int(2 * dy, 1)) {
            search_half_row(search, (hl_point){-inner, y}, -1);
            search_half_row(search, (hl_point){max_int(inner, 1), y}, 1);
        }
    }
}

bool hl_contact_escape(const hl_mask *a, hl_point at, const obstacle *b, int limit,
                       hl_point *move) {
    escape_search search = {a, at, b, .known = -1};
    /* Some ring leaves b's box, so this ends whatever the limit. */
    for (int64_t radius = 0; !search.found && search.known < (int64_t)limit * limit;
         radius = clamp64(2 * radius, 1, limit)) {
        search.squared = radius * radius;
        search_ring(&search);
        search.known = radius * radius;
    }
    if (search.found && move != NULL) {
        *move = search.move;
    }
    return search.found;
}

bool hl_separation(const hl_mask *a, hl_point a_at, const hl_mask *b, hl_point b_at, int limit,
                   hl_point *move) {
    const obstacle other = obstacle_of_mask(b, b_at);
    return limit >= 0 && hl_contact_escape(a, obstacle_sees(&other, a_at), &other, limit, move);
}
