/* The Belt: tumbling asteroids and geodes.
 *
 * At any angle a pebble reaches 13 pixels from its middle, a stone 23, a geode 33, a boulder 36, a
 * giant 47, twins 52, and a spindle or a claw 60. A pillar stands 150 high and 50 wide. No two may
 * touch. */
#include "game/voyage/worlds/worlds.h"

static const family PEBBLE = {SHAPE_PEBBLE_0, 3, &MATERIAL_STONE, HOLD_PATH};
static const family STONE = {SHAPE_STONE_0, 4, &MATERIAL_STONE, HOLD_PATH};
static const family BOULDER = {SHAPE_BOULDER_0, 4, &MATERIAL_STONE, HOLD_PATH};
static const family GIANT = {SHAPE_GIANT_0, 3, &MATERIAL_STONE, HOLD_PATH};
static const family GEODE = {SHAPE_GEODE_0, 2, &MATERIAL_STONE, HOLD_PATH};
static const family TWINS = {SHAPE_TWINS_0, 2, &MATERIAL_STONE, HOLD_PATH};
static const family SPINDLE = {SHAPE_SPINDLE_0, 2, &MATERIAL_STONE, HOLD_PATH};
static const family PILLAR = {SHAPE_PILLAR_0, 2, &MATERIAL_STONE, HOLD_PATH};
static const family CLAW = {SHAPE_CLAW_0, 1, &MATERIAL_STONE, HOLD_PATH};
static const family COMET = {SHAPE_COMET_0, 2, &MATERIAL_COMET, HOLD_PATH};

/* clang-format off */
#define LEANS(at_x, at_y, degrees) PUT(SPINDLE, at_x, at_y, .tilt = (degrees))
#define VEINED(at_x, at_y, count) PUT(PILLAR, at_x, at_y, .gems = (count))
#define FALLS(kind, at_x, at_y, speed) PUT(kind, at_x, at_y, .spin = 60, .climb = (speed))
#define STREAK(at_x, at_y) PUT(COMET, at_x, at_y, .spin = 400, .rush = 330)

/* Tier 0: a geode comes straight down the guide's line. */
static const placement INVITATION[] = {
    LOOSE(STONE, 20, -122), LOOSE(PEBBLE, 40, 96), LEANS(176, -104, 8), LEANS(184, 104, -10),
    RICH(GEODE, 220, 0, 1), LEANS(304, -106, 100), LEANS(308, 108, 78),
};

/* Tier 1: wide, and each with something that asks to be cut. */
static const placement DRIFT[] = {
    LOOSE(BOULDER, 45, -50), LOOSE(STONE, 60, 110), STILL(GEM, 100, 20), LOOSE(STONE, 150, -130),
    SET(TWINS, 180, 40), LOOSE(STONE, 250, -66), LOOSE(PEBBLE, 270, 140), LEANS(330, 30, 104),
};

static const placement NEST[] = {
    LOOSE(STONE, 30, 120), RICH(GEODE, 50, -40, 1), LOOSE(STONE, 130, 44), STILL(GEM, 150, -20),
    LOOSE(STONE, 160, -110), RICH(GEODE, 240, 10, 1), LOOSE(PEBBLE, 260, 130),
    LEANS(330, -40, 76),
};

static const placement PEARLS[] = {
    LOOSE(PEBBLE, 20, -120), SET(STONE, 50, 10), SET(STONE, 104, 10), LOOSE(BOULDER, 130, 126),
    STILL(GEM, 140, -44), LOOSE(STONE, 190, -90), LEANS(290, 14, 98),
};

/* Tier 2: thin rock across the way, so that a Cut in any direction finds something to split. */
static const placement FENCES[] = {
    LEANS(24, 6, 84), SET(STONE, 30, -150), SET(STONE, 36, 156), LEANS(116, -84, 98),
    LEANS(120, 90, 80), STILL(GEM, 120, 2), SET(STONE, 206, 152), LEANS(212, -4, 96),
    SET(STONE, 218, -154), LEANS(304, 86, 100), STILL(GEM, 306, 0), LEANS(310, -88, 82),
    SET(STONE, 396, -152), LEANS(400, 4, 88), SET(STONE, 406, 154),
};

static const placement SPLINTERS[] = {
    LEANS(34, -82, 70), LEANS(38, 84, 110), STILL(GEM, 50, 0), SET(STONE, 130, -150),
    LEANS(136, 0, 94), SET(STONE, 140, 152), LEANS(230, 84, 72), LEANS(234, -82, 108),
    STILL(GEM, 236, 0), SET(STONE, 322, 150), LEANS(328, 2, 80), SET(STONE, 334, -152),
    RICH(GEODE, 414, -70, 1), RICH(GEODE, 420, 72, 1),
};

/* Tier 3: the Belt proper. */
static const placement WALL[] = {
    VEINED(30, -4, 2), SET(STONE, 34, -150), SET(STONE, 36, 150), SET(STONE, 130, -92),
    SET(STONE, 130, 84), SET(STONE, 134, -4), STILL(GEM, 180, 40), VEINED(226, -96, 1),
    VEINED(230, 96, 1), SET(STONE, 324, 0),
};

static const placement DAM[] = {
    SET(STONE, 24, -46), SET(STONE, 30, 142), SET(STONE, 36, -142), SET(STONE, 40, 50),
    SET(BOULDER, 108, -100), RICH(GEODE, 120, 0, 1), SET(STONE, 124, 96), SET(STONE, 190, 146),
    SET(STONE, 198, -50), STILL(GEM, 204, 0), SET(STONE, 210, 48), SET(STONE, 214, -146),
    SET(STONE, 278, -92), RICH(GEODE, 290, 0, 1), SET(BOULDER, 300, 102),
};

static const placement GRAVEL[] = {
    LOOSE(PEBBLE, 20, -120), LOOSE(STONE, 30, -30), LOOSE(STONE, 36, 84), LOOSE(PEBBLE, 90, 150),
    LOOSE(STONE, 96, -86), LOOSE(PEBBLE, 100, 26), LOOSE(STONE, 150, -150),
    RICH(GEODE, 176, -22, 1), LOOSE(STONE, 180, 92), LOOSE(PEBBLE, 240, -90),
    LOOSE(STONE, 256, 150), LOOSE(PEBBLE, 262, 40), STILL(GEM, 270, -30), LOOSE(STONE, 316, -130),
    LOOSE(STONE, 330, 70),
};

static const placement CANYON[] = {
    SET(BOULDER, 40, -60), SET(BOULDER, 40, 60), SET(GIANT, 66, -146), SET(GIANT, 70, 146),
    STILL(GEM, 84, -4), RICH(GIANT, 140, -82, 2), SET(BOULDER, 142, 46), SET(STONE, 170, 130),
    SET(BOULDER, 232, -50), RICH(GIANT, 234, 80, 2), STILL(GEM, 236, 8), SET(BOULDER, 250, -140),
};

static const placement PROPELLERS[] = {
    SPINS(SPINDLE, 64, -84, 80), STILL(GEM, 64, 0), SPINS(SPINDLE, 64, 84, 80),
    LOOSE(PEBBLE, 160, -140), LOOSE(PEBBLE, 160, 140), SPINS(SPINDLE, 226, 0, 100),
    RICH(GEODE, 240, -128, 1), LOOSE(BOULDER, 244, 132),
};

static const placement CROSSING[] = {
    FALLS(STONE, 26, -40, 20), FALLS(BOULDER, 90, 70, -16), STILL(GEM, 130, -30),
    FALLS(STONE, 154, -100, -12), FALLS(TWINS, 234, 0, 14), FALLS(STONE, 314, 110, 12),
    FALLS(BOULDER, 378, -70, -18),
};

static const placement BINARIES[] = {
    SPINS(TWINS, 56, -60, 50), LOOSE(STONE, 60, 140), LOOSE(PEBBLE, 84, 50),
    LOOSE(STONE, 150, -146), SPINS(TWINS, 190, 70, 50), STILL(GEM, 190, -30),
    SPINS(TWINS, 300, -40, 60), LOOSE(STONE, 316, 146),
};

static const placement SLALOM[] = {
    SET(BOULDER, 44, -140), RICH(GIANT, 50, -50, 2), SET(STONE, 52, 26), STILL(GEM, 52, 84),
    SET(STONE, 56, 146), SET(STONE, 226, -146), STILL(GEM, 230, -84), SET(STONE, 230, -26),
    RICH(GIANT, 232, 50, 2), SET(BOULDER, 238, 140),
};

/* Tier 4: a breath, and a repair. */
static const placement CRADLE[] = {
    SPINS(CLAW, 70, 0, 50), STILL(REPAIR, 70, 0), LOOSE(STONE, 80, -140), LOOSE(STONE, 96, 140),
    STILL(GEM, 190, -60), STILL(GEM, 190, 60),
};

static const placement CLEARING[] = {
    LOOSE(BOULDER, 44, -120), LOOSE(PEBBLE, 50, 90), STILL(REPAIR, 110, 0),
    LOOSE(BOULDER, 170, 130), RICH(GEODE, 200, -70, 1),
};

static const placement OASIS[] = {
    LOOSE(STONE, 30, 140), SET(PEBBLE, 60, -50), SET(PEBBLE, 60, 50), STILL(REPAIR, 110, 0),
    SET(PEBBLE, 160, -50), SET(PEBBLE, 160, 50), LOOSE(STONE, 190, -140),
};

/* Tier 5: hard. A comet is announced when its x enters, and arrives long before that x does. */
static const placement VOLLEY[] = {
    SET(STONE, 30, -150), SET(GEODE, 60, -44), SET(BOULDER, 110, 48), SET(STONE, 170, 150),
    RICH(GEODE, 230, -44, 1), SET(STONE, 290, 48), STREAK(380, 2), STREAK(430, -100),
    STREAK(430, 104), STILL(GEM, 440, 48), STREAK(500, 2), SET(STONE, 510, -150),
};

static const placement TURNSTILES[] = {
    SET(GIANT, 60, -140), SPINS(SPINDLE, 62, -10, 90), RICH(GIANT, 64, 126, 2), STILL(GEM, 170, 4),
    RICH(GIANT, 276, -126, 2), SPINS(SPINDLE, 278, 10, 90), SET(GIANT, 280, 140),
};

static const placement PALISADE[] = {
    VEINED(30, -98, 1), VEINED(34, 104, 1), STILL(GEM, 110, 0), SET(STONE, 186, -156),
    VEINED(190, 0, 2), SET(STONE, 194, 156), VEINED(346, -104, 1), VEINED(350, 98, 1),
};

static const placement MOTHERLODE[] = {
    LOOSE(STONE, 30, -140), LOOSE(STONE, 30, 60), RICH(GEODE, 110, -20, 1),
    LOOSE(BOULDER, 126, 136), RICH(GEODE, 180, -20, 1), LOOSE(BOULDER, 200, -140),
    LOOSE(STONE, 250, 80), RICH(GIANT, 330, -36, 3), LOOSE(STONE, 350, 146),
};

static const placement MAELSTROM[] = {
    SPINS(SPINDLE, 64, -96, 120), SPINS(CLAW, 84, 72, 80), STILL(GEM, 84, 72),
    LOOSE(STONE, 190, 150), SPINS(TWINS, 226, -20, 80), LOOSE(STONE, 236, -146),
    SPINS(SPINDLE, 350, 90, 120), RICH(BOULDER, 360, -100, 1),
};

static const placement AVALANCHE[] = {
    FALLS(BOULDER, 40, -60, 30), FALLS(STONE, 104, 60, 34), FALLS(GIANT, 180, -10, 26),
    FALLS(STONE, 256, -110, 32), FALLS(BOULDER, 320, 90, 28), FALLS(STONE, 384, -20, 36),
    FALLS(GEODE, 446, 120, 24),
};

/* Revision 2 adds these, so that two seeds differ more. */
static const placement ARCHES[] = {
    LEANS(40, -60, 20), LOOSE(STONE, 60, 110), STILL(GEM, 110, 10), RICH(GEODE, 170, -70, 1),
    LEANS(200, 80, -24), LOOSE(PEBBLE, 260, -140), RICH(BOULDER, 310, -10, 1),
};
static const placement LADDER[] = {
    LEANS(64, -110, 0), LEANS(70, 50, 0), SET(STONE, 170, 140), LEANS(210, -40, 0),
    STILL(GEM, 210, 10), SET(PEBBLE, 220, -140), LEANS(350, 104, 0), RICH(GEODE, 356, -60, 1),
    STILL(GEM, 360, 30),
};
static const placement FUNNEL[] = {
    SET(BOULDER, 40, -134), SET(BOULDER, 44, 134), SET(STONE, 116, -88), SET(STONE, 120, 88),
    SET(STONE, 180, -48), STILL(GEM, 182, 0), SET(STONE, 184, 48), SET(PEBBLE, 250, -130),
    SET(PEBBLE, 254, 130), RICH(GIANT, 330, 0, 2),
};
static const placement PENDULUM[] = {
    BOBS(BOULDER, 44, 0, 90, 520), STILL(GEM, 110, 0), BOBS(STONE, 150, 0, -120, 460),
    BOBS(GEODE, 250, 0, 96, 560), STILL(GEM, 310, 0), BOBS(STONE, 350, 0, -110, 420),
};
static const placement MEADOW[] = {
    LEANS(60, 110, 10), STILL(GEM, 60, -40), STILL(REPAIR, 130, -10), RICH(GEODE, 210, -96, 1),
    LOOSE(PEBBLE, 220, 60),
};
static const placement MILLRACE[] = {
    SPINS(SPINDLE, 62, -100, 130), SPINS(TWINS, 66, 60, 90), STILL(GEM, 160, -20),
    SPINS(SPINDLE, 226, 96, 130), SPINS(TWINS, 230, -56, 90), SET(STONE, 330, 20),
    SPINS(CLAW, 420, -90, 90), RICH(BOULDER, 424, 110, 1),
};
static const placement RAMPART[] = {
    SET(GIANT, 50, -120), RICH(GIANT, 54, -10, 2), SET(STONE, 58, 148), STILL(GEM, 58, 84),
    VEINED(210, 90, 2), SET(BOULDER, 214, -40), STILL(GEM, 214, -110), SET(GIANT, 370, -124),
    RICH(GEODE, 374, 60, 1), SET(STONE, 380, 146),
};
static const placement SLEET[] = {
    FALLS(STONE, 26, 80, -36), FALLS(GEODE, 96, -60, -28), FALLS(STONE, 164, 120, -34),
    FALLS(TWINS, 250, 10, -24), FALLS(PEBBLE, 326, -100, -40), FALLS(BOULDER, 390, 70, -30),
    FALLS(STONE, 460, -40, -36),
};

enum { IN_FIRST_REVISION = 23 };

static const passage PASSAGES[] = {
    PASSAGE("invitation", INVITATION, 0, 360, .sway = 0),
    PASSAGE("drift",      DRIFT,      1, 370, .sway = 14),
    PASSAGE("nest",       NEST,       1, 370, .sway = 14),
    PASSAGE("pearls",     PEARLS,     1, 370, .sway = 14),
    PASSAGE("fences",     FENCES,     2, 490, .sway = 6),
    PASSAGE("splinters",  SPLINTERS,  2, 500, .sway = 6),
    PASSAGE("wall",       WALL,       3, 400, .sway = 6),
    PASSAGE("dam",        DAM,        3, 390, .sway = 6),
    PASSAGE("gravel",     GRAVEL,     3, 410, .sway = 10),
    PASSAGE("canyon",     CANYON,     3, 380, .sway = 14),
    PASSAGE("propellers", PROPELLERS, 3, 360, .sway = 10),
    PASSAGE("crossing",   CROSSING,   3, 460, .sway = 14),
    PASSAGE("binaries",   BINARIES,   3, 410, .sway = 12),
    PASSAGE("slalom",     SLALOM,     3, 380, .sway = 8),
    PASSAGE("cradle",     CRADLE,     4, 270, .sway = 20),
    PASSAGE("clearing",   CLEARING,   4, 280, .sway = 20),
    PASSAGE("oasis",      OASIS,      4, 260, .sway = 20),
    PASSAGE("volley",     VOLLEY,     5, 600, .sway = 8),
    PASSAGE("turnstiles", TURNSTILES, 5, 430, .sway = 8),
    PASSAGE("palisade",   PALISADE,   5, 480, .sway = 6),
    PASSAGE("motherlode", MOTHERLODE, 5, 440, .sway = 12),
    PASSAGE("maelstrom",  MAELSTROM,  5, 480, .sway = 10),
    PASSAGE("avalanche",  AVALANCHE,  5, 540, .sway = 14),
    PASSAGE("arches", ARCHES, 1, 380, .sway = 12),
    PASSAGE("ladder", LADDER, 3, 440, .sway = 8),
    PASSAGE("funnel", FUNNEL, 3, 420, .sway = 8),
    PASSAGE("pendulum", PENDULUM, 3, 440, .sway = 6),
    PASSAGE("meadow", MEADOW, 4, 280, .sway = 20),
    PASSAGE("millrace", MILLRACE, 5, 500, .sway = 6),
    PASSAGE("rampart", RAMPART, 5, 470, .sway = 6),
    PASSAGE("sleet", SLEET, 5, 520, .sway = 14),
};

static const passage OPEN_SPACE = {"open space", .length = 430};

#define IN_EVERY_REVISION \
    .theme = {.name = "belt", \
              .title = "The Belt", \
              .rule = "Skim to charge. Cut through.", \
              .emblem = "..###.. .#####. ##.#### ####### ####.## .#####. ..###.. ", \
              .music = MUSIC_BELT, \
              .has_nebula = true, \
              .dust = 0xC8A88C, \
              .sky = 0x120C28, \
              .ground = 0x6C6490}, \
    .code = 0, \
    .meteors = &COMET, \
    .passages = PASSAGES, \
    .route = "011233433345535554", \
    .slow_seconds = 20, \
    .rising_seconds = 60, \
    .boss = &BOSS_KEYSTONE, \
    .arena = &OPEN_SPACE, \
    .run_out = 430, \
    .boss_speed = 50
/* clang-format on */

const world_plan WORLD_BELT_1 = {IN_EVERY_REVISION, .passage_count = IN_FIRST_REVISION,
                                 .slowest = 60,     .fastest = 115,
                                 .pay = 100,        .grades = {150000, 300000, 800000, 2500000}};

const world_plan WORLD_BELT = {IN_EVERY_REVISION,
                               .passage_count = sizeof PASSAGES / sizeof PASSAGES[0],
                               .slowest = 60,
                               .fastest = 115,
                               .widening = 0,
                               .boss_repair = 100,
                               .pay = 85,
                               .prize = 20000,
                               .guests =
                                   GUESTS({&PEBBLE, 0}, {&STONE, 0}, {&BOULDER, 0}, {&GIANT, 0}),
                               .grades = {65000, 100000, 200000, 500000}};
