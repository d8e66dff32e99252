/* Takes the limits of files to their edge and one past it, and bounds what ten times the
 * size costs. tests/long/app.sh runs it under a cap on memory and time. */
#include "app/driver.h"
#include "app/platform/process.h"
#include "app/play/demo.h"
#include "base/array.h"
#include "base/writer.h"
#include "game/catalog.h"
#include "sprites/atlas/atlas.h"
#include "stages/legend.h"
#include "stages/painted.h"
#include "store/replays/replay_file.h"
#include "store/scores/scores.h"
#include "store/script.h"

#include <time.h>

enum { MINUTE = 60 * TICKS_PER_SECOND };

/* For ten times the size. Work that grew with its square would cost a hundred times as much. */
enum { MOST_COST = 20 };

typedef void work(driver *self, bytes file);

/* Processor time, the least of five tries. */
static double milliseconds_for(work *job, driver *self, bytes file) {
    double least = 1e9;
    for (int attempt = 0; attempt < 5; attempt++) {
        clock_t start = clock();
        int calls = 0;
        for (; calls == 0 || clock() - start < CLOCKS_PER_SEC / 50; calls++) {
            job(self, file);
        }
        double each = 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC / calls;
        least = SDL_min(least, each);
    }
    return least;
}

/* Frees both files. */
static void report(const char *what, work *job, driver *self, bytes usual, bytes tenfold) {
    double small = milliseconds_for(job, self, usual);
    double large = milliseconds_for(job, self, tenfold);
    print_message("%-44s %9.3f ms, ten times that %9.3f ms: %.1fx\n", what, small, large,
                  large / small);
    SDL_free(usual.data);
    SDL_free(tenfold.data);
    assert_true(large < MOST_COST * small);
}

/* The title's, which nothing else moves here. */
static game_state *spare_game(const driver *self) {
    return ((const demo *)self->game->top->state)->game;
}

static bytes replay_of(driver *self, int32_t ticks) {
    replay made = {0};
    game_state *game = spare_game(self);
    uint64_t random = 1;
    /* The field has stopped speeding up by then, so every minute is alike. */
    game_start(game, (game_setup){.stage = catalog_classic(), .seed = 7, .start = 10});
    replay_begin(&made, game, RANKING_NONE);
    for (int32_t tick = 0; tick < ticks; tick++) {
        command flown = script_command(&random);
        flown.ghost = true;
        flown.focus = tick % 2;
        assert_true(replay_record_tick(&made, game, flown));
    }
    replay_finish(&made, game);
    bytes file = replay_encode(&made);
    replay_clear(&made);
    return file;
}

static void read_replay(driver *self, bytes file) {
    replay read = {0};
    (void)self;
    assert_int_equal(replay_parse(&read, file.data, file.size), READ_OK);
    replay_clear(&read);
}

static void verify_replay(driver *self, bytes file) {
    replay read = {0};
    assert_int_equal(replay_parse(&read, file.data, file.size), READ_OK);
    assert_true(replay_verify(&read, spare_game(self)));
    replay_clear(&read);
}

static bytes scores_of(int days) {
    scores tables = {0};
    for (int day = days; day > 0; day--) {
        replay run = made_up_run(RANKING_DAILY, (uint64_t)day + 20000000, 123456);
        assert_true(scores_add(&tables, &run.run));
    }
    bytes file = scores_encode(&tables);
    scores_clear(&tables);
    return file;
}

static void read_scores(driver *self, bytes file) {
    scores tables = {0};
    (void)self;
    assert_int_equal(scores_parse(&tables, file.data, file.size), READ_OK);
    assert_int_equal(scores_parse(&tables, file.data, file.size), READ_OK);
    scores_clear(&tables);
}

static bytes settings_of(size_t size) {
    static const char line[] = "key_up = Keypad 8, I # and more\n";
    bytes file = {SDL_malloc(size), size};
    size_t whole = size - size % (sizeof line - 1);
    for (size_t i = 0; i < size; i++) {
        file.data[i] = i < whole ? (uint8_t)line[i % (sizeof line - 1)] : '\n';
    }
    return file;
}

static void read_settings(driver *self, bytes file) {
    settings read;
    (void)self;
    assert_int_equal(settings_parse(&read, file.data, file.size, (listener){0}), READ_OK);
}

static bytes atlas_of(int frames) {
    writer text = {0};
    for (int i = 0; i < frames; i++) {
        writer_print(&text, "%s{\"filename\": \"%d\", \"frame\": {\"w\": 9, \"h\": 9}}",
                     i == 0 ? "{\"frames\": [" : ", ", i);
    }
    writer_print(&text, "]}");
    return writer_finish(&text);
}

/* Frees the file. */
static bool is_atlas(bytes file) {
    atlas read;
    bool is_read = atlas_parse(&read, (span){(const char *)file.data, file.size});
    atlas_release(&read);
    SDL_free(file.data);
    return is_read;
}

static void read_atlas(driver *self, bytes file) {
    (void)self;
    assert_true(is_atlas(bytes_copy(file)));
}

static void an_atlas_at_the_edge(void **state) {
    (void)state;
    assert_true(is_atlas(atlas_of(ATLAS_MAX_FRAMES)));
    assert_false(is_atlas(atlas_of(ATLAS_MAX_FRAMES + 1)));
}

/* Blocks of each kind of matter in turn, as densely as a map may have them. */
static bytes map_of(int width) {
    SDL_Surface *map = image_create(width, MAP_HEIGHT);
    for (int i = 0; i < width / 17 * 8; i++) {
        SDL_FillRect(map, &(SDL_Rect){i / 8 * 17, i % 8 * 41, 14, 30},
                     0xFF000000U | LEGEND[PIGMENT_GROUND + i % 7].paint);
    }
    bytes file = image_encode_png(map);
    SDL_FreeSurface(map);
    return file;
}

static void read_stage(bytes file, stage_form form) {
    stage_text text = stage_text_default();
    text.form = form;
    text.fit = FIT_NONE;
    painted_stage *made = painted_decode(catalog_of_kind(STAGE_OWN, 0), file, "map", &text, NULL);
    assert_non_null(made);
    painted_let_go(made);
}

static void read_map(driver *self, bytes file) {
    (void)self;
    read_stage(file, FORM_MAP);
}

static void read_picture(driver *self, bytes file) {
    (void)self;
    read_stage(file, FORM_PICTURE);
}

static void ten_times_the_size(void **state) {
    driver *self = *state;
    report("reading a replay of 3 minutes", read_replay, self, replay_of(self, 3 * MINUTE),
           replay_of(self, 30 * MINUTE));
    report("verifying a replay of 3 minutes", verify_replay, self, replay_of(self, 3 * MINUTE),
           replay_of(self, 30 * MINUTE));
    report("reading and merging a year of scores", read_scores, self, scores_of(365),
           scores_of(3650));
    report("reading 2 KB of settings", read_settings, self, settings_of(2000), settings_of(20000));
    report("reading an atlas of 6,000 frames", read_atlas, self, atlas_of(6000), atlas_of(60000));
    report("making a map of 819 columns", read_map, self, map_of(819), map_of(MAP_MAX_WIDTH));
    report("making a picture of 819 columns", read_picture, self, map_of(819),
           map_of(MAP_MAX_WIDTH));
}

/* Whether opening a folder that holds the file finds it too large. */
static bool is_set_aside(driver *self, const char *name, bytes file) {
    transcript said;
    store data;
    assert_true(file_write(scratch_path(&self->place, name), file.data, file.size));
    store_open(&data, self->place.folder, transcript_listener(&said));
    store_close(&data);
    return SDL_strstr(said.text, "larger than the limit") != NULL;
}

static void settings_at_the_edge(void **state) {
    bytes file = settings_of(SETTINGS_MAX_FILE_SIZE + 1);
    assert_false(is_set_aside(*state, "settings.ini", (bytes){file.data, file.size - 1}));
    assert_true(is_set_aside(*state, "settings.ini", file));
    SDL_free(file.data);
}

static void scores_at_the_edge(void **state) {
    bytes file = scores_of(80 * 366);
    assert_non_null(file.data);
    file.data = SDL_realloc(file.data, SCORES_MAX_FILE_SIZE + 1);
    SDL_memset(file.data + file.size, '\n', SCORES_MAX_FILE_SIZE + 1 - file.size);
    assert_false(is_set_aside(*state, "scores.txt", (bytes){file.data, SCORES_MAX_FILE_SIZE}));
    assert_true(is_set_aside(*state, "scores.txt", (bytes){file.data, SCORES_MAX_FILE_SIZE + 1}));
    SDL_free(file.data);
    assert_null(scores_of(SCORES_MAX_FILE_SIZE / 80).data);
}

static void a_replay_at_the_edge(void **state) {
    driver *self = *state;
    bytes file = replay_of(self, GAME_MAX_TICKS);
    assert_true(game_is_over(spare_game(self)) && game_view_of(spare_game(self)).end == END_NONE);
    /* As release 1.0 ended it. */
    assert_int_equal(game_hash(spare_game(self)), UINT64_C(0xE92188C863E0F3B8));
    replay read = {0};
    assert_int_equal(replay_parse(&read, file.data, file.size), READ_OK);
    /* It falls short of the limit only by a sender, a stage and the rest of its run's line. */
    assert_int_equal(file.size, REPLAY_MAX_FILE_SIZE - REPLAY_MAX_ADDRESS_SIZE -
                                    CARRIED_STAGE_MAX_SIZE - RUN_LINE_SIZE +
                                    SDL_strlen(run_line_print(&read.run).text));
    replay_clear(&read);
    verify_replay(self, file);
    file.data = SDL_realloc(file.data, REPLAY_MAX_FILE_SIZE + 1);
    SDL_memset(file.data + file.size, 0, REPLAY_MAX_FILE_SIZE + 1 - file.size);
    assert_true(
        file_write(scratch_path(&self->place, "long.hlr"), file.data, REPLAY_MAX_FILE_SIZE + 1));
    int64_t start = process_microseconds();
    assert_int_equal(replay_load(&read, self->place.path), READ_DAMAGED);
    assert_non_null(SDL_strstr(SDL_GetError(), "larger than the limit"));
    print_message("a day's replay has %d bytes; one past the limit is refused in %d microseconds\n",
                  (int)file.size, (int)(process_microseconds() - start));
    /* One tick more. Its run's line follows the magic, the format and the line's length. */
    char *ticks = SDL_strstr((char *)file.data + sizeof REPLAY_MAGIC - 1 + 4, " ticks=");
    assert_non_null(ticks);
    SDL_strchr(ticks + 1, ' ')[-1]++;
    assert_int_equal(replay_parse(&read, file.data, file.size), READ_DAMAGED);
    assert_non_null(SDL_strstr(SDL_GetError(), "impossible value"));
    SDL_free(file.data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        APP_TEST(ten_times_the_size),   APP_TEST(settings_at_the_edge),
        APP_TEST(scores_at_the_edge),   APP_TEST(an_atlas_at_the_edge),
        APP_TEST(a_replay_at_the_edge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
