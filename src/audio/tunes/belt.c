#include "audio/tunes/tunes.h"

/* E minor: a call that climbs, its answer, a long open middle, and the call again, higher. */
static const char belt_melody[] =
    "E--a--b-c---b-a-F--a--c-d---c-a-G--c--d-e---d-c-d-------b-G-...."
    "E--a--b-c---d-e-f--e--c-a---c-e-d--c--a-f---e-d-e-------....e-g-"
    "e-----d-c---a---c-----a-F---a-c-e-----g-e---c---d---b---G-a-b---"
    "e-----d-c---a---f-----e-c---a-c-d--d--c-d---f---e-----------...."
    "f-------e---c---d-------g---d---e-------c---a---c-d-e-----......"
    "f-------g---f-e-d-------b---d-f-e---g---e---c---b-----------G-b-"
    "a--c--e-g---e-c-a--c--f-e---c-a-G--c--e-g---e-g-g---d---b-c-d---"
    "f--f--e-c---a-c-d--d--c-b---G-b-a--e--c-a---b-c-a---------......";
static const char belt_bells[] = "e-------........c-------........g-------........d-------........"
                                 "e-------........c-------........a-------........b-------........"
                                 "a---c---e-------a---c---f-------G---c---e-------G---b---d-------"
                                 "a---c---e-------a---c---f-------a---d---f-------G---b---e-------"
                                 "........a-c-f---........b-d-g---........a-c-e---........e-c-a---"
                                 "........a-c-f---........b-d-g---........c-e-g---........e-b-G---"
                                 "e---e---e---e---f---f---f---f---g---g---g---g---d---d---d---d---"
                                 "c---c---c---c---d---d---d---d---e---e---e---e---a---------------";
const tune TUNE_BELT = {
    .beats_per_minute = 124,
    .key = 52,
    .always_sings = true,
    .chords = "AFCGAFDE"
              "AFCGAFDE"
              "FGAAFGCE"
              "AFCGFGAA",
    .patterns[PART_BASS] = "1--1--1-..1-5-8-",
    .patterns[PART_KICK] = "X.....x.X...X...",
    .patterns[PART_HAT] = "..X...X...X...Xx",
    .patterns[PART_ARPEGGIO] = "1.5.8.5.3.5.8.9.",
    .patterns[PART_SNARE] = "....X.......X..x",
    .patterns[PART_OPEN_HAT] = "..X...X...X...X.",
    .patterns[PART_LEAD] = belt_melody,
    .patterns[PART_BELL] = belt_bells,
};

/* The same call, slowed to a tread over a hammering bass. */
static const char keystone_melody[] =
    "E---a---b-c-b-a-E-----....a.a.a.F---a---c-d-c-a-E-------G-G-b---"
    "E---a---b-c-d-e-c-----....e.e.e.f---e---d-c-d-f-e-------....e-e-"
    "f--f--f-e-d-a---d--d--d-f---a---e--e--e-c-b-a---c--c--c-e---a---"
    "f--f--f-e-c-a-c-g--g--g-d-b-G-b-e---b---G---b---e-e-e-..e.e.G-b-";
const tune TUNE_KEYSTONE = {
    .beats_per_minute = 148,
    .key = 52,
    .always_sings = true,
    .chords = "AAFEAAFE"
              "DDAAFGEE",
    .patterns[PART_BASS] = "1.11.1811.11.185",
    .patterns[PART_KICK] = "X..xX...X..xX.x.",
    .patterns[PART_HAT] = "x.Xxx.Xxx.Xxx.XX",
    .patterns[PART_ARPEGGIO] = "8531853185318535",
    .patterns[PART_SNARE] = "....X..x....X.xx",
    .patterns[PART_OPEN_HAT] = "..X...X...X...X.",
    .patterns[PART_LEAD] = keystone_melody,
    .patterns[PART_BELL] = keystone_melody,
};
