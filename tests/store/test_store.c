#include "game/catalog.h"
#include "scratch.h"
#include "store/replays/replay_file.h"
#include "store/replays/replay_list.h"
#include "support/test.h"

typedef struct rig {
    scratch place;
    transcript said;
    store data;
} rig;

static int set_up(void **state) {
    rig *self = *state = SDL_calloc(1, sizeof *self);
    scratch_create(&self->place);
    return 0;
}

static int tear_down(void **state) {
    rig *self = *state;
    store_close(&self->data);
    scratch_remove(&self->place);
    SDL_free(self);
    return 0;
}

static void reopen(rig *self) {
    store_close(&self->data);
    store_open(&self->data, self->place.folder, transcript_listener(&self->said));
}

static void score(store *data, int64_t points) {
    replay run = made_up_run(RANKING_TOP_TEN, 1, points);
    store_raise_progress(data, "reached", "classic", 2);
    store_save_run(data, &run);
}

static void everything_is_there_after_a_restart(void **state) {
    rig *self = *state;
    reopen(self);
    assert_true(self->data.lacks_settings);
    self->data.options.music_volume = 12;
    store_save_settings(&self->data);
    assert_true(scratch_mentions(&self->place, "settings.ini", "version = 1"));
    score(&self->data, 500);
    assert_string_equal(self->said.text, "");
    reopen(self);
    assert_string_equal(self->said.text, "");
    assert_int_equal(self->data.options.music_volume, 12);
    assert_int_equal(self->data.tables.runs[0].score, 500);
    assert_int_equal(store_sector_reached(&self->data, catalog_classic()), 2);
}

static void the_last_and_the_best_replays_are_kept(void **state) {
    rig *self = *state;
    reopen(self);
    for (int points = 10; points < 25; points++) {
        score(&self->data, points);
    }
    score(&self->data, 3);
    scratch_write(&self->place, "replays/from a friend.HLR", "not yet");
    replay_list list = {0};
    replay_list_read(&list, scratch_path(&self->place, "replays"));
    assert_int_equal(list.count, TOP_PLACES + 2);
    assert_int_equal(replay_list_at(&list, 0).run.score, 3);
    for (int i = 1; i <= TOP_PLACES; i++) {
        assert_int_equal(replay_list_at(&list, i).run.score, 25 - i);
    }
    assert_int_equal(replay_list_at(&list, TOP_PLACES + 1).status, READ_DAMAGED);
    replay_list_clear(&list);
}

static void two_copies_keep_each_others_work(void **state) {
    rig *self = *state;
    store other;
    reopen(self);
    store_open(&other, self->place.folder, (listener){0});
    score(&self->data, 100);
    score(&other, 200);
    score(&self->data, 300);
    other.options.shake = false;
    store_save_settings(&other);
    self->data.options.music_volume = 5;
    store_save_settings(&self->data);
    store_close(&other);
    reopen(self);
    assert_int_equal(self->data.tables.count, 3);
    assert_true(!self->data.options.shake && self->data.options.music_volume == 5);
}

static void damaged_files_are_set_aside(void **state) {
    rig *self = *state;
    assert_true(folder_make(scratch_path(&self->place, "replays")));
    scratch_write(&self->place, "replays/last.hlr", "HLREP");
    scratch_write(&self->place, "settings.ini", "\x01\x02\x03");
    scratch_write(&self->place, "scores.txt", "second");
    scratch_write(&self->place, "scores.txt.damaged-1", "first");
    reopen(self);
    score(&self->data, 100);
    transcript_expect(&self->said, "settings.ini was set aside");
    transcript_expect(&self->said, "scores.txt was set aside as scores.txt.damaged-2");
    transcript_expect(&self->said, "last.hlr was set aside");
    assert_true(scratch_holds(&self->place, "settings.ini.damaged-1", "\x01\x02\x03"));
    assert_true(scratch_holds(&self->place, "scores.txt.damaged-1", "first"));
    assert_true(scratch_holds(&self->place, "scores.txt.damaged-2", "second"));
    assert_true(scratch_holds(&self->place, "replays/last.hlr.damaged-1", "HLREP"));
    reopen(self);
    assert_string_equal(self->said.text, "");
    assert_int_equal(self->data.tables.count, 1);
}

static void sound_scores_are_saved_from_a_damaged_file(void **state) {
    rig *self = *state;
    reopen(self);
    score(&self->data, 777);
    score(&self->data, 555);
    char *text = SDL_LoadFile(scratch_path(&self->place, "scores.txt"), NULL);
    SDL_strstr(text, "score=555")[6] = '9';
    scratch_write(&self->place, "scores.txt", text);
    SDL_free(text);
    reopen(self);
    transcript_expect(&self->said, "line 4 is damaged");
    reopen(self);
    assert_true(self->data.tables.count == 1 && self->data.tables.runs[0].score == 777);
}

static void progress_is_merged_and_saved_from_a_damaged_file(void **state) {
    rig *self = *state;
    store other;
    replay won = made_up_run(RANKING_TOP_TEN, 1, 5);
    won.run.end = END_WON;
    SDL_strlcpy(won.run.id.stage, "reef", GAME_NAME_SIZE);
    reopen(self);
    store_open(&other, self->place.folder, (listener){0});
    store_save_run(&other, &won);
    store_close(&other);
    score(&self->data, 100);
    char *text = SDL_LoadFile(scratch_path(&self->place, "progress.txt"), NULL);
    SDL_strstr(text, "reached.classic value=2")[22] = '9';
    scratch_write(&self->place, "progress.txt", text);
    SDL_free(text);
    reopen(self);
    transcript_expect(&self->said, "progress.txt was set aside");
    reopen(self);
    assert_string_equal(self->said.text, "");
    assert_true(self->data.reached.count == 1 && progress_get(&self->data.reached, "won", "reef"));
}

static void newer_files_are_left_untouched(void **state) {
    static const char *const files[][2] = {
        {"settings.ini", "version = 2\nmusic_volume = 9\n"},
        {"scores.txt", "hairline-scores 3\nwho knows\n"},
        {"progress.txt", "hairline-progress 2\nwho knows\n"},
        {"replays/last.hlr", "HLREPLAY\x01\x01 and more"},
    };
    rig *self = *state;
    assert_true(folder_make(scratch_path(&self->place, "replays")));
    for (size_t i = 0; i < SDL_arraysize(files); i++) {
        scratch_write(&self->place, files[i][0], files[i][1]);
    }
    reopen(self);
    self->data.options.shake = false;
    store_save_settings(&self->data);
    score(&self->data, 100);
    transcript_expect(&self->said, "newer release");
    assert_true(self->data.options.music_volume == 9 && self->data.tables.count == 1);
    for (size_t i = 0; i < SDL_arraysize(files); i++) {
        assert_true(scratch_holds(&self->place, files[i][0], files[i][1]));
    }
}

static void without_a_folder_it_says_so_and_goes_on(void **state) {
    rig *self = *state;
    scratch_write(&self->place, "a file", "in the way");
    store_open(&self->data, scratch_path(&self->place, "a file/data"),
               transcript_listener(&self->said));
    assert_int_equal(self->said.count, 1);
    transcript_expect(&self->said, "Cannot save in");
    score(&self->data, 100);
    assert_int_equal(self->data.tables.count, 1);
    assert_true(scratch_holds(&self->place, "a file", "in the way"));
}

static void a_score_that_could_not_be_saved_goes_with_the_next(void **state) {
    rig *self = *state;
    const char *obstacle = "scores.txt" FILE_TEMPORARY_SUFFIX;
    reopen(self);
    score(&self->data, 100);
    assert_true(folder_make(scratch_path(&self->place, obstacle)));
    score(&self->data, 200);
    transcript_expect(&self->said, "Cannot save scores.txt");
    assert_true(scratch_mentions(&self->place, "scores.txt", "runs=1"));
    assert_true(file_remove(scratch_path(&self->place, obstacle)));
    score(&self->data, 300);
    reopen(self);
    assert_int_equal(self->data.tables.count, 3);
}

static void an_oversized_file_is_refused_unread(void **state) {
    rig *self = *state;
    SDL_RWops *file = SDL_RWFromFile(scratch_path(&self->place, "big.hlr"), "wb");
    SDL_RWseek(file, REPLAY_MAX_FILE_SIZE, RW_SEEK_SET);
    SDL_WriteU8(file, 0);
    SDL_RWclose(file);
    replay read = {0};
    assert_int_equal(replay_load(&read, self->place.path), READ_DAMAGED);
    assert_non_null(SDL_strstr(SDL_GetError(), "larger than the limit"));
    assert_int_equal(replay_load(&read, self->place.folder), READ_FAILED);
    assert_int_equal(replay_load(&read, scratch_path(&self->place, "none")), READ_MISSING);
}

#define STORE_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        STORE_TEST(everything_is_there_after_a_restart),
        STORE_TEST(the_last_and_the_best_replays_are_kept),
        STORE_TEST(two_copies_keep_each_others_work),
        STORE_TEST(damaged_files_are_set_aside),
        STORE_TEST(sound_scores_are_saved_from_a_damaged_file),
        STORE_TEST(progress_is_merged_and_saved_from_a_damaged_file),
        STORE_TEST(newer_files_are_left_untouched),
        STORE_TEST(without_a_folder_it_says_so_and_goes_on),
        STORE_TEST(a_score_that_could_not_be_saved_goes_with_the_next),
        STORE_TEST(an_oversized_file_is_refused_unread),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
