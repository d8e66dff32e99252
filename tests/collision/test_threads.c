/* Threads that share masks and a scene. tests/long/collision.sh runs it under ThreadSanitizer. */
#include "collision/support/expect.h"
#include "collision/support/trial.h"

#include <pthread.h>
#include <stdio.h>

enum { THREADS = 4, SPECIMENS = 12 };

typedef struct shared_specimens {
    mask_specimen specimens[SPECIMENS];
    hl_scene *scene;
} shared_specimens;

typedef struct worker_thread {
    const shared_specimens *shared;
    uint64_t digest;
    trial_tally tally;
    int number;
    bool kept_its_error;
} worker_thread;

static void *work(void *argument) {
    worker_thread *worker = argument;
    const mask_specimen *specimens = worker->shared->specimens;
    random_stream random = {1};
    char own_error[32];
    snprintf(own_error, sizeof own_error, "-%d x 0", worker->number + 1);
    hl_mask_create(-worker->number - 1, 0);
    for (int i = 0; i < SPECIMENS * SPECIMENS; i++) {
        const mask_specimen *a = &specimens[i % SPECIMENS];
        trial_pair(a, &specimens[i / SPECIMENS], 4, &random, &worker->tally);
        hl_mask *turned = hl_mask_rotate(a->mask, (hl_angle)(i * 999));
        worker->digest +=
            hl_mask_hash(turned) +
            (uint64_t)hl_scene_touching(worker->shared->scene, turned, AT(i, 0), 1, NULL, 0);
        hl_mask_destroy(turned);
    }
    worker->kept_its_error = strstr(hl_last_error(), own_error) != NULL;
    return NULL;
}

static void run_on_threads(void *(*function)(void *), worker_thread *workers) {
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++) {
        assert_int_equal(pthread_create(&threads[i], NULL, function, &workers[i]), 0);
    }
    for (int i = 0; i < THREADS; i++) {
        assert_int_equal(pthread_join(threads[i], NULL), 0);
    }
}

static void *count_a_square(void *argument) {
    hl_mask *square = hl_mask_create(3, 3);
    hl_mask_invert(square);
    ((worker_thread *)argument)->digest =
        (uint64_t)hl_overlap_area(square, AT(0, 0), square, AT(1, 1));
    hl_mask_destroy(square);
    return NULL;
}

/* It comes first, while no kernel has been chosen. */
TEST(threads_may_make_the_first_call_together) {
    worker_thread workers[THREADS] = {{0}};
    run_on_threads(count_a_square, workers);
    for (int i = 0; i < THREADS; i++) {
        assert_int_equal(workers[i].digest, 4);
    }
}

TEST(threads_share_masks_and_keep_their_own_errors) {
    random_stream random = {1};
    shared_specimens shared = {.scene = hl_scene_create()};
    hl_sprite sprites[SPECIMENS];
    for (int i = 0; i < SPECIMENS; i++) {
        shared.specimens[i] = specimen_random(&random, 130);
        sprites[i] = (hl_sprite){shared.specimens[i].mask, {9 * i, 0}, 1, 1};
    }
    assert_true(hl_scene_place(shared.scene, sprites, SPECIMENS));
    for (int n = 0; trial_use_kernel(n) != NULL; n++) {
        worker_thread workers[THREADS];
        for (int i = 0; i < THREADS; i++) {
            workers[i] = (worker_thread){.shared = &shared, .number = i};
        }
        run_on_threads(work, workers);
        for (int i = 0; i < THREADS; i++) {
            assert_null(workers[i].tally.wrong);
            assert_true(workers[i].digest == workers[0].digest && workers[i].kept_its_error);
        }
    }
    hl_scene_destroy(shared.scene);
    for (int i = 0; i < SPECIMENS; i++) {
        specimen_destroy(&shared.specimens[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_may_make_the_first_call_together),
        cmocka_unit_test(threads_share_masks_and_keep_their_own_errors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
