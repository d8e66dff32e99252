#include "lab/subjects/swarm.h"

#include "base/error.h"

#include <hairline/collision_sdl.h>
#include <string.h>

/* Where timing takes repeated runs, only one step in so many is timed. */
enum { TIMED_EVERY = 8, AVERAGED_STEPS = 30 };

/* Each is scaled so that its longer side has this many pixels. */
static const struct {
    const char *name;
    int length;
} KINDS[SWARM_KINDS] = {{"pebble_0", 9}, {"ship", 17},  {"claw_0", 22},
                        {"stone_0", 12}, {"bar_0", 20}, {"pebble_0", 6}};

static bool make_stamps(swarm *self, int kind, const artwork *art) {
    SDL_Surface *image = art->pixels;
    const hl_surface_options solid = {.key_mode = art->own_solid.key == KEY_ALPHA ? HL_KEY_NONE
                                                                                  : HL_KEY_COLOR,
                                      .key_rgb = (uint32_t)art->own_solid.key};
    hl_mask *upright = hl_mask_from_surface(image, &solid);
    hl_transform transform = hl_transform_about_center(image->w, image->h, 0);
    transform.scale_x = transform.scale_y =
        SDL_max(KINDS[kind].length * HL_FIXED_ONE / SDL_max(image->w, image->h), HL_MIN_SCALE);
    self->pivots[kind] = (hl_point){image->w / 2, image->h / 2};
    bool made = true;
    for (int turn = 0; made && turn < SWARM_ANGLES; turn++) {
        transform.angle = (hl_angle)(turn * 65536 / SWARM_ANGLES);
        swarm_stamp *stamp = &self->stamps[kind][turn];
        stamp->mask = hl_mask_transform(upright, &transform);
        stamp->picture = hl_surface_transform(image, &solid, &transform, NULL);
        made = stamp->mask && stamp->picture;
    }
    hl_mask_destroy(upright);
    return made;
}

swarm *swarm_create(const gallery *images) {
    swarm *self = SDL_calloc(1, sizeof *self);
    if (!self) {
        SDL_OutOfMemory();
        return NULL;
    }
    self->clock = stopwatch_create();
    self->scene = hl_scene_create();
    bool made = self->scene != NULL;
    for (int kind = 0; made && kind < SWARM_KINDS; kind++) {
        made = make_stamps(self, kind, gallery_built_in(images, KINDS[kind].name));
    }
    if (!made) {
        error_from_library();
        swarm_destroy(self);
        return NULL;
    }
    return self;
}

void swarm_destroy(swarm *self) {
    if (!self) {
        return;
    }
    for (int kind = 0; kind < SWARM_KINDS; kind++) {
        for (int turn = 0; turn < SWARM_ANGLES; turn++) {
            hl_mask_destroy(self->stamps[kind][turn].mask);
            SDL_FreeSurface(self->stamps[kind][turn].picture);
        }
    }
    hl_scene_destroy(self->scene);
    SDL_free(self->touching);
    SDL_free(self);
}

/* From -1 to 1. */
static float random_share(uint64_t *state) {
    *state = *state * 6364136223846793005u + 1442695040888963407u;
    return (float)(*state >> 40) / (1 << 23) - 1;
}

bool swarm_scatter(swarm *self, int count, hl_point size) {
    const float top_speed = 30, top_spin = 16;
    uint64_t random = 1;
    self->count = count;
    self->size = size;
    self->cost_count = 0;
    self->steps = 0;
    for (swarm_body *body = self->bodies; body < self->bodies + count; body++) {
        body->x = (random_share(&random) + 1) / 2 * (float)size.x;
        body->y = (random_share(&random) + 1) / 2 * (float)size.y;
        body->speed_x = random_share(&random) * top_speed;
        body->speed_y = random_share(&random) * top_speed;
        body->angle = (hl_angle)(int)(random_share(&random) * 32768);
        body->spin = (int)(random_share(&random) * top_spin);
    }
    return swarm_step(self, 0);
}

static void fly(float *position, float *speed, int wall, int milliseconds) {
    if ((*position < 0 && *speed < 0) || (*position > (float)wall && *speed > 0)) {
        *speed = -*speed;
    }
    *position += *speed * (float)milliseconds / 1000;
}

static void move_bodies(swarm *self, int milliseconds) {
    for (int i = 0; i < self->count; i++) {
        swarm_body *body = &self->bodies[i];
        fly(&body->x, &body->speed_x, self->size.x, milliseconds);
        fly(&body->y, &body->speed_y, self->size.y, milliseconds);
        body->angle = (hl_angle)(body->angle + body->spin * milliseconds);
        body->stamp = &self->stamps[i % SWARM_KINDS][body->angle * SWARM_ANGLES / 65536];
        body->touching = false;
        hl_point pivot = self->pivots[i % SWARM_KINDS];
        hl_point at = {(int)body->x - pivot.x, (int)body->y - pivot.y};
        self->placed[i] = (hl_sprite){body->stamp->mask, at, HL_ALL_LAYERS, HL_ALL_LAYERS};
    }
}

static bool make_room_for_touching(swarm *self) {
    if (self->touching_room < self->box_pair_count) {
        SDL_free(self->touching);
        self->touching = SDL_calloc(2 * self->box_pair_count, sizeof *self->touching);
        self->touching_room = self->touching ? 2 * self->box_pair_count : 0;
    }
    if (self->touching_room < self->box_pair_count) {
        SDL_OutOfMemory();
        return false;
    }
    return true;
}

static void test_pixels(swarm *self, const hl_pair *box_pairs) {
    self->touching_count = 0;
    for (size_t i = 0; i < self->box_pair_count; i++) {
        const hl_sprite *a = &self->placed[box_pairs[i].a], *b = &self->placed[box_pairs[i].b];
        if (hl_overlaps(a->mask, a->at, b->mask, b->at)) {
            self->touching[self->touching_count++] = box_pairs[i];
        }
    }
}

/* hl_scene_pairs() would do both phases in one call. They are apart here so as to be timed, which
 * they are unless `cost` is NULL. */
static bool find_touching(swarm *self, swarm_cost *cost) {
    stopwatch unused = {.is_useless = true, .tick = 1};
    stopwatch *clock = cost ? &self->clock : &unused;
    const hl_pair *box_pairs;
    self->touching_count = 0;
    stopwatch_start(clock);
    do {
        if (!hl_scene_place(self->scene, self->placed, self->count) ||
            !hl_scene_box_pairs(self->scene, &box_pairs, &self->box_pair_count)) {
            return error_from_library();
        }
    } while (stopwatch_wants_more(clock));
    double broad_phase = stopwatch_read(clock);
    if (!make_room_for_touching(self)) {
        return false;
    }
    stopwatch_start(clock);
    do {
        test_pixels(self, box_pairs);
    } while (stopwatch_wants_more(clock));
    if (cost) {
        *cost = (swarm_cost){broad_phase, stopwatch_read(clock)};
    }
    return true;
}

/* The mean holds still for long enough to be read. */
static void note_cost(swarm *self, swarm_cost cost) {
    memmove(self->costs + 1, self->costs, sizeof self->costs - sizeof cost);
    self->costs[0] = cost;
    self->cost_count = SDL_min(self->cost_count + 1, SWARM_HISTORY);
    if (self->steps++ % AVERAGED_STEPS == 0) {
        int count = SDL_min(self->cost_count, AVERAGED_STEPS);
        self->mean = (swarm_cost){0};
        for (int i = 0; i < count; i++) {
            self->mean.broad_phase += self->costs[i].broad_phase / count;
            self->mean.pixel_tests += self->costs[i].pixel_tests / count;
        }
    }
}

/* Like equal balls: if they are closing in, they swap their speeds along the line between them. */
static void bounce(swarm_body *a, swarm_body *b) {
    a->touching = b->touching = true;
    float dx = b->x - a->x, dy = b->y - a->y;
    float closing = (a->speed_x - b->speed_x) * dx + (a->speed_y - b->speed_y) * dy;
    float squared = dx * dx + dy * dy;
    if (closing > 0 && squared > 1) {
        a->speed_x -= dx * closing / squared;
        a->speed_y -= dy * closing / squared;
        b->speed_x += dx * closing / squared;
        b->speed_y += dy * closing / squared;
    }
}

bool swarm_step(swarm *self, int milliseconds) {
    move_bodies(self, milliseconds);
    swarm_cost cost = self->costs[0];
    bool is_timed = self->clock.runs <= 1 || self->steps % TIMED_EVERY == 0;
    if (!find_touching(self, is_timed ? &cost : NULL)) {
        return false;
    }
    for (size_t i = 0; i < self->touching_count; i++) {
        bounce(&self->bodies[self->touching[i].a], &self->bodies[self->touching[i].b]);
    }
    note_cost(self, cost);
    return true;
}
