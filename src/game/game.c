#include "game/game.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/integer.h"

/* What is the same under all rules, and assignment copies. */
typedef struct run_course {
    game_setup setup;
    int32_t tick;
    game_end end;
    command last_command;
    bool events_are_past; /* a tick has gone by since the run ended */
} run_course;

struct game_state {
    const game_kit *kit;
    const game_rules *rules;
    void *world;
    run_course course;
    bool is_snapshot;
};

static void destroy_world(const game_rules *rules, void *world) {
    (rules->create ? rules->destroy : free)(world);
}

/* Takes over `world`, which is NULL if it could not be made. */
static game_state *game_around(const game_kit *kit, void *world) {
    game_state *game = world ? malloc(sizeof *game) : NULL;
    if (game) {
        *game = (game_state){.kit = kit, .rules = kit->rules, .world = world};
    } else if (world) {
        destroy_world(kit->rules, world);
    }
    return game;
}

game_state *game_create(const game_kit *kit) {
    const game_rules *rules = kit->rules;
    assert(rules->stage_count > 0 && (rules->create || rules->world_size > 0));
    game_state *game = game_around(kit, rules->create ? rules->create(game_kit_shapes(kit))
                                                      : calloc(1, rules->world_size));
    if (game) {
        game_start(game, (game_setup){.stage = &rules->stages[0]});
    }
    return game;
}

game_state *game_snapshot(const game_state *game) {
    const game_rules *rules = game->rules;
    void *world = rules->create ? rules->snapshot(game->world) : malloc(rules->world_size);
    if (world && !rules->create) {
        memcpy(world, game->world, rules->world_size);
    }
    game_state *kept = game_around(game->kit, world);
    if (kept) {
        kept->course = game->course;
        kept->is_snapshot = true;
    }
    return kept;
}

void game_destroy(game_state *game) {
    if (game) {
        destroy_world(game->rules, game->world);
        free(game);
    }
}

void game_start(game_state *game, game_setup setup) {
    assert(!game->is_snapshot && setup.stage && setup.stage->rules == game->rules);
    assert(stage_needs_map(setup.stage) == (setup.map != NULL));
    assert(setup.editions_back >= 0 && setup.editions_back <= game->rules->older_editions);
    setup.start = int_clamp(setup.start, 0, setup.stage->last_start);
    game->course = (run_course){.setup = setup};
    game->rules->start(game->world, game_kit_shapes(game->kit), &setup);
}

void game_tick(game_state *game, command input) {
    assert(!game->is_snapshot);
    run_course *course = &game->course;
    if (game_is_over(game)) {
        course->events_are_past = true;
        return;
    }
    course->end = game->rules->tick(game->world, input);
    course->last_command = input;
    course->tick++;
}

void game_copy(game_state *to, const game_state *from) {
    assert(!to->is_snapshot && to != from && to->kit == from->kit);
    to->course = from->course;
    if (from->rules->create) {
        from->rules->copy(to->world, from->world);
    } else {
        memcpy(to->world, from->world, from->rules->world_size);
    }
}

uint64_t game_hash(const game_state *game) {
    return game->rules->hash(game->world);
}

game_view game_view_of(const game_state *game) {
    static const event_list NO_EVENTS = {.count = 0};
    const run_course *course = &game->course;
    game_view view = {.tick = course->tick,
                      .end = course->end,
                      .last_command = course->last_command,
                      .pace = 100,
                      .closest.gap = NO_GAP,
                      .closest_shave = NO_GAP};
    game->rules->describe(game->world, &view);
    assert(view.ship.hull.kind == FIGURE_SHIP && view.score >= 0);
    view.events = view.events && !course->events_are_past ? view.events : &NO_EVENTS;
    return view;
}

cut_view game_guide(const game_state *game, command aimed) {
    return game->rules->guide ? game->rules->guide(game->world, aimed) : (cut_view){0};
}

void game_list_figures(const game_state *game, figure_list *list) {
    list->count = list->spares_lent = list->trace_count = 0;
    game->rules->list_figures(game->world, list);
    figure_list_add(list, game_view_of(game).ship.hull);
}

int32_t game_ticks(const game_state *game) {
    return game->course.tick;
}

bool game_is_over(const game_state *game) {
    return game->course.end != END_NONE || game->course.tick >= GAME_MAX_TICKS;
}

const game_kit *game_kit_of(const game_state *game) {
    return game->kit;
}

game_setup game_setup_of(const game_state *game) {
    return game->course.setup;
}

void *game_world(const game_state *game) {
    return game->world;
}
