/* What only real processes can show: kills, races and a disk that takes no more.
 * HAIRLINE_KILLS sets the number of kills. */
#include "scratch.h"
#include "store/replay_file.h"
#include "support/test.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

/* Every day's Daily keeps its place, so none of these may ever go missing. */
static void save_day(store *data, int day) {
    replay run = made_up_run(RANKING_DAILY, (uint64_t)day, day);
    store_save_run(data, &run, day);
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

TEST(a_full_disk_loses_nothing) {
    scratch place;
    transcript said;
    store data;
    scratch_create(&place);
    store_open(&data, place.folder, transcript_listener(&said));
    save_day(&data, 1);
    store_save_settings(&data);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    /* Every write now stops part of the way. */
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){40, usual.rlim_max});
    save_day(&data, 2);
    data.options.shake = false;
    store_save_settings(&data);
    setrlimit(RLIMIT_FSIZE, &usual);
    transcript_expect(&said, "Cannot save scores.txt");
    transcript_expect(&said, "Cannot save settings.ini");
    assert_int_equal(expect_days(&place, 1), 1);
    assert_true(scratch_mentions(&place, "settings.ini", "shake = yes"));
    assert_int_equal(scratch_count(&place, "replays"), 2);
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
        cmocka_unit_test(a_link_stays_a_link_and_a_pipe_a_pipe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
