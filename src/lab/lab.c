#include "lab/local.h"

/* After a stall, time is dropped rather than caught up with. */
enum { LONGEST_STEP = 50, CONTROL_GROUPS = 3 };

bool lab_check(lab *self, bool succeeded) {
    if (!succeeded) {
        SDL_utf8strlcpy(self->notice, SDL_GetError(), sizeof self->notice);
    }
    return succeeded;
}

/* ---- The sprites ---------------------------------------------------------------------------- */

const actor *lab_selected(const lab *self) {
    return &self->sprites.actors[self->sprites.selected];
}

void lab_pose(lab *self, pose wanted) {
    lab_check(self, actor_pose(&self->sprites.actors[self->sprites.selected], wanted));
    lab_move(self, (hl_point){0, 0});
}

void lab_move(lab *self, hl_point by) {
    actor *moved = &self->sprites.actors[self->sprites.selected];
    hl_point center = actor_center(moved);
    actor_center_on(moved, (hl_point){center.x + by.x, center.y + by.y});
    self->caption = NULL;
    bench_measure(&self->sprites);
}

bool lab_open_file(lab *self, int who, const char *path) {
    actor *actors = self->sprites.actors;
    const artwork *worn[] = {actors[ACTOR_A].pose.art, actors[ACTOR_B].pose.art};
    const artwork *art = gallery_add_file(&self->images, path, worn);
    if (!art || !actor_pose(&actors[who], pose_of(art))) {
        return false;
    }
    if (hl_mask_count(actors[who].upright) == (int64_t)art->pixels->w * art->pixels->h) {
        SDL_snprintf(self->notice, sizeof self->notice,
                     "%s has no transparent pixel, so all of it is solid. On the Masks page, "
                     "click its background to make that colour the key.",
                     art->name);
    }
    actors[who].animated = false;
    int apart = actor_full_box(&actors[ACTOR_A]).w + actor_full_box(&actors[ACTOR_B]).w;
    bench_slide(&self->sprites, (hl_point){-apart, 0}, (hl_point){0, 0}, -4);
    bench_measure(&self->sprites);
    self->caption = NULL;
    methods_fit_view(self);
    return true;
}

bool lab_show_example(lab *self, int index) {
    self->example = (index % EXAMPLE_COUNT + EXAMPLE_COUNT) % EXAMPLE_COUNT;
    const example *shown = &EXAMPLES[self->example];
    if (!example_set_up(shown, &self->sprites, &self->images)) {
        return false;
    }
    bench_measure(&self->sprites);
    self->caption = shown->caption;
    self->shown = shown->shown;
    methods_fit_view(self);
    return true;
}

/* ---- The tabs ------------------------------------------------------------------------------- */

static void open_methods(lab *self, int steps) {
    (void)steps;
    self->page = &PAGE_METHODS;
}

static void open_masks(lab *self, int steps) {
    (void)steps;
    self->page = &PAGE_MASKS;
}

static void open_swarm(lab *self, int steps) {
    (void)steps;
    if (self->swarm || lab_check(self, swarm_page_start(self))) {
        self->page = &PAGE_SWARM;
    }
}

static void leave(lab *self, int steps) {
    (void)steps;
    self->leaving = true;
}

static bool on_methods(const lab *self) {
    return self->page == &PAGE_METHODS;
}

static bool on_masks(const lab *self) {
    return self->page == &PAGE_MASKS;
}

static bool on_swarm(const lab *self) {
    return self->page == &PAGE_SWARM;
}

const control TAB_CONTROLS[] = {
    {{62, 3, 66, ROW_HEIGHT},
     "Methods",
     "1",
     .more = SDLK_1,
     .act = open_methods,
     .is_on = on_methods,
     .hint = "Five ways to test for a collision, side by side."},
    {{131, 3, 66, ROW_HEIGHT},
     "Masks",
     "2",
     .more = SDLK_2,
     .act = open_masks,
     .is_on = on_masks,
     .hint = "How an image becomes a mask."},
    {{200, 3, 66, ROW_HEIGHT},
     "Swarm",
     "3",
     .more = SDLK_3,
     .act = open_swarm,
     .is_on = on_swarm,
     .hint = "What it costs with thousands of sprites."},
    {{FRAME_WIDTH - 59, 3, 54, ROW_HEIGHT},
     "Back",
     "Esc",
     .more = SDLK_ESCAPE,
     .act = leave,
     .hint = "Leaves the Lab."},
    {.name = NULL},
};

void lab_turn_page(lab *self, int steps) {
    enum { PAGE_COUNT = 3 };
    int current = on_methods(self) ? 0 : on_masks(self) ? 1 : 2;
    TAB_CONTROLS[(current + PAGE_COUNT + steps) % PAGE_COUNT].act(self, 1);
}

const control *lab_find_control(const lab *self, bool (*matches)(const control *, const void *),
                                const void *wanted) {
    const control *groups[] = {TAB_CONTROLS, self->page->controls, SIDEBAR_CONTROLS};
    for (int group = 0; group < CONTROL_GROUPS - !self->page->has_sidebar; group++) {
        for (const control *each = groups[group]; each->name; each++) {
            if (matches(each, wanted)) {
                return each;
            }
        }
    }
    return NULL;
}

static bool lies_under(const control *each, const void *pointer) {
    return box_holds(each->box, *(const hl_point *)pointer);
}

const control *lab_hovered_control(const lab *self) {
    return lab_find_control(self, lies_under, &self->input.pointer);
}

/* ---- The screen ----------------------------------------------------------------------------- */

lab *lab_create(const font *face, const char *image_a, const char *image_b,
                const char *assets_folder) {
    lab *self = SDL_calloc(1, sizeof *self);
    if (!self) {
        SDL_OutOfMemory();
        return NULL;
    }
    self->face = face;
    self->page = &PAGE_METHODS;
    self->input.pointer = (hl_point){-1, -1};
    if (!gallery_load(&self->images, assets_folder) || !lab_show_example(self, 0) ||
        (image_a && !lab_open_file(self, ACTOR_A, image_a)) ||
        (image_b && !lab_open_file(self, ACTOR_B, image_b))) {
        lab_destroy(self);
        return NULL;
    }
    return self;
}

void lab_destroy(lab *self) {
    if (self) {
        swarm_destroy(self->swarm);
        bench_release(&self->sprites);
        gallery_release(&self->images);
        SDL_free(self);
    }
}

void lab_update(lab *self, int milliseconds) {
    milliseconds = SDL_clamp(milliseconds, 0, LONGEST_STEP);
    input_update(self, milliseconds);
    if (!on_swarm(self)) {
        lab_check(self, bench_animate(&self->sprites, milliseconds));
    } else if (!self->swarm_paused && milliseconds > 0) {
        self->swarm_paused = !lab_check(self, swarm_step(self->swarm, milliseconds));
    }
}

bool lab_wants_to_leave(const lab *self) {
    return self->leaving;
}

bool lab_is_animating(const lab *self) {
    const actor *actors = self->sprites.actors;
    return input_is_active(&self->input) ||
           (on_swarm(self) ? !self->swarm_paused
                           : actors[ACTOR_A].animated || actors[ACTOR_B].animated);
}

int lab_write(const lab *self, canvas *target, int x, int y, uint32_t color, const char *text) {
    return text_draw(target, self->face, (hl_point){x, y}, (text_style){.color = color}, text);
}

static void draw_controls(const lab *self, canvas *target, const control *group) {
    for (; group->name; group++) {
        control_draw(group, target, self);
    }
}

static void draw_bars(const lab *self, canvas *target) {
    canvas_fill(target, (hl_box){0, 0, FRAME_WIDTH, PAGE_TOP}, INK_PANEL);
    canvas_fill(target, (hl_box){0, PAGE_TOP - 1, FRAME_WIDTH, 1}, INK_BORDER);
    lab_write(self, target, 6, 6, INK_MINT, "THE LAB");
    draw_controls(self, target, TAB_CONTROLS);
    const char *offer = self->input.by_pad ? "Stick points · A clicks · LB RB pages · B back"
                                           : "Drop your own images on the window";
    text_draw(target, self->face, (hl_point){FRAME_WIDTH - 68, 6},
              (text_style){.color = INK_DIM, .align = ALIGN_RIGHT}, offer);

    canvas_fill(target, (hl_box){0, PAGE_BOTTOM, FRAME_WIDTH, FRAME_HEIGHT - PAGE_BOTTOM},
                INK_PANEL);
    canvas_fill(target, (hl_box){0, PAGE_BOTTOM, FRAME_WIDTH, 1}, INK_BORDER);
    const control *hovered = lab_hovered_control(self);
    lab_write(self, target, 6, PAGE_BOTTOM + 4, INK_TEXT,
              hovered ? hovered->hint : self->page->hint(self));
}

static void draw_notice(const lab *self, canvas *target) {
    enum { WIDTH = 330, PADDING = 8 };
    hl_point at = {SIDEBAR_LEFT - WIDTH - 2 * PADDING, PAGE_TOP + 2 * PADDING};
    text_style style = {.color = INK_WHITE};
    int height = text_draw_wrapped(NULL, self->face, at, WIDTH, style, self->notice);
    hl_box box = {at.x - PADDING, at.y - PADDING, WIDTH + 2 * PADDING, height + 2 * PADDING - 4};
    theme_panel(target, box);
    canvas_outline(target, box, INK_ALARM, 0);
    text_draw_wrapped(target, self->face, at, WIDTH, style, self->notice);
}

static void draw_pointer(canvas *target, hl_point at) {
    for (int row = 0; row < 9; row++) {
        int width = row < 7 ? row + 1 : 2 * (9 - row);
        canvas_fill(target, (hl_box){at.x - 1, at.y + row, width + 2, 2}, INK_NIGHT);
        canvas_fill(target, (hl_box){at.x, at.y + row, width, 1}, INK_WHITE);
    }
}

void lab_draw(const lab *self, canvas *target) {
    canvas_fill(target, (hl_box){0, 0, FRAME_WIDTH, FRAME_HEIGHT}, INK_NIGHT);
    self->page->draw(self, target);
    draw_controls(self, target, self->page->controls);
    if (self->page->has_sidebar) {
        draw_controls(self, target, SIDEBAR_CONTROLS);
    }
    draw_bars(self, target);
    if (self->notice[0]) {
        draw_notice(self, target);
    }
    if (self->input.by_pad) {
        draw_pointer(target, self->input.pointer);
    }
}
