#include "game/voyage/bodies/attachments.h"
#include "game/voyage/bodies/fracture.h"
#include "game/voyage/bosses/boss.h"
#include "game/voyage/field/journey.h"
#include "game/voyage/scoring.h"
#include "support/test.h"
#include "voyage/sandbox.h"

static const command GHOST = {.ghost = true};

static void meet_boss(uint64_t seed) {
    sandbox_start_belt(seed, SECTOR_BOSS);
    sandbox_run(GHOST, 5 * SECOND);
}

static int count_bound(shape_id layer) {
    int count = 0;
    EACH_BODY(part, box.world) {
        count += body_is_of_boss(part) && part->layer->shape == layer;
    }
    return count;
}

static body *find_heart(void) {
    body *part = box.world->bodies;
    while (part->hold != HOLD_ANCHOR || part->is_gone) {
        part++;
    }
    return part;
}

static void light_one(shape_id layer) {
    EACH_BODY(seam, box.world) {
        if (body_is_of_boss(seam) && seam->layer->shape == layer) {
            attachments_light(box.world, seam, box_center(seam->bounds));
            return;
        }
    }
    fail();
}

static void burn_one(shape_id layer) {
    light_one(layer);
    int32_t lit = game_ticks(box.game);
    assert_non_null(sandbox_await(GHOST, EVENT_BREAK, SECOND));
    assert_true(game_ticks(box.game) - lit >= 7 * SECOND / 10);
    sandbox_run(GHOST, 1);
}

static void burn_all(shape_id layer) {
    while (count_bound(layer) > 0) {
        burn_one(layer);
    }
}

TEST(it_hangs_together_and_leaves_no_way_round) {
    meet_boss(1);
    assert_int_equal(attachments_shed(box.world, true), 0);
    meter left = boss_left(box.world);
    assert_true(100 * left.part >= 99 * left.whole);
    for (int i = 0; i < 30; i++) {
        sandbox_run(GHOST, SECOND);
        hl_box all = {0};
        EACH_BODY(part, box.world) {
            all = body_is_of_boss(part) ? box_around(all, part->bounds) : all;
        }
        assert_true(all.y <= VOYAGE_TOP + 2 && all.y + all.h >= FIELD_HEIGHT - 2);
    }
}

TEST(each_seam_holds_one_slab_and_each_key_one_plate) {
    meet_boss(2);
    for (int left = 6; left > 0; left--) {
        assert_int_equal(count_bound(SHAPE_KEYSTONE_SLABS), left);
        assert_int_equal(box.world->run.boss.phase, 1);
        burn_one(SHAPE_KEYSTONE_SEAMS);
    }
    assert_int_equal(count_bound(SHAPE_KEYSTONE_SLABS), 0);
    for (int left = 4; left > 0; left--) {
        assert_int_equal(count_bound(SHAPE_KEYSTONE_PLATES), left);
        assert_int_equal(box.world->run.boss.phase, 2);
        burn_one(SHAPE_KEYSTONE_KEYS);
    }
    assert_int_equal(count_bound(SHAPE_KEYSTONE_PLATES), 0);
    assert_int_equal(box.world->run.boss.phase, 3);
    meter left = boss_left(box.world);
    assert_int_equal(3 * left.part, left.whole);
}

TEST(a_burning_seam_shows_the_lane_of_the_slab_that_it_holds) {
    meet_boss(2);
    light_one(SHAPE_KEYSTONE_SEAMS);
    const body *falling[BODY_SLOTS];
    assert_int_equal(attachments_foresee(box.world, falling), 1);
    int slab = falling[0]->id;
    sandbox_run(GHOST, FUSE_TICKS - 2);
    game_view view = game_view_of(box.game);
    const lane_view *lane = &view.lanes[view.lanes[0].kind == LANE_CHARGE];
    sandbox_run(GHOST, SECOND);
    const body *thrown = voyage_body(box.world, slab);
    assert_int_equal(thrown->hold, HOLD_LOOSE);
    hl_point at = body_center(thrown);
    hl_point off = point_subtract(at, nearest_on_line(lane->from.center, lane->to, at));
    assert_true(int_sqrt(point_squared(off)) < lane->from.radius);
}

TEST(no_phase_can_be_skipped) {
    meet_boss(3);
    EACH_BODY(part, box.world) {
        if (body_is_of_boss(part)) {
            assert_int_equal(part->material->is_hard,
                             part->layer->shape != SHAPE_KEYSTONE_SEAMS &&
                                 part->layer->shape != SHAPE_KEYSTONE_SLABS);
        }
    }
}

static void cut_heart_in_two(void) {
    assert_true(find_heart()->material->is_hard);
    assert_non_null(sandbox_await(GHOST, EVENT_BOSS_OPEN, 10 * SECOND));
    body *heart = find_heart();
    hl_point middle = {0, 0};
    hl_mask_centroid(heart->turned, &middle);
    middle = point_add(middle, body_at(heart));
    hl_point reach = heart->bounds.w > heart->bounds.h ? (hl_point){0, 70} : (hl_point){70, 0};
    fracture_strike(box.world, heart,
                    (blow){point_subtract(middle, reach), point_add(middle, reach), 3, true});
    attachments_shed(box.world, true);
}

TEST(its_heart_opens_after_a_charge_and_its_fall_wins_the_world) {
    meet_boss(4);
    burn_all(SHAPE_KEYSTONE_SEAMS);
    burn_all(SHAPE_KEYSTONE_KEYS);
    sandbox_wreck_hull(box.world, 0);
    int wounds = 0;
    for (; box.world->run.act == ACT_BOSS; wounds++) {
        cut_heart_in_two();
        sandbox_run(GHOST, 2);
    }
    assert_in_range(wounds, 2, 3);
    assert_int_equal(box.world->body_count, 0);
    sandbox_run((command){0}, 3 * SECOND);
    game_view view = game_view_of(box.game);
    assert_int_equal(view.end, END_WON);
    assert_int_equal(hl_mask_count(view.ship.hull.mask), hl_mask_count(view.ship.whole));
}

TEST(a_wounded_heart_draws_back_from_the_ship_and_leaves_no_piece) {
    for (int side = -1; side <= 1; side += 2) {
        meet_boss(4);
        burn_all(SHAPE_KEYSTONE_SEAMS);
        burn_all(SHAPE_KEYSTONE_KEYS);
        ship_motion_put(&box.world->run.ship.motion, (hl_point){FIELD_WIDTH / 2, MIDDLE_ROW});
        sandbox_run(GHOST, 1);
        cut_heart_in_two();
        EACH_BODY(part, box.world) {
            assert_true(part->is_gone || part->hold == HOLD_ANCHOR ||
                        part->shape != find_heart()->shape);
        }
        ship_motion_put(&box.world->run.ship.motion,
                        (hl_point){FIELD_WIDTH / 2 + 80 * side, MIDDLE_ROW});
        assert_non_null(sandbox_await(GHOST, EVENT_BOSS_MOVE, 2));
        const layered_state *boss = &box.world->run.boss.layered;
        assert_true(side * (boss->to.x - boss->from.x) < 0);
    }
}

TEST(the_heart_never_opens_to_an_empty_ship) {
    meet_boss(4);
    burn_all(SHAPE_KEYSTONE_SEAMS);
    burn_all(SHAPE_KEYSTONE_KEYS);
    while (!sandbox_event(EVENT_BOSS_OPEN)) {
        box.world->run.ship.charge = 0;
        sandbox_run(GHOST, 1);
    }
    assert_int_equal(cuts_held(box.world), 1);
}

/* For how many ticks the view has shown a lane that it has not yet begun to travel. */
static void watch_moves(int seconds, int *moves, int *meteors) {
    int announced = 0;
    for (int tick = 0; tick < seconds * SECOND; tick++) {
        vector was = find_heart()->position;
        int last_id = box.world->run.next_id;
        game_tick(box.game, GHOST);
        game_view view = game_view_of(box.game);
        const body *anchor = find_heart();
        bool has_lane = view.lane_count > 0 && view.lanes[0].kind == LANE_CHARGE;
        announced = sandbox_event(EVENT_BOSS_MOVE) ? 0 : announced + has_lane;
        *moves += sandbox_event(EVENT_BOSS_MOVE) != NULL;
        if (*moves > 0 && (anchor->position.x != was.x || anchor->position.y != was.y)) {
            assert_true(announced >= 7 * SECOND / 10);
        }
        EACH_BODY(meteor, box.world) {
            if (meteor->id > last_id && meteor->material->bursts) {
                vector lead = vector_scaled(meteor->velocity, 7 * SECOND / 10, 1);
                assert_false(
                    boxes_meet(hl_box_moved(meteor->bounds, vector_pixel(lead)), VOYAGE_FIELD));
                assert_false(view.lanes[view.lane_count - 1].kind == LANE_CHARGE);
                ++*meteors;
            }
        }
    }
}

TEST(every_move_and_meteor_is_announced) {
    meet_boss(5);
    for (int phase = 1; phase <= BOSS_PHASES; phase++) {
        int moves = 0;
        int meteors = 0;
        watch_moves(16, &moves, &meteors);
        assert_true(moves >= 2 && meteors >= 4);
        burn_all(phase == 1 ? SHAPE_KEYSTONE_SEAMS : SHAPE_KEYSTONE_KEYS);
    }
}

TEST(no_place_is_safe) {
    for (int corner = 0; corner < 9; corner++) {
        command held = {(int8_t)((corner % 3 - 1) * 15), (int8_t)((corner / 3 - 1) * 15),
                        .fire = false};
        sandbox_start_belt(corner, SECTOR_BOSS);
        assert_non_null(sandbox_await(held, EVENT_CRASH, 60 * SECOND));
    }
}

TEST(keeping_it_alive_earns_nothing) {
    sandbox_start_belt(6, SECTOR_BOSS);
    box.world->run.boss.ticks = BOSS_PAYING_SECONDS * SECOND;
    for (int32_t tick = 0; tick < 10 * SECOND; tick++) {
        box.world->run.ship.flare_ticks = 2;
        command input = sandbox_flail(6, tick);
        input.x = (int8_t)(tick < 2 * SECOND ? 15 : input.x);
        input.focus = false;
        game_tick(box.game, input);
    }
    game_view view = game_view_of(box.game);
    assert_true(view.world.is_overtime && view.score == 0 &&
                view.charge.fired > view.charge.most_held);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_hangs_together_and_leaves_no_way_round),
        cmocka_unit_test(each_seam_holds_one_slab_and_each_key_one_plate),
        cmocka_unit_test(a_burning_seam_shows_the_lane_of_the_slab_that_it_holds),
        cmocka_unit_test(no_phase_can_be_skipped),
        cmocka_unit_test(a_wounded_heart_draws_back_from_the_ship_and_leaves_no_piece),
        cmocka_unit_test(the_heart_never_opens_to_an_empty_ship),
        cmocka_unit_test(its_heart_opens_after_a_charge_and_its_fall_wins_the_world),
        cmocka_unit_test(every_move_and_meteor_is_announced),
        cmocka_unit_test(no_place_is_safe),
        cmocka_unit_test(keeping_it_alive_earns_nothing),
    };
    return cmocka_run_group_tests(tests, sandbox_open, sandbox_close);
}
