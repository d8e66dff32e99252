#include "audio/tune.h"

#include "audio/tunes/tunes.h"

#include <assert.h>

/* Slow and open: a bell over broken chords. */
static const char title_melody[] =
    "e-----c-b-c-a---........G-a-c---e-----g-e-d-c---d-----b-----...."
    "e-----c-b-c-a---........a-c-f---f-----e-d---c---b-----------G---";
static const tune title = {
    .beats_per_minute = 84,
    .key = 57,
    .chords = "AFCGAFDE",
    .patterns[PART_BASS] = "1-----------5---",
    .patterns[PART_ARPEGGIO] = "1.5.8.5.9.5.8.5.",
    .patterns[PART_BELL] = title_melody,
};

/* A minor: setting out, over a bass between the beats. */
static const char launch_melody[] =
    "a--a--c-e---d-c-c--c--a-F---G-a-G--G--c-e---g-e-d-----b-G---...."
    "a--a--c-e---d-c-c--c--d-f---e-d-d--d--f-a---c-d-e-------b-c-b-G-";
static const tune launch = {
    .beats_per_minute = 128,
    .key = 57,
    .chords = "AFCGAFDE",
    .patterns[PART_BASS] = "1.1-..1-..1-.18-",
    .patterns[PART_KICK] = "X...X...X...X...",
    .patterns[PART_HAT] = "..X...X...X...Xx",
    .patterns[PART_ARPEGGIO] = "1.58.53.1.58.535",
    .patterns[PART_SNARE] = "....X.......X...",
    .patterns[PART_OPEN_HAT] = "..X...X...X...X.",
    .patterns[PART_LEAD] = launch_melody,
    .patterns[PART_BELL] = launch_melody,
};

/* D dorian: lighter, with a broken beat. */
static const char drift_melody[] =
    "E-G-a--a--G-a-c-d--c--a-F---....E-G-a--a--G-a-c-d--e--f-d---...."
    "g--e--c-e---g-e-d--b--G-b---d-b-a--d--f-e-d-c-d-b-------G-E-....";
static const tune drift = {
    .beats_per_minute = 128,
    .key = 62,
    .dorian = true,
    .chords = "ADADCGDE",
    .patterns[PART_BASS] = "1--1..8.1-.1.58.",
    .patterns[PART_KICK] = "X.....X...X.....",
    .patterns[PART_HAT] = "x.X.x.X.x.X.xxX.",
    .patterns[PART_ARPEGGIO] = "8.5.35.8.5.35.9.",
    .patterns[PART_SNARE] = "....X..x....X...",
    .patterns[PART_OPEN_HAT] = "......X.......X.",
    .patterns[PART_LEAD] = drift_melody,
    .patterns[PART_BELL] = drift_melody,
};

/* F sharp minor: falling chords at a gallop. */
static const char descent_melody[] =
    "e---e-d-c-d-e---d---d-c-b-c-d---c---c-b-a-b-c-a-b-----G-D---...."
    "e---e-d-c-d-e-g-g---d---b-c-d---f---e-c-a---c---b-------e---....";
static const tune descent = {
    .beats_per_minute = 128,
    .key = 54,
    .chords = "AGFGAGFE",
    .patterns[PART_BASS] = "1.111.111.111.85",
    .patterns[PART_KICK] = "X...X...X...X..x",
    .patterns[PART_HAT] = "..Xx..Xx..Xx..Xx",
    .patterns[PART_ARPEGGIO] = "8531853185318535",
    .patterns[PART_SNARE] = "....X.......X..x",
    .patterns[PART_OPEN_HAT] = "..X.......X.....",
    .patterns[PART_LEAD] = descent_melody,
    .patterns[PART_BELL] = descent_melody,
};

/* C minor: rising chords, in threes against four. */
static const char ascent_melody[] =
    "a-c-..f-e-c-..a-b-d-..g-d-b-..G-a--e--c--e--d-c-a-------....E-G-"
    "a-c-..f-e-c-..a-b-d-..g-d-b-..d-e--g--e--c--d-e-b-------....c-b-";
static const tune ascent = {
    .beats_per_minute = 136,
    .key = 60,
    .chords = "FGAAFGCE",
    .patterns[PART_BASS] = "1-.1-.1-.1-.8-5-",
    .patterns[PART_KICK] = "X..x..X.X...X...",
    .patterns[PART_HAT] = "x.Xxx.X.x.Xxx.X.",
    .patterns[PART_ARPEGGIO] = "1581581581581535",
    .patterns[PART_SNARE] = "....X.......X...",
    .patterns[PART_OPEN_HAT] = "..X...X...X...X.",
    .patterns[PART_LEAD] = ascent_melody,
    .patterns[PART_BELL] = ascent_melody,
};

/* B minor: round the circle of fifths, in octaves. */
static const char orbit_melody[] =
    "c-b-a-E-a-b-c-e-f-----d-a---....b-a-G-D-G-a-b-d-e-----c-G---...."
    "a-G-F-C-F-G-a-c-d--c--a-f---e-d-e--d--b-G---a-b-e-------....b---";
static const tune orbit = {
    .beats_per_minute = 136,
    .key = 59,
    .chords = "ADGCFDEE",
    .patterns[PART_BASS] = "1.8.1.8.1.8.1.88",
    .patterns[PART_KICK] = "X...X...X...X...",
    .patterns[PART_HAT] = "xxX.xxX.xxX.xxXx",
    .patterns[PART_ARPEGGIO] = "1358535813585385",
    .patterns[PART_SNARE] = "....X....x..X...",
    .patterns[PART_OPEN_HAT] = "..X...X...X...X.",
    .patterns[PART_LEAD] = orbit_melody,
    .patterns[PART_BELL] = orbit_melody,
};

/* G minor: hammering, and the fastest. */
static const char hairline_melody[] =
    "a.aa.ae-a.aa.ag-e-d-c-d-e---....a.aa.af-a.aa.ag-f-e-c-e-f---...."
    "d.dd.df-d.dd.dg-f-e-d-c-a---c-d-e--e--g-e--d--b-d--d--g-d-c-b-G-";
static const tune hairline = {
    .beats_per_minute = 144,
    .key = 55,
    .chords = "AAFFDDEG",
    .patterns[PART_BASS] = "1118111811181858",
    .patterns[PART_KICK] = "X...X...X...X.x.",
    .patterns[PART_HAT] = "xxXxxxXxxxXxxxXx",
    .patterns[PART_ARPEGGIO] = "8.58.59.8.58.535",
    .patterns[PART_SNARE] = "....X..x....X.xx",
    .patterns[PART_OPEN_HAT] = "..X...X...X...X.",
    .patterns[PART_LEAD] = hairline_melody,
    .patterns[PART_BELL] = hairline_melody,
};

const tune *tune_for_title(void) {
    return &title;
}

const tune *tune_for_sector(int sector) {
    static const tune *const tunes[SECTOR_TUNES] = {&launch, &drift, &descent,
                                                    &ascent, &orbit, &hairline};
    return tunes[sector % SECTOR_TUNES];
}

int tune_pitch(const tune *self, int steps) {
    static const int minor[] = {0, 2, 3, 5, 7, 8, 10};
    static const int dorian[] = {0, 2, 3, 5, 7, 9, 10};
    return self->key + 12 * (steps / 7) + (self->dorian ? dorian : minor)[steps % 7];
}

const tune *tune_for_world(world_music chosen, bool at_boss) {
    static const tune *const TUNES[][2] = {[MUSIC_BELT] = {&TUNE_BELT, &TUNE_KEYSTONE},
                                           [MUSIC_GLACIER] = {&TUNE_GLACIER, &TUNE_WHEEL},
                                           [MUSIC_WRECK] = {&TUNE_WRECK, &TUNE_LIGHTHOUSE},
                                           [MUSIC_REEF] = {&TUNE_REEF, &TUNE_WORM},
                                           [MUSIC_CORE] = {&TUNE_CORE, &TUNE_HEART}};
    _Static_assert(sizeof TUNES / sizeof TUNES[0] == MUSIC_COUNT, "each has its tunes");
    assert(chosen != MUSIC_NONE);
    return TUNES[chosen][at_boss];
}

const tune *tune_for_escape(void) {
    return &TUNE_ESCAPE;
}

const tune *tune_for_ending(void) {
    return &TUNE_ENDING;
}
