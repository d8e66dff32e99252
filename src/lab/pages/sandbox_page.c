/* The Sandbox page: what the pointer does to its world, and how that is drawn. */
#include "lab/widgets/sidebar.h"

typedef enum hand { HAND_BLAST, HAND_PAINT, HAND_DIG, HAND_WALKER, HAND_BALL, HAND_RAY } hand;

enum {
    STROKE = 13,
    BLAST_RADIUS = 22,
    RAY_LENGTH = 600,
    FIGURES_TOP = PAGE_BOTTOM - 92,
    LINE = 14
};
enum { GRASS_DEPTH = 3, INK_GRASS = 0x3FA878, INK_SOIL = 0x6A5040, INK_LOOSE = 0xC49A7C };

static const hl_box FIELD = {0, PAGE_TOP, SANDBOX_WIDTH, SANDBOX_HEIGHT};
static const hl_point CORNER = {0, PAGE_TOP};

static hl_point pointed(const lab *self) {
    return point_subtract(self->input.pointer, CORNER);
}

/* ---- Tools ---------------------------------------------------------------------------------- */

static bool start(lab *self) {
    if (!self->sandbox) {
        self->sandbox = sandbox_create();
        self->ray_from = (hl_point){190, 30};
        self->ray_toward = (hl_point){372, 90};
    }
    return self->sandbox != NULL;
}

static void start_again(lab *self, int steps) {
    (void)steps;
    sandbox *fresh = sandbox_create();
    if (lab_check(self, fresh != NULL)) {
        sandbox_destroy(self->sandbox);
        self->sandbox = fresh;
    }
}

#define HAND_TOOL(which, name)                      \
    static void take_##name(lab *self, int steps) { \
        (void)steps;                                \
        self->hand = which;                         \
    }                                               \
    static bool holds_##name(const lab *self) {     \
        return self->hand == (which);               \
    }

HAND_TOOL(HAND_BLAST, blast)
HAND_TOOL(HAND_PAINT, paint)
HAND_TOOL(HAND_DIG, dig)
HAND_TOOL(HAND_WALKER, walker)
HAND_TOOL(HAND_BALL, ball)
HAND_TOOL(HAND_RAY, ray)

static const tool TOOLS[] = {
    {WHOLE_ROW(0), "Blast", "B", .more = SDLK_b, .act = take_blast, .is_on = holds_blast,
     .hint =
         "Click to erase a disc with hl_terrain_erase(). Take out a pillar, and see what falls."},
    {WHOLE_ROW(1), "Paint", "P", .more = SDLK_p, .act = take_paint, .is_on = holds_paint,
     .hint = "Drag to add ground: hl_mask_from_line() makes the stroke, and hl_terrain_draw() adds "
             "it."},
    {WHOLE_ROW(2), "Dig", "D", .more = SDLK_d, .act = take_dig, .is_on = holds_dig,
     .hint = "Drag to tunnel, or to saw something off: hl_terrain_erase() takes the stroke away."},
    {WHOLE_ROW(3), "Walker", "W", .more = SDLK_w, .act = take_walker, .is_on = holds_walker,
     .hint = "Click to add one. hl_move() walks it up steps, on the white lift and over the green "
             "ledge."},
    {WHOLE_ROW(4), "Ball", "A", .more = SDLK_a, .act = take_ball, .is_on = holds_ball,
     .hint = "Click to add one. hl_terrain_sweep() finds what it meets, and hl_bounce() its way "
             "from there."},
    {WHOLE_ROW(5), "Ray", "R", .more = SDLK_r, .act = take_ray, .is_on = holds_ray,
     .hint = "Drag from its start to aim it. hl_terrain_ray() stops at the first solid pixel."},
    {WHOLE_ROW(6), "Start again", "N", .more = SDLK_n, .act = start_again,
     .hint = "Puts the world back as it was."},
    {.name = NULL},
};

/* ---- The pointer ---------------------------------------------------------------------------- */

static void drag(lab *self, hl_point from) {
    if (self->hand == HAND_RAY) {
        self->ray_toward = pointed(self);
    } else if (self->hand == HAND_PAINT || self->hand == HAND_DIG) {
        lab_check(self, sandbox_stroke(self->sandbox, point_subtract(from, CORNER), pointed(self),
                                       STROKE, self->hand == HAND_PAINT));
    }
}

static void press(lab *self, pointer_button button) {
    if (!box_holds(FIELD, self->input.pointer)) {
        return;
    }
    if (button == POINTER_SECONDARY || self->hand == HAND_BLAST) {
        lab_check(self, sandbox_blast(self->sandbox, pointed(self), BLAST_RADIUS));
    } else if (self->hand == HAND_WALKER || self->hand == HAND_BALL) {
        sandbox_add(self->sandbox, self->hand == HAND_BALL ? DWELLER_BALL : DWELLER_WALKER,
                    pointed(self));
    } else {
        self->ray_from = self->hand == HAND_RAY ? pointed(self) : self->ray_from;
        self->input.grip = GRIP_OWN;
        drag(self, self->input.pointer);
    }
}

static void nudge(lab *self, hl_point by) {
    self->ray_toward = (hl_point){int_clamp(self->ray_toward.x + 4 * by.x, 0, FIELD.w - 1),
                                  int_clamp(self->ray_toward.y + 4 * by.y, 0, FIELD.h - 1)};
}

/* ---- Drawing -------------------------------------------------------------------------------- */

/* Without a hit, `hit->pixel` is the ray's far end. */
static bool cast_ray(const lab *self, hl_hit *hit) {
    hl_point way = point_subtract(self->ray_toward, self->ray_from);
    int length = int_max(int_sqrt(way.x * way.x + way.y * way.y), 1);
    hit->pixel = point_add(self->ray_from,
                           (hl_point){way.x * RAY_LENGTH / length, way.y * RAY_LENGTH / length});
    return sandbox_sweep(self->sandbox, NULL, self->ray_from, hit->pixel, hit);
}

static void draw_ground(const sandbox *world, canvas *target) {
    uint8_t solid[SANDBOX_WIDTH];
    int depths[SANDBOX_WIDTH] = {0};
    for (int y = 0; y < SANDBOX_HEIGHT; y++) {
        hl_mask_to_bytes(world->whole, (hl_box){0, y, SANDBOX_WIDTH, 1}, solid, SANDBOX_WIDTH);
        for (int x = 0; x < SANDBOX_WIDTH; x++) {
            depths[x] = solid[x] ? depths[x] + 1 : 0;
            uint32_t soil = color_mix(INK_SOIL, INK_NIGHT, (y + x / 24) / 5 % 2 * 26);
            canvas_plot(target, x, CORNER.y + y,
                        !solid[x]                  ? color_mix(0x0A0918, 0x161838, y * 3 / 4)
                        : depths[x] <= GRASS_DEPTH ? INK_GRASS
                                                   : soil);
        }
    }
}

static void draw_world(const lab *self, canvas *target) {
    const sandbox *world = self->sandbox;
    draw_ground(world, target);
    for (const island *each = world->islands; each < world->islands + world->island_count; each++) {
        canvas_mask(target, each->mask, point_add(each->at, CORNER), 1, INK_LOOSE);
    }
    for (int i = 0; i < PLATFORM_COUNT; i++) {
        canvas_mask(target, world->plank, point_add(world->platforms[i].at, CORNER), 1,
                    i == PLATFORM_LIFT ? INK_WHITE : INK_GRASS);
    }
    for (const dweller *each = world->dwellers; each < world->dwellers + world->dweller_count;
         each++) {
        canvas_mask(target, each->body.mask, point_add(each->body.at, CORNER), 1,
                    each->kind == DWELLER_BALL ? INK_GOLD : INK_SKY);
    }
    hl_hit hit;
    bool has_hit = cast_ray(self, &hit);
    hl_point from = point_add(self->ray_from, CORNER), end = point_add(hit.pixel, CORNER);
    canvas_line(target, from, end, INK_FLAME, 0);
    canvas_ring(target, (hl_circle){from, 3}, INK_FLAME, OPAQUE_INK);
    if (has_hit) {
        canvas_line(target, end,
                    (hl_point){end.x + hit.normal.x / 4096, end.y + hit.normal.y / 4096}, INK_WHITE,
                    0);
    }
    if (self->hand <= HAND_DIG && box_holds(FIELD, self->input.pointer)) {
        int radius = self->hand == HAND_BLAST ? BLAST_RADIUS : STROKE / 2;
        canvas_ring(target, (hl_circle){self->input.pointer, radius}, INK_WHITE, 110);
    }
}

static void draw_figures(const lab *self, canvas *target) {
    const sandbox *world = self->sandbox;
    hl_hit hit;
    bool has_hit = cast_ray(self, &hit);
    const struct {
        const char *name;
        label value;
    } lines[] = {{"Solid pixels", label_count(hl_mask_count(world->whole))},
                 {"Islands falling", label_count(world->island_count)},
                 {"Walkers", label_count(sandbox_count(world, DWELLER_WALKER))},
                 {"Balls", label_count(sandbox_count(world, DWELLER_BALL))},
                 {"The ray hits",
                  has_hit ? label_of("%d, %d", hit.pixel.x, hit.pixel.y) : label_of("nothing")},
                 {"Normal", lab_normal_text(has_hit ? hit.normal : (hl_point){0, 0})}};
    canvas_fill(target, (hl_box){ROW_LEFT, FIGURES_TOP - 6, ROW_WIDTH, 1}, INK_BORDER);
    for (int i = 0; i < (int)SDL_arraysize(lines); i++) {
        sidebar_report(self, target, FIGURES_TOP + 3 + i * LINE, lines[i].name,
                       lines[i].value.text);
    }
}

static void draw(const lab *self, canvas *target) {
    canvas field = canvas_clipped(target, FIELD);
    draw_world(self, &field);
    sidebar_draw(target, PAGE_BOTTOM);
    draw_figures(self, target);
}

#define FIGURE(number) \
    { SIDEBAR_LEFT, FIGURES_TOP + (number)*LINE, FRAME_WIDTH - SIDEBAR_LEFT, LINE }

static const gloss GLOSSES[] = {
    {FIGURE(0),
     "The ground is one hl_terrain, with a bit for each pixel. It could be a million a side."},
    {FIGURE(1),
     "Parts that no longer reach the bottom, as hl_mask_parts() finds. They land as ground."},
    {FIGURE(2), "The blue ones. One that is crushed, or falls out of the world, is gone."},
    {FIGURE(3), "The gold ones. Each bounce keeps 88% of the speed."},
    {FIGURE(4), "The first solid pixel on the orange line, from the world's top left corner."},
    {FIGURE(5), "The white line: the way that the ground faces there, as x and y of length 1."},
    {.text = NULL},
};

static const char *hint(const lab *self) {
    return TOOLS[self->hand].hint;
}

static void advance(lab *self, int milliseconds) {
    bool is_painting = self->hand == HAND_PAINT && self->input.grip != GRIP_NONE;
    lab_check(self, sandbox_advance(self->sandbox, milliseconds, is_painting));
}

static bool is_moving(const lab *self) {
    const sandbox *world = self->sandbox;
    return world->dweller_count > 0 || world->island_count > 0 || world->is_unsettled;
}

const page PAGE_SANDBOX = {.tools = TOOLS,
                           .glosses = GLOSSES,
                           .advance = advance,
                           .is_moving = is_moving,
                           .nudge = nudge,
                           .draw = draw,
                           .hint = hint,
                           .open = start,
                           .press = press,
                           .drag = drag};
