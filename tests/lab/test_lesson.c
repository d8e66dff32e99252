/* The lesson: that each step shows what it says, and that its words are the real ones. */
#include "support/test.h"

#include "lab/driver.h"
#include "lab/lesson/step.h"
#include "lab/lesson/words.h"

static const char *finding_of(const driver *user, const lesson_step *step, const char *name) {
    static findings found;
    found.count = 0;
    step->report(user->lab, &found);
    for (int i = 0; i < found.count; i++) {
        if (SDL_strcmp(found.rows[i].name.text, name) == 0) {
            return found.rows[i].value.text;
        }
    }
    return "nothing";
}

TEST(each_step_opens_on_what_it_teaches) {
    const struct {
        const lesson_step *step;
        const char *name, *value;
    } opening[] = {
        {&STEP_BOXES, "Full box", "FALSE HIT"}, {&STEP_SHRUNKEN, "Shrunken box", "MISSED HIT"},
        {&STEP_CIRCLE, "Circle", "FALSE HIT"},  {&STEP_BITS, "Solid", "103"},
        {&STEP_TRIMMING, "Pixels", "no hit"},   {&STEP_INTERSECTION, "Pixels", "no hit"},
        {&STEP_WORDS, "So", "go on"},           {&STEP_TURNING, "Full box", "FALSE HIT"},
        {&STEP_SWEEP, "Tunnelling", "YES"}};
    driver user = driver_start_at_lesson();
    for (size_t i = 0; i < SDL_arraysize(opening); i++) {
        assert_string_equal(finding_of(&user, opening[i].step, opening[i].name), opening[i].value);
        assert_true(text_draw_wrapped(NULL, user.face, (hl_point){0, 0}, SIDEBAR_LEFT - 16,
                                      (text_style){0},
                                      opening[i].step->sentence) <= 2 * TEXT_LINE_HEIGHT);
        driver_key(&user, SDLK_RETURN);
    }
    assert_true(user.lab->page == &PAGE_METHODS && user.lab->caption);
    driver_stop(&user);
}

TEST(the_words_go_on_by_themselves_up_to_the_first_hit) {
    driver user = driver_start_at_lesson();
    driver_type(&user, "nnnnnn");
    driver_wait(&user, 20000);
    assert_string_equal(finding_of(&user, &STEP_WORDS, "So"), "HIT: stop");
    assert_false(lab_is_animating(user.lab));
    driver_stop(&user);
}

static int64_t loop_over_pixels(const actor *a, const actor *b, hl_box shared) {
    int64_t tested = 0;
    while (tested < (int64_t)shared.w * shared.h) {
        hl_point at = {shared.x + (int)(tested % shared.w), shared.y + (int)(tested / shared.w)};
        tested++;
        if (actor_is_solid(a, at.x, at.y) && actor_is_solid(b, at.x, at.y)) {
            break;
        }
    }
    return tested;
}

static void check_words(const lab *owner) {
    const actor *a = &owner->sprites.actors[ACTOR_A], *b = a + 1;
    const word_test last = word_test_at(a, b, INT32_MAX);
    assert_int_equal(last.pixels_looped, loop_over_pixels(a, b, lesson_intersection(owner)));
    assert_int_equal((last.a & last.shifted) != 0, owner->sprites.touching);
    for (int i = 0; i < last.index; i++) {
        word_test each = word_test_at(a, b, i);
        assert_true((each.a & each.shifted) == 0);
        assert_true(each.shift >= 0 ? each.shifted == each.b << each.shift
                                    : (each.shifted ^ each.b >> -each.shift) << -each.shift == 0);
    }
}

TEST(the_words_agree_with_a_loop_over_the_pixels) {
    driver user = driver_start();
    driver_type(&user, "pp");
    for (int i = 0; i < 200; i++) {
        actor_center_on(&user.lab->sprites.actors[ACTOR_A],
                        (hl_point){i * 37 % 240 - 120, i * 53 % 220 - 110});
        bench_measure(&user.lab->sprites);
        check_words(user.lab);
    }
    driver_stop(&user);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_step_opens_on_what_it_teaches),
        cmocka_unit_test(the_words_go_on_by_themselves_up_to_the_first_hit),
        cmocka_unit_test(the_words_agree_with_a_loop_over_the_pixels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
