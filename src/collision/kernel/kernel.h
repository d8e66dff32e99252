/* The inner loops that have a version for each kind of CPU, and the choice among them. */
#ifndef COLLISION_KERNEL_KERNEL_H
#define COLLISION_KERNEL_KERNEL_H

#include <hairline/collision.h>

#if defined(__x86_64__) && defined(__GNUC__) && !defined(_MSC_VER)
#define HL_KERNELS_X86
#elif defined(__aarch64__) && defined(__ARM_NEON) && !defined(__ARM_BIG_ENDIAN)
#define HL_KERNELS_NEON
#elif defined(__wasm__) && !defined(HL_NO_WASM_SIMD)
#define HL_KERNELS_SIMD128
#endif

/* MinGW's gcc spills vectors to a stack that is not aligned for them. Unless the build has told its
 * assembler to make up for that, each aligned move is spelt as an unaligned one here. */
#if defined(HL_KERNELS_X86) && defined(_WIN32) && !defined(__clang__) && \
    !defined(HL_UNALIGNED_SPILLS)
#define SPELL_AS(move, instead) \
    __asm__(".macro " #move " operands:vararg\n" #instead " \\operands\n.endm")
SPELL_AS(vmovaps, vmovups);
SPELL_AS(vmovapd, vmovupd);
SPELL_AS(vmovdqa, vmovdqu);
SPELL_AS(vmovdqa32, vmovdqu32);
SPELL_AS(vmovdqa64, vmovdqu64);
#undef SPELL_AS
#endif

/* Groups of 64 pixels that lie `pitch` bytes apart, to be packed into words that lie `stride`
 * apart. Only the first `width` of each group matter, but all may be read. */
typedef struct packing_job {
    const uint8_t *pixels;
    ptrdiff_t pitch;
    int groups, width;
    uint64_t *words;
    ptrdiff_t stride;
} packing_job;

/* Calls a loop with the size of a pixel as a constant. */
#define FOR_EACH_SIZE(size, loop, ...) \
    ((size) == 2 ? loop(2, __VA_ARGS__) : (size) == 3 ? loop(3, __VA_ARGS__) : loop(4, __VA_ARGS__))

#ifdef HL_KERNELS_X86
/* A bit for each of 32 pixels of `size` bytes that is solid. */
typedef uint64_t half_packer(const uint8_t *pixels, int size, const hl_pixel_rule *rule);

/* Inlined, so that the size and the packer are constants in it. */
static inline __attribute__((always_inline)) void
pack_halves(int size, packing_job job, hl_pixel_rule rule, half_packer *pack) {
    for (int group = 0; group < job.groups; group++) {
        uint64_t word = 0;
        for (int half = 0; half < job.width; half += 32) {
            word |= pack(job.pixels + group * job.pitch + size * half, size, &rule) << half;
        }
        job.words[group * job.stride] = word;
    }
}
#endif

/* Where the byte that is `significance` places from a pixel's lowest lies, among its `size`. */
static inline int place_of_byte(int significance, int size) {
    const uint16_t one = 1;
    return *(const uint8_t *)&one == 1 ? significance : size - 1 - significance;
}

/* How a painted word comes from the old one and the brush's: the sum, without carries, of the terms
 * that the mode has a bit for. */
enum { TERM_OLD = 1, TERM_BRUSH = 2, TERM_BOTH = 4 };
typedef enum paint_mode {
    PAINT_COPY = TERM_BRUSH,
    PAINT_TOGGLE = TERM_OLD | TERM_BRUSH,
    PAINT_KEEP = TERM_BOTH,
    PAINT_REMOVE = TERM_OLD | TERM_BOTH,
    PAINT_ADD = TERM_OLD | TERM_BRUSH | TERM_BOTH
} paint_mode;

static inline uint64_t term_bits(paint_mode mode, int term) {
    return (int)mode & term ? UINT64_MAX : 0;
}

/* A brush, a word for each row: (bits_join(low, high, shift) & kept) ^ flipped. */
typedef struct brush_words {
    const uint64_t *low, *high;
    int shift;
    uint64_t kept, flipped;
} brush_words;

typedef struct paint_job {
    uint64_t *words; /* unless it copies, these may be the brush's own, row for row */
    int rows;
    paint_mode mode;
    bool counting;
    brush_words brush;
} paint_job;

/* A straight walk across a mask's words, in 32.32 local coordinates. Its `count` steps, from 1 to
 * 64, all lie within the frame. */
typedef struct sample_walk {
    const uint64_t *words;
    int64_t stride;
    int64_t u, v, u_step, v_step;
    int count;
} sample_walk;

typedef struct kernel_table {
    const char *name;
    bool (*overlaps)(const hl_mask *a, hl_point a_at, const hl_mask *b, hl_point b_at);
    int64_t (*overlap_area)(const hl_mask *a, hl_point a_at, const hl_mask *b, hl_point b_at);
    void (*pack_bytes)(const packing_job *packing, uint8_t threshold);
    /* Of pixels of 2, 3 or 4 bytes. The rule's key counts even if key_bits is 0. */
    void (*pack_pixels)(const packing_job *packing, int size, const hl_pixel_rule *rule);
    /* Of bytes, with a 1 or a 0 for each of their 256 values. */
    void (*pack_indices)(const packing_job *packing, const uint8_t *solid);
    /* If it is counting, returns how many more pixels are solid than before. */
    int (*paint)(const paint_job *job);
    /* The pixels under a walk, the first in the lowest bit. */
    uint64_t (*sample)(const sample_walk *walk);
} kernel_table;

extern const kernel_table hl_kernel_portable, hl_kernel_avx2, hl_kernel_avx512, hl_kernel_neon,
    hl_kernel_simd128;

/* For kernels that have no better ones: the portable loops, and one of AVX2's. */
uint64_t hl_kernel_sample(const sample_walk *walk);
void hl_kernel_pack_pixels(const packing_job *packing, int size, const hl_pixel_rule *rule);
void hl_kernel_pack_indices(const packing_job *packing, const uint8_t *solid);
void hl_kernel_pack_indices_avx2(const packing_job *packing, const uint8_t *solid);

const kernel_table *hl_kernel_in_use(void);

#endif
