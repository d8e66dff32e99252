#include "pilot/pilot.h"

#include <stdlib.h>
#include <string.h>

#include "game/random.h"
#include "pilot/search.h"

enum {
    TREMOR_TICKS = 12,
    /* A plan that ends this far behind the start is only putting off a crash. */
    RETREAT = 70,
};

/* Most of the field yields to the first, which costs a fiftieth of the last. */
static const search_effort EFFORTS[] = {{18, 9}, {150, 14}, {MAX_BEAM, MIN_CELL}};

struct pilot {
    const taste *likes;
    search *finder;
    plan flying;
    int32_t planned_at;
    int32_t expected_tick; /* any other means that the game has jumped or begun anew */
    uint64_t random;
    hl_point tremor;
};

pilot *pilot_create(const shape_table *shapes, pilot_style style) {
    pilot *self = calloc(1, sizeof *self);
    if (!self) {
        return NULL;
    }
    self->likes = taste_of(style);
    self->expected_tick = -1;
    self->finder = search_create(shapes, self->likes);
    if (!self->finder) {
        free(self);
        return NULL;
    }
    return self;
}

void pilot_destroy(pilot *self) {
    if (self) {
        search_destroy(self->finder);
        free(self);
    }
}

static plan plan_after(const plan *whole, int legs) {
    plan rest = {.legs = int_max(whole->legs - legs, 0)};
    memcpy(rest.moves, whole->moves + legs, rest.legs);
    return rest;
}

static void replan(pilot *self, const game_state *game, plan earlier) {
    for (int i = 0; i < self->likes->efforts; i++) {
        earlier = search_run(self->finder, game, &earlier, EFFORTS[i]);
        bool retreats = i == 0 && earlier.end_x < game->rules->ship_start.x - RETREAT;
        if (earlier.legs == self->likes->horizon_legs && !retreats) {
            break;
        }
    }
    self->flying = earlier;
    self->planned_at = game->run.tick;
}

static int8_t tilt_add(int tilt, int stray) {
    return (int8_t)int_clamp(tilt + stray, -COMMAND_FULL_TILT, COMMAND_FULL_TILT);
}

static command with_tremor(pilot *self, command meant, int32_t tick) {
    int most = self->likes->tremor;
    if (tick % TREMOR_TICKS == 0) {
        self->tremor.x = random_between(&self->random, -most, most);
        self->tremor.y = random_between(&self->random, -most, most);
    }
    meant.x = tilt_add(meant.x, self->tremor.x);
    meant.y = tilt_add(meant.y, self->tremor.y);
    return meant;
}

command pilot_command(pilot *self, const game_state *game) {
    int32_t tick = game->run.tick;
    if (game_is_over(game)) {
        return (command){0};
    }
    if (tick != self->expected_tick) {
        self->random = ~game->run.setup.seed;
        replan(self, game, (plan){0});
    } else if (tick - self->planned_at == self->likes->replan_legs * LEG_TICKS) {
        replan(self, game, plan_after(&self->flying, self->likes->replan_legs));
    }
    self->expected_tick = tick + 1;
    int leg = (tick - self->planned_at) / LEG_TICKS;
    return with_tremor(self, move_command(self->flying.moves[leg]), tick);
}
