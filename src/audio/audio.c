#include "audio/audio.h"

#include "audio/mixer.h"
#include "base/integer.h"

#include <SDL.h>

enum {
    PREFERRED_RATE = 48000,
#ifdef __EMSCRIPTEN__
    BUFFER_SAMPLES = 2048, /* a browser fills it between frames, on the game's own thread */
#else
    BUFFER_SAMPLES = 512,
#endif
};

/* In microseconds. The first leaves the system time to choose its new default device. */
enum { FIRST_PAUSE = 250000 };
#define NEVER INT64_MAX

struct audio {
    SDL_AudioDeviceID device; /* 0 while there is none */
    mixer *mixer; /* it outlasts devices, and their thread uses it too: lock the device first */
    int rate;
    int devices_listed;
    int64_t next_try, pause;
};

static void SDLCALL fill_buffer(void *context, Uint8 *buffer, int bytes) {
    audio *self = context;
    mixer_render(self->mixer, (stereo *)buffer, bytes / (int)sizeof(stereo));
}

/* It opens paused. Once the mixer is made for a rate, SDL has to convert to any other. */
static void open_device(audio *self) {
    SDL_AudioSpec wanted = {
        .freq = self->rate,
        .format = AUDIO_F32SYS,
        .channels = 2,
        .samples = BUFFER_SAMPLES,
        .callback = fill_buffer,
        .userdata = self,
    };
    SDL_AudioSpec given;
    int allowed = self->mixer ? 0 : SDL_AUDIO_ALLOW_FREQUENCY_CHANGE;
    self->device = SDL_OpenAudioDevice(NULL, 0, &wanted, &given, allowed);
    self->rate = self->device ? given.freq : self->rate;
}

static void start_playing(const audio *self) {
    if (self->device) {
        SDL_PauseAudioDevice(self->device, 0);
    }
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
    self->rate = PREFERRED_RATE;
    self->next_try = NEVER;
    open_device(self);
    self->mixer = mixer_create(self->rate);
    if (!self->mixer) {
        audio_close(self);
        SDL_OutOfMemory();
        return NULL;
    }
    start_playing(self);
    return self;
}

static bool close_if_lost(audio *self) {
    bool lost = self->device && SDL_GetAudioDeviceStatus(self->device) == SDL_AUDIO_STOPPED;
    if (lost) {
        SDL_CloseAudioDevice(self->device);
        self->device = 0;
    }
    return lost;
}

/* A sound server that restarts announces nothing, so waiting for news of a device is not enough.
 * A failed try can be slow and make the driver print, so each pause is twice the last. */
void audio_recover(audio *self, int64_t now) {
    bool lost = self && close_if_lost(self);
    if (!self || self->device) {
        return;
    }
    int listed = int_max(SDL_GetNumAudioDevices(0), 0);
    if (lost || listed != self->devices_listed) {
        self->devices_listed = listed;
        self->pause = FIRST_PAUSE;
        self->next_try = now + self->pause;
    } else if (now >= self->next_try) {
        open_device(self);
        start_playing(self);
        self->pause *= 2;
        self->next_try = now + self->pause;
    }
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

static void lock(const audio *self) {
    if (self->device) {
        SDL_LockAudioDevice(self->device);
    }
}

static void unlock(const audio *self) {
    if (self->device) {
        SDL_UnlockAudioDevice(self->device);
    }
}

void audio_set_volumes(audio *self, int music, int effects) {
    if (self) {
        lock(self);
        mixer_set_volumes(self->mixer, music, effects);
        unlock(self);
    }
}

void audio_set_scene(audio *self, audio_scene scene) {
    if (self) {
        lock(self);
        mixer_set_scene(self->mixer, scene);
        unlock(self);
    }
}

/* Effects that began without a device would all sound when one came. */
static bool is_heard(const audio *self) {
    return self && self->device;
}

void audio_observe(audio *self, const game_view *view) {
    if (is_heard(self)) {
        lock(self);
        mixer_observe(self->mixer, view);
        unlock(self);
    }
}

void audio_play(audio *self, audio_cue cue) {
    if (is_heard(self)) {
        lock(self);
        mixer_play(self->mixer, cue);
        unlock(self);
    }
}
