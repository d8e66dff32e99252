/* What a pilot expects of the beams: a few rays of each, cast against the bodies as they will be.
 */
#ifndef GAME_VOYAGE_PILOTS_GLARE_H
#define GAME_VOYAGE_PILOTS_GLARE_H

#include "game/voyage/pilots/outlook.h"

enum { GLARE_RAYS = 17 };

typedef struct glare_fan {
    hl_point source, stops[GLARE_RAYS];
    hl_box bounds;
} glare_fan;

typedef struct glare {
    glare_fan fans[BEAM_CAPACITY];
    int count;
} glare;

/* Finds the beams that will then shine near `area`. It leaves `ahead` looking at other bodies. */
void glare_look(glare *self, outlook *ahead, const voyage *game, int ticks_ahead, hl_box area);

int glare_nearness(const glare *self, const outlook *ahead, hl_point core);

#endif
