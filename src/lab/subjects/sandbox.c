#include "lab/subjects/sandbox.h"

#include "base/box.h"
#include "base/error.h"

enum { ONE = 256, STEP_MILLISECONDS = 10, GRAVITY = 9, FASTEST = 6 * ONE, WALKING = 90 };
enum { BALL_RADIUS = 3, BOUNCE_PERCENT = 88, BLAST_SPEED = 3 * ONE, MOST_PARTS = 2 * MOST_ISLANDS };
enum { SOLID_LAYER = 1, ONE_WAY_LAYER = 2 };
enum {
    PLANK_LENGTH = 40,
    LIFT_X = 218,
    LIFT_TOP = 128,
    LIFT_TRAVEL = 122,
    STEPS_A_PIXEL = 3,
    LIFT_WAIT = 20
};

static const hl_box WORLD = {0, 0, SANDBOX_WIDTH, SANDBOX_HEIGHT};

/* ---- The ground ----------------------------------------------------------------------------- */

static bool note_edit(sandbox *self, bool edited) {
    self->is_unsettled = true;
    return (edited && hl_terrain_crop_into(self->whole, self->terrain, WORLD)) ||
           error_from_library();
}

bool sandbox_stroke(sandbox *self, hl_point from, hl_point to, int thickness, bool solid) {
    return note_edit(self, hl_mask_from_line_into(self->stroke, from, to, thickness) &&
                               (solid ? hl_terrain_draw : hl_terrain_erase)(
                                   self->terrain, self->stroke, (hl_point){0, 0}));
}

bool sandbox_blast(sandbox *self, hl_point at, int radius) {
    for (dweller *each = self->dwellers; each < self->dwellers + self->dweller_count; each++) {
        hl_point away = point_subtract(each->body.at, at);
        int distance = int_max(int_sqrt(away.x * away.x + away.y * away.y), 1);
        if (distance < 2 * radius) {
            each->velocity =
                (hl_point){away.x * BLAST_SPEED / distance, away.y * BLAST_SPEED / distance - ONE};
        }
    }
    return sandbox_stroke(self, at, at, 2 * radius + 1, false);
}

static bool set_loose(sandbox *self, const hl_part *part) {
    hl_box area = hl_box_grown(part->bounds, 1);
    island loose = {hl_mask_part_at(self->whole, part->first, HL_CONNECT_4, area),
                    .at = {area.x, area.y}};
    if (!loose.mask || !hl_terrain_erase(self->terrain, loose.mask, loose.at)) {
        hl_mask_destroy(loose.mask);
        return false;
    }
    self->islands[self->island_count++] = loose;
    return true;
}

/* Whatever does not reach the bottom falls. Those without a slot wait for the next landing. */
static bool find_islands(sandbox *self) {
    hl_part parts[MOST_PARTS];
    int count = int_min(hl_mask_parts(self->whole, HL_CONNECT_4, parts, MOST_PARTS), MOST_PARTS);
    bool done = count >= 0;
    for (int i = 0; done && i < count && self->island_count < MOST_ISLANDS; i++) {
        done =
            parts[i].bounds.y + parts[i].bounds.h == SANDBOX_HEIGHT || set_loose(self, &parts[i]);
    }
    done = note_edit(self, done);
    self->is_unsettled = false;
    return done;
}

/* It becomes ground again where it lands. With nothing below it, it falls out of the world. */
static bool drop_islands(sandbox *self) {
    bool done = true;
    for (int i = self->island_count - 1; done && i >= 0; i--) {
        island *each = &self->islands[i];
        each->speed = int_min(each->speed + GRAVITY, FASTEST);
        each->fallen += each->speed;
        each->drop = each->fallen / ONE;
        hl_point to = {each->at.x, each->at.y + each->drop};
        each->fallen %= ONE;
        hl_hit hit;
        bool has_landed = hl_terrain_sweep(each->mask, each->at, to, self->terrain, &hit);
        each->at = has_landed ? hit.free_at : to;
        if (has_landed || each->at.y > SANDBOX_HEIGHT) {
            done = note_edit(self, hl_terrain_draw(self->terrain, each->mask, each->at));
            hl_mask_destroy(each->mask);
            *each = self->islands[--self->island_count];
        }
    }
    return done;
}

/* ---- Platforms ------------------------------------------------------------------------------ */

/* It waits a little at either end. */
static int lift_height(int clock) {
    const int half = LIFT_TRAVEL + 2 * LIFT_WAIT;
    return LIFT_TOP +
           int_clamp(abs(clock / STEPS_A_PIXEL % (2 * half) - half) - LIFT_WAIT, 0, LIFT_TRAVEL);
}

/* An island is a platform while it falls, so it stops the ray, and carries or pushes a dweller. */
static bool place_platforms(sandbox *self, int lift_drop) {
    hl_point moves[PLATFORM_COUNT + MOST_ISLANDS] = {[PLATFORM_LIFT] = {0, lift_drop}};
    for (int i = 0; i < self->island_count; i++) {
        const island *each = &self->islands[i];
        self->platforms[PLATFORM_COUNT + i] = (hl_sprite){each->mask, each->at, SOLID_LAYER, 0};
        moves[PLATFORM_COUNT + i].y = each->drop;
    }
    return hl_scene_place_moving(self->scene, self->platforms, moves,
                                 PLATFORM_COUNT + self->island_count) ||
           error_from_library();
}

static bool move_platforms(sandbox *self) {
    hl_point *lift = &self->platforms[PLATFORM_LIFT].at;
    self->lift_clock = (self->lift_clock + 1) % (2 * STEPS_A_PIXEL * (LIFT_TRAVEL + 2 * LIFT_WAIT));
    const int drop = lift_height(self->lift_clock) - lift->y;
    lift->y += drop;
    return place_platforms(self, drop);
}

/* ---- Dwellers ------------------------------------------------------------------------------- */

/* Each gives false if it is crushed. */
static bool walk(sandbox *world, dweller *self) {
    const hl_body *body = &self->body;
    const hl_fixed unit = HL_FIXED_ONE / ONE;
    /* A rider stands still while the lift moves, to be taken all the way. */
    const bool rides = body->floor && body->platform == PLATFORM_LIFT &&
                       lift_height(world->lift_clock) > LIFT_TOP &&
                       abs(body->at.x - LIFT_X - PLANK_LENGTH / 2) < 9;
    if (!hl_move(&self->body, rides ? 0 : self->velocity.x * unit, self->velocity.y * unit,
                 world->terrain, world->scene)) {
        return false;
    }
    self->velocity.x *= body->wall ? -1 : 1;
    if (body->floor && self->velocity.y >= 0) {
        self->velocity = (hl_point){self->velocity.x < 0 ? -WALKING : WALKING, 0};
    }
    self->velocity.y = body->ceiling ? 0 : self->velocity.y;
    return true;
}

bool sandbox_sweep(const sandbox *self, const hl_mask *ball, hl_point from, hl_point to,
                   hl_hit *hit) {
    const bool hits_ground = ball ? hl_terrain_sweep(ball, from, to, self->terrain, hit)
                                  : hl_terrain_ray(from, to, self->terrain, hit);
    hl_hit on_plank;
    const int platform =
        hl_scene_sweep(self->scene, ball, from, to, ball ? SOLID_LAYER : HL_ALL_LAYERS, &on_plank);
    if (platform >= 0 &&
        (!hits_ground || hl_hit_fraction(&on_plank, from, to) < hl_hit_fraction(hit, from, to))) {
        *hit = on_plank;
        hit->normal =
            hl_face_normal(ball, hit, self->platforms[platform].mask, self->platforms[platform].at);
    } else if (hits_ground) {
        hit->normal = hl_terrain_face_normal(ball, hit, self->terrain);
    }
    return platform >= 0 || hits_ground;
}

static bool bounce(sandbox *world, dweller *self) {
    hl_body *ball = &self->body;
    if (!hl_move(ball, 0, 0, world->terrain, world->scene)) {
        return false;
    }
    const hl_point way = point_add(self->fraction, self->velocity);
    self->fraction = (hl_point){int_wrap(way.x, ONE), int_wrap(way.y, ONE)};
    const hl_point to = {ball->at.x + (way.x - self->fraction.x) / ONE,
                         ball->at.y + (way.y - self->fraction.y) / ONE};
    hl_hit hit;
    if (!sandbox_sweep(world, ball->mask, ball->at, to, &hit)) {
        ball->at = to;
        return true;
    }
    ball->at = hit.free_at;
    self->fraction = (hl_point){ONE / 2, ONE / 2};
    hl_point after = hl_bounce(&hit, self->velocity);
    self->velocity = (hl_point){after.x * BOUNCE_PERCENT / 100, after.y * BOUNCE_PERCENT / 100};
    return true;
}

static void move_dwellers(sandbox *self) {
    int kept = 0;
    for (int i = 0; i < self->dweller_count; i++) {
        dweller each = self->dwellers[i];
        int right = SANDBOX_WIDTH - hl_mask_size(each.body.mask).x;
        int x = each.body.at.x, speed = abs(each.velocity.x);
        each.velocity.x = x <= 0 ? speed : x >= right ? -speed : each.velocity.x;
        each.velocity.y = int_min(each.velocity.y + GRAVITY, FASTEST);
        if ((each.kind == DWELLER_WALKER ? walk : bounce)(self, &each) &&
            each.body.at.y < SANDBOX_HEIGHT) {
            self->dwellers[kept++] = each;
        }
    }
    self->dweller_count = kept;
}

void sandbox_add(sandbox *self, dweller_kind kind, hl_point middle) {
    if (self->dweller_count == MOST_DWELLERS) {
        SDL_memmove(self->dwellers, self->dwellers + 1, --self->dweller_count * sizeof(dweller));
    }
    hl_point size = hl_mask_size(self->shapes[kind]);
    const hl_body body = {.mask = self->shapes[kind],
                          .at = {middle.x - size.x / 2, middle.y - size.y / 2},
                          .gait = {.step_up = 3, .snap_down = 3},
                          .solid = SOLID_LAYER,
                          .one_way = kind == DWELLER_WALKER ? ONE_WAY_LAYER : 0};
    self->dwellers[self->dweller_count++] =
        (dweller){kind, body, .velocity.x = middle.x < SANDBOX_WIDTH / 2 ? WALKING : -WALKING};
}

int sandbox_count(const sandbox *self, dweller_kind kind) {
    int count = 0;
    for (int i = 0; i < self->dweller_count; i++) {
        count += self->dwellers[i].kind == kind;
    }
    return count;
}

bool sandbox_advance(sandbox *self, int milliseconds, bool holds_ground) {
    bool done =
        holds_ground || !self->is_unsettled || (find_islands(self) && place_platforms(self, 0));
    for (self->unspent_milliseconds += milliseconds;
         self->unspent_milliseconds >= STEP_MILLISECONDS;
         self->unspent_milliseconds -= STEP_MILLISECONDS) {
        done = done && drop_islands(self);
        /* Even after a failure, the scene must let go of an island that has landed. */
        done &= move_platforms(self);
        move_dwellers(self);
    }
    return done;
}

/* ---- Making one ----------------------------------------------------------------------------- */

static hl_mask *walker_shape(void) {
    static const uint8_t ROWS[] = {0x1C, 0x3E, 0x3E, 0x1C, 0x3E, 0x7F,
                                   0x7F, 0x3E, 0x3E, 0x36, 0x36};
    return hl_mask_from_bits(ROWS, 7, sizeof ROWS, 1);
}

static bool lay_ground(sandbox *self) {
    static const struct {
        hl_point from, to;
        int thickness;
    } BUILT[] = {{{120, 290}, {126, 150}, 12}, {{70, 146}, {200, 138}, 18},
                 {{330, 290}, {336, 190}, 10}, {{410, 290}, {404, 180}, 10},
                 {{300, 188}, {440, 174}, 14}, {{372, 176}, {372, 110}, 8},
                 {{362, 96}, {384, 92}, 44}};
    bool done = true;
    for (int x = 0; done && x < SANDBOX_WIDTH; x++) {
        int top = (int)(264 + 20 * SDL_sin(x / 47.0) + 7 * SDL_sin(x / 17.0));
        done = hl_terrain_fill(self->terrain, (hl_box){x, top, 1, SANDBOX_HEIGHT - top}, true);
    }
    for (size_t i = 0; done && i < SDL_arraysize(BUILT); i++) {
        done = sandbox_stroke(self, BUILT[i].from, BUILT[i].to, BUILT[i].thickness, true);
    }
    return done;
}

sandbox *sandbox_create(void) {
    sandbox *self = SDL_calloc(1, sizeof *self);
    if (!self) {
        error_out_of_memory();
        return NULL;
    }
    self->terrain = hl_terrain_create(SANDBOX_WIDTH, SANDBOX_HEIGHT);
    self->whole = hl_mask_create(0, 0);
    self->stroke = hl_mask_create(0, 0);
    self->shapes[DWELLER_WALKER] = walker_shape();
    self->shapes[DWELLER_BALL] = hl_mask_from_circle(BALL_RADIUS);
    self->plank = hl_mask_from_line((hl_point){1, 1}, (hl_point){PLANK_LENGTH - 2, 1}, 3);
    self->scene = hl_scene_create();
    self->platforms[PLATFORM_LIFT] =
        (hl_sprite){self->plank, {LIFT_X, lift_height(0)}, SOLID_LAYER, 0};
    self->platforms[PLATFORM_LEDGE] =
        (hl_sprite){self->plank, {LIFT_X + PLANK_LENGTH + 2, LIFT_TOP + 2}, ONE_WAY_LAYER, 0};
    if (!self->shapes[DWELLER_WALKER] || !self->shapes[DWELLER_BALL] || !self->plank ||
        !self->scene || !lay_ground(self) || !move_platforms(self)) {
        error_from_library();
        sandbox_destroy(self);
        return NULL;
    }
    for (int i = 0; i < 8; i++) {
        sandbox_add(self, i % 3 == 1 ? DWELLER_BALL : DWELLER_WALKER, (hl_point){30 + 59 * i, 40});
    }
    return self;
}

void sandbox_destroy(sandbox *self) {
    if (!self) {
        return;
    }
    for (int i = 0; i < self->island_count; i++) {
        hl_mask_destroy(self->islands[i].mask);
    }
    hl_mask_destroy(self->shapes[DWELLER_WALKER]);
    hl_mask_destroy(self->shapes[DWELLER_BALL]);
    hl_scene_destroy(self->scene);
    hl_mask_destroy(self->plank);
    hl_mask_destroy(self->stroke);
    hl_mask_destroy(self->whole);
    hl_terrain_destroy(self->terrain);
    SDL_free(self);
}
