/* What a pilot expects of the field: all that is in view or announced goes on as it is going.
 *
 * No rock is turned for this. The ship is turned the other way instead, from a set made once, and
 * tested against each body's mask in the body's own frame. */
#ifndef GAME_VOYAGE_PILOTS_FIELD_FORECAST_H
#define GAME_VOYAGE_PILOTS_FIELD_FORECAST_H

#include "game/voyage/pilots/profile.h"
#include "game/voyage/state.h"

/* How near a body is: touching, in one of the profile's zones from the nearest, or clear of all. */
enum { TOUCHING = 0, CLEAR_OF_ALL = PROFILE_ZONES + 1, FORECAST_ANGLES = 32 };

/* A body at some time to come. */
typedef struct sighting {
    const body *rock;
    const hl_mask *mask; /* in its frame; of one that grows, all that it can become */
    hl_point center;
    vector velocity;
    int radius;       /* from its centre: how far it reaches, or will have grown */
    int last_x;       /* further right on screen, nothing is known of it */
    int cosine, sine; /* of its angle, with HL_FIXED_ONE for 1 */
    int turn;         /* which of the turned ships suits it */
} sighting;

typedef struct field_forecast {
    const pilot_profile *style;
    uint64_t hull_hash;
    hl_point middle; /* of the hull's core */
    int radius;
    hl_mask *ships[FORECAST_ANGLES][CLEAR_OF_ALL]; /* the whole hull, grown to each nearness */
    hl_mask *grown;
    sighting seen[BODY_SLOTS + 1];
    int count;
} field_forecast;

/* False when out of memory; release it even then. */
bool field_forecast_init(field_forecast *self, const pilot_profile *style);
void field_forecast_release(field_forecast *self);

/* Call before anything else, and it does nothing unless the hull is another. */
void field_forecast_fit(field_forecast *self, const hl_mask *outline, hl_point middle);

/* Fills `seen` with the bodies that will then be near any ship whose core is in `area`. */
void field_forecast_look(field_forecast *self, const voyage *game, int ticks_ahead, hl_box area);

/* Of a ship that has come to `core` by the move `travelled`, which took `ticks`. */
int field_forecast_nearness(const field_forecast *self, const sighting *rock, hl_point core,
                            hl_point travelled, int ticks);

/* Of a ship whose core is this far from something. */
int field_forecast_nearness_at(const field_forecast *self, int squared_distance, int less);

/* A pixel on screen, in the frame of the body as it will be. */
static inline hl_point sighting_in_frame(const sighting *self, hl_point pixel) {
    hl_point off = point_subtract(pixel, self->center);
    vector turned = {self->cosine * off.x + self->sine * off.y,
                     self->cosine * off.y - self->sine * off.x};
    return point_add(self->rock->pivot, vector_rounded(turned));
}

#endif
