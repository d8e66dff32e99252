/* The music, as data: a tune for the title, each sector, each world and its boss.
 *
 * Every tune is written in A minor and moved to its key. A pattern has a character for each
 * sixteenth note: '.' rests, '-' holds the note before, and a note is
 *   A to G, a to g   two octaves of the scale, upwards from A;
 *   1 to 9           a step of the scale, counted from the root of the bar's chord;
 *   X, x             a drum, struck hard or softly. */
#ifndef AUDIO_TUNE_H
#define AUDIO_TUNE_H

#include "game/world.h"

#include <stdbool.h>

enum { BAR_STEPS = 16, SECTOR_TUNES = 6 };

typedef enum part {
    PART_BASS,
    PART_KICK,
    PART_HAT,
    PART_ARPEGGIO,
    PART_SNARE,
    PART_LEAD,
    PART_OPEN_HAT,
    PART_BELL,
    PART_COUNT
} part;

typedef struct tune {
    const struct band *band; /* NULL for the usual one */
    int beats_per_minute;
    int key;                          /* the pitch of A */
    bool dorian;                      /* F is sharp */
    bool always_sings;                /* the lead plays at any multiplier */
    const char *chords;               /* each bar's root */
    const char *patterns[PART_COUNT]; /* whole bars, repeated; NULL for a silent part */
} tune;

const tune *tune_for_title(void);
const tune *tune_for_sector(int sector);

/* A world that has no music of its own gets the first one's. */
const tune *tune_for_world(world_music chosen, bool at_boss);
const tune *tune_for_escape(void);
const tune *tune_for_ending(void);

/* The pitch `steps` of the scale above A. */
int tune_pitch(const tune *self, int steps);

#endif
