#include "app/challenges.h"
#include "app/play/career.h"
#include "app/play/trials.h"
#include "app/screens/page.h"
#include "app/screens/screens.h"
#include "app/sharing.h"
#include "app/stage_finder.h"
#include "store/replays/replay_file.h"

enum { SEND, NAME, COPY, SAVE, FLY, BACK };
enum { PAGE_WIDTH = 400, LINE_HEIGHT = 42 };

typedef struct shared {
    run_summary run;
    const replay *recording; /* NULL if it is not to be had */
    replay loaded;
    painted_stage *stage; /* NULL if it needs none, or that is not to be had */
} shared;

static bool enter(screen *self, const void *argument) {
    const shared_run *wanted = argument;
    shared *state = self->state;
    state->run = *wanted->run;
    state->recording = wanted->recording;
    if (wanted->path && replay_load(&state->loaded, wanted->path) == READ_OK) {
        state->recording = &state->loaded;
    }
    if (state->recording &&
        !stage_find_for_run(&self->app->data, state->recording, wanted->stage, &state->stage)) {
        state->recording = NULL;
    }
    return true;
}

static void leave(screen *self) {
    replay_clear(&((shared *)self->state)->loaded);
    painted_let_go(((shared *)self->state)->stage);
}

static const char *why_not_sent(const shared *state) {
    return state->recording ? challenge_why_not(&state->run) : "its replay is gone";
}

static bool is_friends(const shared *state) {
    return state->recording && state->recording->sender[0];
}

static hl_box page_box(const app *host) {
    return page_centered(PAGE_WIDTH, LINE_HEIGHT + (BACK + 1) * page_row_height(host));
}

static void lay_out(const screen *self, menu *controls) {
    const shared *state = self->state;
    bool in_browser = self->app->given.browser != NULL;
    hl_box row = page_first_row(self->app, page_box(self->app));
    row.y += LINE_HEIGHT;
    menu_add(controls, SEND, CONTROL_ROW, &row,
             is_friends(state)            ? "SEND IT ON"
             : run_is_answer(&state->run) ? "SEND IT AS YOUR ANSWER"
                                          : "SEND IT AS A CHALLENGE")
        ->value = label_of("%s", why_not_sent(state) ? why_not_sent(state) : "");
    menu_add(controls, NAME, CONTROL_ROW, &row, is_friends(state) ? "FLOWN BY" : "YOUR NAME…")
        ->value = challenge_sender(self->app, state->recording);
    menu_add(controls, COPY, CONTROL_ROW, &row, "COPY THE SCORE AS TEXT");
    control *save = menu_add(controls, SAVE, CONTROL_ROW, &row,
                             in_browser ? "DOWNLOAD THE REPLAY" : "SAVE THE REPLAY");
    save->value = label_of("%s", state->recording ? "" : "there is none");
    menu_add(controls, FLY, CONTROL_ROW, &row,
             run_id_has_seed(&state->run.id) ? "FLY THIS SEED" : "FLY THIS STAGE");
    menu_add(controls, BACK, CONTROL_ROW, &row, "BACK");
}

static void fly(app *host, const run_id *id, painted_stage *flown) {
    game_setup setup;
    if (!run_id_resolve(id, &setup)) {
        app_report(host, SDL_GetError());
        return;
    }
    if (flown && setup.stage->kind == STAGE_OWN) {
        trials_fly_stage(host, flown);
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

static void take_name(app *host, const char *name) {
    career_set_name(&host->data, name);
}

static void choose(screen *self, int id, int step) {
    const shared *state = self->state;
    (void)step;
    if (id == SEND && why_not_sent(state)) {
        label refusal =
            label_of("It cannot be sent: %s. Other runs are in Scores.", why_not_sent(state));
        app_tell(self->app, refusal.text, true);
    } else if (id == SEND) {
        challenge_send(self->app, state->recording, state->stage);
    } else if (id == NAME && !is_friends(state)) {
        typed_words asked = {"YOUR NAME", .longest = SENDER_NAME_SIZE - 1, .take = take_name};
        SDL_strlcpy(asked.text, career_name(&self->app->data).text, sizeof asked.text);
        screen_push(self->app, &SCREEN_TYPING, &asked);
    } else if (id == COPY) {
        sharing_copy_line(self->app, &state->run, state->stage);
    } else if (id == SAVE && state->recording) {
        sharing_save_replay(self->app, state->recording, state->stage);
    } else if (id == FLY) {
        fly(self->app, &state->run.id, state->stage);
    } else if (id == BACK) {
        screen_pop(self->app);
    }
}

static void draw(screen *self, ui_context ui) {
    const shared *state = self->state;
    hl_box box = page_box(self->app);
    page_draw(self, ui, box, "SHARE");
    text_draw_wrapped(ui.target, ui.face, (hl_point){box.x + 18, box.y + HEADING_HEIGHT + 5},
                      box.w - 36, (text_style){.color = INK_GOLD},
                      sharing_line(self->app, &state->run, state->stage).text);
    if (state->stage && state->stage->record->kind == STAGE_OWN) {
        widget_text(ui, (hl_point){box.x + 18, box.y + HEADING_HEIGHT + LINE_HEIGHT - 13}, INK_SKY,
                    state->stage->strokes.data ? "The drawing goes with a challenge or a replay."
                                               : "Only the picture's solid part and your title go "
                                                 "with a challenge or a replay.");
    }
    hints_draw(self->app, ui, "select", "back");
}

const screen_kind SCREEN_SHARE = {.state_size = sizeof(shared),
                                  .enter = enter,
                                  .leave = leave,
                                  .lay_out = lay_out,
                                  .choose = choose,
                                  .draw = draw,
                                  .is_page = true};
