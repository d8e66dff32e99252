/* Large masks: filling one in any order, single edits, and its picture. */
#include "bench/collision/race.h"
#include "bench/collision/sections.h"
#include "collision/support/grid.h"
#include "collision/support/hills.h"
#include "collision/support/random.h"

#include <hairline/collision_sdl.h>

#include <SDL_surface.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAP_W = 4096, MAP_H = 2048, TILE = 32, CRATER = 30, ROUNDS = 5 };

/* A map as bytes, and as the boxes that fill it, in the order of filling. */
typedef struct map_plan {
    uint8_t *bytes;
    hl_box *boxes;
    int count;
    const hl_mask *stamp; /* drawn at each box; NULL fills the box */
    hl_mask *made;        /* by the latest run */
} map_plan;

typedef enum fill_unit { UNIT_COLUMNS, UNIT_ROWS, UNIT_TILES, UNIT_COUNT } fill_unit;

static void plan_box(map_plan *plan, hl_box box) {
    plan->boxes[plan->count++] = box;
    EACH_PIXEL (x, y, box) {
        plan->bytes[y * MAP_W + x] = 255;
    }
}

static void plan_row(map_plan *plan, int y) {
    for (int x = 0, left = 0; x <= MAP_W; x++) {
        if (x == MAP_W || hills_top(x, MAP_H) > y) {
            if (x > left) {
                plan_box(plan, (hl_box){left, y, x - left, 1});
            }
            left = x + 1;
        }
    }
}

static map_plan plan_create(void) {
    return (map_plan){.bytes = allocate(MAP_W, MAP_H),
                      .boxes = allocate(4 * MAP_W, sizeof(hl_box))};
}

static map_plan plan_hills(fill_unit unit, const hl_mask *tile) {
    map_plan plan = plan_create();
    plan.stamp = unit == UNIT_TILES ? tile : NULL;
    for (int x = 0; x < MAP_W && unit == UNIT_COLUMNS; x++) {
        plan_box(&plan, (hl_box){x, hills_top(x, MAP_H), 1, MAP_H - hills_top(x, MAP_H)});
    }
    for (int y = 0; y < MAP_H && unit == UNIT_ROWS; y++) {
        plan_row(&plan, y);
    }
    EACH_PIXEL (column, row, ((hl_box){0, 0, MAP_W / TILE, MAP_H / TILE})) {
        if (unit == UNIT_TILES && row * TILE >= hills_top(column * TILE, MAP_H)) {
            plan_box(&plan, (hl_box){column * TILE, row * TILE, TILE, TILE});
        }
    }
    return plan;
}

static void plan_destroy(map_plan *plan) {
    hl_mask_destroy(plan->made);
    free(plan->boxes);
    free(plan->bytes);
}

/* Reverses the order, or with a stream shuffles it. */
static void plan_reorder(map_plan *plan, random_stream *random) {
    for (int i = 0; i < (random != NULL ? plan->count : plan->count / 2); i++) {
        const int j = random != NULL ? random_between(random, 0, i) : plan->count - 1 - i;
        const hl_box swapped = plan->boxes[i];
        plan->boxes[i] = plan->boxes[j];
        plan->boxes[j] = swapped;
    }
}

static int run_from_bytes(void *job) {
    map_plan *plan = job;
    hl_mask_destroy(plan->made);
    plan->made = hl_mask_from_bytes(plan->bytes, MAP_W, MAP_H, MAP_W, 0);
    return 1;
}

static int run_filling(void *job) {
    map_plan *plan = job;
    hl_mask_destroy(plan->made);
    plan->made = hl_mask_create(MAP_W, MAP_H);
    for (const hl_box *box = plan->boxes; box < plan->boxes + plan->count; box++) {
        require(plan->stamp != NULL ? hl_mask_draw(plan->made, (hl_point){0, 0}, plan->stamp,
                                                   (hl_point){box->x, box->y})
                                    : hl_mask_fill(plan->made, *box, true),
                "an edit failed");
    }
    return 1;
}

/* Returns the time as a multiple of that from bytes. */
static double race_filling(map_plan *plan) {
    race_runner runners[] = {{.run = run_from_bytes}, {.run = run_filling}};
    race(runners, 2, plan, NULL, ROUNDS);
    const uint64_t filled = hl_mask_hash(plan->made);
    run_from_bytes(plan);
    require(hl_mask_hash(plan->made) == filled, "the maps disagree");
    printf("  %5.2f against %4.2f", runners[1].ns / 1e6, runners[0].ns / 1e6);
    return runners[1].ns / runners[0].ns;
}

static void bench_filling(void) {
    static const char *const names[UNIT_COUNT] = {"columns", "rows", "tiles of 32"};
    hl_mask *tile = hl_mask_create(TILE, TILE);
    require(hl_mask_invert(tile), hl_last_error());
    double worst = 0;
    printf("\nHills of %d x %d: milliseconds to fill them, against reading them from bytes\n"
           "%-12s%20s%20s%20s\n",
           MAP_W, MAP_H, "", "forwards", "backwards", "shuffled");
    for (fill_unit unit = 0; unit < UNIT_COUNT; unit++) {
        map_plan plan = plan_hills(unit, tile);
        printf("%-12s", names[unit]);
        for (int order = 0; order < 3; order++) {
            worst = fmax(worst, race_filling(&plan));
            plan_reorder(&plan, order == 0 ? NULL : &(random_stream){1});
        }
        printf("\n");
        plan_destroy(&plan);
    }
    report_at_most("the worst, as a multiple of reading", worst, 4);
    hl_mask_destroy(tile);
}

typedef struct edited_map {
    hl_mask *hills, *crater;
    SDL_Surface *picture;
    hl_point peak;
    random_stream random;
} edited_map;

static int flip_pixel(edited_map *map, int y) {
    const bool solid = hl_mask_get(map->hills, map->peak.x, y);
    for (int i = 0; i < 2000; i++) {
        require(hl_mask_set(map->hills, map->peak.x, y, solid == (i % 2 == 1)), "an edit failed");
    }
    return 2000;
}

static int run_pixel_inside(void *job) {
    return flip_pixel(job, MAP_H - 99);
}

static int run_pixel_above(void *job) {
    return flip_pixel(job, ((edited_map *)job)->peak.y - 1);
}

static hl_box blast(edited_map *map) {
    const int x = random_between(&map->random, 0, MAP_W - 1);
    const hl_point at = {x, random_between(&map->random, hills_top(x, MAP_H), MAP_H)};
    require(hl_mask_erase(map->hills, (hl_point){0, 0}, map->crater, at), hl_last_error());
    return hl_box_moved(hl_mask_bounds(map->crater), at);
}

static int run_carving(void *job) {
    edited_map *map = job;
    for (int i = 0; i < 10; i++) {
        require(hl_surface_carve(map->picture, blast(map), map->hills, (hl_point){0, 0}),
                hl_last_error());
    }
    return 10;
}

static int run_cutting_out(void *job) {
    edited_map *map = job;
    blast(map);
    SDL_FreeSurface(hl_surface_cut_out(map->picture, NULL, map->hills, NULL));
    return 1;
}

void bench_edits(const pygame_peer *pygame) {
    (void)pygame;
    bench_filling();
    edited_map map = {.hills = hills_mask(MAP_W, MAP_H), .crater = hl_mask_from_circle(CRATER)};
    map.picture = hl_surface_from_mask(map.hills, (hl_box){0, 0, MAP_W, MAP_H});
    require(map.picture != NULL && hl_mask_polygon(map.hills, HL_CONNECT_8, &map.peak, 1) > 0,
            hl_last_error());
    race_runner runners[] = {{.run = run_pixel_inside},
                             {.run = run_pixel_above},
                             {.run = run_carving},
                             {.run = run_cutting_out}};
    race(runners, 2, &map, NULL, ROUNDS);
    race(runners + 2, 2, &map, NULL, 2);
    printf("Setting and clearing a pixel: %.2f us each inside, %.2f us above the highest peak\n"
           "A crater of radius %d with its picture: %.1f us in place, %.0f us cut out anew\n",
           runners[0].ns / 1000, runners[1].ns / 1000, CRATER, runners[2].ns / 1000,
           runners[3].ns / 1000);
    SDL_FreeSurface(map.picture);
    hl_mask_destroy(map.crater);
    hl_mask_destroy(map.hills);
}
