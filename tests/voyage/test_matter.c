/* The worlds' rules of matter: cracks, struts, beams and growth. */
#include "game/voyage/bodies/beams.h"
#include "game/voyage/bodies/fracture.h"
#include "game/voyage/bodies/growth.h"
#include "game/voyage/ship/cut.h"
#include "support/test.h"
#include "voyage/sandbox.h"

static const command GHOST = {.ghost = true};
static figure_list figures;

static int close_all(void **state) {
    figure_list_release(&figures);
    return sandbox_close(state);
}

static int count_traces(trace_kind kind) {
    int count = 0;
    game_list_figures(box.game, &figures);
    for (int i = 0; i < figures.trace_count; i++) {
        count += figures.traces[i].kind == kind;
    }
    return count;
}

static int bodies_after_cutting(const material *made_of) {
    sandbox_start_empty();
    sandbox_add_block((hl_box){180, SHIP_HOME.y - 30, 60, 60}, made_of, ORIGIN);
    sandbox_run((command){.fire = true}, 1);
    assert_int_equal(box.world->body_count, 2);
    sandbox_run(GHOST, SECOND / 2);
    assert_int_equal(box.world->run.crack_count, 0);
    return box.world->body_count;
}

TEST(a_cut_runs_on_through_ice_and_not_through_stone) {
    assert_int_equal(bodies_after_cutting(&MATERIAL_STONE), 2);
    assert_int_equal(count_traces(TRACE_CRACK), 0);
    assert_true(bodies_after_cutting(&MATERIAL_ICE) >= 4);
    assert_true(count_traces(TRACE_CRACK) >= 8);
}

TEST(metal_comes_loose_whole_when_its_strut_is_cut) {
    sandbox_start_empty();
    body *strut = sandbox_add_block((hl_box){200, 150, 10, 200}, &MATERIAL_STRUT, ORIGIN);
    body *plate = sandbox_add_block((hl_box){180, 135, 50, 20}, &MATERIAL_METAL, ORIGIN);
    strut->hold = HOLD_ANCHOR;
    plate->hold = HOLD_BOUND;
    sandbox_run((command){.fire = true}, 2);
    plate = &box.world->bodies[0];
    assert_true(box.world->body_count == 1 && plate->hold == HOLD_LOOSE && plate->mass == 50 * 20);
}

/* ---- Beams ---------------------------------------------------------------------------------- */

static const hl_mask *find_light(void) {
    game_list_figures(box.game, &figures);
    return figures.figures[0].kind == FIGURE_BEAM ? figures.figures[0].mask : NULL;
}

/* The hull is the one thing that shades the picture but not the test, so it is left out. */
static int check_light(const hl_mask *dot) {
    hl_mask_fill(box.world->hull.mask, hl_mask_bounds(box.world->hull.mask), false);
    const hl_mask *lit = find_light();
    int count = 0;
    for (int y = VOYAGE_TOP; lit && y < FIELD_HEIGHT; y++) {
        for (int x = y % 3; x < FIELD_WIDTH; x += 3) {
            beam_hit hit;
            if (beams_touch(box.world, dot, (hl_point){x, y}, &hit) != hl_mask_get(lit, x, y)) {
                fail_msg("tick %d, (%d, %d)", (int)game_ticks(box.game), x, y);
            }
            count += hl_mask_get(lit, x, y);
        }
    }
    EACH_SOLID(rock, box.world) {
        assert_true(!lit || rock->lamp || !hl_overlaps(lit, ORIGIN, rock->turned, body_at(rock)));
    }
    hl_mask_copy_into(box.world->hull.mask, box.world->hull.ship->whole);
    return count;
}

TEST(a_beam_burns_just_the_pixels_that_are_drawn_lit) {
    hl_mask *dot = hl_mask_from_circle(0);
    for (int sector = SECTOR_FIELD; sector <= SECTOR_BOSS; sector++) {
        int lit = 0;
        sandbox_start("wreck", 3, sector);
        for (int i = 0; i < 6; i++) {
            sandbox_run(GHOST, 3 * SECOND + 11);
            lit += check_light(dot);
        }
        assert_true(lit > 3000);
    }
    hl_mask_destroy(dot);
}

/* In a fan, its neighbours would hide a ray that strays by a pixel. */
TEST(a_lone_ray_burns_just_the_pixels_that_are_drawn_lit) {
    hl_mask *dot = hl_mask_from_circle(0);
    for (int aim = 0; aim < 360; aim += 15) {
        const lamp thin = {.aim = aim, .range = 120};
        sandbox_start_empty();
        sandbox_add_rock(SHAPE_LAMP, (hl_point){400, 190}, ORIGIN)->lamp = &thin;
        assert_true(check_light(dot) > 0);
    }
    hl_mask_destroy(dot);
}

static void shine_on_the_ship(void) {
    static const lamp DOWNWARDS = {.aim = 180, .half_width = 8, .range = 300};
    sandbox_start_empty();
    sandbox_add_rock(SHAPE_LAMP, (hl_point){SHIP_HOME.x, 60}, ORIGIN)->lamp = &DOWNWARDS;
}

TEST(a_beam_bites_the_hull_unless_it_is_in_shadow) {
    shine_on_the_ship();
    sandbox_add_block((hl_box){SHIP_HOME.x - 9, 120, 18, 1}, &MATERIAL_METAL, ORIGIN);
    assert_null(sandbox_await((command){0}, EVENT_BITE, SECOND));
    assert_true(count_traces(TRACE_RAY) > 5);
    shine_on_the_ship();
    assert_non_null(sandbox_await((command){0}, EVENT_BITE, 1));
    assert_true(box.world->run.record.bite.pixel.y < SHIP_HOME.y - 3);
}

TEST(a_beam_on_the_core_ends_the_run) {
    shine_on_the_ship();
    sandbox_wreck_hull(box.world, 0);
    sandbox_run((command){0}, 1);
    game_view view = game_view_of(box.game);
    assert_true(view.end == END_CRASHED && view.is_burnt);
    assert_true(hl_mask_get(find_light(), view.crash_pixel.x, view.crash_pixel.y));
}

TEST(a_lamp_is_announced_before_it_shines) {
    int announced = 0;
    int lightings = 0;
    sandbox_start("wreck", 1, SECTOR_BOSS);
    for (int tick = 0; tick < 20 * SECOND; tick++) {
        sandbox_run(GHOST, 1);
        game_view view = game_view_of(box.game);
        if (view.beam_count > 0 && view.beams[0].dark.part == 0) {
            assert_true(announced >= 7 * SECOND / 10);
            lightings++;
        } else {
            announced = view.beam_count > 0 ? announced + 1 : 0;
        }
    }
    assert_true(lightings > 5 * SECOND);
}

/* ---- Growth --------------------------------------------------------------------------------- */

/* Placed bodies have a clock. */
static body *plant(hl_point middle) {
    static const placement STANDING = {0};
    body *coral = sandbox_add_rock(SHAPE_BRAIN_0, middle, ORIGIN);
    coral->script = &STANDING;
    growth_begin(coral, 30);
    return coral;
}

TEST(coral_grows_to_fill_its_picture_and_heals) {
    sandbox_start_empty();
    body *coral = plant((hl_point){400, 200});
    int whole = (int)hl_mask_count(coral->shape->mask);
    assert_true(coral->mass < whole / 8 && count_traces(TRACE_KEEP_OUT) == 1);
    sandbox_run(GHOST, 2 * SECOND);
    assert_int_equal(coral->mass, whole);
    fracture_strike(box.world, coral, (blow){{400, 200}, {500, 200}, KERF, true});
    assert_true(coral->mass < whole - 100);
    sandbox_run(GHOST, SECOND / 2);
    assert_int_equal(coral->mass, whole);
}

TEST(coral_never_grows_into_the_ship) {
    for (int ship = 0; ship < SHIP_COUNT; ship++) {
        sandbox_start_empty();
        hull_begin(&box.world->hull, &box.world->shapes->ships[ship]);
        const body *coral = plant((hl_point){SHIP_HOME.x + 34, SHIP_HOME.y});
        assert_null(sandbox_await((command){0}, EVENT_BITE, 4 * SECOND));
        assert_true(hl_overlaps_point(coral->shape->mask, body_at(coral), SHIP_HOME));
        assert_true(coral->mass > hl_mask_count(coral->shape->mask) * 3 / 4);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cut_runs_on_through_ice_and_not_through_stone),
        cmocka_unit_test(metal_comes_loose_whole_when_its_strut_is_cut),
        cmocka_unit_test(a_beam_burns_just_the_pixels_that_are_drawn_lit),
        cmocka_unit_test(a_lone_ray_burns_just_the_pixels_that_are_drawn_lit),
        cmocka_unit_test(a_beam_bites_the_hull_unless_it_is_in_shadow),
        cmocka_unit_test(a_beam_on_the_core_ends_the_run),
        cmocka_unit_test(a_lamp_is_announced_before_it_shines),
        cmocka_unit_test(coral_grows_to_fill_its_picture_and_heals),
        cmocka_unit_test(coral_never_grows_into_the_ship),
    };
    return cmocka_run_group_tests(tests, sandbox_open, close_all);
}
