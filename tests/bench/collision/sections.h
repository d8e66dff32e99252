/* The benchmark's parts. Each prints a table, and its goals beneath. */
#ifndef BENCH_SECTIONS_H
#define BENCH_SECTIONS_H

#include "bench/collision/pygame.h"

void bench_overlap(const Pygame *pygame);
void bench_area(const Pygame *pygame);
void bench_nearest(const Pygame *pygame);
void bench_surface(const Pygame *pygame);
void bench_rotation(const Pygame *pygame);
void bench_memory(const Pygame *pygame);
void bench_crowds(const Pygame *pygame);
void bench_scaling(const Pygame *pygame);

#endif
