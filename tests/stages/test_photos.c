/* Drawings that are lifted off their paper. The benchmark measures many more. */
#include "base/random.h"
#include "stages/paper.h"

TEST(each_kind_of_photo_gives_its_drawing_and_nothing_else) {
    for (int kind = 0; kind < SHOT_KINDS; kind++) {
        expect_right((shot_kind)kind, 0, 720);
    }
}

TEST(a_piece_of_a_shadow_that_a_shape_cuts_off_is_paper) {
    expect_right(SHOT_PHONE, 9, 720);
}

TEST(a_cloth_may_have_dots_or_large_checks_or_show_on_two_sides) {
    expect_right(SHOT_DOTS, 3, 720);
    expect_right(SHOT_DOTS, 15, 720);
    expect_right(SHOT_DOTS, 22, 860);
}

TEST(a_sliver_of_desk_does_not_stay_with_a_band) {
    expect_right(SHOT_BAND, 21, 720);
}

TEST(a_printed_line_goes_though_a_stroke_runs_along_it) {
    expect_right(SHOT_RULED, 33, 720);
}

TEST(more_ink_finds_fainter_strokes_and_a_crop_leaves_some_out) {
    assert_int_equal(parts_found(strokes(), "ink = 0"), 1);
    assert_int_equal(parts_found(strokes(), ""), 3);
    assert_int_equal(parts_found(strokes(), "ink = 8"), 4);
    assert_int_equal(parts_found(strokes(), "crop = 100, 0, 8000, 300"), 2);
    easel_expect_refusal(easel_open(strokes(), "crop = 400 0 9 9"), "its crop lies outside");
    easel_expect_refusal(easel_open(paper(200, 200), ""), "no drawing shows on its paper");
}

TEST(a_photo_is_cropped_and_then_turned_clockwise) {
    static const char *const TEXTS[] = {"turn = 0", "turn = 90", "turn = 180", "turn = 270"};
    static const hl_point STROKE_ENDS[] = {{61, 55}, {244, 61}, {38, 244}, {55, 38}};
    for (int turn = 0; turn < QUARTER_TURNS; turn++) {
        stage_notes notes;
        stage_text text = easel_text(TEXTS[turn], &notes);
        text.crop = (hl_box){0, 0, 100, 300};
        SDL_Surface *image = strokes();
        subject found = subject_find(image, &text);
        assert_int_equal(found.image->w, turn % 2 ? 300 : 100);
        assert_true(image_row(found.image, STROKE_ENDS[turn].y)[STROKE_ENDS[turn].x]);
        SDL_FreeSurface(found.image);
        SDL_FreeSurface(image);
    }
}

static bool is_column_clear(const SDL_Surface *image, int x) {
    uint32_t any = 0;
    for (int y = 0; y < image->h; y++) {
        any |= image_row(image, y)[x];
    }
    return !any;
}

TEST(a_line_of_one_pixel_stays_joined_when_it_is_scaled_down) {
    SDL_Surface *image = paper(700, 1380);
    for (int y = 60; y < 1320; y++) {
        darken(image, (hl_box){60 + SDL_abs(y % 840 - 420) * 4 / 3, y, 2, 1}, 90);
    }
    painted_stage *made = easel_open(image, "fit = lanes");
    int copies = 0;
    for (int x = 1; x < made->pixels->w; x++) {
        copies += is_column_clear(made->pixels, x) && !is_column_clear(made->pixels, x - 1);
    }
    assert_int_equal(count_parts(made->pixels), copies + 1);
    painted_let_go(made);
}

/* Replays name a stage by this. */
TEST(the_same_photo_gives_the_same_stage_everywhere_and_again_when_it_is_kept) {
    painted_stage *made = easel_open(strokes(), "ink = 6\ncrop = 9, 9, 380, 280");
    painted_stage *kept = painted_create(made->record, made->pixels, &made->text, NULL);
    assert_string_equal(painted_name(made), "own-feb574f2e66596f2");
    assert_string_equal(painted_name(kept), painted_name(made));
    painted_let_go(kept);
    painted_let_go(made);
}

/* Flat shapes on any one colour, or on none; the first may be a pale card that holds the others. */
static SDL_Surface *logo(uint64_t seed) {
    static const uint32_t GROUNDS[] = {0,          0xFFFFFFFF, 0xFF000000,
                                       0xFFFF00FF, 0xFFE8E0D0, 0xFF3060A0};
    SDL_Surface *image = easel_picture(240, 160, GROUNDS[seed % SDL_arraysize(GROUNDS)]);
    easel_fill(image, (hl_box){20, 20, 200, seed % 5 ? 0 : 120}, 0xFFC0C8D0);
    for (int i = 0; i < 5; i++) {
        hl_box area = {.w = 60, .h = 40};
        area.x = random_between(&seed, -20, 200);
        area.y = random_between(&seed, 0, 130);
        easel_fill(image, area, OPAQUE | (uint32_t)random_between(&seed, 0, 0xFFFFFF));
    }
    return image;
}

TEST(transparent_and_exactly_keyed_pictures_are_taken_as_they_are) {
    for (uint64_t seed = 0; seed < 36; seed++) {
        painted_stage *opened = easel_open(logo(seed), "");
        painted_stage *literal = easel_stage(logo(seed), "");
        assert_true(painted_hash_pixels(opened->pixels) == painted_hash_pixels(literal->pixels));
        painted_let_go(opened);
        painted_let_go(literal);
    }
}

TEST(a_white_part_of_a_logo_outlasts_its_chequerboard) {
    SDL_Surface *image = easel_picture(200, 200, 0xFFFFFFFF);
    for (int i = 0; i < 25 * 25; i += 2) {
        easel_fill(image, (hl_box){i % 25 * 8, i / 25 * 8, 8, 8}, 0xFFCCCCCC);
    }
    easel_fill(image, (hl_box){50, 50, 100, 100}, 0xFF2040C0);
    easel_fill(image, (hl_box){80, 80, 40, 40}, 0xFFFFFFFF);
    stage_text text = stage_text_default();
    subject found = subject_find(image, &text);
    assert_int_equal(count_parts(found.image), 1);
    assert_int_equal(image_row(found.image, 100)[100], 0xFFFFFFFF);
    assert_int_equal(image_row(found.image, 45)[45], 0);
    SDL_FreeSurface(found.image);
    SDL_FreeSurface(image);
}

TEST(paper_of_any_size_gives_a_stage_or_a_cause) {
    const hl_point sizes[] = {{1, 1}, {2, 90}, {70, 3}, {17, 17}, {8192, 5}, {65, 65}};
    for (size_t i = 0; i < SDL_arraysize(sizes); i++) {
        SDL_Surface *image = paper(sizes[i].x, sizes[i].y);
        darken(image, (hl_box){image->w / 2, image->h / 4, 1, image->h / 2}, 120);
        painted_stage *made = easel_open(image, "key = paper");
        assert_true(made || SDL_strstr(SDL_GetError(), "no drawing shows"));
        painted_let_go(made);
    }
}

/* Three strokes on a flat sheet, on an evenly lit desk whose grain is that rough. */
static SDL_Surface *sheet_on_desk(hl_point size, uint32_t sheet, int roughness) {
    SDL_Surface *image = image_create(size.x, size.y);
    uint64_t random = 1;
    for (int i = 0; i < size.x * size.y; i++) {
        const uint32_t shade = (uint32_t)random_between(&random, 0, roughness);
        image_row(image, i / size.x)[i % size.x] = 0xFF5B3A1EU + shade * 0x010101;
    }
    easel_fill(image, SHEET, OPAQUE | sheet);
    for (int i = 0; i < 3; i++) {
        easel_fill(image, (hl_box){62 + 100 * i, 100, 6, 100}, 0xFF2030A0);
    }
    return image;
}

/* It frees the image. */
static backdrop_kind kind_behind(SDL_Surface *image) {
    const backdrop_kind kind = backdrop_find(image).kind;
    SDL_FreeSurface(image);
    return kind;
}

TEST(a_sheet_on_a_plain_desk_is_paper_in_white_or_warm_light_and_from_afar) {
    assert_int_equal(parts_found(sheet_on_desk((hl_point){400, 300}, 0xF2EFE6, 8), ""), 3);
    assert_int_equal(parts_found(sheet_on_desk((hl_point){400, 300}, 0xC39A54, 8), ""), 3);
    SDL_Surface *dim = sheet_on_desk((hl_point){400, 300}, 0x8C683C, 8);
    for (int i = 0; i < 3; i++) {
        easel_fill(dim, (hl_box){62 + 100 * i, 100, 6, 100}, 0xFF101418);
    }
    assert_int_equal(parts_found(dim, ""), 3);
    assert_int_equal(parts_found(sheet_on_desk((hl_point){1600, 1200}, 0xF2EFE6, 8), ""), 3);
}

TEST(a_card_on_a_plain_colour_and_pale_shapes_on_a_grainy_one_are_no_sheet) {
    const hl_point size = {400, 300};
    assert_int_equal(kind_behind(sheet_on_desk(size, 0xFFFFFF, 0)), BACKDROP_KEYED);
    assert_int_equal(kind_behind(camera_compress(sheet_on_desk(size, 0xFFFFFF, 0), 70)),
                     BACKDROP_KEYED);
    SDL_Surface *notched = sheet_on_desk(size, 0xFFFFFF, 0);
    easel_fill(notched, (hl_box){SHEET.x, SHEET.y, 110, 30}, 0xFF5B3A1E);
    assert_int_equal(kind_behind(notched), BACKDROP_KEYED);
    SDL_Surface *blank = sheet_on_desk(size, 0xFFFFFF, 8);
    easel_fill(blank, SHEET, 0xFFFFFFFF);
    assert_int_equal(kind_behind(blank), BACKDROP_KEYED);
    SDL_Surface *letters = sheet_on_desk(size, 0xFFFFFF, 8);
    for (int x = 110; x < 300; x += 100) {
        easel_fill(letters, (hl_box){x, SHEET.y, 20, SHEET.h}, 0xFF5F3E22);
    }
    assert_int_equal(kind_behind(letters), BACKDROP_KEYED);
}

/* A photo between black bars, with a word in one of them. */
static SDL_Surface *screenshot(void) {
    SDL_Surface *image = easel_picture(400, 900, OPAQUE);
    SDL_Surface *photo = sheet_on_desk((hl_point){400, 300}, 0xF2EFE6, 8);
    SDL_BlitSurface(photo, NULL, image, &(SDL_Rect){.y = 300});
    SDL_FreeSurface(photo);
    easel_fill(image, (hl_box){20, 10, 40, 10}, 0xFFFFFFFF);
    return image;
}

TEST(a_screenshot_gives_the_drawing_in_its_photo_or_its_scan) {
    assert_int_equal(parts_found(screenshot(), ""), 3);
    SDL_Surface *page = easel_picture(1000, 400, 0xFFFFFFFF);
    SDL_Surface *photo = strokes();
    SDL_BlitSurface(photo, NULL, page, &(SDL_Rect){.x = 40, .y = 70});
    SDL_FreeSurface(photo);
    easel_fill(page, (hl_box){0, 0, 1000, 40}, 0xFF3B5998);
    assert_int_equal(parts_found(page, ""), 3);
    SDL_Surface *scan = screenshot();
    easel_fill(scan, (hl_box){0, 300, 400, 300}, 0xFFFFFFFF);
    easel_fill(scan, (hl_box){100, 350, 8, 200}, 0xFF2030A0);
    easel_fill(scan, (hl_box){300, 350, 8, 200}, 0xFF2030A0);
    assert_int_equal(parts_found(scan, ""), 2);
}

TEST(a_background_that_is_cropped_away_is_guessed_again_unless_it_was_chosen) {
    /* To the sheet and to the desk, and what gives the same from the photo itself. */
    static const char *const CROPS[][2] = {
        {"crop = 40 330 320 240", "crop = 40 30 320 240\nkey = F2EFE6"},
        {"crop = 10 310 380 280", "crop = 10 10 380 280\nkey = paper"}};
    for (size_t i = 0; i < SDL_arraysize(CROPS); i++) {
        painted_stage *made = easel_open(screenshot(), CROPS[i][0]);
        painted_stage *right =
            easel_open(sheet_on_desk((hl_point){400, 300}, 0xF2EFE6, 8), CROPS[i][1]);
        assert_true(made &&
                    painted_hash_pixels(made->pixels) == painted_hash_pixels(right->pixels));
        painted_let_go(made);
        painted_let_go(right);
    }
    easel_expect_refusal(easel_open(screenshot(), "crop = 40 330 320 240\nkey = black"),
                         "all solid; try another background");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_photo_gives_its_drawing_and_nothing_else),
        cmocka_unit_test(a_piece_of_a_shadow_that_a_shape_cuts_off_is_paper),
        cmocka_unit_test(a_cloth_may_have_dots_or_large_checks_or_show_on_two_sides),
        cmocka_unit_test(a_sliver_of_desk_does_not_stay_with_a_band),
        cmocka_unit_test(a_printed_line_goes_though_a_stroke_runs_along_it),
        cmocka_unit_test(more_ink_finds_fainter_strokes_and_a_crop_leaves_some_out),
        cmocka_unit_test(a_photo_is_cropped_and_then_turned_clockwise),
        cmocka_unit_test(a_line_of_one_pixel_stays_joined_when_it_is_scaled_down),
        cmocka_unit_test(the_same_photo_gives_the_same_stage_everywhere_and_again_when_it_is_kept),
        cmocka_unit_test(transparent_and_exactly_keyed_pictures_are_taken_as_they_are),
        cmocka_unit_test(a_white_part_of_a_logo_outlasts_its_chequerboard),
        cmocka_unit_test(paper_of_any_size_gives_a_stage_or_a_cause),
        cmocka_unit_test(a_sheet_on_a_plain_desk_is_paper_in_white_or_warm_light_and_from_afar),
        cmocka_unit_test(a_card_on_a_plain_colour_and_pale_shapes_on_a_grainy_one_are_no_sheet),
        cmocka_unit_test(a_screenshot_gives_the_drawing_in_its_photo_or_its_scan),
        cmocka_unit_test(a_background_that_is_cropped_away_is_guessed_again_unless_it_was_chosen),
    };
    return cmocka_run_group_tests(tests, NULL, easel_put_away);
}
