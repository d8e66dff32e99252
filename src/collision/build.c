/* Masks from pixels in memory, and from a circle. */
#include "collision/adapter.h"
#include "collision/error.h"
#include "collision/kernel.h"
#include "collision/row.h"

static bool check_image(const void *pixels, int w, int h, int pitch, int pixel_size) {
    if (!hl_check_size(w, h)) {
        return false;
    }
    if (w == 0 || h == 0) {
        return true;
    }
    if (pitch < w * pixel_size) {
        return hl_fail("a pitch of %d is less than a row's %d bytes", pitch, w * pixel_size);
    }
    return hl_check_given(pixels, "pointer to the pixels");
}

static bool reset_to_image(hl_mask *out, int w, int h) {
    return hl_check_given(out, "mask") &&
           hl_layout_reset(out, (hl_point){w, h}, (hl_box){0, 0, w, h});
}

bool hl_mask_from_bytes_into(hl_mask *out, const uint8_t *alpha, int w, int h, int pitch,
                             uint8_t threshold) {
    if (!check_image(alpha, w, h, pitch, 1) || !reset_to_image(out, w, h)) {
        return false;
    }
    kernel_current()->pack_bytes(out, alpha, pitch, threshold);
    hl_layout_settle(out);
    return true;
}

hl_mask *hl_mask_from_bytes(const uint8_t *alpha, int w, int h, int pitch, uint8_t threshold) {
    hl_mask *out = hl_mask_create(0, 0);
    return hl_layout_finish(out,
                            out && hl_mask_from_bytes_into(out, alpha, w, h, pitch, threshold));
}

bool hl_mask_from_pixels_into(hl_mask *out, const void *pixels, int w, int h, int pitch,
                              hl_pixel_rule rule) {
    if (!check_image(pixels, w, h, pitch, 4) || !reset_to_image(out, w, h)) {
        return false;
    }
    if (rule.key_bits == 0) {
        rule.key = 1; /* which nothing matches, so the kernels need no case for "no key" */
    }
    kernel_current()->pack_pixels(out, pixels, pitch, rule);
    hl_layout_settle(out);
    return true;
}

hl_mask *hl_mask_from_pixels(const void *pixels, int w, int h, int pitch, hl_pixel_rule rule) {
    hl_mask *out = hl_mask_create(0, 0);
    return hl_layout_finish(out, out && hl_mask_from_pixels_into(out, pixels, w, h, pitch, rule));
}

bool hl_adapter_read_into(hl_mask *out, int w, int h, hl_adapter_reader *read, const void *source) {
    if (!reset_to_image(out, w, h)) {
        return false;
    }
    for (int y = 0; y < out->bounds.h; y++) {
        for (int x = 0; x < w; x += 64) {
            uint8_t bytes[64];
            const int count = min_int(64, w - x);
            read(source, x, y, count, bytes);
            layout_stripe(out, x / 64)[y] = hl_pack_bytes(bytes, count, 0);
        }
    }
    hl_layout_settle(out);
    return true;
}

bool hl_mask_from_circle_into(hl_mask *out, int radius) {
    if (radius < 0) {
        return hl_fail("a radius of %d is negative", radius);
    }
    const int64_t side = 2 * (int64_t)radius + 1;
    if (!hl_check_size(side, side) || !reset_to_image(out, (int)side, (int)side)) {
        return false;
    }
    for (int dy = -radius; dy <= radius; dy++) {
        const int half = (int)square_root((uint64_t)(radius * radius - dy * dy));
        row_paint(out, radius + dy, radius - half, radius + half + 1, true);
    }
    hl_layout_settle(out);
    return true;
}

hl_mask *hl_mask_from_circle(int radius) {
    hl_mask *out = hl_mask_create(0, 0);
    return hl_layout_finish(out, out && hl_mask_from_circle_into(out, radius));
}
