/* Plays notes. A voice is an oscillator, a low-pass filter and an envelope, and always starts and
 * ends at silence: so a full bank drops a new note rather than cut an old one short. */
#ifndef AUDIO_VOICE_H
#define AUDIO_VOICE_H

#include "audio/sample.h"

#include <stdbool.h>
#include <stdint.h>

/* A voice makes its samples a block at a time, with one pitch and one cutoff for each. */
enum { BANK_VOICES = 32, VOICE_BLOCK = 32 };

typedef enum wave { WAVE_SINE, WAVE_BELL, WAVE_SAW, WAVE_SQUARE, WAVE_NOISE, WAVE_HISS } wave;

/* An instrument. Times are seconds; a decay or a sweep takes that long to fall by 60 dB. */
typedef struct patch {
    wave wave;
    float level;
    float attack;
    float decay;             /* 0 holds the level until the note is released */
    float release;           /* 0 lets it decay, however short the note */
    float bend, bend_time;   /* starts this many semitones off its pitch */
    float cutoff;            /* hertz */
    float sweep, sweep_time; /* the cutoff starts this much higher */
    float detune;            /* semitones to a saw's or a square's second oscillator */
} patch;

typedef struct note {
    const patch *patch;
    int pitch;
    float delay, length; /* seconds */
    float gain, pan;
} note;

/* A value that falls towards 0 by a constant factor a block. */
typedef struct falling {
    float value, factor;
} falling;

/* Frequencies are turns a sample. */
typedef struct voice {
    bool sounding;
    wave wave;
    int wait;          /* samples */
    int until_release; /* blocks */
    stereo gain;
    float rise, rise_step, release_factor, loudness;
    falling level, bend, sweep;
    float frequency, detune, phase[2];
    uint32_t noise;
    float last_noise;
    float cutoff, band, low;
    float block[VOICE_BLOCK];
    int unplayed; /* at its end */
} voice;

typedef struct voice_bank {
    float rate;
    uint32_t notes_played;
    voice voices[BANK_VOICES];
} voice_bank;

void voice_bank_init(voice_bank *bank, float rate);
void voice_bank_play(voice_bank *bank, note played);

/* Ends every note, fading it out over `seconds`. */
void voice_bank_fade(voice_bank *bank, float seconds);

/* Adds the next `count` samples to `out`. */
void voice_bank_mix(voice_bank *bank, stereo *out, int count);

#endif
