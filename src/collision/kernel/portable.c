/* The kernel in plain C. Its loops have fixed lengths and no branches, for the compiler to turn
 * into whatever vectors the target has. */
#include "collision/kernel/kernel.h"

#define TARGET
#define QUICK_ROWS false
#include "collision/kernel/plain_paint.h"
#include "collision/kernel/strategy.h"

#include <string.h>

/* gcc unrolls a short loop before it would vectorise it, and then does not. */
#if defined(__GNUC__) && !defined(__clang__)
#define KEEP_LOOP _Pragma("GCC unroll 1")
#else
#define KEEP_LOOP
#endif

INLINE int loop_short(stripe_pair stripes, int rows, int most_rows, bool counting) {
    uint64_t found = 0;
    if (counting) {
        for (int y = 0; y < rows; y++) {
            found += (uint64_t)bits_count((stripes.low[y] >> stripes.shift) & stripes.right[y]);
        }
        return (int)found;
    }
    for (int block = 0; block == 0 || (block < most_rows && block < rows && found == 0);
         block += ROW_BLOCK) {
        for (int y = block; y < block + ROW_BLOCK; y++) {
            found |= (stripes.low[y] >> stripes.shift) & stripes.right[y];
        }
    }
    return found != 0;
}

/* With no shift `high` is `low`, so it may stay where it is. */
INLINE uint64_t shared_word(const stripe_pair *stripes, ptrdiff_t y) {
    return (stripes->low[y] >> stripes->shift | stripes->high[y] << (-stripes->shift & 63)) &
           stripes->right[y];
}

INLINE int loop_words(const stripe_pair *stripes, int rows, int blocks, bool counting) {
    (void)blocks;
    uint64_t found = 0;
    if (counting) {
        for (int y = 0; y < rows; y++) {
            found += (uint64_t)bits_count(shared_word(stripes, y) & stripes->inside);
        }
        return (int)found;
    }
    for (ptrdiff_t block = 0; block < rows && (found & stripes->inside) == 0; block += WORD_BLOCK) {
        found = 0;
        KEEP_LOOP
        for (int i = 0; i < WORD_BLOCK; i++) {
            found |= shared_word(stripes, block + i);
        }
    }
    return (found & stripes->inside) != 0;
}

typedef struct row_span {
    int16_t left, right;
} row_span;

/* The span that edges `edge` and `edge + 1` give. */
INLINE row_span span_at(edge_arrays edges, int edge, int i) {
    return (row_span){edges_of(edges, edge)[i], edges_of(edges, edge + 1)[i]};
}

INLINE row_span moved(row_span span, int shift) {
    return (row_span){(int16_t)(span.left + shift), (int16_t)(span.right + shift)};
}

INLINE row_span unflagged(row_span span) {
    return (row_span){(int16_t)(span.left & INT16_MAX), span.right};
}

INLINE int16_t shared_length(row_span a, row_span b) {
    const int16_t left = max16(a.left, b.left);
    return (int16_t)(max16(min16(a.right, b.right), left) - left);
}

INLINE row_verdict compare_fixed_rows(edge_arrays a_rows, edge_arrays b_rows, int dx, int rows,
                                      bool counting) {
    int area = 0;
    int16_t any = 0;
    int16_t unsure = 0;
    KEEP_LOOP
    for (int i = 0; i < rows; i++) {
        const row_span a = span_at(a_rows, ROW_LEFT, i);
        const row_span b = moved(span_at(b_rows, ROW_LEFT, i), dx);
        const row_span a_hole = unflagged(span_at(a_rows, ROW_HOLE_LEFT, i));
        const row_span b_hole = moved(unflagged(span_at(b_rows, ROW_HOLE_LEFT, i)), dx);
        const int16_t spans = shared_length(a, b);
        const int16_t runs = (int16_t)(spans - shared_length(a, b_hole) - shared_length(a_hole, b) +
                                       shared_length(a_hole, b_hole));
        const int flags = edges_of(b_rows, ROW_HOLE_LEFT)[i] | edges_of(a_rows, ROW_HOLE_LEFT)[i];
        area += runs;
        any = (int16_t)(any | runs);
        unsure = (int16_t)(unsure | (flags & -spans));
    }
    return (row_verdict){counting ? area : any, unsure < 0};
}

INLINE row_verdict loop_rows(edge_arrays a_rows, edge_arrays b_rows, int dx, int rows,
                             bool counting) {
    if (!counting || rows == ROW_BLOCK / 2) {
        return compare_fixed_rows(a_rows, b_rows, dx, rows, counting);
    }
    row_verdict all = {0};
    for (int done = 0; done < rows; done += ROW_BLOCK) {
        const row_verdict some = compare_fixed_rows(
            (edge_arrays){a_rows.first + done, a_rows.stride},
            (edge_arrays){b_rows.first + done, b_rows.stride}, dx, ROW_BLOCK, true);
        all = (row_verdict){all.area + some.area, all.unsure | some.unsure};
    }
    return all;
}

/* Eight bytes of 0 or 1 as eight bits. */
INLINE uint64_t gather_bits(const uint8_t *flags) {
    const uint64_t bytes = (uint64_t)flags[0] | (uint64_t)flags[1] << 8 | (uint64_t)flags[2] << 16 |
                           (uint64_t)flags[3] << 24 | (uint64_t)flags[4] << 32 |
                           (uint64_t)flags[5] << 40 | (uint64_t)flags[6] << 48 |
                           (uint64_t)flags[7] << 56;
    return bytes * 0x0102040810204080 >> 56;
}

INLINE uint64_t gather_word(const uint8_t *flags, int count) {
    uint64_t word = 0;
    for (int i = 0; i < count; i += 8) {
        word |= gather_bits(flags + i) << i;
    }
    return word;
}

INLINE uint32_t loop_bands(edge_arrays a, edge_arrays b, int dx, band_edge left_edge) {
    uint8_t meeting[BAND_BLOCK];
    for (int i = 0; i < BAND_BLOCK; i++) {
        meeting[i] =
            shared_length(span_at(a, left_edge, i), moved(span_at(b, left_edge, i), dx)) != 0;
    }
    return (uint32_t)gather_word(meeting, BAND_BLOCK);
}

static void pack_bytes(const packing_job *packing, uint8_t threshold) {
    for (int group = 0; group < packing->groups; group++) {
        uint8_t solid[64];
        for (int i = 0; i < 64; i++) {
            solid[i] = packing->pixels[group * packing->pitch + i] > threshold;
        }
        packing->words[group * packing->stride] = gather_word(solid, 64);
    }
}

/* `size` is a constant. */
INLINE uint32_t pixel_at(const uint8_t *bytes, int size) {
    if (size == 3) {
        return (uint32_t)bytes[place_of_byte(0, 3)] | (uint32_t)bytes[1] << 8 |
               (uint32_t)bytes[place_of_byte(2, 3)] << 16;
    }
    uint16_t narrow;
    uint32_t wide;
    memcpy(size == 2 ? (void *)&narrow : (void *)&wide, bytes, (size_t)size);
    return size == 2 ? narrow : wide;
}

INLINE void pack_sized(int size, const packing_job *packing, hl_pixel_rule rule) {
    for (int group = 0; group < packing->groups; group++) {
        uint8_t solid[64];
        for (int i = 0; i < 64; i++) {
            const uint32_t pixel =
                pixel_at(packing->pixels + group * packing->pitch + size * i, size);
            solid[i] = ((pixel & rule.alpha_bits) >= rule.alpha_min) &
                       ((pixel & rule.key_bits) != rule.key);
        }
        packing->words[group * packing->stride] = gather_word(solid, 64);
    }
}

void hl_kernel_pack_pixels(const packing_job *packing, int size, const hl_pixel_rule *rule) {
    FOR_EACH_SIZE(size, pack_sized, packing, *rule);
}

void hl_kernel_pack_indices(const packing_job *packing, const uint8_t *solid) {
    for (int group = 0; group < packing->groups; group++) {
        const uint8_t *indices = packing->pixels + group * packing->pitch;
        uint64_t word = 0;
        UNROLLED
        for (int i = packing->width - 1; i >= 0; i--) {
            word = 2 * word + solid[indices[i]];
        }
        packing->words[group * packing->stride] = word;
    }
}

uint64_t hl_kernel_sample(const sample_walk *walk) {
    int64_t u = walk->u + (walk->count - 1) * walk->u_step;
    int64_t v = walk->v + (walk->count - 1) * walk->v_step;
    uint64_t pixels = 0;
    for (int i = 0; i < walk->count; i++, u -= walk->u_step, v -= walk->v_step) {
        pixels =
            2 * pixels + (walk->words[(u >> 38) * walk->stride + (v >> 32)] >> (u >> 32 & 63) & 1);
    }
    return pixels;
}

const kernel_table hl_kernel_portable = {"portable",
                                         overlaps,
                                         overlap_area,
                                         pack_bytes,
                                         hl_kernel_pack_pixels,
                                         hl_kernel_pack_indices,
                                         paint_plainly,
                                         hl_kernel_sample};
