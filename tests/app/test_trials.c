/* The first minute, and the trials in the real app. */
#include "app/play/career.h"
#include "app/play/lessons.h"
#include "app/play/trials.h"
#include "driver.h"
#include "stages/easel.h"

static driver *as_newcomer(void **state) {
    driver *self = *state;
    self->given.has_seed = false;
    driver_restart(self);
    return self;
}

static const char *stage_flown(const driver *self) {
    return driver_session(self)->recording.run.id.stage;
}

/* From its start. The last tick is left to the app, which ends a run in the tick that wins it. */
static void fly_for_gold(driver *self) {
    session *run = driver_session(self);
    replay gold = easel_gold_run(stage_flown(self));
    assert_true(screen_switch(self->game, &SCREEN_PLAY, &run->mode));
    run = driver_session(self);
    assert_int_equal(game_ticks(run->game), 0);
    for (int tick = 0; tick < gold.run.ticks - 1; tick++) {
        assert_true(session_tick(run, command_unpack(gold.commands[tick]), &self->game->data));
    }
    assert_false(game_is_over(run->game));
    replay_clear(&gold);
    driver_wait(self, 3000);
}

static void play_leads_through_the_lessons_into_the_voyage(void **state) {
    driver *self = as_newcomer(state);
    const char *const lessons[] = {"steer", "skim", "cut", "hull", "focus"};
    driver_choose(self, "PLAY");
    for (int i = 0; i < LESSON_COUNT; i++) {
        assert_string_equal(stage_flown(self), lessons[i]);
        fly_for_gold(self);
        if (i == 1) {
            driver_restart(self);
            driver_choose(self, "PLAY");
        }
    }
    assert_string_equal(stage_flown(self), "voyage");
    assert_int_equal(career_trial_medals(&self->game->data), 15);
    assert_int_equal(career_ships_open(&self->game->data), 1);
}

static void the_lessons_can_be_skipped_for_good(void **state) {
    driver *self = as_newcomer(state);
    driver_choose(self, "PLAY");
    driver_tap(self, SDL_SCANCODE_ESCAPE);
    driver_choose(self, "SKIP THE LESSONS");
    assert_string_equal(stage_flown(self), "voyage");
    driver_restart(self);
    driver_choose(self, "PLAY");
    assert_string_equal(stage_flown(self), "voyage");
}

static void a_crash_in_a_lesson_retries_it_by_itself(void **state) {
    driver *self = as_newcomer(state);
    driver_choose(self, "PLAY");
    fly_for_gold(self);
    for (int i = 0; i < 400 && !driver_is_at(self, &SCREEN_LESSON_RETRY); i++) {
        driver_point_at(self, (hl_point){i / 20 % 2 ? 170 : 350, 284});
        driver_wait(self, 50);
    }
    assert_screen(self, SCREEN_LESSON_RETRY);
    driver_wait(self, 2500);
    assert_screen(self, SCREEN_PLAY);
    assert_int_equal(driver_view(self).trial.awaited, DRILL_SKIM);
}

static void open_from_grid(driver *self, const char *title) {
    driver_choose(self, "MODES");
    driver_click(self, "TRIALS");
    driver_wait(self, 1000);
    driver_touch_on(self, title);
}

static void a_medal_and_the_ghost_of_the_best_are_kept(void **state) {
    driver *self = as_newcomer(state);
    open_from_grid(self, "HALVES");
    assert_null(driver_session(self)->rival);
    fly_for_gold(self);
    assert_screen(self, SCREEN_RESULTS);
    driver_choose(self, "NEXT");
    assert_string_equal(stage_flown(self), "fossil");
    driver_restart(self);
    assert_int_equal(career_medal(&self->game->data, "halves"), MEDAL_COUNT);
    open_from_grid(self, "HALVES");
    assert_non_null(driver_session(self)->rival);
    driver_crash(self);
    assert_int_equal(career_medal(&self->game->data, "halves"), MEDAL_COUNT);
}

static void one_key_retries_a_trial_at_once(void **state) {
    driver *self = as_newcomer(state);
    open_from_grid(self, "THREAD");
    driver_wait(self, 2000);
    driver_tap(self, SDL_SCANCODE_R);
    assert_screen(self, SCREEN_PLAY);
    assert_true(driver_view(self).tick < 10);
}

static void medals_open_the_ships(void **state) {
    store *data = &as_newcomer(state)->game->data;
    for (int medals = 1; medals <= 32; medals++) {
        store_raise_progress(data, "medal", catalog_of_kind(STAGE_TRIAL, (medals - 1) / 3)->name,
                             (medals - 1) % 3 + 1);
        assert_int_equal(career_ships_open(data), 1 + medals / 16);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        APP_TEST(play_leads_through_the_lessons_into_the_voyage),
        APP_TEST(the_lessons_can_be_skipped_for_good),
        APP_TEST(a_crash_in_a_lesson_retries_it_by_itself),
        APP_TEST(a_medal_and_the_ghost_of_the_best_are_kept),
        APP_TEST(one_key_retries_a_trial_at_once),
        APP_TEST(medals_open_the_ships),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
