#include "lab/lab.h"

#include "lab/input.h"
#include "lab/tools.h"

/* After a stall, time is dropped rather than caught up with. */
enum { LONGEST_STEP = 50 };

lab *lab_create(const font *face, const input *devices, const char *const images[2],
                const char *assets_folder) {
    lab *self = SDL_calloc(1, sizeof *self);
    if (!self) {
        SDL_OutOfMemory();
        return NULL;
    }
    self->face = face;
    self->devices = devices;
    self->page = &PAGE_METHODS;
    self->input.pointer = (hl_point){-1, -1};
    if (!gallery_load(&self->images, assets_folder) || !lab_show_example(self, 0) ||
        (images[ACTOR_A] && !lab_open_file(self, ACTOR_A, images[ACTOR_A])) ||
        (images[ACTOR_B] && !lab_open_file(self, ACTOR_B, images[ACTOR_B]))) {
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

void lab_offer_picker(lab *self, void (*pick_files)(void)) {
    self->pick_files = pick_files;
}

void lab_handle(lab *self, const input_event *event) {
    const page *before = self->page;
    lab_input_take(self, event);
    if (self->page != before) {
        lab_let_go(self);
        self->sheet = 0;
    }
}

void lab_let_go(lab *self) {
    self->input = (lab_input){.pointer = self->input.pointer,
                              .by_pad = self->input.by_pad,
                              .files_dropped = self->input.files_dropped};
}

void lab_update(lab *self, int milliseconds) {
    milliseconds = int_clamp(milliseconds, 0, LONGEST_STEP);
    lab_input_update(self, milliseconds);
    self->page->advance(self, milliseconds);
}

bool lab_wants_to_leave(const lab *self) {
    return self->leaving;
}

bool lab_is_animating(const lab *self) {
    return lab_input_is_active(self) || self->page->is_moving(self);
}

static void draw_tools(const lab *self, canvas *target) {
    menu controls;
    lab_lay_out(self, &controls);
    const control *hovered = menu_control_at(&controls, self->input.pointer);
    menu_draw(&controls, (ui_context){target, self->face}, hovered ? hovered->id : NO_CONTROL,
              self->input.pointer);
}

static void draw_bars(const lab *self, canvas *target) {
    canvas_fill(target, (hl_box){0, 0, FRAME_WIDTH, PAGE_TOP}, INK_PANEL);
    canvas_fill(target, (hl_box){0, PAGE_TOP - 1, FRAME_WIDTH, 1}, INK_BORDER);
    lab_write(self, target, 6, 6, INK_MINT, "THE LAB");
    const char *offer = self->input.by_pad ? "Stick points · A clicks · LB RB pages · B back"
                        : self->devices->for_thumbs ? ""
                                                    : "Drop your own images on the window";
    text_draw(target, self->face, (hl_point){FRAME_WIDTH - 68, 6},
              (text_style){.color = INK_DIM, .align = ALIGN_RIGHT}, offer);

    canvas_fill(target, (hl_box){0, PAGE_BOTTOM, FRAME_WIDTH, FRAME_HEIGHT - PAGE_BOTTOM},
                INK_PANEL);
    canvas_fill(target, (hl_box){0, PAGE_BOTTOM, FRAME_WIDTH, 1}, INK_BORDER);
    const tool *hovered = lab_hovered_tool(self, NULL);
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
    draw_bars(self, target);
    draw_tools(self, target);
    if (self->notice[0]) {
        draw_notice(self, target);
    }
    if (self->input.by_pad) {
        draw_pointer(target, self->input.pointer);
    }
}
