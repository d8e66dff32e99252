/* The tone that sings while rock is within reach: a step up the scale, and louder, for each pixel
 * that the gap closes. It comes from the rock's side, and ends by itself if the ticks stop. */
#ifndef AUDIO_SKIM_TONE_H
#define AUDIO_SKIM_TONE_H

#include "audio/sample.h"
#include "game/view.h"

/* Frequencies are turns a sample. The tone glides towards what is wanted. */
typedef struct skim_tone {
    float rate, glide, fade;
    float frequency, wanted_frequency;
    stereo gain, wanted_gain;
    float phase, tremolo_phase;
    int samples_left;
} skim_tone;

void skim_tone_init(skim_tone *self, float rate);

/* `key` is a tune's. */
void skim_tone_follow(skim_tone *self, closest_rock closest, int key);
void skim_tone_stop(skim_tone *self);

/* Adds the next `count` samples to `out`. */
void skim_tone_mix(skim_tone *self, stereo *out, int count);

#endif
