/* The real programs, when their terminal hangs up and when their files may not grow. */
#include "store/replays/replay_file.h"
#include "store/scratch.h"
#include "support/test.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct program {
    pid_t id;
    FILE *output; /* and its errors */
    char said[4096];
} program;

typedef enum condition { AS_USUAL, UNDER_NOHUP, WITH_SMALL_FILES } condition;

static program start(condition how, const char *const *arguments) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    pid_t id = fork();
    assert_true(id >= 0);
    if (id == 0) {
        dup2(ends[1], STDOUT_FILENO);
        dup2(ends[1], STDERR_FILENO);
        signal(SIGHUP, how == UNDER_NOHUP ? SIG_IGN : SIG_DFL);
        signal(SIGXFSZ, SIG_DFL);
        if (how == WITH_SMALL_FILES) {
            setrlimit(RLIMIT_FSIZE, &(struct rlimit){40, 40});
        }
        execv(arguments[0], (char *const *)arguments);
        _exit(127);
    }
    close(ends[1]);
    return (program){.id = id, .output = fdopen(ends[0], "r")};
}

static void expect_words(program *self, const char *words) {
    while (!SDL_strstr(self->said, words)) {
        size_t length = SDL_strlen(self->said);
        if (!fgets(self->said + length, (int)(sizeof self->said - length), self->output)) {
            fail_msg("expected \"%s\" in:\n%s", words, self->said);
        }
    }
}

static void expect_exit(program *self, int wanted) {
    int status = 0;
    assert_int_equal(waitpid(self->id, &status, 0), self->id);
    fclose(self->output);
    assert_true(WIFEXITED(status));
    assert_int_equal(WEXITSTATUS(status), wanted);
}

static program start_run(condition how, const scratch *place, const char *frames) {
    program game =
        start(how, (const char *[]){GAME, "--stage", "classic", "--seed", "3", "--frames", frames,
                                    "--data-dir", place->folder, NULL});
    expect_words(&game, "first_frame_ms=");
    return game;
}

TEST(a_hang_up_saves_the_run) {
    scratch place;
    scratch_create(&place);
    replay last = {0};
    /* Nothing outside shows the run's first tick, so a hang-up that came too soon is tried later.
     */
    for (Uint32 pause = 100; last.run.ticks == 0 && pause < 30000; pause *= 2) {
        program game = start_run(AS_USUAL, &place, "1000000");
        SDL_Delay(pause);
        kill(game.id, SIGHUP);
        kill(game.id, SIGHUP);
        expect_exit(&game, 0);
        replay_clear(&last);
        replay_load(&last, scratch_path(&place, "replays/last.hlr"));
    }
    assert_true(last.run.ticks > 0);
    replay_clear(&last);
    scratch_remove(&place);
}

TEST(under_nohup_the_game_goes_on) {
    scratch place;
    scratch_create(&place);
    program game = start_run(UNDER_NOHUP, &place, "30");
    kill(game.id, SIGHUP);
    expect_words(&game, "frames=30 ");
    expect_exit(&game, 0);
    scratch_remove(&place);
}

TEST(a_limit_on_file_sizes_gives_an_ordinary_error) {
    scratch place;
    scratch_create(&place);
    const char *path = scratch_path(&place, "picture.png");
    const char *const commands[][7] = {
        {GAME, "--headless", "--ticks", "1", "--screenshot", path},
        {GAME, "--headless", "--ticks", "1", "--record", path},
        {MASKTOOL, "draw", IMAGE, "--output", path},
    };
    for (size_t i = 0; i < SDL_arraysize(commands); i++) {
        program limited = start(WITH_SMALL_FILES, commands[i]);
        expect_words(&limited, "picture.png: File too large");
        expect_exit(&limited, 1);
        assert_false(file_exists(path));
    }
    program game = start_run(WITH_SMALL_FILES, &place, "3");
    expect_words(&game, "Cannot save settings.ini: File too large");
    expect_exit(&game, 0);
    scratch_remove(&place);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hang_up_saves_the_run),
        cmocka_unit_test(under_nohup_the_game_goes_on),
        cmocka_unit_test(a_limit_on_file_sizes_gives_an_ordinary_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
