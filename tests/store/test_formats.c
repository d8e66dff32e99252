/* What format 2 of the scores and replays can say, and the file of progress. */
#include "scratch.h"
#include "store/replays/replay_file.h"
#include "store/scores/scores.h"
#include "support/test.h"

#define LATER_RUN                                                                                  \
    "top rules=7 seed=9 score=500 ticks=60 time=1800000000 hash=00000000000000ab shave=12 "        \
    "stage=far-belt revision=3 fingerprint=00000000000000cd ship=dart level=calm start=2 end=won " \
    "assisted=1 replaced-art=1 medal=gold"

static run_summary later_run(void) {
    run_summary run;
    assert_int_equal(run_line_parse(span_of(LATER_RUN), &run), READ_OK);
    return run;
}

TEST(a_line_says_all_of_a_run_and_keeps_what_it_does_not_know) {
    run_summary run = later_run();
    assert_true(run.id.rules == 7 && run.id.revision == 3 && run.id.fingerprint == 0xCD);
    assert_true(run.id.seed == 9 && run.id.start == 2 && run.end == END_WON && run.assisted);
    assert_string_equal(run.id.stage, "far-belt");
    assert_string_equal(run.extras, " medal=gold");
    assert_string_equal(run_line_print(&run).text, LATER_RUN);
}

TEST(a_bad_line_is_damaged_and_one_too_rich_is_newer) {
    static const char *const BAD[] = {
        "",
        "top rules=1",
        "side rules=1 seed=1 score=1 ticks=1 time=1 hash=1",
        "top rules=1 seed=1 score=1 ticks=1 time=1 hash=1 score=2",
        "top rules=1 seed=1 score=1 ticks=10368001 time=1 hash=1",
        "top rules=1 seed=1 score=1 ticks=1 time=1 hash=1 end=lost",
        "top rules=1 seed=1 score=1 ticks=1 time=1 hash=1 stage=../up",
        "top rules=1 seed=1 score=1 ticks=1 time=1 hash=1 ship=abcdefghijklmnopqrstuvwxyz012345",
    };
    run_summary run;
    for (size_t i = 0; i < SDL_arraysize(BAD); i++) {
        assert_int_equal(run_line_parse(span_of(BAD[i]), &run), READ_DAMAGED);
    }
    char rich[RUN_LINE_SIZE] = LATER_RUN " note=";
    SDL_memset(rich + SDL_strlen(rich), 'x', RUN_EXTRAS_SIZE);
    assert_int_equal(run_line_parse(span_of(rich), &run), READ_NEWER);
}

TEST(each_stage_revision_fingerprint_and_level_has_a_table_and_ships_share_one) {
    run_summary runs[6];
    scores tables = {0};
    for (int i = 0; i < 6; i++) {
        runs[i] = later_run();
        runs[i].assisted = runs[i].replaced_art = false;
        runs[i].id.start = 0;
        runs[i].score -= i;
    }
    runs[1].id.stage[0] = runs[2].id.level[0] = runs[5].id.ship[0] = 'x';
    runs[3].id.revision++;
    runs[4].id.fingerprint++;
    run_summary classic = made_up_run(RANKING_TOP_TEN, 1, 5).run;
    assert_true(scores_add(&tables, &classic));
    for (int i = 0; i < 6; i++) {
        assert_true(scores_add(&tables, &runs[i]));
    }
    bytes file = scores_encode(&tables);
    assert_memory_equal(file.data, "hairline-scores 2\n", 18);
    scores_clear(&tables);
    assert_int_equal(scores_parse(&tables, file.data, file.size), READ_OK);
    assert_int_equal(scores_place(&tables, &classic), 1);
    for (int i = 0; i < 6; i++) {
        assert_int_equal(scores_place(&tables, &runs[i]), i == 5 ? 2 : 1);
    }
    assert_string_equal(scores_best(&tables, &runs[0])->extras, " medal=gold");
    SDL_free(file.data);
    scores_clear(&tables);
}

TEST(every_cut_and_flipped_bit_of_a_format_2_replay_is_refused) {
    replay made = made_up_run(RANKING_TOP_TEN, 1, 5);
    replay read = {0};
    made.run.end = END_WON;
    bytes file = replay_encode(&made);
    assert_int_equal(file.data[8], 2);
    assert_int_equal(replay_parse(&read, file.data, file.size), READ_OK);
    assert_int_equal(read.run.end, END_WON);
    for (size_t size = 1; size < file.size; size++) {
        assert_int_equal(replay_parse(&read, file.data, size), READ_DAMAGED);
        assert_non_null(SDL_strstr(SDL_GetError(), "cut short"));
    }
    for (size_t bit = 0; bit < 8 * file.size; bit++) {
        file.data[bit / 8] ^= (uint8_t)(1 << bit % 8);
        assert_int_not_equal(replay_parse(&read, file.data, file.size), READ_OK);
        file.data[bit / 8] ^= (uint8_t)(1 << bit % 8);
    }
    SDL_free(file.data);
}

static void merge(progress *reached, const char *subject, int64_t value, int64_t time) {
    progress_entry entry = progress_entry_of("place", subject, value);
    entry.time = time;
    assert_true(progress_merge(reached, entry));
}

TEST(progress_keeps_the_highest_or_the_latest_and_notices_damage) {
    progress reached = {0};
    for (int i = 0; i < 3; i++) {
        merge(&reached, "rising", (i + 1) % 3 + 5, 0);
        merge(&reached, "moving", 10 - (i + 1) % 3, 100 + (i + 1) % 3);
    }
    bytes file = progress_encode(&reached);
    progress_clear(&reached);
    assert_int_equal(progress_parse(&reached, file.data, file.size), READ_OK);
    assert_int_equal(progress_get(&reached, "place", "rising"), 7);
    assert_int_equal(progress_get(&reached, "place", "moving"), 8);
    assert_int_equal(progress_get(&reached, "place", "other"), 0);
    for (size_t size = 0; size < file.size - 1; size++) {
        assert_int_equal(progress_parse(&reached, file.data, size), READ_DAMAGED);
    }
    progress_clear(&reached);
    file.data[file.size - 3] ^= 1;
    assert_int_equal(progress_parse(&reached, file.data, file.size), READ_DAMAGED);
    assert_int_equal(reached.count, 1);
    SDL_free(file.data);
    progress_clear(&reached);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_says_all_of_a_run_and_keeps_what_it_does_not_know),
        cmocka_unit_test(a_bad_line_is_damaged_and_one_too_rich_is_newer),
        cmocka_unit_test(each_stage_revision_fingerprint_and_level_has_a_table_and_ships_share_one),
        cmocka_unit_test(every_cut_and_flipped_bit_of_a_format_2_replay_is_refused),
        cmocka_unit_test(progress_keeps_the_highest_or_the_latest_and_notices_damage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
