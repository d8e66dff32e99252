/* Reading the tree. */
#include "collision/terrain/tree.h"

#include <string.h>

static const uint64_t *tile_rows(const hl_terrain *terrain, int x, int y) {
    const hl_point pixel = {x, y};
    const uint32_t block =
        tree_holds(terrain, pixel) ? tree_cell_at(terrain, pixel).block : CLEAR_BLOCK;
    return tree_block_of(terrain, block)->rows + y % BLOCK_SIDE;
}

void hl_tree_read(const hl_terrain *terrain, hl_box block, uint64_t *rows) {
    const int top = max_int(block.y, 0);
    const int bottom = min_int(block.y + block.h, terrain->box.h);
    if (bottom - top < block.h) {
        memset(rows, 0, (size_t)block.h * sizeof *rows);
    }
    const uint64_t kept = bits_below(min_int(block.w, terrain->box.w - block.x));
    const int left = block.x & -BLOCK_SIDE;
    const int shift = block.x - left;
    for (int y = top, count; y < bottom; y += count) {
        count = min_int(bottom - y, BLOCK_SIDE - y % BLOCK_SIDE);
        const uint64_t *low = tile_rows(terrain, left, y);
        const uint64_t *high =
            shift + block.w > BLOCK_SIDE ? tile_rows(terrain, left + BLOCK_SIDE, y) : low;
        block_join(rows + (y - block.y), low, high, shift, kept, count);
    }
}

/* `found`, widened to hold the cell's solid pixels in `box`. */
static hl_box include_cell(const hl_terrain *terrain, tree_cell cell, hl_box box, hl_box found) {
    box = box_intersection(box, cell_box(cell));
    if (cell.block == CLEAR_BLOCK || box_is_empty(box) || box_contains(found, box)) {
        return found;
    }
    if (cell.block == SOLID_BLOCK) {
        return box_union(found, box);
    }
    if (cell.shift == TILE_SHIFT) {
        uint64_t rows[BLOCK_SIDE];
        const uint64_t *own = tree_block_of(terrain, cell.block)->rows + (box.y - cell.y);
        block_join(rows, own, own, box.x - cell.x, bits_below(box.w), box.h);
        return box_union(found, block_bounds(box, rows));
    }
    for (uint64_t left = cell_children_in(cell, box); left != 0; left &= left - 1) {
        found = include_cell(terrain, cell_child(terrain, cell, bits_first(left)), box, found);
    }
    return found;
}

hl_box hl_tree_bounds(const hl_terrain *terrain, hl_box box) {
    return include_cell(terrain, tree_root(terrain), box_intersection(box, terrain->box),
                        (hl_box){0});
}

/* `box` lies in the cell, and is not empty. */
static bool cell_is_clear_within(const hl_terrain *terrain, tree_cell cell, hl_box box) {
    if (cell_is_uniform(cell)) {
        return cell.block == CLEAR_BLOCK;
    }
    const tree_block *block = tree_block_of(terrain, cell.block);
    if (cell.shift == TILE_SHIFT) {
        return (block_columns(block->rows + (box.y - cell.y), box.h) &
                bits_between(box.x - cell.x, box.x + box.w - cell.x)) == 0;
    }
    for (uint64_t left = cell_children_in(cell, box); left != 0; left &= left - 1) {
        const tree_cell child = cell_child(terrain, cell, bits_first(left));
        if (child.block != CLEAR_BLOCK &&
            !cell_is_clear_within(terrain, child, box_intersection(box, cell_box(child)))) {
            return false;
        }
    }
    return true;
}

bool hl_tree_is_clear_within(const hl_terrain *terrain, hl_box box) {
    box = box_intersection(box, terrain->box);
    return box_is_empty(box) || cell_is_clear_within(terrain, tree_root(terrain), box);
}
