#include "support/test.h"

#include "sprites/formats/inflate.h"
#include "sprites/sample.h"

#include <SDL_image.h>

static SDL_Surface *load(const sample *file) {
    SDL_Surface *image = image_load_memory(file->bytes, file->size, file->name);
    if (!image) {
        fail_msg("%s", SDL_GetError());
    }
    return image;
}

static void expect_pixels(SDL_Surface *loaded, const sample *file) {
    SDL_Surface *image = image_into_argb(loaded);
    assert_non_null(image);
    assert_int_equal(image->w, SAMPLE_W);
    assert_int_equal(image->h, SAMPLE_H);
    for (int y = 0; y < SAMPLE_H; y++) {
        for (int x = 0; x < SAMPLE_W; x++) {
            if (image_row(image, y)[x] != file->pixels[y][x]) {
                fail_msg("%s: pixel %d,%d is %08X, not %08X", file->name, x, y,
                         (unsigned)image_row(image, y)[x], (unsigned)file->pixels[y][x]);
            }
        }
    }
    SDL_FreeSurface(image);
}

static void check_sample(const sample *file, void *context) {
    if (strstr(file->name, ".webp") && !(IMG_Init(IMG_INIT_WEBP) & IMG_INIT_WEBP)) {
        assert_null(image_load_memory(file->bytes, file->size, file->name));
        assert_non_null(strstr(SDL_GetError(), "this build of SDL2_image does not read"));
    } else {
        expect_pixels(load(file), file);
    }
    ++*(int *)context;
}

TEST(every_form_of_every_format_gives_the_pixels_that_it_means) {
    int count = 0;
    sample_visit_all(check_sample, &count);
    assert_int_equal(count, 93);
}

TEST(an_rgb_png_with_a_transparent_colour_has_a_real_colorkey) {
    sample file;
    sample_png(&file, (png_form){.color_type = 2, .depth = 8, .transparent = true});
    SDL_Surface *image = load(&file);
    uint32_t key;
    assert_int_equal(image->format->Amask, 0);
    assert_int_equal(SDL_GetColorKey(image, &key), 0);
    assert_int_equal(key, 0x353535);
    SDL_FreeSurface(image);
}

TEST(the_contents_decide_the_format_and_paths_are_utf8) {
    sample file;
    sample_tga(&file, (tga_form){.kind = 2, .depth = 32, .flags = 8});
    const char *const paths[] = {"upper.TGA", "misnamed.png", "no_extension", "ünïcode-画像/é.tga"};
    for (size_t i = 0; i < SDL_arraysize(paths); i++) {
        assert_true(sample_save(&file, paths[i]));
        expect_pixels(image_load(paths[i]), &file);
    }
}

TEST(a_saved_png_loads_as_it_was) {
    sample file;
    sample_qoi(&file);
    SDL_Surface *image = load(&file);
    assert_true(image_save_png(image, "ünïcode-画像/saved.png"));
    SDL_FreeSurface(image);
    expect_pixels(image_load("ünïcode-画像/saved.png"), &file);
}

TEST(a_jpeg_is_opaque_and_stands_as_its_exif_says) {
    /* The corner that holds the white quarter, for each orientation. */
    static const SDL_Point WHITE[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1},
                                      {0, 0}, {1, 0}, {1, 1}, {0, 1}};
    for (int orientation = 1; orientation <= 8; orientation++) {
        sample file;
        sample_jpeg(&file, orientation);
        SDL_Surface *image = load(&file);
        assert_int_equal(image->w, orientation < 5 ? 16 : 8);
        for (int corner = 0; corner < 4; corner++) {
            int x = corner % 2, y = corner / 2;
            uint32_t pixel = image_row(image, y * (image->h - 1))[x * (image->w - 1)];
            assert_int_equal(pixel >> 24, 255);
            assert_int_equal((pixel & 0xFF) > 127,
                             x == WHITE[orientation - 1].x && y == WHITE[orientation - 1].y);
        }
        SDL_FreeSurface(image);
    }
}

/* One flat block of 8x8 for each of the four inks, every one at half strength. */
TEST(the_black_ink_of_a_cmyk_jpeg_is_not_alpha) {
    sample file = {.name = "cmyk.jpg"};
    sample_text(&file, "\xFF\xD8\xFF\xDB");
    sample_big(&file, 0x004300, 3);
    for (int i = 0; i < 64; i++) {
        sample_big(&file, 1, 1);
    }
    static const uint8_t REST[] = {
        0xFF, 0xEE, 0,  14, 'A',  'd',  'o', 'b', 'e', 0,    100,  0,  0,  0,  0,    0,    0xFF,
        0xC0, 0,    20, 8,  0,    8,    0,   8,   4,   1,    17,   0,  2,  17, 0,    3,    17,
        0,    4,    17, 0,  0xFF, 0xC4, 0,   20,  0,   1,    0,    0,  0,  0,  0,    0,    0,
        0,    0,    0,  0,  0,    0,    0,   0,   0,   0xFF, 0xC4, 0,  20, 16, 1,    0,    0,
        0,    0,    0,  0,  0,    0,    0,   0,   0,   0,    0,    0,  0,  0,  0xFF, 0xDA, 0,
        14,   4,    1,  0,  2,    0,    3,   0,   4,   0,    0,    63, 0,  0,  0xFF, 0xD9};
    sample_append(&file, REST, sizeof REST);
    SDL_Surface *image = load(&file);
    assert_int_equal(image_row(image, 3)[3], 0xFF404040);
    SDL_FreeSurface(image);
}

TEST(a_tga_extension_area_can_disown_the_alpha) {
    for (uint32_t attributes = 2; attributes <= 3; attributes++) {
        sample file;
        sample_tga(&file, (tga_form){.kind = 2, .depth = 32, .flags = 8});
        uint32_t extension = (uint32_t)file.size;
        sample_little(&file, 495, 494);
        sample_little(&file, attributes, 1);
        sample_little(&file, extension, 8);
        sample_append(&file, (const uint8_t *)"TRUEVISION-XFILE.", 18);
        SDL_Surface *image = load(&file);
        assert_int_equal(image_row(image, 0)[0] >> 24, attributes == 2 ? 255 : 0);
        SDL_FreeSurface(image);
    }
}

/* The samples have no dynamic codes and no matches, so SDL2_image's compressor supplies those. The
 * stream's own checksum of the plain bytes is the oracle. */
TEST(inflate_undoes_a_real_compressor) {
    enum { SIDE = 150, PLAIN_SIZE = SIDE * (1 + 4 * SIDE) };
    static uint8_t png[2 * PLAIN_SIZE], stream[2 * PLAIN_SIZE], plain[PLAIN_SIZE + 1];
    SDL_Surface *image = image_create(SIDE, SIDE);
    for (int i = 0; i < SIDE * SIDE; i++) {
        int x = i % SIDE, y = i / SIDE;
        image_row(image, y)[x] = y % 9 == 0 ? 0 : sample_noise(x % (y + 1), y % 50, 0) * 0x10003;
    }
    assert_int_equal(IMG_SavePNG_RW(image, SDL_RWFromMem(png, sizeof png), 1), 0);
    SDL_FreeSurface(image);
    reader file = reader_over(png + 8, sizeof png - 8);
    size_t size = 0;
    while (!reader_has(&file, file.at + 4, "IEND")) {
        uint32_t length = reader_big(&file, 4);
        const uint8_t *chunk = reader_take(&file, length + 8);
        if (memcmp(chunk, "IDAT", 4) == 0) {
            memcpy(stream + size, chunk + 4, length);
            size += length;
        }
    }
    assert_true(inflate_zlib(reader_over(stream, size), plain, PLAIN_SIZE));
    uint32_t low = 1, high = 0;
    for (int i = 0; i < PLAIN_SIZE; i++) {
        low = (low + plain[i]) % 65521;
        high = (high + low) % 65521;
    }
    reader sum = reader_over(stream + size - 4, 4);
    assert_int_equal(high << 16 | low, reader_big(&sum, 4));
    assert_false(inflate_zlib(reader_over(stream, size), plain, PLAIN_SIZE + 1));
    assert_false(inflate_zlib(reader_over(stream, size / 2), plain, PLAIN_SIZE));
}

/* Every kind of chunk, with noise for its values. */
static void make_noisy_qoi(sample *file, int seed) {
    *file = (sample){0};
    sample_text(file, "qoif");
    sample_big(file, SAMPLE_W, 4);
    sample_big(file, SAMPLE_H, 4);
    sample_little(file, 3 + seed % 2, 2);
    for (int at = 0; at < SAMPLE_W * SAMPLE_H;) {
        uint32_t tag = sample_noise(at, seed, 0) & 0xFF;
        bool is_run = tag >= 0xC0 && tag < 0xD0;
        tag = tag < 0xD0 ? tag : 0xFE + tag % 2;
        sample_big(file, tag, 1);
        sample_big(file, sample_noise(at, seed, 1) * 0x10003,
                   tag >= 0xFE ? (int)tag - 0xFB : tag >> 6 == 2);
        at += is_run ? (int)tag - 0xBF : 1;
    }
    sample_big(file, 0, 4);
    sample_big(file, 1, 4);
}

TEST(a_qoi_is_decoded_as_sdl2_image_does_it) {
    for (int seed = 0; seed < 50; seed++) {
        sample file;
        make_noisy_qoi(&file, seed);
        SDL_Surface *theirs =
            image_into_argb(IMG_Load_RW(SDL_RWFromConstMem(file.bytes, (int)file.size), 1));
        if (!theirs && seed == 0) {
            skip(); /* it is older than 2.6 */
        }
        SDL_Surface *ours = image_load_memory(file.bytes, file.size, "noise.qoi");
        if (!ours || !theirs) {
            fail_msg("%s", SDL_GetError());
            return;
        }
        assert_memory_equal(image_row(ours, 0), theirs->pixels, sizeof file.pixels);
        SDL_FreeSurface(ours);
        SDL_FreeSurface(theirs);
    }
}

/* A quarter clockwise, and a colorkey stays one. */
TEST(a_png_and_a_webp_stand_as_their_exif_says) {
    sample files[3];
    sample_png(&files[0], (png_form){.color_type = 6, .depth = 8});
    sample_png(&files[1], (png_form){.color_type = 2, .depth = 8, .transparent = true});
    sample_webp(&files[2]);
    for (int i = 0; i < (IMG_Init(IMG_INIT_WEBP) & IMG_INIT_WEBP ? 3 : 2); i++) {
        SDL_Surface *stored = image_into_argb(load(&files[i]));
        sample_add_exif(&files[i], 6);
        SDL_Surface *turned = load(&files[i]);
        assert_true(turned->w == SAMPLE_H && turned->h == SAMPLE_W &&
                    SDL_HasColorKey(turned) == (i == 1));
        turned = image_into_argb(turned);
        for (int k = 0; k < SAMPLE_W * SAMPLE_H; k++) {
            int x = k % SAMPLE_W, y = k / SAMPLE_W;
            assert_int_equal(image_row(turned, x)[SAMPLE_H - 1 - y], image_row(stored, y)[x]);
        }
        SDL_FreeSurface(stored);
        SDL_FreeSurface(turned);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_of_every_format_gives_the_pixels_that_it_means),
        cmocka_unit_test(an_rgb_png_with_a_transparent_colour_has_a_real_colorkey),
        cmocka_unit_test(the_contents_decide_the_format_and_paths_are_utf8),
        cmocka_unit_test(a_saved_png_loads_as_it_was),
        cmocka_unit_test(a_jpeg_is_opaque_and_stands_as_its_exif_says),
        cmocka_unit_test(the_black_ink_of_a_cmyk_jpeg_is_not_alpha),
        cmocka_unit_test(a_tga_extension_area_can_disown_the_alpha),
        cmocka_unit_test(a_qoi_is_decoded_as_sdl2_image_does_it),
        cmocka_unit_test(inflate_undoes_a_real_compressor),
        cmocka_unit_test(a_png_and_a_webp_stand_as_their_exif_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
