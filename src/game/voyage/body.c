#include "game/voyage/body.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* The parts of a boss all turn by one step, and so fit together at every angle. */
enum { BOUND_STEP = 1 << 22, WIDEST_STEP = 1 << 26 };

/* How far one step of turning moves the rim. */
enum { PATH_RIM_STEP = SUBPIXELS, PIECE_RIM_STEP = SUBPIXELS * 3 / 2 };

hl_point edge_cells_of(const shape *of) {
    return (hl_point){(of->size.x - 1) / EDGE_CELL + 1, (of->size.y - 1) / EDGE_CELL + 1};
}

static size_t edge_bytes(const shape *of) {
    hl_point cells = edge_cells_of(of);
    return sizeof(edge_cell) * (size_t)cells.x * (size_t)cells.y;
}

edge_cell *body_edge(const body *self, hl_point in_frame) {
    assert(in_frame.x >= 0 && in_frame.x < self->shape->size.x);
    assert(in_frame.y >= 0 && in_frame.y < self->shape->size.y);
    int row = in_frame.y / EDGE_CELL;
    return &self->edges[row * edge_cells_of(self->shape).x + in_frame.x / EDGE_CELL];
}

static bool allocate(body *self, size_t edges) {
    *self = (body){
        .mask = hl_mask_create(0, 0), .turned = hl_mask_create(0, 0), .edges = malloc(edges)};
    return self->mask && self->turned && self->edges;
}

bool body_reserve(body *self, const shape_set *shapes) {
    const shape largest = {.size = {BOSS_MAX_SIDE, BOSS_MAX_SIDE}};
    return allocate(self, edge_bytes(&largest)) &&
           hl_mask_reserve(self->mask, shapes->room, shapes->room) &&
           hl_mask_reserve(self->turned, shapes->room, shapes->room);
}

/* Takes all but the storage. */
static void assign(body *self, body from) {
    from.mask = self->mask;
    from.turned = self->turned;
    from.edges = self->edges;
    *self = from;
}

static bool copy_all(body *self, const body *from) {
    assign(self, *from);
    memcpy(self->edges, from->edges, edge_bytes(from->shape));
    return hl_mask_copy_into(self->mask, from->mask) &&
           hl_mask_copy_into(self->turned, from->turned);
}

bool body_snapshot(body *self, const body *from) {
    return allocate(self, edge_bytes(from->shape)) && copy_all(self, from);
}

void body_release(body *self) {
    hl_mask_destroy(self->mask);
    hl_mask_destroy(self->turned);
    free(self->edges);
}

void body_copy(body *self, const body *from) {
    copy_all(self, from);
}

void body_begin(body *self, const shape *of, const material *made_of, vector position,
                uint32_t angle) {
    assign(self, (body){.id = self->id,
                        .shape = of,
                        .material = made_of,
                        .pivot = of->middle,
                        .position = position,
                        .was = vector_pixel(position),
                        .angle = angle,
                        .turned_to = angle});
    hl_mask_copy_into(self->mask, of->mask);
    memset(self->edges, 0, edge_bytes(of));
    body_refresh(self);
}

static uint32_t step_of(const body *self) {
    int rim_step = self->hold == HOLD_LOOSE ? PIECE_RIM_STEP : PATH_RIM_STEP;
    int fitting = rim_step * SPIN_PER_SUBPIXEL / int_max(self->radius, 1);
    return (uint32_t)(body_is_bound(self) ? BOUND_STEP : int_min(fitting, WIDEST_STEP));
}

static void place(body *self) {
    self->bounds = hl_box_moved(hl_mask_bounds(self->turned), body_at(self));
}

static void turn(body *self) {
    hl_transform pose = {.pivot_x = self->pivot.x * HL_FIXED_ONE,
                         .pivot_y = self->pivot.y * HL_FIXED_ONE,
                         .scale_x = HL_FIXED_ONE,
                         .scale_y = HL_FIXED_ONE,
                         .angle = (hl_angle)(self->turned_to >> 16)};
    hl_sampler_from_transform(&pose, &self->sampler);
    hl_mask_transform_into(self->turned, self->mask, &pose);
}

/* From an offset in its own frame to one on screen. */
static vector turned_offset(const body *self, vector offset) {
    int64_t cosine = self->sampler.u_per_x / HL_FIXED_ONE;
    int64_t sine = self->sampler.u_per_y / HL_FIXED_ONE;
    return (vector){(int32_t)((cosine * offset.x - sine * offset.y) / HL_FIXED_ONE),
                    (int32_t)((sine * offset.x + cosine * offset.y) / HL_FIXED_ONE)};
}

/* The new pivot goes on as that point of the body was going. */
static void pivot_on_center(body *self) {
    hl_point center = self->pivot;
    hl_mask_centroid(self->mask, &center);
    hl_point by =
        vector_rounded(turned_offset(self, vector_from_pixel(point_subtract(center, self->pivot))));
    self->velocity = body_velocity_at(self, point_add(body_center(self), by));
    self->position = vector_add(self->position, vector_from_pixel(by));
    self->was = point_add(self->was, by);
    self->pivot = center;
    self->inertia = hl_mask_inertia(self->mask) + 1;
}

void body_refresh(body *self) {
    if (self->hold == HOLD_LOOSE) {
        pivot_on_center(self);
    }
    self->mass = (int)hl_mask_count(self->mask);
    self->radius = radius_about(self->mask, self->pivot);
    self->step = step_of(self);
    turn(self);
    place(self);
}

/* Out of sight only a boss turns. */
static bool is_due_to_turn(const body *self) {
    uint32_t ahead = self->angle - self->turned_to;
    return ahead >= self->step && 0 - ahead >= self->step &&
           (body_is_bound(self) ||
            boxes_meet(box_about(body_center(self), self->radius + 1), VOYAGE_FIELD));
}

void body_move(body *self) {
    self->was = body_center(self);
    self->position = vector_add(self->position, self->velocity);
    self->angle += (uint32_t)self->spin;
    self->fresh_ticks -= self->fresh_ticks > 0;
    if (is_due_to_turn(self)) {
        self->turned_to = self->angle;
        turn(self);
        place(self);
    } else {
        self->bounds = hl_box_moved(self->bounds, point_subtract(body_center(self), self->was));
    }
}

void body_shift(body *self, hl_point by) {
    self->position = vector_add(self->position, vector_from_pixel(by));
    place(self);
}

hl_point body_from_screen(const body *self, hl_point pixel) {
    hl_point in_turned = point_subtract(pixel, body_at(self));
    return hl_sample(&self->sampler, in_turned.x, in_turned.y);
}

hl_point body_to_screen(const body *self, hl_point in_frame) {
    vector half = {SUBPIXELS / 2, SUBPIXELS / 2};
    vector offset = vector_add(vector_from_pixel(point_subtract(in_frame, self->pivot)), half);
    return point_add(body_center(self), vector_pixel(turned_offset(self, offset)));
}

vector body_velocity_at(const body *self, hl_point pixel) {
    hl_point arm = point_subtract(pixel, body_center(self));
    vector across = vector_scaled((vector){-arm.y, arm.x}, self->spin, SPIN_PER_SUBPIXEL);
    return vector_add(self->velocity, across);
}
