/* The game's sound: music, the skim tone and effects, played on the default device.
 *
 * Sound never fails the game. Without a sound system audio_open gives NULL, and every function here
 * takes NULL and does nothing. Call them all from one thread. */
#ifndef AUDIO_AUDIO_H
#define AUDIO_AUDIO_H

#include "game/view.h"

enum { AUDIO_MAX_VOLUME = 100 };

typedef enum audio_scene {
    AUDIO_MENU,   /* the calm title tune; the scene at first */
    AUDIO_PLAY,   /* the run's tune and the skim tone, until the run's end stops both */
    AUDIO_PAUSED, /* only effects, and next to no processor time; the tune keeps its place */
    AUDIO_ENDING, /* the Voyage's last tune */
} audio_scene;

typedef enum audio_cue {
    AUDIO_CUE_MOVE,    /* another item, or another value of a setting */
    AUDIO_CUE_CONFIRM, /* also starting a run */
    AUDIO_CUE_BACK,
    AUDIO_CUE_DENIED,
    AUDIO_CUE_RECORD, /* a new best score */
    AUDIO_CUE_COUNT
} audio_cue;

typedef struct audio audio;

/* Starts SDL's audio subsystem by itself. NULL if that fails; SDL_GetError says why. Without a
 * device it is silent until audio_recover finds one. */
audio *audio_open(void);
void audio_close(audio *self);

/* Call it every frame, with the time in microseconds. If the device has been lost, or there was
 * none, it opens the default one when it can, and the tune goes on at the same volumes. */
void audio_recover(audio *self, int64_t now);

/* Each from 0 to AUDIO_MAX_VOLUME, which both are at first. */
void audio_set_volumes(audio *self, int music, int effects);

/* Setting the present scene again changes nothing, so it may be called every frame. */
void audio_set_scene(audio *self, audio_scene scene);

/* Call after each game_tick that the player should hear. It notices a new run by itself. */
void audio_observe(audio *self, const game_view *view);

void audio_play(audio *self, audio_cue cue);

#endif
