#include "game/classic/pilot.h"

#include <stdlib.h>
#include <string.h>

#include "game/classic/random.h"
#include "game/classic/search.h"

enum {
    TREMOR_TICKS = 12,
    /* A route that ends this far behind the start is only putting off a crash. */
    RETREAT = 70,
};

/* Most of the field yields to the first, which costs a fiftieth of the last. */
static const search_effort EFFORTS[] = {{18, 9}, {150, 14}, {MAX_BEAM, MIN_CELL}};

struct autopilot {
    const pilot_profile *profile;
    search *finder;
    route flying;
    int32_t planned_at;
    int32_t expected_tick; /* any other means that the game has jumped or begun anew */
    uint64_t random;
    hl_point tremor;
};

autopilot *autopilot_create(const shape_table *shapes, pilot_style style) {
    autopilot *self = calloc(1, sizeof *self);
    if (!self) {
        return NULL;
    }
    self->profile = profile_of(style);
    self->expected_tick = -1;
    self->finder = search_create(shapes, self->profile);
    if (!self->finder) {
        free(self);
        return NULL;
    }
    return self;
}

void autopilot_destroy(autopilot *self) {
    if (self) {
        search_destroy(self->finder);
        free(self);
    }
}

static route route_after(const route *whole, int legs) {
    route rest = {.legs = int_max(whole->legs - legs, 0)};
    memcpy(rest.moves, whole->moves + legs, rest.legs);
    return rest;
}

static void replan(autopilot *self, const world *game, route earlier) {
    for (int i = 0; i < self->profile->efforts; i++) {
        earlier = search_run(self->finder, game, &earlier, EFFORTS[i]);
        bool retreats = i == 0 && earlier.end_x < SHIP_START.x - RETREAT;
        if (earlier.legs == self->profile->horizon_legs && !retreats) {
            break;
        }
    }
    self->flying = earlier;
    self->planned_at = game->run.tick;
}

static int8_t tilt_add(int tilt, int stray) {
    return (int8_t)int_clamp(tilt + stray, -COMMAND_FULL_TILT, COMMAND_FULL_TILT);
}

static command with_tremor(autopilot *self, command meant, int32_t tick) {
    int most = self->profile->tremor;
    if (tick % TREMOR_TICKS == 0) {
        self->tremor.x = random_between(&self->random, -most, most);
        self->tremor.y = random_between(&self->random, -most, most);
    }
    meant.x = tilt_add(meant.x, self->tremor.x);
    meant.y = tilt_add(meant.y, self->tremor.y);
    return meant;
}

command autopilot_command(autopilot *self, const world *game) {
    int32_t tick = game->run.tick;
    if (tick != self->expected_tick) {
        self->random = ~game->run.setup.seed;
        replan(self, game, (route){0});
    } else if (tick - self->planned_at == self->profile->replan_legs * LEG_TICKS) {
        replan(self, game, route_after(&self->flying, self->profile->replan_legs));
    }
    self->expected_tick = tick + 1;
    int leg = (tick - self->planned_at) / LEG_TICKS;
    return with_tremor(self, move_command(self->flying.moves[leg]), tick);
}
