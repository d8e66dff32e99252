/* Runs that a release recorded. Every later one must play them to the same end. */
#include "art/art.h"
#include "game/catalog.h"
#include "stages/sources.h"
#include "store/replays/replay_file.h"
#include "support/test.h"

typedef struct fixture_path {
    char text[PATH_SIZE];
} fixture_path;

static fixture_path path_of(const char *folder, span name, const char *extension) {
    fixture_path path;
    SDL_snprintf(path.text, sizeof path.text, FIXTURES "/%s/%.*s%s", folder, (int)name.length,
                 name.text, extension);
    return path;
}

/* A replay NAME-N.hlr was flown on the picture NAME.png, or with the images of the folder NAME. */
static span stem_of(span name) {
    while (name.text[--name.length] != '-' && name.length > 0) {
    }
    return name;
}

static painted_stage *stage_of(const stage *flown, const char *path) {
    painted_stage *made = flown->kind == STAGE_TRIAL ? stage_load_trial(flown)
                          : flown->kind == STAGE_OWN ? stage_load_literally(path)
                                                     : NULL;
    assert_int_equal(made != NULL, stage_needs_map(flown));
    return made;
}

static void expect_end(const char *folder, span name, span line, const art *pictures) {
    replay recording = {0};
    assert_int_equal(replay_load(&recording, path_of(folder, name, "").text), READ_OK);
    painted_stage *painted =
        stage_of(replay_setup(&recording).stage, path_of(folder, stem_of(name), ".png").text);
    game_state *game = game_create(art_kit(pictures));
    replay_start(&recording, game, painted ? painted->map : NULL);
    const run_summary *run = &recording.run;
    if (run_id_of(game).fingerprint != run->id.fingerprint || !replay_verify(&recording, game)) {
        fail_msg("%.*s: %s", (int)name.length, name.text, SDL_GetError());
    }
    char result[128];
    SDL_snprintf(result, sizeof result, "ticks=%d score=%lld hash=%016llx end=%s", (int)run->ticks,
                 (long long)run->score, (unsigned long long)run->hash, run_end_name(run->end));
    assert_true(span_equals(line, result));
    game_destroy(game);
    painted_let_go(painted);
    replay_clear(&recording);
}

/* Returns how many runs the folder's expected.txt lists. */
static int expect_listed_ends(const char *folder, const char *flown, bool has_own_art) {
    bytes file;
    assert_int_equal(file_read(path_of(folder, span_of("expected"), ".txt").text, 1 << 20, &file),
                     READ_OK);
    const game_rules *rules = catalog_find(flown)->rules;
    art *built_in = art_load(rules, NULL);
    int count = 0;
    for (span rest = {(const char *)file.data, file.size}; rest.length > 0; count++) {
        span line = span_line(&rest);
        span name = span_split(&line, ' ');
        art *own = has_own_art ? art_load(rules, path_of(folder, stem_of(name), "").text) : NULL;
        expect_end(folder, name, line, has_own_art ? own : built_in);
        art_destroy(own);
    }
    art_destroy(built_in);
    SDL_free(file.data);
    return count;
}

TEST(runs_of_classic_end_as_they_did) {
    assert_int_equal(expect_listed_ends("replays", "classic", false), 15);
    assert_int_equal(expect_listed_ends("own-art", "classic", true), 3);
}

TEST(runs_of_the_first_edition_end_as_they_did) {
    assert_int_equal(expect_listed_ends("edition-1", "voyage", false), 70);
}

TEST(runs_of_the_second_edition_and_the_deep_end_as_they_did) {
    assert_int_equal(expect_listed_ends("edition-2", "voyage", false), 65);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(runs_of_classic_end_as_they_did),
        cmocka_unit_test(runs_of_the_first_edition_end_as_they_did),
        cmocka_unit_test(runs_of_the_second_edition_and_the_deep_end_as_they_did),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
