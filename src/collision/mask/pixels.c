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
    int pitch, w, h;
    int pixel_size;
    uint8_t threshold;    /* for single bytes */
    const uint8_t *solid; /* or else, if it is not NULL, a 1 or a 0 for each of their values */
    hl_pixel_rule rule;   /* for wider pixels */
} source_image;

/* Images that are at least this many words wide are read row by row, and others stripe by stripe.
 */
enum { WORDS_FOR_ROWS = 4 };

static void pack(const source_image *image, packing_job packing) {
    const kernel_table *kernel = hl_kernel_in_use();
    if (image->pixel_size > 1) {
        kernel->pack_pixels(&packing, image->pixel_size, &image->rule);
    } else if (image->solid != NULL) {
        kernel->pack_indices(&packing, image->solid);
    } else {
        kernel->pack_bytes(&packing, image->threshold);
    }
}

/* The kernels read whole groups, which may reach into the next rows but not past the image's last
 * pixel. So the last rows of a partial stripe are copied out first. */
static void pack_stripe(hl_mask *out, const source_image *image, int stripe) {
    const int size = image->pixel_size;
    const int width = min_int(image->w - 64 * stripe, 64);
    const uint8_t *pixels = image->pixels + 64 * stripe * size;
    uint64_t *words = layout_stripe(out, stripe);
    int rows = image->h;
    for (int64_t short_by = (64 - width) * size; short_by > 0 && rows > 0;
         short_by -= image->pitch) {
        uint8_t copy[64 * 4] = {0};
        rows--;
        memcpy(copy, pixels + (ptrdiff_t)rows * image->pitch, (size_t)width * (size_t)size);
        pack(image, (packing_job){copy, 0, 1, width, words + rows, 0});
    }
    pack(image, (packing_job){pixels, image->pitch, rows, width, words, 1});
    const uint64_t columns = bits_below(width);
    for (int y = 0, h = image->h; y < h && width < 64; y++) {
        words[y] &= columns;
    }
}

static bool read_image(hl_mask *out, source_image image) {
    if (!hl_check_image(image.pixels, image.w, image.h, image.pitch, 8 * image.pixel_size) ||
        !hl_check_given(out, "mask") ||
        !hl_layout_prepare(out, (hl_point){image.w, image.h}, (hl_box){0, 0, image.w, image.h})) {
        return false;
    }
    if (image.rule.key_bits == 0) {
        image.rule.key = 1; /* which nothing matches, so the kernels need no case for "no key" */
    }
    const int by_rows = image.w / 64 >= WORDS_FOR_ROWS ? image.w / 64 : 0;
    for (int y = 0; y < image.h && by_rows > 0; y++) {
        pack(&image, (packing_job){image.pixels + (ptrdiff_t)y * image.pitch, 64 * image.pixel_size,
                                   by_rows, 64, out->words + y, out->stride});
    }
    for (int stripe = by_rows; stripe < layout_stripes(out); stripe++) {
        pack_stripe(out, &image, stripe);
    }
    hl_layout_settle(out);
    return true;
}

bool hl_adapter_pixels_into(hl_mask *out, const void *pixels, int w, int h, int pitch, int size,
                            hl_pixel_rule rule, const uint8_t *solid) {
    return read_image(out, (source_image){pixels, pitch, w, h, size, 0, solid, rule});
}

bool hl_mask_from_bytes_into(hl_mask *out, const uint8_t *alpha, int w, int h, int pitch,
                             uint8_t threshold) {
    return read_image(out, (source_image){alpha, pitch, w, h, 1, threshold, NULL, {0}});
}

hl_mask *hl_mask_from_bytes(const uint8_t *alpha, int w, int h, int pitch, uint8_t threshold) {
    hl_mask *out = hl_mask_create(0, 0);
    return hl_layout_finish(out,
                            out && hl_mask_from_bytes_into(out, alpha, w, h, pitch, threshold));
}

bool hl_mask_from_pixels_into(hl_mask *out, const void *pixels, int w, int h, int pitch,
                              hl_pixel_rule rule) {
    return hl_adapter_pixels_into(out, pixels, w, h, pitch, 4, rule, NULL);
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
                &(packing_job){bytes, 0, 1, 64, layout_stripe(out, x / 64) + y, 0}, 0);
        }
    }
    hl_layout_settle(out);
    return true;
}

/* Words are put together and taken apart by arithmetic, so that packed bits are the same in either
 * byte order. */
static uint64_t get_bytes(const uint8_t *bytes, int count) {
    uint8_t all[8] = {0};
    bytes = count >= 8 ? bytes : memcpy(all, bytes, (size_t)count);
    return (uint64_t)bytes[0] | (uint64_t)bytes[1] << 8 | (uint64_t)bytes[2] << 16 |
           (uint64_t)bytes[3] << 24 | (uint64_t)bytes[4] << 32 | (uint64_t)bytes[5] << 40 |
           (uint64_t)bytes[6] << 48 | (uint64_t)bytes[7] << 56;
}

bool hl_mask_from_bits_into(hl_mask *out, const uint8_t *bits, int w, int h, int pitch) {
    if (!hl_check_image(bits, w, h, pitch, 1) || !hl_layout_reset_to_image(out, w, h)) {
        return false;
    }
    for (int y = 0; y < out->frame.h; y++) {
        const uint8_t *row = bits + (ptrdiff_t)y * pitch;
        for (int x = 0; x < w; x += 64) {
            *layout_word(out, x, y) = get_bytes(row + x / 8, (w - x + 7) / 8) & bits_below(w - x);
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
