/* Plays a tune round and round, with more of its parts the higher the multiplier. */
#ifndef AUDIO_MUSIC_H
#define AUDIO_MUSIC_H

#include "audio/band.h"
#include "audio/echo.h"

typedef struct music {
    float rate;
    const tune *playing; /* NULL when stopped */
    const tune *wanted;  /* if it is another, it takes over at the next bar line */
    int multiplier;
    int step, until_step;
    voice_bank dry, echoed;
    echo echo;
} music;

/* False when out of memory. */
bool music_init(music *self, float rate);
void music_free(music *self);

/* From its first bar, at once. */
void music_start(music *self, const tune *piece);
void music_stop(music *self);

/* Overwrites `out` with the next `count` samples. */
void music_render(music *self, stereo *out, int count);

#endif
