#include "app/arguments.h"
#include "support/test.h"

#include <SDL.h>

/* The words end at a NULL. */
static bool parse(arguments *given, const char *const *words) {
    const char *argv[16] = {"hairline"};
    int argc = 1;
    for (; words[argc - 1]; argc++) {
        argv[argc] = words[argc - 1];
    }
    return arguments_parse(given, argc, argv);
}

#define PARSE(given, ...) parse(given, (const char *const[]){__VA_ARGS__, NULL})

TEST(each_task_gets_its_values) {
    arguments given;
    assert_true(PARSE(&given, "--debug", "--seed=18446744073709551615", "--data-dir", "a b"));
    assert_true(given.task == TASK_PLAY && given.debug && given.seed == UINT64_MAX);
    assert_string_equal(given.data_dir, "a b");
    assert_true(PARSE(&given, "--ticks", "0", "--autopilot", "--headless", "--record", "r"));
    assert_true(given.task == TASK_HEADLESS && given.autopilot && !given.has_seed);
    assert_true(PARSE(&given, "--lab", "a.png", "--assets", "art", "b.png"));
    assert_true(given.task == TASK_LAB);
    assert_string_equal(given.images[1], "b.png");
    assert_true(PARSE(&given, "--verify", "x.hlr") && given.task == TASK_VERIFY);
    assert_true(PARSE(&given, "--seed", "1", "--help") && given.task == TASK_HELP);
}

TEST(wrong_usage_is_named) {
    static const struct {
        const char *words[6], *cause;
    } cases[] = {
        {{"--fast"}, "--fast is not an option"},
        {{"--stages", "stray"}, "stray is not an option"},
        {{"a.png", "b.png"}, "b.png is one file too many"},
        {{"--ship", "dart"}, "--ship needs --stage"},
        {{"--verify", "a", "--level", "calm"}, "--level does not go with --verify"},
        {{"--seed"}, "--seed needs a number"},
        {{"--seed", "--debug"}, "--seed needs a number"},
        {{"--seed", "-1"}, "not \"-1\""},
        {{"--seed", "12x"}, "not \"12x\""},
        {{"--seed", "18446744073709551616"}, "whole number"},
        {{"--data-dir", ""}, "--data-dir needs a folder"},
        {{"--debug=yes"}, "--debug takes no value"},
        {{"--frames", "0"}, "from 1 to"},
        {{"--headless"}, "--headless needs --ticks"},
        {{"--headless", "--ticks", "10368001"}, "from 0 to 10368000"},
        {{"--ticks", "5"}, "--ticks needs --headless"},
        {{"--replay", "a", "--verify", "b"}, "--verify does not go with --replay"},
        {{"--lab", "a", "b", "c"}, "two images at most"},
    };
    for (size_t i = 0; i < SDL_arraysize(cases); i++) {
        arguments given;
        assert_false(parse(&given, cases[i].words));
        if (!SDL_strstr(SDL_GetError(), cases[i].cause)) {
            fail_msg("expected \"%s\" in \"%s\"", cases[i].cause, SDL_GetError());
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_task_gets_its_values),
        cmocka_unit_test(wrong_usage_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
