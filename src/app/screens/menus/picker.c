/* Picks a file on a desktop. It then arrives as if it had been dropped. */
#include "app/platform/folders.h"
#include "app/screens/page.h"
#include "app/screens/screens.h"
#include "app/screens/stages/preview_panes.h"
#include "base/error.h"
#include "base/path.h"
#include "sprites/image.h"
#include "store/bundle.h"

/* A row's id is its place in the folder. */
enum { MOST_PLACES = 14, FIRST_PLACE = -40, BACK = -10, UP, EVERY_FILE, EARLIER, LATER };
enum { PLACES_WIDTH = 100, LIST_WIDTH = 300, GAP = 10, PATH_HEIGHT = 22, LOOK_AFTER_MS = 150 };

static const hl_box PAGE = {5, 4, 630, 330};

typedef struct picker {
    file_kind wanted;
    folder_place places[MOST_PLACES];
    int place_count;
    file_path folder;
    folder_contents contents;
    int first; /* the top row */
    bool shows_every_file;
    /* The selected picture is shown once the selection has rested on it. */
    int looked_at;
    int64_t selected_since;
    bool is_loaded;
    image_pane glimpse;
    error_text trouble;
} picker;

/* ---- What is wanted ------------------------------------------------------------------------- */

static bool is_replay_name(const char *name) {
    return path_has_extension(name, ".hlr");
}

static bool is_progress_name(const char *name) {
    return path_has_extension(name, BUNDLE_EXTENSION);
}

static const struct {
    const char *heading, *plural;
    bool (*is_wanted)(const char *name);
} KINDS[] = {[FILE_PICTURE] = {"OPEN A PICTURE", "pictures", stage_is_picture_name},
             [FILE_REPLAY] = {"OPEN A REPLAY", "replays", is_replay_name},
             [FILE_PROGRESS] = {"IMPORT PROGRESS", "exports", is_progress_name},
             [FILE_ANY] = {"OPEN A FILE", "files", NULL}};

/* ---- Where things are ----------------------------------------------------------------------- */

static hl_box list_box(void) {
    int top = PAGE.y + HEADING_HEIGHT + PATH_HEIGHT;
    return (hl_box){PAGE.x + PAGE_MARGIN + PLACES_WIDTH + GAP, top, LIST_WIDTH,
                    PAGE.y + PAGE.h - PAGE_MARGIN - top};
}

static hl_box glimpse_box(void) {
    hl_box list = list_box();
    int left = list.x + list.w + 2 * GAP;
    return (hl_box){left, list.y + 2, PAGE.x + PAGE.w - 14 - left, list.h - THUMB_HEIGHT - GAP};
}

static int rows_shown(const screen *self) {
    return list_box().h / page_row_height(self->app);
}

/* NULL if the selection is elsewhere. */
static const folder_entry *selected_entry(const screen *self) {
    const folder_contents *contents = &((const picker *)self->state)->contents;
    bool is_row = self->selected >= 0 && self->selected < contents->count;
    return is_row ? &contents->entries[self->selected] : NULL;
}

/* ---- Moving about --------------------------------------------------------------------------- */

static void scroll_to(screen *self, int first) {
    picker *state = self->state;
    state->first = int_clamp(first, 0, int_max(state->contents.count - rows_shown(self), 0));
}

static void select_row(screen *self, int row) {
    const picker *state = self->state;
    row = int_clamp(row, 0, state->contents.count - 1);
    self->selected = state->contents.count > 0 ? row : UP;
    scroll_to(self, int_clamp(state->first, row - rows_shown(self) + 1, row));
}

/* It selects the entry of that name, or else the first. */
static bool go_to(screen *self, file_path folder, const char *name) {
    picker *state = self->state;
    if (!folder_contents_read(&state->contents, folder.text,
                              state->shows_every_file ? NULL : KINDS[state->wanted].is_wanted)) {
        return error_about("%s", folder.text);
    }
    int row = state->contents.count - 1;
    while (row > 0 && SDL_strcmp(state->contents.entries[row].name, name) != 0) {
        row--;
    }
    state->folder = folder;
    state->first = 0;
    state->looked_at = NO_CONTROL;
    select_row(self, row);
    return true;
}

static void visit(screen *self, file_path folder, const char *name) {
    if (folder.text[0] && !go_to(self, folder, name)) {
        app_tell(self->app, SDL_GetError(), true);
    }
}

/* Where the last file was picked, or else at the first place that can be read. */
static bool enter(screen *self, const void *wanted) {
    picker *state = self->state;
    const char *last = self->app->last_picked;
    state->wanted = *(const file_kind *)wanted;
    state->place_count =
        folders_find_places(state->places, MOST_PLACES, self->app->data.folder.path);
    bool is_open = last[0] && go_to(self, file_path_above(last), path_file_name(last));
    for (int i = 0; i < state->place_count && !is_open; i++) {
        is_open = go_to(self, state->places[i].path, "");
    }
    return is_open || error_set("No folder can be read. Drop the file on this window.");
}

static void leave(screen *self) {
    picker *state = self->state;
    folder_contents_clear(&state->contents);
    image_pane_release(&state->glimpse);
}

static void pick(screen *self, const char *path) {
    SDL_strlcpy(self->app->last_picked, path, sizeof self->app->last_picked);
    screen_pop(self->app);
    window_drop_file(NULL);
    window_drop_file(path);
}

static void choose(screen *self, int id, int step) {
    picker *state = self->state;
    const file_path here = state->folder;
    (void)step;
    if (id >= 0) {
        const folder_entry *entry = &state->contents.entries[id];
        file_path chosen = file_path_in(here.text, entry->name);
        if (entry->is_folder) {
            visit(self, chosen, "");
        } else {
            pick(self, chosen.text);
        }
    } else if (id == BACK) {
        screen_pop(self->app);
    } else if (id == UP) {
        visit(self, file_path_above(here.text), path_file_name(here.text));
    } else if (id == EVERY_FILE) {
        state->shows_every_file = !state->shows_every_file;
        visit(self, here, "");
    } else if (id == EARLIER || id == LATER) {
        scroll_to(self, state->first + (id == LATER ? 1 : -1) * rows_shown(self));
    } else if (id < FIRST_PLACE + state->place_count) {
        visit(self, state->places[id - FIRST_PLACE].path, "");
    }
}

/* The next row whose name begins so, or -1. */
static int row_of_letter(const screen *self, SDL_Keycode letter) {
    const folder_contents *contents = &((const picker *)self->state)->contents;
    for (int i = 1; letter > ' ' && letter < 128 && i <= contents->count; i++) {
        int row = (int_max(self->selected, -1) + i) % contents->count;
        if (SDL_tolower((uint8_t)contents->entries[row].name[0]) == letter) {
            return row;
        }
    }
    return -1;
}

/* In the list, the arrows and the wheel go on past the rows that show. */
static bool take_press(screen *self, const input_event *press) {
    const picker *state = self->state;
    int way = (press->intent == INTENT_DOWN) - (press->intent == INTENT_UP);
    int pages = (input_is_key(press, SDL_SCANCODE_PAGEDOWN) ||
                 input_is_button(press, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER)) -
                (input_is_key(press, SDL_SCANCODE_PAGEUP) ||
                 input_is_button(press, SDL_CONTROLLER_BUTTON_LEFTSHOULDER));
    int lettered = press->intent == INTENT_NONE ? row_of_letter(self, press->letter) : -1;
    if (press->kind == INPUT_SCROLL) {
        scroll_to(self, state->first + 3 * way);
        select_row(self,
                   int_clamp(self->selected, state->first, state->first + rows_shown(self) - 1));
    } else if (pages != 0) {
        select_row(self, int_max(self->selected, state->first) + pages * rows_shown(self));
    } else if (lettered >= 0) {
        select_row(self, lettered);
    } else if (way != 0 && selected_entry(self) && self->selected + way >= 0) {
        select_row(self, self->selected + way);
        audio_play(self->app->sound, AUDIO_CUE_MOVE);
    } else {
        return false;
    }
    return true;
}

/* A real drop makes the question idle. */
static bool take_input(screen *self, const input_event *event) {
    if (event->kind == INPUT_DROP) {
        pick(self, event->path);
    }
    return event->kind == INPUT_DROP;
}

/* ---- A glimpse of a picture ----------------------------------------------------------------- */

static bool is_moving(const screen *self) {
    const picker *state = self->state;
    return state->looked_at != self->selected || !state->is_loaded;
}

static void load_glimpse(picker *state, const char *name) {
    file_path path = file_path_in(state->folder.text, name);
    bytes file = image_is_at(path.text) ? image_read_file(path.text) : (bytes){0};
    SDL_Surface *image =
        file.data ? image_into_argb(image_load_memory(file.data, file.size, name)) : NULL;
    if (image) {
        state->glimpse = image_pane_create(image, NULL, glimpse_box());
    } else if (file.data) {
        state->trouble = error_keep();
    }
    SDL_FreeSurface(image);
    SDL_free(file.data);
}

static void advance(screen *self, int64_t microseconds) {
    picker *state = self->state;
    (void)microseconds;
    if (state->looked_at != self->selected) {
        image_pane_release(&state->glimpse);
        state->trouble.text[0] = '\0';
        state->looked_at = self->selected;
        state->selected_since = self->app->now;
        state->is_loaded = !selected_entry(self) || selected_entry(self)->is_folder;
    } else if (!state->is_loaded &&
               app_milliseconds_since(self->app, state->selected_since) >= LOOK_AFTER_MS) {
        load_glimpse(state, selected_entry(self)->name);
        state->is_loaded = self->app->needs_drawing = true;
    }
}

/* ---- Drawing -------------------------------------------------------------------------------- */

static void lay_out(const screen *self, menu *controls) {
    const picker *state = self->state;
    const hl_box list = list_box();
    const int height = page_row_height(self->app);
    hl_box row = {list.x, list.y, list.w, height};
    for (int i = state->first; i < int_min(state->first + rows_shown(self), state->contents.count);
         i++) {
        const folder_entry *entry = &state->contents.entries[i];
        menu_add(controls, i, CONTROL_ROW, &row,
                 label_fitted(self->app->face, entry->name, list.w - 40).text)
            ->value = label_of("%s", entry->is_folder ? "▶" : "");
    }
    row = (hl_box){list.x, list.y - PATH_HEIGHT, list.w, ROW_HEIGHT};
    menu_add(controls, UP, CONTROL_ROW, &row, "◀ UP");
    row = (hl_box){PAGE.x + PAGE_MARGIN, list.y, PLACES_WIDTH, height};
    for (int i = 0; i < int_min(state->place_count, rows_shown(self)); i++) {
        menu_add(controls, FIRST_PLACE + i, CONTROL_ROW, &row,
                 label_upper(state->places[i].name).text);
    }
    int right =
        page_add_button(self, controls, BACK, (hl_point){PAGE.x + PAGE.w - 12, PAGE.y}, "BACK");
    if (KINDS[state->wanted].is_wanted) {
        page_add_button(
            self, controls, EVERY_FILE, (hl_point){right, PAGE.y},
            state->shows_every_file
                ? label_upper(label_of("only %s", KINDS[state->wanted].plural).text).text
                : "ALL FILES");
    }
    for (int i = 0; i < 2 && state->contents.count > rows_shown(self); i++) {
        hl_box side = glimpse_box();
        row = (hl_box){side.x + i * side.w / 2, list.y + list.h - height, side.w / 2 - 2, height};
        menu_add(controls, EARLIER + i, CONTROL_CELL, &row, i ? "PAGE DOWN" : "PAGE UP");
    }
}

/* A long one loses its beginning. */
static void draw_path(const picker *state, ui_context ui) {
    const hl_box list = list_box();
    const char *rest = state->folder.text;
    while (SDL_strlen(rest) > 80 || text_width(ui.face, rest, 1) > list.w - 80 ||
           (*rest & 0xC0) == 0x80) {
        rest++;
    }
    widget_text_right(ui, (hl_point){list.x + list.w - 10, list.y - PATH_HEIGHT + 5}, INK_MINT,
                      label_of("%s%s", rest > state->folder.text ? "…" : "", rest).text);
}

static void draw_list_frame(const screen *self, ui_context ui) {
    const picker *state = self->state;
    const hl_box list = list_box();
    const int count = state->contents.count;
    canvas_outline(ui.target, hl_box_grown(list, 2), INK_BORDER, 0);
    if (count > rows_shown(self)) {
        int length = int_max(list.h * rows_shown(self) / count, 8);
        int top = (list.h - length) * state->first / (count - rows_shown(self));
        canvas_fill(ui.target, (hl_box){list.x + list.w + 4, list.y + top, 3, length}, INK_DIM);
    } else if (count == 0) {
        widget_text_centered(ui, box_center(list), INK_DIM,
                             label_of("There are no %s here.", KINDS[state->wanted].plural).text);
    }
}

static void draw(screen *self, ui_context ui) {
    const picker *state = self->state;
    const hl_box side = glimpse_box();
    page_draw(self, ui, PAGE, KINDS[state->wanted].heading);
    draw_path(state, ui);
    draw_list_frame(self, ui);
    image_pane_draw(&state->glimpse, ui.target);
    if (!state->glimpse.shown) {
        bool is_trouble = state->trouble.text[0] != '\0';
        text_draw_wrapped(ui.target, ui.face, (hl_point){side.x, side.y + 2}, side.w,
                          (text_style){.color = is_trouble ? INK_FLAME : INK_DIM},
                          is_trouble ? state->trouble.text
                                     : "You can also drop a file on this window.");
    }
    hints_draw(self->app, ui, selected_entry(self) ? "open" : "select", "back");
}

static const screen_kind SCREEN_PICKER = {.state_size = sizeof(picker),
                                          .enter = enter,
                                          .leave = leave,
                                          .take_input = take_input,
                                          .take_press = take_press,
                                          .lay_out = lay_out,
                                          .choose = choose,
                                          .advance = advance,
                                          .is_moving = is_moving,
                                          .draw = draw,
                                          .is_page = true};

void screen_ask_for_file(app *host, file_kind wanted) {
    if (host->given.browser) {
        host->given.browser->pick_files();
    } else {
        screen_break_in(host, &SCREEN_PICKER, &wanted);
    }
}
