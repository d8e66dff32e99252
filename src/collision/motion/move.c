/* The calls that move a body: free it, let the platforms move it, and walk. */
#include "collision/motion/push.h"
#include "collision/motion/walker.h"
#include "collision/scene/scene.h"

static bool slide_over(const hl_mask *a, hl_point from, hl_point to, hl_gait gait, obstacle ground,
                       hl_footing *footing) {
    ground_window window = {0};
    const surroundings world = {.body = a, .ground = ground, .window = &window};
    walker mover = {&world, gait, .footing.at = from};
    if (!hl_push_free(&world, &mover.footing.at)) {
        return false;
    }
    hl_walk(&mover, from, to);
    if (footing != NULL) {
        *footing = mover.footing;
    }
    return true;
}

bool hl_slide(const hl_mask *a, hl_point from, hl_point to, hl_gait gait, const hl_mask *b,
              hl_point b_at, hl_footing *footing) {
    return slide_over(a, from, to, gait, obstacle_of_mask(b, b_at), footing);
}

bool hl_terrain_slide(const hl_mask *a, hl_point from, hl_point to, hl_gait gait,
                      const hl_terrain *terrain, hl_footing *footing) {
    return slide_over(a, from, to, gait, hl_obstacle_of_terrain(terrain), footing);
}

/* ---- Platforms ------------------------------------------------------------------------------ */

/* One beat of the sprites' moves, in which each goes at most a pixel along one axis. */
typedef struct platform_beat {
    const surroundings *before, *now;
} platform_beat;

static hl_point step_of(platform_beat beat, int sprite) {
    return point_seen_from(hl_surroundings_sprite_at(beat.now, sprite),
                           hl_surroundings_sprite_at(beat.before, sprite));
}

static bool try_moving(platform_beat beat, hl_point *at, hl_point by) {
    const bool fits = surroundings_allow(beat.now, *at, by);
    *at = fits ? point_moved(*at, by) : *at;
    return fits;
}

/* The body goes ahead of a sprite that has stepped into it: straight on if it can, and else past a
 * stair or along a slant. False if it is crushed. */
static bool give_way(platform_beat beat, hl_point *at, hl_point step, hl_gait gait) {
    if (try_moving(beat, at, step)) {
        return true;
    }
    const int widest = step.x != 0 ? (int)clamp64(gait.step_up, 1, HL_MAX_SIDE) : 1;
    for (int side = -1; side <= 1; side += 2) {
        for (int width = 1; width <= widest; width++) {
            const hl_point aside = point_times((hl_point){step.y != 0, step.x != 0}, side * width);
            if (!surroundings_allow(beat.before, *at, aside)) {
                break;
            }
            if (try_moving(beat, at, aside) || try_moving(beat, at, point_moved(aside, step))) {
                return true;
            }
        }
    }
    return false;
}

static bool follow_beat(platform_beat beat, hl_point *at, hl_gait gait) {
    const int support = gait_is_from_above(gait) ? -1 : hl_surroundings_support(beat.before, *at);
    if (support >= 0 && try_moving(beat, at, step_of(beat, support))) {
        return true;
    }
    const int intruder = hl_surroundings_blocker(beat.now, *at, *at);
    return intruder < 0 || give_way(beat, at, step_of(beat, intruder), gait);
}

static bool follow_next_beat(surroundings *world, int *beats_left, hl_point *at, hl_gait gait) {
    const surroundings before = *world;
    --*beats_left;
    return follow_beat((platform_beat){&before, world}, at, gait);
}

/* All sprites move together, a pixel at a time, so that none jumps over the body, and the parts of
 * one lift do not crush it between them. False if the body is crushed. */
static bool follow_platforms(surroundings *world, hl_point *at, hl_gait gait) {
    world->beats_left = (hl_point){world->beats, world->beats};
    bool is_whole = hl_push_free(world, at);
    while (is_whole && world->beats_left.y > 0) {
        /* A sprite on a slant may only clip a corner with the first half of its step. */
        follow_next_beat(world, &world->beats_left.x, at, gait);
        is_whole = follow_next_beat(world, &world->beats_left.y, at, gait);
    }
    return is_whole;
}

/* ---- A body's frame ------------------------------------------------------------------------- */

/* Adds a move to a fraction of a pixel, and takes the whole pixels out. */
static int whole_pixels(hl_fixed *fraction, hl_fixed move) {
    const int64_t sum = (int64_t)*fraction + move;
    *fraction = (hl_fixed)(sum & (HL_FIXED_ONE - 1));
    return (int)((sum - *fraction) / HL_FIXED_ONE);
}

static void walk_body(hl_body *body, const surroundings *world, hl_fixed dx, hl_fixed dy) {
    const hl_point steps = {whole_pixels(&body->fraction_x, dx),
                            whole_pixels(&body->fraction_y, dy)};
    walker mover = {world, body->gait, .footing.at = body->at, .debt = body->debt,
                    .keeps_debt = true};
    hl_walk(&mover, ORIGIN, steps);
    if (!gait_is_from_above(body->gait)) {
        /* It stays right at a wall, to meet it in each frame however slowly it walks, and as high
         * above a floor as it can, so that the slowest jump leaves it. */
        body->fraction_x = mover.footing.wall ? (dx > 0) * (HL_FIXED_ONE - 1) : body->fraction_x;
        body->fraction_y = mover.footing.floor ? 0 : body->fraction_y;
    }
    body->at = mover.footing.at;
    body->debt = (hl_fixed)mover.debt;
    body->floor = mover.footing.floor;
    body->wall = mover.footing.wall;
    body->ceiling = mover.footing.ceiling;
}

static bool has_lost_platform(const hl_body *body, const surroundings *world) {
    return body->floor && body->platform >= 0 && !gait_is_from_above(body->gait) &&
           surroundings_allow(world, body->at, DOWNWARDS);
}

/* Other bodies count from now on. It steps clear only if one had come into it at `began`: one that
 * it has just been carried into makes way in its turn. */
static void join_others(hl_body *body, surroundings *world, hl_point began) {
    const surroundings as_it_began = {
        .body = world->body, .scene = world->scene, .solid = body->others, .own = world->own};
    world->others = body->others;
    world->ride = -1;
    world->began = body->at;
    if (world->scene != NULL && !gait_is_from_above(body->gait)) {
        surroundings platforms = *world;
        platforms.others = 0;
        world->ride = hl_surroundings_support(&platforms, body->at);
    }
    if (hl_surroundings_block(&as_it_began, began, began)) {
        world->is_stepping_clear = true;
        hl_push_free(world, &body->at);
        world->is_stepping_clear = false;
        world->began = body->at;
    }
}

bool hl_move(hl_body *body, hl_fixed dx, hl_fixed dy, const hl_terrain *terrain, hl_scene *scene) {
    ground_window window = {0};
    surroundings world = {.body = body->mask,
                          .ground =
                              terrain != NULL ? hl_obstacle_of_terrain(terrain) : (obstacle){0},
                          .window = &window,
                          .scene = scene,
                          .solid = body->solid & ~body->others,
                          .one_way = body->one_way};
    const hl_point began = body->at;
    const bool is_first = scene != NULL && body->placing != scene->placing;
    world.own = hl_surroundings_find_own(&world, began, !is_first);
    if (is_first) {
        world.beats = hl_surroundings_longest_move(&world, began);
        body->placing = scene->placing;
    }
    const bool is_whole = follow_platforms(&world, &body->at, body->gait);
    if (is_whole && body->others != 0) {
        join_others(body, &world, began);
    }
    body->carried = point_seen_from(body->at, began);
    /* Left just above a ledge that it means to drop through, it would be caught again. */
    dy = dy > 0 && has_lost_platform(body, &world) ? max_int(dy, HL_FIXED_ONE) : dy;
    body->floor = body->wall = body->ceiling = false;
    if (is_whole) {
        walk_body(body, &world, dx, dy);
    }
    body->platform = body->floor ? hl_surroundings_support(&world, body->at) : -1;
    body->normal = body->floor ? hl_surroundings_normal(&world, body->at, DOWNWARDS) : ORIGIN;
    if (world.own >= 0) {
        hl_scene_shift_to(scene, world.own, body->at);
    }
    return is_whole;
}
