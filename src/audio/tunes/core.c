#include "audio/tunes/tunes.h"

/* D minor, on an organ: a descent by steps, and then the Belt's call from far below. */
static const char core_melody[] =
    "e-------d---c---d-------c---b---c-------b---a---b-------E-------"
    "e-------f---e---d-------g---d---c---f---e---c---b-----------...."
    "a---d---f-----e-e---c---a-----c-d---f---d---a---G---b---e-------"
    "f---c---a---c-f-g---d---b---d-g-e-----d-c---a---b-------....E-G-"
    "E--a--b-c---b-a-F--a--c-d---c-a-D--F--a-d---c-d-e-------b-G-...."
    "E--a--b-c---d-e-f--e--c-a---c-e-f---d---a---d-f-e---------------"
    "f-----f-e---c---g-----g-f---d---e-----c-a---c-e-f-----d-a-------"
    "c---e---g-----e-f---d---a-----d-e---b---G---b---a-----------....";
const tune TUNE_CORE = {
    .band = &BAND_FURNACE,
    .beats_per_minute = 120,
    .key = 50,
    .always_sings = true,
    .chords = "AGFEAGFE"
              "DADEFGAE"
              "AFDEAFDE"
              "FGADCDEA",
    .patterns[PART_BASS] = "1--1----1--1--5-",
    .patterns[PART_KICK] = "X..x....X..x....",
    .patterns[PART_HAT] = "....x.......x..x",
    .patterns[PART_ARPEGGIO] = "1.1.5.1.8.1.5.3.",
    .patterns[PART_SNARE] = "......x.....X.x.",
    .patterns[PART_OPEN_HAT] = "X...............",
    .patterns[PART_LEAD] = core_melody,
    .patterns[PART_BELL] = core_melody,
};

/* Everything moves in two beats and a pause, as a pulse does. */
static const char heart_melody[] =
    "a.a-....c.c-....b.b-....E.E-....a.a-....f.f-....e.e-..d-c-b-G---"
    "c.c-....e.e-....d.d-....g.g-....f.f-..e-d-c-d-f-e-------e.e.e-.."
    "f.f-d.d-a.a-d-f-e.e-c.c-a.a-c-e-f.f-c.c-a-c-f---g.g-d.d-b-d-g---"
    "e-----c-a---e---f-----d-a---f---g---e---b---G---e.e-e.e-e.e-G-b-";
const tune TUNE_HEART = {
    .band = &BAND_FURNACE,
    .beats_per_minute = 132,
    .key = 50,
    .always_sings = true,
    .chords = "AEFEAGDE"
              "DAFGADEE",
    .patterns[PART_BASS] = "1.1-....1.1-..85",
    .patterns[PART_KICK] = "x.X.....x.X.....",
    .patterns[PART_HAT] = "....xxXx....xxXx",
    .patterns[PART_ARPEGGIO] = "....8531....8535",
    .patterns[PART_SNARE] = "....X.......X.xx",
    .patterns[PART_OPEN_HAT] = "......X.......X.",
    .patterns[PART_LEAD] = heart_melody,
    .patterns[PART_BELL] = heart_melody,
};

/* The Belt's call at a run, over chords that only rise. */
static const char escape_melody[] =
    "E-a-b-c-e---c-e-G-c-d-e-g---e-g-a-d-e-f-d---f-d-e-b-e-g-e-g-e-b-"
    "f-c-a-c-f---f-g-g-d-b-d-g---g-f-e-c-a-c-e-g-e-c-e.e.e.e.g-g-e-b-";
const tune TUNE_ESCAPE = {
    .band = &BAND_FURNACE,
    .beats_per_minute = 168,
    .key = 50,
    .always_sings = true,
    .chords = "ACDEFGAE",
    .patterns[PART_BASS] = "1.181.181.181.85",
    .patterns[PART_KICK] = "X...X...X...X...",
    .patterns[PART_HAT] = "xxXxxxXxxxXxxxXx",
    .patterns[PART_ARPEGGIO] = "1358135813581358",
    .patterns[PART_SNARE] = "....X..x....X.xx",
    .patterns[PART_OPEN_HAT] = "..X...X...X...X.",
    .patterns[PART_LEAD] = escape_melody,
    .patterns[PART_BELL] = escape_melody,
};

/* The same call once more, at rest, and turned to the major. */
static const char ending_melody[] =
    "G--c--d-e---d-c-d-------b-G-....E--a--b-c---b-a-a-------F---a-c-"
    "e-----g-e---c---d-----g-d---b---c---f---e---c---d-----------G-b-"
    "c--e--g-e---c-e-f-----e-c---a---e--g--e-c---d-e-d-------b---d---"
    "e-----c-a---c-e-f-----e-d---c---d---G---b---d---c-----------....";
const tune TUNE_ENDING = {
    .band = &BAND_GLASS,
    .beats_per_minute = 88,
    .key = 57,
    .always_sings = true,
    .chords = "CGAFCGFG"
              "CFCGAFGC",
    .patterns[PART_BASS] = "1-------5---8---",
    .patterns[PART_ARPEGGIO] = "1.5.8.3.5.8.9.5.",
    .patterns[PART_LEAD] = ending_melody,
};
