#include "game/voyage/bodies/grid.h"

typedef struct cell_range {
    int first, last;
} cell_range;

static cell_range cells_of(int start, int length, int all) {
    int last = all / GRID_CELL - 1;
    return (cell_range){int_clamp(start / GRID_CELL, 0, last),
                        int_clamp((start + length - 1) / GRID_CELL, 0, last)};
}

static void add_to(body_set *sets, cell_range cells, int index) {
    for (int cell = cells.first; cell <= cells.last; cell++) {
        sets[cell].words[index / 64] |= UINT64_C(1) << index % 64;
    }
}

void grid_add(grid *self, int index, hl_box box) {
    add_to(self->columns, cells_of(box.x, box.w, FIELD_WIDTH), index);
    add_to(self->rows, cells_of(box.y, box.h, FIELD_HEIGHT), index);
}

static body_set all_in(const body_set *sets, cell_range cells) {
    body_set all = {{0}};
    for (int cell = cells.first; cell <= cells.last; cell++) {
        for (int i = 0; i < GRID_WORDS; i++) {
            all.words[i] |= sets[cell].words[i];
        }
    }
    return all;
}

body_set grid_near(const grid *self, hl_box box) {
    body_set found = all_in(self->columns, cells_of(box.x, box.w, FIELD_WIDTH));
    body_set in_rows = all_in(self->rows, cells_of(box.y, box.h, FIELD_HEIGHT));
    for (int i = 0; i < GRID_WORDS; i++) {
        found.words[i] &= in_rows.words[i];
    }
    return found;
}

int body_set_take(body_set *self) {
    for (int i = 0; i < GRID_WORDS; i++) {
        uint64_t word = self->words[i];
        if (word != 0) {
            self->words[i] = word & (word - 1);
            return 64 * i + int_lowest_bit(word);
        }
    }
    return -1;
}
