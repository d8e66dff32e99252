/* What a pilot expects of the beams: a few rays of each, cast against the bodies as they will be.
 */
#ifndef GAME_VOYAGE_PILOTS_BEAM_FORECAST_H
#define GAME_VOYAGE_PILOTS_BEAM_FORECAST_H

#include "game/voyage/pilots/field_forecast.h"

enum { FORECAST_RAYS = 17 };

typedef struct beam_forecast_fan {
    hl_point source, stops[FORECAST_RAYS];
    hl_box bounds;
} beam_forecast_fan;

typedef struct beam_forecast {
    beam_forecast_fan fans[BEAM_CAPACITY];
    int count;
} beam_forecast;

/* Finds the beams that will then shine near `area`. It leaves `ahead` looking at other bodies. */
void beam_forecast_look(beam_forecast *self, field_forecast *ahead, const voyage *game,
                        int ticks_ahead, hl_box area);

int beam_forecast_nearness(const beam_forecast *self, const field_forecast *ahead, hl_point core);

#endif
