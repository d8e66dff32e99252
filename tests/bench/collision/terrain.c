/* A game's frame on terrain of two widths, and long rays beside a loop over the pixels. */
#include "bench/collision/race.h"
#include "bench/collision/sections.h"
#include "collision/support/hills.h"
#include "collision/support/ledger.h"
#include "collision/support/random.h"

#include <stdio.h>

enum { NARROW = 20000, HEIGHT = 2000, ROUNDS = 7 };
enum {
    FRAMES = 60,
    WALKERS = 200,
    RAYS = 50,
    GRENADES = 50,
    BLASTS = 3,
    CRATER = 30,
    ISLAND = 100
};

typedef struct flying_grenade {
    hl_point at, velocity;
} flying_grenade;

/* Everything is spread over the whole width. */
typedef struct game_world {
    int width;
    hl_terrain *untouched, *terrain;
    hl_mask *walker, *grenade, *crater, *rim, *scratch;
    hl_point walkers[WALKERS];
    flying_grenade grenades[GRENADES];
    random_stream random;
    int ray_hits, bounces, islands; /* in the latest run */
} game_world;

static hl_terrain *hills_terrain(int width) {
    hl_terrain *terrain = hl_terrain_create(width, HEIGHT);
    for (int x = 0; x < width; x++) {
        require(hl_terrain_fill(terrain, (hl_box){x, hills_top(x, HEIGHT), 1, HEIGHT}, true),
                hl_last_error());
    }
    return terrain;
}

static hl_point above_ground(int width, int height, random_stream *random) {
    const int x = random_between(random, 0, width - 1);
    return (hl_point){x, hills_top(x, HEIGHT) - height};
}

static game_world *world_create(int width) {
    game_world *world = allocate(1, sizeof *world);
    *world = (game_world){.width = width,
                          .untouched = hills_terrain(width),
                          .terrain = hl_terrain_create(0, 0),
                          .walker = hl_mask_from_line((hl_point){0, 0}, (hl_point){0, -10}, 9),
                          .grenade = hl_mask_from_circle(3),
                          .crater = hl_mask_from_circle(CRATER),
                          .rim = hl_mask_from_circle(CRATER + 2),
                          .scratch = hl_mask_create(0, 0)};
    return world;
}

static void world_destroy(game_world *world) {
    hl_mask *const masks[] = {world->walker, world->grenade, world->crater, world->rim,
                              world->scratch};
    for (int i = 0; i < 5; i++) {
        hl_mask_destroy(masks[i]);
    }
    hl_terrain_destroy(world->terrain);
    hl_terrain_destroy(world->untouched);
    free(world);
}

static void world_start(void *job) {
    game_world *world = job;
    require(hl_terrain_copy_into(world->terrain, world->untouched), hl_last_error());
    world->ray_hits = world->bounces = world->islands = 0;
    world->random = (random_stream){1};
    for (int i = 0; i < WALKERS; i++) {
        world->walkers[i] = above_ground(world->width, 20, &world->random);
    }
    for (flying_grenade *each = world->grenades; each < world->grenades + GRENADES; each++) {
        each->at = above_ground(world->width, 60, &world->random);
        each->velocity = random_point(&world->random, -8, 8);
    }
}

static void move_grenade(game_world *world, flying_grenade *grenade) {
    hl_point to = {grenade->at.x + grenade->velocity.x, grenade->at.y + ++grenade->velocity.y};
    hl_hit hit;
    if (hl_terrain_sweep(world->grenade, grenade->at, to, world->terrain, &hit)) {
        grenade->velocity = hl_bounce(&hit, grenade->velocity);
        to = hit.free_at;
        world->bounces++;
    }
    grenade->at = to;
}

/* Whatever a blast cuts loose has a pixel on the crater's rim. */
static void blast(game_world *world, hl_point center) {
    const hl_box spot = {center.x, center.y, 1, 1};
    const hl_box rim = hl_box_grown(spot, CRATER + 2);
    const hl_box area = hl_box_grown(spot, ISLAND);
    const hl_point origin = {0, 0};
    hl_part parts[8];
    require(hl_terrain_erase(world->terrain, world->crater, (hl_point){rim.x + 2, rim.y + 2}) &&
                hl_terrain_crop_into(world->scratch, world->terrain, rim) &&
                hl_mask_intersect(world->scratch, origin, world->rim, origin),
            hl_last_error());
    const int count = hl_mask_parts(world->scratch, HL_CONNECT_8, parts, 8);
    for (int i = 0; i < count && i < 8; i++) {
        const hl_point pixel = {rim.x + parts[i].first.x, rim.y + parts[i].first.y};
        require(
            hl_terrain_part_at_into(world->scratch, world->terrain, pixel, HL_CONNECT_8, area) &&
                hl_terrain_erase(world->terrain, world->scratch, (hl_point){area.x, area.y}),
            hl_last_error());
        world->islands += hl_mask_count(world->scratch) > 0;
    }
}

static void play_frame(game_world *world) {
    for (int i = 0; i < WALKERS; i++) {
        const hl_point at = world->walkers[i];
        hl_footing footing = {.at = at};
        hl_terrain_slide(world->walker, at, (hl_point){at.x + (i % 2 ? 2 : -2), at.y + 4},
                         (hl_gait){4, 4}, world->terrain, &footing);
        world->walkers[i] = footing.at;
    }
    for (int i = 0; i < RAYS; i++) {
        const hl_point from = above_ground(world->width, 200, &world->random);
        const hl_point by = random_point(&world->random, -2000, 2000);
        hl_hit hit;
        world->ray_hits +=
            hl_terrain_ray(from, (hl_point){from.x + by.x, from.y + by.y}, world->terrain, &hit);
    }
    for (int i = 0; i < GRENADES; i++) {
        move_grenade(world, &world->grenades[i]);
    }
    /* In a triangle, which leaves an island between them. */
    const hl_point spot = above_ground(world->width, -80, &world->random);
    const hl_point offsets[BLASTS] = {{-29, 17}, {29, 17}, {0, -33}};
    for (int i = 0; i < BLASTS; i++) {
        blast(world, (hl_point){spot.x + offsets[i].x, spot.y + offsets[i].y});
    }
}

static int run_frames(void *job) {
    for (int frame = 0; frame < FRAMES; frame++) {
        play_frame(job);
    }
    return FRAMES;
}

static void bench_frames(void) {
    game_world *worlds[] = {world_create(NARROW), world_create(10 * NARROW)};
    race_runner runners[] = {{.run = run_frames, .job = worlds[0]},
                             {.run = run_frames, .job = worlds[1]}};
    race(runners, 2, NULL, world_start, ROUNDS);
    printf("\nTerrain: a frame of %d walkers, %d rays, %d grenades and %d blasts\n", WALKERS, RAYS,
           GRENADES, BLASTS);
    for (int i = 0; i < 2; i++) {
        printf("%6d x %d %6.1f us; in %d frames %d rays hit, %d bounces, %d islands\n",
               worlds[i]->width, HEIGHT, runners[i].ns / 1000, FRAMES, worlds[i]->ray_hits,
               worlds[i]->bounces, worlds[i]->islands);
        world_destroy(worlds[i]);
    }
    report_at_most("time on the map ten times as wide", runners[1].ns / runners[0].ns, 1.1);
}

enum { LONG_RAYS = 2000, RAY_REACH = 4000 };

typedef struct ray_fan {
    hl_terrain *terrain;
    uint8_t *bytes;
    hl_point from[LONG_RAYS], to[LONG_RAYS];
    int64_t digest; /* of the latest run's hits */
} ray_fan;

static int run_rays(void *job) {
    ray_fan *fan = job;
    fan->digest = 0;
    for (int i = 0; i < LONG_RAYS; i++) {
        hl_hit hit;
        if (hl_terrain_ray(fan->from[i], fan->to[i], fan->terrain, &hit)) {
            fan->digest += hit.pixel.y * NARROW + hit.pixel.x;
        }
    }
    return LONG_RAYS;
}

/* The same steps over a byte for each pixel. It minds no edge and finds no normal. */
static int run_pixel_loop(void *job) {
    ray_fan *fan = job;
    fan->digest = 0;
    for (int i = 0; i < LONG_RAYS; i++) {
        const int dx = fan->to[i].x - fan->from[i].x, dy = fan->to[i].y - fan->from[i].y;
        const int w = abs(dx), h = abs(dy), across = dx < 0 ? -1 : 1,
                  down = dy < 0 ? -NARROW : NARROW;
        int index = fan->from[i].y * NARROW + fan->from[i].x;
        for (int left = w + h, lead = h - w; left > 0 && !fan->bytes[index]; left--) {
            index += lead <= 0 ? across : down;
            lead += lead <= 0 ? 2 * h : -2 * w;
        }
        fan->digest += fan->bytes[index] ? index : 0;
    }
    return LONG_RAYS;
}

static void bench_rays(void) {
    ray_fan *fan = allocate(1, sizeof *fan);
    fan->bytes = allocate(NARROW, HEIGHT);
    memory_ledger ledger;
    ledger_open(&ledger);
    fan->terrain = hills_terrain(NARROW);
    for (int i = 0; i < NARROW * HEIGHT; i++) {
        fan->bytes[i] = hl_terrain_get(fan->terrain, i % NARROW, i / NARROW);
    }
    random_stream random = {1};
    for (int i = 0; i < LONG_RAYS; i++) {
        fan->from[i] = random_pixel(&random, (hl_box){RAY_REACH, 0, NARROW - 3 * RAY_REACH, 500});
        fan->to[i] = (hl_point){fan->from[i].x + (i % 2 ? RAY_REACH : -RAY_REACH),
                                random_between(&random, 0, HEIGHT - 1)};
    }
    race_runner runners[] = {{.run = run_rays}, {.run = run_pixel_loop}};
    race(runners, 2, fan, NULL, ROUNDS);
    const int64_t expected = fan->digest;
    run_rays(fan);
    require(fan->digest == expected, "the rays disagree");
    printf("Hills of %d x %d take %zu kB. Rays of %d px from the sky: %.0f ns, the loop %.0f ns\n",
           NARROW, HEIGHT, ledger.live_bytes / 1000, RAY_REACH, runners[0].ns, runners[1].ns);
    report_at_least("speed as a multiple of the loop's", runners[1].ns / runners[0].ns, 5);
    hl_terrain_destroy(fan->terrain);
    ledger_close(&ledger);
    free(fan->bytes);
    free(fan);
}

void bench_terrain(const pygame_peer *pygame) {
    (void)pygame;
    bench_frames();
    bench_rays();
}
