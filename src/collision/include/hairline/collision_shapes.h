/* More ways to make, store and edit masks. A part of collision.h, whose conventions hold. */
#include <hairline/collision.h>

#ifndef HAIRLINE_COLLISION_SHAPES_H
#define HAIRLINE_COLLISION_SHAPES_H

#ifdef __cplusplus
extern "C" {
#endif

/* ---- From memory, and back ------------------------------------------------------------------ */

/* From bytes in the order R, G, B, A, as raylib, stb_image and a canvas give them. Solid where
 * A > threshold; pitch >= 4 * w. */
HL_API hl_mask *hl_mask_from_rgba(const void *pixels, int w, int h, int pitch, uint8_t threshold);
HL_API bool hl_mask_from_rgba_into(hl_mask *out, const void *pixels, int w, int h, int pitch,
                                   uint8_t threshold);

/* Eight pixels to a byte, the leftmost in the lowest bit, on every platform; pitch >= (w + 7) / 8.
 * The spare bits of a row's last byte are ignored. */
HL_API hl_mask *hl_mask_from_bits(const uint8_t *bits, int w, int h, int pitch);
HL_API bool hl_mask_from_bits_into(hl_mask *out, const uint8_t *bits, int w, int h, int pitch);

/* Writes `area` in that form, with spare bits of 0. The area may reach outside the mask. */
HL_API void hl_mask_to_bits(const hl_mask *mask, hl_box area, uint8_t *bits, int pitch);

/* ---- From geometry -------------------------------------------------------------------------- */

/* These keep the coordinates that they are given, negative ones too. Their image reaches from
 * (0, 0) as far right and down as the solid pixels do, up to HL_MAX_SIDE. */

/* The pixels within thickness / 2 of the line between two pixels, so its ends are round. One at
 * exactly that distance counts if it lies above the line, or else straight to the left of it: a
 * level line has just `thickness` rows. From a thickness of 2 on, erasing it parts even pixels that
 * share a corner. `out` needs room for the ends' box, grown by thickness / 2. */
HL_API hl_mask *hl_mask_from_line(hl_point from, hl_point to, int thickness);
HL_API bool hl_mask_from_line_into(hl_mask *out, hl_point from, hl_point to, int thickness);

/* The pixels whose centres have an odd number of the polygon's edges to their left or through them.
 * Corner (x, y) is the top left of pixel (x, y), so polygons that share an edge share no pixel and
 * leave no gap. `out` needs room for the corners' box. */
HL_API hl_mask *hl_mask_from_polygon(const hl_point *corners, int count);
HL_API bool hl_mask_from_polygon_into(hl_mask *out, const hl_point *corners, int count);

/* ---- Editing -------------------------------------------------------------------------------- */

/* Changes a: removes the pixels that b has too, and adds b's others inside a's image. b must be
 * another mask, and a needs room for its pixels before and after together. */
HL_API bool hl_mask_xor(hl_mask *a, hl_point a_at, const hl_mask *b, hl_point b_at);

/* Makes `area` the image, and its corner (0, 0): add that corner to the mask's position. Unlike
 * cropping it keeps every pixel, and never allocates. After scaling, turning or growing a mask,
 * refit it to its bounds or more, so that pixels can be added all over it. */
HL_API bool hl_mask_refit(hl_mask *mask, hl_box area);

#ifdef __cplusplus
}
#endif

#endif
