/* The window, which shows the frame at any size, in its own shape and without blur. */
#ifndef APP_PLATFORM_WINDOW_H
#define APP_PLATFORM_WINDOW_H

#include "app/platform/browser.h"
#include "input/pointers.h"
#include "render/draw/canvas.h"

typedef struct window {
    SDL_Window *handle;
    const browser *page;    /* which then shows the picture, or NULL */
    SDL_Renderer *renderer; /* NULL when the picture is scaled in software */
    SDL_Texture *texture;
    SDL_Texture *enlarged; /* by `zoom`, on the way to a size that is no whole multiple */
    int zoom;
    bool fitted; /* the picture fills the window, instead of growing by whole numbers */
} window;

/* Starts SDL's video. False, also when there is no display, and SDL_GetError() says why.
 * Closing is right after a failure too. */
bool window_open(window *self, const char *assets_folder, const browser *page);
void window_close(window *self);

/* The frame must be drawn anew before it is used again. */
void window_present(window *self, canvas *frame);

/* After the graphics device has been reset. */
void window_drop_texture(window *self);

void window_set_fullscreen(window *self, bool fullscreen);
int window_refresh_rate(const window *self);

/* The size of a new window, on a desktop with that much room. */
hl_point window_first_size(hl_point room);

/* Where the frame goes in a drawable area of that many pixels. It is never cropped. */
hl_box window_picture_box(hl_point size, bool fitted);

viewport window_viewport(const window *self);

/* Queues the event of a dropped file. NULL begins a drop. */
void window_drop_file(const char *path);

/* SDL_PollEvent(), which also delivers those. */
bool window_poll(SDL_Event *incoming);

#endif
