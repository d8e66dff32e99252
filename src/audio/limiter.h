/* Keeps the mix under a ceiling. It delays the sound a little, so that it can turn the gain down
 * smoothly before a peak arrives; what stays under the ceiling passes unchanged. */
#ifndef AUDIO_LIMITER_H
#define AUDIO_LIMITER_H

#include "audio/sample.h"

#define LIMITER_CEILING 0.89F /* -1 dB, which leaves room for a resampler's overshoot */

enum { LIMITER_DELAY = 128 };

/* A cut is the share that is taken off: 0 for none. */
typedef struct limiter {
    stereo delayed[LIMITER_DELAY];
    float planned_cut[LIMITER_DELAY];
    int oldest;
    float cut, recovery;
} limiter;

void limiter_init(limiter *self, float rate);
void limiter_apply(limiter *self, stereo *samples, int count);

#endif
