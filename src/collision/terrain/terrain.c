/* Terrain's life, its copies, and what can be read off it. */
#include "collision/core/error.h"
#include "collision/query/obstacle.h"
#include "collision/terrain/tree.h"

#include <string.h>

static bool check_terrain_size(int w, int h) {
    if (min_int(w, h) < 0 || max_int(w, h) > HL_MAX_TERRAIN_SIDE) {
        return hl_fail("terrain of %d x %d is impossible: a side has from 0 to %d pixels", w, h,
                       HL_MAX_TERRAIN_SIDE);
    }
    return true;
}

hl_terrain *hl_terrain_create(int w, int h) {
    hl_terrain *terrain = check_terrain_size(w, h) ? hl_allocate(1, sizeof *terrain) : NULL;
    if (terrain == NULL) {
        return NULL;
    }
    *terrain = (hl_terrain){.box = {0, 0, w, h}, .root = CLEAR_BLOCK, .touched = SHARED_BLOCKS};
    if (!hl_buffer_reserve(&terrain->pool, SHARED_BLOCKS, sizeof(tree_block))) {
        hl_terrain_destroy(terrain);
        return NULL;
    }
    memset(tree_block_of(terrain, CLEAR_BLOCK), 0, sizeof(tree_block));
    memset(tree_block_of(terrain, SOLID_BLOCK), 0xFF, sizeof(tree_block));
    return terrain;
}

void hl_terrain_destroy(hl_terrain *terrain) {
    if (terrain != NULL) {
        hl_release(terrain->pool.items);
        hl_release(terrain);
    }
}

bool hl_terrain_reserve(hl_terrain *terrain, int w, int h) {
    if (!hl_check_given(terrain, "terrain") || !check_terrain_size(w, h)) {
        return false;
    }
    size_t blocks = SHARED_BLOCKS;
    for (int shift = TILE_SHIFT; shift <= ROOT_SHIFT; shift += LEVEL_SHIFT) {
        blocks += (size_t)((w >> shift) + 2) * (size_t)((h >> shift) + 2);
    }
    return hl_buffer_reserve(&terrain->pool, blocks, sizeof(tree_block));
}

bool hl_terrain_copy_into(hl_terrain *out, const hl_terrain *terrain) {
    if (!hl_check_given(out, "terrain") || !hl_check_given(terrain, "terrain")) {
        return false;
    }
    if (out == terrain) {
        return hl_fail("one terrain cannot be both the input and the output");
    }
    if (!hl_buffer_reserve(&out->pool, terrain->touched, sizeof(tree_block))) {
        return false;
    }
    const hl_buffer pool = out->pool;
    memcpy(pool.items, terrain->pool.items, terrain->touched * sizeof(tree_block));
    *out = *terrain;
    out->pool = pool;
    tree_change_all(out);
    return true;
}

hl_point hl_terrain_size(const hl_terrain *terrain) {
    return (hl_point){terrain->box.w, terrain->box.h};
}

bool hl_terrain_get(const hl_terrain *terrain, int x, int y) {
    const hl_point pixel = {x, y};
    return tree_holds(terrain, pixel) &&
           (tree_block_of(terrain, tree_cell_at(terrain, pixel).block)->rows[y % BLOCK_SIDE] >>
                x % BLOCK_SIDE &
            1);
}

bool hl_terrain_crop_into(hl_mask *out, const hl_terrain *terrain, hl_box area) {
    if (!hl_check_given(out, "mask") || !hl_check_given(terrain, "terrain") ||
        !hl_check_size(area.w, area.h)) {
        return false;
    }
    const hl_box bounds = hl_tree_bounds(terrain, area);
    const hl_point corner = {area.x, area.y};
    const hl_box frame = box_is_empty(bounds) ? bounds : hl_box_seen_from(bounds, corner);
    if (!hl_layout_reset(out, (hl_point){area.w, area.h}, frame)) {
        return false;
    }
    out->picture = picture_seen_from(terrain->box, corner);
    const obstacle ground = hl_obstacle_of_terrain(terrain);
    hl_obstacle_copy(out, &ground, corner);
    hl_layout_settle(out);
    return true;
}

bool hl_terrain_overlaps(const hl_mask *a, hl_point a_at, const hl_terrain *terrain) {
    const obstacle ground = hl_obstacle_of_terrain(terrain);
    return hl_obstacle_overlaps(a, obstacle_sees(&ground, a_at), &ground);
}
