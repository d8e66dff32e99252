/* Runs the library, pygame and the textbook loop on the same work, and checks that they agree. */
#include "bench/collision/sections.h"

#include <hairline/collision.h>

#include <stdio.h>
#include <string.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

typedef struct bench_section {
    const char *name;
    void (*run)(const pygame_peer *pygame);
} bench_section;

static const bench_section sections[] = {
    {"calls", bench_calls},     {"shooter", bench_shooter},   {"table", bench_pair_table},
    {"overlap", bench_overlap}, {"area", bench_area},         {"nearest", bench_nearest},
    {"surface", bench_surface}, {"rotation", bench_rotation}, {"memory", bench_memory},
    {"crowds", bench_crowds},   {"scaling", bench_scaling},   {"gaps", bench_gaps},
    {"edits", bench_edits},     {"parts", bench_parts},       {"terrain", bench_terrain}};
enum { SECTIONS = sizeof sections / sizeof *sections };

static int usage(void) {
    fprintf(stderr, "usage: bench_collision [SECTION...]\nsections:");
    for (int i = 0; i < SECTIONS; i++) {
        fprintf(stderr, " %s", sections[i].name);
    }
    fprintf(stderr, "\n");
    return 2;
}

int main(int argc, char **argv) {
    bool wanted[SECTIONS] = {false};
    for (int argument = 1; argument < argc; argument++) {
        int i = 0;
        while (i < SECTIONS && strcmp(argv[argument], sections[i].name) != 0) {
            i++;
        }
        if (i == SECTIONS) {
            return usage();
        }
        wanted[i] = true;
    }
#ifdef __GLIBC__
    /* Or else a large result's time would be that of the system handing out pages, now and then. */
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 512 << 20);
#endif
    setvbuf(stdout, NULL, _IOLBF, 0);
    const pygame_peer pygame = pygame_load();
    if (pygame.loaded) {
        printf("Hairline with kernel %s, against pygame %s\n", hl_kernel(), pygame.version);
    } else {
        printf("Hairline with kernel %s. pygame is not installed: its figures read nan.\n",
               hl_kernel());
    }
    for (int i = 0; i < SECTIONS; i++) {
        if (wanted[i] || argc == 1) {
            sections[i].run(&pygame);
        }
    }
    return 0;
}
