#include "support/test.h"

#include "base/random.h"
#include "lab/driver.h"

TEST(what_is_blasted_loose_falls_and_becomes_ground_again) {
    driver user = driver_start();
    driver_type(&user, "5");
    const sandbox *world = user.lab->sandbox;
    assert_true(hl_terrain_get(world->terrain, 180, 140));
    driver_click(&user, (hl_point){123, 210 + PAGE_TOP});
    int64_t left = hl_mask_count(world->whole);
    driver_wait(&user, 100);
    assert_int_equal(world->island_count, 1);
    driver_wait(&user, 3000);
    assert_true(world->island_count == 0 && hl_mask_count(world->whole) == left);
    assert_false(hl_terrain_get(world->terrain, 180, 140));
    driver_stop(&user);
}

TEST(no_dweller_is_ever_left_inside_the_ground) {
    sandbox *world = sandbox_create();
    uint64_t random = 5;
    for (int i = 0; i < 600; i++) {
        hl_point at = {random_between(&random, 0, SANDBOX_WIDTH), random_between(&random, 0, 300)};
        sandbox_add(world, (dweller_kind)(i % DWELLER_KIND_COUNT), at);
        assert_true(i % 7 == 0   ? sandbox_blast(world, at, 12)
                    : i % 7 == 1 ? sandbox_stroke(world, at, (hl_point){at.x + 30, at.y}, 9, true)
                                 : true);
        assert_true(sandbox_advance(world, 30, false));
        for (const dweller *each = world->dwellers; each < world->dwellers + world->dweller_count;
             each++) {
            const hl_sprite *lift = &world->platforms[PLATFORM_LIFT];
            assert_false(hl_terrain_overlaps(each->body.mask, each->body.at, world->terrain) ||
                         hl_overlaps(each->body.mask, each->body.at, lift->mask, lift->at));
        }
    }
    assert_true(sandbox_count(world, DWELLER_WALKER) > 20 &&
                sandbox_count(world, DWELLER_BALL) > 20);
    sandbox_destroy(world);
}

TEST(a_walker_rides_the_lift_up_and_walks_on_over_the_ledge) {
    sandbox *world = sandbox_create();
    const hl_point lift = world->platforms[PLATFORM_LIFT].at;
    world->dweller_count = 0;
    sandbox_add(world, DWELLER_WALKER, (hl_point){lift.x + 10, lift.y - 30});
    const hl_body *body = &world->dwellers[0].body;
    int carried = 0;
    for (int step = 0; step < 999 && body->platform != PLATFORM_LEDGE; step++) {
        assert_true(sandbox_advance(world, 10, false));
        carried -= body->carried.y;
    }
    assert_true(body->platform == PLATFORM_LEDGE && carried > 100);
    sandbox_destroy(world);
}

TEST(a_falling_island_stops_the_ray_and_holds_no_dweller) {
    sandbox *world = sandbox_create();
    assert_true(sandbox_stroke(world, (hl_point){10, 40}, (hl_point){40, 40}, 9, true));
    world->dweller_count = 0;
    sandbox_add(world, DWELLER_WALKER, (hl_point){15, 28});
    sandbox_add(world, DWELLER_BALL, (hl_point){25, 50});
    int steps = 0;
    for (assert_true(sandbox_advance(world, 0, false)); world->island_count == 1; steps++) {
        const island *falling = world->islands;
        hl_hit hit;
        assert_true(sandbox_sweep(world, NULL, (hl_point){25, 0}, (hl_point){25, 320}, &hit));
        assert_int_equal(hit.pixel.y, falling->at.y + hl_mask_bounds(falling->mask).y);
        assert_true(hit.normal.y < 0);
        for (const dweller *each = world->dwellers; each < world->dwellers + world->dweller_count;
             each++) {
            assert_false(hl_overlaps(each->body.mask, each->body.at, falling->mask, falling->at));
        }
        assert_true(sandbox_advance(world, 10, false));
    }
    assert_true(steps > 50 && sandbox_count(world, DWELLER_WALKER) == 1);
    sandbox_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_blasted_loose_falls_and_becomes_ground_again),
        cmocka_unit_test(no_dweller_is_ever_left_inside_the_ground),
        cmocka_unit_test(a_walker_rides_the_lift_up_and_walks_on_over_the_ledge),
        cmocka_unit_test(a_falling_island_stops_the_ray_and_holds_no_dweller),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
