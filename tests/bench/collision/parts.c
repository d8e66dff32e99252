/* Finding all the parts of a mask, beside reading it and beside pygame. */
#include "bench/collision/race.h"
#include "bench/collision/sections.h"
#include "bench/collision/shapes.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { CRUMBS = 500, MOST_PARTS = 1000, ROUNDS = 5 };

typedef struct broken_image {
    const pygame_peer *pygame;
    int side;
    uint8_t *bytes;
    hl_mask *mask;
    hl_part parts[MOST_PARTS];
    int count, pygame_count;
} broken_image;

static int run_reading(void *job) {
    broken_image *image = job;
    require(hl_mask_from_bytes_into(image->mask, image->bytes, image->side, image->side,
                                    image->side, 0),
            hl_last_error());
    return 1;
}

static int run_parts(void *job) {
    broken_image *image = job;
    image->count = hl_mask_parts(image->mask, HL_CONNECT_8, image->parts, MOST_PARTS);
    return 1;
}

/* The quicker of pygame's two calls: it too gives boxes, and makes no mask for each part. */
static int run_pygame(void *job) {
    const broken_image *image = job;
    require(image->pygame->run_python("count.value = len(mask.get_bounding_rects())") == 0,
            "pygame failed");
    return 1;
}

static void share_with_pygame(broken_image *image) {
    char code[512];
    snprintf(code, sizeof code,
             "side = %d; count = ctypes.c_int.from_address(%" PRIuPTR ")\n"
             "picture = pygame.image.fromstring(ctypes.string_at(%" PRIuPTR
             ", side * side), (side, side), 'P')\n"
             "picture.set_colorkey(0); mask = pygame.mask.from_surface(picture)",
             image->side, (uintptr_t)&image->pygame_count, (uintptr_t)image->bytes);
    require(image->pygame->run_python(code) == 0, "pygame failed");
}

/* Takes over the bytes, and returns the time as a multiple of reading them. */
static double race_image(const pygame_peer *pygame, const char *name, uint8_t *bytes, int side) {
    broken_image image = {.pygame = pygame, .side = side, .mask = hl_mask_create(0, 0)};
    image.bytes = bytes;
    if (pygame->loaded) {
        share_with_pygame(&image);
    }
    race_runner runners[] = {
        {.run = run_reading}, {.run = run_parts}, {.run = pygame->loaded ? run_pygame : NULL}};
    race(runners, 3, &image, NULL, ROUNDS);
    require(!pygame->loaded || image.count == image.pygame_count, "the counts disagree");
    printf("%-6s %4d %6d parts  reading %6.1f  ours %7.1f  pygame %8.0f\n", name, side, image.count,
           runners[0].ns / 1000, runners[1].ns / 1000, runners[2].ns / 1000);
    hl_mask_destroy(image.mask);
    free(bytes);
    return runners[1].ns / runners[0].ns;
}

/* Rocks of 4 to 16 px, each in a square of its own. */
static uint8_t *draw_crumbs(int side, random_stream *random) {
    enum { ACROSS = 23 };
    const int square = side / ACROSS;
    hl_mask *all = hl_mask_create(side, side);
    for (int i = 0; i < CRUMBS; i++) {
        hl_mask *crumb = shape_mask(SHAPE_ROCK, random_between(random, 4, 16), random);
        const hl_point within = random_point(random, 0, square - 18);
        const hl_point at = {i % ACROSS * square + within.x, i / ACROSS * square + within.y};
        require(hl_mask_draw(all, (hl_point){0, 0}, crumb, at), hl_last_error());
        hl_mask_destroy(crumb);
    }
    uint8_t *bytes = allocate((size_t)side, (size_t)side);
    hl_mask_to_bytes(all, (hl_box){0, 0, side, side}, bytes, side);
    hl_mask_destroy(all);
    return bytes;
}

typedef struct cave_map {
    hl_mask *whole, *left, *part;
    int count;
} cave_map;

static int run_taking_parts(void *job) {
    cave_map *cave = job;
    require(hl_mask_copy_into(cave->left, cave->whole), hl_last_error());
    for (cave->count = 0; hl_mask_count(cave->left) > 0; cave->count++) {
        require(hl_mask_take_part_into(cave->part, cave->left, HL_CONNECT_8), hl_last_error());
    }
    return 1;
}

static int run_counting_parts(void *job) {
    const cave_map *cave = job;
    require(hl_mask_parts(cave->whole, HL_CONNECT_8, NULL, 0) == cave->count,
            "the counts disagree");
    return 1;
}

static void bench_cave(random_stream *random) {
    cave_map cave = {shape_cave(4096, random), hl_mask_create(0, 0), hl_mask_create(0, 0), 0};
    race_runner runners[] = {{.run = run_taking_parts}, {.run = run_counting_parts}};
    race(runners, 2, &cave, NULL, 3);
    printf("A cave of 4096 px in %d parts: %.1f ms to take them one by one, %.1f ms to list them\n",
           cave.count, runners[0].ns / 1e6, runners[1].ns / 1e6);
    hl_mask_destroy(cave.part);
    hl_mask_destroy(cave.left);
    hl_mask_destroy(cave.whole);
}

void bench_parts(const pygame_peer *pygame) {
    random_stream random = {1};
    double worst = 0;
    printf("\nhl_mask_parts: microseconds, beside hl_mask_from_bytes_into and pygame\n");
    for (int side = 512; side <= 4096; side *= 2) {
        worst = fmax(worst, race_image(pygame, "crumbs", draw_crumbs(side, &random), side));
    }
    worst = fmax(worst, race_image(pygame, "rock", shape_draw(SHAPE_ROCK, 1024, &random), 1024));
    report_at_most("the worst, as a multiple of reading", worst, 4);
    report_at_most("the same for noise, where each pixel is a part",
                   race_image(pygame, "noise", shape_draw(SHAPE_NOISE, 1024, &random), 1024), 4);
    bench_cave(&random);
}
