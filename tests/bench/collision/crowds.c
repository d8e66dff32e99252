/* The broad phase on moving sprites, against a plain sort-and-sweep. */
#include "bench/collision/race.h"
#include "bench/collision/sections.h"
#include "bench/collision/shapes.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { MASKS = 256, CROWDS = 4, ROUNDS = 10 };

typedef enum crowd_layout { LAYOUT_EVEN, LAYOUT_GIANTS, LAYOUT_CLUSTERS } crowd_layout;

typedef struct sprite_box {
    hl_box box;
    int sprite;
} sprite_box;

typedef struct sprite_crowd {
    int count, frame;
    hl_sprite *sprites;
    hl_point *speeds;
    hl_scene *scene;
    sprite_box *spans;
    uint64_t digest; /* of the latest run's pairs, whatever their order */
    size_t pair_count;
} sprite_crowd;

static sprite_crowd crowd_create(hl_mask *const *masks, const hl_mask *giant, int count,
                                 crowd_layout layout) {
    random_stream random = {2};
    const sprite_crowd crowd = {.count = count,
                                .sprites = allocate((size_t)count, sizeof(hl_sprite)),
                                .speeds = allocate((size_t)count, sizeof(hl_point)),
                                .scene = hl_scene_create(),
                                .spans = allocate((size_t)count, sizeof(sprite_box))};
    /* Solid pixels cover a fifth of the world, or of each of four far-flung islands. */
    const int islands = layout == LAYOUT_CLUSTERS ? 4 : 1;
    double area = 0;
    for (int i = 0; i < MASKS; i++) {
        area += (double)hl_mask_count(masks[i]) * count / MASKS;
    }
    for (int i = 0; i < count; i++) {
        const hl_point at = random_point(&random, 0, (int)sqrt(5 * area / islands));
        const int island = i % islands;
        const hl_mask *mask = masks[random_between(&random, 0, MASKS - 1)];
        crowd.sprites[i] =
            (hl_sprite){layout == LAYOUT_GIANTS && i < 10 ? giant : mask,
                        {at.x + island % 2 * 1000000000, at.y + island / 2 * 1000000000},
                        1,
                        1};
        crowd.speeds[i] = random_point(&random, -8, 8);
    }
    return crowd;
}

static void crowd_destroy(sprite_crowd *crowd) {
    hl_scene_destroy(crowd->scene);
    free(crowd->sprites);
    free(crowd->speeds);
    free(crowd->spans);
}

static void crowd_move(void *job) {
    sprite_crowd *crowd = job;
    crowd->frame++;
    for (int i = 0; i < crowd->count; i++) {
        /* Each turns back now and then, so that the crowd does not thin out. */
        const int way = (crowd->frame + i) / 8 % 2 ? 1 : -1;
        crowd->sprites[i].at.x += way * crowd->speeds[i].x;
        crowd->sprites[i].at.y += way * crowd->speeds[i].y;
    }
}

static void note_pair(sprite_crowd *crowd, int a, int b) {
    crowd->digest += (uint64_t)(a + 1) * (uint64_t)(b + 1);
    crowd->pair_count++;
}

static int run_scene(void *job) {
    sprite_crowd *crowd = job;
    const hl_pair *pairs = NULL;
    size_t count = 0;
    require(hl_scene_place(crowd->scene, crowd->sprites, crowd->count) &&
                hl_scene_pairs(crowd->scene, &pairs, &count),
            hl_last_error());
    crowd->digest = crowd->pair_count = 0;
    for (size_t i = 0; i < count; i++) {
        note_pair(crowd, pairs[i].a, pairs[i].b);
    }
    return 1;
}

static int by_left_edge(const void *a, const void *b) {
    const int a_left = ((const sprite_box *)a)->box.x;
    const int b_left = ((const sprite_box *)b)->box.x;
    return (a_left > b_left) - (a_left < b_left);
}

/* It has the same trimmed boxes and the same pixel test. */
static int run_sort_and_sweep(void *job) {
    sprite_crowd *crowd = job;
    sprite_box *spans = crowd->spans;
    for (int i = 0; i < crowd->count; i++) {
        spans[i] = (sprite_box){hl_mask_bounds(crowd->sprites[i].mask), i};
        spans[i].box.x += crowd->sprites[i].at.x;
        spans[i].box.y += crowd->sprites[i].at.y;
    }
    qsort(spans, (size_t)crowd->count, sizeof *spans, by_left_edge);
    crowd->digest = crowd->pair_count = 0;
    for (int i = 0; i < crowd->count; i++) {
        const hl_box box = spans[i].box;
        for (int j = i + 1; j < crowd->count && spans[j].box.x < box.x + box.w; j++) {
            const hl_sprite *a = &crowd->sprites[spans[i].sprite];
            const hl_sprite *b = &crowd->sprites[spans[j].sprite];
            if ((spans[j].box.y < box.y + box.h) & (box.y < spans[j].box.y + spans[j].box.h) &&
                hl_overlaps(a->mask, a->at, b->mask, b->at)) {
                note_pair(crowd, spans[i].sprite, spans[j].sprite);
            }
        }
    }
    return 1;
}

static void check_and_print(sprite_crowd *crowd, crowd_layout layout, const race_runner *runners) {
    static const char *const names[] = {"evenly spread", "with ten of 2048 px", "on four islands"};
    run_sort_and_sweep(crowd);
    const uint64_t expected = crowd->digest;
    run_scene(crowd);
    require(crowd->digest == expected, "the pairs disagree");
    printf("%7d %-20s %6zu pairs  ours %6.2f  sort-and-sweep %6.2f\n", crowd->count, names[layout],
           crowd->pair_count, runners[0].ns / 1e6, runners[1].ns / 1e6);
}

void bench_crowds(const pygame_peer *pygame) {
    (void)pygame;
    static const crowd_layout layouts[CROWDS] = {LAYOUT_EVEN, LAYOUT_EVEN, LAYOUT_GIANTS,
                                                 LAYOUT_CLUSTERS};
    random_stream random = {1};
    hl_mask *masks[MASKS];
    for (int i = 0; i < MASKS; i++) {
        masks[i] =
            shape_mask(i % 4 ? SHAPE_ROCK : SHAPE_SHIP, random_between(&random, 16, 64), &random);
    }
    hl_mask *giant = shape_mask(SHAPE_ROCK, 2048, &random);
    printf(
        "\nMoving sprites of 16-64 px: milliseconds to place them and find every touching pair\n");
    sprite_crowd crowds[CROWDS];
    race_runner runners[2 * CROWDS];
    for (int i = 0; i < CROWDS; i++) {
        crowds[i] = crowd_create(masks, giant, i == 0 ? 10000 : 100000, layouts[i]);
        runners[2 * i] = (race_runner){.run = run_scene, .job = &crowds[i]};
        runners[2 * i + 1] = (race_runner){.run = run_sort_and_sweep, .job = &crowds[i]};
    }
    race(runners, 2 * CROWDS, NULL, crowd_move, ROUNDS);
    for (int i = 0; i < CROWDS; i++) {
        check_and_print(&crowds[i], layouts[i], &runners[2 * i]);
        crowd_destroy(&crowds[i]);
    }
    report_at_most("milliseconds for 100,000", runners[2].ns / 1e6, 16.6);
    report_at_least("speed as a multiple of sort-and-sweep's", runners[3].ns / runners[2].ns, 12);
    report_at_most("time as a multiple of that for 10,000", runners[2].ns / runners[0].ns, 13);
    hl_mask_destroy(giant);
    for (int i = 0; i < MASKS; i++) {
        hl_mask_destroy(masks[i]);
    }
}
