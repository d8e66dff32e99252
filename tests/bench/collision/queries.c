/* Overlap tests, areas, nearest pixels and pair tables. */
#include "bench/collision/cell.h"
#include "bench/collision/race.h"
#include "bench/collision/sections.h"
#include "collision/support/oracle.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROUNDS = 5, TEXTBOOK = 0, PYGAME = 1, OURS = 2 };

typedef struct query_work {
    const char *name;
    int (*textbook)(void *cell), (*pygame)(void *cell), (*ours)(void *cell);
    double mean_goal, worst_goal;
} query_work;

/* Of one kernel's speed, as a multiple of pygame's. */
typedef struct kernel_score {
    double log_sum[2]; /* over rocks and ships of 32 px and more: as they come, and misses only */
    int cells[2];
    double worst;
} kernel_score;

static bool misses(const hl_mask *a, const hl_mask *b, hl_point b_at) {
    return !hl_overlaps(a, (hl_point){0, 0}, b, b_at);
}

static void check_agreement(table_cell *cell, const race_runner *runners, int count) {
    int32_t *expected = allocate(MAX_QUERIES, sizeof *expected);
    for (int i = count - 1; i >= 0; i--) {
        hl_set_kernel(runners[i].kernel);
        const size_t bytes = runners[i].run ? (size_t)runners[i].run(cell) * sizeof *expected : 0;
        if (i == count - 1) {
            memcpy(expected, cell->answers, bytes);
        }
        require(memcmp(expected, cell->answers, bytes) == 0, "the answers disagree");
    }
    free(expected);
}

static void run_cell(const query_work *work, table_cell *cell, bool misses_only, bool in_mean,
                     kernel_score *scores) {
    const kernel_list kernels = race_kernels();
    race_runner runners[OURS + MAX_KERNELS] = {{.run = work->textbook},
                                               {.run = cell->pygame->loaded ? work->pygame : NULL}};
    for (int k = 0; k < kernels.count; k++) {
        runners[OURS + k] = (race_runner){.run = work->ours, .kernel = kernels.names[k]};
    }
    cell_draw_queries(cell, 0, misses_only ? misses : NULL);
    check_agreement(cell, runners, OURS + kernels.count);
    race(runners, OURS + kernels.count, cell, cell_shuffle, ROUNDS);
    printf(" | %8.0f %7.1f", runners[TEXTBOOK].ns, runners[PYGAME].ns);
    printf(" %6.1f", runners[OURS].ns);
    for (int k = 0; k < kernels.count; k++) {
        const double ratio = runners[PYGAME].ns / runners[OURS + k].ns;
        printf(" %7.1fx", ratio);
        scores[k].log_sum[misses_only] += in_mean ? log(ratio) : 0;
        scores[k].cells[misses_only] += in_mean;
        scores[k].worst = fmin(scores[k].worst, ratio);
    }
}

static void run_row(const query_work *work, const pygame_peer *pygame, shape_kind a, int a_side,
                    shape_kind b, int b_side, kernel_score *scores) {
    const bool in_mean = a <= SHAPE_SHIP && a == b && a_side == b_side && a_side >= 32;
    table_cell *cell = cell_create(pygame, a, a_side, b, b_side);
    printf("%5s %4d %5s %4d", shape_name(a), a_side, shape_name(b), b_side);
    run_cell(work, cell, false, in_mean, scores);
    /* Large grain hardly ever misses. */
    if (a != SHAPE_GRAIN || a_side <= 128) {
        run_cell(work, cell, true, in_mean, scores);
    }
    printf("\n");
    cell_destroy(cell);
}

static void print_heading(const query_work *work, const kernel_list *kernels) {
    printf("\n%s: ns for each call, and each kernel's speed as a multiple of pygame's.\n"
           "On the left as they come, on the right misses only.\n%21s",
           work->name, "");
    for (int half = 0; half < 2; half++) {
        printf(" | %8s %7s %6s", "textbook", "pygame", "ours");
        for (int k = 0; k < kernels->count; k++) {
            printf(" %8s", kernels->names[k]);
        }
    }
    printf("\n");
}

static void run_table(const query_work *work, const pygame_peer *pygame) {
    const kernel_list kernels = race_kernels();
    kernel_score scores[MAX_KERNELS] = {{.worst = NAN}, {.worst = NAN}, {.worst = NAN}};
    print_heading(work, &kernels);
    for (shape_kind shape = 0; shape < SHAPE_COUNT; shape++) {
        for (int side = 16; side <= 1024; side *= 2) {
            run_row(work, pygame, shape, side, shape, side, scores);
        }
        run_row(work, pygame, SHAPE_SHIP, 32, shape, 256, scores);
        run_row(work, pygame, SHAPE_ROCK, 16, shape, 1024, scores);
    }
    double means[MAX_KERNELS][2] = {{0}};
    for (int k = 0; k < kernels.count; k++) {
        means[k][0] = exp(scores[k].log_sum[0] / scores[k].cells[0]);
        means[k][1] = exp(scores[k].log_sum[1] / scores[k].cells[1]);
        printf("  %-8s mean %.1fx as they come, %.1fx misses only; worst cell %.2fx\n",
               kernels.names[k], means[k][0], means[k][1], scores[k].worst);
    }
    report_at_least("geometric mean over rocks and ships of 32-1024, as they come", means[0][0],
                    work->mean_goal);
    report_at_least("the same, misses only", means[0][1], work->mean_goal);
    report_at_least("worst cell", scores[0].worst, work->worst_goal);
    report_at_least("worst cell of the portable kernel", scores[kernels.count - 1].worst, 1);
}

void bench_overlap(const pygame_peer *pygame) {
    const query_work work = {
        "hl_overlaps", cell_textbook_overlaps, cell_pygame_overlaps, cell_overlaps, 10, 1.2};
    run_table(&work, pygame);
}

void bench_area(const pygame_peer *pygame) {
    const query_work work = {
        "hl_overlap_area", cell_textbook_area, cell_pygame_area, cell_area, 20, 2};
    run_table(&work, pygame);
}

enum { NEAR = 8 };

static bool is_near_miss(const hl_mask *a, const hl_mask *b, hl_point b_at) {
    return misses(a, b, b_at) && hl_nearest(a, (hl_point){0, 0}, b, b_at, NEAR, NULL);
}

static int run_nearest(void *job) {
    table_cell *cell = job;
    for (int i = 0; i < cell->count; i++) {
        const cell_query q = cell->queries[i];
        hl_gap gap = {.squared = -1};
        hl_nearest(cell->a.masks[q.a], (hl_point){0, 0}, cell->b.masks[q.b], (hl_point){q.x, q.y},
                   NEAR, &gap);
        cell->answers[i] = (int32_t)gap.squared;
    }
    return cell->count;
}

static pixel_grid grid_of(const sprite_troop *troop, int index) {
    const pixel_grid grid = grid_create((hl_point){0, 0}, (hl_box){0, 0, troop->side, troop->side});
    EACH_PIXEL (x, y, grid.box) {
        *grid_cell(&grid, x, y) = troop->bytes[index][y * troop->side + x] != 0;
    }
    return grid;
}

static void check_nearest(table_cell *cell) {
    run_nearest(cell);
    for (int i = 0; i < 500; i++) {
        const cell_query q = cell->queries[i];
        pixel_grid a = grid_of(&cell->a, q.a);
        pixel_grid b = grid_of(&cell->b, q.b);
        hl_gap gap = {.squared = -1};
        oracle_nearest(&a, (hl_point){0, 0}, &b, (hl_point){q.x, q.y}, NEAR, &gap);
        require(gap.squared == cell->answers[i], "the nearest pixels disagree with the oracle");
        grid_destroy(&b);
        grid_destroy(&a);
    }
}

void bench_nearest(const pygame_peer *pygame) {
    table_cell *cell = cell_create(pygame, SHAPE_SHIP, 32, SHAPE_ROCK, 96);
    double worst = NAN;
    printf("\nhl_nearest within %d px, a ship of 32 against a rock of 96\n", NEAR);
    for (int near_only = 0; near_only < 2; near_only++) {
        race_runner runners[] = {{.run = run_nearest},
                                 {.run = pygame->loaded ? cell_pygame_overlaps : NULL}};
        cell_draw_queries(cell, near_only ? NEAR : 0, near_only ? is_near_miss : NULL);
        check_nearest(cell);
        race(runners, 2, cell, cell_shuffle, ROUNDS);
        printf("%-17s %6.0f ns; pygame's overlap test %.1f ns\n",
               near_only ? "near misses only" : "as they come", runners[0].ns, runners[1].ns);
        worst = fmax(worst, runners[0].ns / runners[1].ns);
    }
    report_at_most("in pygame's overlap tests, the worse of the two", worst, 30);
    cell_destroy(cell);
}

/* ---- Pair tables ---------------------------------------------------------------------------- */

/* The first sprite of each troop meets the other again and again. */

static int run_making_table(void *job) {
    table_cell *cell = job;
    for (int i = 0; i < 50; i++) {
        hl_pair_table_destroy(cell->table);
        cell->table = hl_pair_table_create(cell->a.masks[0], cell->b.masks[0]);
        require(cell->table != NULL, hl_last_error());
    }
    return 50;
}

static int run_table_overlaps(void *job) {
    table_cell *cell = job;
    for (int i = 0, count = cell->count; i < count; i++) {
        const hl_point b_at = {cell->queries[i].x, cell->queries[i].y};
        cell->answers[i] = hl_pair_table_overlaps(cell->table, (hl_point){0, 0}, b_at);
    }
    return cell->count;
}

/* Returns its speed as a multiple of pygame's. */
static double race_pair_table(const pygame_peer *pygame, shape_kind shape, int side) {
    table_cell *cell = cell_create(pygame, shape, side, SHAPE_ROCK, side);
    for (int i = 0; i < cell->count; i++) {
        const hl_point at = random_offset(&cell->random, cell->a.masks[0], cell->b.masks[0], 0);
        cell->queries[i] = (cell_query){0, 0, (int16_t)at.x, (int16_t)at.y};
    }
    race_runner making = {.run = run_making_table};
    race(&making, 1, cell, NULL, ROUNDS);
    race_runner runners[] = {{.run = run_table_overlaps},
                             {.run = pygame->loaded ? cell_pygame_overlaps : NULL},
                             {.run = cell_overlaps}};
    check_agreement(cell, runners, 3);
    race(runners, 3, cell, cell_shuffle, ROUNDS);
    printf("%-5s %3d  table %4.2f  pygame %5.1f  hl_overlaps %4.1f  making %6.0f, repaid after "
           "%.0f tests\n",
           shape_name(shape), side, runners[0].ns, runners[1].ns, runners[2].ns, making.ns,
           making.ns / (runners[2].ns - runners[0].ns));
    hl_pair_table_destroy(cell->table);
    cell_destroy(cell);
    return runners[1].ns / runners[0].ns;
}

void bench_pair_table(const pygame_peer *pygame) {
    double worst = NAN;
    printf("\nhl_pair_table: ns for one pair, against a rock of the same size\n");
    for (int side = 16; side <= 64; side *= 2) {
        worst = fmin(worst, race_pair_table(pygame, SHAPE_ROCK, side));
        worst = fmin(worst, race_pair_table(pygame, SHAPE_SHIP, side));
    }
    report_at_least("the worst speed, as a multiple of pygame's", worst, 15);
}
