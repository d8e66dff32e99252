#include "app/replay/playback.h"

#include "base/error.h"
#include "base/integer.h"

enum {
    TICKS_PER_CALL = 30 * TICKS_PER_SECOND,
    /* Effects are rebuilt from this many ticks before the goal. */
    EFFECT_TICKS = TICKS_PER_SECOND,
};

game_state *playback_create_game(const replay *recording, art_shelf *pictures,
                                 const stage_map *map) {
    const art *suited = art_shelf_match(pictures, replay_setup(recording).stage,
                                        fingerprint_with(recording->run.id.fingerprint, map));
    game_state *game = suited ? game_create(art_kit(suited)) : NULL;
    if (game) {
        replay_start(recording, game, map);
    } else if (suited) {
        error_out_of_memory();
    }
    return game;
}

bool playback_start(playback *self, const replay *recording, art_shelf *pictures,
                    const stage_map *map, scene *shown) {
    *self = (playback){.recording = recording,
                       .game = playback_create_game(recording, pictures, map),
                       .scene = shown};
    if (self->game) {
        scene_reset(shown);
    }
    return self->game != NULL;
}

void playback_release(playback *self) {
    snapshots_release(&self->copies);
    game_destroy(self->game);
    *self = (playback){0};
}

static void step(playback *self) {
    if (!replay_play_tick(self->recording, self->game) && self->first_mismatch == 0) {
        self->first_mismatch = game_ticks(self->game);
    }
    int32_t tick = game_ticks(self->game);
    snapshots_follow(&self->copies, self->game);
    if (self->goal - tick < EFFECT_TICKS) {
        game_view view = game_view_of(self->game);
        scene_observe(self->scene, &view);
    }
    if (playback_is_at_end(self)) {
        self->goal = tick;
    }
}

bool playback_tick(playback *self) {
    if (playback_is_at_end(self)) {
        return false;
    }
    self->goal = int_max(self->goal, game_ticks(self->game) + 1);
    step(self);
    return true;
}

void playback_seek(playback *self, int32_t tick) {
    self->goal = int_clamp(tick, 0, self->recording->run.ticks);
    int32_t ahead = self->goal - game_ticks(self->game);
    if (ahead >= 0 && ahead <= EFFECT_TICKS) {
        return;
    }
    scene_reset(self->scene);
    const game_state *mark = snapshots_before(&self->copies, self->goal);
    if (mark && (ahead < 0 || game_ticks(mark) > game_ticks(self->game))) {
        game_copy(self->game, mark);
    } else if (ahead < 0) {
        game_start(self->game, game_setup_of(self->game));
    }
}

void playback_catch_up(playback *self) {
    for (int i = 0; i < TICKS_PER_CALL && playback_is_seeking(self); i++) {
        step(self);
    }
}

bool playback_is_seeking(const playback *self) {
    return game_ticks(self->game) < self->goal && !playback_is_at_end(self);
}

bool playback_is_at_end(const playback *self) {
    return !replay_has_more(self->recording, self->game);
}
