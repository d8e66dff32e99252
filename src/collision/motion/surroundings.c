#include "collision/motion/surroundings.h"

#include "collision/mask/region.h"
#include "collision/motion/face_normal.h"
#include "collision/scene/scene.h"

enum { WINDOW_MARGIN = 8 };

/* One question to each sprite near `to`, until one returns true. */
typedef struct sprite_poll sprite_poll;
struct sprite_poll {
    const surroundings *world;
    hl_point from, to;
    bool (*ask)(sprite_poll *poll, int sprite);
    int64_t answer;
};

static const hl_sprite *sprite_of(const surroundings *world, int index) {
    return lanes_sprite(&world->scene->lanes, index);
}

static bool meets_sprite(const surroundings *world, hl_point at, int sprite) {
    return hl_overlaps(world->body, at, sprite_of(world, sprite)->mask,
                       hl_surroundings_sprite_at(world, sprite));
}

static bool is_other(const surroundings *world, int sprite) {
    return (sprite_of(world, sprite)->layers & world->others) != 0;
}

static bool ask_another(void *context, const lane_entry *entry) {
    sprite_poll *poll = context;
    const surroundings *world = poll->world;
    return entry->sprite != world->own &&
           (!is_other(world, entry->sprite) ||
            meets_sprite(world, world->began, entry->sprite) == world->is_stepping_clear) &&
           poll->ask(poll, entry->sprite);
}

static bool poll_sprites(sprite_poll *poll, int margin) {
    const surroundings *world = poll->world;
    if (world->scene == NULL) {
        return false;
    }
    /* The scene lists them where they were placed. */
    margin += max_int(world->beats_left.x, world->beats_left.y);
    margin += world->others != 0 ? world->scene->longest_move : 0;
    const lane_entry near = entry_grown(entry_of(world->body->bounds, poll->to, -1),
                                        (int64_t)margin + world->scene->longest_shift);
    return hl_lanes_visit(&world->scene->lanes, near, world->solid | world->one_way | world->others,
                          ask_another, poll);
}

/* A fellow rider that has yet to move is met where the platform will take it. */
static hl_point carriage_due(const surroundings *world, int other) {
    if (world->ride < 0) {
        return ORIGIN;
    }
    const hl_sprite *rider = sprite_of(world, other), *platform = sprite_of(world, world->ride);
    const hl_point move = scene_move_of(world->scene, world->ride);
    const bool rides = hl_overlaps(rider->mask, point_moved(rider->at, DOWNWARDS), platform->mask,
                                   point_seen_from(platform->at, move));
    return rides ? move : ORIGIN;
}

hl_point hl_surroundings_sprite_at(const surroundings *world, int sprite) {
    const hl_point end = sprite_of(world, sprite)->at;
    const hl_point move = scene_move_of(world->scene, sprite);
    const sprite_shift shift = scene_shift_of(world->scene, sprite);
    if (!shift.has_moved && is_other(world, sprite)) {
        return point_moved(end, carriage_due(world, sprite));
    }
    if (world->beats == 0 || shift.has_moved) {
        return point_moved(end, shift.by);
    }
    /* One that is faster than the beats is too far away to matter. */
    const hl_point near = point_reach(move) <= world->beats ? move : ORIGIN;
    return point_moved(end, (hl_point){-near.x * world->beats_left.x / world->beats,
                                       -near.y * world->beats_left.y / world->beats});
}

/* One that has left will do, since a copy of the body may have been moved to look ahead. */
static bool note_placed_there(sprite_poll *poll, int sprite) {
    const hl_sprite *placed = sprite_of(poll->world, sprite);
    const bool matches = placed->mask == poll->world->body && points_equal(placed->at, poll->to);
    poll->answer = matches ? sprite : poll->answer;
    return matches && !scene_shift_of(poll->world->scene, sprite).has_moved;
}

static bool note_moved_there(sprite_poll *poll, int sprite) {
    const bool matches = sprite_of(poll->world, sprite)->mask == poll->world->body &&
                         scene_shift_of(poll->world->scene, sprite).has_moved &&
                         points_equal(hl_surroundings_sprite_at(poll->world, sprite), poll->to);
    poll->answer = matches ? sprite : poll->answer;
    return matches;
}

int hl_surroundings_find_own(const surroundings *world, hl_point at, bool has_moved) {
    const surroundings all = {
        .body = world->body, .scene = world->scene, .solid = HL_ALL_LAYERS, .own = -1};
    sprite_poll poll = {&all, at, at, note_moved_there, -1};
    if (!has_moved || !poll_sprites(&poll, 0)) {
        poll.ask = note_placed_there;
        poll_sprites(&poll, 0);
    }
    return (int)poll.answer;
}

/* For a body that fits a window with its margin. */
static bool meets_window(const surroundings *world, hl_point at) {
    const hl_mask *body = world->body;
    const hl_box box = hl_box_moved(body->frame, at);
    ground_window *window = world->window;
    if (!box_contains(window->block, box)) {
        window->block = hl_box_grown(box, WINDOW_MARGIN);
        hl_obstacle_read(&world->ground, window->block, window->rows);
    }
    const uint64_t *rows = window->rows + (box.y - window->block.y);
    uint64_t shared = 0;
    for (int y = 0; y < box.h; y++) {
        shared |= rows[y] >> (box.x - window->block.x) & body->words[y];
    }
    return shared != 0;
}

static bool meets_ground(const surroundings *world, hl_point at) {
    const hl_mask *body = world->body;
    const int side = max_int(body->frame.w, body->frame.h);
    at = obstacle_sees(&world->ground, at);
    if (world->ground.terrain != NULL && side > 0 && side <= BLOCK_SIDE - 2 * WINDOW_MARGIN) {
        return meets_window(world, at);
    }
    return !box_is_empty(world->ground.extent) && hl_obstacle_overlaps(body, at, &world->ground);
}

static bool is_one_way(const surroundings *world, int sprite) {
    return (sprite_of(world, sprite)->layers & world->one_way) != 0;
}

/* Only the lower half counts, or a ledge at its head would stop it from the side, and would hide
 * another in the same mask from its feet. */
static bool legs_meet_sprite(const surroundings *world, hl_point at, int sprite) {
    if (!meets_sprite(world, at, sprite)) {
        return false;
    }
    const hl_box body = world->body->bounds;
    pixel_region overlap = region_of_overlap(world->body, at, sprite_of(world, sprite)->mask,
                                             hl_surroundings_sprite_at(world, sprite));
    overlap.box = box_intersection(overlap.box, hl_box_moved(body, (hl_point){0, body.h / 2}));
    return hl_region_first(&overlap, &(hl_point){0});
}

static bool sprite_blocks(sprite_poll *poll, int sprite) {
    const surroundings *world = poll->world;
    if (!is_one_way(world, sprite)) {
        return meets_sprite(world, poll->to, sprite);
    }
    return legs_meet_sprite(world, poll->to, sprite) &&
           !legs_meet_sprite(world, poll->from, sprite) &&
           legs_meet_sprite(world, point_moved(poll->from, DOWNWARDS), sprite);
}

bool hl_surroundings_block(const surroundings *world, hl_point from, hl_point to) {
    return meets_ground(world, to) ||
           poll_sprites(&(sprite_poll){world, from, to, sprite_blocks, 0}, 0);
}

static bool add_sprite_area(sprite_poll *poll, int sprite) {
    const surroundings *world = poll->world;
    if (is_one_way(world, sprite)) {
        return sprite_blocks(poll, sprite);
    }
    const int64_t area = hl_overlap_area(world->body, poll->to, sprite_of(world, sprite)->mask,
                                         hl_surroundings_sprite_at(world, sprite));
    poll->answer += area;
    return area > 0 && !meets_sprite(world, poll->from, sprite);
}

int64_t hl_surroundings_area(const surroundings *world, hl_point from, hl_point to) {
    sprite_poll poll = {world, from, to, add_sprite_area, 0};
    if (!box_is_empty(world->ground.extent)) {
        poll.answer =
            hl_obstacle_area(world->body, obstacle_sees(&world->ground, to), &world->ground);
    }
    /* With no sprites, it can only have begun in the ground. */
    const bool enters_ground =
        world->scene != NULL && poll.answer > 0 && !meets_ground(world, from);
    return enters_ground || poll_sprites(&poll, 0) ? INT64_MAX : poll.answer;
}

/* Keeps the blocking sprite that rises fastest, and of several the lowest. */
static bool note_blocker(sprite_poll *poll, int sprite) {
    const hl_scene *scene = poll->world->scene;
    const int best = (int)poll->answer;
    const bool is_better =
        best < 0 || point_precedes((hl_point){sprite, scene_move_of(scene, sprite).y},
                                   (hl_point){best, scene_move_of(scene, best).y});
    poll->answer = is_better && sprite_blocks(poll, sprite) ? sprite : best;
    return false;
}

int hl_surroundings_blocker(const surroundings *world, hl_point from, hl_point to) {
    sprite_poll poll = {world, from, to, note_blocker, -1};
    poll_sprites(&poll, 0);
    return (int)poll.answer;
}

int hl_surroundings_support(const surroundings *world, hl_point at) {
    const hl_point below = point_moved(at, DOWNWARDS);
    const int sprite = hl_surroundings_blocker(world, at, below);
    return sprite >= 0 && (scene_move_of(world->scene, sprite).y < 0 || !meets_ground(world, below))
               ? sprite
               : -1;
}

static bool note_move(sprite_poll *poll, int sprite) {
    poll->answer =
        max_int((int)poll->answer, point_reach(scene_move_of(poll->world->scene, sprite)));
    return false;
}

int hl_surroundings_longest_move(const surroundings *world, hl_point at) {
    sprite_poll poll = {world, at, at, note_move, 0};
    if (world->scene != NULL && world->scene->longest_move > 0) {
        /* One sprite may push it all its way, towards another that comes as far. */
        poll_sprites(&poll, 2 * world->scene->longest_move + 1);
    }
    return (int)poll.answer;
}

static bool is_blocked_near(const void *context, hl_point at) {
    const sprite_poll *poll = context;
    return hl_surroundings_block(poll->world, poll->from, at);
}

hl_point hl_surroundings_normal(const surroundings *world, hl_point at, hl_point step) {
    const face_probe probe = {is_blocked_near, &(sprite_poll){.world = world, .from = at}};
    return hl_face_normal_across(probe, at, step);
}
