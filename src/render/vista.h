/* The backdrop of a world that has pictures of its own: three layers, and motes that drift in front
 * of them. All of it is darker than any rock. */
#ifndef RENDER_VISTA_H
#define RENDER_VISTA_H

#include "game/view.h"
#include "render/canvas.h"

enum { VISTA_LAYERS = 3 };

/* Opaque pixels of a row, from `first` up to `end`. */
typedef struct vista_run {
    int16_t y, first, end;
} vista_run;

typedef struct vista_layer {
    SDL_Surface *image; /* with no alpha */
    vista_run *runs;    /* from the top */
    int run_count;
} vista_layer;

/* It holds one world's layers at a time. All zero holds none. */
typedef struct vista {
    const struct vista_plan *plan;
    vista_layer layers[VISTA_LAYERS];
} vista;

void vista_release(vista *self);

/* False, with nothing drawn, if the world has no such pictures. */
bool vista_draw(vista *self, canvas *target, const game_view *view);

#endif
