#include "app/window.h"

#include "base/error.h"
#include "base/integer.h"
#include "sprites/asset.h"
#include "sprites/image.h"

enum { USUAL_REFRESH_RATE = 60, DECORATION_HEIGHT = 40 };

static bool wants_software(void) {
    const char *renderer = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    return renderer && SDL_strcasecmp(renderer, "software") == 0;
}

static void set_hints(void) {
    SDL_SetHint("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "0");
    /* Otherwise SDL loads OpenGL all the same, just to present. */
    if (wants_software()) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
}

/* With no display, SDL falls back on a driver that shows nothing. That is fine if asked for. */
static bool is_seen(void) {
    const char *driver = SDL_GetCurrentVideoDriver();
    const char *asked = SDL_getenv("SDL_VIDEODRIVER");
    return (asked && *asked) ||
           (SDL_strcmp(driver, "offscreen") != 0 && SDL_strcmp(driver, "dummy") != 0 &&
            SDL_strcmp(driver, "evdev") != 0);
}

static int first_zoom(void) {
    SDL_Rect desktop;
    if (SDL_GetDisplayUsableBounds(0, &desktop) != 0) {
        return 2;
    }
    return int_max(
        1, int_min(desktop.w / FRAME_WIDTH, (desktop.h - DECORATION_HEIGHT) / FRAME_HEIGHT));
}

/* The game goes on without an icon. */
static void set_icon(window *self, const char *assets_folder) {
    SDL_RWops *file = asset_open("icon.png", assets_folder);
    size_t size = 0;
    void *data = file ? SDL_LoadFile_RW(file, &size, 1) : NULL;
    SDL_Surface *icon = data ? image_load_memory(data, size, "icon.png") : NULL;
    if (icon) {
        SDL_SetWindowIcon(self->handle, icon);
    }
    SDL_FreeSurface(icon);
    SDL_free(data);
}

bool window_open(window *self, const char *assets_folder) {
    set_hints();
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        return error_about("there is no display to open a window on (try --headless)");
    }
    if (!is_seen()) {
        SDL_SetError("there is no display to open a window on (try --headless)");
        return false;
    }
    int zoom = first_zoom();
    self->handle = SDL_CreateWindow(
        "Hairline", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, FRAME_WIDTH * zoom,
        FRAME_HEIGHT * zoom, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
    if (self->handle && !wants_software()) {
        self->renderer = SDL_CreateRenderer(self->handle, -1,
                                            SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC);
    }
    if (!self->handle || (!self->renderer && !SDL_GetWindowSurface(self->handle))) {
        return error_about("cannot open a window");
    }
    SDL_SetWindowMinimumSize(self->handle, FRAME_WIDTH, FRAME_HEIGHT);
    set_icon(self, assets_folder);
    /* Held keys must steer, and not open an input method's pop-up. */
    SDL_StopTextInput();
    SDL_ShowWindow(self->handle);
    return true;
}

void window_close(window *self) {
    window_drop_texture(self);
    if (self->renderer) {
        SDL_DestroyRenderer(self->renderer);
    }
    if (self->handle) {
        SDL_DestroyWindow(self->handle);
    }
    *self = (window){0};
}

void window_drop_texture(window *self) {
    if (self->texture) {
        SDL_DestroyTexture(self->texture);
    }
    self->texture = NULL;
}

hl_box window_picture_box(hl_point size, bool fitted) {
    int zoom = int_min(size.x / FRAME_WIDTH, size.y / FRAME_HEIGHT);
    int w = FRAME_WIDTH * zoom;
    int h = FRAME_HEIGHT * zoom;
    if (fitted || zoom < 1) {
        w = int_max(1, int_min(size.x, size.y * FRAME_WIDTH / FRAME_HEIGHT));
        h = int_max(1, int_min(size.y, size.x * FRAME_HEIGHT / FRAME_WIDTH));
    }
    return (hl_box){(size.x - w) / 2, (size.y - h) / 2, w, h};
}

static hl_point drawable_size(const window *self) {
    hl_point size = {FRAME_WIDTH, FRAME_HEIGHT};
    const SDL_Surface *surface = self->renderer ? NULL : SDL_GetWindowSurface(self->handle);
    if (self->renderer) {
        SDL_GetRendererOutputSize(self->renderer, &size.x, &size.y);
    }
    return surface ? (hl_point){surface->w, surface->h} : size;
}

/* What SDL's software renderer would do, less its copy of the frame. */
static void present_in_software(window *self, const canvas *frame, SDL_Rect place) {
    SDL_Surface *surface = SDL_GetWindowSurface(self->handle);
    if (!surface) {
        return;
    }
    if (place.w < surface->w || place.h < surface->h) {
        SDL_FillRect(surface, NULL, SDL_MapRGB(surface->format, 0, 0, 0));
    }
    SDL_BlitScaled(frame->surface, NULL, surface, &place);
    SDL_UpdateWindowSurface(self->handle);
}

static void present_by_renderer(window *self, const canvas *frame, SDL_Rect place) {
    if (!self->texture) {
        self->texture = SDL_CreateTexture(self->renderer, SDL_PIXELFORMAT_RGB888,
                                          SDL_TEXTUREACCESS_STREAMING, frame->w, frame->h);
        SDL_SetTextureScaleMode(self->texture, SDL_ScaleModeNearest);
    }
    SDL_UpdateTexture(self->texture, NULL, frame->pixels, frame->surface->pitch);
    SDL_SetRenderDrawColor(self->renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(self->renderer);
    SDL_RenderCopy(self->renderer, self->texture, NULL, &place);
    SDL_RenderPresent(self->renderer);
}

void window_present(window *self, const canvas *frame) {
    hl_box box = window_picture_box(drawable_size(self), self->fitted);
    SDL_Rect place = {box.x, box.y, box.w, box.h};
    if (self->renderer) {
        present_by_renderer(self, frame, place);
    } else {
        present_in_software(self, frame, place);
    }
}

void window_set_fullscreen(window *self, bool fullscreen) {
    SDL_SetWindowFullscreen(self->handle, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

int window_refresh_rate(const window *self) {
    SDL_DisplayMode mode;
    int display = int_max(0, SDL_GetWindowDisplayIndex(self->handle));
    bool known = SDL_GetCurrentDisplayMode(display, &mode) == 0 && mode.refresh_rate >= 24;
    return known ? mode.refresh_rate : USUAL_REFRESH_RATE;
}

viewport window_viewport(const window *self) {
    viewport place = {.drawable = drawable_size(self)};
    SDL_GetWindowSize(self->handle, &place.window.x, &place.window.y);
    place.picture = window_picture_box(place.drawable, self->fitted);
    return place;
}
