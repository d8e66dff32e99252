/* Flights are long and independent, so they are shared out among processes. */
#ifndef TESTS_BENCH_GAME_WORKERS_H
#define TESTS_BENCH_GAME_WORKERS_H

#include <stddef.h>

/* Fills in the result for one seed, which starts as zeros. */
typedef void seed_job(const void *request, int seed, void *result);

/* The results for seeds 1 to `seeds`, each of `size` bytes. The caller frees them. */
void *workers_run(seed_job *job, const void *request, int seeds, size_t size);

#endif
