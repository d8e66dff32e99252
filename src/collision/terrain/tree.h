/* How terrain lies in memory: a tree of square cells. A tile is a cell of 64 x 64 pixels, and any
 * larger cell has 8 x 8 children. The tree is as deep for a small map as for the largest, so a
 * lookup costs the same on both.
 *
 * A cell that is all clear or all solid has no block of its own, whatever its size: it names one of
 * the first two. Every other cell owns a block of one pool, which holds its rows or its children's
 * blocks. Blocks are named by index, so the pool can move and be copied.
 *
 * Only what lies inside the terrain's box counts for "all solid". So whoever reads must keep to the
 * box. */
#ifndef COLLISION_TERRAIN_TREE_H
#define COLLISION_TERRAIN_TREE_H

#include "collision/core/block.h"
#include "collision/core/memory.h"

/* A cell is 1 << shift pixels wide. */
enum { TILE_SHIFT = 6, LEVEL_SHIFT = 3, ROOT_SHIFT = TILE_SHIFT + 5 * LEVEL_SHIFT };
enum { CHILDREN_ACROSS = 1 << LEVEL_SHIFT, CHILDREN = CHILDREN_ACROSS * CHILDREN_ACROSS };
enum { CLEAR_BLOCK, SOLID_BLOCK, SHARED_BLOCKS };
/* Stands for a block that is neither all clear nor all solid. */
enum { MIXED_BLOCK = SHARED_BLOCKS };

_Static_assert(1 << TILE_SHIFT == BLOCK_SIDE && 1 << ROOT_SHIFT >= HL_MAX_TERRAIN_SIDE,
               "a tile is a block, and the root covers any terrain");

typedef union tree_block {
    uint64_t rows[BLOCK_SIDE];
    uint32_t children[CHILDREN]; /* in row order */
    uint32_t next_spare;
} tree_block;

/* Where terrain has changed. There is room for a fixed number of boxes, so that noting one cannot
 * fail; beyond that, they are joined. */
typedef struct change_list {
    int count;
    hl_box boxes[HL_MAX_TERRAIN_CHANGES];
} change_list;

struct hl_terrain {
    hl_box box;
    uint32_t root;
    hl_buffer pool;
    uint32_t touched;                  /* the blocks from here on have never been used */
    uint32_t first_spare, spare_count; /* those that were given back */
    change_list changes;
};

typedef struct tree_cell {
    uint32_t block;
    int shift;
    int x, y;
} tree_cell;

static inline tree_block *tree_block_of(const hl_terrain *terrain, uint32_t block) {
    return (tree_block *)terrain->pool.items + block;
}

static inline bool tree_holds(const hl_terrain *terrain, hl_point pixel) {
    return (unsigned)pixel.x < (unsigned)terrain->box.w &&
           (unsigned)pixel.y < (unsigned)terrain->box.h;
}

static inline void tree_change_all(hl_terrain *terrain) {
    terrain->changes.count = !box_is_empty(terrain->box);
    terrain->changes.boxes[0] = terrain->box;
}

static inline tree_cell tree_root(const hl_terrain *terrain) {
    return (tree_cell){terrain->root, ROOT_SHIFT, 0, 0};
}

static inline bool cell_is_uniform(tree_cell cell) {
    return cell.block < SHARED_BLOCKS;
}

static inline hl_box cell_box(tree_cell cell) {
    return (hl_box){cell.x, cell.y, 1 << cell.shift, 1 << cell.shift};
}

/* A bit for each child that meets `box`, which lies in the cell and is not empty. */
static inline uint64_t cell_children_in(tree_cell cell, hl_box box) {
    const int shift = cell.shift - LEVEL_SHIFT;
    const uint64_t columns =
        bits_between((box.x - cell.x) >> shift, ((box.x + box.w - 1 - cell.x) >> shift) + 1);
    return columns * 0x0101010101010101 &
           bits_between(CHILDREN_ACROSS * ((box.y - cell.y) >> shift),
                        CHILDREN_ACROSS * (((box.y + box.h - 1 - cell.y) >> shift) + 1));
}

/* The children of a uniform cell are like it. */
static inline tree_cell cell_child(const hl_terrain *terrain, tree_cell cell, int index) {
    const int shift = cell.shift - LEVEL_SHIFT;
    return (tree_cell){cell_is_uniform(cell) ? cell.block
                                             : tree_block_of(terrain, cell.block)->children[index],
                       shift, cell.x + (index % CHILDREN_ACROSS << shift),
                       cell.y + (index / CHILDREN_ACROSS << shift)};
}

/* The largest uniform cell that holds a pixel of the terrain, or else its tile. */
static inline tree_cell tree_cell_at(const hl_terrain *terrain, hl_point pixel) {
    uint32_t block = terrain->root;
    int shift = ROOT_SHIFT;
    while (shift > TILE_SHIFT && block >= SHARED_BLOCKS) {
        shift -= LEVEL_SHIFT;
        const int column = pixel.x >> shift & (CHILDREN_ACROSS - 1);
        const int row = pixel.y >> shift & (CHILDREN_ACROSS - 1);
        block = tree_block_of(terrain, block)->children[row * CHILDREN_ACROSS + column];
    }
    return (tree_cell){block, shift, pixel.x >> shift << shift, pixel.y >> shift << shift};
}

/* These three take boxes that are not beyond FAR_AWAY. */

/* Writes a word for each row of a block. */
void hl_tree_read(const hl_terrain *terrain, hl_box block, uint64_t *rows);
/* The smallest box around the solid pixels in a box; all zero if there are none. */
hl_box hl_tree_bounds(const hl_terrain *terrain, hl_box box);
bool hl_tree_is_clear_within(const hl_terrain *terrain, hl_box box);

#endif
