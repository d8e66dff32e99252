/* Stages that are carried back and forth between two computers, by export and import. */
#include "app/play/sketchbook.h"
#include "app/screens/draw/toolbar.h"
#include "base/random.h"
#include "driver.h"
#include "stages/easel.h"
#include "stages/merging.h"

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

/* A test is over in a second or two, and so cannot leave the order to the clock. */
static void make_latest(driver *self, const char *name) {
    store *data = &self->game->data;
    store_raise_progress(data, KEPT, name, progress_get(&data->reached, KEPT, name) + 3600);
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

static void name_it(driver *self, const char *title) {
    driver_choose(self, "TITLE");
    for (int i = 0; i < MAP_TITLE_SIZE; i++) {
        driver_tap(self, SDL_SCANCODE_BACKSPACE);
    }
    driver_write(self, title);
    driver_choose(self, "DONE");
}

static void rename_drawing(driver *self, const char *title) {
    open_drawing(self, NULL);
    driver_use_tool(self, TOOL_MORE);
    name_it(self, title);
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
    add_stroke(self, NULL, 300);
    const label later = add_stroke(self, NULL, 340);
    make_latest(self, self->game->sketch->name);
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

static void a_new_title_is_not_lost_to_later_strokes_elsewhere(void **state) {
    driver *self = *state;
    add_stroke(self, NULL, 220);
    carry(self);
    rename_drawing(self, "castle");
    change_computer(self);
    add_stroke(self, NULL, 260);
    make_latest(self, self->game->sketch->name);
    carry(self);
    kept_list drafts = drafts_of(self);
    assert_int_equal(drafts.count, 2);
    assert_string_equal(drafts.stages[1].title, "CASTLE");
    kept_list_clear(&drafts);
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
        name_it(self, title);
        change_computer(self);
        fly_logo(self);
        make_latest(self, name.text);
        assert_int_equal(carry(self), 0);
        assert_titled(self, name, title);
        assert_int_equal(carry(self), 1);
        assert_titled(self, name, title);
    }
}

static drawing *read_drawing(const driver *self, const char *name) {
    const bytes file = stage_read_strokes(&self->game->data, name);
    drawing *page = drawing_unpack(file);
    SDL_free(file.data);
    return page;
}

enum { TRIPS = 12, MOST_DRAWINGS = 8 * TRIPS };

static int read_drawings(const driver *self, drawing **pages) {
    kept_list drafts = drafts_of(self);
    const int count = drafts.count;
    assert_in_range(count, 0, MOST_DRAWINGS);
    for (int i = 0; i < count; i++) {
        pages[i] = read_drawing(self, drafts.stages[i].name);
    }
    kept_list_clear(&drafts);
    return count;
}

static void assert_all_held_and_free(const driver *self, drawing **wanted, int wanted_count) {
    drawing *held[MOST_DRAWINGS];
    const int count = read_drawings(self, held);
    for (int i = 0; i < wanted_count; i++) {
        int place = 0;
        while (place < count && !drawing_goes_on_from(held[place], wanted[i])) {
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

static void no_import_loses_a_stroke_of_either_computer(void **state) {
    driver *self = *state;
    uint64_t dice = 5;
    add_stroke(self, NULL, 220);
    carry(self);
    for (int trip = 0; trip < TRIPS; trip++) {
        drawing *pages[2 * MOST_DRAWINGS];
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
        APP_TEST(a_new_title_is_not_lost_to_later_strokes_elsewhere),
        APP_TEST(a_picture_takes_its_later_title_whoever_flew_it_last),
        APP_TEST(no_import_loses_a_stroke_of_either_computer),
    };
    return cmocka_run_group_tests(tests, NULL, easel_put_away);
}
