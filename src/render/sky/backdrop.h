/* The sky: a nebula, a far planet and three layers of stars, all placed by the game's clock. */
#ifndef RENDER_SKY_BACKDROP_H
#define RENDER_SKY_BACKDROP_H

#include "game/view.h"
#include "render/draw/canvas.h"

enum { SKY_WIDTH = 1024 };

/* The sky wraps around. Each byte holds how dense two clouds are, four bits for each. */
typedef struct backdrop {
    uint8_t sky[FRAME_HEIGHT][SKY_WIDTH];
} backdrop;

void backdrop_paint(backdrop *self);
void backdrop_draw(const backdrop *self, canvas *target, const game_view *view);

#endif
