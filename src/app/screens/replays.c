#include "app/screens/run_table.h"
#include "store/replay_list.h"

typedef struct replays {
    replay_list list;
    run_table rows;
} replays;

static bool enter(screen *self, const void *argument) {
    replays *state = self->state;
    (void)argument;
    replay_list_read(&state->list, store_replay_path(&self->app->data, ".").text);
    state->rows.count = state->list.count;
    return true;
}

static void leave(screen *self) {
    replay_list_clear(&((replays *)self->state)->list);
}

static void lay_out(const screen *self, menu *controls) {
    run_table_lay_out(((const replays *)self->state)->rows, controls);
}

static void choose(screen *self, int id, int step) {
    replays *state = self->state;
    if (id < 0) {
        state->rows.page = run_table_choose(state->rows, self->app, id, step);
    } else {
        run_table_watch(self->app, state->list.entries[id].name);
    }
}

/* A file that the game named goes by its mode, and any other by its name. */
static label entry_name(const replay_entry *entry) {
    char usual[RUN_FILE_NAME_SIZE];
    run_file_name(&entry->run, usual);
    if (SDL_strcmp(entry->name, LAST_REPLAY_NAME) == 0) {
        return label_of("LAST RUN");
    }
    return SDL_strcmp(entry->name, usual) == 0 ? mode_title_of_run(&entry->run)
                                               : label_of("%s", entry->name);
}

static void draw(screen *self, ui_context ui) {
    const replays *state = self->state;
    const replay_list *list = &state->list;
    page_draw(self, ui, TABLE_PAGE, "REPLAYS");
    widget_text_right(ui, (hl_point){TABLE_PAGE.x + TABLE_PAGE.w - 18, TABLE_PAGE.y + 17}, INK_DIM,
                      "or drop a replay on the window");
    run_table_draw_heads(ui, "RUN", "Your last run and your best ones will be kept here.",
                         list->count);
    for (int i = run_table_first(state->rows); i < run_table_end(state->rows); i++) {
        const replay_entry *entry = &list->entries[i];
        run_table_draw_row(ui, i, entry_name(entry).text,
                           entry->status == READ_OK ? &entry->run : NULL,
                           entry->status == READ_NEWER ? "from a newer release" : "cannot be read");
    }
    run_table_draw_hints(state->rows, self, ui);
}

const screen_kind SCREEN_REPLAYS = {.state_size = sizeof(replays),
                                    .enter = enter,
                                    .leave = leave,
                                    .lay_out = lay_out,
                                    .choose = choose,
                                    .draw = draw,
                                    .is_page = true};
