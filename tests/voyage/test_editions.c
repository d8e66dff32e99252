/* What keeps a released edition as it was, and every run sound. */
#include "game/catalog.h"
#include "game/voyage/invariants.h"
#include "sandbox.h"
#include "support/test.h"

#include <string.h>

TEST(the_invariants_hold_under_wild_commands) {
    for (int i = 0; i < 2 * SANDBOX_WORLDS; i++) {
        sandbox_start(sandbox_world_name(i / 2), (uint64_t)i, i % 2);
        for (int tick = 0; tick < 15 * SECOND; tick++) {
            sandbox_tick_unhurt(sandbox_flail((uint64_t)i, tick));
            const char *broken = voyage_broken_invariant(box.world);
            if (broken) {
                fail_msg("run %d, tick %d: %s", i, tick, broken);
            }
        }
    }
    box.world->bodies[0].mass++;
    assert_non_null(voyage_broken_invariant(box.world));
}

static uint64_t hash_after_flailing(int place, bool wipes_record) {
    sandbox_start(sandbox_world_name(place / 2), 5, place % 2);
    for (int tick = 0; tick < 12 * SECOND && !game_is_over(box.game); tick++) {
        if (wipes_record) {
            memset(&box.world->run.record, 0, sizeof box.world->run.record);
        }
        sandbox_run(sandbox_flail(5, tick), 1);
    }
    return game_hash(box.game);
}

TEST(what_is_kept_to_be_shown_decides_nothing) {
    for (int i = 0; i < 2 * SANDBOX_WORLDS; i++) {
        assert_int_equal(hash_after_flailing(i, true), hash_after_flailing(i, false));
    }
}

TEST(every_edition_has_a_number_that_leads_to_the_rules) {
    const game_rules *rules = catalog_find("voyage")->rules;
    for (int back = 0; back < EDITION_COUNT; back++) {
        assert_ptr_equal(catalog_rules(rules->number - back), rules);
    }
    assert_int_equal(rules->number - rules->older_editions, 2);
    assert_null(catalog_rules(rules->number + 1));
}

TEST(every_world_has_a_look_and_a_music_of_its_own) {
    for (int place = 0; catalog_of_kind(STAGE_WORLD, place); place++) {
        const world_theme *theme = catalog_theme(place);
        assert_true(theme->rule && theme->dust && theme->sky && theme->ground);
        assert_true(theme->music != MUSIC_NONE && theme->has_nebula == !theme->motes);
        for (int earlier = 0; earlier < place; earlier++) {
            assert_int_not_equal(theme->music, catalog_theme(earlier)->music);
            assert_int_not_equal(theme->sky, catalog_theme(earlier)->sky);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_invariants_hold_under_wild_commands),
        cmocka_unit_test(what_is_kept_to_be_shown_decides_nothing),
        cmocka_unit_test(every_edition_has_a_number_that_leads_to_the_rules),
        cmocka_unit_test(every_world_has_a_look_and_a_music_of_its_own),
    };
    return cmocka_run_group_tests(tests, sandbox_open, sandbox_close);
}
