/* No answer shows that a mask lacks its summary: overlap only takes several times as long. So this
 * looks inside. */
#include "collision/mask/summary.h"
#include "collision/support/expect.h"
#include "collision/support/specimen.h"

TEST(a_large_mask_is_summarised_after_inverting_and_as_an_overlap) {
    hl_mask *disc = hl_mask_from_circle(300);
    const int64_t count = hl_mask_count(disc);
    hl_mask *overlap = hl_overlap_mask(disc, AT(0, 0), disc, AT(5, 3));
    assert_true(overlap->traits & TRAIT_SUMMARISED);
    assert_int_equal(hl_mask_count(overlap), hl_overlap_area(disc, AT(0, 0), disc, AT(5, 3)));
    assert_true(hl_mask_set(disc, 300, 300, false) && hl_mask_invert(disc));
    assert_true(disc->traits & TRAIT_SUMMARISED);
    assert_int_equal(hl_mask_count(disc), 601 * 601 + 1 - count);
    hl_mask_destroy(overlap);
    hl_mask_destroy(disc);
}

/* A crop is summarised from its words. */
static void expect_summary_of_words(const hl_mask *mask) {
    hl_mask *fresh = hl_mask_crop(mask, layout_image(mask));
    assert_true(boxes_equal(mask->frame, fresh->frame));
    assert_int_equal(mask->count, fresh->count);
    assert_int_equal(mask->unsummarised, fresh->unsummarised);
    assert_int_equal(mask->traits, fresh->traits);
    if (mask->count > 0) {
        const int16_t *end = edges_of(summary_rows(mask, 0), EDGES);
        assert_memory_equal(mask->lower_bands, fresh->lower_bands,
                            (size_t)(end - mask->lower_bands) * sizeof *end);
    }
    hl_mask_destroy(fresh);
}

TEST(inverting_and_filling_derive_the_summary_that_the_words_have) {
    random_stream random = {1};
    for (int i = 0; i < 600; i++) {
        mask_specimen made = i % 2 ? specimen_worn(&random, 70) : specimen_random(&random, 300);
        for (int times = 0; times < 2; times++) {
            assert_true(hl_mask_invert(made.mask));
            expect_summary_of_words(made.mask);
        }
        assert_true(hl_mask_fill(made.mask, layout_image(made.mask), true));
        expect_summary_of_words(made.mask);
        specimen_destroy(&made);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_large_mask_is_summarised_after_inverting_and_as_an_overlap),
        cmocka_unit_test(inverting_and_filling_derive_the_summary_that_the_words_have),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
