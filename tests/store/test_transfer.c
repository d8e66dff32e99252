#include "base/array.h"
#include "base/crc.h"
#include "game/catalog.h"
#include "scratch.h"
#include "store/replays/replay_file.h"
#include "store/transfer.h"
#include "support/test.h"

typedef struct device_under_test {
    scratch place;
    store data;
} device_under_test;

static device_under_test here, there;

static int set_up(void **state) {
    (void)state;
    device_under_test *both[] = {&here, &there};
    for (int i = 0; i < 2; i++) {
        scratch_create(&both[i]->place);
        store_open(&both[i]->data, both[i]->place.folder, (listener){0});
    }
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    store_close(&here.data);
    store_close(&there.data);
    scratch_remove(&here.place);
    scratch_remove(&there.place);
    return 0;
}

/* A higher score is also a later one. */
static replay run_of(int score) {
    replay run = made_up_run(RANKING_TOP_TEN, (uint64_t)score, score);
    run.run.played_at = 1000000 + score;
    return run;
}

static void fly(store *data, int score, int sector) {
    replay run = run_of(score);
    store_raise_progress(data, "reached", "classic", sector);
    store_save_run(data, &run);
}

static bool take_if_missing(const store *into, store *arrived, const char *name, bytes file) {
    bytes known = {0};
    const bool is_there = store_read_file(into, name, &known) == READ_OK;
    SDL_free(known.data);
    return is_there || transfer_take_file(into, arrived, name, file);
}

static int carry_over(void) {
    arrivals news = {.runs = -1};
    bytes file = transfer_export(&there.data);
    assert_true(transfer_import(&here.data, file, take_if_missing, &news));
    store_save(&here.data);
    SDL_free(file.data);
    return news.runs;
}

static int64_t score_in(const char *name) {
    replay found = {0};
    assert_int_equal(replay_load(&found, store_replay_path(&here.data, name).text), READ_OK);
    int64_t score = found.run.score;
    replay_clear(&found);
    return score;
}

TEST(two_tables_merge_into_the_best_ten_each_with_its_replay) {
    for (int i = 1; i <= 8; i++) {
        fly(&here.data, 100 * i + 50, 1);
        fly(&there.data, 100 * i, 3);
    }
    assert_int_equal(carry_over(), 5);
    assert_int_equal(carry_over(), 0);
    store_close(&here.data);
    store_open(&here.data, here.place.folder, (listener){0});
    assert_int_equal(here.data.tables.count, TOP_PLACES);
    for (int i = 0; i < TOP_PLACES; i++) {
        char name[RUN_FILE_NAME_SIZE];
        run_file_name(&here.data.tables.runs[i], name);
        assert_int_equal(score_in(name), 850 - 50 * i);
    }
    assert_int_equal(scratch_count(&here.place, "replays"), TOP_PLACES + 1 + 3);
    char kept[RUN_FILE_NAME_SIZE];
    replay displaced = run_of(350);
    run_kept_name(&displaced.run, kept);
    assert_int_equal(score_in(kept), 350);
    assert_int_equal(score_in("last.hlr"), 850);
    assert_int_equal(store_sector_reached(&here.data, catalog_classic()), 3);
}

TEST(replays_of_one_name_and_those_of_a_later_release_all_arrive) {
    replay ours = run_of(1);
    replay theirs = run_of(2);
    fly(&here.data, 5, 0);
    fly(&there.data, 6, 0);
    assert_true(replay_save(&ours, store_replay_path(&here.data, "best.hlr").text));
    assert_true(replay_save(&theirs, store_replay_path(&there.data, "best.hlr").text));
    scratch_write(&there.place, "replays/später.hlr", "not for this release");
    carry_over();
    char kept[RUN_FILE_NAME_SIZE];
    run_kept_name(&theirs.run, kept);
    assert_true(score_in("best.hlr") == 1 && score_in(kept) == 2 && score_in("last.hlr") == 5);
    assert_true(scratch_holds(&here.place, "replays/später.hlr", "not for this release"));
}

static void keep_text(store *data, const char *name, const char *text) {
    store_keep_stage_file(data, name, bytes_copy((bytes){(uint8_t *)text, SDL_strlen(text)}));
    store_save(data);
}

TEST(only_the_stages_that_the_merger_takes_arrive) {
    keep_text(&here.data, "own-0000000000000001.ini", "ours");
    keep_text(&there.data, "own-0000000000000001.ini", "theirs");
    keep_text(&there.data, "own-0000000000000002.ini", "new");
    carry_over();
    assert_true(scratch_holds(&here.place, "stages/own-0000000000000001.ini", "ours"));
    assert_true(scratch_holds(&here.place, "stages/own-0000000000000002.ini", "new"));
}

TEST(what_could_not_be_saved_is_exported_too) {
    store_close(&there.data);
    fly(&there.data, 70, 0);
    assert_true(there.data.is_stuck);
    assert_int_equal(carry_over(), 1);
    assert_int_equal(scratch_count(&here.place, "replays"), 2);
}

static void assert_refused(bytes file, const char *words) {
    assert_false(transfer_import(&here.data, file, take_if_missing, &(arrivals){0}));
    assert_non_null(SDL_strstr(SDL_GetError(), words));
    assert_true(here.data.tables.count == 0 && !store_is_waiting(&here.data));
    assert_false(folder_exists(scratch_path(&here.place, "replays")));
}

TEST(a_file_that_is_cut_or_altered_anywhere_changes_nothing) {
    fly(&there.data, 70, 2);
    bytes file = transfer_export(&there.data);
    for (size_t i = 0; i < file.size; i++) {
        assert_refused((bytes){file.data, i}, "it is");
        file.data[i] ^= 0x10;
        assert_refused(file, "it is");
        file.data[i] ^= 0x10;
    }
    SDL_free(file.data);
}

static void assert_sealed_text_refused(const char *text, const char *words) {
    char file[200];
    int size = SDL_snprintf(file, sizeof file, "%send crc=%08x\n", text,
                            (unsigned)crc_of(text, SDL_strlen(text)));
    assert_refused((bytes){(uint8_t *)file, (size_t)size}, words);
}

TEST(a_whole_file_with_wrong_contents_is_refused_by_its_cause) {
    assert_sealed_text_refused("hairline-save 2\n", "newer release (format 2)");
    assert_sealed_text_refused("hairline-save 1\n9 scores.txt\nabc\n", "impossible name or size");
    assert_sealed_text_refused("hairline-save 1\n3 scores.txt\nabc\n", "scores.txt: line 1");
    assert_sealed_text_refused("hairline-save 1\n1 replays/a.hlr\na\n1 replays/../b.hlr\nb\n",
                               "replays/../b.hlr: this release has no place");
    assert_sealed_text_refused("hairline-save 1\n1 settings.ini\na\n", "settings.ini: this");
}

#define TRANSFER_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

TEST(a_recovered_last_run_replaces_only_an_earlier_one) {
    fly(&here.data, 5, 0);
    for (int score = 4; score <= 6; score += 2) {
        fly(&there.data, score, 0);
        bytes journal = transfer_export(&there.data);
        assert_true(transfer_import(&here.data, journal, NULL, &(arrivals){0}));
        store_save(&here.data);
        SDL_free(journal.data);
        assert_int_equal(score_in("last.hlr"), score == 4 ? 5 : 6);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TRANSFER_TEST(two_tables_merge_into_the_best_ten_each_with_its_replay),
        TRANSFER_TEST(replays_of_one_name_and_those_of_a_later_release_all_arrive),
        TRANSFER_TEST(what_could_not_be_saved_is_exported_too),
        TRANSFER_TEST(only_the_stages_that_the_merger_takes_arrive),
        TRANSFER_TEST(a_file_that_is_cut_or_altered_anywhere_changes_nothing),
        TRANSFER_TEST(a_whole_file_with_wrong_contents_is_refused_by_its_cause),
        TRANSFER_TEST(a_recovered_last_run_replaces_only_an_earlier_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
