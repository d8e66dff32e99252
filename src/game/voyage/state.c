#include "game/voyage/state.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>

#include "game/voyage/field/ground.h"

_Static_assert((int)LONGEST_CUT < BOSS_MAX_SIDE && (int)ISLAND_SIDE < TILE_SIDE,
               "both fit any mask's room");

static voyage *allocate(const shape_set *shapes, int slots) {
    voyage *game = calloc(1, sizeof *game);
    if (!game) {
        return NULL;
    }
    game->shapes = shapes;
    body *ground = calloc((size_t)slots + 1, sizeof *ground);
    game->bodies = ground ? ground + 1 : NULL;
    game->body_slots = ground ? slots : 0;
    if (!game->bodies || !hull_reserve(&game->hull) || !hull_reserve(&game->largest)) {
        voyage_destroy(game);
        return NULL;
    }
    return game;
}

static voyage *kept_if(bool allocated, voyage *game) {
    if (!allocated) {
        voyage_destroy(game);
    }
    return allocated ? game : NULL;
}

voyage *voyage_create(const shape_set *shapes) {
    voyage *game = allocate(shapes, BODY_SLOTS);
    bool allocated = game && ground_reserve(game);
    hl_point size = {shapes->room, shapes->room};
    hl_point cells = edge_cells_for((hl_point){BOSS_MAX_SIDE, BOSS_MAX_SIDE});
    for (int i = 0; allocated && i < SCRATCH_COUNT; i++) {
        game->scratch[i] = mask_with_room(shapes->room);
        allocated = game->scratch[i] != NULL;
    }
    for (int i = 0; allocated && i < BODY_SLOTS; i++) {
        allocated = body_reserve(&game->bodies[i], size, cells);
    }
    for (int i = 0; allocated && i < 2; i++) {
        allocated = body_reserve(&game->halves[i], size, cells);
    }
    for (int i = 0; allocated && i < CHIP_SLOTS; i++) {
        allocated = body_reserve(&game->chips[i], size, cells);
    }
    return kept_if(allocated, game);
}

static int halves_of(const voyage *game) {
    return game->run.record.best_cut.area > 0 ? 2 : 0;
}

static void copy_all_but_bodies(voyage *to, const voyage *from) {
    to->run = from->run;
    to->body_count = from->body_count;
    to->has_ground = from->has_ground;
    to->chip_count = from->chip_count;
    hull_copy(&to->hull, &from->hull);
    if (voyage_is_deep(from)) {
        hull_copy(&to->largest, &from->largest);
    }
}

voyage *voyage_snapshot(const voyage *game) {
    voyage *kept = allocate(game->shapes, game->body_count);
    bool allocated = kept != NULL;
    if (allocated) {
        copy_all_but_bodies(kept, game);
        kept->terrain = hl_terrain_create(0, 0);
        allocated = hl_terrain_copy_into(kept->terrain, game->terrain);
    }
    for (int i = -game->has_ground; allocated && i < game->body_count; i++) {
        allocated = body_snapshot(&kept->bodies[i], &game->bodies[i]);
    }
    for (int i = 0; allocated && i < halves_of(game); i++) {
        allocated = body_snapshot(&kept->halves[i], &game->halves[i]);
    }
    for (int i = 0; allocated && i < game->chip_count; i++) {
        allocated = body_snapshot(&kept->chips[i], &game->chips[i]);
    }
    return kept_if(allocated, kept);
}

void voyage_destroy(voyage *game) {
    if (!game) {
        return;
    }
    for (int i = -1; game->bodies && i < game->body_slots; i++) {
        body_release(&game->bodies[i]);
    }
    for (int i = 0; i < CHIP_SLOTS; i++) {
        body_release(&game->chips[i]);
    }
    body_release(&game->halves[0]);
    body_release(&game->halves[1]);
    hl_terrain_destroy(game->terrain);
    for (int i = 0; i < SCRATCH_COUNT; i++) {
        hl_mask_destroy(game->scratch[i]);
    }
    hull_release(&game->hull);
    hull_release(&game->largest);
    free(game->bodies ? voyage_ground(game) : NULL);
    free(game);
}

void voyage_copy(voyage *to, const voyage *from) {
    assert(from->body_count <= to->body_slots);
    copy_all_but_bodies(to, from);
    hl_terrain_copy_into(to->terrain, from->terrain);
    for (int i = -from->has_ground; i < from->body_count; i++) {
        body_copy(&to->bodies[i], &from->bodies[i]);
    }
    for (int i = 0; i < halves_of(from); i++) {
        body_copy(&to->halves[i], &from->halves[i]);
    }
    for (int i = 0; i < from->chip_count; i++) {
        body_copy(&to->chips[i], &from->chips[i]);
    }
}

body *voyage_add_body(voyage *game) {
    assert(game->body_count <= game->body_slots);
    if (game->body_count == game->body_slots) {
        return NULL;
    }
    body *added = &game->bodies[game->body_count++];
    added->id = ++game->run.next_id;
    return added;
}

static int weight(const body *self) {
    return self->is_gone ? -1 : self->hold == HOLD_LOOSE ? self->mass : INT_MAX;
}

void voyage_tidy_bodies(voyage *game) {
    body *bodies = game->bodies;
    for (int i = 1; i < game->body_count; i++) {
        for (int j = i; j > 0 && weight(&bodies[j]) > weight(&bodies[j - 1]); j--) {
            body lighter = bodies[j - 1];
            bodies[j - 1] = bodies[j];
            bodies[j] = lighter;
        }
    }
    while (game->body_count > 0 && bodies[game->body_count - 1].is_gone) {
        game->body_count--;
    }
}

body *voyage_body(const voyage *game, int id) {
    EACH_SOLID(each, game) {
        if (each->id == id && !each->is_gone) {
            return each;
        }
    }
    return NULL;
}
