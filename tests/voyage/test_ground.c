#include "game/voyage/bodies/motion.h"
#include "game/voyage/field/ground.h"
#include "game/voyage/field/spawner.h"
#include "support/test.h"
#include "voyage/sandbox.h"

static const command GHOST = {.ghost = true};
static const command CUT_DOWN = {.y = COMMAND_FULL_TILT, .fire = true};

static bool is_ground(int x, int y) {
    return hl_terrain_get(box.world->terrain, x - body_at(voyage_ground(box.world)).x, y);
}

static void check_face(void) {
    const body *face = voyage_ground(box.world);
    for (int y = VOYAGE_TOP; y < FIELD_HEIGHT; y++) {
        for (int x = 0; x < FIELD_WIDTH; x++) {
            if (hl_overlaps_point(face->turned, body_at(face), (hl_point){x, y}) !=
                is_ground(x, y)) {
                fail_msg("tick %d, (%d, %d)", (int)game_ticks(box.game), x, y);
            }
        }
    }
}

TEST(what_hits_is_the_terrain_however_it_is_carved) {
    for (int world = 1; world < SANDBOX_WORLDS; world++) {
        sandbox_start(sandbox_world_name(world), 3, SECTOR_FIELD);
        for (int32_t tick = 0; tick < 30 * SECOND; tick++) {
            sandbox_tick_unhurt(sandbox_flail(3, tick));
            if (tick % 301 == 0) {
                check_face();
            }
        }
        assert_true(box.world->run.deeds.cuts > 3);
    }
}

TEST(the_terrain_is_dropped_behind_the_screen) {
    sandbox_start("core", 1, SECTOR_FIELD);
    sandbox_run(GHOST, 40 * SECOND);
    assert_true(is_ground(0, FIELD_HEIGHT - 1) && is_ground(ENTRY_X - 8, FIELD_HEIGHT - 1));
    for (int x = -spawner_scrolled(&box.world->run.spawner); x < -200; x++) {
        assert_false(is_ground(x, FIELD_HEIGHT - 1));
    }
}

TEST(a_cut_leaves_a_kerf_in_a_cave_and_none_in_metal) {
    const hl_box shelf = {100, SHIP_HOME.y + 30, 120, 400};
    sandbox_start_still("core");
    sandbox_add_ground(shelf);
    sandbox_run(CUT_DOWN, 1);
    assert_false(is_ground(SHIP_HOME.x, shelf.y + 5));
    assert_true(is_ground(SHIP_HOME.x - 3, shelf.y + 5) && is_ground(SHIP_HOME.x + 3, shelf.y + 5));

    sandbox_start_still("wreck");
    sandbox_add_ground(shelf);
    sandbox_run(CUT_DOWN, 1);
    assert_non_null(sandbox_event(EVENT_CLANG));
    assert_true(is_ground(SHIP_HOME.x, shelf.y) && voyage_core(box.world).y < shelf.y);
}

TEST(what_a_cut_severs_from_the_roof_falls_as_a_piece) {
    sandbox_start_still("core");
    sandbox_add_ground((hl_box){0, 0, FIELD_WIDTH, 60});
    sandbox_add_ground((hl_box){200, 60, 20, SHIP_HOME.y + 32 - 60});
    sandbox_run((command){.fire = true}, 1);
    const body *piece = &box.world->bodies[0];
    assert_true(box.world->body_count == 1 && piece->hold == HOLD_LOOSE);
    assert_int_equal(piece->mass, 20 * 30);
    assert_true(is_ground(210, SHIP_HOME.y - 5) && !is_ground(210, SHIP_HOME.y + 15));
    int32_t speed = piece->velocity.y;
    sandbox_run(GHOST, SECOND / 4);
    assert_true(piece->velocity.y > speed);
}

static bool has_lane_over(const game_view *view, const body *rock) {
    for (const lane_view *lane = view->lanes; lane < view->lanes + view->lane_count; lane++) {
        if (lane->to.x == box_center(rock->bounds).x && 2 * lane->from.radius >= rock->bounds.w) {
            return true;
        }
    }
    return false;
}

TEST(every_fall_and_leap_is_announced_by_a_lane) {
    static const char *const WORLDS[] = {"glacier", "core"};
    for (int i = 0; i < 2; i++) {
        int announced[1000] = {0};
        int falls = 0;
        sandbox_start(WORLDS[i], 2, SECTOR_FIELD);
        while (box.world->run.act == ACT_FIELD) {
            sandbox_run(GHOST, 1);
            game_view view = game_view_of(box.game);
            EACH_BODY(rock, box.world) {
                if (body_is_placed(rock) && rock->script->falls) {
                    assert_true(rock->velocity.y == 0 || announced[rock->id] >= 7 * SECOND / 10);
                    announced[rock->id] += has_lane_over(&view, rock);
                    falls += rock->clock == 1;
                }
            }
        }
        assert_true(falls >= 8);
    }
}

TEST(a_block_of_the_roof_becomes_ground_where_it_lands) {
    sandbox_start("core", 1, SECTOR_FIELD);
    const game_event *landed = sandbox_await(GHOST, EVENT_LANDED, 20 * SECOND);
    assert_non_null(landed);
    assert_true(is_ground(landed->at.x, landed->at.y - 20));
    assert_false(is_ground(landed->at.x, landed->at.y - 70));
}

TEST(the_field_stops_before_the_terrain_ends) {
    sandbox_meet_boss("core", 1, 1);
    spawner_state *spawner = &box.world->run.spawner;
    spawner->start += GROUND_LONGEST - 2000;
    spawner->laid += GROUND_LONGEST - 2000;
    spawner->scrolled += (int64_t)(GROUND_LONGEST - 2000) * SUBPIXELS;
    sandbox_run(GHOST, 90 * SECOND);
    assert_int_equal(spawner->speed, 0);
    assert_in_range(spawner->scrolled / SUBPIXELS, GROUND_LONGEST, GROUND_LONGEST + 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_hits_is_the_terrain_however_it_is_carved),
        cmocka_unit_test(the_terrain_is_dropped_behind_the_screen),
        cmocka_unit_test(a_cut_leaves_a_kerf_in_a_cave_and_none_in_metal),
        cmocka_unit_test(what_a_cut_severs_from_the_roof_falls_as_a_piece),
        cmocka_unit_test(every_fall_and_leap_is_announced_by_a_lane),
        cmocka_unit_test(a_block_of_the_roof_becomes_ground_where_it_lands),
        cmocka_unit_test(the_field_stops_before_the_terrain_ends),
    };
    return cmocka_run_group_tests(tests, sandbox_open, sandbox_close);
}
