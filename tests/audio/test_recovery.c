/* SDL's "disk" driver plays into a file. Here that is a link, which is pointed at what the test
 * wants plugged in. */
#include "audio/mixer.h"
#include "support/test.h"

#include <SDL.h>
#include <stdio.h>
#include <unistd.h>

#define JACK "jack"
#define SPEAKER "speaker.raw"

enum {
    RATE = 48000,
    BUFFER = 512,
    HEARD = 16, /* buffers */
    MUSIC_VOLUME = 37,
    FRAME = 16000, /* microseconds */
    PATIENCE_MS = 60000,
};

static void plug(const char *device) {
    unlink(JACK);
    unlink(SPEAKER);
    assert_int_equal(symlink(device, JACK), 0);
}

static audio *open_on(const char *device) {
    plug(device);
    audio *sound = audio_open();
    assert_non_null(sound);
    return sound;
}

static void run_frames(audio *sound, int64_t *now, int count) {
    for (int i = 0; i < count; i++) {
        audio_recover(sound, *now += FRAME);
    }
}

/* A device may fail before it has been given any sound, so this goes on until several have. */
static void lose_devices(audio *sound, int64_t *now) {
    SDL_Event event;
    for (int lost = 0, waited = 0; lost < 3; waited++) {
        assert_true(waited < PATIENCE_MS);
        run_frames(sound, now, 1);
        SDL_Delay(1);
        lost += SDL_PollEvent(&event) && event.type == SDL_AUDIODEVICEREMOVED;
    }
}

/* The first buffers that are not silent. */
static void listen(stereo heard[HEARD][BUFFER]) {
    static const stereo silence[BUFFER];
    FILE *speaker = fopen(SPEAKER, "rb");
    assert_non_null(speaker);
    for (int count = 0, waited = 0; count < HEARD; waited++) {
        assert_true(waited < PATIENCE_MS);
        long position = ftell(speaker);
        if (fread(heard[count], sizeof silence, 1, speaker) == 1) {
            count += count > 0 || SDL_memcmp(heard[0], silence, sizeof silence) != 0;
        } else {
            fseek(speaker, position, SEEK_SET);
            SDL_Delay(1);
        }
    }
    fclose(speaker);
}

/* How many buffers into the title tune, at that volume, this one is. */
static int place_in_tune(const stereo wanted[BUFFER]) {
    mixer *reference = mixer_create(RATE);
    mixer_set_volumes(reference, MUSIC_VOLUME, 0);
    stereo buffer[BUFFER];
    int place = -1;
    for (float difference = 1; difference > 1e-4F; place++) {
        assert_true(place < 120 * RATE / BUFFER);
        mixer_render(reference, buffer, BUFFER);
        difference = 0;
        for (int i = 0; i < BUFFER; i++) {
            difference += SDL_fabsf(buffer[i].left - wanted[i].left);
        }
    }
    mixer_destroy(reference);
    return place;
}

TEST(a_device_that_comes_later_is_played_on) {
    static stereo heard[HEARD][BUFFER];
    int64_t now = 0;
    audio *sound = open_on("no/device");
    audio_set_volumes(sound, MUSIC_VOLUME, 0);
    run_frames(sound, &now, 600);
    plug(SPEAKER);
    run_frames(sound, &now, 600);
    listen(heard);
    audio_close(sound);
    assert_int_equal(place_in_tune(heard[HEARD - 1]), HEARD - 1);
}

/* It reports no loss of a default device: SDL3 moves the sound to the next one by itself. */
static bool is_sdl2_compat(void) {
    SDL_version version;
    SDL_GetVersion(&version);
    return version.minor >= 30 && version.patch >= 50;
}

TEST(after_a_lost_device_the_tune_goes_on_at_its_volume) {
    if (is_sdl2_compat()) {
        skip();
    }
    static stereo heard[HEARD][BUFFER];
    int64_t now = 0;
    audio *sound = open_on("no/device");
    audio_set_volumes(sound, MUSIC_VOLUME, 0);
    plug("/dev/full");
    lose_devices(sound, &now);
    plug(SPEAKER);
    run_frames(sound, &now, 60);
    listen(heard);
    audio_close(sound);
    assert_true(place_in_tune(heard[HEARD - 1]) >= HEARD);
}

int main(void) {
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", JACK, 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_device_that_comes_later_is_played_on),
        cmocka_unit_test(after_a_lost_device_the_tune_goes_on_at_its_volume),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failed;
}
