/* Short ways to write masks and assertions in a test. */
#ifndef TESTS_COLLISION_EXPECT_H
#define TESTS_COLLISION_EXPECT_H

#include "support/test.h"

#include <hairline/collision.h>

#include <string.h>

#define AT(x, y) ((hl_point){x, y})

#define assert_point(point, expected_x, expected_y)   \
    do {                                              \
        const hl_point actual_point = point;          \
        assert_int_equal(actual_point.x, expected_x); \
        assert_int_equal(actual_point.y, expected_y); \
    } while (0)

#define assert_box(box, expected_x, expected_y, expected_w, expected_h)       \
    do {                                                                      \
        const hl_box actual_box = box;                                        \
        assert_point(AT(actual_box.x, actual_box.y), expected_x, expected_y); \
        assert_point(AT(actual_box.w, actual_box.h), expected_w, expected_h); \
    } while (0)

static inline void assert_footing(hl_footing footing, hl_footing expected) {
    assert_point(footing.at, expected.at.x, expected.at.y);
    assert_int_equal(footing.floor, expected.floor);
    assert_int_equal(footing.wall, expected.wall);
    assert_int_equal(footing.ceiling, expected.ceiling);
}

/* The call fails, with a message that holds the words. */
#define assert_refused(call, words)                      \
    do {                                                 \
        assert_false(call);                              \
        assert_non_null(strstr(hl_last_error(), words)); \
    } while (0)

/* From rows such as "100/011". */
static inline hl_mask *mask_of(const char *rows) {
    const int w = (int)strcspn(rows, "/");
    const int h = ((int)strlen(rows) + 1) / (w + 1);
    return hl_mask_from_bytes((const uint8_t *)rows, w, h, w + 1, '0');
}

static inline hl_mask *mask_full(int w, int h) {
    hl_mask *mask = hl_mask_create(w, h);
    assert_true(hl_mask_invert(mask));
    return mask;
}

/* Whether the mask's solid pixels are just those of the rows. It destroys the mask. */
static inline bool mask_was(hl_mask *mask, const char *rows) {
    hl_mask *expected = mask_of(rows);
    const bool equal = mask != NULL && hl_mask_hash(mask) == hl_mask_hash(expected);
    hl_mask_destroy(expected);
    hl_mask_destroy(mask);
    return equal;
}

#endif
