/* Terrain against the oracle, at its limits, and its use of memory. */
#include "collision/support/expect.h"
#include "collision/support/oracle.h"
#include "collision/support/trial.h"

#include <limits.h>

/* Terrain whose solid pixels all lie in its bottom right corner, and a grid of that corner. */
typedef struct terrain_model {
    hl_terrain *terrain;
    pixel_grid grid;
    hl_point at; /* the grid's place */
} terrain_model;

static terrain_model model_create(random_stream *random) {
    /* The grid then lies across the seams of cells of each size. */
    static const int places[] = {0, 0, 450, 4000, 32700, 262100, HL_MAX_TERRAIN_SIDE - 200};
    const hl_point which = random_point(random, 0, 6);
    const hl_point at = {places[which.x], places[which.y]};
    const hl_point size = random_one_in(random, 3) ? AT(200, 128) : random_point(random, 1, 200);
    return (terrain_model){hl_terrain_create(at.x + size.x, at.y + size.y),
                           grid_create(size, (hl_box){0, 0, size.x, size.y}), at};
}

static bool was_reported(const hl_box *changes, int count, int x, int y) {
    while (count > 0 && !box_holds(changes[count - 1], x, y)) {
        count--;
    }
    return count > 0;
}

/* Takes over the grid that an edit should have led to. */
static void model_expect(terrain_model *model, pixel_grid expected) {
    hl_box changes[HL_MAX_TERRAIN_CHANGES + 1];
    int count = 0;
    while (hl_terrain_take_change(model->terrain, &changes[count])) {
        count++;
    }
    bool changed = false;
    EACH_PIXEL (x, y, hl_box_grown(expected.box, 1)) {
        const bool solid = grid_get(&expected, x, y);
        assert_true(hl_terrain_get(model->terrain, model->at.x + x, model->at.y + y) == solid);
        if (solid != grid_get(&model->grid, x, y)) {
            assert_true(was_reported(changes, count, model->at.x + x, model->at.y + y));
            changed = true;
        }
    }
    assert_int_equal(count, changed);
    grid_destroy(&model->grid);
    model->grid = expected;
}

static void model_edit(terrain_model *model, random_stream *random) {
    mask_specimen tool = specimen_worn(random, 140);
    hl_point corner = random_pixel(random, hl_box_grown(model->grid.box, 20));
    corner.x = model->at.x > 0 && corner.x < 0 ? 0 : corner.x;
    corner.y = model->at.y > 0 && corner.y < 0 ? 0 : corner.y;
    const hl_box bounds = hl_mask_bounds(tool.mask);
    const hl_point at = {corner.x - bounds.x, corner.y - bounds.y};
    const hl_point in_world = {model->at.x + at.x, model->at.y + at.y};
    const hl_box box = {corner.x, corner.y, 2 * bounds.w, 2 * bounds.h};
    const int kind = random_between(random, 0, 5);
    if (kind < 2) {
        assert_true(hl_terrain_fill(model->terrain, hl_box_moved(box, model->at), kind));
        model_expect(model, grid_filled(&model->grid, box, kind));
    } else if (kind < 5) {
        assert_true(hl_terrain_draw(model->terrain, tool.mask, in_world));
        model_expect(model, grid_drawn(&model->grid, &tool.grid, at));
    } else {
        assert_true(hl_terrain_erase(model->terrain, tool.mask, in_world));
        model_expect(model, grid_erased(&model->grid, &tool.grid, at));
    }
    specimen_destroy(&tool);
}

static hl_point somewhere_near(const terrain_model *model, int margin, random_stream *random) {
    return random_pixel(random, hl_box_grown(hl_box_moved(model->grid.box, model->at), margin));
}

static void check_cuttings(const terrain_model *model, random_stream *random) {
    const hl_point corner = random_point(random, -30, 60);
    const hl_point size = random_point(random, 0, 230);
    const hl_box area = {corner.x, corner.y, size.x, size.y};
    hl_mask *out = hl_mask_from_circle(2);
    pixel_grid expected = grid_cropped(&model->grid, area);
    assert_true(hl_terrain_crop_into(out, model->terrain, hl_box_moved(area, model->at)));
    assert_true(mask_equals_grid(out, &expected));
    grid_destroy(&expected);

    hl_point pixel = random_pixel(random, model->grid.box);
    grid_first(&model->grid, &pixel);
    const hl_connectivity connectivity = random_connectivity(random);
    expected = grid_loose_part(&model->grid, pixel, connectivity, area);
    assert_true(hl_terrain_part_at_into(out, model->terrain,
                                        AT(model->at.x + pixel.x, model->at.y + pixel.y),
                                        connectivity, hl_box_moved(area, model->at)));
    assert_true(mask_equals_grid(out, &expected));
    grid_destroy(&expected);
    hl_mask_destroy(out);
}

static int paths_tried, paths_stopped;

/* A NULL mask is a ray. `whole` is the grid as a mask. */
static void check_path(const terrain_model *model, const hl_mask *whole, const mask_specimen *a,
                       random_stream *random) {
    const hl_point from = somewhere_near(model, random_one_in(random, 4) ? 1500 : 30, random);
    const hl_point to = somewhere_near(model, 30, random);
    hl_hit ours, expected;
    const bool found = a->mask != NULL ? hl_terrain_sweep(a->mask, from, to, model->terrain, &ours)
                                       : hl_terrain_ray(from, to, model->terrain, &ours);
    assert_int_equal(found, oracle_sweep(&a->grid, from, to, &model->grid, model->at, &expected));
    paths_tried++;
    if (found) {
        paths_stopped++;
        assert_true(trial_hits_agree(&ours, &expected));
        const hl_point normal = hl_face_normal(a->mask, &ours, whole, model->at);
        assert_point(hl_terrain_face_normal(a->mask, &ours, model->terrain), normal.x, normal.y);
    }
}

static void check_place(const terrain_model *model, const hl_mask *whole, const mask_specimen *a,
                        random_stream *random) {
    const hl_point at = somewhere_near(model, 30, random);
    assert_int_equal(hl_terrain_overlaps(a->mask, at, model->terrain),
                     oracle_area(&a->grid, at, &model->grid, model->at, NULL) > 0);

    /* Far limits are too slow for the oracle, which has checked hl_nearest(). */
    const int limit = random_one_in(random, 2) ? random_between(random, 0, 12) : INT_MAX;
    hl_gap gap = {0}, expected_gap = {0};
    assert_int_equal(
        hl_terrain_nearest(a->mask, at, model->terrain, limit, &gap),
        limit < INT_MAX
            ? oracle_nearest(&a->grid, at, &model->grid, model->at, limit, &expected_gap)
            : hl_nearest(a->mask, at, whole, model->at, limit, &expected_gap));
    assert_memory_equal(&gap, &expected_gap, sizeof gap);

    const hl_point to = somewhere_near(model, 0, random);
    const hl_gait gait = {2, 3};
    hl_footing footing = {0}, expected = {0};
    assert_int_equal(hl_terrain_slide(a->mask, at, to, gait, model->terrain, &footing),
                     hl_slide(a->mask, at, to, gait, whole, model->at, &expected));
    assert_footing(footing, expected);
}

static void check_terrain(random_stream *random) {
    terrain_model model = model_create(random);
    bool solid = true;
    const mask_specimen ray = {{{1, 1}, {0, 0, 1, 1}, &solid}, NULL};
    for (int edit = 0; edit < 6; edit++) {
        model_edit(&model, random);
        check_cuttings(&model, random);
        hl_mask *whole = hl_mask_create(0, 0);
        const hl_box area = {model.at.x, model.at.y, model.grid.size.x, model.grid.size.y};
        assert_true(hl_terrain_crop_into(whole, model.terrain, area));
        mask_specimen a = specimen_worn(random, random_one_in(random, 12) ? 80 : 12);
        for (int i = 0; i < 4; i++) {
            check_path(&model, whole, &a, random);
            check_path(&model, whole, &ray, random);
            check_place(&model, whole, &a, random);
        }
        specimen_destroy(&a);
        hl_mask_destroy(whole);
    }
    grid_destroy(&model.grid);
    hl_terrain_destroy(model.terrain);
}

TEST(edits_and_queries_agree_with_the_oracle) {
    trial_each_kernel(50, check_terrain);
    assert_in_range(100 * paths_stopped / paths_tried, 15, 85);
}

/* Long paths cross cells of every size, and the mask's sweep takes every step. */
TEST(long_paths_among_scattered_stones_agree_with_one_mask) {
    random_stream random = {1};
    hl_mask *map = hl_mask_create(9000, 1500);
    hl_terrain *terrain = hl_terrain_create(9000, 1500);
    hl_mask *stone = hl_mask_from_circle(40);
    hl_mask *ball = hl_mask_from_circle(5);
    for (int i = 0; i < 30; i++) {
        const hl_point at = random_pixel(&random, (hl_box){-40, -40, 4000, 1500});
        assert_true(hl_mask_draw(map, AT(0, 0), stone, at) && hl_terrain_draw(terrain, stone, at));
    }
    int hits = 0;
    for (int i = 0; i < 3000; i++) {
        const hl_point from = random_pixel(&random, (hl_box){-500, -500, 10000, 2500});
        const hl_point to = random_pixel(&random, (hl_box){-500, -500, 5000, 2500});
        hl_hit ours, expected;
        const bool found = i % 4 ? hl_terrain_ray(from, to, terrain, &ours)
                                 : hl_terrain_sweep(ball, from, to, terrain, &ours);
        assert_int_equal(found, i % 4 ? hl_ray(from, to, map, AT(0, 0), &expected)
                                      : hl_sweep(ball, from, to, map, AT(0, 0), &expected));
        assert_true(!found || trial_hits_agree(&ours, &expected));
        hits += found;
    }
    assert_in_range(hits, 500, 2500);
    hl_mask_destroy(ball);
    hl_mask_destroy(stone);
    hl_mask_destroy(map);
    hl_terrain_destroy(terrain);
}

TEST(a_flat_floor_has_no_seams) {
    hl_terrain *terrain = hl_terrain_create(20000, 2000);
    hl_mask *ball = hl_mask_from_circle(4);
    assert_true(hl_terrain_fill(terrain, (hl_box){0, 1000, 20000, 1000}, true));
    for (int x = HL_MAX_SIDE - 80; x < HL_MAX_SIDE + 80; x++) {
        hl_hit hit;
        assert_true(hl_terrain_sweep(ball, AT(x, 0), AT(x, 1999), terrain, &hit));
        assert_point(hit.free_at, x, 991);
        assert_point(hit.normal, 0, -HL_FIXED_ONE);
    }
    hl_mask_destroy(ball);
    hl_terrain_destroy(terrain);
}

TEST(the_largest_terrain_is_reached_from_the_ends_of_int) {
    const int side = HL_MAX_TERRAIN_SIDE;
    assert_refused(hl_terrain_create(side + 1, 1), "1048576");
    assert_refused(hl_terrain_create(1, -1), "1 x -1");
    hl_terrain *terrain = hl_terrain_create(side, side);
    hl_mask *dot = mask_of("1");
    hl_hit hit;
    hl_gap gap;
    assert_false(hl_terrain_ray(AT(INT_MIN, INT_MIN), AT(INT_MAX, INT_MAX), terrain, NULL));
    assert_false(hl_terrain_nearest(dot, AT(0, 0), terrain, INT_MAX, NULL));
    assert_true(hl_terrain_fill(terrain, (hl_box){side - 1, side - 1, INT_MAX, INT_MAX}, true));
    assert_true(hl_terrain_sweep(dot, AT(INT_MIN, INT_MIN), AT(INT_MAX, INT_MAX), terrain, &hit));
    assert_point(hit.pixel, side - 1, side - 1);
    assert_true(hl_terrain_nearest(dot, AT(INT_MAX, side - 1), terrain, INT_MAX, &gap));
    assert_point(gap.on_b, side - 1, side - 1);
    assert_true(hl_terrain_erase(terrain, dot, AT(INT_MIN, INT_MAX)));
    assert_false(hl_terrain_overlaps(dot, AT(INT_MAX, INT_MAX), terrain));
    assert_false(hl_terrain_get(terrain, INT_MIN, side - 1) || hl_terrain_get(terrain, side, side));
    assert_refused(hl_terrain_draw(terrain, NULL, AT(0, 0)), "mask is NULL");
    assert_refused(hl_terrain_take_change(NULL, &(hl_box){0}), "terrain is NULL");
    assert_refused(hl_terrain_fill(NULL, (hl_box){0}, true), "terrain is NULL");
    assert_refused(hl_terrain_copy_into(terrain, terrain), "both");
    assert_refused(hl_terrain_crop_into(dot, terrain, (hl_box){0, 0, side, 1}), "too large");
    assert_true(hl_terrain_crop_into(dot, terrain, (hl_box){INT_MAX, INT_MIN, 9, 9}));
    assert_true(mask_was(dot, "0"));
    hl_terrain_destroy(terrain);
    hl_terrain_destroy(NULL);
}

TEST(more_changes_than_are_kept_are_joined_with_their_neighbours) {
    hl_terrain *terrain = hl_terrain_create(100000, 100);
    for (int i = 0; i < 3 * HL_MAX_TERRAIN_CHANGES; i++) {
        const hl_box pixel = {i % HL_MAX_TERRAIN_CHANGES * 1000, i / HL_MAX_TERRAIN_CHANGES * 10, 1,
                              1};
        assert_true(hl_terrain_fill(terrain, pixel, true));
    }
    int count = 0;
    for (hl_box box; hl_terrain_take_change(terrain, &box); count++) {
        assert_box(box, box.x / 1000 * 1000, 0, 1, 21);
    }
    assert_int_equal(count, HL_MAX_TERRAIN_CHANGES);
    hl_terrain_destroy(terrain);
}

static void check_saving(random_stream *random) {
    static uint8_t bytes[20000], again[20000];
    terrain_model model = model_create(random);
    for (int i = 0; i < 3; i++) {
        model_edit(&model, random);
    }
    const size_t size = hl_terrain_save(model.terrain, bytes, sizeof bytes);
    hl_terrain *loaded = hl_terrain_load(bytes, size);
    assert_non_null(loaded);
    assert_true(hl_terrain_save(loaded, again, size) == size && memcmp(bytes, again, size) == 0);
    hl_box changed;
    assert_true(hl_terrain_take_change(loaded, &changed));
    assert_point(hl_terrain_size(loaded), changed.w, changed.h);
    assert_point(hl_terrain_size(model.terrain), changed.w, changed.h);
    hl_terrain_destroy(model.terrain);
    model.terrain = loaded;
    model_edit(&model, random); /* which compares every pixel */
    hl_terrain_destroy(loaded);
    grid_destroy(&model.grid);
}

TEST(saved_terrain_comes_back_and_can_be_edited) {
    trial_each_kernel(15, check_saving);
}

/* Ends the bytes with the checksum that they should have. */
static void seal(uint8_t *bytes, size_t size) {
    uint64_t sum = 0xCBF29CE484222325;
    for (size_t i = 0; i < size - 8; i++) {
        sum = (sum ^ bytes[i]) * 0x100000001B3;
    }
    for (size_t i = 0; i < 8; i++) {
        bytes[size - 8 + i] = (uint8_t)(sum >> 8 * i);
    }
}

TEST(saved_terrain_is_as_recorded_and_damage_is_refused) {
    uint8_t recorded[] = {'H', 'L', 'T', '1', 70, 0, 0, 0, 3, 0, 0, 0, 2, 2, 2, 2, 2, 1, 2, 1, 0, 0,
                          0,   0,   0,   0,   0,  7, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};
    enum { SIZE = sizeof recorded };
    seal(recorded, SIZE);
    uint8_t bytes[SIZE + 1] = {0};
    hl_terrain *terrain = hl_terrain_create(70, 3);
    assert_true(hl_terrain_fill(terrain, (hl_box){0, 0, 67, 3}, true));
    assert_true(hl_terrain_save(terrain, bytes, SIZE - 1) == SIZE && bytes[0] == 0);
    assert_true(hl_terrain_save(terrain, bytes, SIZE) == SIZE &&
                memcmp(bytes, recorded, SIZE) == 0);
    hl_terrain_destroy(terrain);
    assert_refused(hl_terrain_load(NULL, SIZE), "NULL");
    assert_refused(hl_terrain_load(bytes, SIZE + 1), "damaged");
    for (size_t i = 0; i < 8 * SIZE; i++) {
        const char *reason = i / 8 < 4 ? "not terrain" : "damaged";
        assert_refused(hl_terrain_load(recorded, i / 8), reason);
        memcpy(bytes, recorded, SIZE);
        bytes[i / 8] ^= (uint8_t)(1 << i % 8);
        assert_refused(hl_terrain_load(bytes, SIZE), reason);
        /* With a checksum to match it may be other terrain, which must then be sound. */
        seal(bytes, SIZE);
        terrain = hl_terrain_load(bytes, SIZE);
        assert_true(terrain == NULL || (hl_terrain_fill(terrain, (hl_box){0, 0, 99, 99}, false) &&
                                        !hl_terrain_get(terrain, 1, 1)));
        hl_terrain_destroy(terrain);
    }
}

TEST(the_largest_terrain_is_saved_at_the_cost_of_its_detail) {
    hl_terrain *terrain = hl_terrain_create(HL_MAX_TERRAIN_SIDE, HL_MAX_TERRAIN_SIDE);
    assert_true(hl_terrain_fill(terrain, (hl_box){0, 0, INT_MAX, INT_MAX}, true));
    assert_true(hl_terrain_fill(terrain, (hl_box){5000, 5000, 9, 9}, false));
    assert_in_range(hl_terrain_save(terrain, NULL, 0), 1, 400);
    hl_terrain_destroy(terrain);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edits_and_queries_agree_with_the_oracle),
        cmocka_unit_test(long_paths_among_scattered_stones_agree_with_one_mask),
        cmocka_unit_test(a_flat_floor_has_no_seams),
        cmocka_unit_test(the_largest_terrain_is_reached_from_the_ends_of_int),
        cmocka_unit_test(more_changes_than_are_kept_are_joined_with_their_neighbours),
        cmocka_unit_test(saved_terrain_comes_back_and_can_be_edited),
        cmocka_unit_test(saved_terrain_is_as_recorded_and_damage_is_refused),
        cmocka_unit_test(the_largest_terrain_is_saved_at_the_cost_of_its_detail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
