/* The Lesson page: the frame around each of its steps. */
#include "lab/lesson/step.h"
#include "lab/tools/handling.h"
#include "lab/widgets/notes.h"

static const lesson_step *const STEPS[] = {
    &STEP_BOXES,        &STEP_SHRUNKEN, &STEP_CIRCLE,  &STEP_ALPHA, &STEP_KEY,  &STEP_TRIMMING,
    &STEP_INTERSECTION, &STEP_WORDS,    &STEP_TURNING, &STEP_SWEEP, &STEP_RECAP};

enum { STEP_COUNT = SDL_arraysize(STEPS), FINDINGS_TOP = ROW_TOP(6) + 8, FINDING_HEIGHT = 14 };

static const lesson_step *step_of(const lab *self) {
    return STEPS[self->lesson.step];
}

/* ---- The sprites ----------------------------------------------------------------------------- */

static hl_box both_sprites(const lab *self) {
    return box_around(bench_extent(&self->sprites, METHOD_FULL_BOX),
                      bench_extent(&self->sprites, step_of(self)->shown));
}

static void fit_view_to(lab *self, hl_box extent) {
    const lesson_step *step = step_of(self);
    hl_box frame = {0, STAGE_TOP, SIDEBAR_LEFT, step->arena_height};
    self->arena = view_fitted((hl_box){14, frame.y, frame.w - 28, int_max(frame.h, 16)}, extent);
    self->arena.frame = frame;
}

/* Whatever the other pages have done to the game's own art, the lesson's words must fit it. */
static void dress(lab *self, actor *sprite, const artwork *art) {
    pose fresh = pose_of(art);
    if (!art->path) {
        fresh.solid = art->own_solid;
        fresh.cut = art->own_cut;
    }
    sprite->animated = false;
    lab_check(self, actor_pose(sprite, fresh));
}

static void arrange(lab *self) {
    step_of(self)->arrange(self);
    bench_measure(&self->sprites);
    fit_view_to(self, (step_of(self)->subject ? step_of(self)->subject : both_sprites)(self));
}

static void start_step(lab *self) {
    const char *own = step_of(self)->image;
    const artwork *const *images = self->lesson.images;
    dress(self, &self->sprites.actors[ACTOR_A],
          own ? gallery_built_in(&self->images, own) : images[ACTOR_A]);
    dress(self, &self->sprites.actors[ACTOR_B], images[ACTOR_B]);
    self->sprites.selected = ACTOR_A;
    self->input.grip = GRIP_NONE;
    arrange(self);
}

/* After the learner has chosen another image. */
static void show_sprites(lab *self) {
    const int who = self->sprites.selected;
    const artwork *chosen = lab_selected(self)->pose.art;
    if (step_of(self)->image) {
        dress(self, &self->sprites.actors[who], chosen);
        arrange(self);
    } else {
        self->lesson.images[who] = chosen;
        start_step(self);
        self->sprites.selected = who;
    }
}

void lesson_show_image(lab *self, int who) {
    start_step(self);
    self->sprites.selected = who;
    dress(self, &self->sprites.actors[who], self->lesson.images[who]);
    show_sprites(self);
}

static bool open_lesson(lab *self) {
    if (self->arena.zoom == 0) {
        start_step(self);
    }
    return true;
}

static bool is_lost(const lab *self, const actor *sprite) {
    return hl_mask_count(sprite->mask) > 0 &&
           !hl_overlaps_box(sprite->mask, sprite->at, view_sight(&self->arena));
}

/* Moving cannot take a sprite's box out of sight, but a turn, another frame or a hollow can leave
 * none of its pixels there. */
static void find_lost_sprites(lab *self) {
    const actor *actors = self->sprites.actors;
    if (step_of(self)->arena_height > 0 &&
        (is_lost(self, &actors[ACTOR_A]) || is_lost(self, &actors[ACTOR_B]))) {
        fit_view_to(self, step_of(self)->subject
                              ? box_around(both_sprites(self), step_of(self)->subject(self))
                              : both_sprites(self));
    }
}

/* ---- Tools ---------------------------------------------------------------------------------- */

static void go_to(lab *self, int step) {
    if (step == STEP_COUNT) {
        lab_open_page(self, &PAGE_METHODS);
    } else if (step >= 0) {
        self->lesson.step = step;
        self->sheet = 0;
        start_step(self);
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

static void start_again(lab *self, int steps) {
    (void)steps;
    go_to(self, self->lesson.step);
}

static bool is_lit(const lab *self) {
    (void)self;
    return true;
}

static const tool TOOLS[] = {
    {{8, STAGE_BOTTOM + 4, 90, TOOL_HEIGHT}, "← Previous", "B", .more = SDLK_b, .act = go_back},
    {{112, STAGE_BOTTOM + 4, 70, TOOL_HEIGHT}, "Reset", "R", .more = SDLK_r, .act = start_again},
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
    (step_of(self)->press ? step_of(self)->press : lesson_press)(self, button);
}

static void nudge(lab *self, hl_point by) {
    (step_of(self)->nudge ? step_of(self)->nudge : lesson_nudge)(self, by);
}

static void drag(lab *self, hl_point from) {
    if (step_of(self)->drag) {
        step_of(self)->drag(self, from);
    } else if (self->input.grip == GRIP_TURN) {
        handling_drag(self, from);
    } else {
        nudge(self, lesson_dragged(self, from));
    }
}

static void advance(lab *self, int milliseconds) {
    lab_animate_sprites(self, milliseconds);
    find_lost_sprites(self);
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
                          .has_own_sprites = true,
                          .advance = advance,
                          .is_moving = is_moving,
                          .nudge = nudge,
                          .draw = draw,
                          .hint = hint,
                          .open = open_lesson,
                          .show_sprites = show_sprites,
                          .press = press,
                          .drag = drag,
                          .turn = lab_turn};
