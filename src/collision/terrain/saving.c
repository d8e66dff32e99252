/* Terrain as bytes. Numbers have their lowest byte first.
 *
 *     "HLT1", the width and the height in 4 bytes each, the root cell, and a checksum in 8 bytes
 *
 * A cell is a byte: 0 if it is clear, 1 if solid, or 2 and then its contents. A tile's contents are
 * a word with a bit for each row that differs from the one above, and then those rows. Any other
 * cell's are its children that lie inside the terrain, in row order. */
#include "collision/core/error.h"
#include "collision/terrain/tree.h"

#include <string.h>

enum { MAGIC = 'H' | 'L' << 8 | 'T' << 16 | '1' << 24, CHECKSUM_BYTES = 8 };

/* Any change to a single byte changes it. */
static uint64_t checksum_of(const uint8_t *bytes, size_t size) {
    uint64_t sum = 0xCBF29CE484222325;
    for (size_t i = 0; i < size; i++) {
        sum = (sum ^ bytes[i]) * 0x100000001B3;
    }
    return sum;
}

static uint64_t children_inside(const hl_terrain *terrain, tree_cell cell) {
    const hl_box inside = box_intersection(cell_box(cell), terrain->box);
    return box_is_empty(inside) ? 0 : cell_children_in(cell, inside);
}

/* ---- Saving --------------------------------------------------------------------------------- */

typedef struct byte_writer {
    uint8_t *bytes; /* NULL only counts them */
    size_t size;
} byte_writer;

static void put_number(byte_writer *writer, uint64_t number, int size) {
    for (int i = 0; writer->bytes != NULL && i < size; i++) {
        writer->bytes[writer->size + (size_t)i] = (uint8_t)(number >> 8 * i);
    }
    writer->size += (size_t)size;
}

/* What lies outside the terrain is left out, so that equal terrain gives equal bytes. */
static void put_tile(byte_writer *writer, const hl_terrain *terrain, tree_cell tile) {
    const hl_box inside = box_intersection(cell_box(tile), terrain->box);
    const uint64_t *rows = tree_block_of(terrain, tile.block)->rows;
    const uint64_t columns = bits_below(inside.w);
    uint64_t changes = 0;
    for (int y = 0; y < inside.h; y++) {
        changes |= (uint64_t)(((rows[y] ^ (y > 0 ? rows[y - 1] : 0)) & columns) != 0) << y;
    }
    put_number(writer, changes, 8);
    for (; changes != 0; changes &= changes - 1) {
        put_number(writer, rows[bits_first(changes)] & columns, 8);
    }
}

static void put_cell(byte_writer *writer, const hl_terrain *terrain, tree_cell cell) {
    put_number(writer, cell_is_uniform(cell) ? cell.block : MIXED_BLOCK, 1);
    if (cell_is_uniform(cell)) {
        return;
    }
    if (cell.shift == TILE_SHIFT) {
        put_tile(writer, terrain, cell);
        return;
    }
    for (uint64_t left = children_inside(terrain, cell); left != 0; left &= left - 1) {
        put_cell(writer, terrain, cell_child(terrain, cell, bits_first(left)));
    }
}

static void put_terrain(byte_writer *writer, const hl_terrain *terrain) {
    put_number(writer, MAGIC, 4);
    put_number(writer, (uint64_t)terrain->box.w, 4);
    put_number(writer, (uint64_t)terrain->box.h, 4);
    put_cell(writer, terrain, tree_root(terrain));
    put_number(writer, writer->bytes != NULL ? checksum_of(writer->bytes, writer->size) : 0,
               CHECKSUM_BYTES);
}

size_t hl_terrain_save(const hl_terrain *terrain, void *bytes, size_t capacity) {
    byte_writer counter = {0};
    put_terrain(&counter, terrain);
    if (bytes != NULL && counter.size <= capacity) {
        put_terrain(&(byte_writer){bytes, 0}, terrain);
    }
    return counter.size;
}

/* ---- Loading -------------------------------------------------------------------------------- */

typedef struct byte_reader {
    const uint8_t *bytes;
    size_t left;
    bool ran_out; /* all further numbers are 0 */
} byte_reader;

static uint64_t take_number(byte_reader *reader, size_t size) {
    reader->ran_out |= reader->left < size;
    uint64_t number = 0;
    for (size_t i = 0; i < size && !reader->ran_out; i++, reader->left--) {
        number |= (uint64_t)*reader->bytes++ << 8 * i;
    }
    return number;
}

static bool refuse_damage(void) {
    return hl_fail("the saved terrain is damaged or cut short");
}

/* Gives the cell its block. */
static bool take_cell(byte_reader *reader, hl_terrain *terrain, tree_cell *cell) {
    cell->block = (uint32_t)take_number(reader, 1);
    if (cell->block != MIXED_BLOCK) {
        return cell_is_uniform(*cell) || refuse_damage();
    }
    if (!hl_buffer_reserve(&terrain->pool, terrain->touched + (size_t)1, sizeof(tree_block))) {
        return false;
    }
    cell->block = terrain->touched++;
    tree_block *block = memset(tree_block_of(terrain, cell->block), 0, sizeof *block);
    if (cell->shift == TILE_SHIFT) {
        const uint64_t changes = take_number(reader, 8);
        uint64_t row = 0;
        for (int y = 0; y < BLOCK_SIDE; y++) {
            block->rows[y] = row = changes >> y & 1 ? take_number(reader, 8) : row;
        }
        return true;
    }
    for (uint64_t left = children_inside(terrain, *cell); left != 0; left &= left - 1) {
        tree_cell child = cell_child(terrain, *cell, bits_first(left));
        if (!take_cell(reader, terrain, &child)) {
            return false;
        }
        tree_block_of(terrain, cell->block)->children[bits_first(left)] = child.block;
    }
    return true;
}

/* Leaves the reader with what lies between the magic and the checksum. */
static bool open_bytes(byte_reader *reader, const uint8_t *bytes, size_t size) {
    *reader = (byte_reader){bytes, size, false};
    if (take_number(reader, 4) != MAGIC) {
        return hl_fail("these bytes are not terrain from hl_terrain_save()");
    }
    if (reader->left < CHECKSUM_BYTES) {
        return refuse_damage();
    }
    reader->left -= CHECKSUM_BYTES;
    byte_reader end = {reader->bytes + reader->left, CHECKSUM_BYTES, false};
    return take_number(&end, CHECKSUM_BYTES) == checksum_of(bytes, size - CHECKSUM_BYTES) ||
           refuse_damage();
}

hl_terrain *hl_terrain_load(const void *bytes, size_t size) {
    byte_reader reader;
    if (!hl_check_given(bytes, "pointer to the bytes") || !open_bytes(&reader, bytes, size)) {
        return NULL;
    }
    const int w = (int)clamp64((int64_t)take_number(&reader, 4), 0, INT32_MAX);
    const int h = (int)clamp64((int64_t)take_number(&reader, 4), 0, INT32_MAX);
    hl_terrain *terrain = hl_terrain_create(w, h);
    if (terrain == NULL) {
        return NULL;
    }
    tree_cell root = tree_root(terrain);
    if (!take_cell(&reader, terrain, &root) ||
        ((reader.ran_out || reader.left > 0) && !refuse_damage())) {
        hl_terrain_destroy(terrain);
        return NULL;
    }
    terrain->root = root.block;
    tree_change_all(terrain);
    return terrain;
}
