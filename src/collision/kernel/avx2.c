/* The kernel for AVX2: four words or 16 rows to a vector. */
#include "collision/kernel/kernel.h"

#ifdef HL_KERNELS_X86

#define TARGET __attribute__((target("avx2,bmi,bmi2,lzcnt")))
#define QUICK_ROWS true
#include "collision/kernel/plain_paint.h"
#include "collision/kernel/strategy.h"

#include <immintrin.h>

INLINE __m256i load(const void *memory) {
    return _mm256_loadu_si256(memory);
}

/* How many bits each byte has set, from a table for each half. */
INLINE __m256i count_in_bytes(__m256i bytes) {
    const __m256i table =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    const __m256i half = _mm256_set1_epi8(15);
    return _mm256_add_epi8(_mm256_shuffle_epi8(table, bytes & half),
                           _mm256_shuffle_epi8(table, _mm256_srli_epi16(bytes, 4) & half));
}

/* Adds up the bytes of each word. */
INLINE __m256i widened(__m256i bytes) {
    return _mm256_sad_epu8(bytes, _mm256_setzero_si256());
}

/* Of eight 32-bit numbers. */
INLINE int total(__m256i counts) {
    __m128i sum =
        _mm_add_epi32(_mm256_castsi256_si128(counts), _mm256_extracti128_si256(counts, 1));
    sum = _mm_add_epi32(sum, _mm_unpackhi_epi64(sum, sum));
    return _mm_cvtsi128_si32(_mm_add_epi32(sum, _mm_srli_epi64(sum, 32)));
}

INLINE bool is_zero(__m256i bits) {
    return _mm256_testz_si256(bits, bits);
}

/* Adds to what has been found: counts in bytes, which hold 31 vectors' worth, or else the bits. */
INLINE __m256i with(__m256i found, __m256i bits, bool counting) {
    return counting ? _mm256_add_epi8(found, count_in_bytes(bits)) : _mm256_or_si256(found, bits);
}

INLINE int loop_short(stripe_pair stripes, int rows, int most_rows, bool counting) {
    (void)rows;
    __m256i found = _mm256_setzero_si256();
    for (int y = 0; y < most_rows; y += 4) {
        found = with(found,
                     _mm256_srlv_epi64(load(stripes.low + y), _mm256_set1_epi64x(stripes.shift)) &
                         load(stripes.right + y),
                     counting);
    }
    return counting ? total(widened(found)) : !is_zero(found);
}

INLINE __m256i shared_words(const stripe_pair *stripes, int y) {
    const __m256i left =
        _mm256_srlv_epi64(load(stripes->low + y), _mm256_set1_epi64x(stripes->shift)) |
        _mm256_sllv_epi64(load(stripes->high + y), _mm256_set1_epi64x(64 - stripes->shift));
    return left & load(stripes->right + y) & _mm256_set1_epi64x((long long)stripes->inside);
}

INLINE int loop_words(const stripe_pair *stripes, int rows, int blocks, bool counting) {
    __m256i counts = _mm256_setzero_si256();
    const int group = min_int(blocks, 4);
    for (int y = 0; y < rows; y += group * WORD_BLOCK) {
        __m256i found = _mm256_setzero_si256();
        /* Blocks past the end look at the last row again. */
        for (int i = 0; i < group; i++) {
            const int block = i == 0 ? y : min_int(y + i * WORD_BLOCK, rows - 1);
            found = with(found, shared_words(stripes, block), counting);
            found = with(found, shared_words(stripes, block + 4), counting);
        }
        if (!counting && !is_zero(found)) {
            return 1;
        }
        counts = _mm256_add_epi64(counts, widened(found));
    }
    return counting ? total(counts) : 0;
}

typedef struct span_vector {
    __m256i left, right;
} span_vector;

/* The spans that edges `edge` and `edge + 1` give. */
INLINE span_vector spans_at(edge_arrays edges, int edge, int first) {
    return (span_vector){load(edges_of(edges, edge) + first),
                         load(edges_of(edges, edge + 1) + first)};
}

INLINE span_vector moved(span_vector spans, int shift) {
    const __m256i by = _mm256_set1_epi16((short)shift);
    return (span_vector){_mm256_add_epi16(spans.left, by), _mm256_add_epi16(spans.right, by)};
}

/* Without a sign, a tangled row's flag makes its hole empty. */
INLINE __m256i shared_lengths(span_vector a, span_vector b) {
    return _mm256_subs_epu16(_mm256_min_epu16(a.right, b.right), _mm256_max_epu16(a.left, b.left));
}

INLINE row_verdict loop_rows(edge_arrays a_rows, edge_arrays b_rows, int dx, int rows,
                             bool counting) {
    __m256i found = _mm256_setzero_si256();
    __m256i unsure = _mm256_setzero_si256();
    for (int i = 0; i < rows; i += 16) {
        const span_vector a = spans_at(a_rows, ROW_LEFT, i);
        const span_vector b = moved(spans_at(b_rows, ROW_LEFT, i), dx);
        const span_vector a_holes = spans_at(a_rows, ROW_HOLE_LEFT, i);
        const span_vector b_holes = moved(spans_at(b_rows, ROW_HOLE_LEFT, i), dx);
        const __m256i flags = a_holes.left | b_holes.left;
        const __m256i spans = shared_lengths(a, b);
        const __m256i runs = _mm256_sub_epi16(
            _mm256_add_epi16(spans, shared_lengths(a_holes, b_holes)),
            _mm256_add_epi16(shared_lengths(a, b_holes), shared_lengths(a_holes, b)));
        found = counting ? _mm256_add_epi32(found, _mm256_madd_epi16(runs, _mm256_set1_epi16(1)))
                         : _mm256_or_si256(found, runs & ~_mm256_srai_epi16(flags, 15));
        unsure |= _mm256_sign_epi16(flags, spans);
    }
    return (row_verdict){counting ? total(found) : !is_zero(found),
                         (uint32_t)_mm256_movemask_epi8(unsure) & 0xAAAAAAAA};
}

INLINE __m256i meeting(span_vector a, span_vector b) {
    return _mm256_cmpgt_epi16(_mm256_min_epi16(a.right, b.right), _mm256_max_epi16(a.left, b.left));
}

INLINE uint32_t loop_bands(edge_arrays a, edge_arrays b, int dx, band_edge left_edge) {
    const __m256i first = meeting(spans_at(a, left_edge, 0), moved(spans_at(b, left_edge, 0), dx));
    const __m256i second =
        meeting(spans_at(a, left_edge, 16), moved(spans_at(b, left_edge, 16), dx));
    /* Packing interleaves the two by eights. */
    const __m256i bytes = _mm256_packs_epi16(first, second);
    return (uint32_t)_mm256_movemask_epi8(_mm256_permute4x64_epi64(bytes, _MM_SHUFFLE(3, 1, 2, 0)));
}

TARGET static void pack_bytes(const packing_job *packing, uint8_t threshold) {
    const __m256i limit = _mm256_set1_epi8((char)threshold);
    for (int group = 0; group < packing->groups; group++) {
        uint64_t clear = 0;
        for (int i = 0; i < 64; i += 32) {
            const __m256i raised =
                _mm256_max_epu8(load(packing->pixels + group * packing->pitch + i), limit);
            clear |= (uint64_t)(uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(raised, limit))
                     << i;
        }
        packing->words[group * packing->stride] = ~clear;
    }
}

INLINE uint64_t solid_pixels(__m256i pixels, const hl_pixel_rule *rule) {
    const __m256i alphas = pixels & _mm256_set1_epi32((int)rule->alpha_bits);
    const __m256i raised = _mm256_max_epu32(alphas, _mm256_set1_epi32((int)rule->alpha_min));
    const __m256i keyed = _mm256_cmpeq_epi32(pixels & _mm256_set1_epi32((int)rule->key_bits),
                                             _mm256_set1_epi32((int)rule->key));
    return (uint64_t)_mm256_movemask_ps(
        _mm256_castsi256_ps(_mm256_cmpeq_epi32(raised, alphas) & ~keyed));
}

/* Eight pixels of `size` bytes, a constant, each widened to four. The fourth of three is junk. */
INLINE __m256i load_pixels(const uint8_t *bytes, int size) {
    if (size == 3) {
        const __m256i halves = _mm256_setr_m128i(_mm_loadu_si128((const void *)bytes),
                                                 _mm_loadu_si128((const void *)(bytes + 8)));
        return _mm256_shuffle_epi8(halves,
                                   _mm256_setr_epi32(0x020100, 0x050403, 0x080706, 0x0B0A09,
                                                     0x060504, 0x090807, 0x0C0B0A, 0x0F0E0D));
    }
    return size == 2 ? _mm256_cvtepu16_epi32(_mm_loadu_si128((const void *)bytes)) : load(bytes);
}

TARGET static inline uint64_t pack_half(const uint8_t *pixels, int size,
                                        const hl_pixel_rule *rule) {
    uint64_t solid = 0;
    for (int i = 0; i < 32; i += 8) {
        solid |= solid_pixels(load_pixels(pixels + size * i, size), rule) << i;
    }
    return solid;
}

TARGET static void pack_pixels(const packing_job *packing, int size, const hl_pixel_rule *rule) {
    FOR_EACH_SIZE(size, pack_halves, *packing, *rule, pack_half);
}

/* For a table's 128 values: byte n has a bit for each of n, 16 + n, and so on. */
INLINE __m256i table_as_bits(const uint8_t *solid) {
    __m128i bits = _mm_setzero_si128();
    for (int i = 7; i >= 0; i--) {
        bits = _mm_add_epi8(bits, bits) | _mm_loadu_si128((const void *)(solid + 16 * i));
    }
    return _mm256_broadcastsi128_si256(bits);
}

TARGET void hl_kernel_pack_indices_avx2(const packing_job *packing, const uint8_t *solid) {
    const packing_job job = *packing;
    const __m256i low = table_as_bits(solid);
    const __m256i high = table_as_bits(solid + 128);
    const __m256i single_bits = _mm256_set1_epi64x((long long)0x8040201008040201);
    for (int group = 0; group < job.groups; group++) {
        uint64_t word = 0;
        for (int i = 0; i < job.width; i += 32) {
            const __m256i indices = load(job.pixels + group * job.pitch + i);
            /* A shuffle gives 0 for an index with its top bit set. */
            const __m256i bits = _mm256_shuffle_epi8(low, indices) |
                                 _mm256_shuffle_epi8(high, indices ^ _mm256_set1_epi8(INT8_MIN));
            const __m256i own = _mm256_shuffle_epi8(single_bits, _mm256_srli_epi16(indices, 4) &
                                                                     _mm256_set1_epi8(7));
            word |= (uint64_t)(uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(bits & own, own))
                    << i;
        }
        job.words[group * job.stride] = word;
    }
}

INLINE __m256i each(uint64_t word) {
    return _mm256_set1_epi64x((long long)word);
}

TARGET static int paint(const paint_job *painting) {
    const paint_job job = *painting;
    const brush_words brush = job.brush;
    __m256i gained = _mm256_setzero_si256();
    for (int y = 0; y + 4 <= job.rows; y += 4) {
        const __m256i joined =
            _mm256_srlv_epi64(load(brush.low + y), each((uint64_t)brush.shift)) |
            _mm256_sllv_epi64(load(brush.high + y), each(64 - (uint64_t)brush.shift));
        const __m256i pixels = (joined & each(brush.kept)) ^ each(brush.flipped);
        const __m256i old = load(job.words + y);
        const __m256i painted = (old & (each(term_bits(job.mode, TERM_OLD)) ^
                                        (pixels & each(term_bits(job.mode, TERM_BOTH))))) ^
                                (pixels & each(term_bits(job.mode, TERM_BRUSH)));
        _mm256_storeu_si256((void *)(job.words + y), painted);
        if (job.counting) {
            gained += widened(count_in_bytes(painted)) - widened(count_in_bytes(old));
        }
    }
    return (int)(gained[0] + gained[1] + gained[2] + gained[3]) +
           paint_plainly_from(&job, job.rows & -4);
}

/* Eight places along one axis, in two vectors. */
typedef struct place_vector {
    __m256i even, odd;
} place_vector;

INLINE place_vector first_places(int64_t start, int64_t step) {
    const __m256i even =
        _mm256_setr_epi64x(start, start + 2 * step, start + 4 * step, start + 6 * step);
    return (place_vector){even, _mm256_add_epi64(even, _mm256_set1_epi64x(step))};
}

/* Returns the places' whole pixels, and moves on to the next eight. */
INLINE __m256i take_pixels(place_vector *places, int64_t step) {
    const __m256i pixels =
        _mm256_blend_epi32(_mm256_srli_epi64(places->even, 32), places->odd, 0xAA);
    places->even = _mm256_add_epi64(places->even, _mm256_set1_epi64x(8 * step));
    places->odd = _mm256_add_epi64(places->odd, _mm256_set1_epi64x(8 * step));
    return pixels;
}

TARGET static uint64_t sample(const sample_walk *walk) {
    place_vector u = first_places(walk->u, walk->u_step);
    place_vector v = first_places(walk->v, walk->v_step);
    uint64_t pixels = 0;
    for (int i = 0; i < walk->count; i += 8) {
        const __m256i x = take_pixels(&u, walk->u_step);
        const __m256i y = take_pixels(&v, walk->v_step);
        const __m256i word = _mm256_add_epi32(
            _mm256_madd_epi16(_mm256_srli_epi32(x, 6), _mm256_set1_epi32((int)walk->stride)), y);
        const __m256i half =
            _mm256_slli_epi32(word, 1) | (_mm256_srli_epi32(x, 5) & _mm256_set1_epi32(1));
        const __m256i wanted = _mm256_cmpgt_epi32(_mm256_set1_epi32(walk->count - i),
                                                  _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7));
        const __m256i halves = _mm256_i32gather_epi32((const int *)walk->words, half & wanted, 4);
        const __m256i signs = _mm256_sllv_epi32(halves, ~x & _mm256_set1_epi32(31)) & wanted;
        pixels |= (uint64_t)_mm256_movemask_ps(_mm256_castsi256_ps(signs)) << i;
    }
    return pixels;
}

const kernel_table hl_kernel_avx2 = {"avx2",     overlaps,    overlap_area,
                                     pack_bytes, pack_pixels, hl_kernel_pack_indices_avx2,
                                     paint,      sample};

#endif
