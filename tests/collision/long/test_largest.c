/* The largest mask and the largest scene. They take too much memory for the default tests. */
#include "collision/support/expect.h"

#include <stdlib.h>

TEST(the_largest_mask_can_be_turned_carved_and_asked) {
    const int64_t side = HL_MAX_SIDE;
    hl_mask *square = mask_full(HL_MAX_SIDE, HL_MAX_SIDE);
    hl_mask *disc = hl_mask_from_circle(HL_MAX_SIDE / 2 - 1);
    hl_mask *turned = hl_mask_rotate(square, 16384);
    assert_int_equal(hl_overlap_area(square, AT(0, 0), turned, AT(0, 0)), side * side);
    assert_int_equal(hl_overlap_area(square, AT(0, 0), disc, AT(1, 1)), hl_mask_count(disc));
    assert_refused(hl_mask_rotate(square, 1), "too large");
    assert_refused(hl_mask_grow(square, 1), "too large");

    hl_hit hit;
    hl_gap gap;
    assert_true(hl_sweep(disc, AT(-99999, 0), AT(0, 0), disc, AT(0, 0), &hit));
    assert_point(hit.hit_at, 2 - HL_MAX_SIDE, 0);
    assert_true(hl_nearest(disc, AT(0, 0), square, AT(HL_MAX_SIDE + 8, 0), 100, &gap));
    assert_int_equal(gap.squared, 100);

    assert_true(hl_mask_erase(square, AT(0, 0), disc, AT(0, 0)));
    assert_int_equal(hl_mask_count(square), side * side - hl_mask_count(disc));
    assert_false(hl_overlaps(square, AT(0, 0), disc, AT(0, 0)));
    assert_true(hl_overlaps(square, AT(0, 0), disc, AT(0, 1)));
    assert_true(hl_mask_take_part_into(turned, square, HL_CONNECT_8));
    assert_box(hl_mask_bounds(turned), 0, 0, HL_MAX_SIDE / 2 - 1, HL_MAX_SIDE / 2 - 1);
    hl_mask_destroy(turned);
    hl_mask_destroy(disc);
    hl_mask_destroy(square);
}

TEST(the_largest_scene_works_and_one_more_sprite_is_refused) {
    hl_mask *dot = mask_of("1");
    hl_scene *scene = hl_scene_create();
    hl_sprite *sprites = calloc(HL_MAX_SPRITES + 1, sizeof *sprites);
    assert_non_null(sprites);
    for (int i = 0; i < HL_MAX_SPRITES; i++) {
        sprites[i] = (hl_sprite){dot, {i % 4096, i / 4096}, 1, 1};
    }
    sprites[HL_MAX_SPRITES - 1].at = AT(5, 0);
    const hl_pair *pairs = NULL;
    size_t count = 0;
    assert_true(hl_scene_place(scene, sprites, HL_MAX_SPRITES));
    assert_refused(hl_scene_place(scene, sprites, HL_MAX_SPRITES + 1), "not 16777217");
    assert_true(hl_scene_pairs(scene, &pairs, &count));
    assert_int_equal(count, 1);
    assert_point(AT(pairs->a, pairs->b), 5, HL_MAX_SPRITES - 1);
    free(sprites);
    hl_scene_destroy(scene);
    hl_mask_destroy(dot);
}

TEST(a_sheet_keeps_every_angle_there_is) {
    hl_mask *bar = mask_of("111");
    hl_sheet *sheet = hl_sheet_from_grid(bar, 3, 1, 65536);
    assert_int_equal(hl_sheet_angle(sheet, 65535), 65535);
    assert_box(hl_mask_bounds(hl_sheet_mask(sheet, 0, 16384)), 1, -1, 1, 3);
    hl_sheet_destroy(sheet);
    hl_mask_destroy(bar);
}

/* No mask has a hull of many more corners. */
TEST(the_largest_disc_has_a_hull) {
    hl_mask *disc = hl_mask_from_circle(HL_MAX_SIDE / 2 - 1);
    assert_in_range(hl_mask_hull(disc, NULL, 0), 1000, 2000);
    hl_mask_destroy(disc);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_largest_mask_can_be_turned_carved_and_asked),
        cmocka_unit_test(the_largest_scene_works_and_one_more_sprite_is_refused),
        cmocka_unit_test(a_sheet_keeps_every_angle_there_is),
        cmocka_unit_test(the_largest_disc_has_a_hull),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
