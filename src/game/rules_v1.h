/* Version 1 of the rules. Replays name it, so nothing in it may change. */
#ifndef GAME_RULES_V1_H
#define GAME_RULES_V1_H

#include "game/rules.h"

enum { PATTERNS_V1_COUNT = 24 };

extern const game_rules RULES_V1;
extern const pattern PATTERNS_V1[PATTERNS_V1_COUNT];

#endif
