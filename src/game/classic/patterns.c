/* The authored field. y runs from -170 at the top to 170 at the bottom. Across, a pebble is about
 * 20 pixels, a stone 40, a boulder 65 and a giant 90. */
#include "game/classic/pattern.h"

/* clang-format off */
#define LOOSE(kind, at_x, at_y) {FAMILY_##kind, at_x, at_y, ANCHOR_CENTER, 10, 36, 0, 0}
#define STILL(kind, at_x, at_y) {FAMILY_##kind, at_x, at_y, ANCHOR_CENTER, 0, 0, 0, 0}
#define ABOVE(kind, at_x, at_y) {FAMILY_##kind, at_x, at_y, ANCHOR_ABOVE, 0, 28, 0, 0}
#define BELOW(kind, at_x, at_y) {FAMILY_##kind, at_x, at_y, ANCHOR_BELOW, 0, 28, 0, 0}
#define SPINS(kind, at_x, at_y, spin) {FAMILY_##kind, at_x, at_y, ANCHOR_CENTER, 0, spin, 0, 0}
#define FALLS(kind, at_x, at_y, climb) {FAMILY_##kind, at_x, at_y, ANCHOR_CENTER, 10, 70, climb, 0}
#define RACES(kind, at_x, at_y, rush) {FAMILY_##kind, at_x, at_y, ANCHOR_CENTER, 14, 110, 0, rush}
#define COMET(at_x, at_y) {FAMILY_COMET, at_x, at_y, ANCHOR_CENTER, 6, 400, 0, 420}

static const placement DRIFT[] = {
    LOOSE(BOULDER, 35, -58), LOOSE(STONE, 50, 62), LOOSE(PEBBLE, 110, 8), LOOSE(STONE, 130, -122),
    LOOSE(GIANT, 175, 84), LOOSE(PEBBLE, 190, -52), STILL(GEM, 175, 20), LOOSE(STONE, 255, -14),
    LOOSE(BOULDER, 275, -104), LOOSE(BOULDER, 60, 126), LOOSE(BOULDER, 290, 56),
    LOOSE(PEBBLE, 30, -124),
};

static const placement GATE[] = {
    ABOVE(GIANT, 48, 0), BELOW(GIANT, 48, 0), STILL(GEM, 48, 0), ABOVE(BOULDER, 62, -88),
    BELOW(BOULDER, 34, 88), LOOSE(STONE, 190, 4), LOOSE(PEBBLE, 170, -84), LOOSE(PEBBLE, 180, 92),
    LOOSE(BOULDER, 250, -100), LOOSE(STONE, 262, 78),
};

static const placement GRAVEL[] = {
    LOOSE(PEBBLE, 12, -110), LOOSE(PEBBLE, 20, -20), LOOSE(STONE, 26, 76), LOOSE(STONE, 80, -66),
    LOOSE(PEBBLE, 86, 24), LOOSE(PEBBLE, 96, 122), LOOSE(PEBBLE, 140, -124), LOOSE(STONE, 156, -14),
    LOOSE(PEBBLE, 160, 70), LOOSE(PEBBLE, 216, -74), LOOSE(STONE, 226, 116), LOOSE(PEBBLE, 232, 30),
    STILL(GEM, 118, -40), LOOSE(STONE, 280, -30), LOOSE(BOULDER, 286, -120), LOOSE(STONE, 300, 70),
};

static const placement SLALOM[] = {
    ABOVE(GIANT, 48, 40), ABOVE(BOULDER, 40, -48), ABOVE(STONE, 52, -108), STILL(GEM, 48, 34),
    LOOSE(STONE, 60, 118), BELOW(GIANT, 230, -40), BELOW(BOULDER, 238, 48), BELOW(STONE, 226, 108),
    STILL(GEM, 230, -34), LOOSE(STONE, 220, -118), LOOSE(PEBBLE, 140, -110),
    LOOSE(PEBBLE, 136, 120),
};

static const placement STAIRS[] = {
    LOOSE(STONE, 22, -128), LOOSE(BOULDER, 70, -78), LOOSE(STONE, 128, -34), ABOVE(STONE, 178, 34),
    BELOW(BOULDER, 190, 34), STILL(GEM, 184, 34), LOOSE(STONE, 250, 128), LOOSE(PEBBLE, 40, 60),
    LOOSE(BOULDER, 84, 118), LOOSE(GIANT, 270, -60), LOOSE(PEBBLE, 170, -126),
};

static const placement GEODE[] = {
    STILL(GEODE, 78, 0), STILL(CELL, 78, 0), LOOSE(BOULDER, 50, -120), LOOSE(STONE, 110, 112),
    LOOSE(PEBBLE, 30, 104), LOOSE(PEBBLE, 150, -92), LOOSE(BOULDER, 240, -50),
    LOOSE(GIANT, 236, 96),
};

static const placement TWIN_GEODES[] = {
    STILL(GEODE, 78, -66), STILL(GEM, 78, -66), STILL(GEODE, 236, 62), STILL(SHIELD, 236, 62),
    LOOSE(BOULDER, 60, 88), LOOSE(STONE, 250, -84), LOOSE(STONE, 130, 128),
    LOOSE(PEBBLE, 190, -126), LOOSE(PEBBLE, 310, -40),
};

static const placement CANYON[] = {
    ABOVE(BOULDER, 36, 0), BELOW(BOULDER, 36, 0), ABOVE(GIANT, 116, -12), BELOW(BOULDER, 108, -12),
    ABOVE(BOULDER, 196, 4), BELOW(GIANT, 190, 4), ABOVE(STONE, 256, 14), BELOW(STONE, 260, 14),
    ABOVE(GIANT, 48, -72), BELOW(GIANT, 60, 72), STILL(GEM, 72, -6), STILL(GEM, 152, -4),
    STILL(GEM, 226, 8), ABOVE(BOULDER, 160, -96), BELOW(BOULDER, 168, 92), ABOVE(GIANT, 254, -48),
    BELOW(BOULDER, 262, 72),
};

static const placement CROSSING[] = {
    FALLS(STONE, 22, -70, -10), FALLS(STONE, 40, 80, 9), FALLS(BOULDER, 110, 0, 14),
    FALLS(PEBBLE, 130, -120, -6), FALLS(PEBBLE, 150, 110, 20), FALLS(STONE, 200, -60, -18),
    FALLS(STONE, 230, 70, 16), FALLS(BOULDER, 300, -110, -12), FALLS(PEBBLE, 290, 10, -14),
    STILL(GEM, 214, 6), FALLS(GIANT, 330, 96, 8), FALLS(STONE, 100, 126, -8),
};

static const placement PROPELLER[] = {
    SPINS(BAR, 62, -72, 90), SPINS(BAR, 62, 72, 90), STILL(GEM, 62, 0), SPINS(BAR, 220, 0, 110),
    LOOSE(STONE, 220, -124), LOOSE(STONE, 220, 124), LOOSE(PEBBLE, 146, -100),
    LOOSE(PEBBLE, 146, 100),
};

static const placement CRADLE[] = {
    SPINS(CLAW, 60, 0, 70), STILL(SHIELD, 60, 0), LOOSE(BOULDER, 50, -124), LOOSE(BOULDER, 76, 126),
    LOOSE(STONE, 190, -62), LOOSE(STONE, 200, 66), LOOSE(PEBBLE, 250, 0), LOOSE(STONE, 260, -124),
    LOOSE(STONE, 270, 126),
};

static const placement CRESCENTS[] = {
    SPINS(CLAW, 60, -80, 60), STILL(GEM, 60, -80), SPINS(CLAW, 180, 78, 60), STILL(GEM, 180, 78),
    SPINS(CLAW, 310, -56, 80), STILL(CELL, 310, -56), LOOSE(STONE, 50, 70),
    LOOSE(PEBBLE, 186, -120), LOOSE(BOULDER, 320, 104), LOOSE(STONE, 70, 128),
    LOOSE(STONE, 186, -40),
};

static const placement TURNSTILES[] = {
    SPINS(BAR, 62, -20, 100), ABOVE(GIANT, 62, -76), BELOW(GIANT, 62, 42), SPINS(BAR, 270, 30, 100),
    ABOVE(GIANT, 270, -34), BELOW(GIANT, 270, 88), STILL(GEM, 166, 4),
};

static const placement HAIL[] = {
    RACES(PEBBLE, 10, -90, 50), RACES(PEBBLE, 40, 40, 70), RACES(STONE, 80, -20, 40),
    RACES(PEBBLE, 110, 110, 60), RACES(PEBBLE, 140, -130, 80), RACES(STONE, 180, 64, 50),
    RACES(PEBBLE, 210, -56, 70), RACES(PEBBLE, 250, 10, 80), RACES(STONE, 280, -104, 40),
    RACES(PEBBLE, 310, 126, 60), LOOSE(BOULDER, 150, 0), LOOSE(BOULDER, 40, 116),
    LOOSE(BOULDER, 300, 70),
};

static const placement VOLLEY[] = {
    COMET(20, 0), COMET(90, -64), COMET(90, 64), COMET(160, -128), COMET(160, 128), COMET(240, -28),
    COMET(300, 36), STILL(GEM, 90, 40), STILL(GEM, 240, -4), LOOSE(STONE, 150, -92),
    LOOSE(STONE, 200, 96),
};

static const placement CURTAIN[] = {
    COMET(20, -140), COMET(56, -104), COMET(92, -68), COMET(128, -32), COMET(164, 4),
    COMET(200, 40), COMET(330, 140), COMET(350, 100), STILL(GEM, 164, 30), LOOSE(BOULDER, 60, 100),
    LOOSE(BOULDER, 330, -84),
};

static const placement CROSSFIRE[] = {
    ABOVE(GIANT, 48, -54), BELOW(BOULDER, 48, -54), ABOVE(STONE, 56, 66), BELOW(GIANT, 48, 66),
    COMET(180, -54), COMET(220, 66), COMET(290, 4), STILL(CELL, 48, -54), STILL(GEM, 52, 66),
};

static const placement MAW[] = {
    STILL(JAW, 54, 0), STILL(SHIELD, 54, 0), ABOVE(BOULDER, 54, -80), BELOW(BOULDER, 54, 80),
    LOOSE(STONE, 200, -64), LOOSE(STONE, 200, 70), LOOSE(PEBBLE, 150, -128),
    LOOSE(PEBBLE, 156, 130), LOOSE(BOULDER, 280, 4),
};

static const placement GNASH[] = {
    STILL(JAW, 54, -84), STILL(JAW, 54, 84), STILL(GEM, 54, -84), STILL(GEM, 54, 84),
    STILL(JAW, 260, 0), STILL(CELL, 260, 0), LOOSE(BOULDER, 260, -134), LOOSE(BOULDER, 260, 134),
};

static const placement THICKET[] = {
    SPINS(VENT, 50, -64, 30), SPINS(VENT, 70, 84, 30), SPINS(VENT, 190, 6, 40),
    SPINS(VENT, 310, -92, 30), SPINS(VENT, 320, 76, 30), LOOSE(STONE, 180, -126),
    LOOSE(STONE, 196, 132), STILL(GEM, 60, 10), STILL(GEM, 316, -8),
};

static const placement TUMBLER[] = {
    SPINS(GEODE, 80, 0, 34), STILL(CELL, 80, 0), SPINS(VENT, 250, -80, 40),
    SPINS(BAR, 260, 84, 120), LOOSE(PEBBLE, 60, -128), LOOSE(PEBBLE, 90, 130),
};

static const placement NEEDLE[] = {
    ABOVE(BOULDER, 36, -50), BELOW(GIANT, 48, -50), ABOVE(BOULDER, 40, -112), BELOW(GIANT, 54, 36),
    BELOW(STONE, 44, 120), STILL(GEM, 42, -50), ABOVE(GIANT, 270, 40), BELOW(BOULDER, 262, 40),
    ABOVE(GIANT, 280, -46), BELOW(BOULDER, 270, 102), ABOVE(STONE, 266, -130), STILL(GEM, 266, 40),
};

static const placement MAELSTROM[] = {
    SPINS(BAR, 62, -90, 130), SPINS(CLAW, 90, 70, 90), STILL(GEM, 90, 70),
    SPINS(VENT, 230, -30, 50), FALLS(STONE, 240, 110, 20), SPINS(BAR, 370, 70, 130),
    FALLS(BOULDER, 370, -110, -16), COMET(150, -16), COMET(330, -40),
};

/* The slabs fit together at these heights; the anchors open the narrow route, and the bottom one
 * lies lower still for the wide. */
static const placement MONOLITH[] = {
    {FAMILY_MONOLITH_TOP, 110, -113, ANCHOR_RAISED, 0, 0, 0, 0},
    {FAMILY_MONOLITH_MIDDLE, 110, 0, ANCHOR_LOWERED, 0, 0, 0, 0},
    {FAMILY_MONOLITH_BOTTOM, 110, 162, ANCHOR_LOWERED, 0, 0, 0, 0},
    STILL(GEM, 40, -52), STILL(GEM, 110, -52), STILL(GEM, 180, -52),
};

#define PLACEMENTS(list) sizeof(list) / sizeof(placement), (list)

static const pattern PATTERNS[PATTERN_COUNT] = {
    /* name         from  ends   sway */
    {"drift",         0, false, 20, PLACEMENTS(DRIFT)},
    {"gate",          0, false, 40, PLACEMENTS(GATE)},
    {"gravel",        0, false, 16, PLACEMENTS(GRAVEL)},
    {"slalom",        0, false, 14, PLACEMENTS(SLALOM)},
    {"stairs",        0, false, 16, PLACEMENTS(STAIRS)},
    {"geode",        10, false, 30, PLACEMENTS(GEODE)},
    {"twin geodes",  20, false, 20, PLACEMENTS(TWIN_GEODES)},
    {"canyon",       20, false, 30, PLACEMENTS(CANYON)},
    {"crossing",     20, false, 14, PLACEMENTS(CROSSING)},
    {"propeller",    30, false, 16, PLACEMENTS(PROPELLER)},
    {"cradle",       30, false, 20, PLACEMENTS(CRADLE)},
    {"crescents",    40, false, 16, PLACEMENTS(CRESCENTS)},
    {"turnstiles",   45, false, 16, PLACEMENTS(TURNSTILES)},
    {"hail",         45, false, 12, PLACEMENTS(HAIL)},
    {"volley",       60, false, 16, PLACEMENTS(VOLLEY)},
    {"curtain",      70, false, 10, PLACEMENTS(CURTAIN)},
    {"crossfire",    75, false, 16, PLACEMENTS(CROSSFIRE)},
    {"maw",          90, false, 20, PLACEMENTS(MAW)},
    {"thicket",      90, false, 14, PLACEMENTS(THICKET)},
    {"gnash",       105, false, 14, PLACEMENTS(GNASH)},
    {"tumbler",     120, false, 16, PLACEMENTS(TUMBLER)},
    {"needle",      120, false, 16, PLACEMENTS(NEEDLE)},
    {"maelstrom",   150, false, 12, PLACEMENTS(MAELSTROM)},
    {"monolith",      0, true,  20, PLACEMENTS(MONOLITH)},
};
/* clang-format on */

const pattern *pattern_at(int index) {
    return &PATTERNS[index];
}
