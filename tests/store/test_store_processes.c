/* What only real processes can show: kills, races and a disk that takes no more.
 * HAIRLINE_KILLS sets the number of kills. */
#include "scratch.h"
#include "store/replays/replay_file.h"
#include "support/test.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

/* Every day's Daily keeps its place, so none of these may ever go missing. */
static void save_day(store *data, int day) {
    replay run = made_up_run(RANKING_DAILY, (uint64_t)day, day);
    store_raise_progress(data, "reached", "classic", day);
    store_save_run(data, &run);
}

/* Returns how many there are, after checking that days 1 to `least` and their replays are. */
static int expect_days(scratch *place, int least) {
    transcript said;
    store data;
    store_open(&data, place->folder, transcript_listener(&said));
    assert_string_equal(said.text, "");
    for (int day = 1; day <= least; day++) {
        replay run = made_up_run(RANKING_DAILY, (uint64_t)day, day);
        char name[RUN_FILE_NAME_SIZE];
        assert_int_equal(scores_place(&data.tables, &run.run), 1);
        run_file_name(&run.run, name);
        assert_int_equal(replay_load(&run, store_replay_path(&data, name).text), READ_OK);
    }
    assert_true(progress_get(&data.reached, "reached", "classic") >= least);
    int count = data.tables.count;
    store_close(&data);
    return count;
}

/* Writes each day to `reports` once it is saved. */
static void save_forever(const scratch *place, int first_day, int reports) {
    store data;
    store_open(&data, place->folder, (listener){0});
    for (int day = first_day; true; day++) {
        save_day(&data, day);
        if (write(reports, &day, sizeof day) < 0) {
            _exit(1);
        }
        data.options.music_volume = day % FULL_VOLUME;
        store_save_settings(&data);
    }
}

TEST(a_kill_while_saving_loses_nothing) {
    const char *wanted = SDL_getenv("HAIRLINE_KILLS");
    int kills = wanted ? SDL_atoi(wanted) : 12;
    scratch place;
    scratch_create(&place);
    int saved = 0;
    for (int i = 0; i < kills; i++) {
        int reports[2];
        assert_int_equal(pipe(reports), 0);
        pid_t child = fork();
        assert_true(child >= 0);
        if (child == 0) {
            save_forever(&place, saved + 1, reports[1]);
        }
        close(reports[1]);
        int64_t start = (int64_t)SDL_GetTicks64();
        assert_int_equal(read(reports[0], &saved, sizeof saved), sizeof saved);
        /* Anywhere within about two more rounds of saving. */
        usleep((useconds_t)(((int64_t)SDL_GetTicks64() - start + 1) * (i * 773 % 2000)));
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
        while (read(reports[0], &saved, sizeof saved) > 0) {
        }
        close(reports[0]);
        assert_in_range(expect_days(&place, saved), saved, saved + 1);
    }
    print_message("%d kills, %d scores saved, none lost\n", kills, saved);
    scratch_remove(&place);
}

TEST(copies_that_save_at_once_lose_nothing) {
    enum { COPIES = 3, RUNS = 6 };
    scratch place;
    scratch_create(&place);
    for (int copy = 0; copy < COPIES; copy++) {
        if (fork() == 0) {
            store data;
            store_open(&data, place.folder, (listener){0});
            for (int run = 0; run < RUNS; run++) {
                save_day(&data, 1 + copy * RUNS + run);
            }
            store_close(&data);
            _exit(0);
        }
    }
    for (int copy = 0; copy < COPIES; copy++) {
        assert_true(wait(NULL) > 0);
    }
    assert_int_equal(expect_days(&place, COPIES * RUNS), COPIES * RUNS);
    scratch_remove(&place);
}

/* Every write past that many bytes of a file now stops part of the way. */
static void limit_files(rlim_t size) {
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = SDL_min(size, limit.rlim_max);
    file_survive_size_limit();
    setrlimit(RLIMIT_FSIZE, &limit);
}

TEST(a_full_disk_loses_nothing) {
    scratch place;
    transcript said;
    store data;
    scratch_create(&place);
    store_open(&data, place.folder, transcript_listener(&said));
    save_day(&data, 1);
    store_save_settings(&data);
    limit_files(40);
    save_day(&data, 2);
    data.options.shake = false;
    store_save_settings(&data);
    limit_files(RLIM_INFINITY);
    transcript_expect(&said, "Cannot save scores.txt");
    transcript_expect(&said, "Cannot save settings.ini");
    assert_int_equal(expect_days(&place, 1), 1);
    assert_true(scratch_mentions(&place, "settings.ini", "shake = yes"));
    assert_int_equal(scratch_count(&place, "replays"), 2);
    store_close(&data);
    scratch_remove(&place);
}

TEST(a_waiting_score_is_saved_with_its_replay_on_quitting) {
    scratch place;
    store data;
    scratch_create(&place);
    store_open(&data, place.folder, (listener){0});
    limit_files(40);
    save_day(&data, 1);
    limit_files(RLIM_INFINITY);
    assert_int_equal(expect_days(&place, 0), 0);
    store_close(&data);
    assert_int_equal(expect_days(&place, 1), 1);
    scratch_remove(&place);
}

static bool has_replay(const store *data, const run_summary *run) {
    char name[RUN_FILE_NAME_SIZE];
    run_file_name(run, name);
    return file_exists(store_replay_path(data, name).text);
}

static void fill_table(store *data) {
    for (int score = 1; score <= TOP_PLACES; score++) {
        replay run = made_up_run(RANKING_TOP_TEN, 1, score);
        store_save_run(data, &run);
    }
}

/* The disk has room for the scores, but not for this run's replay. */
static run_summary save_long_run_on_full_disk(store *data) {
    enum { ROOM = 4096 };
    replay run = made_up_run(RANKING_TOP_TEN, 1, 100);
    assert_true(replay_reserve(&run, ROOM));
    run.run.ticks = ROOM;
    for (int tick = 0; tick < ROOM; tick++) {
        run.commands[tick] = (uint16_t)(tick % 2);
    }
    SDL_memset(run.checksums, 0, ROOM / TICKS_PER_SECOND * sizeof *run.checksums);
    limit_files(ROOM);
    store_save_run(data, &run);
    limit_files(RLIM_INFINITY);
    run_summary summary = run.run;
    replay_clear(&run);
    assert_false(has_replay(data, &summary));
    return summary;
}

TEST(a_displaced_replay_stays_until_the_new_one_is_written) {
    scratch place;
    store data;
    scratch_create(&place);
    store_open(&data, place.folder, (listener){0});
    fill_table(&data);
    run_summary worst = made_up_run(RANKING_TOP_TEN, 1, 1).run;
    run_summary best = save_long_run_on_full_disk(&data);
    assert_true(has_replay(&data, &worst));
    store_retry(&data);
    assert_true(has_replay(&data, &best));
    assert_false(store_is_waiting(&data));
    store_close(&data);
    scratch_remove(&place);
}

TEST(a_score_reaches_the_table_only_with_its_replay) {
    scratch place;
    store data;
    scratch_create(&place);
    store_open(&data, place.folder, (listener){0});
    fill_table(&data);
    run_summary worst = made_up_run(RANKING_TOP_TEN, 1, 1).run;
    save_long_run_on_full_disk(&data);
    assert_false(scratch_mentions(&place, SCORES_NAME, "score=100 "));
    store_retry(&data);
    assert_true(scratch_mentions(&place, SCORES_NAME, "score=100 "));
    assert_false(has_replay(&data, &worst));
    store_close(&data);
    scratch_remove(&place);
}

TEST(on_quitting_a_score_is_saved_even_if_its_replay_cannot_be) {
    scratch place;
    store data;
    scratch_create(&place);
    store_open(&data, place.folder, (listener){0});
    fill_table(&data);
    run_summary worst = made_up_run(RANKING_TOP_TEN, 1, 1).run;
    save_long_run_on_full_disk(&data);
    limit_files(4096);
    store_close(&data);
    limit_files(RLIM_INFINITY);
    store_open(&data, place.folder, (listener){0});
    assert_true(scratch_mentions(&place, SCORES_NAME, "score=100 ") && has_replay(&data, &worst));
    store_close(&data);
    scratch_remove(&place);
}

static Uint32 milliseconds_slept;

/* The linker sends SDL_Delay here, so that waiting is counted rather than timed. */
#ifdef __linux__
void count_sleep(Uint32 milliseconds) __asm__("__wrap_SDL_Delay");
void count_sleep(Uint32 milliseconds) {
    milliseconds_slept += milliseconds;
    usleep(1000 * milliseconds);
}
#endif

TEST(a_held_lock_puts_a_save_off) {
    scratch place;
    transcript said;
    store data;
    file_lock held;
    scratch_create(&place);
    store_open(&data, place.folder, transcript_listener(&said));
    assert_int_equal(file_lock_take(&held, scratch_path(&place, "lock"), 0), LOCK_TAKEN);
    milliseconds_slept = 0;
    data.options.music_volume = 5;
    store_save_settings(&data);
    save_day(&data, 1);
    store_retry(&data);
    assert_in_range(milliseconds_slept, 0, 100);
    assert_true(store_is_waiting(&data));
    assert_false(file_exists(scratch_path(&place, SETTINGS_NAME)));
    file_lock_release(&held);
    store_retry(&data);
    assert_string_equal(said.text, "");
    assert_true(scratch_mentions(&place, SETTINGS_NAME, "music_volume = 5\n"));
    assert_int_equal(expect_days(&place, 1), 1);
    store_close(&data);
    scratch_remove(&place);
}

TEST(a_link_stays_a_link_and_a_pipe_a_pipe) {
    scratch place;
    struct stat info;
    scratch_create(&place);
    scratch_write(&place, "real", "old");
    assert_int_equal(symlink("real", scratch_path(&place, "link")), 0);
    scratch_write(&place, "link", "new");
    assert_true(scratch_holds(&place, "real", "new"));
    assert_int_equal(mkfifo(scratch_path(&place, "pipe"), 0600), 0);
    bytes contents;
    assert_false(file_write(place.path, "x", 1));
    assert_int_equal(file_read(place.path, 10, &contents), READ_FAILED);
    assert_true(stat(place.path, &info) == 0 && S_ISFIFO(info.st_mode));
    scratch_remove(&place);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_kill_while_saving_loses_nothing),
        cmocka_unit_test(copies_that_save_at_once_lose_nothing),
        cmocka_unit_test(a_full_disk_loses_nothing),
        cmocka_unit_test(a_waiting_score_is_saved_with_its_replay_on_quitting),
        cmocka_unit_test(a_displaced_replay_stays_until_the_new_one_is_written),
        cmocka_unit_test(a_score_reaches_the_table_only_with_its_replay),
        cmocka_unit_test(on_quitting_a_score_is_saved_even_if_its_replay_cannot_be),
        cmocka_unit_test(a_held_lock_puts_a_save_off),
        cmocka_unit_test(a_link_stays_a_link_and_a_pipe_a_pipe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
