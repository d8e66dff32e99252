/* A friend's challenge. Its commands are played through first, so what is shown is what they earn.
 */
#include "app/challenges.h"
#include "app/play/trials.h"
#include "app/replay/playback.h"
#include "app/screens/flight/verdict.h"
#include "app/screens/hints.h"
#include "app/screens/page.h"
#include "app/screens/run_labels.h"
#include "app/screens/screens.h"
#include "app/stage_finder.h"
#include "base/error.h"
#include "base/path.h"
#include "render/hud/hud.h"
#include "stages/overview.h"
#include "store/replays/replay_file.h"
#include "store/replays/replay_link.h"

enum { RACE, WATCH, KEEP, BACK };

enum {
    PAGE_WIDTH = 440,
    NOTES_HEIGHT = 124,
    LINE_HEIGHT = 13,
    SHRINK = 7,
    TICKS_AT_ONCE = 60 * TICKS_PER_SECOND,
    TICKS_PER_FRAME = 10 * TICKS_PER_SECOND,
};

typedef struct challenge {
    replay claimed, earned;
    game_state *game;     /* in which the first is played, and the second recorded */
    painted_stage *stage; /* NULL if it needs none */
    SDL_Surface *thumbnail;
} challenge;

static bool is_checking(const screen *self) {
    const challenge *state = self->state;
    return replay_has_more(&state->claimed, state->game);
}

static bool read_it(screen *self, const char *source, bool is_link) {
    challenge *state = self->state;
    replay *claimed = &state->claimed;
    if ((is_link ? replay_link_parse : replay_load)(claimed, source) != READ_OK ||
        !stage_find_for_run(&self->app->data, claimed, NULL, &state->stage)) {
        return false;
    }
    const map_plan *plan = state->stage ? &state->stage->text.plan : NULL;
    const game_setup setup = replay_setup(claimed);
    if (plan && ((plan->ship != PLAYERS_CHOICE && plan->ship != setup.ship) ||
                 (plan->level != PLAYERS_CHOICE && plan->level != setup.level))) {
        return error_set("it names a ship or a level that its stage does not allow");
    }
    state->game = playback_create_game(claimed, &self->app->pictures,
                                       state->stage ? state->stage->map : NULL);
    return state->game && replay_reserve(&state->earned, claimed->run.ticks + 1);
}

static bool enter(screen *self, const void *argument) {
    challenge *state = self->state;
    const bool is_link = !replay_is_at(argument);
    if (!read_it(self, argument, is_link)) {
        return error_about("Cannot open %s", is_link ? "the link" : path_file_name(argument));
    }
    replay_begin(&state->earned, state->game, RANKING_NONE);
    state->earned.run.assisted = state->claimed.run.assisted;
    state->earned.run.answered = state->claimed.run.answered;
    state->earned.run.played_at = state->claimed.run.played_at;
    SDL_strlcpy(state->earned.sender, state->claimed.sender, sizeof state->earned.sender);
    if (state->stage) {
        const int width = PAGE_WIDTH - 36;
        state->thumbnail = overview_create(
            state->stage, 0, int_min(state->stage->pixels->w / SHRINK, width), SHRINK);
    }
    return replay_rerecord(&state->earned, &state->claimed, state->game, TICKS_AT_ONCE);
}

static void leave(screen *self) {
    challenge *state = self->state;
    replay_clear(&state->claimed);
    replay_clear(&state->earned);
    game_destroy(state->game);
    painted_let_go(state->stage);
    SDL_FreeSurface(state->thumbnail);
}

static void advance(screen *self, int64_t microseconds) {
    challenge *state = self->state;
    (void)microseconds;
    if (is_checking(self)) {
        replay_rerecord(&state->earned, &state->claimed, state->game, TICKS_PER_FRAME);
    }
}

static bool can_be_raced(const screen *self) {
    return run_id_is_current(&((const challenge *)self->state)->earned.run.id);
}

static bool offers_stage(const challenge *state) {
    return state->stage && state->stage->record->kind == STAGE_OWN;
}

static int notes_height(const screen *self) {
    const challenge *state = self->state;
    return NOTES_HEIGHT - (state->thumbnail ? 0 : MAP_HEIGHT / SHRINK) +
           run_is_answer(&state->earned.run) * LINE_HEIGHT;
}

static hl_box page_box(const screen *self) {
    return page_centered(PAGE_WIDTH, notes_height(self) + (BACK + offers_stage(self->state)) *
                                                              page_row_height(self->app));
}

static void lay_out(const screen *self, menu *controls) {
    const challenge *state = self->state;
    hl_box row = page_first_row(self->app, page_box(self));
    row.y += notes_height(self);
    if (!is_checking(self) && can_be_raced(self)) {
        menu_add(controls, RACE, CONTROL_ROW, &row, label_of("RACE %s", state->earned.sender).text);
    }
    if (!is_checking(self)) {
        menu_add(controls, WATCH, CONTROL_ROW, &row, "WATCH THE RUN");
    }
    if (!is_checking(self) && offers_stage(state)) {
        menu_add(controls, KEEP, CONTROL_ROW, &row, "KEEP THE STAGE")->value =
            label_of("%s", state->stage->is_kept ? "it is kept" : "");
    }
    menu_add(controls, BACK, CONTROL_ROW, &row, "NOT NOW");
}

static void choose(screen *self, int id, int step) {
    challenge *state = self->state;
    (void)step;
    if (id == RACE) {
        mode race = mode_of_challenge(&state->earned, state->stage);
        screen_switch(self->app, &SCREEN_PLAY, &race);
    } else if (id == WATCH) {
        screen_push(self->app, &SCREEN_VIEWER,
                    &(viewing){.recording = &state->earned, .stage = state->stage});
    } else if (id == KEEP && !state->stage->is_kept) {
        trials_keep_stage(self->app, state->stage);
        self->selected = RACE;
    } else if (id == BACK) {
        screen_pop(self->app);
    }
}

/* What the friend should know before racing. */
static label caveat(const screen *self) {
    const challenge *state = self->state;
    const run_summary *earned = &state->earned.run;
    if (earned->score != state->claimed.run.score) {
        return label_of("It claims %s, but its commands earn this.",
                        label_score(&earned->id, state->claimed.run.score).text);
    }
    if (!can_be_raced(self)) {
        return label_of("It was flown under earlier rules, so it can only be watched.");
    }
    if (challenge_is_unproven(earned)) {
        return label_of("Its sender has not flown all of this stage.");
    }
    return label_of("%s",
                    earned->assisted
                        ? "It was flown with help: slowed, studied under the masks, or by a pilot."
                        : "");
}

static label describe(const challenge *state) {
    const run_summary *run = &state->earned.run;
    label choices =
        run->id.ship[0] ? label_of(" · %s · %s", run->id.ship, run->id.level) : (label){""};
    return label_of(
        "%s%s · %s%s", state->stage ? state->stage->text.plan.title : run_id_title(&run->id),
        choices.text, run->end == END_WON ? "finished in " : "", label_time(run->ticks).text);
}

static label verdict_on(const run_summary *answer) {
    return label_of("Against %s's %s: %s", answer->answered.sender,
                    label_score(&answer->id, answer->answered.result.score).text,
                    verdict_of_race(answer, false).text);
}

static void draw(screen *self, ui_context ui) {
    const challenge *state = self->state;
    const run_summary *run = &state->earned.run;
    const hl_box box = page_box(self);
    hl_point at = {box_center(box).x, box.y + HEADING_HEIGHT + 6};
    page_draw(self, ui, box,
              label_of("%s FROM %s", run_is_answer(run) ? "AN ANSWER" : "A CHALLENGE",
                       state->earned.sender)
                  .text);
    hints_draw(self->app, ui, "select", "back");
    if (is_checking(self)) {
        widget_text_centered(ui, at, INK_DIM, "Playing it through…");
        hud_draw_meter(ui.target, (hl_box){at.x - 100, at.y + 16, 200, 5},
                       (meter){run->ticks, state->claimed.run.ticks}, INK_MINT);
        return;
    }
    text_draw(ui.target, ui.face, at, (text_style){INK_GOLD, 3, ALIGN_CENTER, false},
              label_score(&run->id, run->score).text);
    widget_text_centered(ui, (hl_point){at.x, at.y + 30}, INK_TEXT, describe(state).text);
    if (run_is_answer(run)) {
        widget_text_centered(ui, (hl_point){at.x, at.y + 43}, INK_SKY, verdict_on(run).text);
        at.y += LINE_HEIGHT;
    }
    widget_text_centered(ui, (hl_point){at.x, at.y + 43}, INK_FLAME, caveat(self).text);
    if (state->thumbnail) {
        const hl_box whole = {0, 0, state->thumbnail->w, state->thumbnail->h};
        canvas_image(ui.target, state->thumbnail, whole, (hl_point){at.x - whole.w / 2, at.y + 60},
                     1);
    }
}

const screen_kind SCREEN_CHALLENGE = {.state_size = sizeof(challenge),
                                      .enter = enter,
                                      .leave = leave,
                                      .lay_out = lay_out,
                                      .choose = choose,
                                      .advance = advance,
                                      .is_moving = is_checking,
                                      .draw = draw,
                                      .is_page = true};
