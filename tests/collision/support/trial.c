#include "collision/support/trial.h"

#include "collision/support/oracle.h"

#include <limits.h>
#include <stdlib.h>

typedef struct placed_trial {
    const mask_specimen *a, *b;
    hl_point a_at, b_at;
    random_stream *random;
    trial_tally *tally;
} placed_trial;

static bool same(hl_point a, hl_point b) {
    return a.x == b.x && a.y == b.y;
}

/* The oracle's normals are rounded from doubles. */
static bool nearly_same(hl_point a, hl_point b) {
    return abs(a.x - b.x) <= 1 && abs(a.y - b.y) <= 1;
}

static void judge(trial_tally *tally, const char *name, bool ours, bool expected,
                  bool same_details) {
    tally->queries++;
    tally->yeses += expected;
    if (tally->wrong == NULL && (ours != expected || (expected && !same_details))) {
        tally->wrong = name;
    }
}

static int64_t try_overlap(const placed_trial *t) {
    hl_point first = {0};
    const int64_t area = oracle_area(&t->a->grid, t->a_at, &t->b->grid, t->b_at, &first);
    judge(t->tally, "hl_overlaps", hl_overlaps(t->a->mask, t->a_at, t->b->mask, t->b_at), area > 0,
          true);
    const int64_t our_area = hl_overlap_area(t->a->mask, t->a_at, t->b->mask, t->b_at);
    judge(t->tally, "hl_overlap_area", our_area != 0, area > 0, our_area == area);
    hl_point pixel = {0};
    const bool found = hl_overlap_first(t->a->mask, t->a_at, t->b->mask, t->b_at, &pixel);
    judge(t->tally, "hl_overlap_first", found, area > 0, same(pixel, first));
    return area;
}

/* Random places seldom graze, and grazing is where a shortcut goes wrong. This tries places ever
 * closer to an edge between a hit and a miss. */
static void try_grazing(placed_trial t) {
    hl_point hit = t.b_at;
    const hl_point offset = random_offset(t.random, t.a->mask, t.b->mask, 2);
    hl_point miss = {t.a_at.x + offset.x, t.a_at.y + offset.y};
    while (abs(hit.x - miss.x) > 1 || abs(hit.y - miss.y) > 1) {
        t.b_at = (hl_point){hit.x + (miss.x - hit.x) / 2, hit.y + (miss.y - hit.y) / 2};
        *(try_overlap(&t) > 0 ? &hit : &miss) = t.b_at;
    }
}

static void try_shapes(const placed_trial *t) {
    const hl_box around = hl_box_grown(hl_mask_bounds(t->a->mask), 9);
    const int x = t->a_at.x + random_between(t->random, around.x, around.x + around.w);
    const int y = t->a_at.y + random_between(t->random, around.y, around.y + around.h);
    const hl_point sides = random_point(t->random, -1, random_one_in(t->random, 2) ? 8 : 80);
    const hl_box box = {x, y, sides.x, sides.y};
    const hl_circle circle = {{x, y}, sides.x};
    judge(t->tally, "hl_overlaps_point", hl_overlaps_point(t->a->mask, t->a_at, circle.center),
          grid_get(&t->a->grid, x - t->a_at.x, y - t->a_at.y), true);
    judge(t->tally, "hl_overlaps_box", hl_overlaps_box(t->a->mask, t->a_at, box),
          oracle_box(&t->a->grid, t->a_at, box), true);
    judge(t->tally, "hl_overlaps_circle", hl_overlaps_circle(t->a->mask, t->a_at, circle),
          oracle_circle(&t->a->grid, t->a_at, circle), true);
}

static void try_nearest(const placed_trial *t) {
    const bool small = hl_mask_count(t->a->mask) < 300;
    const int limit = random_between(t->random, 0, small ? 150 : 9);
    hl_gap ours = {0};
    hl_gap gap = {0};
    const bool found = hl_nearest(t->a->mask, t->a_at, t->b->mask, t->b_at, limit, &ours);
    const bool expected = oracle_nearest(&t->a->grid, t->a_at, &t->b->grid, t->b_at, limit, &gap);
    judge(t->tally, "hl_nearest", found, expected,
          ours.squared == gap.squared && same(ours.on_a, gap.on_a) && same(ours.on_b, gap.on_b));
}

static void try_contact(const placed_trial *t) {
    hl_contact ours = {0};
    hl_contact contact = {0};
    const bool found = hl_overlap_contact(t->a->mask, t->a_at, t->b->mask, t->b_at, &ours);
    const bool expected = oracle_contact(&t->a->grid, t->a_at, &t->b->grid, t->b_at, &contact);
    judge(t->tally, "hl_overlap_contact", found, expected,
          same(ours.pixel, contact.pixel) && nearly_same(ours.normal, contact.normal) &&
              ours.area == contact.area);
}

static void try_separation(const placed_trial *t) {
    const int limit = random_between(t->random, 0, 7);
    hl_point ours = {0};
    hl_point move = {0};
    const bool found = hl_separation(t->a->mask, t->a_at, t->b->mask, t->b_at, limit, &ours);
    const bool expected =
        oracle_separation(&t->a->grid, t->a_at, &t->b->grid, t->b_at, limit, &move);
    judge(t->tally, "hl_separation", found, expected, same(ours, move));
}

bool trial_hits_agree(const hl_hit *a, const hl_hit *b) {
    return same(a->free_at, b->free_at) && same(a->hit_at, b->hit_at) && same(a->pixel, b->pixel) &&
           nearly_same(a->normal, b->normal) && a->started_overlapping == b->started_overlapping;
}

static void try_paths(const placed_trial *t) {
    const int reach = random_one_in(t->random, 2) ? 4 : 150;
    const hl_point back = random_point(t->random, -reach, reach);
    const hl_point aside = random_point(t->random, -2, 2);
    const hl_point from = {t->a_at.x + back.x, t->a_at.y + back.y};
    const hl_point to = {t->a_at.x - back.x / 2 + aside.x, t->a_at.y - back.y / 2 + aside.y};
    hl_hit ours = {0};
    hl_hit hit = {0};
    bool found = hl_sweep(t->a->mask, from, to, t->b->mask, t->b_at, &ours);
    bool expected = oracle_sweep(&t->a->grid, from, to, &t->b->grid, t->b_at, &hit);
    judge(t->tally, "hl_sweep", found, expected, trial_hits_agree(&ours, &hit));

    bool solid = true;
    const pixel_grid dot = {{1, 1}, {0, 0, 1, 1}, &solid};
    found = hl_ray(from, to, t->b->mask, t->b_at, &ours);
    expected = oracle_sweep(&dot, from, to, &t->b->grid, t->b_at, &hit);
    judge(t->tally, "hl_ray", found, expected, trial_hits_agree(&ours, &hit));
}

void trial_pair(const mask_specimen *a, const mask_specimen *b, int placements,
                random_stream *random, trial_tally *tally) {
    /* The oracle takes far longer over these, so they take turns. */
    static void (*const slow_trials[])(const placed_trial *) = {
        try_shapes, try_nearest, try_paths, try_separation, try_nearest, try_contact};
    for (int i = 0; i < placements; i++) {
        const int reach = random_one_in(random, 4) ? INT_MAX - 100000 : 100;
        const hl_point at = random_point(random, -reach, reach);
        const hl_point offset = random_offset(random, a->mask, b->mask, 4);
        const placed_trial trial = {a, b, at, {at.x + offset.x, at.y + offset.y}, random, tally};
        if (try_overlap(&trial) > 0 && random_one_in(random, 2)) {
            try_grazing(trial);
        }
        if (random_one_in(random, 4)) {
            slow_trials[random_between(random, 0, 5)](&trial);
        }
    }
}

void trial_run(uint64_t seed, int max_side, int placements, trial_tally *tally) {
    random_stream random = {seed << 24};
    mask_specimen pair[2];
    pair[0] = specimen_random(&random, max_side);
    pair[1] = specimen_random(&random, random_one_in(&random, 3) ? 40 : max_side);
    for (int step = 0; step < 6 && tally->wrong == NULL; step++) {
        const int which = random_between(&random, 0, 1);
        mask_specimen *changed = &pair[which];
        const char *name =
            step == 0 ? "from_bytes" : specimen_change(changed, &pair[1 - which], &random);
        if (!mask_equals_grid(changed->mask, &changed->grid)) {
            tally->wrong = name;
        }
        trial_pair(changed, &pair[1 - which], placements, &random, tally);
    }
    specimen_destroy(&pair[0]);
    specimen_destroy(&pair[1]);
}

const char *trial_use_kernel(int n) {
    static const char *const names[] = {"portable", "avx2", "avx512", "neon", "simd128"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        if (hl_set_kernel(names[i]) && n-- == 0) {
            return names[i];
        }
    }
    hl_set_kernel(NULL);
    return NULL;
}

void trial_each_kernel(int rounds, void (*check)(random_stream *random)) {
    for (int n = 0; trial_use_kernel(n) != NULL; n++) {
        for (int round = 0; round < rounds; round++) {
            check(&(random_stream){(uint64_t)(n * rounds + round) << 24});
        }
    }
}
