/* The Lesson page: the frame around each of its steps. */
#include "lab/lesson/step.h"
#include "lab/tools/handling.h"
#include "lab/widgets/notes.h"

static const lesson_step *const STEPS[] = {&STEP_BOXES, &STEP_SHRUNKEN, &STEP_CIRCLE,
                                           &STEP_BITS,  &STEP_TRIMMING, &STEP_INTERSECTION,
                                           &STEP_WORDS, &STEP_TURNING,  &STEP_SWEEP};

enum { STEP_COUNT = SDL_arraysize(STEPS), FINDINGS_TOP = ROW_TOP(6) + 8, FINDING_HEIGHT = 14 };

static const lesson_step *step_of(const lab *self) {
    return STEPS[self->lesson.step];
}

static void set_upright(lab *self) {
    for (actor *sprite = self->sprites.actors; sprite < self->sprites.actors + ACTOR_COUNT;
         sprite++) {
        pose upright = sprite->pose;
        upright.degrees = 0;
        sprite->animated = false;
        lab_check(self, actor_pose(sprite, upright));
    }
}

static void show_sprites(lab *self) {
    const lesson_step *step = step_of(self);
    set_upright(self);
    step->arrange(self);
    bench_measure(&self->sprites);
    self->caption = NULL;
    hl_box extent = step->subject ? step->subject(self)
                                  : box_around(bench_extent(&self->sprites, METHOD_FULL_BOX),
                                               bench_extent(&self->sprites, step->shown));
    hl_box frame = {0, STAGE_TOP, SIDEBAR_LEFT, step->arena_height};
    self->arena = view_fitted((hl_box){14, frame.y, frame.w - 28, int_max(frame.h, 16)}, extent);
    self->arena.frame = frame;
}

static bool open_lesson(lab *self) {
    show_sprites(self);
    return true;
}

/* ---- Tools ---------------------------------------------------------------------------------- */

static void go_to(lab *self, int step) {
    if (step == STEP_COUNT) {
        lab_open_page(self, &PAGE_METHODS);
    } else if (step >= 0) {
        self->lesson.step = step;
        self->sprites.selected = ACTOR_A;
        self->input.grip = GRIP_NONE;
        self->sheet = 0;
        show_sprites(self);
    }
}

static void go_back(lab *self, int steps) {
    (void)steps;
    go_to(self, self->lesson.step - 1);
}

static void go_on(lab *self, int steps) {
    (void)steps;
    go_to(self, self->lesson.step + 1);
}

static bool is_lit(const lab *self) {
    (void)self;
    return true;
}

static const tool TOOLS[] = {
    {{8, STAGE_BOTTOM + 4, 90, TOOL_HEIGHT}, "← Previous", "B", .more = SDLK_b, .act = go_back},
    {{SIDEBAR_LEFT - 104, STAGE_BOTTOM + 4, 90, TOOL_HEIGHT},
     "Next →",
     "N",
     SDLK_RETURN,
     SDLK_n,
     .act = go_on,
     .is_on = is_lit},
    {.name = NULL},
};

static const tool *step_tools(const lab *self) {
    return step_of(self)->tools;
}

/* ---- Input and time ------------------------------------------------------------------------- */

static void press(lab *self, pointer_button button) {
    (step_of(self)->press ? step_of(self)->press : handling_press)(self, button);
}

static void drag(lab *self, hl_point from) {
    (step_of(self)->drag ? step_of(self)->drag : handling_drag)(self, from);
}

static void nudge(lab *self, hl_point by) {
    (step_of(self)->nudge ? step_of(self)->nudge : lab_move)(self, by);
}

static void advance(lab *self, int milliseconds) {
    lab_animate_sprites(self, milliseconds);
    if (step_of(self)->advance) {
        step_of(self)->advance(self, milliseconds);
    }
}

static bool is_moving(const lab *self) {
    return lab_sprites_are_animated(self) ||
           (step_of(self)->is_moving && step_of(self)->is_moving(self));
}

/* ---- Drawing -------------------------------------------------------------------------------- */

static findings findings_of(const lab *self) {
    findings found = {.count = 0};
    step_of(self)->report(self, &found);
    return found;
}

static hl_box finding_box(int row) {
    return (hl_box){SIDEBAR_LEFT + 1, FINDINGS_TOP + row * FINDING_HEIGHT,
                    FRAME_WIDTH - SIDEBAR_LEFT, FINDING_HEIGHT};
}

static void draw_findings(const lab *self, canvas *target) {
    const findings found = findings_of(self);
    canvas_fill(target, (hl_box){ROW_LEFT, FINDINGS_TOP - 5, ROW_WIDTH, 1}, INK_BORDER);
    for (int row = 0; row < found.count; row++) {
        hl_box box = finding_box(row);
        canvas_tint(target, box, INK_WHITE, box_holds(box, self->input.pointer) ? 20 : 0);
        lab_write(self, target, ROW_LEFT, box.y + 3, INK_DIM, found.rows[row].name.text);
        text_draw(target, self->face, (hl_point){ROW_LEFT + ROW_WIDTH, box.y + 3},
                  (text_style){.color = found.rows[row].ink, .align = ALIGN_RIGHT},
                  found.rows[row].value.text);
    }
    text_draw_wrapped(target, self->face, (hl_point){ROW_LEFT, PAGE_BOTTOM - 38}, ROW_WIDTH,
                      (text_style){.color = INK_DIM},
                      self->devices->for_thumbs
                          ? "Tap any figure, and the line below explains it."
                          : "Point at any figure to have it explained. Drop your own images here.");
}

static void draw_words(const lab *self, canvas *target) {
    const lesson_step *step = step_of(self);
    text_draw(target, self->face, (hl_point){8, PAGE_TOP + 5},
              (text_style){.color = INK_WHITE, .scale = 2}, step->title);
    text_draw_wrapped(target, self->face, (hl_point){8, PAGE_TOP + 25}, SIDEBAR_LEFT - 16,
                      (text_style){.color = INK_MINT}, step->sentence);
    text_print(target, self->face, (hl_point){SIDEBAR_LEFT / 2, STAGE_BOTTOM + 7},
               (text_style){.color = INK_DIM, .align = ALIGN_CENTER}, "Step %d of %d",
               self->lesson.step + 1, STEP_COUNT);
}

static void draw(const lab *self, canvas *target) {
    const lesson_step *step = step_of(self);
    canvas stage = canvas_clipped(target, (hl_box){0, STAGE_TOP, SIDEBAR_LEFT, WHOLE_STAGE});
    if (step->arena_height > 0) {
        arena_draw(&stage, &self->arena, &self->sprites, step->shown, step->look);
        notes_draw_tags(self, &stage, step->shown);
    }
    if (step->draw) {
        step->draw(self, &stage);
    }
    draw_words(self, target);
    sidebar_draw(target, PAGE_BOTTOM);
    draw_findings(self, target);
}

static const char *hint(const lab *self) {
    const findings found = findings_of(self);
    for (int row = 0; row < found.count; row++) {
        if (box_holds(finding_box(row), self->input.pointer)) {
            return found.rows[row].meaning;
        }
    }
    const char *glossed = gloss_at(step_of(self)->glosses, self->input.pointer);
    return glossed ? glossed : step_of(self)->task;
}

const page PAGE_LESSON = {.tools = TOOLS,
                          .more_tools = step_tools,
                          .has_sprites = true,
                          .advance = advance,
                          .is_moving = is_moving,
                          .nudge = nudge,
                          .draw = draw,
                          .hint = hint,
                          .open = open_lesson,
                          .show_sprites = show_sprites,
                          .press = press,
                          .drag = drag,
                          .scroll = handling_scroll,
                          .turn = lab_turn};
