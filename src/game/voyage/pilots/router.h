/* A beam search for a way through the field, with the ship's real handling.
 *
 * A route is one move for each leg of LEG_TICKS. The search flies every move from every ship in the
 * beam and keeps the cheapest, at most one in each cell of a grid. A hit is not the end, as in the
 * game, but costs more than all else. */
#ifndef GAME_VOYAGE_PILOTS_ROUTER_H
#define GAME_VOYAGE_PILOTS_ROUTER_H

#include "game/voyage/pilots/field_forecast.h"

/* The first moves after resting are the eight directions at full speed. */
enum { LEG_TICKS = 6, MOST_LEGS = 40, MOVE_COUNT = 13, DIRECTION_COUNT = 8, EFFORT_COUNT = 3 };

typedef struct route {
    uint8_t moves[MOST_LEGS];
    int safe_legs; /* before its first hit */
    int retreat;   /* how far to the left of the station it ends */
} route;

typedef struct route_request {
    ship_motion start;
    hl_point station; /* where the pilot would like to be */
    int urgency;      /* how many times more than usual */
    route earlier;    /* stays in the beam; its moves within the reaction time are past changing */
    int held_legs;    /* and so are this many */
    int effort;       /* from 0: each is some eight times the work of the one before */
} route_request;

typedef struct router router;

/* NULL when out of memory. */
router *router_create(const pilot_profile *style);
void router_destroy(router *self);

/* The hull that it plans for, until it is next told. */
void router_fit(router *self, const hl_mask *outline, hl_point middle);

route router_find(router *self, const voyage *game, const route_request *wanted);

/* Whether the ship would hit something within `legs` if the stick stayed as it is. */
bool router_foresees_hit(router *self, const voyage *game, command held, int legs);

command command_of_move(int move);

#endif
