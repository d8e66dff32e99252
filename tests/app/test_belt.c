/* The Belt in the real app. */
#include "app/play/career.h"
#include "app/play/demo.h"
#include "app/play/flight.h"
#include "app/screens/flight/run_facts.h"
#include "driver.h"
#include "game/pilot.h"

static void start_belt(driver *self, bool has_seed) {
    self->given.has_seed = has_seed;
    driver_fly(self, "belt");
}

static hl_point core_of(const driver *self) {
    return driver_view(self).ship.hull.center;
}

static void play_starts_the_voyage_unless_a_seed_alone_asks_for_classic(void **state) {
    driver *self = *state;
    driver_choose(self, "PLAY");
    assert_null(driver_view(self).world.theme);
    self->given.has_seed = false;
    driver_restart(self);
    career_end_lessons(&self->game->data);
    driver_choose(self, "PLAY");
    assert_string_equal(driver_session(self)->recording.run.id.stage, "voyage");
    assert_false(driver_session(self)->recording.run.chosen_seed);
}

static void the_title_shows_the_expert_cutting(void **state) {
    driver *self = *state;
    self->given.has_seed = false;
    driver_restart(self);
    driver_wait(self, 8000);
    assert_true(game_view_of(((demo *)self->game->top->state)->game).tally.splits > 0);
}

static void a_key_cuts_the_way_that_is_held(void **state) {
    driver *self = *state;
    start_belt(self, true);
    driver_key(self, SDL_SCANCODE_UP, true);
    driver_tap(self, SDL_SCANCODE_SPACE);
    driver_wait(self, 20);
    const cut_view *cut = driver_view(self).ship.cut;
    assert_true(cut->to.x == cut->from.x && cut->to.y == cut->from.y - 96);
}

static void after_a_cut_the_mouse_leaves_the_ship_there_and_then_catches_up(void **state) {
    driver *self = *state;
    start_belt(self, true);
    driver_session(self)->ghost = true;
    driver_wait(self, 300); /* the window settles */
    hl_point mouse = {100, 60};
    driver_point_at(self, mouse);
    driver_wait(self, 1500);
    driver_click_at(self, mouse, SDL_BUTTON_LEFT);
    driver_wait(self, 600);
    assert_true(core_of(self).x == 196 && core_of(self).y == 60);
    for (int i = 0; i < 200; i++) {
        int before = self->game->devices.target.goal.x;
        mouse.x++;
        driver_point_at(self, mouse);
        assert_in_range(self->game->devices.target.goal.x - before, 0, 1);
    }
    driver_wait(self, 1000);
    assert_int_equal(core_of(self).x, mouse.x);
}

static void after_a_cut_a_finger_drags_on_from_the_landing(void **state) {
    driver *self = *state;
    start_belt(self, true);
    driver_touch(self, SDL_FINGERDOWN, 0, (hl_point){300, 300});
    driver_touch(self, SDL_FINGERMOTION, 0, (hl_point){300, 100});
    driver_wait(self, 1200);
    hl_point top = core_of(self);
    driver_touch(self, SDL_FINGERDOWN, 1, (hl_point){500, 200});
    driver_touch(self, SDL_FINGERUP, 1, (hl_point){500, 200});
    driver_wait(self, 400);
    driver_touch(self, SDL_FINGERMOTION, 0, (hl_point){290, 105});
    driver_wait(self, 400);
    assert_true(core_of(self).x == top.x + 96 - 10 && core_of(self).y == top.y + 5);
}

static void tap_pause(driver *self) {
    driver_tap(self, SDL_SCANCODE_P);
    driver_wait(self, 50);
    driver_tap(self, SDL_SCANCODE_P);
    driver_count_in(self);
    driver_wait(self, 50);
}

static void stop_motion_with_the_collision_view_does_not_rank(void **state) {
    driver *self = *state;
    start_belt(self, true);
    const run_summary *run = &driver_session(self)->recording.run;
    driver_wait(self, 100);
    for (int i = 0; i < 3; i++) {
        tap_pause(self);
    }
    driver_tap(self, SDL_SCANCODE_F1);
    driver_wait(self, 100);
    tap_pause(self);
    assert_true(run_is_ranked(run) && self->game->debug.shown);

    /* The next pause warns, and costs nothing by itself. */
    driver_tap(self, SDL_SCANCODE_P);
    driver_wait(self, 50);
    assert_non_null(
        SDL_strstr(flight_warning_of_looks(self->game, driver_session(self)), "masks are down"));
    driver_tap(self, SDL_SCANCODE_P);
    driver_count_in(self);
    driver_wait(self, 50);
    assert_true(run_is_ranked(run) && !self->game->debug.shown);

    /* Nor does it help to have the view up only while the run stands still. */
    driver_tap(self, SDL_SCANCODE_P);
    driver_tap(self, SDL_SCANCODE_F1);
    driver_wait(self, 50);
    driver_tap(self, SDL_SCANCODE_F1);
    driver_tap(self, SDL_SCANCODE_P);
    driver_count_in(self);
    driver_wait(self, 50);
    assert_false(run_is_ranked(run));
}

static void a_run_on_a_chosen_seed_is_marked_for_good(void **state) {
    driver *self = *state;
    start_belt(self, true);
    driver_crash(self);
    driver_restart(self);
    const scores *tables = &self->game->data.tables;
    assert_int_equal(tables->count, 1);
    assert_true(tables->runs[0].chosen_seed && run_is_ranked(&tables->runs[0]));
    assert_string_equal(tables->runs[0].id.stage, "belt");
}

static void a_crash_can_be_rewound_and_names_what_to_try(void **state) {
    driver *self = *state;
    start_belt(self, true);
    driver_crash(self);
    game_view view = driver_view(self);
    uint64_t last = game_hash(driver_game(self));
    assert_non_null(SDL_strstr(run_facts_next_aim(&view, 0).text, "cut it in two"));
    driver_choose(self, "REWIND");
    playback *playing = driver_playback(self);
    playback_seek(playing, view.tick - 3 * TICKS_PER_SECOND);
    driver_wait(self, 100);
    assert_int_equal(game_view_of(playing->game).end, END_NONE);
    playback_seek(playing, view.tick);
    driver_wait(self, 100);
    assert_true(game_hash(playing->game) == last && playing->first_mismatch == 0);
}

static void a_win_is_saved_with_a_replay_that_verifies(void **state) {
    driver *self = *state;
    start_belt(self, true);
    session *run = driver_session(self);
    pilot *flying = pilot_create(game_kit_of(run->game), PILOT_DODGER);
    while (!game_view_of(run->game).world.boss || game_view_of(run->game).world.boss_hint) {
        assert_true(session_tick(run, pilot_command(flying, run->game), &self->game->data));
    }
    pilot_destroy(flying);
    driver_wait(self, 4000);
    assert_screen(self, SCREEN_RESULTS);
    assert_true(run->place == 1 && run->recording.run.end == END_WON);
    assert_int_equal(progress_get(&self->game->data.reached, "won", "belt"), 1);
    game_state *again = playback_create_game(&run->recording, &self->game->pictures, NULL);
    assert_true(replay_verify(&run->recording, again));
    game_destroy(again);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        APP_TEST(play_starts_the_voyage_unless_a_seed_alone_asks_for_classic),
        APP_TEST(the_title_shows_the_expert_cutting),
        APP_TEST(a_key_cuts_the_way_that_is_held),
        APP_TEST(after_a_cut_the_mouse_leaves_the_ship_there_and_then_catches_up),
        APP_TEST(after_a_cut_a_finger_drags_on_from_the_landing),
        APP_TEST(stop_motion_with_the_collision_view_does_not_rank),
        APP_TEST(a_run_on_a_chosen_seed_is_marked_for_good),
        APP_TEST(a_crash_can_be_rewound_and_names_what_to_try),
        APP_TEST(a_win_is_saved_with_a_replay_that_verifies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
