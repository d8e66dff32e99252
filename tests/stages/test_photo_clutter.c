/* What a photo shows besides the drawing: ruling, cloths, bindings and the sheet's edges. */
#include "base/box.h"
#include "base/random.h"
#include "stages/paper.h"

TEST(a_ruled_pencil_line_is_drawn_but_a_sheets_edge_on_a_white_desk_is_not) {
    SDL_Surface *image = strokes();
    darken(image, (hl_box){30, 270, 340, 2}, 60);
    assert_int_equal(parts_found(image_copy_argb(image), ""), 4);
    darken(image, (hl_box){0, 272, 400, 28}, 8);
    assert_int_equal(parts_found(image, ""), 3);
}

TEST(the_holes_and_the_red_margin_of_a_ruled_sheet_are_not_drawn) {
    SDL_Surface *image = strokes();
    for (int y = 20; y < 300; y += 22) {
        darken(image, (hl_box){0, y, 400, 1}, 40);
    }
    easel_fill(image, (hl_box){40, 0, 1, 300}, 0xFFD06060);
    easel_fill(image, (hl_box){16, 70, 9, 9}, 0xFF403020);
    assert_int_equal(parts_found(image, ""), 3);
}

TEST(a_slanting_ruling_is_found_whatever_its_pitch) {
    for (int pitch = 12; pitch <= 18; pitch += 2) {
        SDL_Surface *image = strokes();
        for (int i = 0; i < image->w * image->h; i++) {
            hl_box pixel = {i % image->w, i / image->w, 1, 1};
            bool is_rule = (pixel.y + pixel.x / 7) % pitch == 0;
            image_row(image, pixel.y)[pixel.x] -= is_rule && pixel.x % 80 / 4 != 15 ? 0x302808 : 0;
        }
        assert_int_equal(parts_found(image, ""), 3);
    }
}

TEST(a_checked_cloth_goes_and_a_corner_of_its_colour_stays) {
    SDL_Surface *image = laid_on(0xE0D8D0, 0xD08078, 0xC03028);
    assert_int_equal(parts_found(image_copy_argb(image), "key = paper"), 3);
    easel_fill(image, (hl_box){326, 30, 34, 34}, 0xFFC03028);
    assert_true(keeps(image_copy_argb(image), (hl_point){342, 48}));
    assert_false(keeps(image, (hl_point){375, 55}));
}

TEST(large_checks_go_from_around_a_tilted_sheet_wherever_they_begin) {
    static const uint32_t COLORS[] = {0xFFE0D8D0, 0xFFD08078, 0xFFC03028};
    for (int side = 28; side <= 37; side += 9) {
        for (int shift = 0; shift < 2 * side; shift += side / 2) {
            SDL_Surface *image = paper(500, 375);
            easel_fill(image, (hl_box){200, 180, 100, 4}, 0xFF2040B0);
            for (int i = 0; i < image->w * image->h; i++) {
                const hl_point at = {i % image->w, i / image->w};
                const hl_point tilted = {at.x + at.y / 8, at.y - at.x / 8};
                if (!box_holds((hl_box){100, 30, 350, 250}, tilted)) {
                    image_row(image, at.y)[at.x] =
                        COLORS[(at.x + shift) / side % 2 + (at.y + shift) / side % 2];
                }
            }
            assert_int_equal(parts_found(image, "key = paper"), 1);
        }
    }
}

TEST(a_pattern_that_a_hand_has_drawn_around_the_page_is_no_cloth) {
    SDL_Surface *image = strokes();
    for (int i = 0; i < image->w * image->h; i++) {
        const hl_point at = {i % image->w, i / image->w};
        const hl_point swayed = {at.x + waver(at.y), at.y + waver(at.x)};
        if (!box_holds(SHEET, swayed) && (at.x + at.y) / 8 % 2) {
            image_row(image, at.y)[at.x] = 0xFFC03028;
        }
    }
    assert_true(keeps(image, (hl_point){204, 16}));
}

TEST(rings_are_a_binding_but_uneven_blades_are_grass) {
    for (uint64_t seed = 0; seed < 6; seed++) {
        const int sway = seed == 0 ? 0 : 2;
        uint64_t random = seed;
        SDL_Surface *image = on_desk();
        for (int y = 54; y < 250; y += 12) {
            const int top = y + random_between(&random, -sway, sway);
            const int tip = 338 + random_between(&random, -sway, sway);
            easel_fill(image, (hl_box){tip, top, 364 - tip, 2}, 0xFF303030);
        }
        assert_int_equal(parts_found(image, "key = paper"), seed == 0 ? 3 : 3 + 17);
    }
}

TEST(a_binding_may_be_short_and_coloured) {
    SDL_Surface *image = on_desk();
    for (int y = 110; y < 190; y += 12) {
        easel_fill(image, (hl_box){338, y, 26, 2}, 0xFFC03028);
    }
    assert_int_equal(parts_found(image, "key = paper"), 3);
}

TEST(dots_all_over_the_page_are_snow_unless_they_lie_in_exact_rows) {
    for (int sway = 0; sway <= 6; sway += 6) {
        SDL_Surface *image = paper(400, 300);
        uint64_t random = 1;
        for (int i = 0; i < 13 * 10; i++) {
            hl_box dot = {16 + i % 13 * 30, 10 + i / 13 * 30, 9, 9};
            dot.x += random_between(&random, -sway, sway);
            dot.y += random_between(&random, -sway, sway);
            darken(image, dot, 100);
        }
        darken(image, (hl_box){60, 28, 200, 2}, 30);
        assert_int_equal(parts_found(image, "") > 100, sway > 0);
    }
}

TEST(a_blot_is_a_magnet_only_if_it_goes_past_the_sheets_edge) {
    for (int top = SHEET.y - 8; top <= SHEET.y; top += 8) {
        SDL_Surface *image = strokes();
        darken(image, (hl_box){0, 0, 400, 300}, 10);
        darken(image, hl_box_grown(SHEET, 2), 50);
        darken(image, SHEET, -60);
        easel_fill(image, (hl_box){170, top, 20, 20}, 0xFFC03028);
        assert_int_equal(keeps(image, (hl_point){180, SHEET.y + 8}), top == SHEET.y);
    }
}

TEST(a_small_sheet_at_a_slant_on_a_white_desk_leaves_no_edge) {
    SDL_Surface *image = paper(800, 600);
    darken(image, (hl_box){0, 0, 800, 600}, 10);
    for (int y = 150; y < 450; y++) {
        const int spread = (y - 150) / 5;
        darken(image, (hl_box){200 - spread, y, 400 + 2 * spread, 1}, -10);
        darken(image, (hl_box){600 + spread, y, 3, 1}, 45);
    }
    darken(image, (hl_box){140, 450, 522, 3}, 45);
    easel_fill(image, (hl_box){390, 220, 6, 150}, 0xFF2030A0);
    assert_int_equal(parts_found(image, ""), 1);
}

TEST(what_lies_past_folds_on_every_side_stays) {
    SDL_Surface *image = paper(800, 600);
    darken(image, (hl_box){200, 150, 400, 300}, 8);
    for (int i = 1; i <= 3; i += 2) {
        darken(image, (hl_box){200 * i, 0, 2, 600}, 40);
        darken(image, (hl_box){0, 150 * i, 800, 2}, 40);
    }
    easel_fill(image, (hl_box){390, 220, 6, 150}, 0xFF2030A0);
    easel_fill(image, (hl_box){90, 220, 6, 150}, 0xFF2030A0);
    assert_true(keeps(image, (hl_point){92, 300}));
}

TEST(a_fold_goes_but_a_line_that_is_darker_shorter_or_drawn_freely_stays) {
    SDL_Surface *image = paper(800, 600);
    darken(image, (hl_box){0, 300, 800, 2}, 28);
    darken(image, (hl_box){400, 0, 2, 600}, 28);
    darken(image, (hl_box){30, 220, 740, 2}, 70);
    darken(image, (hl_box){60, 260, 300, 3}, 34);
    for (int x = 30; x < 770; x++) {
        darken(image, (hl_box){x, 380 + waver(x / 4), 1, 3}, 34);
    }
    SDL_Surface *drawing = photo_lift(image, USUAL_INK);
    assert_non_null(drawing);
    assert_int_equal(image_row(drawing, 300)[200], 0);
    assert_int_equal(image_row(drawing, 100)[400], 0);
    assert_int_not_equal(image_row(drawing, 220)[200], 0);
    assert_int_not_equal(image_row(drawing, 261)[200], 0);
    assert_int_not_equal(image_row(drawing, 381 + waver(50))[200], 0);
    SDL_FreeSurface(drawing);
    SDL_FreeSurface(image);
}

TEST(whoever_holds_the_sheet_up_is_not_drawn) {
    static const uint32_t SHIRTS[] = {0xFF284080, 0xFF5890D0, 0xFF409040};
    const hl_box sheet = {120, 110, 560, 400};
    for (size_t i = 0; i < SDL_arraysize(SHIRTS); i++) {
        SDL_Surface *image = paper(800, 600);
        for (int k = 0; k < image->w * image->h; k++) {
            const hl_point at = {k % image->w, k / image->w};
            const bool is_shirt = at.x >= 250 && at.x < 550 && at.y >= 50;
            if (!box_holds(sheet, at)) {
                image_row(image, at.y)[at.x] = is_shirt     ? SHIRTS[i]
                                               : at.y < 440 ? 0xFF787060
                                                            : 0xFF604830;
            }
        }
        easel_fill(image, (hl_box){80, 270, 76, 76}, 0xFFC89070);
        easel_fill(image, (hl_box){644, 270, 76, 76}, 0xFFC89070);
        easel_fill(image, (hl_box){300, 300, 200, 6}, 0xFFC03028);
        assert_int_equal(parts_found(image, "key = paper"), 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ruled_pencil_line_is_drawn_but_a_sheets_edge_on_a_white_desk_is_not),
        cmocka_unit_test(the_holes_and_the_red_margin_of_a_ruled_sheet_are_not_drawn),
        cmocka_unit_test(a_slanting_ruling_is_found_whatever_its_pitch),
        cmocka_unit_test(a_checked_cloth_goes_and_a_corner_of_its_colour_stays),
        cmocka_unit_test(large_checks_go_from_around_a_tilted_sheet_wherever_they_begin),
        cmocka_unit_test(a_pattern_that_a_hand_has_drawn_around_the_page_is_no_cloth),
        cmocka_unit_test(rings_are_a_binding_but_uneven_blades_are_grass),
        cmocka_unit_test(a_binding_may_be_short_and_coloured),
        cmocka_unit_test(dots_all_over_the_page_are_snow_unless_they_lie_in_exact_rows),
        cmocka_unit_test(a_blot_is_a_magnet_only_if_it_goes_past_the_sheets_edge),
        cmocka_unit_test(a_small_sheet_at_a_slant_on_a_white_desk_leaves_no_edge),
        cmocka_unit_test(what_lies_past_folds_on_every_side_stays),
        cmocka_unit_test(a_fold_goes_but_a_line_that_is_darker_shorter_or_drawn_freely_stays),
        cmocka_unit_test(whoever_holds_the_sheet_up_is_not_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, easel_put_away);
}
