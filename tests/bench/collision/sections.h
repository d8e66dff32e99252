/* The benchmark's parts. Each prints a table, and its goals beneath. */
#ifndef BENCH_SECTIONS_H
#define BENCH_SECTIONS_H

#include "bench/collision/pygame.h"

void bench_calls(const pygame_peer *pygame);
void bench_shooter(const pygame_peer *pygame);
void bench_pair_table(const pygame_peer *pygame);
void bench_overlap(const pygame_peer *pygame);
void bench_area(const pygame_peer *pygame);
void bench_nearest(const pygame_peer *pygame);
void bench_surface(const pygame_peer *pygame);
void bench_rotation(const pygame_peer *pygame);
void bench_memory(const pygame_peer *pygame);
void bench_crowds(const pygame_peer *pygame);
void bench_scaling(const pygame_peer *pygame);
void bench_gaps(const pygame_peer *pygame);
void bench_edits(const pygame_peer *pygame);
void bench_parts(const pygame_peer *pygame);
void bench_terrain(const pygame_peer *pygame);

#endif
