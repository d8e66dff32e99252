/* A pair table against the oracle. */
#include "collision/support/expect.h"
#include "collision/support/oracle.h"
#include "collision/support/trial.h"

#include <limits.h>

static void check_table(random_stream *random) {
    mask_specimen a = specimen_worn(random, 12);
    mask_specimen b = specimen_worn(random, 70);
    hl_pair_table *table = hl_pair_table_create(a.mask, b.mask);
    assert_non_null(table);
    for (int i = 0; i < 400; i++) {
        const hl_point at = random_point(random, INT_MIN / 2, INT_MAX / 2);
        const hl_point offset = random_offset(random, a.mask, b.mask, i % 2 ? 2 : 200);
        const hl_point b_at = {at.x + offset.x, at.y + offset.y};
        assert_int_equal(hl_pair_table_overlaps(table, at, b_at),
                         oracle_area(&a.grid, at, &b.grid, b_at, NULL) > 0);
    }
    assert_false(hl_pair_table_overlaps(table, AT(INT_MIN, 0), AT(INT_MAX, 0)));
    assert_false(hl_pair_table_overlaps(table, AT(0, INT_MAX), AT(0, INT_MIN)));
    hl_pair_table_destroy(table);
    specimen_destroy(&b);
    specimen_destroy(&a);
}

TEST(a_table_has_the_oracles_answers) {
    trial_each_kernel(60, check_table);
}

TEST(a_table_has_a_limit_but_its_masks_may_lie_anywhere) {
    hl_mask *dot = mask_of("1");
    hl_mask *bar = mask_full(HL_MAX_PAIR_SIDE - 1, 1);
    assert_true(hl_mask_refit(dot, (hl_box){HL_MAX_REACH, 0, 1, 1}));
    hl_pair_table *table = hl_pair_table_create(dot, bar);
    assert_true(hl_pair_table_overlaps(table, AT(HL_MAX_REACH + 1022, 0), AT(0, 0)));
    assert_false(hl_pair_table_overlaps(table, AT(HL_MAX_REACH + 1023, 0), AT(0, 0)));
    assert_refused(hl_pair_table_create(bar, bar), "too large for a pair table");
    assert_refused(hl_pair_table_create(bar, NULL), "NULL");
    hl_pair_table_destroy(table);
    hl_pair_table_destroy(NULL);
    hl_mask_destroy(bar);
    hl_mask_destroy(dot);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_table_has_the_oracles_answers),
        cmocka_unit_test(a_table_has_a_limit_but_its_masks_may_lie_anywhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
