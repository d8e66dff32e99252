/* The backdrop of a world that has pictures of its own: three layers, and motes that drift in front
 * of them. All of it is darker than any rock. */
#ifndef RENDER_SKY_PARALLAX_H
#define RENDER_SKY_PARALLAX_H

#include "game/view.h"
#include "render/draw/canvas.h"

enum { PARALLAX_LAYERS = 3, PARALLAX_WIDTH = 768, PARALLAX_INKS = 32 };

/* Each pixel is the number of its ink, or 0 where it is clear. A row ends with its beginning once
 * more, so that a frame's width can be read from any column. */
typedef struct parallax_layer {
    uint8_t rows[FRAME_HEIGHT][PARALLAX_WIDTH + FRAME_WIDTH];
} parallax_layer;

/* It holds one world's layers at a time. All zero holds none. */
typedef struct parallax {
    const world_theme *theme;
    parallax_layer layers[PARALLAX_LAYERS]; /* from the furthest */
    int layer_count;
    uint32_t inks[PARALLAX_INKS]; /* ARGB */
    int last_ink;
    uint32_t pairs[PARALLAX_INKS << 8][2]; /* the colours for two pixels, read as one number */
} parallax;

/* False, with nothing drawn, if the world has no such pictures. */
bool parallax_draw(parallax *self, canvas *target, const game_view *view);

#endif
