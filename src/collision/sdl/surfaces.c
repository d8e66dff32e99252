/* Surfaces that match masks. */
#include "collision/core/adapter.h"
#include "collision/sdl/reader.h"

static uint32_t *pixel_at(const surface_facts *facts, int x, int y) {
    return (uint32_t *)(facts->pixels + (ptrdiff_t)y * facts->pitch) + x;
}

struct SDL_Surface *hl_surface_from_mask(const hl_mask *mask, hl_box area) {
    hl_mask *shown = hl_mask_crop(mask, area);
    surface_facts made;
    struct SDL_Surface *surface = shown ? hl_sdl_create(&made, area.w, area.h) : NULL;
    for (int y = 0; surface != NULL && y < area.h; y++) {
        for (int x = 0; x < area.w; x++) {
            *pixel_at(&made, x, y) = hl_mask_get(shown, x, y) ? 0xFFFFFFFF : 0xFF000000;
        }
    }
    hl_mask_destroy(shown);
    return surface;
}

static hl_mask *read_mask(const surface_reader *reader) {
    hl_mask *mask = hl_mask_create(0, 0);
    if (mask != NULL && !hl_reader_mask_into(mask, reader)) {
        hl_mask_destroy(mask);
        return NULL;
    }
    return mask;
}

/* Colours the solid pixels of a mask that the sampler maps into the image. */
static struct SDL_Surface *paint(const surface_reader *reader, const hl_mask *mask,
                                 const hl_sampler *sampler, hl_point *corner) {
    const hl_box bounds = hl_mask_bounds(mask);
    surface_facts made;
    struct SDL_Surface *surface = hl_sdl_create(&made, bounds.w, bounds.h);
    if (surface != NULL && corner != NULL) {
        *corner = (hl_point){bounds.x, bounds.y};
    }
    for (int y = 0; surface != NULL && y < bounds.h; y++) {
        for (int x = 0; x < bounds.w; x++) {
            if (hl_mask_get(mask, bounds.x + x, bounds.y + y)) {
                const hl_point source = hl_sample(sampler, bounds.x + x, bounds.y + y);
                *pixel_at(&made, x, y) =
                    hl_reader_color(reader, hl_reader_pixel(reader, source.x, source.y));
            }
        }
    }
    return surface;
}

static struct SDL_Surface *transformed(const surface_reader *reader, const hl_transform *transform,
                                       hl_point *corner) {
    hl_sampler sampler;
    hl_mask *source = hl_sampler_from_transform(transform, &sampler) ? read_mask(reader) : NULL;
    hl_mask *mask = source ? hl_mask_transform(source, transform) : NULL;
    struct SDL_Surface *surface = mask ? paint(reader, mask, &sampler, corner) : NULL;
    hl_mask_destroy(mask);
    hl_mask_destroy(source);
    return surface;
}

struct SDL_Surface *hl_surface_cut_out(struct SDL_Surface *surface,
                                       const hl_surface_options *options, const hl_mask *mask,
                                       hl_point *corner) {
    const hl_sampler unmoved = {.u_per_x = INT64_C(1) << 32, .v_per_y = INT64_C(1) << 32};
    const hl_point origin = {0, 0};
    surface_reader reader;
    if (!hl_reader_open(&reader, surface, options)) {
        return NULL;
    }
    hl_mask *kept = read_mask(&reader);
    struct SDL_Surface *result = kept && hl_mask_intersect(kept, origin, mask, origin)
                                     ? paint(&reader, kept, &unmoved, corner)
                                     : NULL;
    hl_mask_destroy(kept);
    hl_reader_close(&reader);
    return result;
}

struct SDL_Surface *hl_surface_transform(struct SDL_Surface *surface,
                                         const hl_surface_options *options,
                                         const hl_transform *transform, hl_point *corner) {
    surface_reader reader;
    if (!hl_reader_open(&reader, surface, options)) {
        return NULL;
    }
    struct SDL_Surface *result = transformed(&reader, transform, corner);
    hl_reader_close(&reader);
    return result;
}

struct SDL_Surface *hl_surface_rotate(struct SDL_Surface *surface,
                                      const hl_surface_options *options, hl_angle angle,
                                      hl_point *corner) {
    surface_reader reader;
    if (!hl_reader_open(&reader, surface, options)) {
        return NULL;
    }
    const hl_transform turn = hl_transform_about_center(reader.area.w, reader.area.h, angle);
    struct SDL_Surface *result = transformed(&reader, &turn, corner);
    hl_reader_close(&reader);
    return result;
}
