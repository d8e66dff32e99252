/* The measures that the whole synthesiser shares. Full scale is 1, and a pitch is a MIDI note. */
#ifndef AUDIO_SAMPLE_H
#define AUDIO_SAMPLE_H

#include <math.h>

#define PI_F 3.14159265F

/* Below this a fading sound has ended: -80 dB. */
#define INAUDIBLE 0.0001F

typedef struct stereo {
    float left, right;
} stereo;

static inline stereo stereo_scaled(stereo s, float gain) {
    return (stereo){s.left * gain, s.right * gain};
}

static inline stereo stereo_sum(stereo a, stereo b) {
    return (stereo){a.left + b.left, a.right + b.right};
}

/* The gains for a place from -1 (left) to 1 (right), equally loud everywhere. */
static inline stereo stereo_from_pan(float pan) {
    return (stereo){sqrtf((1 - pan) / 2), sqrtf((1 + pan) / 2)};
}

/* fminf and fmaxf mind NaN, and so are calls. */
static inline float lesser(float a, float b) {
    return a < b ? a : b;
}

static inline float greater(float a, float b) {
    return a > b ? a : b;
}

static inline float ratio_from_semitones(float semitones) {
    return exp2f(semitones / 12);
}

static inline float hertz_from_pitch(int pitch) {
    return 440 * ratio_from_semitones((float)pitch - 69);
}

/* What to multiply by `rate` times a second, to fall by 60 dB in this time. 0 s means no fall. */
static inline float fall_per_step(float seconds, float rate) {
    return seconds > 0 ? expf(-6.908F / (seconds * rate)) : 1;
}

/* A phase counts turns, from 0 to 1. */
static inline float phase_wrapped(float phase) {
    return phase - (float)(int)phase;
}

/* Two parabolas and a correction: within 0.1% of a sine, for a fraction of sinf's time. */
static inline float sine_at(float phase) {
    float x = 1 - 2 * phase;
    float parabola = 4 * x * (1 - fabsf(x));
    return parabola * (0.775F + 0.225F * fabsf(parabola));
}

#endif
