#include "game/sandbox.h"
#include "support/test.h"

static const command GHOST = {.ghost = true};

static void assert_same_field(const game_state *a, const game_state *b) {
    for (int i = 0; i < SPAWNED_SLOTS; i++) {
        const hazard_state *first = &a->hazards[i].is;
        const hazard_state *second = &b->hazards[i].is;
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
    game_state *wrecker = game_create(game->shapes);
    game_start(game, (game_setup){.seed = 11});
    game_start(wrecker, (game_setup){.seed = 11});
    uint64_t stream = 1;
    command input = GHOST;
    for (int tick = 0; tick < 100 * TICKS_PER_SECOND; tick++) {
        input = sandbox_fidget(&stream, input);
        wrecker->run.charge = game->rules->pulse_cost;
        game_tick(wrecker, input);
        game_tick(game, GHOST);
        assert_same_field(game, wrecker);
    }
    assert_true(wrecker->run.pulses_fired > 50);
    game_destroy(wrecker);
}

TEST(each_kind_of_hazard_comes_in_its_time) {
    static const int FROM_SECOND[FAMILY_MONOLITH_BOTTOM + 1] = {
        [FAMILY_GEODE] = 10, [FAMILY_BAR] = 30,  [FAMILY_CLAW] = 30,        [FAMILY_COMET] = 60,
        [FAMILY_JAW] = 90,   [FAMILY_VENT] = 90, [FAMILY_MONOLITH_TOP] = 20};
    int met[FAMILY_MONOLITH_BOTTOM + 1] = {0};
    for (uint64_t seed = 0; seed < 4; seed++) {
        game_start(game, (game_setup){.seed = seed});
        while (game->run.tick < 150 * TICKS_PER_SECOND) {
            sandbox_run(1, GHOST);
            for (const hazard *rock = game->hazards; rock < game->hazards + SPAWNED_SLOTS; rock++) {
                int x = rock->is.shape ? rock->is.position.x + rock->is.pivot.x : 0;
                int line = game->rules->ship_start.x * SUBPIXELS;
                if (rock->is.shape && x <= line && x - rock->is.velocity.x > line) {
                    met[rock->is.shape->rule->family]++;
                    assert_true(game->run.tick >=
                                FROM_SECOND[rock->is.shape->rule->family] * TICKS_PER_SECOND);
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
    const game_rules *rules = game->rules;
    assert_int_equal(rules_ramp(rules, rules->scroll_speed, 0), 70);
    assert_int_equal(rules_ramp(rules, rules->scroll_speed, 120 * TICKS_PER_SECOND), 130);
    assert_int_equal(rules_ramp(rules, rules->scroll_speed, GAME_MAX_TICKS), 190);
    assert_int_equal(rules_ramp(rules, rules->corridor, 0), HULL_H + 30);
    assert_int_equal(rules_ramp(rules, rules->corridor, 240 * TICKS_PER_SECOND), HULL_H + 8);
}

TEST(with_every_slot_taken_the_game_goes_on_and_nothing_unseen_is_added) {
    game_start(game, (game_setup){.seed = 3});
    for (int i = 0; i < SPAWNED_SLOTS; i++) {
        game->hazards[i].is.shape = NULL;
    }
    for (int i = 0; i < SPAWNED_SLOTS; i++) {
        sandbox_put(FAMILY_PEBBLE, (hl_point){500, 40})->is.ticks_left = 40 * TICKS_PER_SECOND;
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
