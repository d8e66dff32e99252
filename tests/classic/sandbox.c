#include "classic/sandbox.h"

#include <stdlib.h>

#include "game/classic/random.h"

world *game;
static picture pictures[SHAPE_COUNT];
static shape_table *table;

static hl_point size_of(shape_family family) {
    static const hl_point SIZES[] = {[FAMILY_SHIP] = {HULL_W, HULL_H},
                                     [FAMILY_GEM] = {11, 11},
                                     [FAMILY_CELL] = {11, 11},
                                     [FAMILY_SHIELD] = {11, 11},
                                     [FAMILY_PEBBLE] = {21, 17},
                                     [FAMILY_STONE] = {40, 33},
                                     [FAMILY_BOULDER] = {65, 52},
                                     [FAMILY_GIANT] = {96, 80},
                                     [FAMILY_GEODE] = {200, 120},
                                     [FAMILY_BAR] = {BAR_W, BAR_H},
                                     [FAMILY_CLAW] = {100, 30},
                                     [FAMILY_COMET] = {1, 15},
                                     [FAMILY_JAW] = {100, 120},
                                     [FAMILY_VENT] = {70, 60},
                                     [FAMILY_MONOLITH_TOP] = {220, 120},
                                     [FAMILY_MONOLITH_MIDDLE] = {220, 100},
                                     [FAMILY_MONOLITH_BOTTOM] = {220, 120}};
    return SIZES[family];
}

static bool is_solid(shape_family family, int frame, hl_point size, int x, int y) {
    int64_t across = (int64_t)(2 * x + 1 - size.x) * size.y;
    int64_t down = (int64_t)(2 * y + 1 - size.y) * size.x;
    int64_t whole = (int64_t)size.x * size.y;
    switch (family) {
    case FAMILY_SHIP:
    case FAMILY_BAR:
    case FAMILY_COMET:
        return true;
    case FAMILY_GEODE:
        return abs(2 * y + 1 - size.y) > 90;
    case FAMILY_JAW:
        return abs(2 * y + 1 - size.y) > 4 * frame;
    default:
        return across * across + down * down <= whole * whole;
    }
}

static hl_mask *make_mask(shape_family family, int frame) {
    static uint8_t alpha[SHAPE_MAX_SIDE * SHAPE_MAX_SIDE];
    hl_point size = size_of(family);
    for (int i = 0; i < size.x * size.y; i++) {
        alpha[i] = is_solid(family, frame, size, i % size.x, i / size.x);
    }
    return hl_mask_from_bytes(alpha, size.x, size.y, size.x, 0);
}

#define ROW(name, family, frames, ticks) {name, family, frames, ticks},
static const shape_rule ROWS[SHAPE_COUNT] = {EACH_SHAPE(ROW)};

int sandbox_open(void **state) {
    (void)state;
    for (int i = 0; i < SHAPE_COUNT; i++) {
        for (int frame = 0; frame < ROWS[i].frames; frame++) {
            pictures[i].frames[frame] = make_mask(ROWS[i].family, frame);
        }
    }
    table = shape_table_create(pictures);
    game = table ? world_create(table) : NULL;
    return game ? 0 : -1;
}

int sandbox_close(void **state) {
    (void)state;
    for (int i = 0; i < SHAPE_COUNT * PICTURE_MAX_FRAMES; i++) {
        hl_mask_destroy((hl_mask *)pictures[i / PICTURE_MAX_FRAMES].frames[i % PICTURE_MAX_FRAMES]);
    }
    world_destroy(game);
    shape_table_destroy(table);
    return 0;
}

void sandbox_clear(void) {
    world_start(game, (game_setup){0});
    game->run.spawner = (spawner){.next_pattern_tick = INT32_MAX};
    for (int i = 0; i < HAZARD_SLOTS; i++) {
        game->hazards[i].state.shape = NULL;
    }
    for (int i = 0; i < PICKUP_SLOTS; i++) {
        game->run.pickups[i].shape = NULL;
    }
}

hazard *sandbox_put(shape_family family, hl_point at) {
    hazard *slot = game->hazards;
    while (slot->state.shape) {
        slot++;
    }
    const shape *of = shape_table_pick(table, family, 0);
    hazard_begin(slot,
                 &(hazard_state){.shape = of,
                                 .position = vector_from_pixel(at),
                                 .pivot = {of->size.x * SUBPIXELS / 2, of->size.y * SUBPIXELS / 2},
                                 .radius = of->radius,
                                 .ticks_left = INT32_MAX});
    return slot;
}

void sandbox_put_pickup(shape_family family, hl_point at) {
    pickup *slot = game->run.pickups;
    while (slot->shape) {
        slot++;
    }
    *slot =
        (pickup){.shape = shape_table_pick(table, family, 0), .position = vector_from_pixel(at)};
}

hazard *sandbox_put_bar_below(int gap) {
    hl_box hull = world_ship_bounds(game);
    return sandbox_put(FAMILY_BAR,
                       (hl_point){box_center(hull).x - BAR_W / 2, hull.y + hull.h + gap});
}

void sandbox_run(int ticks, command input) {
    for (int i = 0; i < ticks; i++) {
        world_tick(game, input);
    }
}

const game_event *sandbox_event(event_kind kind) {
    for (int i = 0; i < game->run.events.count; i++) {
        if (game->run.events.items[i].kind == kind) {
            return &game->run.events.items[i];
        }
    }
    return NULL;
}

command sandbox_fidget(uint64_t *stream, command last) {
    if (random_between(stream, 0, 24) == 0) {
        last.x = (int8_t)random_between(stream, -COMMAND_FULL_TILT, COMMAND_FULL_TILT);
        last.y = (int8_t)random_between(stream, -COMMAND_FULL_TILT, COMMAND_FULL_TILT);
        last.focus = random_between(stream, 0, 3) == 0;
        last.fire = random_between(stream, 0, 1) == 0;
    }
    return last;
}
