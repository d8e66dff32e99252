/* What a pilot expects of the field: each body that is in view or announced goes on as it is going.
 *
 * No rock is turned for this. The ship is turned the other way instead, from a set made once, and
 * tested against each body's mask in the body's own frame. */
#ifndef GAME_VOYAGE_PILOTS_OUTLOOK_H
#define GAME_VOYAGE_PILOTS_OUTLOOK_H

#include "game/voyage/pilots/temper.h"
#include "game/voyage/state.h"

/* How near a body is: touching, in one of the temper's zones from the nearest, or clear of all. */
enum { TOUCHING = 0, CLEAR_OF_ALL = TEMPER_ZONES + 1, OUTLOOK_ANGLES = 32 };

/* A body at some time to come. */
typedef struct sighting {
    const body *rock;
    hl_point center;
    vector velocity;
    int reach;        /* from its centre, beyond which a ship is clear of all */
    int cosine, sine; /* of its angle, with HL_FIXED_ONE for 1 */
    int turn;         /* which of the turned ships suits it */
} sighting;

typedef struct outlook {
    hl_mask *ships[OUTLOOK_ANGLES][CLEAR_OF_ALL]; /* the whole hull, grown to each nearness */
    hl_point middle;
    int ship_radius;
    sighting seen[BODY_SLOTS];
    int count;
} outlook;

/* False when out of memory; release it even then. */
bool outlook_init(outlook *self, const ship_shape *ship, const temper *style);
void outlook_release(outlook *self);

/* Fills `seen` with the bodies that will then be near any ship whose core is in `area`. */
void outlook_look(outlook *self, const voyage *game, int ticks_ahead, hl_box area);

/* Of a ship that has come to `core` by the move `travelled`, which took `ticks`. */
int outlook_nearness(const outlook *self, const sighting *rock, hl_point core, hl_point travelled,
                     int ticks);

#endif
