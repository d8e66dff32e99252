#include "fuzz/fuzz.h"
#include "store/scores/progress.h"

#include "base/crc.h"
#include "store/scores/scores.h"

/* Whatever was salvaged must make a sound file that holds the same. */
static void check_round_trip(const scores *loaded) {
    bytes saved = scores_encode(loaded);
    scores again = {0};
    REQUIRE(scores_parse(&again, saved.data, saved.size) == READ_OK);
    REQUIRE(again.count == loaded->count && again.classic_sector == loaded->classic_sector);
    for (int i = 0; i < again.count; i++) {
        const run_summary *run = &loaded->runs[i];
        REQUIRE(run_is_same(run, &again.runs[i]) && scores_place(loaded, run) > 0);
        REQUIRE(run->ranking == RANKING_DAILY || scores_table(loaded, run).count <= TOP_PLACES);
    }
    scores_clear(&again);
    SDL_free(saved.data);
}

static void check_scores(const uint8_t *data, size_t size) {
    scores loaded = {0};
    SDL_ClearError();
    REQUIRE(scores_parse(&loaded, data, size) == READ_OK || SDL_GetError()[0] != '\0');
    check_round_trip(&loaded);
    scores_clear(&loaded);
}

static void check_progress(const uint8_t *data, size_t size) {
    progress loaded = {0};
    progress again = {0};
    SDL_ClearError();
    REQUIRE(progress_parse(&loaded, data, size) == READ_OK || SDL_GetError()[0] != '\0');
    bytes saved = progress_encode(&loaded);
    REQUIRE(progress_parse(&again, saved.data, saved.size) == READ_OK &&
            again.count == loaded.count);
    SDL_free(saved.data);
    progress_clear(&again);
    progress_clear(&loaded);
}

/* Puts each line's checksum right, so that mutations reach its fields. */
static void reseal(uint8_t *text, size_t size) {
    enum { SEAL_SIZE = sizeof " crc=01234567" - 1 };
    for (size_t start = 0, end = 0; end < size; end++) {
        if (text[end] == '\n' && end - start > SEAL_SIZE && start > 0) {
            char seal[SEAL_SIZE + 1];
            SDL_snprintf(seal, sizeof seal, " crc=%08x",
                         (unsigned)crc_of(text + start, end - start - SEAL_SIZE));
            memcpy(text + end - SEAL_SIZE, seal, SEAL_SIZE);
        }
        start = text[end] == '\n' ? end + 1 : start;
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    check_scores(data, size);
    uint8_t *resealed = fuzz_copy(data, size);
    reseal(resealed, size);
    check_scores(resealed, size);
    check_progress(resealed, size);
    free(resealed);
    return 0;
}

void fuzz_seeds(fuzz_sower *sow, void *context) {
    scores made = {.classic_sector = 2};
    for (int i = 0; i < 16; i++) {
        run_summary run = {.ranking = i % 4 == 0 ? RANKING_DAILY : RANKING_TOP_TEN,
                           .id = run_id_classic(),
                           .score = 100 + 37 * i,
                           .ticks = 500,
                           .closest_shave = i % 2 ? NO_GAP : 1};
        run.id.seed = 20300101 + (uint64_t)i;
        if (i >= 12) {
            run.id = (run_id){2, "belt", 1, 77, run.id.seed, "dart", "calm", 0, ""};
            run.end = END_WON;
            SDL_strlcpy(run.extras, " later=1", sizeof run.extras);
        }
        REQUIRE(scores_add(&made, &run) && made.count > 0);
        bytes file = scores_encode(&made);
        sow(file.data, file.size, context);
        SDL_free(file.data);
    }
    scores_clear(&made);
    progress reached = {0};
    REQUIRE(progress_merge(&reached, progress_entry_of("reached", "classic", 3)));
    bytes file = progress_encode(&reached);
    sow(file.data, file.size, context);
    SDL_free(file.data);
    progress_clear(&reached);
}
