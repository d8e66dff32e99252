#include "base/random.h"
#include "game/pilot.h"
#include "game/voyage/field/spawner.h"
#include "game/voyage/worlds/worlds.h"
#include "support/test.h"
#include "voyage/sandbox.h"

#include <string.h>

static const command GHOST = {.ghost = true};

static void check_passage(const passage *self) {
    for (int i = 1; i < self->count; i++) {
        if (self->placements[i - 1].x > self->placements[i].x ||
            self->placements[i].x >= self->length) {
            fail_msg("%s: placement %d is out of order", self->name, i);
        }
    }
    for (const knot *each = self->tunnel; each && each->half > 0; each++) {
        assert_true(each->x <= self->length && (each[1].half == 0 || each->x < each[1].x));
    }
}

TEST(each_route_can_be_flown_with_the_passages_that_there_are) {
    for (int world = 0; world < SANDBOX_WORLDS; world++) {
        sandbox_start(sandbox_world_name(world), 1, 0);
        const world_plan *plan = box.world->run.plan;
        int spare[10] = {0};
        for (int i = 0; i < plan->passage_count; i++) {
            spare[plan->passages[i].tier]++;
            check_passage(&plan->passages[i]);
        }
        for (const char *tier = plan->route; *tier; tier++) {
            assert_true(spare[*tier - '0']-- > 0);
        }
        for (const char *tier = plan->escape; tier && *tier; tier++) {
            assert_true(spare[*tier - '0']-- > 0);
        }
        assert_true(strlen(plan->route) >= 12);
    }
}

/* A tier that deals k of its n passages gives two seeds k * k / n in common. */
TEST(two_seeds_share_at_most_three_fifths_of_their_passages) {
    for (int world = 0; world < SANDBOX_WORLDS; world++) {
        sandbox_start(sandbox_world_name(world), 1, 0);
        const world_plan *plan = box.world->run.plan;
        int pool[10] = {0};
        int dealt[10] = {0};
        for (int i = 0; i < plan->passage_count; i++) {
            pool[plan->passages[i].tier]++;
        }
        double shared = 0;
        for (const char *tier = plan->route; *tier; tier++) {
            shared += (2.0 * dealt[*tier - '0']++ + 1) / pool[*tier - '0'];
        }
        assert_in_range((int)(100 * shared / (double)strlen(plan->route) + 0.5), 1, 60);
    }
}

static void check_new_rock(const body *rock) {
    int lead = pixel_from_subpixels(-rock->velocity.x * (7 * SECOND / 10));
    assert_true(rock->bounds.x - lead >= FIELD_WIDTH);
}

static void check_apart(const body *a, const body *b) {
    if (bodies_overlap(a, b) && !a->material->bursts && !b->material->bursts) {
        const passage *entering = box.world->run.spawner.passage;
        fail_msg("seed %d: rocks meet at (%d, %d) and (%d, %d) as %s enters",
                 (int)box.world->run.seed, body_center(a).x, body_center(a).y, body_center(b).x,
                 body_center(b).y, entering ? entering->name : "nothing");
    }
}

TEST(all_rock_exists_well_before_it_is_seen) {
    for (int world = 0; world < SANDBOX_WORLDS; world++) {
        sandbox_start(sandbox_world_name(world), 1, 0);
        while (box.world->run.boss.phase == 0) {
            int last_id = box.world->run.next_id;
            game_tick(box.game, GHOST);
            EACH_BODY(rock, box.world) {
                if (rock->id > last_id && !body_is_of_boss(rock)) {
                    check_new_rock(rock);
                }
            }
        }
        assert_in_range(game_ticks(box.game), 65 * SECOND, 100 * SECOND);
    }
}

TEST(in_the_belt_no_rock_touches_another) {
    uint64_t flown = 0;
    for (int seed = 1; seed <= 9; seed++) {
        sandbox_start_belt(seed, 0);
        while (box.world->run.boss.phase == 0) {
            game_tick(box.game, GHOST);
            EACH_BODY(rock, box.world) {
                for (const body *other = box.world->bodies; other < rock; other++) {
                    check_apart(rock, other);
                }
            }
        }
        flown |= box.world->run.spawner.flown;
    }
    assert_int_equal(flown, (UINT64_C(1) << WORLD_BELT.passage_count) - 1);
}

/* Of every rock, as it enters. */
static uint64_t hash_of_field(int world, uint64_t seed, bool cutting) {
    uint64_t hash = 0;
    sandbox_start(sandbox_world_name(world), seed, 0);
    for (int32_t tick = 0; tick < 25 * SECOND; tick++) {
        int last_id = box.world->run.next_id;
        command input = cutting ? sandbox_flail(seed, tick) : GHOST;
        input.ghost = true;
        game_tick(box.game, input);
        EACH_BODY(rock, box.world) {
            if (rock->id > last_id && body_is_placed(rock) && rock->bounds.x > FIELD_WIDTH) {
                hash_add(&hash, rock->shape->hash + rock->angle + (uint32_t)rock->position.y);
            }
        }
    }
    assert_int_equal(box.world->run.deeds.cuts > 0, cutting);
    return hash;
}

TEST(a_seed_deals_the_same_field_whatever_is_done_in_it) {
    for (int world = 0; world < SANDBOX_WORLDS; world++) {
        uint64_t untouched = hash_of_field(world, 5, false);
        assert_int_equal(hash_of_field(world, 5, true), untouched);
        assert_int_not_equal(hash_of_field(world, 6, false), untouched);
    }
}

TEST(the_first_twenty_seconds_are_slow) {
    sandbox_start_belt(1, 0);
    sandbox_run(GHOST, 20 * SECOND);
    assert_int_equal(game_view_of(box.game).field.speed, 60);
    sandbox_run(GHOST, 61 * SECOND);
    assert_int_equal(game_view_of(box.game).field.speed, WORLD_BELT.fastest);
}

/* Rock that is not yet in view or announced is taken away, and must make no difference. */
TEST(a_pilot_knows_only_what_a_player_sees) {
    game_state *blinkered = game_create(art_kit(box.pictures));
    pilot *pilots[2] = {pilot_create(art_kit(box.pictures), PILOT_DODGER),
                        pilot_create(art_kit(box.pictures), PILOT_DODGER)};
    int hidden = 0;
    sandbox_start_belt(2, 0);
    for (int i = 0; i < 60; i++) {
        sandbox_run((command){.x = 15, .ghost = true}, SECOND / 2);
        game_copy(blinkered, box.game);
        voyage *world = game_world(blinkered);
        EACH_BODY(rock, world) {
            rock->is_gone = rock->bounds.x > FIELD_WIDTH + world->run.spawner.speed;
            hidden += rock->is_gone;
        }
        voyage_tidy_bodies(world);
        command seeing = pilot_command(pilots[0], box.game);
        command not_seeing = pilot_command(pilots[1], blinkered);
        assert_memory_equal(&seeing, &not_seeing, sizeof seeing);
    }
    assert_true(hidden > 60);
    pilot_destroy(pilots[0]);
    pilot_destroy(pilots[1]);
    game_destroy(blinkered);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_route_can_be_flown_with_the_passages_that_there_are),
        cmocka_unit_test(all_rock_exists_well_before_it_is_seen),
        cmocka_unit_test(in_the_belt_no_rock_touches_another),
        cmocka_unit_test(a_seed_deals_the_same_field_whatever_is_done_in_it),
        cmocka_unit_test(the_first_twenty_seconds_are_slow),
        cmocka_unit_test(a_pilot_knows_only_what_a_player_sees),
        cmocka_unit_test(two_seeds_share_at_most_three_fifths_of_their_passages),
    };
    return cmocka_run_group_tests(tests, sandbox_open, sandbox_close);
}
