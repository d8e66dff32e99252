/* The Voyage in the real app: continuing, what opens, and the ending. */
#include "app/play/career.h"
#include "driver.h"
#include "game/pilot.h"

static void start_unseeded(driver *self) {
    self->given.has_seed = false;
    driver_restart(self);
}

/* As if a run had ended in that sector. */
static void reach(driver *self, int sector) {
    store_set_progress(&self->game->data, "reached", "voyage", sector, 1);
    store_set_progress(&self->game->data, "place", "voyage", sector / SECTORS_PER_WORLD, 1);
    store_save(&self->game->data);
    start_unseeded(self);
}

/* From a boss, until its world is won. */
static void win_from(driver *self, int sector) {
    mode from_boss = MODES[MODE_VOYAGE];
    from_boss.start = sector;
    screen_switch(self->game, &SCREEN_PLAY, &from_boss);
    driver_wait(self, 0);
    session *run = driver_session(self);
    pilot *flying = pilot_create(game_kit_of(run->game), PILOT_EXPERT);
    while (game_view_of(run->game).world.rest.part == 0) {
        assert_false(game_is_over(run->game));
        assert_true(session_tick(run, pilot_command(flying, run->game), &self->game->data));
    }
    pilot_destroy(flying);
}

static void quitting_keeps_the_place(void **state) {
    driver *self = *state;
    start_unseeded(self);
    win_from(self, SECTOR_BOSS);
    start_unseeded(self);
    driver_choose(self, "CONTINUE");
    assert_string_equal(driver_view(self).world.theme->name, "glacier");
    assert_int_equal(career_worlds_open(&self->game->data), 2);
    assert_true(career_last_result(&self->game->data, 0).score > 0);
}

static void enter_retries_the_world_and_only_an_unbroken_run_ranks(void **state) {
    driver *self = *state;
    reach(self, 2 * SECTORS_PER_WORLD);
    driver_choose(self, "CONTINUE");
    driver_crash(self);
    driver_tap(self, SDL_SCANCODE_RETURN);
    assert_string_equal(driver_view(self).world.theme->name, "wreck");
    driver_crash(self);
    assert_int_equal(self->game->data.tables.count, 0);
    driver_choose(self, "NEW VOYAGE");
    driver_tap(self, SDL_SCANCODE_RETURN);
    driver_choose(self, "NEW VOYAGE");
    driver_choose(self, "YES");
    assert_string_equal(driver_view(self).world.theme->name, "belt");
    driver_crash(self);
    assert_int_equal(self->game->data.tables.count, 1);
    assert_int_equal(career_worlds_open(&self->game->data), 3);
}

static void the_menu_says_when_flying_would_lose_the_place(void **state) {
    driver *self = *state;
    reach(self, 2 * SECTORS_PER_WORLD);
    driver_choose(self, "MODES");
    driver_choose(self, "THE VOYAGE");
    driver_go_to(self, "FROM");
    driver_tap(self, SDL_SCANCODE_LEFT);
    driver_choose(self, "FLY, AND LOSE YOUR PLACE");
    assert_string_equal(driver_view(self).world.theme->name, "glacier");
}

static void choose_last(driver *self, const char *row) {
    driver_go_to(self, row);
    driver_tap(self, SDL_SCANCODE_LEFT);
}

static void a_briefing_offers_what_is_open_and_each_level_has_its_table(void **state) {
    driver *self = *state;
    reach(self, 2 * SECTORS_PER_WORLD);
    for (int i = 0; i < 2; i++) {
        driver_choose(self, "MODES");
        driver_choose(self, "ONE WORLD");
        choose_last(self, "WORLD");
        choose_last(self, "LEVEL");
        choose_last(self, "SHIP");
        driver_choose(self, "FLY");
        driver_crash(self);
        const run_id *id = &driver_session(self)->recording.run.id;
        assert_string_equal(id->stage, "wreck");
        assert_string_equal(id->level, i == 0 ? "calm" : "normal");
        assert_string_equal(id->ship, i == 0 ? "needle" : "dart");
        assert_int_equal(driver_session(self)->place, 1);
        start_unseeded(self);
    }
    const scores *tables = &self->game->data.tables;
    assert_true(tables->count == 2 &&
                !(scores_compare_tables(&tables->runs[0], &tables->runs[1]) == 0));
}

static void calm_plays_seven_ticks_for_ten(void **state) {
    driver *self = *state;
    start_unseeded(self);
    self->game->choices.level = 1;
    driver_choose(self, "PLAY");
    driver_wait(self, 1000);
    assert_in_range(driver_view(self).tick, 83, 84);
    assert_true(run_is_ranked(&driver_session(self)->recording.run));
}

static void the_ending_opens_glass_and_every_ship(void **state) {
    driver *self = *state;
    win_from(self, mode_stage(&MODES[MODE_VOYAGE])->last_start);
    assert_int_equal(career_levels_open(&self->game->data), 2);
    driver_wait(self, 9000);
    assert_screen(self, SCREEN_ENDING);
    assert_true(driver_view(self).tally.worlds[4].score > 0);
    driver_choose(self, "GO ON");
    assert_screen(self, SCREEN_RESULTS);
    start_unseeded(self);
    assert_true(career_levels_open(&self->game->data) == 3 &&
                career_ships_open(&self->game->data) == 3);
    assert_non_null(SDL_strstr(career_next_ship(&self->game->data).text, "won here: 0."));
    driver_choose(self, "PLAY");
    assert_string_equal(driver_view(self).world.theme->name, "belt");
}

static void the_daily_is_never_on_a_chosen_seed(void **state) {
    driver *self = *state;
    driver_choose(self, "MODES");
    driver_click(self, "DAILY");
    driver_choose(self, "FLY");
    assert_false(driver_session(self)->recording.run.chosen_seed);
}

static void scores_open_at_classic_until_the_voyage_has_one(void **state) {
    driver *self = *state;
    const char *const tables[] = {"CLASSIC", "THE VOYAGE"};
    for (int i = 0; i < 2; i++) {
        driver_play(self);
        driver_crash(self);
        start_unseeded(self);
        driver_choose(self, "SCORES");
        assert_string_equal(driver_find(self, tables[i]).value.text, tables[i]);
    }
}

static void a_seed_alone_flies_the_voyage_and_a_named_ship_is_for_that_stage_only(void **state) {
    driver *self = *state;
    self->plays_voyage = true;
    driver_restart(self);
    driver_choose(self, "PLAY");
    assert_string_equal(driver_session(self)->recording.run.id.stage, "voyage");
    self->given.stage = "reef";
    self->given.named = (named_choices){"manta", "glass"};
    driver_restart(self);
    driver_crash(self);
    driver_tap(self, SDL_SCANCODE_RETURN);
    assert_string_equal(driver_session(self)->recording.run.id.ship, "manta");
    assert_true(driver_view(self).is_glass);
    screen_switch(self->game, &SCREEN_PLAY, &MODES[MODE_VOYAGE]);
    assert_string_equal(driver_session(self)->recording.run.id.ship, "dart");
}

static void a_file_on_the_command_line_is_opened_as_if_dropped(void **state) {
    driver *self = *state;
    self->given.dropped = FIXTURES "/edition-1/daily-1.hlr";
    driver_restart(self);
    assert_screen(self, SCREEN_VIEWER);
    self->given.dropped = FIXTURES "/edition-1/gate.png";
    driver_restart(self);
    assert_screen(self, SCREEN_PREVIEW);
    self->given.dropped = FIXTURES "/export-1.hlsave";
    driver_restart(self);
    assert_int_equal(career_worlds_open(&self->game->data), 3);
}

static int start_of_run(const driver *self) {
    return game_setup_of(driver_game(self)).start;
}

/* On Glass, so that the boss soon wins. */
static void a_crash_at_a_boss_retries_the_boss(void **state) {
    driver *self = *state;
    mode at_boss = MODES[MODE_VOYAGE];
    at_boss.start = career_start_of(1) + SECTOR_BOSS;
    at_boss.named.level = "glass";
    screen_switch(self->game, &SCREEN_PLAY, &at_boss);
    driver_crash(self);
    assert_true(driver_is_on(self, "RETRY THE BOSS"));
    driver_tap(self, SDL_SCANCODE_RETURN);
    assert_int_equal(start_of_run(self), at_boss.start);
    assert_false(run_is_ranked(&driver_session(self)->recording.run));
    driver_crash(self);
    driver_choose(self, "WHOLE WORLD");
    assert_int_equal(start_of_run(self), career_start_of(1));
}

static void a_boss_can_be_practised_once_it_has_been_reached(void **state) {
    driver *self = *state;
    reach(self, career_start_of(1));
    assert_true(career_has_met_boss(&self->game->data, 0));
    assert_false(career_has_met_boss(&self->game->data, 1));
    driver_choose(self, "MODES");
    driver_choose(self, "ONE WORLD");
    driver_go_to(self, "THE START");
    driver_tap(self, SDL_SCANCODE_RIGHT);
    driver_choose(self, "FLY");
    assert_int_equal(start_of_run(self), SECTOR_BOSS);
    driver_wait(self, 100);
    driver_tap(self, SDL_SCANCODE_ESCAPE);
    driver_choose(self, "END RUN");
    assert_int_equal(self->game->data.tables.count, 0);
    driver_tap(self, SDL_SCANCODE_RETURN);
    assert_int_equal(start_of_run(self), SECTOR_BOSS);
}

static void the_deep_is_one_press_from_the_title_after_a_boss_and_from_a_crash(void **state) {
    driver *self = *state;
    start_unseeded(self);
    driver_tap(self, SDL_SCANCODE_TAB);
    assert_screen(self, SCREEN_TITLE);
    reach(self, career_start_of(1));
    driver_tap(self, SDL_SCANCODE_TAB);
    assert_true(driver_view(self).world.is_endless);
    driver_crash(self);
    const run_summary flown = driver_session(self)->recording.run;
    assert_true(driver_session(self)->place == 1 && run_id_is_endless(&flown.id));
    driver_tap(self, SDL_SCANCODE_RETURN);
    assert_true(driver_is_at(self, &SCREEN_PLAY) && driver_view(self).world.is_endless);
    assert_int_equal(driver_session(self)->best_before, flown.score);

    start_unseeded(self);
    driver_tap(self, SDL_SCANCODE_RETURN);
    assert_true(driver_view(self).world.is_endless);
    start_unseeded(self);
    driver_choose(self, "CONTINUE");
    assert_string_equal(driver_view(self).world.theme->name, "glacier");
    driver_wait(self, 100);
    start_unseeded(self);
    assert_true(driver_is_on(self, "CONTINUE"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        APP_TEST(quitting_keeps_the_place),
        APP_TEST(enter_retries_the_world_and_only_an_unbroken_run_ranks),
        APP_TEST(the_menu_says_when_flying_would_lose_the_place),
        APP_TEST(a_briefing_offers_what_is_open_and_each_level_has_its_table),
        APP_TEST(calm_plays_seven_ticks_for_ten),
        APP_TEST(the_ending_opens_glass_and_every_ship),
        APP_TEST(the_daily_is_never_on_a_chosen_seed),
        APP_TEST(scores_open_at_classic_until_the_voyage_has_one),
        APP_TEST(a_seed_alone_flies_the_voyage_and_a_named_ship_is_for_that_stage_only),
        APP_TEST(a_file_on_the_command_line_is_opened_as_if_dropped),
        APP_TEST(a_crash_at_a_boss_retries_the_boss),
        APP_TEST(a_boss_can_be_practised_once_it_has_been_reached),
        APP_TEST(the_deep_is_one_press_from_the_title_after_a_boss_and_from_a_crash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
