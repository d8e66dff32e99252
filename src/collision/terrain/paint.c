/* Edits of terrain. Each goes down the tree twice: to count the blocks that it will need, which is
 * the only step that can fail, and then to paint. */
#include "collision/core/error.h"
#include "collision/mask/region.h"
#include "collision/terrain/tree.h"

#include <assert.h>
#include <string.h>

typedef struct terrain_edit {
    hl_terrain *terrain;
    pixel_region brush; /* within the terrain */
    uint32_t paint;     /* CLEAR_BLOCK or SOLID_BLOCK */
    hl_box changed;
} terrain_edit;

/* How many more pixels would be drawn again if the two were one. */
static int64_t cost_of_joining(hl_box a, hl_box b) {
    return box_area(box_union(a, b)) - box_area(a) - box_area(b);
}

static void note_change(change_list *changes, hl_box box) {
    if (box_is_empty(box)) {
        return;
    }
    int cheapest = 0;
    int64_t least = INT64_MAX;
    for (int i = 0; i < changes->count; i++) {
        const int64_t cost = cost_of_joining(changes->boxes[i], box);
        cheapest = cost < least ? i : cheapest;
        least = cost < least ? cost : least;
    }
    if (least <= 0 || changes->count == HL_MAX_TERRAIN_CHANGES) {
        changes->boxes[cheapest] = box_union(changes->boxes[cheapest], box);
    } else {
        changes->boxes[changes->count++] = box;
    }
}

bool hl_terrain_take_change(hl_terrain *terrain, hl_box *box) {
    if (!hl_check_given(terrain, "terrain") || terrain->changes.count == 0) {
        return false;
    }
    change_list *changes = &terrain->changes;
    changes->count--;
    if (box != NULL) {
        *box = changes->boxes[changes->count];
    }
    return true;
}

static uint32_t take_block(hl_terrain *terrain) {
    if (terrain->spare_count == 0) {
        assert(terrain->touched < terrain->pool.capacity);
        return terrain->touched++;
    }
    const uint32_t block = terrain->first_spare;
    terrain->first_spare = tree_block_of(terrain, block)->next_spare;
    terrain->spare_count--;
    return block;
}

/* Gives back the blocks of a cell and of all within it. */
static void give_back(hl_terrain *terrain, tree_cell cell) {
    if (cell_is_uniform(cell)) {
        return;
    }
    for (int i = 0; cell.shift > TILE_SHIFT && i < CHILDREN; i++) {
        give_back(terrain, cell_child(terrain, cell, i));
    }
    tree_block_of(terrain, cell.block)->next_spare = terrain->first_spare;
    terrain->first_spare = cell.block;
    terrain->spare_count++;
}

static hl_box inside_terrain(const terrain_edit *edit, tree_cell cell) {
    return box_intersection(cell_box(cell), edit->terrain->box);
}

static hl_box under_brush(const terrain_edit *edit, tree_cell cell) {
    return box_intersection(cell_box(cell), edit->brush.box);
}

/* Whether the cell is sure to end up all in the paint. */
static bool is_covered(const terrain_edit *edit, tree_cell cell) {
    return cell.block == edit->paint || (edit->brush.mask_count == 0 &&
                                         box_contains(edit->brush.box, inside_terrain(edit, cell)));
}

/* Writes the tile's rows as the edit leaves them, and returns which of the three kinds they are. */
static uint32_t painted_rows(const terrain_edit *edit, tree_cell tile, uint64_t *rows) {
    const uint64_t *old = tree_block_of(edit->terrain, tile.block)->rows;
    const hl_box inside = inside_terrain(edit, tile);
    const uint64_t columns = bits_below(inside.w);
    hl_region_read(&edit->brush, cell_box(tile), rows);
    for (int y = 0; y < BLOCK_SIDE; y++) {
        rows[y] = edit->paint == SOLID_BLOCK ? old[y] | rows[y] : old[y] & ~rows[y];
    }
    uint64_t always_solid = columns;
    for (int y = 0; y < inside.h; y++) {
        always_solid &= rows[y];
    }
    if ((block_columns(rows, inside.h) & columns) == 0) {
        return CLEAR_BLOCK;
    }
    return always_solid == columns ? SOLID_BLOCK : MIXED_BLOCK;
}

static size_t blocks_needed(const terrain_edit *edit, tree_cell cell) {
    if (is_covered(edit, cell)) {
        return 0;
    }
    if (cell.shift == TILE_SHIFT) {
        uint64_t rows[BLOCK_SIDE];
        return cell_is_uniform(cell) && painted_rows(edit, cell, rows) == MIXED_BLOCK;
    }
    size_t count = cell_is_uniform(cell);
    for (uint64_t left = cell_children_in(cell, under_brush(edit, cell)); left != 0;
         left &= left - 1) {
        count += blocks_needed(edit, cell_child(edit->terrain, cell, bits_first(left)));
    }
    return count;
}

/* Each of these returns the cell's new block. */
static uint32_t paint_cell(terrain_edit *edit, tree_cell cell);

static uint32_t paint_tile(terrain_edit *edit, tree_cell tile) {
    uint64_t rows[BLOCK_SIDE];
    uint64_t flipped[BLOCK_SIDE];
    const uint32_t kind = painted_rows(edit, tile, rows);
    for (int y = 0; y < BLOCK_SIDE; y++) {
        flipped[y] = rows[y] ^ tree_block_of(edit->terrain, tile.block)->rows[y];
    }
    edit->changed = box_union(edit->changed, block_bounds(cell_box(tile), flipped));
    if (kind != MIXED_BLOCK) {
        give_back(edit->terrain, tile);
        return kind;
    }
    const uint32_t block = cell_is_uniform(tile) ? take_block(edit->terrain) : tile.block;
    memcpy(tree_block_of(edit->terrain, block)->rows, rows, sizeof rows);
    return block;
}

/* The shared block that all the cell's children inside the terrain name, or MIXED_BLOCK. */
static uint32_t common_block(const terrain_edit *edit, tree_cell cell) {
    const uint32_t *children = tree_block_of(edit->terrain, cell.block)->children;
    uint64_t left = cell_children_in(cell, inside_terrain(edit, cell));
    while (left != 0 && children[bits_first(left)] == children[0]) {
        left &= left - 1;
    }
    return left == 0 && children[0] < SHARED_BLOCKS ? children[0] : MIXED_BLOCK;
}

static uint32_t paint_children(terrain_edit *edit, tree_cell cell) {
    hl_terrain *terrain = edit->terrain;
    if (cell_is_uniform(cell)) {
        const uint32_t block = take_block(terrain);
        for (int i = 0; i < CHILDREN; i++) {
            tree_block_of(terrain, block)->children[i] = cell.block;
        }
        cell.block = block;
    }
    for (uint64_t left = cell_children_in(cell, under_brush(edit, cell)); left != 0;
         left &= left - 1) {
        const int i = bits_first(left);
        tree_block_of(terrain, cell.block)->children[i] =
            paint_cell(edit, cell_child(terrain, cell, i));
    }
    const uint32_t common = common_block(edit, cell);
    if (common == MIXED_BLOCK) {
        return cell.block;
    }
    give_back(terrain, cell);
    return common;
}

static uint32_t paint_cell(terrain_edit *edit, tree_cell cell) {
    if (!is_covered(edit, cell)) {
        return cell.shift == TILE_SHIFT ? paint_tile(edit, cell) : paint_children(edit, cell);
    }
    if (cell.block != edit->paint) {
        edit->changed = box_union(edit->changed, inside_terrain(edit, cell));
        give_back(edit->terrain, cell);
    }
    return edit->paint;
}

static bool paint_terrain(hl_terrain *terrain, pixel_region brush, bool solid) {
    brush.box = hl_region_bounds(&brush);
    if (box_is_empty(brush.box)) {
        return true;
    }
    terrain_edit edit = {terrain, brush, solid ? SOLID_BLOCK : CLEAR_BLOCK, {0}};
    const size_t in_use = terrain->touched - terrain->spare_count;
    if (!hl_buffer_reserve(&terrain->pool, in_use + blocks_needed(&edit, tree_root(terrain)),
                           sizeof(tree_block))) {
        return false;
    }
    terrain->root = paint_cell(&edit, tree_root(terrain));
    note_change(&terrain->changes, edit.changed);
    return true;
}

static bool paint_mask(hl_terrain *terrain, const hl_mask *mask, hl_point at, bool solid) {
    return hl_check_given(terrain, "terrain") && hl_check_given(mask, "mask") &&
           paint_terrain(
               terrain,
               region_within(region_of_box(terrain->box), mask, point_seen_from(at, ORIGIN)),
               solid);
}

bool hl_terrain_fill(hl_terrain *terrain, hl_box box, bool solid) {
    return hl_check_given(terrain, "terrain") &&
           paint_terrain(terrain, region_of_box(box_intersection(box, terrain->box)), solid);
}

bool hl_terrain_draw(hl_terrain *terrain, const hl_mask *mask, hl_point at) {
    return paint_mask(terrain, mask, at, true);
}

bool hl_terrain_erase(hl_terrain *terrain, const hl_mask *mask, hl_point at) {
    return paint_mask(terrain, mask, at, false);
}
