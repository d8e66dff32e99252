#include "base/random.h"
#include "game/catalog.h"
#include "game/pilot.h"
#include "game/voyage/tick.h"
#include "support/test.h"
#include "voyage/sandbox.h"

#include <stdlib.h>

enum { SECTORS = SANDBOX_WORLDS * SECTORS_PER_WORLD };

static void *count_allocation(size_t size, void *count) {
    ++*(int *)count;
    return malloc(size);
}

static void release(void *memory, void *context) {
    (void)context;
    free(memory);
}

/* The rules allocate only through the library, but for their slots when a game is made. */
TEST(the_expert_wins_and_no_tick_allocates) {
    game_state *copy = game_create(art_kit(box.pictures));
    pilot *flying = pilot_create(art_kit(box.pictures), PILOT_EXPERT);
    int allocations = 0;
    hl_set_allocator(&(hl_allocator){count_allocation, release, &allocations});
    sandbox_start_belt(1, SECTOR_BOSS);
    while (!game_is_over(box.game) && game_ticks(box.game) < 90 * SECOND) {
        game_tick(box.game, pilot_command(flying, box.game));
    }
    game_view view = game_view_of(box.game);
    assert_true(view.end == END_WON && view.tally.splits > 5 && view.tally.hull_bonus > 0);
    for (int sector = 0; sector < SECTORS; sector++) {
        uint64_t random = sector;
        sandbox_start("voyage", sector, sector);
        sandbox_crowd(30, &random);
        for (int32_t tick = 0; tick < 20 * SECOND; tick++) {
            sandbox_tick_unhurt(sandbox_flail(sector, tick));
        }
        game_copy(copy, box.game);
    }
    for (int world = 0; world < SANDBOX_WORLDS; world++) {
        sandbox_dive_to((uint64_t)world, 2 + 20 * world, world);
        while (game_ticks(box.game) < 45 * SECOND && !game_is_over(box.game)) {
            sandbox_tick_unhurt(sandbox_flail((uint64_t)world, game_ticks(box.game)));
        }
        game_copy(copy, box.game);
    }
    assert_int_equal(allocations, 0);
    hl_set_allocator(NULL);
    pilot_destroy(flying);
    game_destroy(copy);
}

static uint64_t flail_on(game_state *game, int ticks) {
    for (int i = 0; i < ticks; i++) {
        command input = sandbox_flail(game_setup_of(game).seed, game_ticks(game));
        input.ghost = game_ticks(game) % (4 * SECOND) > SECOND;
        game_tick(game, input);
    }
    return game_hash(game);
}

TEST(a_snapshot_has_all_of_the_future) {
    game_state *other = game_create(art_kit(box.pictures));
    for (int sector = 0; sector <= SECTORS; sector++) {
        sandbox_start(sector < SECTORS ? "voyage" : "deep", 7, sector);
        for (int i = 0; i < (sector < SECTORS ? 4 : 20); i++) {
            game_state *kept = game_snapshot(box.game);
            uint64_t later = flail_on(box.game, 3 * SECOND);
            game_copy(other, kept);
            game_destroy(kept);
            assert_int_equal(flail_on(other, 3 * SECOND), later);
        }
    }
    game_destroy(other);
}

TEST(the_hash_sees_one_pixel_and_one_paid_edge) {
    sandbox_start_belt(1, SECTOR_FIELD);
    body *rock = &box.world->bodies[0];
    uint64_t hashes[4] = {game_hash(box.game)};
    hl_mask_set(rock->mask, rock->pivot.x, rock->pivot.y, false);
    hashes[1] = game_hash(box.game);
    body_edge(rock, rock->pivot)->paid++;
    hashes[2] = game_hash(box.game);
    hl_mask_set(box.world->hull.mask, 0, 0, false);
    hashes[3] = game_hash(box.game);
    for (int i = 1; i < 4; i++) {
        assert_int_not_equal(hashes[i], hashes[i - 1]);
    }
}

/* These run on every platform. They change only with the rules or a stage's revision. */
TEST(runs_are_the_same_everywhere) {
    static const uint64_t BY_WORLD[SANDBOX_WORLDS] = {0xEB28DFFDBC735795, 0x06DDBD0E4609F148,
                                                      0xBC5EC5A8F91E97BC, 0xA46613C6AB4A40E0,
                                                      0xB7DAB85791E263DD};
    for (int world = 0; world < SANDBOX_WORLDS; world++) {
        const char *name = sandbox_world_name(world);
        uint64_t hash = game_kit_fingerprint(art_kit(box.pictures), catalog_find(name));
        for (int sector = SECTOR_FIELD; sector <= SECTOR_BOSS; sector++) {
            sandbox_start(name, 11, sector);
            hash_add(&hash, flail_on(box.game, 30 * SECOND));
        }
        assert_int_equal(hash, BY_WORLD[world]);
    }
    sandbox_start("deep", 11, 0);
    for (int32_t tick = 0; tick < 150 * SECOND; tick++) {
        command input = sandbox_flail(11, tick);
        input.ghost = true;
        game_tick(box.game, input);
    }
    assert_true(box.world->run.descent.leg >= 3 && box.world->run.descent.chips > 0);
    assert_int_equal(game_hash(box.game), 0x6C99FB179A495E79);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_expert_wins_and_no_tick_allocates),
        cmocka_unit_test(a_snapshot_has_all_of_the_future),
        cmocka_unit_test(the_hash_sees_one_pixel_and_one_paid_edge),
        cmocka_unit_test(runs_are_the_same_everywhere),
    };
    return cmocka_run_group_tests(tests, sandbox_open, sandbox_close);
}
