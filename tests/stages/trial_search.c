/* Searches the trials for runs.
 *
 *   trial_search unskilled [TRIAL]   fails if a habit earns silver in a lesson, or any other medal
 *   trial_search gold TRIAL FILE     finds a run of key presses that earns gold, and records it */
#include "base/array.h"
#include "base/random.h"
#include "easel.h"
#include "game/catalog.h"
#include "game/voyage/scoring.h"
#include "game/voyage/state.h"
#include "store/replays/replay_file.h"

#include <stdio.h>
#include <stdlib.h>

/* A key is held for a leg of 0.1 s, and a Cut's direction for the leg that it begins. */
enum { LEG = 12, MOST_LEGS = 520, WAYS = 9, MOVES = 3 * WAYS, CELL = 14 };

typedef struct branch {
    game_state *game; /* a snapshot */
    int64_t worth;
    int cell;
    uint8_t moves[MOST_LEGS];
} branch;

static command command_of(int move, int tick) {
    return (command){(int8_t)((move % 3 - 1) * COMMAND_FULL_TILT),
                     (int8_t)((move / 3 % 3 - 1) * COMMAND_FULL_TILT), .focus = move / WAYS == 1,
                     .fire = move / WAYS == 2 && tick == 0};
}

static int pixels_to_nearest_item(const voyage *world) {
    int nearest = 200;
    for (const item *each = world->run.items; each < world->run.items + world->run.item_count;
         each++) {
        hl_point way = point_subtract(vector_pixel(each->position), voyage_core(world));
        nearest = each->state == ITEM_SEALED || way.x < -20 ? nearest
                                                            : int_min(nearest, point_length(way));
    }
    return nearest;
}

/* The goal comes first. Then come a sound hull and a charge, for what is still to come. */
static int64_t worth_of(const game_state *game, uint64_t *random) {
    const voyage *world = game_world(game);
    const game_view view = game_view_of(game);
    const goal_kind goal = view.trial.plan->goal;
    int64_t result = goal_wants_fewer(goal) ? -view.trial.result : view.trial.result;
    int64_t worth = result * (goal == GOAL_SCORE ? 20 : goal == GOAL_HULL ? 0 : 4000);
    worth += goal == GOAL_FEWEST_PIXELS ? 0 : -3000 * view.tally.bites;
    worth += 6000 * (int64_t)world->run.trial.drilled + world->run.ship.charge +
             8 * world->run.ship.repair;
    worth += goal == GOAL_HULL ? 30 * view.trial.result : 0;
    worth -= goal == GOAL_GEMS ? 4 * pixels_to_nearest_item(world) : 0;
    return worth + random_between(random, 0, 400);
}

static int compare_branches(const void *first, const void *second) {
    const branch *a = first;
    const branch *b = second;
    return a->cell != b->cell ? a->cell - b->cell : ORDER(b->worth, a->worth);
}

static int compare_worth(const void *first, const void *second) {
    return ORDER(((const branch *)second)->worth, ((const branch *)first)->worth);
}

/* The best in each cell of the field, and of those the best `width`. */
static int prune(branch *all, int count, int width) {
    int kept = 0;
    qsort(all, (size_t)count, sizeof *all, compare_branches);
    for (int i = 0; i < count; i++) {
        if (kept > 0 && all[kept - 1].cell == all[i].cell) {
            game_destroy(all[i].game);
        } else {
            all[kept++] = all[i];
        }
    }
    qsort(all, (size_t)kept, sizeof *all, compare_worth);
    for (; kept > width; kept--) {
        game_destroy(all[kept - 1].game);
    }
    return kept;
}

static void record(const painted_stage *trial, const uint8_t *moves, const char *path) {
    game_state *game = easel_start(trial);
    replay run = {0};
    replay_begin(&run, game, RANKING_TOP_TEN);
    for (int tick = 0; !game_is_over(game); tick++) {
        assert_true(replay_record_tick(&run, game, command_of(moves[tick / LEG], tick % LEG)));
    }
    replay_finish(&run, game);
    assert_true(replay_save(&run, path));
    replay_clear(&run);
}

/* False if it crashed. */
static bool fly_leg(game_state *game, const branch *from, int move) {
    game_copy(game, from->game);
    for (int tick = 0; tick < LEG; tick++) {
        game_tick(game, command_of(move, tick));
    }
    return game_view_of(game).end != END_CRASHED;
}

static bool find_gold(const painted_stage *trial, int width, const char *path) {
    enum { TRIES = 7 };
    game_state *game = easel_start(trial);
    branch *all = calloc((size_t)width * (TRIES + 1), sizeof *all);
    uint64_t random = (uint64_t)width;
    int count = 1;
    all[0].game = game_snapshot(game);
    for (int leg = 0; leg < MOST_LEGS && count > 0 && !game_is_over(all[0].game); leg++) {
        int end = count;
        for (int i = 0; i < count * TRIES; i++) {
            branch next = all[i / TRIES];
            int kinds = charges_held(&(charge_view){
                            .amount = ((voyage *)game_world(next.game))->run.ship.charge,
                            .cost = CUT_COST}) > 0
                            ? 3
                            : 2;
            next.moves[leg] = (uint8_t)random_between(&random, 0, kinds * WAYS - 1);
            if (fly_leg(game, &next, next.moves[leg])) {
                const voyage *world = game_world(game);
                hl_point at = voyage_core(world);
                next.game = game_snapshot(game);
                next.worth = worth_of(game, &random);
                next.cell = (at.x / (3 * CELL) * FIELD_HEIGHT + at.y / (CELL / 2)) * 4 +
                            world->run.deeds.cuts % 4;
                all[end++] = next;
            }
        }
        for (int i = 0; i < count; i++) {
            game_destroy(all[i].game);
        }
        SDL_memmove(all, all + count, (size_t)(end - count) * sizeof *all);
        count = prune(all, end - count, width);
    }
    game_view view = count > 0 ? game_view_of(all[0].game) : (game_view){0};
    bool is_gold = view.end == END_WON && view.trial.medal == MEDAL_COUNT;
    printf("%s, %d wide: %s, with %d\n", trial->record->name, width,
           is_gold               ? "gold"
           : view.end == END_WON ? "no gold"
                                 : "not won",
           view.trial.result);
    if (is_gold) {
        record(trial, all[0].moves, path);
    }
    while (count-- > 0) {
        game_destroy(all[count].game);
    }
    free(all);
    return is_gold;
}

static bool resists_habits(const stage *record) {
    painted_stage *trial = stage_load_trial(record);
    habit_haul best = easel_try_habits(trial, HABIT_COUNT);
    const habit *how = &best.how;
    printf(
        "%-10s %4d of %d finish; the best has %d, and medal %d (%s %d,%d, rhythm %d, aim %d,%d)\n",
        record->name, best.finishes, HABIT_COUNT, best.result, best.medal,
        how->parks ? "parked at" : "holding", how->way.x, how->way.y, how->rhythm, how->aim.x,
        how->aim.y);
    fflush(stdout);
    bool resists = best.medal <= (trial->text.plan.drill != DRILL_NONE);
    painted_let_go(trial);
    return resists;
}

int main(int argc, char **argv) {
    const stage *named = argc > 2 ? catalog_find(argv[2]) : NULL;
    bool passes = true;
    if (argc == 4 && named && SDL_strcmp(argv[1], "gold") == 0) {
        painted_stage *trial = stage_load_trial(named);
        passes = false;
        for (int width = 24; width <= 400 && !passes; width *= 4) {
            passes = find_gold(trial, width, argv[3]);
        }
        painted_let_go(trial);
    } else if (argc == 2 + (named != NULL) && SDL_strcmp(argv[1], "unskilled") == 0) {
        for (int place = 0; catalog_of_kind(STAGE_TRIAL, place); place++) {
            const stage *each = catalog_of_kind(STAGE_TRIAL, place);
            passes &= (named && each != named) || resists_habits(each);
        }
    } else {
        fprintf(stderr, "usage: trial_search unskilled [TRIAL] | gold TRIAL FILE\n");
        return 2;
    }
    easel_put_away(NULL);
    return !passes;
}
