/* A surface that follows its mask in place. */
#include "collision/adapter.h"
#include "collision/bits.h"
#include "collision/sdl/reader.h"

#include <SDL_endian.h>
#include <string.h>

/* How many pixels of a row are asked for at a time. */
enum { CARVED_AT_ONCE = 256 };

/* Writes the bytes of a pixel that shows nothing. */
static bool find_clear_pixel(const surface_reader *reader, uint8_t *bytes) {
    uint32_t value = 0;
    if (reader->bits < 8) {
        return hl_adapter_fail("a surface of less than a byte a pixel cannot be carved", "");
    }
    if (SDL_HasColorKey(reader->surface)) {
        SDL_GetColorKey(reader->surface, &value);
    } else if (reader->surface->format->Amask == 0) {
        return hl_adapter_fail("the surface has neither alpha nor a colorkey to clear it with", "");
    }
    const int size = SDL_min(reader->bits / 8, (int)sizeof value);
    for (int i = 0; i < size; i++) {
        bytes[SDL_BYTEORDER == SDL_BIG_ENDIAN ? size - 1 - i : i] = (uint8_t)(value >> 8 * i);
    }
    return true;
}

/* `span` is part of one row of the surface. */
static void carve_span(const surface_reader *reader, hl_box span, const hl_mask *mask, hl_point at,
                       const uint8_t *clear) {
    const int size = reader->bits / 8;
    const int64_t beyond_any_mask = 2 * HL_MAX_REACH;
    const int x = (int)clamp64((int64_t)span.x - at.x, -beyond_any_mask, beyond_any_mask);
    const int y = (int)clamp64((int64_t)span.y - at.y, -beyond_any_mask, beyond_any_mask);
    uint8_t solid[CARVED_AT_ONCE];
    hl_mask_to_bytes(mask, (hl_box){x, y, span.w, 1}, solid, span.w);
    uint8_t *pixel = (uint8_t *)reader->surface->pixels +
                     (ptrdiff_t)span.y * reader->surface->pitch + (ptrdiff_t)span.x * size;
    for (int i = 0; i < span.w; i++, pixel += size) {
        if (!solid[i]) {
            memcpy(pixel, clear, (size_t)size);
        }
    }
}

bool hl_surface_carve(SDL_Surface *surface, hl_box area, const hl_mask *mask, hl_point at) {
    surface_reader reader;
    if (mask == NULL) {
        return hl_adapter_fail("the mask is NULL", "");
    }
    if (!hl_reader_open(&reader, surface, NULL)) {
        return false;
    }
    uint8_t clear[4];
    const bool possible = find_clear_pixel(&reader, clear);
    area = hl_box_intersection(area, reader.area);
    for (int y = area.y; possible && y < area.y + area.h; y++) {
        for (int x = area.x; x < area.x + area.w; x += CARVED_AT_ONCE) {
            const hl_box span = {x, y, min_int(CARVED_AT_ONCE, area.x + area.w - x), 1};
            carve_span(&reader, span, mask, at, clear);
        }
    }
    hl_reader_close(&reader);
    return possible;
}
