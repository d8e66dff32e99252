/* How the rules came to what they did, kept for the collision view and the loupe. Each record has
 * the tick in which it was made, and its points are on screen as it was then. */
#ifndef GAME_EVIDENCE_H
#define GAME_EVIDENCE_H

#include <hairline/collision.h>

typedef enum landing_kind {
    LANDING_NONE,
    LANDING_CLEAR,   /* it has room, and time to fly on */
    LANDING_TIGHT,   /* it has only room */
    LANDING_IN_ROCK, /* to land there, a Cut blasts a chamber */
    LANDING_SHORT,   /* the ship is thrown back there from iron */
} landing_kind;

typedef struct landing_try {
    hl_point at; /* the middle of the core */
    landing_kind kind;
} landing_try;

enum { CUT_TRY_CAPACITY = 192 };

typedef struct cut_view {
    int32_t tick;
    hl_point from, to; /* the kerf */
    landing_try landing;
    int chamber_radius;
    bool reaches_rock, reaches_seam; /* that it can cut, and that it can light */
    int try_count;
    landing_try tries[CUT_TRY_CAPACITY]; /* in the order in which they were tried */
} cut_view;

/* What each pixel around a bite was. BITE_KEPT is the hull that is still there. */
enum { BITE_SIDE = 21, BITE_ROCK = 1, BITE_HULL = 2, BITE_CORE = 4, BITE_KEPT = 8 };

typedef struct bite_view {
    int32_t tick;
    hl_point pixel;   /* that touched first; it is the middle cell */
    hl_point in_hull; /* the same, in the hull's mask */
    hl_point normal;  /* of length HL_FIXED_ONE */
    int speed;        /* of closing, in pixels a second */
    int radius;
    int lost; /* pixels of the hull */
    uint8_t cells[BITE_SIDE][BITE_SIDE];
} bite_view;

/* Where a piece met another body. One with a tick of 0 is none. */
enum { CONTACT_CAPACITY = 24 };

typedef struct contact_mark {
    int32_t tick;
    hl_point pixel, normal;
} contact_mark;

/* One step of a crack. One with a tick of 0 is none. */
enum { CRACK_STEP_CAPACITY = 96 };

typedef struct crack_step {
    int32_t tick;
    hl_point from, to;
} crack_step;

#endif
