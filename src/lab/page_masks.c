/* The Masks page: each sprite's image beside its mask, and the threshold and key that lead from one
 * to the other. */
#include "lab/sidebar.h"
#include "sprites/image.h"

enum { PANE_WIDTH = 216, PANE_HEIGHT = 140, BAND_HEIGHT = (PAGE_BOTTOM - PAGE_TOP) / ACTOR_COUNT };

/* Two alphas to a column. */
static const hl_box HISTOGRAM = {ROW_LEFT + 8, ROW_TOP(8) + 14, 128, 44};

/* ---- Tools ---------------------------------------------------------------------------------- */

/* The `steps`-th next number of parts into which `length` divides, or the last that there is. */
static int step_divisor(int length, int parts, int steps) {
    int way = steps > 0 ? 1 : -1;
    for (int tried = parts + way; steps != 0 && tried >= 1 && tried <= length; tried += way) {
        if (length % tried == 0) {
            parts = tried;
            steps -= way;
        }
    }
    return parts;
}

static void cut_sheet(lab *self, int column_steps, int row_steps) {
    pose next = lab_selected(self)->pose;
    next.columns = step_divisor(next.art->pixels->w, next.columns, column_steps);
    next.rows = step_divisor(next.art->pixels->h, next.rows, row_steps);
    next.frame = 0;
    lab_pose(self, next);
    lab_fit_view(self);
}

static void step_columns(lab *self, int steps) {
    cut_sheet(self, steps, 0);
}

static void step_rows(lab *self, int steps) {
    cut_sheet(self, 0, steps);
}

static label columns_text(const lab *self) {
    return label_of("%d", lab_selected(self)->pose.columns);
}

static label rows_text(const lab *self) {
    return label_of("%d", lab_selected(self)->pose.rows);
}

static void step_threshold(lab *self, int steps) {
    pose next = lab_selected(self)->pose;
    next.solid.threshold = (uint8_t)SDL_clamp(next.solid.threshold + steps, 0, 255);
    lab_pose(self, next);
}

static label threshold_text(const lab *self) {
    return label_of("%d", lab_selected(self)->pose.solid.threshold);
}

static uint32_t frame_pixel(const actor *sprite, hl_point at) {
    hl_box area = sprite->frame_area;
    return image_row(sprite->pose.art->pixels, area.y + at.y)[area.x + at.x];
}

static bool is_key(const pose *posed, uint32_t pixel) {
    return posed->solid.key_mode == HL_KEY_COLOR && posed->solid.key_rgb == (pixel & 0xFFFFFF);
}

/* Makes the colour the key, unless it is already: then there is none. */
static void toggle_key(lab *self, uint32_t pixel) {
    pose next = lab_selected(self)->pose;
    next.solid.key_mode = is_key(&next, pixel) ? HL_KEY_NONE : HL_KEY_COLOR;
    next.solid.key_rgb = pixel & 0xFFFFFF;
    lab_pose(self, next);
}

static void step_key(lab *self, int steps) {
    (void)steps;
    const actor *sprite = lab_selected(self);
    bool has_key = sprite->pose.solid.key_mode == HL_KEY_COLOR;
    toggle_key(self, has_key ? sprite->pose.solid.key_rgb : frame_pixel(sprite, (hl_point){0, 0}));
}

static label key_text(const lab *self) {
    hl_surface_options solid = lab_selected(self)->pose.solid;
    return solid.key_mode == HL_KEY_COLOR ? label_of("%06X", (unsigned)solid.key_rgb)
                                          : label_of("none");
}

static const tool TOOLS[] = {
    {WHOLE_ROW(4), "Columns", "Q E", SDLK_q, SDLK_e, .act = step_columns, .value = columns_text,
     .hint = "Cuts a sprite sheet into this many frames across."},
    {WHOLE_ROW(5), "Rows", "S W", SDLK_s, SDLK_w, .act = step_rows, .value = rows_text,
     .hint = "Cuts a sprite sheet into this many frames down."},
    {WHOLE_ROW(6), "Key", "K", .more = SDLK_k, .act = step_key, .value = key_text,
     .hint = "A colour that counts as clear: none, that of the top left pixel, or any that you "
             "click in the image."},
    {WHOLE_ROW(7), "Threshold", "←→", .stride = 10, .act = step_threshold, .value = threshold_text,
     .hint =
         "A pixel is solid if its alpha is above this. The game uses 127. Try it on the flare."},
    {.name = NULL},
};

/* ---- The pointer ---------------------------------------------------------------------------- */

static hl_box band_box(int who) {
    return (hl_box){0, PAGE_TOP + who * BAND_HEIGHT, SIDEBAR_LEFT, BAND_HEIGHT};
}

static view pane_view(const lab *self, int who, bool of_mask) {
    hl_box area = self->sprites.actors[who].frame_area;
    hl_box pane = {of_mask ? SIDEBAR_LEFT - 8 - PANE_WIDTH : 8, band_box(who).y + 18, PANE_WIDTH,
                   PANE_HEIGHT};
    return view_fitted(pane, (hl_box){0, 0, area.w, area.h});
}

static hl_box shown_area(const view *pane, const actor *sprite) {
    return view_box_to_frame(pane, (hl_box){0, 0, sprite->frame_area.w, sprite->frame_area.h});
}

static hl_point pixel_shown_at(const view *pane, const actor *sprite, int x, int y) {
    hl_point at = view_to_world(pane, (hl_point){x, y});
    return (hl_point){SDL_clamp(at.x, 0, sprite->frame_area.w - 1),
                      SDL_clamp(at.y, 0, sprite->frame_area.h - 1)};
}

/* Whether the pointer is on the sprite's image, and on which of its pixels. */
static bool pointed_pixel(const lab *self, int who, hl_point *at) {
    const actor *sprite = &self->sprites.actors[who];
    view pane = pane_view(self, who, false);
    *at = pixel_shown_at(&pane, sprite, self->input.pointer.x, self->input.pointer.y);
    return box_holds(shown_area(&pane, sprite), self->input.pointer);
}

static void drag(lab *self, hl_point from) {
    (void)from;
    int pointed = 2 * (self->input.pointer.x - HISTOGRAM.x) + 1;
    step_threshold(self, pointed - lab_selected(self)->pose.solid.threshold);
}

static void press(lab *self, pointer_button button) {
    if (box_holds(HISTOGRAM, self->input.pointer)) {
        self->input.grip = GRIP_THRESHOLD;
        drag(self, self->input.pointer);
    }
    for (int who = 0; who < ACTOR_COUNT; who++) {
        hl_point at;
        self->sprites.selected =
            box_holds(band_box(who), self->input.pointer) ? who : self->sprites.selected;
        if (button == POINTER_PRIMARY && pointed_pixel(self, who, &at)) {
            uint32_t pixel = frame_pixel(&self->sprites.actors[who], at);
            /* A clear pixel's colour is not to be seen, so it is not what was meant. */
            if (pixel >> 24 != 0) {
                toggle_key(self, pixel);
            }
        }
    }
}

static void nudge(lab *self, hl_point by) {
    if (by.y != 0) {
        self->sprites.selected = by.y < 0 ? ACTOR_A : ACTOR_B;
    } else {
        step_threshold(self, by.x);
    }
}

/* ---- Drawing -------------------------------------------------------------------------------- */

static uint32_t over_checkers(uint32_t pixel, int x, int y) {
    uint32_t checker = (x / 4 + y / 4) % 2 ? 0x34324A : 0x242238;
    return color_mix(checker, pixel & 0xFFFFFF, (int)((pixel >> 24) * OPAQUE_INK / 255));
}

static void draw_pane(const lab *self, canvas *target, int who, bool of_mask) {
    const actor *sprite = &self->sprites.actors[who];
    view pane = pane_view(self, who, of_mask);
    canvas_fill(target, pane.frame, INK_PANEL);
    hl_box area = shown_area(&pane, sprite);
    hl_box trimmed = view_box_to_frame(&pane, hl_mask_bounds(sprite->upright));
    for (int y = area.y; y < area.y + area.h; y++) {
        for (int x = area.x; x < area.x + area.w; x++) {
            hl_point at = pixel_shown_at(&pane, sprite, x, y);
            uint32_t bit = hl_mask_get(sprite->upright, at.x, at.y) ? INK_WHITE : 0x000000;
            canvas_plot(target, x, y, of_mask ? bit : over_checkers(frame_pixel(sprite, at), x, y));
        }
    }
    canvas_outline(target, hl_box_grown(area, 1), INK_BORDER, 0);
    if (of_mask && trimmed.w > 0) {
        canvas_outline(target, hl_box_grown(trimmed, 1), INK_MINT, 2);
    }
    hl_point pointed;
    if (pointed_pixel(self, who, &pointed)) {
        hl_box pixel = view_box_to_frame(&pane, (hl_box){pointed.x, pointed.y, 1, 1});
        canvas_outline(target, hl_box_grown(pixel, 1), INK_MINT, 0);
    }
}

static void draw_band(const lab *self, canvas *target, int who) {
    const actor *sprite = &self->sprites.actors[who];
    hl_box band = band_box(who), trimmed = hl_mask_bounds(sprite->upright);
    draw_pane(self, target, who, false);
    draw_pane(self, target, who, true);
    sidebar_draw_tag(self, target, (hl_point){8, band.y + 4}, who);
    int x = 24, y = band.y + 6;
    x += lab_write(self, target, x, y, INK_WHITE,
                   label_fitted(self->face, sprite->pose.art->name, 130).text);
    lab_write(self, target, x + 8, y, INK_DIM,
              label_of("%d×%d", sprite->frame_area.w, sprite->frame_area.h).text);
    x = SIDEBAR_LEFT - 8 - PANE_WIDTH;
    x += lab_write(self, target, x, y, INK_WHITE,
                   label_of("%s solid", label_count(hl_mask_count(sprite->upright)).text).text);
    lab_write(self, target, x + 8, y, INK_MINT,
              label_of("trimmed to %d×%d", trimmed.w, trimmed.h).text);
    text_draw(target, self->face, (hl_point){SIDEBAR_LEFT / 2, band.y + 82},
              (text_style){.color = INK_DIM, .scale = 2, .align = ALIGN_CENTER}, "→");
}

/* How many pixels have each alpha, on a logarithmic scale. The solid ones are light. */
static void draw_histogram(const lab *self, canvas *target) {
    const pose *now = &lab_selected(self)->pose;
    hl_box box = HISTOGRAM;
    lab_write(self, target, ROW_LEFT, box.y - 11, INK_DIM, "Pixels of each alpha");
    canvas_fill(target, box, INK_NIGHT);
    double most = SDL_log(1.0 + (double)now->art->pixels->w * now->art->pixels->h);
    for (int alpha = 0; alpha < 256; alpha++) {
        int height = (int)SDL_ceil(SDL_log(1.0 + now->art->alpha_counts[alpha]) / most * box.h);
        canvas_fill(target, (hl_box){box.x + alpha / 2, box.y + box.h - height, 1, height},
                    alpha > now->solid.threshold ? INK_WHITE : 0x55507E);
    }
    canvas_outline(target, (hl_box){box.x - 2, box.y - 1, box.w + 4, box.h + 2}, INK_BORDER, 0);
    int x = box.x + (now->solid.threshold + 1) / 2, below = box.y + box.h;
    canvas_fill(target, (hl_box){x, box.y, 1, box.h}, INK_MINT);
    for (int row = 0; row < 4; row++) {
        canvas_fill(target, (hl_box){x - row, below + row, 2 * row + 1, 1}, INK_MINT);
    }
    sidebar_report(self, target, below + 7, "0 clear", "solid 255");
}

/* The rule, applied to the pixel under the pointer. */
static void draw_probe(const lab *self, canvas *target, int y) {
    canvas_fill(target, (hl_box){ROW_LEFT, y, ROW_WIDTH, 1}, INK_BORDER);
    for (int who = 0; who < ACTOR_COUNT; who++) {
        const actor *sprite = &self->sprites.actors[who];
        hl_point at;
        if (pointed_pixel(self, who, &at)) {
            uint32_t pixel = frame_pixel(sprite, at);
            const char *why_clear =
                is_key(&sprite->pose, pixel) ? "clear: the key" : "clear: too faint";
            sidebar_report(self, target, y + 8, "Pixel", label_of("%d, %d", at.x, at.y).text);
            sidebar_report(self, target, y + 20, "Colour",
                           label_of("%06X", (unsigned)(pixel & 0xFFFFFF)).text);
            sidebar_report(self, target, y + 32, "Alpha", label_of("%d", (int)(pixel >> 24)).text);
            sidebar_report(self, target, y + 44, "So it is",
                           hl_mask_get(sprite->upright, at.x, at.y) ? "solid" : why_clear);
            return;
        }
    }
    text_draw_wrapped(
        target, self->face, (hl_point){ROW_LEFT, y + 8}, ROW_WIDTH, (text_style){.color = INK_DIM},
        "A mask has one bit for each pixel. It is made once, when the image loads.\n\n"
        "A pixel is solid if its alpha is above the threshold and its colour is not the key.");
}

static void draw(const lab *self, canvas *target) {
    draw_band(self, target, ACTOR_A);
    draw_band(self, target, ACTOR_B);
    sidebar_draw(target, PAGE_BOTTOM);
    draw_histogram(self, target);
    draw_probe(self, target, HISTOGRAM.y + HISTOGRAM.h + 22);
}

static const char *hint(const lab *self) {
    if (self->devices->for_thumbs) {
        return "Tap a colour in an image to make it the key · drag the chart to set the threshold";
    }
    return box_holds(HISTOGRAM, self->input.pointer)
               ? "Drag to set the threshold. Hard-edged art has only the two ends, and looks the "
                 "same at any."
               : "Click a colour in an image to make it the key, and again to undo that · ← → "
                 "change the threshold";
}

const page PAGE_MASKS = {.tools = TOOLS,
                         .has_sprites = true,
                         .advance = lab_animate_sprites,
                         .is_moving = lab_sprites_are_animated,
                         .nudge = nudge,
                         .draw = draw,
                         .hint = hint,
                         .press = press,
                         .drag = drag};
