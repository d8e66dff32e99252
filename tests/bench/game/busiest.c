/* The busiest seconds of a recorded Voyage, and of today's expert at the Wheel and in the Deep. Two
 * builds that print the same checksums have done the same work. */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "bench/game/reports.h"
#include "game/catalog.h"
#include "game/pilot.h"
#include "render/scene.h"
#include "store/replays/replay_file.h"

enum {
    TICKS_PER_FRAME = 2,
    FRAMES = TICKS_PER_SECOND / TICKS_PER_FRAME,
    WARMING_SECONDS = 2, /* in which effects build up and every picture is decoded */
    ROUNDS = 9,
    SEEDS = 3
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
    printf("  %-26s %.3f ms; frames %08" PRIX32 ", hash %016" PRIX64 "\n", name, sum / FRAMES,
           checksum, game_hash(self->game));
    game_destroy(start);
}

static void record_expert(screening *self, game_setup setup) {
    pilot *flying = required(pilot_create(game_kit_of(self->game), PILOT_EXPERT));
    game_start(self->game, setup);
    replay_begin(&self->recording, self->game, RANKING_NONE);
    while (!game_is_over(self->game)) {
        replay_record_tick(&self->recording, self->game, pilot_command(flying, self->game));
    }
    replay_finish(&self->recording, self->game);
    pilot_destroy(flying);
}

/* One pass finds it, and it is then timed as the others are. */
static void report_expert(screening *self, const char *title, game_setup setup) {
    int busiest = WARMING_SECONDS;
    double most = 0;
    record_expert(self, setup);
    replay_start(&self->recording, self->game, NULL);
    for (int second = 0; second < self->recording.run.ticks / TICKS_PER_SECOND; second++) {
        double times[FRAMES];
        for (int i = 0; i < FRAMES; i++) {
            times[i] = time_frame(self);
        }
        const double median = percentile(times, FRAMES, 50);
        if (second >= WARMING_SECONDS && median > most) {
            most = median;
            busiest = second;
        }
    }
    char name[40];
    SDL_snprintf(name, sizeof name, "%s, seed %d, %d s", title, (int)setup.seed, busiest);
    replay_start(&self->recording, self->game, NULL);
    report_second(self, name, busiest);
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
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        report_expert(
            &show, "the Wheel",
            (game_setup){.stage = catalog_find("glacier"), .seed = seed, .start = SECTOR_BOSS});
        report_expert(&show, "the Deep", (game_setup){.stage = catalog_find("deep"), .seed = seed});
    }
    canvas_destroy(show.frame);
    scene_destroy(show.scene);
    game_destroy(show.game);
    font_destroy(face);
    art_destroy(pictures);
    replay_clear(&show.recording);
}
