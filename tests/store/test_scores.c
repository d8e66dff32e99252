#include "scratch.h"
#include "store/calendar.h"
#include "store/scores/scores.h"
#include "support/test.h"

static run_summary add(scores *tables, run_ranking ranking, uint64_t seed, int64_t score) {
    run_summary run = made_up_run(ranking, seed, score).run;
    assert_true(scores_add(tables, &run));
    return run;
}

static score_table table_of(const scores *tables, run_ranking ranking) {
    run_summary like = made_up_run(ranking, 0, 0).run;
    return scores_table(tables, &like);
}

TEST(dates_follow_the_calendar) {
    assert_int_equal(date_seed(date_from_time(0)), 19700101);
    assert_int_equal(date_seed(date_from_time(951868799)), 20000229);
    assert_int_equal(date_seed(date_from_time(951868800)), 20000301);
    assert_int_equal(date_seed(date_from_time(INT64_C(4107542400))), 21000301);
    assert_int_equal(date_seed(date_from_time(INT64_MAX)), 99991231);
    assert_int_equal(date_seed(date_from_time(-5)), 19700101);
}

TEST(endless_keeps_the_ten_best_in_order) {
    scores tables = {0};
    for (int i = 0; i < 101; i++) {
        add(&tables, RANKING_TOP_TEN, 5, i * 37 % 101 + 1);
        add(&tables, RANKING_TOP_TEN, 5, i * 37 % 101 + 1);
    }
    score_table table = table_of(&tables, RANKING_TOP_TEN);
    assert_int_equal(table.count, TOP_PLACES);
    for (int i = 0; i < table.count; i++) {
        assert_int_equal(table.runs[i].score, 101 - i);
        assert_int_equal(scores_place(&tables, &table.runs[i]), i + 1);
    }
    scores_clear(&tables);
}

TEST(an_own_stage_keeps_its_best_win_in_whatever_order_the_runs_come) {
    enum { RUNS = 31, WINS = 2 };
    for (int stride = 1; stride < RUNS; stride++) {
        scores tables = {0};
        run_summary run;
        for (int i = 0; i < RUNS; i++) {
            run = made_up_run(RANKING_TOP_TEN, 5, (i + 1) * stride % RUNS + 1).run;
            SDL_strlcpy(run.id.stage, "own-0123456789abcdef", sizeof run.id.stage);
            run.end = run.score <= WINS ? END_WON : END_CRASHED;
            assert_true(scores_add(&tables, &run));
        }
        assert_int_equal(tables.count, TOP_PLACES);
        for (int i = 0; i < TOP_PLACES; i++) {
            assert_int_equal(tables.runs[i].score, i < TOP_PLACES - 1 ? RUNS - i : WINS);
        }
        scores_clear(&tables);
    }
}

TEST(each_daily_keeps_its_best) {
    scores tables = {0};
    add(&tables, RANKING_DAILY, 20270101, 50);
    add(&tables, RANKING_DAILY, 20270102, 10);
    add(&tables, RANKING_DAILY, 20270101, 70);
    run_summary worse = add(&tables, RANKING_DAILY, 20270101, 60);
    score_table table = table_of(&tables, RANKING_DAILY);
    assert_int_equal(table.count, 2);
    assert_int_equal(table.runs[0].score, 10);
    assert_int_equal(scores_best(&tables, &worse)->score, 70);
    assert_int_equal(scores_place(&tables, &worse), 0);
    worse.id.seed = 20270103;
    assert_null(scores_best(&tables, &worse));
    scores_clear(&tables);
}

TEST(other_rules_have_tables_of_their_own) {
    scores tables = {0};
    run_summary later = made_up_run(RANKING_TOP_TEN, 1, 1).run;
    later.id.rules = 2;
    scores_add(&tables, &later);
    for (int i = 0; i < 20; i++) {
        add(&tables, RANKING_TOP_TEN, 1, 100 + i);
    }
    assert_int_equal(scores_place(&tables, &later), 1);
    scores_clear(&tables);
}

TEST(unranked_runs_stay_off) {
    scores tables = {0};
    run_summary run = add(&tables, RANKING_NONE, 1, 100);
    run.ranking = RANKING_TOP_TEN;
    run.assisted = true;
    scores_add(&tables, &run);
    run.assisted = false;
    run.replaced_art = true;
    scores_add(&tables, &run);
    assert_int_equal(tables.count, 0);
}

static bytes sample_file(void) {
    scores tables = {.classic_sector = 4};
    add(&tables, RANKING_TOP_TEN, UINT64_MAX, 300);
    add(&tables, RANKING_TOP_TEN, 2, 200);
    add(&tables, RANKING_DAILY, 20270101, 100);
    tables.runs[0].closest_shave = 0;
    bytes file = scores_encode(&tables);
    scores_clear(&tables);
    return file;
}

TEST(a_win_with_no_points_has_a_place) {
    scores tables = {0};
    run_summary won = made_up_run(RANKING_TOP_TEN, 5, 0).run;
    won.end = END_WON;
    assert_true(scores_add(&tables, &won));
    assert_int_equal(scores_place(&tables, &won), 1);
    scores_clear(&tables);
}

TEST(a_file_gives_back_the_same_tables) {
    bytes file = sample_file();
    scores read = {0};
    assert_int_equal(scores_parse(&read, file.data, file.size), READ_OK);
    assert_int_equal(read.classic_sector, 4);
    assert_true(read.count == 3 && read.runs[0].id.seed == UINT64_MAX);
    assert_true(read.runs[0].closest_shave == 0 && read.runs[1].closest_shave == NO_GAP);
    bytes again = scores_encode(&read);
    assert_int_equal(again.size, file.size);
    assert_memory_equal(again.data, file.data, file.size);
    SDL_free(again.data);
    SDL_free(file.data);
    scores_clear(&read);
}

TEST(damage_is_noticed_and_costs_only_its_own_line) {
    bytes file = sample_file();
    for (size_t at = SDL_strlen("hairline-scores 1\n"); at < file.size; at++) {
        uint8_t was = file.data[at];
        scores read = {0};
        file.data[at] = '!';
        assert_int_equal(scores_parse(&read, file.data, file.size), READ_DAMAGED);
        assert_in_range(read.count, was == '\n' ? 1 : 2, 3);
        scores_clear(&read);
        file.data[at] = was;
    }
    SDL_free(file.data);
}

TEST(every_cut_is_noticed) {
    bytes file = sample_file();
    for (size_t size = 0; size < file.size - 1; size++) {
        scores read = {0};
        assert_int_equal(scores_parse(&read, file.data, size), READ_DAMAGED);
        scores_clear(&read);
    }
    SDL_free(file.data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dates_follow_the_calendar),
        cmocka_unit_test(endless_keeps_the_ten_best_in_order),
        cmocka_unit_test(an_own_stage_keeps_its_best_win_in_whatever_order_the_runs_come),
        cmocka_unit_test(each_daily_keeps_its_best),
        cmocka_unit_test(other_rules_have_tables_of_their_own),
        cmocka_unit_test(unranked_runs_stay_off),
        cmocka_unit_test(a_win_with_no_points_has_a_place),
        cmocka_unit_test(a_file_gives_back_the_same_tables),
        cmocka_unit_test(damage_is_noticed_and_costs_only_its_own_line),
        cmocka_unit_test(every_cut_is_noticed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
