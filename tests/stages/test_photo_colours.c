/* Crayon, chalk and coloured paper: what is coloured in stays, in its own colour. */
#include "base/box.h"
#include "base/random.h"
#include "stages/paper.h"

/* It frees the image. */
static int pixels_kept(SDL_Surface *image) {
    SDL_Surface *drawing = photo_lift(image, USUAL_INK);
    assert_non_null(drawing);
    int kept = 0;
    for (int i = 0; i < drawing->w * drawing->h; i++) {
        kept += image_row(drawing, i / drawing->w)[i % drawing->w] != 0;
    }
    SDL_FreeSurface(drawing);
    SDL_FreeSurface(image);
    return kept;
}

TEST(grass_up_to_the_edge_is_drawn_but_a_strip_of_desk_is_not) {
    static const uint32_t BANDS[] = {0xFF70B060, 0xFF805030, 0xFF404040};
    for (size_t i = 0; i < SDL_arraysize(BANDS); i++) {
        SDL_Surface *image = strokes();
        easel_fill(image, (hl_box){0, 266, 400, 34}, BANDS[i]);
        assert_int_equal(parts_found(image, ""), i == 0 ? 4 : 3);
    }
}

/* From side to side, in slanting strokes that are pressed harder in their middles. */
static void colour_in(SDL_Surface *image, int top, int height, uint32_t color, int pitch) {
    for (int i = 0; i < image->w * height; i++) {
        hl_point at = {i % image->w, top + i / image->w};
        bool is_pressed = (at.y + at.x / 12) % pitch < 2;
        image_row(image, at.y)[at.x] = color - (is_pressed ? 0x201810 : 0);
    }
}

TEST(the_strokes_that_colour_in_sky_and_grass_are_no_ruling) {
    for (int pitch = 5; pitch <= 9; pitch += 2) {
        SDL_Surface *image = paper(400, 300);
        colour_in(image, 0, 50, 0xFF70A0D0, pitch);
        colour_in(image, 250, 50, 0xFF70B060, pitch);
        assert_in_range(pixels_kept(image), 400 * 98, 400 * 104);
    }
}

TEST(a_dark_band_is_drawn_if_its_edge_wavers_or_it_ends_with_the_sheet) {
    static const uint32_t BANDS[] = {0xFFC03028, 0xFF805030, 0xFF202020};
    for (size_t i = 0; i < SDL_arraysize(BANDS); i++) {
        SDL_Surface *wavering = strokes();
        for (int x = 0; x < wavering->w; x++) {
            easel_fill(wavering, (hl_box){x, 262 + waver(x), 1, 50}, BANDS[i]);
        }
        assert_true(keeps(wavering, (hl_point){200, 285}));
        for (int width = SHEET.w / 2; width <= SHEET.w; width *= 2) {
            SDL_Surface *straight = on_desk();
            easel_fill(straight, (hl_box){SHEET.x, 250, width, 28}, BANDS[i]);
            assert_int_equal(keeps(straight, (hl_point){100, 268}), width == SHEET.w);
        }
    }
}

/* In level strokes, with a bare streak here and there. */
static void streak_in(SDL_Surface *image, hl_box band, uint32_t color) {
    for (int i = 0; i < band.w * band.h; i++) {
        const hl_point at = {band.x + i % band.w, band.y + i / band.w};
        if (at.y != band.y + band.h / 2 || at.x / 70 % 2 == 0) {
            image_row(image, at.y)[at.x] = color;
        }
    }
}

TEST(a_thin_sky_and_dark_grass_stay_whole_on_a_desk_or_in_a_close_crop) {
    for (int is_cropped = 0; is_cropped < 2; is_cropped++) {
        const hl_box sheet = is_cropped ? (hl_box){0, 0, 400, 300} : SHEET;
        const hl_box sky = {sheet.x, sheet.y, sheet.w, 18};
        const hl_box grass = {sheet.x, sheet.y + sheet.h - 20, sheet.w, 20};
        SDL_Surface *image = is_cropped ? strokes() : laid_on(0x704820, 0x704820, 0x704820);
        streak_in(image, sky, 0xFF5888B0);
        streak_in(image, grass, 0xFF308028);
        SDL_Surface *drawing = photo_lift(image, USUAL_INK);
        for (int x = sheet.x + 10; x < sheet.x + sheet.w; x += 20) {
            assert_int_not_equal(image_row(drawing, sky.y + 3)[x], 0);
            assert_int_not_equal(image_row(drawing, grass.y + 12)[x], 0);
        }
        SDL_FreeSurface(drawing);
        SDL_FreeSurface(image);
    }
}

/* From side to side and back, a little lower each time. Returns a place on it. */
static hl_point scribble_in(SDL_Surface *image, hl_box band, uint32_t color) {
    enum { PITCH = 5, WIDTH = 5 };
    for (int i = 0; i < band.w * (band.h / PITCH - 1); i++) {
        const int x = i / band.w % 2 ? band.w - 1 - i % band.w : i % band.w;
        easel_fill(image, (hl_box){band.x + x, band.y + i * PITCH / band.w, 1, WIDTH}, color);
    }
    return (hl_point){band.x + band.w / 2, band.y + 6 * PITCH + WIDTH};
}

TEST(a_scribbled_sky_and_lawn_are_neither_ruling_nor_cloth) {
    /* Pale crayon in lamplight leaves little between the two. */
    static const uint32_t SKIES[] = {0xFF5888B0, 0xFF7890A0};
    static const uint32_t LAWNS[] = {0xFF308028, 0xFF709478};
    for (int tried = 0; tried < 3; tried++) {
        const int desk = tried % 2 * 60;
        const hl_box sheet = hl_box_grown((hl_box){0, 0, 1000, 750}, -desk);
        SDL_Surface *image = paper(1000, 750);
        for (int i = 0; i < image->w * image->h; i++) {
            if (!box_holds(sheet, (hl_point){i % image->w, i / image->w})) {
                image_row(image, i / image->w)[i % image->w] = 0xFF704820;
            }
        }
        const hl_point sky =
            scribble_in(image, (hl_box){desk, desk, sheet.w, 90}, SKIES[tried / 2]);
        const hl_point lawn =
            scribble_in(image, (hl_box){desk, 660 - desk, sheet.w, 90}, LAWNS[tried / 2]);
        assert_true(keeps(image_copy_argb(image), sky));
        assert_true(keeps(image, lawn));
    }
}

TEST(a_shape_that_is_scribbled_in_a_pale_colour_keeps_its_middle) {
    static const uint32_t PASTELS[] = {0xFFCCBC58, 0xFF98ACB0, 0xFFCC9898};
    for (size_t i = 0; i < SDL_arraysize(PASTELS); i++) {
        SDL_Surface *image = paper(1000, 750);
        darken(image, (hl_box){100, 100, 6, 500}, 150);
        /* The strokes part towards their ends, so the shape has no sharp edge there. */
        for (int k = 0; k < 260 * 110; k++) {
            const hl_point at = {k % 260, k / 260};
            if (at.y % 8 * 12 + 34 >= SDL_abs(at.x - 130)) {
                image_row(image, 300 + at.y)[300 + at.x] = PASTELS[i];
            }
        }
        assert_true(keeps(image, (hl_point){430, 355}));
    }
}

TEST(a_dense_black_scribble_is_no_heap_of_shadows) {
    for (uint64_t seed = 0; seed < 3; seed++) {
        SDL_Surface *image = paper(1000, 750);
        uint64_t random = seed;
        darken(image, (hl_box){100, 100, 6, 500}, 150);
        easel_fill(image, (hl_box){300, 300, 160, 160}, 0xFF282828);
        for (int i = 0; i < 60; i++) {
            const hl_box gap = {random_between(&random, 300, 420),
                                random_between(&random, 300, 460), 40, 1 + i % 3};
            easel_fill(image, gap, 0xFFC8C0B0);
        }
        easel_fill(image, (hl_box){376, 376, 8, 8}, 0xFF282828);
        assert_true(keeps(image, (hl_point){380, 380}));
    }
}

TEST(a_blue_or_green_stroke_along_the_edge_of_the_sheet_stays) {
    SDL_Surface *image = laid_on(0x704820, 0x704820, 0x704820);
    easel_fill(image, (hl_box){60, SHEET.y + 8, 280, 3}, 0xFF5888B0);
    easel_fill(image, (hl_box){60, SHEET.y + SHEET.h - 11, 280, 3}, 0xFF308028);
    assert_int_equal(parts_found(image, "key = paper"), 3 + 2);
}

/* Two hands hold the sheet, and so part the wall. */
TEST(the_lightest_part_of_a_blue_wall_is_no_sky) {
    for (uint32_t blue = 0xFF445480; blue < 0xFF600000; blue += 0x030303) {
        SDL_Surface *image = strokes();
        for (int i = 0; i < image->w * image->h; i++) {
            const hl_point at = {i % image->w, i / image->w};
            if (!box_holds(SHEET, at)) {
                image_row(image, at.y)[at.x] = blue - 0x010101 * (uint32_t)(at.x / 16);
            }
        }
        easel_fill(image, (hl_box){0, 120, 50, 30}, 0xFFC08060);
        easel_fill(image, (hl_box){350, 120, 50, 30}, 0xFFC08060);
        assert_false(keeps(image, (hl_point){20, 60}));
    }
}

TEST(a_zigzag_of_grass_that_runs_out_of_the_photo_is_no_cloth) {
    SDL_Surface *image = strokes();
    easel_fill(image, (hl_box){0, 0, 400, 24}, 0xFF704820);
    easel_fill(image, (hl_box){376, 0, 24, 300}, 0xFF704820);
    easel_fill(image, (hl_box){0, 276, 400, 24}, 0xFF704820);
    for (int i = 0; i < 366 * 3; i++) {
        easel_fill(image, (hl_box){i / 3, 254 + SDL_abs(i % 36 - 18), 2, 2}, 0xFF308028);
    }
    assert_true(keeps(image, (hl_point){186, 254}));
}

TEST(chalk_keeps_its_colour) {
    SDL_Surface *image = paper(400, 300);
    darken(image, (hl_box){0, 0, 400, 300}, 120);
    easel_fill(image, (hl_box){80, 150, 240, 8}, 0xFFF0E060);
    SDL_Surface *drawing = photo_lift(image, USUAL_INK);
    assert_int_equal(image_row(drawing, 154)[200], 0xFFF0E060);
    SDL_FreeSurface(drawing);
    SDL_FreeSurface(image);
}

static void expect_colour(const SDL_Surface *drawing, hl_point at, uint32_t color) {
    const uint32_t found = image_row(drawing, at.y)[at.x];
    if (!found || color_distance(found, color) > 24) {
        fail_msg("%d, %d is %08X, and not like %06X", at.x, at.y, found, color);
    }
}

TEST(white_and_yellow_on_pink_paper_are_ink_and_the_paper_between_them_is_not) {
    SDL_Surface *image = easel_picture(400, 300, 0xFFF078A0);
    for (int i = 0; i < 6; i++) {
        easel_fill(image, (hl_box){100 + 12 * i, 80, 4, 140}, i < 3 ? 0xFFFFFFFF : 0xFFF0E030);
    }
    easel_fill(image, (hl_box){240, 120, 60, 60}, 0xFFFFFFFF);
    SDL_Surface *drawing = photo_lift(image, USUAL_INK);
    assert_int_equal(count_parts(drawing), 7);
    expect_colour(drawing, (hl_point){113, 150}, 0xFFFFFF);
    expect_colour(drawing, (hl_point){149, 150}, 0xFFEE33);
    expect_colour(drawing, (hl_point){270, 150}, 0xFFFFFF);
    SDL_FreeSurface(drawing);
    SDL_FreeSurface(image);
}

TEST(pink_paper_is_not_taken_for_a_pink_lamp) {
    SDL_Surface *image = easel_picture(400, 300, 0xFFF0A0A8);
    easel_fill(image, (hl_box){150, 120, 90, 60}, 0xFFF08020);
    SDL_Surface *drawing = photo_lift(image, USUAL_INK);
    expect_colour(drawing, (hl_point){195, 150}, 0xFF8822);
    SDL_FreeSurface(drawing);
    SDL_FreeSurface(image);
}

TEST(what_is_drawn_on_sky_and_grass_stays_in_its_own_colours) {
    SDL_Surface *image = on_desk();
    easel_fill(image, SHEET, 0xFFF0F0F0);
    easel_fill(image, (hl_box){45, 35, 310, 150}, 0xFF88C0F0);
    easel_fill(image, (hl_box){45, 189, 310, 76}, 0xFF58C858);
    easel_fill(image, (hl_box){250, 80, 20, 2}, 0xFFF0F0F0);
    for (int x = 100; x <= 120; x += 10) {
        easel_fill(image, (hl_box){x, 110, 4, 120}, 0xFFD03030);
    }
    SDL_Surface *drawing = photo_lift(image, USUAL_INK);
    assert_int_equal(count_parts(drawing), 1);
    assert_int_equal(image_row(drawing, 140)[107], 0);
    expect_colour(drawing, (hl_point){111, 140}, 0xDD3333);
    expect_colour(drawing, (hl_point){111, 210}, 0xDD3333);
    expect_colour(drawing, (hl_point){250, 230}, 0x5DD45D);
    SDL_FreeSurface(drawing);
    SDL_FreeSurface(image);
    expect_right(SHOT_SKY, 4, 720);
}

static uint32_t whitened(uint32_t color, int percent) {
    uint32_t mixed = OPAQUE;
    for (int shift = 0; shift < 24; shift += 8) {
        const uint32_t level = color >> shift & 255;
        mixed |= (level + (255 - level) * (uint32_t)percent / 100) << shift;
    }
    return mixed;
}

/* Slits that taper away between them lead from the paper into the paint by easy steps. */
TEST(colours_that_lie_side_by_side_are_even) {
    static const uint32_t BANDS[] = {0xE06868, 0xF8A858, 0xF8E868, 0x68C868, 0x68A0E0, 0xB078C8};
    SDL_Surface *image = easel_picture(800, 600, 0xFFFFFFFF);
    for (int i = 0; i < image->w * image->h; i++) {
        const hl_point at = {i % image->w, i / image->w};
        const int in = 320 - int_sqrt((at.x - 400) * (at.x - 400) + (at.y - 460) * (at.y - 460));
        const int slit = in % 26 < 5 ? int_clamp(SDL_abs(at.x - 400) / 2 - 10, 0, 100) : 0;
        if (at.y < 460 && in >= 0 && in < 6 * 26) {
            image_row(image, at.y)[at.x] = whitened(BANDS[in / 26], slit);
        }
    }
    SDL_Surface *drawing = photo_lift(image, USUAL_INK);
    for (int i = 0; i < 6 * 300; i++) {
        const int radius = 307 - i / 300 * 26;
        const int x = i % 300 - 150;
        expect_colour(drawing, (hl_point){400 + x, 460 - int_sqrt(radius * radius - x * x)},
                      BANDS[i / 300]);
    }
    SDL_FreeSurface(drawing);
    SDL_FreeSurface(image);
}

/* Wax misses the hollows of the paper, and leaves uneven streaks. Returns the pixels covered. */
static int crayon_in(SDL_Surface *image, hl_box area, uint32_t color) {
    uint64_t random = 5;
    int covered = 0;
    for (int y = area.y; y < area.y + area.h; y += 2) {
        for (int x = area.x; x < area.x + area.w; x += 2) {
            uint64_t stroke = (uint64_t)(x + y / 3) / 4;
            if (random_between(&random, 0, 9) > 2 && random_between(&stroke, 0, 9) > 0) {
                easel_fill(image, (hl_box){x, y, 2, 2}, color);
                covered += 4;
            }
        }
    }
    return covered;
}

TEST(the_specks_of_a_crayon_sky_are_no_ruling_even_beside_a_fold) {
    SDL_Surface *image = paper(1000, 750);
    darken(image, (hl_box){0, 375, 1000, 2}, 28);
    const int covered = crayon_in(image, (hl_box){0, 0, 1000, 110}, 0xFF5080B8) +
                        crayon_in(image, (hl_box){0, 660, 1000, 90}, 0xFF409040);
    assert_in_range(pixels_kept(image), covered, 1000 * 206);
}

/* The streak parts it into a stroke and a filled shape, with the thinnest of edges between them. */
TEST(paper_does_not_leak_into_a_dull_trunk_through_a_corner_of_its_edge) {
    static const int WIDTHS[] = {34, 35, 37, 38};
    for (size_t i = 0; i < SDL_arraysize(WIDTHS); i++) {
        SDL_Surface *image = paper(1000, 750);
        for (int y = 0; y < 200; y++) {
            const hl_box row = {500 + y / 20, 300 + y, WIDTHS[i], 1};
            easel_fill(image, row, 0xFF988068);
            if (y / 4 + 2 < row.w) {
                easel_fill(image, (hl_box){row.x + row.w - 2 - y / 4, row.y, 2, 1}, 0xFFC0B8A8);
            }
        }
        darken(image, (hl_box){100, 100, 6, 500}, 150);
        assert_true(keeps(image, (hl_point){510 + WIDTHS[i] / 2, 485}));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(grass_up_to_the_edge_is_drawn_but_a_strip_of_desk_is_not),
        cmocka_unit_test(the_strokes_that_colour_in_sky_and_grass_are_no_ruling),
        cmocka_unit_test(a_dark_band_is_drawn_if_its_edge_wavers_or_it_ends_with_the_sheet),
        cmocka_unit_test(a_thin_sky_and_dark_grass_stay_whole_on_a_desk_or_in_a_close_crop),
        cmocka_unit_test(a_scribbled_sky_and_lawn_are_neither_ruling_nor_cloth),
        cmocka_unit_test(a_shape_that_is_scribbled_in_a_pale_colour_keeps_its_middle),
        cmocka_unit_test(a_dense_black_scribble_is_no_heap_of_shadows),
        cmocka_unit_test(a_blue_or_green_stroke_along_the_edge_of_the_sheet_stays),
        cmocka_unit_test(the_lightest_part_of_a_blue_wall_is_no_sky),
        cmocka_unit_test(a_zigzag_of_grass_that_runs_out_of_the_photo_is_no_cloth),
        cmocka_unit_test(chalk_keeps_its_colour),
        cmocka_unit_test(white_and_yellow_on_pink_paper_are_ink_and_the_paper_between_them_is_not),
        cmocka_unit_test(pink_paper_is_not_taken_for_a_pink_lamp),
        cmocka_unit_test(what_is_drawn_on_sky_and_grass_stays_in_its_own_colours),
        cmocka_unit_test(colours_that_lie_side_by_side_are_even),
        cmocka_unit_test(the_specks_of_a_crayon_sky_are_no_ruling_even_beside_a_fold),
        cmocka_unit_test(paper_does_not_leak_into_a_dull_trunk_through_a_corner_of_its_edge),
    };
    return cmocka_run_group_tests(tests, NULL, easel_put_away);
}
