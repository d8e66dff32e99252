/* The colours and the panel that every screen shares. */
#ifndef RENDER_DRAW_THEME_H
#define RENDER_DRAW_THEME_H

#include "render/draw/canvas.h"

enum {
    INK_NIGHT = 0x06050E,
    INK_PANEL = 0x0D0B1E,
    INK_BORDER = 0x3A3560,
    INK_DIM = 0x8D88B0,
    INK_TEXT = 0xE9E6F7,
    INK_WHITE = 0xFFFFFF,
    INK_MINT = 0x5CFFC8, /* skimming, the shield, and whatever is selected */
    INK_DEEP_MINT = 0x2FBF9B,
    INK_SKY = 0x6CC4FF,  /* Pulse and the Cut */
    INK_GOLD = 0xFFD45E, /* score */
    INK_FLAME = 0xFF9234,
    INK_BUD = 0xD2FF6A, /* growth */
    INK_BEAM = 0xFFC24A,
    INK_ALARM = 0xFF6B4A,
    /* Pixels that are solid in two masks. Nothing else may use it. */
    INK_OVERLAP = 0xFF5CFF,
};

/* A dark, nearly opaque box with a border. */
void theme_panel(canvas *target, hl_box box);

/* The game's name, about 330 by 60 pixels, centred on `center`. It moves a little with time. */
void theme_logo(canvas *target, hl_point center, int milliseconds);

#endif
