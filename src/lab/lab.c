#include "lab/lab.h"

#include "lab/input.h"
#include "lab/tools/files.h"
#include "lab/tools/tools.h"

/* After a stall, time is dropped rather than caught up with. */
enum { LONGEST_STEP = 50 };

/* A long notice rests at each end, and slides in between. */
enum { NOTICE_REST = 2500, NOTICE_MILLISECONDS_A_PIXEL = 12 };

static bool set_up_sprites(lab *self, const char *const images[2]) {
    const char *given[ACTOR_COUNT];
    int count = 0;
    for (int who = 0; who < ACTOR_COUNT; who++) {
        given[count] = images[who];
        count += images[who] != NULL;
    }
    if (!lab_show_example(self, 0) ||
        !example_set_up(EXAMPLES, &self->waiting_sprites, &self->images) ||
        !lab_open_files(self, given, count)) {
        return false;
    }
    for (int who = 0; who < ACTOR_COUNT; who++) {
        self->lesson.images[who] = self->sprites.actors[who].pose.art;
    }
    self->sprites.selected = ACTOR_A;
    if (count == 0) {
        lab_open_page(self, &PAGE_LESSON);
    }
    return true;
}

lab *lab_create(const font *face, const input *devices, lab_host host, const char *const images[2],
                const char *assets_folder) {
    lab *self = SDL_calloc(1, sizeof *self);
    if (!self) {
        SDL_OutOfMemory();
        return NULL;
    }
    self->face = face;
    self->devices = devices;
    self->host = host;
    self->page = &PAGE_METHODS;
    self->input.pointer = (hl_point){-1, -1};
    if (!gallery_load(&self->images, assets_folder) || !set_up_sprites(self, images)) {
        lab_destroy(self);
        return NULL;
    }
    return self;
}

void lab_destroy(lab *self) {
    if (self) {
        sandbox_destroy(self->sandbox);
        swarm_destroy(self->swarm);
        bench_release(&self->sprites);
        bench_release(&self->waiting_sprites);
        dropped_files_release(&self->dropped);
        gallery_release(&self->images);
        SDL_free(self);
    }
}

void lab_handle(lab *self, const input_event *event) {
    const page *before = self->page;
    if (event->kind != INPUT_DROP) {
        lab_open_dropped(self);
    }
    lab_input_take(self, event);
    if (self->page != before) {
        lab_let_go(self);
    }
}

void lab_let_go(lab *self) {
    const lab_input held = self->input;
    self->input = (lab_input){.pointer = held.pointer, .by_pad = held.by_pad};
}

/* By how many pixels it is too long for its line. */
static int notice_excess(const lab *self) {
    return int_max(text_width(self->face, self->notice, 1) - (FRAME_WIDTH - 12), 0);
}

void lab_update(lab *self, int milliseconds) {
    milliseconds = int_clamp(milliseconds, 0, LONGEST_STEP);
    self->notice_milliseconds =
        (self->notice_milliseconds + milliseconds) %
        (2 * NOTICE_REST + notice_excess(self) * NOTICE_MILLISECONDS_A_PIXEL);
    lab_open_dropped(self);
    lab_input_update(self, milliseconds);
    self->page->advance(self, milliseconds);
}

bool lab_wants_to_leave(lab *self) {
    bool leaving = self->leaving;
    self->leaving = false;
    return leaving;
}

bool lab_is_animating(const lab *self) {
    return self->dropped.count > 0 || lab_input_is_active(self) || notice_excess(self) > 0 ||
           self->page->is_moving(self);
}

static void draw_tools(const lab *self, canvas *target) {
    menu controls;
    lab_lay_out(self, &controls);
    const control *hovered = menu_control_at(&controls, self->input.pointer);
    menu_draw(&controls, (ui_context){target, self->face}, hovered ? hovered->id : NO_CONTROL,
              self->input.pointer);
}

static void draw_top_bar(const lab *self, canvas *target) {
    canvas_fill(target, (hl_box){0, 0, FRAME_WIDTH, PAGE_TOP}, INK_PANEL);
    canvas_fill(target, (hl_box){0, PAGE_TOP - 1, FRAME_WIDTH, 1}, INK_BORDER);
    lab_write(self, target, 6, 6, INK_MINT, "THE LAB");
    if (self->input.by_pad) {
        text_draw(target, self->face, (hl_point){FRAME_WIDTH - 66, 6},
                  (text_style){.color = INK_DIM, .align = ALIGN_RIGHT}, "A clicks · LB RB pages");
    }
}

static void draw_bottom_line(const lab *self, canvas *target) {
    const hl_box bar = {0, PAGE_BOTTOM, FRAME_WIDTH, FRAME_HEIGHT - PAGE_BOTTOM};
    if (self->notice[0]) {
        int slid = (self->notice_milliseconds - NOTICE_REST) / NOTICE_MILLISECONDS_A_PIXEL;
        canvas_fill(target, bar, self->is_trouble ? INK_ALARM : INK_GOLD);
        lab_write(self, target, 6 - int_clamp(slid, 0, notice_excess(self)), bar.y + 4, INK_NIGHT,
                  self->notice);
        return;
    }
    canvas_fill(target, bar, INK_PANEL);
    canvas_fill(target, (hl_box){0, bar.y, bar.w, 1}, INK_BORDER);
    lab_write(self, target, 6, bar.y + 4, INK_TEXT, lab_explanation(self));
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
    draw_top_bar(self, target);
    draw_bottom_line(self, target);
    draw_tools(self, target);
    if (self->input.by_pad) {
        draw_pointer(target, self->input.pointer);
    }
}
