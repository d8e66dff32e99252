/* Drawings that are lifted off their paper. The benchmark measures many more. */
#include "base/box.h"
#include "base/random.h"
#include "stages/camera.h"
#include "stages/easel.h"

static void expect_right(shot_kind kind, int seed, int long_side) {
    shot taken = camera_shoot(kind, (uint64_t)seed, long_side);
    shot_result result = camera_judge(&taken);
    camera_discard(&taken);
    if (!shot_is_right(result)) {
        fail_msg("%s %d: %.1f%% of the ink is kept, and %.2f%% of the paper", SHOT_NAMES[kind],
                 seed, result.ink_kept, result.paper_left);
    }
}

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

/* Grainy, and darker towards the right. */
static SDL_Surface *paper(int width, int height) {
    SDL_Surface *image = image_create(width, height);
    uint64_t random = 1;
    for (int i = 0; i < width * height; i++) {
        uint32_t shade = (uint32_t)(i % width * 70 / width + random_between(&random, 0, 6));
        image_row(image, i / width)[i % width] = 0xFFE8E0D0U - shade * 0x010101;
    }
    return image;
}

static void darken(SDL_Surface *image, hl_box area, int levels) {
    for (int i = 0; i < area.w * area.h; i++) {
        image_row(image, area.y + i / area.w)[area.x + i % area.w] -= (uint32_t)levels * 0x010101;
    }
}

/* Four strokes, each fainter than the last. */
static SDL_Surface *strokes(void) {
    static const int DEPTHS[] = {150, 70, 36, 12};
    SDL_Surface *image = paper(400, 300);
    for (int i = 0; i < 4; i++) {
        darken(image, (hl_box){60 + 80 * i, 50, 4, 200}, DEPTHS[i]);
    }
    return image;
}

static int count_parts(const SDL_Surface *image) {
    hl_mask *solid = hl_mask_from_pixels(image->pixels, image->w, image->h, image->pitch,
                                         (hl_pixel_rule){.alpha_bits = OPAQUE, .alpha_min = 1});
    int count = hl_mask_parts(solid, HL_CONNECT_4, NULL, 0);
    hl_mask_destroy(solid);
    return count;
}

/* It frees the image. */
static int parts_found(SDL_Surface *image, const char *lines) {
    stage_notes notes;
    stage_text text = easel_text(lines, &notes);
    subject found = subject_find(image, &text);
    int count = count_parts(found.image);
    SDL_FreeSurface(found.image);
    SDL_FreeSurface(image);
    return count;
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

TEST(grass_up_to_the_edge_is_drawn_but_a_strip_of_desk_is_not) {
    static const uint32_t BANDS[] = {0xFF70B060, 0xFF805030, 0xFF404040};
    for (size_t i = 0; i < SDL_arraysize(BANDS); i++) {
        SDL_Surface *image = strokes();
        easel_fill(image, (hl_box){0, 266, 400, 34}, BANDS[i]);
        assert_int_equal(parts_found(image, ""), i == 0 ? 4 : 3);
    }
}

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
        SDL_Surface *drawing = photo_lift(image, USUAL_INK);
        assert_non_null(drawing);
        int kept = 0;
        for (int i = 0; i < drawing->w * drawing->h; i++) {
            kept += image_row(drawing, i / drawing->w)[i % drawing->w] != 0;
        }
        assert_in_range(kept, 400 * 98, 400 * 104);
        SDL_FreeSurface(drawing);
        SDL_FreeSurface(image);
    }
}

/* Whether the drawing has that pixel. It frees the image. */
static bool keeps(SDL_Surface *image, hl_point at) {
    SDL_Surface *drawing = photo_lift(image, USUAL_INK);
    assert_non_null(drawing);
    bool is_kept = image_row(drawing, at.y)[at.x] != 0;
    SDL_FreeSurface(drawing);
    SDL_FreeSurface(image);
    return is_kept;
}

static const hl_box SHEET = {40, 30, 320, 240};

/* The strokes, on a SHEET that lies on checks of those three colours. */
static SDL_Surface *laid_on(uint32_t ground, uint32_t stripe, uint32_t crossing) {
    const uint32_t colors[] = {ground, stripe, crossing};
    SDL_Surface *image = strokes();
    for (int i = 0; i < image->w * image->h; i++) {
        const hl_point at = {i % image->w, i / image->w};
        if (!box_holds(SHEET, at)) {
            image_row(image, at.y)[at.x] = OPAQUE | colors[at.x / 10 % 2 + at.y / 10 % 2];
        }
    }
    return image;
}

static SDL_Surface *on_desk(void) {
    return laid_on(0x506070, 0x506070, 0x506070);
}

/* From -6 to 6 and back. */
static int waver(int along) {
    return SDL_abs(along / 3 % 24 - 12) - 6;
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
        cmocka_unit_test(grass_up_to_the_edge_is_drawn_but_a_strip_of_desk_is_not),
        cmocka_unit_test(a_ruled_pencil_line_is_drawn_but_a_sheets_edge_on_a_white_desk_is_not),
        cmocka_unit_test(the_holes_and_the_red_margin_of_a_ruled_sheet_are_not_drawn),
        cmocka_unit_test(a_slanting_ruling_is_found_whatever_its_pitch),
        cmocka_unit_test(a_line_of_one_pixel_stays_joined_when_it_is_scaled_down),
        cmocka_unit_test(the_same_photo_gives_the_same_stage_everywhere_and_again_when_it_is_kept),
        cmocka_unit_test(transparent_and_exactly_keyed_pictures_are_taken_as_they_are),
        cmocka_unit_test(a_white_part_of_a_logo_outlasts_its_chequerboard),
        cmocka_unit_test(paper_of_any_size_gives_a_stage_or_a_cause),
        cmocka_unit_test(the_strokes_that_colour_in_sky_and_grass_are_no_ruling),
        cmocka_unit_test(a_dark_band_is_drawn_if_its_edge_wavers_or_it_ends_with_the_sheet),
        cmocka_unit_test(a_thin_sky_and_dark_grass_stay_whole_on_a_desk_or_in_a_close_crop),
        cmocka_unit_test(a_scribbled_sky_and_lawn_are_neither_ruling_nor_cloth),
        cmocka_unit_test(a_shape_that_is_scribbled_in_a_pale_colour_keeps_its_middle),
        cmocka_unit_test(a_dense_black_scribble_is_no_heap_of_shadows),
        cmocka_unit_test(a_blue_or_green_stroke_along_the_edge_of_the_sheet_stays),
        cmocka_unit_test(the_lightest_part_of_a_blue_wall_is_no_sky),
        cmocka_unit_test(a_zigzag_of_grass_that_runs_out_of_the_photo_is_no_cloth),
        cmocka_unit_test(a_checked_cloth_goes_and_a_corner_of_its_colour_stays),
        cmocka_unit_test(large_checks_go_from_around_a_tilted_sheet_wherever_they_begin),
        cmocka_unit_test(a_pattern_that_a_hand_has_drawn_around_the_page_is_no_cloth),
        cmocka_unit_test(rings_are_a_binding_but_uneven_blades_are_grass),
        cmocka_unit_test(a_binding_may_be_short_and_coloured),
        cmocka_unit_test(dots_all_over_the_page_are_snow_unless_they_lie_in_exact_rows),
        cmocka_unit_test(chalk_keeps_its_colour),
        cmocka_unit_test(white_and_yellow_on_pink_paper_are_ink_and_the_paper_between_them_is_not),
        cmocka_unit_test(pink_paper_is_not_taken_for_a_pink_lamp),
        cmocka_unit_test(what_is_drawn_on_sky_and_grass_stays_in_its_own_colours),
        cmocka_unit_test(colours_that_lie_side_by_side_are_even),
        cmocka_unit_test(a_blot_is_a_magnet_only_if_it_goes_past_the_sheets_edge),
        cmocka_unit_test(a_small_sheet_at_a_slant_on_a_white_desk_leaves_no_edge),
        cmocka_unit_test(what_lies_past_folds_on_every_side_stays),
        cmocka_unit_test(a_sheet_on_a_plain_desk_is_paper_in_white_or_warm_light_and_from_afar),
        cmocka_unit_test(a_card_on_a_plain_colour_and_pale_shapes_on_a_grainy_one_are_no_sheet),
        cmocka_unit_test(a_screenshot_gives_the_drawing_in_its_photo_or_its_scan),
        cmocka_unit_test(a_background_that_is_cropped_away_is_guessed_again_unless_it_was_chosen),
    };
    return cmocka_run_group_tests(tests, NULL, easel_put_away);
}
