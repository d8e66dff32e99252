/* What the interface does for any set of rules. */
#include "art/art.h"
#include "game/catalog.h"
#include "game/pilot.h"
#include "game/toy.h"
#include "support/test.h"

static const command RIGHT = {.x = COMMAND_FULL_TILT};

TEST(the_catalog_lists_the_latest_revisions_and_finds_them_all) {
    assert_ptr_equal(catalog_rules(1), catalog_classic()->rules);
    assert_null(catalog_rules(0));
    assert_null(catalog_rules(TOY_RULES.number));
    assert_null(catalog_find("toy"));
    catalog_add(&TOY_RULES);
    assert_ptr_equal(catalog_find("toy"), &TOY_RULES.stages[1]);
    assert_ptr_equal(catalog_revision(&TOY_RULES, "toy", 1), &TOY_RULES.stages[0]);
    assert_null(catalog_revision(&TOY_RULES, "toy", 3));
    int toys = 0;
    for (int i = 0; catalog_stage_at(i); i++) {
        toys += catalog_stage_at(i)->rules == &TOY_RULES;
    }
    assert_int_equal(toys, 1);
}

TEST(a_run_ends_after_a_day_and_a_copy_goes_its_own_way) {
    art *pictures = art_load(&TOY_RULES, NULL);
    game_state *game = game_create(art_kit(pictures));
    game_state *twin = game_create(art_kit(pictures));
    pilot *idle = pilot_create(art_kit(pictures), PILOT_EXPERT);
    game_tick(game, RIGHT);
    game_copy(twin, game);
    for (int32_t tick = 0; tick < GAME_MAX_TICKS + 5; tick++) {
        game_tick(game, pilot_command(idle, game));
    }
    assert_true(game_is_over(game) && game_view_of(game).end == END_NONE);
    assert_int_equal(game_ticks(game), GAME_MAX_TICKS);
    assert_true(game_ticks(twin) == 1 && game_hash(twin) == game_hash(game));
    game_tick(twin, RIGHT);
    assert_int_equal(game_view_of(twin).score, game_view_of(game).score + 1);
    pilot_destroy(idle);
    game_destroy(twin);
    game_destroy(game);
    art_destroy(pictures);
}

TEST(a_start_past_the_last_is_the_last_and_an_ended_run_falls_silent) {
    art *pictures = art_load(catalog_classic()->rules, NULL);
    game_state *game = game_create(art_kit(pictures));
    game_start(game, (game_setup){.stage = catalog_classic(), .start = INT32_MAX});
    assert_int_equal(game_view_of(game).field.sector, 99);
    while (!game_is_over(game)) {
        game_tick(game, RIGHT);
    }
    game_view crashed = game_view_of(game);
    assert_int_equal(crashed.events->items[crashed.events->count - 1].kind, EVENT_CRASH);
    game_tick(game, RIGHT);
    assert_true(game_view_of(game).events->count == 0 && game_ticks(game) == crashed.tick);
    game_destroy(game);
    art_destroy(pictures);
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_catalog_lists_the_latest_revisions_and_finds_them_all),
        cmocka_unit_test(a_run_ends_after_a_day_and_a_copy_goes_its_own_way),
        cmocka_unit_test(a_start_past_the_last_is_the_last_and_an_ended_run_falls_silent),
        cmocka_unit_test(a_crash_is_reported_however_many_events_came_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
