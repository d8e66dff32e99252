/* Classic: the rules of the first release, and their pilots.
 *
 * This folder is frozen, outlines included, because replays depend on all of it. It shares with the
 * rest of the program only the collision library and the headers of game/, and this is the only
 * header of it that others may include. */
#ifndef GAME_CLASSIC_CLASSIC_H
#define GAME_CLASSIC_CLASSIC_H

#include "game/rules.h"

extern const game_rules CLASSIC_RULES;

#endif
