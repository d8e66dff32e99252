/* The worlds' music, in the notation of tune.h. Each line of a melody is four bars. */
#ifndef AUDIO_TUNES_TUNES_H
#define AUDIO_TUNES_TUNES_H

#include "audio/band.h"

extern const tune TUNE_BELT, TUNE_KEYSTONE, TUNE_GLACIER, TUNE_WHEEL, TUNE_WRECK, TUNE_LIGHTHOUSE,
    TUNE_REEF, TUNE_WORM, TUNE_CORE, TUNE_HEART, TUNE_ESCAPE, TUNE_ENDING;

#endif
