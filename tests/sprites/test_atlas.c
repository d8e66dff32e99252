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
    "</TextureAtlas>",
    "{\"textures\": [{\"image\": \"a.png\", \"size\": {\"w\": 3, \"h\": 3}, \"frames\": "
    "[{\"filename\": \"ё/<🚀\", " TURNED "}]}],"
    "\"meta\": {\"version\": \"3.0\"}}",
    "<TextureAtlas imagePath='a.png' width='3' height='3'><sprite n='ё/&lt;🚀' x='1' y='0' w='2' "
    "h='3' "
    "pX='0.5' oX='2' oY='1' oW='6' oH='4' r='y'/></TextureAtlas>"};

static atlas parsed(const char *text) {
    atlas read;
    if (!atlas_parse(&read, span_of(text))) {
        fail_msg("%s: %s", text, SDL_GetError());
    }
    return read;
}

/* Each pixel is opaque, and holds a letter: a, b, c and so on along the rows. */
static SDL_Surface *lettered(int w, int h) {
    SDL_Surface *image = image_create(w, h);
    for (int i = 0; i < w * h; i++) {
        image_row(image, i / w)[i % w] = 0xFF000000 | ('a' + i);
    }
    return image;
}

/* The first frame's rows, cut from a lettered image of 4x4, with a dot where it is clear. */
static void expect_frame(const char *text, const char *rows) {
    atlas read = parsed(text);
    const sheet_frame *frame = read.pages->frames;
    SDL_Surface *image = lettered(4, 4);
    assert_true(atlas_page_fits(read.pages, (hl_point){4, 4}));
    hl_mask *mask = sheet_mask(image, frame, (cutout){KEY_ALPHA, 0, 0});
    char found[100] = "", *next = found;
    for (hl_point at = {0, 0}; at.y < hl_mask_size(mask).y; at.y++, *next++ = ' ') {
        for (at.x = 0; at.x < hl_mask_size(mask).x; at.x++) {
            *next++ =
                (char)(hl_mask_get(mask, at.x, at.y) ? sheet_pixel(image, frame, at) & 0x7F : '.');
        }
    }
    assert_string_equal(found, rows);
    hl_mask_destroy(mask);
    SDL_FreeSurface(image);
    atlas_release(&read);
}

/* Turned clockwise, a frame's top left pixel lies at the top right. */
TEST(each_form_gives_a_trimmed_and_turned_frame_back) {
    SDL_Surface *image = image_create(3, 3);
    image_row(image, 0)[2] = 0xFF000001;
    image_row(image, 2)[2] = 0xFF000002;
    for (size_t i = 0; i < SDL_arraysize(FORMS); i++) {
        atlas read = parsed(FORMS[i]);
        const atlas_page *page = read.pages;
        assert_true(read.count == 1 && page->count == 1 && atlas_page_fits(page, (hl_point){3, 3}));
        assert_string_equal(page->image, "a.png");
        assert_string_equal(page->frames[0].name, "ё/<🚀");
        assert_int_equal(sheet_pixel(image, page->frames, (hl_point){2, 1}), 0xFF000001);
        assert_int_equal(sheet_pixel(image, page->frames, (hl_point){4, 1}), 0xFF000002);
        hl_mask *mask = sheet_mask(image, page->frames, (cutout){KEY_ALPHA, 0, 0});
        assert_true(hl_mask_count(mask) == 2 && hl_mask_size(mask).x == 6);
        assert_false(atlas_page_fits(page, (hl_point){3, 2}));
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
        {"frames", "neither JSON, nor XML, nor libGDX's text"},
        {"{\"textures\": []}", "lists no \"frames\""},
        {"", "is empty"},
        {"<?xml version='1.0' encoding='ISO-8859-1'?><a><sprite n='\xE9'", "it ends early"},
        {"{\"frames\": [{\"frame\": {\"x\": 1.2e1}}]}", "a number within a million, not '1.2e1'"},
        {"{\"frames\": [{\"frame\": {\"x\": 1 \"y\": 1}}]}", "expected ,"},
        {"<svg></svg>", "lists no <SubTexture>"},
        {"{\n\"frames\": [{\"frame\": {\"x\": one}}]}", "line 2: expected a number"},
        {"{\"frames\": {\"a\" {}}}", "line 1: expected :"},
        {"{\"frames\": [{}]}", "does not say its width and height"},
        {"<a><SubTexture x='1' y='1' breadth='2'/></a>", "does not say its width and height"},
        {"<a><SubTexture w='8193' h='1'/></a>", "larger than 8192"},
        {"<?xml version='1.0'?><plist></plist>", "a property list"},
        {"\x89PNG\r\n\x1A\n\1", "not UTF-8 or UTF-16 text"},
        {"a.png\nsize: 4,4\nship\n  rotate: false\n", "line 3: a region needs its bounds"},
        {"a.png\nsize: 4,4\nship\n  bounds: 1, 2, 3\n", "line 4: expected a number"},
        {"a.png\nsize: 4,4\nship\nbounds:0,0,1,1\nrotate:45",
         "line 3: a region is turned by other"},
        {"{\"frames\": [{\"frame\": {\"w\": 1, \"h\": 1}, \"verticesUV\": [[0, 0]], \"triangles\": "
         "[[0, 0, 1]]}]}",
         "a corner that verticesUV lacks"},
        {"<a>\n\n<SubTexture x='-1' width='1' height='1'/></a>",
         "line 3: a frame's place or size"}};
    for (size_t i = 0; i < SDL_arraysize(cases); i++) {
        atlas read;
        if (atlas_parse(&read, span_of(cases[i][0])) || !SDL_strstr(SDL_GetError(), cases[i][1])) {
            fail_msg("%s: %s", cases[i][0], SDL_GetError());
        }
    }
}

#define JSON(frame, more) "{\"frames\": [{\"frame\": {" frame "}, " more "}]}"
#define XML(frame) "<TextureAtlas>" frame "</TextureAtlas>"
#define LIBGDX(region) "\na.png\nsize: 4, 4\nfilter: Nearest, Nearest\nship\n" region

TEST(aseprites_inner_padding_is_no_part_of_a_frame) {
    expect_frame(JSON("\"x\": 0, \"y\": 0, \"w\": 4, \"h\": 3",
                      "\"spriteSourceSize\": {\"x\": 1, \"y\": 1, \"w\": 2, \"h\": 1}, "
                      "\"sourceSize\": {\"w\": 3, \"h\": 2}"),
                 "... .fg ");
}

TEST(a_polygon_leaves_its_neighbours_pixels_out) {
    expect_frame(JSON("\"x\": 1, \"y\": 1, \"w\": 3, \"h\": 3",
                      "\"triangles\": [[0, 1, 2], [2, 1, 3]], \"vertices\": [[9, 9]], "
                      "\"verticesUV\": [[1, 1], [4, 1], [1, 4], [2, 4]]"),
                 "fgh jk. n.. ");
    expect_frame(JSON("\"x\": 0, \"y\": 0, \"w\": 3, \"h\": 2",
                      "\"rotated\": true, \"verticesUV\": [[0, 0], [2, 0], [0, 3]], \"triangles\": "
                      "[[0, 1, 2]]"),
                 "b.. ae. ");
    expect_frame(XML("<sprite n='a' x='0' y='0' w='2' h='2'><vertices>7 7</vertices>\n"
                     "<verticesUV>2 0 2 2 0 2</verticesUV><triangles>0 1 2</triangles></sprite>"),
                 ".b ef ");
}

TEST(libgdx_turns_anticlockwise_and_counts_from_the_bottom) {
    expect_frame(
        LIBGDX(
            "  rotate: false\n  xy: 1, 1\n  size: 2, 1\n  orig: 3, 3\n  offset: 1, 0\n  index: -1"),
        "... ... .fg ");
    expect_frame(LIBGDX("bounds:0,0,3,2\r\noffsets:0,1,3,3\r\nrotate:true\r\nsplit:1,1,1,1\r\n"),
                 "iea jfb ... ");
    expect_frame(LIBGDX("bounds:0,0,3,2\nrotate:90"), "iea jfb ");
    expect_frame(LIBGDX("bounds:0,0,3,2\nrotate:180"), "gfe cba ");
    expect_frame(LIBGDX("bounds:0,0,3,2\nrotate:270"), "bfj aei ");
}

TEST(a_frame_may_be_empty_and_loses_no_pixel_to_its_size) {
    expect_frame(XML("<SubTexture x='0' y='0' width='0' height='0'/>"), "");
    expect_frame(XML("<SubTexture x='1' y='1' w='0' h='0' frameWidth='2' frameHeight='1'/>"),
                 ".. ");
    expect_frame(
        XML("<SubTexture x='1' y='0' w='2' h='1' frameX='-1' frameWidth='2' frameHeight='1'/>"),
        ".bc ");
    expect_frame(
        XML("<SubTexture x='1' y='0' w='2' h='1' frameX='1' frameWidth='2' frameHeight='1'/>"),
        "bc. ");
}

TEST(each_image_of_a_multipack_gets_its_own_page) {
    const char *const packs[] = {
        "{\"textures\": [{\"image\": \"p-0.png\", \"frames\": [{\"frame\": {\"w\": 1, \"h\": 1}}]},"
        "{\"frames\": [{\"filename\": \"run_2\", \"frame\": {\"w\": 2, \"h\": 2}}], \"size\": "
        "{\"w\": 4, \"h\": 2}, \"image\": \"art\\\\P-1.png\"}]}",
        "p-0.png\nsize:8,8\nrun\nbounds:0,0,1,1\n\nart\\P-1.png\nsize:4,2\nrun\nindex:2\nbounds:0,"
        "0,2,2\n"};
    for (size_t i = 0; i < SDL_arraysize(packs); i++) {
        atlas read = parsed(packs[i]);
        assert_ptr_equal(atlas_page_for(&read, "p-0.webp"), &read.pages[0]);
        const atlas_page *page = atlas_page_for(&read, "elsewhere/p-1.png");
        assert_true(page == &read.pages[1] && page->count == 1);
        assert_string_equal(page->frames[0].name, "run_2");
        assert_true(atlas_page_fits(page, (hl_point){4, 4}));
        assert_false(atlas_page_fits(page, (hl_point){8, 4}));
        assert_non_null(SDL_strstr(SDL_GetError(), "at another scale"));
        assert_null(atlas_page_for(&read, "p-2.png"));
        assert_non_null(SDL_strstr(SDL_GetError(), "none of them is called p-2.png"));
        atlas_release(&read);
    }
}

TEST(utf16_is_read_in_either_order) {
    const char *const encodings[] = {"UTF-16LE", "UTF-16BE"};
    const char text[] =
        "\xEF\xBB\xBF<?xml version='1.0' encoding='UTF-16'?>" XML("<sprite n='ё' w='1' h='1'/>");
    for (size_t i = 0; i < SDL_arraysize(encodings); i++) {
        char *wide = SDL_iconv_string(encodings[i], "UTF-8", text, sizeof text);
        atlas read;
        assert_true(atlas_parse(&read, (span){wide, 2 * SDL_utf8strlen(text)}));
        assert_string_equal(read.pages->frames->name, "ё");
        atlas_release(&read);
        SDL_free(wide);
    }
}

#define NAMED(name) XML("<sprite n='" name "' w='1' h='1'/>")
#define LOST "\xEF\xBF\xBD"
#define FIFTY "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"
#define LONG FIFTY FIFTY FIFTY FIFTY FIFTY "aaa"

TEST(a_name_is_sound_utf8_whatever_the_file_holds) {
    const char *const cases[][2] = {
        {"<?xml version='1.0' encoding='ISO-8859-1'?>" NAMED("caf\xE9"), "café"},
        {NAMED("caf\xE9!"), "caf" LOST "!"},
        {NAMED("\xC0\x80\xF4\x90"), LOST LOST LOST LOST},
        {NAMED("&#xD800;"), LOST LOST LOST},
        {"{\"frames\": {\"\\udc00\": {\"frame\": {\"w\": 1, \"h\": 1}}}}", LOST LOST LOST},
        {NAMED(LONG "岩岩岩"), LONG},
        {NAMED(LONG "ёёёё"), LONG "ё"}};
    for (size_t i = 0; i < SDL_arraysize(cases); i++) {
        atlas read = parsed(cases[i][0]);
        assert_string_equal(read.pages->frames->name, cases[i][1]);
        atlas_release(&read);
    }
}

TEST(quotes_around_a_value_and_a_last_comma_change_nothing) {
    expect_frame(
        JSON("\"x\": \"1\", \"y\": 0, \"w\": \"2\", \"h\": 1.0,", "\"rotated\": \"true\","), "bf ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_form_gives_a_trimmed_and_turned_frame_back),
        cmocka_unit_test(one_that_is_cut_short_is_refused),
        cmocka_unit_test(each_mistake_is_named),
        cmocka_unit_test(aseprites_inner_padding_is_no_part_of_a_frame),
        cmocka_unit_test(a_polygon_leaves_its_neighbours_pixels_out),
        cmocka_unit_test(libgdx_turns_anticlockwise_and_counts_from_the_bottom),
        cmocka_unit_test(a_frame_may_be_empty_and_loses_no_pixel_to_its_size),
        cmocka_unit_test(each_image_of_a_multipack_gets_its_own_page),
        cmocka_unit_test(utf16_is_read_in_either_order),
        cmocka_unit_test(a_name_is_sound_utf8_whatever_the_file_holds),
        cmocka_unit_test(quotes_around_a_value_and_a_last_comma_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
