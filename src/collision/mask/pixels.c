/* Masks from pixels in memory, and masks as packed bits. */
#include "collision/core/adapter.h"
#include "collision/core/block.h"
#include "collision/core/error.h"
#include "collision/kernel/kernel.h"
#include "collision/mask/layout.h"

#include <string.h>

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
    if (!hl_check_image(image->pixels, w, h, image->pitch, 8 * image->pixel_size) ||
        !hl_layout_reset_to_image(out, w, h)) {
        return false;
    }
    const kernel_table *kernel = hl_kernel_in_use();
    for (int y = 0; y < out->frame.h; y++) {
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

bool hl_mask_from_rgba_into(hl_mask *out, const void *pixels, int w, int h, int pitch,
                            uint8_t threshold) {
    /* Through bytes, so that alpha is the last of them in either byte order. */
    hl_pixel_rule rule = {0};
    memcpy(&rule.alpha_bits, (uint8_t[]){0, 0, 0, 255}, sizeof rule.alpha_bits);
    memcpy(&rule.alpha_min, (uint8_t[]){0, 0, 0, threshold}, sizeof rule.alpha_min);
    rule.alpha_min++;
    return hl_mask_from_pixels_into(out, pixels, w, h, pitch, rule);
}

hl_mask *hl_mask_from_rgba(const void *pixels, int w, int h, int pitch, uint8_t threshold) {
    hl_mask *out = hl_mask_create(0, 0);
    return hl_layout_finish(out,
                            out && hl_mask_from_rgba_into(out, pixels, w, h, pitch, threshold));
}

bool hl_adapter_read_into(hl_mask *out, int w, int h, hl_adapter_reader *read, const void *source) {
    if (!hl_layout_reset_to_image(out, w, h)) {
        return false;
    }
    for (int y = 0; y < out->frame.h; y++) {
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

/* Words are taken apart by arithmetic, so that packed bits are the same in either byte order. */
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
