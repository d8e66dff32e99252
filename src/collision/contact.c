#include "collision/contact.h"

#include "collision/region.h"

/* Wide enough to smooth out a slope's stairs, small enough to stay on one face of a sprite. */
enum { NORMAL_RADIUS = 5 };

int64_t hl_contact_area(const hl_mask *a, hl_point at, const hl_mask *b) {
    return a == NULL ? hl_mask_get(b, at.x, at.y) : hl_overlap_area(a, at, b, ORIGIN);
}

int64_t hl_contact_exists(const hl_mask *a, hl_point at, const hl_mask *b) {
    return a == NULL ? hl_mask_get(b, at.x, at.y) : hl_overlaps(a, at, b, ORIGIN);
}

static int rounded_share(int64_t part, int64_t whole) {
    const int share = (int)((2 * abs64(part) * HL_FIXED_ONE + whole) / (2 * whole));
    return part < 0 ? -share : share;
}

static hl_point normalised(int64_t x, int64_t y) {
    /* At 31 bits the root is precise and the squares still fit. */
    const int excess = bits_last((uint64_t)(abs64(x) | abs64(y) | 1)) - 30;
    const int64_t factor = (int64_t)1 << abs64(excess);
    x = excess > 0 ? x / factor : x * factor;
    y = excess > 0 ? y / factor : y * factor;
    const int64_t length = square_root((uint64_t)(x * x + y * y));
    return length == 0 ? ORIGIN : (hl_point){rounded_share(x, length), rounded_share(y, length)};
}

hl_point hl_contact_normal(const hl_mask *a, hl_point at, const hl_mask *b,
                           contact_weight *weight) {
    int64_t x = 0;
    int64_t y = 0;
    for (int dy = -NORMAL_RADIUS; dy <= NORMAL_RADIUS; dy++) {
        for (int dx = -NORMAL_RADIUS; dx <= NORMAL_RADIUS; dx++) {
            if (dx * dx + dy * dy <= NORMAL_RADIUS * NORMAL_RADIUS) {
                const int64_t found = weight(a, (hl_point){at.x + dx, at.y + dy}, b);
                x -= dx * found;
                y -= dy * found;
            }
        }
    }
    return normalised(x, y);
}

bool hl_overlap_contact(const hl_mask *a, hl_point a_at, const hl_mask *b, hl_point b_at,
                        hl_contact *contact) {
    if (!hl_overlaps(a, a_at, b, b_at)) {
        return false;
    }
    if (contact != NULL) {
        const pixel_region overlap = region_of_overlap(a, a_at, b, b_at);
        hl_point centroid = ORIGIN;
        hl_point pixel = ORIGIN;
        hl_region_centroid(&overlap, &centroid);
        hl_region_nearest(&overlap, centroid, &pixel);
        contact->pixel = point_moved(pixel, a_at);
        contact->normal = hl_contact_normal(a, point_seen_from(a_at, b_at), b, hl_contact_area);
        contact->area = hl_overlap_area(a, a_at, b, b_at);
    }
    return true;
}

typedef struct escape_search {
    bool found;
    hl_point move;
    int64_t squared; /* until something is found, the limit's */
} escape_search;

static void try_move(escape_search *best, const hl_mask *a, hl_point at, const hl_mask *b,
                     hl_point move) {
    const int64_t squared = (int64_t)move.x * move.x + (int64_t)move.y * move.y;
    const bool better =
        squared < best->squared ||
        (squared == best->squared && (!best->found || point_precedes(move, best->move)));
    if (better && !hl_overlaps(a, point_moved(at, move), b, ORIGIN)) {
        *best = (escape_search){true, move, squared};
    }
}

bool hl_separation(const hl_mask *a, hl_point a_at, const hl_mask *b, hl_point b_at, int limit,
                   hl_point *move) {
    if (limit < 0) {
        return false;
    }
    const hl_point at = point_seen_from(a_at, b_at);
    escape_search best = {.squared = (int64_t)limit * limit};
    try_move(&best, a, at, b, ORIGIN);
    /* Square rings, outwards. One of them leaves b's box, so this ends whatever the limit. */
    for (int ring = 1; (int64_t)ring * ring <= best.squared; ring++) {
        for (int i = -ring; i < ring; i++) {
            try_move(&best, a, at, b, (hl_point){i, -ring});
            try_move(&best, a, at, b, (hl_point){ring, i});
            try_move(&best, a, at, b, (hl_point){-i, ring});
            try_move(&best, a, at, b, (hl_point){-ring, -i});
        }
    }
    if (best.found && move != NULL) {
        *move = best.move;
    }
    return best.found;
}
