/* The instruments that play a tune: one for each part, and one for its chords. */
#ifndef AUDIO_BAND_H
#define AUDIO_BAND_H

#include "audio/tune.h"
#include "audio/voice.h"

typedef struct player {
    int joins_at; /* the multiplier */
    int octave;   /* of a melody, above the key's */
    int lowest;   /* a drum's pitch, or the lowest that a chord's root may have */
    float pan;
    bool echoed;
    patch patch;
} player;

enum { MUSIC_ALL_PARTS = 8 }; /* the multiplier that brings in the last */

typedef struct band {
    player players[PART_COUNT];
    patch pad;
} band;

/* The first plays Classic, the title and the Belt. */
extern const band BAND_SYNTH, BAND_GLASS, BAND_SCRAP, BAND_WATER, BAND_FURNACE;

#endif
