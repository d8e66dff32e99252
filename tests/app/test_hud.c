/* What is drawn over and around a run: the collision view's legend, badges and a boss's words. */
#include "app/play/career.h"
#include "app/play/demo.h"
#include "app/play/flight.h"
#include "app/play/lessons.h"
#include "app/screens/flight/run_facts.h"
#include "driver.h"
#include "render/debug/legend.h"
#include "render/effects/callouts.h"
#include "render/hud/boss_card.h"

static int count_ink(const canvas *frame, hl_box box, uint32_t ink) {
    int count = 0;
    for (int i = 0; i < box.w * box.h; i++) {
        count +=
            (frame->pixels[(box.y + i / box.w) * frame->w + box.x + i % box.w] & 0xFFFFFF) == ink;
    }
    return count;
}

/* Its pixels are those of the bare scene, with no loupe and no page. */
static void assert_legend_is_clear(driver *self, const game_state *game, scene_options bare) {
    game_view view = game_view_of(game);
    canvas *alone = canvas_create(FRAME_WIDTH, FRAME_HEIGHT);
    app_draw(self->game);
    hl_box legend = legend_box(&view, app_room(self->game).y > view_field(&view).y);
    scene_draw(self->game->scene, alone, game, &bare);
    assert_false(hl_boxes_overlap(legend, figure_bounds(&view.ship.hull)));
    assert_int_equal(SDL_memcmp(&alone->pixels[legend.y * FRAME_WIDTH],
                                &self->game->frame->pixels[legend.y * FRAME_WIDTH],
                                sizeof(uint32_t) * FRAME_WIDTH * (size_t)legend.h),
                     0);
    canvas_destroy(alone);
}

static void assert_legend_of_run_is_clear(driver *self) {
    flight_words words;
    assert_legend_is_clear(self, driver_game(self),
                           flight_scene_options(self->game, driver_session(self), &words));
}

static void fly_to(driver *self, hl_point place) {
    driver_session(self)->ghost = true;
    driver_touch(self, SDL_FINGERDOWN, 0, driver_view(self).ship.hull.center);
    driver_touch(self, SDL_FINGERUP, 0, place);
    driver_wait(self, 2400);
}

static void nothing_overlaps_the_legend_wherever_the_ship_is(void **state) {
    static const hl_point PLACES[] = {{30, 60}, {30, 197}, {320, 330}, {600, 340}, {400, 100}};
    driver *self = *state;
    self->given.debug = true;
    for (size_t i = 0; i < 2 * SDL_arraysize(PLACES); i++) {
        self->given.named.level = i % 2 ? "glass" : NULL;
        driver_fly(self, i % 2 ? "belt" : "classic");
        fly_to(self, PLACES[i / 2]);
        assert_legend_of_run_is_clear(self);
        driver_tap(self, SDL_SCANCODE_ESCAPE);
        app_tell(self->game, "A notice", false);
        assert_legend_of_run_is_clear(self);
        driver_tap(self, SDL_SCANCODE_ESCAPE);
        driver_wait(self, 100);
        assert_legend_of_run_is_clear(self);
        driver_session(self)->ghost = false;
        if (i % 3 == 0) {
            driver_tap(self, SDL_SCANCODE_ESCAPE);
            driver_choose(self, "END RUN");
        }
        driver_crash(self);
        assert_legend_of_run_is_clear(self);
        driver_choose(self, "REWIND");
        while (playback_is_seeking(driver_playback(self))) {
            driver_wait(self, 20);
        }
        driver_wait(self, 400);
        assert_legend_is_clear(self, driver_playback(self)->game,
                               (scene_options){.hud = true, .debug = true});
    }
}

static void the_title_leaves_the_legend_clear(void **state) {
    driver *self = *state;
    driver_tap(self, SDL_SCANCODE_F1);
    driver_wait(self, 100);
    assert_legend_is_clear(self, ((demo *)self->game->top->state)->game,
                           (scene_options){.debug = true});
}

static void the_legend_keeps_its_side_and_the_inset_off_the_ship(void **state) {
    driver *self = *state;
    driver_fly(self, "belt");
    game_view view = driver_view(self);
    for (int i = 0; i < 60 * 100; i++) {
        view.ship.hull.at = (hl_point){i % 60 * 2, 30 + i / 60 * 3};
        bool on_top = i % 2 != legend_is_in_the_way(&view, i % 2);
        hl_box ship = figure_bounds(&view.ship.hull);
        assert_false(legend_is_in_the_way(&view, on_top));
        assert_false(hl_boxes_overlap(ship, legend_place_inset(&view, on_top)));
        assert_false(hl_boxes_overlap(ship, legend_box(&view, on_top)));
    }
}

static void a_lesson_keeps_its_words_under_f1_and_can_be_left(void **state) {
    driver *self = *state;
    assert_true(lessons_begin(self->game));
    driver_tap(self, SDL_SCANCODE_F1);
    driver_wait(self, 500);
    assert_true(count_ink(self->game->frame, (hl_box){200, 55, 240, 24}, INK_WHITE) > 200);
    for (int with_masks = 1; with_masks >= 0; with_masks--) {
        driver_tap(self, SDL_SCANCODE_ESCAPE);
        driver_choose(self, "TITLE");
        assert_screen(self, SCREEN_TITLE);
        driver_tap(self, SDL_SCANCODE_F1);
        assert_true(lessons_begin(self->game));
    }
}

static void after_a_lessons_crash_f1_shows_it_and_waits(void **state) {
    driver *self = *state;
    assert_true(lessons_begin(self->game));
    screen_push(self->game, &SCREEN_LESSON_RETRY, NULL);
    driver_wait(self, 1000);
    driver_tap(self, SDL_SCANCODE_F1);
    driver_wait(self, 4000);
    assert_true(self->game->debug.shown && driver_is_at(self, &SCREEN_LESSON_RETRY));
    driver_tap(self, SDL_SCANCODE_RETURN);
    assert_screen(self, SCREEN_PLAY);
}

static void after_a_lessons_crash_left_rewinds(void **state) {
    driver *self = *state;
    assert_true(lessons_begin(self->game));
    driver_wait(self, 500);
    flight_finish(self->game, driver_session(self));
    screen_push(self->game, &SCREEN_LESSON_RETRY, NULL);
    driver_wait(self, 1000);
    driver_tap(self, SDL_SCANCODE_LEFT);
    assert_screen(self, SCREEN_VIEWER);
    driver_tap(self, SDL_SCANCODE_ESCAPE);
    driver_wait(self, 4000);
    assert_screen(self, SCREEN_LESSON_RETRY);
}

static void the_next_aim_is_a_medal_that_is_not_held(void **state) {
    driver *self = *state;
    driver_fly(self, "skim");
    game_view view = driver_view(self);
    view.end = END_WON;
    assert_non_null(SDL_strstr(run_facts_next_aim(&view, 0).text, "bronze"));
    assert_non_null(SDL_strstr(run_facts_next_aim(&view, 1).text, "silver"));
    view.ghosted = true;
    assert_non_null(SDL_strstr(run_facts_next_aim(&view, 0).text, "without the ghost"));
}

static void a_score_of_nothing_is_shown_as_a_number(void **state) {
    (void)state;
    const replay friends = {0};
    assert_string_equal(run_facts_best(&(session){0}).text, "-");
    assert_string_equal(run_facts_best(&(session){.mode.rival = &friends}).text, "0");
    assert_string_equal(run_facts_best(&(session){.place = 1}).text, "0");
}

static void a_chosen_seed_shows_in_a_continued_run(void **state) {
    driver *self = *state;
    mode continued = MODES[MODE_VOYAGE];
    flight_words words;
    continued.start = career_start_of(1);
    mode_fix_field(&self->game->choices, &continued, 77);
    assert_true(screen_switch(self->game, &SCREEN_PLAY, &continued));
    assert_string_equal(flight_scene_options(self->game, driver_session(self), &words).badge,
                        "SEED 77");
}

static void in_a_world_a_hint_hides_no_badge(void **state) {
    const hl_box bar = {180, 0, 310, 33};
    driver *self = *state;
    driver_fly(self, "belt");
    driver_session(self)->ghost = true;
    driver_wait(self, 100);
    assert_true(count_ink(self->game->frame, bar, INK_MINT) > 3000);
    assert_true(count_ink(self->game->frame, bar, INK_GOLD) > 40);
}

static void the_wheels_words_come_once_and_only_when_a_spoke_can_be_cut(void **state) {
    driver *self = *state;
    mode wheel = mode_of_stage(career_world(1));
    wheel.start = SECTOR_BOSS;
    screen_switch(self->game, &SCREEN_PLAY, &wheel);
    game_state *game = driver_game(self);
    figure_list *figures = SDL_calloc(1, sizeof *figures);
    boss_card card = {0};
    int shown = 0;
    for (int after = 0; after < 5 * TICKS_PER_SECOND; after += card.words != NULL) {
        game_tick(game, (command){.ghost = true});
        game_view view = game_view_of(game);
        assert_true(view.tick < 30 * TICKS_PER_SECOND);
        boss_card_tick(&card, &view);
        game_list_figures(game, figures);
        bool is_soft = false;
        for (int i = 0; i < figures->count; i++) {
            is_soft |= figures->figures[i].kind == FIGURE_ROCK && !figures->figures[i].is_hard;
        }
        hl_box place = boss_card_draw(&card, self->game->frame, self->game->face, figures);
        assert_true(is_soft || place.w == 0);
        assert_false(hl_boxes_overlap(place, figure_bounds(&view.ship.hull)));
        shown += place.w > 0;
    }
    assert_in_range(shown, 3 * TICKS_PER_SECOND, 4 * TICKS_PER_SECOND);
    figure_list_release(figures);
    SDL_free(figures);
}

static void words_merge_and_keep_clear_of_the_ship(void **state) {
    driver *self = *state;
    driver_fly(self, "belt");
    figure_list *figures = SDL_calloc(1, sizeof *figures);
    game_list_figures(driver_game(self), figures);
    const figure *ship = figure_list_ship(figures);
    callouts words = {0};
    callout *first = callouts_add(&words, TOPIC_GEM, ship->center, 150);
    assert_ptr_equal(callouts_add(&words, TOPIC_GEM, ship->center, 300), first);
    assert_true(first->count == 2 && first->points == 450);
    first->text = label_of("+450");
    first->color = INK_GOLD;
    canvas *frame = self->game->frame;
    canvas_fill(frame, frame->clip, 0);
    callouts_draw(&words, frame, self->game->face, figures, (hl_box){0});
    assert_true(count_ink(frame, frame->clip, INK_GOLD) > 20);
    assert_int_equal(count_ink(frame, hl_box_grown(figure_bounds(ship), 12), INK_GOLD), 0);
    for (int i = 0; i < TICKS_PER_SECOND; i++) {
        callouts_age(&words, 0);
    }
    assert_int_equal(callouts_add(&words, TOPIC_GEM, ship->center, 150)->points, 150);
    figure_list_release(figures);
    SDL_free(figures);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        APP_TEST(nothing_overlaps_the_legend_wherever_the_ship_is),
        APP_TEST(the_title_leaves_the_legend_clear),
        APP_TEST(the_legend_keeps_its_side_and_the_inset_off_the_ship),
        APP_TEST(a_lesson_keeps_its_words_under_f1_and_can_be_left),
        APP_TEST(after_a_lessons_crash_f1_shows_it_and_waits),
        APP_TEST(after_a_lessons_crash_left_rewinds),
        APP_TEST(the_next_aim_is_a_medal_that_is_not_held),
        cmocka_unit_test(a_score_of_nothing_is_shown_as_a_number),
        APP_TEST(a_chosen_seed_shows_in_a_continued_run),
        APP_TEST(in_a_world_a_hint_hides_no_badge),
        APP_TEST(the_wheels_words_come_once_and_only_when_a_spoke_can_be_cut),
        APP_TEST(words_merge_and_keep_clear_of_the_ship),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
