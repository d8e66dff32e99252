/* Every kernel against the oracle, on random masks, before and after random edits. */
#include "collision/support/expect.h"
#include "collision/support/trial.h"

static void run_trials(int first_seed, int seeds, int max_side, int placements) {
    const char *kernel;
    for (int n = 0; (kernel = trial_use_kernel(n)) != NULL; n++) {
        Tally tally = {0};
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_masks_agree_with_the_oracle),
        cmocka_unit_test(masks_of_a_word_or_two_agree_with_the_oracle),
        cmocka_unit_test(large_masks_agree_with_the_oracle),
        cmocka_unit_test(a_kernel_can_be_forced_and_let_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
