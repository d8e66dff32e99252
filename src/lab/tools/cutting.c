#include "lab/tools/cutting.h"

/* ---- Frames --------------------------------------------------------------------------------- */

static void cut_by(lab *self, sheet_grid wanted) {
    pose next = lab_selected(self)->pose;
    next.grid = sheet_grid_complete(wanted, artwork_size(next.art));
    next.frame = 0;
    if (next.art->listed.count > 0) {
        lab_tell(self, false, "Its atlas says where its frames are.");
    } else if (next.grid.frame_size.x > 0 && next.grid.frame_size.y > 0) {
        lab_pose(self, next);
        lab_fit_view(self);
    }
}

/* The `steps`-th next number of frames that fill `length` evenly, or the last that there is. */
static int step_count(sheet_grid grid, int length, int count, int steps) {
    int way = steps > 0 ? 1 : -1;
    length += grid.spacing - 2 * grid.margin;
    for (int tried = count + way; steps != 0 && tried >= 1 && tried <= length; tried += way) {
        if (tried == 1 || (length % tried == 0 && length / tried > grid.spacing)) {
            count = tried;
            steps -= way;
        }
    }
    return count;
}

void cutting_step_columns(lab *self, int steps) {
    const pose *now = &lab_selected(self)->pose;
    sheet_grid grid = now->grid;
    grid.count.x = step_count(grid, now->art->pixels->w, grid.count.x, steps);
    cut_by(self, grid);
}

void cutting_step_rows(lab *self, int steps) {
    const pose *now = &lab_selected(self)->pose;
    sheet_grid grid = now->grid;
    grid.count.y = step_count(grid, now->art->pixels->h, grid.count.y, steps);
    cut_by(self, grid);
}

void cutting_step_margin(lab *self, int steps) {
    sheet_grid grid = lab_selected(self)->pose.grid;
    grid.margin = int_max(grid.margin + steps, 0);
    cut_by(self, grid);
}

void cutting_step_spacing(lab *self, int steps) {
    sheet_grid grid = lab_selected(self)->pose.grid;
    grid.spacing = int_clamp(grid.spacing + steps, 0, IMAGE_MAX_SIDE);
    cut_by(self, grid);
}

static label grid_figure(const lab *self, int value) {
    return lab_selected(self)->pose.art->listed.count > 0 ? label_of("atlas")
                                                          : label_of("%d", value);
}

label cutting_columns(const lab *self) {
    return grid_figure(self, lab_selected(self)->pose.grid.count.x);
}

label cutting_rows(const lab *self) {
    return grid_figure(self, lab_selected(self)->pose.grid.count.y);
}

label cutting_margin(const lab *self) {
    return grid_figure(self, lab_selected(self)->pose.grid.margin);
}

label cutting_spacing(const lab *self) {
    return grid_figure(self, lab_selected(self)->pose.grid.spacing);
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
