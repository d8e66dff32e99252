#include "app/headless.h"

#include "app/playback.h"
#include "app/session.h"
#include "base/error.h"
#include "pilot/pilot.h"
#include "render/scene.h"
#include "sprites/image.h"
#include "store/replay_file.h"

#include <inttypes.h>
#include <stdio.h>

enum { DEFAULT_SEED = 1, LOUPE_OPEN_MS = 2000 };

typedef struct flight {
    art *pictures;
    game_state *game;
    replay recording;
    pilot *autopilot; /* NULL if nothing is pressed */
    /* Only for a screenshot. */
    font *face;
    scene *stage;
    canvas *frame;
} flight;

static void print_result(const game_state *game, bool replaced_art) {
    if (replaced_art) {
        printf("This run was made with replaced art, and stays off the score tables.\n");
    }
    printf("ticks=%" PRId32 " score=%" PRId64 " hash=%016" PRIx64 " end=%s\n", game->run.tick,
           game->run.score, game_hash(game), game->run.crashed ? "crashed" : "alive");
}

static bool flight_prepare(flight *self, const arguments *given) {
    self->pictures = art_load(rules_current(), given->assets);
    if (!self->pictures) {
        return false;
    }
    const shape_table *shapes = art_shapes(self->pictures);
    self->game = game_create(shapes);
    self->autopilot = given->autopilot ? pilot_create(shapes, PILOT_SKIMMER) : NULL;
    if (!self->game || (given->autopilot && !self->autopilot)) {
        SDL_OutOfMemory();
        return false;
    }
    if (given->screenshot) {
        self->face = font_load(given->assets);
        self->stage = self->face ? scene_create(self->pictures, self->face) : NULL;
        self->frame = self->stage ? canvas_create(FRAME_WIDTH, FRAME_HEIGHT) : NULL;
    }
    return !given->screenshot || self->frame;
}

static bool flight_fly(flight *self, const arguments *given) {
    game_state *game = self->game;
    game_start(game, (game_setup){.seed = given->has_seed ? given->seed : DEFAULT_SEED});
    replay_begin(&self->recording, game, MODE_ENDLESS);
    self->recording.run.assisted = given->autopilot;
    self->recording.run.replaced_art = art_is_replaced(self->pictures);
    while ((uint64_t)game->run.tick < given->ticks && !game_is_over(game)) {
        command input = self->autopilot ? pilot_command(self->autopilot, game) : (command){0};
        if (!replay_record_tick(&self->recording, game, input)) {
            return false;
        }
        if (self->stage) {
            scene_observe(self->stage, game);
        }
    }
    replay_finish(&self->recording, game);
    print_result(game, self->recording.run.replaced_art);
    return true;
}

static bool flight_write(flight *self, const arguments *given) {
    if (given->record && !replay_save(&self->recording, given->record)) {
        return error_about("cannot write %s", given->record);
    }
    if (!given->screenshot) {
        return true;
    }
    scene_view view = {.hud = true,
                       .debug = given->debug,
                       .debug_keys = "G" SESSION_TOOL_KEYS,
                       .crash_ms = LOUPE_OPEN_MS};
    scene_draw(self->stage, self->frame, self->game, &view);
    return image_save_png(self->frame->surface, given->screenshot);
}

static void flight_release(flight *self) {
    canvas_destroy(self->frame);
    scene_destroy(self->stage);
    font_destroy(self->face);
    pilot_destroy(self->autopilot);
    replay_clear(&self->recording);
    game_destroy(self->game);
    art_destroy(self->pictures);
}

bool headless_run(const arguments *given) {
    flight run = {0};
    bool done = flight_prepare(&run, given) && flight_fly(&run, given) && flight_write(&run, given);
    flight_release(&run);
    return done;
}

static bool verify(flight *self, const arguments *given) {
    if (replay_load(&self->recording, given->replay) != READ_OK) {
        return false;
    }
    self->pictures = playback_load_art(&self->recording.run, given->assets);
    if (!self->pictures) {
        return false;
    }
    self->game = game_create(art_shapes(self->pictures));
    if (!self->game) {
        SDL_OutOfMemory();
        return false;
    }
    bool agrees = replay_verify(&self->recording, self->game);
    print_result(self->game, self->recording.run.replaced_art || art_is_replaced(self->pictures));
    return agrees;
}

bool headless_verify(const arguments *given) {
    flight run = {0};
    bool done = verify(&run, given) || error_about("%s", given->replay);
    flight_release(&run);
    return done;
}
