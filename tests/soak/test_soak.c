/* Random input, for as long as the environment asks: HAIRLINE_SOAK_MINUTES of game time, and
 * HAIRLINE_SOAK_EVENTS thrown at the screens. */
#include "app/driver.h"
#include "app/platform/process.h"
#include "app/play/career.h"
#include "app/screens/screen_input.h"
#include "game/catalog.h"
#include "game/pilot.h"
#include "store/replays/replay_file.h"
#include "store/script.h"

static int64_t amount(const char *variable, int64_t usual) {
    const char *text = SDL_getenv(variable);
    return text ? SDL_strtoll(text, NULL, 10) : usual;
}

/* A sanitizer holds freed memory back on purpose, and finds leaks by itself. */
static void expect_no_growth(const char *during, int64_t kilobytes_before) {
    int64_t after = process_peak_kilobytes();
    print_message("%s: peak memory %d KB at half time, %d KB at the end\n", during,
                  (int)kilobytes_before, (int)after);
    if (SDL_getenv("HAIRLINE_SOAK_CHECK_GROWTH")) {
        assert_true(kilobytes_before > 0 && after - kilobytes_before < 1024);
    }
}

static void check_counters(const game_view *view, int64_t score_before) {
    assert_true(view->score >= score_before || view->ghosted);
    assert_in_range(view->multiplier.value, 1, view->multiplier.most);
    assert_in_range(charges_held(&view->charge), 0, view->charge.most_held);
    assert_true(view->box_deaths >= 0 && view->charge.fired >= 0);
    assert_in_range(view->events->count, 0, EVENT_CAPACITY);
}

/* Random hands die young, so some runs are the autopilot's with Pulse, and some a ghost's. */
static void fly(app *host, game_state *game, pilot *autopilot, replay *recording, uint64_t seed,
                int64_t most_ticks) {
    uint64_t random = seed;
    command held = {0};
    int sector = seed % 3 == 0 ? (int)script_random(&random, catalog_classic()->last_start + 1) : 0;
    game_start(game, (game_setup){.stage = catalog_classic(),
                                  .seed = seed * 0x9E3779B97F4A7C15U,
                                  .start = sector});
    replay_begin(recording, game, RANKING_NONE);
    scene_reset(host->scene);
    while (!game_is_over(game) && game_ticks(game) < most_ticks) {
        held = script_random(&random, 20) == 0 ? script_command(&random) : held;
        command made = seed % 16 == 1 ? pilot_command(autopilot, game) : held;
        made.fire = held.fire;
        made.ghost = seed % 32 == 2;
        int64_t score = game_view_of(game).score;
        assert_true(replay_record_tick(recording, game, made));
        game_view view = game_view_of(game);
        check_counters(&view, score);
        scene_observe(host->scene, &view);
        if (game_ticks(game) % 199 == 0 || game_is_over(game)) {
            scene_options options = {
                .hud = true, .shake = true, .crash_ms = 900, .debug = held.focus};
            scene_draw(host->scene, host->frame, game, &options);
        }
    }
    replay_finish(recording, game);
}

static void random_flights_stay_sound_and_replay_exactly(void **state) {
    app *host = ((driver *)*state)->game;
    int64_t total = amount("HAIRLINE_SOAK_MINUTES", 1) * 60 * TICKS_PER_SECOND;
    const game_kit *kit = art_kit(art_shelf_get(&host->pictures, catalog_classic()->rules));
    game_state *game = game_create(kit);
    pilot *autopilot = pilot_create(kit, PILOT_EXPERT);
    int64_t flown = 0;
    int64_t half_time_peak = 0;
    uint64_t seed = 0;
    for (; flown < total; seed++) {
        replay recording = {0};
        fly(host, game, autopilot, &recording, seed,
            SDL_min(total / 3, INT64_C(300) * TICKS_PER_SECOND));
        flown += recording.run.ticks;
        bytes file = replay_encode(&recording);
        assert_int_equal(replay_parse(&recording, file.data, file.size), READ_OK);
        if (!replay_verify(&recording, game)) {
            fail_msg("flight %d: %s", (int)seed, SDL_GetError());
        }
        SDL_free(file.data);
        replay_clear(&recording);
        half_time_peak = flown <= total / 2 ? process_peak_kilobytes() : half_time_peak;
    }
    pilot_destroy(autopilot);
    game_destroy(game);
    print_message("%d flights, %d minutes\n", (int)seed, (int)(flown / TICKS_PER_SECOND / 60));
    expect_no_growth("flights", half_time_peak);
}

static void throw_key(driver *self, uint64_t *random) {
    static const SDL_Scancode usual[] = {
        SDL_SCANCODE_UP,     SDL_SCANCODE_DOWN,   SDL_SCANCODE_DOWN,   SDL_SCANCODE_DOWN,
        SDL_SCANCODE_LEFT,   SDL_SCANCODE_RIGHT,  SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN,
        SDL_SCANCODE_ESCAPE, SDL_SCANCODE_SPACE,  SDL_SCANCODE_F1,     SDL_SCANCODE_F3,
        SDL_SCANCODE_G,      SDL_SCANCODE_DELETE, SDL_SCANCODE_END};
    uint32_t choice = script_random(random, SDL_arraysize(usual) + 4);
    uint32_t any = script_random(random, choice % 2 ? SDL_NUM_SCANCODES : SDL_SCANCODE_F11);
    SDL_Scancode key = choice < SDL_arraysize(usual) ? usual[choice] : (SDL_Scancode)any;
    driver_key(self, key, true);
    if (script_random(random, 8) > 0) {
        driver_key(self, key, false);
    }
}

static SDL_Event pointer_event(uint64_t *random) {
    int x = (int)script_random(random, 1500) - 100;
    int y = (int)script_random(random, 900) - 100;
    Uint8 button = (Uint8)(script_random(random, 4) ? SDL_BUTTON_LEFT : script_random(random, 6));
    switch (script_random(random, 4)) {
    case 0:
        return (SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .state = button, .x = x, .y = y}};
    case 1:
        return (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = y % 3 - 1}};
    default:
        return (SDL_Event){.button = {.type = x % 2 ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                      .button = button,
                                      .x = x,
                                      .y = y}};
    }
}

static SDL_Event pad_event(uint64_t *random) {
    Uint8 which = (Uint8)script_random(random, 24);
    int value = (int)script_random(random, 65536) - 32768;
    if (value % 3 == 0) {
        return (SDL_Event){
            .caxis = {.type = SDL_CONTROLLERAXISMOTION, .axis = which % 8, .value = (Sint16)value}};
    }
    Uint32 type = value > 0 ? SDL_CONTROLLERBUTTONDOWN : SDL_CONTROLLERBUTTONUP;
    return (SDL_Event){.cbutton = {.type = type, .which = value & 1, .button = which}};
}

static void throw_rarity(driver *self, uint64_t *random) {
    static const char *const files[] = {"replays/last.hlr", "settings.ini", "replays", "none.png"};
    uint32_t choice = script_random(random, 12);
    if (choice < SDL_arraysize(files)) {
        driver_drop(self, scratch_path(&self->place, files[choice]));
    } else if (choice < 8) {
        driver_window(self, (SDL_WindowEventID)script_random(random, SDL_WINDOWEVENT_CLOSE));
        driver_window(self, SDL_WINDOWEVENT_RESTORED);
    } else if (choice < 10) {
        driver_wait(self, 3000);
    } else {
        driver_send(self, (SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
        window_present(&self->game->display, self->game->frame);
    }
}

static void throw_event(driver *self, uint64_t *random) {
    uint32_t kind = script_random(random, 100);
    if (kind < 55) {
        throw_key(self, random);
    } else if (kind < 75) {
        driver_send(self, pointer_event(random));
    } else if (kind < 90) {
        driver_send(self, pad_event(random));
    } else if (kind < 99) {
        driver_wait(self, (int)script_random(random, 100));
    } else {
        throw_rarity(self, random);
    }
}

/* Chance alone would seldom reach the deeper screens, so each round starts on another. */
static void start_round(driver *self, int64_t round) {
    static const char *const ways[][2] = {{"PLAY"},
                                          {"MODES"},
                                          {"LAB"},
                                          {"DRAW"},
                                          {"SCORES"},
                                          {"REPLAYS"},
                                          {"OPTIONS"},
                                          {"OPTIONS", "CONTROLS"},
                                          {"MODES", "TRIALS"},
                                          {"MODES", "ONE WORLD"}};
    enum { WAYS = SDL_arraysize(ways), PAUSE = WAYS, RESULTS, VIEWER, PREVIEW, TITLE, ROUNDS };
    int way = (int)(round % ROUNDS);
    if (way == RESULTS || way == VIEWER) {
        career_end_lessons(&self->game->data); /* a lesson would never end by itself */
    }
    /* A file that was picked may still be waiting to be opened. */
    screen_switch(self->game, &SCREEN_TITLE, NULL);
    driver_wait(self, 0);
    screen_switch(self->game, &SCREEN_TITLE, NULL);
    for (int step = 0; way < PREVIEW && step < 2 && ways[way < WAYS ? way : 0][step]; step++) {
        driver_click(self, ways[way < WAYS ? way : 0][step]);
    }
    if (way == PREVIEW) {
        driver_drop(self, PICTURE);
    } else if (way == PAUSE) {
        screen_interrupt(self->game->top);
    } else if (way == RESULTS || way == VIEWER) {
        input_release_all(&self->game->devices);
        driver_crash(self);
    }
    if (way == VIEWER) {
        driver_choose(self, "REWIND");
    }
}

static void every_screen_survives_random_events(void **state) {
    enum { ROUND = 60 };
    static const screen_kind *const all[] = {
        &SCREEN_TITLE,  &SCREEN_MODES,   &SCREEN_PLAY,     &SCREEN_PAUSE,   &SCREEN_RESULTS,
        &SCREEN_SCORES, &SCREEN_REPLAYS, &SCREEN_VIEWER,   &SCREEN_OPTIONS, &SCREEN_CONTROLS,
        &SCREEN_LAB,    &SCREEN_GRID,    &SCREEN_BRIEFING, &SCREEN_PREVIEW, &SCREEN_DRAW};
    driver *self = *state;
    int64_t total = amount("HAIRLINE_SOAK_EVENTS", 15 * ROUND);
    int64_t thrown[SDL_arraysize(all)] = {0};
    int64_t half_time_peak = 0;
    uint64_t random = 9;
    for (int64_t i = 0; i < total; i++) {
        if (i % ROUND == 0) {
            self->given.seed = self->game->given.seed = (uint64_t)i;
            start_round(self, i / ROUND);
        }
        for (size_t k = 0; k < SDL_arraysize(all); k++) {
            thrown[k] += driver_is_at(self, all[k]);
        }
        throw_event(self, &random);
        half_time_peak = i == total / 2 ? process_peak_kilobytes() : half_time_peak;
    }
    int64_t fewest = total;
    for (size_t k = 0; k < SDL_arraysize(all); k++) {
        fewest = SDL_min(fewest, thrown[k]);
    }
    print_message("%d events, at least %d on each screen\n", (int)total, (int)fewest);
    assert_true(fewest > 0);
    expect_no_growth("screens", half_time_peak);
    driver_restart(self);
    assert_int_equal(self->game->messages.count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        APP_TEST(random_flights_stay_sound_and_replay_exactly),
        APP_TEST(every_screen_survives_random_events),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
