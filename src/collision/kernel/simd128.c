/* The kernel for WebAssembly's vectors: two words or eight rows to a vector. */
#include "collision/kernel/kernel.h"

#ifdef HL_KERNELS_SIMD128

#define TARGET __attribute__((target("simd128")))
#define QUICK_ROWS true
#include "collision/kernel/plain_paint.h"
#include "collision/kernel/strategy.h"

#include <wasm_simd128.h>

/* Of four 32-bit numbers. */
INLINE int total(v128_t counts) {
    counts = wasm_i32x4_add(counts, wasm_i32x4_shuffle(counts, counts, 2, 3, 0, 1));
    return wasm_i32x4_extract_lane(counts, 0) + wasm_i32x4_extract_lane(counts, 1);
}

/* A shift is taken modulo 64. With none, `high` is `low`, so it may stay where it is. */
INLINE v128_t shared_words(const stripe_pair *stripes, int y, bool lone) {
    v128_t left = wasm_u64x2_shr(wasm_v128_load(stripes->low + y), stripes->shift);
    if (!lone) {
        left |= wasm_i64x2_shl(wasm_v128_load(stripes->high + y), -stripes->shift & 63);
    }
    return left & wasm_v128_load(stripes->right + y);
}

/* One word at a time: engines count a word's bits in one instruction, and a vector's in many. */
INLINE int count_shared(const stripe_pair *stripes, int rows, bool lone) {
    int area = 0;
#pragma clang loop vectorize(disable)
    for (int y = 0; y < rows; y++) {
        const uint64_t low = stripes->low[y] >> stripes->shift;
        const uint64_t left =
            lone ? low : (low | stripes->high[y] << (-stripes->shift & 63)) & stripes->inside;
        area += __builtin_popcountll(left & stripes->right[y]);
    }
    return area;
}

INLINE v128_t any_shared(const stripe_pair *stripes, int first, int rows, bool lone) {
    v128_t found = wasm_i64x2_const(0, 0);
    for (int y = 0; y < rows; y += 2) {
        found |= shared_words(stripes, first + y, lone);
    }
    return found;
}

INLINE int loop_short(stripe_pair stripes, int rows, int most_rows, bool counting) {
    return counting ? count_shared(&stripes, rows, true)
                    : wasm_v128_any_true(any_shared(&stripes, 0, most_rows, true));
}

INLINE int loop_words(const stripe_pair *stripes, int rows, int blocks, bool counting) {
    (void)blocks;
    if (counting) {
        return count_shared(stripes, rows, false);
    }
    const v128_t inside = wasm_i64x2_splat((int64_t)stripes->inside);
    for (int y = 0; y < rows; y += WORD_BLOCK) {
        if (wasm_v128_any_true(any_shared(stripes, y, WORD_BLOCK, false) & inside)) {
            return 1;
        }
    }
    return 0;
}

typedef struct span_vector {
    v128_t left, right;
} span_vector;

/* The spans that edges `edge` and `edge + 1` give, moved by `shift`. */
INLINE span_vector spans_at(edge_arrays edges, int edge, int first, int shift) {
    const v128_t by = wasm_i16x8_splat((int16_t)shift);
    return (span_vector){wasm_i16x8_add(wasm_v128_load(edges_of(edges, edge) + first), by),
                         wasm_i16x8_add(wasm_v128_load(edges_of(edges, edge + 1) + first), by)};
}

/* Without a sign, a tangled row's flag makes its hole empty. */
INLINE v128_t shared_lengths(span_vector a, span_vector b) {
    return wasm_u16x8_sub_sat(wasm_u16x8_min(a.right, b.right), wasm_u16x8_max(a.left, b.left));
}

INLINE row_verdict loop_rows(edge_arrays a_rows, edge_arrays b_rows, int dx, int rows,
                             bool counting) {
    v128_t found = wasm_i64x2_const(0, 0);
    v128_t unsure = found;
    for (int i = 0; i < rows; i += 8) {
        const span_vector a = spans_at(a_rows, ROW_LEFT, i, 0);
        const span_vector b = spans_at(b_rows, ROW_LEFT, i, dx);
        const span_vector a_holes = spans_at(a_rows, ROW_HOLE_LEFT, i, 0);
        const span_vector b_holes = spans_at(b_rows, ROW_HOLE_LEFT, i, dx);
        const v128_t tangled = wasm_i16x8_shr(a_holes.left | b_holes.left, 15);
        const v128_t spans = shared_lengths(a, b);
        const v128_t runs =
            wasm_i16x8_sub(wasm_i16x8_add(spans, shared_lengths(a_holes, b_holes)),
                           wasm_i16x8_add(shared_lengths(a, b_holes), shared_lengths(a_holes, b)));
        found = counting ? wasm_i32x4_add(found, wasm_i32x4_extadd_pairwise_i16x8(runs))
                         : wasm_v128_or(found, wasm_v128_andnot(runs, tangled));
        unsure |= spans & tangled;
    }
    return (row_verdict){counting ? total(found) : wasm_v128_any_true(found),
                         wasm_v128_any_true(unsure)};
}

INLINE v128_t meeting(span_vector a, span_vector b) {
    return wasm_i16x8_lt(wasm_i16x8_max(a.left, b.left), wasm_i16x8_min(a.right, b.right));
}

INLINE uint32_t loop_bands(edge_arrays a, edge_arrays b, int dx, band_edge left_edge) {
    uint32_t found = 0;
    for (int i = 0; i < BAND_BLOCK; i += 16) {
        const v128_t first = meeting(spans_at(a, left_edge, i, 0), spans_at(b, left_edge, i, dx));
        const v128_t second =
            meeting(spans_at(a, left_edge, i + 8, 0), spans_at(b, left_edge, i + 8, dx));
        found |= (uint32_t)wasm_i8x16_bitmask(wasm_i8x16_narrow_i16x8(first, second)) << i;
    }
    return found;
}

TARGET static void pack_bytes(const packing_job *packing, uint8_t threshold) {
    const v128_t limit = wasm_i8x16_splat((int8_t)threshold);
    for (int group = 0; group < packing->groups; group++) {
        uint64_t word = 0;
        for (int i = 0; i < 64; i += 16) {
            const v128_t bytes = wasm_v128_load(packing->pixels + group * packing->pitch + i);
            word |= (uint64_t)wasm_i8x16_bitmask(wasm_u8x16_gt(bytes, limit)) << i;
        }
        packing->words[group * packing->stride] = word;
    }
}

INLINE v128_t solid_pixels(const uint8_t *bytes, hl_pixel_rule rule) {
    const v128_t pixels = wasm_v128_load(bytes);
    const v128_t opaque = wasm_u32x4_ge(pixels & wasm_i32x4_splat((int32_t)rule.alpha_bits),
                                        wasm_i32x4_splat((int32_t)rule.alpha_min));
    return wasm_v128_andnot(opaque, wasm_i32x4_eq(pixels & wasm_i32x4_splat((int32_t)rule.key_bits),
                                                  wasm_i32x4_splat((int32_t)rule.key)));
}

TARGET static void pack_pixels(const packing_job *packing, int size, const hl_pixel_rule *rule) {
    if (size != 4) {
        hl_kernel_pack_pixels(packing, size, rule);
        return;
    }
    const hl_pixel_rule copy = *rule; /* which writing a word cannot change */
    for (int group = 0; group < packing->groups; group++) {
        uint64_t word = 0;
        for (int i = 0; i < 64; i += 8) {
            const uint8_t *bytes = packing->pixels + group * packing->pitch + 4 * i;
            const v128_t solid =
                wasm_i16x8_narrow_i32x4(solid_pixels(bytes, copy), solid_pixels(bytes + 16, copy));
            word |= (uint64_t)wasm_i16x8_bitmask(solid) << i;
        }
        packing->words[group * packing->stride] = word;
    }
}

const kernel_table hl_kernel_simd128 = {"simd128",     overlaps,        overlap_area,
                                        pack_bytes,    pack_pixels,     hl_kernel_pack_indices,
                                        paint_plainly, hl_kernel_sample};

#endif
