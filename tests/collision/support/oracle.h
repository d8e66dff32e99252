/* Every query on grids, pixel by pixel. Each has the arguments and results of its hl_ namesake. */
#ifndef TESTS_COLLISION_ORACLE_H
#define TESTS_COLLISION_ORACLE_H

#include "collision/support/grid.h"

/* Also finds the first overlapping pixel, if there is one and `first` is not NULL. */
int64_t oracle_area(const pixel_grid *a, hl_point a_at, const pixel_grid *b, hl_point b_at,
                    hl_point *first);
bool oracle_box(const pixel_grid *a, hl_point a_at, hl_box box);
bool oracle_circle(const pixel_grid *a, hl_point a_at, hl_circle circle);
bool oracle_nearest(const pixel_grid *a, hl_point a_at, const pixel_grid *b, hl_point b_at,
                    int limit, hl_gap *gap);
bool oracle_contact(const pixel_grid *a, hl_point a_at, const pixel_grid *b, hl_point b_at,
                    hl_contact *contact);
bool oracle_separation(const pixel_grid *a, hl_point a_at, const pixel_grid *b, hl_point b_at,
                       int limit, hl_point *move);
bool oracle_sweep(const pixel_grid *a, hl_point from, hl_point to, const pixel_grid *b,
                  hl_point b_at, hl_hit *hit);
bool oracle_sweep_turning(const pixel_grid *a, hl_point from, hl_point to, const pixel_grid *b,
                          hl_point b_at, const hl_spin *spin, hl_hit *hit, hl_angle *angle);

#endif
