/* The broad phase: a sweep along each lane (lanes.h), and then the pixel test. */
#include "collision/error.h"
#include "collision/lanes.h"
#include "collision/lowest.h"
#include "collision/sort.h"

#include <string.h>

struct hl_scene {
    hl_buffer sprites;
    int sprite_count;
    lane_table lanes;
    hl_buffer keys; /* the pairs being found, as a << index_bits | b */
    size_t key_count;
    hl_buffer pairs;
};

typedef bool pair_test(const hl_mask *a, hl_point a_at, const hl_mask *b, hl_point b_at);

hl_scene *hl_scene_create(void) {
    hl_scene *scene = hl_allocate(1, sizeof *scene);
    if (scene != NULL) {
        *scene = (hl_scene){0};
    }
    return scene;
}

void hl_scene_destroy(hl_scene *scene) {
    if (scene != NULL) {
        hl_release(scene->sprites.items);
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
    if (!hl_check_given(scene, "scene") ||
        (count > 0 && !hl_check_given(sprites, "list of sprites")) ||
        !hl_buffer_reserve(&scene->sprites, (size_t)count, sizeof *sprites) ||
        !hl_lanes_build(&scene->lanes, sprites, count)) {
        return false;
    }
    if (count > 0) {
        memcpy(scene->sprites.items, sprites, (size_t)count * sizeof *sprites);
    }
    scene->sprite_count = count;
    return true;
}

static int index_bits(const hl_scene *scene) {
    return bits_last((uint64_t)scene->sprite_count | 1) + 1;
}

static bool add_pair_if(hl_scene *scene, int i, int j, pair_test *test) {
    const hl_sprite *a = (const hl_sprite *)scene->sprites.items + i;
    const hl_sprite *b = (const hl_sprite *)scene->sprites.items + j;
    if (((a->layers & b->touches) | (b->layers & a->touches)) == 0 ||
        !test(a->mask, a->at, b->mask, b->at)) {
        return true;
    }
    if (!hl_buffer_reserve(&scene->keys, 2 * (scene->key_count + 1), sizeof(uint64_t))) {
        return false;
    }
    uint64_t *keys = scene->keys.items;
    keys[scene->key_count++] =
        (uint64_t)min_int(i, j) << index_bits(scene) | (uint64_t)max_int(i, j);
    return true;
}

/* Pairs whose boxes meet. Their sprites lie anywhere in a large array, so they wait here until the
 * cache has fetched them. */
typedef struct pair_batch {
    int count;
    hl_pair pairs[64];
} pair_batch;

static bool test_batch(hl_scene *scene, pair_batch *batch, pair_test *test) {
    bool done = true;
    for (int i = 0; done && i < batch->count; i++) {
        done = add_pair_if(scene, batch->pairs[i].a, batch->pairs[i].b, test);
    }
    batch->count = 0;
    return done;
}

static void prefetch_sprite(const hl_scene *scene, int index) {
#ifdef __GNUC__
    const hl_sprite *sprite = (const hl_sprite *)scene->sprites.items + index;
    __builtin_prefetch(&sprite->mask);
    __builtin_prefetch(&sprite->touches);
#else
    (void)scene;
    (void)index;
#endif
}

static bool sweep_lane(hl_scene *scene, uint32_t index, pair_batch *batch, pair_test *test) {
    const lane_extent lane = ((const lane_extent *)scene->lanes.lanes.items)[index];
    const lane_entry *entries = scene->lanes.entries.items;
    for (uint32_t i = lane.start; i < lane.end; i++) {
        for (uint32_t j = i + 1; j < lane.end && entries[j].left <= entries[i].right; j++) {
            if (!lanes_meet_in(&scene->lanes, index, &entries[i], &entries[j])) {
                continue;
            }
            prefetch_sprite(scene, entries[i].sprite);
            prefetch_sprite(scene, entries[j].sprite);
            batch->pairs[batch->count++] = (hl_pair){entries[i].sprite, entries[j].sprite};
            if (batch->count == sizeof batch->pairs / sizeof *batch->pairs &&
                !test_batch(scene, batch, test)) {
                return false;
            }
        }
    }
    return true;
}

static void sort_pairs(hl_scene *scene) {
    const int bits = index_bits(scene);
    uint64_t *keys = scene->keys.items;
    keys = hl_sort(keys, keys + scene->key_count, scene->key_count, 0, 2 * bits);
    hl_pair *pairs = scene->pairs.items;
    for (size_t i = 0; i < scene->key_count; i++) {
        pairs[i] = (hl_pair){(int)(keys[i] >> bits), (int)(keys[i] & bits_below(bits))};
    }
}

static bool find_pairs(hl_scene *scene, pair_test *test, const hl_pair **pairs, size_t *count) {
    if (!hl_check_given(scene, "scene")) {
        return false;
    }
    scene->key_count = 0;
    pair_batch batch = {0};
    for (uint32_t index = 0; index < scene->lanes.count; index++) {
        if (!sweep_lane(scene, index, &batch, test)) {
            return false;
        }
    }
    if (!test_batch(scene, &batch, test) ||
        !hl_buffer_reserve(&scene->pairs, scene->key_count, sizeof(hl_pair))) {
        return false;
    }
    if (scene->key_count > 0) {
        sort_pairs(scene);
    }
    if (pairs != NULL) {
        *pairs = scene->pairs.items;
    }
    if (count != NULL) {
        *count = scene->key_count;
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
            const hl_sprite *sprite = (const hl_sprite *)scene->sprites.items + entries[i].sprite;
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
