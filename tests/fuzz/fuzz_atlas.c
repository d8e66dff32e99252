#include "fuzz/fuzz.h"

#include "sprites/atlas/atlas.h"

enum { SIDE = 32 };

static void cut_frames(const atlas *listed) {
    SDL_Surface *image = image_create(SIDE, SIDE);
    SDL_FillRect(image, NULL, 0xFFFFFFFF);
    for (const sheet_frame *each = listed->frames; each < listed->frames + listed->count; each++) {
        if (each->size.x * each->size.y <= 4 * SIDE * SIDE) {
            hl_mask *mask = sheet_mask(image, each, (cutout){KEY_ALPHA, 0, 0});
            REQUIRE(mask && hl_mask_count(mask) <= each->area.w * each->area.h);
            REQUIRE(hl_mask_size(mask).x == each->size.x && hl_mask_size(mask).y == each->size.y);
            hl_mask_destroy(mask);
        }
    }
    SDL_FreeSurface(image);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    atlas listed;
    SDL_ClearError();
    if (atlas_parse(&listed, (span){(const char *)data, size}) &&
        atlas_fits(&listed, (hl_point){SIDE, SIDE})) {
        cut_frames(&listed);
    } else {
        REQUIRE(SDL_GetError()[0] != '\0');
    }
    atlas_release(&listed);
    return 0;
}

void fuzz_seeds(fuzz_sower *sow, void *context) {
    static const char *const TEXTS[] = {
        "{\"frames\":{\"a\\u00e9\":{\"frame\":{\"x\":1,\"y\":2,\"w\":8,\"h\":4},\"rotated\":true,"
        "\"spriteSourceSize\":{\"x\":3,\"y\":5},\"sourceSize\":{\"w\":16,\"h\":16}}},"
        "\"meta\":{\"image\":\"a.png\",\"tags\":[1.5,null,{}]}}",
        "{\"frames\":[{\"filename\":\"b\",\"frame\":{\"x\":0,\"y\":0,\"w\":2,\"h\":2}}]}",
        "<?xml?><!-- a --><TextureAtlas imagePath='a.png'><SubTexture name='&amp;&#x41;' x='1' "
        "y='1' "
        "width='4' height='6' frameX='-1' frameY='2' frameWidth='9' frameHeight='9' "
        "rotated='true'/>"
        "</TextureAtlas>"};
    for (size_t i = 0; i < SDL_arraysize(TEXTS); i++) {
        sow(TEXTS[i], strlen(TEXTS[i]), context);
    }
}
