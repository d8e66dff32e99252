/* Atlases, in each form that their makers write. */
#include "sprites/atlas/atlas.h"
#include "support/test.h"

#define TURNED                                                                                    \
    "\"frame\": {\"x\": 1, \"y\": 0, \"w\": 3, \"h\": 2}, \"rotated\": true, \"trimmed\": true, " \
    "\"spriteSourceSize\": {\"x\": 2, \"y\": 1, \"w\": 3, \"h\": 2}, \"pivot\": {\"x\": 0.5}, "   \
    "\"sourceSize\": {\"w\": 6, \"h\": 4}, \"duration\": 100"

static const char *const FORMS[] = {
    "\xEF\xBB\xBF{\"frames\": {\"\\u0451\\/<\\ud83d\\ude80\": {" TURNED "}},\r\n"
    " \"meta\": {\"frameTags\": [{\"name\": \"}]\\\"\"}, []], \"scale\": -1e+2, \"image\": "
    "\"a.png\"}}",
    "{\"meta\": {\"image\": \"a.png\", \"x\": null}, \"frames\": [{\"filename\": \"ё/<🚀\", " TURNED
    "}]}",
    "<?xml version=\"1.0\"?>\n<!-- <SubTexture> --><TextureAtlas imagePath='a.png'>\n"
    "<SubTexture name=\"&#1105;/&lt;&#x1F680;\" x=\"1\" y=\"0\" width=\"2.0\" height=\"3\" "
    "frameX=\"-2\" frameY=\"-1\" frameWidth=\"6\" frameHeight=\"4\" "
    "rotated=\"true\"></SubTexture>\n"
    "</TextureAtlas>"};

/* Turned clockwise, a frame's top left pixel lies at the top right. */
TEST(each_form_gives_a_trimmed_and_turned_frame_back) {
    SDL_Surface *image = image_create(3, 3);
    image_row(image, 0)[2] = 0xFF000001;
    image_row(image, 2)[2] = 0xFF000002;
    for (size_t i = 0; i < SDL_arraysize(FORMS); i++) {
        atlas read;
        assert_true(atlas_parse(&read, span_of(FORMS[i])));
        assert_true(read.count == 1 && atlas_fits(&read, (hl_point){3, 3}));
        assert_string_equal(read.image, "a.png");
        assert_string_equal(read.frames[0].name, "ё/<🚀");
        assert_int_equal(sheet_pixel(image, read.frames, (hl_point){2, 1}), 0xFF000001);
        assert_int_equal(sheet_pixel(image, read.frames, (hl_point){4, 1}), 0xFF000002);
        hl_mask *mask = sheet_mask(image, read.frames, (cutout){KEY_ALPHA, 0, 0});
        assert_true(hl_mask_count(mask) == 2 && hl_mask_size(mask).x == 6);
        assert_false(atlas_fits(&read, (hl_point){3, 2}));
        hl_mask_destroy(mask);
        atlas_release(&read);
    }
    SDL_FreeSurface(image);
}

TEST(one_that_is_cut_short_is_refused) {
    for (size_t i = 0; i < SDL_arraysize(FORMS); i++) {
        for (size_t length = 0; length < SDL_strlen(FORMS[i]) - 1; length++) {
            atlas read;
            assert_false(atlas_parse(&read, (span){FORMS[i], length}));
        }
    }
}

TEST(each_mistake_is_named) {
    const char *const cases[][2] = {
        {"frames", "neither a JSON atlas nor an XML one"},
        {"{\"textures\": []}", "lists no \"frames\""},
        {"<svg></svg>", "lists no <SubTexture>"},
        {"{\n\"frames\": [{\"frame\": {\"x\": one}}]}", "line 2: expected a number"},
        {"{\"frames\": {\"a\" {}}}", "line 1: expected :"},
        {"{\"frames\": [{}]}", "a width and a height from 1 to 8192"},
        {"<a>\n\n<SubTexture x='-1' width='1' height='1'/></a>",
         "line 3: a frame's place or size"}};
    for (size_t i = 0; i < SDL_arraysize(cases); i++) {
        atlas read;
        if (atlas_parse(&read, span_of(cases[i][0])) || !SDL_strstr(SDL_GetError(), cases[i][1])) {
            fail_msg("%s: %s", cases[i][0], SDL_GetError());
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_form_gives_a_trimmed_and_turned_frame_back),
        cmocka_unit_test(one_that_is_cut_short_is_refused),
        cmocka_unit_test(each_mistake_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
