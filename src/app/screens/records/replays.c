#include "app/screens/records/run_table.h"
#include "app/screens/run_labels.h"
#include "store/replays/replay_list.h"

typedef struct replays {
    replay_list list;
    run_table rows;
    struct {
        replay_entry entry;
        label name;
    } page[TABLE_MOST_ROWS];
    int page_first, page_end; /* of the rows that were read into that */
} replays;

static void read_list(screen *self) {
    replays *state = self->state;
    replay_list_read(&state->list, store_replay_path(&self->app->data, ".").text);
    int count = state->list.count;
    state->page_end = 0;
    state->rows = (run_table){self->app, count, state->rows.shown < count ? state->rows.shown : 0};
}

static bool enter(screen *self, const void *argument) {
    (void)argument;
    read_list(self);
    return true;
}

static void leave(screen *self) {
    replay_list_clear(&((replays *)self->state)->list);
}

static void lay_out(const screen *self, menu *controls) {
    run_table_lay_out(((const replays *)self->state)->rows, controls);
    hl_box box = run_table_own_box(self->app, 110);
    menu_add(controls, TABLE_OWN_CONTROL, CONTROL_CELL, &box, "OPEN A FILE…");
}

static void choose(screen *self, int id, int step) {
    replays *state = self->state;
    if (id == TABLE_OWN_CONTROL) {
        screen_ask_for_file(self->app, FILE_REPLAY);
    } else if (id < 0) {
        state->rows.shown = run_table_choose(state->rows, id, step);
    } else {
        replay_entry entry = replay_list_at(&state->list, id % TABLE_SHARE);
        run_table_open(self->app, id, entry.name, entry.status == READ_OK ? &entry.run : NULL);
    }
}

/* A file that the game named goes by its mode, and any other by its name. */
static label entry_name(const screen *self, const replay_entry *entry) {
    char usual[RUN_FILE_NAME_SIZE];
    char kept[RUN_FILE_NAME_SIZE];
    run_file_name(&entry->run, usual);
    run_kept_name(&entry->run, kept);
    if (SDL_strcmp(entry->name, kept) == 0) {
        return label_of("%s · %s", run_has_won_race(&entry->run) ? "RACE WON" : "KEPT",
                        label_title_of(&self->app->data, &entry->run).text);
    }
    if (SDL_strcmp(entry->name, LAST_REPLAY_NAME) == 0) {
        return label_of("LAST RUN");
    }
    return SDL_strcmp(entry->name, usual) == 0 ? label_title_of(&self->app->data, &entry->run)
                                               : label_of("%s", entry->name);
}

static void read_page(screen *self) {
    replays *state = self->state;
    int first = run_table_first(state->rows);
    int end = run_table_end(state->rows);
    for (int i = first; i < end && (first != state->page_first || end != state->page_end); i++) {
        state->page[i - first].entry = replay_list_at(&state->list, i);
        state->page[i - first].name = entry_name(self, &state->page[i - first].entry);
    }
    state->page_first = first;
    state->page_end = end;
}

static void draw(screen *self, ui_context ui) {
    const replays *state = self->state;
    read_page(self);
    hl_box page = run_table_page(self->app);
    page_draw(self, ui, page, "REPLAYS");
    run_table_draw_heads(state->rows, ui, "RUN",
                         "Your last run and your best ones will be kept here.");
    for (int i = run_table_first(state->rows); i < run_table_end(state->rows); i++) {
        const replay_entry *entry = &state->page[i - state->page_first].entry;
        run_table_draw_row(state->rows, ui, i, state->page[i - state->page_first].name.text,
                           entry->status == READ_OK ? &entry->run : NULL,
                           entry->status == READ_NEWER ? "from a newer release" : "cannot be read");
    }
    run_table_draw_hints(state->rows, self, ui);
}

const screen_kind SCREEN_REPLAYS = {.state_size = sizeof(replays),
                                    .enter = enter,
                                    .leave = leave,
                                    .uncover = read_list,
                                    .take_press = run_table_take_press,
                                    .lay_out = lay_out,
                                    .choose = choose,
                                    .draw = draw,
                                    .is_page = true};
