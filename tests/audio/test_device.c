#include "audio/audio.h"
#include "support/test.h"

#include <SDL.h>

/* It is a hint since SDL 2.0.22, and was only a variable before. */
static void choose_driver(const char *name) {
    SDL_setenv("SDL_AUDIODRIVER", name, 1);
    SDL_SetHintWithPriority("SDL_AUDIODRIVER", name, SDL_HINT_OVERRIDE);
}

static void use_and_close(audio *sound) {
    event_list events = {.count = 0};
    event_add(&events, EVENT_GEM, (hl_point){0, 0}, 1);
    audio_set_volumes(sound, 50, 50);
    audio_set_scene(sound, AUDIO_PLAY);
    audio_observe(sound, &(game_view){.events = &events});
    audio_play(sound, AUDIO_CUE_CONFIRM);
    audio_recover(sound, 0);
    audio_close(sound);
    assert_int_equal(SDL_WasInit(SDL_INIT_AUDIO), 0);
}

TEST(without_a_sound_system_every_call_is_harmless) {
    choose_driver("missing");
    audio *sound = audio_open();
    assert_null(sound);
    assert_non_null(SDL_strstr(SDL_GetError(), "missing"));
    use_and_close(sound);
}

/* WebAssembly has no thread for SDL's dummy device; tests/web opens the browser's instead. */
TEST(a_device_opens_and_closes) {
#ifdef __EMSCRIPTEN__
    skip();
#endif
    choose_driver("dummy");
    audio *sound = audio_open();
    assert_non_null(sound);
    SDL_Delay(30);
    use_and_close(sound);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_a_sound_system_every_call_is_harmless),
        cmocka_unit_test(a_device_opens_and_closes),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failed;
}
