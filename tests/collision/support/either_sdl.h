/* SDL2, or with HL_SDL3 as much of SDL3 under SDL2's names as the adapter's tests need. */
#ifndef TESTS_COLLISION_SUPPORT_EITHER_SDL_H
#define TESTS_COLLISION_SUPPORT_EITHER_SDL_H

#include <stdbool.h>

#ifdef HL_SDL3

#define SDL_ENABLE_OLD_NAMES
#include <SDL3/SDL.h>

#define SDL_SUCCEEDED true
typedef SDL_PixelFormatDetails format_details;

static inline SDL_Surface *with_palette(SDL_Surface *surface) {
    if (surface && SDL_ISPIXELFORMAT_INDEXED(surface->format)) {
        SDL_CreateSurfacePalette(surface);
    }
    return surface;
}

#define SDL_CreateRGBSurfaceWithFormat(flags, w, h, depth, format) \
    with_palette(SDL_CreateSurface(w, h, format))
#define SDL_CreateRGBSurfaceWithFormatFrom(pixels, w, h, depth, pitch, format) \
    with_palette(SDL_CreateSurfaceFrom(w, h, format, pixels, pitch))

#define palette_of(surface) SDL_GetSurfacePalette(surface)
#define details_of(surface) SDL_GetPixelFormatDetails((surface)->format)
#define is_locked(surface) ((surface)->flags & SDL_SURFACE_LOCKED)
/* It encodes a surface that has been locked again only at its next blit. */
#define keeps_rle(surface, before) ((void)(before), SDL_SurfaceHasRLE(surface))
#define FORMAT_OF(surface) details_of(surface), palette_of(surface)
#define yuv_surface() (&(SDL_Surface){.format = SDL_PIXELFORMAT_YUY2})

#else

#include <SDL.h>

#define SDL_SUCCEEDED 0
typedef SDL_PixelFormat format_details;

#define palette_of(surface) ((surface)->format->palette)
#define details_of(surface) ((surface)->format)
#define is_locked(surface) ((surface)->locked)
#define keeps_rle(surface, before) ((surface)->flags == (before))
#define FORMAT_OF(surface) details_of(surface)

static inline SDL_Surface *yuv_surface(void) {
    static SDL_PixelFormat format = {.format = SDL_PIXELFORMAT_YUY2};
    static SDL_Surface surface = {.format = &format};
    return &surface;
}

#endif

static inline Uint32 map_rgb(SDL_Surface *surface, Uint8 red, Uint8 green, Uint8 blue) {
    return SDL_MapRGB(FORMAT_OF(surface), red, green, blue);
}

static inline SDL_Color color_of(SDL_Surface *surface, Uint32 pixel) {
    SDL_Color color;
    SDL_GetRGBA(pixel, FORMAT_OF(surface), &color.r, &color.g, &color.b, &color.a);
    return color;
}

#endif
