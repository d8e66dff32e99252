#include "base/box.h"
#include "support/test.h"

#include "lab/subjects/example.h"
#include "lab/widgets/arena.h"
#include "render/draw/theme.h"
#include "sprites/image.h"

/* One letter for each method: '-' no hit, 'H' hit, 'F' false hit, 'M' missed hit. */
static void expect_verdicts(bench *sprites, const char *expected) {
    bench_measure(sprites);
    char found[METHOD_COUNT + 1] = "";
    for (int way = 0; way < METHOD_COUNT; way++) {
        found[way] = "-HFM"[sprites->verdicts[way]];
    }
    assert_string_equal(found, expected);
}

static artwork artwork_of(int w, int h, SDL_Rect upright, SDL_Rect lying) {
    artwork made = {
        .pixels = image_create(w, h), .solid.key = KEY_ALPHA, .cut.grid = {{1, 1}, {w, h}, 0, 0}};
    SDL_FillRects(made.pixels, (SDL_Rect[]){upright, lying}, 2, 0xFF804020);
    return made;
}

/* B is an L in an image of 41x41: its upright is x 0..3, y 0..40, and its foot x 0..29, y 37..40.
 * So its shrunken box is 6..34 each way, and its circle has radius 20 about (20, 20).
 * A is one pixel, which all five methods take for what it is. */
TEST(the_methods_disagree_where_their_shapes_differ) {
    static const struct {
        hl_point at;
        const char *verdicts;
    } PLACES[] = {
        {{20, 20}, "FFFF-"}, {{32, 20}, "FFF--"}, {{34, 20}, "FFF--"}, {{35, 20}, "F-F--"},
        {{40, 20}, "F-F--"}, {{41, 20}, "-----"}, {{40, 0}, "F----"},  {{29, 0}, "F--F-"},
        {{30, 0}, "F----"},  {{4, 20}, "F-FF-"},  {{3, 20}, "HMHHH"},  {{0, 0}, "HMMHH"},
        {{29, 40}, "HMMHH"}, {{30, 40}, "F----"}, {{6, 6}, "FFFF-"},   {{5, 5}, "F--F-"},
    };
    artwork dot = artwork_of(1, 1, (SDL_Rect){0, 0, 1, 1}, (SDL_Rect){0, 0, 1, 1});
    artwork hook = artwork_of(41, 41, (SDL_Rect){0, 0, 4, 41}, (SDL_Rect){0, 37, 30, 4});
    bench sprites = {0};
    assert_true(actor_pose(&sprites.actors[ACTOR_A], pose_of(&dot)));
    assert_true(actor_pose(&sprites.actors[ACTOR_B], pose_of(&hook)));
    sprites.actors[ACTOR_B].at = (hl_point){0, 0};
    for (size_t i = 0; i < SDL_arraysize(PLACES); i++) {
        sprites.actors[ACTOR_A].at = PLACES[i].at;
        expect_verdicts(&sprites, PLACES[i].verdicts);
    }
    bench_release(&sprites);
    SDL_FreeSurface(dot.pixels);
    SDL_FreeSurface(hook.pixels);
}

TEST(each_example_shows_what_its_caption_says) {
    static const char *const VERDICTS[EXAMPLE_COUNT] = {"FFFF-", "HMMHH", "F----",
                                                        "FFFF-", "F-F--", "HHHHH"};
    static gallery images;
    bench sprites = {0};
    assert_true(gallery_load(&images, NULL));
    for (int i = 0; i < EXAMPLE_COUNT; i++) {
        assert_true(example_set_up(&EXAMPLES[i], &sprites, &images));
        expect_verdicts(&sprites, VERDICTS[i]);
    }
    /* The last is the jaw, which lets go of the ship as it opens. */
    assert_true(bench_animate(&sprites, 6 * 120));
    expect_verdicts(&sprites, "FFFF-");
    bench_release(&sprites);
    gallery_release(&images);
}

static int random_below(uint32_t *state, int bound) {
    *state = *state * 1664525 + 1013904223;
    return (int)(*state >> 8) % bound;
}

static void pose_at_random(actor *sprite, const gallery *images, uint32_t *random) {
    pose wanted = pose_of(&images->items[random_below(random, images->count)]);
    wanted.frame = random_below(random, pose_frame_count(&wanted));
    wanted.degrees = random_below(random, 360);
    wanted.percent = 25 + random_below(random, 100);
    wanted.flip_x = random_below(random, 2);
    wanted.flip_y = random_below(random, 2);
    wanted.solid.threshold = random_below(random, 200);
    assert_true(actor_pose(sprite, wanted));
    int x = random_below(random, 100) - 50;
    actor_center_on(sprite, (hl_point){x, random_below(random, 60) - 30});
}

TEST(the_stage_marks_exactly_the_overlap_and_boxes_never_miss) {
    enum { SIDE = 360 };
    static gallery images;
    assert_true(gallery_load(&images, NULL));
    canvas *frame = canvas_create(SIDE, SIDE);
    view whole = view_centered((hl_box){0, 0, SIDE, SIDE}, (hl_box){0}, 1);
    bench sprites = {0};
    uint32_t random = 7;
    int hits = 0;
    for (int round = 0; round < 60; round++) {
        pose_at_random(&sprites.actors[ACTOR_A], &images, &random);
        pose_at_random(&sprites.actors[ACTOR_B], &images, &random);
        bench_measure(&sprites);
        arena_draw(frame, &whole, &sprites, (method)(round % METHOD_COUNT), LOOK_ART);
        int marked = 0;
        for (int i = 0; i < SIDE * SIDE; i++) {
            marked += frame->pixels[i] == INK_OVERLAP;
        }
        assert_int_equal(marked, sprites.touching ? sprites.contact.area : 0);
        assert_int_not_equal(sprites.verdicts[METHOD_FULL_BOX], VERDICT_MISSED_HIT);
        assert_int_not_equal(sprites.verdicts[METHOD_TRIMMED_BOX], VERDICT_MISSED_HIT);
        hits += sprites.touching;
    }
    assert_in_range(hits, 10, 50);
    bench_release(&sprites);
    canvas_destroy(frame);
    gallery_release(&images);
}

TEST(zooming_keeps_the_pixel_under_the_pointer) {
    view through = view_fitted((hl_box){0, 20, 400, 200}, (hl_box){-900, 50, 700, 700});
    hl_point pointer = {123, 77};
    view_zoom(&through, 3, pointer);
    hl_point before = view_to_world(&through, pointer);
    view_zoom(&through, 100, pointer);
    hl_point after = view_to_world(&through, pointer);
    assert_true(through.zoom == 128);
    assert_memory_equal(&before, &after, sizeof before);
}

/* Sunk in a floor, with a wall a pixel away: the wall is no part of the contact. */
TEST(the_normal_is_that_of_the_touched_face) {
    artwork block = artwork_of(5, 5, (SDL_Rect){0, 0, 5, 5}, (SDL_Rect){0, 0, 5, 5});
    artwork hook = artwork_of(41, 41, (SDL_Rect){0, 0, 4, 41}, (SDL_Rect){0, 37, 30, 4});
    bench sprites = {0};
    assert_true(actor_pose(&sprites.actors[ACTOR_A], pose_of(&block)));
    assert_true(actor_pose(&sprites.actors[ACTOR_B], pose_of(&hook)));
    sprites.actors[ACTOR_A].at = point_add(sprites.actors[ACTOR_B].at, (hl_point){5, 33});
    bench_measure(&sprites);
    assert_true(sprites.touching && sprites.contact.normal.x == 0);
    assert_int_equal(sprites.contact.normal.y, -HL_FIXED_ONE);
    bench_release(&sprites);
    SDL_FreeSurface(block.pixels);
    SDL_FreeSurface(hook.pixels);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_methods_disagree_where_their_shapes_differ),
        cmocka_unit_test(the_normal_is_that_of_the_touched_face),
        cmocka_unit_test(each_example_shows_what_its_caption_says),
        cmocka_unit_test(the_stage_marks_exactly_the_overlap_and_boxes_never_miss),
        cmocka_unit_test(zooming_keeps_the_pixel_under_the_pointer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
