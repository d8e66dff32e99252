/* The Deep's legs: forks, twists, bosses, and a run that goes on for hours. */
#include "game/catalog.h"
#include "game/voyage/bosses/boss.h"
#include "game/voyage/deep/deck.h"
#include "game/voyage/deep/descent.h"
#include "support/test.h"
#include "voyage/sandbox.h"

#include <string.h>

enum { MINUTE = 60 * SECOND, FORMS = 2 * MOST_PASSAGES };

static descent_state *descent(void) {
    return &box.world->run.descent;
}

/* Through everything, and a boss is taken apart as soon as it can be. */
static void drift(int tilt) {
    if (box.world->run.act == ACT_BOSS) {
        sandbox_crumble_target();
    }
    game_tick(box.game, (command){.y = (int8_t)tilt, .ghost = true});
}

static void drift_to_next_leg(int tilt) {
    for (int leg = descent()->leg, ticks = 0; descent()->leg == leg; ticks++) {
        assert_true(ticks < 2 * MINUTE);
        drift(tilt);
    }
}

TEST(the_way_that_the_ship_is_in_gives_its_world_and_its_twist_for_good) {
    for (int side = 0; side < 2; side++) {
        sandbox_start("deep", 5, 0);
        int twists = 0;
        for (int leg = 1; leg <= 4; leg++) {
            way_view offered = game_view_of(box.game).deep.ways[side];
            way_view other = game_view_of(box.game).deep.ways[!side];
            assert_true(offered.world != other.world && offered.twist != other.twist &&
                        offered.twist->is_boon == other.twist->is_boon);
            assert_int_equal(offered.boss != NULL, (leg + 1) % LEGS_PER_BOSS == 0);
            int32_t began = game_ticks(box.game);
            drift_to_next_leg(side ? COMMAND_FULL_TILT : -COMMAND_FULL_TILT);
            game_view view = game_view_of(box.game);
            assert_true(leg % LEGS_PER_BOSS == 0 ||
                        abs(view.tick - began - 42 * SECOND) < 8 * SECOND);
            assert_ptr_equal(view.world.theme, offered.world);
            assert_string_equal(view.world.twist, offered.twist->title);
            for (int i = twists = 0; i < view.deep.twist_count; i++) {
                twists += view.deep.twists[i].times;
            }
            assert_int_equal(twists, leg);
        }
    }
}

TEST(its_score_is_the_distance_and_nothing_else_pays) {
    sandbox_start("deep", 3, 0);
    for (int32_t tick = 0; tick < 15 * SECOND; tick++) {
        sandbox_tick_unhurt(sandbox_flail(3, tick));
    }
    game_view view = game_view_of(box.game);
    assert_true(view.tally.splits > 0 && view.world.is_endless && view.score > 100);
    assert_int_equal(view.score, view.field.scrolled / PIXELS_PER_METRE);
}

/* A player who takes one world whenever it is offered. */
static int tilt_towards(int world) {
    return descent()->ways[1].world == world ? COMMAND_FULL_TILT : -COMMAND_FULL_TILT;
}

TEST(no_passage_comes_twice_in_one_form_in_ten_minutes) {
    for (int liked = 0; liked < SANDBOX_WORLDS; liked++) {
        bool seen[SANDBOX_WORLDS][FORMS] = {{false}};
        const voyage_run *run = &box.world->run;
        sandbox_start("deep", (uint64_t)liked, 0);
        for (int dealt = 0; run->tick < 10 * MINUTE; drift(tilt_towards(liked))) {
            if (descent()->dealt > dealt) {
                ptrdiff_t form = 2 * (run->spawner.passage - run->plan->passages);
                bool *was_seen = &seen[run->world][form + run->spawner.is_mirrored];
                assert_false(*was_seen);
                *was_seen = true;
                dealt = descent()->dealt;
            }
        }
        assert_true(descent()->dealt > 90);
    }
}

/* By a body's id, the tick at which it was made. */
static void check_warnings(int32_t *made_at, int first_id) {
    EACH_BODY(rock, box.world) {
        int32_t *made = &made_at[(rock->id - first_id) % 1000];
        if (rock->id > first_id && body_is_placed(rock)) {
            *made = *made > 0 ? *made : box.world->run.tick;
            assert_true(!boxes_meet(rock->bounds, VOYAGE_FIELD) ||
                        box.world->run.tick - *made >= WARNING_TICKS - 2);
        }
    }
}

TEST(at_any_speed_all_rock_is_announced_and_a_fork_can_be_read) {
    static const int LEGS[] = {11, 32, 1001};
    for (int i = 0; i < 3 * SANDBOX_WORLDS; i++) {
        int32_t made_at[1000] = {0};
        sandbox_dive_to((uint64_t)i, LEGS[i % 3], i / 3);
        const int first_id = box.world->run.next_id;
        int signed_ticks = 0;
        for (int leg = descent()->leg; descent()->leg == leg; drift(0)) {
            check_warnings(made_at, first_id);
            signed_ticks += game_view_of(box.game).deep.has_fork;
        }
        assert_true(signed_ticks > 2 * SECOND);
    }
}

TEST(each_leg_is_faster_than_the_last_in_its_world) {
    for (int leg = 2, before = 0; leg < 200; leg += 3 + leg / 3 * 3) {
        sandbox_dive_to(1, leg, 0);
        int haste = box.world->run.twist.haste;
        assert_true(descent()->speed * 100 / (100 + haste) > before &&
                    descent()->speed <= TOP_SPEED);
        before = descent()->speed * 100 / (100 + haste);
    }
}

TEST(later_legs_have_rock_of_the_world_before) {
    sandbox_dive_to(2, 4, 1);
    int of_belt = 0;
    for (int tick = 0; tick < 20 * SECOND; tick++) {
        drift(0);
        EACH_BODY(rock, box.world) {
            of_belt += rock->material == &MATERIAL_STONE && !deck_is_of_fork(rock);
        }
    }
    assert_true(of_belt > 0);
}

TEST(any_phase_of_any_boss_can_be_fought_alone) {
    for (int i = 0; i < BOSS_PHASES * SANDBOX_WORLDS; i++) {
        sandbox_dive_to((uint64_t)i, LEGS_PER_BOSS * (1 + i % BOSS_PHASES), i / BOSS_PHASES);
        const game_event *begun = sandbox_await((command){.ghost = true}, EVENT_BOSS_PHASE, MINUTE);
        assert_int_equal(begun->value, 1 + i % BOSS_PHASES);
        assert_true(game_view_of(box.game).world.boss_left.part > 0);
        EACH_BODY(part, box.world) {
            assert_false(part->layer && part->hold == HOLD_LOOSE);
        }
        while (!sandbox_event(EVENT_BOSS_FALL)) {
            assert_true(box.world->run.boss.phase == 1 + i % BOSS_PHASES &&
                        box.world->run.boss.ticks < MINUTE);
            drift(0);
        }
        assert_non_null(game_view_of(box.game).world.boss);
        drift_to_next_leg(0);
    }
}

TEST(sparing_a_boss_gains_no_distance) {
    sandbox_dive_to(1, LEGS_PER_BOSS, 0);
    sandbox_run((command){.ghost = true}, MINUTE);
    int64_t travelled = descent()->travelled;
    sandbox_run((command){.ghost = true}, 5 * SECOND);
    assert_true(box.world->run.act == ACT_BOSS && descent()->travelled == travelled);
}

static uint64_t hash_with(twist_plan twist) {
    uint64_t hash = 0;
    sandbox_start("deep", 4, 0);
    box.world->run.twist = twist;
    descent()->length = 1500;
    descent()->ways[0].twist = descent()->ways[1].twist = NO_TWIST;
    for (int32_t tick = 0; tick < 35 * SECOND && !game_is_over(box.game); tick++) {
        sandbox_grow_hull((hl_box){14, 9, 13, 13});
        command input = sandbox_flail(4, tick);
        input.ghost = tick < 25 * SECOND;
        game_tick(box.game, input);
        hash ^= tick % SECOND == 0 ? game_hash(box.game) : 0;
    }
    return hash;
}

TEST(each_of_the_twelve_twists_changes_the_run_and_has_an_emblem_of_its_own) {
    uint64_t plain = hash_with((twist_plan){0});
    for (int i = 0; i < TWIST_COUNT; i++) {
        twist_plan sum = {0};
        twist_add(&sum, &TWISTS[i]);
        if (hash_with(sum) == plain) {
            fail_msg("%s", sum.theme.title);
        }
        assert_int_equal(strlen(sum.theme.emblem), EMBLEM_SIDE * (EMBLEM_SIDE + 1));
        for (int other = 0; other < i; other++) {
            assert_string_not_equal(sum.theme.emblem, TWISTS[other].theme.emblem);
        }
    }
}

/* As a day's run would stand, with every twist on as often as it can be. */
TEST(a_run_of_hours_overflows_nothing) {
    sandbox_dive_to(9, 2500, -1);
    descent()->travelled = (int64_t)TOP_SPEED * (GAME_MAX_TICKS / SECOND) * SUBPIXELS;
    for (int twist = 0; twist < TWIST_COUNT; twist++) {
        for (; descent()->twist_times[twist] < TWISTS[twist].most_times;
             descent()->twist_times[twist]++) {
            twist_add(&box.world->run.twist, &TWISTS[twist]);
        }
    }
    descent()->ways[0].twist = descent()->ways[1].twist = NO_TWIST;
    int fastest = 0;
    while (descent()->leg < 2504) {
        fastest = int_max(fastest, descent()->speed);
        sandbox_run((command){.fire = game_ticks(box.game) % 90 == 0, .ghost = true}, 1);
        drift(0);
    }
    assert_true(fastest == TOP_SPEED && !game_view_of(box.game).deep.ways[0].twist);
    assert_true(game_view_of(box.game).field.scrolled > (int64_t)TOP_SPEED * 24 * 60 * 60);
}

TEST(the_daily_is_the_deep_every_sixth_day_but_never_in_its_first_revision) {
    const stage *daily = catalog_find("daily");
    int deep_days = 0;
    for (uint64_t day = 20270301; day <= 20270330; day++) {
        world_view told = {0};
        sandbox_start("daily", day, 0);
        daily->rules->introduce(&(game_setup){.stage = daily, .seed = day}, &told);
        assert_int_equal(told.is_endless, game_view_of(box.game).world.is_endless);
        deep_days += told.is_endless;
        game_start(box.game, (game_setup){catalog_revision(daily->rules, "daily", 1), day,
                                          .editions_back = 1});
        assert_false(voyage_is_deep(box.world));
    }
    assert_int_equal(deep_days, 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_way_that_the_ship_is_in_gives_its_world_and_its_twist_for_good),
        cmocka_unit_test(its_score_is_the_distance_and_nothing_else_pays),
        cmocka_unit_test(no_passage_comes_twice_in_one_form_in_ten_minutes),
        cmocka_unit_test(at_any_speed_all_rock_is_announced_and_a_fork_can_be_read),
        cmocka_unit_test(each_leg_is_faster_than_the_last_in_its_world),
        cmocka_unit_test(later_legs_have_rock_of_the_world_before),
        cmocka_unit_test(any_phase_of_any_boss_can_be_fought_alone),
        cmocka_unit_test(sparing_a_boss_gains_no_distance),
        cmocka_unit_test(each_of_the_twelve_twists_changes_the_run_and_has_an_emblem_of_its_own),
        cmocka_unit_test(a_run_of_hours_overflows_nothing),
        cmocka_unit_test(the_daily_is_the_deep_every_sixth_day_but_never_in_its_first_revision),
    };
    return cmocka_run_group_tests(tests, sandbox_open, sandbox_close);
}
