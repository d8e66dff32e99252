/* The Core: one winding cave. Where it forks, one way is open, and the other plugged and rich.
 *
 * A plug is 56 by 124, a block of the roof 58 by 46, and a fang 150 long. */
#include "game/voyage/worlds/worlds.h"

static const family PLUG = {SHAPE_PLUG_0, 2, &MATERIAL_STONE, HOLD_PATH};
static const family BLOCK = {SHAPE_BLOCK_0, 3, &MATERIAL_ROOF, HOLD_PATH};
static const family FANG = {SHAPE_FANG, 1, &MATERIAL_METAL, HOLD_ANCHOR};
static const family CINDER = {SHAPE_CINDER_0, 2, &MATERIAL_STONE, HOLD_PATH};
static const family RUBBLE_WALL = {SHAPE_BLOCK_0, 3, &MATERIAL_STONE, HOLD_PATH};
static const family BOMB = {SHAPE_COMET_0, 2, &MATERIAL_COMET, HOLD_PATH};

/* clang-format off */
#define PLUGGED(at_x, at_y) PUT(PLUG, at_x, at_y, .gems = 3)

/* These take the row of the roof or the floor. */
#define FALLS(at_x, roof, column) DROPS(BLOCK, at_x, (roof) - 8, column)
#define SPOUT(at_x, floor, column, speed) LEAPS(BOMB, at_x, (floor) + 22, column, speed)
#define BITES(at_x, roof, ticks) BOBS(FANG, at_x, (roof) - 40, 34, ticks)
#define JABS(at_x, floor, ticks) \
    PUT(FANG, at_x, (floor) + 40, .tilt = 180, .bob = 34, .period = (ticks))

/* Tier 0: the way in. */
static const placement MOUTH[] = {
    RICH(CINDER, 230, 0, 1), FALLS(400, -84, 540), STILL(GEM, 470, 0),
};

/* Tier 1: each hazard by itself. */
static const placement BENDS[] = {
    STILL(GEM, 140, -60), RICH(CINDER, 250, 34, 1), STILL(GEM, 360, 60),
};

static const placement PARTING[] = {
    PLUGGED(190, 76), STILL(GEM, 270, 80), STILL(GEM, 320, 76),
};

static const placement RUBBLE[] = {
    FALLS(110, -76, 480), STILL(GEM, 190, 0), FALLS(270, -76, 400), RICH(CINDER, 370, -30, 1),
};

/* Tier 2: the Core proper. */
static const placement SERPENT[] = {
    STILL(GEM, 130, 76), STILL(GEM, 340, -76), RICH(CINDER, 540, 96, 1),
};

static const placement CALDERA[] = {
    SPOUT(130, 110, 380, 330), RICH(CINDER, 190, -50, 1), SPOUT(250, 120, 300, 360),
    STILL(GEM, 280, 0), SPOUT(320, 116, 400, 340), RICH(CINDER, 380, 40, 1),
};

static const placement GULLET[] = {
    BITES(110, -70, 320), STILL(GEM, 190, 0), JABS(270, 70, 320), BITES(420, -66, 280),
};

static const placement BRAID[] = {
    PLUGGED(170, -74), STILL(GEM, 250, -76), RICH(CINDER, 420, 0, 1),
};

static const placement CAVE_IN[] = {
    FALLS(100, -70, 330), FALLS(230, -96, 260), STILL(GEM, 290, -20), FALLS(360, -70, 360),
};

/* Tier 3: a breath, and a repair. */
static const placement GROTTO[] = {
    RICH(CINDER, 110, -64, 1), STILL(REPAIR, 160, 0), RICH(CINDER, 210, 64, 1),
};

static const placement CISTERN[] = {STILL(REPAIR, 150, 30), STILL(GEM, 210, 30)};

/* Tier 4: hard. */
static const placement SQUEEZE[] = {
    STILL(GEM, 150, -50), STILL(GEM, 320, 40), STILL(GEM, 480, -40),
};

static const placement FURNACE[] = {
    SPOUT(110, 90, 300, 320), FALLS(180, -100, 320), SPOUT(260, 100, 260, 340), STILL(GEM, 300, 0),
    FALLS(350, -100, 240), SPOUT(430, 84, 340, 320),
};

static const placement MOLARS[] = {
    BITES(110, -72, 260), JABS(112, 72, 260), STILL(GEM, 200, 0), BITES(300, -72, 300),
    JABS(302, 72, 300), RICH(CINDER, 420, 30, 1),
};

static const placement LABYRINTH[] = {
    PLUGGED(180, 90), STILL(GEM, 260, 96), SPOUT(300, -50, 320, 250), STILL(GEM, 340, 90),
    FALLS(540, -66, 340),
};

static const placement CHIMNEY[] = {
    FALLS(200, 26, 340), STILL(GEM, 270, 50), RICH(CINDER, 480, -116, 1), SPOUT(520, -26, 300, 270),
};

/* Tier 5: the escape. The roof comes down ahead, and all the way behind. */
#define BEHIND(at_x, roof) FALLS(at_x, roof, 130)

static const placement FIRST_TREMOR[] = {
    BEHIND(120, -96), BEHIND(200, -100), FALLS(320, -116, 580), BEHIND(420, -110),
    STILL(GEM, 460, -10), BEHIND(520, -80), FALLS(660, -56, 560), BEHIND(760, -70),
};

static const placement LONG_DROP[] = {
    BEHIND(90, -90), BEHIND(180, -60), STILL(GEM, 300, 50), FALLS(400, -30, 560), BEHIND(500, -50),
    BEHIND(600, -96), STILL(GEM, 660, -40), FALLS(760, -110, 540),
};

static const placement PILLARS[] = {
    BEHIND(80, -100), BEHIND(170, -120), STILL(GEM, 340, -76), STILL(GEM, 400, 76),
    BEHIND(420, -128), BEHIND(600, -120), FALLS(740, -100, 560),
};

static const placement LAST_STRETCH[] = {
    FALLS(140, -90, 560), BEHIND(230, -90), FALLS(380, -90, 540), BEHIND(470, -90),
    STILL(GEM, 520, 0), FALLS(640, -90, 520), BEHIND(730, -90),
};

#define WIDE(length) {length, 0, 96}

/* Revision 2 adds these, so that two seeds differ more. */
static const placement SLOPE[] = {
    STILL(GEM, 150, 50), FALLS(240, -66, 460), RICH(CINDER, 340, -60, 1),
};
static const placement EMBERS[] = {
    RICH(CINDER, 110, -50, 1), SPOUT(200, 90, 340, 330), STILL(GEM, 260, 0), FALLS(340, -86, 340),
    RICH(CINDER, 430, 56, 1),
};
static const placement FANGS[] = {
    JABS(110, 102, 300), STILL(GEM, 200, 0), BITES(290, -102, 300), RICH(CINDER, 450, 26, 1),
};
static const placement DETOUR[] = {
    PLUGGED(200, -76), STILL(GEM, 280, -78), FALLS(300, 20, 380), STILL(GEM, 340, -76),
};
static const placement VAULT[] = {
    RICH(CINDER, 120, 46, 1), STILL(REPAIR, 170, -40), STILL(GEM, 230, -60),
};
static const placement ZIGZAG[] = {
    STILL(GEM, 150, 66), STILL(GEM, 350, -66), STILL(GEM, 550, 56),
};
static const placement THROAT[] = {
    BITES(110, -70, 280), STILL(GEM, 300, 0), JABS(480, 72, 260), FALLS(550, -66, 300),
};
static const placement FORGE[] = {
    FALLS(120, -76, 300), SPOUT(200, 110, 280, 340), RICH(CINDER, 280, 0, 1), FALLS(370, -110, 260),
    SPOUT(450, 76, 320, 320), STILL(GEM, 460, -40),
};
static const placement WARRENS[] = {
    PLUGGED(190, -88), STILL(GEM, 270, -92), STILL(GEM, 340, -90), JABS(560, 66, 280),
};

enum { IN_FIRST_REVISION = 20 };

static const passage PASSAGES[] = {
    PASSAGE("mouth",     MOUTH,     0, 540, .tunnel = WAY({200, 0, 110}, {400, 0, 84})),
    PASSAGE("bends",     BENDS,     1, 500, .tunnel = WAY({140, -56, 66}, {360, 56, 66})),
    PASSAGE("parting",   PARTING,   1, 520, .tunnel = WAY({180, -70, 54}, {340, -70, 54}),
            .fork = WAY({10, 10, 50}, {180, 76, 46}, {340, 76, 46}, {510, 10, 50})),
    PASSAGE("rubble",    RUBBLE,    1, 460, .tunnel = WAY({80, 0, 76}, {380, 0, 76})),
    PASSAGE("serpent",   SERPENT,   2, 690,
            .tunnel = WAY({130, 72, 58}, {340, -76, 58}, {540, 64, 72})),
    PASSAGE("caldera",   CALDERA,   2, 520,
            .tunnel = WAY({130, 0, 110}, {270, 0, 122}, {400, 0, 104})),
    PASSAGE("gullet",    GULLET,    2, 520, .tunnel = WAY({90, 0, 70}, {300, 0, 70})),
    PASSAGE("braid",     BRAID,     2, 540,
            .tunnel = WAY({160, 70, 48}, {280, 70, 48}, {420, 0, 104}),
            .fork = WAY({10, -10, 50}, {160, -74, 46}, {280, -74, 46}, {420, -30, 60})),
    PASSAGE("cave-in",   CAVE_IN,   2, 480,
            .tunnel = WAY({100, 0, 70}, {230, -24, 72}, {360, 0, 70})),
    PASSAGE("grotto",    GROTTO,    3, 320, .tunnel = WAY({110, 0, 116}, {210, 0, 116})),
    PASSAGE("cistern",   CISTERN,   3, 320, .tunnel = WAY({160, 30, 96})),
    PASSAGE("squeeze",   SQUEEZE,   4, 620,
            .tunnel = WAY({150, -50, 38}, {320, 40, 36}, {480, -40, 38})),
    PASSAGE("furnace",   FURNACE,   4, 540, .tunnel = WAY({150, 0, 100}, {380, 0, 100})),
    PASSAGE("molars",    MOLARS,    4, 520, .tunnel = WAY({80, 0, 72}, {440, 0, 76})),
    PASSAGE("labyrinth", LABYRINTH, 4, 640,
            .tunnel = WAY({170, -84, 42}, {330, -92, 42}, {500, 0, 66}),
            .fork = WAY({10, 10, 50}, {170, 90, 44}, {340, 94, 44}, {500, 10, 50})),
    PASSAGE("chimney",   CHIMNEY,   4, 700,
            .tunnel = WAY({170, 92, 60}, {250, 84, 58}, {450, -90, 62}, {530, -84, 58})),
    PASSAGE("tremor",    FIRST_TREMOR, 5, 860,
            .tunnel = WAY({120, 0, 96}, {340, -30, 86}, {660, 30, 86}, WIDE(860))),
    PASSAGE("long drop", LONG_DROP,    5, 900,
            .tunnel = WAY({80, 0, 90}, {360, 56, 82}, {700, -44, 82}, WIDE(900))),
    PASSAGE("pillars",   PILLARS,      5, 860,
            .tunnel = WAY({80, 0, 100}, {300, -74, 56}, {460, -74, 56}, {680, 0, 104}, WIDE(860)),
            .fork = WAY({80, 40, 56}, {300, 76, 56}, {460, 76, 56}, {680, 40, 56})),
    PASSAGE("stretch",   LAST_STRETCH, 5, 840,
            .tunnel = WAY({100, 0, 90}, {740, 0, 90}, WIDE(840))),
    PASSAGE("slope", SLOPE, 1, 480, .tunnel = WAY({150, 50, 72}, {330, -40, 76})),
    PASSAGE("embers", EMBERS, 2, 540, .tunnel = WAY({120, -20, 100}, {400, 20, 100})),
    PASSAGE("fangs", FANGS, 2, 560, .tunnel = WAY({110, 30, 72}, {290, -30, 72}, {450, 0, 72})),
    PASSAGE("detour", DETOUR, 2, 560,
            .tunnel = WAY({170, 72, 52}, {360, 72, 52}),
            .fork = WAY({10, -10, 50}, {170, -76, 46}, {360, -76, 46}, {550, -10, 50})),
    PASSAGE("vault", VAULT, 3, 330, .tunnel = WAY({120, -20, 110}, {220, -20, 110})),
    PASSAGE("zigzag", ZIGZAG, 4, 720, .tunnel = WAY({150, 66, 48}, {350, -66, 46}, {550, 56, 46})),
    PASSAGE("throat", THROAT, 4, 600, .tunnel = WAY({100, 0, 70}, {300, 0, 44}, {480, 0, 72})),
    PASSAGE("forge", FORGE, 4, 580, .tunnel = WAY({140, 20, 96}, {420, -20, 96})),
    PASSAGE("warrens", WARRENS, 4, 660,
            .tunnel = WAY({170, 84, 44}, {340, 90, 42}, {520, 0, 66}),
            .fork = WAY({10, -10, 50}, {170, -88, 44}, {340, -92, 44}, {520, -10, 50})),
};

static const passage CHAMBER = {"chamber", .length = 240,
                                .tunnel = WAY({120, 0, 152}, {240, 0, 150})};

#define IN_EVERY_REVISION \
    .theme = {.name = "core", \
              .title = "The Core", \
              .rule = "One long cave. Cut its plugs, and mind the roof.", \
              .emblem = "...#... ..##... ..###.# .###### ###.### ##...## .#####. ", \
              .music = MUSIC_CORE, \
              .motes = 0x8C3812, \
              .mote_fall = -38, \
              .dust = 0xC8A88C, \
              .sky = 0x1C0A10, \
              .ground = 0x6A3C44}, \
    .code = 4, \
    .ground = {&MATERIAL_STONE, SHAPE_CORE_GROUND, 64, 10, 30, GRAIN_JAGGED}, \
    .gravity = 170, \
    .meteors = &BOMB, \
    .passages = PASSAGES, \
    .route = "01122322443444", \
    .escape = "5555", \
    .slow_seconds = 10, \
    .rising_seconds = 50, \
    .escape_speed = 210, \
    .boss = &BOSS_HEART, \
    .arena = &CHAMBER, \
    .run_out = 700, \
    .boss_speed = 50
/* clang-format on */

const world_plan WORLD_CORE_1 = {IN_EVERY_REVISION, .passage_count = IN_FIRST_REVISION,
                                 .slowest = 86,     .fastest = 120,
                                 .pay = 100,        .grades = {55000, 100000, 200000, 450000}};

const world_plan WORLD_CORE = {IN_EVERY_REVISION,
                               .passage_count = sizeof PASSAGES / sizeof PASSAGES[0],
                               .slowest = 82,
                               .fastest = 108,
                               .widening = 16,
                               .boss_repair = 100,
                               .pay = 100,
                               .prize = 20000,
                               .guests = GUESTS({&CINDER, 0}),
                               .collapse = &RUBBLE_WALL,
                               .grades = {65000, 100000, 200000, 500000}};
