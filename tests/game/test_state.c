#include <stdlib.h>

#include "game/sandbox.h"
#include "support/test.h"

/* As a ghost with Pulse to spare, so that it lasts and cuts a great deal. */
static void play_wildly(game_state *played, uint64_t stream, int ticks) {
    command input = {.ghost = true};
    for (int i = 0; i < ticks; i++) {
        input = sandbox_fidget(&stream, input);
        played->run.charge = played->rules->pulse_cost;
        game_tick(played, input);
    }
}

TEST(a_recorded_run_has_the_same_hash_on_every_platform) {
    game_start(game, (game_setup){.seed = 2026, .first_sector = 3});
    play_wildly(game, 5, 45 * TICKS_PER_SECOND);
    assert_true(game->run.pulses_fired > 20);
    assert_int_equal(game_hash(game), UINT64_C(0xDEDC3E62BA9DC0EA));
}

TEST(a_copy_has_the_same_future_and_shares_nothing) {
    game_state *twin = game_create(game->shapes);
    game_start(twin, (game_setup){.seed = 99});
    play_wildly(twin, 1, 500);
    game_start(game, (game_setup){.seed = 4, .first_sector = 3});
    for (uint64_t round = 0; round < 12; round++) {
        game_copy(twin, game);
        uint64_t hash = game_hash(game);
        play_wildly(twin, round, 300);
        assert_true(game_hash(game) == hash);
        play_wildly(game, round, 300);
        assert_true(game_hash(twin) == game_hash(game));
        assert_true(game_hash(game) != hash);
    }
    game_destroy(twin);
}

TEST(a_new_run_keeps_nothing_of_the_last) {
    game_state *fresh = game_create(game->shapes);
    play_wildly(game, 3, 2000);
    game_start(game, (game_setup){.seed = 8});
    game_start(fresh, (game_setup){.seed = 8});
    play_wildly(game, 1, 2000);
    play_wildly(fresh, 1, 2000);
    assert_true(game_hash(fresh) == game_hash(game));
    game_destroy(fresh);
}

TEST(the_hash_sees_cuts_and_paid_edges) {
    sandbox_clear();
    hazard *bar = sandbox_put_bar_below(30);
    hazard_open_for_cutting(bar);
    uint64_t whole = game_hash(game);
    hl_mask_set(bar->uncut, 5, 5, false);
    uint64_t cut = game_hash(game);
    bar->paid[7] = 1;
    assert_true(cut != whole);
    assert_true(game_hash(game) != cut);
}

static int allocations;

static void *count_allocation(size_t size, void *context) {
    (void)context;
    allocations++;
    return malloc(size);
}

static void release(void *memory, void *context) {
    (void)context;
    free(memory);
}

/* Only the masks could: the module calls malloc nowhere but in what creates a game or a table. */
TEST(ticks_starts_and_copies_allocate_nothing) {
    hl_set_allocator(&(hl_allocator){count_allocation, release, NULL});
    game_state *fresh = game_create(game->shapes);
    game_state *twin = game_create(game->shapes);
    assert_true(allocations > 0);
    allocations = 0;
    for (int sector = 0; sector < 8; sector += 2) {
        game_start(fresh, (game_setup){.seed = 7, .first_sector = sector});
        for (uint64_t second = 0; second < 32; second++) {
            play_wildly(fresh, second, TICKS_PER_SECOND);
            game_copy(twin, fresh);
        }
    }
    assert_int_equal(allocations, 0);
    game_destroy(fresh);
    game_destroy(twin);
    hl_set_allocator(NULL);
}

TEST(a_run_ends_after_a_day_in_any_sector) {
    game_start(game, (game_setup){.first_sector = INT32_MAX});
    assert_int_equal(game_sector(game), GAME_MAX_FIRST_SECTOR);
    sandbox_clear();
    game->run.tick = GAME_MAX_TICKS - 2;
    sandbox_run(5, (command){0});
    assert_true(game_is_over(game));
    assert_int_equal(game->run.tick, GAME_MAX_TICKS);
}

TEST(a_crash_is_reported_however_many_events_came_first) {
    event_list events = {.count = 0};
    for (int i = 0; i < 2 * EVENT_CAPACITY; i++) {
        event_add(&events, EVENT_DUST, (hl_point){0, 0}, i);
    }
    event_add(&events, EVENT_CRASH, (hl_point){0, 0}, 0);
    assert_int_equal(events.count, EVENT_CAPACITY);
    assert_int_equal(events.items[EVENT_CAPACITY - 1].kind, EVENT_CRASH);
}

TEST(only_known_rules_are_found) {
    assert_ptr_equal(rules_find(rules_current()->version), rules_current());
    assert_null(rules_find(0));
    assert_null(rules_find(rules_current()->version + 1));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_recorded_run_has_the_same_hash_on_every_platform),
        cmocka_unit_test(a_copy_has_the_same_future_and_shares_nothing),
        cmocka_unit_test(a_new_run_keeps_nothing_of_the_last),
        cmocka_unit_test(the_hash_sees_cuts_and_paid_edges),
        cmocka_unit_test(ticks_starts_and_copies_allocate_nothing),
        cmocka_unit_test(a_run_ends_after_a_day_in_any_sector),
        cmocka_unit_test(a_crash_is_reported_however_many_events_came_first),
        cmocka_unit_test(only_known_rules_are_found),
    };
    return cmocka_run_group_tests(tests, sandbox_open, sandbox_close);
}
