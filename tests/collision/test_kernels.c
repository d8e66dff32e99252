/* The one-file form, built with no flag for it, has the vector kernel of its platform. */
#include "support/test.h"

#include <hairline/collision.h>

TEST(a_vector_kernel_is_there) {
#if defined(__wasm__)
    assert_string_equal(hl_kernel(), "simd128");
#elif defined(__aarch64__) && !defined(__ARM_BIG_ENDIAN)
    assert_string_equal(hl_kernel(), "neon");
#elif defined(__x86_64__) && !defined(__APPLE__) && !defined(_MSC_VER)
    assert_int_equal(hl_set_kernel("avx2"),
                     __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"));
#else
    assert_true(hl_set_kernel("portable"));
#endif
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_vector_kernel_is_there)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
