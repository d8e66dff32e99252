/* Files that the first release wrote. Every later one must still open them, with these results. */
#include "art/art.h"
#include "scratch.h"
#include "store/replay_file.h"
#include "store/scores_file.h"
#include "support/test.h"

static bytes read_fixture(const char *name) {
    char path[PATH_SIZE];
    bytes file;
    SDL_snprintf(path, sizeof path, FIXTURES "/%s", name);
    assert_int_equal(file_read(path, REPLAY_MAX_FILE_SIZE, &file), READ_OK);
    return file;
}

static run_summary verified(const char *folder, span name) {
    char path[PATH_SIZE];
    replay recording = {0};
    SDL_snprintf(path, sizeof path, FIXTURES "/%s/%.*s", folder, (int)name.length, name.text);
    assert_int_equal(replay_load(&recording, path), READ_OK);
    art *pictures = art_load(rules_find(recording.run.rules_version), NULL);
    game_state *game = game_create(art_shapes(pictures));
    assert_int_equal(art_shapes(pictures)->fingerprint, recording.run.fingerprint);
    if (!replay_verify(&recording, game)) {
        fail_msg("%s: %s", path, SDL_GetError());
    }
    run_summary run = recording.run;
    game_destroy(game);
    art_destroy(pictures);
    replay_clear(&recording);
    return run;
}

TEST(recorded_runs_end_as_they_did) {
    bytes file = read_fixture("replays/expected.txt");
    file.data[file.size] = '\0';
    int count = 0;
    for (span rest = {(const char *)file.data, file.size}; rest.length > 0; count++) {
        span line = span_line(&rest);
        run_summary run = verified("replays", span_split(&line, ' '));
        char result[128];
        int length = SDL_snprintf(result, sizeof result, "ticks=%d score=%lld hash=%016llx end=%s",
                                  (int)run.ticks, (long long)run.score,
                                  (unsigned long long)run.hash, run.crashed ? "crashed" : "alive");
        assert_int_equal(length, line.length);
        assert_memory_equal(result, line.text, line.length);
    }
    assert_true(count >= 7);
    SDL_free(file.data);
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
        bindings_match(&read.controls, DEVICE_KEYBOARD, ACTION_PULSE, SDL_SCANCODE_SEMICOLON));
    assert_true(bindings_match(&read.controls, DEVICE_PAD, ACTION_FOCUS, SDL_CONTROLLER_BUTTON_X));
    SDL_free(file.data);
}

TEST(the_first_scores_open_and_lead_to_their_replays) {
    static const int64_t points[] = {90771, 5627, 19385};
    bytes file = read_fixture("data-1/scores.txt");
    scores tables = {0};
    assert_int_equal(scores_parse(&tables, file.data, file.size), READ_OK);
    assert_true(tables.count == 3 && tables.sector_reached == 1);
    assert_true(tables.runs[2].mode == MODE_DAILY && tables.runs[2].setup.seed == 20261224);
    for (size_t i = 0; i < SDL_arraysize(points); i++) {
        char name[RUN_FILE_NAME_SIZE];
        run_file_name(&tables.runs[i], name);
        run_summary flown = verified("data-1/replays", span_of(name));
        assert_true(run_is_same(&flown, &tables.runs[i]) && flown.score == points[i]);
    }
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
