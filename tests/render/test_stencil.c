#include "base/random.h"
#include "render/figures/stencil_walk.h"
#include "support/test.h"

static hl_mask *random_blocks(uint64_t *random, int w, int h) {
    hl_mask *mask = hl_mask_create(w, h);
    for (int i = 0; i < 12; i++) {
        int x = random_between(random, -10, w);
        int y = random_between(random, -5, h);
        int width = random_between(random, 1, w);
        hl_mask_fill(mask, (hl_box){x, y, width, random_between(random, 1, h)}, i % 3 != 2);
    }
    return mask;
}

static bool is_rim(const hl_mask *mask, int x, int y) {
    return hl_mask_get(mask, x, y) &&
           !(hl_mask_get(mask, x - 1, y) && hl_mask_get(mask, x + 1, y) &&
             hl_mask_get(mask, x, y - 1) && hl_mask_get(mask, x, y + 1));
}

/* Returns how many of its pixels are on the rim. */
static int check_row(const stencil *taken, const hl_mask *mask, int y) {
    bool solid[FRAME_WIDTH] = {0};
    bool rim[FRAME_WIDTH] = {0};
    int count = 0;
    for (solid_run run = {0}; stencil_next_run(taken, &taken->solid, y, &run);) {
        SDL_memset(solid + run.first, true, (size_t)(run.end - run.first));
    }
    for (column_walk at = {0}; stencil_next_column(taken, &taken->rim, y, &at);) {
        rim[at.x] = true;
        count++;
    }
    for (int x = 0; x < FRAME_WIDTH; x++) {
        hl_point pixel = {taken->corner.x + x, taken->corner.y + y};
        assert_int_equal(solid[x], x < taken->seen.w && hl_mask_get(mask, pixel.x, pixel.y));
        assert_int_equal(rim[x], x < taken->seen.w && is_rim(mask, pixel.x, pixel.y));
    }
    return count;
}

/* The frame's edge makes no rim, and neither does the end of a word. */
static void it_has_the_solid_pixels_and_the_rim_of_any_mask(void **state) {
    static stencil taken;
    uint64_t random = 1;
    int rim_pixels = 0;
    (void)state;
    for (int w = 1; w < 2 * FRAME_WIDTH; w += 1 + w / 64) {
        hl_mask *mask = random_blocks(&random, w, 12);
        hl_point at = {random_between(&random, -w / 2, 40), 0};
        at.y = random_between(&random, -14, 4);
        stencil_take(&taken, mask, at, (hl_box){0, 0, FRAME_WIDTH, 10});
        for (int y = 0; y < taken.seen.h; y++) {
            rim_pixels += check_row(&taken, mask, y);
        }
        hl_mask_destroy(mask);
    }
    assert_true(rim_pixels > 10000);
}

static void check_under(const stencil *taken, const hl_mask *mask, hl_point at,
                        const hl_mask *over) {
    for (int y = taken->seen.y; y < taken->seen.y + taken->seen.h; y++) {
        for (int x = taken->seen.x; x < taken->seen.x + taken->seen.w; x++) {
            const hl_point in = {x - taken->seen.x, y - taken->seen.y};
            const bool is_beside_inside = stencil_has(&taken->inside, in.x - 1, in.y) ||
                                          stencil_has(&taken->inside, in.x + 1, in.y) ||
                                          stencil_has(&taken->inside, in.x, in.y - 1) ||
                                          stencil_has(&taken->inside, in.x, in.y + 1);
            const bool rim = is_rim(mask, x - at.x, y - at.y);
            const bool solid = stencil_has(&taken->solid, in.x, in.y);
            assert_int_equal(stencil_has(&taken->inside, in.x, in.y), solid && !rim);
            if (solid || is_beside_inside) {
                assert_int_equal(stencil_has(&taken->rim, in.x, in.y), rim);
            }
            assert_int_equal(solid,
                             hl_mask_get(mask, x - at.x, y - at.y) && !hl_mask_get(over, x, y));
        }
    }
}

static void under_a_cover_it_keeps_what_no_earlier_one_had(void **state) {
    static stencil taken;
    static stencil_bits cover;
    const hl_box clip = {0, 0, FRAME_WIDTH, 10};
    uint64_t random = 2;
    int64_t hidden = 0;
    (void)state;
    for (int w = 1; w < 2 * FRAME_WIDTH; w += 1 + w / 16) {
        hl_mask *over = hl_mask_create(clip.w, clip.h);
        SDL_zero(cover);
        for (int i = 0; i < 8; i++) {
            hl_mask *mask = random_blocks(&random, w, 6);
            hl_point at = {random_between(&random, -w, FRAME_WIDTH), i - 2};
            stencil_take(&taken, mask, at, clip);
            stencil_slide_under(&taken, &cover);
            check_under(&taken, mask, at, over);
            hidden += hl_overlap_area(over, (hl_point){0, 0}, mask, at);
            hl_mask_draw(over, (hl_point){0, 0}, mask, at);
            hl_mask_destroy(mask);
        }
        hl_mask_destroy(over);
    }
    assert_true(hidden > 1000);
}

static void a_dotted_rim_leaves_out_every_other_pixel_and_a_second_mask(void **state) {
    static stencil taken;
    uint64_t random = 3;
    int dots = 0;
    (void)state;
    for (int w = 1; w < FRAME_WIDTH; w += 1 + w / 8) {
        hl_mask *mask = random_blocks(&random, w, 12);
        hl_mask *except = random_blocks(&random, w, 6);
        stencil_take(&taken, mask, (hl_point){-w / 3, w % 3 - 1}, (hl_box){0, 0, FRAME_WIDTH, 10});
        stencil_dot_rim(&taken, except);
        for (int i = 0; i < taken.seen.w * taken.seen.h; i++) {
            const hl_point in = {i % taken.seen.w, i / taken.seen.w};
            const hl_point pixel = stencil_in_mask(&taken, in.x, in.y);
            const bool is_dot = is_rim(mask, pixel.x, pixel.y) && (pixel.x + pixel.y) % 2 == 0 &&
                                !hl_mask_get(except, pixel.x, pixel.y);
            assert_int_equal(stencil_has(&taken.rim, in.x, in.y), is_dot);
            dots += is_dot;
        }
        hl_mask_destroy(except);
        hl_mask_destroy(mask);
    }
    assert_true(dots > 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_has_the_solid_pixels_and_the_rim_of_any_mask),
        cmocka_unit_test(under_a_cover_it_keeps_what_no_earlier_one_had),
        cmocka_unit_test(a_dotted_rim_leaves_out_every_other_pixel_and_a_second_mask),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
