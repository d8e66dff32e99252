/* An input is tried as a link's text, as the bytes that a link spells, and as a carried stage. */
#include "fuzz/fuzz.h"

#include "base/crc.h"
#include "game/catalog.h"
#include "sprites/surface.h"
#include "stages/drawing/lettering.h"
#include "stages/parcel.h"
#include "store/replays/replay_link.h"

static const char DIGITS[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

enum { BASE = sizeof DIGITS - 1, BLOCK_SIZE = 8, BLOCK_DIGITS = 11, HEAD_SIZE = 9, MOST = 4096 };

static void check_parcel(const uint8_t *data, size_t size) {
    const replay carrier = {.stage = {(uint8_t *)data, size}};
    SDL_ClearError();
    REQUIRE(!parcel_open(&carrier) && SDL_GetError()[0] != '\0'); /* the replay names no stage */
}

static void check_link(const char *text) {
    replay read = {0};
    replay again = {0};
    SDL_ClearError();
    if (replay_link_parse(&read, text) != READ_OK) {
        REQUIRE(SDL_GetError()[0] != '\0' && !read.commands && !read.stage.data);
        return;
    }
    REQUIRE(read.run.ticks <= CHALLENGE_MAX_TICKS && read.sender[0]);
    const bytes printed = replay_link_print(&read);
    if (printed.size <= LINK_MAX_LENGTH) {
        REQUIRE(replay_link_parse(&again, (const char *)printed.data) == READ_OK);
        REQUIRE(again.run.ticks == read.run.ticks &&
                memcmp(again.commands, read.commands, 2 * (size_t)read.run.ticks) == 0);
    }
    SDL_free(printed.data);
    replay_clear(&read);
    replay_clear(&again);
}

/* Under a head that is right, so that mutations reach what follows it. */
static void check_spelled(const uint8_t *data, size_t size) {
    uint8_t packed[HEAD_SIZE + MOST + BLOCK_SIZE] = {1, (uint8_t)(HEAD_SIZE + size),
                                                     (uint8_t)((HEAD_SIZE + size) >> 8)};
    char text[2 * sizeof packed] = LINK_MARK;
    char *end = text + strlen(text);
    const uint32_t sum = SDL_SwapLE32(crc_of(data, size));
    memcpy(packed + HEAD_SIZE - 4, &sum, 4);
    memcpy(packed + HEAD_SIZE, data, size);
    for (size_t at = 0; at < HEAD_SIZE + size; at += BLOCK_SIZE) {
        uint64_t block;
        memcpy(&block, packed + at, BLOCK_SIZE);
        block = SDL_SwapLE64(block);
        for (int i = 0; i < BLOCK_DIGITS; i++, block /= BASE) {
            *end++ = DIGITS[block % BASE];
        }
    }
    check_link(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = calloc(size + 1, 1);
    REQUIRE(text != NULL);
    if (size > 0) {
        check_link(memcpy(text, data, size));
        check_spelled(data, SDL_min(size, (size_t)MOST));
        check_parcel(data, size);
    }
    free(text);
    return 0;
}

static void sow_link(fuzz_sower *sow, void *context) {
    replay made = {.sender = "ADA"};
    REQUIRE(replay_reserve(&made, 200));
    made.run = (run_summary){.id = run_id_classic(), .ticks = 200, .end = END_CRASHED};
    for (int32_t tick = 0; tick < made.run.ticks; tick++) {
        made.commands[tick] = (uint16_t)(tick / 5 % 31);
    }
    const bytes link = replay_link_print(&made);
    REQUIRE(replay_link_parse(&made, (const char *)link.data) == READ_OK);
    sow(link.data, link.size, context);
    uint8_t packed[MOST];
    size_t size = 0;
    for (size_t at = strlen(LINK_MARK); at < link.size; at += BLOCK_DIGITS, size += BLOCK_SIZE) {
        uint64_t block = 0;
        for (int i = BLOCK_DIGITS - 1; i >= 0; i--) {
            block = block * BASE + (uint64_t)(strchr(DIGITS, link.data[at + i]) - DIGITS);
        }
        block = SDL_SwapLE64(block);
        memcpy(packed + size, &block, BLOCK_SIZE);
    }
    sow(packed + HEAD_SIZE, size - HEAD_SIZE, context);
    SDL_free(link.data);
    replay_clear(&made);
}

static void sow_parcel(painted_stage *own, fuzz_sower *sow, void *context) {
    replay wrapped;
    REQUIRE(own && parcel_wrap(&wrapped, &(replay){0}, own));
    sow(wrapped.stage.data, wrapped.stage.size, context);
    SDL_free(wrapped.stage.data);
    painted_let_go(own);
}

void fuzz_seeds(fuzz_sower *sow, void *context) {
    drawing *page = drawing_create();
    SDL_Surface *card = image_create(40, MAP_HEIGHT);
    const stage_text text = stage_text_default();
    REQUIRE(page && card && lettering_add(page, "HI", (hl_point){300, 100}, PIGMENT_ICE));
    SDL_FillRect(card, &(SDL_Rect){5, 50, 30, 40}, 0xFF336699U);
    sow_parcel(drawing_make_stage(page, ""), sow, context);
    sow_parcel(painted_create(catalog_of_kind(STAGE_OWN, 0), card, &text, NULL), sow, context);
    sow_link(sow, context);
    SDL_FreeSurface(card);
    SDL_free(page);
}
