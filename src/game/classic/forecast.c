#include "game/classic/forecast.h"

static bool is_seen_or_announced(const hazard *rock) {
    return hazard_is_solid(rock) && (hazard_reach(rock).x < FIELD_WIDTH || hazard_is_comet(rock));
}

void forecast_start(forecast *self, const world *game) {
    world_copy(self->game, game);
    self->ticks_ahead = 0;
    self->known_count = 0;
    for (int i = 0; i < HAZARD_SLOTS; i++) {
        if (is_seen_or_announced(&self->game->hazards[i])) {
            self->known[self->known_count++] = &self->game->hazards[i];
        }
    }
}

void forecast_tick(forecast *self) {
    self->ticks_ahead++;
    for (int i = 0; i < self->known_count; i++) {
        if (hazard_is_solid(self->known[i])) {
            hazard_move(self->known[i]);
        }
    }
}

int forecast_obstacles(forecast *self, hl_box area, obstacle *found) {
    int count = 0;
    for (int i = 0; i < self->known_count; i++) {
        hazard *rock = self->known[i];
        if (hazard_is_solid(rock) && hl_boxes_overlap(hazard_reach(rock), area)) {
            const hl_mask *mask = hazard_turn(rock, self->game->scratch[0]);
            hl_point at = hazard_at(rock);
            found[count++] = (obstacle){rock, mask, at, hl_box_moved(hl_mask_bounds(mask), at)};
        }
    }
    return count;
}

hl_box forecast_pickup(const forecast *self, int slot) {
    const pickup *item = &self->game->run.pickups[slot];
    if (!item->shape || item->taken || item->position.x > FIELD_WIDTH * SUBPIXELS) {
        return (hl_box){0};
    }
    vector moved = {item->velocity.x * self->ticks_ahead, item->velocity.y * self->ticks_ahead};
    return hl_box_moved(hl_mask_bounds(item->shape->frames[0]),
                        vector_pixel(vector_add(item->position, moved)));
}
