#include "collision/core/adapter.h"
#include "collision/sdl/version.h"

#include <SDL_error.h>
#include <SDL_surface.h>
#include <string.h>

/* Both versions call it struct SDL_Surface, so no compiler tells them apart. After its flags SDL3
 * has a pixel format. SDL2 has padding there, or on a 32-bit CPU a pointer from malloc, which
 * cannot end as a format of 1 to 4 bytes a pixel does. A YUV format is four letters or digits. */
static bool surface_is_of_sdl3(const SDL_Surface *surface) {
    uint32_t format;
    memcpy(&format, (const uint8_t *)surface + sizeof(uint32_t), sizeof format);
    const uint32_t type = format >> 24, bytes = format & 255;
    const bool is_plain = type > 0x10 && type < 0x20;
    if (sizeof(void *) == sizeof format) {
        return is_plain && bytes >= 1 && bytes <= 4 && (format >> 8 & 255) <= 8 * bytes;
    }
    return is_plain || (type >= '0' && type <= 'Z' && bytes >= 'A' && bytes <= 'Z');
}

bool hl_sdl_open(surface_facts *facts, SDL_Surface *surface) {
    if (surface_is_of_sdl3(surface)) {
        return hl_adapter_fail("this is an SDL3 surface, and the adapter is SDL2's; ",
                               "link hairline::collision_sdl3 instead");
    }
    const SDL_PixelFormat *format = surface->format;
    if (SDL_ISPIXELFORMAT_FOURCC(format->format)) {
        return hl_adapter_fail("a YUV surface has no mask; convert it from ",
                               SDL_GetPixelFormatName(format->format));
    }
    const bool locked = SDL_MUSTLOCK(surface);
    if (locked && SDL_LockSurface(surface) != 0) {
        return hl_adapter_fail("the surface could not be locked: ", SDL_GetError());
    }
    const bool indexed = SDL_ISPIXELFORMAT_INDEXED(format->format);
    *facts = (surface_facts){.surface = surface,
                             .pixels = surface->pixels,
                             .palette = format->palette ? (uint8_t *)format->palette->colors : NULL,
                             .color_count = format->palette ? format->palette->ncolors : 0,
                             .w = surface->w,
                             .h = surface->h,
                             .pitch = surface->pitch,
                             .bits = indexed ? format->BitsPerPixel : 8 * format->BytesPerPixel,
                             .red = format->Rmask,
                             .green = format->Gmask,
                             .blue = format->Bmask,
                             .alpha = format->Amask,
                             .indexed = indexed,
                             .lowest_first = SDL_PIXELORDER(format->format) == SDL_BITMAPORDER_4321,
                             .locked = locked};
    /* SDL_GetColorKey() alone would overwrite SDL's error when there is no key. */
    facts->keyed = SDL_HasColorKey(surface) && SDL_GetColorKey(surface, &facts->key) == 0;
    return true;
}

void hl_sdl_close(surface_facts *facts) {
    if (facts->locked) {
        SDL_UnlockSurface(facts->surface);
    }
}

SDL_Surface *hl_sdl_create(surface_facts *facts, int w, int h) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, w, h, 32, SDL_PIXELFORMAT_ARGB8888);
    if (surface == NULL) {
        hl_adapter_fail("SDL could not make a surface: ", SDL_GetError());
        return NULL;
    }
    *facts = (surface_facts){.pixels = surface->pixels, .pitch = surface->pitch};
    return surface;
}
