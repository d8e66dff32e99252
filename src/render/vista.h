/* The backdrop of a world that has pictures of its own: three layers, and motes that drift in front
 * of them. All of it is darker than any rock. */
#ifndef RENDER_VISTA_H
#define RENDER_VISTA_H

#include "game/view.h"
#include "render/canvas.h"

enum { VISTA_LAYERS = 3, VISTA_WIDTH = 768, VISTA_INKS = 32 };

/* Each pixel is the number of its ink, or 0 where it is clear. A row ends with its beginning once
 * more, so that a frame's width can be read from any column. */
typedef struct vista_layer {
    uint8_t rows[FRAME_HEIGHT][VISTA_WIDTH + FRAME_WIDTH];
} vista_layer;

/* It holds one world's layers at a time. All zero holds none. */
typedef struct vista {
    const struct vista_plan *plan;
    vista_layer layers[VISTA_LAYERS]; /* from the furthest */
    int layer_count;
    uint32_t inks[VISTA_INKS]; /* ARGB */
    int last_ink;
    uint32_t pairs[VISTA_INKS << 8][2]; /* the colours for two pixels, read as one number */
} vista;

/* False, with nothing drawn, if the world has no such pictures. */
bool vista_draw(vista *self, canvas *target, const game_view *view);

#endif
