/* Plain pictures: what is solid in them, how they are fitted, and that they can be won. */
#include "base/random.h"
#include "stages/easel.h"
#include "stages/overview.h"

#define RED 0xFFD03020U

/* Two blocks, which keep off its edges. */
static SDL_Surface *logo(int width, int height, uint32_t background) {
    SDL_Surface *image = easel_picture(width, height, background);
    easel_fill(image, (hl_box){width / 8, height / 8, width / 4, height / 2}, RED);
    easel_fill(image, (hl_box){width / 2, height / 2, width / 4, height / 4}, OPAQUE | 0x2040C0);
    return image;
}

static uint64_t hash_of(SDL_Surface *image, const char *lines) {
    painted_stage *made = easel_open(image, lines);
    assert_non_null(made);
    uint64_t hash = map_hash(made->map);
    painted_let_go(made);
    return hash;
}

/* Off-white, darker towards the bottom, grainy, and with a mote of dust between the blocks. */
static SDL_Surface *scan(void) {
    SDL_Surface *image = logo(800, 400, 0);
    uint64_t random = 1;
    for (int i = 0; i < image->w * image->h; i++) {
        uint32_t *pixel = &image_row(image, i / image->w)[i % image->w];
        uint32_t shade = (uint32_t)(i / image->w / 20 + random_between(&random, 0, 12));
        *pixel = *pixel ? *pixel : 0xFFF0E8D8U - shade * 0x010101;
    }
    easel_fill(image, (hl_box){350, 100, 2, 2}, OPAQUE);
    return image;
}

TEST(alpha_magenta_and_paper_give_the_same_stage) {
    uint64_t by_alpha = hash_of(logo(800, 400, 0), "");
    assert_true(hash_of(logo(800, 400, 0xFFFF00FF), "") == by_alpha);
    assert_true(hash_of(logo(800, 400, OPAQUE), "") == by_alpha);
    assert_true(hash_of(scan(), "") == by_alpha);
    assert_true(hash_of(logo(800, 400, 0), "speed = 101") != by_alpha);
    assert_true(hash_of(logo(800, 400, 0), "title = Other") == by_alpha);
}

/* Replays name a stage by this. */
TEST(the_same_pixels_give_the_same_stage_everywhere) {
    painted_stage *made = easel_open(logo(333, 127, 0), "");
    assert_string_equal(painted_name(made), "own-c90cd8db8d635455");
    painted_let_go(made);
}

TEST(pictures_of_any_shape_are_as_high_as_the_field_and_can_be_won) {
    const hl_point sizes[] = {{8, 8}, {16, 16}, {40, 1200}, {8192, 24}, {2000, 1500}};
    for (size_t i = 0; i < SDL_arraysize(sizes); i++) {
        painted_stage *made = easel_open(logo(sizes[i].x, sizes[i].y, 0), "speed = 150");
        assert_non_null(made);
        assert_int_equal(made->pixels->h, MAP_HEIGHT);
        assert_in_range(made->pixels->w, 1200, 8000);
        assert_int_equal(easel_fly(made, true).end, END_WON);
        painted_let_go(made);
    }
}

TEST(a_wall_is_given_lanes_and_its_start_is_clear) {
    SDL_Surface *image = easel_picture(900, 300, RED);
    easel_fill(image, (hl_box){400, 100, 50, 50}, 0);
    painted_stage *made = easel_open(image, "");
    game_state *game = easel_start(made);
    while (game_ticks(game) < 2 * TICKS_PER_SECOND) {
        game_tick(game, (command){0});
    }
    assert_int_equal(game_view_of(game).tally.bites, 0);
    game_view flown = easel_fly(made, true);
    assert_true(flown.end == END_WON && flown.tally.bites == 0);
    painted_let_go(made);
}

TEST(no_copy_of_a_short_picture_reaches_into_a_lane) {
    static const char *const FITS[] = {"fit = lanes", "fit = auto"};
    for (size_t i = 0; i < SDL_arraysize(FITS); i++) {
        SDL_Surface *image = easel_picture(300, 300, 0);
        easel_fill(image, (hl_box){50, 50, 200, 200}, RED);
        painted_stage *made = easel_open(image, FITS[i]);
        for (int x = 0; x < made->pixels->w; x++) {
            assert_int_equal(image_row(made->pixels, 39)[x], 0);
            assert_int_equal(image_row(made->pixels, MAP_HEIGHT - 40)[x], 0);
        }
        painted_let_go(made);
    }
}

TEST(a_thin_line_outlasts_shrinking) {
    SDL_Surface *image = easel_picture(3000, 1300, OPAQUE | 0xFFFFFF);
    easel_fill(image, (hl_box){10, 10, 2980, 1}, OPAQUE);
    easel_fill(image, (hl_box){10, 1289, 2980, 1}, OPAQUE);
    painted_stage *made = easel_open(image, "");
    assert_int_equal(image_row(made->pixels, 0)[300], OPAQUE);
    assert_int_equal(image_row(made->pixels, 1)[300], 0);
    painted_let_go(made);
}

TEST(a_thumbnail_begins_just_before_the_first_copy) {
    for (int width = 300; width <= 700; width += 100) {
        SDL_Surface *image = logo(width, 400, 0);
        /* The most to see is at its other end. */
        easel_fill(image, (hl_box){width * 5 / 8, 60, width / 8, 40}, RED);
        painted_stage *made = easel_open(image, "");
        int first = made->pixels->w;
        for (int i = 0; i < MAP_HEIGHT * made->pixels->w; i++) {
            first = made->pigments[i] == PIGMENT_OPEN ? first : int_min(first, i % made->pixels->w);
        }
        assert_in_range(first - overview_find_sight(made, 160), 0, 16);
        painted_let_go(made);
    }
}

TEST(one_that_is_all_solid_or_all_clear_says_so) {
    easel_expect_refusal(easel_open(easel_picture(50, 50, 0), ""),
                         "all clear; try another background");
    easel_expect_refusal(easel_open(easel_picture(1, 1, RED), ""), "all clear");
    easel_expect_refusal(easel_open(logo(50, 50, OPAQUE), "key = alpha"), "all solid");
    easel_expect_refusal(easel_open(logo(50, 50, 0), "fit = none"), "326 pixels high, not 50");
}

TEST(the_threshold_and_the_key_can_be_corrected) {
    SDL_Surface *images[2] = {logo(800, 400, 0), logo(800, 400, 0)};
    for (int i = 0; i < 2; i++) {
        easel_fill(images[i], (hl_box){320, 60, 60, 60}, 0x60000000);
    }
    uint64_t plain = hash_of(logo(800, 400, 0), "");
    assert_true(hash_of(images[0], "threshold = 96") == plain);
    assert_true(hash_of(images[1], "threshold = 95") != plain);
    assert_true(hash_of(logo(800, 400, OPAQUE), "key = D03020") != plain);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(alpha_magenta_and_paper_give_the_same_stage),
        cmocka_unit_test(the_same_pixels_give_the_same_stage_everywhere),
        cmocka_unit_test(pictures_of_any_shape_are_as_high_as_the_field_and_can_be_won),
        cmocka_unit_test(a_wall_is_given_lanes_and_its_start_is_clear),
        cmocka_unit_test(no_copy_of_a_short_picture_reaches_into_a_lane),
        cmocka_unit_test(a_thin_line_outlasts_shrinking),
        cmocka_unit_test(a_thumbnail_begins_just_before_the_first_copy),
        cmocka_unit_test(one_that_is_all_solid_or_all_clear_says_so),
        cmocka_unit_test(the_threshold_and_the_key_can_be_corrected),
    };
    return cmocka_run_group_tests(tests, NULL, easel_put_away);
}
