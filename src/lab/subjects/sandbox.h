/* A small destructible world on an hl_terrain: walkers, balls, a lift, a one-way ledge, and islands
 * that fall. Failures
 * return NULL or false, and SDL_GetError() says why. */
#ifndef LAB_SUBJECTS_SANDBOX_H
#define LAB_SUBJECTS_SANDBOX_H

#include <hairline/collision.h>

enum { SANDBOX_WIDTH = 484, SANDBOX_HEIGHT = 326, MOST_DWELLERS = 200, MOST_ISLANDS = 64 };

typedef enum dweller_kind { DWELLER_WALKER, DWELLER_BALL, DWELLER_KIND_COUNT } dweller_kind;

typedef enum platform_kind { PLATFORM_LIFT, PLATFORM_LEDGE, PLATFORM_COUNT } platform_kind;

typedef struct dweller {
    dweller_kind kind;
    hl_body body;      /* a ball is only pushed and carried as one */
    hl_point velocity; /* in 1/256 pixel a step */
    hl_point fraction; /* of a ball's place, in 1/256 pixel */
} dweller;

typedef struct island {
    hl_mask *mask;
    hl_point at;
    int speed, fallen; /* in 1/256 pixel */
    int drop;          /* in the latest step, in pixels */
} island;

typedef struct sandbox {
    hl_terrain *terrain;
    hl_mask *whole; /* a copy of the terrain, as of the last edit */
    hl_mask *stroke;
    hl_mask *shapes[DWELLER_KIND_COUNT];
    hl_mask *plank;
    hl_scene *scene;                                    /* of the platforms */
    hl_sprite platforms[PLATFORM_COUNT + MOST_ISLANDS]; /* the islands come after the planks */
    int lift_clock;
    dweller dwellers[MOST_DWELLERS];
    island islands[MOST_ISLANDS];
    int dweller_count, island_count;
    int unspent_milliseconds;
    bool is_unsettled; /* something may have been cut loose */
} sandbox;

/* With hills, a bridge, and a few dwellers. */
sandbox *sandbox_create(void);
void sandbox_destroy(sandbox *self);

bool sandbox_stroke(sandbox *self, hl_point from, hl_point to, int thickness, bool solid);
bool sandbox_blast(sandbox *self, hl_point at, int radius);

/* When the world is full, the oldest makes room for it. */
void sandbox_add(sandbox *self, dweller_kind kind, hl_point middle);
int sandbox_count(const sandbox *self, dweller_kind kind);

/* The first hit on the ground, a plank or an island, with its face's normal. A ball passes the
 * ledge; NULL is a ray, which does not. */
bool sandbox_sweep(const sandbox *self, const hl_mask *ball, hl_point from, hl_point to,
                   hl_hit *hit);

/* With `holds_ground` nothing comes loose, as while it is being painted. */
bool sandbox_advance(sandbox *self, int milliseconds, bool holds_ground);

#endif
