/* The Swarm page: the field, a loupe on it, and what each phase of finding the collisions costs. */
#include "lab/state.h"
#include "sprites/image.h"

enum { PANEL_TOP = 290, FIRST_SIZE = 2, LOUPE_SIDE = 120 };
static const hl_box FIELD = {0, PAGE_TOP, FRAME_WIDTH, PANEL_TOP - PAGE_TOP};

/* The world grows with the swarm, so that its crowding stays about the same. */
static const struct {
    int count, shrink;
} SIZES[] = {{100, 1},  {250, 1},  {500, 1},   {1000, 2},
             {2000, 2}, {5000, 3}, {10000, 4}, {SWARM_MAX_COUNT, 6}};

/* ---- Tools ---------------------------------------------------------------------------------- */

static bool scatter(lab *self, int size) {
    self->swarm_size = size;
    int shrink = SIZES[size].shrink;
    return swarm_scatter(self->swarm, SIZES[size].count,
                         (hl_point){FIELD.w * shrink, FIELD.h * shrink});
}

static bool start(lab *self) {
    if (self->swarm) {
        return true;
    }
    self->swarm = swarm_create(&self->images);
    return self->swarm && scatter(self, FIRST_SIZE);
}

static void step_size(lab *self, int steps) {
    int size = SDL_clamp(self->swarm_size + steps, 0, (int)SDL_arraysize(SIZES) - 1);
    lab_check(self, size == self->swarm_size || scatter(self, size));
}

static label size_text(const lab *self) {
    return label_count(self->swarm->count);
}

static void toggle_pause(lab *self, int steps) {
    (void)steps;
    self->swarm_paused = !self->swarm_paused;
}

static bool is_paused(const lab *self) {
    return self->swarm_paused;
}

static const tool TOOLS[] = {
    {{6, PANEL_TOP + 7, 138, TOOL_HEIGHT},
     "Sprites",
     "←→",
     SDLK_MINUS,
     SDLK_PLUS,
     .act = step_size,
     .value = size_text,
     .hint = "Up to 20,000. The field grows with them, and is shown smaller."},
    {{6, PANEL_TOP + 34, 138, TOOL_HEIGHT},
     "Pause",
     "Space",
     .more = SDLK_SPACE,
     .act = toggle_pause,
     .is_on = is_paused,
     .hint = "Holds the swarm still, to be looked at through the loupe."},
    {.name = NULL},
};

static void nudge(lab *self, hl_point by) {
    step_size(self, by.x > by.y ? 1 : -1);
}

/* ---- The field ------------------------------------------------------------------------------ */

/* A part of the frame that shows every `shrink`-th pixel of the world from `corner` on. */
typedef struct window {
    hl_box frame;
    hl_point corner;
    int shrink;
} window;

static hl_box window_world(const window *through) {
    return (hl_box){through->corner.x, through->corner.y, through->frame.w * through->shrink,
                    through->frame.h * through->shrink};
}

static hl_box placed_box(const hl_sprite *placed) {
    return hl_box_moved(hl_mask_bounds(placed->mask), placed->at);
}

/* The pixels of the window, counted from its corner, that show a box of the world. */
static hl_box window_pixels(const window *through, hl_box box) {
    box = hl_box_intersection(box, window_world(through));
    if (box.w == 0) {
        return box;
    }
    int shrink = through->shrink;
    int left = box.x - through->corner.x + shrink - 1, top = box.y - through->corner.y + shrink - 1;
    return (hl_box){left / shrink, top / shrink, (left + box.w) / shrink - left / shrink,
                    (top + box.h) / shrink - top / shrink};
}

static void draw_body(canvas *target, const window *through, const swarm_body *body, hl_box box) {
    hl_box shown = window_pixels(through, box);
    /* Specks at full brightness would glitter. */
    int light = (body->touching ? OPAQUE_INK : 210) - 16 * (through->shrink - 1);
    for (int y = shown.y; y < shown.y + shown.h; y++) {
        const uint32_t *row =
            image_row(body->stamp->picture, through->corner.y + y * through->shrink - box.y);
        for (int x = shown.x; x < shown.x + shown.w; x++) {
            uint32_t pixel = row[through->corner.x + x * through->shrink - box.x];
            if (pixel != 0) {
                canvas_plot(target, through->frame.x + x, through->frame.y + y,
                            color_mix(INK_NIGHT,
                                      color_mix(pixel, INK_MINT, body->touching ? 190 : 0), light));
            }
        }
    }
}

static void draw_overlap(canvas *target, const window *through, const hl_sprite *a,
                         const hl_sprite *b) {
    hl_box shown = window_pixels(through, hl_box_intersection(placed_box(a), placed_box(b)));
    for (int y = shown.y; y < shown.y + shown.h; y++) {
        for (int x = shown.x; x < shown.x + shown.w; x++) {
            hl_point at = {through->corner.x + x * through->shrink,
                           through->corner.y + y * through->shrink};
            if (hl_overlaps_point(a->mask, a->at, at) && hl_overlaps_point(b->mask, b->at, at)) {
                canvas_plot(target, through->frame.x + x, through->frame.y + y, INK_OVERLAP);
            }
        }
    }
}

static void draw_window(canvas *target, const window *through, const swarm *crowd) {
    canvas_fill(target, through->frame, INK_NIGHT);
    for (int i = 0; i < crowd->count; i++) {
        draw_body(target, through, &crowd->bodies[i], placed_box(&crowd->placed[i]));
    }
    for (size_t i = 0; i < crowd->touching_count; i++) {
        hl_pair pair = crowd->touching[i];
        draw_overlap(target, through, &crowd->placed[pair.a], &crowd->placed[pair.b]);
    }
}

/* At the pointer, or in the middle while that is elsewhere. */
static void draw_loupe(const lab *self, canvas *target, int shrink) {
    hl_point at = box_holds(FIELD, self->input.pointer)
                      ? self->input.pointer
                      : (hl_point){FIELD.w / 2, FIELD.y + FIELD.h / 2};
    hl_box frame = {at.x - LOUPE_SIDE / 2, at.y - LOUPE_SIDE / 2, LOUPE_SIDE, LOUPE_SIDE};
    window loupe = {
        frame, {at.x * shrink - LOUPE_SIDE / 2, (at.y - FIELD.y) * shrink - LOUPE_SIDE / 2}, 1};
    draw_window(target, &loupe, self->swarm);
    canvas_outline(target, hl_box_grown(frame, 1), INK_NIGHT, 0);
    canvas_outline(target, frame, INK_WHITE, 0);
    text_draw(target, self->face, (hl_point){frame.x + 4, frame.y + 4},
              (text_style){.color = INK_WHITE, .outlined = true}, "true size");
}

/* ---- The costs ------------------------------------------------------------------------------ */

static label time_text(const swarm *crowd, double milliseconds) {
    return crowd->clock.is_useless ? label_of("no timer")
           : milliseconds < 0.01   ? label_of("%.1f µs", 1000 * milliseconds)
           : milliseconds < 1      ? label_of("%.0f µs", 1000 * milliseconds)
                                   : label_of("%.2f ms", milliseconds);
}

/* One line of the funnel: a step, what it took, and the pairs that are left after it. */
static void draw_phase(const lab *self, canvas *target, int line, uint32_t color,
                       const char *const columns[4]) {
    int y = PANEL_TOP + 10 + 14 * line;
    text_style right = {.color = INK_WHITE, .align = ALIGN_RIGHT};
    lab_write(self, target, 162, y, color, columns[0]);
    text_draw(target, self->face, (hl_point){280, y},
              (text_style){.color = color, .align = ALIGN_RIGHT}, columns[1]);
    text_draw(target, self->face, (hl_point){362, y}, right, columns[2]);
    lab_write(self, target, 367, y, INK_DIM, columns[3]);
}

/* The latest steps, with the pixel tests (light) stacked on the broad phase (dark). */
static void draw_history(const lab *self, canvas *target, swarm_cost mean) {
    const swarm *crowd = self->swarm;
    hl_box box = {FRAME_WIDTH - SWARM_HISTORY - 7, PANEL_TOP + 7, SWARM_HISTORY, 42};
    double ceiling = 1 / 16.0;
    while (ceiling < 1.6 * (mean.broad_phase + mean.pixel_tests)) {
        ceiling *= 2;
    }
    canvas_fill(target, box, INK_NIGHT);
    canvas graph = canvas_clipped(target, box);
    for (int i = 0; i < crowd->cost_count; i++) {
        swarm_cost cost = crowd->costs[i];
        int broad = (int)SDL_ceil(SDL_min(cost.broad_phase / ceiling, 1) * box.h);
        int pixels = (int)SDL_ceil(SDL_min(cost.pixel_tests / ceiling, 1) * box.h);
        int x = box.x + box.w - 1 - i, y = box.y + box.h - broad;
        canvas_fill(&graph, (hl_box){x, y, 1, broad}, 0x2F6F9F);
        canvas_fill(&graph, (hl_box){x, y - pixels, 1, pixels}, INK_GOLD);
    }
    canvas_outline(target, hl_box_grown(box, 1), INK_BORDER, 0);
    text_draw(target, self->face, (hl_point){box.x + 2, box.y + 2},
              (text_style){.color = INK_DIM, .outlined = true}, label_of("%.2f ms", ceiling).text);
}

static void draw_costs(const lab *self, canvas *target) {
    const swarm *crowd = self->swarm;
    swarm_cost mean = crowd->mean;
    canvas_fill(target, (hl_box){0, PANEL_TOP, FRAME_WIDTH, PAGE_BOTTOM - PANEL_TOP}, INK_PANEL);
    canvas_fill(target, (hl_box){0, PANEL_TOP, FRAME_WIDTH, 1}, INK_BORDER);
    label all = label_count((int64_t)crowd->count * (crowd->count - 1) / 2);
    label boxes = label_count((int64_t)crowd->box_pair_count);
    label touching = label_count((int64_t)crowd->touching_count);
    label broad = time_text(crowd, mean.broad_phase);
    label pixels = time_text(crowd, mean.pixel_tests);
    draw_phase(self, target, 0, INK_DIM,
               (const char *[]){"Every frame", "", all.text, "pairs could collide"});
    draw_phase(self, target, 1, INK_SKY,
               (const char *[]){"Broad phase", broad.text, boxes.text, "have boxes that meet"});
    draw_phase(self, target, 2, INK_GOLD,
               (const char *[]){"Pixel tests", pixels.text, touching.text, "really touch"});
    draw_history(self, target, mean);
}

static void draw(const lab *self, canvas *target) {
    window whole = {FIELD, {0, 0}, SIZES[self->swarm_size].shrink};
    canvas field = canvas_clipped(target, FIELD);
    draw_window(&field, &whole, self->swarm);
    if (whole.shrink > 1) {
        draw_loupe(self, &field, whole.shrink);
    }
    draw_costs(self, target);
}

#define PHASE(line) \
    { 156, PANEL_TOP + 7 + 14 * (line), 350, 14 }

static const gloss GLOSSES[] = {
    {PHASE(0), "Each sprite with each other one. Testing them all would take far too long."},
    {PHASE(1),
     "hl_scene finds the pairs whose trimmed boxes meet. A µs is a millionth of a second."},
    {PHASE(2), "hl_overlaps() on each of those pairs. A frame at 60 a second lasts 16,667 µs."},
    {{FRAME_WIDTH - SWARM_HISTORY - 8, PANEL_TOP, SWARM_HISTORY + 8, PAGE_BOTTOM - PANEL_TOP},
     "The last 120 frames: pixel tests (gold) on top of the broad phase (blue). The figure is its "
     "height."},
    {.text = NULL},
};

static const char *hint(const lab *self) {
    (void)self;
    return "Sprites light up while they touch. The broad phase finds the few pairs that are worth "
           "a pixel test.";
}

static void advance(lab *self, int milliseconds) {
    if (!self->swarm_paused && milliseconds > 0) {
        self->swarm_paused = !lab_check(self, swarm_step(self->swarm, milliseconds));
    }
}

static bool is_moving(const lab *self) {
    return !self->swarm_paused;
}

const page PAGE_SWARM = {.tools = TOOLS,
                         .glosses = GLOSSES,
                         .advance = advance,
                         .is_moving = is_moving,
                         .nudge = nudge,
                         .draw = draw,
                         .hint = hint,
                         .open = start,
                         .scroll = step_size};
