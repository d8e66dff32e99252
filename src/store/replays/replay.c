#include "store/replays/replay.h"

#include "base/error.h"
#include "base/integer.h"

#include <SDL.h>
#include <assert.h>

enum {
    AXIS_BITS = 5,
    AXIS_MASK = (1 << AXIS_BITS) - 1,
    FOCUS_BIT = 1 << 10,
    FIRE_BIT = 1 << 11,
    GHOST_BIT = 1 << 12,
    FIRST_CAPACITY = 60 * TICKS_PER_SECOND,
};

static int axis_pack(int tilt) {
    return int_clamp(tilt, -COMMAND_FULL_TILT, COMMAND_FULL_TILT) + COMMAND_FULL_TILT;
}

uint16_t command_pack(command input) {
    return (uint16_t)(axis_pack(input.x) | axis_pack(input.y) << AXIS_BITS |
                      (input.focus ? FOCUS_BIT : 0) | (input.fire ? FIRE_BIT : 0) |
                      (input.ghost ? GHOST_BIT : 0));
}

command command_unpack(uint16_t packed) {
    return (command){
        .x = (int8_t)((packed & AXIS_MASK) - COMMAND_FULL_TILT),
        .y = (int8_t)((packed >> AXIS_BITS & AXIS_MASK) - COMMAND_FULL_TILT),
        .focus = (packed & FOCUS_BIT) != 0,
        .fire = (packed & FIRE_BIT) != 0,
        .ghost = (packed & GHOST_BIT) != 0,
    };
}

void replay_clear(replay *self) {
    SDL_free(self->commands);
    SDL_free(self->checksums);
    SDL_free(self->stage.data);
    *self = (replay){0};
}

bool replay_reserve(replay *self, int32_t ticks) {
    if (ticks <= self->capacity) {
        return true;
    }
    size_t seconds = (size_t)ticks / TICKS_PER_SECOND + 1;
    uint16_t *commands = SDL_realloc(self->commands, (size_t)ticks * sizeof *commands);
    self->commands = commands ? commands : self->commands;
    uint32_t *checksums = SDL_realloc(self->checksums, seconds * sizeof *checksums);
    self->checksums = checksums ? checksums : self->checksums;
    if (!commands || !checksums) {
        SDL_OutOfMemory();
        return false;
    }
    self->capacity = ticks;
    return true;
}

bool replay_copy(replay *self, const replay *from) {
    const size_t ticks = (size_t)from->run.ticks;
    if (!replay_reserve(self, from->run.ticks + 1)) {
        return false;
    }
    self->run = from->run;
    SDL_strlcpy(self->sender, from->sender, sizeof self->sender);
    if (ticks > 0) {
        SDL_memcpy(self->commands, from->commands, ticks * sizeof *self->commands);
        SDL_memcpy(self->checksums, from->checksums,
                   ticks / TICKS_PER_SECOND * sizeof *self->checksums);
    }
    return true;
}

bool replay_rerecord(replay *self, const replay *from, game_state *game, int32_t ticks) {
    for (; ticks > 0 && replay_has_more(from, game); ticks--) {
        if (!replay_record_tick(self, game, command_unpack(from->commands[game_ticks(game)]))) {
            return false;
        }
    }
    replay_finish(self, game);
    return true;
}

void replay_begin(replay *self, const game_state *game, run_ranking ranking) {
    assert(game_ticks(game) == 0);
    self->run = (run_summary){.id = run_id_of(game), .ranking = ranking, .closest_shave = NO_GAP};
}

bool replay_record_tick(replay *self, game_state *game, command input) {
    int32_t tick = self->run.ticks;
    assert(tick == game_ticks(game) && !game_is_over(game));
    if (tick == self->capacity &&
        !replay_reserve(self, int_clamp(2 * tick, FIRST_CAPACITY, GAME_MAX_TICKS))) {
        return false;
    }
    self->commands[tick] = command_pack(input);
    game_tick(game, command_unpack(self->commands[tick]));
    self->run.ticks++;
    self->run.assisted |= input.ghost;
    if (self->run.ticks % TICKS_PER_SECOND == 0) {
        self->checksums[tick / TICKS_PER_SECOND] = (uint32_t)game_hash(game);
    }
    return true;
}

void replay_finish(replay *self, const game_state *game) {
    game_view view = game_view_of(game);
    self->run.score = view.score;
    self->run.hash = game_hash(game);
    self->run.closest_shave = view.closest_shave;
    self->run.end = view.end;
}

game_setup replay_setup(const replay *self) {
    game_setup setup = {0};
    run_id_resolve(&self->run.id, &setup);
    assert(setup.stage);
    return setup;
}

void replay_start(const replay *self, game_state *game, const stage_map *map) {
    game_setup setup = replay_setup(self);
    setup.map = stage_needs_map(setup.stage) ? map : NULL;
    game_start(game, setup);
}

bool replay_has_more(const replay *self, const game_state *game) {
    return game_ticks(game) < self->run.ticks && !game_is_over(game);
}

static bool differs(const game_state *game) {
    int second = (game_ticks(game) + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    SDL_SetError("the run first differs from the recording in second %d", int_max(second, 1));
    return false;
}

static bool ends_alike(const run_summary *recorded, const game_state *game) {
    game_view view = game_view_of(game);
    if (view.tick != recorded->ticks || game_hash(game) != recorded->hash ||
        view.end != recorded->end || view.closest_shave != recorded->closest_shave) {
        return differs(game);
    }
    return view.score == recorded->score ||
           error_set("it claims a score of %lld, but its commands score %lld",
                     (long long)recorded->score, (long long)view.score);
}

bool replay_play_tick(const replay *self, game_state *game) {
    int32_t tick = game_ticks(game);
    game_tick(game, command_unpack(self->commands[tick]));
    if (game_ticks(game) % TICKS_PER_SECOND == 0 &&
        self->checksums[tick / TICKS_PER_SECOND] != (uint32_t)game_hash(game)) {
        return differs(game);
    }
    return replay_has_more(self, game) || ends_alike(&self->run, game);
}

bool replay_verify(const replay *self, game_state *game) {
    replay_start(self, game, game_setup_of(game).map);
    bool agrees = replay_has_more(self, game) || ends_alike(&self->run, game);
    while (agrees && replay_has_more(self, game)) {
        agrees = replay_play_tick(self, game);
    }
    /* The rest is played too, so that the caller can report what the commands really score. */
    while (replay_has_more(self, game)) {
        game_tick(game, command_unpack(self->commands[game_ticks(game)]));
    }
    return agrees;
}
