#include "support/test.h"

#include "base/box.h"
#include "sprites/sample.h"
#include "sprites/sprite.h"

#include <string.h>

TEST(soft_edges_are_drawn_exactly_where_they_hit) {
    SDL_Surface *image = image_create(70 * 3, 9 * 2);
    for (int i = 0; i < image->w * image->h; i++) {
        image_row(image, i / image->w)[i % image->w] = sample_noise(i, 0, 0) << 16 | 0x1234;
    }
    sprite *cut = sprite_create(image, 3, 2, &(hl_surface_options){.threshold = 127});
    assert_int_equal(cut->frame_count, 6);
    for (int y = 0; y < image->h; y++) {
        for (int x = 0; x < image->w; x++) {
            uint32_t soft = image_row(image, y)[x];
            bool solid = soft >> 24 > 127;
            assert_int_equal(hl_mask_get(cut->masks[y / 9 * 3 + x / 70], x % 70, y % 9), solid);
            assert_int_equal(image_row(cut->pixels, y)[x], solid ? soft | 0xFF000000 : 0);
        }
    }
    sprite_destroy(cut);
    SDL_FreeSurface(image);
}

TEST(a_colorkey_is_clear_in_mask_and_pixels) {
    sample file;
    sample_png(&file, (png_form){.color_type = 2, .depth = 8, .transparent = true});
    SDL_Surface *image = image_load_memory(file.bytes, file.size, file.name);
    sprite *cut = sprite_create(image, 1, 1, NULL);
    for (int y = 0; y < SAMPLE_H; y++) {
        for (int x = 0; x < SAMPLE_W; x++) {
            assert_int_equal(hl_mask_get(cut->masks[0], x, y), sample_shape(x, y));
            assert_int_equal(image_row(cut->pixels, y)[x], sample_shape(x, y) * file.pixels[y][x]);
        }
    }
    sprite_destroy(cut);
    SDL_FreeSurface(image);
}

TEST(a_sheet_must_divide_into_its_frames) {
    SDL_Surface *image = image_create(10, 4);
    assert_null(sprite_create(image, 3, 1, NULL));
    assert_non_null(strstr(SDL_GetError(), "10x4 pixels does not divide into 3x1"));
    assert_null(sprite_create(image, 0, 1, NULL));
    SDL_FreeSurface(image);
}

TEST(an_images_box_holds_it_at_every_angle_and_is_exact_at_right_angles) {
    hl_mask *full = hl_mask_create(38, 12);
    assert_true(hl_mask_invert(full));
    for (int angle = 0; angle < 65536; angle += 512) {
        hl_transform transform = hl_transform_about_center(38, 12, (hl_angle)angle);
        transform.scale_x = transform.scale_y = HL_FIXED_ONE * (1 + angle % 3);
        hl_mask *turned = hl_mask_transform(full, &transform);
        hl_box bounds = hl_mask_bounds(turned), box = box_of_image((hl_point){38, 12}, &transform);
        hl_box both = box_around(box, bounds);
        assert_memory_equal(&both, &box, sizeof box);
        if (angle % 16384 == 0) {
            assert_memory_equal(&bounds, &box, sizeof box);
        }
        hl_mask_destroy(turned);
    }
    hl_mask_destroy(full);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(soft_edges_are_drawn_exactly_where_they_hit),
        cmocka_unit_test(a_colorkey_is_clear_in_mask_and_pixels),
        cmocka_unit_test(a_sheet_must_divide_into_its_frames),
        cmocka_unit_test(an_images_box_holds_it_at_every_angle_and_is_exact_at_right_angles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
