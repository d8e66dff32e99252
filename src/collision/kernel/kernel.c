#include "collision/kernel/kernel.h"

#include "collision/core/error.h"

#include <string.h>

/* Stands in until the first use, so that the two hottest calls need not ask whether this is it. */
static int64_t decide_and_count(const hl_mask *a, hl_point a_at, const hl_mask *b, hl_point b_at) {
    return hl_kernel_in_use()->overlap_area(a, a_at, b, b_at);
}

static bool decide_and_test(const hl_mask *a, hl_point a_at, const hl_mask *b, hl_point b_at) {
    return hl_kernel_in_use()->overlaps(a, a_at, b, b_at);
}

static const kernel_table undecided = {.overlaps = decide_and_test,
                                       .overlap_area = decide_and_count};

/* Threads may choose at the same time, and then all choose the same. Without GNU C's atomics there
 * is only the portable kernel, so nothing is ever stored. */
#if defined(HL_KERNELS_X86) || defined(HL_KERNELS_NEON) || defined(HL_KERNELS_SIMD128)
static const kernel_table *chosen = &undecided;
#define LOAD_CHOSEN() __atomic_load_n(&chosen, __ATOMIC_RELAXED)
#define STORE_CHOSEN(kernel) __atomic_store_n(&chosen, kernel, __ATOMIC_RELAXED)
#else
#define LOAD_CHOSEN() (&hl_kernel_portable)
#define STORE_CHOSEN(kernel) (void)(kernel)
#endif

#ifdef HL_KERNELS_X86
#include <cpuid.h>

/* Not __builtin_cpu_supports(), which needs a part of libgcc that some toolchains lack. */
static bool cpu_has(unsigned leaf_7_b, unsigned leaf_7_c, unsigned saved_registers) {
    unsigned a, b, c, d;
    if (!__get_cpuid(1, &a, &b, &c, &d) || !(c & bit_OSXSAVE) || !(c & bit_POPCNT)) {
        return false;
    }
    if (!__get_cpuid(0x80000001, &a, &b, &c, &d) || !(c & bit_LZCNT)) {
        return false;
    }
    __asm__ volatile("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
    return (a & saved_registers) == saved_registers && __get_cpuid_count(7, 0, &a, &b, &c, &d) &&
           (b & leaf_7_b) == leaf_7_b && (c & leaf_7_c) == leaf_7_c;
}

static bool has_avx2(void) {
    return cpu_has(bit_AVX2 | bit_BMI | bit_BMI2, 0, 0x06);
}

static bool has_avx512(void) {
    return has_avx2() && cpu_has(bit_AVX512F | bit_AVX512BW | bit_AVX512DQ,
                                 bit_AVX512VBMI2 | bit_AVX512VPOPCNTDQ, 0xE6);
}
#endif

/* Lists the kernels that this CPU runs, fastest first, and returns how many there are. */
static int usable_kernels(const kernel_table *kernels[3]) {
    int count = 0;
#if defined(HL_KERNELS_X86)
    if (has_avx512()) {
        kernels[count++] = &hl_kernel_avx512;
    }
    if (has_avx2()) {
        kernels[count++] = &hl_kernel_avx2;
    }
#elif defined(HL_KERNELS_NEON)
    kernels[count++] = &hl_kernel_neon;
#elif defined(HL_KERNELS_SIMD128)
    kernels[count++] = &hl_kernel_simd128;
#endif
    kernels[count++] = &hl_kernel_portable;
    return count;
}

bool hl_set_kernel(const char *name) {
    const kernel_table *kernels[3];
    const int count = usable_kernels(kernels);
    for (int i = 0; i < count; i++) {
        if (name == NULL || strcmp(name, kernels[i]->name) == 0) {
            STORE_CHOSEN(kernels[i]);
            return true;
        }
    }
    return hl_fail("there is no kernel \"%s\" for this CPU in this build", name);
}

const kernel_table *hl_kernel_in_use(void) {
    if (LOAD_CHOSEN() == &undecided) {
        hl_set_kernel(NULL);
    }
    return LOAD_CHOSEN();
}

const char *hl_kernel(void) {
    return hl_kernel_in_use()->name;
}

bool hl_overlaps(const hl_mask *a, hl_point a_at, const hl_mask *b, hl_point b_at) {
    return LOAD_CHOSEN()->overlaps(a, a_at, b, b_at);
}

int64_t hl_overlap_area(const hl_mask *a, hl_point a_at, const hl_mask *b, hl_point b_at) {
    return LOAD_CHOSEN()->overlap_area(a, a_at, b, b_at);
}
