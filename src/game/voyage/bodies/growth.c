#include "game/voyage/bodies/growth.h"

#include <string.h>

enum { BUD_RADIUS = 12, HEALING = 2, SHIP_ROOM = 6 };

int growth_reach(const body *self, int ticks_ahead) {
    int clock = int_min(self->clock + ticks_ahead, 60 * SECOND);
    bool is_unborn = clock < 0 && self->layer != NULL;
    int grown = BUD_RADIUS + int_max(clock, 0) * self->growth / SECOND;
    return is_unborn ? 0 : int_min(grown, self->full_radius);
}

hl_circle growth_keep_out(const voyage *game) {
    return (hl_circle){voyage_core(game), game->hull.radius + SHIP_ROOM};
}

static const hl_mask *disc(hl_mask *out, hl_point center, int radius) {
    hl_mask_from_line_into(out, center, center, 2 * radius + 1);
    return out;
}

/* A boss's part appears on screen, so until its clock reaches 0 it has not even a bud. */
void growth_begin(body *self, int speed) {
    assert(speed > 0 && speed <= SECOND);
    self->growth = speed;
    const hl_mask *bud = disc(self->turned, self->pivot, growth_reach(self, 0));
    hl_mask_intersect(self->mask, ORIGIN, bud, ORIGIN);
    if (growth_reach(self, 0) == 0) {
        hl_mask_fill(self->mask, hl_mask_bounds(self->mask), false);
    }
    body_refresh(self);
}

/* A boss's parts all reach alike, and their disc is large: it is made once for them all. */
static const hl_mask *reach_of(voyage *game, const body *self, hl_circle *made) {
    hl_circle reach = {self->pivot, growth_reach(self, 0)};
    if (memcmp(&reach, made, sizeof reach) != 0) {
        disc(game->scratch[2], reach.center, reach.radius);
        *made = reach;
    }
    return game->scratch[2];
}

static void grow(voyage *game, body *self, hl_circle *reach_made) {
    hl_mask *added = game->scratch[0];
    hl_mask *tool = game->scratch[1];
    hl_circle kept_out = growth_keep_out(game);
    hl_mask_copy_into(added, self->mask);
    hl_mask_grow(added, HEALING);
    hl_mask_draw(added, ORIGIN, disc(tool, self->pivot, BUD_RADIUS), ORIGIN);
    hl_mask_intersect(added, ORIGIN, self->shape->mask, ORIGIN);
    if (!growth_is_ripe(self)) {
        hl_mask_intersect(added, ORIGIN, reach_of(game, self, reach_made), ORIGIN);
    }
    hl_mask_erase(added, ORIGIN,
                  disc(tool, body_from_screen(self, kept_out.center), kept_out.radius), ORIGIN);
    hl_mask_draw(self->mask, ORIGIN, added, ORIGIN);
    if (hl_mask_count(self->mask) > self->mass) {
        body_refresh(self);
    }
}

static bool is_due(const body *self) {
    return self->clock >= 0 && int_wrap(self->clock, SECOND) * self->growth % SECOND < self->growth;
}

void growth_tick(voyage *game) {
    hl_circle reach_made = {.radius = -1};
    EACH_BODY(each, game) {
        if (body_is_alive(each) && !each->is_gone && is_due(each) &&
            each->mass < hl_mask_count(each->shape->mask)) {
            grow(game, each, &reach_made);
        }
    }
}
