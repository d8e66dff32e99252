/* A surface that follows its mask in place. */
#include "collision/core/adapter.h"
#include "collision/core/bits.h"
#include "collision/sdl/reader.h"

#include <string.h>

/* How many pixels of a row are asked for at a time. */
enum { CARVED_AT_ONCE = 256 };

/* Writes the bytes of a pixel that shows nothing. */
static bool find_clear_pixel(const surface_facts *facts, uint8_t *bytes) {
    if (facts->bits < 8 || facts->is_copy) {
        return hl_adapter_fail("a surface of less than a byte a pixel, or of more than four, ",
                               "cannot be carved");
    }
    if (!facts->keyed && facts->alpha == 0) {
        return hl_adapter_fail("the surface has neither alpha nor a colorkey to clear it with", "");
    }
    const int size = min_int(facts->bits / 8, (int)sizeof facts->key);
    for (int i = 0; i < size; i++) {
        bytes[place_of_byte(i, size)] = (uint8_t)(facts->key >> 8 * i);
    }
    return true;
}

/* `span` is part of one row of the surface. */
static void carve_span(const surface_reader *reader, hl_box span, const hl_mask *mask, hl_point at,
                       const uint8_t *clear) {
    const int size = reader->facts.bits / 8;
    const int64_t beyond_any_mask = 2 * HL_MAX_REACH;
    const int x = (int)clamp64((int64_t)span.x - at.x, -beyond_any_mask, beyond_any_mask);
    const int y = (int)clamp64((int64_t)span.y - at.y, -beyond_any_mask, beyond_any_mask);
    uint8_t solid[CARVED_AT_ONCE];
    hl_mask_to_bytes(mask, (hl_box){x, y, span.w, 1}, solid, span.w);
    uint8_t *pixel =
        reader->facts.pixels + (ptrdiff_t)span.y * reader->facts.pitch + (ptrdiff_t)span.x * size;
    for (int i = 0; i < span.w; i++, pixel += size) {
        if (!solid[i]) {
            memcpy(pixel, clear, (size_t)size);
        }
    }
}

bool hl_surface_carve(struct SDL_Surface *surface, hl_box area, const hl_mask *mask, hl_point at) {
    surface_reader reader;
    if (mask == NULL) {
        return hl_adapter_fail("the mask is NULL", "");
    }
    if (!hl_reader_open(&reader, surface, NULL)) {
        return false;
    }
    uint8_t clear[4];
    const bool possible = find_clear_pixel(&reader.facts, clear);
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
