#include "app/session.h"

#include "store/replay_file.h"

#include <time.h>

/* Without its replay or the memory for it, the Daily is simply flown alone. */
static void start_rival(session *self, const run_summary *best, const store *data) {
    char name[RUN_FILE_NAME_SIZE];
    char path[PATH_SIZE];
    run_file_name(best, name);
    store_replay_path(data, name, path);
    const run_summary *found = &self->rival_recording.run;
    if (replay_load(&self->rival_recording, path) == READ_OK && run_is_same(found, best) &&
        found->fingerprint == self->game->shapes->fingerprint) {
        self->rival = game_create(self->game->shapes);
    }
    if (self->rival) {
        game_start(self->rival, found->setup);
    }
}

void session_start(session *self, run_plan plan, const store *data) {
    session_release(self);
    self->plan = plan;
    self->is_live = true;
    game_start(self->game, plan.setup);
    replay_begin(&self->recording, self->game, plan.mode);
    self->recording.run.replaced_art = plan.replaced_art;
    const run_summary *best = scores_best(&data->tables, &self->recording.run);
    self->best_before = best ? best->score : 0;
    if (best && plan.mode == MODE_DAILY) {
        start_rival(self, best, data);
    }
}

void session_release(session *self) {
    replay_clear(&self->recording);
    replay_clear(&self->rival_recording);
    game_destroy(self->rival);
    *self = (session){.game = self->game};
}

bool session_tick(session *self, command input) {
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
    return true;
}

void session_finish(session *self, store *data) {
    run_summary *run = &self->recording.run;
    self->is_live = false;
    replay_finish(&self->recording, self->game);
    run->played_at = SDL_max(0, (int64_t)time(NULL));
    bool earned = !self->game->run.ghosted && !run->replaced_art;
    store_save_run(data, &self->recording, earned ? game_sector(self->game) : 0);
    self->place = scores_place(&data->tables, run);
}

int session_speed(const session *self) {
    return self->plan.speed >> self->slowdown;
}

const game_state *session_rival(const session *self) {
    return self->rival && replay_has_more(&self->rival_recording, self->rival) ? self->rival : NULL;
}

const char *session_badge(const session *self) {
    static const char *const slow[] = {"SLOW 1/2", "SLOW 1/4", "SLOW 1/8"};
    if (self->is_live && self->held) {
        return "HELD";
    }
    if (self->is_live && self->ghost) {
        return "GHOST";
    }
    if (self->is_live && self->slowdown > 0) {
        return slow[self->slowdown - 1];
    }
    if (self->plan.replaced_art) {
        return "REPLACED ART";
    }
    if (self->plan.mode == MODE_PRACTICE) {
        return "PRACTICE";
    }
    if (self->recording.run.assisted) {
        return "UNRANKED";
    }
    return self->plan.mode == MODE_DAILY ? "DAILY" : NULL;
}
