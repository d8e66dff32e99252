/* No answer shows that a mask lacks its summary: overlap only takes several times as long. So this
 * looks inside. */
#include "collision/mask/layout.h"
#include "collision/support/expect.h"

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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_large_mask_is_summarised_after_inverting_and_as_an_overlap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
