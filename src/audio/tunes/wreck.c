#include "audio/tunes/tunes.h"

/* C sharp minor: a distress call in dots and dashes, and what is left of a ship's song. */
static const char wreck_melody[] =
    "a.a.a.c-.c-.c-..a.a.a...G-E-....a.a.a.c-.c-.d-..e-.d-.c-b---...."
    "a.a.a.d-.d-.d-..f.f.f...e-d-....c-.e-.c-a---G-a-b-------E-......"
    "e---..c-a---..c-d---..b-G---....c---..a-F---..a-b---G---E---...."
    "e---..c-a---c-e-g---..d-b---d-g-f---e-d-c---a-c-b-----------...."
    "D.D.F.a.d---..a.D.D.F.a.c---....E.E.a.c.e---..c.E.E.a.c.b---...."
    "F.F.a.c.f---e-c.G.G.b.d.g---f-d.e.e.e.b-.b-.G-..e.e.e...d-c-b-.."
    "a--a..c-e--e..g-f--f..e-c---a---G--G..b-d--d..g-e---d---b-------"
    "f-.f-.f-e-d-c---d-.d-.d-c-b-G---b.b.b.e-.e-.e-..a.a.a...........";
const tune TUNE_WRECK = {
    .band = &BAND_SCRAP,
    .beats_per_minute = 116,
    .key = 49,
    .always_sings = true,
    .chords = "AAAGDDAE"
              "AGFEAGFE"
              "DDAAFGEE"
              "AFGEFGEA",
    .patterns[PART_BASS] = "1.1..1.1..1.81.5",
    .patterns[PART_KICK] = "X..x....X.x.....",
    .patterns[PART_HAT] = "X.xX.x.XX.xX.x.x",
    .patterns[PART_ARPEGGIO] = "..8...5...8..5.3",
    .patterns[PART_SNARE] = "....X......xX...",
    .patterns[PART_OPEN_HAT] = "......X.......X.",
    .patterns[PART_LEAD] = wreck_melody,
    .patterns[PART_BELL] = wreck_melody,
};

/* A foghorn, and a siren that sweeps as the beam does. */
static const char lighthouse_melody[] =
    "A-------E-------a-b-c-d-e---d-c-F-------C-------a-b-c-d-f---e-d-"
    "G-------D-------b-c-d-e-g---f-e-e-d-c-b-a-G-F-E-E-----..e.e.e-.."
    "d.d.f-d.a---d-f-e.e.c-e.a---c-e-f.f.c-f.a---c-f-g-f-e-d-b---G---"
    "a-b-c-d-e-f-g---g-f-e-d-c-b-a---b-..b-..e-..e-..g-e-b-G-E-------";
const tune TUNE_LIGHTHOUSE = {
    .band = &BAND_SCRAP,
    .beats_per_minute = 138,
    .key = 49,
    .always_sings = true,
    .chords = "AAFFGGEE"
              "DAFGAFEE",
    .patterns[PART_BASS] = "1111.1.11111.8.5",
    .patterns[PART_KICK] = "X...X...X...X.xx",
    .patterns[PART_HAT] = "xxX.xxX.xxX.xXXx",
    .patterns[PART_ARPEGGIO] = "8..5..3.8..5..9.",
    .patterns[PART_SNARE] = "....X..x....X...",
    .patterns[PART_OPEN_HAT] = "..X...X...X...X.",
    .patterns[PART_LEAD] = lighthouse_melody,
    .patterns[PART_BELL] = lighthouse_melody,
};
