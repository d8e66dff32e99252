/* The twenty trials, as they are built into the game. */
#include "game/catalog.h"
#include "stages/easel.h"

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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_is_a_sound_map_of_15_to_40_seconds),
        cmocka_unit_test(a_recorded_run_earns_each_gold),
        cmocka_unit_test(pressing_nothing_earns_no_medal_and_a_lesson_waits),
    };
    return cmocka_run_group_tests(tests, NULL, easel_put_away);
}
