#include "game/voyage/field/tunnel.h"

#include "base/random.h"

enum { SHARE_ONE = 256, STEP_HEIGHT = 8, FAR_LEFT = 1 << 12 };

static int blend(int from, int to, int part, int whole, bool is_eased) {
    int share = part * SHARE_ONE / whole;
    share =
        is_eased ? share * share * (3 * SHARE_ONE - 2 * share) / (SHARE_ONE * SHARE_ONE) : share;
    return from + (to - from) * share / SHARE_ONE;
}

/* From -SHARE_ONE to SHARE_ONE. */
static int noise(uint64_t stream, int x, int length, bool is_eased) {
    int heights[2];
    for (int i = 0; i < 2; i++) {
        uint64_t random = stream + (uint64_t)(x / length + i) * 1000003;
        heights[i] = random_between(&random, -SHARE_ONE, SHARE_ONE);
    }
    return blend(heights[0], heights[1], x % length, length, is_eased);
}

/* How far a wall strays from its line. Each of the four walls has its own bumps. */
static int stray(const voyage *game, int wall, int x) {
    const ground_plan *plan = &game->run.plan->ground;
    uint64_t stream = voyage_world_seed(&game->run) ^ (uint64_t)wall << 56;
    bool is_eased = plan->grain == GRAIN_ROUNDED;
    x += game->run.spawner.start + FAR_LEFT;
    int sum = 3 * noise(stream, x, plan->bump, is_eased) +
              noise(~stream, x, plan->bump / 3 + 1, is_eased);
    return plan->roughness * sum / (4 * SHARE_ONE);
}

static knot as_flown(const voyage *game, knot written) {
    written.y = game->run.spawner.is_mirrored ? -written.y : written.y;
    return written;
}

/* Stepped ground is read at the start of each bump, and keeps to multiples of STEP_HEIGHT. */
static opening opening_between(const voyage *game, knot from, knot to, int x, int first_wall) {
    const ground_plan *plan = &game->run.plan->ground;
    int step = plan->grain == GRAIN_STEPPED ? STEP_HEIGHT : 1;
    x -= plan->grain == GRAIN_STEPPED ? (x - from.x) % plan->bump : 0;
    int y = MIDDLE_ROW + blend(from.y, to.y, x - from.x, to.x - from.x, true);
    int half =
        blend(from.half, to.half, x - from.x, to.x - from.x, true) + game->run.plan->widening;
    return (opening){(y - half + stray(game, first_wall, x)) / step * step,
                     (y + half + stray(game, first_wall + 1, x)) / step * step};
}

/* The first of `knots` beyond x, or NULL. `before` is moved on to the one before that. */
static const knot *find_knot(const voyage *game, const knot *knots, int x, knot *before) {
    for (; knots && knots->half > 0; knots++) {
        if (knots->x > x) {
            return knots;
        }
        *before = as_flown(game, *knots);
    }
    return NULL;
}

knot tunnel_end(const voyage *game) {
    const passage *now = game->run.spawner.passage;
    knot last = {0};
    find_knot(game, now->tunnel, now->length, &last);
    return last.x == now->length ? (knot){0, last.y, last.half}
                                 : (knot){0, 0, game->run.plan->ground.mouth};
}

opening tunnel_opening(const voyage *game, int x) {
    const spawner_state *spawner = &game->run.spawner;
    knot from = spawner->mouth;
    const knot *next = find_knot(game, spawner->passage->tunnel, x, &from);
    knot to = next ? as_flown(game, *next) : tunnel_end(game);
    to.x = next ? to.x : spawner->passage->length;
    return opening_between(game, from, to, x, 0);
}

opening tunnel_fork_opening(const voyage *game, int x) {
    knot from = {0};
    const knot *next = find_knot(game, game->run.spawner.passage->fork, x, &from);
    return next && from.half > 0 ? opening_between(game, from, as_flown(game, *next), x, 2)
                                 : (opening){0, 0};
}
