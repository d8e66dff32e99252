#include "game/catalog.h"
#include "render/draw/palette.h"
#include "render/draw/text.h"
#include "render/draw/theme.h"
#include "render/effects/effects.h"
#include "render/hud/coach.h"
#include "support/test.h"

static font *face;
static canvas *frame;
static game_view run;

static int open_frame(void **state) {
    (void)state;
    face = font_load(NULL);
    frame = canvas_create(FRAME_WIDTH, FRAME_HEIGHT);
    return face && frame ? 0 : -1;
}

static int close_frame(void **state) {
    (void)state;
    canvas_destroy(frame);
    font_destroy(face);
    return 0;
}

static int brightness(uint32_t color) {
    return (int)((color >> 16) * 299 + (color >> 8 & 0xFF) * 587 + (color & 0xFF) * 114) / 1000;
}

TEST(the_sky_is_darker_than_any_rock) {
    for (int sector = 0; sector < PALETTE_COUNT; sector++) {
        const palette *colors = palette_for(sector, false);
        for (int other = 0; other < 2 * PALETTE_COUNT; other++) {
            int sky = brightness(palette_for(other / 2, false)->clouds[other % 2]);
            assert_true(sky + 10 < brightness(colors->stone[0]));
            assert_true(sky + 10 < brightness(colors->crystal[0]));
        }
        assert_true(brightness(INK_NEAREST_STAR) < brightness(colors->stone[RIM_TONE]));
        assert_true(brightness(INK_NEAREST_STAR) < brightness(colors->crystal[RIM_TONE]));
    }
}

TEST(shake_is_at_most_three_pixels_and_comes_to_rest) {
    bool moved = false;
    for (int ticks = 0; ticks < 200; ticks++) {
        hl_point thrown = effects_shake(ticks);
        assert_true(SDL_abs(thrown.x) <= 3 && SDL_abs(thrown.y) <= 3);
        moved |= thrown.x != 0;
    }
    assert_true(moved);
    assert_true(effects_shake(0).x == 0 && effects_shake(0).y == 0);
}

static void assert_hint_holds(const coach *teacher, const char *words) {
    char hint[96];
    scene_options options = {
        .steer_keys = "ZQSD", .focus_key = "Maj", .fire_key = "Espace", .aim_verb = "steer to aim"};
    assert_true(coach_hint(teacher, &run, &options, hint, sizeof hint));
    assert_non_null(SDL_strstr(hint, words));
    assert_true(font_covers(face, hint));
    assert_true(text_width(face, hint, 1) < 300);
}

static void teach_for(coach *teacher, int seconds) {
    for (int i = 0; i < seconds * TICKS_PER_SECOND; i++) {
        coach_tick(teacher, &run);
    }
}

TEST(hints_teach_steering_skimming_focus_and_pulse_in_turn) {
    coach teacher = {0};
    run = (game_view){.closest.gap = NO_GAP, .charge.cost = 100};
    teach_for(&teacher, 20);
    assert_hint_holds(&teacher, "ZQSD");
    run.last_command.x = 1;
    teach_for(&teacher, 20);
    assert_hint_holds(&teacher, "close to rock");
    run.closest.gap = 4;
    teach_for(&teacher, 1);
    assert_hint_holds(&teacher, "Maj");
    run.last_command.focus = true;
    teach_for(&teacher, 3);
    assert_hint_holds(&teacher, "charges");
    run.charge.amount = run.charge.cost;
    assert_hint_holds(&teacher, "Espace");
    run.charge.fired = 1;
    teach_for(&teacher, 3);
    assert_true(coach_has_taught(&teacher));
}

TEST(in_a_world_hints_teach_the_cut_first_and_the_core_at_the_first_bite) {
    coach teacher = {0};
    run = (game_view){.closest.gap = NO_GAP,
                      .world.theme = catalog_theme(0),
                      .charge = {.cost = 100, .is_cut = true}};
    run.last_command.x = 1;
    teach_for(&teacher, 20);
    assert_hint_holds(&teacher, "to charge the Cut");
    run.charge.amount = run.charge.cost;
    assert_hint_holds(&teacher, "Espace");
    run.tally.splits = 1;
    teach_for(&teacher, 20);
    assert_hint_holds(&teacher, "edge lights up");
    run.closest.gap = 4;
    teach_for(&teacher, 1);
    assert_hint_holds(&teacher, "Hold Espace, steer to aim");
    static const bite_view BITE = {0};
    run.ship.bite = &BITE;
    run.tally.bites = 1;
    assert_hint_holds(&teacher, "core");
    teach_for(&teacher, 20);
    assert_true(coach_has_taught(&teacher));
}

static hl_box inked_box(void) {
    uint8_t ink[40][80];
    for (int i = 0; i < 40 * 80; i++) {
        ink[i / 80][i % 80] = frame->pixels[i / 80 * FRAME_WIDTH + i % 80] != 0;
    }
    hl_mask *mask = hl_mask_from_bytes(&ink[0][0], 80, 40, 80, 0);
    hl_box box = hl_mask_bounds(mask);
    hl_mask_destroy(mask);
    return box;
}

TEST(text_is_sharp_and_lies_where_it_is_put) {
    canvas_fill(frame, frame->clip, 0);
    text_style style = {.color = INK_WHITE, .scale = 2, .align = ALIGN_RIGHT};
    assert_int_equal(text_draw(frame, face, (hl_point){60, 10}, style, "HE"), 22);
    hl_box inked = inked_box();
    assert_memory_equal(&inked, (&(hl_box){38, 10, 22, 14}), sizeof inked);
}

TEST(text_wraps_and_survives_any_bytes) {
    hl_point at = {0, 0};
    int width = text_width(face, "one two", 1);
    assert_int_equal(text_draw_wrapped(NULL, face, at, width, (text_style){0}, "one two one\nx"),
                     3 * TEXT_LINE_HEIGHT);
    assert_int_equal(text_draw_wrapped(NULL, face, at, 1, (text_style){0}, "abc"),
                     3 * TEXT_LINE_HEIGHT);
    assert_true(font_covers(face, "Müller ×8 ← é"));
    assert_false(font_covers(face, "Ελένη"));
    assert_int_equal(text_width(face, "λ", 1), text_width(face, "?", 1));
    assert_int_equal(text_width(face, "\xF0\x9F", 1), text_width(face, "?", 1));
    assert_int_equal(text_width(face, "", 1), 0);
}

TEST(shapes_stay_inside_the_clip) {
    canvas_fill(frame, frame->clip, 0);
    canvas part = canvas_clipped(frame, (hl_box){10, 12, 20, 16});
    canvas_line(&part, (hl_point){-50, 20}, (hl_point){900, 20}, INK_WHITE, 0);
    canvas_glow(&part, (hl_circle){{20, 20}, 90}, INK_WHITE, OPAQUE_INK);
    canvas_ring(&part, (hl_circle){{20, 20}, 11}, INK_WHITE, OPAQUE_INK);
    canvas_outline(&part, (hl_box){-5, 15, 5000, 5000}, INK_WHITE, 0);
    hl_mask *disc = hl_mask_from_circle(8);
    canvas_mask(&part, disc, (hl_point){-9, -9}, 5, INK_WHITE);
    hl_mask_destroy(disc);
    hl_box inked = inked_box();
    assert_memory_equal(&inked, &part.clip, sizeof inked);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sky_is_darker_than_any_rock),
        cmocka_unit_test(shake_is_at_most_three_pixels_and_comes_to_rest),
        cmocka_unit_test(hints_teach_steering_skimming_focus_and_pulse_in_turn),
        cmocka_unit_test(in_a_world_hints_teach_the_cut_first_and_the_core_at_the_first_bite),
        cmocka_unit_test(text_is_sharp_and_lies_where_it_is_put),
        cmocka_unit_test(text_wraps_and_survives_any_bytes),
        cmocka_unit_test(shapes_stay_inside_the_clip),
    };
    return cmocka_run_group_tests(tests, open_frame, close_frame);
}
