/* Drawing a stage. What is shown is a real run of it, held before its first tick.
 *
 * Keys and pads move a pen over the frame, so that every device draws and chooses as the mouse
 * does. */
#include "app/play/sketchbook.h"
#include "app/screens/draw/toolbar.h"
#include "app/screens/hints.h"
#include "app/screens/screens.h"
#include "base/error.h"
#include "game/catalog.h"
#include "input/steering.h"
#include "stages/drawing/lettering.h"

enum {
    TRAIL_CAPACITY = 1024,
    LONGEST_WORD = 16,
    SCROLL_STEP = FRAME_WIDTH / 2,
    SCROLL_PER_TICK = 2 * MAP_SECTOR_WIDTH,
    PEN_TILTS_PER_PIXEL = 7,
};

typedef struct easel {
    game_state *game;
    painted_stage *shown; /* in that, which is held for it */
    int shown_scroll, wanted_scroll;
    drawing_tools tools;
    char word[LONGEST_WORD + 1]; /* that the next press puts down */
    hl_point pen, pen_tilts;     /* in the frame, and what has yet to move it by a pixel */
    pacer pace;
    int pressed;        /* the tool that the pen went down on, or NO_CONTROL */
    input_event holder; /* what holds it down */
    bool is_down;
    hl_point trail[TRAIL_CAPACITY]; /* of the stroke under way, in the map */
    int trail_count;
} easel;

/* ---- The picture ---------------------------------------------------------------------------- */

static void show_stage(screen *self) {
    easel *state = self->state;
    const sketchbook *sketch = self->app->sketch;
    if (state->shown == sketch->stage && state->shown_scroll == sketch->scroll) {
        return;
    }
    mode way = mode_of_painted(sketch->stage);
    way.start = sketch->scroll / MAP_SECTOR_WIDTH;
    game_start(state->game, mode_setup(&way, 0, self->app->choices));
    if (state->shown != sketch->stage) {
        scene_reset(self->app->scene);
    }
    painted_hold(sketch->stage);
    painted_let_go(state->shown);
    state->shown = sketch->stage;
    state->shown_scroll = sketch->scroll;
}

static bool enter(screen *self, const void *argument) {
    app *host = self->app;
    easel *state = self->state;
    const char *name = argument;
    store_refresh(&host->data);
    const art *pictures = art_shelf_get(&host->pictures, catalog_of_kind(STAGE_OWN, 0)->rules);
    if (!pictures || (!sketchbook_is_open(host, name) && !sketchbook_open(host, name))) {
        return false;
    }
    state->game = game_create(art_kit(pictures));
    state->tools = (drawing_tools){PIGMENT_ROCK, PIGMENT_GEM, 1};
    state->wanted_scroll = host->sketch->scroll;
    state->pen = (hl_point){FRAME_WIDTH / 2, FRAME_HEIGHT / 2};
    steering_start_afresh(&host->devices);
    return state->game || error_out_of_memory();
}

static void scroll_by(screen *self, int columns) {
    easel *state = self->state;
    int last =
        int_min(drawing_width(self->app->sketch->page) - SCROLL_STEP, DRAWING_WIDTH - FRAME_WIDTH);
    state->wanted_scroll =
        int_clamp(state->wanted_scroll + columns, 0, last) / MAP_SECTOR_WIDTH * MAP_SECTOR_WIDTH;
}

/* ---- The pen -------------------------------------------------------------------------------- */

static hl_point pen_in_map(const screen *self) {
    const hl_point pen = ((const easel *)self->state)->pen;
    return (hl_point){int_clamp(pen.x, 0, FRAME_WIDTH) + self->app->sketch->scroll,
                      pen.y - TOOLBAR_HEIGHT};
}

static int tool_under_pen(const easel *state) {
    menu controls = {.count = 0};
    toolbar_lay_out(&controls);
    const control *under = menu_control_at(&controls, state->pen);
    return under ? under->id : NO_CONTROL;
}

static void end_stroke(screen *self) {
    easel *state = self->state;
    drawing *page = self->app->sketch->page;
    const int before = page->stroke_count;
    const stroke style = {.paint = state->tools.paint, .brush = state->tools.brush};
    if (state->trail_count == 0) {
        return;
    }
    if (!(state->word[0] ? lettering_add(page, state->word, pen_in_map(self), style.paint)
                         : drawing_add(page, style, state->trail, state->trail_count))) {
        app_tell(self->app, "This drawing is full. MORE has a new one.", true);
    } else if (page->stroke_count > before) {
        sketchbook_take_strokes(self->app, before);
    }
    state->trail_count = 0;
    state->word[0] = '\0';
}

static void move_pen(screen *self, hl_point to) {
    easel *state = self->state;
    state->pen = to;
    self->app->needs_drawing = true;
    if (!state->is_down || state->pressed != NO_CONTROL) {
        return;
    }
    const hl_point now = pen_in_map(self);
    const hl_point last = state->trail[int_max(state->trail_count - 1, 0)];
    if (state->trail_count == TRAIL_CAPACITY) {
        end_stroke(self);
        state->trail[state->trail_count++] = last;
    }
    if (state->trail_count == 0 || now.x != last.x || now.y != last.y) {
        state->trail[state->trail_count++] = now;
    }
}

static void take_word(app *host, const char *word) {
    easel *state = host->top->state;
    SDL_strlcpy(state->word, word, sizeof state->word);
    bool is_matter = state->tools.paint != PIGMENT_OPEN && state->tools.paint < PIGMENT_START;
    state->tools.paint = is_matter ? state->tools.paint : PIGMENT_ROCK;
}

static void use_tool(screen *self, int id) {
    app *host = self->app;
    easel *state = self->state;
    audio_play(host->sound, AUDIO_CUE_MOVE);
    if (id <= TOOL_SIZE) {
        toolbar_pick(&state->tools, id);
        if (id == TOOL_MARK || id == PIGMENT_OPEN) {
            state->word[0] = '\0';
        }
    } else if (id == TOOL_WORD) {
        screen_push(host, &SCREEN_TYPING,
                    &(typed_words){"A WORD", .longest = LONGEST_WORD, .take = take_word});
    } else if (id == TOOL_UNDO || id == TOOL_REDO) {
        sketchbook_undo(host, id == TOOL_UNDO ? -1 : 1);
    } else if (id == TOOL_LEFT || id == TOOL_RIGHT) {
        scroll_by(self, id == TOOL_LEFT ? -SCROLL_STEP : SCROLL_STEP);
    } else if (id == TOOL_MORE) {
        screen_push(host, &SCREEN_DRAW_SETUP, NULL);
    } else if (id == TOOL_FLY) {
        sketchbook_fly(host);
    } else {
        screen_pop(host);
    }
}

static void put_pen_down(screen *self, const input_event *holder) {
    easel *state = self->state;
    state->is_down = true;
    state->holder = *holder;
    state->pressed = tool_under_pen(state);
    move_pen(self, state->pen);
}

/* A stroke is kept however it ends, and a tool is used only by a pen that lifts from it. */
static void lift_pen(screen *self, bool is_meant) {
    easel *state = self->state;
    const int tool = state->is_down && is_meant ? state->pressed : NO_CONTROL;
    state->is_down = false;
    end_stroke(self);
    if (tool != NO_CONTROL && tool == tool_under_pen(state)) {
        use_tool(self, tool);
    }
}

static void interrupt(screen *self) {
    lift_pen(self, false);
}

static void leave(screen *self) {
    easel *state = self->state;
    if (state->game) {
        interrupt(self);
        scene_reset(self->app->scene);
    }
    game_destroy(state->game);
    painted_let_go(state->shown);
}

static void uncover(screen *self) {
    ((easel *)self->state)->wanted_scroll = self->app->sketch->scroll;
    steering_start_afresh(&self->app->devices);
}

/* ---- Devices -------------------------------------------------------------------------------- */

/* Only the finger that landed first draws, so a palm does not. */
static void take_pointer(screen *self, const input_event *pointer) {
    easel *state = self->state;
    bool is_holder = !state->is_down || (pointer->source == state->holder.source &&
                                         pointer->finger == state->holder.finger);
    if (pointer->kind == INPUT_SCROLL) {
        scroll_by(self, -pointer->steps * SCROLL_STEP / 4);
    } else if (is_holder) {
        move_pen(self, pointer->at);
        if (pointer->kind == INPUT_POINTER_DOWN && pointer->button == POINTER_PRIMARY) {
            put_pen_down(self, pointer);
        } else if (pointer->kind == INPUT_POINTER_UP) {
            lift_pen(self, true);
        }
    }
}

static int shortcut_of(const input_event *press) {
    static const struct {
        SDL_Keycode key;
        SDL_GameControllerButton button;
        int tool;
    } SHORTCUTS[] = {{SDLK_z, SDL_CONTROLLER_BUTTON_X, TOOL_UNDO},
                     {SDLK_y, SDL_CONTROLLER_BUTTON_BACK, TOOL_REDO},
                     {SDLK_TAB, SDL_CONTROLLER_BUTTON_Y, TOOL_FLY},
                     {SDLK_PAGEUP, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, TOOL_LEFT},
                     {SDLK_PAGEDOWN, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, TOOL_RIGHT},
                     {SDLK_ESCAPE, SDL_CONTROLLER_BUTTON_B, TOOL_BACK}};
    for (size_t i = 0; i < SDL_arraysize(SHORTCUTS); i++) {
        if (press->source == DEVICE_KEYBOARD
                ? press->letter == SHORTCUTS[i].key && press->action > ACTION_RIGHT
                : input_is_button(press, SHORTCUTS[i].button)) {
            return SHORTCUTS[i].tool;
        }
    }
    return NO_CONTROL;
}

static bool take_input(screen *self, const input_event *event) {
    easel *state = self->state;
    if (app_repeats_choice(self->app, event)) {
        return true;
    }
    if (input_is_pointer(event)) {
        take_pointer(self, event);
    } else if (event->kind == INPUT_RELEASE && event->source == state->holder.source &&
               event->code == state->holder.code) {
        lift_pen(self, true);
    } else if (event->kind == INPUT_PRESS && shortcut_of(event) != NO_CONTROL) {
        interrupt(self);
        use_tool(self, shortcut_of(event));
    } else if (event->kind == INPUT_PRESS && event->intent == INTENT_CONFIRM && !state->is_down) {
        put_pen_down(self, event);
    }
    return event->kind != INPUT_DROP;
}

static void steer_pen(screen *self) {
    easel *state = self->state;
    const command held =
        steering_take_command(&self->app->devices, &self->app->data.options.controls, (hl_box){0});
    const int slowness = PEN_TILTS_PER_PIXEL * (held.focus ? 3 : 1);
    state->pen_tilts = point_add(state->pen_tilts, (hl_point){held.x, held.y});
    const hl_point by = {state->pen_tilts.x / slowness, state->pen_tilts.y / slowness};
    state->pen_tilts = (hl_point){state->pen_tilts.x % slowness, state->pen_tilts.y % slowness};
    if (by.x != 0 || by.y != 0) {
        move_pen(self, (hl_point){int_clamp(state->pen.x + by.x, 0, FRAME_WIDTH - 1),
                                  int_clamp(state->pen.y + by.y, 0, FRAME_HEIGHT - 1)});
    }
}

static void advance(screen *self, int64_t microseconds) {
    easel *state = self->state;
    int *scroll = &self->app->sketch->scroll;
    for (pacer_add(&state->pace, microseconds, FULL_SPEED); pacer_take(&state->pace);) {
        *scroll =
            int_clamp(state->wanted_scroll, *scroll - SCROLL_PER_TICK, *scroll + SCROLL_PER_TICK);
        steer_pen(self);
    }
}

static bool is_moving(const screen *self) {
    return !self->app->unfocused;
}

/* ---- Showing it ----------------------------------------------------------------------------- */

static hl_point in_frame(const screen *self, hl_point in_map) {
    return (hl_point){in_map.x - self->app->sketch->scroll, in_map.y + TOOLBAR_HEIGHT};
}

/* In its paint's plain colour, until it ends and the game gives it its light. */
static void draw_trail(const screen *self, canvas *field, const world_theme *world) {
    const easel *state = self->state;
    const pigment paint = state->tools.paint;
    hl_mask *line = paint < PIGMENT_START && !state->word[0] ? hl_mask_create(0, 0) : NULL;
    for (int i = 0; line && i < state->trail_count; i++) {
        hl_mask_from_line_into(line, state->trail[int_max(i - 1, 0)], state->trail[i],
                               BRUSH_WIDTHS[state->tools.brush]);
        canvas_mask(field, line, in_frame(self, (hl_point){0, 0}), 1,
                    paint == PIGMENT_OPEN ? world->sky : toolbar_color_of(paint, world));
    }
    hl_mask_destroy(line);
}

/* A comet is not there until it is announced, so its mark is shown instead. */
static void draw_comets(const screen *self, ui_context ui) {
    const painted_stage *shown = self->app->sketch->stage;
    const drawing *page = self->app->sketch->page;
    for (const stroke *each = page->strokes; each < page->strokes + page->stroke_count; each++) {
        hl_point at = page->points[each->first];
        if (each->paint == PIGMENT_COMET && at.y < MAP_HEIGHT &&
            shown->pigments[at.y * shown->pixels->w + at.x] == PIGMENT_COMET) {
            at = in_frame(self, at);
            canvas_ring(ui.target, (hl_circle){at, 7}, INK_FLAME, OPAQUE_INK);
            widget_text_right(ui, (hl_point){at.x - 11, at.y - 3}, INK_FLAME, "← COMET");
        }
    }
}

static void draw_pen(const screen *self, canvas *target) {
    const easel *state = self->state;
    const bool is_broad =
        state->tools.paint < PIGMENT_START && state->pen.y >= TOOLBAR_HEIGHT && !state->word[0];
    if (self->app->devices.last_device != DEVICE_FINGER || state->is_down) {
        int radius = is_broad ? BRUSH_WIDTHS[state->tools.brush] / 2 : 4;
        canvas_ring(target, (hl_circle){state->pen, radius + 1}, INK_NIGHT, OPAQUE_INK);
        canvas_ring(target, (hl_circle){state->pen, radius}, INK_WHITE, OPAQUE_INK);
    }
}

static label caption(const screen *self, int pointed_at) {
    const easel *state = self->state;
    const app *host = self->app;
    if (state->word[0]) {
        return label_of("%s where %s is to begin", hint_for_confirm(host).text, state->word);
    }
    if (pointed_at == NO_CONTROL && !input_pointer_leads(&host->devices)) {
        return label_of(
            "Steer the pen · %s draws or chooses · %s undo · %s fly", hint_for_confirm(host).text,
            hint_for_key(host, "Z", SDL_CONTROLLER_BUTTON_X).text, hint_for_share(host).text);
    }
    if (pointed_at == NO_CONTROL && !host->sketch->saved.data) {
        return label_of("Draw anywhere, then press FLY");
    }
    return toolbar_explain(&state->tools, pointed_at);
}

/* Which part of the stage is in sight. */
static void draw_whereabouts(const sketchbook *sketch, canvas *target) {
    const int whole = int_max(sketch->stage->pixels->w, sketch->scroll + FRAME_WIDTH);
    canvas_fill(target, (hl_box){0, TOOLBAR_HEIGHT - 1, FRAME_WIDTH, 2}, INK_BORDER);
    canvas_fill(target,
                (hl_box){sketch->scroll * FRAME_WIDTH / whole, TOOLBAR_HEIGHT - 1,
                         FRAME_WIDTH * FRAME_WIDTH / whole, 2},
                INK_MINT);
}

static void draw(screen *self, ui_context ui) {
    easel *state = self->state;
    const sketchbook *sketch = self->app->sketch;
    const world_theme *world = map_theme(sketch->stage->map);
    const bool hovers = self->app->devices.last_device != DEVICE_FINGER || state->is_down;
    const int pointed_at = hovers && state->trail_count == 0 ? tool_under_pen(state) : NO_CONTROL;
    scene_options options = app_scene_options(self->app);
    show_stage(self);
    scene_draw(self->app->scene, ui.target, state->game, &options);
    draw_trail(self, ui.target, world);
    draw_comets(self, ui);
    toolbar_draw(&state->tools, ui, world, pointed_at);
    draw_whereabouts(sketch, ui.target);
    text_draw(ui.target, ui.face, (hl_point){FRAME_WIDTH / 2, FRAME_HEIGHT - 14},
              (text_style){INK_TEXT, 1, ALIGN_CENTER, true}, caption(self, pointed_at).text);
    draw_pen(self, ui.target);
}

const screen_kind SCREEN_DRAW = {.state_size = sizeof(easel),
                                 .enter = enter,
                                 .leave = leave,
                                 .uncover = uncover,
                                 .take_input = take_input,
                                 .interrupt = interrupt,
                                 .advance = advance,
                                 .is_moving = is_moving,
                                 .draw = draw};
