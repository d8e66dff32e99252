/* Nothing passes through anything: the ship changes sides of solid matter only by a Cut, or by
 * carving it. */
#include "game/voyage/state.h"

#include "game/catalog.h"
#include "sandbox.h"
#include "stages/easel.h"

/* As it stood before the tick. */
typedef struct seen_body {
    int id, mass;
    hl_point core; /* the ship's, in the body's own frame */
} seen_body;

static int look(const voyage *game, seen_body *seen) {
    int count = 0;
    EACH_SOLID(each, game) {
        if (boxes_meet(each->bounds, box_about(voyage_core(game), 80))) {
            seen[count++] =
                (seen_body){each->id, each->mass, body_from_screen(each, voyage_core(game))};
        }
    }
    return count;
}

/* Each body is judged in its own frame, where it stands still, and as it is after any carving. */
static void check_tick(game_state *run, command input, const char *name) {
    const voyage *game = game_world(run);
    const hl_point was = voyage_core(game);
    const int world = game->run.world;
    seen_body seen[BODY_SLOTS + 1];
    int count = look(game, seen);
    game_tick(run, input);
    if (game->run.end != END_NONE || game->run.deeds.cut.tick == game->run.tick ||
        game->run.world != world) {
        return;
    }
    for (int i = 0; i < count; i++) {
        const body *rock = voyage_body(game, seen[i].id);
        if (rock && hl_ray(seen[i].core, body_from_screen(rock, voyage_core(game)), rock->mask,
                           ORIGIN, NULL)) {
            fail_msg("%s, tick %d: from (%d, %d) through body %d", name, game->run.tick, was.x,
                     was.y, rock->id);
        }
    }
}

/* Wild commands, or in turn a held key. A flaring ship lives long enough to try everything. */
static void fly_wildly(game_state *run, int seed, int seconds, const char *name) {
    voyage *game = game_world(run);
    if (seed % 3 == 0) {
        sandbox_wreck_hull(game, 0);
    }
    while (!game_is_over(run) && game_ticks(run) < seconds * SECOND) {
        bool holds = (game_ticks(run) / (4 * SECOND) + seed) % 2;
        command input = sandbox_flail((uint64_t)seed, holds ? game_ticks(run) / (4 * SECOND) * 1000
                                                            : game_ticks(run));
        game->run.ship.flare_ticks = int_max(game->run.ship.flare_ticks, seed % 4 ? 2 : 0);
        check_tick(run, input, name);
    }
}

TEST(in_any_world) {
    for (int seed = 0; seed < 6 * SANDBOX_WORLDS; seed++) {
        const char *name = sandbox_world_name(seed % SANDBOX_WORLDS);
        sandbox_start(name, (uint64_t)seed, seed / SANDBOX_WORLDS % 2);
        fly_wildly(box.game, seed, 25, name);
    }
}

static void hold_left(painted_stage *trial) {
    game_state *run = easel_start(trial);
    while (!game_is_over(run) && game_ticks(run) < 35 * SECOND) {
        check_tick(run, (command){.x = -COMMAND_FULL_TILT}, trial->record->name);
    }
    painted_let_go(trial);
}

TEST(in_any_trial) {
    for (int place = 0; catalog_of_kind(STAGE_TRIAL, place); place++) {
        painted_stage *trial = stage_load_trial(catalog_of_kind(STAGE_TRIAL, place));
        for (int seed = 0; seed < 3; seed++) {
            fly_wildly(easel_start(trial), 3 * place + seed, 14, trial->record->name);
        }
        const stage *record = trial->record;
        hold_left(stage_load_trial(catalog_revision(record->rules, record->name, 1)));
        hold_left(trial);
    }
    easel_put_away(NULL);
}

TEST(not_even_a_bare_core_through_a_wall_of_one_pixel) {
    for (int i = 0; i < 16; i++) {
        sandbox_start_empty();
        sandbox_wreck_hull(box.world, 0);
        sandbox_add_block((hl_box){260 + i, 100, 1, 200}, i % 2 ? &MATERIAL_IRON : &MATERIAL_STONE,
                          (hl_point){-400, 0});
        for (int tick = 0; tick < SECOND && !game_is_over(box.game); tick++) {
            box.world->run.ship.flare_ticks = SECOND;
            check_tick(box.game, (command){.x = COMMAND_FULL_TILT}, "wall");
        }
        assert_int_equal(game_is_over(box.game), i % 2);
    }
}

TEST(in_the_deep_with_a_hull_of_any_shape) {
    for (int seed = 0; seed < 3 * SANDBOX_WORLDS; seed++) {
        sandbox_dive_to((uint64_t)seed, 4 + 3 * seed + seed % 3, seed % SANDBOX_WORLDS);
        ship_motion_put(&box.world->run.ship.motion, (hl_point){60, 110});
        sandbox_grow_hull(
            (hl_box){seed % 2 * 19, seed / 2 % 2 * 14, 22 + seed % 3 * 19, 17 + seed % 3 * 14});
        fly_wildly(box.game, 3 * seed + 1, game_ticks(box.game) / SECOND + 20, "deep");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_any_world),
        cmocka_unit_test(in_any_trial),
        cmocka_unit_test(not_even_a_bare_core_through_a_wall_of_one_pixel),
        cmocka_unit_test(in_the_deep_with_a_hull_of_any_shape),
    };
    return cmocka_run_group_tests(tests, sandbox_open, sandbox_close);
}
