/* Every kernel against the oracle, on random masks, before and after random edits. */
#include "collision/support/expect.h"
#include "collision/support/oracle.h"
#include "collision/support/trial.h"

static void run_trials(int first_seed, int seeds, int max_side, int placements) {
    const char *kernel;
    for (int n = 0; (kernel = trial_use_kernel(n)) != NULL; n++) {
        trial_tally tally = {0};
        for (int seed = first_seed + n * seeds; seed < first_seed + (n + 1) * seeds; seed++) {
            trial_run((uint64_t)seed, max_side, placements, &tally);
            if (tally.wrong != NULL) {
                fail_msg("%s is wrong with kernel %s, seed %d", tally.wrong, kernel, seed);
            }
        }
        /* Trials that all hit, or all miss, would show little. */
        assert_in_range(100 * tally.yeses / tally.queries, 20, 80);
    }
}

TEST(small_masks_agree_with_the_oracle) {
    run_trials(10000, 400, 20, 20);
}

TEST(masks_of_a_word_or_two_agree_with_the_oracle) {
    run_trials(20000, 150, 66, 20);
    run_trials(30000, 60, 130, 20);
}

TEST(large_masks_agree_with_the_oracle) {
    run_trials(40000, 15, 300, 16);
    run_trials(50000, 2, 700, 12);
}

enum { SIDE = 280, NEEDLES = 16 };

/* A tall mask that can touch the target with one pixel only, (SIDE, tip). */
static hl_mask *needle_with_tip(int tip) {
    hl_mask *needle = hl_mask_create(SIDE + 1, SIDE);
    assert_true(hl_mask_set(needle, 0, 0, true) && hl_mask_set(needle, 0, SIDE - 1, true));
    assert_true(hl_mask_set(needle, SIDE, tip, true));
    return needle;
}

static void prick(const hl_mask *target, hl_mask *const *needles, hl_box area) {
    EACH_PIXEL (x, y, area) {
        for (int i = 0; i < NEEDLES; i++) {
            const hl_point at = {x - SIDE, y - 17 * i};
            assert_int_equal(hl_overlaps(target, AT(0, 0), needles[i], at),
                             hl_mask_get(target, x, y));
            assert_int_equal(hl_overlap_area(needles[i], at, target, AT(0, 0)),
                             hl_mask_get(target, x, y));
        }
    }
}

/* Such an edit updates only part of the summary, and random places seldom notice a stale part. */
TEST(every_pixel_counts_after_an_edit_that_keeps_the_bounds) {
    random_stream random = {1};
    hl_mask *needles[NEEDLES];
    for (int i = 0; i < NEEDLES; i++) {
        needles[i] = needle_with_tip(17 * i);
    }
    for (int n = 0; trial_use_kernel(n) != NULL; n++) {
        for (int round = 0; round < 200; round++) {
            const bool solid = round % 2;
            hl_mask *target = mask_full(SIDE - 9, SIDE);
            assert_true(hl_mask_fill(target, (hl_box){1, 1, SIDE, SIDE}, !solid));
            const hl_point at = random_point(&random, 1, SIDE - 14);
            const hl_box box = {at.x, at.y, 2, random_between(&random, 1, 6)};
            assert_true(hl_mask_fill(target, box, solid));
            prick(target, needles, hl_box_grown(box, 1));
            hl_mask_destroy(target);
        }
    }
    for (int i = 0; i < NEEDLES; i++) {
        hl_mask_destroy(needles[i]);
    }
}

TEST(a_kernel_can_be_forced_and_let_go) {
    const char *fastest = hl_kernel();
    print_message("the fastest kernel here is %s\n", fastest);
    assert_true(hl_set_kernel("portable"));
    assert_string_equal(hl_kernel(), "portable");
    assert_refused(hl_set_kernel("abacus"), "abacus");
    assert_string_equal(hl_kernel(), "portable");
    assert_true(hl_set_kernel(NULL));
    assert_string_equal(hl_kernel(), fastest);
}

/* Beyond a few pixels the search skips along runs. */
static void check_deep_separation(random_stream *random) {
    mask_specimen a = specimen_worn(random, 24), b = specimen_worn(random, 80);
    assert_true(hl_mask_grow(b.mask, 3));
    pixel_grid grown = grid_grown(&b.grid, 3);
    const hl_point at = random_offset(random, b.mask, a.mask, 0);
    hl_point ours = {0}, expected = {0};
    assert_int_equal(hl_separation(a.mask, at, b.mask, AT(0, 0), 40, &ours),
                     oracle_separation(&a.grid, at, &grown, AT(0, 0), 40, &expected));
    assert_point(ours, expected.x, expected.y);
    grid_destroy(&grown);
    specimen_destroy(&b);
    specimen_destroy(&a);
}

TEST(deep_separation_agrees_with_the_oracle) {
    trial_each_kernel(100, check_deep_separation);
}

static void check_wide_radius(random_stream *random) {
    mask_specimen specimen = specimen_worn(random, 30);
    const hl_point radii = random_point(random, 5, 12);
    pixel_grid grown = grid_grown(&specimen.grid, radii.x);
    pixel_grid shrunk = grid_shrunk(&grown, radii.y);
    assert_true(hl_mask_grow(specimen.mask, radii.x) && mask_equals_grid(specimen.mask, &grown));
    assert_true(hl_mask_shrink(specimen.mask, radii.y) && mask_equals_grid(specimen.mask, &shrunk));
    grid_destroy(&shrunk);
    grid_destroy(&grown);
    specimen_destroy(&specimen);
}

TEST(growing_and_shrinking_far_agree_with_the_oracle) {
    trial_each_kernel(10, check_wide_radius);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_masks_agree_with_the_oracle),
        cmocka_unit_test(masks_of_a_word_or_two_agree_with_the_oracle),
        cmocka_unit_test(large_masks_agree_with_the_oracle),
        cmocka_unit_test(every_pixel_counts_after_an_edit_that_keeps_the_bounds),
        cmocka_unit_test(a_kernel_can_be_forced_and_let_go),
        cmocka_unit_test(deep_separation_agrees_with_the_oracle),
        cmocka_unit_test(growing_and_shrinking_far_agree_with_the_oracle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
