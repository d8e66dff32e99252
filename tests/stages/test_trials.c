/* The twenty trials, as they are built into the game. */
#include "game/voyage/state.h"

#include "game/catalog.h"
#include "stages/easel.h"
#include "store/replays/replay_file.h"

enum { TRIAL_COUNT = 20 };

static void for_each_trial(void (*check)(const painted_stage *trial)) {
    for (int place = 0; place < TRIAL_COUNT; place++) {
        painted_stage *trial = stage_load_trial(catalog_of_kind(STAGE_TRIAL, place));
        assert_non_null(trial);
        check(trial);
        painted_let_go(trial);
    }
    assert_null(catalog_of_kind(STAGE_TRIAL, TRIAL_COUNT));
}

static void check_files(const painted_stage *trial) {
    const map_plan *plan = &trial->text.plan;
    easel_expect_note(&trial->notes, NULL);
    assert_string_equal(plan->title, trial->record->title);
    assert_true(plan->has_medals && plan->about[0]);
    assert_in_range((trial->pixels->w - 120) / plan->speed, 15, 39);
}

TEST(each_is_a_sound_map_of_15_to_40_seconds) {
    for_each_trial(check_files);
}

static void check_gold(const painted_stage *trial) {
    replay run = easel_gold_run(trial->record->name);
    game_state *game = easel_start(trial);
    replay_start(&run, game, trial->map);
    if (run_id_of(game).fingerprint != run.run.id.fingerprint || !replay_verify(&run, game) ||
        game_view_of(game).end != END_WON || game_view_of(game).trial.medal != MEDAL_COUNT) {
        fail_msg("%s: no gold (%s)", trial->record->name, SDL_GetError());
    }
    replay_clear(&run);
}

TEST(a_recorded_run_earns_each_gold) {
    for_each_trial(check_gold);
}

static void check_idling(const painted_stage *trial) {
    game_view view = easel_fly(trial, false);
    if (view.end == END_WON && view.trial.medal > 0) {
        fail_msg("%s gives a medal for nothing", trial->record->name);
    }
    bool is_lesson = trial->text.plan.drill != DRILL_NONE;
    assert_int_equal(view.end == END_NONE, is_lesson);
    assert_int_equal(view.trial.awaited, trial->text.plan.drill);
}

TEST(pressing_nothing_earns_no_medal_and_a_lesson_waits) {
    for_each_trial(check_idling);
}

/* The same commands, as a new run of the stage's latest revision. */
static game_view fly_again(const char *recorded, painted_stage *flown) {
    replay run = {0};
    assert_int_equal(replay_load(&run, recorded), READ_OK);
    game_state *game = easel_start(flown);
    for (int tick = 0; !game_is_over(game); tick++) {
        game_tick(game, tick < run.run.ticks ? command_unpack(run.commands[tick]) : (command){0});
    }
    game_view view = game_view_of(game);
    replay_clear(&run);
    painted_let_go(flown);
    return view;
}

/* On the very maps on which the first edition went wrong, but for Keyhole's: there a ship that
 * holds Left is ground down until it fits the hole, as the test of solidity checks. */
TEST(the_first_editions_faults_are_mended) {
    const game_rules *rules = catalog_find("voyage")->rules;
#define OLD(name) FIXTURES "/edition-1/" name
#define FIRST(name) stage_load_trial(catalog_revision(rules, name, 1))
    assert_int_equal(
        fly_again(OLD("keyhole-through-iron.hlr"), stage_load_trial(catalog_find("keyhole"))).end,
        END_CRASHED);
    assert_int_equal(fly_again(OLD("fossil-trial-free-bronze.hlr"), FIRST("fossil")).tally.fossils,
                     0);
    assert_int_equal(
        fly_again(OLD("fossil-left-1.hlr"), stage_load_file(OLD("fossil-left.png"), (listener){0}))
            .tally.fossils,
        0);
    game_view view = fly_again(OLD("overgrown-space-after-finish.hlr"), FIRST("overgrown"));
    assert_true(view.charge.fired > 0 && view.trial.medal == MEDAL_COUNT);
}

TEST(the_lesson_in_aiming_waits_for_a_steep_cut_and_needs_no_rock) {
    painted_stage *empty = easel_stage(easel_map(1500), "lesson = aim");
    easel_expect_note(&empty->notes, NULL);
    for (int way = 0; way <= COMMAND_FULL_TILT; way += COMMAND_FULL_TILT) {
        game_state *game = easel_start(empty);
        for (int tick = 0; tick < SECOND; tick++) {
            game_tick(game, (command){.y = (int8_t)way, .fire = tick == 1});
        }
        assert_int_equal(game_view_of(game).trial.awaited, way ? DRILL_NONE : DRILL_AIM);
    }
    painted_let_go(empty);
}

TEST(a_beam_stays_on_its_strut_whatever_is_cut_elsewhere) {
    SDL_Surface *map = easel_map(1500);
    easel_paint(map, (hl_box){0, 0, 1500, 20}, PIGMENT_GROUND);
    easel_paint(map, (hl_box){600, 80, 300, 18}, PIGMENT_METAL);
    easel_paint(map, (hl_box){890, 20, 10, 60}, PIGMENT_STRUT);
    painted_stage *bridge = easel_stage(map, "world = wreck");
    game_state *game = easel_start(bridge);
    for (int tick = 0; !game_is_over(game); tick++) {
        game_tick(game, (command){.y = tick < 60 ? COMMAND_FULL_TILT : 0,
                                  .fire = tick % 30 == 0 && tick % 400 < 40});
        EACH_BODY(each, (voyage *)game_world(game)) {
            assert_int_not_equal(each->hold, HOLD_LOOSE);
        }
    }
    assert_true(game_view_of(game).charge.fired >= 3);
    painted_let_go(bridge);
}

/* `cmake/run.sh long trials` tries them all. */
static void check_habits(const painted_stage *trial) {
    habit_haul best = easel_try_habits(trial, 6);
    if (best.medal > (trial->text.plan.drill != DRILL_NONE)) {
        fail_msg("%s gives medal %d for a habit", trial->record->name, best.medal);
    }
}

TEST(no_habit_earns_silver_in_a_lesson_or_a_medal_elsewhere) {
    for_each_trial(check_habits);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_is_a_sound_map_of_15_to_40_seconds),
        cmocka_unit_test(a_recorded_run_earns_each_gold),
        cmocka_unit_test(pressing_nothing_earns_no_medal_and_a_lesson_waits),
        cmocka_unit_test(no_habit_earns_silver_in_a_lesson_or_a_medal_elsewhere),
        cmocka_unit_test(the_first_editions_faults_are_mended),
        cmocka_unit_test(the_lesson_in_aiming_waits_for_a_steep_cut_and_needs_no_rock),
        cmocka_unit_test(a_beam_stays_on_its_strut_whatever_is_cut_elsewhere),
    };
    return cmocka_run_group_tests(tests, NULL, easel_put_away);
}
