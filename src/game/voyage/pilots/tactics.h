/* What a Cut would be worth, and where to wait for one at a boss. */
#ifndef GAME_VOYAGE_PILOTS_TACTICS_H
#define GAME_VOYAGE_PILOTS_TACTICS_H

#include "game/voyage/state.h"

/* Worth is roughly in pixels of rock. Hurting a boss is worth any Cut, even the last. */
enum { WORTH_A_SPARE_CUT = 600, WORTH_ANY_CUT = 100000 };

/* Two masks, each with the room of a body, in which a Cut is tried out. */
typedef struct sketch {
    hl_mask *rock, *kerf;
} sketch;

int tactics_worth(const voyage *game, const cut_view *cut, sketch paper);

/* Where the pilot would like to be. True if that is for the sake of a boss. */
bool tactics_station(const voyage *game, hl_point *station);

/* Does what a lesson waits for. */
command tactics_for_lesson(const voyage *game, drill_kind awaited);

#endif
