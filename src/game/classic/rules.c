/* Fits Classic to the interface. */
#include "game/classic/classic.h"
#include "game/classic/pilot.h"
#include "game/classic/view.h"

#define PICTURE_SPEC(name, family, frames, ticks)                                               \
    {name, frames, (family) >= FAMILY_PEBBLE ? SHAPE_MAX_SIDE : SHIP_MAX_SIDE, ALPHA_THRESHOLD, \
     (family) >= FAMILY_PEBBLE},
static const picture_spec PICTURES[SHAPE_COUNT] = {EACH_SHAPE(PICTURE_SPEC)};

static const stage STAGE = {.rules = &CLASSIC_RULES,
                            .name = "classic",
                            .revision = 1,
                            .kind = STAGE_MODE,
                            .title = "Classic",
                            .last_start = LAST_START};

static void classic_start(void *game, const void *shapes, const game_setup *setup) {
    (void)shapes;
    world_start(game, *setup);
}

static game_end classic_tick(void *state, command input) {
    world *game = state;
    world_tick(game, input);
    return game->run.crashed ? END_CRASHED : END_NONE;
}

static uint64_t classic_hash(const void *game) {
    return world_hash(game);
}

static void classic_describe(const void *game, game_view *view) {
    world_describe(game, view);
}

static void classic_list_figures(const void *game, figure_list *list) {
    world_list_figures(game, list);
}

static void *classic_create(const void *shapes) {
    return world_create(shapes);
}

static void *classic_snapshot(const void *game) {
    return world_snapshot(game);
}

static void classic_destroy(void *game) {
    world_destroy(game);
}

static void classic_copy(void *to, const void *from) {
    world_copy(to, from);
}

static void *classic_prepare(const picture *pictures) {
    return shape_table_create(pictures);
}

static void classic_release(void *shapes) {
    shape_table_destroy(shapes);
}

static uint64_t classic_fingerprint(const void *shapes, const stage *flown) {
    (void)flown;
    return ((const shape_table *)shapes)->fingerprint;
}

static void *classic_pilot_create(const void *shapes, pilot_style style) {
    return autopilot_create(shapes, style);
}

static void classic_pilot_destroy(void *pilot) {
    autopilot_destroy(pilot);
}

static command classic_pilot_command(void *pilot, const void *game) {
    return autopilot_command(pilot, game);
}

const game_rules CLASSIC_RULES = {
    .number = CLASSIC_NUMBER,
    .pictures = PICTURES,
    .picture_count = SHAPE_COUNT,
    .stages = &STAGE,
    .stage_count = 1,
    .start = classic_start,
    .tick = classic_tick,
    .hash = classic_hash,
    .describe = classic_describe,
    .list_figures = classic_list_figures,
    .create = classic_create,
    .snapshot = classic_snapshot,
    .destroy = classic_destroy,
    .copy = classic_copy,
    .prepare = classic_prepare,
    .release = classic_release,
    .fingerprint = classic_fingerprint,
    .pilot_create = classic_pilot_create,
    .pilot_destroy = classic_pilot_destroy,
    .pilot_command = classic_pilot_command,
};
