#include "game/catalog.h"
#include "render/sky/parallax.h"
#include "sprites/asset.h"
#include "sprites/image.h"
#include "support/test.h"

enum { MOST_MOTE_PIXELS = 70 };

static void lay_on(canvas *target, const char *world, const char *depth, int scrolled) {
    char name[64];
    SDL_snprintf(name, sizeof name, "%s_%s", world, depth);
    SDL_Surface *image = image_into_argb(asset_load_image(name, NULL, NULL));
    assert_non_null(image);
    for (int x = -(scrolled % image->w); x < FRAME_WIDTH; x += image->w) {
        canvas_image(target, image, (hl_box){0, 0, image->w, image->h}, (hl_point){x, 0}, 1);
    }
    SDL_FreeSurface(image);
}

/* So a world's pictures have no more colours than a parallax has inks. */
static void it_shows_each_worlds_pictures_one_over_the_other(void **state) {
    static parallax far_off;
    static game_view view;
    canvas *drawn = canvas_create(FRAME_WIDTH, FRAME_HEIGHT);
    canvas *expected = canvas_create(FRAME_WIDTH, FRAME_HEIGHT);
    (void)state;
    for (int i = 2; catalog_of_kind(STAGE_WORLD, i / 2); i++) {
        int scrolled = 3001 * i;
        view.world.theme = catalog_theme(i / 2);
        view.field.scrolled = scrolled;
        assert_true(parallax_draw(&far_off, drawn, &view));
        lay_on(expected, view.world.theme->name, "far", scrolled / 16);
        lay_on(expected, view.world.theme->name, "mid", scrolled / 6);
        lay_on(expected, view.world.theme->name, "near", scrolled / 3);
        int differing = 0;
        for (int at = 0; at < FRAME_WIDTH * FRAME_HEIGHT; at++) {
            differing += drawn->pixels[at] != expected->pixels[at];
        }
        assert_in_range(differing, 1, MOST_MOTE_PIXELS);
        assert_in_range(far_off.last_ink, 1, PARALLAX_INKS - 2);
    }
    canvas_destroy(expected);
    canvas_destroy(drawn);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_shows_each_worlds_pictures_one_over_the_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
