/* The SDL adapter, for whichever SDL this is built with. */
#include "collision/support/either_sdl.h"
#include "collision/support/expect.h"
#include "collision/support/ledger.h"
#include "collision/support/trial.h"

#include <hairline/collision_sdl.h>

#include <math.h>

static SDL_Surface *surface_over(void *pixels, int w, int h, int pitch, Uint32 format) {
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormatFrom(pixels, w, h, SDL_BITSPERPIXEL(format), pitch, format);
    assert_non_null(surface);
    return surface;
}

/* Frees the surface. */
static bool surface_was(SDL_Surface *surface, hl_surface_options options, const char *rows) {
    const bool equal = mask_was(hl_mask_from_surface(surface, &options), rows);
    SDL_FreeSurface(surface);
    return equal;
}

TEST(a_narrow_alpha_is_widened_first) {
    Uint16 pixels[] = {0x8000, 0x7FFF};
    SDL_Surface *surface = surface_over(pixels, 2, 1, 4, SDL_PIXELFORMAT_ARGB4444);
    assert_true(surface_was(surface, (hl_surface_options){.threshold = 128}, "10"));
}

TEST(key_and_alpha_both_apply) {
    Uint32 pixels[] = {0xFFFF00FF, 0xC8FF00FF, 0x00000000, 0xFFFFFFFF};
    SDL_Surface *surface = surface_over(pixels, 4, 1, 16, SDL_PIXELFORMAT_ARGB8888);
    SDL_SetColorKey(surface, SDL_TRUE, 0xFFFF00FF);
    assert_true(mask_was(hl_mask_from_surface(surface, NULL), "0001"));
    assert_true(mask_was(
        hl_mask_from_surface(surface, &(hl_surface_options){.key_mode = HL_KEY_NONE}), "1101"));
    assert_true(surface_was(
        surface, (hl_surface_options){.key_mode = HL_KEY_COLOR, .key_rgb = 0xFFFFFF}, "1100"));
}

TEST(a_palette_carries_alpha) {
    Uint8 pixels[4] = {0, 1, 2};
    SDL_Surface *surface = surface_over(pixels, 3, 1, 4, SDL_PIXELFORMAT_INDEX8);
    const SDL_Color colors[] = {{9, 9, 9, 0}, {9, 9, 9, 100}, {9, 9, 9, 255}};
    SDL_SetPaletteColors(palette_of(surface), colors, 0, 3);
    assert_true(surface_was(surface, (hl_surface_options){.threshold = 127}, "001"));
}

TEST(a_palette_key_is_an_index_and_not_a_colour) {
    Uint8 pixels[4] = {0, 1};
    SDL_Surface *surface = surface_over(pixels, 2, 1, 4, SDL_PIXELFORMAT_INDEX8);
    const SDL_Color colors[] = {{0, 0, 0, 255}, {0, 0, 0, 255}};
    SDL_SetPaletteColors(palette_of(surface), colors, 0, 2);
    SDL_SetColorKey(surface, SDL_TRUE, 0);
    assert_true(mask_was(hl_mask_from_surface(surface, NULL), "01"));
    assert_true(surface_was(surface, (hl_surface_options){.key_mode = HL_KEY_COLOR}, "00"));
}

TEST(rows_follow_the_pitch) {
    Uint8 pixels[] = {255, 255, 255, 77, 255, 0, 255, 77};
    SDL_Surface *surface = surface_over(pixels, 1, 2, 4, SDL_PIXELFORMAT_RGB24);
    SDL_SetColorKey(surface, SDL_TRUE, map_rgb(surface, 255, 0, 255));
    assert_true(surface_was(surface, (hl_surface_options){0}, "1/0"));
}

TEST(pixels_smaller_than_a_byte_keep_their_order) {
    const Uint32 formats[] = {SDL_PIXELFORMAT_INDEX1MSB, SDL_PIXELFORMAT_INDEX1LSB,
                              SDL_PIXELFORMAT_INDEX4MSB, SDL_PIXELFORMAT_INDEX4LSB};
    const char *const rows[] = {"001000010", "000100000", "010", "101"};
    Uint8 pixels[8] = {0x10, 0x80};
    for (int i = 0; i < 4; i++) {
        const int w = (int)strlen(rows[i]);
        SDL_Surface *surface = surface_over(pixels, w + 1, 1, 8, formats[i]);
        SDL_SetColorKey(surface, SDL_TRUE, 0);
        assert_true(surface_was(surface, (hl_surface_options){.area = {1, 0, w, 1}}, rows[i]));
    }
}

static Uint32 stored_pixel(const SDL_Surface *surface, int x, int y) {
    const int size = (int)SDL_BYTESPERPIXEL(details_of(surface)->format);
    Uint32 pixel = 0;
    memcpy((char *)&pixel + (SDL_BYTEORDER == SDL_BIG_ENDIAN ? 4 - size : 0),
           (const char *)surface->pixels + y * surface->pitch + x * size, (size_t)size);
    return pixel;
}

static Uint8 alpha_of(Uint32 pixel, SDL_Surface *surface) {
    /* For ten-bit colours SDL_GetRGBA reads past the end of a table, and may crash. */
    if (details_of(surface)->format == SDL_PIXELFORMAT_ARGB2101010) {
        return (Uint8)((pixel >> 30) * 85);
    }
    return color_of(surface, pixel).a;
}

/* What SDL's own decoding says. */
static pixel_grid expected_grid(SDL_Surface *surface, const hl_surface_options *options,
                                Uint32 key) {
    const format_details *format = details_of(surface);
    Uint32 color_bits = palette_of(surface) ? 255 : format->Rmask | format->Gmask | format->Bmask;
    if (format->format == SDL_PIXELFORMAT_ARGB2101010 && options->key_mode == HL_KEY_COLOR) {
        color_bits = 0x3FCFF3FC; /* key_rgb has eight bits of each ten */
    }
    const hl_box area = options->area;
    const pixel_grid grid = grid_create(AT(area.w, area.h), (hl_box){0, 0, area.w, area.h});
    EACH_PIXEL (x, y, grid.box) {
        const Uint32 pixel = stored_pixel(surface, area.x + x, area.y + y);
        const bool is_key = options->key_mode != HL_KEY_NONE && ((pixel ^ key) & color_bits) == 0;
        *grid_cell(&grid, x, y) = alpha_of(pixel, surface) > options->threshold && !is_key;
    }
    return grid;
}

static void check_format(Uint32 format, random_stream *random) {
    enum { W = 270, H = 4, MAX_PITCH = 4 * W + 3 };
    Uint8 memory[H * MAX_PITCH + 1];
    Uint8 before[sizeof memory];
    const Uint8 common = (Uint8)(random_bits(random) & 0x100 ? 255 : 0);
    for (size_t i = 0; i < sizeof memory; i++) {
        before[i] = memory[i] = random_one_in(random, 3) ? (Uint8)random_bits(random) : common;
    }
    const int pitch = W * (int)SDL_BYTESPERPIXEL(format) + random_between(random, 0, 3);
    SDL_Surface *surface = surface_over(memory + 1, W, H, pitch, format);
    for (int i = 0; palette_of(surface) != NULL && i < 256; i++) {
        const SDL_Color color = {(Uint8)i, (Uint8)i, (Uint8)i, (Uint8)random_bits(random)};
        SDL_SetPaletteColors(palette_of(surface), &color, i, 1);
    }
    hl_surface_options options = {.area = {3, 1, W - 4, H - 1}, .key_rgb = common * 0x010101U};
    options.area.w = random_one_in(random, 2) ? W - 4 : random_between(random, 1, 140);
    options.threshold = (uint8_t)(random_one_in(random, 4) ? common : random_bits(random));
    options.key_mode = (hl_key_mode)random_between(random, 0, 2);
    const Uint32 own_key = stored_pixel(surface, 9, 2);
    SDL_SetColorKey(surface, SDL_TRUE, own_key);
    const Uint32 key = options.key_mode == HL_KEY_COLOR ? common * 0x01010101U : own_key;
    mask_specimen read = {expected_grid(surface, &options, key),
                          hl_mask_from_surface(surface, &options)};
    if (read.mask == NULL || !mask_equals_grid(read.mask, &read.grid)) {
        fail_msg("%s is misread", SDL_GetPixelFormatName(format));
    }
    assert_memory_equal(memory, before, sizeof memory);
    specimen_destroy(&read);
    SDL_FreeSurface(surface);
}

TEST(every_format_is_read_as_sdl_decodes_it) {
    const Uint32 formats[] = {
        SDL_PIXELFORMAT_INDEX8,   SDL_PIXELFORMAT_RGB332,     SDL_PIXELFORMAT_RGB444,
        SDL_PIXELFORMAT_RGB555,   SDL_PIXELFORMAT_BGR555,     SDL_PIXELFORMAT_ARGB4444,
        SDL_PIXELFORMAT_RGBA4444, SDL_PIXELFORMAT_ABGR4444,   SDL_PIXELFORMAT_BGRA4444,
        SDL_PIXELFORMAT_ARGB1555, SDL_PIXELFORMAT_RGBA5551,   SDL_PIXELFORMAT_ABGR1555,
        SDL_PIXELFORMAT_BGRA5551, SDL_PIXELFORMAT_RGB565,     SDL_PIXELFORMAT_BGR565,
        SDL_PIXELFORMAT_RGB24,    SDL_PIXELFORMAT_BGR24,      SDL_PIXELFORMAT_RGB888,
        SDL_PIXELFORMAT_RGBX8888, SDL_PIXELFORMAT_BGR888,     SDL_PIXELFORMAT_BGRX8888,
        SDL_PIXELFORMAT_ARGB8888, SDL_PIXELFORMAT_RGBA8888,   SDL_PIXELFORMAT_ABGR8888,
        SDL_PIXELFORMAT_BGRA8888, SDL_PIXELFORMAT_ARGB2101010};
    random_stream random = {1};
    for (size_t i = 0; i < 14 * SDL_arraysize(formats); i++) {
        for (int n = 0; trial_use_kernel(n) != NULL; n++) {
            check_format(formats[i % SDL_arraysize(formats)], &random);
        }
    }
}

TEST(a_key_colour_is_fitted_to_the_format) {
    const hl_surface_options orange = {.key_mode = HL_KEY_COLOR, .key_rgb = 0xFF8001};
    Uint16 narrow[] = {0xFC00, 0xFC01};
    assert_true(surface_was(surface_over(narrow, 2, 1, 4, SDL_PIXELFORMAT_RGB565), orange, "01"));
    /* Programs widen 8 bits to 10 in more than one way. */
    Uint32 wide[] = {0xFFF80804, 0xFFF80004, 0xFFF81004};
    assert_true(
        surface_was(surface_over(wide, 3, 1, 12, SDL_PIXELFORMAT_ARGB2101010), orange, "001"));
}

/* A disc of many colours on magenta, or on nothing. */
static SDL_Surface *disc_picture(Uint32 background) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, 90, 81, 32, SDL_PIXELFORMAT_ARGB8888);
    assert_non_null(surface);
    for (int i = 0; i < 90 * 81; i++) {
        const int x = i % 90;
        const int y = i / 90;
        const bool inside = (x - 40) * (x - 40) + (y - 40) * (y - 40) <= 1600;
        ((Uint32 *)surface->pixels)[i] = inside ? 0xFF000000 | (Uint32)(x << 8 | y) : background;
    }
    return surface;
}

TEST(an_rle_surface_is_read_and_left_encoded) {
    hl_mask *disc = hl_mask_from_circle(40);
    for (int keyed = 0; keyed < 2; keyed++) {
        SDL_Surface *surface = disc_picture(keyed ? 0xFFFF00FF : 0);
        SDL_Surface *screen = disc_picture(0);
        SDL_SetColorKey(surface, keyed, 0xFFFF00FF);
        SDL_SetSurfaceBlendMode(surface, keyed ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
        SDL_SetSurfaceRLE(surface, 1);
        assert_true(SDL_BlitSurface(surface, NULL, screen, NULL) == SDL_SUCCEEDED);
        const Uint32 flags = surface->flags;
        for (int again = 0; again < 2; again++) {
            hl_mask *mask = hl_mask_from_surface(surface, NULL);
            assert_true(hl_mask_hash(mask) == hl_mask_hash(disc));
            assert_true(keeps_rle(surface, flags) && !is_locked(surface));
            hl_mask_destroy(mask);
        }
        SDL_FreeSurface(screen);
        SDL_FreeSurface(surface);
    }
    hl_mask_destroy(disc);
}

TEST(a_transformed_surface_shows_just_its_mask) {
    random_stream random = {2};
    SDL_Surface *surface = disc_picture(0xFFFF00FF);
    const hl_surface_options options = {0, HL_KEY_COLOR, 0xFF00FF, {10, 5, 60, 41}};
    hl_mask *source = hl_mask_from_surface(surface, &options);
    for (int i = 0; i < 40; i++) {
        hl_transform transform = random_transform(&random, AT(60, 41));
        transform = i % 2 ? transform : hl_transform_about_center(60, 41, transform.angle);
        hl_sampler sampler;
        assert_true(hl_sampler_from_transform(&transform, &sampler));
        hl_point corner;
        SDL_Surface *turned = i % 2
                                  ? hl_surface_transform(surface, &options, &transform, &corner)
                                  : hl_surface_rotate(surface, &options, transform.angle, &corner);
        hl_mask *mask = hl_mask_transform(source, &transform);
        const hl_box bounds = hl_mask_bounds(mask);
        assert_box(bounds, corner.x, corner.y, turned->w, turned->h);
        EACH_PIXEL (x, y, bounds) {
            const hl_point from = hl_sample(&sampler, x, y);
            assert_int_equal(
                stored_pixel(turned, x - corner.x, y - corner.y),
                hl_mask_get(mask, x, y) ? stored_pixel(surface, 10 + from.x, 5 + from.y) : 0);
        }
        hl_mask_destroy(mask);
        SDL_FreeSurface(turned);
    }
    hl_mask_destroy(source);
    SDL_FreeSurface(surface);
}

TEST(a_mask_becomes_a_black_and_white_surface) {
    hl_mask *mask = mask_of("10/01");
    SDL_Surface *surface = hl_surface_from_mask(mask, (hl_box){-1, 0, 3, 2});
    assert_int_equal(stored_pixel(surface, 0, 0), 0xFF000000);
    assert_int_equal(stored_pixel(surface, 1, 0), 0xFFFFFFFF);
    assert_true(surface_was(surface, (hl_surface_options){.key_mode = HL_KEY_COLOR}, "010/001"));
    hl_mask_destroy(mask);
}

TEST(a_cut_out_has_the_pixels_that_the_mask_has_left) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, 3, 3, 32, SDL_PIXELFORMAT_ARGB8888);
    SDL_FillRect(surface, &(SDL_Rect){0, 0, 3, 2}, 0xFF102030);
    SDL_FillRect(surface, &(SDL_Rect){2, 1, 1, 1}, 0x80405060);
    hl_mask *carved = mask_of("0101/0011/1111");
    hl_point corner = {-1, -1};
    SDL_Surface *cut = hl_surface_cut_out(surface, NULL, carved, &corner);
    assert_point(corner, 1, 0);
    assert_int_equal(stored_pixel(cut, 0, 0), 0xFF102030);
    assert_int_equal(stored_pixel(cut, 1, 1), 0x80405060);
    assert_true(surface_was(cut, (hl_surface_options){0}, "10/01"));
    assert_null(hl_surface_cut_out(surface, NULL, NULL, NULL));
    assert_non_null(strstr(hl_last_error(), "NULL"));
    hl_mask_destroy(carved);
    SDL_FreeSurface(surface);
}

static void check_carving(Uint32 format, bool keyed, random_stream *random) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, 300, 40, 0, format);
    SDL_FillRect(surface, NULL, UINT32_MAX);
    SDL_SetColorKey(surface, keyed, 0x12);
    mask_specimen kept = specimen_worn(random, 300);
    const hl_point at = random_point(random, -20, 20);
    const hl_box area = {at.y, at.x, random_between(random, 0, 400), 30};
    assert_true(hl_surface_carve(surface, area, kept.mask, at));
    hl_mask *left = hl_mask_from_surface(surface, NULL);
    EACH_PIXEL (x, y, ((hl_box){0, 0, 300, 40})) {
        assert_int_equal(hl_mask_get(left, x, y),
                         !box_holds(area, x, y) || grid_get(&kept.grid, x - at.x, y - at.y));
    }
    /* Even a texture in the key's own colour builds solid pixels. */
    SDL_Surface *texture = SDL_CreateRGBSurfaceWithFormat(0, 3, 2, 0, format);
    SDL_FillRect(texture, NULL, 0x12);
    assert_true(hl_surface_follow(surface, area, kept.mask, AT(0, 0), texture));
    assert_true(hl_mask_from_surface_into(left, surface, NULL));
    EACH_PIXEL (x, y, ((hl_box){0, 0, 300, 40})) {
        assert_int_equal(hl_mask_get(left, x, y),
                         !box_holds(area, x, y) || grid_get(&kept.grid, x, y));
    }
    SDL_FreeSurface(texture);
    hl_mask_destroy(left);
    specimen_destroy(&kept);
    SDL_FreeSurface(surface);
}

TEST(a_picture_follows_digging_and_building_and_only_in_the_area) {
    random_stream random = {1};
    for (int i = 0; i < 10; i++) {
        check_carving(SDL_PIXELFORMAT_ARGB8888, false, &random);
        check_carving(SDL_PIXELFORMAT_RGBA4444, false, &random);
        check_carving(SDL_PIXELFORMAT_RGB24, true, &random);
        check_carving(SDL_PIXELFORMAT_INDEX8, true, &random);
    }
    hl_mask *dot = mask_of("1");
    const hl_box all = {0, 0, 9, 9};
    SDL_Surface *opaque = SDL_CreateRGBSurfaceWithFormat(0, 9, 9, 0, SDL_PIXELFORMAT_RGB24);
    SDL_Surface *packed = SDL_CreateRGBSurfaceWithFormat(0, 9, 9, 0, SDL_PIXELFORMAT_INDEX1MSB);
    assert_refused(hl_surface_carve(opaque, all, dot, AT(0, 0)), "neither alpha nor a colorkey");
    assert_refused(hl_surface_carve(packed, all, dot, AT(0, 0)), "less than a byte");
    assert_refused(hl_surface_carve(opaque, all, NULL, AT(0, 0)), "mask is NULL");
    assert_refused(hl_surface_carve(NULL, all, dot, AT(0, 0)), "surface is NULL");
    SDL_FreeSurface(packed);
    SDL_FreeSurface(opaque);
    hl_mask_destroy(dot);
}

TEST(odd_surfaces_are_empty_or_refused) {
    SDL_Surface *none = SDL_CreateRGBSurfaceWithFormat(0, 0, 0, 32, SDL_PIXELFORMAT_ARGB8888);
    SDL_Surface *wide = SDL_CreateRGBSurfaceWithFormat(0, 16385, 1, 16, SDL_PIXELFORMAT_RGB565);
    SDL_SetError("untouched");
    assert_true(mask_was(hl_mask_from_surface(none, NULL), "0"));
    assert_string_equal(SDL_GetError(), "untouched");
    assert_refused(hl_mask_from_surface(NULL, NULL), "surface is NULL");
    assert_refused(hl_mask_from_surface(wide, NULL), "at most 16384");
    assert_refused(hl_mask_from_surface(wide, &(hl_surface_options){.area = {0, 1, 1, 1}}),
                   "not inside");
    assert_refused(hl_mask_from_surface(none, &(hl_surface_options){.key_mode = 3}), "key mode");
    assert_refused(hl_mask_from_surface(yuv_surface(), NULL), "YUV");
    assert_true(surface_was(wide, (hl_surface_options){.area = {16383, 0, 2, 1}}, "11"));
    SDL_FreeSurface(none);
}

/* Each stands for the start of the other version's struct. */
TEST(a_surface_of_the_other_sdl_is_refused) {
#ifdef HL_SDL3
    Uint64 of_sdl2[16] = {0};
    assert_refused(hl_mask_from_surface((SDL_Surface *)of_sdl2, NULL), "SDL2's");
#else
    Uint32 of_sdl3[32] = {0, SDL_PIXELFORMAT_ARGB8888, 4, 4, 16};
    assert_refused(hl_mask_from_surface((SDL_Surface *)of_sdl3, NULL), "an SDL3 surface");
#endif
}

#ifdef HL_SDL3
TEST(the_formats_that_only_sdl3_has_are_read) {
    Uint16 deep[] = {0, 0, 0, 0xFFFF, 9, 9, 9, 0};
    float real[] = {0, 0, 0, 0, 1, 1, 1, 1};
    Uint8 pairs[4] = {0x24};
    SDL_Surface *packed = surface_over(pairs, 4, 1, 4, SDL_PIXELFORMAT_INDEX2MSB);
    SDL_SetColorKey(packed, true, 0);
    const hl_surface_options plain = {0};
    assert_true(surface_was(surface_over(deep, 2, 1, 16, SDL_PIXELFORMAT_RGBA64), plain, "10"));
    assert_true(
        surface_was(surface_over(real, 2, 1, 32, SDL_PIXELFORMAT_RGBA128_FLOAT), plain, "01"));
    assert_true(surface_was(packed, plain, "0110"));
}
#endif

static bool use_every_call(SDL_Surface *surface) {
    const hl_box box = {40, 40, 9, 9};
    hl_mask *mask = hl_mask_from_surface(surface, NULL);
    hl_sheet *grid = mask ? hl_sheet_from_surface_grid(surface, NULL, 45, 81, 2) : NULL;
    hl_sheet *list = grid ? hl_sheet_from_surface_boxes(surface, NULL, &box, 1, 1) : NULL;
    SDL_Surface *shown = list ? hl_surface_from_mask(mask, box) : NULL;
    SDL_Surface *turned = shown ? hl_surface_rotate(surface, NULL, 99, NULL) : NULL;
    SDL_Surface *cut = turned ? hl_surface_cut_out(surface, NULL, mask, NULL) : NULL;
    const bool done = cut != NULL;
    SDL_FreeSurface(cut);
    if (done) {
        assert_int_equal(hl_mask_count(hl_sheet_mask(list, 0, 0)), 81);
        assert_int_equal(hl_mask_count(hl_sheet_mask(grid, 0, 0)) +
                             hl_mask_count(hl_sheet_mask(grid, 1, 0)),
                         hl_mask_count(mask));
    }
    SDL_FreeSurface(turned);
    SDL_FreeSurface(shown);
    hl_sheet_destroy(list);
    hl_sheet_destroy(grid);
    hl_mask_destroy(mask);
    return done;
}

TEST(each_failed_allocation_is_reported_and_leaks_nothing) {
    SDL_Surface *surface = disc_picture(0);
    bool done = false;
    for (int failing_request = 1; !done; failing_request++) {
        memory_ledger ledger;
        ledger_open(&ledger);
        ledger.failing_request = failing_request;
        hl_mask_create(-1, 0);
        done = use_every_call(surface);
        assert_int_equal(done, ledger.requests < failing_request);
        assert_true(done || strstr(hl_last_error(), "out of memory"));
        assert_int_equal(ledger_close(&ledger), 0);
    }
    SDL_FreeSurface(surface);
}

TEST(a_piece_of_a_piece_is_cut_from_where_it_lay_in_the_picture) {
    SDL_Surface *surface = disc_picture(0);
    hl_mask *whole = hl_mask_from_surface(surface, NULL);
    hl_mask *half = hl_mask_crop(whole, (hl_box){30, 10, 50, 50});
    assert_true(hl_mask_refit(half, (hl_box){-4, 2, 50, 50}) && hl_mask_grow(half, 0));
    hl_mask *piece = hl_mask_part_at(half, AT(10, 15), HL_CONNECT_8, (hl_box){-1, -9, 99, 99});
    hl_mask *copy = hl_mask_copy(piece);
    hl_point corner;
    SDL_Surface *cut = hl_surface_cut_out(surface, NULL, copy, &corner);
    assert_true(hl_mask_count(piece) > 100);
    assert_box(hl_mask_bounds(piece), corner.x, corner.y, cut->w, cut->h);
    EACH_PIXEL (x, y, hl_mask_bounds(piece)) {
        assert_int_equal(stored_pixel(cut, x - corner.x, y - corner.y),
                         hl_mask_get(piece, x, y) ? stored_pixel(surface, x + 25, y + 3) : 0);
    }
    SDL_FreeSurface(cut);
    hl_mask_destroy(copy);
    hl_mask_destroy(piece);
    hl_mask_destroy(half);
    hl_mask_destroy(whole);
    SDL_FreeSurface(surface);
}

TEST(new_ground_takes_the_textures_colours_and_old_ground_keeps_its_own) {
    Uint32 texels[] = {0x00FF0000, 0xFF0000FF};
    SDL_Surface *texture = surface_over(texels, 2, 1, 8, SDL_PIXELFORMAT_ABGR8888);
    Uint32 pixels[] = {0, 0xFF123456, 0xFF123456, 0, 0};
    SDL_Surface *picture = surface_over(pixels, 5, 1, 20, SDL_PIXELFORMAT_ARGB8888);
    hl_mask *ground = mask_of("11011");
    assert_true(hl_surface_follow(picture, (hl_box){0, 0, 4, 1}, ground, AT(0, 0), texture));
    const Uint32 expected[] = {0xFF0000FF, 0xFF123456, 0, 0xFFFF0000, 0};
    assert_memory_equal(pixels, expected, sizeof pixels);
    assert_refused(hl_surface_follow(picture, (hl_box){0}, ground, AT(0, 0), NULL),
                   "texture is NULL");
    hl_mask_destroy(ground);
    SDL_FreeSurface(picture);
    SDL_FreeSurface(texture);
}

TEST(a_pose_mirrors_within_the_destination_and_then_turns_about_the_centre) {
    hl_mask *sheet = mask_of("1110/1101");
    hl_mask *out = hl_mask_create(0, 0);
    SDL_FRect drawn = {-10.25F, 20, 6, 2};
    hl_point at;
    assert_true(hl_mask_pose_into(out, sheet, &(SDL_Rect){1, 0, 9, 9}, &drawn, 90,
                                  &(SDL_FPoint){0, 0}, SDL_FLIP_HORIZONTAL, &at));
    assert_box(hl_box_moved(hl_mask_bounds(out), at), -12, 20, 2, 6);
    assert_true(mask_was(hl_mask_crop(out, hl_mask_bounds(out)), "10/10/01/01/11/11"));
    assert_true(drawn.x == -10.25F && drawn.y == 20);

    drawn = (SDL_FRect){10.5F, 20, 4, 2};
    for (int again = 0; again < 2; again++) {
        assert_true(mask_was(hl_mask_pose(sheet, NULL, &drawn, 0, NULL, 0, &at), "1110/1101"));
        assert_true(drawn.x == 10.5F - 1.0F / 64 && drawn.y == 20 && at.x == 10);
    }
    assert_true(mask_was(hl_mask_pose(sheet, NULL, &(SDL_FRect){0}, 0, NULL, 0, &at), "0"));
    assert_refused(hl_mask_pose(sheet, NULL, NULL, 0, NULL, 0, &at), "destination is NULL");
    assert_refused(hl_mask_pose(sheet, NULL, &drawn, NAN, NULL, 0, &at), "not a number");
    assert_refused(hl_mask_pose(sheet, NULL, &(SDL_FRect){0, 0, 1e9F, 1}, 0, NULL, 0, &at),
                   "too large");
    assert_refused(hl_mask_pose(NULL, NULL, &drawn, 0, NULL, 0, &at), "mask is NULL");
    hl_mask_destroy(out);
    hl_mask_destroy(sheet);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_narrow_alpha_is_widened_first),
        cmocka_unit_test(key_and_alpha_both_apply),
        cmocka_unit_test(a_palette_carries_alpha),
        cmocka_unit_test(a_palette_key_is_an_index_and_not_a_colour),
        cmocka_unit_test(rows_follow_the_pitch),
        cmocka_unit_test(pixels_smaller_than_a_byte_keep_their_order),
        cmocka_unit_test(every_format_is_read_as_sdl_decodes_it),
        cmocka_unit_test(a_key_colour_is_fitted_to_the_format),
        cmocka_unit_test(an_rle_surface_is_read_and_left_encoded),
        cmocka_unit_test(a_transformed_surface_shows_just_its_mask),
        cmocka_unit_test(a_mask_becomes_a_black_and_white_surface),
        cmocka_unit_test(a_cut_out_has_the_pixels_that_the_mask_has_left),
        cmocka_unit_test(a_picture_follows_digging_and_building_and_only_in_the_area),
        cmocka_unit_test(odd_surfaces_are_empty_or_refused),
        cmocka_unit_test(a_surface_of_the_other_sdl_is_refused),
#ifdef HL_SDL3
        cmocka_unit_test(the_formats_that_only_sdl3_has_are_read),
#endif
        cmocka_unit_test(each_failed_allocation_is_reported_and_leaks_nothing),
        cmocka_unit_test(a_piece_of_a_piece_is_cut_from_where_it_lay_in_the_picture),
        cmocka_unit_test(new_ground_takes_the_textures_colours_and_old_ground_keeps_its_own),
        cmocka_unit_test(a_pose_mirrors_within_the_destination_and_then_turns_about_the_centre),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
