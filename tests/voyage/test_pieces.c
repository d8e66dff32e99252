#include "base/random.h"
#include "game/voyage/bodies/impulse.h"
#include "support/test.h"
#include "voyage/sandbox.h"

static const command GHOST = {.ghost = true};

static body *set_loose(body *rock) {
    rock->hold = HOLD_LOOSE;
    body_refresh(rock);
    return rock;
}

/* Twice the kinetic energy. */
static double energy_of(const body *piece) {
    double x = piece->velocity.x;
    double y = piece->velocity.y;
    double spin = (double)piece->spin / SPIN_PER_SUBPIXEL;
    return piece->mass * (x * x + y * y) + (double)piece->inertia * spin * spin;
}

static body *random_piece(uint64_t *random) {
    shape_id of = (shape_id)random_between(random, SHAPE_PEBBLE_0, SHAPE_CLAW_0);
    hl_point at = {random_between(random, 290, 310), 200};
    hl_point velocity = {random_between(random, -60, 60), 0};
    velocity.y = random_between(random, -60, 60);
    body *piece = set_loose(sandbox_add_rock(of, at, velocity));
    piece->spin = spin_of(random_between(random, -40, 40));
    return piece;
}

TEST(a_piece_takes_its_mass_centre_and_inertia_from_its_mask) {
    sandbox_start_empty();
    body *piece = sandbox_add_block((hl_box){300, 100, 61, 21}, &MATERIAL_STONE, ORIGIN);
    hl_mask_fill(piece->mask, (hl_box){0, 0, piece->pivot.x + 10, BOSS_MAX_SIDE}, false);
    set_loose(piece);
    assert_int_equal(piece->mass, 21 * 21);
    assert_true(body_center(piece).x == 350 && body_center(piece).y == 110);
    assert_int_equal(piece->inertia - 1, 2 * 21 * 21 * (21 * 21 - 1) / 12);
    assert_int_equal(piece->bounds.x, 340);
}

TEST(a_bounce_keeps_momentum_and_never_adds_energy) {
    uint64_t random = 9;
    int bounces = 0;
    for (int i = 0; i < 400; i++) {
        sandbox_start_empty();
        body *a = random_piece(&random);
        body *b = random_piece(&random);
        hl_point pixel = {random_between(&random, 290, 310), 0};
        pixel.y = random_between(&random, 190, 210);
        vector normal = vector_towards((hl_point){random_between(&random, -9, 9), 4});
        double energy = energy_of(a) + energy_of(b);
        int64_t momentum = (int64_t)a->mass * a->velocity.y + (int64_t)b->mass * b->velocity.y;
        bounces += impulse_bounce(a, b, pixel, normal) > 0;
        momentum -= (int64_t)a->mass * a->velocity.y + (int64_t)b->mass * b->velocity.y;
        assert_true(energy_of(a) + energy_of(b) <= energy * 1.001);
        assert_true(momentum <= 2 * (a->mass + b->mass) && -momentum <= 2 * (a->mass + b->mass));
    }
    assert_true(bounces > 100);
}

TEST(the_fastest_and_thinnest_piece_bounces_off_the_thinnest_wall) {
    for (int turn = 0; turn < 16; turn++) {
        sandbox_start_empty();
        sandbox_add_block((hl_box){300, 40, 5, 310}, &MATERIAL_STONE, (hl_point){110, 0});
        body *piece = sandbox_add_block((hl_box){420 + turn, 190, 5, 9}, &MATERIAL_STONE,
                                        (hl_point){-PIECE_TOP_SPEED, 0});
        piece->angle = piece->turned_to = (uint32_t)turn << 27;
        set_loose(piece);
        assert_non_null(sandbox_await(GHOST, EVENT_BOUNCE, SECOND));
        sandbox_run(GHOST, SECOND / 4);
        const body *wall = &box.world->bodies[0];
        assert_int_equal(box.world->body_count, 2);
        assert_true(body_center(&box.world->bodies[1]).x > body_center(wall).x);
        assert_int_equal(wall->velocity.x, speed_of(110));
    }
}

static void assert_none_overlap(void) {
    EACH_BODY(a, box.world) {
        for (const body *b = box.world->bodies; b < a; b++) {
            bool is_unseen_comet = (a->material->bursts && !boxes_meet(a->bounds, VOYAGE_FIELD)) ||
                                   (b->material->bursts && !boxes_meet(b->bounds, VOYAGE_FIELD));
            if (hl_overlaps(a->turned, body_at(a), b->turned, body_at(b)) && !is_unseen_comet &&
                !(a->material->bursts && b->material->bursts)) {
                fail_msg("seed %d, tick %d: bodies overlap at (%d, %d)", (int)box.world->run.seed,
                         (int)box.world->run.tick, a->bounds.x, a->bounds.y);
            }
        }
    }
}

static void assert_speeds_are_bounded(void) {
    /* A piece that is carved goes on as its new centre was going, until it is next pushed. */
    int32_t top = speed_of(PIECE_TOP_SPEED + 2 * PIECE_TOP_RIM_SPEED);
    EACH_BODY(piece, box.world) {
        if (piece->hold == HOLD_LOOSE && !piece->material->bursts) {
            int64_t rim = (int64_t)piece->spin * piece->radius / SPIN_PER_SUBPIXEL;
            assert_true(piece->velocity.x <= top && -piece->velocity.x <= top);
            assert_true(piece->velocity.y <= top && -piece->velocity.y <= top);
            assert_true(rim <= top && -rim <= top);
        }
    }
}

TEST(a_piece_that_is_caught_between_rocks_is_ground_away) {
    sandbox_start_empty();
    sandbox_add_block((hl_box){300, 40, 30, 310}, &MATERIAL_STONE, (hl_point){20, 0});
    sandbox_add_block((hl_box){410, 40, 30, 310}, &MATERIAL_STONE, (hl_point){-20, 0});
    set_loose(sandbox_add_rock(SHAPE_BOULDER_0, (hl_point){370, 200}, ORIGIN));
    for (int tick = 0; tick < 19 * SECOND / 10; tick++) {
        game_tick(box.game, GHOST);
        assert_none_overlap();
    }
    assert_int_equal(box.world->body_count, 2);
}

TEST(in_a_crowd_among_the_real_rocks_nothing_overlaps_or_runs_away) {
    for (uint64_t seed = 1; seed <= 2; seed++) {
        uint64_t random = seed;
        sandbox_start_belt(seed, (int)seed % 2);
        for (int32_t tick = 0; tick < 12 * SECOND; tick++) {
            if (tick % 60 == 0) {
                assert_true(sandbox_crowd(60, &random) >= 40);
            }
            box.world->run.ship.flare_ticks = 2;
            game_tick(box.game, sandbox_flail(seed, tick));
            assert_none_overlap();
            assert_speeds_are_bounded();
        }
    }
}

TEST(with_every_slot_taken_a_new_piece_is_dust) {
    sandbox_start_empty();
    sandbox_add_rock(SHAPE_BOULDER_1, (hl_point){SHIP_HOME.x + 50, SHIP_HOME.y}, ORIGIN);
    while (box.world->body_count < BODY_SLOTS) {
        sandbox_add_rock(SHAPE_PEBBLE_0, (hl_point){600, 60}, ORIGIN);
    }
    assert_true(sandbox_await((command){.fire = true}, EVENT_DUST, 1)->value > 500);
    assert_int_equal(box.world->body_count, BODY_SLOTS);
}

TEST(every_piece_leaves_in_the_end) {
    uint64_t random = 4;
    sandbox_start_empty();
    sandbox_crowd(20, &random);
    EACH_BODY(piece, box.world) {
        piece->velocity = (vector){0, 0};
    }
    sandbox_run(GHOST, 25 * SECOND);
    assert_int_equal(box.world->body_count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_piece_takes_its_mass_centre_and_inertia_from_its_mask),
        cmocka_unit_test(a_bounce_keeps_momentum_and_never_adds_energy),
        cmocka_unit_test(the_fastest_and_thinnest_piece_bounces_off_the_thinnest_wall),
        cmocka_unit_test(a_piece_that_is_caught_between_rocks_is_ground_away),
        cmocka_unit_test(in_a_crowd_among_the_real_rocks_nothing_overlaps_or_runs_away),
        cmocka_unit_test(with_every_slot_taken_a_new_piece_is_dust),
        cmocka_unit_test(every_piece_leaves_in_the_end),
    };
    return cmocka_run_group_tests(tests, sandbox_open, sandbox_close);
}
