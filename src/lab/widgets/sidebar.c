#include "lab/widgets/sidebar.h"

#include "lab/widgets/arena.h"

static void select_other(lab *self, int steps) {
    (void)steps;
    self->sprites.selected = !self->sprites.selected;
}

static label selected_name(const lab *self) {
    return label_of("%c", 'A' + self->sprites.selected);
}

static void step_image(lab *self, int steps) {
    lab_pose(self, pose_of(gallery_step(&self->images, lab_selected(self)->pose.art, steps)));
    lab_fit_view(self);
}

static label image_name(const lab *self) {
    return label_of("%s", lab_selected(self)->pose.art->name);
}

static void step_frame(lab *self, int steps) {
    pose next = lab_selected(self)->pose;
    next.frame = int_wrap(next.frame + steps, pose_frame_count(&next));
    lab_pose(self, next);
}

static label frame_number(const lab *self) {
    const pose *now = &lab_selected(self)->pose;
    return label_of("%d of %d", now->frame + 1, pose_frame_count(now));
}

static void toggle_animation(lab *self, int steps) {
    (void)steps;
    self->sprites.actors[self->sprites.selected].animated = !lab_selected(self)->animated;
    lab_drop_caption(self);
}

static bool is_animated(const lab *self) {
    return lab_selected(self)->animated;
}

const tool SIDEBAR_TOOLS[] = {
    {WHOLE_ROW(0), "Sprite", "Tab", .more = SDLK_TAB, .act = select_other, .value = selected_name,
     .hint = "The sprite that the keys and these controls change. Clicking one selects it too."},
    {WHOLE_ROW(1), "Image", "O P", SDLK_o, SDLK_p, .act = step_image, .value = image_name,
     .hint = "The game's own art, a soft-edged flare, and the files that you dropped."},
    {WHOLE_ROW(2), "Frame", ", .", SDLK_COMMA, SDLK_PERIOD, .act = step_frame,
     .value = frame_number,
     .hint = "Each frame has its own mask. The Masks page cuts your sprite sheet into frames."},
    {WHOLE_ROW(3), "Animate", "Space", .more = SDLK_SPACE, .act = toggle_animation,
     .is_on = is_animated, .hint = "Plays a sheet's frames, or spins a sprite that has only one."},
    {.name = NULL},
};

void sidebar_draw(canvas *target, int bottom) {
    canvas_fill(target,
                (hl_box){SIDEBAR_LEFT, PAGE_TOP, FRAME_WIDTH - SIDEBAR_LEFT, bottom - PAGE_TOP},
                INK_PANEL);
    canvas_fill(target, (hl_box){SIDEBAR_LEFT, PAGE_TOP, 1, bottom - PAGE_TOP}, INK_BORDER);
}

void sidebar_report(const lab *self, canvas *target, int y, const char *name, const char *value) {
    lab_write(self, target, ROW_LEFT, y, INK_DIM, name);
    text_draw(target, self->face, (hl_point){ROW_LEFT + ROW_WIDTH, y},
              (text_style){.color = INK_WHITE, .align = ALIGN_RIGHT}, value);
}

void sidebar_draw_tag(const lab *self, canvas *target, hl_point at, int who) {
    bool selected = who == self->sprites.selected;
    hl_box box = {at.x, at.y, 11, 11};
    canvas_fill(target, box, selected ? ACTOR_INKS[who] : INK_NIGHT);
    canvas_outline(target, box, ACTOR_INKS[who], 0);
    lab_write(self, target, at.x + 3, at.y + 2, selected ? INK_NIGHT : ACTOR_INKS[who],
              who == ACTOR_A ? "A" : "B");
}
