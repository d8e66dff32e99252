/* A shooter's frame: fast bullets, homing missiles and lasers against turning enemies. A scene's
 * queries do the same work as plain loops over every enemy. Then a burst of bullets. */
#include "bench/collision/race.h"
#include "bench/collision/sections.h"
#include "bench/collision/shapes.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    ENEMIES = 50,
    BULLETS = 5000,
    MISSILES = 500,
    LASERS = 50,
    SHOTS = BULLETS + MISSILES + LASERS
};
enum { ENEMY_LAYER = 1, BULLET_LAYER = 2, BULLET_SPEED = 40, SIGHT = 2000, ROUNDS = 9 };

static const hl_box SCREEN = {0, 0, 1920, 1080};

/* Which enemy a shot hits or homes in on, and where. */
typedef struct shot_answer {
    int enemy;
    hl_point pixel, normal;
} shot_answer;

typedef struct shooter_frame {
    hl_mask *shapes[ENEMIES], *turned[ENEMIES], *bullet, *missile;
    hl_sprite enemies[ENEMIES];
    hl_point from[SHOTS], to[SHOTS]; /* the bullets, the lasers, and then the missiles */
    hl_scene *scene;
    random_stream random;
    hl_angle angle;
    shot_answer answers[SHOTS];
} shooter_frame;

static void next_frame(void *job) {
    shooter_frame *frame = job;
    frame->angle = (hl_angle)random_bits(&frame->random);
    for (int i = 0; i < ENEMIES; i++) {
        frame->enemies[i] =
            (hl_sprite){frame->turned[i], random_pixel(&frame->random, SCREEN), ENEMY_LAYER, 0};
    }
    for (int i = 0; i < SHOTS; i++) {
        const int reach = i < BULLETS ? BULLET_SPEED : SIGHT;
        const hl_point way = random_point(&frame->random, -reach, reach);
        frame->from[i] = random_pixel(&frame->random, SCREEN);
        frame->to[i] = (hl_point){frame->from[i].x + way.x, frame->from[i].y + way.y};
    }
}

static void turn_enemies(shooter_frame *frame) {
    for (int i = 0; i < ENEMIES; i++) {
        require(hl_mask_rotate_into(frame->turned[i], frame->shapes[i],
                                    (hl_angle)(frame->angle * (i + 1))),
                hl_last_error());
    }
}

static int run_with_a_scene(void *job) {
    shooter_frame *frame = job;
    turn_enemies(frame);
    require(hl_scene_place(frame->scene, frame->enemies, ENEMIES), hl_last_error());
    for (int i = 0; i < BULLETS + LASERS; i++) {
        hl_hit hit = {0};
        const int enemy = hl_scene_sweep(frame->scene, i < BULLETS ? frame->bullet : NULL,
                                         frame->from[i], frame->to[i], ENEMY_LAYER, &hit);
        frame->answers[i] = (shot_answer){enemy, hit.pixel, hit.normal};
    }
    for (int i = BULLETS + LASERS; i < SHOTS; i++) {
        hl_gap gap = {0};
        const int enemy = hl_scene_nearest(frame->scene, frame->missile, frame->from[i],
                                           ENEMY_LAYER, SIGHT, &gap);
        frame->answers[i] = (shot_answer){enemy, gap.on_b, gap.on_a};
    }
    return 1;
}

static shot_answer sweep_each_enemy(const shooter_frame *frame, int shot) {
    const hl_point from = frame->from[shot], to = frame->to[shot];
    shot_answer first = {.enemy = -1};
    for (int i = 0, fewest = INT32_MAX; i < ENEMIES; i++) {
        const hl_sprite *enemy = &frame->enemies[i];
        hl_hit hit;
        if ((shot < BULLETS ? hl_sweep(frame->bullet, from, to, enemy->mask, enemy->at, &hit)
                            : hl_ray(from, to, enemy->mask, enemy->at, &hit)) &&
            abs(hit.hit_at.x - from.x) + abs(hit.hit_at.y - from.y) < fewest) {
            fewest = abs(hit.hit_at.x - from.x) + abs(hit.hit_at.y - from.y);
            first = (shot_answer){i, hit.pixel, hit.normal};
        }
    }
    return first;
}

static shot_answer measure_each_enemy(const shooter_frame *frame, int shot) {
    shot_answer nearest = {.enemy = -1};
    int64_t least = INT64_MAX;
    for (int i = 0; i < ENEMIES; i++) {
        const hl_sprite *enemy = &frame->enemies[i];
        hl_gap gap;
        if (hl_nearest(frame->missile, frame->from[shot], enemy->mask, enemy->at, SIGHT, &gap) &&
            gap.squared < least) {
            least = gap.squared;
            nearest = (shot_answer){i, gap.on_b, gap.on_a};
        }
    }
    return nearest;
}

static int run_plain_loops(void *job) {
    shooter_frame *frame = job;
    turn_enemies(frame);
    for (int i = 0; i < SHOTS; i++) {
        frame->answers[i] =
            i < BULLETS + LASERS ? sweep_each_enemy(frame, i) : measure_each_enemy(frame, i);
    }
    return 1;
}

static void bench_frame(shooter_frame *frame) {
    race_runner runners[] = {{.run = run_with_a_scene}, {.run = run_plain_loops}};
    race(runners, 2, frame, next_frame, ROUNDS);
    shot_answer *expected =
        memcpy(allocate(SHOTS, sizeof *expected), frame->answers, sizeof frame->answers);
    run_with_a_scene(frame);
    require(memcmp(expected, frame->answers, sizeof frame->answers) == 0, "the answers disagree");
    free(expected);
    printf("\n%d bullets, %d missiles and %d lasers against %d turning enemies of 32-96 px:\n"
           "%.2f ms with a scene, %.2f ms with plain loops\n",
           BULLETS, MISSILES, LASERS, ENEMIES, runners[0].ns / 1e6, runners[1].ns / 1e6);
    report_at_least("speed as a multiple of the plain loops'", runners[1].ns / runners[0].ns, 10);
}

/* ---- A burst -------------------------------------------------------------------------------- */

enum { BURST = 20000 };

typedef struct bullet_cloud {
    hl_scene *scene;
    hl_sprite sprites[ENEMIES + BURST];
} bullet_cloud;

static int run_cloud(void *job) {
    bullet_cloud *cloud = job;
    require(hl_scene_place(cloud->scene, cloud->sprites, ENEMIES + BURST) &&
                hl_scene_pairs(cloud->scene, NULL, NULL),
            hl_last_error());
    return 1;
}

static void bench_burst(shooter_frame *frame) {
    const hl_box areas[2] = {{900, 500, 100, 100}, SCREEN};
    bullet_cloud *clouds = allocate(2, sizeof *clouds);
    race_runner runners[2];
    for (int n = 0; n < 2; n++) {
        clouds[n].scene = frame->scene;
        memcpy(clouds[n].sprites, frame->enemies, sizeof frame->enemies);
        for (int i = ENEMIES; i < ENEMIES + BURST; i++) {
            clouds[n].sprites[i] = (hl_sprite){
                frame->bullet, random_pixel(&frame->random, areas[n]), BULLET_LAYER, ENEMY_LAYER};
        }
        runners[n] = (race_runner){.run = run_cloud, .job = &clouds[n]};
    }
    race(runners, 2, NULL, NULL, ROUNDS);
    printf("The pairs of %d bullets that ignore each other: %.2f ms within 100 px, %.2f ms spread "
           "out\n",
           BURST, runners[0].ns / 1e6, runners[1].ns / 1e6);
    report_at_most("the burst as a multiple of the other", runners[0].ns / runners[1].ns, 3);
    free(clouds);
}

void bench_shooter(const pygame_peer *pygame) {
    (void)pygame;
    shooter_frame *frame = allocate(1, sizeof *frame);
    frame->bullet = hl_mask_from_circle(3);
    frame->missile = shape_mask(SHAPE_SHIP, 16, &frame->random);
    frame->scene = hl_scene_create();
    for (int i = 0; i < ENEMIES; i++) {
        const int side = random_between(&frame->random, 32, 96);
        frame->shapes[i] = shape_mask(i % 2 ? SHAPE_ROCK : SHAPE_SHIP, side, &frame->random);
        frame->turned[i] = hl_mask_create(0, 0);
    }
    bench_frame(frame);
    bench_burst(frame);
    for (int i = 0; i < ENEMIES; i++) {
        hl_mask_destroy(frame->shapes[i]);
        hl_mask_destroy(frame->turned[i]);
    }
    hl_scene_destroy(frame->scene);
    hl_mask_destroy(frame->missile);
    hl_mask_destroy(frame->bullet);
    free(frame);
}
