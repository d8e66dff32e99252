#include "app/play/session.h"

#include "app/play/career.h"
#include "base/error.h"
#include "store/replays/replay_file.h"

#include <assert.h>
#include <time.h>

/* Without its replay or the memory for it, the stage is simply flown alone. */
static void start_rival(session *self, const run_summary *best, const store *data) {
    char name[RUN_FILE_NAME_SIZE];
    run_file_name(best, name);
    const run_summary *found = &self->rival_recording.run;
    if (replay_load(&self->rival_recording, store_replay_path(data, name).text) == READ_OK &&
        run_is_same(found, best) && found->id.fingerprint == self->recording.run.id.fingerprint) {
        self->rival = game_create(game_kit_of(self->game));
    }
    if (self->rival) {
        replay_start(&self->rival_recording, self->rival, game_setup_of(self->game).map);
    }
}

/* With a copy of its own, since the screen that opened the challenge is about to close. */
static bool start_race(session *self) {
    self->rival = game_create(game_kit_of(self->game));
    if (!self->rival || !replay_copy(&self->rival_recording, self->mode.rival)) {
        return error_out_of_memory();
    }
    self->mode.rival = &self->rival_recording;
    self->best_before = self->rival_recording.run.score;
    answered_run *answered = &self->recording.run.answered;
    answered->result = run_race_result(&self->rival_recording.run);
    answered->assisted = self->rival_recording.run.assisted;
    SDL_strlcpy(answered->sender, self->rival_recording.sender, sizeof answered->sender);
    replay_start(&self->rival_recording, self->rival, game_setup_of(self->game).map);
    return true;
}

bool session_start(session *self, const art *pictures, game_setup setup, const store *data) {
    self->game = game_create(art_kit(pictures));
    if (!self->game) {
        return error_out_of_memory();
    }
    self->is_live = true;
    game_start(self->game, setup);
    self->sector = setup.start;
    replay_begin(&self->recording, self->game, self->mode.ranking);
    self->recording.run.replaced_art = art_is_replaced(pictures);
    if (self->mode.rival) {
        return start_race(self);
    }
    const run_summary *best = scores_best(&data->tables, &self->recording.run);
    self->best_before = best ? best->score : 0;
    if (best && (self->mode.ranking == RANKING_DAILY || self->mode.painted)) {
        start_rival(self, best, data);
    }
    return true;
}

void session_release(session *self) {
    replay_clear(&self->recording);
    replay_clear(&self->rival_recording);
    game_destroy(self->rival);
    game_destroy(self->game);
    painted_let_go(self->mode.painted);
    *self = (session){0};
}

/* A friend's challenge leaves all progress alone, and a drawing has none until it is finished. */
static bool is_saved(const session *self) {
    return !self->mode.rival && (!self->mode.is_draft || self->mode.painted->is_kept);
}

static bool is_earning(const session *self, const game_view *view) {
    return is_saved(self) && !view->ghosted && !self->recording.run.replaced_art;
}

/* A kill, or a ghost's tick, must not take a world that has been won. */
static void keep_up(session *self, store *data) {
    game_view view = game_view_of(self->game);
    bool has_won_world = view.world.rest.part == 1 && !view.trial.plan;
    if (!view.ghosted && (view.field.sector > self->sector || has_won_world)) {
        self->sector = view.field.sector;
        if (is_earning(self, &view)) {
            career_note_run(data, self->game, &self->recording.run);
            store_save(data);
        }
    }
}

bool session_tick(session *self, command input, store *data) {
    assert(self->is_live);
    input.ghost = self->ghost;
    uint64_t start = SDL_GetPerformanceCounter();
    if (!replay_record_tick(&self->recording, self->game, input)) {
        return false;
    }
    double seconds =
        (double)(SDL_GetPerformanceCounter() - start) / (double)SDL_GetPerformanceFrequency();
    self->tick_nanoseconds = (int)(SDL_min(seconds, 1.0) * 1e9);
    if (session_rival(self)) {
        replay_play_tick(&self->rival_recording, self->rival);
    }
    keep_up(self, data);
    return true;
}

bool session_move_to(session *self, painted_stage *flown) {
    replay moved = {0};
    game_setup setup = game_setup_of(self->game);
    setup.map = flown->map;
    if (!replay_reserve(&moved, self->recording.run.ticks + 1)) {
        return false;
    }
    game_start(self->game, setup);
    replay_begin(&moved, self->game, self->mode.ranking);
    moved.run.replaced_art = self->recording.run.replaced_art;
    replay_rerecord(&moved, &self->recording, self->game, GAME_MAX_TICKS);
    replay_clear(&self->recording);
    self->recording = moved;
    game_destroy(self->rival);
    self->rival = NULL;
    painted_hold(flown);
    painted_let_go(self->mode.painted);
    self->mode.painted = flown;
    self->mode.title = flown->text.plan.title;
    self->mode.stage = painted_name(flown);
    return true;
}

int session_start_of_world(const session *self) {
    return self->sector - self->sector % SECTORS_PER_WORLD;
}

void session_save(session *self, store *data) {
    run_summary *run = &self->recording.run;
    replay_finish(&self->recording, self->game);
    run->played_at = SDL_max(0, (int64_t)time(NULL));
    game_view view = game_view_of(self->game);
    if (is_earning(self, &view)) {
        career_note_run(data, self->game, run);
    }
    if (is_saved(self)) {
        store_save_run(data, &self->recording);
    }
}

void session_finish(session *self, store *data) {
    self->is_live = false;
    /* One that never began must not take the place of the last run. */
    if (game_ticks(self->game) > 0) {
        session_save(self, data);
    } else {
        replay_finish(&self->recording, self->game);
    }
    self->medal_held = career_medal(data, self->recording.run.id.stage);
    self->place = scores_place(&data->tables, &self->recording.run);
}

const game_state *session_rival(const session *self) {
    return self->rival && replay_has_more(&self->rival_recording, self->rival) ? self->rival : NULL;
}
