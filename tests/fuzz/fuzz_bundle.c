#include "fuzz/fuzz.h"

#include "base/crc.h"
#include "stages/merging.h"
#include "store/transfer.h"

/* Whatever arrives must leave again as a file that is taken whole, and brings nothing new. */
static void check(bytes file) {
    store data = {0};
    arrivals news = {0};
    SDL_ClearError();
    if (transfer_import(&data, file, stage_merge_file, &news)) {
        REQUIRE(news.runs == data.tables.count);
        bytes again = transfer_export(&data);
        REQUIRE(transfer_import(&data, again, stage_merge_file, &news) && news.runs == 0);
        SDL_free(again.data);
    } else {
        REQUIRE(SDL_GetError()[0] != '\0' && !store_is_waiting(&data));
    }
    store_release(&data);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    enum { SEAL_SIZE = sizeof "end crc=01234567\n" - 1 };
    bytes file = {fuzz_copy(data, size), size};
    check(file);
    /* With its checksum put right, mutations reach what is inside. */
    if (size > SEAL_SIZE) {
        char seal[SEAL_SIZE + 1];
        SDL_snprintf(seal, sizeof seal, "end crc=%08x\n", (unsigned)crc_of(data, size - SEAL_SIZE));
        memcpy(file.data + size - SEAL_SIZE, seal, SEAL_SIZE);
        check(file);
    }
    free(file.data);
    return 0;
}

void fuzz_seeds(fuzz_sower *sow, void *context) {
    store data = {0};
    for (int i = 0; i < 3; i++) {
        bytes file = transfer_export(&data);
        sow(file.data, file.size, context);
        SDL_free(file.data);
        replay flown = {.run = {.id = run_id_classic(), .score = 100 + i, .closest_shave = NO_GAP}};
        store_save_run(&data, &flown);
    }
    store_release(&data);
}
