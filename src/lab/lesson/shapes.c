/* The steps about boxes and circles. */
#include "lab/lesson/step.h"

static const actor *sprite_of(const lab *self, int who) {
    return &self->sprites.actors[who];
}

static int64_t area_of(hl_box box) {
    return (int64_t)box.w * box.h;
}

static void arrange_near_miss(lab *self) {
    lesson_meet(self, -4);
}

/* Small shapes fail at the tips that stick out. */
static void arrange_graze(lab *self) {
    bench_slide_from_left(&self->sprites, 1);
}

/* ---- Two boxes ------------------------------------------------------------------------------ */

typedef struct comparison {
    const char *name;
    int less, more; /* as it must be for a hit */
} comparison;

/* The first two are of columns, and the others of rows. */
static comparison compare(const lab *self, int which) {
    hl_box a = actor_full_box(sprite_of(self, ACTOR_A)),
           b = actor_full_box(sprite_of(self, ACTOR_B));
    const comparison all[] = {{"A left < B right", a.x, b.x + b.w},
                              {"B left < A right", b.x, a.x + a.w},
                              {"A top < B bottom", a.y, b.y + b.h},
                              {"B top < A bottom", b.y, a.y + a.h}};
    return all[which];
}

static void report_boxes(const lab *self, findings *found) {
    for (int i = 0; i < 4; i++) {
        comparison each = compare(self, i);
        bool holds = each.less < each.more;
        findings_add(found, each.name, label_of(holds ? "yes" : "NO"), holds ? INK_WHITE : INK_MINT,
                     "One NO means a gap between two edges, and so no hit. It takes four of yes "
                     "to make one.");
        findings_add(
            found, label_of("    %d < %d", each.less, each.more).text, (label){""}, 0,
            "Where those two edges are, in pixels. x grows to the right, and y downwards.");
    }
    findings_add_verdicts(found, self, METHOD_FULL_BOX);
}

static void draw_parting_edges(const lab *self, canvas *target) {
    for (int i = 0; i < 8; i++) {
        comparison each = compare(self, i / 2);
        int edge = i % 2 ? each.less : each.more;
        hl_box at = view_box_to_frame(&self->arena, (hl_box){edge, edge, 0, 0});
        if (each.less >= each.more) {
            canvas_line(target, i < 4 ? (hl_point){at.x, STAGE_TOP} : (hl_point){0, at.y},
                        i < 4 ? (hl_point){at.x, STAGE_BOTTOM} : (hl_point){SIDEBAR_LEFT, at.y},
                        INK_MINT, 2);
        }
    }
}

const lesson_step STEP_BOXES = {
    "Two boxes",
    "A game's moving pictures are called sprites, and it must know when two touch. The quickest "
    "test asks whether the boxes around them overlap. But much of a box is empty, so it reports "
    "false hits, and kills players who touched nothing.",
    "Drag a sprite · hatching is in both boxes · dotted lines are edges that keep them apart",
    arrange_near_miss,
    report_boxes,
    METHOD_FULL_BOX,
    LOOK_ART,
    WHOLE_STAGE,
    .draw = draw_parting_edges};

/* ---- Kinder shapes -------------------------------------------------------------------------- */

static void report_shrunken(const lab *self, findings *found) {
    for (int who = 0; who < ACTOR_COUNT; who++) {
        const actor *sprite = sprite_of(self, who);
        hl_box box = method_outline(METHOD_SHRUNKEN_BOX, sprite).box;
        findings_add(found, who == ACTOR_A ? "A's box" : "B's box", label_of("%d×%d", box.w, box.h),
                     ACTOR_INKS[who], "The full box, less 15% on each side.");
    }
    findings_add_verdicts(found, self, METHOD_SHRUNKEN_BOX);
}

const lesson_step STEP_SHRUNKEN = {
    "A smaller box",
    "Many games shrink the box, to be kind. It still has empty corners, and now whatever sticks "
    "out of it passes through things: a missed hit.",
    "Drag a sprite, and find both a false hit and a missed one · pink is where the sprites really "
    "overlap",
    arrange_graze,
    report_shrunken,
    METHOD_SHRUNKEN_BOX,
    LOOK_ART,
    .arena_height = WHOLE_STAGE};

/* From the right, where the claw is open. */
static void arrange_circles(lab *self) {
    int a = actor_full_box(sprite_of(self, ACTOR_A)).w,
        b = actor_full_box(sprite_of(self, ACTOR_B)).w;
    bench_slide(&self->sprites, (hl_point){a + b, 0}, (hl_point){b / 3, 0}, -4);
}

static void report_circles(const lab *self, findings *found) {
    outline a = method_outline(METHOD_CIRCLE, sprite_of(self, ACTOR_A));
    outline b = method_outline(METHOD_CIRCLE, sprite_of(self, ACTOR_B));
    /* Rounded down, or a distance that is just less than the radii would look the same. */
    int tenths = int_sqrt(100 * outline_squared_distance(a, b));
    findings_add(found, "Distance", label_of("%d.%d", tenths / 10, tenths % 10), INK_WHITE,
                 "From one circle's centre to the other's, in pixels.");
    findings_add(found, "Both radii", label_of("%d", outline_both_radii(a, b)), INK_WHITE,
                 "The two added up. Circles hit when the distance is less than this.");
    findings_add_verdicts(found, self, METHOD_CIRCLE);
}

static void draw_centres(const lab *self, canvas *target) {
    for (int who = 0; who < ACTOR_COUNT; who++) {
        hl_point at = view_to_frame(&self->arena, actor_center(sprite_of(self, who)));
        /* The dark rings set the white one off from a white sprite. */
        canvas_ring(target, (hl_circle){at, 3}, INK_NIGHT, OPAQUE_INK);
        canvas_ring(target, (hl_circle){at, 1}, INK_NIGHT, OPAQUE_INK);
        canvas_ring(target, (hl_circle){at, 2}, INK_WHITE, OPAQUE_INK);
    }
}

const lesson_step STEP_CIRCLE = {
    "A circle",
    "Two circles hit if their centres are nearer than their radii add up to. That is fair to a "
    "ball, and to nothing that is long, hollow or pointed.",
    "Drag a sprite, and find where the circles are wrong · the small rings are their centres",
    arrange_circles,
    report_circles,
    METHOD_CIRCLE,
    LOOK_ART,
    WHOLE_STAGE,
    .draw = draw_centres};

/* ---- Trimming, and the intersection --------------------------------------------------------- */

static void report_trimming(const lab *self, findings *found) {
    const actor *sprite = lab_selected(self);
    hl_box full = actor_full_box(sprite), trimmed = actor_trimmed_box(sprite);
    findings_add(found, "Image", label_of("%d×%d", full.w, full.h), INK_WHITE,
                 "The selected sprite's whole picture, clear margins and all: the dotted box.");
    findings_add(found, "Trimmed", label_of("%d×%d", trimmed.w, trimmed.h), INK_WHITE,
                 "The smallest box around its solid pixels. A mask keeps no bit outside it.");
    const double kept = (double)area_of(trimmed) / (double)SDL_max(area_of(full), 1);
    findings_add(found, "Saved", label_of("%.1f%%", 100 * (1 - kept)), INK_MINT,
                 "The share of the image that no test need ever look at.");
    findings_add_verdicts(found, self, METHOD_TRIMMED_BOX);
}

static void draw_full_boxes(const lab *self, canvas *target) {
    for (int who = 0; who < ACTOR_COUNT; who++) {
        hl_box box = view_box_to_frame(&self->arena, actor_full_box(sprite_of(self, who)));
        canvas_outline(target, box, INK_DIM, 1);
    }
}

static void arrange_trimming(lab *self) {
    lesson_meet(self, -4);
    self->sprites.selected = ACTOR_B;
}

const lesson_step STEP_TRIMMING = {
    "Trimming",
    "These flat shapes are the sprites' masks. Comparing them takes time, so the test starts with "
    "boxes after all: the tightest around each mask's solid pixels. If those miss, so do the "
    "sprites, and most pairs are settled right there.",
    "Drag a sprite · the dotted box is its whole image, and the coloured one is trimmed",
    arrange_trimming,
    report_trimming,
    METHOD_TRIMMED_BOX,
    LOOK_SILHOUETTES,
    WHOLE_STAGE,
    .draw = draw_full_boxes};

static void report_intersection(const lab *self, findings *found) {
    hl_box shared = lesson_intersection(self);
    int64_t both = area_of(actor_trimmed_box(sprite_of(self, ACTOR_A))) +
                   area_of(actor_trimmed_box(sprite_of(self, ACTOR_B)));
    findings_add(found, "Corner",
                 shared.w ? label_of("%d, %d", shared.x, shared.y) : label_of("none"), INK_WHITE,
                 "The greater of the two left edges, and the greater of the two tops.");
    findings_add(found, "Size", label_of("%d×%d", shared.w, shared.h), INK_WHITE,
                 "From there to the lesser of the two right edges, and of the two bottoms.");
    findings_add(found, "Pixels to compare", label_count(area_of(shared)), INK_MINT,
                 "Only these can be solid in both, so only these are compared.");
    findings_add(found, "Out of", label_count(both), INK_WHITE,
                 "All the pixels of both trimmed boxes, to set that against.");
    findings_add_verdicts(found, self, METHOD_PIXELS);
}

static void draw_intersection(const lab *self, canvas *target) {
    hl_box shared = lesson_intersection(self);
    if (shared.w > 0) {
        canvas_outline(target, hl_box_grown(view_box_to_frame(&self->arena, shared), 1), INK_MINT,
                       0);
    }
}

const lesson_step STEP_INTERSECTION = {
    "The intersection",
    "Where the trimmed boxes do meet, they share a rectangle. The sprites hit if any one pixel in "
    "it is solid in both, and nothing outside it matters.",
    "Drag a sprite · the hatched rectangle is the intersection · pink is solid in both",
    arrange_near_miss,
    report_intersection,
    METHOD_TRIMMED_BOX,
    LOOK_SILHOUETTES,
    WHOLE_STAGE,
    .draw = draw_intersection};

/* ---- Turning -------------------------------------------------------------------------------- */

static void arrange_turning(lab *self) {
    self->sprites.selected = ACTOR_B;
    lab_turn(self, 30);
    lesson_meet(self, -4);
}

static void report_turning(const lab *self, findings *found) {
    const actor *sprite = lab_selected(self);
    hl_box box = actor_full_box(sprite);
    findings_add(found, "Solid, upright", label_count(hl_mask_count(sprite->upright)), INK_WHITE,
                 "The pixels of the mask that was made from the image.");
    findings_add(found, "Solid, turned", label_count(hl_mask_count(sprite->mask)), INK_WHITE,
                 "Each pixel asks which one of the image it shows. Rounding moves the count a "
                 "little.");
    findings_add(found, "Its box", label_of("%d×%d", box.w, box.h), INK_WHITE,
                 "A box cannot turn, so it swells to hold the corners, and grows even less fair.");
    findings_add_verdicts(found, self, METHOD_FULL_BOX);
}

/* A is moved and B is turned, so that one finger can do both. */
static void press_to_turn(lab *self, pointer_button button) {
    if (box_holds(self->arena.frame, self->input.pointer)) {
        self->sprites.selected = ACTOR_B;
    }
    lesson_press(self, button);
    if (self->input.grip == GRIP_SPRITE && self->sprites.selected == ACTOR_B) {
        self->input.grip = GRIP_TURN;
    }
}

static const tool TURNING_TOOLS[] = {
    {WHOLE_ROW(4), "Turn", "Q E", SDLK_q, SDLK_e, 15, .act = lab_turn, .value = lab_angle_text,
     .hint = "Turns the selected sprite by a degree. Hold to go faster."},
    {.name = NULL},
};

const lesson_step STEP_TURNING = {
    "Turning",
    "A turned sprite needs a turned mask. The picture and the mask are turned by the very same "
    "arithmetic, so what you see is still what hits.",
    "Drag round B to turn it · drag A to move it",
    arrange_turning,
    report_turning,
    METHOD_FULL_BOX,
    LOOK_ART,
    WHOLE_STAGE,
    TURNING_TOOLS,
    .press = press_to_turn};
