/* The second set of rules: skim to charge, cut through, and lose only what you touch. */
#ifndef GAME_VOYAGE_VOYAGE_H
#define GAME_VOYAGE_VOYAGE_H

#include "game/rules.h"

extern const game_rules VOYAGE_RULES;

#endif
