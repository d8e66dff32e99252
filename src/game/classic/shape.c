#include "game/classic/shape.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "game/classic/random.h"

#define SHAPE_RULE(name, family, frames, ticks) {name, family, frames, ticks},
static const shape_rule SHAPE_RULES[SHAPE_COUNT] = {EACH_SHAPE(SHAPE_RULE)};

bool mask_has_edge_at(const hl_mask *mask, hl_point pixel) {
    uint8_t around[9];
    hl_mask_to_bytes(mask, (hl_box){pixel.x - 1, pixel.y - 1, 3, 3}, around, 3);
    return around[4] && memchr(around, 0, sizeof around);
}

int gap_from_squared_distance(int64_t squared) {
    return int_max(int_sqrt(squared) - 1, 0);
}

/* Numbers the edge pixels of one row, and widens the radius to hold them. */
static void shape_trace_row(shape *self, const hl_mask *frame, int y) {
    enum { PITCH = SHAPE_MAX_SIDE + 2 };
    uint8_t rows[3][PITCH];
    hl_mask_to_bytes(frame, (hl_box){-1, y - 1, self->size.x + 2, 3}, &rows[0][0], PITCH);
    for (int x = 0; x < self->size.x; x++) {
        uint8_t surrounded = rows[1][x + 1];
        for (int i = 0; surrounded && i < 3; i++) {
            surrounded &= rows[i][x] & rows[i][x + 1] & rows[i][x + 2];
        }
        uint16_t *number = &self->edge_numbers[y * self->size.x + x];
        if (!rows[1][x + 1] || surrounded || *number != SHAPE_NO_EDGE) {
            continue;
        }
        if (self->edge_count < SHAPE_NO_EDGE) {
            *number = (uint16_t)self->edge_count++;
        }
        /* In half pixels, from the image's centre to the pixel's far corner. */
        int across = abs(2 * x + 1 - self->size.x) + 1;
        int down = abs(2 * y + 1 - self->size.y) + 1;
        if (across * across + down * down >= 4 * self->radius * self->radius) {
            self->radius = int_sqrt(across * across + down * down) / 2 + 1;
        }
    }
}

static bool shape_build(shape *self) {
    self->size = hl_mask_size(self->picture->frames[0]);
    assert(self->size.x <= SHAPE_MAX_SIDE && self->size.y <= SHAPE_MAX_SIDE);
    size_t bytes = (size_t)int_max(self->size.x * self->size.y, 1) * sizeof *self->edge_numbers;
    self->footprint = hl_mask_create(self->size.x, self->size.y);
    self->edge_numbers = malloc(bytes);
    if (!self->footprint || !self->edge_numbers) {
        return false;
    }
    memset(self->edge_numbers, 0xFF, bytes);
    for (int i = 0; i < self->rule->frames; i++) {
        self->frames[i] = self->picture->frames[i];
        if (!hl_mask_draw(self->footprint, ORIGIN, self->frames[i], ORIGIN)) {
            return false;
        }
        for (int y = 0; y < self->size.y; y++) {
            shape_trace_row(self, self->frames[i], y);
        }
    }
    return true;
}

static void shape_table_take_in(shape_table *table, const shape *added) {
    for (int i = 0; i < added->rule->frames; i++) {
        hash_add(&table->fingerprint, hl_mask_hash(added->frames[i]));
    }
    hash_add(&table->fingerprint, (uint64_t)added->size.x << 32 | (uint64_t)added->size.y);
    table->longest_side = int_max(table->longest_side, 2 * added->radius + 4);
    table->longest_side = int_max(table->longest_side, int_max(added->size.x, added->size.y));
    table->most_edge_pixels = int_max(table->most_edge_pixels, added->edge_count);
    if (added->rule->family == FAMILY_SHIP) {
        table->ship = added;
    }
}

static uint8_t gap_to_hull(const hl_mask *hull, const hl_mask *dot, hl_point pixel) {
    hl_gap nearest;
    if (!hl_nearest(hull, ORIGIN, dot, pixel, SKIM_REACH + 2, &nearest)) {
        return GAP_FAR;
    }
    int gap = gap_from_squared_distance(nearest.squared);
    return gap <= SKIM_REACH ? (uint8_t)gap : GAP_FAR;
}

static bool shape_table_measure_gaps(shape_table *table) {
    const hl_mask *hull = table->ship->frames[0];
    hl_box area = table->gap_area = hl_box_grown(hl_mask_bounds(hull), SKIM_REACH + 1);
    table->gaps = malloc((size_t)area.w * area.h);
    hl_mask *dot = hl_mask_from_circle(0);
    table->reach = hl_mask_create(area.w, area.h);
    bool allocated = table->gaps && dot && table->reach;
    for (int i = 0; allocated && i < area.w * area.h; i++) {
        hl_point pixel = {area.x + i % area.w, area.y + i / area.w};
        table->gaps[i] = gap_to_hull(hull, dot, pixel);
        allocated = hl_mask_set(table->reach, i % area.w, i / area.w, table->gaps[i] == SKIM_REACH);
    }
    hl_mask_destroy(dot);
    return allocated;
}

static bool shape_table_build(shape_table *table, const picture *pictures) {
    table->pulse_disc = hl_mask_from_circle(PULSE_RADIUS);
    table->crater_disc = hl_mask_from_circle(CRATER_RADIUS);
    if (!table->pulse_disc || !table->crater_disc) {
        return false;
    }
    for (int i = 0; i < SHAPE_COUNT; i++) {
        table->shapes[i] = (shape){.rule = &SHAPE_RULES[i], .index = i, .picture = &pictures[i]};
        if (!shape_build(&table->shapes[i])) {
            return false;
        }
        shape_table_take_in(table, &table->shapes[i]);
    }
    return table->ship && shape_table_measure_gaps(table);
}

shape_table *shape_table_create(const picture *pictures) {
    shape_table *table = calloc(1, sizeof *table);
    if (!table) {
        return NULL;
    }
    if (!shape_table_build(table, pictures)) {
        shape_table_destroy(table);
        return NULL;
    }
    return table;
}

void shape_table_destroy(shape_table *table) {
    if (!table) {
        return;
    }
    for (int i = 0; i < SHAPE_COUNT; i++) {
        hl_mask_destroy(table->shapes[i].footprint);
        free(table->shapes[i].edge_numbers);
    }
    hl_mask_destroy(table->pulse_disc);
    hl_mask_destroy(table->crater_disc);
    hl_mask_destroy(table->reach);
    free(table->gaps);
    free(table);
}

const shape *shape_table_pick(const shape_table *table, shape_family family, uint32_t choice) {
    const shape *first = table->shapes;
    const shape *end = first + SHAPE_COUNT;
    while (first->rule->family != family) {
        first++;
    }
    uint32_t members = 1;
    while (first + members < end && first[members].rule->family == family) {
        members++;
    }
    return first + choice % members;
}
