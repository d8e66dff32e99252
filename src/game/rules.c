#include "game/rules.h"

#include <stddef.h>

#include "game/rules_v1.h"

const game_rules *rules_current(void) {
    return &RULES_V1;
}

const game_rules *rules_find(int version) {
    return version == RULES_V1.version ? &RULES_V1 : NULL;
}

int rules_ramp(const game_rules *rules, ramp range, int32_t field_tick) {
    int progress = int_clamp(field_tick, 0, rules->ramp_ticks);
    return range.start + (range.end - range.start) * progress / rules->ramp_ticks;
}
