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

/* Groups of 64 pixels, one after another, to be packed into words that lie `stride` apart. */
typedef struct packing_job {
    const uint8_t *pixels;
    int groups;
    uint64_t *words;
    ptrdiff_t stride;
} packing_job;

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
    /* The rule's key counts even if key_bits is 0. */
    void (*pack_pixels)(const packing_job *packing, const hl_pixel_rule *rule);
    /* The pixels under a walk, the first in the lowest bit. */
    uint64_t (*sample)(const sample_walk *walk);
} kernel_table;

extern const kernel_table hl_kernel_portable, hl_kernel_avx2, hl_kernel_avx512, hl_kernel_neon,
    hl_kernel_simd128;

/* The portable `sample`, for kernels that have no better one. */
uint64_t hl_kernel_sample(const sample_walk *walk);

const kernel_table *hl_kernel_in_use(void);

#endif
