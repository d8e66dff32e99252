/* The lesson: that each step shows what it says, and that its words are the real ones. */
#include "support/test.h"

#include "lab/driver.h"
#include "lab/lesson/step.h"
#include "lab/lesson/words.h"

static const lesson_step *const STEPS[] = {
    &STEP_BOXES,        &STEP_SHRUNKEN, &STEP_CIRCLE,  &STEP_ALPHA, &STEP_KEY,  &STEP_TRIMMING,
    &STEP_INTERSECTION, &STEP_WORDS,    &STEP_TURNING, &STEP_SWEEP, &STEP_RECAP};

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
    } opening[] = {{&STEP_BOXES, "Full box", "FALSE HIT"},
                   {&STEP_SHRUNKEN, "Shrunken box", "MISSED HIT"},
                   {&STEP_CIRCLE, "Circle", "FALSE HIT"},
                   {&STEP_ALPHA, "Bytes as colours", "16,900"},
                   {&STEP_KEY, "Solid", "103"},
                   {&STEP_TRIMMING, "Pixels", "no hit"},
                   {&STEP_INTERSECTION, "Pixels", "no hit"},
                   {&STEP_WORDS, "So", "go on"},
                   {&STEP_TURNING, "Full box", "FALSE HIT"},
                   {&STEP_SWEEP, "Tunnelling", "YES"},
                   {&STEP_RECAP, "Trimmed box", "FALSE HIT"}};
    driver user = driver_start_at_lesson();
    for (size_t i = 0; i < SDL_arraysize(opening); i++) {
        assert_string_equal(finding_of(&user, opening[i].step, opening[i].name), opening[i].value);
        assert_true(text_draw_wrapped(NULL, user.face, (hl_point){0, 0}, SIDEBAR_LEFT - 16,
                                      (text_style){0},
                                      opening[i].step->sentence) <= STAGE_TOP - PAGE_TOP - 25);
        driver_key(&user, SDLK_RETURN);
    }
    assert_true(user.lab->page == &PAGE_METHODS && user.lab->caption);
    driver_stop(&user);
}

TEST(the_words_go_on_by_themselves_up_to_the_first_hit) {
    driver user = driver_start_at_lesson();
    driver_type(&user, "nnnnnnn");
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

TEST(the_circles_hit_just_when_their_figures_say) {
    driver user = driver_start_at_lesson();
    driver_type(&user, "nn");
    for (int i = 0; i < 70 * 70; i++) {
        actor_center_on(&user.lab->sprites.actors[ACTOR_A], (hl_point){i % 70, -i / 70});
        bench_measure(&user.lab->sprites);
        double distance = SDL_atof(finding_of(&user, &STEP_CIRCLE, "Distance"));
        double radii = SDL_atof(finding_of(&user, &STEP_CIRCLE, "Both radii"));
        verdict said = user.lab->sprites.verdicts[METHOD_CIRCLE];
        assert_int_equal(distance < radii, said == VERDICT_HIT || said == VERDICT_FALSE_HIT);
    }
    driver_stop(&user);
}

TEST(the_share_that_trimming_saves_follows_from_the_two_sizes) {
    driver user = driver_start_at_lesson();
    driver_type(&user, "nnnnn");
    const hl_box full = actor_full_box(lab_selected(user.lab));
    const hl_box trimmed = actor_trimmed_box(lab_selected(user.lab));
    const double saved = 100 - 100.0 * trimmed.w * trimmed.h / (full.w * full.h);
    assert_true(SDL_fabs(SDL_atof(finding_of(&user, &STEP_TRIMMING, "Saved")) - saved) <= 0.05);
    driver_stop(&user);
}

TEST(a_word_is_explained_in_the_step_that_first_uses_it) {
    const char *const words[][2] = {
        {"alpha", "an alpha: how opaque"}, {"mask", "these bits are the sprite's mask"},
        {"key", "That colour is the key"}, {"AND", "AND gives a 1 only where both"},
        {"solid", "1, solid, if"},         {"sprite", "moving pictures are called sprites"},
        {"bit", "one bit, a 0 or a 1"}};
    for (size_t i = 0; i < SDL_arraysize(words); i++) {
        const lesson_step *const *step = STEPS;
        while (!SDL_strstr((*step)->sentence, words[i][0]) &&
               !SDL_strstr((*step)->task, words[i][0])) {
            step++;
        }
        assert_non_null(SDL_strstr((*step)->sentence, words[i][1]));
    }
}

TEST(the_steps_that_make_a_mask_show_all_of_it) {
    const hl_box below_image = {0, STAGE_BOTTOM - 74, 160, 74};
    driver user = driver_start_at_lesson();
    driver_type(&user, "nnn");
    assert_int_equal(driver_count_pixels(&user, below_image, INK_WHITE), 925);
    driver_type(&user, "n");
    assert_int_equal(driver_count_pixels(&user, below_image, INK_WHITE), 103 * 5 * 5);
    driver_stop(&user);
}

static bool are_alike(const bench *one, const bench *other) {
    bool alike = one->selected == other->selected;
    for (int who = 0; who < ACTOR_COUNT; who++) {
        const actor *a = &one->actors[who], *b = &other->actors[who];
        alike &= a->mask == b->mask && a->at.x == b->at.x && a->at.y == b->at.y &&
                 a->animated == b->animated;
    }
    return alike;
}

TEST(the_lesson_and_the_other_pages_leave_each_others_sprites_alone) {
    driver user = driver_start_at_lesson();
    driver_drag(&user, SDL_BUTTON_LEFT, (hl_point){50, 200}, (hl_point){90, 230});
    const bench lesson = user.lab->sprites;
    driver_type(&user, "23k2Ew\tpp ");
    const bench methods = user.lab->sprites;
    const view arena = user.lab->arena;
    driver_type(&user, "1");
    assert_true(are_alike(&user.lab->sprites, &lesson));
    driver_type(&user, "nnnEEEn");
    assert_string_equal(finding_of(&user, &STEP_KEY, "Solid"), "103");
    driver_type(&user, "pnnnnE2");
    assert_true(are_alike(&user.lab->sprites, &methods));
    assert_memory_equal(&user.lab->arena.origin, &arena.origin, sizeof arena.origin);
    assert_int_equal(gallery_built_in(&user.lab->images, "flare")->solid.threshold, 60);
    driver_stop(&user);
}

TEST(no_drag_key_or_wheel_loses_a_sprite) {
    static const hl_point FAR[] = {{-600, -300}, {1200, 700}, {1200, -300}, {-600, 700}};
    driver user = driver_start_at_lesson();
    for (size_t step = 0; step < SDL_arraysize(STEPS); step++, driver_type(&user, "n")) {
        for (int i = 0; STEPS[step]->arena_height > 0 && i < 48; i++) {
            const actor *actors = user.lab->sprites.actors;
            hl_point from = view_to_frame(&user.lab->arena, actor_center(&actors[i % 2]));
            driver_drag(&user, 1 + i / 16, i % 3 ? from : (hl_point){20, STAGE_TOP + 9},
                        FAR[i / 3 % 4]);
            driver_point(&user, (hl_point){20, STAGE_TOP + 9});
            driver_wheel(&user, 8);
            driver_key(&user, SDLK_LEFT);
            driver_wait(&user, 10);
            for (int who = 0; who < ACTOR_COUNT; who++) {
                assert_true(hl_overlaps_box(actors[who].mask, actors[who].at,
                                            view_sight(&user.lab->arena)));
            }
        }
    }
    driver_stop(&user);
}

static void press_tool(driver *user, const char *name) {
    menu controls;
    lab_lay_out(user->lab, &controls);
    for (const control *each = controls.controls; each < controls.controls + controls.count;
         each++) {
        if (SDL_strcmp(lab_tool_at(user->lab, each->id)->name, name) == 0) {
            driver_click(user, (hl_point){each->box.x + each->box.w - 4, box_center(each->box).y});
            return;
        }
    }
    fail_msg("%s is not on show", name);
}

static hl_point on_screen(const driver *user, int who) {
    return view_to_frame(&user->lab->arena, actor_center(&user->lab->sprites.actors[who]));
}

/* A finger is the primary button, with the controls laid out for thumbs. */
TEST(each_task_can_be_done_with_one_finger) {
    driver user = driver_start_at_lesson();
    const actor *a = &user.lab->sprites.actors[ACTOR_A], *b = a + 1;
    user.devices->for_thumbs = true;
    for (size_t i = 0; i < SDL_arraysize(STEPS); i++, press_tool(&user, "Next →")) {
        const actor before = *a;
        const int64_t solid = hl_mask_count(a->mask);
        if (STEPS[i]->arena_height == 0) {
            press_tool(&user, STEPS[i]->tools->name);
            assert_non_null(SDL_strstr(STEPS[i]->task, STEPS[i]->tools->name));
            assert_int_not_equal(hl_mask_count(a->mask), solid);
            continue;
        }
        hl_point from = on_screen(&user, ACTOR_A);
        driver_drag(&user, SDL_BUTTON_LEFT, from, (hl_point){from.x + 20, from.y});
        assert_true(a->at.x > before.at.x && a->pose.degrees == 0);
        if (STEPS[i] == &STEP_TURNING) {
            from = on_screen(&user, ACTOR_B);
            driver_drag(&user, SDL_BUTTON_LEFT, (hl_point){from.x + 60, from.y},
                        (hl_point){from.x, from.y + 60});
            assert_int_equal(b->pose.degrees, 30 + 90);
        }
    }
    assert_ptr_equal(user.lab->page, &PAGE_METHODS);
    driver_stop(&user);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_step_opens_on_what_it_teaches),
        cmocka_unit_test(the_words_go_on_by_themselves_up_to_the_first_hit),
        cmocka_unit_test(the_words_agree_with_a_loop_over_the_pixels),
        cmocka_unit_test(the_circles_hit_just_when_their_figures_say),
        cmocka_unit_test(the_share_that_trimming_saves_follows_from_the_two_sizes),
        cmocka_unit_test(a_word_is_explained_in_the_step_that_first_uses_it),
        cmocka_unit_test(the_steps_that_make_a_mask_show_all_of_it),
        cmocka_unit_test(the_lesson_and_the_other_pages_leave_each_others_sprites_alone),
        cmocka_unit_test(no_drag_key_or_wheel_loses_a_sprite),
        cmocka_unit_test(each_task_can_be_done_with_one_finger),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
