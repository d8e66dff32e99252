/* What a pilot makes of the guide and of a boss, judging by eye. */
#ifndef GAME_VOYAGE_PILOTS_TACTICS_H
#define GAME_VOYAGE_PILOTS_TACTICS_H

#include "game/voyage/state.h"

/* In pixels of rock, roughly. Nothing but a blow at a boss's weak part reaches the second. */
enum { WORTH_A_SPARE_CUT = 1100, WORTH_ANY_CUT = 100000 };

int tactics_worth(const voyage *game, const cut_view *cut);

/* Where to wait: at home, or else before the boss's nearest weak part. True for the latter. */
bool tactics_station(const voyage *game, hl_point *station);

#endif
