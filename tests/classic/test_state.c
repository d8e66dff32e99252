#include <stdlib.h>

#include "classic/sandbox.h"
#include "support/test.h"

/* As a ghost with Pulse to spare, so that it lasts and cuts a great deal. */
static void play_wildly(world *played, uint64_t stream, int ticks) {
    command input = {.ghost = true};
    for (int i = 0; i < ticks; i++) {
        input = sandbox_fidget(&stream, input);
        played->run.charge = PULSE_COST;
        world_tick(played, input);
    }
}

TEST(a_recorded_run_has_the_same_hash_on_every_platform) {
    world_start(game, (game_setup){.seed = 2026, .start = 3});
    play_wildly(game, 5, 45 * TICKS_PER_SECOND);
    assert_true(game->run.pulses_fired > 20);
    assert_int_equal(world_hash(game), UINT64_C(0xDEDC3E62BA9DC0EA));
}

TEST(a_copy_has_the_same_future_and_shares_nothing) {
    world *twin = world_create(game->shapes);
    world_start(twin, (game_setup){.seed = 99});
    play_wildly(twin, 1, 500);
    world_start(game, (game_setup){.seed = 4, .start = 3});
    for (uint64_t round = 0; round < 12; round++) {
        world *kept = world_snapshot(game);
        world_copy(twin, round % 2 ? kept : game);
        world_destroy(kept);
        uint64_t hash = world_hash(game);
        play_wildly(twin, round, 300);
        assert_true(world_hash(game) == hash);
        play_wildly(game, round, 300);
        assert_true(world_hash(twin) == world_hash(game));
        assert_true(world_hash(game) != hash);
    }
    world_destroy(twin);
}

TEST(a_new_run_keeps_nothing_of_the_last) {
    world *fresh = world_create(game->shapes);
    world_start(game, (game_setup){.seed = 3});
    play_wildly(game, 3, 2000);
    world_start(game, (game_setup){.seed = 8});
    world_start(fresh, (game_setup){.seed = 8});
    play_wildly(game, 1, 2000);
    play_wildly(fresh, 1, 2000);
    assert_true(world_hash(fresh) == world_hash(game));
    world_destroy(fresh);
}

TEST(the_hash_sees_cuts_and_paid_edges) {
    sandbox_clear();
    hazard *bar = sandbox_put_bar_below(30);
    hazard_open_for_cutting(bar);
    uint64_t whole = world_hash(game);
    hl_mask_set(bar->uncut, 5, 5, false);
    uint64_t cut = world_hash(game);
    bar->paid[7] = 1;
    assert_true(cut != whole);
    assert_true(world_hash(game) != cut);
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
    world *fresh = world_create(game->shapes);
    world *twin = world_create(game->shapes);
    assert_true(allocations > 0);
    allocations = 0;
    for (int sector = 0; sector < 8; sector += 2) {
        world_start(fresh, (game_setup){.seed = 7, .start = sector});
        for (uint64_t second = 0; second < 32; second++) {
            play_wildly(fresh, second, TICKS_PER_SECOND);
            world_copy(twin, fresh);
        }
    }
    assert_int_equal(allocations, 0);
    world_destroy(fresh);
    world_destroy(twin);
    hl_set_allocator(NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_recorded_run_has_the_same_hash_on_every_platform),
        cmocka_unit_test(a_copy_has_the_same_future_and_shares_nothing),
        cmocka_unit_test(a_new_run_keeps_nothing_of_the_last),
        cmocka_unit_test(the_hash_sees_cuts_and_paid_edges),
        cmocka_unit_test(ticks_starts_and_copies_allocate_nothing),
    };
    return cmocka_run_group_tests(tests, sandbox_open, sandbox_close);
}
