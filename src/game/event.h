/* What happened during the last tick, left for sound, particles and rumble to read. */
#ifndef GAME_EVENT_H
#define GAME_EVENT_H

#include <hairline/collision.h>

typedef enum event_kind {
    EVENT_SKIM,            /* edge pixels paid; value: the points */
    EVENT_PASS,            /* the ship left a rock that it skimmed; value: the closest gap */
    EVENT_MULTIPLIER_UP,   /* value: the new multiplier */
    EVENT_MULTIPLIER_DOWN, /* value: the new multiplier */
    EVENT_CHARGED,         /* a charge was filled */
    EVENT_PULSE,           /* value: the radius */
    EVENT_PULSE_EMPTY,     /* fire was pressed without a charge; value: the Cuts that fit */
    EVENT_CARVE,           /* a rock was cut; value: the pixels it lost */
    EVENT_SPLIT,           /* a piece came loose */
    EVENT_DUST,            /* a piece crumbled; value: its pixels */
    EVENT_GEM,             /* value: the points */
    EVENT_CELL,
    EVENT_SHIELD,
    EVENT_SHIELD_HIT,    /* value: the crater's radius */
    EVENT_COMET_WARNING, /* at: where its lane meets the edge */
    EVENT_SECTOR,        /* value: the sector that begins, from 0 */
    EVENT_CRASH,

    EVENT_CUT,         /* at: where it began; toward: where the ship landed */
    EVENT_KERF,        /* it went through a rock from `at` to `toward`; area: what it took */
    EVENT_SLICE,       /* value: the points; area and share: of the smaller piece, if two */
    EVENT_CLEAN_SLICE, /* the same, into near halves */
    EVENT_CHAMBER,     /* it blasted room to land in; value: the radius */
    EVENT_CLANG,       /* it stopped short of iron */
    EVENT_GEM_FREED,
    EVENT_BITE, /* value: the radius; area: the hull lost; toward: the normal */
    EVENT_REPAIR,
    EVENT_BOUNCE,     /* of a piece; value: the closing speed; toward: the normal */
    EVENT_LIT,        /* a seam caught fire */
    EVENT_BURNING,    /* value: how far from `at` the fire has got */
    EVENT_BREAK,      /* it burnt through; value: the points; area: what came off */
    EVENT_BOSS_PHASE, /* value: the phase that begins, from 1 */
    EVENT_BOSS_MOVE,  /* it announced a move */
    EVENT_BOSS_OPEN,  /* a part of it has become soft */
    EVENT_BOSS_FALL,
    EVENT_WORLD_WON,
    EVENT_CRACK,    /* it ran on from `at` to `toward` */
    EVENT_SHARD,    /* a crack broke a piece off; value: the points; area: the piece */
    EVENT_LOOSENED, /* something is about to fall */
    EVENT_LANDED,   /* area: of what met the ground */
    EVENT_BEAM_WARNING,
    EVENT_SCORCH,        /* a beam ate into rock */
    EVENT_CHEW,          /* so did a worm; area: what it took */
    EVENT_GROUND_AWAY,   /* iron crushed the hull; area: what it lost */
    EVENT_CRUSH_WARNING, /* it is about to; toward: the way that it pushes */
    EVENT_CHIP,          /* one stuck; area: what the hull gained; value: its pixels now */
    EVENT_CHIP_SPENT,    /* one found no room there, and became charge */
    EVENT_KIND_COUNT
} event_kind;

typedef struct game_event {
    event_kind kind;
    hl_point at; /* on screen */
    int value;
    int area;  /* in pixels */
    int share; /* per cent */
    hl_point toward;
} game_event;

/* Events decide nothing, so those that do not fit are dropped; a crash always fits. */
enum { EVENT_CAPACITY = 64 };

typedef struct event_list {
    game_event items[EVENT_CAPACITY];
    int count;
} event_list;

void event_put(event_list *events, game_event happened);
void event_add(event_list *events, event_kind kind, hl_point at, int value);

#endif
