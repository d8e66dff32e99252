#include "bench/collision/race.h"

#include "collision/support/trial.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

double cpu_ns(void) {
    struct timespec now;
#ifdef __EMSCRIPTEN__
    clock_gettime(CLOCK_MONOTONIC, &now); /* it has no other */
#else
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
#endif
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

/* A turn is several runs, because the first ones fill the caches that the last runner emptied. */
static void take_turn(race_runner *runner, void *job, void (*prepare)(void *job)) {
    require(hl_set_kernel(runner->kernel), hl_last_error());
    double spent = 0;
    for (int run = 0; run < 6 && (run < 2 || spent < 2e7); run++) {
        if (prepare != NULL) {
            prepare(job);
        }
        const double start = cpu_ns();
        const int items = runner->run(job);
        const double took = cpu_ns() - start;
        runner->ns = fmin(runner->ns, took / items);
        spent += took;
    }
}

void race(race_runner *runners, int count, void *job, void (*prepare)(void *job), int rounds) {
    for (int i = 0; i < count; i++) {
        runners[i].ns = NAN;
    }
    for (int round = 0; round < rounds; round++) {
        for (int i = 0; i < count; i++) {
            if (runners[i].run != NULL) {
                take_turn(&runners[i], runners[i].job != NULL ? runners[i].job : job, prepare);
            }
        }
    }
    hl_set_kernel(NULL);
}

kernel_list race_kernels(void) {
    kernel_list kernels = {0};
    while (trial_use_kernel(kernels.count) != NULL) {
        kernels.count++;
    }
    for (int i = 0; i < kernels.count; i++) {
        kernels.names[i] = trial_use_kernel(kernels.count - 1 - i);
    }
    hl_set_kernel(NULL);
    return kernels;
}

static void report(const char *what, double figure, const char *relation, double goal, bool met) {
    const char *verdict = isnan(figure) ? "not measured" : met ? "met" : "MISSED";
    printf("  %-62s %7.2f  goal %s %-4g %s\n", what, figure, relation, goal, verdict);
}

void report_at_least(const char *what, double figure, double goal) {
    report(what, figure, ">=", goal, figure >= goal);
}

void report_at_most(const char *what, double figure, double goal) {
    report(what, figure, "<=", goal, figure <= goal);
}

_Noreturn void give_up(const char *message) {
    fprintf(stderr, "bench_collision: %s\n", message);
    exit(1);
}

void *allocate(size_t count, size_t size) {
    void *memory = calloc(count, size);
    require(memory != NULL, "out of memory");
    return memory;
}
