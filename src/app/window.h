/* The window, which shows the frame scaled once and without blur. */
#ifndef APP_WINDOW_H
#define APP_WINDOW_H

#include "input/pointers.h"
#include "render/canvas.h"

typedef struct window {
    SDL_Window *handle;
    SDL_Renderer *renderer; /* NULL when the picture is scaled in software */
    SDL_Texture *texture;
    bool fitted; /* the picture fills the window, instead of growing by whole numbers */
} window;

/* Starts SDL's video. False, also when there is no display, and SDL_GetError() says why.
 * Closing is right after a failure too. */
bool window_open(window *self, const char *assets_folder);
void window_close(window *self);

void window_present(window *self, const canvas *frame);

/* After the graphics device has been reset. */
void window_drop_texture(window *self);

void window_set_fullscreen(window *self, bool fullscreen);
int window_refresh_rate(const window *self);

/* Where the frame goes in a drawable area of that many pixels. It is never cropped. */
hl_box window_picture_box(hl_point size, bool fitted);

viewport window_viewport(const window *self);

#endif
