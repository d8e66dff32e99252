/* Writes written_recipes.h, and the pictures that it loads, in the current folder. */
#include "lab/tools/recipe.h"

enum { SIDE = 24, CASE_COUNT = 36 };

/* With a trigraph, and bytes that a C string must escape. */
#ifdef _WIN32
#define PICTURE "wedge'ё1.png"
#else
#define PICTURE "wedge?\?!\"\\\nё1.png"
#endif

static const char *const ATLASES[] = {
    "<a><SubTexture x='2' y='3' width='9' height='14' frameX='-4' frameY='-1' frameWidth='20' "
    "frameHeight='12' rotated='true'/></TextureAtlas>",
    "a\nsize:24,24\nb\nbounds:2,3,9,14\noffsets:4,1,20,17\nrotate:90",
    "a\nsize:24,24\nb\nbounds:2,3,9,14\noffsets:4,1,20,17\nrotate:180",
    "a\nsize:24,24\nb\nbounds:2,3,9,14\noffsets:4,1,20,17",
    "<a><sprite x='0' y='0' w='9' h='9'><verticesUV>0 0 9 0 0 9</verticesUV><triangles>0 1 "
    "2</triangles></sprite></TextureAtlas>"};

/* Uneven magenta, with a soft-edged wedge on it. */
static bool save_picture(const char *path) {
    SDL_Surface *image = image_create(SIDE, SIDE);
    for (uint32_t i = 0; i < SIDE * SIDE; i++) {
        uint32_t x = i % SIDE, y = i / SIDE;
        image_row(image, (int)y)[x] =
            2 * x < y + 9 ? (40 + 9 * y) << 24 | 0x336699 : 0xFFFF00FF - i % 3 * 0x090000;
    }
    bool saved = image_save_png(image, path);
    SDL_FreeSurface(image);
    return saved;
}

/* Each bit of its number switches something on. The last few try the other atlases. */
static bool write_case(writer *text, gallery *images, int index) {
    const int number = index < 32 ? index : 5;
    const char *listed = ATLASES[int_max(index - 31, 0)];
    const artwork *art = gallery_add_file(images, PICTURE, (const artwork *[MOST_WORN]){NULL});
    if (!art || !file_write("wedge.atlas", listed, SDL_strlen(listed)) ||
        !gallery_give_atlas(images, art, "wedge.atlas")) {
        return false;
    }
    if (!(number & 1)) {
        gallery_remove_atlas(images, art);
    }
    pose wanted = pose_of(number & 2 ? gallery_built_in(images, "ship") : art);
    if (number & 4) {
        wanted.solid = (cutout){0xFF00FF, number & 8 ? 10 : 0, 100};
    }
    if (number & 16) {
        wanted.degrees = 37;
        wanted.percent = 150;
        wanted.flip_x = true;
    }
    actor sprite = {0};
    bool is_posed = actor_pose(&sprite, wanted);
    if (is_posed) {
        char name[20];
        SDL_snprintf(name, sizeof name, "recipe_%d", index);
        recipe_write(text, &sprite, name);
        hl_mask *shown = hl_mask_crop(sprite.mask, actor_image_box(&sprite));
        is_posed = shown && hl_mask_count(shown) == hl_mask_count(sprite.mask);
        writer_print(text, "#define HASH_%d UINT64_C(%llu)\n", index,
                     (unsigned long long)hl_mask_hash(shown));
        hl_mask_destroy(shown);
    }
    actor_release(&sprite);
    return is_posed;
}

int main(void) {
    static gallery images;
    writer text = {0};
    bool done = save_picture(PICTURE) && gallery_load(&images, NULL);
    for (int i = 0; done && i < CASE_COUNT; i++) {
        done = write_case(&text, &images, i);
    }
    writer_print(&text, "#define ALL_RECIPES");
    for (int i = 0; i < CASE_COUNT; i++) {
        writer_print(&text, " {recipe_%d, HASH_%d},", i, i);
    }
    writer_print(&text, "\n");
    bytes file = writer_finish(&text);
    done = done && file_write("written_recipes.h", file.data, file.size);
    SDL_free(file.data);
    gallery_release(&images);
    return !done;
}
