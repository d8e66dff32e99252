/* Files that the first release wrote. Every later one must still open them, with these results,
 * and write them again byte for byte. */
#include "art/art.h"
#include "game/catalog.h"
#include "scratch.h"
#include "store/replays/replay_file.h"
#include "store/scores/scores.h"
#include "support/test.h"

static bytes read_fixture(const char *name) {
    char path[PATH_SIZE];
    bytes file;
    SDL_snprintf(path, sizeof path, FIXTURES "/%s", name);
    assert_int_equal(file_read(path, REPLAY_MAX_FILE_SIZE, &file), READ_OK);
    return file;
}

static run_summary verified(const char *folder, span name, const char *art_folder) {
    char path[PATH_SIZE];
    replay recording = {0};
    SDL_snprintf(path, sizeof path, FIXTURES "/%s/%.*s", folder, (int)name.length, name.text);
    assert_int_equal(replay_load(&recording, path), READ_OK);
    const stage *flown = replay_setup(&recording).stage;
    art *pictures = art_load(flown->rules, art_folder);
    game_state *game = game_create(art_kit(pictures));
    assert_int_equal(game_kit_fingerprint(art_kit(pictures), flown), recording.run.id.fingerprint);
    if (!replay_verify(&recording, game)) {
        fail_msg("%s: %s", path, SDL_GetError());
    }
    bytes file = read_fixture(path + sizeof FIXTURES);
    bytes again = replay_encode(&recording);
    assert_true(again.size == file.size && SDL_memcmp(again.data, file.data, file.size) == 0);
    SDL_free(again.data);
    SDL_free(file.data);
    run_summary run = recording.run;
    game_destroy(game);
    art_destroy(pictures);
    replay_clear(&recording);
    return run;
}

/* With `own_art`, a replay NAME-N.hlr was made with the images of the folder NAME. */
static int expect_listed_ends(const char *folder, bool own_art) {
    char path[PATH_SIZE];
    SDL_snprintf(path, sizeof path, "%s/expected.txt", folder);
    bytes file = read_fixture(path);
    int count = 0;
    for (span rest = {(const char *)file.data, file.size}; rest.length > 0; count++) {
        span line = span_line(&rest);
        span name = span_split(&line, ' ');
        span art_name = span_split(&(span){name.text, name.length}, '-');
        SDL_snprintf(path, sizeof path, FIXTURES "/%s/%.*s", folder, (int)art_name.length,
                     art_name.text);
        run_summary run = verified(folder, name, own_art ? path : NULL);
        char result[128];
        SDL_snprintf(result, sizeof result, "ticks=%d score=%lld hash=%016llx end=%s",
                     (int)run.ticks, (long long)run.score, (unsigned long long)run.hash,
                     run_end_name(run.end));
        assert_true(span_equals(line, result));
    }
    SDL_free(file.data);
    return count;
}

TEST(recorded_runs_end_as_they_did) {
    assert_true(expect_listed_ends("replays", false) >= 15);
    assert_true(expect_listed_ends("voyage", false) >= 1);
    assert_true(expect_listed_ends("own-art", true) >= 3);
}

TEST(the_first_settings_open) {
    bytes file = read_fixture("data-1/settings.ini");
    transcript said;
    settings read;
    assert_int_equal(settings_parse(&read, file.data, file.size, transcript_listener(&said)),
                     READ_OK);
    assert_string_equal(said.text, "");
    assert_true(!read.fullscreen && read.fitted && !read.shake && read.high_contrast &&
                !read.hints);
    assert_true(read.music_volume == 35 && read.effects_volume == 100);
    assert_true(
        bindings_match(&read.controls, DEVICE_KEYBOARD, ACTION_FIRE, SDL_SCANCODE_SEMICOLON));
    assert_true(bindings_match(&read.controls, DEVICE_PAD, ACTION_FOCUS, SDL_CONTROLLER_BUTTON_X));
    SDL_free(file.data);
}

TEST(the_first_scores_open_and_lead_to_their_replays) {
    static const int64_t points[] = {90771, 5627, 19385};
    bytes file = read_fixture("data-1/scores.txt");
    scores tables = {0};
    assert_int_equal(scores_parse(&tables, file.data, file.size), READ_OK);
    assert_true(tables.count == 3 && tables.classic_sector == 1);
    assert_true(tables.runs[2].ranking == RANKING_DAILY && tables.runs[2].id.seed == 20261224);
    for (size_t i = 0; i < SDL_arraysize(points); i++) {
        char name[RUN_FILE_NAME_SIZE];
        run_file_name(&tables.runs[i], name);
        run_summary flown = verified("data-1/replays", span_of(name), NULL);
        assert_true(run_is_same(&flown, &tables.runs[i]) && flown.score == points[i]);
    }
    bytes again = scores_encode(&tables);
    assert_int_equal(again.size, file.size);
    assert_memory_equal(again.data, file.data, file.size);
    SDL_free(again.data);
    scores_clear(&tables);
    SDL_free(file.data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(recorded_runs_end_as_they_did),
        cmocka_unit_test(the_first_settings_open),
        cmocka_unit_test(the_first_scores_open_and_lead_to_their_replays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
