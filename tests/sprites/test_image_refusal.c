#include "support/test.h"

#include "sprites/sample.h"

#include <string.h>

static void expect_error(const char *name, const char *cause) {
    const char *error = SDL_GetError();
    if (strncmp(error, name, strlen(name)) != 0 || !strstr(error, cause)) {
        fail_msg("expected '%s' and '%s' in: %s", name, cause, error);
    }
}

static void expect_refusal(const sample *file, const char *cause) {
    assert_null(image_load_memory(file->bytes, file->size, file->name));
    expect_error(file->name, cause);
}

static void cut_at_every_byte(const sample *whole, void *context) {
    (void)context;
    enum { LONGEST_SIGNATURE = 18 };
    sample cut = *whole;
    for (cut.size = 0; cut.size < whole->size; cut.size++) {
        expect_refusal(&cut, cut.size < LONGEST_SIGNATURE ? " is " : "is truncated");
    }
}

TEST(a_file_cut_at_any_byte_is_named_as_truncated) {
    sample_visit_all(cut_at_every_byte, NULL);
    sample jpeg;
    sample_jpeg(&jpeg, 6);
    jpeg.size -= 2; /* without its end marker it is still whole */
    cut_at_every_byte(&jpeg, NULL);
}

static void overwrite(sample *file, size_t at, uint32_t value, int bytes, bool big_endian) {
    size_t size = file->size;
    file->size = at;
    (big_endian ? sample_big : sample_little)(file, value, bytes);
    file->size = size;
}

static size_t jpeg_frame_offset(const sample *file) {
    size_t at = 0;
    while (file->bytes[at] != 0xFF || file->bytes[at + 1] != 0xC0) {
        at++;
    }
    return at;
}

/* The files hold next to no pixels, so any other message would mean that decoding had begun. */
TEST(a_side_above_the_limit_is_refused_from_the_header) {
    const uint32_t side = IMAGE_MAX_SIDE + 1;
    sample file;
    sample_png_header(&file, side, 1, (png_form){.color_type = 6, .depth = 8});
    expect_refusal(&file, "too large: 8193x1 pixels, and the limit is 8192");
    sample_png_header(&file, 1, 0xFFFFFFFF, (png_form){.color_type = 6, .depth = 8});
    expect_refusal(&file, "too large: 1x4294967295");
    sample_bmp(&file, (bmp_form){.depth = 8, .header_size = 40});
    overwrite(&file, 22, 0x80000000, 4, false);
    expect_refusal(&file, "too large: 13x2147483648");
    sample_tga(&file, (tga_form){.kind = 2, .depth = 24});
    overwrite(&file, 14, side, 2, false);
    expect_refusal(&file, "too large: 13x8193");
    sample_gif(&file, (SDL_Rect){0, 0, 4, 4}, false);
    overwrite(&file, 50, side, 2, false);
    expect_refusal(&file, "too large: 8193x11");
    sample_qoi(&file);
    overwrite(&file, 4, side, 4, true);
    expect_refusal(&file, "too large: 8193x11");
    sample_webp(&file);
    overwrite(&file, 21, side - 1, 4, false);
    expect_refusal(&file, "too large: 8193x1 ");
    sample_jpeg(&file, 1);
    overwrite(&file, jpeg_frame_offset(&file) + 5, side, 2, true);
    expect_refusal(&file, "too large: 16x8193");
}

TEST(a_side_at_the_limit_loads) {
    SDL_Surface *image = image_create(IMAGE_MAX_SIDE, 5);
    for (int i = 0; i < IMAGE_MAX_SIDE * 5; i++) {
        image_row(image, i % 5)[i / 5] = sample_noise(i, 0, 0) << 16 | sample_noise(i, 0, 1);
    }
    assert_true(image_save_png(image, "widest.png"));
    SDL_Surface *loaded = image_load("widest.png");
    assert_non_null(loaded);
    assert_memory_equal(loaded->pixels, image->pixels, 4 * IMAGE_MAX_SIDE * 5);
    SDL_FreeSurface(loaded);
    SDL_FreeSurface(image);
}

TEST(damage_is_named) {
    sample file;
    sample_png(&file, (png_form){.color_type = 6, .depth = 8});
    file.bytes[60] ^= 1;
    expect_refusal(&file, "a checksum of the PNG is wrong");
    file.bytes[4] = '\n';
    expect_refusal(&file, "line ends");
    sample_png_header(&file, 0, 4, (png_form){.color_type = 6, .depth = 8});
    expect_refusal(&file, "width or height");
    sample_png_header(&file, 4, 4, (png_form){.color_type = 6, .depth = 4});
    expect_refusal(&file, "header is not valid");
    sample_png(&file, (png_form){.color_type = 0, .depth = 8});
    file.size -= 12;
    sample_png_chunk(&file, "tRNS", &(sample){.size = 2});
    sample_png_chunk(&file, "IEND", &(sample){0});
    expect_refusal(&file, "transparency comes after");
    sample_png_header(&file, 4, 4, (png_form){.color_type = 3, .depth = 8});
    sample_png_chunk(&file, "PLTE", &(sample){.size = 6});
    sample_png_chunk(&file, "tRNS", &(sample){.size = 3});
    expect_refusal(&file, "transparency for colours that its palette lacks");
    sample_gif(&file, (SDL_Rect){0, 0, 4, 4}, false);
    overwrite(&file, 52, 5, 2, false);
    expect_refusal(&file, "do not decompress");
    sample_tga(&file, (tga_form){.kind = 1, .depth = 8, .entry_depth = 24});
    file.bytes[file.size - 1] = 4;
    expect_refusal(&file, "palette lacks");
    sample_qoi(&file);
    overwrite(&file, 8, SAMPLE_H - 1, 4, true);
    expect_refusal(&file, "do not end where they should");
}

TEST(what_is_no_image_is_named_with_the_reason) {
    assert_null(image_load("absent.png"));
    expect_error("absent.png", "No such file");
    assert_null(image_load("replacements"));
    expect_error("replacements", "is a folder");
    sample file = {.name = "notes.png"};
    expect_refusal(&file, "is empty");
    sample_text(&file, "BMX riders jump over asteroids");
    expect_refusal(&file, "is not a PNG, BMP, GIF, TGA, WebP, QOI or JPEG");
    file.size = 0;
    sample_text(&file, "8BPS");
    expect_refusal(&file, "is a Photoshop document");
}

TEST(a_png_that_cannot_be_written_is_named) {
    SDL_Surface *image = image_create(4, 4);
    assert_false(image_save_png(image, "absent/out.png"));
    expect_error("absent/out.png", "No such file");
#ifdef __linux__
    assert_false(image_save_png(image, "/dev/full"));
    expect_error("/dev/full", "No space left");
#endif
    SDL_FreeSurface(image);
}

static void expect_same_pixels(SDL_Surface *cut, const SDL_Surface *whole) {
    assert_non_null(cut);
    assert_memory_equal(cut->pixels, whole->pixels, (size_t)whole->h * whole->pitch);
    SDL_FreeSurface(cut);
}

TEST(a_jpeg_may_lack_its_end_marker_but_nothing_else) {
    const char *const paths[] = {FIXTURES "/jpeg/plain.jpg", FIXTURES "/jpeg/progressive.jpg",
                                 FIXTURES "/jpeg/restarts.jpg",
                                 FIXTURES "/jpeg/progressive-restarts.jpg"};
    for (size_t i = 0; i < SDL_arraysize(paths); i++) {
        SDL_Surface *whole = image_load(paths[i]);
        sample file = {.name = "cut.jpg"};
        uint8_t *data = SDL_LoadFile(paths[i], &file.size);
        assert_true(whole && data && file.size < SAMPLE_ROOM);
        SDL_memcpy(file.bytes, data, file.size -= 2);
        expect_same_pixels(image_load_memory(data, file.size, "no marker"), whole);
        expect_same_pixels(image_load_memory(data, file.size + 1, "half of it"), whole);
        /* A last byte may hold no more than would be guessed. */
        file.size--;
        cut_at_every_byte(&file, NULL);
        SDL_memset(file.bytes + file.size - 40, 0, 42);
        file.size = SAMPLE_ROOM;
        expect_refusal(&file, "is truncated");
        SDL_free(data);
        SDL_FreeSurface(whole);
    }
}

static void expect_picture(const sample *file, void *context) {
    (void)context;
    assert_true(image_is_picture(file->bytes, file->size));
}

#define HEAD(text) text, sizeof(text) - 1

TEST(a_picture_is_known_by_its_contents_even_if_it_cannot_be_read) {
    const struct {
        const char *head;
        size_t size;
        const char *kind; /* NULL if it is no picture */
    } cases[] = {{HEAD("\0\0\0\30ftypheic\0\0\0\0mif1heic"), "is a HEIC photo"},
                 {HEAD("\0\0\0\34ftypavif\0\0\0\0avifmif1"), "is an AVIF image"},
                 {HEAD("II*\0\10\0\0\0"), "is a TIFF image"},
                 {HEAD("MM\0*\0\0\0\10"), "is a TIFF image"},
                 {HEAD("\xFF\x0A\x30"), "is a JPEG XL image"},
                 {HEAD("\0\0\1\0\1\0\20\20\0\0\1\0\40\0\150\4\0\0"), "is a Windows icon"},
                 {HEAD("<svg/>"), "is an SVG drawing"},
                 {HEAD("\xEF\xBB\xBF<?xml version='1.0'?>\n<!-- a -->\n<!DOCTYPE svg>\n<svg>"),
                  "is an SVG drawing"},
                 {HEAD("<?xml version='1.0'?><TextureAtlas>"), NULL},
                 {HEAD("\0\0\0\30ftypmp42"), NULL},
                 {HEAD("a note on <svg>"), NULL},
                 {HEAD(""), NULL}};
    for (size_t i = 0; i < SDL_arraysize(cases); i++) {
        sample file = {.name = "dropped"};
        sample_append(&file, (const uint8_t *)cases[i].head, cases[i].size);
        assert_true(sample_save(&file, "dropped"));
        assert_int_equal(image_is_at("dropped"), cases[i].kind != NULL);
        expect_refusal(&file, cases[i].kind ? cases[i].kind : "not a PNG");
        expect_refusal(&file, cases[i].kind ? "save or export it as a PNG" : "not a PNG");
    }
    sample_visit_all(expect_picture, NULL);
    assert_false(image_is_at("absent.png") || image_is_at("replacements"));
}

TEST(a_damaged_jpeg_is_never_taken_for_an_svg) {
    sample whole, file = {.name = "stray.jpg"};
    sample_jpeg(&whole, 1);
    uint8_t comment[0x101 - 2 + 1] = "<svg width='9' height='9'></svg>"; /* and a stray byte */
    sample_text(&file, "\xFF\xD8\xFF\xFE\x01\x01");
    sample_append(&file, comment, sizeof comment);
    sample_append(&file, whole.bytes + 2, whole.size - 2);
    expect_refusal(&file, "stray bytes");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_cut_at_any_byte_is_named_as_truncated),
        cmocka_unit_test(a_side_above_the_limit_is_refused_from_the_header),
        cmocka_unit_test(a_side_at_the_limit_loads),
        cmocka_unit_test(damage_is_named),
        cmocka_unit_test(what_is_no_image_is_named_with_the_reason),
        cmocka_unit_test(a_png_that_cannot_be_written_is_named),
        cmocka_unit_test(a_jpeg_may_lack_its_end_marker_but_nothing_else),
        cmocka_unit_test(a_picture_is_known_by_its_contents_even_if_it_cannot_be_read),
        cmocka_unit_test(a_damaged_jpeg_is_never_taken_for_an_svg),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
