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

static void report_all_speeds(const art *pictures) {
    report_speed(pictures);
    report_crowd();
    report_frames_of_voyage();
    report_startup();
}

int main(int argc, char **argv) {
    enum { SPEED, BUSIEST, SCREENS, FIELD, BELT, BOSSES, VOYAGE, DEEP, ALL, PART_COUNT };
    static const char *const PARTS[] = {"speed",  "busiest", "screens", "field", "belt",
                                        "bosses", "voyage",  "deep",    "all"};
    int part = argc > 1 ? 0 : ALL;
    while (argc > 1 && part < PART_COUNT && strcmp(argv[1], PARTS[part]) != 0) {
        part++;
    }
    int seeds = argc > 2 ? SDL_atoi(argv[2]) : 100;
    if (part == PART_COUNT || seeds < 1) {
        fprintf(stderr,
                "usage: bench_game [all | speed | busiest | screens | field | belt | bosses | "
                "voyage | deep] [SEEDS [PILOT]]\n");
        return 2;
    }
    art *pictures = required(art_load(catalog_classic()->rules, NULL));
    required(sandbox_open(NULL) == 0 ? &box : NULL);
    for (int each = part == ALL ? 0 : part; each <= part; each++) {
        switch (each) {
        case SPEED:
            report_all_speeds(pictures);
            break;
        case BUSIEST:
            report_busiest();
            break;
        case SCREENS:
            report_screens();
            break;
        case FIELD:
            report_field(pictures, seeds);
            break;
        case BELT:
            report_belt(seeds);
            break;
        case BOSSES:
            report_bosses();
            break;
        case VOYAGE:
            report_pilots(seeds, argc > 3 ? argv[3] : NULL);
            break;
        case DEEP:
            report_deep(seeds, argc > 3 ? argv[3] : NULL);
            break;
        default:
            break;
        }
    }
    sandbox_close(NULL);
    art_destroy(pictures);
    return 0;
}
