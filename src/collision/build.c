/* Masks from pixels in memory, and from a circle. */
#include "collision/adapter.h"
#include "collision/error.h"
#include "collision/kernel/kernel.h"
#include "collision/row.h"

#include <string.h>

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

/* Pixels in memory, and which of them are solid. */
typedef struct source_image {
    const uint8_t *pixels;
    int pitch;
    int pixel_size; /* 1 goes by the threshold, and 4 by the rule */
    uint8_t threshold;
    hl_pixel_rule rule;
} source_image;

static void pack(const kernel_table *kernel, const source_image *image, packing_job packing) {
    if (image->pixel_size == 1) {
        kernel->pack_bytes(&packing, image->threshold);
    } else {
        kernel->pack_pixels(&packing, &image->rule);
    }
}

/* A row's last, partial group. The kernels read whole groups, which may reach into the next rows
 * but not past the image's last pixel. */
static uint64_t pack_rest(const kernel_table *kernel, const source_image *image,
                          const uint8_t *rest, int count, const uint8_t *end) {
    uint8_t copy[64 * 4];
    if (end - rest < 64 * image->pixel_size) {
        memset(copy, 0, sizeof copy);
        rest = memcpy(copy, rest, (size_t)count * (size_t)image->pixel_size);
    }
    uint64_t word;
    pack(kernel, image, (packing_job){rest, 1, &word, 0});
    return word & bits_below(count);
}

static bool read_image(hl_mask *out, const source_image *image, int w, int h) {
    if (!check_image(image->pixels, w, h, image->pitch, image->pixel_size) ||
        !reset_to_image(out, w, h)) {
        return false;
    }
    const kernel_table *kernel = hl_kernel_in_use();
    for (int y = 0; y < out->bounds.h; y++) {
        const uint8_t *row = image->pixels + (ptrdiff_t)y * image->pitch;
        const uint8_t *end =
            image->pixels + (ptrdiff_t)(h - 1) * image->pitch + w * image->pixel_size;
        pack(kernel, image, (packing_job){row, w / 64, out->words + y, out->stride});
        if (w % 64 != 0) {
            layout_stripe(out, w / 64)[y] =
                pack_rest(kernel, image, row + w / 64 * 64 * image->pixel_size, w % 64, end);
        }
    }
    hl_layout_settle(out);
    return true;
}

bool hl_mask_from_bytes_into(hl_mask *out, const uint8_t *alpha, int w, int h, int pitch,
                             uint8_t threshold) {
    return read_image(out, &(source_image){alpha, pitch, 1, threshold, {0}}, w, h);
}

hl_mask *hl_mask_from_bytes(const uint8_t *alpha, int w, int h, int pitch, uint8_t threshold) {
    hl_mask *out = hl_mask_create(0, 0);
    return hl_layout_finish(out,
                            out && hl_mask_from_bytes_into(out, alpha, w, h, pitch, threshold));
}

bool hl_mask_from_pixels_into(hl_mask *out, const void *pixels, int w, int h, int pitch,
                              hl_pixel_rule rule) {
    if (rule.key_bits == 0) {
        rule.key = 1; /* which nothing matches, so the kernels need no case for "no key" */
    }
    return read_image(out, &(source_image){pixels, pitch, 4, 0, rule}, w, h);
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
            uint8_t bytes[64] = {0};
            read(source, x, y, min_int(64, w - x), bytes);
            hl_kernel_in_use()->pack_bytes(
                &(packing_job){bytes, 1, layout_stripe(out, x / 64) + y, 0}, 0);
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
