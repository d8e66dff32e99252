/* Fonts given as font.ttf. fonts.txt lists those of the system that built the tests. */
#include "base/span.h"
#include "render/draw/text.h"
#include "sprites/asset.h"
#include "store/scratch.h"
#include "support/test.h"

enum { MARGIN = 8, WHITE = 0xFFFFFF, LARGEST_FONT = 64 << 20 };

static font *built_in;
static scratch place;

static font *load(const void *data, size_t size) {
    assert_true(file_write(scratch_path(&place, "font.ttf"), data, size));
    return font_load(place.folder);
}

static canvas *drawn(const font *face, const char *text, int scale) {
    canvas *sheet = canvas_create(text_width(built_in, text, scale) + 2 * MARGIN, 40);
    canvas_fill(sheet, sheet->clip, 0);
    text_style style = {.color = WHITE, .scale = scale};
    text_draw(sheet, face, (hl_point){MARGIN, MARGIN}, style, text);
    return sheet;
}

static bool looks_built_in(const font *face, const char *text, int scale) {
    canvas *ours = drawn(built_in, text, scale);
    canvas *theirs = drawn(face, text, scale);
    bool same = SDL_memcmp(ours->pixels, theirs->pixels, sizeof(uint32_t) * ours->w * ours->h) == 0;
    canvas_destroy(ours);
    canvas_destroy(theirs);
    return same;
}

/* Of the pixels that are at least so bright, from where the text was put. */
static hl_box ink_of(const font *face, const char *text, uint32_t brightness) {
    canvas *sheet = drawn(face, text, 1);
    hl_mask *ink = hl_mask_create(sheet->w, sheet->h);
    for (int i = 0; i < sheet->w * sheet->h; i++) {
        hl_mask_set(ink, i % sheet->w, i / sheet->w, (sheet->pixels[i] & 0xFF) >= brightness);
    }
    hl_box box = hl_mask_bounds(ink);
    hl_mask_destroy(ink);
    canvas_destroy(sheet);
    return (hl_box){box.x - MARGIN, box.y - MARGIN, box.w, box.h};
}

static void expect_to_fit(const font *face) {
    for (int character = '!'; character <= '~'; character++) {
        char text[] = {(char)character, '\0'};
        hl_box ink = ink_of(face, text, 1);
        assert_int_equal(text_width(face, text, 1), text_width(built_in, text, 1));
        assert_true(ink.x >= 0 && ink.x + ink.w <= text_width(built_in, text, 1));
        assert_true(ink.y >= -3 && ink.y + ink.h <= TEXT_CAPITAL_HEIGHT + 2);
        assert_true(ink_of(face, text, 0xFF).w > 0);
    }
    hl_box capital = ink_of(face, "H", 1);
    assert_true(capital.y == 0 && capital.h >= TEXT_CAPITAL_HEIGHT);
    assert_true(font_covers(face, "←↑→↓▶◀…× é"));
}

/* Far too large and wide, with a soft hyphen of no width, and with only one letter: a block. */
static font *load_odd_font(char letter) {
    char text[1024];
    SDL_snprintf(text, sizeof text,
                 "STARTFONT 2.1\nFONT odd\nSIZE 16 75 75\nFONTBOUNDINGBOX 24 14 0 0\n"
                 "STARTPROPERTIES 4\nFONT_ASCENT 14\nFONT_DESCENT 2\n"
                 "CHARSET_REGISTRY \"ISO10646\"\nCHARSET_ENCODING \"1\"\nENDPROPERTIES\nCHARS 2\n"
                 "STARTCHAR block\nENCODING %d\nSWIDTH 999 0\nDWIDTH 26 0\nBBX 24 14 0 0\nBITMAP\n",
                 letter);
    for (int row = 0; row < 14; row++) {
        SDL_strlcat(text, "FFFFFF\n", sizeof text);
    }
    SDL_strlcat(text,
                "ENDCHAR\nSTARTCHAR shy\nENCODING 173\nSWIDTH 0 0\nDWIDTH 0 0\nBBX 0 0 0 0\n"
                "BITMAP\nENDCHAR\nENDFONT\n",
                sizeof text);
    return load(text, SDL_strlen(text));
}

TEST(an_odd_font_is_fitted_and_completed) {
    font *face = load_odd_font('H');
    assert_non_null(face);
    expect_to_fit(face);
    assert_false(looks_built_in(face, "H", 1));
    assert_true(looks_built_in(face, "← A? ▶", 1));
    font_destroy(face);
}

TEST(what_is_no_latin_font_is_refused) {
    assert_null(load_odd_font('*'));
    assert_string_equal(SDL_GetError(),
                        "font.ttf cannot be used as a font: it has no Latin letters");
    assert_null(load("words", 5));
    assert_non_null(SDL_strstr(SDL_GetError(), "font.ttf cannot be used as a font"));
}

TEST(a_pixel_font_stays_sharp) {
    size_t size = 0;
    void *data = SDL_LoadFile_RW(asset_open("font.ttf", NULL), &size, 1);
    font *face = load(data, size);
    assert_non_null(face);
    assert_true(looks_built_in(face, "Quick jig, 0123456789 (+×%) Éç ←▶", 1));
    assert_true(looks_built_in(face, "NEW BEST", 3));
    font_destroy(face);
    SDL_free(data);
}

/* False for a font of another script, or of symbols. */
static bool check_system_font(const char *path) {
    bytes file;
    if (file_read(path, LARGEST_FONT, &file) != READ_OK) {
        return false;
    }
    font *face = load(file.data, file.size);
    SDL_free(file.data);
    if (!face) {
        assert_non_null(SDL_strstr(SDL_GetError(), "it has no Latin letters"));
        return false;
    }
    print_message("%s\n", path);
    expect_to_fit(face);
    font_destroy(face);
    return true;
}

TEST(the_fonts_of_this_system_fit) {
    bytes list;
    assert_int_equal(file_read("fonts.txt", LARGEST_FONT, &list), READ_OK);
    int fitted = 0;
    for (span rest = {(const char *)list.data, list.size}; rest.length > 0;) {
        span line = span_line(&rest);
        char path[PATH_SIZE];
        SDL_snprintf(path, sizeof path, "%.*s", (int)line.length, line.text);
        fitted += check_system_font(path);
    }
    SDL_free(list.data);
    if (fitted == 0) {
        skip();
    }
}

static int set_up(void **state) {
    (void)state;
    scratch_create(&place);
    built_in = font_load(NULL);
    return !built_in;
}

static int tear_down(void **state) {
    (void)state;
    font_destroy(built_in);
    scratch_remove(&place);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_odd_font_is_fitted_and_completed),
        cmocka_unit_test(what_is_no_latin_font_is_refused),
        cmocka_unit_test(a_pixel_font_stays_sharp),
        cmocka_unit_test(the_fonts_of_this_system_fit),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
