#include "collision/sdl/reader.h"

#include "collision/adapter.h"
#include "collision/bits.h"

#include <SDL_endian.h>
#include <SDL_error.h>
#include <stdio.h>
#include <string.h>

/* A channel of a pixel, widened to 0..255 as SDL does. */
static uint32_t channel(uint32_t pixel, uint32_t bits, uint32_t if_absent) {
    if (bits == 0) {
        return if_absent;
    }
    const int shift = bits_first(bits);
    return (uint32_t)((uint64_t)((pixel & bits) >> shift) * 255 / (bits >> shift));
}

/* A value of 0..255 in the top bits of a channel. */
static uint32_t in_channel(uint32_t value, uint32_t bits) {
    return bits == 0 ? 0 : (value << 24) >> (31 - bits_last(bits)) & bits;
}

/* As in_channel() for each of red, green and blue. */
static uint32_t in_format(uint32_t rgb, const SDL_PixelFormat *format) {
    return in_channel(rgb >> 16 & 255, format->Rmask) | in_channel(rgb >> 8 & 255, format->Gmask) |
           in_channel(rgb & 255, format->Bmask);
}

uint32_t hl_reader_color(const surface_reader *reader, uint32_t pixel) {
    const SDL_PixelFormat *format = reader->surface->format;
    if (!reader->indexed) {
        return channel(pixel, format->Amask, 255) << 24 | channel(pixel, format->Rmask, 0) << 16 |
               channel(pixel, format->Gmask, 0) << 8 | channel(pixel, format->Bmask, 0);
    }
    if (format->palette == NULL || pixel >= (uint32_t)format->palette->ncolors) {
        return 0; /* as SDL_GetRGBA() has it */
    }
    const SDL_Color color = format->palette->colors[pixel];
    return (uint32_t)color.a << 24 | (uint32_t)color.r << 16 | (uint32_t)color.g << 8 | color.b;
}

static bool surface_key(SDL_Surface *surface, const hl_surface_options *options, uint32_t *key) {
    /* SDL_GetColorKey() alone would overwrite SDL's error when there is no key. */
    return options->key_mode == HL_KEY_SURFACE && SDL_HasColorKey(surface) &&
           SDL_GetColorKey(surface, key) == 0;
}

static void judge_palette(surface_reader *reader, const hl_surface_options *options) {
    uint32_t key = 0;
    const bool keyed = surface_key(reader->surface, options, &key);
    for (uint32_t index = 0; index < 256; index++) {
        const uint32_t color = hl_reader_color(reader, index);
        const bool is_key = options->key_mode == HL_KEY_COLOR
                                ? ((color ^ options->key_rgb) & 0xFFFFFF) == 0
                                : keyed && index == key;
        reader->solid[index] = color >> 24 > options->threshold && !is_key;
    }
}

static hl_pixel_rule make_rule(SDL_Surface *surface, const hl_surface_options *options) {
    const SDL_PixelFormat *format = surface->format;
    hl_pixel_rule rule = {0};
    if (options->threshold == 255) {
        rule.alpha_min = 1; /* with no alpha bits, nothing reaches it */
    } else if (format->Amask != 0) {
        const int shift = bits_first(format->Amask);
        const uint64_t opaque = format->Amask >> shift;
        rule.alpha_bits = format->Amask;
        rule.alpha_min = (uint32_t)(((options->threshold + 1) * opaque + 254) / 255) << shift;
    }
    if (options->key_mode == HL_KEY_COLOR) {
        rule.key_bits = in_format(0xFFFFFF, format);
        rule.key = in_format(options->key_rgb, format);
    } else if (surface_key(surface, options, &rule.key)) {
        rule.key_bits = format->Rmask | format->Gmask | format->Bmask;
        rule.key &= rule.key_bits;
    }
    return rule;
}

static bool find_area(const SDL_Surface *surface, hl_box asked, hl_box *area) {
    const bool whole = asked.x == 0 && asked.y == 0 && asked.w == 0 && asked.h == 0;
    *area = whole ? (hl_box){0, 0, surface->w, surface->h} : asked;
    if (area->x >= 0 && area->y >= 0 && area->w >= 0 && area->h >= 0 &&
        area->w <= surface->w - area->x && area->h <= surface->h - area->y) {
        return true;
    }
    char reason[160];
    snprintf(reason, sizeof reason,
             "the area (%d x %d at %d, %d) is not inside the surface of %d x %d", area->w, area->h,
             area->x, area->y, surface->w, surface->h);
    return hl_adapter_fail(reason, "");
}

bool hl_reader_open(surface_reader *reader, SDL_Surface *surface,
                    const hl_surface_options *options) {
    static const hl_surface_options defaults = {0};
    options = options != NULL ? options : &defaults;
    if (surface == NULL) {
        hl_adapter_fail("the surface is NULL", "");
        return false;
    }
    const Uint32 format = surface->format->format;
    reader->surface = surface;
    reader->indexed = SDL_ISPIXELFORMAT_INDEXED(format);
    reader->bits =
        reader->indexed ? surface->format->BitsPerPixel : 8 * surface->format->BytesPerPixel;
    reader->locked = SDL_MUSTLOCK(surface);
    if (!find_area(surface, options->area, &reader->area)) {
        return false;
    }
    if (SDL_ISPIXELFORMAT_FOURCC(format)) {
        return hl_adapter_fail("a YUV surface has no mask; convert it from ",
                               SDL_GetPixelFormatName(format));
    }
    if ((unsigned)options->key_mode > HL_KEY_COLOR) {
        return hl_adapter_fail("the key mode is not one of hl_key_mode", "");
    }
    if (reader->locked && SDL_LockSurface(surface) != 0) {
        return hl_adapter_fail("the surface could not be locked: ", SDL_GetError());
    }
    if (surface->pixels == NULL && reader->area.w > 0 && reader->area.h > 0) {
        hl_reader_close(reader);
        return hl_adapter_fail("the surface has no pixels", "");
    }
    if (reader->indexed) {
        judge_palette(reader, options);
    } else {
        reader->rule = make_rule(surface, options);
    }
    return true;
}

void hl_reader_close(surface_reader *reader) {
    if (reader->locked) {
        SDL_UnlockSurface(reader->surface);
    }
}

static const uint8_t *row_at(const surface_reader *reader, int y) {
    return (const uint8_t *)reader->surface->pixels +
           (ptrdiff_t)(reader->area.y + y) * reader->surface->pitch;
}

uint32_t hl_reader_pixel(const surface_reader *reader, int x, int y) {
    const int64_t first_bit = (int64_t)(reader->area.x + x) * reader->bits;
    const uint8_t *bytes = row_at(reader, y) + first_bit / 8;
    if (reader->bits < 8) {
        const bool lowest_first =
            SDL_PIXELORDER(reader->surface->format->format) == SDL_BITMAPORDER_4321;
        const int offset = (int)(first_bit % 8);
        const int shift = lowest_first ? offset : 8 - reader->bits - offset;
        return (uint32_t)(*bytes >> shift) & ((1U << reader->bits) - 1);
    }
    const int size = reader->bits / 8;
    uint32_t pixel = 0;
    for (int i = 0; i < size; i++) {
        pixel = pixel << 8 | bytes[SDL_BYTEORDER == SDL_BIG_ENDIAN ? i : size - 1 - i];
    }
    return pixel;
}

static void read_solid(const void *source, int x, int y, int count, uint8_t *bytes) {
    const surface_reader *reader = source;
    const hl_pixel_rule *rule = &reader->rule;
    for (int i = 0; i < count; i++) {
        const uint32_t pixel = hl_reader_pixel(reader, x + i, y);
        bytes[i] = reader->indexed
                       ? reader->solid[pixel]
                       : (pixel & rule->alpha_bits) >= rule->alpha_min &&
                             (rule->key_bits == 0 || (pixel & rule->key_bits) != rule->key);
    }
}

bool hl_reader_mask_into(hl_mask *out, const surface_reader *reader) {
    const hl_box area = reader->area;
    if (reader->bits == 32 && area.w > 0 && area.h > 0) {
        return hl_mask_from_pixels_into(out, row_at(reader, 0) + (ptrdiff_t)4 * area.x, area.w,
                                        area.h, reader->surface->pitch, reader->rule);
    }
    return hl_adapter_read_into(out, area.w, area.h, read_solid, reader);
}
