#include "game/voyage/bodies/body.h"

#include <stdlib.h>
#include <string.h>

const material MATERIAL_STONE = {.code = 1};
const material MATERIAL_IRON = {.code = 2, .surface = SURFACE_IRON, .is_hard = true};
const material MATERIAL_EMBER = {.code = 3, .surface = SURFACE_EMBER, .burns = true};
const material MATERIAL_COMET = {.code = 4, .bursts = true};
const material MATERIAL_ICE = {.code = 5, .cracks = true};
const material MATERIAL_METAL = {.code = 6, .is_hard = true};
const material MATERIAL_STRUT = {.code = 7, .snaps = true};
const material MATERIAL_ROOF = {.code = 8, .settles = true};
const material MATERIAL_SCAB = {.code = 9, .surface = SURFACE_SCAB, .is_hard = true};
const material MATERIAL_FOSSIL = {.code = 10, .is_fossil = true};
const material MATERIAL_BEDROCK = {.code = 11, .surface = SURFACE_SLATE};

/* The layers about a boss's hub all turn by one step, and so fit together at every angle. */
enum { BOUND_STEP = 1 << 22, WIDEST_STEP = 1 << 26 };

/* How far one step of turning moves the rim. */
enum { PATH_RIM_STEP = SUBPIXELS, PIECE_RIM_STEP = SUBPIXELS * 3 / 2 };

static size_t edge_bytes(hl_point cells) {
    return sizeof(edge_cell) * (size_t)cells.x * (size_t)cells.y;
}

static bool allocate(body *self, size_t edges) {
    *self = (body){
        .mask = hl_mask_create(0, 0), .turned = hl_mask_create(0, 0), .edges = malloc(edges)};
    return self->mask && self->turned && self->edges;
}

bool body_reserve(body *self, hl_point size, hl_point cells) {
    return allocate(self, edge_bytes(cells)) && hl_mask_reserve(self->mask, size.x, size.y) &&
           hl_mask_reserve(self->turned, size.x, size.y);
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
    memcpy(self->edges, from->edges, edge_bytes(from->cells));
    return hl_mask_copy_into(self->mask, from->mask) &&
           hl_mask_copy_into(self->turned, from->turned);
}

bool body_snapshot(body *self, const body *from) {
    return allocate(self, edge_bytes(from->cells)) && copy_all(self, from);
}

void body_release(body *self) {
    hl_mask_destroy(self->mask);
    hl_mask_destroy(self->turned);
    free(self->edges);
}

void body_copy(body *self, const body *from) {
    assert(self != from && self->mask != from->mask);
    copy_all(self, from);
}

/* All but its mask. */
static void begin(body *self, body as) {
    as.was = vector_pixel(as.position);
    as.turned_to = as.angle;
    assign(self, as);
    memset(self->edges, 0, edge_bytes(self->cells));
}

void body_begin(body *self, const shape *of, const material *made_of, body_hold hold, pose at) {
    assert(made_of && hold != HOLD_GROUND && hold != HOLD_LOOSE);
    begin(self, (body){.hold = hold,
                       .id = self->id,
                       .shape = of,
                       .material = made_of,
                       .origin = of->origin,
                       .pivot = hold == HOLD_ROOT ? of->root : of->middle,
                       .position = at.position,
                       .angle = at.angle,
                       .cells = edge_cells_for(of->size)});
    hl_mask_copy_into(self->mask, of->mask);
    body_refresh(self);
    self->full_radius = self->radius;
}

void body_begin_ground(body *self, const shape *tile, const material *made_of, hl_point cells) {
    begin(self, (body){.hold = HOLD_GROUND,
                       .id = GROUND_ID,
                       .shape = tile,
                       .material = made_of,
                       .is_tiled = true,
                       .origin = tile->origin,
                       .cells = cells});
    hl_mask_fill(self->mask, hl_mask_bounds(self->mask), false);
    body_refresh(self);
    self->radius = cells.x * EDGE_CELL + cells.y * EDGE_CELL;
}

/* Its frame is the terrain's less a whole number of tiles. */
void body_begin_island(body *self, const body *ground, const hl_mask *pixels, hl_point corner) {
    hl_point in_frame = {corner.x % TILE_SIDE, corner.y};
    vector off = vector_from_pixel(point_subtract(corner, ground->pivot));
    begin(self, (body){.hold = HOLD_LOOSE,
                       .id = self->id,
                       .shape = ground->shape,
                       .material = ground->material,
                       .is_tiled = true,
                       .has_split = true,
                       .origin = point_add(ground->origin, point_subtract(corner, in_frame)),
                       .pivot = in_frame,
                       .position = vector_add(ground->position, off),
                       .velocity = ground->velocity,
                       .cells = edge_cells_for((hl_point){TILE_SIDE, TILE_SIDE})});
    hl_mask_copy_into(self->mask, pixels);
    hl_mask_refit(self->mask, (hl_box){-in_frame.x, -in_frame.y, TILE_SIDE, TILE_SIDE});
    self->sampler = ground->sampler;
    body_refresh(self);
}

static uint32_t step_of(const body *self) {
    int rim_step = self->hold == HOLD_LOOSE ? PIECE_RIM_STEP : PATH_RIM_STEP;
    int fitting = rim_step * SPIN_PER_SUBPIXEL / int_max(self->radius, 1);
    bool is_on_hub =
        body_is_of_boss(self) && self->layer->orbit == 0 && self->layer->phase != EVERY_PHASE;
    return (uint32_t)(is_on_hub ? BOUND_STEP : int_min(fitting, WIDEST_STEP));
}

static void place(body *self) {
    self->bounds = hl_box_moved(hl_mask_bounds(self->turned), body_at(self));
}

hl_transform body_transform(const body *self) {
    return (hl_transform){.pivot_x = self->pivot.x * HL_FIXED_ONE,
                          .pivot_y = self->pivot.y * HL_FIXED_ONE,
                          .scale_x = HL_FIXED_ONE,
                          .scale_y = HL_FIXED_ONE,
                          .angle = (hl_angle)(self->turned_to >> 16)};
}

static void turn(body *self) {
    hl_transform how = body_transform(self);
    hl_sampler_from_transform(&how, &self->sampler);
    hl_mask_transform_into(self->turned, self->mask, &how);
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

/* It uses up `turned`. */
static hl_box find_ungrown(body *self) {
    hl_mask_copy_into(self->turned, self->shape->mask);
    hl_mask_erase(self->turned, ORIGIN, self->mask, ORIGIN);
    return hl_mask_bounds(self->turned);
}

void body_refresh(body *self) {
    if (self->hold == HOLD_LOOSE) {
        pivot_on_center(self);
    }
    self->mass = (int)hl_mask_count(self->mask);
    self->radius = radius_about(self->mask, self->pivot);
    self->step = step_of(self);
    self->ungrown = body_is_alive(self) ? find_ungrown(self) : (hl_box){0};
    turn(self);
    place(self);
}

/* Out of sight only a boss turns. */
static bool is_due_to_turn(const body *self) {
    uint32_t ahead = self->angle - self->turned_to;
    return ahead >= self->step && 0 - ahead >= self->step &&
           (body_is_of_boss(self) ||
            boxes_meet(box_about(body_center(self), self->radius + 1), VOYAGE_FIELD));
}

void body_move(body *self) {
    assert(self->hold != HOLD_GROUND);
    self->was = body_center(self);
    self->position = vector_add(self->position, self->velocity);
    self->angle += (uint32_t)self->spin;
    self->fresh_ticks -= self->fresh_ticks > 0;
    self->clock++;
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

hl_point body_mass_center(const body *self) {
    hl_point middle = self->pivot;
    hl_mask_centroid(self->turned, &middle);
    return point_add(middle, body_at(self));
}

vector body_velocity_at(const body *self, hl_point pixel) {
    hl_point arm = point_subtract(pixel, body_center(self));
    vector across = vector_scaled((vector){-arm.y, arm.x}, self->spin, SPIN_PER_SUBPIXEL);
    return vector_add(self->velocity, across);
}
