/* When the library allocates, how much, and what happens when it cannot. */
#include "collision/support/expect.h"
#include "collision/support/ledger.h"
#include "collision/support/trial.h"

static bool made(hl_mask *mask) {
    hl_mask_destroy(mask);
    return mask != NULL;
}

static bool sheet_made(hl_sheet *sheet) {
    hl_sheet_destroy(sheet);
    return sheet != NULL;
}

static bool scene_used(const hl_mask *mask) {
    hl_sprite sprites[12];
    for (int i = 0; i < 12; i++) {
        sprites[i] = (hl_sprite){mask, {i, i}, 1, 1};
    }
    hl_scene *scene = hl_scene_create();
    const bool done = scene && hl_scene_place(scene, sprites, 3) &&
                      hl_scene_pairs(scene, NULL, NULL) &&
                      hl_scene_place_moving(scene, sprites, (hl_point[12]){{1, 1}}, 12) &&
                      hl_scene_box_pairs(scene, NULL, NULL);
    hl_scene_destroy(scene);
    return done;
}

static bool traced(const hl_mask *mask) {
    hl_outlines *outlines = hl_mask_trace(mask, HL_CONNECT_8, HL_FIXED_ONE);
    hl_outlines *pieces = outlines ? hl_mask_convex_pieces(mask, 4 * HL_FIXED_ONE, 3) : NULL;
    hl_outlines_destroy(pieces);
    hl_outlines_destroy(outlines);
    return pieces != NULL;
}

static bool tabulated(const hl_mask *a, const hl_mask *b) {
    hl_pair_table *table = hl_pair_table_create(a, b);
    hl_pair_table_destroy(table);
    return table != NULL;
}

static bool saved_and_loaded(const hl_mask *mask) {
    static uint8_t bytes[9000];
    hl_terrain *terrain = hl_terrain_create(200, 200);
    hl_terrain *loaded = terrain && hl_terrain_draw(terrain, mask, AT(0, 0))
                             ? hl_terrain_load(bytes, hl_terrain_save(terrain, bytes, sizeof bytes))
                             : NULL;
    hl_terrain_destroy(loaded);
    hl_terrain_destroy(terrain);
    return loaded != NULL;
}

/* It is too wide to be labelled on the stack. */
static bool wide_mask_split(void) {
    hl_mask *line = hl_mask_from_line(AT(0, 0), AT(1100, 9), 2);
    hl_part part = {.count = -1};
    const int count = line == NULL ? -1 : hl_mask_parts(line, HL_CONNECT_8, &part, 1);
    assert_int_equal(part.count, count < 0 ? -1 : hl_mask_count(line));
    hl_mask_destroy(line);
    return count == 1;
}

enum { MAKERS = 18, CALLS = MAKERS + 16 };

static hl_mask *call_figure_maker(int which, const hl_mask *b) {
    static const uint8_t pixels[40 * 40] = {[87] = 255};
    switch (which) {
    case 0:
        return hl_mask_from_rgba(pixels, 10, 40, 40, 0);
    case 1:
        return hl_mask_from_bits(pixels, 300, 40, 40);
    case 2:
        return hl_mask_from_line(AT(-5, 0), AT(40, 9), 3);
    case 3:
        return hl_mask_from_polygon((hl_point[]){{0, 0}, {50, 9}, {9, 50}}, 3);
    default:
        return hl_mask_part_at(b, AT(70, 70), HL_CONNECT_8, (hl_box){-9, -9, 200, 200});
    }
}

static hl_mask *call_maker(int which, hl_mask *a, const hl_mask *b) {
    static const uint8_t pixels[40 * 40] = {[85] = 255};
    const hl_transform twice = {.scale_x = 2 * HL_FIXED_ONE, .scale_y = HL_FIXED_ONE, .angle = 99};
    switch (which) {
    case 0:
        return hl_mask_create(9, 9);
    case 1:
        return hl_mask_from_bytes(pixels, 40, 40, 40, 0);
    case 2:
        return hl_mask_from_pixels(pixels, 10, 40, 40, (hl_pixel_rule){UINT32_MAX, 1, 0, 0});
    case 3:
        return hl_mask_from_circle(5);
    case 4:
        return hl_mask_copy(b);
    case 5:
        return hl_mask_crop(b, (hl_box){20, 20, 30, 30});
    case 6:
        return hl_mask_rotate(b, 5000);
    case 7:
        return hl_mask_transform(b, &twice);
    case 8:
        return hl_mask_outline(b);
    case 9:
        return hl_overlap_mask(b, AT(0, 0), b, AT(9, 9));
    case 10:
        return hl_mask_convolve(a, b);
    case 11:
    case 12:
        return hl_mask_take_part(a, which == 11 ? HL_CONNECT_8 : HL_CONNECT_4);
    default:
        return call_figure_maker(which - 13, b);
    }
}

/* Every call that can allocate. */
static bool call(int which, hl_mask *a, const hl_mask *b) {
    const hl_box boxes[] = {{0, 0, 40, 40}, {30, 30, 9, 9}};
    switch (which - MAKERS) {
    case 0:
        return hl_mask_reserve(a, 200, 200);
    case 1:
        return hl_mask_set(a, 199, 199, true);
    case 2:
        return hl_mask_draw(a, AT(0, 0), b, AT(90, 90));
    case 3:
        return hl_mask_invert(a);
    case 4:
        return hl_mask_grow(a, 4);
    case 5:
        return hl_mask_rotate_into(a, b, 777);
    case 6:
        return hl_mask_shrink(a, 1);
    case 7:
        return sheet_made(hl_sheet_from_grid(b, 40, 40, 3)) &&
               sheet_made(hl_sheet_from_boxes(b, boxes, 2, 2));
    case 8:
        return scene_used(b);
    case 9:
        return hl_mask_xor(a, AT(0, 0), b, AT(30, 30));
    case 10:
        return traced(b);
    case 11:
        return wide_mask_split();
    case 12:
        return hl_mask_part_at_into(a, b, AT(70, 70), HL_CONNECT_4, (hl_box){-9, -9, 200, 200});
    case 13:
        return hl_mask_from_line_into(a, AT(0, 0), AT(300, 300), 3);
    case 14:
        return hl_mask_refit(a, (hl_box){0, 0, 999, 999}) && hl_mask_set(a, 500, 500, true);
    case 15:
        return tabulated(a, b) && saved_and_loaded(b);
    default:
        return made(call_maker(which, a, b));
    }
}

/* Whether the call needed that many allocations. */
static bool fails_cleanly(int which, int failing_request) {
    memory_ledger ledger;
    ledger_open(&ledger);
    hl_mask *a = hl_mask_create(200, 200);
    hl_mask *b = hl_mask_from_circle(70);
    hl_mask_fill(a, (hl_box){0, 0, 2, 2}, true);
    hl_mask_fill(a, (hl_box){40, 50, 9, 9}, true);
    const uint64_t before = hl_mask_hash(a);
    hl_mask_create(-1, 0);
    ledger.failing_request = ledger.requests + failing_request;
    const bool done = call(which, a, b);
    const bool reached = ledger.requests >= ledger.failing_request;
    assert_int_equal(done, !reached);
    if (reached) {
        assert_non_null(strstr(hl_last_error(), "out of memory"));
        assert_true(hl_mask_hash(a) == before);
        assert_int_equal(hl_overlap_area(a, AT(0, 0), a, AT(0, 0)), 85);
    }
    hl_mask_destroy(b);
    hl_mask_destroy(a);
    assert_int_equal(ledger_close(&ledger), 0);
    return reached;
}

TEST(each_failed_allocation_is_reported_and_changes_and_leaks_nothing) {
    for (int which = 0; which < CALLS; which++) {
        int failing_request = 1;
        while (fails_cleanly(which, failing_request)) {
            failing_request++;
        }
        assert_true(failing_request > 1);
    }
}

TEST(queries_allocate_nothing) {
    memory_ledger ledger;
    ledger_open(&ledger);
    random_stream random = {1};
    trial_tally tally = {0};
    for (int i = 0; i < 30; i++) {
        mask_specimen a = specimen_random(&random, 100);
        mask_specimen b = specimen_random(&random, 100);
        const int before = ledger.requests;
        trial_pair(&a, &b, 30, &random, &tally);
        assert_int_equal(ledger.requests, before);
        specimen_destroy(&b);
        specimen_destroy(&a);
    }
    assert_null(tally.wrong);
    assert_int_equal(ledger_close(&ledger), 0);
}

TEST(with_room_a_frame_of_turning_carving_and_splitting_allocates_nothing) {
    memory_ledger ledger;
    ledger_open(&ledger);
    hl_mask *rock = hl_mask_from_circle(45);
    hl_mask *blade = mask_full(4, 200);
    hl_mask *turned = hl_mask_create(0, 0);
    hl_mask *part = hl_mask_create(0, 0);
    assert_true(hl_mask_reserve(turned, 96, 96) && hl_mask_reserve(part, 96, 96));
    const int before = ledger.requests;
    for (int frame = 0; frame < 60; frame++) {
        assert_true(hl_mask_rotate_into(turned, rock, (hl_angle)(frame * 1111)));
        assert_true(hl_mask_grow(turned, 2) && hl_mask_shrink(turned, 3));
        assert_true(hl_overlap_mask_into(part, turned, AT(0, 0), rock, AT(frame, 5)));
        assert_true(hl_mask_outline_into(part, turned) && hl_mask_invert(part));
        assert_true(hl_mask_draw(part, AT(0, 0), blade, AT(frame, -5)));
        assert_true(hl_mask_erase(turned, AT(0, 0), blade, AT(15 + frame, -50)));
        assert_true(hl_mask_take_part_into(part, turned, HL_CONNECT_8));
        assert_true(hl_mask_take_part_into(part, turned, HL_CONNECT_8));
        assert_true(hl_mask_count(part) > 0 && hl_mask_count(turned) == 0);
    }
    assert_int_equal(ledger.requests, before);
    hl_mask *const masks[] = {rock, blade, turned, part};
    for (int i = 0; i < 4; i++) {
        hl_mask_destroy(masks[i]);
    }
    assert_int_equal(ledger_close(&ledger), 0);
}

TEST(a_map_that_is_filled_in_any_order_is_seldom_moved) {
    for (int order = 0; order < 3; order++) {
        memory_ledger ledger;
        ledger_open(&ledger);
        hl_mask *map = hl_mask_create(4096, 512);
        for (int i = 0; i < 4096; i++) {
            const int x = order == 0 ? i : order == 1 ? 4095 - i : i * 1237 % 4096;
            assert_true(hl_mask_fill(map, (hl_box){x, 511 - i / 8, 1, 512}, true));
        }
        assert_int_equal(hl_mask_count(map), 8 * 512 * 513 / 2);
        assert_in_range(ledger.requests, 2, 12);
        hl_mask_destroy(map);
        assert_int_equal(ledger_close(&ledger), 0);
    }
}

TEST(with_room_a_shape_may_wander_over_a_map_without_allocating) {
    memory_ledger ledger;
    ledger_open(&ledger);
    hl_mask *map = hl_mask_create(3000, 3000);
    hl_mask *piece = hl_mask_create(0, 0);
    assert_true(hl_mask_reserve(map, 101, 101) && hl_mask_reserve(piece, 102, 102));
    const int before = ledger.requests;
    for (int i = 0; i < 2800; i++) {
        assert_true(hl_mask_fill(map, (hl_box){i, i, 100, 100}, true));
        assert_true(hl_mask_fill(map, (hl_box){0, 0, i, 3000}, false));
        assert_true(hl_mask_fill(map, (hl_box){0, 0, 3000, i}, false));
        hl_part part;
        assert_int_equal(hl_mask_parts(map, HL_CONNECT_8, &part, 1), 1);
        assert_box(part.bounds, i, i, 100, 100);
        assert_true(hl_mask_part_at_into(piece, map, part.first, HL_CONNECT_8,
                                         hl_box_grown(part.bounds, 1)));
        assert_int_equal(hl_mask_count(piece), 100 * 100);
    }
    assert_int_equal(ledger.requests, before);
    hl_mask_destroy(piece);
    hl_mask_destroy(map);
    assert_int_equal(ledger_close(&ledger), 0);
}

TEST(room_for_just_the_result_is_enough_for_a_transform) {
    memory_ledger ledger;
    ledger_open(&ledger);
    random_stream random = {2};
    for (int i = 0; i < 300; i++) {
        mask_specimen source = specimen_random(&random, 130);
        const hl_transform transform = random_transform(&random, source.grid.size);
        hl_mask *expected = hl_mask_transform(source.mask, &transform);
        hl_mask *out = hl_mask_create(0, 0);
        const hl_box bounds = hl_box_grown(hl_mask_bounds(expected), hl_mask_count(expected) == 0);
        assert_true(hl_mask_reserve(out, bounds.w, bounds.h));
        const int before = ledger.requests;
        assert_true(hl_mask_transform_into(out, source.mask, &transform));
        assert_int_equal(ledger.requests, before);
        assert_true(hl_mask_hash(out) == hl_mask_hash(expected));
        hl_mask_destroy(out);
        hl_mask_destroy(expected);
        specimen_destroy(&source);
    }
    assert_int_equal(ledger_close(&ledger), 0);
}

TEST(a_solid_mask_takes_5_bits_a_pixel_from_64_and_2_from_256) {
    memory_ledger ledger;
    ledger_open(&ledger);
    for (int side = 64; side < 600; side++) {
        const hl_point sizes[] = {
            {side, side}, {side < 256 ? 65 : 257, side}, {side, side < 256 ? 64 : 256}};
        for (int i = 0; i < 3; i++) {
            hl_mask *mask = mask_full(sizes[i].x, sizes[i].y);
            assert_in_range(8 * ledger.live_bytes, 1,
                            (side < 256 ? 5 : 2) * sizes[i].x * sizes[i].y);
            hl_mask_destroy(mask);
        }
    }
    assert_int_equal(ledger_close(&ledger), 0);
}

TEST(a_mask_is_only_as_large_as_its_solid_pixels) {
    static uint8_t image[500 * 500];
    image[250 * 500 + 250] = 255;
    memory_ledger ledger;
    ledger_open(&ledger);
    hl_mask *dot = hl_mask_from_bytes(image, 500, 500, 500, 0);
    assert_in_range(ledger.live_bytes, 1, 1500);
    hl_mask_destroy(dot);
    assert_int_equal(ledger_close(&ledger), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_failed_allocation_is_reported_and_changes_and_leaks_nothing),
        cmocka_unit_test(queries_allocate_nothing),
        cmocka_unit_test(with_room_a_frame_of_turning_carving_and_splitting_allocates_nothing),
        cmocka_unit_test(a_map_that_is_filled_in_any_order_is_seldom_moved),
        cmocka_unit_test(with_room_a_shape_may_wander_over_a_map_without_allocating),
        cmocka_unit_test(room_for_just_the_result_is_enough_for_a_transform),
        cmocka_unit_test(a_solid_mask_takes_5_bits_a_pixel_from_64_and_2_from_256),
        cmocka_unit_test(a_mask_is_only_as_large_as_its_solid_pixels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
