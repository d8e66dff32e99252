/* The smallest set of rules: one stone stands between the ship and a finishing line. It shows that
 * the rest of the program needs nothing but the interface. */
#ifndef TESTS_GAME_TOY_H
#define TESTS_GAME_TOY_H

#include "game/rules.h"

enum { TOY_FINISH = 300 };

extern const game_rules TOY_RULES;

#endif
