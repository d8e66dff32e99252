#include "fuzz/fuzz.h"

#include "masktool/request.h"
#include "sprites/image.h"

static bool is_size_or_zero(hl_point size) {
    return (size.x == 0 && size.y == 0) ||
           (size.x > 0 && size.y > 0 && size.x <= IMAGE_MAX_SIDE && size.y <= IMAGE_MAX_SIDE);
}

static void check_request(const request *asked) {
    REQUIRE(asked->zoom >= 1 && asked->zoom <= REQUEST_MAX_ZOOM);
    REQUIRE(abs(asked->offset.x) <= REQUEST_MAX_OFFSET &&
            abs(asked->offset.y) <= REQUEST_MAX_OFFSET);
    REQUIRE(asked->output || !asked->output_is_png);
    for (int i = 0; i < asked->image_count; i++) {
        const image_request *image = &asked->images[i];
        REQUIRE(image->path && image->frame >= EVERY_FRAME && image->solid.key_rgb <= 0xFFFFFF);
        REQUIRE(is_size_or_zero(image->grid) && is_size_or_zero(image->frame_size));
        REQUIRE(image->grid.x == 0 || image->frame_size.x == 0);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *words[FUZZ_MAX_WORDS];
    int count = fuzz_split(data, size, words);
    request asked;
    SDL_ClearError();
    if (request_parse(&asked, count, (const char *const *)words)) {
        check_request(&asked);
    } else {
        REQUIRE(SDL_GetError()[0] != '\0');
    }
    while (count > 0) {
        free(words[--count]);
    }
    return 0;
}

void fuzz_seeds(fuzz_sower *sow, void *context) {
    static const char *const LINES[] = {
        "info a.png --threshold 127 --key #FF00ff",
        "draw --grid=4x2 --frame 7 -o out.png --zoom 8 -- -a.png",
        "test a b --offset -3,12 --angle 22.5 --angle-a 1e3 --frame-size-b 16x16 --output -",
        "--help",
        "--version",
    };
    for (size_t i = 0; i < SDL_arraysize(LINES); i++) {
        sow(LINES[i], strlen(LINES[i]), context);
    }
}
