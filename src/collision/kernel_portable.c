/* The kernel in plain C. */
#include "collision/kernel.h"
#include "collision/pairing.h"

#include <string.h>

static int64_t count_shared(const Pairing *pairing, bool stop_at_first) {
    const hl_mask *a = pairing->a;
    const hl_mask *b = pairing->b;
    int64_t area = 0;
    for (int stripe = max_int(pairing->dx, 0) / 64; stripe < layout_stripes(a); stripe++) {
        const int x = b->bounds.x + 64 * stripe - pairing->dx;
        for (int y = 0; y < pairing->rows; y++) {
            const uint64_t shared = layout_stripe(a, stripe)[pairing->a_y + y] &
                                    layout_window(b, x, b->bounds.y + pairing->b_y + y);
            if (shared != 0 && stop_at_first) {
                return 1;
            }
            area += shared != 0 ? bits_count(shared) : 0;
        }
    }
    return area;
}

static bool overlaps(const hl_mask *a, hl_point a_at, const hl_mask *b, hl_point b_at) {
    Pairing pairing;
    return pairing_find(a, a_at, b, b_at, &pairing) && count_shared(&pairing, true) > 0;
}

static int64_t overlap_area(const hl_mask *a, hl_point a_at, const hl_mask *b, hl_point b_at) {
    Pairing pairing;
    return pairing_find(a, a_at, b, b_at, &pairing) ? count_shared(&pairing, false) : 0;
}

uint64_t hl_pack_bytes(const uint8_t *bytes, int count, uint8_t threshold) {
    uint64_t word = 0;
    for (int i = 0; i < count; i++) {
        word |= (uint64_t)(bytes[i] > threshold) << i;
    }
    return word;
}

static void pack_bytes(hl_mask *out, const uint8_t *bytes, int pitch, uint8_t threshold) {
    for (int y = 0; y < out->bounds.h; y++) {
        for (int x = 0; x < out->bounds.w; x += 64) {
            layout_stripe(out, x / 64)[y] = hl_pack_bytes(
                bytes + (ptrdiff_t)y * pitch + x, min_int(64, out->bounds.w - x), threshold);
        }
    }
}

static void pack_pixels(hl_mask *out, const uint8_t *pixels, int pitch, hl_pixel_rule rule) {
    for (int y = 0; y < out->bounds.h; y++) {
        for (int x = 0; x < out->bounds.w; x++) {
            uint32_t pixel;
            memcpy(&pixel, pixels + (ptrdiff_t)y * pitch + 4 * x, sizeof pixel);
            const bool solid =
                (pixel & rule.alpha_bits) >= rule.alpha_min && (pixel & rule.key_bits) != rule.key;
            layout_stripe(out, x / 64)[y] |= (uint64_t)solid << (x % 64);
        }
    }
}

const Kernel hl_kernel_portable = {"portable", overlaps, overlap_area, pack_bytes, pack_pixels};
