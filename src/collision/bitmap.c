/* Masks as packed bits, for saved games. Words are taken apart by arithmetic, so that the bytes are
 * the same in either byte order. */
#include "collision/block.h"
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

static void put_bytes(uint8_t *bytes, uint64_t word, int count) {
    for (int i = 0; i < count; i++) {
        bytes[i] = (uint8_t)(word >> 8 * i);
    }
}

/* A whole word has a call of its own, which the compiler makes one store. */
static void put_block(uint8_t *bits, int pitch, const hl_mask *mask, hl_box block) {
    uint64_t rows[BLOCK_SIDE];
    hl_layout_read(mask, block, rows);
    for (int y = 0; y < block.h; y++) {
        if (block.w == BLOCK_SIDE) {
            put_bytes(bits + (ptrdiff_t)y * pitch, rows[y], BLOCK_SIDE / 8);
        } else {
            put_bytes(bits + (ptrdiff_t)y * pitch, rows[y], (block.w + 7) / 8);
        }
    }
}

void hl_mask_to_bits(const hl_mask *mask, hl_box area, uint8_t *bits, int pitch) {
    for (int64_t y = 0; y < area.h; y += BLOCK_SIDE) {
        for (int64_t x = 0; x < area.w; x += BLOCK_SIDE) {
            const hl_box block = {(int)clamp64(area.x + x, -FAR_AWAY, FAR_AWAY),
                                  (int)clamp64(area.y + y, -FAR_AWAY, FAR_AWAY),
                                  (int)clamp64(area.w - x, 0, BLOCK_SIDE),
                                  (int)clamp64(area.h - y, 0, BLOCK_SIDE)};
            put_block(bits + y * pitch + x / 8, pitch, mask, block);
        }
    }
}
