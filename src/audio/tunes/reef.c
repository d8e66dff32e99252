#include "audio/tunes/tunes.h"

/* G dorian: a figure that gains a note each time that it comes round, as coral does. */
static const char reef_melody[] =
    "a-c-e-----......a-d-f-----e-d---a-c-e-g---e-....a-d-f-g-f-e-d---"
    "G-c-e-g---e-c---G-b-d-g---d-b---a-d-f---e-d-f---e-------....b-c-"
    "e--g--e-c---a---f--d--f-a-------e--g--e-c-d-e---d--b--G-b-------"
    "c--e--g-e---c-e-f--d--a-d---f---g---e---b---G-b-a-----------...."
    "G---c---e---d-c-F---a---d---c-a-E---G---b---e---c-----a-----...."
    "G---c---e---g-e-a---d---f---g-f-g-----d-b---d---e-----------e-g-"
    "a-c-e-g-e-c-e-g-f-d-a-d-f---....G-c-e-g-e-c-e-g-d-b-G-b-d---...."
    "f--f--e-d---a---e--e--d-b---G---a-d-f---d-a-F---a---------......";
const tune TUNE_REEF = {
    .band = &BAND_WATER,
    .beats_per_minute = 112,
    .key = 55,
    .dorian = true,
    .always_sings = true,
    .chords = "ADADCGDE"
              "ADAGCDEA"
              "CDEACDGE"
              "ADCGDEDA",
    .patterns[PART_BASS] = "1--.5-..1-.8-.5.",
    .patterns[PART_KICK] = "X..x..X...x.X...",
    .patterns[PART_HAT] = "x.xXx.xXx.xXx.xX",
    .patterns[PART_ARPEGGIO] = ".5.8.35..8.9.5.3",
    .patterns[PART_SNARE] = "...X..X....X..x.",
    .patterns[PART_OPEN_HAT] = "........X.......",
    .patterns[PART_LEAD] = reef_melody,
    .patterns[PART_BELL] = reef_melody,
};

/* A line that slithers by single steps, and breaks into ever shorter pieces. */
static const char worm_melody[] =
    "a-b-c-b-a-G-a-b-c-d-e-d-c-b-a---a-b-c-d-c-a-F-a-b-c-b-G-E-------"
    "a-b-c-d-e-f-e-d-c-d-e-f-g-f-e---f-e-d-c-d-c-a-F-E-G-b-e-b---...."
    "d-e-f-e-d---....c-d-e-d-c---....a-c-f-c-a---....b-e-g-e-b---...."
    "ded.fgf.ded.aca.cdc.efe.cdc.aba.fe.fe.dc.dc.a.a.ed.cb.aG.E.G.b.e";
const tune TUNE_WORM = {
    .band = &BAND_WATER,
    .beats_per_minute = 144,
    .key = 55,
    .always_sings = true,
    .chords = "AAFEACDE"
              "DAFEDAFE",
    .patterns[PART_BASS] = "1-21-21-1-2-3-2-",
    .patterns[PART_KICK] = "X.xX..X.X.xX..X.",
    .patterns[PART_HAT] = "XxxXxxXxXxxXxxXx",
    .patterns[PART_ARPEGGIO] = "1353135358535353",
    .patterns[PART_SNARE] = "..X..X..X..X.xx.",
    .patterns[PART_OPEN_HAT] = "X.......X.......",
    .patterns[PART_LEAD] = worm_melody,
    .patterns[PART_BELL] = worm_melody,
};
