#include "game/pilot.h"

#include <assert.h>
#include <stdlib.h>

struct pilot {
    const game_kit *kit;
    void *mind; /* NULL if the rules have no pilots */
};

pilot *pilot_create(const game_kit *kit, pilot_style style) {
    const game_rules *rules = kit->rules;
    pilot *self = malloc(sizeof *self);
    if (!self) {
        return NULL;
    }
    *self =
        (pilot){kit, rules->pilot_create ? rules->pilot_create(game_kit_shapes(kit), style) : NULL};
    if (rules->pilot_create && !self->mind) {
        free(self);
        return NULL;
    }
    return self;
}

void pilot_destroy(pilot *self) {
    if (self && self->mind) {
        self->kit->rules->pilot_destroy(self->mind);
    }
    free(self);
}

command pilot_command(pilot *self, const game_state *game) {
    assert(game_kit_of(game) == self->kit);
    if (!self->mind || game_is_over(game)) {
        return (command){0};
    }
    return self->kit->rules->pilot_command(self->mind, game_world(game));
}

const char *pilot_style_name(pilot_style style) {
    static const char *const NAMES[PILOT_STYLE_COUNT] = {"expert", "dodger", "beginner"};
    return NAMES[style];
}
