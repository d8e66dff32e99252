/* What a pilot does while the field waits for a drill. */
#ifndef GAME_VOYAGE_PILOTS_PUPIL_H
#define GAME_VOYAGE_PILOTS_PUPIL_H

#include "game/voyage/state.h"

command pupil_command(const voyage *game, drill_kind awaited);

#endif
