/* An input is a stage's text, a zero byte, and boxes of paint. What that gives is also flown. */
#include "fuzz/fuzz.h"

#include "art/art.h"
#include "game/catalog.h"
#include "game/game.h"
#include "sprites/image.h"
#include "stages/legend.h"
#include "stages/painted.h"

enum { DAUB_SIZE = 5, MOST_DAUBS = 64, WIDTH = 700, FLOWN_TICKS = 2 * TICKS_PER_SECOND };

static SDL_Surface *paint(const uint8_t *daubs, size_t size) {
    SDL_Surface *map = image_create(WIDTH, MAP_HEIGHT);
    for (size_t i = 0; i < SDL_min(size / DAUB_SIZE, (size_t)MOST_DAUBS); i++) {
        const uint8_t *daub = daubs + i * DAUB_SIZE;
        uint32_t stray = daub[0] / PIGMENT_COUNT * 0x030507U;
        SDL_FillRect(map, &(SDL_Rect){daub[1] * 3, daub[2] * 4 / 3, daub[3] * 2 + 1, daub[4] + 1},
                     0xFF000000U | (LEGEND[daub[0] % PIGMENT_COUNT].paint ^ stray));
    }
    return map;
}

static void fly(const painted_stage *made, const uint8_t *data, size_t size) {
    static game_state *game;
    static art *pictures;
    pictures = pictures ? pictures : art_load(made->record->rules, NULL);
    game = game ? game : game_create(art_kit(pictures));
    game_setup setup = {0};
    painted_set_up(made, &setup);
    game_start(game, setup);
    for (size_t tick = 0; tick < FLOWN_TICKS; tick++) {
        int keys = data[size - 1 - tick / 12 % size];
        game_tick(game, (command){.x = (int8_t)((keys % 3 - 1) * COMMAND_FULL_TILT),
                                  .y = (int8_t)((keys / 3 % 3 - 1) * COMMAND_FULL_TILT),
                                  .fire = keys >= 128});
    }
}

static void check_stage(const stage_text *text, const uint8_t *daubs, size_t size) {
    SDL_Surface *map = paint(daubs, size);
    painted_stage *made = painted_create(catalog_of_kind(STAGE_OWN, 0), map, text, NULL);
    SDL_FreeSurface(map);
    REQUIRE(made || SDL_GetError()[0] != '\0');
    if (made) {
        painted_stage *kept = painted_create(made->record, made->pixels, &made->text, NULL);
        REQUIRE(kept && map_hash(kept->map) == map_hash(made->map));
        painted_let_go(kept);
        fly(made, daubs, size);
    }
    painted_let_go(made);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const uint8_t *end = size > 0 ? memchr(data, 0, size) : NULL;
    size_t length = end ? (size_t)(end - data) : size;
    stage_text text;
    stage_notes notes = {0};
    SDL_ClearError();
    if (stage_text_parse(&text, (bytes){(uint8_t *)data, length}, &notes) != READ_OK) {
        REQUIRE(SDL_GetError()[0] != '\0');
        return 0;
    }
    if (size > length + DAUB_SIZE) {
        check_stage(&text, data + length + 1, size - length - 1);
    }
    return 0;
}

void fuzz_seeds(fuzz_sower *sow, void *context) {
    static const char MAP[] = "world = wreck\nspeed = 300\ngoal = gems\nmedals = 1, 2, 3\n\0"
                              "\x0B\x20\x70\x02\x04\x01\x30\xE0\xF0\x30\x02\x38\x60\x14\x50"
                              "\x0C\x3E\x78\x01\x02\x05\x60\x90\x04\x70\x04\x58\x88\x20\x0C"
                              "\x06\x90\xA0\x0A\x58\x0E\x80\x10\x01\x02\x09\xB0\x30\x20\x10";
    static const char PICTURE[] = "title = \"A; b\" # c\nkey = #ffffff\n\0\x02\x10\x10\x20\x80\x03"
                                  "\x50\x40\x10\x20";
    sow(MAP, sizeof MAP - 1, context);
    sow(PICTURE, sizeof PICTURE - 1, context);
}
