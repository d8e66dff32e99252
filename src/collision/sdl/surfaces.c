/* Surfaces that match masks. */
#include "collision/core/adapter.h"
#include "collision/mask/row.h"
#include "collision/sdl/reader.h"

#include <string.h>

static uint32_t *pixel_at(const surface_facts *facts, int x, int y) {
    return (uint32_t *)(facts->pixels + (ptrdiff_t)y * facts->pitch) + x;
}

struct SDL_Surface *hl_surface_from_mask(const hl_mask *mask, hl_box area) {
    hl_mask *shown = hl_mask_crop(mask, area);
    surface_facts made;
    struct SDL_Surface *surface = shown ? hl_sdl_create(&made, area.w, area.h) : NULL;
    for (int y = 0; surface != NULL && y < area.h; y++) {
        uint32_t *row = pixel_at(&made, 0, y);
        for (int x = 0; x < area.w; x++) {
            row[x] = 0xFF000000;
        }
        const hl_box frame = shown->frame;
        for (pixel_run run = {0};
             y >= frame.y && y < frame.y + frame.h && row_next_run(shown, y - frame.y, &run);) {
            memset(row + frame.x + run.left, 255, (size_t)(run.right - run.left) * sizeof *row);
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
        /* Scaling up shows a row of the source more than once. */
        if (y > 0 && sampler->u_per_y == 0 && sampler->v_per_x == 0 &&
            hl_sample(sampler, 0, bounds.y + y).y == hl_sample(sampler, 0, bounds.y + y - 1).y) {
            memcpy(pixel_at(&made, 0, y), pixel_at(&made, 0, y - 1),
                   (size_t)bounds.w * sizeof(uint32_t));
            continue;
        }
        const int x = mask->frame.x;
        for (pixel_run run = {0}; row_next_run(mask, bounds.y + y - mask->frame.y, &run);) {
            hl_reader_sample(reader, sampler, x + run.left, bounds.y + y, run.right - run.left,
                             pixel_at(&made, x + run.left - bounds.x, y));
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

static struct SDL_Surface *cut_out(const surface_reader *reader, const hl_mask *mask,
                                   hl_point *corner) {
    const hl_box picture = mask->picture;
    const bool is_its_picture = picture.w == reader->area.w && picture.h == reader->area.h;
    const hl_point at = is_its_picture ? (hl_point){picture.x, picture.y} : ORIGIN;
    const int64_t one = (int64_t)1 << 32;
    const hl_sampler moved = {.u = -at.x * one, .v = -at.y * one, .u_per_x = one, .v_per_y = one};
    hl_mask *solid = read_mask(reader);
    hl_mask *kept = solid != NULL ? hl_overlap_mask(mask, ORIGIN, solid, at) : NULL;
    struct SDL_Surface *result = kept != NULL ? paint(reader, kept, &moved, corner) : NULL;
    hl_mask_destroy(kept);
    hl_mask_destroy(solid);
    return result;
}

struct SDL_Surface *hl_surface_cut_out(struct SDL_Surface *surface,
                                       const hl_surface_options *options, const hl_mask *mask,
                                       hl_point *corner) {
    surface_reader reader;
    if (mask == NULL) {
        hl_adapter_fail("the mask is NULL", "");
        return NULL;
    }
    if (!hl_reader_open(&reader, surface, options)) {
        return NULL;
    }
    struct SDL_Surface *result = cut_out(&reader, mask, corner);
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
