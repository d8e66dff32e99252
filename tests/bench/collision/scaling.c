/* What ten times the pixels cost, for the calls whose work follows a mask's size. */
#include "bench/collision/race.h"
#include "bench/collision/sections.h"
#include "bench/collision/shapes.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct scaling_subject {
    int side, repeats;
    uint8_t *bytes;
    hl_mask *rock, *noise, *out, *spare;
    bool (*call)(struct scaling_subject *subject);
} scaling_subject;

static bool build(scaling_subject *s) {
    return hl_mask_from_bytes_into(s->out, s->bytes, s->side, s->side, s->side, 0);
}

static bool rotate(scaling_subject *s) {
    return hl_mask_rotate_into(s->out, s->rock, 5000);
}

static bool erase(scaling_subject *s) {
    return hl_mask_copy_into(s->out, s->rock) &&
           hl_mask_erase(s->out, (hl_point){0, 0}, s->noise, (hl_point){3, 3});
}

static bool grow(scaling_subject *s) {
    return hl_mask_copy_into(s->out, s->rock) && hl_mask_grow(s->out, 4);
}

static bool take_part(scaling_subject *s) {
    return hl_mask_copy_into(s->spare, s->rock) &&
           hl_mask_take_part_into(s->out, s->spare, HL_CONNECT_8);
}

static bool area(scaling_subject *s) {
    return hl_overlap_area(s->noise, (hl_point){0, 0}, s->rock, (hl_point){5, 5}) > 0;
}

static bool nearest(scaling_subject *s) {
    hl_gap gap;
    return hl_nearest(s->rock, (hl_point){0, 0}, s->rock, (hl_point){2 * s->side, s->side / 3},
                      INT32_MAX, &gap);
}

static bool sweep(scaling_subject *s) {
    hl_hit hit;
    return hl_sweep(s->rock, (hl_point){-1000000000, -1000000000}, (hl_point){0, 0}, s->rock,
                    (hl_point){0, 0}, &hit);
}

static int repeat(void *job) {
    scaling_subject *subject = job;
    for (int i = 0; i < subject->repeats; i++) {
        require(subject->call(subject), "a call gave the wrong answer");
    }
    return subject->repeats;
}

static scaling_subject subject_create(int side, int repeats) {
    return (scaling_subject){side,
                             repeats,
                             shape_draw(SHAPE_ROCK, side, &(random_stream){1}),
                             shape_mask(SHAPE_ROCK, side, &(random_stream){1}),
                             shape_mask(SHAPE_NOISE, side, &(random_stream){1}),
                             hl_mask_create(0, 0),
                             hl_mask_create(0, 0),
                             NULL};
}

static void subject_destroy(scaling_subject *subject) {
    free(subject->bytes);
    hl_mask_destroy(subject->rock);
    hl_mask_destroy(subject->noise);
    hl_mask_destroy(subject->out);
    hl_mask_destroy(subject->spare);
}

void bench_scaling(const pygame_peer *pygame) {
    (void)pygame;
    static const struct {
        const char *name;
        bool (*call)(scaling_subject *subject);
    } calls[] = {{"from_bytes", build}, {"rotate", rotate},       {"erase", erase},
                 {"grow", grow},        {"take_part", take_part}, {"overlap_area", area},
                 {"nearest", nearest},  {"sweep", sweep}};
    scaling_subject small = subject_create(256, 100);
    scaling_subject large = subject_create(810, 10);
    double worst = 0;
    printf("\nTen times the pixels: microseconds at sides of 256 and 810\n");
    for (size_t i = 0; i < sizeof calls / sizeof *calls; i++) {
        race_runner runners[] = {{.run = repeat, .job = &small}, {.run = repeat, .job = &large}};
        small.call = large.call = calls[i].call;
        race(runners, 2, NULL, NULL, 5);
        printf("%-13s %8.1f %8.1f %5.1fx\n", calls[i].name, runners[0].ns / 1000,
               runners[1].ns / 1000, runners[1].ns / runners[0].ns);
        worst = fmax(worst, runners[1].ns / runners[0].ns);
    }
    report_at_most("the greatest growth", worst, 13);
    subject_destroy(&small);
    subject_destroy(&large);
}

/* Two masks whose gap is sought, however wide it is. */
typedef struct distant_pair {
    hl_mask *a, *b;
    hl_point b_at;
} distant_pair;

static int run_gaps(void *job) {
    const distant_pair *pair = job;
    for (int i = 0; i < 8; i++) {
        hl_gap gap = {0};
        hl_nearest(pair->a, (hl_point){i % 3, i / 3}, pair->b, pair->b_at, INT32_MAX, &gap);
        require(gap.squared > 0, "the masks are not apart");
    }
    return 8;
}

/* Side by side, or else a small rock in the middle of the shape. */
static distant_pair pair_create(shape_kind shape, int side) {
    random_stream random = {1};
    const bool inside = shape == SHAPE_RING || shape == SHAPE_C;
    hl_mask *a = shape_mask(shape, side, &random);
    return (distant_pair){a, shape_mask(inside ? SHAPE_ROCK : shape, side / (1 + inside), &random),
                          inside ? (hl_point){side / 4, side / 4} : (hl_point){2 * side, side / 3}};
}

void bench_gaps(const pygame_peer *pygame) {
    (void)pygame;
    enum { SIZES = 3 };
    double worst = 0;
    printf("\nhl_nearest with no limit: microseconds at sides of 128, 512 and 2048\n");
    for (shape_kind shape = 0; shape < SHAPE_COUNT; shape++) {
        distant_pair pairs[SIZES];
        race_runner runners[SIZES];
        for (int i = 0; i < SIZES; i++) {
            pairs[i] = pair_create(shape, 128 << 2 * i);
            runners[i] = (race_runner){.run = run_gaps, .job = &pairs[i]};
        }
        race(runners, SIZES, NULL, NULL, 3);
        printf("%-6s", shape_name(shape));
        for (int i = 0; i < SIZES; i++) {
            printf(" %8.1f", runners[i].ns / 1000);
            worst = i > 0 ? fmax(worst, runners[i].ns / runners[i - 1].ns) : worst;
            hl_mask_destroy(pairs[i].a);
            hl_mask_destroy(pairs[i].b);
        }
        printf("\n");
    }
    report_at_most("the greatest growth for 16 times the pixels", worst, 16);
}
