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
    REQUIRE(asked->output || asked->format != OUTPUT_PNG);
    for (int i = 0; i < SDL_min(asked->path_count, 2); i++) {
        const image_request *image = &asked->images[i];
        REQUIRE(image->path && image->frame >= ALL_FRAMES && image->solid.key <= 0xFFFFFF);
        REQUIRE(is_size_or_zero(image->grid.count) && is_size_or_zero(image->grid.frame_size));
        REQUIRE(image->grid.count.x == 0 || image->grid.frame_size.x == 0);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *words[FUZZ_MAX_WORDS];
    int count = fuzz_split(data, size, words);
    const char *paths[FUZZ_MAX_WORDS];
    request asked;
    SDL_ClearError();
    if (request_parse(&asked, count, (const char *const *)words, paths)) {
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
        "outline a --atlas a.json --frame all --simplify 1.5 --format svg -o a.svg",
        "export a --key 000000 --tolerance 9 --grid 2x2 --margin 1 --spacing 2 -o b.png",
        "--help",
        "--version",
    };
    for (size_t i = 0; i < SDL_arraysize(LINES); i++) {
        sow(LINES[i], strlen(LINES[i]), context);
    }
}
