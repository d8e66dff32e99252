/* The Wreck: metal cannot be cut, though the struts that hold it can, and beams cast shadows.
 *
 * A plate is 110 by 22, and a girder 14 wide. At any angle a crate reaches 28 from its middle, slag
 * 34, a hulk 58 and a rotor 62. A lamp's beam is 50 wide at the far wall. */
#include "game/voyage/worlds/worlds.h"

static const family GIRDER = {SHAPE_GIRDER, 1, &MATERIAL_STRUT, HOLD_ROOT};
static const family PLATE = {SHAPE_PLATE_0, 2, &MATERIAL_METAL, HOLD_BOUND};
static const family LAMP = {SHAPE_LAMP, 1, &MATERIAL_METAL, HOLD_BOUND};
static const family HULK = {SHAPE_HULK_0, 3, &MATERIAL_METAL, HOLD_PATH};
static const family ROTOR = {SHAPE_ROTOR, 1, &MATERIAL_METAL, HOLD_PATH};
static const family CRATE = {SHAPE_CRATE_0, 2, &MATERIAL_STONE, HOLD_PATH};
static const family SLAG = {SHAPE_SLAG_0, 3, &MATERIAL_STONE, HOLD_PATH};
static const family BOLT = {SHAPE_COMET_0, 2, &MATERIAL_COMET, HOLD_PATH};

static const lamp STEADY = {.half_width = 6, .range = 330};
static const lamp FLOOD = {.half_width = 17, .range = 330};
static const lamp BLINKING = {.half_width = 6, .range = 330, .on = 110, .off = 200};
static const lamp FLASHING = {.half_width = 24, .range = 350, .on = 120, .off = 260};
static const lamp HEADLIGHT = {.half_width = 13, .range = 330};
static const lamp SEARCHING = {.half_width = 4, .range = 340, .on = 170, .off = 190, .sweep = 20};

/* clang-format off */
#define POST(at_x, tip) STANDS(GIRDER, at_x, tip, 0)
#define HANGER(at_x, tip) HANGS(GIRDER, at_x, tip, 0)
#define UPRIGHT(at_x, at_y) PUT(PLATE, at_x, at_y, .tilt = 90)

/* Its rhythm begins as it passes that column. */
#define ROOF_LAMP(kind, at_x, column) \
    HANGER(at_x, -118), PUT(LAMP, at_x, -108, .tilt = 180, .lamp = &(kind), .cue = (column))
#define FLOOR_LAMP(kind, at_x, column) \
    POST(at_x, 118), PUT(LAMP, at_x, 108, .lamp = &(kind), .cue = (column))

/* Tier 0: a beam that a plate keeps from the middle of the field. */
static const placement GANGWAY[] = {
    RICH(CRATE, 170, 0, 1), HANGER(286, -62), STILL(PLATE, 330, -56), ROOF_LAMP(FLOOD, 330, 0),
    POST(420, 40), RICH(CRATE, 470, -10, 1),
};

/* Tier 1: each hazard by itself. */
static const placement CARGO[] = {
    RICH(CRATE, 30, -60, 1), LOOSE(SLAG, 50, 60), SPINS(HULK, 170, -56, 20),
    RICH(CRATE, 180, 76, 1), STILL(GEM, 250, 10), LOOSE(SLAG, 310, -80), RICH(CRATE, 320, 30, 1),
};

static const placement SHADE[] = {
    ROOF_LAMP(STEADY, 70, 0), RICH(SLAG, 70, -20, 1), STILL(GEM, 70, 50), LOOSE(CRATE, 180, 0),
    FLOOR_LAMP(STEADY, 290, 0), RICH(SLAG, 290, 20, 1), STILL(GEM, 290, -50),
};

static const placement SIGNAL[] = {
    ROOF_LAMP(BLINKING, 70, 420), STILL(GEM, 70, 0), RICH(CRATE, 180, 50, 1), LOOSE(SLAG, 190, -70),
    FLOOR_LAMP(BLINKING, 310, 300),
};

/* Tier 2: the Wreck proper. */
static const placement BULKHEADS[] = {
    POST(40, 90), UPRIGHT(40, 40), STILL(GEM, 40, -60), HANGER(200, -90), UPRIGHT(200, -40),
    RICH(CRATE, 210, 104, 1), POST(360, 90), UPRIGHT(360, 40), RICH(CRATE, 370, -104, 1),
};

static const placement DECKS[] = {
    HANGER(30, -52), STILL(PLATE, 76, -46), STILL(GEM, 76, -90), POST(76, 52),
    STILL(PLATE, 120, 46), STILL(GEM, 200, 0), HANGER(244, -8), STILL(PLATE, 290, -2),
    RICH(CRATE, 330, -84, 1), POST(460, 10),
};

static const placement VENTS[] = {
    SPINS(ROTOR, 70, -68, 70), STILL(GEM, 70, 50), LOOSE(SLAG, 90, 104), SPINS(ROTOR, 250, 68, 80),
    RICH(CRATE, 256, -100, 1), STILL(GEM, 330, -30), SPINS(ROTOR, 420, -60, 90),
};

static const placement GRAVEYARD[] = {
    SPINS(HULK, 60, 64, 30), RICH(SLAG, 70, -84, 1), SPINS(HULK, 220, -60, 30),
    LOOSE(CRATE, 226, 96), STILL(GEM, 290, 20), SPINS(HULK, 380, 56, 36), RICH(CRATE, 390, -96, 1),
};

static const placement AWNINGS[] = {
    HANGER(36, -22), STILL(PLATE, 80, -16), ROOF_LAMP(FLOOD, 80, 0), STILL(GEM, 80, 50),
    LOOSE(CRATE, 210, -96), POST(296, 22), STILL(PLATE, 340, 16), FLOOR_LAMP(FLOOD, 340, 0),
    STILL(GEM, 340, -50),
};

/* It shines down the field, and the rock before it casts long shadows. */
static const placement HEADLIGHTS[] = {
    RICH(CRATE, 130, -48, 1), LOOSE(SLAG, 150, 110), STILL(GEM, 200, 84), SET(SLAG, 250, -12),
    HANGER(400, -40), PUT(LAMP, 400, -30, .tilt = -90, .lamp = &HEADLIGHT),
    RICH(CRATE, 420, 100, 1),
};

/* Tier 3: a breath, and a repair. */
static const placement SICK_BAY[] = {
    POST(80, 60), STILL(PLATE, 124, 54), STILL(REPAIR, 124, 0), RICH(CRATE, 230, -70, 1),
};

static const placement HOLD[] = {
    RICH(CRATE, 40, -80, 1), RICH(CRATE, 50, 80, 1), STILL(REPAIR, 130, 0), SET(SLAG, 220, 90),
};

/* Tier 4: hard. */
static const placement SEARCHLIGHTS[] = {
    ROOF_LAMP(SEARCHING, 90, 380), SET(SLAG, 100, 30), STILL(GEM, 200, 0),
    FLOOR_LAMP(SEARCHING, 320, 300), RICH(SLAG, 330, -30, 1), RICH(CRATE, 450, 60, 1),
};

static const placement FLOODLIGHTS[] = {
    SET(CRATE, 96, -10), ROOF_LAMP(FLASHING, 130, 330), RICH(SLAG, 170, -16, 1),
    STILL(GEM, 180, 60), RICH(SLAG, 400, 16, 1), FLOOR_LAMP(FLASHING, 440, 400),
    SET(CRATE, 476, 10), STILL(GEM, 490, -60),
};

static const placement GAUNTLET[] = {
    ROOF_LAMP(BLINKING, 50, 250), RICH(CRATE, 130, 70, 1), FLOOR_LAMP(BLINKING, 210, 330),
    RICH(CRATE, 290, -70, 1), ROOF_LAMP(BLINKING, 370, 200), STILL(GEM, 370, 40),
};

static const placement ENGINE_ROOM[] = {
    SPINS(ROTOR, 66, -92, 110), SPINS(ROTOR, 70, 92, 110), STILL(GEM, 70, 0),
    SPINS(ROTOR, 250, 0, 120), STILL(GEM, 250, 96), SPINS(ROTOR, 430, -92, 110),
    SPINS(ROTOR, 436, 92, 110),
};

static const placement DUCTS[] = {
    POST(140, 30), STILL(GEM, 220, 84), STILL(GEM, 270, -84), STILL(GEM, 280, 84),
    STILL(GEM, 340, 84), SPINS(HULK, 540, 0, 30),
};

static const placement CROSSFIRE[] = {
    HANGER(30, 10), STILL(PLATE, 74, 16), ROOF_LAMP(STEADY, 80, 0), STILL(GEM, 80, 76),
    SPINS(ROTOR, 240, 76, 90), POST(386, -10), STILL(PLATE, 430, -16), FLOOR_LAMP(STEADY, 436, 0),
    STILL(GEM, 436, -76),
};

static const placement CRAWLWAY[] = {
    STILL(GEM, 160, -40), RICH(CRATE, 300, 40, 1), STILL(GEM, 420, 40), RICH(CRATE, 560, -60, 1),
};

static const placement AIRLOCKS[] = {
    POST(30, 60), UPRIGHT(30, 10), HANGER(34, -112), HANGER(170, -60), UPRIGHT(170, -10),
    POST(174, 112), STILL(GEM, 174, 80), ROOF_LAMP(BLINKING, 270, 280), POST(370, 60),
    UPRIGHT(370, 10), HANGER(374, -112), STILL(GEM, 374, -80), RICH(SLAG, 470, -10, 1),
};

static const placement KEELWAY[] = {
    STILL(GEM, 160, 56), STILL(GEM, 360, -56), STILL(GEM, 560, 56), SPINS(ROTOR, 740, -50, 100),
};

static const placement SWITCHBACK[] = {
    STILL(GEM, 140, -72), SPINS(ROTOR, 340, -20, 110), STILL(GEM, 340, 84), STILL(GEM, 540, -72),
};

/* Revision 2 adds these, so that two seeds differ more. */
static const placement GANTRY[] = {
    HANGER(40, -30), STILL(PLATE, 84, -24), STILL(GEM, 84, -76), RICH(CRATE, 200, 70, 1),
    POST(300, 30), STILL(PLATE, 344, 24), STILL(GEM, 344, 80), RICH(SLAG, 420, -76, 1),
};
static const placement SALVAGE[] = {
    RICH(CRATE, 40, -20, 1), SPINS(ROTOR, 170, 66, 60), LOOSE(SLAG, 176, -84),
    ROOF_LAMP(BLINKING, 300, 340), STILL(GEM, 300, 30), RICH(CRATE, 410, 30, 1),
};
static const placement QUARTERS[] = {
    HANGER(60, -60), STILL(PLATE, 104, -54), STILL(REPAIR, 104, 10), RICH(SLAG, 220, 70, 1),
};
static const placement TURBINES[] = {
    SPINS(ROTOR, 66, -60, 120), RICH(CRATE, 80, 90, 1), SPINS(ROTOR, 230, 62, 120),
    STILL(GEM, 230, -60), FLOOR_LAMP(BLINKING, 340, 300), SPINS(ROTOR, 460, -62, 130),
    STILL(GEM, 460, 60),
};
static const placement SENTRIES[] = {
    FLOOR_LAMP(SEARCHING, 80, 340), RICH(CRATE, 90, -20, 1), SPINS(HULK, 240, 70, 30),
    STILL(GEM, 240, -50), ROOF_LAMP(SEARCHING, 400, 280), RICH(SLAG, 410, 24, 1),
};
static const placement BAFFLES[] = {
    HANGER(40, -70), UPRIGHT(40, -20), STILL(GEM, 40, 80), POST(190, 70), UPRIGHT(190, 20),
    RICH(CRATE, 200, -100, 1), HANGER(340, -70), UPRIGHT(340, -20), POST(490, 70), UPRIGHT(490, 20),
    STILL(GEM, 490, -80),
};
static const placement CONDUIT[] = {
    STILL(GEM, 170, 62), RICH(CRATE, 340, 46, 1), STILL(GEM, 500, -58), LOOSE(SLAG, 650, 70),
};
static const placement DRY_DOCK[] = {
    SPINS(HULK, 60, 0, 40), ROOF_LAMP(BLINKING, 180, 300), SPINS(HULK, 290, -72, 40),
    RICH(CRATE, 296, 84, 1), STILL(GEM, 370, 10), SPINS(HULK, 460, 66, 40), RICH(SLAG, 470, -90, 1),
};
static const placement STROBES[] = {
    RICH(SLAG, 100, 20, 1), FLOOR_LAMP(FLASHING, 130, 360), SET(CRATE, 170, 14),
    SPINS(ROTOR, 300, -70, 100), STILL(GEM, 300, 60), ROOF_LAMP(BLINKING, 450, 260),
    RICH(CRATE, 530, -40, 1),
};

enum { IN_FIRST_REVISION = 22 };

static const passage PASSAGES[] = {
    PASSAGE("gangway",      GANGWAY,      0, 530, .tunnel = WAY({120, 0, 136})),
    PASSAGE("cargo",        CARGO,        1, 390),
    PASSAGE("shade",        SHADE,        1, 400),
    PASSAGE("signal",       SIGNAL,       1, 420),
    PASSAGE("bulkheads",    BULKHEADS,    2, 490),
    PASSAGE("decks",        DECKS,        2, 560),
    PASSAGE("vents",        VENTS,        2, 540),
    PASSAGE("graveyard",    GRAVEYARD,    2, 500),
    PASSAGE("awnings",      AWNINGS,      2, 500),
    PASSAGE("headlights",   HEADLIGHTS,   2, 520),
    PASSAGE("sick bay",     SICK_BAY,     3, 290),
    PASSAGE("hold",         HOLD,         3, 290),
    PASSAGE("searchlights", SEARCHLIGHTS, 4, 530),
    PASSAGE("floodlights",  FLOODLIGHTS,  4, 600),
    PASSAGE("gauntlet",     GAUNTLET,     4, 480),
    PASSAGE("engine room",  ENGINE_ROOM,  4, 570),
    PASSAGE("ducts",        DUCTS,        4, 660,
            .tunnel = WAY({80, 0, 136}, {120, -84, 48}, {360, -84, 48}, {400, 0, 136}),
            .fork = WAY({80, 84, 48}, {440, 84, 48})),
    PASSAGE("crawlway",     CRAWLWAY,     4, 680,
            .tunnel = WAY({120, -40, 48}, {200, -44, 38}, {280, 0, 88}, {320, 0, 88}, {400, 40, 44},
                          {480, 44, 38}, {560, 0, 128})),
    PASSAGE("keelway",      KEELWAY,      4, 820,
            .tunnel = WAY({120, 48, 52}, {200, 60, 40}, {320, -48, 52}, {400, -60, 40},
                          {520, 48, 52}, {600, 60, 40}, {680, 0, 128})),
    PASSAGE("switchback",   SWITCHBACK,   4, 720,
            .tunnel = WAY({120, -72, 44}, {200, -56, 52}, {280, 20, 112}, {400, 20, 112},
                          {480, -56, 52}, {560, -72, 40})),
    PASSAGE("airlocks",     AIRLOCKS,     4, 560),
    PASSAGE("crossfire",    CROSSFIRE,    4, 580),
    PASSAGE("gantry", GANTRY, 2, 500),
    PASSAGE("salvage", SALVAGE, 2, 490),
    PASSAGE("quarters", QUARTERS, 3, 290),
    PASSAGE("turbines", TURBINES, 4, 580),
    PASSAGE("sentries", SENTRIES, 4, 560),
    PASSAGE("baffles", BAFFLES, 4, 600),
    PASSAGE("conduit", CONDUIT, 4, 700,
            .tunnel = WAY({120, 60, 48}, {200, 64, 42}, {280, 0, 96}, {360, 0, 96},
                          {440, -56, 46}, {520, -60, 42}, {600, 0, 128})),
    PASSAGE("dry dock", DRY_DOCK, 4, 560),
    PASSAGE("strobes", STROBES, 4, 580),
};

static const passage OPEN_SPACE = {"open space", .length = 400,
                                   .tunnel = WAY({120, 0, 240}, {400, 0, 240})};

#define IN_EVERY_REVISION \
    .theme = {.name = "wreck", \
              .title = "The Wreck", \
              .rule = "Metal cannot be cut. Beams burn: keep to the shadows.", \
              .emblem = "####### ##...## #.#.#.# #..#..# #.#.#.# ##...## ####### ", \
              .music = MUSIC_WRECK, \
              .motes = 0x544A44, \
              .dust = 0xC8A88C, \
              .sky = 0x0C1420, \
              .ground = 0x465068}, \
    .code = 2, \
    .ground = {&MATERIAL_METAL, SHAPE_WRECK_GROUND, 136, 12, 40, GRAIN_STEPPED}, \
    .meteors = &BOLT, \
    .passages = PASSAGES, \
    .route = "011223224434444444", \
    .slow_seconds = 10, \
    .rising_seconds = 50, \
    .boss = &BOSS_LIGHTHOUSE, \
    .arena = &OPEN_SPACE, \
    .run_out = 560, \
    .boss_speed = 70
/* clang-format on */

const world_plan WORLD_WRECK_1 = {IN_EVERY_REVISION, .passage_count = IN_FIRST_REVISION,
                                  .slowest = 96,     .fastest = 154,
                                  .pay = 100,        .grades = {50000, 110000, 260000, 700000}};

const world_plan WORLD_WRECK = {IN_EVERY_REVISION,
                                .passage_count = sizeof PASSAGES / sizeof PASSAGES[0],
                                .slowest = 96,
                                .fastest = 154,
                                .widening = 0,
                                .boss_repair = 0,
                                .pay = 125,
                                .prize = 20000,
                                .guests = GUESTS({&CRATE, 0}, {&SLAG, 0}, {&HULK, 0}, {&ROTOR, 0}),
                                .grades = {65000, 100000, 200000, 500000}};
