/* Where a Cut would go. The guide, the pilots and the Cut itself all ask this one function. */
#ifndef GAME_VOYAGE_SHIP_LANDING_H
#define GAME_VOYAGE_SHIP_LANDING_H

#include "game/voyage/state.h"

enum {
    FREE_FLIGHT_TICKS = 42,
    CHAMBER_RADIUS = 27,
    /* A stick that is tilted less than this cuts forwards. */
    LEAST_AIMING_TILT = 5,
};

cut_view landing_find(const voyage *game, command input);

/* Whether a ship that stood there would have room, and keep it for a second of the scrolling. */
bool landing_is_clear(const voyage *game, hl_point core);

#endif
