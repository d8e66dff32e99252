/* cmocka, with the headers that it needs before it. */
#ifndef TESTS_SUPPORT_TEST_H
#define TESTS_SUPPORT_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* Opens a test that needs no fixture: TEST(empty_masks_never_overlap) { ... } */
#define TEST(name)                   \
    static void name##_body(void);   \
    static void name(void **state) { \
        (void)state;                 \
        name##_body();               \
    }                                \
    static void name##_body(void)

#endif
