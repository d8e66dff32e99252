/* Random commands through every world, boss and trial, in every ship and level, for
 * HAIRLINE_SOAK_MINUTES of game time. */
#include "app/driver.h"
#include "game/catalog.h"
#include "stages/sources.h"
#include "store/script.h"

enum { SHIPS = 3, LEVELS = 3, LONGEST_RUN = 150 * TICKS_PER_SECOND, DRAWN_EVERY = 97 };

typedef struct outing {
    app *host;
    game_state *game;
    uint64_t random;
    int32_t most_ticks;
} outing;

/* Random hands die young, so in most runs the ship is a ghost but for a moment now and then. */
static command next_command(outing *self, command held, bool is_shielded) {
    if (script_random(&self->random, 20) == 0) {
        held = script_command(&self->random);
        held.ghost = is_shielded && script_random(&self->random, 30) > 0;
    }
    return held;
}

static int32_t fly_and_replay(outing *self, game_setup setup) {
    const bool is_shielded = script_random(&self->random, 3) > 0;
    replay recording = {0};
    command held = {0};
    game_start(self->game, setup);
    replay_begin(&recording, self->game, RANKING_NONE);
    scene_reset(self->host->scene);
    while (!game_is_over(self->game) && game_ticks(self->game) < self->most_ticks) {
        held = next_command(self, held, is_shielded);
        assert_true(replay_record_tick(&recording, self->game, held));
        game_view view = game_view_of(self->game);
        assert_true(view.score >= 0 && view.multiplier.value >= 1 && view.box_deaths >= 0);
        scene_observe(self->host->scene, &view);
        if (view.tick % DRAWN_EVERY == 0 || game_is_over(self->game)) {
            scene_draw(self->host->scene, self->host->frame, self->game,
                       &(scene_options){.hud = true, .crash_ms = 900, .debug = held.focus});
        }
    }
    replay_finish(&recording, self->game);
    replay_start(&recording, self->game, setup.map);
    if (!replay_verify(&recording, self->game)) {
        fail_msg("%s, seed %d: %s", setup.stage->name, (int)setup.seed, SDL_GetError());
    }
    replay_clear(&recording);
    return game_ticks(self->game);
}

static int32_t fly_stage(outing *self, const stage *flown, int round) {
    game_setup setup = {.stage = flown,
                        .seed = (uint64_t)round,
                        .start = (int)script_random(&self->random, (uint32_t)flown->last_start + 1),
                        .ship = round % SHIPS,
                        .level = round / SHIPS % LEVELS};
    painted_stage *trial = flown->kind == STAGE_TRIAL ? stage_load_trial(flown) : NULL;
    setup.map = trial ? trial->map : NULL;
    int32_t ticks = fly_and_replay(self, setup);
    painted_let_go(trial);
    return ticks;
}

static void every_stage_survives_random_commands_and_replays_exactly(void **state) {
    const char *minutes = SDL_getenv("HAIRLINE_SOAK_MINUTES");
    const game_rules *rules = catalog_find("voyage")->rules;
    outing out = {.host = ((driver *)*state)->game,
                  .random = 1,
                  .most_ticks = minutes ? LONGEST_RUN : 3 * TICKS_PER_SECOND};
    out.game = game_create(art_kit(art_shelf_get(&out.host->pictures, rules)));
    int64_t left = minutes ? SDL_strtoll(minutes, NULL, 10) * 60 * TICKS_PER_SECOND : 1;
    int round = 0;
    for (; left > 0; round++) {
        for (int i = 0; catalog_stage_at(i); i++) {
            const stage *each = catalog_stage_at(i);
            left -=
                each->rules == rules && each->kind != STAGE_OWN ? fly_stage(&out, each, round) : 0;
        }
    }
    print_message("%d rounds of every stage\n", round);
    game_destroy(out.game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        APP_TEST(every_stage_survives_random_commands_and_replays_exactly)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
