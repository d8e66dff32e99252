/* The Masks page: each sprite's image beside its mask, and all that leads from one to the other. */
#include "base/path.h"
#include "lab/tools/cutting.h"
#include "lab/tools/export.h"
#include "lab/widgets/panes.h"
#include "lab/widgets/sidebar.h"

enum {
    PANE_WIDTH = 216,
    PANE_HEIGHT = 140,
    MASKS_LEFT = SIDEBAR_LEFT - 8 - PANE_WIDTH,
    BAND_HEIGHT = (PAGE_BOTTOM - PAGE_TOP) / ACTOR_COUNT,
    HISTOGRAM_TOP = ROW_TOP(15) + 3,
    HISTOGRAM_HEIGHT = 24,
    PROBE_TOP = HISTOGRAM_TOP + HISTOGRAM_HEIGHT + 18,
};

/* Two alphas to a column. */
static const hl_box HISTOGRAM = {ROW_LEFT + 8, HISTOGRAM_TOP, 128, HISTOGRAM_HEIGHT};

#define FILE_BUTTON(left, width) \
    { ROW_LEFT + (left), ROW_TOP(14), width, TOOL_HEIGHT }

static void set_upright(lab *self, int steps) {
    (void)steps;
    pose next = lab_selected(self)->pose;
    next.degrees = 0;
    next.percent = 100;
    next.flip_x = next.flip_y = false;
    self->sprites.actors[self->sprites.selected].animated = false;
    lab_pose(self, next);
}

static bool is_posed(const lab *self) {
    return !pose_is_upright(&lab_selected(self)->pose);
}

static const tool TOOLS[] = {
    {RIGHT_HALF(10), "Upright", "H", .more = SDLK_h, .act = set_upright, .is_on = is_posed,
     .hint = "Undoes any turn, scale and flip, which the mask would otherwise be saved with."},
    {WHOLE_ROW(11), "Key", "K", .more = SDLK_k, .act = cutting_step_key, .value = cutting_key,
     .hint = "A colour that counts as clear: none, that of the top left pixel, or any that you "
             "click in the image."},
    {WHOLE_ROW(12), "Tolerance", "-+", SDLK_MINUS, SDLK_PLUS, 8, .act = cutting_step_tolerance,
     .value = cutting_tolerance,
     .hint =
         "By how much red, green and blue may each differ from the key. A JPEG needs about 64."},
    {WHOLE_ROW(13), "Threshold", "←→", .stride = 10, .act = cutting_step_threshold,
     .value = cutting_threshold,
     .hint =
         "A pixel is solid if its alpha is above this. The game uses 127. Try it on the flare."},
    {FILE_BUTTON(0, 37), "PNG", "G", .more = SDLK_g, .act = export_png,
     .hint = "Saves the mask as a picture: white where it is solid, and transparent elsewhere."},
    {FILE_BUTTON(39, 42), "JSON", "J", .more = SDLK_j, .act = export_json,
     .hint = "Saves the mask's outlines, holes too, as lists of corners for a physics engine."},
    {FILE_BUTTON(83, 37), "SVG", "V", .more = SDLK_v, .act = export_svg,
     .hint = "Saves the mask's outlines as a drawing."},
    {FILE_BUTTON(122, 23), "C", "C", .more = SDLK_c, .act = export_c,
     .hint = "Saves the few lines of C that make this very mask with the library."},
    {.name = NULL},
};

/* ---- Where things are ----------------------------------------------------------------------- */

static hl_box band_box(int who) {
    return (hl_box){0, PAGE_TOP + who * BAND_HEIGHT, SIDEBAR_LEFT, BAND_HEIGHT};
}

static bool has_sheet(const actor *sprite) {
    hl_point whole = artwork_size(sprite->pose.art);
    return sprite->pose.art->page || sprite->frame.area.w < whole.x ||
           sprite->frame.area.h < whole.y;
}

/* A sheet takes the image's place, and leaves the frame and the mask half each of the mask's. */
static pane pane_of(const lab *self, int who, pane_kind kind) {
    const actor *sprite = &self->sprites.actors[who];
    bool is_left = kind == (has_sheet(sprite) ? PANE_SHEET : PANE_FRAME);
    hl_box box = {is_left ? 8 : MASKS_LEFT, band_box(who).y + 18, PANE_WIDTH, PANE_HEIGHT};
    if (has_sheet(sprite) && !is_left) {
        box.w = PANE_WIDTH / 2 - 2;
        box.x += kind == PANE_MASK ? box.w + 4 : 0;
    }
    return pane_in(box, sprite, kind);
}

/* Whether the pointer is on that pane's picture, and on which of its pixels. */
static bool pointed_pixel(const lab *self, int who, pane_kind kind, hl_point *at) {
    pane pointed = pane_of(self, who, kind);
    return (kind != PANE_SHEET || has_sheet(pointed.sprite)) &&
           pane_pixel_at(&pointed, self->input.pointer, at);
}

/* ---- The pointer ---------------------------------------------------------------------------- */

static void drag(lab *self, hl_point from) {
    (void)from;
    int pointed = 2 * (self->input.pointer.x - HISTOGRAM.x) + 1;
    cutting_step_threshold(self, pointed - lab_selected(self)->pose.solid.threshold);
}

static void pick_frame(lab *self, hl_point at) {
    pose next = lab_selected(self)->pose;
    for (next.frame = 0; next.frame < pose_frame_count(&next); next.frame++) {
        if (box_holds(pose_frame_at(&next, next.frame).area, at)) {
            lab_pose(self, next);
            return;
        }
    }
}

/* A click that selects a sprite does nothing else. */
static void press(lab *self, pointer_button button) {
    const int who = self->sprites.selected;
    hl_point at;
    if (box_holds(HISTOGRAM, self->input.pointer)) {
        self->input.grip = GRIP_OWN;
        drag(self, self->input.pointer);
    } else if (box_holds(band_box(!who), self->input.pointer)) {
        self->sprites.selected = !who;
    } else if (pointed_pixel(self, who, PANE_SHEET, &at)) {
        pick_frame(self, at);
    } else if (button == POINTER_PRIMARY && pointed_pixel(self, who, PANE_FRAME, &at) &&
               actor_pixel(lab_selected(self), at) >> 24 != 0) {
        cutting_toggle_key(self, actor_pixel(lab_selected(self), at));
    }
}

static void nudge(lab *self, hl_point by) {
    if (by.y != 0) {
        self->sprites.selected = by.y < 0 ? ACTOR_A : ACTOR_B;
    } else {
        cutting_step_threshold(self, by.x);
    }
}

/* ---- Drawing -------------------------------------------------------------------------------- */

/* What has been done to it on the Methods page. It is empty for an upright sprite. */
static label pose_words(const pose *self) {
    label turn = self->degrees ? label_of("turned %d° ", self->degrees) : (label){""};
    label scale = self->percent != 100 ? label_of("at %d%% ", self->percent) : (label){""};
    return label_of("%s%s%s", turn.text, scale.text, self->flip_x || self->flip_y ? "flipped" : "");
}

/* An atlas's names share their folders and differ at the end, so it is the start that gives way. */
static label end_of_name(const font *face, const char *name, int width) {
    const char *rest = name;
    label fitted = label_of("%s", name);
    while (*rest && (SDL_strlen(rest) + sizeof "…" > sizeof fitted ||
                     text_width(face, fitted.text, 1) > width)) {
        do {
            rest++;
        } while ((*rest & 0xC0) == 0x80);
        fitted = label_of("…%s", rest);
    }
    return fitted;
}

/* Beside the file's name. */
static label detail_of(const lab *self, const actor *sprite, int width) {
    const int count = pose_frame_count(&sprite->pose);
    const hl_point size = artwork_size(sprite->pose.art);
    return sprite->frame.name ? end_of_name(self->face, sprite->frame.name, width)
           : count > 1        ? label_of("%s frames", label_count(count).text)
                              : label_of("%d×%d", size.x, size.y);
}

/* Columns that do not divide a sheet have most likely cut through its frames. */
static label leftover_words(const pose *self) {
    hl_point left = sheet_grid_leftover(&self->cut.grid, artwork_size(self->art));
    bool is_uneven = !self->art->page && !self->cut.is_sized && (left.x > 0 || left.y > 0);
    return is_uneven ? label_of("uneven: set Width and Height") : (label){""};
}

static void draw_warnings(const lab *self, canvas *target, int who) {
    const pose *shown = &self->sprites.actors[who].pose;
    const text_style style = {INK_GOLD, 1, ALIGN_RIGHT, true};
    const int y = band_box(who).y + PANE_HEIGHT + 8;
    text_draw(target, self->face, (hl_point){6 + PANE_WIDTH, y}, style, leftover_words(shown).text);
    text_draw(target, self->face, (hl_point){SIDEBAR_LEFT - 10, y}, style, pose_words(shown).text);
}

static void draw_headings(const lab *self, canvas *target, int who) {
    const actor *sprite = &self->sprites.actors[who];
    const hl_box whole = actor_image_box(sprite), trimmed = hl_mask_bounds(sprite->mask);
    const int y = band_box(who).y + 6;
    sidebar_draw_tag(self, target, (hl_point){8, y - 2}, who);
    int x = 24;
    x += 8 + lab_write(self, target, x, y, INK_WHITE,
                       label_fitted(self->face, sprite->pose.art->name, 110).text);
    lab_write(self, target, x, y, INK_DIM, detail_of(self, sprite, MASKS_LEFT - 8 - x).text);
    x = MASKS_LEFT;
    x += 6 + lab_write(self, target, x, y, INK_DIM, label_of("%d×%d", whole.w, whole.h).text);
    x += 6 + lab_write(self, target, x, y, INK_WHITE,
                       label_of("%s solid", label_count(hl_mask_count(sprite->mask)).text).text);
    lab_write(self, target, x, y, INK_MINT,
              label_fitted(self->face, label_of("trimmed to %d×%d", trimmed.w, trimmed.h).text,
                           SIDEBAR_LEFT - x)
                  .text);
}

static void draw_band(const lab *self, canvas *target, int who) {
    const actor *sprite = &self->sprites.actors[who];
    for (int kind = has_sheet(sprite) ? PANE_SHEET : PANE_FRAME; kind < PANE_KIND_COUNT; kind++) {
        pane shown = pane_of(self, who, (pane_kind)kind);
        bool is_as_frame =
            kind == PANE_FRAME || (kind == PANE_MASK && pose_is_upright(&sprite->pose));
        hl_point at;
        pane_draw(&shown, target);
        if (kind == PANE_MASK) {
            pane_outline_trimmed(&shown, target);
        }
        if (is_as_frame && pointed_pixel(self, who, PANE_FRAME, &at)) {
            pane_outline(&shown, target, (hl_box){at.x, at.y, 1, 1}, INK_MINT, 0);
        }
    }
    draw_headings(self, target, who);
    draw_warnings(self, target, who);
    text_draw(target, self->face, (hl_point){SIDEBAR_LEFT / 2, band_box(who).y + 82},
              (text_style){.color = INK_DIM, .scale = 2, .align = ALIGN_CENTER}, "→");
}

/* Where the grid's controls would be. */
static void draw_frames_note(const lab *self, canvas *target) {
    const artwork *art = lab_selected(self)->pose.art;
    if (art->page && !self->devices->for_thumbs) {
        lab_write(self, target, ROW_LEFT, ROW_TOP(5), INK_DIM, "Its frames are listed in");
        lab_write(self, target, ROW_LEFT, ROW_TOP(6), INK_WHITE,
                  label_fitted(self->face, path_file_name(art->atlas_path), ROW_WIDTH).text);
    } else if (art->is_animation && !self->devices->for_thumbs) {
        lab_write(self, target, ROW_LEFT, ROW_TOP(5), INK_DIM, "A GIF has its own frames.");
    }
}

/* How many pixels have each alpha, on a logarithmic scale. The solid ones are light. */
static void draw_histogram(const lab *self, canvas *target) {
    const pose *now = &lab_selected(self)->pose;
    hl_box box = HISTOGRAM;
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
    sidebar_report(self, target, below + 7, "alpha 0", "255");
}

#define RULE "A pixel is solid if its alpha is above the threshold and its colour is not the key."

/* The rule, applied to the pixel under the pointer. */
static void draw_probe(const lab *self, canvas *target, int y) {
    canvas_fill(target, (hl_box){ROW_LEFT, y, ROW_WIDTH, 1}, INK_BORDER);
    for (int who = 0; who < ACTOR_COUNT; who++) {
        const actor *sprite = &self->sprites.actors[who];
        hl_point at;
        if (pointed_pixel(self, who, PANE_FRAME, &at)) {
            uint32_t pixel = actor_pixel(sprite, at);
            const char *why_clear =
                cutting_is_key(sprite->pose.solid, pixel) ? "clear: the key" : "clear: too faint";
            sidebar_report(self, target, y + 5, "Pixel", label_of("%d, %d", at.x, at.y).text);
            sidebar_report(self, target, y + 16, "Colour",
                           label_of("%06X", (unsigned)(pixel & 0xFFFFFF)).text);
            sidebar_report(self, target, y + 27, "Alpha", label_of("%d", (int)(pixel >> 24)).text);
            sidebar_report(self, target, y + 38, "So it is",
                           hl_mask_get(sprite->upright, at.x, at.y) ? "solid" : why_clear);
            return;
        }
    }
    text_draw_wrapped(target, self->face, (hl_point){ROW_LEFT, y + 5}, ROW_WIDTH,
                      (text_style){.color = INK_DIM},
                      self->devices->for_thumbs ? RULE : RULE " Point at one to see.");
}

static void draw(const lab *self, canvas *target) {
    draw_band(self, target, ACTOR_A);
    draw_band(self, target, ACTOR_B);
    sidebar_draw(target, PAGE_BOTTOM);
    draw_frames_note(self, target);
    draw_histogram(self, target);
    draw_probe(self, target, PROBE_TOP);
}

#define NAME_GLOSS \
    "The file, and its size, its number of frames, or the name that its atlas gives this one."
#define COUNT_GLOSS                                                                             \
    "The mask as it is saved: its size, how many of its bits are 1, and the dashed box around " \
    "those."

static const gloss GLOSSES[] = {
    {{0, PAGE_TOP, SIDEBAR_LEFT / 2, 17}, NAME_GLOSS},
    {{0, PAGE_TOP + BAND_HEIGHT, SIDEBAR_LEFT / 2, 17}, NAME_GLOSS},
    {{SIDEBAR_LEFT / 2, PAGE_TOP, SIDEBAR_LEFT / 2, 17}, COUNT_GLOSS},
    {{SIDEBAR_LEFT / 2, PAGE_TOP + BAND_HEIGHT, SIDEBAR_LEFT / 2, 17}, COUNT_GLOSS},
    {{SIDEBAR_LEFT, ROW_TOP(15), FRAME_WIDTH - SIDEBAR_LEFT, PROBE_TOP - ROW_TOP(15)},
     "How many pixels have each alpha, from 0, unseen, to 255, opaque. Drag to set the threshold."},
    {.text = NULL},
};

static const char *hint(const lab *self) {
    hl_point at;
    if (pointed_pixel(self, self->sprites.selected, PANE_SHEET, &at)) {
        return "The sheet, with each of its frames outlined. Choose one to see its mask.";
    }
    if (self->devices->for_thumbs) {
        return "Tap a colour in the image to make it the key · drag the graph to set the threshold";
    }
    return "Drop images and atlases here · click a colour to make it the key · PNG, JSON, SVG and "
           "C save the mask";
}

const page PAGE_MASKS = {.tools = TOOLS,
                         .more_tools = cutting_tools,
                         .glosses = GLOSSES,
                         .has_sprites = true,
                         .advance = lab_animate_sprites,
                         .is_moving = lab_sprites_are_animated,
                         .nudge = nudge,
                         .draw = draw,
                         .hint = hint,
                         .press = press,
                         .drag = drag};
