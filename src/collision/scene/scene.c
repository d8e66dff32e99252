/* A scene's life, and its pairs. */
#include "collision/scene/scene.h"

#include "collision/core/error.h"
#include "collision/core/sort.h"
#include "collision/scene/pairs.h"

#include <string.h>

hl_scene *hl_scene_create(void) {
    hl_scene *scene = hl_allocate(1, sizeof *scene);
    if (scene != NULL) {
        *scene = (hl_scene){0};
    }
    return scene;
}

void hl_scene_destroy(hl_scene *scene) {
    if (scene != NULL) {
        hl_release(scene->moves.items);
        hl_release(scene->shifts.items);
        hl_release(scene->keys.items);
        hl_release(scene->pairs.items);
        hl_lanes_release(&scene->lanes);
        hl_release(scene);
    }
}

/* Fails with -1. */
static int longest_move(const hl_point *moves, int count) {
    int longest = 0;
    for (int i = 0; i < count; i++) {
        if (abs64(moves[i].x) > HL_MAX_SIDE || abs64(moves[i].y) > HL_MAX_SIDE) {
            hl_fail("sprite %d moves by %d, %d: a move may be at most %d pixels each way", i,
                    moves[i].x, moves[i].y, HL_MAX_SIDE);
            return -1;
        }
        longest = max_int(longest, point_reach(moves[i]));
    }
    return longest;
}

/* New to the thread too, since a game may make a new scene for each frame. */
static uint32_t next_placing(uint32_t last) {
    static _Thread_local uint32_t latest;
    latest = (latest > last ? latest : last) + 1;
    return latest;
}

bool hl_scene_place_moving(hl_scene *scene, const hl_sprite *sprites, const hl_point *moves,
                           int count) {
    if (count < 0 || count > HL_MAX_SPRITES) {
        return hl_fail("a scene holds from 0 to %d sprites, not %d", HL_MAX_SPRITES, count);
    }
    if (!hl_check_given(scene, "scene") ||
        (count > 0 && !hl_check_given(sprites, "list of sprites"))) {
        return false;
    }
    const size_t moved = moves != NULL ? (size_t)count : 0;
    const int longest = longest_move(moves, (int)moved);
    if (longest < 0 || !hl_buffer_reserve(&scene->moves, moved, sizeof *moves) ||
        !hl_buffer_reserve(&scene->shifts, (size_t)count, sizeof(sprite_shift)) ||
        !hl_lanes_build(&scene->lanes, sprites, count)) {
        return false;
    }
    scene->placing = next_placing(scene->placing);
    scene->longest_move = longest;
    scene->longest_shift = 0;
    if (moved > 0) {
        memcpy(scene->moves.items, moves, moved * sizeof *moves);
    }
    return true;
}

bool hl_scene_place(hl_scene *scene, const hl_sprite *sprites, int count) {
    return hl_scene_place_moving(scene, sprites, NULL, count);
}

void hl_scene_shift_to(hl_scene *scene, int sprite, hl_point at) {
    sprite_shift *shifts = scene->shifts.items;
    if (scene->longest_shift == 0) {
        memset(shifts, 0, (size_t)scene->lanes.sprite_count * sizeof *shifts);
    }
    shifts[sprite] =
        (sprite_shift){true, point_seen_from(at, lanes_sprite(&scene->lanes, sprite)->at)};
    scene->longest_shift = max_int(scene->longest_shift, point_reach(shifts[sprite].by) + 1);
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
