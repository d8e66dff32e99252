/* hl_mask_pose() against the frames that SDL's OpenGL renderer really draws. It needs a display. */
#include "collision/support/expect.h"
#include "collision/support/specimen.h"

#include <hairline/collision_sdl.h>

#include <SDL.h>
#include <math.h>

enum { SIDE = 512, POSES = 100 };

typedef struct sprite_pose {
    SDL_Rect source;
    SDL_FRect destination;
    double degrees;
    SDL_FPoint center;
    bool has_source, has_center;
    int flip;
} sprite_pose;

static float random_float(random_stream *random, int low, int high, int parts) {
    return (float)random_between(random, low * parts, high * parts) / (float)parts;
}

/* With few `parts` to a pixel and right angles, many pixels' centres lie on the edges of texels. */
static sprite_pose random_pose(random_stream *random, hl_point size, int parts) {
    sprite_pose pose = {.source = {size.x / 4, 0, size.x, size.y / 2 + 1}};
    pose.has_source = random_one_in(random, 3);
    pose.has_center = random_one_in(random, 2);
    pose.flip = random_between(random, 0, 3);
    pose.degrees =
        parts <= 4 ? 90.0 * random_between(random, -4, 4) : random_float(random, -720, 720, parts);
    pose.destination.x = random_float(random, 240, 260, parts);
    pose.destination.y = random_float(random, 240, 260, parts);
    const float scale = random_one_in(random, 2) ? 1 : (float)random_between(random, 1, 4) / 2;
    const bool is_stretched = parts > 4 && random_one_in(random, 2);
    pose.destination.w = is_stretched ? random_float(random, 20, 90, parts) : scale * (float)size.x;
    pose.destination.h = is_stretched ? random_float(random, 20, 90, parts) : scale * (float)size.y;
    pose.center.x = random_float(random, 0, 40, parts);
    pose.center.y = random_float(random, 0, 40, parts);
    return pose;
}

static SDL_Texture *texture_of(SDL_Renderer *renderer, const hl_mask *mask) {
    const hl_point size = hl_mask_size(mask);
    SDL_Surface *surface = hl_surface_from_mask(mask, (hl_box){0, 0, size.x, size.y});
    SDL_Texture *texture = SDL_CreateTextureFromSurface(renderer, surface);
    assert_non_null(texture);
    SDL_FreeSurface(surface);
    return texture;
}

/* Adds the pixels that are drawn, and those in which the mask differs. */
static void compare_pose(SDL_Renderer *renderer, SDL_Texture *texture, const hl_mask *mask,
                         sprite_pose *pose, int64_t *drawn, int64_t *differing) {
    static uint32_t pixels[SIDE * SIDE];
    const SDL_Rect *source = pose->has_source ? &pose->source : NULL;
    const SDL_FPoint *center = pose->has_center ? &pose->center : NULL;
    hl_point at;
    hl_mask *posed =
        hl_mask_pose(mask, source, &pose->destination, pose->degrees, center, pose->flip, &at);
    assert_non_null(posed);
    SDL_RenderClear(renderer);
    assert_int_equal(SDL_RenderCopyExF(renderer, texture, source, &pose->destination, pose->degrees,
                                       center, (SDL_RendererFlip)pose->flip),
                     0);
    assert_int_equal(
        SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_ARGB8888, pixels, 4 * SIDE), 0);
    hl_mask *seen =
        hl_mask_from_pixels(pixels, SIDE, SIDE, 4 * SIDE, (hl_pixel_rule){0xFF, 0x80, 0, 0});
    *drawn += hl_mask_count(seen);
    assert_true(hl_mask_xor(seen, AT(0, 0), posed, at));
    *differing += hl_mask_count(seen);
    hl_mask_destroy(posed);
    hl_mask_destroy(seen);
}

static void compare_poses(SDL_Renderer *renderer, const hl_mask *mask, int parts) {
    random_stream random = {(uint64_t)parts};
    SDL_Texture *texture = texture_of(renderer, mask);
    int64_t drawn = 0, differing = 0;
    for (int i = 0; i < POSES; i++) {
        sprite_pose pose = random_pose(&random, hl_mask_size(mask), parts);
        compare_pose(renderer, texture, mask, &pose, &drawn, &differing);
    }
    print_message("in 1/%d pixels: %d of %d differ\n", parts, (int)differing, (int)drawn);
    assert_true(drawn > 20 * POSES && 100 * differing <= drawn);
    SDL_DestroyTexture(texture);
}

TEST(at_most_one_pixel_in_a_hundred_differs_from_what_opengl_draws) {
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
    SDL_Window *window = SDL_CreateWindow("", 0, 0, SIDE, SIDE, SDL_WINDOW_OPENGL);
    SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED);
    SDL_RendererInfo info = {.name = ""};
    assert_true(renderer != NULL && SDL_GetRendererInfo(renderer, &info) == 0);
    assert_string_equal(info.name, "opengl");
    SDL_Texture *target =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_TARGET, SIDE, SIDE);
    hl_mask *hook = hl_mask_from_polygon((hl_point[]){{0, 0}, {61, 9}, {20, 20}, {9, 40}}, 4);
    hl_mask *const sprites[] = {hook, hl_mask_outline(hook), mask_full(57, 2)};
    for (int i = 0; i < 2 * 3; i++) {
        assert_int_equal(SDL_SetRenderTarget(renderer, i < 3 ? NULL : target), 0);
        compare_poses(renderer, sprites[i % 3], 1000);
        compare_poses(renderer, sprites[i % 3], 1);
        compare_poses(renderer, sprites[i % 3], 4);
    }
    for (int i = 0; i < 3; i++) {
        hl_mask_destroy(sprites[i]);
    }
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(at_most_one_pixel_in_a_hundred_differs_from_what_opengl_draws),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
