#include "classic/sandbox.h"
#include "support/test.h"

static const command GHOST = {.ghost = true};

static void assert_same_field(const world *a, const world *b) {
    for (int i = 0; i < SPAWNED_SLOTS; i++) {
        const hazard_state *first = &a->hazards[i].state;
        const hazard_state *second = &b->hazards[i].state;
        assert_ptr_equal(first->shape, second->shape);
        if (first->shape) {
            assert_memory_equal(&first->position, &second->position, sizeof(vector));
            assert_int_equal(first->angle, second->angle);
        }
    }
    for (int i = 0; i < PICKUP_SLOTS; i++) {
        assert_ptr_equal(a->run.pickups[i].shape, b->run.pickups[i].shape);
    }
}

TEST(a_seed_is_the_same_field_whatever_the_player_does) {
    world *wrecker = world_create(game->shapes);
    world_start(game, (game_setup){.seed = 11});
    world_start(wrecker, (game_setup){.seed = 11});
    uint64_t stream = 1;
    command input = GHOST;
    for (int tick = 0; tick < 100 * TICKS_PER_SECOND; tick++) {
        input = sandbox_fidget(&stream, input);
        wrecker->run.charge = PULSE_COST;
        world_tick(wrecker, input);
        world_tick(game, GHOST);
        assert_same_field(game, wrecker);
    }
    assert_true(wrecker->run.pulses_fired > 50);
    world_destroy(wrecker);
}

TEST(each_kind_of_hazard_comes_in_its_time) {
    static const int FROM_SECOND[FAMILY_MONOLITH_BOTTOM + 1] = {
        [FAMILY_GEODE] = 10, [FAMILY_BAR] = 30,  [FAMILY_CLAW] = 30,        [FAMILY_COMET] = 60,
        [FAMILY_JAW] = 90,   [FAMILY_VENT] = 90, [FAMILY_MONOLITH_TOP] = 20};
    int met[FAMILY_MONOLITH_BOTTOM + 1] = {0};
    for (uint64_t seed = 0; seed < 4; seed++) {
        world_start(game, (game_setup){.seed = seed});
        while (game->run.tick < 150 * TICKS_PER_SECOND) {
            sandbox_run(1, GHOST);
            for (const hazard *rock = game->hazards; rock < game->hazards + SPAWNED_SLOTS; rock++) {
                int x = rock->state.shape ? rock->state.position.x + rock->state.pivot.x : 0;
                int line = SHIP_START.x * SUBPIXELS;
                if (rock->state.shape && x <= line && x - rock->state.velocity.x > line) {
                    met[rock->state.shape->rule->family]++;
                    assert_true(game->run.tick >=
                                FROM_SECOND[rock->state.shape->rule->family] * TICKS_PER_SECOND);
                }
            }
        }
    }
    for (int family = FAMILY_PEBBLE; family <= FAMILY_MONOLITH_BOTTOM; family++) {
        assert_true(met[family] > 0);
    }
    assert_int_equal(met[FAMILY_MONOLITH_MIDDLE], 4 * 5);
}

TEST(the_field_speeds_up_and_narrows_over_four_minutes) {
    assert_int_equal(ramp_at(SCROLL_SPEED, 0), 70);
    assert_int_equal(ramp_at(SCROLL_SPEED, 120 * TICKS_PER_SECOND), 130);
    assert_int_equal(ramp_at(SCROLL_SPEED, GAME_MAX_TICKS), 190);
    assert_int_equal(ramp_at(CORRIDOR, 0), HULL_H + 30);
    assert_int_equal(ramp_at(CORRIDOR, 240 * TICKS_PER_SECOND), HULL_H + 8);
}

TEST(with_every_slot_taken_the_game_goes_on_and_nothing_unseen_is_added) {
    world_start(game, (game_setup){.seed = 3});
    for (int i = 0; i < SPAWNED_SLOTS; i++) {
        game->hazards[i].state.shape = NULL;
    }
    for (int i = 0; i < SPAWNED_SLOTS; i++) {
        sandbox_put(FAMILY_PEBBLE, (hl_point){500, 40})->state.ticks_left = 40 * TICKS_PER_SECOND;
    }
    sandbox_run(39 * TICKS_PER_SECOND, (command){0});
    assert_false(game->run.crashed);
    assert_true(game->run.spawner.dropped > 0);
    sandbox_run(60 * TICKS_PER_SECOND, (command){0});
    assert_true(game->run.crashed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_is_the_same_field_whatever_the_player_does),
        cmocka_unit_test(each_kind_of_hazard_comes_in_its_time),
        cmocka_unit_test(the_field_speeds_up_and_narrows_over_four_minutes),
        cmocka_unit_test(with_every_slot_taken_the_game_goes_on_and_nothing_unseen_is_added),
    };
    return cmocka_run_group_tests(tests, sandbox_open, sandbox_close);
}
