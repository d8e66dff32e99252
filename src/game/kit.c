#include "game/kit.h"

#include <assert.h>

#include "base/random.h"

bool game_kit_init(game_kit *self, const game_rules *rules, const picture *pictures) {
    *self = (game_kit){rules, pictures, rules->prepare ? rules->prepare(pictures) : NULL};
    return self->prepared || !rules->prepare;
}

void game_kit_release(game_kit *self) {
    if (self->prepared) {
        self->rules->release(self->prepared);
    }
    *self = (game_kit){0};
}

uint64_t game_kit_fingerprint(const game_kit *self, const stage *flown) {
    const game_rules *rules = self->rules;
    assert(flown->rules == rules);
    if (rules->fingerprint) {
        return rules->fingerprint(game_kit_shapes(self), flown);
    }
    uint64_t hash = 0;
    for (int i = 0; i < rules->picture_count; i++) {
        for (int frame = 0; frame < rules->pictures[i].frames; frame++) {
            hash_add(&hash, hl_mask_hash(self->pictures[i].frames[frame]));
        }
    }
    return hash;
}
