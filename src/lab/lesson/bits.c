/* The two steps in which a few pixels become bits. */
#include "lab/lesson/step.h"
#include "lab/tools/cutting.h"
#include "lab/widgets/panes.h"

enum { COLUMNS = 8, ROWS = 8, COLOR_CELL = 22, BIT_CELL = 14 };
enum { GRID_TOP = STAGE_TOP + 18, COLORS_LEFT = 166, BITS_LEFT = 364 };
enum { PANE_WIDTH = 150, IMAGE_HEIGHT = 134, MASK_TOP = GRID_TOP + IMAGE_HEIGHT + 20 };

#define MASK_PANE \
    { 6, MASK_TOP, PANE_WIDTH, STAGE_BOTTOM - MASK_TOP }

static pane image_pane(const lab *self) {
    return pane_in((hl_box){6, GRID_TOP, PANE_WIDTH, IMAGE_HEIGHT}, lab_selected(self), PANE_FRAME);
}

static hl_box window_of(const lab *self) {
    hl_point size = lab_selected(self)->frame.size, corner = self->lesson.window;
    return (hl_box){int_clamp(corner.x, 0, size.x - COLUMNS), int_clamp(corner.y, 0, size.y - ROWS),
                    int_min(COLUMNS, size.x), int_min(ROWS, size.y)};
}

static void center_window(lab *self, hl_point pixel) {
    self->lesson.window = (hl_point){pixel.x - COLUMNS / 2, pixel.y - ROWS / 2};
}

/* Where the way from its corner to its middle comes to the sprite's edge. */
static void arrange(lab *self) {
    const hl_mask *mask = lab_selected(self)->upright;
    const hl_box trimmed = hl_mask_bounds(mask);
    hl_hit hit;
    hl_point middle = box_center(trimmed);
    bool meets = hl_ray((hl_point){trimmed.x, trimmed.y}, middle, mask, (hl_point){0, 0}, &hit);
    center_window(self, meets ? hit.pixel : middle);
}

static void drag(lab *self, hl_point from) {
    (void)from;
    pane image = image_pane(self);
    hl_point pixel;
    pane_pixel_at(&image, self->input.pointer, &pixel);
    center_window(self, pixel);
}

static void press(lab *self, pointer_button button) {
    (void)button;
    if (box_holds(image_pane(self).through.frame, self->input.pointer)) {
        self->input.grip = GRIP_OWN;
        drag(self, self->input.pointer);
    }
}

static void nudge(lab *self, hl_point by) {
    hl_box window = window_of(self);
    self->lesson.window = (hl_point){window.x + by.x, window.y + by.y};
}

static void draw_cell(const lab *self, canvas *target, hl_point cell, hl_point pixel,
                      bool shows_alpha) {
    const actor *sprite = lab_selected(self);
    uint32_t color = actor_pixel(sprite, pixel), seen = over_checkers(color, 0, 0);
    hl_box box = {COLORS_LEFT + cell.x * COLOR_CELL, GRID_TOP + cell.y * COLOR_CELL, COLOR_CELL - 1,
                  COLOR_CELL - 1};
    canvas_fill(target, box, seen);
    label alpha = shows_alpha ? label_of("%d", (int)(color >> 24)) : (label){""};
    text_draw(target, self->face, (hl_point){box_center(box).x, box.y + 7},
              (text_style){.color = (seen >> 8 & 0xFF) > 0x90 ? INK_NIGHT : INK_WHITE,
                           .align = ALIGN_CENTER},
              cutting_is_key(sprite->pose.solid, color) ? "key" : alpha.text);
    bool is_solid = hl_mask_get(sprite->upright, pixel.x, pixel.y);
    box = (hl_box){BITS_LEFT + cell.x * BIT_CELL, box.y, BIT_CELL - 1, box.h};
    canvas_fill(target, box, is_solid ? INK_WHITE : INK_PANEL);
    lab_write(self, target, box.x + 4, box.y + 7, is_solid ? INK_NIGHT : INK_DIM,
              is_solid ? "1" : "0");
}

static void draw_whole_mask(const lab *self, canvas *target) {
    const pane mask = pane_in((hl_box)MASK_PANE, lab_selected(self), PANE_MASK);
    lab_write(self, target, 8, MASK_TOP - 14, INK_DIM, "Its whole mask");
    pane_draw(&mask, target);
}

static void draw(const lab *self, canvas *target, bool shows_alpha) {
    const hl_box window = window_of(self);
    pane image = image_pane(self);
    pane_draw(&image, target);
    pane_outline(&image, target, window, INK_MINT, 0);
    draw_whole_mask(self, target);
    for (int i = 0; i < window.w * window.h; i++) {
        hl_point cell = {i % window.w, i / window.w};
        draw_cell(self, target, cell, (hl_point){window.x + cell.x, window.y + cell.y},
                  shows_alpha);
    }
    lab_write(self, target, 8, GRID_TOP - 14, INK_DIM, "The image");
    lab_write(self, target, COLORS_LEFT, GRID_TOP - 14, INK_DIM,
              shows_alpha ? "Each pixel's alpha" : "Each pixel's colour");
    lab_write(self, target, BITS_LEFT, GRID_TOP - 14, INK_DIM, "Its bit in the mask");
    lab_write(self, target, BITS_LEFT - 15, GRID_TOP + ROWS * COLOR_CELL / 2 - 4, INK_DIM, "→");
}

static void draw_alphas(const lab *self, canvas *target) {
    draw(self, target, true);
}

static void draw_colors(const lab *self, canvas *target) {
    draw(self, target, false);
}

static void report(const lab *self, findings *found) {
    const actor *sprite = lab_selected(self);
    hl_point size = sprite->frame.size;
    findings_add(found, "Solid", label_count(hl_mask_count(sprite->upright)), INK_WHITE,
                 "How many of the whole image's bits are 1.");
    findings_add(found, "Bytes as colours", label_count((int64_t)4 * size.x * size.y), INK_WHITE,
                 "Red, green, blue and alpha take a byte each, for every pixel.");
    findings_add(found, "Bytes as bits", label_count((int64_t)(size.x + 7) / 8 * size.y), INK_MINT,
                 "Eight pixels go into one byte. They are made once, when the image loads.");
}

static const tool ALPHA_TOOLS[] = {
    {WHOLE_ROW(4), "Threshold", "Q E", SDLK_q, SDLK_e, 10, .act = cutting_step_threshold,
     .value = cutting_threshold,
     .hint = "A pixel is solid if its alpha is above this. Hold to go faster."},
    {.name = NULL},
};

static const tool KEY_TOOLS[] = {
    {WHOLE_ROW(4), "Key", "K", .more = SDLK_k, .act = cutting_step_key, .value = cutting_key,
     .hint = "The colour that stands for clear, as red, green and blue in hex. With none, it is "
             "solid too."},
    {.name = NULL},
};

static const gloss GLOSSES[] = {
    {{COLORS_LEFT, GRID_TOP - 16, COLUMNS *COLOR_CELL, ROWS *COLOR_CELL + 16},
     "The pixels in the green square, enlarged."},
    {{BITS_LEFT, GRID_TOP - 16, COLUMNS *BIT_CELL, ROWS *COLOR_CELL + 16},
     "1 is solid and 0 is clear. All these bits together are the mask."},
    {MASK_PANE, "White is 1 and black is 0. A collision test looks at nothing else."},
    {.text = NULL},
};

const lesson_step STEP_ALPHA = {
    "Pixels become bits",
    "To be fair, ask the pixels. Each has an alpha: how opaque it is, from 0 (unseen) to 255. For "
    "each keep one bit, a 0 or a 1. It is 1, solid, if the alpha is above a threshold that you "
    "choose. All these bits are the sprite's mask.",
    "Drag the green square over the image · change the Threshold, and watch the bits",
    arrange,
    report,
    .image = "flare",
    .tools = ALPHA_TOOLS,
    .glosses = GLOSSES,
    .draw = draw_alphas,
    .press = press,
    .drag = drag,
    .nudge = nudge};

const lesson_step STEP_KEY = {
    "A colour for nothing",
    "Some art has no alpha: every pixel is opaque. One spare colour, here magenta, then stands for "
    "the empty background. That colour is the key, and its pixels get a 0.",
    "Drag the green square over the image · switch the Key off, and the background turns solid",
    arrange,
    report,
    .image = "ship",
    .tools = KEY_TOOLS,
    .glosses = GLOSSES,
    .draw = draw_colors,
    .press = press,
    .drag = drag,
    .nudge = nudge};
