#include "fuzz/fuzz.h"

#include "app/arguments.h"

static void check_arguments(const arguments *given) {
    REQUIRE(given->task <= TASK_VERSION);
    REQUIRE(given->replay || (given->task != TASK_REPLAY && given->task != TASK_VERIFY));
    REQUIRE(given->images[0] || !given->images[1]);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char program[] = "hairline";
    char *words[FUZZ_MAX_WORDS + 2] = {program};
    int count = fuzz_split(data, size, words + 1);
    arguments given;
    SDL_ClearError();
    if (arguments_parse(&given, count + 1, (const char *const *)words)) {
        check_arguments(&given);
    } else {
        REQUIRE(SDL_GetError()[0] != '\0');
    }
    while (count > 0) {
        free(words[count--]);
    }
    return 0;
}

void fuzz_seeds(fuzz_sower *sow, void *context) {
    static const char *const LINES[] = {
        "--seed 18446744073709551615 --debug --assets art --data-dir=data",
        "--headless --seed 7 --autopilot --ticks 1200 --record a.hlr --screenshot a.png",
        "--replay a.hlr",
        "--verify a.hlr",
        "--lab a.png b.png",
        "--help",
        "--version",
    };
    for (size_t i = 0; i < SDL_arraysize(LINES); i++) {
        sow(LINES[i], strlen(LINES[i]), context);
    }
}
