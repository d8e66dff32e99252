/* The broad phase against asking every sprite. */
#include "collision/support/expect.h"
#include "collision/support/oracle.h"
#include "collision/support/trial.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

enum { MASKS = 40, HUGE_MASKS = 3, MAX_SPRITES = 400 };

typedef struct sprite_world {
    hl_mask *masks[MASKS]; /* the huge ones first */
    hl_sprite sprites[MAX_SPRITES];
    int count;
} sprite_world;

static bool can_touch(const hl_sprite *a, const hl_sprite *b) {
    return a->mask && b->mask && ((a->layers & b->touches) || (b->layers & a->touches));
}

static bool boxes_meet(const hl_sprite *a, const hl_sprite *b) {
    const hl_box p = hl_mask_bounds(a->mask);
    const hl_box q = hl_mask_bounds(b->mask);
    const int64_t dx = (int64_t)b->at.x + q.x - a->at.x - p.x;
    const int64_t dy = (int64_t)b->at.y + q.y - a->at.y - p.y;
    return p.w > 0 && q.w > 0 && dx < p.w && -dx < q.w && dy < p.h && -dy < q.h;
}

static size_t check_pairs(hl_scene *scene, const sprite_world *world, bool boxes_only) {
    const hl_pair *pairs = NULL;
    size_t count = 0;
    assert_true((boxes_only ? hl_scene_box_pairs : hl_scene_pairs)(scene, &pairs, &count));
    size_t next = 0;
    for (int i = 0; i < world->count; i++) {
        for (int j = i + 1; j < world->count; j++) {
            const hl_sprite *a = &world->sprites[i];
            const hl_sprite *b = &world->sprites[j];
            if (can_touch(a, b) &&
                (boxes_only ? boxes_meet(a, b) : hl_overlaps(a->mask, a->at, b->mask, b->at))) {
                assert_true(next < count);
                assert_point(AT(pairs[next].a, pairs[next].b), i, j);
                next++;
            }
        }
    }
    assert_int_equal(count, next);
    return count;
}

static void check_touching(const hl_scene *scene, const sprite_world *world, const hl_sprite *probe,
                           int capacity) {
    int found[MAX_SPRITES + 1];
    found[capacity] = -1;
    const int count =
        hl_scene_touching(scene, probe->mask, probe->at, probe->touches, found, capacity);
    int next = 0;
    for (int i = 0; i < world->count; i++) {
        const hl_sprite *sprite = &world->sprites[i];
        if (sprite->mask && (sprite->layers & probe->touches) &&
            hl_overlaps(probe->mask, probe->at, sprite->mask, sprite->at)) {
            assert_true(next >= capacity || found[next] == i);
            next++;
        }
    }
    assert_int_equal(count, next);
    assert_int_equal(found[capacity], -1);
}

static void check_sweep(const hl_scene *scene, const sprite_world *world, const hl_sprite *probe,
                        const hl_mask *a, hl_point to) {
    int first = -1;
    int64_t fewest = INT64_MAX;
    hl_hit expected = {0}, hit = {0};
    for (int i = 0; i < world->count; i++) {
        const hl_sprite *b = &world->sprites[i];
        if (b->mask && (b->layers & probe->touches) &&
            (a ? hl_sweep(a, probe->at, to, b->mask, b->at, &hit)
               : hl_ray(probe->at, to, b->mask, b->at, &hit))) {
            const int64_t steps = llabs((int64_t)hit.hit_at.x - probe->at.x) +
                                  llabs((int64_t)hit.hit_at.y - probe->at.y);
            first = steps < fewest ? i : first;
            expected = steps < fewest ? hit : expected;
            fewest = steps < fewest ? steps : fewest;
        }
    }
    assert_int_equal(hl_scene_sweep(scene, a, probe->at, to, probe->touches, &hit), first);
    assert_true(first < 0 || trial_hits_agree(&hit, &expected));
}

static void check_nearest(const hl_scene *scene, const sprite_world *world, const hl_sprite *probe,
                          int limit) {
    int nearest = -1;
    hl_gap expected = {0}, gap = {0};
    for (int i = 0; i < world->count; i++) {
        const hl_sprite *b = &world->sprites[i];
        if (b->mask && (b->layers & probe->touches) &&
            hl_nearest(probe->mask, probe->at, b->mask, b->at, limit, &gap) &&
            (nearest < 0 || gap.squared < expected.squared)) {
            nearest = i;
            expected = gap;
        }
    }
    assert_int_equal(hl_scene_nearest(scene, probe->mask, probe->at, probe->touches, limit, &gap),
                     nearest);
    assert_true(nearest < 0 || memcmp(&gap, &expected, sizeof gap) == 0);
}

static int saturated(int64_t value) {
    return value < INT_MIN ? INT_MIN : value > INT_MAX ? INT_MAX : (int)value;
}

/* Near one of the first `clusters` places. */
static hl_sprite random_sprite(random_stream *random, const sprite_world *world, int clusters,
                               int spread) {
    static const hl_point places[] = {{0, 0},          {0, 1 << 20},       {-70000, 3},
                                      {9, -(1 << 30)}, {INT_MAX, INT_MAX}, {INT_MIN, INT_MIN}};
    const hl_point place = places[random_between(random, 0, clusters - 1)];
    const hl_point offset = random_point(random, -spread, spread);
    const int first_mask = random_one_in(random, 8) ? 0 : HUGE_MASKS;
    hl_sprite sprite = {.mask = world->masks[random_between(random, first_mask, MASKS - 1)]};
    sprite.at = AT(saturated((int64_t)place.x + offset.x), saturated((int64_t)place.y + offset.y));
    sprite.layers = random_bits(random) & 0x80000003;
    sprite.touches = random_bits(random) & 0x80000003;
    return sprite;
}

static void make_masks(sprite_world *world, random_stream *random) {
    world->masks[0] = hl_mask_from_circle(700);
    world->masks[1] = mask_full(3, 9000);
    world->masks[2] = mask_full(9000, 2);
    for (int i = HUGE_MASKS; i < MASKS; i++) {
        mask_specimen specimen = specimen_random(random, i % 2 ? 12 : 66);
        world->masks[i] = hl_mask_rotate(specimen.mask, (hl_angle)(i * 8192));
        specimen_destroy(&specimen);
    }
}

TEST(a_scene_finds_the_same_as_testing_all_pairs) {
    random_stream random = {1};
    sprite_world world;
    make_masks(&world, &random);
    hl_scene *scene = hl_scene_create();
    size_t total = 0;
    for (int round = 0; round < 150; round++) {
        const int clusters = random_between(&random, 1, 6);
        const int spread = 20 << random_between(&random, 0, 5);
        world.count = round < 40 ? round / 4 : random_between(&random, 0, MAX_SPRITES);
        for (int i = 0; i < world.count; i++) {
            world.sprites[i] = random_sprite(&random, &world, clusters, spread);
            world.sprites[i].mask = random_one_in(&random, 50) ? NULL : world.sprites[i].mask;
        }
        assert_true(hl_scene_place(scene, world.sprites, world.count));
        total += check_pairs(scene, &world, false);
        check_pairs(scene, &world, true);
        for (int i = 0; i < 30; i++) {
            const hl_sprite probe = random_sprite(&random, &world, clusters, spread);
            check_touching(scene, &world, &probe, i % 2 ? MAX_SPRITES : i / 4);
            if (i < 4 && hl_mask_count(probe.mask) < 9000) {
                const hl_point to = random_sprite(&random, &world, clusters, spread).at;
                check_sweep(scene, &world, &probe, i % 2 ? probe.mask : NULL, to);
                check_nearest(scene, &world, &probe, i < 2 ? INT_MAX : spread / 8);
            }
        }
    }
    assert_true(total > 10000);
    hl_scene_destroy(scene);
    for (int i = 0; i < MASKS; i++) {
        hl_mask_destroy(world.masks[i]);
    }
}

TEST(a_new_scene_is_empty) {
    hl_scene *scene = hl_scene_create();
    hl_mask *dot = mask_of("1");
    size_t count = 9;
    assert_true(hl_scene_pairs(scene, NULL, &count));
    assert_int_equal(count, 0);
    assert_int_equal(hl_scene_touching(scene, dot, AT(0, 0), HL_ALL_LAYERS, NULL, 0), 0);
    hl_mask_destroy(dot);
    hl_scene_destroy(scene);
}

static int hits, gaps;

/* With one sprite in the layer that is asked for, the answers are the oracle's for that pair. */
static void check_with_the_oracle(random_stream *random) {
    mask_specimen a = specimen_worn(random, 8), b = specimen_worn(random, 40);
    const hl_sprite sprites[] = {{a.mask, {0, 0}, 1, 0}, {b.mask, {0, 0}, 2, 0}};
    hl_scene *scene = hl_scene_create();
    assert_true(hl_scene_place(scene, sprites, 2));
    const hl_point from = random_offset(random, b.mask, a.mask, 30);
    const hl_point to = random_offset(random, b.mask, a.mask, 0);
    hl_hit hit = {0}, expected_hit = {0};
    const bool has_hit = oracle_sweep(&a.grid, from, to, &b.grid, AT(0, 0), &expected_hit);
    assert_int_equal(hl_scene_sweep(scene, a.mask, from, to, 2, &hit), has_hit ? 1 : -1);
    assert_true(!has_hit || trial_hits_agree(&hit, &expected_hit));
    hl_gap gap = {0}, expected_gap = {0};
    const bool has_gap = oracle_nearest(&a.grid, from, &b.grid, AT(0, 0), 20, &expected_gap);
    assert_int_equal(hl_scene_nearest(scene, a.mask, from, 2, 20, &gap), has_gap ? 1 : -1);
    assert_memory_equal(&gap, &expected_gap, sizeof gap);
    assert_int_equal(hl_scene_nearest(scene, a.mask, from, 2, -1, &gap), -1);
    hits += has_hit;
    gaps += has_gap;
    hl_scene_destroy(scene);
    specimen_destroy(&b);
    specimen_destroy(&a);
}

TEST(sweeps_and_gaps_in_a_scene_agree_with_the_oracle) {
    trial_each_kernel(100, check_with_the_oracle);
    assert_true(hits > 20 && gaps > 20);
}

TEST(a_hit_knows_how_far_along_its_path_it_lies) {
    hl_mask *wall = mask_full(1, 200);
    hl_hit hit;
    assert_true(hl_ray(AT(0, 0), AT(100, 100), wall, AT(25, -1), &hit));
    assert_true(fabs(hl_hit_fraction(&hit, AT(0, 0), AT(100, 100)) - 0.245) < 1e-12);
    assert_true(hl_ray(AT(0, 0), AT(1000000, 0), wall, AT(101, -1), &hit));
    assert_true(fabs(hl_hit_fraction(&hit, AT(0, 0), AT(1000000, 0)) - 0.000101) < 1e-12);
    assert_true(hl_ray(AT(INT_MAX, 0), AT(INT_MIN, 0), wall, AT(INT_MIN, 0), &hit));
    assert_true(hl_hit_fraction(&hit, AT(INT_MAX, 0), AT(INT_MIN, 0)) == 1);
    assert_true(hl_ray(AT(0, 0), AT(0, 0), wall, AT(0, 0), &hit));
    assert_true(hl_hit_fraction(&hit, AT(0, 0), AT(0, 0)) == 0);
    hl_mask_destroy(wall);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scene_finds_the_same_as_testing_all_pairs),
        cmocka_unit_test(a_new_scene_is_empty),
        cmocka_unit_test(sweeps_and_gaps_in_a_scene_agree_with_the_oracle),
        cmocka_unit_test(a_hit_knows_how_far_along_its_path_it_lies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
