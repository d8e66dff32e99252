/* Fits the Voyage to the interface. */
#include "game/voyage/field/journey.h"
#include "game/voyage/hash.h"
#include "game/voyage/pilots/pilot.h"
#include "game/voyage/tick.h"
#include "game/voyage/view/view.h"
#include "game/voyage/voyage.h"
#include "game/voyage/worlds/worlds.h"

enum { FIRST_EDITIONS_NUMBER = 2 };

/* Of the Voyage, the Deep and the Daily, whose replays it pins. A later world is only a row of
 * STAGES. */
static const world_plan *const WORLDS[] = {&WORLD_BELT, &WORLD_GLACIER, &WORLD_WRECK, &WORLD_REEF,
                                           &WORLD_CORE};

static const world_plan *const WORLDS_1[] = {&WORLD_BELT_1, &WORLD_GLACIER_1, &WORLD_WRECK_1,
                                             &WORLD_REEF_1, &WORLD_CORE_1};

enum { WORLD_COUNT = sizeof WORLDS / sizeof WORLDS[0] };

_Static_assert((int)WORLD_COUNT <= MOST_WORLDS, "the tally has a row for each");

#define ALONE(plan, revision)                                                                     \
    {                                                                                             \
        &VOYAGE_RULES, (plan).theme.name, revision, STAGE_WORLD, (plan).theme.title, SECTOR_BOSS, \
            &(const itinerary) {                                                                  \
            (const world_plan *const[]){&(plan)}, 1, false, false                                 \
        }                                                                                         \
    }

/* Its picture and its text are in the folder `trials`; stage_load_trial() says by which names. */
#define TRIAL(name, revision, title) \
    { &VOYAGE_RULES, name, revision, STAGE_TRIAL, title, 0, NULL }

#define VOYAGE(worlds, revision)                                     \
    {                                                                \
        &VOYAGE_RULES, "voyage", revision, STAGE_MODE, "The Voyage", \
            WORLD_COUNT *SECTORS_PER_WORLD - 1, &(const itinerary) { \
            worlds, WORLD_COUNT, false, false                        \
        }                                                            \
    }

#define DAILY(worlds, revision, has_deep)                                                         \
    {                                                                                             \
        &VOYAGE_RULES, "daily", revision, STAGE_MODE, "Daily", SECTOR_FIELD, &(const itinerary) { \
            worlds, WORLD_COUNT, true, has_deep                                                   \
        }                                                                                         \
    }

static const stage STAGES[] = {
    VOYAGE(WORLDS_1, 1),
    VOYAGE(WORLDS, 2),
    DAILY(WORLDS_1, 1, false),
    DAILY(WORLDS, 2, true),
    {&VOYAGE_RULES, "deep", 1, STAGE_MODE, "The Deep", SECTOR_FIELD,
     &(const itinerary){WORLDS, WORLD_COUNT, .has_deep = true}},
    ALONE(WORLD_BELT_1, 1),
    ALONE(WORLD_BELT, 2),
    ALONE(WORLD_GLACIER_1, 1),
    ALONE(WORLD_GLACIER, 2),
    ALONE(WORLD_WRECK_1, 1),
    ALONE(WORLD_WRECK, 2),
    ALONE(WORLD_REEF_1, 1),
    ALONE(WORLD_REEF, 2),
    ALONE(WORLD_CORE_1, 1),
    ALONE(WORLD_CORE, 2),
    TRIAL("steer", 1, "Steer"),
    TRIAL("skim", 1, "Skim"),
    TRIAL("cut", 1, "The Cut"),
    TRIAL("cut", 2, "The Cut"),
    TRIAL("hull", 1, "The Hull"),
    TRIAL("hull", 2, "The Hull"),
    TRIAL("focus", 1, "Focus"),
    TRIAL("thread", 1, "Thread"),
    TRIAL("halves", 1, "Halves"),
    TRIAL("halves", 2, "Halves"),
    TRIAL("fossil", 1, "Fossil"),
    TRIAL("fossil", 2, "Fossil"),
    TRIAL("geodes", 1, "Geodes"),
    TRIAL("geodes", 2, "Geodes"),
    TRIAL("comets", 1, "Comet Alley"),
    TRIAL("shatter", 1, "Shatter"),
    TRIAL("shatter", 2, "Shatter"),
    TRIAL("cave-in", 1, "Cave-In"),
    TRIAL("shadow", 1, "Shadow"),
    TRIAL("gears", 1, "Gears"),
    TRIAL("gears", 2, "Gears"),
    TRIAL("drawbridge", 1, "Drawbridge"),
    TRIAL("drawbridge", 2, "Drawbridge"),
    TRIAL("overgrown", 1, "Overgrown"),
    TRIAL("overgrown", 2, "Overgrown"),
    TRIAL("mend", 1, "Mend"),
    TRIAL("keyhole", 1, "Keyhole"),
    TRIAL("keyhole", 2, "Keyhole"),
    TRIAL("skewer", 1, "Skewer"),
    TRIAL("whittle", 1, "Whittle"),
    TRIAL("whittle", 2, "Whittle"),
    {&VOYAGE_RULES, OWN_PREFIX, 1, STAGE_OWN, "Your picture", MAP_MAX_WIDTH / MAP_SECTOR_WIDTH,
     NULL},
};

static void start(void *game, const void *shapes, const game_setup *setup) {
    (void)shapes;
    voyage_start(game, setup);
}

static game_end tick(void *game, command input) {
    return voyage_tick(game, input);
}

static uint64_t hash(const void *game) {
    return voyage_hash(game);
}

static void describe(const void *game, game_view *view) {
    voyage_describe(game, view);
}

static cut_view guide(const void *game, command aimed) {
    return voyage_guide(game, aimed);
}

static void list_figures(const void *game, figure_list *list) {
    voyage_list_figures(game, list);
}

static void *create(const void *shapes) {
    return voyage_create(shapes);
}

static void *snapshot(const void *game) {
    return voyage_snapshot(game);
}

static void destroy(void *game) {
    voyage_destroy(game);
}

static void copy(void *to, const void *from) {
    voyage_copy(to, from);
}

static void *prepare(const picture *pictures) {
    return shape_set_create(pictures);
}

static void release(void *shapes) {
    shape_set_destroy(shapes);
}

static uint64_t fingerprint(const void *shapes, const stage *flown) {
    return voyage_fingerprint(shapes, flown->plan);
}

static void *create_pilot(const void *shapes, pilot_style style) {
    return voyage_pilot_create(shapes, style);
}

static void destroy_pilot(void *pilot) {
    voyage_pilot_destroy(pilot);
}

static command ask_pilot(void *pilot, const void *game) {
    return voyage_pilot_command(pilot, game);
}

const game_rules VOYAGE_RULES = {
    .number = FIRST_EDITIONS_NUMBER + EDITION_COUNT - 1,
    .older_editions = EDITION_COUNT - 1,
    .pictures = VOYAGE_PICTURES,
    .picture_count = SHAPE_COUNT,
    .stages = STAGES,
    .stage_count = sizeof STAGES / sizeof STAGES[0],
    .ships = VOYAGE_SHIPS,
    .levels = VOYAGE_LEVELS,
    .start = start,
    .tick = tick,
    .hash = hash,
    .describe = describe,
    .list_figures = list_figures,
    .create = create,
    .snapshot = snapshot,
    .destroy = destroy,
    .copy = copy,
    .prepare = prepare,
    .release = release,
    .fingerprint = fingerprint,
    .introduce = voyage_introduce,
    .guide = guide,
    .pilot_create = create_pilot,
    .pilot_destroy = destroy_pilot,
    .pilot_command = ask_pilot,
};
