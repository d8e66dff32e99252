/* What the SDL adapter needs from the core beyond the public header. A shared core exports these,
 * but they are no part of the API. The adapter also reads masks' rows, so it goes only with the
 * core of its own release. */
#ifndef COLLISION_CORE_ADAPTER_H
#define COLLISION_CORE_ADAPTER_H

#include <hairline/collision.h>

/* Fails with the two texts joined. */
HL_API bool hl_adapter_fail(const char *what, const char *detail);

/* hl_mask_from_pixels_into() for pixels of 1 to 4 bytes. Single bytes go by `solid`, which has a 1
 * or a 0 for each of their values. */
HL_API bool hl_adapter_pixels_into(hl_mask *out, const void *pixels, int w, int h, int pitch,
                                   int size, hl_pixel_rule rule, const uint8_t *solid);

/* Writes a byte for each of `count` (at most 64) pixels from (x, y) on: 0 where it is clear. */
typedef void hl_adapter_reader(const void *source, int x, int y, int count, uint8_t *bytes);
HL_API bool hl_adapter_read_into(hl_mask *out, int w, int h, hl_adapter_reader *read,
                                 const void *source);

/* What a sampler shows of a box of a mask, in an image of `size`. */
HL_API bool hl_adapter_sample_into(hl_mask *out, const hl_mask *mask, hl_box window,
                                   hl_sampler sampler, hl_point size);

/* Ends an X() that called X_into() on a new mask: see hl_layout_finish(). */
HL_API hl_mask *hl_adapter_finish(hl_mask *mask, bool made);

#endif
