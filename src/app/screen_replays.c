#include "app/run_table.h"

void replays_open(app *self) {
    char folder[PATH_SIZE];
    store_replay_path(&self->data, ".", folder);
    if (folder[0]) {
        replay_list_read(&self->replays, folder);
    }
    screen_push(self, &SCREEN_REPLAYS);
}

static void leave(app *self) {
    replay_list_clear(&self->replays);
}

static void lay_out(const app *self, menu *items) {
    run_table_lay_out(self, items, self->replays.count);
}

static void choose(app *self, int id, int step) {
    if (id < 0) {
        run_table_choose(self, id, step, self->replays.count);
    } else {
        run_table_watch(self, self->replays.entries[id].name);
    }
}

/* A file that the game named goes by its mode, and any other by its name. */
static label entry_name(const replay_entry *entry) {
    char usual[RUN_FILE_NAME_SIZE];
    run_file_name(&entry->run, usual);
    if (SDL_strcmp(entry->name, LAST_REPLAY_NAME) == 0) {
        return label_of("LAST RUN");
    }
    return SDL_strcmp(entry->name, usual) == 0 ? label_upper(run_mode_name(entry->run.mode))
                                               : label_of("%s", entry->name);
}

static void draw(app *self, pen with) {
    const replay_list *list = &self->replays;
    screen_draw_page(self, with, TABLE_PAGE, "REPLAYS");
    widget_text_right(with, (hl_point){TABLE_PAGE.x + TABLE_PAGE.w - 18, TABLE_PAGE.y + 17},
                      INK_DIM, "or drop a replay on the window");
    screen_draw_menu(self, with);
    run_table_draw_heads(with, "RUN", "Your last run and your best ones will be kept here.",
                         list->count);
    for (int i = screen_top(self)->page * TABLE_ROWS; i < run_table_end(self, list->count); i++) {
        const replay_entry *entry = &list->entries[i];
        run_table_draw_row(with, i, entry_name(entry).text,
                           entry->status == READ_OK ? &entry->run : NULL,
                           entry->status == READ_NEWER ? "from a newer release" : "cannot be read");
    }
    bool on_row = list->count > 0 && screen_top(self)->selected >= NO_ITEM;
    screen_draw_hints(self, with, on_row ? "watch" : "select", "back");
}

const screen SCREEN_REPLAYS = {.leave = leave, .lay_out = lay_out, .choose = choose, .draw = draw};
