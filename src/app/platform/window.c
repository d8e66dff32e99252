#include "app/platform/window.h"

#include "app/platform/scaler.h"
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
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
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

hl_point window_first_size(hl_point room) {
    hl_box whole = window_picture_box((hl_point){room.x, room.y - DECORATION_HEIGHT}, false);
    hl_box most = window_picture_box((hl_point){room.x * 9 / 10, room.y * 9 / 10}, true);
    hl_box chosen = whole.w > FRAME_WIDTH ? whole : most;
    return (hl_point){chosen.w, chosen.h};
}

static hl_point first_size(void) {
    SDL_Rect desktop;
    return SDL_GetDisplayUsableBounds(0, &desktop) == 0
               ? window_first_size((hl_point){desktop.w, desktop.h})
               : (hl_point){2 * FRAME_WIDTH, 2 * FRAME_HEIGHT};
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

static bool fit_out_for_desktop(window *self, const char *assets_folder) {
    if (!wants_software()) {
        self->renderer = SDL_CreateRenderer(self->handle, -1,
                                            SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC);
    }
    SDL_SetWindowMinimumSize(self->handle, FRAME_WIDTH / 2, FRAME_HEIGHT / 2);
    set_icon(self, assets_folder);
    return self->renderer || SDL_GetWindowSurface(self->handle);
}

bool window_open(window *self, const char *assets_folder, const browser *page) {
    set_hints();
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        return error_about("there is no display to open a window on (try --headless)");
    }
    if (!is_seen()) {
        return error_set("there is no display to open a window on (try --headless)");
    }
    hl_point size = first_size();
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIDDEN | (page ? 0 : SDL_WINDOW_ALLOW_HIGHDPI);
    self->page = page;
    self->handle = SDL_CreateWindow("Hairline", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                    size.x, size.y, flags);
    if (!self->handle || (!page && !fit_out_for_desktop(self, assets_folder))) {
        return error_about("cannot open a window");
    }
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

static void drop(SDL_Texture **texture) {
    if (*texture) {
        SDL_DestroyTexture(*texture);
    }
    *texture = NULL;
}

void window_drop_texture(window *self) {
    drop(&self->texture);
    drop(&self->enlarged);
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
    if (self->page) {
        return self->page->size();
    }
    hl_point size = {FRAME_WIDTH, FRAME_HEIGHT};
    const SDL_Surface *surface = self->renderer ? NULL : SDL_GetWindowSurface(self->handle);
    if (self->renderer) {
        SDL_GetRendererOutputSize(self->renderer, &size.x, &size.y);
    }
    return surface ? (hl_point){surface->w, surface->h} : size;
}

static void present_in_software(window *self, const canvas *frame, hl_box place) {
    SDL_Surface *surface = SDL_GetWindowSurface(self->handle);
    if (!surface) {
        return;
    }
    if (place.w < surface->w || place.h < surface->h) {
        SDL_FillRect(surface, NULL, SDL_MapRGB(surface->format, 0, 0, 0));
    }
    scaler_draw(frame, surface, place);
    SDL_UpdateWindowSurface(self->handle);
}

/* The frame, enlarged by the next whole number. Reducing that smoothly gives what scaler.h does. */
static SDL_Texture *enlarge(window *self, int zoom) {
    if (!self->enlarged || self->zoom != zoom) {
        drop(&self->enlarged);
        self->zoom = zoom;
        self->enlarged =
            SDL_CreateTexture(self->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                              FRAME_WIDTH * zoom, FRAME_HEIGHT * zoom);
        SDL_SetTextureScaleMode(self->enlarged, SDL_ScaleModeLinear);
    }
    if (!self->enlarged || SDL_SetRenderTarget(self->renderer, self->enlarged) != 0) {
        return self->texture;
    }
    SDL_RenderCopy(self->renderer, self->texture, NULL, NULL);
    SDL_SetRenderTarget(self->renderer, NULL);
    return self->enlarged;
}

static void present_by_renderer(window *self, const canvas *frame, hl_box place) {
    if (!self->texture) {
        self->texture = SDL_CreateTexture(self->renderer, SDL_PIXELFORMAT_RGB888,
                                          SDL_TEXTUREACCESS_STREAMING, frame->w, frame->h);
        SDL_SetTextureScaleMode(self->texture, SDL_ScaleModeNearest);
    }
    SDL_UpdateTexture(self->texture, NULL, frame->pixels, frame->surface->pitch);
    SDL_Texture *shown =
        place.w % FRAME_WIDTH == 0 ? self->texture : enlarge(self, place.w / FRAME_WIDTH + 1);
    SDL_SetRenderDrawColor(self->renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(self->renderer);
    SDL_RenderCopy(self->renderer, shown, NULL, &(SDL_Rect){place.x, place.y, place.w, place.h});
    SDL_RenderPresent(self->renderer);
}

void window_present(window *self, canvas *frame) {
    hl_box place = window_picture_box(drawable_size(self), self->fitted);
    if (self->page) {
        self->page->present(frame->pixels, place);
    } else if (self->renderer) {
        present_by_renderer(self, frame, place);
    } else {
        present_in_software(self, frame, place);
    }
}

void window_set_fullscreen(window *self, bool fullscreen) {
    if (self->page) {
        self->page->set_fullscreen(fullscreen);
    } else {
        SDL_SetWindowFullscreen(self->handle, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
}

int window_refresh_rate(const window *self) {
    SDL_DisplayMode mode;
    int display = int_max(0, SDL_GetWindowDisplayIndex(self->handle));
    bool known = SDL_GetCurrentDisplayMode(display, &mode) == 0 && mode.refresh_rate >= 24;
    return known ? mode.refresh_rate : USUAL_REFRESH_RATE;
}

viewport window_viewport(const window *self) {
    viewport place = {.drawable = drawable_size(self),
                      .is_turned = self->page && self->page->is_turned()};
    SDL_GetWindowSize(self->handle, &place.window.x, &place.window.y);
    place.picture = window_picture_box(place.drawable, self->fitted);
    return place;
}

/* As an event of our own: sdl2-compat loses the name in a drop event that it is handed. */
void window_drop_file(const char *path) {
    char *copy = path ? SDL_strdup(path) : NULL;
    SDL_Event wrapped = {.user = {.type = SDL_USEREVENT, .data1 = copy}};
    if ((path && !copy) || SDL_PushEvent(&wrapped) != 1) {
        SDL_free(copy);
    }
} /* NOLINT(clang-analyzer-unix.Malloc): the event holds it */

bool window_poll(SDL_Event *incoming) {
    if (!SDL_PollEvent(incoming)) {
        return false;
    }
    if (incoming->type == SDL_USEREVENT) {
        char *path = incoming->user.data1;
        *incoming =
            (SDL_Event){.drop = {.type = path ? SDL_DROPFILE : SDL_DROPBEGIN, .file = path}};
    }
    return true;
}
