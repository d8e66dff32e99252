/* Rules that the program has never heard of go through all of it. */
#include "app/driver.h"
#include "app/headless.h"
#include "game/toy.h"
#include "render/debug/overlay.h"
#include "store/replays/replay_file.h"

static int add_toy(void **state) {
    (void)state;
    catalog_add(&TOY_RULES);
    return 0;
}

static void start_toy(driver *self) {
    self->given.stage = "toy";
    driver_restart(self);
    assert_screen(self, SCREEN_PLAY);
}

/* Over the stone, and across the line. */
static run_summary win(driver *self) {
    driver_key(self, SDL_SCANCODE_UP, true);
    driver_wait(self, 500);
    driver_key(self, SDL_SCANCODE_UP, false);
    driver_key(self, SDL_SCANCODE_RIGHT, true);
    driver_crash(self);
    driver_key(self, SDL_SCANCODE_RIGHT, false);
    return driver_session(self)->recording.run;
}

static int count_pixels(const driver *self, hl_box area, uint32_t color) {
    int count = 0;
    for (int i = 0; i < area.w * area.h; i++) {
        count +=
            self->game->frame->pixels[(area.y + i / area.w) * FRAME_WIDTH + area.x + i % area.w] ==
            color;
    }
    return count;
}

static void it_is_drawn_with_f1_and_the_loupe_and_rewound(void **state) {
    driver *self = *state;
    start_toy(self);
    driver_tap(self, SDL_SCANCODE_F1);
    driver_wait(self, 0);
    hl_box stone = {200, 160, 110, 100};
    hl_box hull =
        figure_bounds(&(figure){.mask = driver_view(self).ship.hull.mask, .at = {100, 180}});
    assert_true(count_pixels(self, stone, INK_MASK) > 2000);
    assert_true(count_pixels(self, stone, INK_TRIMMED_BOX) > 200 &&
                count_pixels(self, hull, INK_HULL) > 50);
    driver_tap(self, SDL_SCANCODE_F1);

    driver_key(self, SDL_SCANCODE_RIGHT, true);
    driver_crash(self);
    driver_key(self, SDL_SCANCODE_RIGHT, false);
    game_view crashed = driver_view(self);
    hl_box field = field_box();
    assert_int_equal(crashed.end, END_CRASHED);
    assert_int_equal(count_pixels(self,
                                  (hl_box){crashed.crash_pixel.x, crashed.crash_pixel.y, 1, 1},
                                  INK_OVERLAP),
                     1);
    /* The caption's swatch, and at least one enlarged pixel. */
    assert_true(count_pixels(self, field, INK_OVERLAP) > 2 * 7 * 7);

    driver_choose(self, "REWIND");
    driver_tap(self, SDL_SCANCODE_LEFT);
    assert_int_equal(game_view_of(driver_playback(self)->game).score, crashed.score - 1);
}

static void it_is_won_recorded_verified_and_scored_beside_classic(void **state) {
    driver *self = *state;
    driver_tap(self, SDL_SCANCODE_RETURN);
    driver_crash(self);
    run_summary classic = driver_session(self)->recording.run;
    start_toy(self);
    run_summary won = win(self);
    assert_true(won.end == END_WON && won.score == TOY_FINISH && driver_session(self)->place == 1);
    assert_true(scratch_mentions(&self->place, "scores.txt", "stage=toy revision=2"));
    assert_true(scratch_mentions(&self->place, "scores.txt", "ship=cart level=walk end=won"));
    assert_true(
        headless_verify(&(arguments){.replay = scratch_path(&self->place, "replays/last.hlr")}));

    self->given.stage = NULL;
    driver_restart(self);
    assert_int_equal(progress_get(&self->game->data.reached, "won", "toy"), 1);
    assert_int_equal(scores_place(&self->game->data.tables, &classic), 1);
    driver_choose(self, "SCORES");
    driver_find(self, "CLASSIC");
    driver_tap(self, SDL_SCANCODE_RIGHT);
    driver_find(self, "TOY");
    driver_tap(self, SDL_SCANCODE_RETURN);
    driver_wait(self, 4000);
    assert_int_equal(game_view_of(driver_playback(self)->game).end, END_WON);
    assert_int_equal(driver_playback(self)->first_mismatch, 0);
}

static void as_a_daily_it_races_its_ghost(void **state) {
    driver *self = *state;
    mode daily = {.title = "Toy of the day", .stage = "toy", .ranking = RANKING_DAILY};
    assert_true(screen_switch(self->game, &SCREEN_PLAY, &daily));
    uint64_t day = win(self).id.seed;
    driver_tap(self, SDL_SCANCODE_RETURN);
    driver_wait(self, 500);
    if (game_setup_of(driver_game(self)).seed != day) {
        skip(); /* Midnight came between the two. */
    }
    assert_int_equal(game_view_of(session_rival(driver_session(self))).ship.hull.at.y, 120);
}

static void a_replay_names_its_revision_ship_and_level(void **state) {
    driver *self = *state;
    game_state *game = game_create(art_kit(art_shelf_get(&self->game->pictures, &TOY_RULES)));
    replay made = {0};
    replay read = {0};
    game_start(game, (game_setup){&TOY_RULES.stages[0], .seed = 5, .ship = 1, .level = 1});
    replay_begin(&made, game, RANKING_TOP_TEN);
    assert_true(replay_record_tick(&made, game, (command){.x = 1}));
    replay_finish(&made, game);
    assert_true(replay_save(&made, scratch_path(&self->place, "toy.hlr")));
    assert_int_equal(replay_load(&read, self->place.path), READ_OK);
    game_setup setup = replay_setup(&read);
    assert_true(setup.stage == &TOY_RULES.stages[0] && setup.ship == 1 && setup.level == 1);
    assert_true(replay_verify(&read, game) && read.run.score == 102);

    run_id known = made.run.id;
    char *names[] = {made.run.id.stage, made.run.id.ship, made.run.id.level};
    for (size_t i = 0; i < SDL_arraysize(names); i++) {
        SDL_strlcpy(names[i], "later", GAME_NAME_SIZE);
        assert_true(replay_save(&made, self->place.path));
        assert_int_equal(replay_load(&read, self->place.path), READ_NEWER);
        assert_non_null(SDL_strstr(SDL_GetError(), "later"));
        made.run.id = known;
    }
    replay_clear(&made);
    game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        APP_TEST(it_is_drawn_with_f1_and_the_loupe_and_rewound),
        APP_TEST(it_is_won_recorded_verified_and_scored_beside_classic),
        APP_TEST(as_a_daily_it_races_its_ghost),
        APP_TEST(a_replay_names_its_revision_ship_and_level),
    };
    return cmocka_run_group_tests(tests, add_toy, NULL);
}
