/* A player's picture before it is flown: what is solid in it, and what is wrong with it. */
#include "app/play/trials.h"
#include "app/screens/page.h"
#include "app/screens/screens.h"
#include "app/screens/stages/preview_crop.h"
#include "app/screens/stages/preview_title.h"
#include "app/stage_finder.h"
#include "base/error.h"
#include "sprites/surface.h"
#include "stages/kept.h"
#include "stages/keys.h"
#include "store/replays/replay_file.h"

enum { FLY, INK, CROP, TURN, KEY, FIT, BACK, TITLE, FORM };
enum { MENU_WIDTH = 220, TALLEST_ROW = 28, GAP = 12, CAPTION_HEIGHT = 12 };

_Static_assert((int)MOST_INK == (int)SLIDER_STEPS, "the ink is a slider");

static const hl_box PAGE = {5, 4, 630, 330};

typedef struct preview {
    stage_draft *draft;
    painted_stage *made; /* NULL if it gives no stage */
    error_text refusal;
    image_pane source, solid;
    stage_pane whole;
    cropping frame;
    backdrop_kind behind;
    cutout rule; /* settled */
    bool is_map;
    bool is_changed; /* by the player, since it was opened */
    title_source titled;
} preview;

/* ---- Where things are ----------------------------------------------------------------------- */

static int row_count(const preview *state) {
    return state->is_map ? 2 : BACK + 1;
}

/* For a map the menu and the notes lie under the stage, and otherwise beside the picture. */
static hl_box menu_box(const screen *self) {
    const preview *state = self->state;
    hl_box row = page_first_row(self->app, PAGE);
    int height = row_count(state) * int_min(row.h, TALLEST_ROW);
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

static void drop_stage(preview *state) {
    stage_pane_release(&state->whole);
    image_pane_release(&state->solid);
    painted_let_go(state->made);
}

static painted_stage *finish_picture(preview *state) {
    subject found = subject_find(state->draft->image, &state->draft->text);
    state->behind = found.behind;
    state->rule = found.rule;
    if (found.image) {
        state->solid = image_pane_create(found.image, &found.rule, pane_box(1));
    }
    painted_stage *made = stage_draft_finish_from(state->draft, &found);
    SDL_FreeSurface(found.image);
    return made;
}

static void make_stage_of_draft(preview *state) {
    drop_stage(state);
    state->is_map = stage_draft_is_map(state->draft);
    state->made = state->is_map ? stage_draft_finish(state->draft) : finish_picture(state);
    state->refusal = error_keep();
    if (state->made) {
        state->whole = stage_pane_create(state->made, stage_box(state));
    }
}

static void make_stage(screen *self) {
    preview *state = self->state;
    make_stage_of_draft(state);
    if (state->made && title_recall(state->titled, state->draft, state->made, &self->app->data)) {
        make_stage_of_draft(state);
    }
}

/* As the player leaves it, whether or not it was flown. */
static void keep_if_named(screen *self) {
    const preview *state = self->state;
    if (state->is_changed && state->made && !state->made->is_kept && !state->is_map &&
        title_was_given(state->titled, state->draft)) {
        trials_keep_stage(self->app, state->made);
    }
}

/* With the draft's text as the player has set it. A kept stage's own files are of the same family
 * as its first picture, which their corrections would not suit. */
static void remember_correction(screen *self) {
    stage_draft *draft = ((preview *)self->state)->draft;
    stage_watch_keep_correction(&self->app->watch, &draft->text);
    if (!draft->was_kept) {
        stage_text_record_correction(&draft->text);
    }
}

/* As it was corrected a moment ago, or else as it was last flown. */
static void make_first_stage(screen *self) {
    preview *state = self->state;
    stage_draft *draft = state->draft;
    const stage_watch *watch = &self->app->watch;
    const kept_stage last = stage_last_of_family(&self->app->data, draft->text.family);
    const bool is_restored = !watch->is_corrected && !draft->was_kept &&
                             stage_text_restore_correction(&draft->text, last.correction);
    stage_watch_correct_again(watch, &draft->text);
    if (is_restored || watch->is_corrected) {
        remember_correction(self);
    }
    state->titled = title_begin(draft, &last);
    make_stage(self);
    if (is_restored) {
        app_tell(self->app, "It is corrected as it was last time.", false);
    } else if (state->made && !state->is_map && last.name[0] &&
               SDL_strcmp(last.name, painted_name(state->made)) != 0) {
        app_tell(self->app, "The version from last time is kept in Your pictures.", false);
    }
}

/* Of several pictures that come together, only the last is left to see. */
static void tell_what_it_replaces(app *host, const char *path) {
    const preview *shown =
        host->top && host->top->kind == &SCREEN_PREVIEW ? host->top->state : NULL;
    if (shown && SDL_strcmp(shown->draft->origin.picture, path) != 0) {
        app_tell(host, "One picture opens at a time. Fly each to keep it.", false);
    }
}

static bool enter(screen *self, const void *path) {
    preview *state = self->state;
    stage_draft *draft = state->draft = stage_draft_read(path);
    if (!draft) {
        return false;
    }
    /* It may have been caught half saved a moment ago. */
    notices_withdraw(&self->app->messages, draft->origin.picture);
    tell_what_it_replaces(self->app, draft->origin.picture);
    stage_watch_follow(&self->app->watch, &draft->origin);
    state->source = image_pane_create(draft->image, NULL, pane_box(0));
    make_first_stage(self);
    stage_draft_report(draft, notes_of(state), stage_critic());
    self->selected = state->made || state->is_map ? FLY : INK;
    return true;
}

static void leave(screen *self) {
    preview *state = self->state;
    keep_if_named(self);
    drop_stage(state);
    image_pane_release(&state->source);
    stage_draft_destroy(state->draft);
}

/* ---- Correcting it -------------------------------------------------------------------------- */

/* The draft's text has been changed. */
static void correct(screen *self) {
    ((preview *)self->state)->is_changed = true;
    remember_correction(self);
    make_stage(self);
}

static int key_in_use(const preview *state) {
    return state->behind == BACKDROP_KEYED ? state->rule.key : KEY_PAPER;
}

static void set_key(preview *state, int key) {
    stage_text *text = &state->draft->text;
    text->rule = (cutout){key, GUESSED, text->rule.threshold};
    text->ink = USUAL_INK;
}

/* Round those that are likely. The border's colour is passed by where it is one of the others. */
static int next_key(const preview *state, int step) {
    const int border = image_border_color(state->draft->image);
    const int keys[] = {KEY_PAPER, KEY_ALPHA, 0xFFFFFF, 0x000000, 0xFF00FF, border};
    int count = SDL_arraysize(keys) - (border == keys[2] || border == keys[3] || border == keys[4]);
    int place = 0;
    while (place < count - 1 && keys[place] != key_in_use(state)) {
        place++;
    }
    return keys[int_wrap(place + step, count)];
}

static void change(screen *self, int id, int step) {
    preview *state = self->state;
    stage_text *text = &state->draft->text;
    if (id == INK) {
        text->ink = int_clamp(text->ink + step, 0, MOST_INK);
    } else if (id == CROP) {
        text->crop = (hl_box){0};
    } else if (id == TURN) {
        text->turn = int_wrap(text->turn + step, QUARTER_TURNS);
    } else if (id == KEY) {
        set_key(state, next_key(state, step));
    } else if (id == FIT) {
        text->fit = (fit_kind)int_wrap((int)text->fit + step, FIT_NONE);
    } else {
        text->form = state->is_map ? FORM_PICTURE : FORM_MAP;
    }
    correct(self);
}

static void take_title(app *host, const char *title) {
    preview *state = host->top->state;
    map_plan *plan = &state->draft->text.plan;
    if (!title[0]) {
        return;
    }
    stage_copy_words(plan->title, sizeof plan->title, span_of(title));
    state->titled = TITLE_TYPED;
    state->is_changed = true;
    make_stage_of_draft(state);
    keep_if_named(host->top);
}

static label key_name(const preview *state) {
    return state->behind == BACKDROP_PAPER     ? label_of("PAPER")
           : state->behind == BACKDROP_CHEQUER ? label_of("SQUARES")
           : state->rule.key == KEY_ALPHA      ? label_of("TRANSPARENT")
                                               : label_of("#%06X", (unsigned)state->rule.key);
}

static void lay_out(const screen *self, menu *controls) {
    static const char *const FITS[FIT_COUNT] = {"AUTO", "FULL HEIGHT", "WITH LANES", "AS IT IS"};
    static const char *const TURNS[QUARTER_TURNS] = {"NONE", "RIGHT", "UPSIDE DOWN", "LEFT"};
    const preview *state = self->state;
    const stage_text *text = &state->draft->text;
    hl_box row = menu_box(self);
    row.h /= row_count(state);
    menu_add(controls, FLY, CONTROL_ROW, &row, "FLY");
    if (!state->is_map) {
        menu_add(controls, INK, CONTROL_SLIDER, &row, "INK")->level = text->ink;
        menu_add(controls, CROP, CONTROL_ROW, &row, text->crop.w > 0 ? "UNDO THE CROP" : "CROP");
        menu_add(controls, TURN, CONTROL_CHOICE, &row, "TURN")->value =
            label_of("%s", TURNS[text->turn]);
        menu_add(controls, KEY, CONTROL_CHOICE, &row, "BACKGROUND")->value = key_name(state);
        menu_add(controls, FIT, CONTROL_CHOICE, &row, "FIT")->value =
            label_of("%s", FITS[text->fit]);
    }
    menu_add(controls, BACK, CONTROL_ROW, &row, "BACK");
    hl_point corner = {PAGE.x + PAGE.w - 12, PAGE.y};
    if (!state->is_map) {
        corner.x = page_add_button(self, controls, TITLE, corner, "TITLE…");
    }
    if (state->draft->likeness != UNLIKE_A_MAP || text->form != FORM_AUTO) {
        page_add_button(self, controls, FORM, corner,
                        state->is_map ? "USE AS A PICTURE" : "USE AS A MAP");
    }
}

static void choose(screen *self, int id, int step) {
    preview *state = self->state;
    state->frame.phase = CROP_IDLE;
    if (id == BACK) {
        screen_pop(self->app);
    } else if (id == FLY && state->made) {
        trials_fly_stage(self->app, state->made);
    } else if (id == FLY) {
        audio_play(self->app->sound, AUDIO_CUE_DENIED);
    } else if (id == TITLE) {
        self->selected = FLY;
        title_ask(state->titled, state->draft, self->app, take_title);
    } else if (id == CROP && state->draft->text.crop.w == 0) {
        state->frame = cropping_begin(&state->source);
    } else if (id > FLY && (id != INK || step != 0)) {
        change(self, id, step == 0 ? 1 : step);
    }
}

/* A click picks the key, but not on paper, which has no one colour. */
static bool follow_crop(screen *self, crop_news news) {
    preview *state = self->state;
    const SDL_Surface *image = state->draft->image;
    if (news == CROP_CHOSEN) {
        hl_box area = cropping_area(&state->frame);
        state->draft->text.crop = area.w < image->w || area.h < image->h ? area : (hl_box){0};
        self->selected = FLY;
        correct(self);
    } else if (news == CROP_CLICKED && state->behind == BACKDROP_KEYED) {
        hl_point at = state->frame.corners[0];
        uint32_t pixel = image_row(image, int_min(at.y, image->h - 1))[int_min(at.x, image->w - 1)];
        bool is_clear = (int)(pixel >> 24) <= state->rule.threshold;
        set_key(state, is_clear ? KEY_ALPHA : (int)(pixel & 0xFFFFFF));
        correct(self);
    }
    return news != CROP_UNMOVED;
}

static bool take_press(screen *self, const input_event *press) {
    preview *state = self->state;
    return follow_crop(self, cropping_take_press(&state->frame, &state->source, press));
}

/* A replay that is dropped here is offered this stage. */
static bool take_input(screen *self, const input_event *event) {
    preview *state = self->state;
    if (event->kind == INPUT_DROP && replay_is_at(event->path)) {
        painted_stage *offered = state->made ? painted_hold(state->made)
                                             : stage_load_literally(state->draft->origin.picture);
        screen_push(self->app, &SCREEN_VIEWER,
                    &(viewing){.path = event->path, .stage = offered, .is_kept = true});
        painted_let_go(offered);
        return true;
    }
    return !state->is_map &&
           follow_crop(self, cropping_take_pointer(&state->frame, &state->source, event));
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

static const char *advice(const screen *self) {
    const preview *state = self->state;
    if (state->is_map) {
        return self->app->given.browser
                   ? "This map has no mistakes."
                   : "This map has no mistakes. Save it again, and it shows here anew.";
    }
    if (state->frame.phase == CROP_FIRST || state->frame.phase == CROP_SECOND) {
        return "Drag over the part that you want, or move the gold corner.";
    }
    switch (self->selected) {
    case INK:
        return "More ink finds faint lines. Less ink drops smudges.";
    case TURN:
        return "Turn it until what is solid stands upright.";
    case KEY:
        return state->behind == BACKDROP_KEYED
                   ? "What is left out. Click the picture to pick a colour."
                   : "What is left out. Paper suits a photo or a scan.";
    case TITLE:
        return "Name it, to keep it in Your pictures and send it by that name.";
    case FIT:
        return "Lanes leave room to fly above and below.";
    default:
        return "Drag over the picture to fly only a part of it.";
    }
}

static void draw_words(const screen *self, ui_context ui) {
    const preview *state = self->state;
    const stage_notes *notes = notes_of(state);
    hl_box box = words_box(self);
    int shown = 0;
    box.h -= notes->count > 1 ? TEXT_LINE_HEIGHT : 0;
    while (shown < notes->count && write_words(ui, &box, INK_FLAME, notes->notes[shown].text)) {
        shown++;
    }
    box.h += TEXT_LINE_HEIGHT + 1;
    int left = notes->count + notes->unlisted - shown;
    if (left > 0) {
        write_words(ui, &box, INK_FLAME, label_of("… and %d more", left).text);
    } else if (notes->count == 0 && (state->made || !state->is_map)) {
        write_words(ui, &box, INK_DIM, advice(self));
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

static void draw_panes(const preview *state, ui_context ui) {
    draw_caption(ui, pane_box(0), "THE PICTURE");
    draw_caption(ui, pane_box(1), "WHAT IS SOLID");
    image_pane_draw(&state->source, ui.target);
    image_pane_draw(&state->solid, ui.target);
    if (state->frame.phase != CROP_IDLE) {
        cropping_draw(&state->frame, &state->source, ui.target);
    } else if (state->draft->text.crop.w > 0) {
        image_pane_draw_crop(&state->source, ui.target, state->draft->text.crop);
    }
}

/* To the left of any button. */
static void draw_kind(const screen *self, ui_context ui) {
    const preview *state = self->state;
    menu controls;
    screen_lay_out(self, &controls);
    const control *last = &controls.controls[controls.count - 1];
    int right = last->id > BACK ? last->box.x - GAP : PAGE.x + PAGE.w - 14;
    widget_text_right(ui, (hl_point){right, PAGE.y + 13}, INK_DIM,
                      label_of("%s · %d×%d", state->is_map ? "A painted map" : "A picture",
                               state->draft->image->w, state->draft->image->h)
                          .text);
}

static void draw(screen *self, ui_context ui) {
    const preview *state = self->state;
    const crop_phase phase = state->frame.phase;
    page_draw(self, ui, PAGE, label_upper(state->draft->text.plan.title).text);
    draw_kind(self, ui);
    if (!state->is_map) {
        draw_panes(state, ui);
    }
    stage_pane_draw(&state->whole, ui.target, notes_of(state));
    if (!state->made) {
        draw_refusal(state, ui);
    }
    draw_words(self, ui);
    hints_draw(self->app, ui,
               phase == CROP_FIRST     ? "next corner"
               : phase == CROP_SECOND  ? "crop"
               : self->selected == FLY ? "fly"
                                       : "select",
               phase == CROP_IDLE ? "back" : "cancel");
}

const screen_kind SCREEN_PREVIEW = {.state_size = sizeof(preview),
                                    .enter = enter,
                                    .leave = leave,
                                    .interrupt = keep_if_named,
                                    .take_input = take_input,
                                    .take_press = take_press,
                                    .lay_out = lay_out,
                                    .choose = choose,
                                    .draw = draw,
                                    .is_page = true};
