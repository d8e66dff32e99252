#include "audio/tunes/tunes.h"

/* B minor, high and slow: falling fifths, a climb, a frozen middle, and a thaw. */
static const char glacier_melody[] =
    "e-----a-----b-c-b-------E-------f-----b-----c-d-c-------a-------"
    "e-----a-----c-e-g-----e-d---b---f-----e-d---c---b---------------"
    "a-c-e-g-e-------b-d-g-d-b-------a-c-f-c-a---f---e-------b-G-E---"
    "a-c-e-g-e---c-e-d-g-d-b-G---b-d-f---e---d---c---e---------------"
    "d-----------f---e-----------c---d-----------a---c-------b-------"
    "d-----------f---g-----------e---f---e---c---a---b-------....E-G-"
    "a--e--a-c--e--g-f--c--a-f---e-c-G--d--G-b--d--g-e---c---G-------"
    "a--d--f-a---f-d-c--e--g-e---c-a-b---G---E---G-b-a---------......";
static const char glacier_bells[] =
    "........e...a...........g...b...........f...a...........e...c..."
    "........e...c...........d...G...........d...f...........e...b..."
    "e.......a.c.e...d.......G.b.d...c.......F.a.c...b.......E.G.b..."
    "e.......c.e.g...d.......b.d.g...a.......d.f.a...e.......b.e.g...";
const tune TUNE_GLACIER = {
    .band = &BAND_GLASS,
    .beats_per_minute = 108,
    .key = 59,
    .always_sings = true,
    .chords = "AEDAAGDE"
              "AGFEAGDE"
              "DADEDCFE"
              "AFGCDAEA",
    .patterns[PART_BASS] = "1---------5-8---",
    .patterns[PART_KICK] = "X.........x.....",
    .patterns[PART_HAT] = "..x...X...x..xX.",
    .patterns[PART_ARPEGGIO] = "1.5.8.9.8.5.9.5.",
    .patterns[PART_SNARE] = "........X.......",
    .patterns[PART_OPEN_HAT] = "X...............",
    .patterns[PART_LEAD] = glacier_melody,
    .patterns[PART_BELL] = glacier_bells,
};

/* A music box that has been wound too tight: it turns in threes against the beat. */
static const char wheel_melody[] =
    "eacea.eacea.e-g-ebGeb.ebGeb.e-d-fadfa.fadfa.f-g-e--b--G-E--G--b-"
    "eacea.eacea.e-g-gdbgd.gdbgd.g-f-f--c--a-f--e--d-e-------..e.e.e-"
    "d--f--a-d--f--g-e--c--a-e--c--a-d--f--a-f--e--d-e--b--e-g--e--b-"
    "fcafc.fcafc.f-g-gdbgd.gdbgd.g-d-e.e.b.e.G.e.b.e.e-d-c-b-a-G-E-G-";
const tune TUNE_WHEEL = {
    .band = &BAND_GLASS,
    .beats_per_minute = 140,
    .key = 59,
    .always_sings = true,
    .chords = "AEDEAGFE"
              "DADEFGEE",
    .patterns[PART_BASS] = "1-.1-.1-.1-.5-8-",
    .patterns[PART_KICK] = "X..X..X..X..X.x.",
    .patterns[PART_HAT] = "Xxx.Xxx.Xxx.XxXx",
    .patterns[PART_ARPEGGIO] = "158158158158.535",
    .patterns[PART_SNARE] = "....X.......X.xx",
    .patterns[PART_OPEN_HAT] = "......X.......X.",
    .patterns[PART_LEAD] = wheel_melody,
    .patterns[PART_BELL] = wheel_melody,
};
