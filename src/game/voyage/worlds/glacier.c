/* The Glacier: a Cut runs on through ice as a crack, and what it frees falls.
 *
 * A spire is 44 wide at its foot, and an icicle 72 long. At any angle a floe reaches 38 from its
 * middle, a berg 56 and a flake 54. */
#include "game/voyage/worlds/worlds.h"

static const family SPIRE = {SHAPE_SPIRE_0, 3, &MATERIAL_ICE, HOLD_ROOT};
static const family ICICLE = {SHAPE_ICICLE_0, 2, &MATERIAL_ICE, HOLD_PATH};
static const family FLOE = {SHAPE_FLOE_0, 3, &MATERIAL_ICE, HOLD_PATH};
static const family BERG = {SHAPE_BERG_0, 2, &MATERIAL_ICE, HOLD_PATH};
static const family FLAKE = {SHAPE_FLAKE_0, 2, &MATERIAL_ICE, HOLD_PATH};
static const family HAIL = {SHAPE_HAIL_0, 2, &MATERIAL_COMET, HOLD_PATH};

/* clang-format off */
#define UP(at_x, tip, ...) STANDS(SPIRE, at_x, tip, __VA_ARGS__)
#define DOWN(at_x, tip, ...) HANGS(SPIRE, at_x, tip, __VA_ARGS__)
#define DRIP(at_x, column) DROPS(ICICLE, at_x, -118, column)
#define GEYSER(at_x, column, speed) LEAPS(HAIL, at_x, 164, column, speed)

/* Tier 0: ice that asks to be cut, with room all round it. */
static const placement FIRST_ICE[] = {
    RICH(BERG, 190, 0, 2), UP(270, 84, 8), DOWN(300, -84, -6), UP(330, 66, -10),
    RICH(FLOE, 400, 0, 1),
};

/* Tier 1: each hazard by itself. */
static const placement STALAGMITES[] = {
    UP(30, 50, -8), DOWN(60, -80, 6), UP(76, 0, 4, .gems = 1), UP(122, 62, 14),
    STILL(GEM, 150, -20), DOWN(226, -56, 10), UP(250, 84, 0), DOWN(270, 0, -4, .gems = 1),
    DOWN(316, -66, -12), STILL(GEM, 350, 30),
};

static const placement DRIFT_ICE[] = {
    LOOSE(FLOE, 40, -50), UP(60, 70, 6), RICH(FLOE, 150, 40, 1), DOWN(170, -64, -8),
    STILL(GEM, 210, -20), RICH(BERG, 300, -36, 2), UP(320, 80, -6),
};

static const placement THAW[] = {
    DRIP(30, 560), DRIP(70, 540), UP(110, 60, 0), DRIP(160, 470), RICH(FLOE, 220, 20, 1),
    DRIP(290, 400), STILL(GEM, 300, 60), DRIP(340, 330),
};

/* Tier 2: the Glacier proper. */
static const placement TEETH[] = {
    UP(30, 0, 6, .gems = 1), DOWN(40, -70, 0), UP(150, 70, 0), DOWN(160, 0, 6), STILL(GEM, 160, 38),
    UP(290, -6, -6), DOWN(296, -74, 0), STILL(GEM, 296, -44), DOWN(410, 4, -6, .gems = 1),
    UP(420, 72, 4),
};

static const placement NARROWS[] = {
    DOWN(90, -50, 14), STILL(GEM, 150, 36), UP(170, 90, -6), DOWN(200, -4, -12), UP(330, 0, 10),
    STILL(GEM, 380, -40), DOWN(390, -92, 0), UP(430, 30, 18),
};

static const placement CALVING[] = {
    RICH(BERG, 60, -64, 2), LOOSE(FLOE, 80, 86), RICH(BERG, 220, 56, 2), LOOSE(FLOE, 226, -86),
    STILL(GEM, 300, -10), RICH(BERG, 380, -56, 2), UP(390, 66, -6),
};

static const placement EAVES[] = {
    DRIP(20, 300), UP(50, 50, 0), DRIP(66, 260), DRIP(112, 380), STILL(GEM, 140, 30),
    DRIP(158, 220), RICH(FLOE, 220, 30, 1), DRIP(284, 330), DRIP(330, 250), UP(360, 44, -8),
    DRIP(400, 290),
};

static const placement SPRINGS[] = {
    DOWN(30, -50, 0), GEYSER(70, 420, 340), GEYSER(140, 360, 370), STILL(GEM, 170, 0),
    DOWN(210, -20, 8, .gems = 1), GEYSER(270, 300, 350), GEYSER(330, 400, 390), UP(390, 30, -6),
};

/* Tier 3: a breath, and a repair. */
static const placement TARN[] = {
    UP(40, 76, -14), DOWN(50, -76, 14), STILL(REPAIR, 130, 0), UP(210, 76, 14), DOWN(220, -76, -14),
};

static const placement HOLLOW[] = {
    SPINS(FLAKE, 60, -80, 40), STILL(REPAIR, 120, 30), STILL(GEM, 190, 30), UP(220, 84, 0),
};

/* Tier 4: hard. */
static const placement BLIZZARD[] = {
    SPINS(FLAKE, 56, -78, 70), SPINS(FLAKE, 70, 84, 70), STILL(GEM, 70, 2),
    PUT(FLAKE, 216, 0, .spin = 90, .gems = 1), DOWN(220, -110, 0), UP(226, 110, 0),
    SPINS(FLAKE, 366, 80, 70), SPINS(FLAKE, 376, -82, 70), STILL(GEM, 376, 0),
};

static const placement CREVASSE[] = {
    DROPS(ICICLE, 170, -112, 330), STILL(GEM, 200, 84), UP(250, 96, 10),
    DROPS(ICICLE, 260, -118, 260), STILL(GEM, 300, 76), STILL(GEM, 310, -84),
    DROPS(ICICLE, 350, -112, 380), RICH(FLOE, 500, 0, 1),
};

static const placement JAWS[] = {
    BOBS(BERG, 60, 0, 84, 460), STILL(GEM, 150, 0), BOBS(BERG, 240, 0, -84, 460),
    STILL(GEM, 330, 0), BOBS(BERG, 420, 0, 84, 400),
};

static const placement CATHEDRAL[] = {
    UP(30, 34, 16), DOWN(34, -34, -16), DRIP(110, 280), STILL(GEM, 130, 0),
    UP(190, -4, 0, .gems = 1), DOWN(194, -70, 0), GEYSER(270, 330, 380), DOWN(346, 4, 0, .gems = 1),
    UP(350, 70, 0), DRIP(420, 240), UP(490, 32, -16), DOWN(494, -32, 16),
};

static const placement ICEFALL[] = {
    DRIP(20, 250), GEYSER(50, 340, 390), DRIP(84, 330), SET(FLOE, 140, 50), DRIP(196, 210),
    GEYSER(226, 280, 360), DRIP(256, 290), STILL(GEM, 280, 0), DOWN(320, -16, 0),
    GEYSER(380, 380, 390), DRIP(410, 240), DRIP(450, 320),
};

static const placement MOULIN[] = {
    DROPS(ICICLE, 130, 20, 300), STILL(GEM, 150, 70), UP(300, -10, 12), STILL(GEM, 330, -70),
    DROPS(ICICLE, 400, -96, 260), DOWN(520, 40, -10), STILL(GEM, 520, 80),
};

static const placement SERACS[] = {
    UP(24, -16, -4), DOWN(28, -78, 4), DOWN(130, 22, 4), UP(134, 84, -4), STILL(GEM, 134, 54),
    UP(240, -22, 4, .gems = 1), DOWN(244, -84, 0), SET(FLOE, 340, 20), DOWN(350, -70, 0),
    DOWN(440, 16, -4, .gems = 1), UP(444, 78, 0), STILL(GEM, 444, 48),
};

/* Revision 2 adds these, so that two seeds differ more. */
static const placement SNOWFALL[] = {
    SPINS(FLAKE, 60, -50, 30), UP(90, 80, 0), STILL(GEM, 160, 30), RICH(FLOE, 230, 50, 1),
    DOWN(240, -66, 8), DRIP(330, 480), UP(350, 70, -8),
};
static const placement STAIRS[] = {
    UP(30, 70, 0), UP(90, 40, 4), UP(150, 6, 6, .gems = 1), STILL(GEM, 150, -50), DOWN(300, -70, 0),
    DOWN(360, -40, -4), DOWN(420, -6, -6, .gems = 1), STILL(GEM, 420, 50),
};
static const placement PACK_ICE[] = {
    LOOSE(FLOE, 44, -76), RICH(FLOE, 60, 56, 1), STILL(GEM, 130, -10), RICH(BERG, 220, 0, 2),
    LOOSE(FLOE, 340, 78), RICH(FLOE, 360, -60, 1), STILL(GEM, 420, 10),
};
static const placement GROTTO[] = {
    DOWN(110, -56, 0), STILL(GEM, 140, 10), RICH(FLOE, 260, 10, 1), UP(380, 60, 0),
    STILL(GEM, 390, -10), DOWN(470, -50, 6),
};
static const placement FOUNTAINS[] = {
    GEYSER(40, 400, 360), RICH(FLOE, 130, -50, 1), GEYSER(210, 340, 380), STILL(GEM, 250, -20),
    UP(300, 40, 0, .gems = 1), GEYSER(380, 380, 350), DOWN(400, -70, 0),
};
static const placement CLEARING[] = {
    DOWN(40, -60, 0), STILL(REPAIR, 120, 50), RICH(FLOE, 210, -40, 1), STILL(GEM, 220, 60),
};
static const placement ORGAN[] = {
    UP(30, 10, 0), DOWN(36, -60, 0), DRIP(110, 300), DOWN(190, -10, 0, .gems = 1), UP(196, 60, 0),
    GEYSER(270, 320, 370), UP(350, 14, 0), DOWN(356, -56, 0), STILL(GEM, 356, -20), DRIP(430, 260),
    DOWN(500, -14, 0),
};
static const placement WHITEOUT[] = {
    SPINS(FLAKE, 60, 0, 80), DRIP(150, 320), SPINS(FLAKE, 230, -70, 90), UP(236, 50, 0),
    STILL(GEM, 310, 0), SPINS(FLAKE, 390, 70, 90), DOWN(396, -46, 0, .gems = 1), DRIP(480, 260),
};
static const placement GORGE[] = {
    STILL(GEM, 150, -56), DROPS(ICICLE, 240, -40, 300), STILL(GEM, 330, 60), UP(340, 90, 0),
    DOWN(500, -70, 0), RICH(FLOE, 610, 30, 1),
};
static const placement SEESAW[] = {
    BOBS(FLOE, 50, 0, 90, 380), DRIP(130, 280), BOBS(BERG, 230, 0, -74, 440), STILL(GEM, 320, 0),
    GEYSER(330, 340, 380), BOBS(FLOE, 420, 0, 90, 340),
};
static const placement ISLAND[] = {
    STILL(GEM, 190, -76), DOWN(260, -100, 0), GEYSER(280, 320, 250), STILL(GEM, 340, 84),
    UP(520, 20, 0, .gems = 1), DOWN(526, -60, 0),
};

enum { IN_FIRST_REVISION = 18 };

static const passage PASSAGES[] = {
    PASSAGE("first ice",   FIRST_ICE,   0, 470, .tunnel = WAY({150, 0, 138})),
    PASSAGE("stalagmites", STALAGMITES, 1, 400),
    PASSAGE("drift ice",   DRIFT_ICE,   1, 400),
    PASSAGE("thaw",        THAW,        1, 400),
    PASSAGE("teeth",       TEETH,       2, 520),
    PASSAGE("narrows",     NARROWS,     2, 520, .tunnel = WAY({160, 44, 76}, {370, -44, 76})),
    PASSAGE("calving",     CALVING,     2, 500),
    PASSAGE("eaves",       EAVES,       2, 460),
    PASSAGE("springs",     SPRINGS,     2, 480),
    PASSAGE("tarn",        TARN,        3, 290, .tunnel = WAY({130, 0, 160})),
    PASSAGE("hollow",      HOLLOW,      3, 290),
    PASSAGE("blizzard",    BLIZZARD,    4, 500),
    PASSAGE("crevasse",    CREVASSE,    4, 600,
            .tunnel = WAY({60, 0, 130}, {170, -80, 48}, {350, -84, 48}, {460, 0, 130}),
            .fork = WAY({60, 70, 60}, {170, 82, 46}, {350, 78, 46}, {460, 70, 60})),
    PASSAGE("jaws",        JAWS,        4, 540),
    PASSAGE("cathedral",   CATHEDRAL,   4, 580),
    PASSAGE("moulin",      MOULIN,      4, 680,
            .tunnel = WAY({140, 62, 62}, {330, -62, 64}, {520, 62, 64})),
    PASSAGE("seracs",      SERACS,      4, 540),
    PASSAGE("icefall",     ICEFALL,     4, 520),
    PASSAGE("snowfall", SNOWFALL, 1, 410),
    PASSAGE("stairs", STAIRS, 2, 500),
    PASSAGE("pack ice", PACK_ICE, 2, 490),
    PASSAGE("grotto", GROTTO, 2, 520, .tunnel = WAY({140, -30, 96}, {380, 36, 92})),
    PASSAGE("fountains", FOUNTAINS, 2, 480),
    PASSAGE("clearing", CLEARING, 3, 290),
    PASSAGE("organ", ORGAN, 4, 560),
    PASSAGE("whiteout", WHITEOUT, 4, 540),
    PASSAGE("gorge", GORGE, 4, 660, .tunnel = WAY({150, -56, 58}, {330, 56, 58}, {500, -40, 66})),
    PASSAGE("seesaw", SEESAW, 4, 540),
    PASSAGE("island", ISLAND, 4, 620,
            .tunnel = WAY({70, 0, 132}, {180, -82, 50}, {360, -78, 50}, {470, 0, 132}),
            .fork = WAY({70, 72, 58}, {180, 84, 48}, {360, 80, 48}, {470, 72, 58})),
};

static const passage OPEN_SKY = {"open sky", .length = 400,
                                 .tunnel = WAY({160, 0, 240}, {400, 0, 240})};

#define IN_EVERY_REVISION \
    .theme = {.name = "glacier", \
              .title = "The Glacier", \
              .rule = "A Cut runs on through ice, and what it frees falls.", \
              .emblem = "...#... .#.#.#. ..###.. ####### ..###.. .#.#.#. ...#... ", \
              .music = MUSIC_GLACIER, \
              .motes = 0x4A6288, \
              .mote_fall = 26, \
              .dust = 0xB4E4F8, \
              .sky = 0x081838, \
              .ground = 0x3064A6}, \
    .code = 1, \
    .ground = {&MATERIAL_ICE, SHAPE_GLACIER_GROUND, 138, 16, 46, GRAIN_JAGGED}, \
    .gravity = 130, \
    .meteors = &HAIL, \
    .passages = PASSAGES, \
    .route = "01122232244434444", \
    .slow_seconds = 10, \
    .rising_seconds = 50, \
    .boss = &BOSS_WHEEL, \
    .arena = &OPEN_SKY, \
    .run_out = 880, \
    .boss_speed = 30
/* clang-format on */

const world_plan WORLD_GLACIER_1 = {IN_EVERY_REVISION, .passage_count = IN_FIRST_REVISION,
                                    .slowest = 88,     .fastest = 136,
                                    .pay = 100,        .grades = {90000, 200000, 550000, 1700000}};

const world_plan WORLD_GLACIER = {IN_EVERY_REVISION,
                                  .passage_count = sizeof PASSAGES / sizeof PASSAGES[0],
                                  .slowest = 88,
                                  .fastest = 136,
                                  .widening = 0,
                                  .boss_repair = 0,
                                  .pay = 93,
                                  .prize = 20000,
                                  .guests = GUESTS({&FLOE, 0}, {&FLAKE, 0}, {&BERG, 0}),
                                  .grades = {65000, 100000, 200000, 500000}};
