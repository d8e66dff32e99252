/* A mixer, a made-up run to feed it, and measures of the sound that came out. */
#ifndef TESTS_AUDIO_RECORDING_H
#define TESTS_AUDIO_RECORDING_H

#include "audio/mixer.h"

enum { RATE = 48000, TICK_SAMPLES = RATE / TICKS_PER_SECOND };

typedef struct recording {
    mixer *mixer;
    game_view run;
    event_list events;
    stereo *samples;
    int count;
} recording;

/* In play, with room for this many ticks. */
recording *recording_create(int ticks, int music_volume, int effects_volume);
void recording_destroy(recording *self);

/* For the next tick. */
void recording_add_event(recording *self, event_kind kind, int x, int value);

/* Each gives the first of its samples. The game ticks during the first, and not the second. */
const stereo *recording_play(recording *self, int ticks);
const stereo *recording_wait(recording *self, int ticks);

/* The root mean square of each side. */
stereo level_of(const stereo *samples, int ticks);

/* Of the loudest 25 ms, in decibels of full scale. */
float loudness_of(const stereo *samples, int ticks);

float peak_of(const stereo *samples, int ticks);

/* About the height of the largest jump in the wave. */
float click_of(const stereo *samples, int ticks);

#endif
