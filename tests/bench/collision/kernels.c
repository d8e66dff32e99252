/* The fastest kernel against portable C, where there is no pygame to race: under Node.js. */
#include "bench/collision/cell.h"
#include "bench/collision/race.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROUNDS = 5, READINGS = 20 };

/* Its answers are the counts. */
static int run_reading(void *job) {
    table_cell *cell = job;
    const int side = cell->a.side;
    for (int i = 0; i < READINGS; i++) {
        hl_mask *mask = hl_mask_from_rgba(cell->a.bytes[i], side / 2, side / 2, 2 * side, 0);
        require(mask != NULL, hl_last_error());
        cell->answers[i] = (int32_t)hl_mask_count(mask);
        hl_mask_destroy(mask);
    }
    return READINGS;
}

/* Returns the fastest kernel's speed as a multiple of the portable one's. */
static double race_kernel(table_cell *cell, int (*run)(void *cell)) {
    static int32_t expected[MAX_QUERIES];
    race_runner runners[] = {{.run = run, .kernel = "portable"}, {.run = run}};
    require(hl_set_kernel("portable"), hl_last_error());
    const size_t bytes = (size_t)run(cell) * sizeof *expected;
    memcpy(expected, cell->answers, bytes);
    hl_set_kernel(NULL);
    run(cell);
    require(memcmp(expected, cell->answers, bytes) == 0, "the answers disagree");
    race(runners, 2, cell, cell_shuffle, ROUNDS);
    printf(" | %8.1f %8.1f %4.1fx", runners[0].ns, runners[1].ns, runners[0].ns / runners[1].ns);
    return runners[0].ns / runners[1].ns;
}

int main(void) {
    enum { WORKS = 3 };
    static int (*const works[WORKS])(void *) = {cell_overlaps, cell_area, run_reading};
    static const shape_kind shapes[] = {SHAPE_ROCK, SHAPE_SHIP, SHAPE_NOISE};
    printf("Nanoseconds in portable C and with %s: hl_overlaps, hl_overlap_area, and "
           "hl_mask_from_rgba at half the side\n",
           hl_kernel());
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++) {
        double log_sums[WORKS] = {0};
        int sizes = 0;
        for (int side = 32; side <= 1024; side *= 2, sizes++) {
            table_cell *cell = cell_create(NULL, shapes[i], side, shapes[i], side);
            cell_draw_queries(cell, 0, NULL);
            printf("%5s %4d", shape_name(shapes[i]), side);
            for (int work = 0; work < WORKS; work++) {
                log_sums[work] += log(race_kernel(cell, works[work]));
            }
            printf("\n");
            cell_destroy(cell);
        }
        printf("  geometric means: %.2fx, %.2fx, %.2fx\n", exp(log_sums[0] / sizes),
               exp(log_sums[1] / sizes), exp(log_sums[2] / sizes));
    }
    return 0;
}
