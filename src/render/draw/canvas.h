/* A frame of pixels in memory, and the plain shapes that are drawn on it. Everything is clipped.
 * Colours are 0xRRGGBB; opacities run from 0 to OPAQUE_INK. */
#ifndef RENDER_DRAW_CANVAS_H
#define RENDER_DRAW_CANVAS_H

#include <SDL.h>
#include <hairline/collision.h>

enum { FRAME_WIDTH = 640, FRAME_HEIGHT = 360, OPAQUE_INK = 256 };

typedef struct canvas {
    SDL_Surface *surface; /* SDL_PIXELFORMAT_RGB888: 32 bits a pixel, no alpha, no row padding */
    uint32_t *pixels;
    int w, h;
    hl_box clip;
} canvas;

/* NULL on failure, and SDL_GetError() says why. */
canvas *canvas_create(int w, int h);
void canvas_destroy(canvas *self);

/* The same pixels with a narrower clip. It owns nothing. */
canvas canvas_clipped(const canvas *self, hl_box clip);

void canvas_fill(canvas *self, hl_box box, uint32_t color);
void canvas_tint(canvas *self, hl_box box, uint32_t color, int opacity);

/* The box's outermost pixels. With dash > 0, that many are drawn and that many skipped in turn. */
void canvas_outline(canvas *self, hl_box box, uint32_t color, int dash);

void canvas_line(canvas *self, hl_point from, hl_point to, uint32_t color, int dash);
void canvas_ring(canvas *self, hl_circle circle, uint32_t color, int opacity);

/* Light that is added to the picture, and fades to nothing at the circle's edge. */
void canvas_glow(canvas *self, hl_circle circle, uint32_t color, int opacity);

/* A mask's solid pixels, each `zoom` pixels wide, with the mask's (0, 0) at `at`. */
void canvas_mask(canvas *self, const hl_mask *mask, hl_point at, int zoom, uint32_t color);

/* Those pixels of `area` in an ARGB8888 surface that have any alpha, opaque and `zoom` wide. */
void canvas_image(canvas *self, const SDL_Surface *image, hl_box area, hl_point at, int zoom);

static inline bool canvas_holds(const canvas *self, int x, int y) {
    hl_box clip = self->clip;
    return x >= clip.x && y >= clip.y && x < clip.x + clip.w && y < clip.y + clip.h;
}

static inline uint32_t color_mix(uint32_t under, uint32_t over, int opacity) {
    uint32_t share = (uint32_t)opacity;
    uint32_t rest = OPAQUE_INK - share;
    uint32_t red_blue = (under & 0xFF00FF) * rest + (over & 0xFF00FF) * share;
    uint32_t green = (under & 0x00FF00) * rest + (over & 0x00FF00) * share;
    return ((red_blue & 0xFF00FF00) | (green & 0x00FF0000)) >> 8;
}

static inline void canvas_plot(canvas *self, int x, int y, uint32_t color) {
    if (canvas_holds(self, x, y)) {
        self->pixels[y * self->w + x] = color;
    }
}

static inline void canvas_blend(canvas *self, int x, int y, uint32_t color, int opacity) {
    if (canvas_holds(self, x, y)) {
        uint32_t *pixel = &self->pixels[y * self->w + x];
        *pixel = color_mix(*pixel, color, opacity);
    }
}

#endif
