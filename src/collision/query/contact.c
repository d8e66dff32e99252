#include "collision/query/contact.h"

#include "collision/mask/region.h"

/* Wide enough to smooth out a slope's stairs, small enough to stay on one face of a sprite. */
enum { NORMAL_RADIUS = 5, NORMAL_SIDE = 2 * NORMAL_RADIUS + 1 };

static int rounded_share(int64_t part, int64_t whole) {
    const int share = (int)((2 * abs64(part) * HL_FIXED_ONE + whole) / (2 * whole));
    return part < 0 ? -share : share;
}

hl_point hl_contact_direction(int64_t x, int64_t y) {
    /* At 31 bits the root is precise and the squares still fit. */
    const int excess = bits_last((uint64_t)(abs64(x) | abs64(y) | 1)) - 30;
    const int64_t factor = (int64_t)1 << abs64(excess);
    x = excess > 0 ? x / factor : x * factor;
    y = excess > 0 ? y / factor : y * factor;
    const int64_t length = square_root((uint64_t)(x * x + y * y));
    return length == 0 ? ORIGIN : (hl_point){rounded_share(x, length), rounded_share(y, length)};
}

/* How far the moves of each row reach: the disc of NORMAL_RADIUS. */
static const int REACHES[NORMAL_SIDE] = {0, 3, 4, 4, 4, 5, 4, 4, 4, 3, 0};

/* A single pixel's weights are the obstacle's own bits, which are added up a run at a time. */
static hl_point normal_of_pixel(hl_point at, const obstacle *b) {
    uint64_t around[NORMAL_SIDE] = {0};
    hl_obstacle_read(b, hl_box_grown((hl_box){at.x, at.y, 1, 1}, NORMAL_RADIUS), around);
    hl_point sum = ORIGIN;
    for (int row = 0; row < NORMAL_SIDE; row++) {
        const uint64_t disc = bits_below(2 * REACHES[row] + 1) << (NORMAL_RADIUS - REACHES[row]);
        const uint64_t solid = around[row] & disc;
        for (uint64_t ends = solid ^ solid << 1; ends != 0; ends &= ends - 1) {
            const int left = bits_first(ends);
            ends &= ends - 1;
            const int length = bits_first(ends) - left;
            sum.x += length * (NORMAL_SIDE - 2 * left - length) / 2;
            sum.y += length * (NORMAL_RADIUS - row);
        }
    }
    return hl_contact_direction(sum.x, sum.y);
}

/* A weight for each move: the overlap's area after it, or else 1 for any overlap. */
typedef struct move_weights {
    bool by_area;
    int weights[NORMAL_SIDE][NORMAL_SIDE];
} move_weights;

static bool weigh_patch(void *context, const near_patch *patch) {
    move_weights *moves = context;
    for (int y = 0; y < NORMAL_SIDE; y++) {
        for (int x = NORMAL_RADIUS - REACHES[y]; x <= NORMAL_RADIUS + REACHES[y]; x++) {
            if (moves->by_area || moves->weights[y][x] == 0) {
                moves->weights[y][x] += patch_overlap(patch, (hl_point){x, y}, moves->by_area);
            }
        }
    }
    return false;
}

/* The normal of collision.h. */
static hl_point weighed_normal(const hl_mask *a, hl_point at, const obstacle *b, bool by_area) {
    if (a == NULL) {
        return normal_of_pixel(at, b);
    }
    const hl_box places = hl_box_grown((hl_box){at.x, at.y, 1, 1}, NORMAL_RADIUS);
    move_weights moves = {.by_area = by_area};
    if (!obstacle_is_plain_mask(b)) {
        hl_obstacle_visit(a, places, b, weigh_patch, &moves);
    }
    int64_t sum_x = 0;
    int64_t sum_y = 0;
    for (int y = 0; y < NORMAL_SIDE; y++) {
        for (int x = NORMAL_RADIUS - REACHES[y]; x <= NORMAL_RADIUS + REACHES[y]; x++) {
            const hl_point moved = {places.x + x, places.y + y};
            const int64_t weight = !obstacle_is_plain_mask(b) ? moves.weights[y][x]
                                   : by_area ? hl_overlap_area(a, moved, b->mask, ORIGIN)
                                             : hl_overlaps(a, moved, b->mask, ORIGIN);
            sum_x += (NORMAL_RADIUS - x) * weight;
            sum_y += (NORMAL_RADIUS - y) * weight;
        }
    }
    return hl_contact_direction(sum_x, sum_y);
}

void hl_contact_describe(const hl_mask *a, const obstacle *b, hl_hit *hit) {
    hit->pixel = point_moved(hl_obstacle_first(a, obstacle_sees(b, hit->hit_at), b), hit->hit_at);
    hit->normal = weighed_normal(a, obstacle_sees(b, hit->free_at), b, hit->started_overlapping);
    const hl_point back = point_seen_from(hit->free_at, hit->hit_at);
    if (!hit->started_overlapping && point_dot(hit->normal, back) <= 0) {
        hit->normal = (hl_point){back.x * HL_FIXED_ONE, back.y * HL_FIXED_ONE};
    }
}

bool hl_overlap_contact(const hl_mask *a, hl_point a_at, const hl_mask *b, hl_point b_at,
                        hl_contact *contact) {
    if (!hl_overlaps(a, a_at, b, b_at)) {
        return false;
    }
    if (contact != NULL) {
        const pixel_region overlap = region_of_overlap(a, a_at, b, b_at);
        const obstacle other = obstacle_of_mask(b, b_at);
        hl_point centroid = ORIGIN;
        hl_point pixel = ORIGIN;
        hl_region_centroid(&overlap, &centroid);
        hl_region_nearest(&overlap, centroid, &pixel);
        contact->pixel = point_moved(pixel, a_at);
        contact->normal = weighed_normal(a, obstacle_sees(&other, a_at), &other, true);
        contact->area = hl_overlap_area(a, a_at, b, b_at);
    }
    return true;
}
