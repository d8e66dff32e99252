#include "lab/swarm.h"

#include "base/error.h"

#include <string.h>

/* Each is scaled so that its longer side has this many pixels. */
static const struct {
    const char *name;
    int length;
} KINDS[SWARM_KINDS] = {{"pebble_0", 9}, {"ship", 17},  {"claw_0", 22},
                        {"stone_0", 12}, {"bar_0", 20}, {"pebble_0", 6}};

static bool make_stamps(swarm *self, int kind, const artwork *art) {
    SDL_Surface *image = art->pixels;
    hl_mask *upright = hl_mask_from_surface(image, &art->solid);
    hl_transform transform = hl_transform_about_center(image->w, image->h, 0);
    transform.scale_x = transform.scale_y =
        SDL_max(KINDS[kind].length * HL_FIXED_ONE / SDL_max(image->w, image->h), HL_MIN_SCALE);
    self->pivots[kind] = (hl_point){image->w / 2, image->h / 2};
    bool made = true;
    for (int turn = 0; made && turn < SWARM_ANGLES; turn++) {
        transform.angle = (hl_angle)(turn * 65536 / SWARM_ANGLES);
        swarm_stamp *stamp = &self->stamps[kind][turn];
        stamp->mask = hl_mask_transform(upright, &transform);
        stamp->picture = hl_surface_transform(image, &art->solid, &transform, NULL);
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

static double milliseconds_since(uint64_t start) {
    return (double)(SDL_GetPerformanceCounter() - start) * 1000 /
           (double)SDL_GetPerformanceFrequency();
}

/* hl_scene_pairs() would do both phases in one call. They are apart here so as to be timed. */
static bool find_touching(swarm *self, swarm_cost *cost) {
    const hl_pair *box_pairs;
    self->touching_count = 0;
    uint64_t start = SDL_GetPerformanceCounter();
    if (!hl_scene_place(self->scene, self->placed, self->count) ||
        !hl_scene_box_pairs(self->scene, &box_pairs, &self->box_pair_count)) {
        return error_from_library();
    }
    cost->broad_phase = milliseconds_since(start);
    if (!make_room_for_touching(self)) {
        return false;
    }
    start = SDL_GetPerformanceCounter();
    for (size_t i = 0; i < self->box_pair_count; i++) {
        const hl_sprite *a = &self->placed[box_pairs[i].a], *b = &self->placed[box_pairs[i].b];
        if (hl_overlaps(a->mask, a->at, b->mask, b->at)) {
            self->touching[self->touching_count++] = box_pairs[i];
        }
    }
    cost->pixel_tests = milliseconds_since(start);
    return true;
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
    swarm_cost cost;
    if (!find_touching(self, &cost)) {
        return false;
    }
    for (size_t i = 0; i < self->touching_count; i++) {
        bounce(&self->bodies[self->touching[i].a], &self->bodies[self->touching[i].b]);
    }
    memmove(self->costs + 1, self->costs, sizeof self->costs - sizeof cost);
    self->costs[0] = cost;
    self->cost_count = SDL_min(self->cost_count + 1, SWARM_HISTORY);
    return true;
}
