#include "bench/collision/cell.h"

#include "bench/collision/race.h"

#include <stdlib.h>

static void troop_create(sprite_troop *troop, shape_kind shape, int side, random_stream *random) {
    troop->side = side;
    for (int i = 0; i < TROOP; i++) {
        troop->bytes[i] = shape_draw(shape, side, random);
        troop->masks[i] = hl_mask_from_bytes(troop->bytes[i], side, side, side, 0);
        troop->peers[i] = pygame_mask(troop->bytes[i], side);
        require(troop->masks[i] != NULL, hl_last_error());
    }
}

static void troop_destroy(sprite_troop *troop) {
    for (int i = 0; i < TROOP; i++) {
        free(troop->bytes[i]);
        hl_mask_destroy(troop->masks[i]);
        free(troop->peers[i]);
    }
}

table_cell *cell_create(const pygame_peer *pygame, shape_kind a, int a_side, shape_kind b,
                        int b_side) {
    table_cell *cell = allocate(1, sizeof *cell);
    cell->pygame = pygame;
    cell->count = a_side <= 128 ? MAX_QUERIES : MAX_QUERIES * 64 / a_side;
    troop_create(&cell->a, a, a_side, &cell->random);
    troop_create(&cell->b, b, b_side, &cell->random);
    return cell;
}

void cell_destroy(table_cell *cell) {
    troop_destroy(&cell->a);
    troop_destroy(&cell->b);
    free(cell);
}

void cell_draw_queries(table_cell *cell, int margin,
                       bool (*keep)(const hl_mask *a, const hl_mask *b, hl_point b_at)) {
    for (int i = 0; i < cell->count;) {
        const hl_point pair = random_point(&cell->random, 0, TROOP - 1);
        const hl_mask *a = cell->a.masks[pair.x];
        const hl_mask *b = cell->b.masks[pair.y];
        const hl_point at = random_offset(&cell->random, a, b, margin);
        if (keep == NULL || keep(a, b, at)) {
            cell->queries[i++] =
                (cell_query){(int16_t)pair.x, (int16_t)pair.y, (int16_t)at.x, (int16_t)at.y};
        }
    }
}

void cell_shuffle(void *job) {
    table_cell *cell = job;
    for (int i = cell->count - 1; i > 0; i--) {
        const int j = random_between(&cell->random, 0, i);
        const cell_query swapped = cell->queries[i];
        cell->queries[i] = cell->queries[j];
        cell->queries[j] = swapped;
    }
}

int cell_overlaps(void *job) {
    table_cell *cell = job;
    for (int i = 0; i < cell->count; i++) {
        const cell_query q = cell->queries[i];
        cell->answers[i] = hl_overlaps(cell->a.masks[q.a], (hl_point){0, 0}, cell->b.masks[q.b],
                                       (hl_point){q.x, q.y});
    }
    return cell->count;
}

int cell_area(void *job) {
    table_cell *cell = job;
    for (int i = 0; i < cell->count; i++) {
        const cell_query q = cell->queries[i];
        cell->answers[i] = (int32_t)hl_overlap_area(cell->a.masks[q.a], (hl_point){0, 0},
                                                    cell->b.masks[q.b], (hl_point){q.x, q.y});
    }
    return cell->count;
}

int cell_pygame_overlaps(void *job) {
    table_cell *cell = job;
    for (int i = 0; i < cell->count; i++) {
        const cell_query q = cell->queries[i];
        cell->answers[i] = cell->pygame->overlap(cell->a.peers[q.a], cell->b.peers[q.b], q.x, q.y);
    }
    return cell->count;
}

int cell_pygame_area(void *job) {
    table_cell *cell = job;
    for (int i = 0; i < cell->count; i++) {
        const cell_query q = cell->queries[i];
        cell->answers[i] =
            cell->pygame->overlap_area(cell->a.peers[q.a], cell->b.peers[q.b], q.x, q.y);
    }
    return cell->count;
}

static int textbook(const table_cell *cell, cell_query q, bool stop_at_first) {
    const hl_box shared = hl_box_intersection((hl_box){0, 0, cell->a.side, cell->a.side},
                                              (hl_box){q.x, q.y, cell->b.side, cell->b.side});
    int area = 0;
    for (int y = shared.y; y < shared.y + shared.h; y++) {
        const uint8_t *a = cell->a.bytes[q.a] + y * cell->a.side;
        const uint8_t *b = cell->b.bytes[q.b] + (y - q.y) * cell->b.side;
        for (int x = shared.x; x < shared.x + shared.w; x++) {
            area += a[x] && b[x - q.x];
            if (stop_at_first && area > 0) {
                return 1;
            }
        }
    }
    return area;
}

static int run_textbook(table_cell *cell, bool stop_at_first) {
    const int count = 50 + 500000 / (cell->a.side * cell->a.side);
    for (int i = 0; i < count; i++) {
        cell->answers[i] = textbook(cell, cell->queries[i], stop_at_first);
    }
    return count;
}

int cell_textbook_overlaps(void *job) {
    return run_textbook(job, true);
}

int cell_textbook_area(void *job) {
    return run_textbook(job, false);
}
