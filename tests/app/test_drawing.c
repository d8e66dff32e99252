/* Drawing a stage in the real app: what it makes, and that nothing drawn is lost. */
#include "app/challenges.h"
#include "app/play/sketchbook.h"
#include "app/play/trials.h"
#include "app/screens/draw/toolbar.h"
#include "app/screens/records/score_pages.h"
#include "base/random.h"
#include "driver.h"
#include "stages/easel.h"
#include "stages/kept.h"
#include "stages/samples.h"
#include "store/transfer.h"

static const sketchbook *open_it(driver *self) {
    screen_switch(self->game, &SCREEN_TITLE, NULL);
    driver_touch_on(self, "DRAW");
    assert_screen(self, SCREEN_DRAW);
    return self->game->sketch;
}

static uint64_t hash_of(const driver *self) {
    return map_hash(self->game->sketch->stage->map);
}

static pigment pigment_at(const sketchbook *sketch, hl_point in_frame) {
    const painted_stage *made = sketch->stage;
    return made->pigments[(in_frame.y - TOOLBAR_HEIGHT) * made->pixels->w + in_frame.x];
}

static void a_stroke_is_on_disk_as_soon_as_the_finger_lifts(void **state) {
    driver *self = *state;
    const sketchbook *sketch = open_it(self);
    assert_int_equal(scratch_count(&self->place, STAGES_NAME), 0);
    driver_use_tool(self, PIGMENT_ICE);
    driver_stroke(self, (hl_point){220, 80}, (hl_point){300, 80});
    assert_int_equal(pigment_at(sketch, (hl_point){260, 80}), PIGMENT_ICE);
    store after_a_kill;
    store_open(&after_a_kill, self->place.folder, (listener){0});
    painted_stage *found = stage_load_kept(&after_a_kill, sketch->name);
    assert_int_equal(map_hash(found->map), hash_of(self));
    painted_let_go(found);
    store_release(&after_a_kill);

    driver_touch(self, SDL_FINGERDOWN, 0, (hl_point){220, 260});
    driver_window(self, SDL_WINDOWEVENT_FOCUS_LOST);
    driver_restart(self);
    assert_int_equal(pigment_at(open_it(self), (hl_point){260, 80}), PIGMENT_ICE);
    assert_int_equal(pigment_at(self->game->sketch, (hl_point){220, 260}), PIGMENT_ICE);
}

static void a_word_is_undone_as_one_and_can_be_redone_on_the_next_visit(void **state) {
    driver *self = *state;
    open_it(self);
    const uint64_t plain = hash_of(self);
    driver_use_tool(self, TOOL_WORD);
    driver_write(self, "h");
    driver_write(self, "&");
    assert_true(driver_was_told(self, "cannot be used"));
    driver_touch_on(self, "I");
    driver_touch_on(self, "DONE");
    driver_touch_at(self, (hl_point){200, 100});
    const uint64_t lettered = hash_of(self);
    assert_int_not_equal(lettered, plain);
    driver_use_tool(self, TOOL_UNDO);
    assert_int_equal(hash_of(self), plain);
    assert_true(self->game->sketch->stage->strokes.size < self->game->sketch->saved.size);
    driver_restart(self);
    open_it(self);
    assert_int_equal(hash_of(self), plain);
    driver_use_tool(self, TOOL_REDO);
    assert_int_equal(hash_of(self), lettered);
}

static void no_scribble_makes_a_stage_that_is_illegal(void **state) {
    driver *self = *state;
    uint64_t dice = 7;
    open_it(self);
    for (int i = 0; i < 120; i++) {
        static const int TOOLS[] = {PIGMENT_GROUND,  PIGMENT_ROCK, PIGMENT_ICE, PIGMENT_METAL,
                                    PIGMENT_TUMBLER, PIGMENT_OPEN, TOOL_SIZE,   TOOL_MARK,
                                    TOOL_MARK,       TOOL_UNDO};
        driver_use_tool(self, TOOLS[random_between(&dice, 0, SDL_arraysize(TOOLS) - 1)]);
        hl_point from = {random_between(&dice, 0, FRAME_WIDTH), random_between(&dice, 40, 360)};
        driver_stroke(
            self, from,
            (hl_point){from.x + random_between(&dice, -100, 100), random_between(&dice, 0, 399)});
        const painted_stage *made = self->game->sketch->stage;
        assert_false(map_is_crowded(made->map));
        game_state *game = easel_start(made);
        game_tick(game, (command){0});
        assert_int_equal(game_view_of(game).end, END_NONE);
    }
    assert_true(self->game->sketch->page->stroke_count > 50);
}

static void it_is_flown_from_where_it_is_shown_and_only_a_whole_run_sets_medals(void **state) {
    driver *self = *state;
    const sketchbook *sketch = open_it(self);
    driver_use_tool(self, TOOL_RIGHT);
    driver_use_tool(self, TOOL_FLY);
    assert_int_equal(game_setup_of(driver_game(self)).start * MAP_SECTOR_WIDTH, FRAME_WIDTH / 2);
    driver_tap(self, SDL_SCANCODE_ESCAPE);
    assert_int_equal(sketch->scroll, FRAME_WIDTH / 2);
    driver_use_tool(self, TOOL_FLY);
    driver_fly_well(self);
    assert_false(sketch->page->plan.has_medals);
    assert_non_null(challenge_why_not(&driver_session(self)->recording.run));

    driver_touch_on(self, "RETRY");
    driver_fly_well(self);
    const run_summary *run = &driver_session(self)->recording.run;
    assert_int_equal(sketch->page->plan.medals[MEDAL_COUNT - 1], run->score);
    assert_null(challenge_why_not(run));
    assert_false(store_is_waiting(&self->game->data));
    assert_true(stage_is_kept_whole(&self->game->data, run->id.stage));
    const label won = label_of("%s", run->id.stage);
    driver_touch_on(self, "DRAW");
    driver_stroke(self, (hl_point){220, 80}, (hl_point){300, 80});
    assert_false(sketch->page->plan.has_medals);
    driver_use_tool(self, TOOL_UNDO);
    assert_string_equal(painted_name(sketch->stage), won.text);
    driver_use_tool(self, TOOL_REDO);
    assert_false(sketch->page->plan.has_medals);
}

static void its_map_and_text_give_the_same_stage(void **state) {
    driver *self = *state;
    open_it(self);
    driver_stroke(self, (hl_point){220, 80}, (hl_point){300, 120});
    driver_use_tool(self, TOOL_MORE);
    driver_choose(self, "WORLD");
    driver_choose(self, "SPEED");
    driver_choose(self, "SAVE AS A MAP");
    painted_stage *read =
        stage_load_file(scratch_path(&self->place, "maps/drawing-001.png"), (listener){0});
    assert_int_equal(map_hash(read->map), hash_of(self));
    assert_int_equal(read->text.plan.speed, 120);
    painted_let_go(read);
}

static void a_new_drawing_leaves_the_last_and_an_export_holds_both(void **state) {
    driver *self = *state;
    open_it(self);
    driver_stroke(self, (hl_point){220, 80}, (hl_point){300, 120});
    const uint64_t first = hash_of(self);
    const label name = label_of("%s", self->game->sketch->name);
    driver_use_tool(self, TOOL_MORE);
    driver_choose(self, "NEW DRAWING");
    driver_stroke(self, (hl_point){220, 250}, (hl_point){300, 250});
    const uint64_t second = hash_of(self);
    bytes file = transfer_export(&self->game->data);
    const label path = label_of("%s", scratch_path(&self->place, "all.hlsave"));
    assert_true(file_write(path.text, file.data, file.size));
    SDL_free(file.data);

    const label elsewhere = label_of("%s", scratch_path(&self->place, "elsewhere"));
    self->given.data_dir = elsewhere.text;
    driver_restart(self);
    driver_drop(self, path.text);
    open_it(self);
    assert_int_equal(hash_of(self), second);
    assert_true(sketchbook_open(self->game, name.text));
    assert_int_equal(hash_of(self), first);
}

static void two_copies_that_draw_on_one_drawing_each_keep_theirs(void **state) {
    driver *self = *state;
    open_it(self);
    driver_stroke(self, (hl_point){220, 80}, (hl_point){300, 80});
    driver other = {.given = self->given};
    driver_restart(&other);
    open_it(&other);
    driver_stroke(&other, (hl_point){220, 140}, (hl_point){300, 140});
    driver_stroke(self, (hl_point){220, 260}, (hl_point){300, 260});
    assert_string_not_equal(other.game->sketch->name, self->game->sketch->name);
    assert_true(driver_was_told(self, "Another window drew"));
    painted_stage *found = stage_load_kept(&self->game->data, other.game->sketch->name);
    assert_int_equal(map_hash(found->map), hash_of(&other));
    painted_let_go(found);
    app_destroy(other.game);
}

static void a_drawing_that_is_removed_leaves_no_file(void **state) {
    driver *self = *state;
    samples_give(&self->game->data);
    const int before = scratch_count(&self->place, STAGES_NAME);
    open_it(self);
    driver_use_tool(self, TOOL_FLY);
    driver_fly_well(self);
    driver_touch_on(self, "DRAW");
    driver_use_tool(self, TOOL_MORE);
    driver_choose(self, "OPEN ANOTHER");
    driver_wait(self, 100);
    driver_click(self, "REMOVE");
    driver_choose(self, "MY STAGE");
    driver_choose(self, "REMOVE");
    driver_choose(self, "FOR GOOD");
    assert_int_equal(scratch_count(&self->place, STAGES_NAME), before);
}

static void a_stray_stroke_does_not_lose_a_drawing_that_was_undone(void **state) {
    driver *self = *state;
    open_it(self);
    driver_stroke(self, (hl_point){220, 80}, (hl_point){300, 120});
    const uint64_t whole = hash_of(self);
    for (int i = 0; i < 4; i++) {
        driver_use_tool(self, TOOL_UNDO);
    }
    driver_stroke(self, (hl_point){220, 80}, (hl_point){224, 80});
    kept_list kept = {0};
    kept_list_read(&kept, &self->game->data);
    assert_int_equal(kept.count, 2);
    assert_true(sketchbook_open(self->game, kept.stages[1].name));
    assert_int_equal(hash_of(self), whole);
    kept_list_clear(&kept);
}

/* From the drawing screen and back to it. Returns the name of the stage that was won. */
static label win_it(driver *self) {
    driver_use_tool(self, TOOL_FLY);
    driver_fly_well(self);
    const label won = label_of("%s", driver_session(self)->recording.run.id.stage);
    driver_touch_on(self, "DRAW");
    return won;
}

static void open_versions(driver *self, const char *draft) {
    screen_switch(self->game, &SCREEN_TITLE, NULL);
    screen_push(self->game, &SCREEN_VERSIONS, stage_last_of_family(&self->game->data, draft).name);
}

static void remove_all_versions(driver *self, const char *draft, const char *answer) {
    open_versions(self, draft);
    driver_choose(self, "REMOVE");
    driver_choose(self, answer);
    assert_true(driver_was_told(self, "Removed"));
}

static void a_drawing_stays_its_tile_and_is_one_with_the_stage_that_was_won_on_it(void **state) {
    driver *self = *state;
    open_it(self);
    const label older = win_it(self);
    driver_stroke(self, (hl_point){220, 60}, (hl_point){230, 60});
    const label won = win_it(self);
    trials_fly(self->game, older.text);
    screen_switch(self->game, &SCREEN_TITLE, NULL);
    screen_push(self->game, &SCREEN_GRID, OWN_PREFIX);
    driver_wait(self, 100);
    driver_choose(self, "MY STAGE");
    assert_screen(self, SCREEN_DRAW);
    screen_push(self->game, &SCREEN_VERSIONS, self->game->sketch->name);
    driver_choose(self, "1 OF 2");
    driver_choose(self, "REMOVE");
    driver_choose(self, "ONLY THIS VERSION");
    assert_false(stage_is_kept_whole(&self->game->data, older.text));
    assert_int_equal(self->game->data.tables.count, 1);
    assert_string_equal(self->game->data.tables.runs[0].id.stage, won.text);
}

static void a_drawing_that_is_named_after_its_win_is_sent_by_that_name(void **state) {
    driver *self = *state;
    open_it(self);
    const label won = win_it(self);
    driver_stroke(self, (hl_point){220, 60}, (hl_point){230, 60});
    driver_use_tool(self, TOOL_MORE);
    driver_choose(self, "TITLE");
    driver_write(self, "for zoë");
    driver_choose(self, "DONE");
    driver_restart(self);
    painted_stage *sent = stage_load_kept(&self->game->data, won.text);
    drawing *carried = drawing_unpack(sent->strokes);
    assert_string_equal(sent->text.plan.title, "FOR ZOË");
    assert_string_equal(carried->plan.title, "FOR ZOË");
    SDL_free(carried);
    painted_let_go(sent);
}

static void a_version_is_drawn_on_beside_its_drawing_or_in_place_of_a_removed_one(void **state) {
    driver *self = *state;
    const label first = label_of("%s", open_it(self)->name);
    const label won = win_it(self);
    driver_stroke(self, (hl_point){220, 60}, (hl_point){230, 60});
    const uint64_t strayed = hash_of(self);
    open_versions(self, first.text);
    driver_click(self, "2 OF 2");
    driver_click(self, "DRAW ON");
    assert_screen(self, SCREEN_DRAW);
    assert_string_equal(painted_name(self->game->sketch->stage), won.text);
    assert_true(sketchbook_open(self->game, first.text) && hash_of(self) == strayed);

    open_versions(self, first.text);
    driver_choose(self, "REMOVE");
    driver_choose(self, "ONLY THE DRAWING");
    open_versions(self, first.text);
    driver_click(self, "DRAW ON");
    driver_restart(self);
    assert_string_equal(open_it(self)->name, first.text);
    assert_string_equal(painted_name(self->game->sketch->stage), won.text);
}

static void a_drawing_that_is_kept_after_undoing_keeps_its_medals_and_versions(void **state) {
    driver *self = *state;
    open_it(self);
    for (int i = 0; i < 9; i++) {
        driver_stroke(self, (hl_point){220 + 20 * i, 60}, (hl_point){230 + 20 * i, 60});
    }
    const label won = win_it(self);
    for (int i = 0; i < 6; i++) {
        driver_use_tool(self, TOOL_UNDO);
    }
    driver_stroke(self, (hl_point){220, 80}, (hl_point){224, 80});
    const kept_stage version = stage_describe_kept(&self->game->data, won.text);
    assert_string_not_equal(version.family, self->game->sketch->name);
    assert_true(sketchbook_open(self->game, version.family));
    assert_string_equal(painted_name(self->game->sketch->stage), won.text);
}

static void removing_one_half_of_a_split_drawing_spares_the_scores_of_the_other(void **state) {
    driver *self = *state;
    open_it(self);
    const label won = win_it(self);
    const label older = label_of("%s", self->game->sketch->name);
    driver other = {.given = self->given};
    driver_restart(&other);
    open_it(&other);
    driver_stroke(&other, (hl_point){220, 140}, (hl_point){300, 140});
    driver_stroke(self, (hl_point){220, 260}, (hl_point){300, 260});
    driver_use_tool(self, TOOL_UNDO);
    const label newer = label_of("%s", self->game->sketch->name);
    assert_string_not_equal(newer.text, older.text);
    assert_string_equal(painted_name(self->game->sketch->stage), won.text);

    remove_all_versions(self, older.text, "ALL 2");
    app_destroy(other.game);
    driver_restart(self);
    assert_null(stage_read_strokes(&self->game->data, older.text).data);
    assert_int_equal(self->game->data.tables.count, 1);
    assert_string_equal(stage_describe_kept(&self->game->data, won.text).family, newer.text);
    remove_all_versions(self, newer.text, "FOR GOOD");
    assert_int_equal(self->game->data.tables.count, 0);
}

static void a_version_has_one_number_among_the_scores_and_the_versions(void **state) {
    driver *self = *state;
    const label name = label_of("%s", open_it(self)->name);
    label won[3];
    for (int i = 0; i < 3; i++) {
        driver_stroke(self, (hl_point){220 + 40 * i, 60}, (hl_point){230 + 40 * i, 60});
        won[i] = win_it(self);
    }
    driver_use_tool(self, TOOL_UNDO);
    score_pages shown = {0};
    assert_true(score_pages_read(&shown, self->game));
    for (int i = 0; i < 3; i++) {
        assert_string_equal(shown.rows[i].run.id.stage, won[2 - i].text);
        assert_int_equal(shown.rows[i].version, 3 - i);
    }
    score_pages_clear(&shown);
    open_versions(self, name.text);
    driver_go_to(self, "2 OF 3");
    driver_tap(self, SDL_SCANCODE_RIGHT);
    driver_find(self, "3 OF 3");
    driver_choose(self, "REMOVE");
    driver_choose(self, "ONLY THIS VERSION");
    for (int i = 0; i < 3; i++) {
        assert_int_equal(stage_is_kept_whole(&self->game->data, won[i].text), i < 2);
    }
}

static void a_double_click_on_draw_leaves_no_dot(void **state) {
    driver *self = *state;
    const hl_point at = box_center(driver_find(self, "DRAW").box);
    driver_click_at(self, at, SDL_BUTTON_LEFT);
    driver_wait(self, 130);
    driver_click_at(self, at, SDL_BUTTON_LEFT);
    driver_tap(self, SDL_SCANCODE_RETURN);
    assert_int_equal(scratch_count(&self->place, STAGES_NAME), 0);
    driver_wait(self, 500);
    driver_click_at(self, at, SDL_BUTTON_LEFT);
    assert_int_equal(scratch_count(&self->place, STAGES_NAME), 1);
}

static void a_changed_drawing_stays_selected_among_the_pictures(void **state) {
    driver *self = *state;
    open_it(self);
    driver_stroke(self, (hl_point){220, 80}, (hl_point){300, 120});
    const label first = label_of("%s", self->game->sketch->name);
    driver_use_tool(self, TOOL_MORE);
    driver_choose(self, "NEW DRAWING");
    driver_stroke(self, (hl_point){220, 250}, (hl_point){300, 250});
    screen_switch(self->game, &SCREEN_TITLE, NULL);
    screen_push(self->game, &SCREEN_GRID, first.text);
    for (int visit = 0; visit < 2; visit++) {
        driver_tap(self, SDL_SCANCODE_RETURN);
        driver_wait(self, 600);
        assert_string_equal(self->game->sketch->name, first.text);
        driver_stroke(self, (hl_point){420, 80}, (hl_point){500, 120});
        driver_tap(self, SDL_SCANCODE_ESCAPE);
        assert_screen(self, SCREEN_GRID);
    }
}

static void a_removal_spares_a_drawing_that_another_copy_has_drawn_on_since(void **state) {
    driver *self = *state;
    open_it(self);
    driver_stroke(self, (hl_point){220, 80}, (hl_point){300, 80});
    driver other = {.given = self->given};
    driver_restart(&other);
    screen_push(other.game, &SCREEN_VERSIONS, self->game->sketch->name);
    driver_choose(&other, "REMOVE");
    driver_stroke(self, (hl_point){220, 260}, (hl_point){300, 260});
    driver_choose(&other, "YES");
    assert_int_equal(scratch_count(&self->place, STAGES_NAME), 1);
    assert_true(driver_was_told(&other, "another window"));
    app_destroy(other.game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        APP_TEST(a_stroke_is_on_disk_as_soon_as_the_finger_lifts),
        APP_TEST(a_word_is_undone_as_one_and_can_be_redone_on_the_next_visit),
        APP_TEST(no_scribble_makes_a_stage_that_is_illegal),
        APP_TEST(it_is_flown_from_where_it_is_shown_and_only_a_whole_run_sets_medals),
        APP_TEST(its_map_and_text_give_the_same_stage),
        APP_TEST(a_new_drawing_leaves_the_last_and_an_export_holds_both),
        APP_TEST(two_copies_that_draw_on_one_drawing_each_keep_theirs),
        APP_TEST(a_drawing_that_is_removed_leaves_no_file),
        APP_TEST(a_stray_stroke_does_not_lose_a_drawing_that_was_undone),
        APP_TEST(a_drawing_stays_its_tile_and_is_one_with_the_stage_that_was_won_on_it),
        APP_TEST(a_drawing_that_is_named_after_its_win_is_sent_by_that_name),
        APP_TEST(a_version_is_drawn_on_beside_its_drawing_or_in_place_of_a_removed_one),
        APP_TEST(a_drawing_that_is_kept_after_undoing_keeps_its_medals_and_versions),
        APP_TEST(removing_one_half_of_a_split_drawing_spares_the_scores_of_the_other),
        APP_TEST(a_version_has_one_number_among_the_scores_and_the_versions),
        APP_TEST(a_double_click_on_draw_leaves_no_dot),
        APP_TEST(a_changed_drawing_stays_selected_among_the_pictures),
        APP_TEST(a_removal_spares_a_drawing_that_another_copy_has_drawn_on_since),
    };
    return cmocka_run_group_tests(tests, NULL, easel_put_away);
}
