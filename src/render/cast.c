#include "render/cast.h"

bool cast_reserve(cast *self, const shape_table *shapes) {
    bool allocated = (self->scratch = hazard_create_mask(shapes)) != NULL;
    for (int i = 0; allocated && i < HAZARD_SLOTS; i++) {
        allocated = (self->spares[i] = hazard_create_mask(shapes)) != NULL;
    }
    return allocated;
}

void cast_release(cast *self) {
    hl_mask_destroy(self->scratch);
    for (int i = 0; i < HAZARD_SLOTS; i++) {
        hl_mask_destroy(self->spares[i]);
    }
}

static void cast_add(cast *self, figure added) {
    added.bounds = hl_box_moved(hl_mask_bounds(added.mask), added.at);
    if (hl_boxes_overlap(added.bounds, field_box())) {
        self->figures[self->count++] = added;
    }
}

static void cast_add_hazards(cast *self, const game_state *game, bool comets) {
    for (int i = 0; i < HAZARD_SLOTS; i++) {
        const hazard *rock = &game->hazards[i];
        if (hazard_is_solid(rock) && hazard_is_comet(rock) == comets &&
            hl_boxes_overlap(hazard_reach(rock), field_box())) {
            cast_add(self, (figure){.shape = rock->is.shape,
                                    .rock = rock,
                                    .mask = hazard_peek(rock, game->rules, self->spares[i],
                                                        self->scratch),
                                    .at = hazard_at(rock)});
        }
    }
}

void cast_gather(cast *self, const game_state *game) {
    self->count = 0;
    for (const pickup *item = game->run.pickups; item < game->run.pickups + PICKUP_SLOTS; item++) {
        if (item->shape && !item->taken) {
            cast_add(self, (figure){.shape = item->shape,
                                    .mask = item->shape->frames[0],
                                    .at = vector_pixel(item->position)});
        }
    }
    cast_add_hazards(self, game, false);
    cast_add_hazards(self, game, true);
    cast_add(self, (figure){.shape = game->shapes->ship,
                            .mask = game_ship_mask(game),
                            .at = ship_at(&game->run.ship)});
}
