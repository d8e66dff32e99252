/* The busiest seconds of a recorded Voyage. Two builds that print the same checksums have done the
 * same work. */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "bench/game/reports.h"
#include "render/scene.h"
#include "store/replays/replay_file.h"

enum {
    TICKS_PER_FRAME = 2,
    FRAMES = TICKS_PER_SECOND / TICKS_PER_FRAME,
    WARMING_SECONDS = 2, /* in which effects build up and every picture is decoded */
    ROUNDS = 9
};

static const struct {
    const char *name;
    int second;
} BUSIEST[] = {{"the end of the Wheel", 241}, {"the Wreck's first beams", 276}};

typedef struct screening {
    replay recording;
    game_state *game;
    scene *scene;
    canvas *frame;
} screening;

static void play_tick(screening *self) {
    game_tick(self->game, command_unpack(self->recording.commands[game_ticks(self->game)]));
}

static double time_frame(screening *self) {
    const double start = milliseconds_now();
    for (int i = 0; i < TICKS_PER_FRAME; i++) {
        play_tick(self);
        game_view view = game_view_of(self->game);
        scene_observe(self->scene, &view);
    }
    scene_draw(self->scene, self->frame, self->game, &(scene_options){.hud = true, .shake = true});
    return milliseconds_now() - start;
}

/* Lowers each frame's best time, and returns a checksum of them all. */
static uint32_t time_round(screening *self, const game_state *start, double best[FRAMES]) {
    uint32_t checksum = 0;
    game_copy(self->game, start);
    scene_reset(self->scene);
    for (int i = 0; i < WARMING_SECONDS * FRAMES; i++) {
        time_frame(self);
    }
    for (int i = 0; i < FRAMES; i++) {
        best[i] = fmin(best[i], time_frame(self));
        for (int pixel = 0; pixel < FRAME_WIDTH * FRAME_HEIGHT; pixel++) {
            checksum = checksum * 31 + (self->frame->pixels[pixel] & 0xFFFFFF);
        }
    }
    return checksum;
}

static void report_second(screening *self, const char *name, int second) {
    while (game_ticks(self->game) < (second - WARMING_SECONDS) * TICKS_PER_SECOND) {
        play_tick(self);
    }
    game_state *start = required(game_snapshot(self->game));
    double best[FRAMES];
    double sum = 0;
    uint32_t checksum = 0;
    for (int i = 0; i < FRAMES; i++) {
        best[i] = INFINITY;
    }
    for (int round = 0; round < ROUNDS; round++) {
        checksum = time_round(self, start, best);
    }
    for (int i = 0; i < FRAMES; i++) {
        sum += best[i];
    }
    printf("  %-24s %.3f ms; frames %08" PRIX32 ", hash %016" PRIX64 "\n", name, sum / FRAMES,
           checksum, game_hash(self->game));
    game_destroy(start);
}

void report_busiest(void) {
    screening show = {0};
    required(replay_load(&show.recording, FIXTURES "/edition-1/expert-1.hlr") == READ_OK ? &show
                                                                                         : NULL);
    const game_setup setup = replay_setup(&show.recording);
    art *pictures = required(art_load(setup.stage->rules, NULL));
    font *face = required(font_load(NULL));
    show.game = required(game_create(art_kit(pictures)));
    show.scene = required(scene_create(face));
    show.frame = required(canvas_create(FRAME_WIDTH, FRAME_HEIGHT));
    game_start(show.game, setup);
    printf("Two ticks and a frame, the mean of a busy second\n");
    for (size_t i = 0; i < SDL_arraysize(BUSIEST); i++) {
        report_second(&show, BUSIEST[i].name, BUSIEST[i].second);
    }
    canvas_destroy(show.frame);
    scene_destroy(show.scene);
    game_destroy(show.game);
    font_destroy(face);
    art_destroy(pictures);
    replay_clear(&show.recording);
}
