#include "app/play/trials.h"
#include "app/screens/page.h"
#include "app/screens/screens.h"
#include "app/sharing.h"
#include "store/replays/replay_file.h"

enum { COPY, SAVE, FLY, BACK };
enum { PAGE_WIDTH = 360, LINE_HEIGHT = 30 };

typedef struct shared {
    run_summary run;
    const replay *recording; /* NULL if it is not to be had */
    replay loaded;
} shared;

static bool enter(screen *self, const void *argument) {
    const shared_run *wanted = argument;
    shared *state = self->state;
    state->run = *wanted->run;
    state->recording = wanted->recording;
    if (wanted->path && replay_load(&state->loaded, wanted->path) == READ_OK) {
        state->recording = &state->loaded;
    }
    return true;
}

static void leave(screen *self) {
    replay_clear(&((shared *)self->state)->loaded);
}

static hl_box page_box(const app *host) {
    return page_centered(PAGE_WIDTH, LINE_HEIGHT + (BACK + 1) * page_row_height(host));
}

static void lay_out(const screen *self, menu *controls) {
    const shared *state = self->state;
    bool in_browser = self->app->given.browser != NULL;
    hl_box row = page_first_row(self->app, page_box(self->app));
    row.y += LINE_HEIGHT;
    menu_add(controls, COPY, CONTROL_ROW, &row, in_browser ? "COPY IT WITH A LINK" : "COPY IT");
    control *save = menu_add(controls, SAVE, CONTROL_ROW, &row,
                             in_browser ? "DOWNLOAD THE REPLAY" : "SAVE THE REPLAY");
    save->value = label_of("%s", state->recording ? "" : "there is none");
    menu_add(controls, FLY, CONTROL_ROW, &row,
             run_id_has_seed(&state->run.id) ? "FLY THIS SEED" : "FLY THIS STAGE");
    menu_add(controls, BACK, CONTROL_ROW, &row, "BACK");
}

static void fly(app *host, const run_id *id) {
    game_setup setup;
    if (!run_id_resolve(id, &setup)) {
        app_report(host, SDL_GetError());
        return;
    }
    if (stage_needs_map(setup.stage)) {
        trials_fly(host, id->stage);
        return;
    }
    mode field = mode_of_field(setup.stage, id->seed);
    mode_fix_field(&host->choices, &field, id->seed);
    screen_switch(host, &SCREEN_PLAY, &field);
}

static void choose(screen *self, int id, int step) {
    const shared *state = self->state;
    (void)step;
    if (id == COPY) {
        sharing_copy_line(self->app, &state->run);
    } else if (id == SAVE && state->recording) {
        sharing_save_replay(self->app, state->recording);
    } else if (id == FLY) {
        fly(self->app, &state->run.id);
    } else if (id == BACK) {
        screen_pop(self->app);
    }
}

static void draw(screen *self, ui_context ui) {
    hl_box box = page_box(self->app);
    page_draw(self, ui, box, "SHARE");
    text_draw_wrapped(ui.target, ui.face, (hl_point){box.x + 18, box.y + HEADING_HEIGHT + 5},
                      box.w - 36, (text_style){.color = INK_GOLD},
                      sharing_line(self->app, &((const shared *)self->state)->run).text);
    hints_draw(self->app, ui, "select", "back");
}

const screen_kind SCREEN_SHARE = {.state_size = sizeof(shared),
                                  .enter = enter,
                                  .leave = leave,
                                  .lay_out = lay_out,
                                  .choose = choose,
                                  .draw = draw,
                                  .is_page = true};
