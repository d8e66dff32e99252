#include "fuzz/fuzz.h"

#include "base/unicode.h"
#include "sprites/atlas/atlas.h"

enum { SIDE = 32 };

static void cut_frames(const atlas_page *listed) {
    SDL_Surface *image = image_create(SIDE, SIDE);
    SDL_FillRect(image, NULL, 0xFFFFFFFF);
    for (const sheet_frame *each = listed->frames; each < listed->frames + listed->count; each++) {
        if (each->size.x * each->size.y <= 4 * SIDE * SIDE) {
            hl_mask *mask = sheet_mask(image, each, (cutout){KEY_ALPHA, 0, 0});
            REQUIRE(mask && hl_mask_count(mask) <= each->area.w * each->area.h);
            REQUIRE(hl_mask_size(mask).x == each->size.x && hl_mask_size(mask).y == each->size.y);
            hl_mask_destroy(mask);
        }
        char sound[ATLAS_NAME_SIZE];
        unicode_copy(sound, sizeof sound, each->name);
        REQUIRE(strcmp(sound, each->name) == 0);
    }
    SDL_FreeSurface(image);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    atlas listed;
    SDL_ClearError();
    REQUIRE(atlas_parse(&listed, (span){(const char *)data, size}) ? listed.count > 0
                                                                   : SDL_GetError()[0] != '\0');
    for (int i = 0; i < listed.count; i++) {
        REQUIRE(listed.pages[i].count > 0);
        if (atlas_page_fits(&listed.pages[i], (hl_point){SIDE, SIDE})) {
            cut_frames(&listed.pages[i]);
        }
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
        "</TextureAtlas>",
        "{\"textures\":[{\"image\":\"a.png\",\"size\":{\"w\":32,\"h\":32},\"frames\":[{\"frame\":{"
        "\"x\":1,\"y\":1,\"w\":9,\"h\":9},"
        "\"verticesUV\":[[1,1],[9,2],[3,8]],\"triangles\":[[0,1,2]]}]}]}",
        "<?xml version='1.0' encoding='ISO-8859-1'?><TextureAtlas width='32' height='32'><sprite "
        "n='\xE9' x='1' y='1' w='4' h='6' oX='1' oW='9' oH='9' r='y'>"
        "<verticesUV>1 1 5 1 1 7</verticesUV><triangles>0 1 2</triangles></sprite></TextureAtlas>",
        "a.png\nsize: 32, 32\nrun\n  rotate: true\n  xy: 1, 2\n  size: 3, 4\n  orig: 8, 8\n  "
        "offset: 1, 1\n  index: 2\n"
        "\nb.png\nsize:32,32\nrun\nbounds:1,2,3,4\noffsets:1,1,8,8\nrotate:270\n"};
    for (size_t i = 0; i < SDL_arraysize(TEXTS); i++) {
        sow(TEXTS[i], strlen(TEXTS[i]), context);
    }
}
