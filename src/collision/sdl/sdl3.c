#include "collision/core/adapter.h"
#include "collision/sdl/version.h"

#include <SDL3/SDL_error.h>
#include <SDL3/SDL_surface.h>

static bool find_facts(surface_facts *facts, SDL_Surface *surface) {
    const SDL_PixelFormat format = surface->format;
    const SDL_PixelFormatDetails *details = SDL_GetPixelFormatDetails(format);
    const bool locked = SDL_MUSTLOCK(surface);
    if (details == NULL || (locked && !SDL_LockSurface(surface))) {
        return hl_adapter_fail("the surface could not be read: ", SDL_GetError());
    }
    const bool indexed = SDL_ISPIXELFORMAT_INDEXED(format);
    const SDL_Palette *palette = indexed ? SDL_GetSurfacePalette(surface) : NULL;
    *facts = (surface_facts){
        .surface = surface,
        .pixels = surface->pixels,
        .palette = palette ? (const uint8_t *)palette->colors : NULL,
        .color_count = palette ? palette->ncolors : 0,
        .w = surface->w,
        .h = surface->h,
        .pitch = surface->pitch,
        .bits = (int)(indexed ? SDL_BITSPERPIXEL(format) : 8 * SDL_BYTESPERPIXEL(format)),
        .red = details->Rmask,
        .green = details->Gmask,
        .blue = details->Bmask,
        .alpha = details->Amask,
        .indexed = indexed,
        .lowest_first = SDL_PIXELORDER(format) == SDL_BITMAPORDER_4321,
        .locked = locked};
    facts->keyed = SDL_SurfaceHasColorKey(surface) && SDL_GetSurfaceColorKey(surface, &facts->key);
    return true;
}

bool hl_sdl_open(surface_facts *facts, SDL_Surface *surface) {
    if (surface->format == SDL_PIXELFORMAT_UNKNOWN) {
        return hl_adapter_fail("the surface has no format; ",
                               "if it is SDL2's, link hairline::collision_sdl instead");
    }
    if (SDL_ISPIXELFORMAT_FOURCC(surface->format)) {
        return hl_adapter_fail("a YUV surface has no mask; convert it from ",
                               SDL_GetPixelFormatName(surface->format));
    }
    if (SDL_BYTESPERPIXEL(surface->format) <= 4) {
        return find_facts(facts, surface);
    }
    SDL_Surface *narrow = SDL_ConvertSurface(surface, SDL_PIXELFORMAT_ARGB8888);
    if (narrow == NULL) {
        return hl_adapter_fail("the surface could not be converted: ", SDL_GetError());
    }
    if (!find_facts(facts, narrow)) {
        SDL_DestroySurface(narrow);
        return false;
    }
    facts->is_copy = true;
    return true;
}

void hl_sdl_close(surface_facts *facts) {
    if (facts->locked) {
        SDL_UnlockSurface(facts->surface);
    }
    if (facts->is_copy) {
        SDL_DestroySurface(facts->surface);
    }
}

SDL_Surface *hl_sdl_create(surface_facts *facts, int w, int h) {
    SDL_Surface *surface = SDL_CreateSurface(w, h, SDL_PIXELFORMAT_ARGB8888);
    if (surface == NULL) {
        hl_adapter_fail("SDL could not make a surface: ", SDL_GetError());
        return NULL;
    }
    *facts = (surface_facts){.pixels = surface->pixels, .pitch = surface->pitch};
    return surface;
}
