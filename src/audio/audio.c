#include "audio/audio.h"

#include "audio/mixer.h"

#include <SDL.h>

enum {
    PREFERRED_RATE = 48000,
#ifdef __EMSCRIPTEN__
    BUFFER_SAMPLES = 2048, /* a browser fills it between frames, on the game's own thread */
#else
    BUFFER_SAMPLES = 512,
#endif
};

struct audio {
    SDL_AudioDeviceID device;
    mixer *mixer; /* the device's thread uses it too: lock the device first */
};

static void SDLCALL fill_buffer(void *context, Uint8 *buffer, int bytes) {
    audio *self = context;
    mixer_render(self->mixer, (stereo *)buffer, bytes / (int)sizeof(stereo));
}

static bool start_device(audio *self) {
    SDL_AudioSpec wanted = {
        .freq = PREFERRED_RATE,
        .format = AUDIO_F32SYS,
        .channels = 2,
        .samples = BUFFER_SAMPLES,
        .callback = fill_buffer,
        .userdata = self,
    };
    SDL_AudioSpec given;
    self->device = SDL_OpenAudioDevice(NULL, 0, &wanted, &given, SDL_AUDIO_ALLOW_FREQUENCY_CHANGE);
    if (!self->device) {
        return false;
    }
    self->mixer = mixer_create(given.freq);
    if (!self->mixer) {
        SDL_OutOfMemory();
        return false;
    }
    SDL_PauseAudioDevice(self->device, 0);
    return true;
}

audio *audio_open(void) {
    audio *self = SDL_calloc(1, sizeof *self);
    if (!self) {
        SDL_OutOfMemory();
        return NULL;
    }
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        SDL_free(self);
        return NULL;
    }
    if (!start_device(self)) {
        audio_close(self);
        return NULL;
    }
    return self;
}

void audio_close(audio *self) {
    if (!self) {
        return;
    }
    if (self->device) {
        SDL_CloseAudioDevice(self->device);
    }
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    mixer_destroy(self->mixer);
    SDL_free(self);
}

void audio_set_volumes(audio *self, int music, int effects) {
    if (self) {
        SDL_LockAudioDevice(self->device);
        mixer_set_volumes(self->mixer, music, effects);
        SDL_UnlockAudioDevice(self->device);
    }
}

void audio_set_scene(audio *self, audio_scene scene) {
    if (self) {
        SDL_LockAudioDevice(self->device);
        mixer_set_scene(self->mixer, scene);
        SDL_UnlockAudioDevice(self->device);
    }
}

void audio_observe(audio *self, const game_view *view) {
    if (self) {
        SDL_LockAudioDevice(self->device);
        mixer_observe(self->mixer, view);
        SDL_UnlockAudioDevice(self->device);
    }
}

void audio_play(audio *self, audio_cue cue) {
    if (self) {
        SDL_LockAudioDevice(self->device);
        mixer_play(self->mixer, cue);
        SDL_UnlockAudioDevice(self->device);
    }
}
