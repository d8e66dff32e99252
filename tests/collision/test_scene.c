/* The broad phase against testing all pairs. */
#include "collision/support/expect.h"
#include "collision/support/specimen.h"

#include <limits.h>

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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scene_finds_the_same_as_testing_all_pairs),
        cmocka_unit_test(a_new_scene_is_empty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
