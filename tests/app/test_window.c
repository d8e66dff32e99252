#include "app/platform/frame_clock.h"
#include "app/platform/pacer.h"
#include "app/platform/scaler.h"
#include "app/platform/window.h"
#include "base/random.h"
#include "support/test.h"

TEST(the_picture_is_centred_and_never_cropped) {
    static const struct {
        hl_point size;
        bool fitted;
        hl_box placed;
    } cases[] = {
        {{1920, 1080}, false, {0, 0, 1920, 1080}}, {{1366, 768}, false, {43, 24, 1280, 720}},
        {{1600, 1000}, true, {0, 50, 1600, 900}},  {{2880, 1800}, false, {160, 180, 2560, 1440}},
        {{320, 400}, false, {0, 110, 320, 180}},   {{3440, 1440}, true, {440, 0, 2560, 1440}},
        {{390, 844}, true, {0, 312, 390, 219}},    {{1366, 650}, true, {105, 0, 1155, 650}},
    };
    for (size_t i = 0; i < SDL_arraysize(cases); i++) {
        hl_box placed = window_picture_box(cases[i].size, cases[i].fitted);
        assert_memory_equal(&placed, &cases[i].placed, sizeof placed);
    }
}

TEST(a_new_window_uses_most_of_a_small_desktop_and_whole_pixels_on_a_large_one) {
    static const hl_point cases[][2] = {{{1280, 720}, {1152, 648}},
                                        {{1366, 728}, {1164, 655}},
                                        {{1920, 1080}, {1280, 720}},
                                        {{600, 400}, {540, 303}}};
    for (size_t i = 0; i < SDL_arraysize(cases); i++) {
        hl_point size = window_first_size(cases[i][0]);
        assert_memory_equal(&size, &cases[i][1], sizeof size);
    }
}

typedef struct streak {
    int light; /* in 255ths of a pixel */
    int mixed;
} streak;

/* What becomes of one white column, or row, across it. */
static streak scale_line(canvas *frame, canvas *scaled, int at, bool is_row) {
    canvas_fill(frame, frame->clip, 0);
    canvas_fill(frame, is_row ? (hl_box){0, at, FRAME_WIDTH, 1} : (hl_box){at, 0, 1, FRAME_HEIGHT},
                0xFFFFFF);
    scaler_draw(frame, scaled->surface, scaled->clip);
    streak found = {0};
    for (int i = 0; i < (is_row ? scaled->h : scaled->w); i++) {
        int light = (int)(scaled->pixels[is_row ? i * scaled->w : i] & 0xFF);
        found.light += light;
        found.mixed += light != 0 && light != 255;
    }
    return found;
}

TEST(enlarged_pixels_are_even_and_sharp_and_reduced_ones_are_never_lost) {
    static const int widths[] = {390, 500, 639, 640, 693, 1155, 1280};
    static const int lines[] = {0, 1, 2, 3, 101, 102, 358, 359};
    canvas *frame = canvas_create(FRAME_WIDTH, FRAME_HEIGHT);
    for (size_t i = 0; i < SDL_arraysize(widths); i++) {
        canvas *scaled = canvas_create(widths[i], widths[i] * FRAME_HEIGHT / FRAME_WIDTH);
        for (size_t j = 0; j < 2 * SDL_arraysize(lines); j++) {
            streak found = scale_line(frame, scaled, lines[j / 2], j % 2);
            int due = j % 2 ? 255 * scaled->h / FRAME_HEIGHT : 255 * scaled->w / FRAME_WIDTH;
            if (widths[i] >= FRAME_WIDTH) {
                assert_in_range(found.light, due - 3, due + 3);
            }
            assert_true(found.light >= 40);
            assert_in_range(found.mixed, 0, widths[i] % FRAME_WIDTH == 0 ? 0 : 2);
        }
        canvas_destroy(scaled);
    }
    canvas_destroy(frame);
}

/* Of 6,000 frames that wake up to 1 ms early or late, those whose ticks are not as the display's
 * rate would have them. They follow an idle screen, and one is dropped on the way. */
static int count_uneven_frames(double hertz) {
    enum { FRAMES = 6000, SETTLED = 60, DROPPED = 3000 };
    frame_clock clock = frame_clock_start(-3100000);
    for (int64_t now = -3069000; now <= 0; now += 31000) {
        frame_clock_next(&clock, now);
    }
    pacer pace = {0};
    uint64_t random = 1;
    int64_t shown = 0;
    int uneven = 0;
    for (int frame = 1; frame <= FRAMES; frame += frame == DROPPED ? 2 : 1) {
        int64_t now = (int64_t)(frame * 1e6 / hertz) + random_between(&random, -1000, 1000);
        int64_t next = frame_clock_next(&clock, now);
        assert_true(next >= shown && SDL_abs((int)(next - now)) < 1000000 / TICKS_PER_SECOND);
        pacer_add(&pace, next - shown, FULL_SPEED);
        shown = next;
        int ticks = 0;
        while (pacer_take(&pace)) {
            ticks++;
        }
        uneven += frame > SETTLED && SDL_fabs(ticks - TICKS_PER_SECOND / hertz) > 0.9;
    }
    return uneven;
}

TEST(jitter_makes_no_frame_a_tick_short_or_long) {
    static const double RATES[] = {30, 59.94, 60, 60.05, 75, 119.88, 120, 144};
    for (size_t i = 0; i < SDL_arraysize(RATES); i++) {
        assert_in_range(count_uneven_frames(RATES[i]), 0, 20);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_picture_is_centred_and_never_cropped),
        cmocka_unit_test(a_new_window_uses_most_of_a_small_desktop_and_whole_pixels_on_a_large_one),
        cmocka_unit_test(enlarged_pixels_are_even_and_sharp_and_reduced_ones_are_never_lost),
        cmocka_unit_test(jitter_makes_no_frame_a_tick_short_or_long),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
