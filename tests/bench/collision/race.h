/* Times several ways of doing one job. They take turns, each is timed by the thread's CPU time, and
 * each keeps its best run, so that other work on the machine counts for little. */
#ifndef BENCH_RACE_H
#define BENCH_RACE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct race_runner {
    /* Returns how many items it did. NULL sits the race out. */
    int (*run)(void *job);
    const char *kernel; /* set before each run; NULL is the fastest */
    double ns;          /* the result, for each item; NaN if it sat out */
    void *job;          /* if it is not the whole race's */
} race_runner;

/* The thread's CPU time. */
double cpu_ns(void);

/* `prepare` may be NULL; it runs untimed before each run. */
void race(race_runner *runners, int count, void *job, void (*prepare)(void *job), int rounds);

/* The library's kernels that this CPU runs, fastest first. */
enum { MAX_KERNELS = 3 };
typedef struct kernel_list {
    int count;
    const char *names[MAX_KERNELS];
} kernel_list;
kernel_list race_kernels(void);

/* Prints a figure beside its goal. NaN is a figure that could not be measured. */
void report_at_least(const char *what, double figure, double goal);
void report_at_most(const char *what, double figure, double goal);

/* Ends the program with the message. */
_Noreturn void give_up(const char *message);

static inline void require(bool condition, const char *message) {
    if (!condition) {
        give_up(message);
    }
}

/* Zeroed, and never NULL. */
void *allocate(size_t count, size_t size);

#endif
