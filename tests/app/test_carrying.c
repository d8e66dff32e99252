/* Stages that are carried back and forth between two computers, by export and import. */
#include "app/play/sketchbook.h"
#include "app/screens/draw/toolbar.h"
#include "base/random.h"
#include "driver.h"
#include "stages/easel.h"
#include "stages/merging.h"

#include <time.h>

/* Quits, and starts in the other data folder. */
static void change_computer(driver *self) {
    static label elsewhere;
    elsewhere = label_of("%s", scratch_path(&self->place, "elsewhere"));
    self->given.data_dir =
        self->given.data_dir == elsewhere.text ? self->place.folder : elsewhere.text;
    driver_restart(self);
}

static int import(driver *self, bytes file) {
    arrivals news;
    assert_true(transfer_import(&self->game->data, file, stage_merge_file, &news));
    if (news.stages > 0) {
        stage_settle_drawings(&self->game->data);
    }
    store_save(&self->game->data);
    return news.stages;
}

/* Returns how many stages were news to the other computer. */
static int carry(driver *self) {
    const bytes file = transfer_export(&self->game->data);
    change_computer(self);
    const int count = import(self, file);
    assert_int_equal(import(self, file), 0);
    SDL_free(file.data);
    return count;
}

/* As a player does it. */
static void carry_as_file(driver *self) {
    const label path = label_of("%s", scratch_path(&self->place, "all.hlsave"));
    const bytes file = transfer_export(&self->game->data);
    assert_true(file_write(path.text, file.data, file.size));
    change_computer(self);
    driver_drop(self, path.text);
    assert_int_equal(import(self, file), 0);
    SDL_free(file.data);
}

/* A test is over in a second or two, and so cannot leave the order to the clock. This puts what is
 * done next an hour after what has been done on either computer. */
static void wait_an_hour(driver *self) {
    static int hours;
    store_raise_progress(&self->game->data, KEPT, "clock", time(NULL) + 3600LL * ++hours);
}

static kept_list drafts_of(const driver *self) {
    kept_list kept = {0};
    kept_list_read(&kept, &self->game->data);
    const int all = kept.count;
    kept.count = 0;
    for (int i = 0; i < all; i++) {
        kept.stages[kept.count] = kept.stages[i];
        kept.count += stage_is_draft(kept.stages[i].name);
    }
    return kept;
}

static int count_drafts(const driver *self) {
    kept_list drafts = drafts_of(self);
    const int count = drafts.count;
    kept_list_clear(&drafts);
    return count;
}

/* With NULL the latest, as Draw does. */
static const sketchbook *open_drawing(driver *self, const char *name) {
    screen_switch(self->game, &SCREEN_TITLE, NULL);
    screen_push(self->game, &SCREEN_DRAW, name);
    driver_wait(self, 600);
    return self->game->sketch;
}

/* Returns the name of the stage that the drawing then makes. */
static label add_stroke(driver *self, const char *name, int x) {
    open_drawing(self, name);
    driver_stroke(self, (hl_point){x, 60}, (hl_point){x + 10, 60});
    return label_of("%s", painted_name(self->game->sketch->stage));
}

static void assert_makes(driver *self, const char *draft, label stage_name) {
    assert_string_equal(painted_name(open_drawing(self, draft)->stage), stage_name.text);
}

static void assert_drafts_make(driver *self, label later, label earlier) {
    kept_list drafts = drafts_of(self);
    assert_int_equal(drafts.count, 2);
    assert_makes(self, drafts.stages[0].name, later);
    assert_makes(self, drafts.stages[1].name, earlier);
    kept_list_clear(&drafts);
}

static void rename_drawing(driver *self, const char *title) {
    open_drawing(self, NULL);
    driver_use_tool(self, TOOL_MORE);
    driver_give_title(self, title);
}

static label win_drawing(driver *self) {
    open_drawing(self, NULL);
    driver_use_tool(self, TOOL_FLY);
    driver_fly_well(self);
    return label_of("%s", driver_session(self)->recording.run.id.stage);
}

static void assert_titled(const driver *self, label name, const char *title) {
    assert_string_equal(stage_describe_kept(&self->game->data, name.text).title, title);
}

static void a_drawing_that_went_on_elsewhere_comes_back_as_itself(void **state) {
    driver *self = *state;
    const label older = win_drawing(self);
    const label name = label_of("%s", self->game->sketch->name);
    carry(self);
    add_stroke(self, NULL, 220);
    const label won = win_drawing(self);
    rename_drawing(self, "castle");
    carry(self);
    assert_int_equal(count_drafts(self), 1);
    assert_makes(self, name.text, won);
    assert_string_equal(stage_describe_kept(&self->game->data, won.text).family, name.text);
    assert_titled(self, name, "CASTLE");
    assert_titled(self, older, "CASTLE");
    assert_int_equal(carry(self), 0);
}

static void an_old_export_does_not_set_a_drawing_back(void **state) {
    driver *self = *state;
    add_stroke(self, NULL, 220);
    const bytes file = transfer_export(&self->game->data);
    const label now = add_stroke(self, NULL, 260);
    assert_int_equal(import(self, file), 0);
    assert_makes(self, NULL, now);
    SDL_free(file.data);
}

static void a_drawing_that_was_open_before_the_import_shows_what_came(void **state) {
    driver *self = *state;
    add_stroke(self, NULL, 220);
    carry(self);
    const label later = add_stroke(self, NULL, 260);
    const bytes file = transfer_export(&self->game->data);
    change_computer(self);
    const label name = label_of("%s", open_drawing(self, NULL)->name);
    import(self, file);
    assert_makes(self, name.text, later);
    SDL_free(file.data);
}

static void a_drawing_that_went_two_ways_is_the_same_two_on_both_computers(void **state) {
    driver *self = *state;
    add_stroke(self, NULL, 220);
    carry(self);
    const label earlier = add_stroke(self, NULL, 260);
    change_computer(self);
    wait_an_hour(self);
    add_stroke(self, NULL, 300);
    const label later = add_stroke(self, NULL, 340);
    for (int trip = 0; trip < 3; trip++) {
        assert_int_equal(carry(self) > 0, trip < 2);
        assert_drafts_make(self, later, earlier);
    }
}

static void a_second_drawing_that_was_drawn_over_arrives_again(void **state) {
    driver *self = *state;
    const label sent = add_stroke(self, NULL, 220);
    const bytes file = transfer_export(&self->game->data);
    for (int count = 1; count <= 2; count++) {
        driver_use_tool(self, TOOL_UNDO);
        driver_stroke(self, (hl_point){300, 60 * count}, (hl_point){310, 60 * count});
        assert_int_equal(import(self, file), 1);
        kept_list drafts = drafts_of(self);
        assert_int_equal(drafts.count, count + 1);
        assert_makes(self, drafts.stages[count].name, sent);
        kept_list_clear(&drafts);
    }
    SDL_free(file.data);
}

static void step_option(driver *self, const char *option) {
    open_drawing(self, NULL);
    driver_use_tool(self, TOOL_MORE);
    driver_choose(self, option);
}

static void options_that_were_set_on_either_computer_join_the_later_strokes(void **state) {
    static const char *const OPTIONS[] = {"WORLD", "SPEED", "MEDALS FOR"};
    driver *self = *state;
    win_drawing(self);
    carry(self);
    for (int i = 0; i < (int)SDL_arraysize(OPTIONS); i++) {
        const label title = label_of("FORT %d", i);
        step_option(self, OPTIONS[i]);
        rename_drawing(self, title.text);
        const map_plan set = self->game->sketch->page->plan;
        change_computer(self);
        wait_an_hour(self);
        add_stroke(self, NULL, 220 + 40 * i);
        const label won = win_drawing(self);
        const int stroke_count = self->game->sketch->page->stroke_count;
        for (int trip = 0; trip < 2; trip++) {
            carry_as_file(self);
            const drawing *page = open_drawing(self, NULL)->page;
            assert_int_equal(count_drafts(self), 1);
            assert_int_equal(page->stroke_count, stroke_count);
            assert_string_equal(page->plan.title, title.text);
            assert_ptr_equal(page->plan.world, set.world);
            assert_int_equal(page->plan.speed, set.speed);
            assert_int_equal(page->plan.goal, set.goal);
            assert_false(page->plan.has_medals);
            assert_titled(self, won, title.text);
        }
    }
}

static int gold_of_drawing(driver *self) {
    const map_plan *plan = &open_drawing(self, NULL)->page->plan;
    return plan->has_medals ? plan->medals[MEDAL_COUNT - 1] : -1;
}

static void drift_through_drawing(driver *self) {
    open_drawing(self, NULL);
    driver_use_tool(self, TOOL_FLY);
    driver_crash(self);
}

static void a_later_and_lesser_win_elsewhere_does_not_lower_the_medals(void **state) {
    driver *self = *state;
    add_stroke(self, NULL, 220);
    carry(self);
    const label best = win_drawing(self);
    const int gold = gold_of_drawing(self);
    change_computer(self);
    wait_an_hour(self);
    open_drawing(self, NULL);
    driver_use_tool(self, TOOL_UNDO);
    driver_use_tool(self, TOOL_REDO);
    drift_through_drawing(self);
    assert_in_range(gold_of_drawing(self), 0, gold - 1);
    for (int trip = 0; trip < 2; trip++) {
        carry_as_file(self);
        assert_makes(self, NULL, best);
        add_stroke(self, NULL, 300);
        driver_use_tool(self, TOOL_UNDO);
        assert_makes(self, NULL, best);
    }
}

static void flying_an_old_copy_changes_nothing_that_was_done_elsewhere(void **state) {
    driver *self = *state;
    add_stroke(self, NULL, 220);
    carry(self);
    step_option(self, "SPEED");
    const label changed = label_of("%s", painted_name(self->game->sketch->stage));
    change_computer(self);
    wait_an_hour(self);
    win_drawing(self);
    for (int trip = 0; trip < 2; trip++) {
        carry_as_file(self);
        assert_int_equal(count_drafts(self), 1);
        assert_makes(self, NULL, changed);
    }
}

static void undoing_elsewhere_leaves_a_drawing_its_strokes_title_and_wins(void **state) {
    driver *self = *state;
    add_stroke(self, NULL, 220);
    rename_drawing(self, "boat");
    carry(self);
    const label won = win_drawing(self);
    change_computer(self);
    wait_an_hour(self);
    open_drawing(self, NULL);
    driver_use_tool(self, TOOL_UNDO);
    rename_drawing(self, "bird");
    const label undone = label_of("%s", painted_name(self->game->sketch->stage));
    for (int trip = 0; trip < 3; trip++) {
        carry_as_file(self);
        assert_drafts_make(self, undone, won);
        assert_titled(self, won, "BOAT");
    }
}

static void a_win_between_two_trips_makes_no_third_drawing(void **state) {
    driver *self = *state;
    add_stroke(self, NULL, 220);
    carry(self);
    add_stroke(self, NULL, 260);
    change_computer(self);
    wait_an_hour(self);
    add_stroke(self, NULL, 300);
    change_computer(self);
    carry(self);
    change_computer(self);
    const label won = win_drawing(self);
    change_computer(self);
    for (int trip = 0; trip < 2; trip++) {
        carry_as_file(self);
        assert_int_equal(count_drafts(self), 2);
        assert_makes(self, stage_describe_kept(&self->game->data, won.text).family, won);
    }
}

static void strokes_that_go_on_from_the_others_are_the_later_whatever_the_clock(void **state) {
    driver *self = *state;
    add_stroke(self, NULL, 220);
    carry(self);
    const label longer = add_stroke(self, NULL, 260);
    change_computer(self);
    wait_an_hour(self);
    open_drawing(self, NULL);
    driver_use_tool(self, TOOL_UNDO);
    driver_use_tool(self, TOOL_REDO);
    carry_as_file(self);
    assert_int_equal(count_drafts(self), 1);
    assert_makes(self, NULL, longer);
}

static void each_half_of_a_drawing_that_went_two_ways_has_its_own_wins(void **state) {
    driver *self = *state;
    const label shared = win_drawing(self);
    carry(self);
    add_stroke(self, NULL, 220);
    const label earlier = win_drawing(self);
    add_stroke(self, NULL, 260);
    rename_drawing(self, "iron");
    change_computer(self);
    wait_an_hour(self);
    add_stroke(self, NULL, 300);
    const label later = win_drawing(self);
    for (int trip = 0; trip < 2; trip++) {
        carry_as_file(self);
        const store *data = &self->game->data;
        kept_list drafts = drafts_of(self);
        assert_int_equal(drafts.count, 2);
        assert_string_equal(stage_describe_kept(data, shared.text).family, drafts.stages[0].name);
        assert_string_equal(stage_describe_kept(data, later.text).family, drafts.stages[0].name);
        assert_string_equal(stage_describe_kept(data, earlier.text).family, drafts.stages[1].name);
        assert_titled(self, later, FIRST_TITLE);
        assert_titled(self, earlier, "IRON");
        kept_list_clear(&drafts);
    }
}

static void open_logo(driver *self) {
    const char *path = scratch_path(&self->place, "logo.png");
    SDL_Surface *image = easel_picture(300, 100, OPAQUE | 0xFFFFFF);
    easel_fill(image, (hl_box){20, 10, 60, 60}, OPAQUE | 0xC02020);
    assert_true(image_save_png(image, path));
    SDL_FreeSurface(image);
    driver_drop(self, path);
}

static label fly_logo(driver *self) {
    open_logo(self);
    driver_choose(self, "FLY");
    return label_of("%s", driver_session(self)->mode.stage);
}

static void a_picture_takes_its_later_title_whoever_flew_it_last(void **state) {
    driver *self = *state;
    const label name = fly_logo(self);
    for (int i = 0; i < 2; i++) {
        const char *title = i == 0 ? "FSIH" : "FISH";
        carry(self);
        open_logo(self);
        driver_give_title(self, title);
        change_computer(self);
        wait_an_hour(self);
        fly_logo(self);
        assert_int_equal(carry(self), 0);
        assert_titled(self, name, title);
        assert_int_equal(carry(self), 1);
        assert_titled(self, name, title);
    }
}

enum { TRIPS = 12, MOST_DRAWINGS = 8 * TRIPS };

static int read_drawings(const driver *self, drawing **pages) {
    kept_list drafts = drafts_of(self);
    const int count = drafts.count;
    assert_in_range(count, 1, MOST_DRAWINGS);
    for (int i = 0; i < count; i++) {
        pages[i] = stage_read_drawing(&self->game->data, drafts.stages[i].name);
    }
    kept_list_clear(&drafts);
    return count;
}

static bool shows_all_of(const drawing *self, const drawing *other) {
    return self && other && drawing_goes_on_from(self, other) &&
           self->stroke_count >= other->stroke_count;
}

static void assert_all_held_and_free(const driver *self, drawing **wanted, int wanted_count) {
    drawing *held[MOST_DRAWINGS];
    const int count = read_drawings(self, held);
    for (int i = 0; i < wanted_count; i++) {
        int place = 0;
        while (place < count && !shows_all_of(held[place], wanted[i])) {
            place++;
        }
        assert_true(place < count);
        SDL_free(wanted[i]);
    }
    for (int i = 0; i < count; i++) {
        SDL_free(held[i]);
    }
}

static void scribble(driver *self, uint64_t *dice) {
    wait_an_hour(self);
    kept_list drafts = drafts_of(self);
    open_drawing(self, drafts.stages[random_between(dice, 0, drafts.count - 1)].name);
    kept_list_clear(&drafts);
    for (int i = random_between(dice, 0, 2); i > 0; i--) {
        driver_use_tool(self, TOOL_UNDO);
    }
    for (int i = random_between(dice, 0, 2); i > 0; i--) {
        const hl_point at = {random_between(dice, 220, 600), random_between(dice, 60, 100)};
        driver_stroke(self, at, (hl_point){at.x + 10, at.y});
    }
}

static void no_import_loses_or_hides_a_stroke_of_either_computer(void **state) {
    driver *self = *state;
    uint64_t dice = 5;
    add_stroke(self, NULL, 220);
    carry(self);
    for (int trip = 0; trip < TRIPS; trip++) {
        drawing *pages[2 * MOST_DRAWINGS] = {0};
        scribble(self, &dice);
        int count = read_drawings(self, pages);
        change_computer(self);
        scribble(self, &dice);
        count += read_drawings(self, pages + count);
        carry(self);
        assert_all_held_and_free(self, pages, count);
        if (random_between(&dice, 0, 1)) {
            change_computer(self);
        }
    }
    carry(self);
    carry(self);
    assert_int_equal(carry(self), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        APP_TEST(a_drawing_that_went_on_elsewhere_comes_back_as_itself),
        APP_TEST(an_old_export_does_not_set_a_drawing_back),
        APP_TEST(a_drawing_that_was_open_before_the_import_shows_what_came),
        APP_TEST(a_drawing_that_went_two_ways_is_the_same_two_on_both_computers),
        APP_TEST(a_second_drawing_that_was_drawn_over_arrives_again),
        APP_TEST(options_that_were_set_on_either_computer_join_the_later_strokes),
        APP_TEST(a_later_and_lesser_win_elsewhere_does_not_lower_the_medals),
        APP_TEST(flying_an_old_copy_changes_nothing_that_was_done_elsewhere),
        APP_TEST(undoing_elsewhere_leaves_a_drawing_its_strokes_title_and_wins),
        APP_TEST(a_win_between_two_trips_makes_no_third_drawing),
        APP_TEST(strokes_that_go_on_from_the_others_are_the_later_whatever_the_clock),
        APP_TEST(each_half_of_a_drawing_that_went_two_ways_has_its_own_wins),
        APP_TEST(a_picture_takes_its_later_title_whoever_flew_it_last),
        APP_TEST(no_import_loses_or_hides_a_stroke_of_either_computer),
    };
    return cmocka_run_group_tests(tests, NULL, easel_put_away);
}
