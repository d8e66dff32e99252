/* The Reef: coral grows as it crosses the screen, so the way is widest at the right.
 *
 * Grown, staghorn is 110 wide, a fan 124, kelp 28 and a brain 96. A jelly reaches 30 from its
 * middle, and a fish 16. */
#include "game/voyage/worlds/worlds.h"

static const family STAGHORN = {SHAPE_STAGHORN_0, 3, &MATERIAL_STONE, HOLD_ROOT};
static const family FAN = {SHAPE_FAN_0, 2, &MATERIAL_STONE, HOLD_ROOT};
static const family KELP = {SHAPE_KELP_0, 2, &MATERIAL_STONE, HOLD_ROOT};
static const family BRAIN = {SHAPE_BRAIN_0, 2, &MATERIAL_STONE, HOLD_PATH};
static const family JELLY = {SHAPE_JELLY_0, 2, &MATERIAL_STONE, HOLD_PATH};
static const family FISH = {SHAPE_FISH, 1, &MATERIAL_STONE, HOLD_PATH};
static const family SHELL = {SHAPE_SHELL_0, 2, &MATERIAL_STONE, HOLD_PATH};
static const family SPORE = {SHAPE_SPORE, 1, &MATERIAL_COMET, HOLD_PATH};

/* clang-format off */
#define UP(kind, at_x, tip, speed) STANDS(kind, at_x, tip, 0, .growth = (speed), .cue = 760)
#define DOWN(kind, at_x, tip, speed) HANGS(kind, at_x, tip, 0, .growth = (speed), .cue = 760)
#define WAVES_UP(at_x, tip, ticks) \
    STANDS(KELP, at_x, tip, 0, .growth = 70, .cue = 800, .wag = 20, .period = (ticks))
#define WAVES_DOWN(at_x, tip, ticks) \
    HANGS(KELP, at_x, tip, 0, .growth = 70, .cue = 800, .wag = 20, .period = (ticks))
#define SWELLS(at_x, at_y, speed) PUT(BRAIN, at_x, at_y, .spin = 10, .growth = (speed), .cue = 700)
#define SWIMS(at_x, at_y, column) \
    PUT(FISH, at_x, at_y, .rush = 70, .bob = 22, .wag = 8, .period = 220, .cue = (column))
#define SHOAL(at_x, at_y) \
    SWIMS(at_x, at_y, 320), SWIMS((at_x) + 22, at_y, 350), SWIMS((at_x) + 44, at_y, 380)

/* Tier 0: it grows, and leaves the middle open. */
static const placement SHALLOWS[] = {
    UP(STAGHORN, 150, 30, 22), RICH(SHELL, 200, 0, 1), DOWN(FAN, 270, -34, 22),
    UP(FAN, 370, 36, 22), RICH(SHELL, 420, -10, 1),
};

/* Tier 1: each hazard by itself. */
static const placement GARDEN[] = {
    UP(STAGHORN, 50, 0, 24), DOWN(FAN, 60, -70, 24), STILL(GEM, 140, -20), RICH(SHELL, 190, 70, 1),
    DOWN(STAGHORN, 290, 0, 24), UP(FAN, 300, 76, 24),
};

static const placement MEADOW[] = {
    WAVES_UP(30, 20, 380), WAVES_UP(90, 0, 380), STILL(GEM, 110, -50), RICH(SHELL, 190, -10, 1),
    WAVES_DOWN(280, 0, 340), WAVES_DOWN(340, -20, 340),
};

static const placement BLOOM[] = {
    BOBS(JELLY, 40, 0, 80, 520), UP(FAN, 130, 60, 24), STILL(GEM, 130, -30),
    BOBS(JELLY, 220, 0, -80, 520), DOWN(STAGHORN, 310, -40, 24), RICH(SHELL, 330, 60, 1),
};

/* Tier 2: the Reef proper. */
static const placement CLOSING[] = {
    UP(STAGHORN, 60, 8, 18), DOWN(STAGHORN, 64, -8, 18), STILL(GEM, 64, 0), RICH(SHELL, 200, 60, 1),
    UP(FAN, 340, 6, 19), DOWN(FAN, 344, -6, 19), STILL(GEM, 344, 0),
};

static const placement POLYPS[] = {
    SWELLS(50, -76, 9), SWELLS(60, 76, 9), STILL(GEM, 60, 0), SWELLS(200, 0, 9),
    UP(FAN, 206, 116, 24), SWELLS(340, 76, 9), SWELLS(350, -76, 9), RICH(SHELL, 430, 0, 1),
};

static const placement SCHOOL[] = {
    UP(STAGHORN, 50, 44, 26), DOWN(FAN, 150, -50, 26), SHOAL(200, -10), RICH(SHELL, 270, 80, 1),
    DOWN(STAGHORN, 380, -44, 26), SHOAL(400, 50),
};

static const placement FOREST[] = {
    WAVES_UP(30, 0, 300), WAVES_DOWN(40, -80, 300), WAVES_DOWN(170, 0, 320), WAVES_UP(180, 84, 320),
    STILL(GEM, 180, 40), WAVES_UP(310, 0, 280), WAVES_DOWN(320, -80, 280), RICH(SHELL, 410, 30, 1),
};

static const placement GULLY[] = {
    DOWN(FAN, 120, -10, 24), STILL(GEM, 150, 70), RICH(SHELL, 250, 0, 1), UP(STAGHORN, 380, 10, 24),
    STILL(GEM, 380, -70),
};

/* Tier 3: a breath, and a repair. */
static const placement LAGOON[] = {
    WAVES_UP(40, 70, 400), STILL(REPAIR, 130, 0), WAVES_DOWN(200, -70, 400),
    RICH(SHELL, 230, 70, 1),
};

static const placement NURSERY[] = {
    SWELLS(50, -90, 6), SWELLS(60, 90, 6), STILL(REPAIR, 130, 0), STILL(GEM, 210, 0),
};

/* Tier 4: hard. */
static const placement THICKET[] = {
    UP(STAGHORN, 56, -6, 28), DOWN(FAN, 60, -74, 28), DOWN(STAGHORN, 236, 6, 28),
    UP(FAN, 240, 74, 28), STILL(GEM, 240, 40), UP(STAGHORN, 416, -6, 28), DOWN(FAN, 420, -74, 28),
    STILL(GEM, 420, -40),
};

static const placement SWARM[] = {
    BOBS(JELLY, 30, 0, 96, 400), BOBS(JELLY, 120, 0, -96, 440), STILL(GEM, 166, 0),
    BOBS(JELLY, 210, 0, 96, 360), SHOAL(260, -70), BOBS(JELLY, 330, 0, -96, 400),
    BOBS(JELLY, 420, 0, 96, 440),
};

static const placement ATOLL[] = {
    STILL(GEM, 190, -86), SWELLS(230, 112, 6), DOWN(STAGHORN, 260, -96, 22), STILL(GEM, 290, 66),
    SHOAL(330, 80), RICH(SHELL, 480, 0, 1),
};

static const placement VICE[] = {
    UP(FAN, 60, 0, 21), DOWN(FAN, 62, 0, 21), SWELLS(220, 0, 8), STILL(GEM, 220, 86),
    UP(STAGHORN, 380, 0, 21), DOWN(STAGHORN, 382, 0, 21), STILL(GEM, 382, 0),
};

static const placement UNDERTOW[] = {
    WAVES_UP(30, 20, 260), WAVES_DOWN(36, -50, 260), SHOAL(90, 0), SWELLS(190, -60, 9),
    UP(FAN, 200, 70, 28), BOBS(JELLY, 310, 0, 90, 380), SHOAL(350, -30), WAVES_DOWN(420, -20, 260),
    WAVES_UP(426, 50, 260),
};

static const placement CHANNEL[] = {
    WAVES_UP(150, 56, 300), STILL(GEM, 150, 20), WAVES_DOWN(330, -56, 300), SHOAL(400, 0),
    STILL(GEM, 500, 50), BOBS(JELLY, 620, 0, 60, 360),
};

static const placement TRENCH[] = {
    STILL(GEM, 150, 70), SWELLS(300, 50, 7), STILL(GEM, 300, -40), STILL(GEM, 460, -70),
};

/* Revision 2 adds these, so that two seeds differ more. */
static const placement SANDBAR[] = {
    UP(FAN, 60, 50, 22), RICH(SHELL, 130, -50, 1), SWELLS(230, 60, 7), STILL(GEM, 230, -30),
    DOWN(STAGHORN, 340, -30, 22),
};
static const placement DARTERS[] = {
    DOWN(FAN, 60, -56, 22), SHOAL(120, 30), RICH(SHELL, 230, -40, 1), WAVES_UP(320, 40, 380),
    STILL(GEM, 330, -20),
};
static const placement HEDGES[] = {
    UP(FAN, 64, 20, 24), STILL(GEM, 64, -40), DOWN(FAN, 240, -20, 24), RICH(SHELL, 250, 70, 1),
    UP(STAGHORN, 420, 16, 24), STILL(GEM, 420, -44),
};
static const placement DRIFTERS[] = {
    BOBS(JELLY, 40, -30, 60, 480), WAVES_UP(130, 50, 340), BOBS(JELLY, 220, 30, -60, 440),
    STILL(GEM, 290, 0), WAVES_DOWN(340, -40, 320), RICH(SHELL, 420, 50, 1),
};
static const placement BOULDERS[] = {
    SWELLS(56, -40, 9), WAVES_UP(150, 50, 320), STILL(GEM, 150, -10), SWELLS(260, 44, 9),
    SHOAL(300, -60), DOWN(FAN, 410, -40, 24), RICH(SHELL, 420, 60, 1),
};
static const placement INLET[] = {
    UP(STAGHORN, 130, 10, 22), STILL(GEM, 140, -70), SHOAL(270, 0), DOWN(FAN, 390, -6, 22),
    RICH(SHELL, 490, 30, 1),
};
static const placement POOL[] = {
    UP(FAN, 64, 76, 18), STILL(REPAIR, 130, -20), BOBS(JELLY, 230, -40, 30, 520),
    STILL(GEM, 230, 60),
};
static const placement MAZE[] = {
    DOWN(STAGHORN, 56, 10, 28), UP(FAN, 62, 80, 28), STILL(GEM, 62, 46), SWELLS(220, -10, 9),
    SHOAL(260, 70), UP(STAGHORN, 400, -10, 28), DOWN(FAN, 406, -80, 28), STILL(GEM, 406, -46),
    RICH(SHELL, 530, 20, 1),
};
static const placement STINGERS[] = {
    BOBS(JELLY, 34, 0, 90, 340), UP(FAN, 140, 40, 26), BOBS(JELLY, 250, 0, -90, 360),
    STILL(GEM, 300, 0), DOWN(FAN, 360, -40, 26), SHOAL(400, 40), BOBS(JELLY, 470, 0, 90, 320),
};
static const placement SURGE[] = {
    WAVES_DOWN(30, -10, 240), WAVES_UP(100, 60, 240), SHOAL(140, 20), WAVES_UP(230, 10, 260),
    WAVES_DOWN(300, -60, 260), STILL(GEM, 300, -20), SHOAL(340, -20), WAVES_DOWN(430, -6, 240),
    RICH(SHELL, 480, 70, 1),
};
static const placement SLUICE[] = {
    STILL(GEM, 150, -54), BOBS(JELLY, 320, 0, 40, 360), SHOAL(400, 30), STILL(GEM, 500, 56),
    UP(FAN, 620, 50, 24),
};
static const placement CLAMS[] = {
    SWELLS(56, -66, 10), SWELLS(60, 66, 10), STILL(GEM, 60, 0), UP(STAGHORN, 220, 4, 20),
    DOWN(FAN, 222, -6, 20), RICH(SHELL, 340, -50, 1), SWELLS(450, 10, 10), DOWN(FAN, 456, -104, 24),
};
static const placement FORKS[] = {
    STILL(GEM, 200, 76), WAVES_UP(250, 100, 280), SHOAL(290, -80), STILL(GEM, 340, -80),
    UP(STAGHORN, 520, 30, 26),
};

enum { IN_FIRST_REVISION = 18 };

static const passage PASSAGES[] = {
    PASSAGE("shallows", SHALLOWS, 0, 490, .tunnel = WAY({110, 0, 136})),
    PASSAGE("garden",   GARDEN,   1, 420),
    PASSAGE("meadow",   MEADOW,   1, 440),
    PASSAGE("bloom",    BLOOM,    1, 420),
    PASSAGE("closing",  CLOSING,  2, 480),
    PASSAGE("polyps",   POLYPS,   2, 510),
    PASSAGE("school",   SCHOOL,   2, 500),
    PASSAGE("forest",   FOREST,   2, 490),
    PASSAGE("gully",    GULLY,    2, 520, .tunnel = WAY({140, 36, 92}, {380, -36, 92})),
    PASSAGE("lagoon",   LAGOON,   3, 300),
    PASSAGE("nursery",  NURSERY,  3, 280),
    PASSAGE("thicket",  THICKET,  4, 560),
    PASSAGE("swarm",    SWARM,    4, 510),
    PASSAGE("atoll",    ATOLL,    4, 570,
            .tunnel = WAY({60, 0, 134}, {170, -84, 52}, {330, -84, 52}, {440, 0, 134}),
            .fork = WAY({60, 76, 58}, {170, 82, 54}, {330, 82, 54}, {440, 76, 58})),
    PASSAGE("channel",  CHANNEL,  4, 700,
            .tunnel = WAY({150, 44, 52}, {330, -44, 52}, {500, 50, 44})),
    PASSAGE("trench",   TRENCH,   4, 620,
            .tunnel = WAY({150, 66, 42}, {300, 0, 84}, {460, -70, 38})),
    PASSAGE("vice",     VICE,     4, 520),
    PASSAGE("undertow", UNDERTOW, 4, 530),
    PASSAGE("sandbar", SANDBAR, 1, 420),
    PASSAGE("darters", DARTERS, 1, 430),
    PASSAGE("hedges", HEDGES, 2, 520),
    PASSAGE("drifters", DRIFTERS, 2, 500),
    PASSAGE("boulders", BOULDERS, 2, 500),
    PASSAGE("inlet", INLET, 2, 540, .tunnel = WAY({150, -34, 88}, {390, 34, 88})),
    PASSAGE("pool", POOL, 3, 290),
    PASSAGE("maze", MAZE, 4, 600),
    PASSAGE("stingers", STINGERS, 4, 540),
    PASSAGE("surge", SURGE, 4, 540),
    PASSAGE("sluice", SLUICE, 4, 680, .tunnel = WAY({150, -54, 48}, {320, 0, 80}, {500, 56, 46})),
    PASSAGE("clams", CLAMS, 4, 560),
    PASSAGE("forks", FORKS, 4, 600,
            .tunnel = WAY({70, 0, 132}, {180, -80, 52}, {340, -84, 52}, {450, 0, 132}),
            .fork = WAY({70, 74, 58}, {180, 84, 52}, {340, 80, 52}, {450, 74, 58})),
};

/* The Worm's feeding ground. */
static const placement BANKS[] = {UP(FAN, 60, 56, 10), DOWN(STAGHORN, 170, -56, 10)};
static const passage WARREN = PASSAGE("warren", BANKS, 0, 600,
    .tunnel = WAY({120, 0, 104}, {240, 0, 118}, {330, -84, 44}, {420, -84, 44},
                  {510, 0, 118}, {600, 0, 104}),
    .fork = WAY({240, 70, 54}, {330, 84, 44}, {420, 84, 44}, {510, 70, 54}));

#define IN_EVERY_REVISION \
    .theme = {.name = "reef", \
              .title = "The Reef", \
              .rule = "Coral grows, and cuts heal. The way is widest ahead.", \
              .emblem = "#..#..# #.##.## ##.#.#. .#.###. .###... ...#... ..###.. ", \
              .music = MUSIC_REEF, \
              .motes = 0x2C6478, \
              .mote_fall = -22, \
              .dust = 0xE8B0C8, \
              .sky = 0x06202A, \
              .ground = 0x4C5088}, \
    .code = 3, \
    .ground = {&MATERIAL_STONE, SHAPE_REEF_GROUND, 122, 14, 52, GRAIN_ROUNDED}, \
    .gravity = -30, \
    .meteors = &SPORE, \
    .passages = PASSAGES, \
    .route = "011122232234444444", \
    .slow_seconds = 10, \
    .rising_seconds = 50, \
    .boss = &BOSS_WORM, \
    .arena = &WARREN, \
    .run_out = 560, \
    .boss_speed = 30
/* clang-format on */

const world_plan WORLD_REEF_1 = {IN_EVERY_REVISION, .passage_count = IN_FIRST_REVISION,
                                 .slowest = 100,    .fastest = 150,
                                 .pay = 100,        .grades = {110000, 230000, 600000, 1700000}};

const world_plan WORLD_REEF = {IN_EVERY_REVISION,
                               .passage_count = sizeof PASSAGES / sizeof PASSAGES[0],
                               .slowest = 100,
                               .fastest = 138,
                               .widening = 6,
                               .boss_repair = 50,
                               .pay = 113,
                               .prize = 20000,
                               .guests = GUESTS({&SHELL, 0}, {&JELLY, 0}, {&BRAIN, 30}),
                               .grades = {65000, 100000, 200000, 500000}};
