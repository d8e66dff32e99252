#include "audio/limiter.h"
#include "support/test.h"

enum { RATE = 48000 };

/* Sends one sample through, and gives the left side of the one that comes out. */
static float pass(limiter *self, float left, float right) {
    stereo sample = {left, right};
    limiter_apply(self, &sample, 1);
    assert_true(fmaxf(fabsf(sample.left), fabsf(sample.right)) <= LIMITER_CEILING + 1e-5F);
    return sample.left;
}

TEST(quiet_sound_is_only_delayed) {
    limiter self;
    limiter_init(&self, RATE);
    for (int i = 0; i < 4 * LIMITER_DELAY; i++) {
        float expected = i < LIMITER_DELAY ? 0 : (float)(i - LIMITER_DELAY) / 1024;
        assert_true(pass(&self, (float)i / 1024, 0) == expected);
    }
}

/* A steady left side shows the gain, while spikes on the right drive it. */
TEST(spikes_move_the_gain_smoothly_and_it_recovers) {
    const float steady = 0.5F;
    limiter self;
    limiter_init(&self, RATE);
    float last = 0;
    uint32_t random = 1;
    for (int i = 0; i < 2 * RATE; i++) {
        random = random * 1664525U + 1013904223U;
        bool spike = i > RATE / 10 && i < RATE / 2 && random >> 23 == 0;
        float out = pass(&self, steady, spike ? (float)(random % 41) - 20 : 0);
        assert_true(i <= LIMITER_DELAY || fabsf(out - last) <= steady / LIMITER_DELAY);
        last = out;
    }
    assert_true(last == steady);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quiet_sound_is_only_delayed),
        cmocka_unit_test(spikes_move_the_gain_smoothly_and_it_recovers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
