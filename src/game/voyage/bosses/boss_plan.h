/* A boss as data, in the units of plan.h. */
#ifndef GAME_VOYAGE_BOSSES_BOSS_PLAN_H
#define GAME_VOYAGE_BOSSES_BOSS_PLAN_H

#include "game/voyage/plan.h"

/* One picture of a boss, of which each part becomes a body. Phases count from 1, and 0 is none. */
typedef struct boss_layer {
    const material *material;
    shape_id shape;
    body_hold hold;
    const material *guard; /* what it is while it cannot be cut, if not plain iron */
    int phase;             /* in which it is the target, and before which it is guarded */
    int gems;              /* that show in it from then on */
    int falls_at;          /* a target turns to dust with this percentage of it left */

    int copies;  /* evenly round the hub, each with its top outwards; 0 counts as 1 */
    int bearing; /* of the first */
    int tilt;
    int orbit;   /* from the hub to its middle or its root */
    int swell;   /* this percentage of the boss's reach is added to that */
    int gearing; /* it turns at the boss's spin and this percentage more: at -200, against it */

    int comes_in;   /* the phase at whose start it begins to grow */
    int growth;     /* the speed of that */
    int goes_after; /* the phase at whose end it turns to dust */
    bool shatters;  /* what comes off it turns to dust */
} boss_layer;

/* A boss announces each move, makes it, and rests. A wound ends a rest in which it is open. */
typedef struct boss_move {
    hl_box goal; /* it goes to the point of this that is nearest to the ship */
    int reach;   /* and opens or closes to this */
    int speed;
    int rest_ticks;
    bool flees; /* it goes to the end of its goal that is away from the ship instead */
    bool opens; /* in a guarded phase, its target is soft during this rest */
} boss_move;

typedef struct boss_phase {
    const char *hint;
    const boss_move *moves; /* in turn, round and round */
    int move_count;
    int spin;
    const lamp *lamp;  /* of its first layer */
    int meteor_ticks;  /* between the meteors that fall towards the ship; 0 for none */
    int shelter_ticks; /* between the rocks that drift across in front of it */
    int speed;         /* of a worm */
    bool is_guarded;   /* its target is iron, except after a move that opens it */
} boss_phase;

enum { BOSS_PHASES = 3, EVERY_PHASE = -1 };

typedef struct boss_plan {
    const char *title;
    const struct boss_kind *kind;
    const boss_layer *layers;
    int layer_count;
    hl_point entry;
    int first_reach;
    bool encloses; /* the ship is inside it, and its reach is how far off its rim is */
    const family *shelters;
    boss_phase phases[BOSS_PHASES];
} boss_plan;

#endif
