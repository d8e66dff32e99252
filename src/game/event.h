/* What happened during the last tick, left for sound, particles and rumble to read. */
#ifndef GAME_EVENT_H
#define GAME_EVENT_H

#include <hairline/collision.h>

typedef enum event_kind {
    EVENT_SKIM,            /* edge pixels paid; value: the points */
    EVENT_PASS,            /* the ship left a rock that it skimmed; value: the closest gap */
    EVENT_MULTIPLIER_UP,   /* value: the new multiplier */
    EVENT_MULTIPLIER_DOWN, /* value: the new multiplier */
    EVENT_CHARGED,         /* skimming filled a Pulse */
    EVENT_PULSE,           /* value: the radius */
    EVENT_PULSE_EMPTY,     /* Pulse was pressed without a charge */
    EVENT_CARVE,           /* a rock was cut; value: the pixels it lost */
    EVENT_SPLIT,           /* a piece came loose */
    EVENT_DUST,            /* a piece crumbled; value: its pixels */
    EVENT_GEM,             /* value: the points */
    EVENT_CELL,
    EVENT_SHIELD,
    EVENT_SHIELD_HIT,    /* value: the crater's radius */
    EVENT_COMET_WARNING, /* at: where its lane meets the right edge */
    EVENT_SECTOR,        /* value: the sector that begins, from 0 */
    EVENT_CRASH,
    EVENT_KIND_COUNT
} event_kind;

typedef struct game_event {
    event_kind kind;
    hl_point at; /* on screen */
    int value;
} game_event;

/* Events decide nothing, so those that do not fit are dropped; a crash always fits. */
enum { EVENT_CAPACITY = 64 };

typedef struct event_list {
    game_event items[EVENT_CAPACITY];
    int count;
} event_list;

void event_add(event_list *events, event_kind kind, hl_point at, int value);

#endif
