/* What a body is made of. */
#ifndef GAME_VOYAGE_BODIES_MATERIAL_H
#define GAME_VOYAGE_BODIES_MATERIAL_H

#include "game/figure.h"

typedef struct material {
    int code;               /* stands for it in hashes, and is never used for another */
    figure_surface surface; /* if it has none, each shape has its own */
    bool is_hard;           /* nothing carves it, and a Cut stops short of it */
    bool burns;             /* a Cut that touches it lights it, and it burns away whole */
    bool snaps;             /* a Cut that touches it turns all of it to dust */
    bool cracks;            /* a Cut runs on through it */
    bool bursts;            /* it turns to dust against other rock */
    bool settles;           /* where it falls it becomes ground */
    bool is_fossil;         /* it pays if it comes loose whole */
} material;

extern const material MATERIAL_STONE, MATERIAL_IRON, MATERIAL_EMBER, MATERIAL_COMET, MATERIAL_ICE,
    MATERIAL_METAL, MATERIAL_SCAB, MATERIAL_STRUT, MATERIAL_ROOF, MATERIAL_FOSSIL, MATERIAL_BEDROCK;

#endif
