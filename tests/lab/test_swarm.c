#include "support/test.h"

#include "lab/driver.h"

static void expect_counts_of_all_pairs(const swarm *crowd) {
    size_t boxes = 0, touching = 0;
    for (const hl_sprite *a = crowd->placed; a < crowd->placed + crowd->count; a++) {
        hl_box box = hl_box_moved(hl_mask_bounds(a->mask), a->at);
        for (const hl_sprite *b = crowd->placed; b < a; b++) {
            boxes += hl_boxes_overlap(box, hl_box_moved(hl_mask_bounds(b->mask), b->at));
            touching += hl_overlaps(a->mask, a->at, b->mask, b->at);
        }
    }
    assert_int_equal(crowd->box_pair_count, boxes);
    assert_int_equal(crowd->touching_count, touching);
    assert_true(touching > 0 && touching < boxes);
}

TEST(the_counts_on_show_are_those_of_testing_every_pair) {
    driver user = driver_start();
    driver_type(&user, "4");
    for (int i = 0; i < 4; i++) {
        expect_counts_of_all_pairs(user.lab->swarm);
        driver_wait(&user, 500);
    }
    assert_true(driver_count_pixels(&user, (hl_box){0, 0, FRAME_WIDTH, FRAME_HEIGHT}, INK_OVERLAP) >
                0);
    driver_stop(&user);
}

TEST(it_grows_to_20000_stays_in_its_field_and_pauses) {
    driver user = driver_start();
    driver_type(&user, "4+++++++++");
    const swarm *crowd = user.lab->swarm;
    assert_int_equal(crowd->count, 20000);
    driver_wait(&user, 300);
    lab_draw(user.lab, user.frame);
    hl_box field = hl_box_grown((hl_box){0, 0, crowd->size.x, crowd->size.y}, 8);
    for (int i = 0; i < crowd->count; i++) {
        assert_true(box_holds(field, hl_point_from_floats(crowd->bodies[i].x, crowd->bodies[i].y)));
    }
    assert_true(lab_is_animating(user.lab));
    driver_type(&user, " ");
    int steps = crowd->cost_count;
    driver_wait(&user, 100);
    assert_int_equal(crowd->cost_count, steps);
    assert_false(lab_is_animating(user.lab));
    driver_stop(&user);
}

static double true_time, tick;

/* Asking takes a little time too. */
static double coarse_clock(void) {
    true_time += 0.0001;
    return SDL_floor(true_time / tick) * tick;
}

TEST(work_far_shorter_than_a_tick_is_timed) {
    const double ticks[] = {0.005, 0.1, 1};
    for (size_t i = 0; i < 10 * SDL_arraysize(ticks); i++) {
        stopwatch clock = {.now = coarse_clock};
        tick = ticks[i % SDL_arraysize(ticks)];
        true_time += 0.37;
        stopwatch_start(&clock);
        do {
            true_time += 0.004;
        } while (stopwatch_wants_more(&clock));
        assert_in_range((int)(1e6 * stopwatch_read(&clock)), 3500, 4500);
    }
    stopwatch clock = {.now = coarse_clock};
    tick = 16;
    stopwatch_start(&clock);
    assert_true(clock.is_useless && !stopwatch_wants_more(&clock));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_counts_on_show_are_those_of_testing_every_pair),
        cmocka_unit_test(it_grows_to_20000_stays_in_its_field_and_pauses),
        cmocka_unit_test(work_far_shorter_than_a_tick_is_timed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
