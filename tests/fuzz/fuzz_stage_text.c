/* A stage's text alone, which is read far faster than a stage is made. */
#include "fuzz/fuzz.h"

#include "stages/painted.h"

/* However odd the text, what is kept of it must read back to the same, with no mistake. */
static void check_printing(const stage_text *text) {
    stage_text again;
    stage_notes notes = {0};
    bytes first = stage_text_print(text);
    REQUIRE(stage_text_parse(&again, first, &notes) == READ_OK);
    bytes second = stage_text_print(&again);
    REQUIRE(first.size == second.size && memcmp(first.data, second.data, first.size) == 0);
    SDL_free(first.data);
    SDL_free(second.data);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    stage_text text;
    stage_notes notes = {0};
    SDL_ClearError();
    if (stage_text_parse(&text, (bytes){(uint8_t *)data, size}, &notes) == READ_OK) {
        check_printing(&text);
    } else {
        REQUIRE(SDL_GetError()[0] != '\0');
    }
    return 0;
}

void fuzz_seeds(fuzz_sower *sow, void *context) {
    static const char TEXT[] = "title = \"A; b\" # c\nkey = #ffffff\nworld = wreck\nspeed = 300\n"
                               "goal = gems\nmedals = 1, 2, 3\n";
    stage_text plain = stage_text_default();
    bytes file = stage_text_print(&plain);
    sow(file.data, file.size, context);
    SDL_free(file.data);
    sow(TEXT, sizeof TEXT - 1, context);
}
