#include "collision/query/obstacle.h"

#include "collision/core/block.h"
#include "collision/mask/trim.h"
#include "collision/terrain/tree.h"

#include <assert.h>

obstacle hl_obstacle_of_terrain(const hl_terrain *terrain) {
    return (obstacle){.terrain = terrain, .extent = terrain->box};
}

static void read_through_sampler(const obstacle *b, hl_box block, uint64_t *rows) {
    const hl_box inside = box_intersection(block, b->extent);
    for (int y = 0; y < block.h; y++) {
        rows[y] = 0;
    }
    for (int y = inside.y; y < inside.y + inside.h; y++) {
        uint64_t word = 0;
        for (int x = inside.x; x < inside.x + inside.w; x++) {
            const hl_point source = hl_sample(b->sampler, x, y);
            word |= (uint64_t)layout_holds(b->mask, source.x, source.y) << (x - block.x);
        }
        rows[y - block.y] = word;
    }
}

void hl_obstacle_read(const obstacle *b, hl_box block, uint64_t *rows) {
    assert(block.w <= BLOCK_SIDE && block.h <= BLOCK_SIDE);
    if (b->terrain != NULL) {
        hl_tree_read(b->terrain, block, rows);
    } else if (b->sampler != NULL) {
        read_through_sampler(b, block, rows);
    } else {
        hl_layout_read(b->mask, block, rows);
    }
}

hl_box hl_obstacle_bounds(const obstacle *b, hl_box box) {
    assert(b->sampler == NULL);
    return b->terrain != NULL ? hl_tree_bounds(b->terrain, box) : hl_bounds_within(b->mask, box);
}

/* ---- Patches -------------------------------------------------------------------------------- */

/* Sampling costs so much that it pays to go on halving. */
enum { SAMPLED_SIDE = 8 };

/* A box around all the pixels of the source that a box shows. */
static hl_box source_of_box(const hl_sampler *sampler, hl_box box) {
    hl_box source = {0};
    for (int i = 0; i < 4; i++) {
        const hl_point pixel =
            hl_sample(sampler, box.x + i % 2 * (box.w - 1), box.y + i / 2 * (box.h - 1));
        const hl_point near = point_seen_from(pixel, ORIGIN);
        source = box_union(source, (hl_box){near.x, near.y, 1, 1});
    }
    return source;
}

static bool is_surely_clear(const obstacle *b, hl_box box) {
    if (b->terrain != NULL) {
        return hl_tree_is_clear_within(b->terrain, box);
    }
    box = box_intersection(box, b->extent);
    return box_is_empty(box) ||
           hl_is_clear_within(b->mask, b->sampler != NULL ? source_of_box(b->sampler, box) : box);
}

typedef struct patch_search {
    const hl_mask *a;
    hl_box places;
    const obstacle *b;
    int side; /* of the largest box that is not halved */
    patch_visitor *visit;
    void *context;
} patch_search;

static hl_box reach_of_box(hl_box box, hl_box places) {
    return (hl_box){box.x + places.x, box.y + places.y, box.w + places.w - 1, box.h + places.h - 1};
}

static bool visit_patch(const patch_search *search, hl_box box) {
    near_patch patch;
    patch.box = box;
    hl_layout_read(search->a, box, patch.own);
    hl_obstacle_read(search->b, reach_of_box(box, search->places), patch.other);
    return search->visit(search->context, &patch);
}

static bool visit_box(const patch_search *search, hl_box box) {
    if (is_surely_clear(search->b, reach_of_box(box, search->places)) ||
        hl_is_clear_within(search->a, box)) {
        return false;
    }
    if (max_int(box.w, box.h) <= search->side) {
        return search->visit == NULL || visit_patch(search, box);
    }
    return visit_box(search, box_half(box, false)) || visit_box(search, box_half(box, true));
}

bool hl_obstacle_visit(const hl_mask *a, hl_box places, const obstacle *b, patch_visitor *visit,
                       void *context) {
    const int span = max_int(places.w, places.h);
    assert(visit == NULL || span <= PATCH_PLACES);
    const int side = visit == NULL                     ? span
                     : b->sampler != NULL && span == 1 ? SAMPLED_SIDE
                                                       : BLOCK_SIDE + 1 - span;
    return visit_box(&(patch_search){a, places, b, side, visit, context}, a->bounds);
}

/* ---- Overlap -------------------------------------------------------------------------------- */

static bool patch_meets(void *context, const near_patch *patch) {
    (void)context;
    return patch_overlap(patch, ORIGIN, false) != 0;
}

static bool add_patch_area(void *area, const near_patch *patch) {
    *(int64_t *)area += patch_overlap(patch, ORIGIN, true);
    return false;
}

bool hl_obstacle_overlaps(const hl_mask *a, hl_point at, const obstacle *b) {
    const hl_box place = {at.x, at.y, 1, 1};
    uint64_t rows[BLOCK_SIDE];
    if (obstacle_is_plain_mask(b)) {
        return a != NULL ? hl_overlaps(a, at, b->mask, ORIGIN) : layout_holds(b->mask, at.x, at.y);
    }
    if (a == NULL) {
        hl_obstacle_read(b, place, rows);
        return rows[0] != 0;
    }
    /* A walker is read sooner than it is searched. */
    if (b->terrain != NULL && a->count > 0 && max_int(a->frame.w, a->frame.h) <= BLOCK_SIDE) {
        hl_tree_read(b->terrain, hl_box_moved(a->frame, at), rows);
        uint64_t shared = 0;
        for (int y = 0; y < a->frame.h; y++) {
            shared |= rows[y] & a->words[y];
        }
        return shared != 0;
    }
    return hl_obstacle_visit(a, place, b, patch_meets, NULL);
}

int64_t hl_obstacle_area(const hl_mask *a, hl_point at, const obstacle *b) {
    if (obstacle_is_plain_mask(b)) {
        return hl_overlap_area(a, at, b->mask, ORIGIN);
    }
    int64_t area = 0;
    hl_obstacle_visit(a, (hl_box){at.x, at.y, 1, 1}, b, add_patch_area, &area);
    return area;
}

static bool note_first(void *context, const near_patch *patch) {
    hl_point *first = context;
    for (int y = 0; y < patch->box.h; y++) {
        const uint64_t shared = patch->own[y] & patch->other[y];
        if (shared != 0) {
            const hl_point pixel = {patch->box.x + bits_first(shared), patch->box.y + y};
            *first = point_precedes(pixel, *first) ? pixel : *first;
            break;
        }
    }
    return false;
}

hl_point hl_obstacle_first(const hl_mask *a, hl_point at, const obstacle *b) {
    if (a == NULL) {
        return ORIGIN;
    }
    hl_point first = {0, FAR_AWAY};
    if (obstacle_is_plain_mask(b)) {
        hl_overlap_first(a, ORIGIN, b->mask, (hl_point){-at.x, -at.y}, &first);
    } else {
        hl_obstacle_visit(a, (hl_box){at.x, at.y, 1, 1}, b, note_first, &first);
    }
    assert(first.y < FAR_AWAY);
    return first;
}

void hl_obstacle_copy(hl_mask *out, const obstacle *b, hl_point by) {
    for (hl_box block = {0}; box_next_block(out->frame, &block);) {
        hl_obstacle_read(b, hl_box_moved(block, by), layout_word(out, block.x, block.y));
    }
}
