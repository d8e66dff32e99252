/* The kernel for 64-bit Arm: two words or eight rows to a vector. */
#include "collision/kernel/kernel.h"

#ifdef HL_KERNELS_NEON

#define TARGET
#define QUICK_ROWS true
#include "collision/kernel/plain_paint.h"
#include "collision/kernel/strategy.h"

#include <arm_neon.h>

/* Adds to what has been found: counts in bytes, which hold 31 vectors' worth, or else the bits. */
INLINE uint8x16_t with(uint8x16_t found, uint64x2_t bits, bool counting) {
    const uint8x16_t bytes = vreinterpretq_u8_u64(bits);
    return counting ? vaddq_u8(found, vcntq_u8(bytes)) : vorrq_u8(found, bytes);
}

/* A negative count shifts the other way, and 64 leaves nothing. */
INLINE uint64x2_t shifted_left(const uint64_t *words, int count) {
    return vshlq_u64(vld1q_u64(words), vdupq_n_s64(count));
}

INLINE int loop_short(stripe_pair stripes, int rows, int most_rows, bool counting) {
    (void)most_rows;
    int area = 0;
    for (int block = 0; block < rows; block += ROW_BLOCK) {
        uint8x16_t found = vdupq_n_u8(0);
        for (int y = block; y < block + ROW_BLOCK; y += 2) {
            found = with(found,
                         vandq_u64(shifted_left(stripes.low + y, -stripes.shift),
                                   vld1q_u64(stripes.right + y)),
                         counting);
        }
        area += vaddlvq_u8(found);
    }
    return area;
}

INLINE int loop_words(const stripe_pair *stripes, int rows, int blocks, bool counting) {
    (void)blocks;
    int area = 0;
    for (int y = 0; y < rows && (counting || area == 0); y += WORD_BLOCK) {
        uint8x16_t found = vdupq_n_u8(0);
        for (int i = y; i < y + WORD_BLOCK; i += 2) {
            const uint64x2_t left = vorrq_u64(shifted_left(stripes->low + i, -stripes->shift),
                                              shifted_left(stripes->high + i, 64 - stripes->shift));
            const uint64x2_t right =
                vandq_u64(vld1q_u64(stripes->right + i), vdupq_n_u64(stripes->inside));
            found = with(found, vandq_u64(left, right), counting);
        }
        area += vaddlvq_u8(found);
    }
    return area;
}

typedef struct span_vector {
    int16x8_t left, right;
} span_vector;

/* The spans that edges `edge` and `edge + 1` give. */
INLINE span_vector spans_at(edge_arrays edges, int edge, int first) {
    return (span_vector){vld1q_s16(edges_of(edges, edge) + first),
                         vld1q_s16(edges_of(edges, edge + 1) + first)};
}

INLINE span_vector moved(span_vector spans, int shift) {
    const int16x8_t by = vdupq_n_s16((int16_t)shift);
    return (span_vector){vaddq_s16(spans.left, by), vaddq_s16(spans.right, by)};
}

INLINE span_vector unflagged(span_vector spans) {
    return (span_vector){vandq_s16(spans.left, vdupq_n_s16(INT16_MAX)), spans.right};
}

INLINE int16x8_t shared_lengths(span_vector a, span_vector b) {
    const int16x8_t left = vmaxq_s16(a.left, b.left);
    return vsubq_s16(vmaxq_s16(vminq_s16(a.right, b.right), left), left);
}

INLINE row_verdict loop_rows(edge_arrays a_rows, edge_arrays b_rows, int dx, int rows,
                             bool counting) {
    (void)counting;
    int32x4_t area = vdupq_n_s32(0);
    int16x8_t unsure = vdupq_n_s16(0);
    for (int i = 0; i < rows; i += 8) {
        const span_vector a_flagged = spans_at(a_rows, ROW_HOLE_LEFT, i);
        const span_vector b_flagged = spans_at(b_rows, ROW_HOLE_LEFT, i);
        const span_vector a = spans_at(a_rows, ROW_LEFT, i);
        const span_vector b = moved(spans_at(b_rows, ROW_LEFT, i), dx);
        const span_vector a_holes = unflagged(a_flagged);
        const span_vector b_holes = moved(unflagged(b_flagged), dx);
        const int16x8_t spans = shared_lengths(a, b);
        const int16x8_t runs =
            vsubq_s16(vaddq_s16(spans, shared_lengths(a_holes, b_holes)),
                      vaddq_s16(shared_lengths(a, b_holes), shared_lengths(a_holes, b)));
        const int16x8_t tangled = vshrq_n_s16(vorrq_s16(a_flagged.left, b_flagged.left), 15);
        area = vpadalq_s16(area, runs);
        unsure = vorrq_s16(unsure, vandq_s16(spans, tangled));
    }
    return (row_verdict){vaddvq_s32(area), vmaxvq_s16(unsure) != 0};
}

/* Eight lanes of all zeros or all ones as eight bits. */
INLINE uint32_t lane_bits(uint16x8_t lanes) {
    static const uint16_t weights[8] = {1, 2, 4, 8, 16, 32, 64, 128};
    return vaddvq_u16(vandq_u16(lanes, vld1q_u16(weights)));
}

INLINE uint16x8_t meeting(span_vector a, span_vector b) {
    return vcltq_s16(vmaxq_s16(a.left, b.left), vminq_s16(a.right, b.right));
}

INLINE uint32_t loop_bands(edge_arrays a, edge_arrays b, int dx, band_edge left_edge) {
    uint32_t found = 0;
    for (int i = 0; i < BAND_BLOCK; i += 8) {
        found |= lane_bits(meeting(spans_at(a, left_edge, i), moved(spans_at(b, left_edge, i), dx)))
                 << i;
    }
    return found;
}

static void pack_bytes(const packing_job *packing, uint8_t threshold) {
    for (int group = 0; group < packing->groups; group++) {
        uint64_t word = 0;
        for (int i = 0; i < 64; i += 8) {
            const uint16x8_t bytes =
                vmovl_u8(vld1_u8(packing->pixels + group * packing->pitch + i));
            word |= (uint64_t)lane_bits(vcgtq_u16(bytes, vdupq_n_u16(threshold))) << i;
        }
        packing->words[group * packing->stride] = word;
    }
}

INLINE uint16x4_t solid_pixels(const uint8_t *bytes, const hl_pixel_rule *rule) {
    const uint32x4_t pixels = vreinterpretq_u32_u8(vld1q_u8(bytes));
    const uint32x4_t opaque =
        vcgeq_u32(vandq_u32(pixels, vdupq_n_u32(rule->alpha_bits)), vdupq_n_u32(rule->alpha_min));
    const uint32x4_t keyed =
        vceqq_u32(vandq_u32(pixels, vdupq_n_u32(rule->key_bits)), vdupq_n_u32(rule->key));
    return vmovn_u32(vbicq_u32(opaque, keyed));
}

static void pack_pixels(const packing_job *packing, int size, const hl_pixel_rule *rule) {
    if (size != 4) {
        hl_kernel_pack_pixels(packing, size, rule);
        return;
    }
    for (int group = 0; group < packing->groups; group++) {
        uint64_t word = 0;
        for (int i = 0; i < 64; i += 8) {
            const uint8_t *bytes = packing->pixels + group * packing->pitch + 4 * i;
            word |= (uint64_t)lane_bits(
                        vcombine_u16(solid_pixels(bytes, rule), solid_pixels(bytes + 16, rule)))
                    << i;
        }
        packing->words[group * packing->stride] = word;
    }
}

const kernel_table hl_kernel_neon = {"neon",        overlaps,        overlap_area,
                                     pack_bytes,    pack_pixels,     hl_kernel_pack_indices,
                                     paint_plainly, hl_kernel_sample};

#endif
