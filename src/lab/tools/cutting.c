#include "lab/tools/cutting.h"

#include "lab/widgets/sidebar.h"

/* ---- Frames --------------------------------------------------------------------------------- */

/* With as many frames of its size as the image has room for. */
static sheet_grid filled(const lab *self, sheet_grid grid) {
    grid.count = (hl_point){0, 0};
    return sheet_grid_complete(grid, artwork_size(lab_selected(self)->pose.art));
}

static void wear(lab *self, pose next) {
    next.frame = 0;
    lab_pose(self, next);
    lab_fit_view(self);
}

/* Keeps the frames' size if that has been set, and otherwise their number. */
static void cut_by(lab *self, sheet_grid wanted, bool is_sized) {
    pose next = lab_selected(self)->pose;
    sheet_grid grid =
        is_sized ? filled(self, wanted) : sheet_grid_complete(wanted, artwork_size(next.art));
    if (grid.frame_size.x > 0 && grid.frame_size.y > 0 && grid.count.x > 0 && grid.count.y > 0) {
        next.cut = (sheet_cut){.grid = is_sized ? artwork_fill(next.art, next.solid, grid) : grid,
                               .is_sized = is_sized};
        wear(self, next);
    }
}

static sheet_cut cut_of(const lab *self) {
    return lab_selected(self)->pose.cut;
}

static void step_count(lab *self, hl_point steps) {
    pose next = lab_selected(self)->pose;
    const hl_point most =
        next.cut.is_sized ? filled(self, next.cut.grid).count : artwork_size(next.art);
    hl_point *count = &next.cut.grid.count;
    if (next.cut.is_sized && (count->x + steps.x > most.x || count->y + steps.y > most.y)) {
        lab_tell(self, false, "No more frames of this size fit. Make them smaller, or Uncut.");
    }
    *count = (hl_point){int_clamp(count->x + steps.x, 1, most.x),
                        int_clamp(count->y + steps.y, 1, most.y)};
    if (next.cut.is_sized) {
        wear(self, next);
    } else {
        cut_by(self, next.cut.grid, false);
    }
}

static void step_size(lab *self, hl_point steps) {
    sheet_grid grid = cut_of(self).grid;
    const hl_point whole = artwork_size(lab_selected(self)->pose.art);
    grid.frame_size = (hl_point){int_clamp(grid.frame_size.x + steps.x, 1, whole.x - grid.margin),
                                 int_clamp(grid.frame_size.y + steps.y, 1, whole.y - grid.margin)};
    cut_by(self, grid, true);
}

static void step_columns(lab *self, int steps) {
    step_count(self, (hl_point){steps, 0});
}

static void step_rows(lab *self, int steps) {
    step_count(self, (hl_point){0, steps});
}

static void step_width(lab *self, int steps) {
    step_size(self, (hl_point){steps, 0});
}

static void step_height(lab *self, int steps) {
    step_size(self, (hl_point){0, steps});
}

/* A frame that is as wide or as high as the image gives way to the margin. */
static void step_margin(lab *self, int steps) {
    sheet_cut cut = cut_of(self);
    const hl_point whole = artwork_size(lab_selected(self)->pose.art);
    hl_point *size = &cut.grid.frame_size;
    cut.grid.margin = int_clamp(cut.grid.margin + steps, 0, int_min(whole.x, whole.y) - 1);
    *size = (hl_point){int_min(size->x, whole.x - cut.grid.margin),
                       int_min(size->y, whole.y - cut.grid.margin)};
    cut_by(self, cut.grid, cut.is_sized);
}

static void step_spacing(lab *self, int steps) {
    sheet_cut cut = cut_of(self);
    cut.grid.spacing = int_clamp(cut.grid.spacing + steps, 0, IMAGE_MAX_SIDE);
    cut_by(self, cut.grid, cut.is_sized);
}

static void uncut(lab *self, int steps) {
    (void)steps;
    pose next = lab_selected(self)->pose;
    next.cut = next.art->own_cut;
    wear(self, next);
}

static void remove_atlas(lab *self, int steps) {
    (void)steps;
    const artwork *art = lab_selected(self)->pose.art;
    gallery_remove_atlas(&self->images, art);
    lab_check(self, lab_renew(self, art));
    lab_fit_view(self);
}

#define GRID_FIGURE(name, field)                        \
    static label name(const lab *self) {                \
        return label_of("%d", cut_of(self).grid.field); \
    }

GRID_FIGURE(columns, count.x)
GRID_FIGURE(rows, count.y)
GRID_FIGURE(width, frame_size.x)
GRID_FIGURE(height, frame_size.y)
GRID_FIGURE(margin, margin)
GRID_FIGURE(spacing, spacing)

static const tool GRID_TOOLS[] = {
    {WHOLE_ROW(4), "Columns", "Q E", SDLK_q, SDLK_e, 4, .act = step_columns, .value = columns,
     .hint = "Cuts a sprite sheet into this many frames across. Or drop its atlas here."},
    {WHOLE_ROW(5), "Rows", "S W", SDLK_s, SDLK_w, 4, .act = step_rows, .value = rows,
     .hint = "Cuts a sprite sheet into this many frames down. Or drop its atlas here."},
    {WHOLE_ROW(6), "Width", "Z X", SDLK_z, SDLK_x, 8, .act = step_width, .value = width,
     .hint = "Of one frame. Once you set it, it stays, and there are as many frames as fit. Hold "
             "to go faster."},
    {WHOLE_ROW(7), "Height", "N M", SDLK_n, SDLK_m, 8, .act = step_height, .value = height,
     .hint = "Of one frame. Once you set it, it stays, and there are as many frames as fit. Hold "
             "to go faster."},
    {WHOLE_ROW(8), "Margin", "R T", SDLK_r, SDLK_t, .act = step_margin, .value = margin,
     .hint = "The pixels above the first frame, and to the left of it."},
    {WHOLE_ROW(9), "Spacing", "D F", SDLK_d, SDLK_f, .act = step_spacing, .value = spacing,
     .hint = "The pixels between one frame and the next."},
    {LEFT_HALF(10), "Uncut", "U", .more = SDLK_u, .act = uncut,
     .hint = "Forgets these six numbers, and shows the image as it came."},
    {.name = NULL},
};

static const tool ATLAS_TOOLS[] = {
    {WHOLE_ROW(9), "Remove the atlas", "U", .more = SDLK_u, .act = remove_atlas,
     .hint = "Shows the image without its atlas, so that you can cut it by hand."},
    {.name = NULL},
};

const tool *cutting_tools(const lab *self) {
    const artwork *art = lab_selected(self)->pose.art;
    return art->page ? ATLAS_TOOLS : art->is_animation ? NULL : GRID_TOOLS;
}

/* ---- What is solid -------------------------------------------------------------------------- */

bool cutting_is_key(cutout rule, uint32_t pixel) {
    return (int)(pixel >> 24) > rule.threshold && !cutout_is_solid(rule, pixel);
}

void cutting_toggle_key(lab *self, uint32_t pixel) {
    pose next = lab_selected(self)->pose;
    next.solid.key = cutting_is_key(next.solid, pixel) ? KEY_ALPHA : (int)(pixel & 0xFFFFFF);
    lab_pose(self, next);
}

/* A clear pixel's colour is not to be seen, so it is not what was meant. */
void cutting_step_key(lab *self, int steps) {
    (void)steps;
    pose next = lab_selected(self)->pose;
    uint32_t corner = actor_pixel(lab_selected(self), (hl_point){0, 0});
    if (next.solid.key == KEY_ALPHA && corner >> 24 == 0) {
        lab_tell(self, false, "Its corner is clear already. Click a colour to make that the key.");
        return;
    }
    next.solid.key = next.solid.key == KEY_ALPHA ? (int)(corner & 0xFFFFFF) : KEY_ALPHA;
    lab_pose(self, next);
}

void cutting_step_tolerance(lab *self, int steps) {
    pose next = lab_selected(self)->pose;
    next.solid.tolerance = int_clamp(next.solid.tolerance + steps, 0, 255);
    lab_pose(self, next);
}

void cutting_step_threshold(lab *self, int steps) {
    pose next = lab_selected(self)->pose;
    next.solid.threshold = int_clamp(next.solid.threshold + steps, 0, 255);
    lab_pose(self, next);
}

label cutting_key(const lab *self) {
    int key = lab_selected(self)->pose.solid.key;
    return key == KEY_ALPHA ? label_of("none") : label_of("%06X", (unsigned)key);
}

label cutting_tolerance(const lab *self) {
    return label_of("%d", lab_selected(self)->pose.solid.tolerance);
}

label cutting_threshold(const lab *self) {
    return label_of("%d", lab_selected(self)->pose.solid.threshold);
}
