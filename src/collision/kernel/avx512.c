/* The kernel for AVX-512 as Ice Lake and Zen 4 have it: eight words or 32 rows to a vector. */
#include "collision/kernel/kernel.h"

#ifdef HL_KERNELS_X86

#define TARGET                                                                              \
    __attribute__((target("avx512f,avx512bw,avx512dq,avx512vbmi2,avx512vpopcntdq,bmi,bmi2," \
                          "lzcnt")))
#define QUICK_ROWS true
#include "collision/kernel/strategy.h"

#include <immintrin.h>

INLINE __m512i load(const void *memory) {
    return _mm512_loadu_si512(memory);
}

INLINE int total(__m512i counts) {
    return (int)_mm512_reduce_add_epi64(counts);
}

/* Adds the bits that two vectors share to what has been found: their count, or else the bits
 * themselves. */
INLINE __m512i with(__m512i found, __m512i a, __m512i b, bool counting) {
    if (counting) {
        return _mm512_add_epi64(found, _mm512_popcnt_epi64(a & b));
    }
    return _mm512_ternarylogic_epi64(found, a, b, 0xF8); /* found | (a & b) */
}

INLINE int loop_short(stripe_pair stripes, int rows, int most_rows, bool counting) {
    (void)rows;
    __m512i found = _mm512_setzero_si512();
    for (int y = 0; y < most_rows; y += WORD_BLOCK) {
        const __m512i left =
            _mm512_srlv_epi64(load(stripes.low + y), _mm512_set1_epi64(stripes.shift));
        found = with(found, left, load(stripes.right + y), counting);
    }
    return counting ? total(found) : _mm512_test_epi64_mask(found, found);
}

INLINE __m512i shared_words(const stripe_pair *stripes, ptrdiff_t y) {
    const __m512i left = _mm512_shrdv_epi64(load(stripes->low + y), load(stripes->high + y),
                                            _mm512_set1_epi64(stripes->shift));
    return left & load(stripes->right + y) & _mm512_set1_epi64((long long)stripes->inside);
}

INLINE int loop_words(const stripe_pair *stripes, int rows, int blocks, bool counting) {
    __m512i found = _mm512_setzero_si512();
    for (ptrdiff_t y = 0; y < rows; y += blocks * WORD_BLOCK) {
        if (counting) {
            found = _mm512_add_epi64(found, _mm512_popcnt_epi64(shared_words(stripes, y)));
            continue;
        }
        /* Blocks past the end look at the last row again. */
        for (int i = 0; i < blocks; i++) {
            const ptrdiff_t block = y + i * WORD_BLOCK;
            found |= shared_words(stripes, i == 0 || block < rows ? block : rows - 1);
        }
        if (_mm512_test_epi32_mask(found, found)) {
            return 1;
        }
    }
    return counting ? total(found) : 0;
}

typedef struct span_vector {
    __m512i left, right;
} span_vector;

/* The spans that edges `edge` and `edge + 1` give. */
INLINE span_vector spans_at(edge_arrays edges, int edge, int first) {
    return (span_vector){load(edges_of(edges, edge) + first),
                         load(edges_of(edges, edge + 1) + first)};
}

INLINE span_vector moved(span_vector spans, int shift) {
    const __m512i by = _mm512_set1_epi16((short)shift);
    return (span_vector){_mm512_add_epi16(spans.left, by), _mm512_add_epi16(spans.right, by)};
}

INLINE span_vector unflagged(span_vector spans) {
    return (span_vector){spans.left & _mm512_set1_epi16(INT16_MAX), spans.right};
}

INLINE __m512i shared_lengths(span_vector a, span_vector b) {
    const __m512i left = _mm512_max_epi16(a.left, b.left);
    return _mm512_sub_epi16(_mm512_max_epi16(_mm512_min_epi16(a.right, b.right), left), left);
}

INLINE row_verdict loop_rows(edge_arrays a_rows, edge_arrays b_rows, int dx, int rows,
                             bool counting) {
    __m512i found = _mm512_setzero_si512();
    uint32_t unsure = 0;
    for (int i = 0; i < rows; i += ROW_BLOCK) {
        const span_vector a_flagged = spans_at(a_rows, ROW_HOLE_LEFT, i);
        const span_vector b_flagged = spans_at(b_rows, ROW_HOLE_LEFT, i);
        const span_vector a = spans_at(a_rows, ROW_LEFT, i);
        const span_vector b = moved(spans_at(b_rows, ROW_LEFT, i), dx);
        const span_vector a_holes = unflagged(a_flagged);
        const span_vector b_holes = moved(unflagged(b_flagged), dx);
        const __m512i spans = shared_lengths(a, b);
        const __m512i runs = _mm512_sub_epi16(
            _mm512_add_epi16(spans, shared_lengths(a_holes, b_holes)),
            _mm512_add_epi16(shared_lengths(a, b_holes), shared_lengths(a_holes, b)));
        const __mmask32 tangled = _mm512_movepi16_mask(a_flagged.left | b_flagged.left);
        found = counting ? _mm512_add_epi32(found, _mm512_madd_epi16(runs, _mm512_set1_epi16(1)))
                         : _mm512_or_si512(found, runs);
        unsure |= _mm512_mask_test_epi16_mask(tangled, spans, spans);
    }
    return (row_verdict){counting ? _mm512_reduce_add_epi32(found)
                                  : _mm512_test_epi16_mask(found, found) != 0,
                         unsure};
}

INLINE __mmask32 meeting(span_vector a, span_vector b) {
    return _mm512_cmplt_epi16_mask(_mm512_max_epi16(a.left, b.left),
                                   _mm512_min_epi16(a.right, b.right));
}

INLINE uint32_t loop_bands(edge_arrays a, edge_arrays b, int dx, band_edge left_edge) {
    return meeting(spans_at(a, left_edge, 0), moved(spans_at(b, left_edge, 0), dx));
}

TARGET static void pack_bytes(const packing_job *packing, uint8_t threshold) {
    const __m512i limit = _mm512_set1_epi8((char)threshold);
    for (int group = 0; group < packing->groups; group++) {
        packing->words[group * packing->stride] =
            _mm512_cmpgt_epu8_mask(load(packing->pixels + group * packing->pitch), limit);
    }
}

INLINE uint64_t solid_pixels(__m512i pixels, const hl_pixel_rule *rule) {
    const __mmask16 opaque = _mm512_cmpge_epu32_mask(
        pixels & _mm512_set1_epi32((int)rule->alpha_bits), _mm512_set1_epi32((int)rule->alpha_min));
    return _mm512_mask_cmpneq_epi32_mask(opaque, pixels & _mm512_set1_epi32((int)rule->key_bits),
                                         _mm512_set1_epi32((int)rule->key));
}

/* Sixteen pixels of `size` bytes, a constant, each widened to four. The fourth of three is junk. */
INLINE __m512i load_pixels(const uint8_t *bytes, int size) {
    if (size == 3) {
        const __m512i quarters = _mm512_permutexvar_epi32(
            _mm512_setr_epi32(0, 1, 2, 0, 3, 4, 5, 0, 6, 7, 8, 0, 9, 10, 11, 0),
            _mm512_maskz_loadu_epi32(0x0FFF, bytes));
        return _mm512_shuffle_epi8(quarters,
                                   _mm512_setr4_epi32(0x020100, 0x050403, 0x080706, 0x0B0A09));
    }
    return size == 2 ? _mm512_cvtepu16_epi32(_mm256_loadu_si256((const void *)bytes)) : load(bytes);
}

TARGET static inline uint64_t pack_half(const uint8_t *pixels, int size,
                                        const hl_pixel_rule *rule) {
    return solid_pixels(load_pixels(pixels, size), rule) |
           solid_pixels(load_pixels(pixels + size * 16, size), rule) << 16;
}

TARGET static void pack_pixels(const packing_job *packing, int size, const hl_pixel_rule *rule) {
    FOR_EACH_SIZE(size, pack_halves, *packing, *rule, pack_half);
}

INLINE __m512i each(uint64_t word) {
    return _mm512_set1_epi64((long long)word);
}

/* Paints the chosen ones of eight rows, and returns what each has gained. */
INLINE __m512i paint_rows(const paint_job *job, int y, __mmask8 rows) {
    const brush_words *brush = &job->brush;
    const __m512i joined = _mm512_shrdv_epi64(_mm512_maskz_loadu_epi64(rows, brush->low + y),
                                              _mm512_maskz_loadu_epi64(rows, brush->high + y),
                                              each((uint64_t)brush->shift));
    const __m512i pixels = (joined & each(brush->kept)) ^ each(brush->flipped);
    const __m512i old = _mm512_maskz_loadu_epi64(rows, job->words + y);
    const __m512i painted = (old & (each(term_bits(job->mode, TERM_OLD)) ^
                                    (pixels & each(term_bits(job->mode, TERM_BOTH))))) ^
                            (pixels & each(term_bits(job->mode, TERM_BRUSH)));
    _mm512_mask_storeu_epi64(job->words + y, rows, painted);
    return _mm512_maskz_popcnt_epi64(rows, painted) - _mm512_popcnt_epi64(old);
}

/* Counting costs nothing beside the memory. The first few rows bring the others to a cache line. */
TARGET static int paint(const paint_job *painting) {
    const paint_job job = *painting;
    int y = min_int(job.rows, (int)((0 - (uintptr_t)job.words) / sizeof *job.words % 8));
    __m512i gained = y > 0 ? paint_rows(&job, 0, (__mmask8)bits_below(y)) : _mm512_setzero_si512();
    for (; y + 8 <= job.rows; y += 8) {
        gained += paint_rows(&job, y, 0xFF);
    }
    if (y < job.rows) {
        gained += paint_rows(&job, y, (__mmask8)bits_below(job.rows - y));
    }
    return total(gained);
}

/* The first eight places along one axis. */
INLINE __m512i first_steps(int64_t start, int64_t step) {
    return _mm512_add_epi64(
        _mm512_set1_epi64(start),
        _mm512_mullo_epi64(_mm512_set1_epi64(step), _mm512_setr_epi64(0, 1, 2, 3, 4, 5, 6, 7)));
}

TARGET static uint64_t sample(const sample_walk *walk) {
    const __m512i stride = _mm512_set1_epi64(walk->stride);
    const uint64_t wanted = bits_below(walk->count);
    __m512i u = first_steps(walk->u, walk->u_step);
    __m512i v = first_steps(walk->v, walk->v_step);
    uint64_t pixels = 0;
    for (int i = 0; i < walk->count; i += 8) {
        const __m512i index = _mm512_maskz_add_epi64(
            (__mmask8)(wanted >> i), _mm512_mul_epu32(_mm512_srli_epi64(u, 38), stride),
            _mm512_srli_epi64(v, 32));
        const __m512i words = _mm512_i64gather_epi64(index, walk->words, 8);
        pixels |= (uint64_t)_mm512_test_epi64_mask(
                      _mm512_rorv_epi64(words, _mm512_srli_epi64(u, 32)), _mm512_set1_epi64(1))
                  << i;
        u = _mm512_add_epi64(u, _mm512_set1_epi64(8 * walk->u_step));
        v = _mm512_add_epi64(v, _mm512_set1_epi64(8 * walk->v_step));
    }
    return pixels & wanted;
}

const kernel_table hl_kernel_avx512 = {"avx512",   overlaps,    overlap_area,
                                       pack_bytes, pack_pixels, hl_kernel_pack_indices_avx2,
                                       paint,      sample};

#endif
