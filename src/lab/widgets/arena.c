#include "lab/widgets/arena.h"

#include "render/draw/theme.h"

const uint32_t ACTOR_INKS[ACTOR_COUNT] = {INK_SKY, INK_GOLD};

enum { SOLID_A = 1, SOLID_B = 2, SOLID_BOTH = 3, SHAPE_A = 4, SHAPE_B = 8, SHAPE_BOTH = 12 };
enum { GRID_ZOOM = 6, HATCH_ZOOM = 3, INK_FLOOR = 0x0A0918, INK_GRID = 0x2A2748 };
enum { INK_IN_SHAPE = 0x15132C, INK_OVERLAP_HATCH = 0x500050 };

/* A row of the view, with one more pixel at each end for finding edges. */
enum { ROW_ROOM = FRAME_WIDTH + 2 };
typedef struct arena_row {
    int world_y;
    uint8_t covered[ROW_ROOM];
} arena_row;

typedef struct painter {
    const view *through;
    const actor *actors;
    arena_look look;
    outline shapes[ACTOR_COUNT];
    int world_x[ROW_ROOM];
} painter;

static void scan_row(const painter *self, arena_row *row, int frame_y) {
    int y = row->world_y = view_world_y(self->through, frame_y);
    SDL_zeroa(row->covered);
    for (int who = 0; who < ACTOR_COUNT; who++) {
        hl_box stretch = outline_row(self->shapes[who], y);
        hl_box solid = actor_trimmed_box(&self->actors[who]);
        solid.w = y >= solid.y && y < solid.y + solid.h ? solid.w : 0;
        for (int i = 0; i < self->through->frame.w + 2; i++) {
            int x = self->world_x[i];
            bool in_shape = x >= stretch.x && x < stretch.x + stretch.w;
            bool is_solid =
                x >= solid.x && x < solid.x + solid.w && actor_is_solid(&self->actors[who], x, y);
            row->covered[i] |= (uint8_t)((is_solid * SOLID_A | in_shape * SHAPE_A) << who);
        }
    }
}

static uint32_t sprite_color(const painter *self, int who, int x, int y) {
    if (self->look == LOOK_SILHOUETTES) {
        return who == ACTOR_A ? 0xCFEAFF : 0xA8842E;
    }
    uint32_t color = actor_color(&self->actors[who], x, y);
    return self->look == LOOK_DIM_ART ? color_mix(INK_FLOOR, color, 190) : color;
}

uint32_t arena_hatched_overlap(hl_point at) {
    return (at.x + at.y) % 3 == 0 ? INK_OVERLAP_HATCH : INK_OVERLAP;
}

/* Darker where it crosses something light. */
static uint32_t edge_color(int who, uint32_t under) {
    bool is_light = (under >> 8 & 0xFF) > 0xC8;
    return color_mix(ACTOR_INKS[who], INK_NIGHT, is_light ? 110 : 0);
}

/* `rows` are the one above, this one and the one below; `at` is the pixel's place in the frame. */
static uint32_t pixel_color(const painter *self, arena_row *const rows[3], int i, hl_point at) {
    const uint8_t *covered = &rows[1]->covered[i];
    int solid = *covered & SOLID_BOTH;
    if (solid == SOLID_BOTH) {
        return self->through->zoom >= HATCH_ZOOM ? arena_hatched_overlap(at) : INK_OVERLAP;
    }
    uint32_t color = *covered & SHAPE_BOTH ? INK_IN_SHAPE : INK_FLOOR;
    if (solid) {
        color = sprite_color(self, solid == SOLID_B, self->world_x[i], rows[1]->world_y);
    }
    int edges = *covered & ~(covered[-1] & covered[1] & rows[0]->covered[i] & rows[2]->covered[i]);
    if (edges & SHAPE_A) {
        return edge_color(ACTOR_A, color);
    }
    if (edges & SHAPE_B && (at.x / 3 + at.y / 3) % 3 != 0) {
        return edge_color(ACTOR_B, color);
    }
    if ((*covered & SHAPE_BOTH) == SHAPE_BOTH && (at.x - at.y) % 4 == 0) {
        return color_mix(color, INK_WHITE, solid ? 40 : 90);
    }
    bool starts_pixel =
        self->world_x[i] != self->world_x[i - 1] || rows[1]->world_y != rows[0]->world_y;
    return self->through->zoom >= GRID_ZOOM && starts_pixel ? color_mix(color, INK_GRID, 80)
                                                            : color;
}

void arena_draw(canvas *target, const view *through, const bench *sprites, method shown,
                arena_look look) {
    hl_box frame = through->frame;
    painter self = {.through = through, .actors = sprites->actors, .look = look};
    for (int who = 0; who < ACTOR_COUNT; who++) {
        self.shapes[who] = method_outline(shown, &sprites->actors[who]);
    }
    for (int i = 0; i < frame.w + 2; i++) {
        self.world_x[i] = view_world_x(through, frame.x - 1 + i);
    }
    arena_row ring[3];
    scan_row(&self, &ring[0], frame.y - 1);
    scan_row(&self, &ring[1], frame.y);
    for (int line = 0; line < frame.h; line++) {
        arena_row *rows[] = {&ring[line % 3], &ring[(line + 1) % 3], &ring[(line + 2) % 3]};
        scan_row(&self, rows[2], frame.y + line + 1);
        for (int column = 0; column < frame.w; column++) {
            hl_point at = {frame.x + column, frame.y + line};
            canvas_plot(target, at.x, at.y, pixel_color(&self, rows, column + 1, at));
        }
    }
}

/* `direction` is in 16.16 fixed point, and of length 1. */
static hl_point along(hl_point from, hl_point direction, int forward, int sideways) {
    double x = (double)(direction.x * forward - direction.y * sideways) / HL_FIXED_ONE;
    double y = (double)(direction.y * forward + direction.x * sideways) / HL_FIXED_ONE;
    return hl_point_from_floats(from.x + x + 0.5, from.y + y + 0.5);
}

static void draw_arrow(canvas *target, hl_point from, hl_point direction, int length,
                       uint32_t color) {
    hl_point tip = along(from, direction, length, 0);
    canvas_line(target, from, tip, color, 0);
    canvas_line(target, tip, along(tip, direction, -4, 3), color, 0);
    canvas_line(target, tip, along(tip, direction, -4, -3), color, 0);
}

/* Zoomed in, a line's end may lie millions of pixels away. This slides it along the line until it
 * is no further out than it must be. */
static hl_point within_sight(hl_point end, hl_point other_end, hl_point middle) {
    double dx = other_end.x - end.x, dy = other_end.y - end.y;
    double length = SDL_max(SDL_sqrt(dx * dx + dy * dy), 1);
    double unseen = ((middle.x - end.x) * dx + (middle.y - end.y) * dy) / length - FRAME_WIDTH;
    double share = SDL_clamp(unseen / length, 0, 1);
    return hl_point_from_floats(end.x + dx * share + 0.5, end.y + dy * share + 0.5);
}

void arena_draw_line(canvas *target, const view *through, hl_point from, hl_point to,
                     uint32_t color, int dash) {
    hl_point middle = box_center(through->frame);
    from = view_to_frame(through, from);
    to = view_to_frame(through, to);
    canvas_line(target, within_sight(from, to, middle), within_sight(to, from, middle), color,
                dash);
}

static void draw_gap(canvas *target, const view *through, hl_gap gap) {
    hl_point ends[] = {gap.on_a, gap.on_b};
    for (int i = 0; i < 2 && through->zoom >= HATCH_ZOOM; i++) {
        hl_box pixel = view_box_to_frame(through, (hl_box){ends[i].x, ends[i].y, 1, 1});
        canvas_outline(target, pixel, INK_MINT, 0);
    }
    arena_draw_line(target, through, gap.on_a, gap.on_b, INK_MINT, 0);
}

void arena_draw_measures(canvas *target, const view *through, const bench *sprites) {
    canvas inside = canvas_clipped(target, through->frame);
    hl_point normal = sprites->contact.normal;
    if (sprites->apart) {
        draw_gap(&inside, through, sprites->gap);
    } else if (sprites->touching && (normal.x != 0 || normal.y != 0)) {
        enum { CLEARANCE = 5, LENGTH = 24 };
        hl_point from = along(view_to_frame(through, sprites->contact.pixel), normal, CLEARANCE, 0);
        for (int i = 0; i < 9; i++) {
            hl_point beside = {from.x + i % 3 - 1, from.y + i / 3 - 1};
            draw_arrow(&inside, beside, normal, LENGTH, INK_NIGHT);
        }
        draw_arrow(&inside, from, normal, LENGTH, INK_MINT);
    }
}
