/* The frames of a GIF, as they are shown. */
#include "sprites/animation.h"
#include "support/test.h"

/* One pixel of index 1 at column x, and then what becomes of it. */
#define DOT(x, disposal) \
    '!', 0xF9, 4, (disposal) << 2 | 1, 0, 0, 0, 0, ',', x, 0, 0, 0, 1, 0, 1, 0, 0, 2, 2, 0x4C, 1, 0

/* The same pixel in the clear index. */
#define NOTHING(x) '!', 0xF9, 4, 1, 0, 0, 0, 0, ',', x, 0, 0, 0, 1, 0, 1, 0, 0, 2, 2, 0x44, 1, 0

enum { KEEP = 1, CLEAR, RESTORE };

static const uint8_t GIF[] = {'G',
                              'I',
                              'F',
                              '8',
                              '9',
                              'a',
                              4,
                              0,
                              1,
                              0,
                              0x80,
                              0,
                              0,
                              0,
                              0,
                              0,
                              255,
                              0,
                              0,
                              DOT(0, KEEP),
                              DOT(1, CLEAR),
                              DOT(2, RESTORE),
                              DOT(0, RESTORE),
                              NOTHING(0),
                              DOT(9, KEEP),
                              ';'};

static const char *const SHOWN[] = {"#...", "##..", "#.#.", "#...", "#...", "#..."};

static void expect_frames(int first, int most, int held) {
    animation read;
    assert_true(
        animation_load_memory(&read, (bytes){(uint8_t *)GIF, sizeof GIF}, "a.gif", first, most));
    assert_true(read.frame_count == 6 && read.held == held);
    for (int i = 0; i < 4 * held; i++) {
        sheet_frame frame = sheet_grid_frame(&read.grid, i / 4);
        assert_int_equal(sheet_pixel(read.image, &frame, (hl_point){i % 4, 0}) >> 24 != 0,
                         SHOWN[first + i / 4][i % 4] == '#');
    }
    SDL_FreeSurface(read.image);
}

TEST(each_frame_lies_on_what_those_before_it_left) {
    expect_frames(0, ANIMATION_ALL_FRAMES, 6);
    for (int first = 0; first < 6; first++) {
        expect_frames(first, 1, 1);
    }
    animation read;
    assert_false(animation_load_memory(&read, (bytes){(uint8_t *)GIF, sizeof GIF}, "a.gif", 6, 1));
    assert_string_equal(SDL_GetError(), "a.gif: there is no frame 6; the last is 5");
}

/* The chunk's sum does not matter, since it shapes no pixel. */
TEST(an_animated_png_says_how_many_frames_are_left_out) {
    static const uint8_t CONTROL[] = {0, 0, 0, 8, 'a', 'c', 'T', 'L', 0, 0,
                                      0, 4, 0, 0, 0,   0,   0,   0,   0, 0};
    enum { HEADER = 33 };
    SDL_Surface *image = image_create(2, 2);
    bytes still = image_encode_png(image);
    uint8_t animated[400];
    SDL_memcpy(animated, still.data, HEADER);
    SDL_memcpy(animated + HEADER, CONTROL, sizeof CONTROL);
    SDL_memcpy(animated + HEADER + sizeof CONTROL, still.data + HEADER, still.size - HEADER);
    animation read;
    assert_true(
        animation_load_memory(&read, (bytes){animated, still.size + sizeof CONTROL}, "a", 0, 9));
    assert_true(read.frame_count == 4 && read.held == 1);
    SDL_FreeSurface(read.image);
    SDL_FreeSurface(image);
    SDL_free(still.data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_frame_lies_on_what_those_before_it_left),
        cmocka_unit_test(an_animated_png_says_how_many_frames_are_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
