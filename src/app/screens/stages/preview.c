/* A player's picture before it is flown: what is solid in it, and what is wrong with it. */
#include "app/play/trials.h"
#include "app/screens/page.h"
#include "app/screens/screens.h"
#include "app/screens/stages/preview_panes.h"
#include "app/stage_finder.h"
#include "base/error.h"
#include "base/path.h"
#include "stages/keys.h"

enum { FLY, KEY, AMOUNT, FIT, BACK };
enum { AMOUNT_STEP = 8, MENU_WIDTH = 236, GAP = 12, CAPTION_HEIGHT = 12 };

static const hl_box PAGE = {5, 4, 630, 330};

typedef struct preview {
    stage_draft *draft;
    painted_stage *made; /* NULL if it gives no stage */
    error_text refusal;
    stage_pane whole;
    cutout rule; /* settled */
    bool is_map;
} preview;

/* ---- Where things are ----------------------------------------------------------------------- */

static int row_count(const preview *state) {
    return state->is_map ? 2 : BACK + 1;
}

/* For a map the menu and the notes lie under the stage, and otherwise beside the picture. */
static hl_box menu_box(const screen *self) {
    const preview *state = self->state;
    hl_box row = page_first_row(self->app, PAGE);
    int height = row_count(state) * row.h;
    return state->is_map ? (hl_box){row.x, PAGE.y + PAGE.h - 104, MENU_WIDTH / 2, height}
                         : (hl_box){row.x, row.y + 2, MENU_WIDTH, height};
}

static hl_box stage_box(const preview *state) {
    return state->is_map ? (hl_box){PAGE.x + 14, PAGE.y + HEADING_HEIGHT + 2, PAGE.w - 28, 180}
                         : (hl_box){PAGE.x + 14, PAGE.y + PAGE.h - 94, PAGE.w - 28, 84};
}

/* The picture's is the first, and its mask's the second. */
static hl_box pane_box(int index) {
    int left = PAGE.x + PAGE_MARGIN + MENU_WIDTH + GAP;
    int width = (PAGE.x + PAGE.w - 14 - left - GAP) / 2;
    return (hl_box){left + index * (width + GAP), PAGE.y + HEADING_HEIGHT + 4 + CAPTION_HEIGHT,
                    width, 136};
}

static hl_box words_box(const screen *self) {
    const preview *state = self->state;
    hl_box rows = menu_box(self);
    hl_box pane = pane_box(0);
    int left = state->is_map ? rows.x + rows.w + GAP : pane.x;
    int top = state->is_map ? rows.y + 4 : pane.y + pane.h + 7;
    int bottom = state->is_map ? PAGE.y + PAGE.h - 6 : stage_box(state).y;
    return (hl_box){left, top, PAGE.x + PAGE.w - 14 - left, bottom - top};
}

/* ---- Making the stage ----------------------------------------------------------------------- */

static const stage_notes *notes_of(const preview *state) {
    return state->made ? &state->made->notes : &state->draft->notes;
}

static void make_stage(preview *state) {
    stage_pane_release(&state->whole);
    painted_let_go(state->made);
    state->rule = cutout_settle(state->draft->text.rule, state->draft->image);
    state->made = stage_draft_finish(state->draft);
    state->refusal = error_keep();
    if (state->made) {
        state->whole = stage_pane_create(state->made, stage_box(state));
    }
}

static bool enter(screen *self, const void *path) {
    preview *state = self->state;
    stage_watch *watch = &self->app->watch;
    stage_draft *draft = state->draft = stage_draft_read(path);
    if (!draft) {
        return false;
    }
    stage_watch_follow(watch, &draft->origin);
    if (watch->correction.is_made) {
        draft->text.rule = watch->correction.rule;
        draft->text.fit = watch->correction.fit;
    }
    state->is_map = painted_is_map(draft->image, &draft->text);
    make_stage(state);
    stage_draft_report(draft, notes_of(state), stage_critic());
    self->selected = state->made || state->is_map ? FLY : KEY;
    return true;
}

static void leave(screen *self) {
    preview *state = self->state;
    stage_pane_release(&state->whole);
    painted_let_go(state->made);
    stage_draft_destroy(state->draft);
}

/* ---- Correcting it -------------------------------------------------------------------------- */

static void correct(screen *self, cutout rule, fit_kind fit) {
    preview *state = self->state;
    state->draft->text.rule = rule;
    state->draft->text.fit = fit;
    self->app->watch.correction = (stage_correction){rule, fit, true};
    make_stage(state);
}

/* Round those that are likely. The border's colour is passed by where it is one of the others. */
static int next_key(const preview *state, int step) {
    int keys[] = {KEY_ALPHA, 0xFFFFFF, 0x000000, 0xFF00FF,
                  cutout_settle((cutout){KEY_BORDER, 0, 0}, state->draft->image).key};
    int count =
        SDL_arraysize(keys) - (keys[4] == keys[1] || keys[4] == keys[2] || keys[4] == keys[3]);
    int place = 0;
    while (place < count - 1 && keys[place] != state->rule.key) {
        place++;
    }
    return keys[int_wrap(place + step, count)];
}

static void change(screen *self, int id, int step) {
    const preview *state = self->state;
    cutout rule = state->rule;
    fit_kind fit = state->draft->text.fit;
    if (id == KEY) {
        rule = (cutout){next_key(state, step), GUESSED, rule.threshold};
    } else if (id == AMOUNT && rule.key == KEY_ALPHA) {
        rule.threshold = int_clamp(rule.threshold + 2 * step * AMOUNT_STEP, 0, 254);
    } else if (id == AMOUNT) {
        rule.tolerance = int_clamp(rule.tolerance + step * AMOUNT_STEP, 0, 255);
    } else {
        fit = (fit_kind)int_wrap((int)fit + step, FIT_NONE);
    }
    correct(self, rule, fit);
}

static void lay_out(const screen *self, menu *controls) {
    static const char *const FITS[FIT_COUNT] = {"AUTO", "FULL HEIGHT", "WITH LANES", "AS IT IS"};
    const preview *state = self->state;
    const cutout rule = state->rule;
    hl_box row = menu_box(self);
    row.h = page_row_height(self->app);
    menu_add(controls, FLY, CONTROL_ROW, &row, "FLY");
    if (!state->is_map) {
        bool by_alpha = rule.key == KEY_ALPHA;
        menu_add(controls, KEY, CONTROL_CHOICE, &row, "KEY")->value =
            by_alpha ? label_of("ALPHA") : label_of("#%06X", (unsigned)rule.key);
        menu_add(controls, AMOUNT, CONTROL_CHOICE, &row, by_alpha ? "THRESHOLD" : "TOLERANCE")
            ->value = label_of("%d", by_alpha ? rule.threshold : rule.tolerance);
        menu_add(controls, FIT, CONTROL_CHOICE, &row, "FIT")->value =
            label_of("%s", FITS[state->draft->text.fit]);
    }
    menu_add(controls, BACK, CONTROL_ROW, &row, "BACK");
}

static void choose(screen *self, int id, int step) {
    const preview *state = self->state;
    if (id == BACK) {
        screen_pop(self->app);
    } else if (id == FLY && state->made) {
        trials_fly_stage(self->app, state->made);
    } else if (id == FLY) {
        audio_play(self->app->sound, AUDIO_CUE_DENIED);
    } else if (id > FLY) {
        change(self, id, step == 0 ? 1 : step);
    }
}

/* A click on the picture picks the key. A replay that is dropped here is offered this stage. */
static bool take_input(screen *self, const input_event *event) {
    const preview *state = self->state;
    hl_box place = pane_place(state->draft->image, pane_box(0));
    if (event->kind == INPUT_DROP && path_has_extension(event->path, ".hlr")) {
        screen_push(self->app, &SCREEN_VIEWER,
                    &(viewing){.path = event->path, .stage = state->made, .is_kept = true});
        return true;
    }
    if (state->is_map || event->kind != INPUT_POINTER_DOWN || event->button != POINTER_PRIMARY ||
        !box_holds(place, event->at)) {
        return false;
    }
    uint32_t pixel = pane_pixel(state->draft->image, place, event->at);
    bool is_clear = (int)(pixel >> 24) <= state->rule.threshold;
    correct(
        self,
        (cutout){is_clear ? KEY_ALPHA : (int)(pixel & 0xFFFFFF), GUESSED, state->rule.threshold},
        state->draft->text.fit);
    return true;
}

/* ---- Drawing -------------------------------------------------------------------------------- */

/* False, with nothing written, if there is no room. Otherwise it moves `box` down. */
static bool write_words(ui_context ui, hl_box *box, uint32_t color, const char *text) {
    text_style style = {.color = color};
    hl_point at = {box->x, box->y};
    int height = text_draw_wrapped(NULL, ui.face, at, box->w, style, text) + 1;
    bool fits = height <= box->h;
    if (fits) {
        text_draw_wrapped(ui.target, ui.face, at, box->w, style, text);
        *box = (hl_box){box->x, box->y + height, box->w, box->h - height};
    }
    return fits;
}

static void draw_words(const screen *self, ui_context ui) {
    const preview *state = self->state;
    const stage_notes *notes = notes_of(state);
    hl_box box = words_box(self);
    int shown = 0;
    box.h -= TEXT_LINE_HEIGHT;
    while (shown < notes->count && write_words(ui, &box, INK_FLAME, notes->notes[shown].text)) {
        shown++;
    }
    box.h += TEXT_LINE_HEIGHT + 1;
    int left = notes->count + notes->unlisted - shown;
    if (left > 0) {
        write_words(ui, &box, INK_FLAME, label_of("… and %d more", left).text);
    } else if (notes->count == 0 && state->made) {
        write_words(ui, &box, INK_DIM,
                    !state->is_map ? "Click or tap the picture on the colour that should be clear."
                    : self->app->given.browser
                        ? "This map has no mistakes."
                        : "This map has no mistakes. Save it again, and it shows here anew.");
    }
}

static void draw_refusal(const preview *state, ui_context ui) {
    hl_box box = stage_box(state);
    label words = label_of("%s.", state->refusal.text);
    words.text[0] = (char)SDL_toupper(words.text[0]);
    canvas_outline(ui.target, box, INK_BORDER, 2);
    widget_text_centered(ui, box_center(box), INK_ALARM, words.text);
}

static void draw_caption(ui_context ui, hl_box pane, const char *text) {
    widget_text_centered(ui, (hl_point){box_center(pane).x, pane.y - CAPTION_HEIGHT}, INK_DIM,
                         text);
}

static void draw(screen *self, ui_context ui) {
    const preview *state = self->state;
    const stage_draft *draft = state->draft;
    page_draw(self, ui, PAGE, label_upper(draft->text.plan.title).text);
    widget_text_right(ui, (hl_point){PAGE.x + PAGE.w - 14, PAGE.y + 17}, INK_DIM,
                      label_of("%s · %d×%d", state->is_map ? "A painted map" : "A picture",
                               draft->image->w, draft->image->h)
                          .text);
    if (!state->is_map) {
        draw_caption(ui, pane_box(0), "THE PICTURE");
        draw_caption(ui, pane_box(1), "WHAT IS SOLID");
        pane_draw_picture(ui.target, draft->image, pane_box(0));
        pane_draw_mask(ui.target, draft->image, state->rule, pane_box(1));
    }
    stage_pane_draw(&state->whole, ui.target, notes_of(state));
    if (!state->made) {
        draw_refusal(state, ui);
    }
    draw_words(self, ui);
    hints_draw(self->app, ui, self->selected == FLY ? "fly" : "select", "back");
}

const screen_kind SCREEN_PREVIEW = {.state_size = sizeof(preview),
                                    .enter = enter,
                                    .leave = leave,
                                    .take_input = take_input,
                                    .lay_out = lay_out,
                                    .choose = choose,
                                    .draw = draw,
                                    .is_page = true};
