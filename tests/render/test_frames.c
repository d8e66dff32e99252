/* Classic looks as it did in release 1.0, but for one figure: that counted real hits too under
 * "Boxes would have killed you". */
#include "art/art.h"
#include "base/path.h"
#include "render/scene.h"
#include "sprites/image.h"
#include "store/replays/replay_file.h"
#include "support/test.h"

enum { FRAME_EVERY = 97, LOOK_COUNT = 5, LAST_FRAMES = 3 * LOOK_COUNT };

typedef struct animation {
    game_state *game, *rival;
    scene *scene;
    canvas *frame;
    int frames;
    uint32_t checksum;
    const char *kept_as; /* the stem of each frame's file, or NULL */
} animation;

static void shoot(animation *self, int crash_ms) {
    scene_options looks[LOOK_COUNT] = {
        {.hud = true, .shake = true, .best_score = 20000, .badge = "DAILY"},
        {.hud = true, .debug = true, .debug_keys = "G ghost", .tick_nanoseconds = 3400},
        {.hud = true, .high_contrast = true, .shake = true},
        {0},
        {.hud = true,
         .shake = true,
         .rival = self->rival,
         .steer_keys = "WASD",
         .focus_key = "SHIFT",
         .fire_key = "SPACE"},
    };
    scene_options *look = &looks[self->frames++ % LOOK_COUNT];
    look->crash_ms = crash_ms;
    scene_draw(self->scene, self->frame, self->game, look);
    for (int i = 0; i < FRAME_WIDTH * FRAME_HEIGHT; i++) {
        self->checksum = self->checksum * 31 + (self->frame->pixels[i] & 0xFFFFFF);
    }
    if (self->kept_as) {
        char path[PATH_SIZE];
        SDL_snprintf(path, sizeof path, "%s-%03d.png", self->kept_as, self->frames);
        assert_true(image_save_png(self->frame->surface, path));
    }
}

static void shoot_replay(animation *self, const replay *recording) {
    game_start(self->game, replay_setup(recording));
    game_start(self->rival, replay_setup(recording));
    while (replay_has_more(recording, self->game)) {
        assert_true(replay_play_tick(recording, self->game));
        game_tick(self->rival, (command){.y = 3});
        game_view view = game_view_of(self->game);
        scene_observe(self->scene, &view);
        if (view.tick % FRAME_EVERY == 0 && replay_has_more(recording, self->game)) {
            shoot(self, 0);
        }
    }
    for (int i = 0; i < LAST_FRAMES; i++) {
        shoot(self, i / LOOK_COUNT * 150);
    }
}

static uint32_t checksum_of(const char *path, const char *art_folder, const char *kept_as) {
    replay recording = {0};
    assert_int_equal(replay_load(&recording, path), READ_OK);
    art *pictures = art_load(replay_setup(&recording).stage->rules, art_folder);
    font *face = font_load(NULL);
    animation made = {game_create(art_kit(pictures)), game_create(art_kit(pictures)),
                      scene_create(face), .frame = canvas_create(FRAME_WIDTH, FRAME_HEIGHT),
                      .kept_as = kept_as};
    shoot_replay(&made, &recording);
    canvas_destroy(made.frame);
    scene_destroy(made.scene);
    game_destroy(made.rival);
    game_destroy(made.game);
    font_destroy(face);
    art_destroy(pictures);
    replay_clear(&recording);
    return made.checksum;
}

static void expect_frames(const char *path, const char *art_folder, uint32_t checksum) {
    if (checksum_of(path, art_folder, NULL) != checksum) {
        const char *stem = path_file_name(path);
        fail_msg("the frames have the checksum %08X, and are now in %s-NNN.png beside this test",
                 checksum_of(path, art_folder, stem), stem);
    }
}

TEST(recorded_runs_are_drawn_as_they_were) {
    expect_frames(FIXTURES "/replays/pulse.hlr", NULL, 0xE20DBC58);
    expect_frames(FIXTURES "/replays/practice.hlr", NULL, 0xDB6B3949);
    expect_frames(FIXTURES "/replays/hunter-4.hlr", NULL, 0x9E705AB4);
    expect_frames(FIXTURES "/replays/ghost.hlr", NULL, 0x38A8FC07);
    expect_frames(FIXTURES "/own-art/crumbly-2.hlr", FIXTURES "/own-art/crumbly", 0x282887A5);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(recorded_runs_are_drawn_as_they_were)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
