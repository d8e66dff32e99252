#include "app/playback.h"

enum {
    TICKS_PER_CALL = 30 * TICKS_PER_SECOND,
    /* Effects are rebuilt from this many ticks before the goal. */
    EFFECT_TICKS = TICKS_PER_SECOND,
    /* Going a tick back replays this much at most, which fits a frame. */
    MARK_SPACING = 15 * TICKS_PER_SECOND,
};

static bool suits(const art *pictures, const run_summary *run) {
    const shape_table *shapes = art_shapes(pictures);
    return shapes->rules->version == run->rules_version && shapes->fingerprint == run->fingerprint;
}

art *playback_load_art(const run_summary *run, const char *folder) {
    const game_rules *rules = rules_find(run->rules_version);
    art *pictures = art_load(rules, folder);
    if (pictures && folder && !suits(pictures, run)) {
        art_destroy(pictures);
        pictures = art_load(rules, NULL);
    }
    if (pictures && !suits(pictures, run)) {
        art_destroy(pictures);
        SDL_SetError("it was made with replaced art; name the same folder with --assets");
        return NULL;
    }
    return pictures;
}

static bool prepare(playback *self, const art *pictures, const font *face, const char *folder) {
    const run_summary *run = &self->recording->run;
    if (!suits(pictures, run)) {
        pictures = self->own_pictures = playback_load_art(run, folder);
        self->stage = self->own_stage = pictures ? scene_create(pictures, face) : NULL;
        if (!self->stage) {
            return false;
        }
    }
    self->game = game_create(art_shapes(pictures));
    self->mark = game_create(art_shapes(pictures));
    if (!self->game || !self->mark) {
        SDL_OutOfMemory();
        return false;
    }
    game_start(self->game, run->setup);
    game_start(self->mark, run->setup);
    scene_reset(self->stage);
    return true;
}

playback *playback_create(const replay *recording, const art *pictures, scene *stage,
                          const font *face, const char *folder) {
    playback *self = SDL_malloc(sizeof *self);
    if (!self) {
        SDL_OutOfMemory();
        return NULL;
    }
    *self = (playback){.recording = recording, .stage = stage};
    if (!prepare(self, pictures, face, folder)) {
        playback_destroy(self);
        return NULL;
    }
    return self;
}

void playback_destroy(playback *self) {
    if (!self) {
        return;
    }
    game_destroy(self->mark);
    game_destroy(self->game);
    scene_destroy(self->own_stage);
    art_destroy(self->own_pictures);
    SDL_free(self);
}

static void step(playback *self) {
    if (!replay_play_tick(self->recording, self->game) && self->first_mismatch == 0) {
        self->first_mismatch = self->game->run.tick;
    }
    int32_t tick = self->game->run.tick;
    if (tick % MARK_SPACING == 0) {
        game_copy(self->mark, self->game);
    }
    if (self->goal - tick < EFFECT_TICKS) {
        scene_observe(self->stage, self->game);
    }
    if (playback_is_at_end(self)) {
        self->goal = tick;
    }
}

bool playback_tick(playback *self) {
    if (playback_is_at_end(self)) {
        return false;
    }
    self->goal = int_max(self->goal, self->game->run.tick + 1);
    step(self);
    return true;
}

void playback_seek(playback *self, int32_t tick) {
    self->goal = int_clamp(tick, 0, self->recording->run.ticks);
    int32_t ahead = self->goal - self->game->run.tick;
    if (ahead < 0 || ahead > EFFECT_TICKS) {
        scene_reset(self->stage);
    }
    if (ahead < 0 && self->mark->run.tick > self->goal) {
        game_start(self->mark, self->recording->run.setup);
    }
    if (ahead < 0) {
        game_copy(self->game, self->mark);
    }
}

void playback_catch_up(playback *self) {
    for (int i = 0; i < TICKS_PER_CALL && playback_is_seeking(self); i++) {
        step(self);
    }
}

bool playback_is_seeking(const playback *self) {
    return self->game->run.tick < self->goal && !playback_is_at_end(self);
}

bool playback_is_at_end(const playback *self) {
    return !replay_has_more(self->recording, self->game);
}
