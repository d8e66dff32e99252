#include "game/voyage/state.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>

/* The longest Cut fits, whatever the pictures. */
enum { LEAST_SCRATCH = 256 };

static voyage *allocate(const shape_set *shapes, int slots) {
    voyage *game = calloc(1, sizeof *game);
    if (!game) {
        return NULL;
    }
    game->shapes = shapes;
    game->bodies = calloc((size_t)slots + 1, sizeof *game->bodies);
    game->body_slots = game->bodies ? slots : 0;
    if (!game->bodies || !hull_reserve(&game->hull)) {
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
    bool allocated = game != NULL;
    int side = int_max(shapes->room, LEAST_SCRATCH);
    for (int i = 0; allocated && i < SCRATCH_COUNT; i++) {
        game->scratch[i] = hl_mask_create(0, 0);
        allocated = hl_mask_reserve(game->scratch[i], side, side);
    }
    for (int i = 0; allocated && i < BODY_SLOTS; i++) {
        allocated = body_reserve(&game->bodies[i], shapes);
    }
    return kept_if(allocated, game);
}

static void copy_all_but_bodies(voyage *to, const voyage *from) {
    to->run = from->run;
    to->body_count = from->body_count;
    hull_copy(&to->hull, &from->hull);
}

voyage *voyage_snapshot(const voyage *game) {
    voyage *kept = allocate(game->shapes, game->body_count);
    bool allocated = kept != NULL;
    if (allocated) {
        copy_all_but_bodies(kept, game);
    }
    for (int i = 0; allocated && i < game->body_count; i++) {
        allocated = body_snapshot(&kept->bodies[i], &game->bodies[i]);
    }
    return kept_if(allocated, kept);
}

void voyage_destroy(voyage *game) {
    if (!game) {
        return;
    }
    for (int i = 0; i < game->body_slots; i++) {
        body_release(&game->bodies[i]);
    }
    for (int i = 0; i < SCRATCH_COUNT; i++) {
        hl_mask_destroy(game->scratch[i]);
    }
    hull_release(&game->hull);
    free(game->bodies);
    free(game);
}

void voyage_copy(voyage *to, const voyage *from) {
    assert(from->body_count <= to->body_slots);
    copy_all_but_bodies(to, from);
    for (int i = 0; i < from->body_count; i++) {
        body_copy(&to->bodies[i], &from->bodies[i]);
    }
}

body *voyage_add_body(voyage *game) {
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
    EACH_BODY(each, game) {
        if (each->id == id && !each->is_gone) {
            return each;
        }
    }
    return NULL;
}
