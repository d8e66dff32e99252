/* All of the sound without the device: decides what plays, and renders it to a buffer.
 * The functions mean what their namesakes in audio.h do. Only mixer_create allocates. */
#ifndef AUDIO_MIXER_H
#define AUDIO_MIXER_H

#include "audio/audio.h"
#include "audio/sample.h"

typedef struct mixer mixer;

/* `rate` is samples a second. NULL when out of memory. */
mixer *mixer_create(int rate);
void mixer_destroy(mixer *self);

void mixer_set_volumes(mixer *self, int music_volume, int effects_volume);
void mixer_set_scene(mixer *self, audio_scene scene);
void mixer_observe(mixer *self, const game_view *view);
void mixer_play(mixer *self, audio_cue cue);

void mixer_render(mixer *self, stereo *out, int count);

#endif
