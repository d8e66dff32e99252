/* The broad phase: the placed sprites, their index (lanes.h), and what is asked of them. */
#include "collision/core/error.h"
#include "collision/core/lowest.h"
#include "collision/scene/pairs.h"
#include "collision/scene/sort.h"

struct hl_scene {
    lane_table lanes;
    hl_buffer keys; /* for finding the pairs */
    hl_buffer pairs;
};

hl_scene *hl_scene_create(void) {
    hl_scene *scene = hl_allocate(1, sizeof *scene);
    if (scene != NULL) {
        *scene = (hl_scene){0};
    }
    return scene;
}

void hl_scene_destroy(hl_scene *scene) {
    if (scene != NULL) {
        hl_release(scene->keys.items);
        hl_release(scene->pairs.items);
        hl_lanes_release(&scene->lanes);
        hl_release(scene);
    }
}

bool hl_scene_place(hl_scene *scene, const hl_sprite *sprites, int count) {
    if (count < 0 || count > HL_MAX_SPRITES) {
        return hl_fail("a scene holds from 0 to %d sprites, not %d", HL_MAX_SPRITES, count);
    }
    return hl_check_given(scene, "scene") &&
           (count == 0 || hl_check_given(sprites, "list of sprites")) &&
           hl_lanes_build(&scene->lanes, sprites, count);
}

static void sort_pairs(const pair_search *search, hl_pair *pairs) {
    const int bits = search->index_bits;
    uint64_t *keys = search->keys->items;
    keys = hl_sort(keys, keys + search->count, search->count, 0, 2 * bits);
    for (size_t i = 0; i < search->count; i++) {
        pairs[i] = (hl_pair){(int)(keys[i] >> bits), (int)(keys[i] & bits_below(bits))};
    }
}

static bool find_pairs(hl_scene *scene, pair_test *test, const hl_pair **pairs, size_t *count) {
    if (!hl_check_given(scene, "scene")) {
        return false;
    }
    pair_search search = {.lanes = &scene->lanes,
                          .sprites = scene->lanes.sprites.items,
                          .test = test,
                          .index_bits = bits_last((uint64_t)scene->lanes.sprite_count | 1) + 1,
                          .keys = &scene->keys};
    if (!hl_pairs_find(&search) ||
        !hl_buffer_reserve(&scene->pairs, search.count, sizeof(hl_pair))) {
        return false;
    }
    if (search.count > 0) {
        sort_pairs(&search, scene->pairs.items);
    }
    if (pairs != NULL) {
        *pairs = scene->pairs.items;
    }
    if (count != NULL) {
        *count = search.count;
    }
    return true;
}

static bool bounds_overlap(const hl_mask *a, hl_point a_at, const hl_mask *b, hl_point b_at) {
    return hl_boxes_overlap(a->bounds, hl_box_moved(b->bounds, point_seen_from(b_at, a_at)));
}

bool hl_scene_pairs(hl_scene *scene, const hl_pair **pairs, size_t *count) {
    return find_pairs(scene, hl_overlaps, pairs, count);
}

bool hl_scene_box_pairs(hl_scene *scene, const hl_pair **pairs, size_t *count) {
    return find_pairs(scene, bounds_overlap, pairs, count);
}

/* The first entry of a lane that may reach as far right as x. */
static uint32_t first_reaching(const lane_entry *entries, lane_extent lane, int x) {
    while (lane.start < lane.end) {
        const uint32_t middle = lane.start + (lane.end - lane.start) / 2;
        if ((int64_t)entries[middle].left + lane.widest < x) {
            lane.start = middle + 1;
        } else {
            lane.end = middle;
        }
    }
    return lane.start;
}

static bool index_precedes(const void *a, const void *b) {
    return *(const int *)a < *(const int *)b;
}

int hl_scene_touching(const hl_scene *scene, const hl_mask *mask, hl_point at, uint32_t layers,
                      int *found, int capacity) {
    const lane_table *lanes = &scene->lanes;
    lane_entry probe = entry_of(mask, at, -1);
    if (lanes->count == 0 || mask->count == 0 || probe.bottom < lanes->top) {
        return 0;
    }
    probe.top = max_int(probe.top, lanes->top);
    const lane_entry *entries = lanes->entries.items;
    const item_order order = {sizeof *found, index_precedes};
    lowest_items lowest = {.capacity = found == NULL ? 0 : capacity};
    lowest.items = found;
    uint32_t index = lanes_index(lanes, probe.top);
    for (uint32_t n = lanes_crossed(lanes, &probe); n > 0; n--, index = lanes_next(lanes, index)) {
        const lane_extent lane = ((const lane_extent *)lanes->lanes.items)[index];
        for (uint32_t i = first_reaching(entries, lane, probe.left);
             i < lane.end && entries[i].left <= probe.right; i++) {
            const hl_sprite *sprite =
                (const hl_sprite *)scene->lanes.sprites.items + entries[i].sprite;
            if (entries[i].right >= probe.left &&
                lanes_meet_in(lanes, index, &probe, &entries[i]) &&
                (sprite->layers & layers) != 0 && hl_overlaps(mask, at, sprite->mask, sprite->at)) {
                lowest_offer(&lowest, order, &entries[i].sprite);
            }
        }
    }
    lowest_sort(&lowest, order, &(int){0});
    return lowest.offered;
}
