/* Masks as packed bits, for saved games. Words are taken apart by arithmetic, so that the bytes are
 * the same in either byte order. */
#include "collision/error.h"
#include "collision/layout.h"

bool hl_mask_from_bits_into(hl_mask *out, const uint8_t *bits, int w, int h, int pitch) {
    if (!hl_check_image(bits, w, h, pitch, 1) || !hl_layout_reset_to_image(out, w, h)) {
        return false;
    }
    for (int y = 0; y < out->frame.h; y++) {
        const uint8_t *row = bits + (ptrdiff_t)y * pitch;
        for (int x = 0; x < w; x += 64) {
            uint64_t word = 0;
            for (int bit = 0; bit < min_int(64, w - x); bit += 8) {
                word |= (uint64_t)row[(x + bit) / 8] << bit;
            }
            *layout_word(out, x, y) = word & bits_below(w - x);
        }
    }
    hl_layout_settle(out);
    return true;
}

hl_mask *hl_mask_from_bits(const uint8_t *bits, int w, int h, int pitch) {
    hl_mask *out = hl_mask_create(0, 0);
    return hl_layout_finish(out, out && hl_mask_from_bits_into(out, bits, w, h, pitch));
}

void hl_mask_to_bits(const hl_mask *mask, hl_box area, uint8_t *bits, int pitch) {
    for (int y = 0; y < area.h; y++) {
        uint8_t *byte = bits + (ptrdiff_t)y * pitch;
        for (int64_t x = 0; x < area.w; x += 64) {
            const int count = (int)clamp64(area.w - x, 0, 64);
            const uint64_t word =
                layout_window(mask, (int)clamp64(area.x + x, -FAR_AWAY, FAR_AWAY),
                              (int)clamp64((int64_t)area.y + y, -FAR_AWAY, FAR_AWAY)) &
                bits_below(count);
            for (int bit = 0; bit < count; bit += 8) {
                *byte++ = (uint8_t)(word >> bit);
            }
        }
    }
}
