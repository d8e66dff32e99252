#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "bench/game/reports.h"
#include "game/catalog.h"
#include "voyage/sandbox.h"

void *required(void *made) {
    if (!made) {
        fprintf(stderr, "bench_game: %s\n", *SDL_GetError() ? SDL_GetError() : "out of memory");
        exit(1);
    }
    return made;
}

double milliseconds_now(void) {
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static int compare_doubles(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double percentile(double *values, int count, int percent) {
    qsort(values, count, sizeof *values, compare_doubles);
    return values[(count * percent + 99) / 100 - 1];
}

int main(int argc, char **argv) {
    const char *part = argc > 1 ? argv[1] : "all";
    bool speed = strcmp(part, "all") == 0 || strcmp(part, "speed") == 0;
    bool field = strcmp(part, "all") == 0 || strcmp(part, "field") == 0;
    bool belt = strcmp(part, "all") == 0 || strcmp(part, "belt") == 0;
    bool bosses = strcmp(part, "all") == 0 || strcmp(part, "bosses") == 0;
    bool pilots = strcmp(part, "all") == 0 || strcmp(part, "voyage") == 0;
    int seeds = argc > 2 ? SDL_atoi(argv[2]) : 100;
    if ((!speed && !field && !belt && !bosses && !pilots) || seeds < 1) {
        fprintf(stderr,
                "usage: bench_game [all | speed | field | belt | bosses | voyage] [SEEDS]\n");
        return 2;
    }
    art *pictures = required(art_load(catalog_classic()->rules, NULL));
    required(sandbox_open(NULL) == 0 ? &box : NULL);
    if (speed) {
        report_speed(pictures);
        report_crowd();
        report_frames_of_voyage();
        report_startup();
    }
    if (field) {
        report_field(pictures, seeds);
    }
    if (belt) {
        report_belt(seeds);
    }
    if (bosses) {
        report_bosses();
    }
    if (pilots) {
        report_pilots(seeds);
    }
    sandbox_close(NULL);
    art_destroy(pictures);
    return 0;
}
