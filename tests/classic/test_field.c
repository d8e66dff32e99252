/* The real field, on a few seeds. The benchmark flies a hundred. */
#include "art/art.h"
#include "classic/flight.h"
#include "game/catalog.h"
#include "game/classic/world.h"
#include "support/test.h"

static art *pictures;
static game_state *game;
static world *inside;

static int open_game(void **state) {
    (void)state;
    pictures = art_load(catalog_classic()->rules, NULL);
    game = pictures ? game_create(art_kit(pictures)) : NULL;
    inside = game ? game_world(game) : NULL;
    return game ? 0 : -1;
}

static int close_game(void **state) {
    (void)state;
    game_destroy(game);
    art_destroy(pictures);
    return 0;
}

static void fly(pilot_style style, uint64_t seed, int32_t ticks) {
    pilot *flying = pilot_create(art_kit(pictures), style);
    flight_with_pilot(game, flying, seed, ticks);
    pilot_destroy(flying);
}

TEST(the_masks_of_rules_1_have_not_changed) {
    assert_int_equal(inside->shapes->fingerprint, UINT64_C(0xF87CCD743807015E));
}

TEST(the_autopilot_survives_four_minutes_without_pulse) {
    for (uint64_t seed = 1; seed <= 2; seed++) {
        fly(PILOT_EXPERT, seed, 4 * MINUTE);
        assert_false(inside->run.crashed);
        assert_false(inside->run.ghosted);
        assert_int_equal(inside->run.pulses_fired, 0);
    }
}

/* --headless --autopilot prints this hash, so the pilot is pinned along with the rules. */
TEST(the_autopilot_flies_the_same_everywhere) {
    fly(PILOT_EXPERT, 12, 7575);
    assert_int_equal(inside->run.score, 188582);
    assert_int_equal(game_hash(game), UINT64_C(0x48B51EF6DF69D5CD));
}

TEST(skimming_scores_five_times_what_keeping_away_does) {
    fly(PILOT_DODGER, 3, MINUTE);
    assert_false(inside->run.crashed);
    int64_t cautious = inside->run.score;
    fly(PILOT_EXPERT, 3, MINUTE);
    assert_true(inside->run.score >= 5 * cautious);
}

TEST(no_seat_is_safe_for_a_minute) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        for (uint64_t seed = 1; seed <= 8; seed++) {
            flight_in_seat(game, seat, seed, MINUTE);
            assert_true(inside->run.crashed);
        }
    }
}

TEST(a_pilot_flies_a_new_run_as_a_new_pilot_would) {
    fly(PILOT_BEGINNER, 5, 600);
    uint64_t hash = game_hash(game);
    pilot *used = pilot_create(art_kit(pictures), PILOT_BEGINNER);
    flight_with_pilot(game, used, 6, 333);
    flight_with_pilot(game, used, 5, 600);
    assert_true(game_hash(game) == hash);
    pilot_destroy(used);
}

static bool shows(hazard *rock) {
    if (!hl_boxes_overlap(hazard_reach(rock), field_box())) {
        return false;
    }
    return hl_overlaps_box(hazard_turn(rock, inside->scratch[0]), hazard_at(rock), field_box());
}

/* A hazard as the player meets it. */
typedef struct sighting {
    int32_t ticks_left; /* rises when the slot is given to another */
    int32_t announced_at;
    bool shown;
} sighting;

static void watch(sighting *seen, hazard *rock) {
    enum { LEAST_WARNING = TICKS_PER_SECOND * 9 / 10 };
    if (rock->state.ticks_left > seen->ticks_left) {
        *seen = (sighting){.announced_at = inside->run.tick};
    }
    seen->ticks_left = rock->state.ticks_left;
    if (!seen->shown && shows(rock)) {
        seen->shown = true;
        /* Those of a run's opening picture are simply there, far from the ship. */
        if (seen->announced_at > 0) {
            hl_box reach = hazard_reach(rock);
            assert_true(inside->run.tick - seen->announced_at >= LEAST_WARNING);
            assert_true(reach.x + reach.w > FIELD_WIDTH - reach.w);
        }
    }
}

TEST(every_hazard_is_announced_and_enters_from_the_right) {
    for (int sector = 0; sector < 12; sector++) {
        sighting seen[SPAWNED_SLOTS] = {{0}};
        game_start(
            game,
            (game_setup){.stage = catalog_classic(), .seed = (uint64_t)sector, .start = sector});
        while (inside->run.tick < MINUTE) {
            for (int i = 0; i < SPAWNED_SLOTS; i++) {
                if (inside->hazards[i].state.shape) {
                    watch(&seen[i], &inside->hazards[i]);
                }
            }
            game_tick(game, (command){.ghost = true});
            assert_true(inside->run.tick > TICKS_PER_SECOND || inside->run.counts.pixel_hits == 0);
        }
        assert_int_equal(inside->run.spawner.dropped, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_masks_of_rules_1_have_not_changed),
        cmocka_unit_test(the_autopilot_survives_four_minutes_without_pulse),
        cmocka_unit_test(the_autopilot_flies_the_same_everywhere),
        cmocka_unit_test(skimming_scores_five_times_what_keeping_away_does),
        cmocka_unit_test(no_seat_is_safe_for_a_minute),
        cmocka_unit_test(a_pilot_flies_a_new_run_as_a_new_pilot_would),
        cmocka_unit_test(every_hazard_is_announced_and_enters_from_the_right),
    };
    return cmocka_run_group_tests(tests, open_game, close_game);
}
