#include "lab/subjects/sandbox.h"

#include "base/box.h"
#include "base/error.h"

enum { ONE = 256, STEP_MILLISECONDS = 10, GRAVITY = 9, FASTEST = 6 * ONE, WALKING = 90 };
enum { BALL_RADIUS = 3, BOUNCE_PERCENT = 88, BLAST_SPEED = 3 * ONE, MOST_PARTS = 2 * MOST_ISLANDS };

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
        hl_point away = point_subtract(dweller_at(each), at);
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
    island loose = {
        hl_mask_part_at(self->whole, part->first, HL_CONNECT_4, area), {area.x, area.y}, 0, 0};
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
        hl_point to = {each->at.x, each->at.y + each->fallen / ONE};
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

/* ---- Dwellers ------------------------------------------------------------------------------- */

static hl_point pixel_of(hl_point position) {
    return (hl_point){(position.x - int_wrap(position.x, ONE)) / ONE,
                      (position.y - int_wrap(position.y, ONE)) / ONE};
}

hl_point dweller_at(const dweller *self) {
    return pixel_of(self->position);
}

/* Along an axis on which it got where it was going, it keeps its fraction of a pixel. */
static void arrive(dweller *self, hl_point at) {
    hl_point wanted = point_add(self->position, self->velocity), pixel = pixel_of(wanted);
    self->position = (hl_point){at.x == pixel.x ? wanted.x : at.x * ONE + ONE / 2,
                                at.y == pixel.y ? wanted.y : at.y * ONE + ONE / 2};
}

/* Each gives false if it is buried. */
static bool walk(sandbox *world, dweller *self) {
    const hl_gait gait = {.step_up = 3, .snap_down = 3};
    hl_footing footing;
    if (!hl_terrain_slide(world->shapes[self->kind], dweller_at(self),
                          pixel_of(point_add(self->position, self->velocity)), gait, world->terrain,
                          &footing)) {
        return false;
    }
    arrive(self, footing.at);
    self->velocity.x *= footing.wall ? -1 : 1;
    if (footing.floor && self->velocity.y >= 0) {
        self->velocity = (hl_point){self->velocity.x < 0 ? -WALKING : WALKING, 0};
    }
    self->velocity.y = footing.ceiling ? 0 : self->velocity.y;
    return true;
}

static bool bounce(sandbox *world, dweller *self) {
    const hl_mask *shape = world->shapes[self->kind];
    hl_point to = pixel_of(point_add(self->position, self->velocity));
    hl_hit hit;
    if (!hl_terrain_sweep(shape, dweller_at(self), to, world->terrain, &hit)) {
        arrive(self, to);
        return true;
    }
    arrive(self, hit.free_at);
    hit.normal = hl_terrain_face_normal(shape, &hit, world->terrain);
    hl_point after = hl_bounce(&hit, self->velocity);
    self->velocity = (hl_point){after.x * BOUNCE_PERCENT / 100, after.y * BOUNCE_PERCENT / 100};
    return !hit.started_overlapping;
}

static void move_dwellers(sandbox *self) {
    int kept = 0;
    for (int i = 0; i < self->dweller_count; i++) {
        dweller each = self->dwellers[i];
        int right = SANDBOX_WIDTH - hl_mask_size(self->shapes[each.kind]).x;
        int x = dweller_at(&each).x, speed = abs(each.velocity.x);
        each.velocity.x = x <= 0 ? speed : x >= right ? -speed : each.velocity.x;
        each.velocity.y = int_min(each.velocity.y + GRAVITY, FASTEST);
        if ((each.kind == DWELLER_WALKER ? walk : bounce)(self, &each) &&
            dweller_at(&each).y < SANDBOX_HEIGHT) {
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
    self->dwellers[self->dweller_count++] =
        (dweller){kind,
                  {(middle.x - size.x / 2) * ONE, (middle.y - size.y / 2) * ONE},
                  {middle.x < SANDBOX_WIDTH / 2 ? WALKING : -WALKING, 0}};
}

int sandbox_count(const sandbox *self, dweller_kind kind) {
    int count = 0;
    for (int i = 0; i < self->dweller_count; i++) {
        count += self->dwellers[i].kind == kind;
    }
    return count;
}

bool sandbox_advance(sandbox *self, int milliseconds, bool holds_ground) {
    bool done = holds_ground || !self->is_unsettled || find_islands(self);
    for (self->unspent_milliseconds += milliseconds;
         self->unspent_milliseconds >= STEP_MILLISECONDS;
         self->unspent_milliseconds -= STEP_MILLISECONDS) {
        done = done && drop_islands(self);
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
    if (!self->shapes[DWELLER_WALKER] || !self->shapes[DWELLER_BALL] || !lay_ground(self)) {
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
    hl_mask_destroy(self->stroke);
    hl_mask_destroy(self->whole);
    hl_terrain_destroy(self->terrain);
    SDL_free(self);
}
