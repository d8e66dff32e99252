#include "game/toy.h"

typedef struct toy {
    const picture *pictures;
    hl_point ship, stone;
    int pace;
} toy;

static void start(void *world, const void *pictures, const game_setup *setup) {
    *(toy *)world =
        (toy){pictures, {100, 180}, {200, 160 + (int)(setup->seed % 8)}, setup->level + 1};
}

static bool touches(const toy *self, hl_point *pixel) {
    return hl_overlap_first(self->pictures[0].frames[0], self->ship, self->pictures[1].frames[0],
                            self->stone, pixel);
}

static game_end tick(void *world, command input) {
    toy *self = world;
    self->ship.x += input.x > 0 ? self->pace : 0;
    self->ship.y += input.y / COMMAND_FULL_TILT;
    return touches(self, NULL) ? END_CRASHED : self->ship.x >= TOY_FINISH ? END_WON : END_NONE;
}

static uint64_t hash(const void *world) {
    const toy *self = world;
    return (uint64_t)self->ship.x << 40 ^ (uint64_t)self->ship.y << 16 ^ (uint64_t)self->stone.y;
}

static void describe(const void *world, game_view *view) {
    const toy *self = world;
    view->score = self->ship.x;
    view->ship.hull = figure_of(FIGURE_SHIP, &self->pictures[0], self->ship);
    touches(self, &view->crash_pixel);
}

static void list_figures(const void *world, figure_list *list) {
    const toy *self = world;
    figure_list_add(list, figure_of(FIGURE_ROCK, &self->pictures[1], self->stone));
}

const game_rules TOY_RULES = {
    .number = 900,
    .pictures = (const picture_spec[]){{"ship", 1, 64, 127, false}, {"giant_0", 1, 128, 127, true}},
    .picture_count = 2,
    .stages = (const stage[]){{&TOY_RULES, "toy", 1, STAGE_MODE, "Old toy", 0, NULL},
                              {&TOY_RULES, "toy", 2, STAGE_MODE, "Toy", 0, NULL}},
    .stage_count = 2,
    .ships = (const rules_choice[]){{.name = "cart"}, {.name = "sled"}, {0}},
    .levels = (const rules_choice[]){{.name = "walk"}, {.name = "run"}, {0}},
    .start = start,
    .tick = tick,
    .hash = hash,
    .describe = describe,
    .list_figures = list_figures,
    .world_size = sizeof(toy),
};
