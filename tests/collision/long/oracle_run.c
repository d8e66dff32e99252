/* Puts as many random queries as it is told to every kernel and to the oracle. */
#include "collision/support/trial.h"

#include <stdio.h>
#include <stdlib.h>

/* Mostly small masks, where the oracle is quick, but enough large ones to reach every level of the
 * bands that a sprite has. */
static int max_side_for(uint64_t seed) {
    if (seed % 100 == 0) {
        return seed % 1000 == 0 ? 1100 : 300;
    }
    return seed % 10 == 0 ? 140 : seed % 10 < 4 ? 70 : 24;
}

static bool run_kernel(const char *kernel, double queries, uint64_t *seed) {
    trial_tally tally = {0};
    for (; (double)tally.queries < queries; ++*seed) {
        trial_run(*seed, max_side_for(*seed), 40, &tally);
        if (tally.wrong != NULL) {
            printf("%s is wrong with kernel %s, seed %.0f\n", tally.wrong, kernel, (double)*seed);
            return false;
        }
    }
    printf("%-8s %.0f queries agree with the oracle; %.0f%% were answered yes\n", kernel,
           (double)tally.queries, 100.0 * (double)tally.yeses / (double)tally.queries);
    fflush(stdout);
    return true;
}

int main(int argc, char **argv) {
    const double queries = argc > 1 ? strtod(argv[1], NULL) : 0;
    uint64_t seed = argc > 2 ? strtoull(argv[2], NULL, 10) : 1;
    if (argc > 3 || !(queries >= 1)) {
        fprintf(stderr, "usage: collision_oracle_run QUERIES [FIRST_SEED]\n");
        return 2;
    }
    int kernels = 0;
    while (trial_use_kernel(kernels) != NULL) {
        kernels++;
    }
    for (int n = 0; n < kernels; n++) {
        if (!run_kernel(trial_use_kernel(n), queries / kernels, &seed)) {
            return 1;
        }
    }
    return 0;
}
