#include "fuzz/fuzz.h"

#include "base/crc.h"
#include "store/replays/replay_file.h"

/* What loads must come back the same from being saved and loaded again. */
static void check_round_trip(const replay *loaded) {
    bytes saved = replay_encode(loaded);
    replay again = {0};
    REQUIRE(replay_parse(&again, saved.data, saved.size) == READ_OK);
    REQUIRE(run_is_same(&loaded->run, &again.run) && loaded->run.ticks == again.run.ticks);
    for (int32_t tick = 0; tick < again.run.ticks; tick++) {
        REQUIRE(loaded->commands[tick] == again.commands[tick]);
        REQUIRE(command_pack(command_unpack(again.commands[tick])) == again.commands[tick]);
    }
    char name[RUN_FILE_NAME_SIZE];
    run_file_name(&loaded->run, name);
    REQUIRE(strpbrk(name, "/\\:") == NULL);
    replay_clear(&again);
    SDL_free(saved.data);
}

static void check_replay(const uint8_t *data, size_t size) {
    replay loaded = {0};
    SDL_ClearError();
    if (replay_parse(&loaded, data, size) == READ_OK) {
        check_round_trip(&loaded);
    } else {
        REQUIRE(SDL_GetError()[0] != '\0' && loaded.run.ticks == 0 && !loaded.commands);
    }
    replay_clear(&loaded);
}

/* Once as it is, and once with its checksum put right, so that mutations reach the body. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    check_replay(data, size);
    if (size > 4) {
        uint8_t *resealed = fuzz_copy(data, size);
        uint32_t sum = SDL_SwapLE32(crc_of(data, size - 4));
        memcpy(resealed + size - 4, &sum, 4);
        check_replay(resealed, size);
        free(resealed);
    }
    return 0;
}

void fuzz_seeds(fuzz_sower *sow, void *context) {
    bytes of_format_1;
    REQUIRE(file_read(FIXTURES "/replays/idle.hlr", 1000, &of_format_1) == READ_OK);
    sow(of_format_1.data, of_format_1.size, context);
    SDL_free(of_format_1.data);
    for (int32_t ticks = 0; ticks < 400; ticks = 3 * ticks + 1) {
        replay made = {0};
        REQUIRE(replay_reserve(&made, ticks));
        made.run = (run_summary){.id = run_id_classic(), .ticks = ticks, .score = ticks};
        made.run.end = ticks % 2 ? END_WON : END_CRASHED;
        for (int32_t tick = 0; tick < ticks; tick++) {
            made.commands[tick] = (uint16_t)(tick / 5 % 31);
        }
        for (int32_t second = 0; second < ticks / TICKS_PER_SECOND; second++) {
            made.checksums[second] = (uint32_t)second;
        }
        bytes file = replay_encode(&made);
        REQUIRE(replay_parse(&made, file.data, file.size) == READ_OK);
        sow(file.data, file.size, context);
        SDL_free(file.data);
        replay_clear(&made);
    }
}
