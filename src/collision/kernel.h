/* The inner loops that have a version for each kind of CPU, and the choice among them. */
#ifndef COLLISION_KERNEL_H
#define COLLISION_KERNEL_H

#include "collision/layout.h"

typedef struct Kernel {
    const char *name;
    bool (*overlaps)(const hl_mask *a, hl_point a_at, const hl_mask *b, hl_point b_at);
    int64_t (*overlap_area)(const hl_mask *a, hl_point a_at, const hl_mask *b, hl_point b_at);
    /* Each fills the whole frame of `out`. The rule's key counts even if key_bits is 0. */
    void (*pack_bytes)(hl_mask *out, const uint8_t *bytes, int pitch, uint8_t threshold);
    void (*pack_pixels)(hl_mask *out, const uint8_t *pixels, int pitch, hl_pixel_rule rule);
} Kernel;

extern const Kernel hl_kernel_portable;

static inline const Kernel *kernel_current(void) {
    return &hl_kernel_portable;
}

/* One word from `count` (at most 64) bytes. */
uint64_t hl_pack_bytes(const uint8_t *bytes, int count, uint8_t threshold);

#endif
