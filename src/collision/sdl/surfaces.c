/* Surfaces that match masks. */
#include "collision/adapter.h"
#include "collision/sdl/reader.h"

#include <SDL_error.h>

static SDL_Surface *create_surface(int w, int h) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, w, h, 32, SDL_PIXELFORMAT_ARGB8888);
    if (surface == NULL) {
        hl_adapter_fail("SDL could not make a surface: ", SDL_GetError());
    }
    return surface;
}

static uint32_t *pixel_at(SDL_Surface *surface, int x, int y) {
    return (uint32_t *)((uint8_t *)surface->pixels + (ptrdiff_t)y * surface->pitch) + x;
}

SDL_Surface *hl_surface_from_mask(const hl_mask *mask, hl_box area) {
    hl_mask *shown = hl_mask_crop(mask, area);
    SDL_Surface *surface = shown ? create_surface(area.w, area.h) : NULL;
    for (int y = 0; surface != NULL && y < area.h; y++) {
        for (int x = 0; x < area.w; x++) {
            *pixel_at(surface, x, y) = hl_mask_get(shown, x, y) ? 0xFFFFFFFF : 0xFF000000;
        }
    }
    hl_mask_destroy(shown);
    return surface;
}

/* Colours the solid pixels of a transformed mask. */
static SDL_Surface *paint(const Reader *reader, const hl_mask *mask, const hl_sampler *sampler) {
    const hl_box bounds = hl_mask_bounds(mask);
    SDL_Surface *surface = create_surface(bounds.w, bounds.h);
    for (int y = 0; surface != NULL && y < bounds.h; y++) {
        for (int x = 0; x < bounds.w; x++) {
            if (hl_mask_get(mask, bounds.x + x, bounds.y + y)) {
                const hl_point source = hl_sample(sampler, bounds.x + x, bounds.y + y);
                *pixel_at(surface, x, y) =
                    hl_reader_color(reader, hl_reader_pixel(reader, source.x, source.y));
            }
        }
    }
    return surface;
}

static SDL_Surface *transformed(const Reader *reader, const hl_transform *transform,
                                hl_point *corner) {
    hl_sampler sampler;
    hl_mask *source = hl_sampler_from_transform(transform, &sampler) ? hl_mask_create(0, 0) : NULL;
    hl_mask *mask =
        source && hl_reader_mask_into(source, reader) ? hl_mask_transform(source, transform) : NULL;
    SDL_Surface *surface = mask ? paint(reader, mask, &sampler) : NULL;
    if (surface != NULL && corner != NULL) {
        *corner = (hl_point){hl_mask_bounds(mask).x, hl_mask_bounds(mask).y};
    }
    hl_mask_destroy(mask);
    hl_mask_destroy(source);
    return surface;
}

SDL_Surface *hl_surface_transform(SDL_Surface *surface, const hl_surface_options *options,
                                  const hl_transform *transform, hl_point *corner) {
    Reader reader;
    if (!hl_reader_open(&reader, surface, options)) {
        return NULL;
    }
    SDL_Surface *result = transformed(&reader, transform, corner);
    hl_reader_close(&reader);
    return result;
}

SDL_Surface *hl_surface_rotate(SDL_Surface *surface, const hl_surface_options *options,
                               hl_angle angle, hl_point *corner) {
    Reader reader;
    if (!hl_reader_open(&reader, surface, options)) {
        return NULL;
    }
    const hl_transform turn = hl_transform_about_center(reader.area.w, reader.area.h, angle);
    SDL_Surface *result = transformed(&reader, &turn, corner);
    hl_reader_close(&reader);
    return result;
}
